//! Sines, cosines and tangents of any argument, and their inverses.

use std::f64::consts::{FRAC_1_PI, FRAC_2_PI, FRAC_PI_2, FRAC_PI_4, PI, SQRT_2};

use super::pair::Constant;
use super::power::range_scale;
use super::{alternate, by_width, factorial, series};
use crate::import::formula::Term;
use crate::ir::Type;

/// The first 128 bits of π/2.
const HALF_PI: u128 = 0xC90F_DAA2_2168_C234_C4C6_628B_80DC_1CD1;
const QUARTER_PI: Constant = Constant(FRAC_PI_4, 3.061616997868383e-17);

/// The bits of 2/π after the point, as many as the greatest double needs.
#[rustfmt::skip]
const TWO_OVER_PI: [u32; 37] = [
    0xA2F9836E, 0x4E441529, 0xFC2757D1, 0xF534DDC0, 0xDB629599, 0x3C439041, 0xFE5163AB, 0xDEBBC561,
    0xB7246E3A, 0x424DD2E0, 0x06492EEA, 0x09D1921C, 0xFE1DEB1C, 0xB129A73E, 0xE88235F5, 0x2EBB4484,
    0xE99C7026, 0xB45F7E41, 0x3991D639, 0x835339F4, 0x9C845F8B, 0xBDF9283B, 0x1FF897FF, 0xDE05980F,
    0xEF2F118B, 0x5A0A6D1F, 0x6D367ECF, 0x27CB09B7, 0x4F463F66, 0x9E5FEA2D, 0x7527BAC7, 0xEBE5F17B,
    0x3D0739F7, 0x8A5292EA, 0x6BFB5FB1, 0x1F8D5D08, 0x56033046,
];

/// `quadrant * π/2 + rest`, where `rest` is at most π/4.
#[derive(Clone, Copy)]
struct Angle<'w> {
    quadrant: Term<'w>,
    rest: Term<'w>,
}

impl<'w> Angle<'w> {
    /// Cody and Waite's reduction subtracts π/2 in pieces, whose products are exact.
    fn of_radians(x: Term<'w>) -> Self {
        let (count_bits, pieces) = by_width(x, (10, 3), (16, 2));
        let count = (x * FRAC_2_PI).round();
        let (mut rest, mut left) = (x, HALF_PI);
        for piece in 1..=pieces {
            let head = left & u128::MAX << (128 - piece * (x.precision() - count_bits));
            (rest, left) = (rest - count * (head as f64 * 2f64.powi(-127)), left - head);
        }
        let near = [count.convert(Type::I32), rest - count * (left as f64 * 2f64.powi(-127))];
        let is_far = x.abs().ge(2f64.powi(count_bits)) & x.is_finite();
        let [quadrant, rest] = x.writer.when(is_far, || far_reduction(x), near);
        Self { quadrant, rest }
    }

    fn of_half_turns(x: Term<'w>) -> Self {
        let within_turn = x - (x * 0.5).round() * 2;
        let count = (within_turn * 2).round();
        Self { quadrant: count.convert(Type::I32), rest: (within_turn - count * 0.5) * PI }
    }

    /// The sine and cosine of the rest.
    fn series(self) -> [Term<'w>; 2] {
        let (x, square) = (self.rest, self.rest * self.rest);
        let tail = |first: u32| {
            series(square, by_width(x, 5, 8), |k| -alternate(k) / factorial(2 * k + first))
        };
        [x + x * square * tail(3), square * tail(2) + 1]
    }

    fn sin(self) -> Term<'w> {
        let [sin, cos] = self.series();
        let magnitude = sin.but((self.quadrant & 1).ne(0), cos);
        magnitude.but((self.quadrant & 2).ne(0), -magnitude)
    }

    fn cos(self) -> Term<'w> {
        Self { quadrant: self.quadrant + 1, ..self }.sin()
    }
}

