//! The lists of typed values in directives: `u32 1 0x2 -3 0*4 f32 ~1e-5 0.5 _ &1+16`.

use anyhow::{Context, Result, bail, ensure};
use half::f16;

use crate::vulkan::{Pointer, Slot};

/// The type of one value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scalar {
    pub class: Class,
    pub bytes: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Unsigned,
    Signed,
    Float,
}

/// How far a float may be from the expected one.
#[derive(Clone, Copy, Debug)]
enum Tolerance {
    Exact,
    Absolute(f64),
    Ulps(u64),
}

/// One value of a list.
#[derive(Clone, Copy, Debug)]
pub struct Value {
    pub scalar: Scalar,
    /// `None` for `_`, which matches anything.
    bits: Option<u64>,
    tolerance: Tolerance,
    /// If there is one, the value is that buffer's address plus `bits`.
    pub target: Option<Slot>,
}

impl Scalar {
    pub const BYTE: Self = Self { class: Class::Unsigned, bytes: 1 };
    const ADDRESS: Self = Self { class: Class::Unsigned, bytes: 8 };

    pub fn parse(word: &str) -> Option<Self> {
        let (class, bytes) = match word.split_at_checked(1)? {
            ("u", width) => (Class::Unsigned, width),
            ("i", width) => (Class::Signed, width),
            ("f", width) if width != "8" => (Class::Float, width),
            _ => return None,
        };
        let bytes = 1 << ["8", "16", "32", "64"].iter().position(|&width| width == bytes)?;
        Some(Self { class, bytes })
    }

    fn width(self) -> u32 {
        8 * self.bytes as u32
    }

    /// The bits of a number. Hexadecimal gives the bits themselves, of a float too.
    fn encode(self, word: &str) -> Result<u64> {
        let integer = match (word.strip_prefix("0x"), self.class, self.bytes) {
            (Some(digits), _, _) => i128::from_str_radix(digits, 16)?,
            (None, Class::Float, 2) => f16::from_f64(word.parse()?).to_bits().into(),
            (None, Class::Float, 4) => word.parse::<f32>()?.to_bits().into(),
            (None, Class::Float, _) => word.parse::<f64>()?.to_bits().into(),
            (None, _, _) => word.parse()?,
        };
        let limit = 1 << self.width();
        ensure!((-limit / 2..limit).contains(&integer), "it needs over {} bits", self.width());
        Ok(integer.rem_euclid(limit) as u64)
    }

    fn float(self, bits: u64) -> f64 {
        match self.bytes {
            2 => f16::from_bits(bits as u16).into(),
            4 => f32::from_bits(bits as u32).into(),
            _ => f64::from_bits(bits),
        }
    }

    fn signed(self, bits: u64) -> i64 {
        (bits << (64 - self.width())) as i64 >> (64 - self.width())
    }

    /// Numbers the floats so that neighbours differ by one.
    fn rank(self, bits: u64) -> i64 {
        let magnitude = (bits & (u64::MAX >> (65 - self.width()))) as i64;
        if self.signed(bits) < 0 { -magnitude } else { magnitude }
    }

    fn show(self, bits: u64) -> String {
        match (self.class, self.bytes) {
            (Class::Unsigned, _) => format!("{bits} ({bits:#x})"),
            (Class::Signed, _) => format!("{} ({bits:#x})", self.signed(bits)),
            (Class::Float, 8) => format!("{:?} ({bits:#x})", self.float(bits)),
            (Class::Float, _) => format!("{:?} ({bits:#x})", self.float(bits) as f32),
        }
    }
}

impl Value {
    pub fn exactly(scalar: Scalar, bits: u64) -> Self {
        Self { scalar, bits: Some(bits), tolerance: Tolerance::Exact, target: None }
    }

    /// Says what is wrong with `bytes` as this value, if anything is.
    pub fn mismatch(&self, bytes: &[u8]) -> Option<String> {
        let (scalar, expected) = (self.scalar, self.bits?);
        let actual = bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte));
        let close = scalar.class == Class::Float && self.is_close(actual, expected);
        (actual != expected && !close)
            .then(|| format!("is {}, expected {}", scalar.show(actual), scalar.show(expected)))
    }

    fn is_close(&self, actual: u64, expected: u64) -> bool {
        let scalar = self.scalar;
        let (left, right) = (scalar.float(actual), scalar.float(expected));
        match self.tolerance {
            _ if left.is_nan() || right.is_nan() => left.is_nan() && right.is_nan(),
            Tolerance::Exact => false,
            Tolerance::Absolute(limit) => (left - right).abs() <= limit,
            Tolerance::Ulps(limit) => scalar.rank(actual).abs_diff(scalar.rank(expected)) <= limit,
        }
    }
}

/// Reads a list. A type or a tolerance holds until the next type.
pub fn parse(words: &[&str], mut scalar: Option<Scalar>) -> Result<Vec<Value>> {
    let mut values = Vec::new();
    let mut tolerance = Tolerance::Exact;
    for &word in words {
        let context = || format!("cannot read `{word}`");
        if let Some(next) = Scalar::parse(word) {
            (scalar, tolerance) = (Some(next), Tolerance::Exact);
        } else if let Some(limit) = word.strip_prefix('~') {
            tolerance = match limit.strip_suffix("ulp") {
                Some(ulps) => Tolerance::Ulps(ulps.parse().with_context(context)?),
                None => Tolerance::Absolute(limit.parse().with_context(context)?),
            };
        } else if let Some(pointer) = word.strip_prefix('&') {
            let (slot, offset) = pointer.split_once('+').unwrap_or((pointer, "0"));
            let offset = Value::exactly(Scalar::ADDRESS, offset.parse().with_context(context)?);
            values.push(Value { target: Some(Slot::descriptor(slot)?), ..offset });
        } else {
            let Some(scalar) = scalar else { bail!("a type such as u32 must precede `{word}`") };
            let (number, count) = word.split_once('*').unwrap_or((word, "1"));
            let bits = (number != "_").then(|| scalar.encode(number)).transpose();
            let value =
                Value { scalar, bits: bits.with_context(context)?, tolerance, target: None };
            values.extend(std::iter::repeat_n(value, count.parse().with_context(context)?));
        }
    }
    Ok(values)
}

/// The bytes of a list, with no padding between its values.
pub fn pack(values: &[Value]) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    for value in values {
        let bits = value.bits.context("only EXPECT may hold `_`")?;
        bytes.extend(&bits.to_le_bytes()[..value.scalar.bytes]);
    }
    Ok(bytes)
}

/// The device addresses in a list that starts at byte `start` of `holder`.
pub fn pointers(values: &[Value], holder: Option<Slot>, start: usize) -> Vec<Pointer> {
    let mut end = start;
    let pointers = values.iter().filter_map(|value| {
        let offset = end;
        end += value.scalar.bytes;
        Some(Pointer { holder, offset, target: value.target? })
    });
    pointers.collect()
}
