//! Conversions that saturate or name their rounding, and those between floats and stored halves.
//!
//! Vulkan may round a conversion either way. Where the source names a direction, the result is
//! converted back, compared with the operand, and moved by one step if it lies on the wrong side.

use super::integers::saturate;
use super::{Call, mangling};
use crate::import::formula::Term;
use crate::ir::{Cast, Math, Op, Type};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rounding {
    Nearest,
    Zero,
    Up,
    Down,
}

impl Rounding {
    /// By OpenCL's or NVVM's suffix.
    pub fn named(suffix: &str) -> Option<Self> {
        Some(match suffix {
            "rte" | "rn" => Self::Nearest,
            "rtz" | "rz" => Self::Zero,
            "rtp" | "rp" | "ru" => Self::Up,
            "rtn" | "rm" | "rd" => Self::Down,
            _ => return None,
        })
    }

    fn to_whole(self, x: Term) -> Term {
        let op = match self {
            Self::Nearest => Math::RoundEven,
            Self::Zero => Math::Trunc,
            Self::Up => Math::Ceil,
            Self::Down => Math::Floor,
        };
        x.math(op, &[])
    }

    /// Whether it takes an inexact `x` away from zero. `None` if that depends on more than the sign.
    fn moves_out(self, x: Term) -> Option<Term> {
        match self {
            Self::Nearest => None,
            Self::Zero => Some(x.writer.bits(Type::BOOL, 0).broadcast(x.lanes())),
            Self::Up => Some(x.gt(0)),
            Self::Down => Some(x.lt(0)),
        }
    }
}

/// What a conversion's name says besides its types.
#[derive(Clone, Copy)]
pub(super) struct Conversion {
    pub gives_signed: bool,
    pub saturates: bool,
    pub rounding: Option<Rounding>,
}

/// `convert_uchar4_sat_rte` and its kin.
pub(super) fn build<'w>(call: Call<'_, 'w>) -> Option<Term<'w>> {
    let (mut words, &[x]) = (call.name.strip_prefix("convert_")?.split('_'), call.args) else {
        return None;
    };
    let gives_signed = !words.next()?.starts_with('u');
    let mut conversion = Conversion { gives_signed, saturates: false, rounding: None };
    for word in words {
        match word {
            "sat" => conversion.saturates = true,
            _ => conversion.rounding = Some(Rounding::named(word)?),
        }
    }
    Some(conversion.apply(x, call.result))
}

impl Conversion {
    pub fn apply(self, x: Term, ty: Type) -> Term {
        let model = x.writer.undef(ty);
        match (x.is_float(), model.is_float()) {
            (false, false) if self.saturates => saturate(x, model.width(), self.gives_signed),
            (false, false) => x.convert(ty),
            (true, false) => {
                let op = match (self.saturates, self.gives_signed) {
                    (true, true) => Op::Math(Math::SaturatingToSigned),
                    (true, false) => Op::Math(Math::SaturatingToUnsigned),
                    (false, true) => Op::Cast(Cast::FloatToSigned),
                    (false, false) => Op::Cast(Cast::FloatToUnsigned),
                };
                x.writer.emit(op, ty, &[self.rounding.map_or(x, |it| it.to_whole(x))])
            }
            (_, true) => match self.rounding.and_then(|rounding| rounding.moves_out(x)) {
                Some(moves_out) => directed(x, x.convert(ty), moves_out),
                None => x.convert(ty),
            },
        }
    }
}

/// Corrects `near`, which is one of the two floats around `x`.
fn directed<'w>(x: Term<'w>, near: Term<'w>, moves_out: Term<'w>) -> Term<'w> {
    let (wanted, got) = if x.is_float() {
        (x.abs(), near.abs().convert(x.ty))
    } else {
        let wanted = x.abs().unsigned();
        let back = x.writer.emit(Op::Math(Math::SaturatingToUnsigned), x.ty, &[near.abs()]);
        // The greatest integer may have been rounded up to one that saturates.
        let is_past = near.abs().ge(2f64.powi(x.width().cast_signed()));
        (wanted.but(is_past, 0), back)
    };
    let bits = near.to_bits();
    let bits =
        bits.but(got.lt(wanted) & moves_out, bits + 1).but(got.gt(wanted) & !moves_out, bits - 1);
    bits.bitcast(near.ty)
}

/// The bits of each lane as a half, which needs no 16-bit arithmetic.
pub(super) fn to_half(x: Term, rounding: Rounding) -> Term {
    const INFINITY: i64 = 0x7C00;
    // Counted in its last place, a normal half is its significand. A carry raises the exponent.
    let exponent = (x.split()[1] - 1).clamp(-14, 16).but(x.eq(0), -14);
    let places = rounding.to_whole(x.scale(exponent.of(10) - exponent)).abs().min(4096);
    let magnitude = ((exponent + 14) << 10) + places.convert(Type::I32);
    let overflow = magnitude.of(INFINITY);
    let overflow = rounding.moves_out(x).map_or(overflow, |out| overflow.but(!out, INFINITY - 1));
    let magnitude = magnitude.min(overflow).but(x.is_infinite(), INFINITY).but(x.is_nan(), 0x7E00);
    magnitude.but(x.has_sign(), magnitude | 0x8000).convert(Type::I16)
}

/// The floats for the bits of halves. Those that are subnormal are exact too.
pub(super) fn from_half(bits: Term) -> Term {
    let bits = bits.unsigned().convert(Type::I32);
    let (magnitude, float) = (bits & 0x7FFF, bits.shaped(Type::F32));
    let normal = (magnitude << 13) + ((127 - 15) << 23);
    let normal = normal.but(magnitude.ge(0x7C00), normal | 0x7F80_0000);
    let subnormal = (magnitude.convert(float) * 2f64.powi(-24)).to_bits();
    (normal.but(magnitude.lt(0x400), subnormal) | (bits & 0x8000) << 16).bitcast(float)
}

/// The lanes and rounding in what follows `vload_half` or `vstore_half`, such as `4_rtz`.
pub(super) fn half_suffix(suffix: &str) -> Option<(u32, Rounding)> {
    let (lanes, rest) = mangling::number(suffix).unwrap_or((1, suffix));
    let rounding = if rest.is_empty() { "rte" } else { rest.strip_prefix('_')? };
    Some((lanes, Rounding::named(rounding)?))
}
