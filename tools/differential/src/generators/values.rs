//! Scalars and vectors: how one is made from a lane's input, and how it is added to the hash.

use std::fmt;

use spirv::Capability;

use super::writer::Writer;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scalar {
    Int(usize),
    Float(usize),
}

impl Scalar {
    pub fn bits(self) -> usize {
        match self {
            Self::Int(bits) | Self::Float(bits) => bits,
        }
    }

    /// The integer capability that a shader with this type in its source may demand.
    pub fn capability(self) -> Option<Capability> {
        match self.bits() {
            16 => Some(Capability::Int16),
            64 => Some(Capability::Int64),
            _ => None,
        }
    }
}

impl fmt::Display for Scalar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Int(bits) => write!(f, "i{bits}"),
            Self::Float(16) => f.write_str("half"),
            Self::Float(32) => f.write_str("float"),
            Self::Float(_) => f.write_str("double"),
        }
    }
}

/// A scalar, or a vector if it has lanes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Type {
    pub scalar: Scalar,
    pub lanes: Option<usize>,
}

impl Type {
    pub const WORD: Self = Self::int(32);

    pub const fn int(bits: usize) -> Self {
        Self { scalar: Scalar::Int(bits), lanes: None }
    }

    pub fn count(self) -> usize {
        self.lanes.unwrap_or(1)
    }

    /// The bits of one lane.
    pub fn width(self) -> usize {
        self.scalar.bits()
    }

    pub fn element(self) -> Self {
        Self { lanes: None, ..self }
    }

    /// One integer of all the bits.
    pub fn as_integer(self) -> Self {
        Self::int(self.count() * self.width())
    }

    /// The same shape, of integers.
    pub fn with_width(self, bits: usize) -> Self {
        Self { scalar: Scalar::Int(bits), ..self }
    }

    /// A constant whose lanes come from `lane`.
    pub fn constant(self, mut lane: impl FnMut() -> String) -> String {
        let Some(count) = self.lanes else { return lane() };
        let lanes: Vec<_> = (0..count).map(|_| format!("{} {}", self.scalar, lane())).collect();
        format!("<{}>", lanes.join(", "))
    }

    pub fn splat(self, lane: impl fmt::Display) -> String {
        match self.lanes {
            Some(_) => format!("splat ({} {lane})", self.scalar),
            None => lane.to_string(),
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.lanes {
            Some(count) => write!(f, "<{count} x {}>", self.scalar),
            None => self.scalar.fmt(f),
        }
    }
}

/// An integer literal whose bit `n`, for each `n` below `width`, is `bit(n)`.
pub fn literal(width: usize, bit: impl Fn(usize) -> bool) -> String {
    let bits = |range: std::ops::Range<usize>| {
        range.rev().fold(0, |value, n| value << 1 | u64::from(n < width && bit(n)))
    };
    if width <= 64 {
        return bits(0..width).to_string();
    }
    let digits = (0..width.div_ceil(4)).rev().map(|n| format!("{:X}", bits(4 * n..4 * n + 4)));
    format!("u0x{}", digits.collect::<String>())
}

impl Writer<'_> {
    /// Changes the width of integers. `extension` is `zext` or `sext`.
    pub fn resize(&mut self, value: &str, from: Type, width: usize, extension: &str) -> String {
        let cast = if width < from.width() { "trunc" } else { extension };
        match width == from.width() {
            true => value.to_owned(),
            false => self.value(format!("{cast} {from} {value} to {}", from.with_width(width))),
        }
    }

    pub fn bitcast(&mut self, value: &str, from: Type, to: Type) -> String {
        if from == to {
            return value.to_owned();
        }
        let cast = format!("bitcast {from} {value} to {to}");
        let is_odd = |ty: Type| ty.lanes.is_some() && ![8, 16, 32, 64].contains(&ty.width());
        if !is_odd(from) && !is_odd(to) {
            return self.value(cast);
        }
        // LLVM's x86 back end gets some of these wrong, so the twin moves each lane itself.
        let whole = self.join_lanes_in_twin(value, from);
        let result = self.split_lanes_in_twin(&whole, to);
        self.split_value(&cast, &format!("freeze {to} {result}"))
    }

    fn join_lanes_in_twin(&mut self, value: &str, ty: Type) -> String {
        let (whole, lane) = (ty.as_integer(), ty.element());
        if ty.count() == 1 {
            return self.twin_value(format!("bitcast {ty} {value} to {whole}"));
        }
        (0..ty.count()).fold("0".to_owned(), |joined, index| {
            let bits = self.twin_value(format!("extractelement {ty} {value}, i32 {index}"));
            let bits = self.twin_value(format!("zext {lane} {bits} to {whole}"));
            let bits = self.twin_value(format!("shl {whole} {bits}, {}", index * ty.width()));
            self.twin_value(format!("or {whole} {joined}, {bits}"))
        })
    }

    fn split_lanes_in_twin(&mut self, value: &str, ty: Type) -> String {
        let (whole, lane) = (ty.as_integer(), ty.element());
        if ty.count() == 1 {
            return self.twin_value(format!("bitcast {whole} {value} to {ty}"));
        }
        (0..ty.count()).fold("poison".to_owned(), |vector, index| {
            let bits = self.twin_value(format!("lshr {whole} {value}, {}", index * ty.width()));
            let bits = self.twin_value(format!("trunc {whole} {bits} to {lane}"));
            self.twin_value(format!("insertelement {ty} {vector}, {lane} {bits}, i32 {index}"))
        })
    }

    /// A value that the compiler cannot know. A float may have any bits.
    pub fn unknown(&mut self, ty: Type) -> String {
        let integers = ty.with_width(ty.width());
        let value = match ty.lanes {
            None => self.unknown_integer(ty.width()),
            Some(count) => (0..count).fold("poison".to_owned(), |vector, lane| {
                let (scalar, element) = (integers.scalar, self.unknown_integer(ty.width()));
                self.value(format!(
                    "insertelement {integers} {vector}, {scalar} {element}, i32 {lane}"
                ))
            }),
        };
        self.bitcast(&value, integers, ty)
    }

    /// Keeps either end of the input's words, so that the edges of their range are edges here too.
    fn unknown_integer(&mut self, width: usize) -> String {
        let (ty, mut value) = (Type::int(width), self.word());
        if width < 32 && self.dice.percent(50) {
            value = self.value(format!("lshr i32 {value}, {}", 32 - width));
        }
        value = self.resize(&value, Type::WORD, width, self.dice.pick(&["zext", "sext"]));
        let mut filled = if self.dice.percent(25) { width } else { 32 };
        while filled < width {
            let shift = (width - filled).min(32);
            let high = self.value(format!("shl {ty} {value}, {shift}"));
            let low = self.resize(&self.word(), Type::WORD, width, "zext");
            value = self.value(format!("xor {ty} {high}, {low}"));
            filled += shift;
        }
        value
    }

    /// Makes the result depend on every bit of a value.
    pub fn observe(&mut self, value: &str, ty: Type) {
        let whole = ty.as_integer();
        if ty.lanes.is_some() && self.dice.percent(70) {
            for lane in 0..ty.count() {
                let element = self.value(format!("extractelement {ty} {value}, i32 {lane}"));
                self.observe(&element, ty.element());
            }
            return;
        }
        let value = self.bitcast(value, ty, whole);
        for shift in (0..whole.width()).step_by(32) {
            let part = match shift {
                0 => value.clone(),
                _ => self.value(format!("lshr {whole} {value}, {shift}")),
            };
            let word = self.resize(&part, whole, 32, self.dice.pick(&["zext", "sext"]));
            self.mix(&word);
        }
    }
}