/// Payne and Hanek's reduction: the significand times the window of 2/π that decides the product
/// modulo 4, in fixed point. The window is wide enough for the float nearest to a multiple of π/2.
fn far_reduction(x: Term) -> [Term; 2] {
    let (window, words) = by_width(x, (96, 7), (192, TWO_OVER_PI.len()));
    let table = x.writer.build(|builder| {
        let limbs: Vec<u32> = TWO_OVER_PI[..words].iter().rev().copied().collect();
        let ty = builder.pool.types.int(32 * words as u32);
        builder.pool.limbs(ty, &limbs).into()
    });
    let (bits, stored) = (x.abs().to_bits(), i64::from(x.precision() - 1));
    let significand = bits & ((1 << stored) - 1) | 1 << stored;
    let exponent = (bits >> stored).convert(Type::I32) - (i64::from(x.max_exponent()) + stored);
    let shift = exponent.of(32 * words as i64 + 2 - i64::from(window)) - exponent;
    let turns = (table >> shift.convert(table.ty)).resize(window) * significand.resize(window);
    let fraction = (turns << 2).signed();
    let quadrant = (turns >> i64::from(window - 2)).convert(Type::I32);
    let quadrant = quadrant.but(fraction.lt(0), quadrant + 1);
    let rest = fraction.convert(x.ty) * (FRAC_PI_2 * 2f64.powi(-window.cast_signed()));
    [quadrant, rest].map(|part| part.but(x.lt(0), -part))
}

pub(super) fn sin(x: Term) -> Term {
    Angle::of_radians(x).sin().but(x.eq(0), x)
}

pub(super) fn cos(x: Term) -> Term {
    Angle::of_radians(x).cos()
}

pub(super) fn tan(x: Term) -> Term {
    let angle = Angle::of_radians(x);
    let ([sin, cos], is_odd) = (angle.series(), (angle.quadrant & 1).ne(0));
    (sin.but(is_odd, -cos) / cos.but(is_odd, sin)).but(x.eq(0), x)
}

pub(super) fn sinpi(x: Term) -> Term {
    let sin = Angle::of_half_turns(x).sin();
    sin.but(sin.eq(0), x.of(0).copy_sign(x))
}

pub(super) fn cospi(x: Term) -> Term {
    Angle::of_half_turns(x).cos().but((x - x.floor()).eq(0.5), 0)
}

/// `eighths * π/4 + rest`, with the sign of `sign`.
pub(super) struct Direction<'w> {
    eighths: Term<'w>,
    rest: Term<'w>,
    sign: Term<'w>,
}

impl<'w> Direction<'w> {
    pub fn radians(self) -> Term<'w> {
        let [head, tail] = QUARTER_PI.cut(self.rest.precision() - 2);
        (self.eighths * head + (self.eighths * tail + self.rest)).copy_sign(self.sign)
    }

    pub fn half_turns(self) -> Term<'w> {
        (self.eighths * 0.25 + self.rest * FRAC_1_PI).copy_sign(self.sign)
    }
}

/// Reflects the point into the first octant, and turns it to within π/8 of the x axis.
pub(super) fn atan2<'w>(y: Term<'w>, x: Term<'w>) -> Direction<'w> {
    let is_steep = y.abs().gt(x.abs());
    let (rise, run) = (y.abs().but(is_steep, x.abs()), x.abs().but(is_steep, y.abs()));
    // Vulkan divides accurately only by numbers whose reciprocals are normal.
    let scale = x.of(1).but(run.gt(1) & rise.gt(1), range_scale(run)[0]);
    let slope = (rise * scale / (run * scale)).but(rise.eq(run), run.ne(0).convert(x.ty));
    let is_turned = slope.gt(SQRT_2 - 1.0);
    let t = slope.but(is_turned, (slope - 1) / (slope + 1));
    let tail = series(t * t, by_width(x, 8, 19), |k| -alternate(k) / f64::from(2 * k + 3));
    let (mut eighths, mut rest) = (is_turned.convert(x.ty), t + t * (t * t) * tail);
    for (is_reflected, mirror) in [(is_steep, 2.0), (x.has_sign(), 4.0)] {
        (eighths, rest) =
            (eighths.but(is_reflected, mirror - eighths), rest.but(is_reflected, -rest));
    }
    Direction { eighths, rest, sign: y }
}

/// The other leg of a right triangle whose hypotenuse is 1.
fn other_leg(x: Term) -> Term {
    ((1.0 - x) * (x + 1)).sqrt().but(!x.abs().le(1), f64::NAN)
}

pub(super) fn asin(x: Term) -> Direction {
    atan2(x, other_leg(x))
}

pub(super) fn acos(x: Term) -> Direction {
    atan2(other_leg(x), x)
}
