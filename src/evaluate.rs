//! SPIR-V's arithmetic on the bits of scalars, with which both IRs fold constants.
//!
//! It declines wherever a device could give another answer: an undefined result, a NaN or a
//! subnormal going in or coming out, or a conversion that has to round.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use half::f16;
use spirv::{GlslStd450Op, Op};

use crate::bits::{sign_extend, truncate};

/// The widths of the first operand and of the result.
#[derive(Clone, Copy)]
pub(crate) struct Widths {
    pub from: u32,
    pub to: u32,
}

/// The result may have stray bits above its width.
pub(crate) fn integer(op: Op, Widths { from, to }: Widths, a: u64, b: u64) -> Option<u64> {
    let (signed_a, signed_b) = (sign_extend(a, from), sign_extend(b, from));
    let shift = Some(b).filter(|&amount| amount < from.into());
    Some(match op {
        Op::IAdd => a.wrapping_add(b),
        Op::ISub => a.wrapping_sub(b),
        Op::IMul => a.wrapping_mul(b),
        Op::UDiv => a.checked_div(b)?,
        Op::UMod => a.checked_rem(b)?,
        Op::SDiv => signed_a.checked_div(signed_b)?.cast_unsigned(),
        Op::SRem | Op::SMod if signed_a >= 0 && signed_b > 0 => a % b,
        Op::SNegate => a.wrapping_neg(),
        Op::Not | Op::LogicalNot => !a,
        Op::BitwiseAnd | Op::LogicalAnd => a & b,
        Op::BitwiseOr | Op::LogicalOr => a | b,
        Op::BitwiseXor => a ^ b,
        Op::ShiftLeftLogical => a << shift?,
        Op::ShiftRightLogical => a >> shift?,
        Op::ShiftRightArithmetic => (signed_a >> shift?).cast_unsigned(),
        Op::BitCount => a.count_ones().into(),
        Op::BitReverse => a.reverse_bits() >> (64 - from),
        Op::UConvert => a,
        Op::SConvert => signed_a.cast_unsigned(),
        Op::Bitcast if from == to => a,
        Op::IEqual | Op::LogicalEqual => (a == b).into(),
        Op::INotEqual | Op::LogicalNotEqual => (a != b).into(),
        Op::ULessThan => (a < b).into(),
        Op::ULessThanEqual => (a <= b).into(),
        Op::UGreaterThan => (a > b).into(),
        Op::UGreaterThanEqual => (a >= b).into(),
        Op::SLessThan => (signed_a < signed_b).into(),
        Op::SLessThanEqual => (signed_a <= signed_b).into(),
        Op::SGreaterThan => (signed_a > signed_b).into(),
        Op::SGreaterThanEqual => (signed_a >= signed_b).into(),
        _ => return None,
    })
}

/// A double has more than twice the digits of the narrower floats, so computing in doubles and
/// rounding again gives their correctly rounded sums, products and quotients.
pub(crate) fn float(op: Op, Widths { from, to }: Widths, a: u64, b: u64) -> Option<u64> {
    let exactly = |value| encode(value, to).filter(|&bits| decode(bits, to) == Some(value));
    let whole = |value: i128| exactly(value as f64).filter(|_| value as f64 as i128 == value);
    match op {
        Op::ConvertUToF => return whole(a.into()),
        Op::ConvertSToF => return whole(sign_extend(a, from).into()),
        _ => {}
    }
    let (x, y) = (decode(a, from)?, decode(b, from)?);
    let holds = |orders: &[Ordering]| Some(orders.contains(&x.partial_cmp(&y)?).into());
    match op {
        Op::FAdd => encode(x + y, to),
        Op::FSub => encode(x - y, to),
        Op::FMul => encode(x * y, to),
        Op::FDiv if y != 0.0 => encode(x / y, to),
        Op::FNegate => encode(-x, to),
        Op::FConvert => exactly(x),
        Op::ConvertFToU => u64::try_from(x as i128).ok().filter(|&n| truncate(n, to) == n),
        Op::ConvertFToS => {
            let fits = |&n: &i64| sign_extend(n.cast_unsigned(), to) == n;
            i64::try_from(x as i128).ok().filter(fits).map(i64::cast_unsigned)
        }
        Op::IsNan => Some(0),
        Op::IsInf => Some(x.is_infinite().into()),
        Op::FOrdEqual | Op::FUnordEqual => holds(&[Equal]),
        Op::FOrdNotEqual | Op::FUnordNotEqual => holds(&[Less, Greater]),
        Op::FOrdLessThan | Op::FUnordLessThan => holds(&[Less]),
        Op::FOrdLessThanEqual | Op::FUnordLessThanEqual => holds(&[Less, Equal]),
        Op::FOrdGreaterThan | Op::FUnordGreaterThan => holds(&[Greater]),
        Op::FOrdGreaterThanEqual | Op::FUnordGreaterThanEqual => holds(&[Greater, Equal]),
        _ => None,
    }
}

/// The functions of `GLSL.std.450` that are exact on every device.
pub(crate) fn library(function: GlslStd450Op, width: u32, a: u64, b: u64) -> Option<u64> {
    use GlslStd450Op::*;
    let signed = |bits: &u64| sign_extend(*bits, width);
    let rounded = |round: fn(f64) -> f64| encode(round(decode(a, width)?), width);
    // Of two zeros, either may be returned.
    let is_less = || {
        Some(decode(a, width)?.partial_cmp(&decode(b, width)?)?)
            .filter(|order| order.is_ne() || a == b)
            .map(Ordering::is_lt)
    };
    match function {
        UMin => Some(a.min(b)),
        UMax => Some(a.max(b)),
        SMin => Some(std::cmp::min_by_key(a, b, signed)),
        SMax => Some(std::cmp::max_by_key(a, b, signed)),
        SAbs => Some(signed(&a).unsigned_abs()),
        FMin | NMin => Some(if is_less()? { a } else { b }),
        FMax | NMax => Some(if is_less()? { b } else { a }),
        FAbs => rounded(f64::abs),
        Floor => rounded(f64::floor),
        Ceil => rounded(f64::ceil),
        Trunc => rounded(f64::trunc),
        RoundEven => rounded(f64::round_ties_even),
        _ => None,
    }
}

/// The value of a float that is neither NaN nor subnormal.
pub(crate) fn decode(bits: u64, width: u32) -> Option<f64> {
    let (value, least) = match width {
        16 => (f16::from_bits(bits as u16).into(), f16::MIN_POSITIVE.into()),
        32 => (f32::from_bits(bits as u32).into(), f32::MIN_POSITIVE.into()),
        64 => (f64::from_bits(bits), f64::MIN_POSITIVE),
        _ => return None,
    };
    (value == 0.0 || value.abs() >= least).then_some(value)
}

fn encode(value: f64, width: u32) -> Option<u64> {
    let bits = match width {
        16 => f16::from_f32(value as f32).to_bits().into(),
        32 => (value as f32).to_bits().into(),
        _ => value.to_bits(),
    };
    decode(bits, width).map(|_| bits)
}
