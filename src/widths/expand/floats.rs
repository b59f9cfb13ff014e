//! The float intrinsics that work lane by lane and have no twin.

use crate::ir::{
    Binary, Builder, Cast, Flags, FloatPredicate, IntPredicate, Math, Op, Operands, Type, Value,
};
use crate::widths::formulas::{
    combine, compare_float_to, compare_floats, extremes, float, float_format, lane_count, precise,
    scale, shaped, shaped_int, width,
};

/// The bits of `is.fpclass`'s mask for both kinds of NaN, and for both infinities.
const NAN_CLASSES: u16 = 0b11;
const INFINITE_CLASSES: u16 = 1 << 2 | 1 << 9;

pub(super) fn times(builder: &mut Builder, value: Value, factor: f64) -> Value {
    let factor = float(builder, builder.ty(value), factor);
    builder.binary(Binary::FMul, value, factor)
}

pub(super) fn multiply_add(builder: &mut Builder, a: Value, b: Value, c: Value) -> Value {
    if !builder.strictness.contains(Flags::PRECISE) {
        return builder.math(Math::Fma, &[a, b, c]);
    }
    let product = builder.binary(Binary::FMul, a, b);
    builder.binary(Binary::FAdd, product, c)
}

/// Without AVX-512, lavapipe's `Trunc` and `RoundEven` of a double are wrong from 2^24 on, and the
/// latter at halves too. Its `Floor` and `Ceil` are right.
pub(super) fn truncate(builder: &mut Builder, value: Value) -> Value {
    if width(builder, value) < 64 {
        return builder.math(Math::Trunc, &[value]);
    }
    let is_negative = compare_float_to(builder, FloatPredicate::OLt, value, 0.0);
    let [above, below] = [Math::Ceil, Math::Floor].map(|math| builder.math(math, &[value]));
    builder.select(is_negative, above, below)
}

/// `Round` or `RoundEven`. GLSL's `Round` may take a half either way.
pub(super) fn round(builder: &mut Builder, math: Math, value: Value) -> Value {
    let whole = truncate(builder, value);
    let fraction = precise(builder, Binary::FSub, value, whole);
    let distance = builder.math(Math::FAbs, &[fraction]);
    let mut rounds_away = compare_float_to(builder, FloatPredicate::OGe, distance, 0.5);
    if math == Math::RoundEven {
        let halved = times(builder, whole, 0.5);
        let floor = builder.math(Math::Floor, &[halved]);
        let is_even = compare_floats(builder, FloatPredicate::OEq, floor, halved);
        let is_past_half = compare_float_to(builder, FloatPredicate::OGt, distance, 0.5);
        rounds_away = builder.select(is_even, is_past_half, rounds_away);
    }
    let step = builder.math(Math::FSign, &[value]);
    let away = builder.binary(Binary::FAdd, whole, step);
    builder.select(rounds_away, away, whole)
}

pub(super) fn saturate(builder: &mut Builder, value: Value) -> Value {
    let [zero, one] = [0.0, 1.0].map(|bound| float(builder, builder.ty(value), bound));
    builder.math(Math::NClamp, &[value, zero, one])
}

/// The sign of a float or signed integer, as an integer of type `ty`.
pub(super) fn sign(builder: &mut Builder, value: Value, ty: Type) -> Value {
    if builder.types().is_float(builder.ty(value)) {
        let sign = builder.math(Math::FSign, &[value]);
        return builder.cast(Cast::FloatToSigned, sign, ty);
    }
    let sign = builder.math(Math::SSign, &[value]);
    builder.resize(sign, ty, Cast::SignExtend)
}

