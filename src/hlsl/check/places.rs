//! Which expressions can be written, and how they are passed to parameters that write.

use super::{Checker, conversions};
use crate::hlsl::Stage;
use crate::hlsl::syntax::Modifiers;
use crate::hlsl::tree::{Argument, Direction, Kind, Node, Storage, Variable};
use crate::hlsl::types::Type;

impl<'a> Checker<'a, '_> {
    /// Notes that `node` is written. If it cannot be, reports that and gives `false`.
    pub(super) fn require_writable(&mut self, node: Node<'a>) -> bool {
        if let Some(message) = obstacle_to_writing(node) {
            if node.ty != Type::Error {
                self.diagnostics.error(node.span, message);
            }
            return false;
        }
        if let Some(variable) = node.variable() {
            variable.is_written.set(true);
        }
        true
    }

    /// An argument for a parameter of type `ty` that is written, and is read first if `is_read`.
    pub(super) fn out_argument(
        &mut self,
        node: Node<'a>,
        ty: Type<'a>,
        is_read: bool,
    ) -> Argument<'a> {
        let node = match ty {
            Type::Struct(base) => self.as_base(node, base).unwrap_or(node),
            _ => node,
        };
        let converts = |from, to| conversions::is_implicit(from, to, self.options.year);
        let is_possible = converts(ty, node.ty) && (!is_read || converts(node.ty, ty));
        if self.require_writable(node) && !is_possible {
            self.diagnostics.error(
                node.span,
                format!("a '{}' cannot take the place of an 'out {ty}'", node.ty),
            );
        }
        Argument::Copied { place: node, ty, is_read }
    }

    /// The target of an atomic operation.
    pub(super) fn atomic_argument(&mut self, node: Node<'a>) -> Argument<'a> {
        let is_shared = match node.variable() {
            Some(variable) => {
                let is_reference = matches!(
                    variable.storage,
                    Storage::Parameter(Direction::Out | Direction::InOut)
                );
                variable.needs_address.set(is_reference);
                is_reference || variable.storage == Storage::GroupShared
            }
            None => true,
        };
        let is_bitfield = matches!(node.kind, Kind::Field(_, field, _) if field.bits.is_some());
        if self.require_writable(node) && (!is_shared || is_bitfield) {
            let message = "an atomic operation needs a whole scalar in 'groupshared' memory or in a writable resource";
            self.diagnostics.error(node.span, message);
        }
        Argument::Reference(node)
    }

    /// An argument for an `out` or `inout` parameter of the program's own.
    ///
    /// HLSL copies it in and out. The place itself is passed where that cannot show and saves copying
    /// an aggregate, and where the callee must reach memory that other invocations share.
    pub(super) fn written_argument(
        &mut self,
        node: Node<'a>,
        ty: Type<'a>,
        direction: Direction,
        parameter: Option<&Variable>,
        all: &[Node<'a>],
    ) -> Argument<'a> {
        if let Some(argument) = self.mesh_argument(node, ty, parameter) {
            return argument;
        }
        // Writing a resource's contents does not write the variable that holds the resource.
        if node.ty == ty && ty.holds_object() && obstacle_to_writing(node).is_some() {
            return Argument::Reference(self.node(Kind::Convert(node), ty, node.span));
        }
        // DXC leaves an `out` argument alone if the callee does not write it, and shaders count on that.
        let argument = self.out_argument(node, ty, direction == Direction::InOut || node.ty == ty);
        let place = argument.node();
        let needs_address = parameter.is_some_and(|it| it.needs_address.get());
        let is_direct = match place.variable() {
            _ if place.ty != ty => false,
            Some(variable) if needs_address => {
                variable.needs_address.set(true);
                true
            }
            Some(variable) if ty.is_aggregate() => {
                let mentions =
                    all.iter().filter(|it| it.variable().is_some_and(|it| it.id == variable.id));
                !matches!(variable.storage, Storage::Static | Storage::StaticLocal)
                    && mentions.count() == 1
            }
            _ => needs_address,
        };
        if is_direct { Argument::Reference(place) } else { argument }
    }

    /// A copy of a whole output of a mesh would overwrite what other invocations wrote. So it can
    /// only go to a parameter of the same kind, which stands for that output too.
    fn mesh_argument(
        &mut self,
        node: Node<'a>,
        ty: Type<'a>,
        parameter: Option<&Variable>,
    ) -> Option<Argument<'a>> {
        let given = match node.kind {
            Kind::Variable(variable) => variable.mesh_output(),
            _ => Modifiers::empty(),
        };
        let taken = parameter.map_or(Modifiers::empty(), Variable::mesh_output);
        let message = if given.is_empty() && taken.is_empty() {
            return None;
        } else if given != taken || node.ty != ty {
            "a mesh's 'vertices', 'indices' or 'primitives' can only be passed to a \
             parameter that is declared alike, in a function that is defined earlier"
        } else if self.options.profile.stage == Stage::Library {
            "passing a whole output of a mesh is not supported in a library"
        } else {
            return Some(Argument::Reference(node));
        };
        Some(Argument::Reference(self.refuse(node.span, message, ty)))
    }

    /// A method's object. One that cannot be written is copied, if the method may write it.
    pub(super) fn object_argument(
        &mut self,
        node: Node<'a>,
        this: Option<&Variable>,
        is_const: bool,
    ) -> Argument<'a> {
        if is_const || this.is_some_and(|this| !this.is_written.get()) {
            return Argument::Reference(node);
        } else if obstacle_to_writing(node).is_some() {
            return Argument::Reference(self.node(Kind::Convert(node), node.ty, node.span));
        }
        self.require_writable(node);
        if let Some(variable) =
            node.variable().filter(|_| this.is_some_and(|it| it.needs_address.get()))
        {
            variable.needs_address.set(true);
        }
        Argument::Reference(node)
    }
}

fn obstacle_to_writing(mut node: Node) -> Option<String> {
    loop {
        node = match node.kind {
            _ if node.ty == Type::String => return Some("a string cannot be written".to_owned()),
            _ if matches!(node.ty, Type::Array(_, 0)) => {
                return Some("an array without a length cannot be written".to_owned());
            }
            Kind::Variable(variable) if !variable.is_const => return None,
            Kind::Variable(Variable { storage: Storage::Uniform, declared, .. }) => {
                return Some(format!(
                    "'{}' comes from the host and cannot be written; is 'static' missing?",
                    declared.name
                ));
            }
            Kind::Variable(variable) => {
                return Some(format!("'{}' is 'const'", variable.declared.name));
            }
            Kind::Field(_, field, _) if field.declared.modifiers.contains(Modifiers::CONST) => {
                return Some(format!("the field '{}' is 'const'", field.declared.name));
            }
            Kind::Swizzle(_, elements)
                if (1..elements.len()).any(|at| elements[..at].contains(&elements[at])) =>
            {
                return Some("a swizzle that repeats a component cannot be written".to_owned());
            }
            Kind::Field(whole, ..) | Kind::Element(whole, _) | Kind::Swizzle(whole, _) => whole,
            Kind::Assign(place, _) | Kind::Modify { place, gives_old: false, .. } => place,
            Kind::Subscript(object, _) | Kind::Contents(object) => {
                let is_writable = matches!(object.ty, Type::Object(it) if it.is_writable());
                return (!is_writable).then(|| format!("a '{}' cannot be written", object.ty));
            }
            Kind::Pointee(_) => return None,
            // What is refused has been dealt with.
            Kind::Error if node.ty != Type::Error => return None,
            _ => return Some("this is a value, and cannot be written".to_owned()),
        };
    }
}
