//! The patterns that stand for types in a signature.
//!
//! A signature has one variable for a scalar, one for a shape, and three for sizes. Each is the
//! same wherever it occurs, and the arguments of a call decide it together.

use std::fmt;

use crate::hlsl::types::Scalar;

#[derive(Clone, Copy)]
pub struct Pattern {
    pub element: Element,
    pub form: Form,
    pub passing: Passing,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Element {
    /// The signature's scalar variable.
    Variable,
    /// The same, but this argument has no say in it.
    Follower,
    Fixed(Scalar),
    Void,
    /// Any type, which is not converted.
    Anything,
    /// Any number of those.
    Rest,
    /// The type of the last argument, which the other such arguments have too.
    Alike,
    /// The template argument, or else `uint`.
    Given,
    /// A `vk::BufferPointer` to the template argument.
    PointerToGiven,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Scalar,
    /// The signature's shape variable.
    Any,
    Vector(Size),
    Matrix(Size, Size),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Size {
    Exactly(u8),
    /// One of the signature's size variables, by its number.
    Variable(u8),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Passing {
    In,
    Out,
    /// The target of an atomic operation.
    Reference,
}

/// The scalars that an intrinsic is defined for.
#[derive(Clone, Copy, PartialEq)]
pub enum Class {
    /// For a signature without the variable.
    Plain,
    Scalars,
    Numbers,
    Floats,
    /// Those of at most 32 bits.
    Singles,
    Floats32,
    Integers,
    /// Those of 16 and 32 bits.
    Shorts,
    // An argument of another class is converted to those above, but does not match those below.
    OnlyDouble,
    OnlyFloat,
    Only16Bits,
    Only32Bits,
    OnlyUnsigned,
    OnlySignedShorts,
    /// Those of 32 and 64 bits.
    OnlyIntegers,
    /// The same, and `float`.
    OnlyWords,
}

impl Class {
    pub fn contains(self, scalar: Scalar) -> bool {
        use Scalar::*;
        match self {
            Self::Plain | Self::Scalars => true,
            Self::Numbers => scalar != Bool,
            Self::Floats => scalar.is_float(),
            Self::Singles => scalar.is_float() && scalar != Double,
            Self::Floats32 => matches!(scalar, Float | Half | LiteralFloat),
            Self::Integers => scalar.is_integer() && !scalar.is_relaxed(),
            Self::Shorts => matches!(scalar, Int | Uint | Int16 | Uint16 | LiteralInt),
            Self::OnlyDouble => scalar == Double,
            Self::OnlyFloat => scalar == Float,
            Self::Only16Bits => scalar.bits() == 16,
            Self::Only32Bits => matches!(scalar, Float | Half | Int | Uint),
            Self::OnlyUnsigned => matches!(scalar, Uint | Uint64),
            Self::OnlySignedShorts => matches!(scalar, Int | Int16),
            Self::OnlyIntegers => matches!(scalar, Int | Uint | Int64 | Uint64),
            Self::OnlyWords => matches!(scalar, Int | Uint | Int64 | Uint64 | Float),
        }
    }

    /// What a scalar of another class is converted to, if it may be.
    pub fn substitute(self) -> Option<Scalar> {
        match self {
            Self::Numbers | Self::Floats | Self::Singles | Self::Floats32 => Some(Scalar::Float),
            Self::Integers | Self::Shorts => Some(Scalar::Int),
            _ => None,
        }
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::Plain | Self::Scalars => "any scalar",
            Self::Numbers => "an integer or a float",
            Self::Floats => "a float",
            Self::Singles => "a float of at most 32 bits",
            Self::Floats32 | Self::OnlyFloat => "'float'",
            Self::Integers => "an integer",
            Self::Shorts => "an integer of 16 or 32 bits",
            Self::OnlyDouble => "'double'",
            Self::Only16Bits => "a 16-bit type",
            Self::Only32Bits => "'float', 'int' or 'uint'",
            Self::OnlyUnsigned => "'uint' or 'uint64_t'",
            Self::OnlySignedShorts => "'int' or 'int16_t'",
            Self::OnlyIntegers => "an integer of 32 or 64 bits",
            Self::OnlyWords => "'float' or an integer of 32 or 64 bits",
        }
    }
}

impl Pattern {
    pub const fn new(element: Element, form: Form) -> Self {
        Self { element, form, passing: Passing::In }
    }

    pub const fn passed(self, passing: Passing) -> Self {
        Self { passing, ..self }
    }
}

/// As in `out T<>`, `uint2` and `T<R, C>`.
impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.passing {
            Passing::In => "",
            Passing::Out => "out ",
            Passing::Reference => "inout ",
        })?;
        f.write_str(match self.element {
            Element::Variable | Element::Follower => "T",
            Element::Fixed(scalar) => scalar.name(),
            Element::Void => "void",
            Element::Anything => "any",
            Element::Rest => "...",
            Element::Alike | Element::Given => "U",
            Element::PointerToGiven => "vk::BufferPointer<U>",
        })?;
        match self.form {
            Form::Scalar => Ok(()),
            Form::Any => f.write_str("<>"),
            Form::Vector(Size::Exactly(lanes)) => write!(f, "{lanes}"),
            Form::Vector(lanes) => write!(f, "<{lanes}>"),
            Form::Matrix(rows, columns) => write!(f, "<{rows}, {columns}>"),
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Exactly(size) => size.fmt(f),
            Self::Variable(number) => f.write_str(["R", "N", "C"][usize::from(number)]),
        }
    }
}
