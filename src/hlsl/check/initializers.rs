//! Initialisers and constructors.
//!
//! Braces in HLSL mean nothing: a list is flattened to its leaves, which fill the leaves of the type
//! in order. A constructor such as `float4(v.xy, 0, 1)` does the same.

use super::{Checker, conversions};
use crate::hlsl::source::Span;
use crate::hlsl::syntax::{Expression, ExpressionKind};
use crate::hlsl::tree::{Kind, Node};
use crate::hlsl::types::object::Family;
use crate::hlsl::types::{Shape, Type};

impl<'a> Checker<'a, '_> {
    /// The value that a variable of type `ty` starts with. It completes `auto`, given as `None`, and
    /// an array without a length.
    pub(super) fn initializer(
        &mut self,
        initializer: &Expression<'a>,
        ty: Option<Type<'a>>,
    ) -> Node<'a> {
        if let (ExpressionKind::List(list), Some(ty)) = (initializer.kind, ty) {
            let parts = self.flattened(list);
            return self.construct(ty, parts, initializer.span);
        }
        let value = self.expression(initializer);
        // Another constant's value is copied, so that no chain of variables has to be followed.
        let value = value
            .constant()
            .map_or(value, |it| self.node(Kind::Constant(it), value.ty, value.span));
        match (ty, value.ty) {
            (None, Type::Void) => self.fail(value.span, "a variable cannot be 'void'"),
            (None, _) => self.concrete(value),
            (_, Type::Array(element, 0)) if element.is_aggregate() => {
                let message = format!("a copy of a '{}' is not supported", value.ty);
                self.refuse(value.span, message, value.ty)
            }
            (Some(Type::Array(wanted, 0)), Type::Array(given, _)) if wanted == given => value,
            (Some(ty), _) => self.convert(value, ty),
        }
    }

    fn flattened(&mut self, list: &[Expression<'a>]) -> Vec<Node<'a>> {
        let (mut parts, mut open) = (Vec::new(), vec![list.iter()]);
        while let Some(items) = open.last_mut() {
            match items.next() {
                Some(Expression { kind: ExpressionKind::List(inner), .. }) => {
                    open.push(inner.iter())
                }
                Some(item) => parts.push(self.expression(item)),
                None => _ = open.pop(),
            }
        }
        parts
    }

    /// `Type(arguments)`.
    pub(super) fn constructor(
        &mut self,
        ty: Type<'a>,
        arguments: &[Expression<'a>],
        span: Span,
    ) -> Node<'a> {
        let parts: Vec<_> = arguments.iter().map(|argument| self.expression(argument)).collect();
        match (ty, &parts[..]) {
            (Type::Numeric(_, Shape::Scalar), &[only]) if only.ty.leaf_count() == 1 => {
                self.cast(only, ty)
            }
            (Type::Numeric(..) | Type::Error, _) => self.construct(ty, parts, span),
            (Type::Object(object), []) if object.family() == Family::RayQuery => {
                self.node(Kind::Construct(&[]), ty, span)
            }
            (_, &[only]) => self.cast(only, ty),
            _ => self.fail(
                span,
                format!("only numeric types have constructors; initialise a '{ty}' with braces"),
            ),
        }
    }

    fn construct(&mut self, mut ty: Type<'a>, mut parts: Vec<Node<'a>>, span: Span) -> Node<'a> {
        if parts.iter().any(|part| part.ty == Type::Error) || !self.complete(ty, span) {
            return self.poisoned(span);
        }
        if !ty.holds_object() {
            parts.iter_mut().for_each(|part| *part = self.contents(part));
        }
        let given = parts.iter().map(|part| part.ty.leaf_count()).sum::<u64>();
        if let Type::Array(&element, 0) = ty {
            let length = given.div_ceil(element.leaf_count().max(1)).clamp(1, u32::MAX.into());
            ty = self.array_of(element, length as u32, span);
        }
        let needed = ty.leaf_count();
        if ty == Type::Error {
            return self.poisoned(span);
        } else if given != needed {
            let amount = if given < needed { "few" } else { "many" };
            return self.fail(
                span,
                format!("too {amount} elements: '{ty}' has {needed}, and there are {given}"),
            );
        } else if let Some(constant) = self.fold_constructor(ty, &parts, span) {
            return constant;
        }
        let aggregates = parts.iter().map(|part| part.ty).filter(|ty| ty.is_aggregate());
        if !self.can_rearrange(aggregates.map(conversions::part_count).sum(), span) {
            return self.poisoned(span);
        }
        let mut targets = ty.leaves();
        for part in &mut parts {
            let mut first = None;
            for (leaf, target) in part.ty.leaves().zip(&mut targets) {
                first = first.or(target.scalar());
                if !conversions::leaf_converts(leaf, target) {
                    return self
                        .fail(part.span, format!("cannot convert from '{leaf}' to '{target}'"));
                }
                *part = self.take_from_heap(part, target).unwrap_or(part);
            }
            // A part of a vector is converted whole, and a literal has no type to be converted from.
            if let (Some(scalar), Some(_)) = (first, part.ty.numeric())
                && (ty.numeric().is_some() || part.ty.is_literal() && part.ty.leaf_count() == 1)
            {
                *part = self.cast(part, part.ty.with_scalar(scalar));
            }
            *part = self.concrete(part);
        }
        self.node(Kind::Construct(self.arena.alloc_slice_copy(&parts)), ty, span)
    }
}
