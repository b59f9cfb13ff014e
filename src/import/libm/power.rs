//! Powers and roots.

use super::exponential::{Exponential, precise_log};
use super::pair::Pair;
use super::{by_width, is_odd, is_whole};
use crate::import::formula::Term;
use crate::ir::Math;

/// What decides a power's special cases.
#[derive(Clone, Copy)]
struct Exponent<'w> {
    value: Term<'w>,
    /// A negative base has a real power.
    takes_negatives: Term<'w>,
    /// That power is negative.
    is_odd: Term<'w>,
}

impl<'w> Exponent<'w> {
    fn of_float(value: Term<'w>) -> Self {
        Self { value, takes_negatives: is_whole(value), is_odd: is_odd(value) }
    }

    /// The power of `x`, given that of its magnitude where that is finite and not zero.
    fn complete(self, x: Term<'w>, magnitude: Term<'w>) -> Term<'w> {
        let (y, is_zero) = (self.value, x.eq(0));
        let extreme = x.of(0).but(is_zero.eq(y.lt(0)), f64::INFINITY);
        let magnitude = magnitude.but(is_zero | x.is_infinite(), extreme);
        let is_complex = x.lt(0) & x.is_finite() & !self.takes_negatives;
        magnitude
            .but(x.has_sign() & self.is_odd, -magnitude)
            .but(is_complex | x.is_nan() | y.is_nan(), f64::NAN)
            .but(x.eq(1) | y.eq(0), 1)
    }
}

fn magnitude<'w>(x: Term<'w>, y: Pair<'w>) -> Term<'w> {
    Exponential::of_pair(precise_log(x.abs()) * y).value()
}

/// An exponent that gives the same powers, and is finite and safe to split.
fn bounded(y: Term) -> Term {
    let limit = 2f64.powi(y.precision() + 12);
    y.clamp(-limit, limit)
}

pub(super) fn pow<'w>(x: Term<'w>, y: Term<'w>) -> Term<'w> {
    Exponent::of_float(y).complete(x, magnitude(x, bounded(y).into()))
}

/// Vulkan's `Pow`, extended to C's domain.
pub(super) fn approximate_pow<'w>(x: Term<'w>, y: Term<'w>) -> Term<'w> {
    Exponent::of_float(y).complete(x, x.abs().math(Math::Pow, &[bounded(y)]))
}

/// `exp(y * log(x))`, with the special values that this has.
pub(super) fn powr<'w>(x: Term<'w>, y: Term<'w>) -> Term<'w> {
    let is_extreme = x.eq(0) | x.is_infinite();
    let is_undefined = !x.ge(0) | y.is_nan() | is_extreme & y.eq(0) | x.eq(1) & y.is_infinite();
    pow(x.abs(), y).but(is_undefined, f64::NAN)
}

/// An `i32`, exactly, in floats like `model`.
fn widen<'w>(n: Term<'w>, model: Term<'w>) -> Pair<'w> {
    Pair::sum((n & !0xFF).convert(model.ty), (n & 0xFF).convert(model.ty))
}

pub(super) fn pown<'w>(x: Term<'w>, n: Term<'w>) -> Term<'w> {
    let (y, is_odd) = (widen(n, x), (n & 1).ne(0));
    Exponent { value: y.high, takes_negatives: is_odd.of(1), is_odd }.complete(x, magnitude(x, y))
}

pub(super) fn rootn<'w>(x: Term<'w>, n: Term<'w>) -> Term<'w> {
    let (y, is_odd) = (Pair::quotient(x.of(1), widen(n, x)), (n & 1).ne(0));
    let exponent = Exponent { value: y.high, takes_negatives: is_odd, is_odd };
    exponent.complete(x, magnitude(x, y)).but(n.eq(0) | x.lt(0) & !is_odd, f64::NAN)
}

/// Newton's method, from a line that is within a tenth of the root between 1/2 and 4.
pub(super) fn cbrt(x: Term) -> Term {
    // Makes every exponent positive, so that the division rounds down.
    const BIAS: i64 = 1200;
    let [significand, exponent] = x.abs().split();
    let third = (exponent + BIAS).unsigned() / 3 - BIAS / 3;
    let cube = significand * (exponent.of(1) << (exponent - third * 3)).convert(x.ty);
    let improve = |root, _| root - (root - cube / (root * root)) * (1.0 / 3.0);
    let root: Term = (0..by_width(x, 4, 5)).fold(cube * 0.22 + 0.7, improve);
    root.scale(third).copy_sign(x).but(x.eq(0) | !x.is_finite(), x)
}

/// A power of two that brings a magnitude to where a few squares neither overflow nor vanish, and
/// its inverse.
pub(in crate::import) fn range_scale(greatest: Term) -> [Term; 2] {
    let (half, quarter) = (greatest.max_exponent() / 2, greatest.max_exponent() / 4);
    let (is_large, is_small) = (greatest.gt(2f64.powi(half - 3)), greatest.lt(2f64.powi(-quarter)));
    [1, -1].map(|sign| {
        let (down, up) = (2f64.powi(-sign * (half + 7)), 2f64.powi(sign * (half + quarter - 5)));
        greatest.of(1).but(is_large, down).but(is_small, up)
    })
}

pub(super) fn hypot<'w>(x: Term<'w>, y: Term<'w>) -> Term<'w> {
    let [scale, inverse] = range_scale(x.abs().max(y.abs()));
    let (a, b) = (x * scale, y * scale);
    ((a * a + b * b).sqrt() * inverse).but(x.is_infinite() | y.is_infinite(), f64::INFINITY)
}
