//! OpenCL's functions of points and directions.

use super::Call;
use crate::import::formula::Term;
use crate::import::libm::{Accuracy, range_scale};
use crate::ir::{Math, Op};

pub(super) fn build<'w>(call: Call<'_, 'w>) -> Option<Term<'w>> {
    let is_fast = call.name.starts_with("fast_") || call.accuracy != Accuracy::Full;
    let length = |p| if is_fast { dot(p, p).sqrt() } else { length(p) };
    Some(match (call.name.trim_start_matches("fast_"), call.args) {
        ("dot", &[p, q]) => dot(p, q),
        ("cross", &[p, q]) => {
            let product = p.take(3).math(Math::Cross, &[q.take(3)]);
            let lanes = product.each_lane().chain([product.lane(0).of(0)]);
            call.writer.vector(lanes.take(p.lanes() as usize))
        }
        ("length", &[p]) => length(p),
        ("distance", &[p, q]) => length(p - q),
        ("normalize", &[p]) if is_fast => unit(p),
        ("normalize", &[p]) => {
            // Beside an infinity, every finite lane is zero.
            let limit = (p * 0.0).but(p.is_infinite(), p.of(1).copy_sign(p));
            unit((p * range_scale(greatest(p))[0]).but(greatest(p).is_infinite(), limit))
        }
        _ => return None,
    })
}

fn dot<'w>(p: Term<'w>, q: Term<'w>) -> Term<'w> {
    p.writer.emit(Op::Math(Math::FDot), p.scalar_type(), &[p, q])
}

fn greatest(p: Term) -> Term {
    p.abs().reduce(Term::max)
}

/// Scaled, so that no square overflows or vanishes.
fn length(p: Term) -> Term {
    let [scale, inverse] = range_scale(greatest(p));
    let scaled = p * scale;
    dot(scaled, scaled).sqrt() * inverse
}

/// Zero stays zero.
fn unit(p: Term) -> Term {
    let square = dot(p, p);
    p * square.math(Math::InverseSqrt, &[]).but(square.eq(0), 1)
}