/// Squares and multiplies, since `Pow` is undefined for a negative base. The exponent is a scalar.
pub(super) fn integer_power(builder: &mut Builder, base: Value, exponent: Value) -> Value {
    let (one, lanes) = (float(builder, builder.ty(base), 1.0), lane_count(builder, base));
    let power = match builder.pool.as_signed(exponent) {
        Some(0) => one,
        Some(exponent) => {
            let count = exponent.unsigned_abs();
            (0..count.ilog2()).rev().fold(base, |power, bit| {
                let square = builder.binary(Binary::FMul, power, power);
                if count >> bit & 1 == 0 {
                    square
                } else {
                    builder.binary(Binary::FMul, square, base)
                }
            })
        }
        None => {
            let count = builder.math(Math::SAbs, &[exponent]);
            builder.repeat(&[one, base, count], |builder, state| {
                let (power, factor, count) = (state[0], state[1], state[2]);
                let is_odd = builder.cast(Cast::Truncate, count, Type::BOOL);
                let is_odd = builder.splat(is_odd, lanes);
                let product = builder.binary(Binary::FMul, power, factor);
                let next = [
                    builder.select(is_odd, product, power),
                    builder.binary(Binary::FMul, factor, factor),
                    builder.binary_by(Binary::LShr, count, 1),
                ];
                (Operands::from_slice(&next), builder.compare_to(IntPredicate::Ne, next[2], 0))
            })[0]
        }
    };
    let is_negative = builder.compare_to(IntPredicate::SLt, exponent, 0);
    let (is_negative, inverse) =
        (builder.splat(is_negative, lanes), builder.binary(Binary::FDiv, one, power));
    builder.select(is_negative, inverse, power)
}

fn to_bits(builder: &mut Builder, value: Value) -> Value {
    let ty = shaped_int(builder, value, width(builder, value));
    builder.bitcast(value, ty)
}

pub(super) fn copy_sign(builder: &mut Builder, value: Value, sign: Value) -> Value {
    let (bits, sign) = (to_bits(builder, value), to_bits(builder, sign));
    let (sign_mask, magnitude_mask) = extremes(builder, builder.ty(bits), true);
    let magnitude = builder.binary(Binary::And, bits, magnitude_mask);
    let sign = builder.binary(Binary::And, sign, sign_mask);
    let bits = builder.binary(Binary::Or, magnitude, sign);
    builder.bitcast(bits, builder.ty(value))
}

/// `Minimum` or `Maximum`.
pub(super) fn extreme(builder: &mut Builder, math: Math, a: Value, b: Value) -> Value {
    let ty = builder.ty(a);
    let (of_numbers, of_signs) = match math {
        Math::Minimum => (Math::NMin, Binary::Or),
        _ => (Math::NMax, Binary::And),
    };
    // Equal floats can differ only in the sign of a zero.
    let (a_bits, b_bits) = (to_bits(builder, a), to_bits(builder, b));
    let tie = builder.binary(of_signs, a_bits, b_bits);
    let (tie, winner) = (builder.bitcast(tie, ty), builder.math(of_numbers, &[a, b]));
    let are_equal = compare_floats(builder, FloatPredicate::OEq, a, b);
    let number = builder.select(are_equal, tie, winner);
    let has_nan = compare_floats(builder, FloatPredicate::Unordered, a, b);
    let nan = float(builder, ty, f64::NAN);
    builder.select(has_nan, nan, number)
}

/// Each class is a range of bit patterns, and neighbouring ones share a test.
pub(super) fn is_class(builder: &mut Builder, value: Value, classes: u16) -> Value {
    let bool_type = shaped(builder, value, Type::BOOL);
    match classes {
        NAN_CLASSES => return builder.emit(Op::Math(Math::IsNan), bool_type, &[value]),
        INFINITE_CLASSES => return builder.emit(Op::Math(Math::IsInf), bool_type, &[value]),
        _ => {}
    }
    let width = width(builder, value);
    let (sign, normal) = (1u64 << (width - 1), 1u64 << float_format(width).0);
    let infinity = sign - normal;
    // Zero, subnormal, normal, infinite, signalling and quiet: where each starts, and its bit in
    // the mask for either sign.
    let starts = [0, 1, normal, infinity, infinity + 1, infinity + normal / 2, sign];
    let [positive, negative] = [[6, 7, 8, 9, 0, 1], [5, 4, 3, 2, 0, 1]]
        .map(|bits| bits.map(|bit| classes >> bit & 1 != 0));
    let mut bits = to_bits(builder, value);
    let mut sides = vec![(0, positive)];
    if positive == negative {
        bits = builder.binary_by(Binary::And, bits, sign - 1);
    } else {
        sides.push((sign, negative));
    }
    let mut tests = Operands::from_elem(builder.zero(bool_type), 1);
    for (base, wanted) in sides {
        let mut first = 0;
        for run in wanted.chunk_by(|a, b| a == b) {
            let (start, end) = (starts[first], starts[first + run.len()]);
            first += run.len();
            if run[0] {
                let offset = builder.binary_by(Binary::Sub, bits, base + start);
                tests.push(builder.compare_to(IntPredicate::ULt, offset, end - start));
            }
        }
    }
    combine(&tests, |a, b| builder.binary(Binary::Or, a, b))
}

