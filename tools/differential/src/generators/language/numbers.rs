//! The model of HLSL's scalars: their conversions and operators.
//!
//! Floats are kept small and coarse, and a result that is not is undefined. So every operation is
//! exact, however a driver contracts or reorders them.

use super::model::Undefined;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Bool,
    Signed(u32),
    Unsigned(u32),
    Float(u32),
}

impl Kind {
    pub const INT: Self = Self::Signed(32);
    pub const UINT: Self = Self::Unsigned(32);
    pub const FLOAT: Self = Self::Float(32);
    /// Those of 32 bits come first.
    pub const ALL: [Self; 10] = [
        Self::Bool,
        Self::INT,
        Self::UINT,
        Self::FLOAT,
        Self::Signed(16),
        Self::Unsigned(16),
        Self::Float(16),
        Self::Signed(64),
        Self::Unsigned(64),
        Self::Float(64),
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Bool => "bool",
            Self::Signed(16) => "int16_t",
            Self::Signed(32) => "int",
            Self::Signed(_) => "int64_t",
            Self::Unsigned(16) => "uint16_t",
            Self::Unsigned(32) => "uint",
            Self::Unsigned(_) => "uint64_t",
            Self::Float(16) => "half",
            Self::Float(32) => "float",
            Self::Float(_) => "double",
        }
    }

    pub fn is_float(self) -> bool {
        matches!(self, Self::Float(_))
    }

    /// The kind that two operands are converted to. Unlike in C, `int64_t` and `uint` give
    /// `uint64_t`, and 16 bits are not promoted.
    pub fn common(self, other: Self) -> Self {
        match (self, other) {
            (Self::Bool, kind) | (kind, Self::Bool) => kind,
            (Self::Float(a), Self::Float(b)) => Self::Float(a.max(b)),
            (kind @ Self::Float(_), _) | (_, kind @ Self::Float(_)) => kind,
            (Self::Signed(a), Self::Signed(b)) => Self::Signed(a.max(b)),
            (Self::Signed(a) | Self::Unsigned(a), Self::Signed(b) | Self::Unsigned(b)) => {
                Self::Unsigned(a.max(b))
            }
        }
    }

    /// The kind that arithmetic on this one is done in.
    pub fn promoted(self) -> Self {
        if self == Self::Bool { Self::INT } else { self }
    }

    /// The `raw` of 1.
    pub fn one(self) -> i128 {
        if self.is_float() { 16 } else { 1 }
    }
}

#[derive(Clone, Copy)]
pub struct Number {
    pub kind: Kind,
    /// The value, which for a float is in sixteenths.
    pub raw: i128,
}

impl Number {
    /// An integer wraps.
    pub fn new(kind: Kind, raw: i128) -> Result<Self, Undefined> {
        let raw = match kind {
            Kind::Bool => (raw != 0).into(),
            Kind::Signed(bits) => raw << (128 - bits) >> (128 - bits),
            Kind::Unsigned(bits) => raw & ((1 << bits) - 1),
            Kind::Float(16) => exact(raw % 4 == 0 && raw.abs() <= 128 * 16).map(|()| raw)?,
            Kind::Float(_) => exact(raw.abs() <= 4096 * 16).map(|()| raw)?,
        };
        Ok(Self { kind, raw })
    }

    pub fn int(value: i128) -> Self {
        Self { kind: Kind::INT, raw: value }
    }

    pub fn bool(value: bool) -> Self {
        Self { kind: Kind::Bool, raw: value.into() }
    }

    pub fn is_true(self) -> bool {
        self.raw != 0
    }

    pub fn to(self, kind: Kind) -> Result<Self, Undefined> {
        if kind == Kind::Bool || kind.is_float() {
            return Self::new(kind, self.raw * kind.one() / self.kind.one().min(kind.one()));
        }
        let whole = self.raw / self.kind.one();
        let result = Self::new(kind, whole)?;
        exact(!self.kind.is_float() || result.raw == whole)?;
        Ok(result)
    }

