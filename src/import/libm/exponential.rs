//! Exponentials and logarithms, and the hyperbolic functions that are made of them.

use std::f64::consts::{self, FRAC_1_SQRT_2, LOG2_E};

use super::pair::{Constant, Pair};
use super::{by_width, factorial, series};
use crate::import::formula::Term;
use crate::ir::Type;

const LN_2: Constant = Constant(consts::LN_2, 2.3190468138462996e-17);
const LN_10: Constant = Constant(consts::LN_10, -2.1707562233822494e-16);
const LOG10_E: Constant = Constant(consts::LOG10_E, 1.098319650216765e-17);
const TWO_THIRDS: Constant = Constant(2.0 / 3.0, 3.700743415417188e-17);

/// `ln 2` in two parts, the first of which can be multiplied exactly by any exponent.
fn ln_2_parts(x: Term) -> [f64; 2] {
    LN_2.cut(x.precision() - by_width(x, 8, 11))
}

/// Every exponential of a greater magnitude overflows or vanishes, even after a further factor.
fn limit(x: Term) -> f64 {
    by_width(x, 130.0, 800.0)
}

/// A power of e, as `(1 + excess) * 2^exponent`. That of a NaN is a number.
#[derive(Clone, Copy)]
pub(super) struct Exponential<'w> {
    exponent: Term<'w>,
    excess: Term<'w>,
}

impl<'w> Exponential<'w> {
    pub fn of(x: Term<'w>) -> Self {
        Self::corrected(x, |reduced| reduced)
    }

    pub fn of_pair(x: Pair<'w>) -> Self {
        let is_in_range = x.high.abs().lt(limit(x.high));
        Self::corrected(x.high, |reduced| reduced + is_in_range.select(x.low, 0))
    }

    fn corrected(x: Term<'w>, correct: impl FnOnce(Term<'w>) -> Term<'w>) -> Self {
        let (x, [head, tail]) = (x.clamp(-limit(x), limit(x)), ln_2_parts(x));
        let count = (x * LOG2_E).round();
        Self::reduced(count, correct(x - count * head - count * tail))
    }

    /// `2^count * e^rest`, where `rest` is at most `ln 2 / 2`.
    fn reduced(count: Term<'w>, rest: Term<'w>) -> Self {
        let tail = series(rest, by_width(rest, 7, 12), |k| 1.0 / factorial(k + 2));
        Self { exponent: count.convert(Type::I32), excess: rest + rest * rest * tail }
    }

    pub fn value(self) -> Term<'w> {
        (self.excess + 1).scale(self.exponent)
    }

    /// The product, which may be in range though this power is not.
    pub fn times(self, factor: Term<'w>) -> Term<'w> {
        (factor + factor * self.excess).scale(self.exponent)
    }

    /// One less, without cancellation. The power must not overflow.
    fn minus_one(self) -> Term<'w> {
        let power = self.excess.of(1).scale(self.exponent);
        power * self.excess + (power - 1)
    }
}

/// From here on, adding 1 or `e^-x` to `e^x` changes nothing.
const LARGE: f64 = 40.0;

pub(super) fn exp(x: Term) -> Term {
    Exponential::of(x).value().but(x.is_nan(), x)
}

pub(super) fn exp2(x: Term) -> Term {
    let bounded = x.clamp(-2.0 * limit(x), 2.0 * limit(x));
    let count = bounded.round();
    Exponential::reduced(count, (bounded - count) * LN_2.0).value().but(x.is_nan(), x)
}

pub(super) fn exp10(x: Term) -> Term {
    let bounded = Pair::from(x.clamp(-limit(x), limit(x)));
    Exponential::of_pair(bounded * LN_10.like(x)).value().but(x.is_nan(), x)
}

pub(super) fn expm1(x: Term) -> Term {
    let power = Exponential::of(x);
    power.minus_one().but(x.gt(LARGE), power.value()).but(x.is_nan() | x.eq(0), x)
}

pub(super) fn sinh(x: Term) -> Term {
    let power = Exponential::of(x.abs());
    let less = power.minus_one();
    let small = (less + less / (less + 1)) * 0.5;
    small.but(x.abs().gt(LARGE), power.times(x.of(0.5))).copy_sign(x).but(x.is_nan(), x)
}

pub(super) fn cosh(x: Term) -> Term {
    let half = Exponential::of(x.abs()).times(x.of(0.5));
    (half + 0.25 / half).but(x.is_nan(), x)
}

