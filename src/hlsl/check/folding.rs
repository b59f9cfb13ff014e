//! Folds conversions, constructors and operators whose operands are constants.

use super::Checker;
use crate::hlsl::constant::Number;
use crate::hlsl::source::Span;
use crate::hlsl::syntax::{Binary, Unary};
use crate::hlsl::tree::Node;
use crate::hlsl::types::{Bits, Scalar, Shape, Type};

/// A scalar that is cast to more leaves than this stays a cast.
const MAX_SPLAT: u64 = 1024;

/// A number, and its type.
type Leaf = (Number, Scalar);

impl<'a> Checker<'a, '_> {
    pub(super) fn fold_conversion(&self, node: Node<'a>, to: Type<'a>) -> Option<Node<'a>> {
        let mut leaves = leaves_of(node).filter(|_| to != Type::Void)?;
        match (node.ty.shape(), to.shape()) {
            (from, _) if from.count() == 1 && !node.ty.is_aggregate() => {
                let mut copies = std::iter::repeat(leaves.next()?);
                (to.leaf_count() <= MAX_SPLAT).then(|| self.filled(to, &mut copies, node.span))?
            }
            (Shape::Matrix(_, width), Shape::Matrix(_, columns)) => {
                let kept = leaves.zip((0..width).cycle()).filter(|&(_, column)| column < columns);
                self.filled(to, &mut kept.map(|(leaf, _)| leaf), node.span)
            }
            _ => self.filled(to, &mut leaves, node.span),
        }
    }

    pub(super) fn fold_constructor(
        &self,
        ty: Type<'a>,
        parts: &[Node<'a>],
        span: Span,
    ) -> Option<Node<'a>> {
        parts.iter().all(|part| part.constant().is_some()).then_some(())?;
        self.filled(ty, &mut parts.iter().filter_map(|part| leaves_of(part)).flatten(), span)
    }

    pub(super) fn fold_unary(
        &self,
        operator: Unary,
        operand: Node<'a>,
        span: Span,
    ) -> Option<Node<'a>> {
        let numbers: Vec<_> =
            leaves_of(operand)?.map(|(number, scalar)| number.unary(operator, scalar)).collect();
        Some(self.constant(operand.ty, &numbers, span))
    }

    pub(super) fn fold_binary(
        &self,
        operator: Binary,
        [a, b]: [Node<'a>; 2],
        ty: Type<'a>,
        span: Span,
    ) -> Option<Node<'a>> {
        let pairs = a.constant()?.iter().zip(b.constant()?);
        let numbers: Option<Vec<_>> =
            pairs.map(|(x, &y)| x.binary(operator, y, a.ty.scalar()?)).collect();
        Some(self.constant(ty, &numbers?, span))
    }

    pub(super) fn fold_select(
        &self,
        condition: Node<'a>,
        [a, b]: [Node<'a>; 2],
        span: Span,
    ) -> Option<Node<'a>> {
        let choices =
            condition.constant()?.iter().cycle().zip(a.constant()?.iter().zip(b.constant()?));
        let numbers: Vec<_> =
            choices.map(|(it, (&x, &y))| if it.is_true() { x } else { y }).collect();
        Some(self.constant(a.ty, &numbers, span))
    }

    fn filled(
        &self,
        ty: Type<'a>,
        leaves: &mut dyn Iterator<Item = Leaf>,
        span: Span,
    ) -> Option<Node<'a>> {
        let mut numbers = Vec::new();
        fill(ty, None, leaves, &mut numbers)?;
        Some(self.constant(ty, &numbers, span))
    }
}

fn leaves_of<'a>(node: Node<'a>) -> Option<impl Iterator<Item = Leaf>> {
    let (numbers, only) = (node.constant()?, node.ty.innermost().scalar());
    let mut mixed = only.is_none().then(|| node.ty.leaves());
    Some(numbers.iter().map_while(move |&number| {
        Some((number, only.or_else(|| mixed.as_mut()?.next()?.scalar())?))
    }))
}

/// Converts a leaf for each that `ty` has.
fn fill(
    ty: Type,
    bits: Option<Bits>,
    leaves: &mut dyn Iterator<Item = Leaf>,
    numbers: &mut Vec<Number>,
) -> Option<()> {
    match ty {
        _ if ty.leaf_count() == 0 => Some(()),
        Type::Array(&element, length) => {
            (0..length).try_for_each(|_| fill(element, None, leaves, numbers))
        }
        Type::Struct(it) => {
            it.fields().iter().try_for_each(|field| fill(field.ty, field.bits, leaves, numbers))
        }
        _ => {
            let (to, shape) = ty.numeric()?;
            for _ in 0..shape.count() {
                let (number, from) = leaves.next()?;
                numbers.push(match (number.convert(from, to), bits) {
                    (Number::Int(value), Some(bits)) => {
                        Number::wrapped(value, bits.width, to.is_signed())
                    }
                    (number, _) => number,
                });
            }
            Some(())
        }
    }
}
