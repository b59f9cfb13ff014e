//! Small formulas on integers and floats that several steps share.

use std::ops::Range;

use crate::ir::{
    Binary, Builder, Flags, FloatPredicate, IntPredicate, Math, Op, Operands, Type, Value,
};

/// The type with the lanes of `shape` and elements of type `element`.
pub(super) fn shaped(builder: &mut Builder, shape: Value, element: Type) -> Type {
    let shape = builder.ty(shape);
    builder.pool.types.with_element(shape, element)
}

/// The type with the lanes of `shape` and integer elements of `width` bits.
pub(super) fn shaped_int(builder: &mut Builder, shape: Value, width: u32) -> Type {
    let element = builder.pool.types.int(width);
    shaped(builder, shape, element)
}

/// The width of a scalar, or of a vector's lanes.
pub(super) fn width(builder: &Builder, value: Value) -> u32 {
    builder.types().scalar_bits(builder.ty(value))
}

pub(super) fn lane_count(builder: &Builder, value: Value) -> u32 {
    builder.types().lanes(builder.ty(value))
}

/// The integer constant in each of whose lanes exactly these bits are set.
pub(super) fn mask(builder: &mut Builder, ty: Type, bits: Range<u32>) -> Value {
    let below = |end: u32, limb: u32| (1u64 << end.saturating_sub(32 * limb).min(32)) - 1;
    let limbs =
        (0..bits.end.div_ceil(32)).map(|at| (below(bits.end, at) & !below(bits.start, at)) as u32);
    let (element, lanes) = (builder.types().scalar(ty), builder.types().lanes(ty));
    let lane = builder.pool.limbs(element, &limbs.collect::<Vec<_>>());
    builder.splat(lane.into(), lanes)
}

/// The least and greatest values of an integer type.
pub(super) fn extremes(builder: &mut Builder, ty: Type, signed: bool) -> (Value, Value) {
    let width = builder.types().scalar_bits(ty);
    let magnitude = width - u32::from(signed);
    (mask(builder, ty, magnitude..width), mask(builder, ty, 0..magnitude))
}

pub(super) fn float(builder: &mut Builder, ty: Type, value: f64) -> Value {
    builder.pool.float(ty, value).into()
}

pub(super) fn compare_floats(
    builder: &mut Builder,
    test: FloatPredicate,
    a: Value,
    b: Value,
) -> Value {
    let ty = shaped(builder, a, Type::BOOL);
    builder.emit(Op::FloatCompare(test), ty, &[a, b])
}

/// A comparison whose second operand is a constant.
pub(super) fn compare_float_to(
    builder: &mut Builder,
    test: FloatPredicate,
    a: Value,
    b: f64,
) -> Value {
    let b = float(builder, builder.ty(a), b);
    compare_floats(builder, test, a, b)
}

/// The stored bits of a float's significand, and its greatest exponent.
pub(super) fn float_format(width: u32) -> (u32, u32) {
    match width {
        16 => (10, 15),
        32 => (23, 127),
        _ => (52, 1023),
    }
}

/// A float operation that the driver must neither fuse nor reorder.
pub(super) fn precise(builder: &mut Builder, op: Binary, a: Value, b: Value) -> Value {
    builder.emit_with(Op::Binary(op), builder.ty(a), &[a, b], Flags::PRECISE)
}

/// `value` times two to the `exponent`, which is within the range of normal floats. `Ldexp` alone
/// would not do, as it is undefined where the product overflows.
pub(super) fn scale(builder: &mut Builder, value: Value, exponent: Value) -> Value {
    let ty = builder.ty(value);
    let one = float(builder, ty, 1.0);
    let power = match builder.pool.as_signed(exponent) {
        Some(exponent) => float(builder, ty, 2f64.powi(exponent as i32)),
        None => builder.math(Math::Ldexp, &[one, exponent]),
    };
    if value == one { power } else { precise(builder, Binary::FMul, value, power) }
}

/// `FindLsb` or `FindUMsb` of the integer that consists of these 32-bit words, lowest first.
pub(super) fn find_bit(builder: &mut Builder, find: Math, words: &[Value]) -> Value {
    // "None" is -1, which an `or` keeps, and which loses to every position in either order.
    let best = if find == Math::FindLsb { Math::UMin } else { Math::SMax };
    let positions = words.iter().zip(0..).map(|(&word, index)| {
        let position = builder.math(find, &[word]);
        builder.binary_by(Binary::Or, position, 32 * index)
    });
    let positions: Operands = positions.collect();
    combine(&positions, |a, b| builder.math(best, &[a, b]))
}

/// Folds one or more values from the left.
pub(super) fn combine(values: &[Value], fold: impl FnMut(Value, Value) -> Value) -> Value {
    values.iter().copied().reduce(fold).expect("there is a value to combine")
}

/// The same order, for operands that are read as unsigned.
pub(super) fn unsigned(predicate: IntPredicate) -> IntPredicate {
    match predicate {
        IntPredicate::SLt => IntPredicate::ULt,
        IntPredicate::SLe => IntPredicate::ULe,
        IntPredicate::SGt => IntPredicate::UGt,
        IntPredicate::SGe => IntPredicate::UGe,
        other => other,
    }
}
