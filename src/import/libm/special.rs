//! The error and gamma functions.

use std::f64::consts::{FRAC_1_PI, FRAC_2_SQRT_PI, PI, TAU};

use super::exponential::{Exponential, precise_log};
use super::pair::{Constant, Pair};
use super::trigonometric::sinpi;
use super::{alternate, by_width, factorial, is_whole, series};
use crate::import::formula::Term;

/// `e^(-1/4)`.
const GAUSSIAN_AT_HALF: f64 = 0.7788007830714049;
/// `ln(2π) / 2`.
const LN_ROOT_TAU: Constant = Constant(0.9189385332046728, -3.8782941580672414e-17);

/// `B(2k) / (2k (2k - 1))`, for the Bernoulli numbers `B`.
const STIRLING: [f64; 8] = [
    1.0 / 12.0,
    -1.0 / 360.0,
    1.0 / 1260.0,
    -1.0 / 1680.0,
    1.0 / 1188.0,
    -691.0 / 360360.0,
    1.0 / 156.0,
    -3617.0 / 122400.0,
];

/// For magnitudes up to 1.
fn erf_series(x: Term) -> Term {
    let coefficient = |k| FRAC_2_SQRT_PI * alternate(k) / (factorial(k) * f64::from(2 * k + 1));
    x * series(x * x, by_width(x, 11, 18), coefficient)
}

/// `erfc` from 1/2 on. Its integral of `e^(-t^2) / (t^2 + x^2)` is taken by the trapezoidal rule
/// in steps of 1/2, with a term for the pole (Matta and Reichel, 1971).
fn erfc_tail(x: Term) -> Term {
    let x = x.min(30);
    let square = Pair::product(x, x);
    let node = |n: i32| 2.0 * GAUSSIAN_AT_HALF.powi(n * n) / (square.high + f64::from(n * n) / 4.0);
    let nodes = (1..=by_width(x, 8, 12)).rev().map(node);
    let sum = nodes.reduce(|sum, node| sum + node).expect("there are nodes") + 1.0 / square.high;
    let integral = Exponential::of_pair(-square).times(x * sum * (FRAC_1_PI / 2.0));
    integral.but(x.lt(TAU), integral + 2.0 / (1.0 - Exponential::of(x * (2.0 * TAU)).value()))
}

pub(super) fn erf(x: Term) -> Term {
    x.writer.when(x.abs().gt(1), || [(1.0 - erfc_tail(x.abs())).copy_sign(x)], [erf_series(x)])[0]
}

pub(super) fn erfc(x: Term) -> Term {
    let far = || {
        let tail = erfc_tail(x.abs());
        [tail.but(x.lt(0), 2.0 - tail)]
    };
    x.writer.when(x.abs().gt(0.5), far, [1.0 - erf_series(x)])[0]
}

/// `Γ(x)` as `factor * e^exponent`, for magnitudes that are neither tiny nor huge.
struct Gamma<'w> {
    factor: Term<'w>,
    exponent: Pair<'w>,
}

impl<'w> Gamma<'w> {
    /// Stirling's series, after `Γ(a + 1) = a Γ(a)` has raised a small argument, and the
    /// reflection formula for a negative one.
    fn of(x: Term<'w>, limit: f64) -> Self {
        let (a, (shift, terms)) = (x.abs().min(limit), by_width(x, (4, 4), (10, 8)));
        let is_small = a.lt(shift);
        let z = Pair::sum(a, is_small.select(a.of(shift), 0));
        let (log, inverse) = (precise_log(z.high), 1.0 / z.high);
        let tail = inverse * series(inverse * inverse, terms, |k| STIRLING[k as usize]);
        let tail = tail + z.low * (log.high - inverse * 0.5);
        let leading = log * (z.high - 0.5).into() + (-z.high).into() + LN_ROOT_TAU.like(x);
        let exponent = leading + tail.into();

        let rising = (2..shift).fold(a + 1, |product, step| product * (a + step));
        let direct = is_small.select(1.0 / (a * rising), 1);
        let reflected = is_small.select(rising, 1.0 / a) * PI / sinpi(x);
        Self { factor: direct.but(x.lt(0), reflected), exponent: exponent.but(x.lt(0), -exponent) }
    }
}

/// Whether `Γ(x)` is `1 / x` to the last bit.
fn is_tiny(x: Term) -> Term {
    x.abs().lt(2f64.powi(-1 - x.precision()))
}

pub(super) fn tgamma(x: Term) -> Term {
    let Gamma { factor, exponent } = Gamma::of(x, 250.0);
    let gamma = Exponential::of_pair(exponent).times(factor);
    // A factorial is exact as long as the error is less than 1/2.
    let gamma = gamma.but(is_whole(x), gamma.round()).but(is_tiny(x), 1.0 / x);
    gamma.but(x.is_nan() | x.lt(0) & is_whole(x), f64::NAN)
}

pub(super) fn lgamma(x: Term) -> Term {
    let huge = 2f64.powi(x.precision());
    let Gamma { factor, exponent } = Gamma::of(x, huge);
    let log = precise_log(factor.abs().but(is_tiny(x) | x.ge(huge), x.abs()));
    let lgamma = (exponent + log).rounded().but(is_tiny(x), -log.high);
    lgamma
        .but(x.ge(huge), x * (log.high - 1))
        .but(x.eq(1) | x.eq(2), 0)
        .but(x.is_infinite() | x.le(0) & is_whole(x), f64::INFINITY)
        .but(x.is_nan(), x)
}
