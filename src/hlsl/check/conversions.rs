//! Which conversions HLSL allows, implicitly and in a cast.
//!
//! Numbers convert freely, and may lose elements but only gain them by a splat. Arrays and structs
//! convert as the flat sequences of their leaves.

use super::Checker;
use super::structs::ANONYMOUS;
use crate::hlsl::constant::Number;
use crate::hlsl::grow;
use crate::hlsl::source::Span;
use crate::hlsl::tree::{Kind, Node, Storage};
use crate::hlsl::types::{Scalar, Shape, Type};
use crate::limits::MAX_VALUE_LEAVES;

pub(super) fn is_implicit<'a>(from: Type<'a>, to: Type<'a>, year: u32) -> bool {
    match (from, to) {
        _ if from == to => true,
        (Type::Error, _) | (_, Type::Error) => true,
        (Type::Numeric(_, from), Type::Numeric(_, to)) => reshapes(from, to),
        (Type::Enum(from), Type::Numeric(..)) => !from.is_scoped,
        (Type::Object(object), _) => {
            object.converts_to(to) || object.contents().is_some_and(|it| is_implicit(it, to, year))
        }
        (Type::Struct(derived), Type::Struct(base)) if derived.is_or_derives_from(base) => true,
        (Type::Array(from, _), Type::Array(to, 0)) => from == to,
        _ if from.is_aggregate() && to.is_aggregate() => {
            let are_arrays = matches!((from, to), (Type::Array(..), Type::Array(..)));
            let is_anonymous = matches!(to, Type::Struct(it) if it.full_name == ANONYMOUS);
            (year < 2021 || are_arrays || is_anonymous)
                && from.leaf_count() == to.leaf_count()
                && from.leaves().zip(to.leaves()).all(|(a, b)| a == b || is_alike(a, b))
        }
        _ => false,
    }
}

/// `half` without 16-bit types is stored as a `float`.
fn is_alike<'a>(a: Type<'a>, b: Type<'a>) -> bool {
    [a, b].iter().all(|it| matches!(it, Type::Numeric(Scalar::Half | Scalar::Float, _)))
}

fn is_explicit<'a>(from: Type<'a>, to: Type<'a>) -> bool {
    match (from.numeric(), to.numeric()) {
        _ if to == Type::Void || is_implicit(from, to, 0) => true,
        (Some((_, from)), Some((_, to))) => reshapes(from, to),
        (Some((_, from)), None) if from.count() == 1 && to.is_aggregate() => !to.holds_object(),
        _ if from.is_aggregate() || to.is_aggregate() => {
            let has_objects = from.holds_object() || to.holds_object();
            from != Type::Void
                && !matches!(to, Type::Array(_, 0) | Type::String)
                && from.leaf_count() >= to.leaf_count()
                && (!has_objects
                    || from.leaves().zip(to.leaves()).all(|(a, b)| leaf_converts(a, b)))
        }
        _ => false,
    }
}

/// Whether one leaf can fill another in a cast or an initialiser list.
pub(super) fn leaf_converts<'a>(from: Type<'a>, to: Type<'a>) -> bool {
    from.numeric().is_some() && to.numeric().is_some() || is_implicit(from, to, 0)
}

/// The scalars, vectors, matrices and objects in `ty`.
pub(super) fn part_count(ty: Type) -> u64 {
    match ty {
        _ if ty.leaf_count() == 0 => 0,
        Type::Array(&element, length) => u64::from(length) * part_count(element),
        Type::Struct(it) => it.fields().iter().map(|field| part_count(field.ty)).sum(),
        _ => 1,
    }
}

fn reshapes(from: Shape, to: Shape) -> bool {
    match (from, to) {
        _ if from.count() == 1 || to.count() == 1 => true,
        (Shape::Matrix(rows, columns), Shape::Matrix(fewer_rows, fewer_columns)) => {
            fewer_rows <= rows && fewer_columns <= columns
        }
        _ if from.is_grid() || to.is_grid() => from.count() == to.count(),
        _ => to.count() <= from.count(),
    }
}

/// The shape in which an operator works on the two: the larger, if the other converts to it.
pub(super) fn common_shape(a: Shape, b: Shape) -> Option<Shape> {
    let (large, small) = if a.count() >= b.count() { (a, b) } else { (b, a) };
    reshapes(small, large).then_some(large).or(reshapes(large, small).then_some(small))
}