    /// What a bitfield of that `width` keeps of it.
    pub fn cut(self, width: Option<u32>) -> Result<Self, Undefined> {
        let field = match (self.kind, width) {
            (Kind::Signed(_), Some(width)) => Kind::Signed(width),
            (Kind::Unsigned(_), Some(width)) => Kind::Unsigned(width),
            _ => return Ok(self),
        };
        Ok(Self { raw: Self::new(field, self.raw)?.raw, ..self })
    }

    /// A literal without a suffix.
    pub fn digits(self) -> String {
        match self.kind {
            Kind::Bool => self.is_true().to_string(),
            Kind::Float(_) => format!("{:?}", self.raw as f64 / 16.0),
            Kind::Signed(_) | Kind::Unsigned(_) => self.raw.to_string(),
        }
    }
}

fn exact(is_exact: bool) -> Result<(), Undefined> {
    if is_exact { Ok(()) } else { Err(Undefined(None)) }
}

/// A binary operator, by its symbol.
#[derive(Clone, Copy, PartialEq)]
pub struct Operator(pub &'static str);

impl Operator {
    pub fn is_comparison(self) -> bool {
        matches!(self.0, "<" | "<=" | ">" | ">=" | "==" | "!=")
    }

    pub fn needs_integers(self) -> bool {
        matches!(self.0, "&" | "|" | "^" | "<<" | ">>")
    }

    /// The kind that both operands are converted to.
    pub fn operand_kind(self, left: Kind, right: Kind) -> Kind {
        match self.0 {
            "<<" | ">>" => left.promoted(),
            _ => left.common(right).promoted(),
        }
    }

    pub fn result_kind(self, left: Kind, right: Kind) -> Kind {
        if self.is_comparison() { Kind::Bool } else { self.operand_kind(left, right) }
    }

    pub fn apply(self, left: Number, right: Number) -> Result<Number, Undefined> {
        let kind = self.operand_kind(left.kind, right.kind);
        let (a, b) = (left.to(kind)?.raw, right.to(kind)?.raw);
        let count = match kind {
            Kind::Signed(bits) | Kind::Unsigned(bits) => b & i128::from(bits - 1),
            Kind::Bool | Kind::Float(_) => 0,
        };
        if matches!(self.0, "/" | "%") {
            // A driver may multiply by the reciprocal.
            exact(b != 0 && (!kind.is_float() || b.unsigned_abs().is_power_of_two()))?;
            let quotient = a * kind.one() / b;
            exact(Number::new(kind, quotient)?.raw == quotient)?;
        }
        let raw = match self.0 {
            "+" => a + b,
            "-" => a - b,
            "*" => exact(a.wrapping_mul(b) % kind.one() == 0)
                .map(|()| a.wrapping_mul(b) / kind.one())?,
            "/" => exact(!kind.is_float() || a * 16 % b == 0).map(|()| a * kind.one() / b)?,
            "%" => a % b,
            "&" => a & b,
            "|" => a | b,
            "^" => a ^ b,
            "<<" => a << count,
            ">>" => a >> count,
            "<" => (a < b).into(),
            "<=" => (a <= b).into(),
            ">" => (a > b).into(),
            ">=" => (a >= b).into(),
            "==" => (a == b).into(),
            "!=" => (a != b).into(),
            other => unreachable!("{other} is not an operator of numbers"),
        };
        Number::new(self.result_kind(left.kind, right.kind), raw)
    }

    /// Applies it to each pair of elements. A single one is paired with all.
    pub fn apply_all(self, left: &[Number], right: &[Number]) -> Result<Vec<Number>, Undefined> {
        let pairs = left.iter().cycle().zip(right.iter().cycle());
        pairs.take(left.len().max(right.len())).map(|(&a, &b)| self.apply(a, b)).collect()
    }
}