pub(super) fn tanh(x: Term) -> Term {
    let less = Exponential::of((x.abs() * 2).min(LARGE)).minus_one();
    (less / (less + 2)).copy_sign(x).but(x.is_nan(), x)
}

/// A positive, finite `x` as `(1 + excess) * 2^exponent`, with the first factor nearest to 1.
fn near_one(x: Term) -> [Term; 2] {
    let [significand, exponent] = x.split();
    let is_low = significand.lt(FRAC_1_SQRT_2);
    let exponent = exponent.but(is_low, exponent - 1).convert(x.ty);
    [significand.but(is_low, significand * 2) - 1, exponent]
}

/// `2 atanh(s)` is `2s + s^3 * (2/3 + 2/5 s^2 + ...)`. This is that sum, from term `first` on.
fn atanh_series(square: Term, first: u32) -> Term {
    series(square, by_width(square, 5, 12) - first, |k| 2.0 / f64::from(2 * (k + first) + 3))
}

/// What `ln(1 + f)` falls short of `f` by. It is `2 atanh(s)` for `s = f / (2 + f)`.
fn shortfall(f: Term) -> Term {
    let s = f / (f + 2);
    s * (f - s * s * atanh_series(s * s, 0))
}

/// Adds the special values of any logarithm of `x`.
fn complete_logarithm<'w>(logarithm: Term<'w>, x: Term<'w>) -> Term<'w> {
    logarithm.but(!x.is_finite(), x).but(x.lt(0), f64::NAN).but(x.eq(0), f64::NEG_INFINITY)
}

/// `ln x + correction`, for a tiny correction.
fn corrected_log<'w>(x: Term<'w>, correction: Term<'w>) -> Term<'w> {
    let ([f, exponent], [head, tail]) = (near_one(x), ln_2_parts(x));
    complete_logarithm(exponent * head + (f - (shortfall(f) - exponent * tail - correction)), x)
}

pub(super) fn log(x: Term) -> Term {
    corrected_log(x, x.of(0))
}

pub(super) fn log2(x: Term) -> Term {
    let [f, exponent] = near_one(x);
    complete_logarithm(exponent + (f - shortfall(f)) * LOG2_E, x)
}

/// In two words, so that a power of ten gives a whole number.
pub(super) fn log10(x: Term) -> Term {
    complete_logarithm((precise_log(x) * LOG10_E.like(x)).rounded(), x)
}

pub(super) fn log1p(x: Term) -> Term {
    let sum = x + 1;
    corrected_log(sum, (x - (sum - 1)) / sum).but(x.eq(0), x)
}

/// The logarithm of a positive, finite number, with enough further bits to be an exponent.
pub(super) fn precise_log(x: Term) -> Pair {
    let ([f, exponent], [head, tail]) = (near_one(x), ln_2_parts(x));
    let s = Pair::quotient(f, Pair::sum(f, f.of(2)));
    let square = s.high * s.high;
    // A double's greater exponents magnify the error of the cubic term too.
    let cubic = if x.width() == 64 {
        s * s * s * (TWO_THIRDS.like(x) + (square * atanh_series(square, 1)).into())
    } else {
        Pair { high: square * s.high * atanh_series(square, 0), low: square * s.low * 2 }
    };
    let linear = Pair { high: s.high * 2, low: s.low * 2 };
    let sum = Pair { high: exponent * head, low: exponent * tail } + linear + cubic;
    Pair::sum(sum.high, sum.low)
}

/// `ln(1 + near)`, or `ln(2x)` where `x` is so large that `near` may have overflowed.
fn log_of_root<'w>(x: Term<'w>, near: Term<'w>) -> Term<'w> {
    let is_large = x.gt(2f64.powi(x.precision() + 2));
    log1p(near.but(is_large, x)) + is_large.select(x.of(LN_2.0), 0)
}

pub(super) fn asinh(x: Term) -> Term {
    let square = x * x;
    log_of_root(x.abs(), x.abs() + square / ((square + 1).sqrt() + 1)).copy_sign(x)
}

pub(super) fn acosh(x: Term) -> Term {
    let excess = x - 1;
    log_of_root(x, excess + (excess * (excess + 2)).sqrt()).but(!x.ge(1), f64::NAN)
}

pub(super) fn atanh(x: Term) -> Term {
    (log1p(x.abs() * 2 / (1.0 - x.abs())) * 0.5).copy_sign(x)
}
