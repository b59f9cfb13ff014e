//! Faults and requirements that count only if an entry point reaches them.
//!
//! An engine's headers hold code for every stage, and for features that Vulkan lacks. So such a use
//! is noted with the function or the global that holds it, and is judged once [`reach`](super::reach)
//! knows what runs.

use rustc_hash::FxHashSet;

use super::Checker;
use super::reach::Reached;
use crate::hlsl::Stage;
use crate::hlsl::source::Span;
use crate::hlsl::tree::{Function, Kind, Node};
use crate::hlsl::types::{Attribute, Type};

/// The function or the global, by its id, whose code holds something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Owner {
    Function(u32),
    Variable(u32),
}

/// A fault, if an entry point reaches it.
#[derive(Clone, Copy)]
pub(super) enum Deferred<'a> {
    Unsupported(&'a str),
    /// What only these stages have.
    Stages(&'a str, &'static [Stage]),
    /// No fault, but a capability, an extension or an execution mode that the code needs.
    Requires(Attribute<'a>),
}

impl<'a> Checker<'a, '_> {
    /// Stands for something of type `ty` that cannot be compiled.
    pub(super) fn refuse(
        &mut self,
        span: Span,
        message: impl Into<String>,
        ty: Type<'a>,
    ) -> Node<'a> {
        match self.context.owner {
            Some(owner) => self.deferred.push((
                owner,
                span,
                Deferred::Unsupported(self.arena.alloc_str(&message.into())),
            )),
            None => _ = self.diagnostics.unsupported(span, message),
        }
        self.node(Kind::Error, ty, span)
    }

    pub(super) fn require_stage(&mut self, span: Span, what: &'a str, stages: &'static [Stage]) {
        let owner = self.context.owner.filter(|_| !self.context.is_dead);
        self.deferred.extend(owner.map(|owner| (owner, span, Deferred::Stages(what, stages))));
    }

    /// Passes what was just noted of `from` to `to`, which it turned out to declare again.
    pub(super) fn inherit_deferred(&mut self, from: &Function, to: &Function) {
        let own = self
            .deferred
            .iter_mut()
            .rev()
            .take_while(|(owner, ..)| *owner == Owner::Function(from.id));
        own.for_each(|(owner, ..)| *owner = Owner::Function(to.id));
    }

    /// Reports the faults that one root reaches. An export has no stage. `reported` holds the
    /// numbers of the faults that other roots reached.
    pub(super) fn report_deferred(
        &mut self,
        reached: &Reached,
        stage: Option<Stage>,
        reported: &mut FxHashSet<usize>,
    ) {
        for (number, &(owner, span, deferred)) in self.deferred.iter().enumerate() {
            match (deferred, stage) {
                _ if !reached.contains(owner) => {}
                (Deferred::Unsupported(message), _) if reported.insert(number) => {
                    _ = self.diagnostics.unsupported(span, message)
                }
                (Deferred::Stages(what, stages), Some(stage))
                    if !stages.contains(&stage) && reported.insert(number) =>
                {
                    self.diagnostics
                        .error(span, format!("a {} shader cannot use '{what}'", stage.name()));
                }
                _ => {}
            }
        }
    }

    /// Collects what `root` needs of the module. As in DXC, the requirements on a global hold even
    /// if nothing uses it.
    pub(super) fn gather_requirements(&mut self, root: &Function, reached: &Reached) {
        for &(owner, _, deferred) in &self.deferred {
            if let Deferred::Requires(attribute) = deferred
                && (matches!(owner, Owner::Variable(_)) || reached.contains(owner))
            {
                self.inline_spirv.reached.push((root.id, attribute));
            }
        }
    }

    /// Whether something that `owner` holds has been refused.
    pub(super) fn has_refusal(&self, owner: Owner) -> bool {
        self.deferred.iter().any(|it| it.0 == owner && matches!(it.2, Deferred::Unsupported(_)))
    }
}
