//! Double-word arithmetic (Dekker, 1971): a number as the unevaluated sum of two floats.

use std::ops::{Add, Mul, Neg};

use super::by_width;
use crate::import::formula::Term;

/// A constant as the nearest double, and what that leaves.
#[derive(Clone, Copy)]
pub(super) struct Constant(pub f64, pub f64);

impl Constant {
    /// Its first `bits` bits, whose product with a small integer is exact, and the rest.
    pub fn cut(self, bits: i32) -> [f64; 2] {
        let head = f64::from_bits(self.0.to_bits() & u64::MAX << (53 - bits));
        [head, self.0 - head + self.1]
    }

    pub fn like(self, model: Term) -> Pair {
        let high = by_width(model, f64::from(self.0 as f32), self.0);
        Pair { high: model.of(high), low: model.of(self.0 - high + self.1) }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Pair<'w> {
    pub high: Term<'w>,
    pub low: Term<'w>,
}

impl<'w> From<Term<'w>> for Pair<'w> {
    fn from(high: Term<'w>) -> Self {
        Self { high, low: high.of(0) }
    }
}

impl<'w> Pair<'w> {
    /// `a + b`, exactly.
    pub fn sum(a: Term<'w>, b: Term<'w>) -> Self {
        let high = a + b;
        let part = high - a;
        Self { high, low: (a - (high - part)) + (b - part) }
    }

    /// `a * b`, exactly, unless an operand is within half a significand of overflow.
    pub fn product(a: Term<'w>, b: Term<'w>) -> Self {
        let halves = |x: Term<'w>| {
            let spread = x * (2f64.powi((x.precision() + 1) / 2) + 1.0);
            let upper = spread - (spread - x);
            (upper, x - upper)
        };
        let (high, (a1, a0), (b1, b0)) = (a * b, halves(a), halves(b));
        Self { high, low: a1 * b1 - high + a1 * b0 + a0 * b1 + a0 * b0 }
    }

    pub fn quotient(dividend: Term<'w>, divisor: Self) -> Self {
        let high = dividend / divisor.high;
        let back = Self::product(high, divisor.high);
        Self { high, low: (dividend - back.high - back.low - high * divisor.low) / divisor.high }
    }

    /// Adds something far smaller than the high word.
    pub fn plus(self, small: Term<'w>) -> Self {
        Self { low: self.low + small, ..self }
    }

    pub fn rounded(self) -> Term<'w> {
        self.high + self.low
    }

    /// This pair, but `exception` where `condition` holds.
    pub fn but(self, condition: Term<'w>, exception: Self) -> Self {
        let (high, low) = (exception.high, exception.low);
        Self { high: self.high.but(condition, high), low: self.low.but(condition, low) }
    }
}

impl Add for Pair<'_> {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::sum(self.high, other.high).plus(self.low + other.low)
    }
}

impl Mul for Pair<'_> {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::product(self.high, other.high).plus(self.high * other.low + self.low * other.high)
    }
}

impl Neg for Pair<'_> {
    type Output = Self;

    fn neg(self) -> Self {
        Self { high: -self.high, low: -self.low }
    }
}