impl<'a> Checker<'a, '_> {
    /// An implicit conversion.
    pub(super) fn convert(&mut self, node: Node<'a>, to: Type<'a>) -> Node<'a> {
        let from = node.ty;
        if from == to {
            return node;
        }
        self.instantiate_struct(from, node.span);
        self.instantiate_struct(to, node.span);
        if !is_implicit(from, to, self.options.year) {
            let advice = if is_explicit(from, to) { " without a cast" } else { "" };
            return self.fail(node.span, format!("cannot convert from '{from}' to '{to}'{advice}"));
        }
        let is_bound = matches!(node.kind, Kind::Variable(it) if it.storage == Storage::Uniform);
        if matches!((from, to), (Type::Array(..), Type::Array(_, 0)))
            && (!is_bound || self.options.flattens_resource_arrays)
        {
            let message = "only an array with one binding can stand for an array without a length";
            return self.refuse(node.span, message, to);
        }
        if to.numeric().is_some() && to.shape().count() < from.shape().count() {
            self.diagnostics.warn(
                "conversion",
                node.span,
                format!("implicit truncation of '{from}' to '{to}'"),
            );
        } else if let (Type::Numeric(Scalar::LiteralFloat, _), Some(&[Number::Float(value)])) =
            (from, node.constant())
            && to.scalar().is_some_and(Scalar::is_integer)
            && value.fract() != 0.0
        {
            let message = format!("the conversion to '{to}' drops the fraction of {value}");
            self.diagnostics.warn("literal-conversion", node.span, message);
        }
        self.converted(node, to)
    }

    /// An explicit conversion.
    pub(super) fn cast(&mut self, node: Node<'a>, to: Type<'a>) -> Node<'a> {
        let node = if matches!(to, Type::Object(_)) { node } else { self.contents(node) };
        if to != Type::Void && !self.complete(to, node.span) {
            return self.poisoned(node.span);
        } else if let Some(refusal) = self.pointer_cast(node, to) {
            return refusal;
        } else if !is_explicit(node.ty, to) {
            return self.fail(node.span, format!("cannot convert from '{}' to '{to}'", node.ty));
        }
        self.converted(node, to)
    }

    /// Applies a conversion that is allowed.
    fn converted(&mut self, node: Node<'a>, to: Type<'a>) -> Node<'a> {
        let node = if matches!(to, Type::Object(_)) { node } else { self.contents(node) };
        match to {
            _ if node.ty == to => return node,
            _ if [node.ty, to].contains(&Type::Error) => return self.poisoned(node.span),
            _ if let Some(resource) = self.take_from_heap(node, to) => return resource,
            Type::Struct(base) if let Some(part) = self.as_base(node, base) => return part,
            _ if let Some(bools) = super::operators::unpromoted(node)
                && bools.ty == to =>
            {
                return self.node(Kind::Convert(bools), to, node.span);
            }
            _ => {}
        }
        if let Some(constant) = self.fold_conversion(node, to) {
            return constant;
        }
        let node = self.settle(node, to.scalar());
        if node.ty == to {
            return node;
        }
        let is_free =
            to == Type::Void || node.integer() == Some(0) || matches!(to, Type::Array(_, 0));
        if !is_free && !self.can_rearrange(part_count(node.ty).max(part_count(to)), node.span) {
            return self.poisoned(node.span);
        }
        self.node(Kind::Convert(node), to, node.span)
    }

    /// Whether values of so many parts may be split or built, which takes code for each part.
    pub(super) fn can_rearrange(&mut self, parts: u64, span: Span) -> bool {
        if parts > MAX_VALUE_LEAVES {
            let message =
                format!("a value with {parts} parts exceeds the limit of {MAX_VALUE_LEAVES}");
            self.diagnostics.limit(span, message);
        }
        parts <= MAX_VALUE_LEAVES
    }

    /// Gives a literal the type that it has where nothing else decides.
    pub(super) fn concrete(&mut self, node: Node<'a>) -> Node<'a> {
        let fits = |scalar| {
            let is_kept = |&number: &Number| number.convert(Scalar::LiteralInt, scalar) == number;
            node.constant().unwrap_or_default().iter().all(is_kept)
        };
        let scalar = match node.ty.scalar() {
            Some(Scalar::LiteralFloat) => Scalar::Float,
            Some(Scalar::LiteralInt) => [Scalar::Int, Scalar::Uint]
                .into_iter()
                .find(|&it| fits(it))
                .unwrap_or(Scalar::Int64),
            _ => return node,
        };
        self.converted(node, node.ty.with_scalar(scalar))
    }

    /// Gives a type to an expression of literals that is not constant, such as `c ? 1 : 2`. It is
    /// computed as wide as the `wanted` type is, so that no bits of its literals are lost.
    fn settle(&mut self, node: Node<'a>, wanted: Option<Scalar>) -> Node<'a> {
        let Some(literal) = node
            .ty
            .scalar()
            .filter(|it| it.is_literal() && !wanted.is_some_and(Scalar::is_literal))
        else {
            return node;
        };
        let wanted = wanted.unwrap_or(literal.concrete());
        let scalar = match node.kind {
            Kind::Select(..) | Kind::Conditional(..) | Kind::Swizzle(..) | Kind::Comma(..) => {
                wanted
            }
            _ if literal.is_float() && wanted.is_float() => wanted,
            _ if !literal.is_float() && wanted.bits() == 64 => Scalar::Int64,
            _ => literal.concrete(),
        };
        let mut part = |it: Node<'a>| grow(|| self.converted(it, it.ty.with_scalar(scalar)));
        let kind = match node.kind {
            Kind::Select(condition, a, b) => Kind::Select(condition, part(a), part(b)),
            Kind::Conditional(condition, a, b) => Kind::Conditional(condition, part(a), part(b)),
            Kind::Binary(operator, a, b) => Kind::Binary(operator, part(a), part(b)),
            Kind::Unary(operator, a) => Kind::Unary(operator, part(a)),
            Kind::Swizzle(a, elements) => Kind::Swizzle(part(a), elements),
            Kind::Comma(first, a) => Kind::Comma(first, part(a)),
            Kind::Convert(a) if a.ty.is_literal() => Kind::Convert(part(a)),
            Kind::Constant(_) => return self.concrete(node),
            other => other,
        };
        self.node(kind, node.ty.with_scalar(scalar), node.span)
    }
}