/// Converts only values that fit, as SPIR-V defines no others.
pub(super) fn saturating_cast(
    builder: &mut Builder,
    value: Value,
    ty: Type,
    signed: bool,
) -> Value {
    let magnitude = builder.types().scalar_bits(ty) - u32::from(signed);
    // This may round to infinity, which is then the only value that does not fit.
    let bound = 2f64.powi(magnitude.cast_signed());
    let (floor, cast) =
        if signed { (-bound, Cast::FloatToSigned) } else { (0.0, Cast::FloatToUnsigned) };
    let is_low = compare_float_to(builder, FloatPredicate::OLe, value, floor);
    let is_high = compare_float_to(builder, FloatPredicate::OGe, value, bound);
    let is_high_or_nan = compare_float_to(builder, FloatPredicate::UGe, value, bound);
    let (is_outside, zero) =
        (builder.binary(Binary::Or, is_low, is_high_or_nan), builder.zero(builder.ty(value)));
    let inside = builder.select(is_outside, zero, value);
    let converted = builder.cast(cast, inside, ty);
    let (least, greatest) = extremes(builder, ty, signed);
    let raised = if signed { builder.select(is_low, least, converted) } else { converted };
    builder.select(is_high, greatest, raised)
}

/// `ldexp` with any exponent, as up to three scalings, which take any float to zero or infinity.
/// The greatest comes last, so an earlier one can round only if the result is zero anyway.
pub(super) fn load_exponent(builder: &mut Builder, value: Value, exponent: Value) -> Value {
    let greatest = i64::from(float_format(width(builder, value)).1);
    let least = 1 - greatest;
    let clamp = |builder: &mut Builder, exponent: Value, steps: i64| {
        let ty = builder.ty(exponent);
        let [low, high] = [least, greatest].map(|bound| {
            let bound = builder.bits(Type::I32, (steps * bound).cast_unsigned());
            let element = builder.types().scalar(ty);
            let bound = builder.cast(Cast::SignExtend, bound, element);
            builder.splat(bound, builder.types().lanes(ty))
        });
        builder.math(Math::SClamp, &[exponent, low, high])
    };
    let mut rest = exponent;
    if lane_count(builder, rest) == 1 {
        rest = builder.splat(rest, lane_count(builder, value));
    }
    if builder.pool.as_signed(rest).is_some_and(|exponent| (least..=greatest).contains(&exponent)) {
        return scale(builder, value, rest);
    }
    if width(builder, rest) > 32 {
        rest = clamp(builder, rest, 3);
    }
    let word_type = shaped(builder, value, Type::I32);
    rest = builder.resize(rest, word_type, Cast::SignExtend);
    // `exp2` of an integer comes as a scaling of one, for which two steps reach far enough.
    let count = if value == float(builder, builder.ty(value), 1.0) { 2 } else { 3 };
    let steps = (0..count).map(|_| {
        let step = clamp(builder, rest, 1);
        rest = builder.binary(Binary::Sub, rest, step);
        step
    });
    let steps: Operands = steps.collect();
    steps.into_iter().rev().fold(value, |value, step| scale(builder, value, step))
}

/// `frexp`, which must hand back an infinity or a NaN, and may have an exponent of any width.
pub(super) fn split_exponent(builder: &mut Builder, value: Value, ty: Type) -> Value {
    let members = [builder.ty(value), shaped(builder, value, Type::I32)];
    let pair_type = builder.pool.types.tuple(&members);
    let pair = builder.emit(Op::Math(Math::Frexp), pair_type, &[value]);
    let [significand, exponent] = [0, 1].map(|member| builder.extract(pair, member));
    let magnitude = builder.math(Math::FAbs, &[value]);
    let is_finite = compare_float_to(builder, FloatPredicate::OLt, magnitude, f64::INFINITY);
    let significand = builder.select(is_finite, significand, value);
    let exponent = builder.resize(exponent, builder.types().part(ty, 1).0, Cast::SignExtend);
    builder.construct(ty, &[significand, exponent])
}
