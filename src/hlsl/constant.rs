//! Arithmetic on HLSL's constants.
//!
//! Array lengths, template arguments and `case` labels need their values while a program is
//! checked, and literals are computed in 64 bits before they take a type. Where HLSL leaves a result
//! undefined, as for a division by zero, there is no constant.

use half::f16;

use super::syntax::{Binary, Unary};
use super::types::Scalar;

/// The value of a scalar, whose type is known from elsewhere.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Number {
    /// Extended from its width as its sign asks. A `bool` is 0 or 1.
    Int(i64),
    /// Rounded to its width.
    Float(f64),
}

use Number::{Float, Int};

impl Number {
    /// `value` as a number of the type `scalar`.
    pub fn of(value: i64, scalar: Scalar) -> Self {
        Int(value).convert(Scalar::LiteralInt, scalar)
    }

    /// The integer that the low `bits` of `value` make.
    pub fn wrapped(value: i64, bits: u32, is_signed: bool) -> Self {
        let unused = 64 - bits;
        let high = value << unused;
        Int(if is_signed { high >> unused } else { (high.cast_unsigned() >> unused).cast_signed() })
    }

    pub fn is_true(self) -> bool {
        self != Int(0) && self != Float(0.0)
    }

    pub fn integer(self) -> Option<i64> {
        match self {
            Int(value) => Some(value),
            Float(_) => None,
        }
    }

    /// A float that is out of an integer's range gives the nearest integer, as in DXC.
    pub fn convert(self, from: Scalar, to: Scalar) -> Self {
        match self {
            _ if to == Scalar::Bool => Int(self.is_true().into()),
            Int(value) if !to.is_float() => wrap(value, to),
            // Going through a double would round twice.
            Int(value) if width(to) == 32 => Float((widen(value, from) as f32).into()),
            Int(value) => round(widen(value, from) as f64, to),
            Float(value) if to.is_float() => round(value, to),
            Float(value) => {
                let magnitude = 1i128 << (width(to) - u32::from(to.is_signed()));
                let least = if to.is_signed() { -magnitude } else { 0 };
                Int((value as i128).clamp(least, magnitude - 1) as i64)
            }
        }
    }

    pub fn unary(self, operator: Unary, scalar: Scalar) -> Self {
        match (operator, self) {
            (Unary::Not, _) => Int((!self.is_true()).into()),
            (Unary::Negate, Int(value)) => wrap(value.wrapping_neg(), scalar),
            (Unary::Negate, Float(value)) => Float(-value),
            (Unary::Complement, Int(value)) => wrap(!value, scalar),
            (Unary::Plus | Unary::Complement, _) => self,
        }
    }

    /// Both operands have the type `scalar`.
    pub fn binary(self, operator: Binary, other: Self, scalar: Scalar) -> Option<Self> {
        match (self, other) {
            (Int(a), Int(b)) => integers(operator, widen(a, scalar), widen(b, scalar), scalar),
            (Float(a), Float(b)) => floats(operator, a, b, scalar),
            _ => None,
        }
    }
}

fn integers(operator: Binary, a: i128, b: i128, scalar: Scalar) -> Option<Number> {
    let amount = b as u32 % width(scalar);
    let result = match operator {
        Binary::Add => a + b,
        Binary::Subtract => a - b,
        Binary::Multiply => a.wrapping_mul(b),
        Binary::Divide => a.checked_div(b)?,
        Binary::Remainder => a.checked_rem(b)?,
        Binary::ShiftLeft => a << amount,
        Binary::ShiftRight => a >> amount,
        Binary::And | Binary::LogicalAnd => a & b,
        Binary::Or | Binary::LogicalOr => a | b,
        Binary::Xor => a ^ b,
        _ => return compare(operator, a, b),
    };
    Some(wrap(result as i64, scalar))
}

fn floats(operator: Binary, a: f64, b: f64, scalar: Scalar) -> Option<Number> {
    // A double has over twice the digits of a float, so rounding twice gives the same result.
    let result = match operator {
        Binary::Add => a + b,
        Binary::Subtract => a - b,
        Binary::Multiply => a * b,
        Binary::Divide => a / b,
        Binary::Remainder => a % b,
        _ => return compare(operator, a, b),
    };
    Some(round(result, scalar))
}

fn compare<T: PartialOrd>(operator: Binary, a: T, b: T) -> Option<Number> {
    let holds = match operator {
        Binary::Equal => a == b,
        Binary::NotEqual => a != b,
        Binary::Less => a < b,
        Binary::LessOrEqual => a <= b,
        Binary::Greater => a > b,
        Binary::GreaterOrEqual => a >= b,
        _ => return None,
    };
    Some(Int(holds.into()))
}

fn width(scalar: Scalar) -> u32 {
    if scalar.is_literal() { 64 } else { scalar.bits() }
}

fn widen(value: i64, scalar: Scalar) -> i128 {
    if scalar.is_signed() { value.into() } else { value.cast_unsigned().into() }
}

fn wrap(value: i64, scalar: Scalar) -> Number {
    Number::wrapped(value, width(scalar), scalar.is_signed())
}

fn round(value: f64, scalar: Scalar) -> Number {
    Float(match width(scalar) {
        16 => f16::from_f64(value).into(),
        32 => (value as f32).into(),
        _ => value,
    })
}
