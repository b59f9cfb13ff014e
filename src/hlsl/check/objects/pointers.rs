//! `vk::BufferPointer`, its casts, and `vk::RawBufferLoad` and `vk::RawBufferStore`.

use super::instances::is_data;
use super::object_of;
use crate::hlsl::check::{Checker, TemplateArgument};
use crate::hlsl::intrinsics::{ByAddress, Intrinsic};
use crate::hlsl::layout::Layout;
use crate::hlsl::source::Span;
use crate::hlsl::tree::{Argument, Kind, Node};
use crate::hlsl::types::{Scalar, Shape, Type};

const ADDRESS: Scalar = Scalar::Uint64;

/// What DXC assumes of an address, unless the call says more.
const DEFAULT_ALIGNMENT: u64 = 4;

impl<'a> Checker<'a, '_> {
    /// `pointer.Get()`
    pub(super) fn pointee(&mut self, pointer: Node<'a>, span: Span) -> Node<'a> {
        let ty = object_of(pointer).element;
        if !self.lies_in_buffer(ty, span) {
            return self.poisoned(span);
        }
        self.node(Kind::Pointee(pointer), ty, span)
    }

    /// Reports a type that an address cannot lead to.
    fn lies_in_buffer(&mut self, ty: Type<'a>, span: Span) -> bool {
        if ty == Type::Error || ty != Type::Void && !self.complete(ty, span) {
            return false;
        } else if !is_data(ty) || ty.holds_object() {
            self.diagnostics.error(span, format!("a device address cannot lead to '{ty}'"));
            return false;
        }
        ty.expose();
        true
    }

    /// A cast between a `vk::BufferPointer` and a scalar, if this is one.
    pub(in crate::hlsl::check) fn pointer_cast(
        &mut self,
        node: Node<'a>,
        to: Type<'a>,
    ) -> Option<Node<'a>> {
        let is_address = |it: Scalar| !it.is_float();
        match (node.ty, to) {
            (Type::Object(from), Type::Numeric(scalar, Shape::Scalar))
                if from.is_pointer() && is_address(scalar) =>
            {
                Some(self.cast(self.node(Kind::Convert(node), Type::of(ADDRESS), node.span), to))
            }
            (Type::Numeric(scalar, Shape::Scalar), Type::Object(pointer))
                if pointer.is_pointer() && is_address(scalar) =>
            {
                let address = self.cast(node, Type::of(ADDRESS));
                Some(self.node(Kind::Convert(address), to, node.span))
            }
            _ => None,
        }
    }

    /// A call of one of these functions, whose signature gives it the type `ty`.
    pub(in crate::hlsl::check) fn by_address(
        &mut self,
        function: ByAddress,
        template: &[TemplateArgument<'a>],
        arguments: &[Node<'a>],
        ty: Type<'a>,
        span: Span,
    ) -> Node<'a> {
        let (moved, count) = match (function, template) {
            (ByAddress::StaticCast | ByAddress::ReinterpretCast, _) => {
                return self.repoint(function, arguments[0], ty, span);
            }
            (ByAddress::Load, _) => (ty, 1),
            (ByAddress::Store, [TemplateArgument::Type(given), ..]) => (given.ty, 2),
            (ByAddress::Store, _) => (self.contents(arguments[1]).ty, 2),
        };
        if !self.lies_in_buffer(moved, span) {
            return self.poisoned(span);
        }
        let alignment = match arguments.get(count) {
            None => Layout::of(moved).map_or(1, |it| it.alignment).min(DEFAULT_ALIGNMENT) as u32,
            Some(given) => match given.integer().and_then(|it| u32::try_from(it).ok()) {
                Some(alignment) if alignment.is_power_of_two() => alignment,
                _ => return self.fail(given.span, "an alignment must be a constant power of two"),
            },
        };
        let mut passed = vec![Argument::Value(arguments[0])];
        let intrinsic = if function == ByAddress::Store {
            passed.push(Argument::Value(self.convert(arguments[1], moved)));
            Intrinsic::RawStore { alignment }
        } else {
            Intrinsic::RawLoad { alignment }
        };
        self.node(Kind::Intrinsic(intrinsic, self.arena.alloc_slice_copy(&passed)), ty, span)
    }

    /// `vk::static_pointer_cast` or `vk::reinterpret_pointer_cast`
    fn repoint(
        &mut self,
        cast: ByAddress,
        pointer: Node<'a>,
        ty: Type<'a>,
        span: Span,
    ) -> Node<'a> {
        let (from, to) = match (pointer.ty, ty) {
            (Type::Object(from), Type::Object(to)) if from.is_pointer() => (from, to),
            (_, Type::Error) => return self.poisoned(span),
            _ => return self.fail(span, format!("'{}' is not a 'vk::BufferPointer'", pointer.ty)),
        };
        self.instantiate_struct(from.element, span);
        if cast == ByAddress::StaticCast && !starts_with(from.element, to.element) {
            let (from, to) = (from.element, to.element);
            return self.fail(span, format!("'{to}' is not a base that '{from}' starts with"));
        } else if to.count > from.count {
            return self.fail(span, "a cast cannot raise the alignment of a pointer");
        }
        self.node(Kind::Convert(pointer), ty, span)
    }
}

/// Whether `ty` is `base`, or has it for its first base at any depth.
fn starts_with<'a>(ty: Type<'a>, base: Type<'a>) -> bool {
    let first_base = |ty: &Type<'a>| match ty {
        Type::Struct(definition) => definition.bases().next().map(|(field, _)| field.ty),
        _ => None,
    };
    std::iter::successors(Some(ty), first_base).any(|it| it == base)
}
