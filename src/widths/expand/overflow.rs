//! Integer arithmetic that minds signs or overflow, at any width.

use crate::ir::{Binary, Builder, Cast, IntPredicate, Math, Op, Type, Value};
use crate::widths::formulas::{extremes, mask, shaped_int, width};

/// Vulkan leaves `OpSRem` undefined on negative operands. `bound` is the most that they can be.
pub(super) fn signed_remainder(builder: &mut Builder, a: Value, b: Value, bound: u64) -> Value {
    if bound >> (width(builder, a).min(64) - 1) == 0 {
        return builder.binary(Binary::URem, a, b);
    }
    let quotient = builder.binary(Binary::SDiv, a, b);
    let taken = builder.binary(Binary::Mul, quotient, b);
    builder.binary(Binary::Sub, a, taken)
}

/// The two halves of `AddCarry`, `SubBorrow`, `UMulExtended` or `SMulExtended`.
pub(super) fn extended(builder: &mut Builder, math: Math, a: Value, b: Value) -> [Value; 2] {
    let (ty, width) = (builder.ty(a), width(builder, a));
    if width == 32 {
        let pair_type = builder.pool.types.tuple(&[ty, ty]);
        let pair = builder.emit(Op::Math(math), pair_type, &[a, b]);
        return [0, 1].map(|half| builder.extract(pair, half));
    }
    let (op, extension) = match math {
        Math::AddCarry => (Binary::Add, Cast::ZeroExtend),
        Math::SubBorrow => (Binary::Sub, Cast::ZeroExtend),
        Math::UMulExtended => (Binary::Mul, Cast::ZeroExtend),
        _ => (Binary::Mul, Cast::SignExtend),
    };
    let double_type = shaped_int(builder, a, 2 * width);
    let [a, b] = [a, b].map(|value| builder.cast(extension, value, double_type));
    let whole = builder.binary(op, a, b);
    let high_start = if op == Binary::Sub { 2 * width - 1 } else { width };
    let high = builder.binary_by(Binary::LShr, whole, high_start.into());
    [whole, high].map(|half| builder.cast(Cast::Truncate, half, ty))
}

/// The wrapped result of `add`, `sub`, `mul` or `shl`, and whether it differs from the true one.
pub(super) fn overflowing(
    builder: &mut Builder,
    op: Binary,
    signed: bool,
    a: Value,
    b: Value,
) -> [Value; 2] {
    if op == Binary::Mul {
        let math = if signed { Math::SMulExtended } else { Math::UMulExtended };
        let [low, high] = extended(builder, math, a, b);
        let expected = if signed { signs(builder, low) } else { builder.zero(builder.ty(a)) };
        return [low, builder.compare(IntPredicate::Ne, high, expected)];
    }
    let result = builder.binary(op, a, b);
    let overflows = match (op, signed) {
        (Binary::Shl, _) => {
            let back = builder.binary(if signed { Binary::AShr } else { Binary::LShr }, result, b);
            builder.compare(IntPredicate::Ne, back, a)
        }
        (Binary::Add, false) => builder.compare(IntPredicate::ULt, result, a),
        (_, false) => builder.compare(IntPredicate::ULt, a, b),
        (_, true) => {
            // A negative `b` must move the result one way, and no other `b` may.
            let way = if op == Binary::Add { IntPredicate::SLt } else { IntPredicate::SGt };
            let moved = builder.compare(way, result, a);
            let is_negative = builder.compare_to(IntPredicate::SLt, b, 0);
            builder.binary(Binary::Xor, moved, is_negative)
        }
    };
    [result, overflows]
}

pub(super) fn saturating(
    builder: &mut Builder,
    op: Binary,
    signed: bool,
    a: Value,
    b: Value,
) -> Value {
    if op == Binary::Sub && !signed {
        let at_least_b = builder.math(Math::UMax, &[a, b]);
        return builder.binary(op, at_least_b, b);
    }
    let [result, overflows] = overflowing(builder, op, signed, a, b);
    let (_, mut limit) = extremes(builder, builder.ty(a), signed);
    if signed {
        // A true result that does not fit has the sign of `a`.
        let signs = signs(builder, a);
        limit = builder.binary(Binary::Xor, signs, limit);
    }
    builder.select(overflows, limit, result)
}

pub(super) fn three_way(
    builder: &mut Builder,
    signed: bool,
    a: Value,
    b: Value,
    ty: Type,
) -> Value {
    let less = if signed { IntPredicate::SLt } else { IntPredicate::ULt };
    let (is_less, is_greater) = (builder.compare(less, a, b), builder.compare(less, b, a));
    let minus_one = mask(builder, ty, 0..builder.types().scalar_bits(ty));
    let otherwise = builder.cast(Cast::ZeroExtend, is_greater, ty);
    builder.select(is_less, minus_one, otherwise)
}

/// The sign bit, in every bit.
fn signs(builder: &mut Builder, value: Value) -> Value {
    builder.binary_by(Binary::AShr, value, (width(builder, value) - 1).into())
}
