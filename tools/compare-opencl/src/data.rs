//! Seeded numbers of OpenCL's scalar types, and the distance between two of them.

use fastrand::Rng;
use half::f16;

#[derive(Clone, Copy)]
pub struct Scalar {
    pub bytes: usize,
    pub is_float: bool,
}

impl Scalar {
    /// The lanes of a type such as `uint4*`. A struct is taken to hold floats.
    pub fn of(type_name: &str) -> Self {
        let name = type_name.split(|it: char| !it.is_ascii_lowercase()).next().unwrap_or_default();
        let (bytes, is_float) = match name.strip_prefix('u').unwrap_or(name) {
            "char" => (1, false),
            "short" => (2, false),
            "int" => (4, false),
            "long" => (8, false),
            "half" => (2, true),
            "double" => (8, true),
            _ => (4, true),
        };
        Self { bytes, is_float }
    }

    fn encode(self, value: f64) -> u64 {
        match self.bytes {
            2 => f16::from_f64(value).to_bits().into(),
            4 => (value as f32).to_bits().into(),
            _ => value.to_bits(),
        }
    }

    pub fn decode(self, bits: u64) -> f64 {
        match self.bytes {
            2 => f16::from_bits(bits as u16).to_f64(),
            4 => f32::from_bits(bits as u32).into(),
            _ => f64::from_bits(bits),
        }
    }

    /// The bits of the least normal float.
    fn least_normal(self) -> u64 {
        1 << match self.bytes {
            2 => 10,
            4 => 23,
            _ => 52,
        }
    }

    fn sign(self) -> u64 {
        1 << (8 * self.bytes - 1)
    }

    pub fn fill(self, length: usize, mut next: impl FnMut(Self) -> u64) -> Vec<u8> {
        let values = std::iter::repeat_with(|| next(self).to_le_bytes());
        values.flat_map(|bytes| bytes.into_iter().take(self.bytes)).take(length).collect()
    }

    pub fn values(self, bytes: &[u8]) -> impl Iterator<Item = u64> {
        bytes
            .chunks(self.bytes)
            .map(|it| it.iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte)))
    }

    /// An integer below `limit`, or a float near 1, on which most programs do something sensible.
    pub fn tame(self, rng: &mut Rng, limit: u64) -> u64 {
        if self.is_float { self.encode(0.25 + rng.f64()) } else { rng.u64(..limit) }
    }

    /// Any number but a subnormal one, and often one at the edge of some range.
    pub fn edgy(self, rng: &mut Rng) -> u64 {
        let bit = 1 << rng.usize(..8 * self.bytes);
        if !self.is_float {
            let edges = [0, 1, u64::MAX, self.sign(), self.sign() - 1, bit, bit - 1, !bit];
            let choices =
                [edges[rng.usize(..8)], rng.u64(..), rng.u64(..), rng.i64(-40..40).cast_unsigned()];
            return choices[rng.usize(..4)];
        }
        let specials = [0.0, 0.5, 1.0, 2.0, 3.0, f64::INFINITY, f64::NAN];
        let magnitude = match rng.u8(..8) {
            0 => self.encode(specials[rng.usize(..specials.len())]),
            1 => rng.u64(self.least_normal()..self.encode(f64::INFINITY)),
            2 => self.encode(f64::from(rng.u8(..)) / 4.0),
            3 => self.encode(1.0 + (rng.f64() - 0.5) * 0.5_f64.powi(rng.i32(..24).rem_euclid(24))),
            4 => self.encode(rng.f64() * 2.0_f64.powi(rng.i32(-12..24))),
            _ => self.encode(rng.f64() * 2.0_f64.powi(rng.i32(-1..8))),
        };
        let magnitude = if magnitude < self.least_normal() { 0 } else { magnitude };
        if rng.u8(..3) == 0 { magnitude | self.sign() } else { magnitude }
    }

    /// How many floats apart two are. `None` for unequal integers, zeros of two signs, and a NaN
    /// beside a number. A device may flush a subnormal number to zero, which rounding away from
    /// zero then takes to the next float.
    pub fn distance(self, expected: u64, actual: u64) -> Option<u64> {
        let (a, b) = (self.decode(expected), self.decode(actual));
        let [expected_size, actual_size] = [expected, actual].map(|bits| bits & !self.sign());
        let is_flushed = (1..self.least_normal()).contains(&expected_size) && actual_size <= 1;
        if expected == actual || self.is_float && (a.is_nan() && b.is_nan() || is_flushed) {
            return Some(0);
        }
        let is_comparable =
            self.is_float && !a.is_nan() && !b.is_nan() && (expected ^ actual) & self.sign() == 0;
        is_comparable.then(|| expected.abs_diff(actual))
    }
}
