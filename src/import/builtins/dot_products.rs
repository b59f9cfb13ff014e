//! Dot products of four bytes, from OpenCL's `cl_khr_integer_dot_product`.

use super::Call;
use crate::import::formula::Term;
use crate::ir::{Binary, Math};

pub(super) fn build<'w>(call: Call<'_, 'w>) -> Option<Term<'w>> {
    let (name, packing) = call.name.split_once("_4x8packed_").unzip();
    let (&[a, b, ref rest @ ..], "dot" | "dot_acc_sat") = (call.args, name.unwrap_or(call.name))
    else {
        return None;
    };
    let signs = match packing {
        Some(packing) => [0, 1].map(|side| packing.as_bytes().get(side) == Some(&b's')),
        None if a.is_float() => return None,
        None => [call.first?.is_signed, call.second?.is_signed],
    };
    let product = dot(a.with_sign(signs[0]), b.with_sign(signs[1]));
    match *rest {
        [] => Some(product),
        [sum] => Some(
            product
                .math(Math::Saturating { op: Binary::Add, signed: signs[0] || signs[1] }, &[sum]),
        ),
        _ => None,
    }
}

/// Each operand is a vector of bytes, or a word that packs them. The sum cannot overflow.
fn dot<'w>(a: Term<'w>, b: Term<'w>) -> Term<'w> {
    let byte = |x: Term<'w>, index: u32| match x.lanes() {
        1 => x << i64::from(24 - 8 * index) >> 24,
        _ => x.lane(index).resize(32),
    };
    let [p, q, r, s] = [0, 1, 2, 3].map(|index| byte(a, index) * byte(b, index));
    p + q + r + s
}
