//! The types of single numbers, and how two of them combine in arithmetic.

/// With 16-bit types enabled, `half` and the minimum-precision names stand for the 16-bit types.
/// Otherwise they are types of their own, which matters to overloads, and are 32 bits wide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scalar {
    Bool,
    /// An integer literal without a suffix, which takes the type of what it meets.
    LiteralInt,
    Min12Int,
    Min16Int,
    Min16Uint,
    Int16,
    Uint16,
    Int,
    Uint,
    Int64,
    Uint64,
    /// A float literal without a suffix.
    LiteralFloat,
    Min10Float,
    Min16Float,
    Float16,
    /// `half` without 16-bit types.
    Half,
    Float,
    Double,
}

use Scalar::*;

impl Scalar {
    pub fn is_float(self) -> bool {
        matches!(self, LiteralFloat | Min10Float | Min16Float | Float16 | Half | Float | Double)
    }

    /// `bool` is not one.
    pub fn is_integer(self) -> bool {
        self != Bool && !self.is_float()
    }

    /// Whether it is a signed integer.
    pub fn is_signed(self) -> bool {
        matches!(self, LiteralInt | Min12Int | Min16Int | Int16 | Int | Int64)
    }

    pub fn is_unsigned(self) -> bool {
        matches!(self, Min16Uint | Uint16 | Uint | Uint64)
    }

    pub fn is_literal(self) -> bool {
        matches!(self, LiteralInt | LiteralFloat)
    }

    /// Whether a device may compute it in fewer bits than it is stored in.
    pub fn is_relaxed(self) -> bool {
        matches!(self, Min12Int | Min16Int | Min16Uint | Min10Float | Min16Float)
    }

    /// Its width in memory.
    pub fn bits(self) -> u32 {
        match self {
            Int16 | Uint16 | Float16 => 16,
            Int64 | Uint64 | Double => 64,
            _ => 32,
        }
    }

    /// The width that it promises. Literals and `bool` promise none, and so yield to any type.
    pub fn precision(self) -> u32 {
        match self {
            Bool | LiteralInt | LiteralFloat => 0,
            Min10Float => 10,
            Min12Int => 12,
            Min16Int | Min16Uint | Min16Float => 16,
            _ => self.bits(),
        }
    }

    /// The type that a literal has where nothing else decides.
    pub fn concrete(self) -> Self {
        match self {
            LiteralInt => Int,
            LiteralFloat => Float,
            other => other,
        }
    }

    /// The integer type of this width and sign.
    pub fn integer(bits: u32, is_signed: bool) -> Self {
        match (bits, is_signed) {
            (16, true) => Int16,
            (16, false) => Uint16,
            (64, true) => Int64,
            (64, false) => Uint64,
            (_, true) => Int,
            (_, false) => Uint,
        }
    }

    /// The type in which arithmetic on the two is done.
    ///
    /// Unlike in C, nothing is widened to `int` first, and the result is unsigned if either is.
    pub fn common(self, other: Self) -> Self {
        if self == other {
            return self;
        } else if self.is_literal() && other.is_literal() {
            return LiteralFloat;
        } else if self.is_float() != other.is_float() {
            return if self.is_float() { self } else { other }.concrete();
        }
        match (self.precision(), other.precision()) {
            (0, 0) => return Int,
            (_, 0) => return self,
            (0, _) => return other,
            _ => {}
        }
        let bits = self.precision().max(other.precision());
        let is_relaxed = self.is_relaxed() && other.is_relaxed();
        let is_signed = self.is_signed() && other.is_signed();
        match (self.is_float(), is_relaxed) {
            (true, true) => Min16Float,
            (true, false) if bits == 64 => Double,
            (true, false) => Float,
            (false, true) if is_signed => Min16Int,
            (false, true) => Min16Uint,
            (false, false) => Self::integer(bits, is_signed),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Bool => "bool",
            LiteralInt => "literal int",
            Min12Int => "min12int",
            Min16Int => "min16int",
            Min16Uint => "min16uint",
            Int16 => "int16_t",
            Uint16 => "uint16_t",
            Int => "int",
            Uint => "uint",
            Int64 => "int64_t",
            Uint64 => "uint64_t",
            LiteralFloat => "literal float",
            Min10Float => "min10float",
            Min16Float => "min16float",
            Float16 | Half => "half",
            Float => "float",
            Double => "double",
        }
    }
}
