//! Computes the intrinsics that work on each element, where their arguments are constants.
//!
//! Array lengths and `case` labels need some of them, and a function of literals is a literal. A
//! result that is not finite is left to the device.

use half::f16;

use crate::hlsl::constant::Number::{self, Float, Int};
use crate::hlsl::intrinsics::Intrinsic;
use crate::hlsl::syntax::{Binary, Unary};
use crate::hlsl::tree::Node;
use crate::hlsl::types::{Scalar, Shape, Type};

/// The leaves of the result, of type `ty`. Each argument is converted to `scalar`, and has the
/// shape of the result or is a scalar.
pub(super) fn fold(
    intrinsic: Intrinsic,
    scalar: Scalar,
    arguments: &[Node],
    ty: Type,
) -> Option<Vec<Number>> {
    let result = ty.scalar().filter(|_| (1..=3).contains(&arguments.len()))?;
    let element = |index: usize| {
        let mut numbers = [Int(0); 3];
        for (number, argument) in numbers.iter_mut().zip(arguments) {
            let leaves = argument
                .constant()
                .filter(|_| [Shape::Scalar, ty.shape()].contains(&argument.ty.shape()))?;
            *number = leaves[index % leaves.len()].convert(argument.ty.scalar()?, scalar);
        }
        // A `Number` does not keep the payload of a NaN.
        let is_number = |number: &Number| !matches!(number, Float(value) if value.is_nan());
        numbers
            .iter()
            .all(is_number)
            .then(|| evaluate(intrinsic, scalar, numbers, result))?
            .filter(is_number)
    };
    (0..ty.leaf_count() as usize).map(element).collect()
}

fn evaluate(
    intrinsic: Intrinsic,
    scalar: Scalar,
    [a, b, c]: [Number; 3],
    result: Scalar,
) -> Option<Number> {
    let is_less = |a: Number, b| a.binary(Binary::Less, b, scalar).is_some_and(Number::is_true);
    let min = |a, b| if is_less(b, a) { b } else { a };
    let max = |a, b| if is_less(a, b) { b } else { a };
    let finite = |value: f64| {
        Some(Float(value).convert(Scalar::Double, result))
            .filter(|it| matches!(it, Float(it) if it.is_finite()))
    };
    let float = |number| if let Float(value) = number { value } else { 0.0 };
    let zero = Number::of(0, scalar);
    match (intrinsic, a) {
        (Intrinsic::Map(function), _) => finite((function.evaluate)([a, b, c].map(float))),
        (Intrinsic::Reciprocal, _) => finite(float(a).recip()),
        (Intrinsic::Ldexp, _) => finite(float(a) * float(b).exp2()),
        (Intrinsic::Min, _) => Some(min(a, b)),
        (Intrinsic::Max, _) => Some(max(a, b)),
        (Intrinsic::Clamp, _) => Some(min(max(a, b), c)),
        (Intrinsic::Abs, Float(value)) => Some(Float(value.abs())),
        (Intrinsic::Abs, _) => {
            Some(if is_less(a, zero) { a.unary(Unary::Negate, scalar) } else { a })
        }
        (Intrinsic::Sign, _) => {
            Some(Int(i64::from(is_less(zero, a)) - i64::from(is_less(a, zero))))
        }
        (Intrinsic::Reinterpret, _) if !scalar.is_literal() => Some(reinterpret(a, result)),
        _ => None,
    }
}

/// The number of type `to` that has the bits of `number`, which is as wide.
fn reinterpret(number: Number, to: Scalar) -> Number {
    let bits: i64 = match number {
        Int(bits) => bits,
        Float(value) if to.bits() == 16 => f16::from_f64(value).to_bits().into(),
        Float(value) => (value as f32).to_bits().into(),
    };
    match to {
        Scalar::Float16 => Float(f16::from_bits(bits as u16).into()),
        _ if to.is_float() => Float(f32::from_bits(bits as u32).into()),
        _ => Number::of(bits, to),
    }
}
