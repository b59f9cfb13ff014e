//! OpenCL's comparisons and choices. Truth is 1 in a scalar, and all ones in a lane of a vector.

use super::Call;
use crate::import::formula::Term;
use crate::ir::Math;

pub(super) fn build<'w>(call: Call<'_, 'w>) -> Option<Term<'w>> {
    let holds = match (call.name, call.args) {
        ("select", &[a, b, choice]) if choice.lanes() == 1 => return Some(a.but(choice.ne(0), b)),
        ("select", &[a, b, choice]) => return Some(a.but(choice.has_sign(), b)),
        ("bitselect", &[a, b, mask]) => {
            let mask = mask.to_bits();
            return Some((a.to_bits() & !mask | b.to_bits() & mask).bitcast(a.ty));
        }
        ("any", &[x]) => x.reduce(|a, b| a | b).has_sign(),
        ("all", &[x]) => x.reduce(|a, b| a & b).has_sign(),
        ("isequal", &[x, y]) => x.eq(y),
        ("isnotequal", &[x, y]) => x.ne(y),
        ("isgreater", &[x, y]) => x.gt(y),
        ("isgreaterequal", &[x, y]) => x.ge(y),
        ("isless", &[x, y]) => x.lt(y),
        ("islessequal", &[x, y]) => x.le(y),
        ("islessgreater", &[x, y]) => x.lt(y) | x.gt(y),
        ("isordered", &[x, y]) => !(x.is_nan() | y.is_nan()),
        ("isunordered", &[x, y]) => x.is_nan() | y.is_nan(),
        ("isfinite", &[x]) => x.is_finite(),
        ("isinf", &[x]) => x.is_infinite(),
        ("isnan", &[x]) => x.is_nan(),
        ("isnormal", &[x]) => x.test(Math::IS_NORMAL),
        ("signbit", &[x]) => x.has_sign(),
        _ => return None,
    };
    Some(holds.with_sign(holds.lanes() > 1).convert(call.result))
}
