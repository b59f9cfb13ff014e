//! Conversions between floats and integers that fill a whole number of limbs.
//!
//! Every step is exact but one, so the result is rounded once, as a native conversion's is.

use super::arithmetic::{Limbs, apply_sign, filler, magnitude, shift};
use super::convert::from_bool;
use crate::ir::{Binary, Builder, Cast, FloatPredicate, IntPredicate, Math, Type, Value};
use crate::widths::formulas::{
    compare_float_to, find_bit, float, float_format, precise, scale, shaped, width,
};

pub(super) fn from_integer(
    builder: &mut Builder,
    limbs: &[Value],
    ty: Type,
    signed: bool,
) -> Value {
    match (limbs, signed) {
        (&[only], true) => builder.cast(Cast::SignedToFloat, only, ty),
        (_, false) => from_unsigned(builder, limbs, ty),
        (_, true) => {
            let (magnitude, sign) = magnitude(builder, limbs);
            let positive = from_unsigned(builder, &magnitude, ty);
            let negative = builder.math(Math::FNeg, &[positive]);
            let is_negative = builder.compare_to(IntPredicate::Ne, sign, 0);
            builder.select(is_negative, negative, positive)
        }
    }
}

fn from_unsigned(builder: &mut Builder, limbs: &[Value], ty: Type) -> Value {
    let (significand, max_exponent) = float_format(builder.types().scalar_bits(ty));
    let kept = significand.div_ceil(32);
    if limbs.len() <= kept as usize {
        return from_short(builder, limbs, ty);
    }
    // Keep the leading bits, which are more than the float has. All that matters of the others is
    // whether one is set, and the lowest kept bit can say so.
    let limb_type = builder.ty(limbs[0]);
    let highest = find_bit(builder, Math::FindUMsb, limbs);
    let (excess, zero) =
        (builder.binary_by(Binary::Sub, highest, (32 * kept - 1).into()), builder.zero(limb_type));
    let dropped = builder.math(Math::SMax, &[excess, zero]);
    let mut leading = shift(builder, Binary::LShr, limbs, dropped);
    let lowest = find_bit(builder, Math::FindLsb, limbs);
    let is_inexact = builder.compare(IntPredicate::ULt, lowest, dropped);
    let sticky = from_bool(builder, is_inexact, limb_type, false);
    leading[0] = builder.binary(Binary::Or, leading[0], sticky);
    let rounded = from_short(builder, &leading[..kept as usize], ty);
    // The greatest exponent already makes it overflow.
    let limit = builder.bits(limb_type, max_exponent.into());
    let can_exceed = 32 * (limbs.len() as u32 - kept) > max_exponent;
    let exponent = if can_exceed { builder.math(Math::UMin, &[dropped, limit]) } else { dropped };
    scale(builder, rounded, exponent)
}

/// Converts one limb, or two to a double, which holds each of them exactly.
fn from_short(builder: &mut Builder, limbs: &[Value], ty: Type) -> Value {
    let low = builder.cast(Cast::UnsignedToFloat, limbs[0], ty);
    let Some(&high) = limbs.get(1) else { return low };
    let high = builder.cast(Cast::UnsignedToFloat, high, ty);
    let high = scale_by_limbs(builder, high, 1);
    precise(builder, Binary::FAdd, high, low)
}

/// `count` limbs of the integer part of `value`, which must fit.
pub(super) fn to_integer(builder: &mut Builder, value: Value, count: usize, signed: bool) -> Limbs {
    let limb_type = shaped(builder, value, Type::I32);
    let reachable = count.min(float_format(width(builder, value)).1.div_ceil(32) as usize);
    if reachable == 1 {
        let cast = if signed { Cast::FloatToSigned } else { Cast::FloatToUnsigned };
        let low = builder.cast(cast, value, limb_type);
        let mut limbs = Limbs::from_elem(filler(builder, &[low], signed), count);
        limbs[0] = low;
        return limbs;
    }
    let mut limbs = Limbs::from_elem(builder.zero(limb_type), count);
    let mut rest = builder.math(Math::FAbs, &[value]);
    for at in (1..reachable).rev() {
        let scaled = scale_by_limbs(builder, rest, -(at as i32));
        let digit = builder.math(Math::Floor, &[scaled]);
        limbs[at] = builder.cast(Cast::FloatToUnsigned, digit, limb_type);
        let taken = scale_by_limbs(builder, digit, at as i32);
        rest = precise(builder, Binary::FSub, rest, taken);
    }
    limbs[0] = builder.cast(Cast::FloatToUnsigned, rest, limb_type);
    if !signed {
        return limbs;
    }
    let is_negative = compare_float_to(builder, FloatPredicate::OLt, value, 0.0);
    let sign = from_bool(builder, is_negative, limb_type, true);
    apply_sign(builder, &limbs, sign)
}

fn scale_by_limbs(builder: &mut Builder, value: Value, limbs: i32) -> Value {
    let factor = float(builder, builder.ty(value), 2f64.powi(32 * limbs));
    precise(builder, Binary::FMul, value, factor)
}
