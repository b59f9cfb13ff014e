//! OpenCL's functions of integers.

use super::Call;
use crate::import::formula::Term;
use crate::ir::{Binary, Math, Op};

pub(super) fn build<'w>(call: Call<'_, 'w>) -> Option<Term<'w>> {
    let saturating =
        |op, x: Term<'w>, y| x.math(Math::Saturating { op, signed: x.is_signed }, &[y]);
    Some(match (call.name, call.args) {
        ("abs", &[x]) => x.abs(),
        ("abs_diff", &[x, y]) => x.max(y) - x.min(y),
        ("add_sat", &[x, y]) => saturating(Binary::Add, x, y),
        ("sub_sat", &[x, y]) => saturating(Binary::Sub, x, y),
        ("hadd", &[x, y]) => (x & y) + ((x ^ y) >> 1),
        ("rhadd", &[x, y]) => (x | y) - ((x ^ y) >> 1),
        ("clz", &[x]) => x.math(Math::LeadingZeros, &[]),
        ("ctz", &[x]) => x.math(Math::TrailingZeros, &[]),
        ("popcount", &[x]) => x.math(Math::BitCount, &[]),
        ("rotate", &[x, count]) => x.math(Math::FunnelLeft, &[x, count]),
        // They are defined only for operands of 24 bits.
        ("mul24", &[x, y]) => x * y,
        ("mad24", &[x, y, z]) => x * y + z,
        ("mul_hi", &[x, y]) => high_product(x, y),
        ("mad_hi", &[x, y, z]) => high_product(x, y) + z,
        ("mad_sat", &[x, y, z]) => {
            saturate(double(x) * double(y) + double(z), x.width(), x.is_signed)
        }
        ("upsample", &[high, low]) => {
            double(high) << i64::from(high.width()) | double(low.unsigned())
        }
        _ => return None,
    })
}

fn double(x: Term) -> Term {
    x.resize(2 * x.width())
}

pub(super) fn high_product<'w>(x: Term<'w>, y: Term<'w>) -> Term<'w> {
    let op = if x.is_signed { Math::SMulExtended } else { Math::UMulExtended };
    let halves = x.writer.types(|types| types.tuple(&[x.ty, x.ty]));
    x.writer.emit(Op::Math(op), halves, &[x, y]).part(1, x.ty)
}

/// The nearest integer of this width and sign.
pub(super) fn saturate(mut x: Term, width: u32, is_signed: bool) -> Term {
    let bits = |width: u32, is_signed: bool| i64::from(width) - i64::from(is_signed);
    let magnitude = bits(width, is_signed);
    if magnitude < bits(x.width(), x.is_signed) {
        let greatest = (x.of(1) << magnitude) - 1;
        x = if x.is_signed && is_signed { x.clamp(!greatest, greatest) } else { x.min(greatest) };
    }
    if x.is_signed && !is_signed { x.max(0) } else { x }.resize(width)
}
