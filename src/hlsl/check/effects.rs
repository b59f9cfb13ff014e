//! Which initialisers of globals must run although nothing reads their variables.
//!
//! An engine's headers have many that a shader never needs, and those are not even emitted.

use super::Checker;
use crate::hlsl::grow;
use crate::hlsl::tree::{Function, Kind, Node, Statement, Storage, Variable};

impl<'a> Checker<'a, '_> {
    pub(super) fn note_effects(&mut self, variable: &'a Variable<'a>) {
        let initializer =
            variable.initializer.get().filter(|_| variable.storage == Storage::Static);
        if initializer.is_some_and(|it| it.walk().any(|node| self.has_effect(node))) {
            self.effectful_globals.push(variable);
        }
    }

    /// Whether `node` itself may write anything but the variables of the function that it is in.
    fn has_effect(&self, node: Node<'a>) -> bool {
        let is_foreign = |place: Node<'a>| {
            place
                .variable()
                .is_none_or(|it| !matches!(it.storage, Storage::Local | Storage::Parameter(_)))
        };
        match node.kind {
            Kind::Assign(place, _) | Kind::Modify { place, .. } => is_foreign(place),
            Kind::Call(_, arguments) | Kind::Intrinsic(_, arguments)
                if arguments.iter().any(|it| it.is_place() && is_foreign(it.node())) =>
            {
                true
            }
            Kind::Call(callee, _) => grow(|| self.calling_has_effect(callee)),
            Kind::Intrinsic(intrinsic, _) => intrinsic.has_effect(),
            Kind::Method(..) => true,
            _ => false,
        }
    }

    fn calling_has_effect(&self, function: &'a Function<'a>) -> bool {
        let known = &self.functions[function.id as usize].has_effect;
        let Some(definition) = function.definition.get() else { return true };
        known.get().unwrap_or_else(|| {
            // That ends a recursion, which is reported later.
            known.set(Some(true));
            let has_effect = definition.body.walk().any(|it| matches!(it, Statement::Discard(_)))
                || definition.body.nodes().any(|node| self.has_effect(node));
            known.set(Some(has_effect));
            has_effect
        })
    }
}
