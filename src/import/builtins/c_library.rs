//! What C, C++ and Rust take from their run-time libraries, under the names that C has for it.

use super::{Call, complex, maths, run_time, strings};
use crate::import::formula::Term;
use crate::ir::Math;

pub(super) fn build<'w>(call: Call<'_, 'w>) -> Option<Term<'w>> {
    let of_floats = || mathematical(call.named(call.name.strip_suffix('f')?));
    helper(call).or_else(|| mathematical(call)).or_else(of_floats)
}

/// By its name for `double`.
fn mathematical<'w>(call: Call<'_, 'w>) -> Option<Term<'w>> {
    Some(match (call.name, call.args) {
        ("lround" | "llround", &[x]) => x.math(Math::Round, &[]).convert(call.result),
        ("lrint" | "llrint", &[x]) => x.round().convert(call.result),
        ("sincos" | "sincospi", &[x, sine, cosine]) => {
            let names = if call.name == "sincos" { ["sin", "cos"] } else { ["sinpi", "cospi"] };
            let [sin, cos] = names.map(|name| maths::common(Call { name, args: &[x], ..call }));
            sine.store(sin?);
            cosine.store(cos?)
        }
        _ => return maths::common(call).or_else(|| complex::function(call)),
    })
}

fn helper<'w>(call: Call<'_, 'w>) -> Option<Term<'w>> {
    Some(match (call.name, call.args) {
        ("abs" | "labs" | "llabs", &[x]) => x.signed().abs(),
        ("__powisf2" | "__powidf2", &[x, n]) => x.math(Math::PowInt, &[n]),
        _ => {
            return [complex::helper, strings::build, run_time::build]
                .iter()
                .find_map(|it| it(call));
        }
    })
}
