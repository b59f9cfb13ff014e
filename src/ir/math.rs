//! The operations that LLVM spells as intrinsics, and that have no effect.

use super::{Binary, Reduction};

/// The pure intrinsics. Arguments are those of the LLVM intrinsic, less any flag that only permits
/// poison.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Math {
    // These are single instructions in SPIR-V or GLSL.std.450. In legal form they have only types
    // that those allow.
    FNeg,
    FAbs,
    FSign,
    Floor,
    Ceil,
    Trunc,
    RoundEven,
    Fract,
    Sqrt,
    InverseSqrt,
    Sin,
    Cos,
    Tan,
    Asin,
    Acos,
    Atan,
    Atan2,
    Sinh,
    Cosh,
    Tanh,
    Asinh,
    Acosh,
    Atanh,
    Exp,
    Exp2,
    Log,
    Log2,
    Pow,
    Degrees,
    Radians,
    Fma,
    /// `minnum`, which prefers a number to a NaN.
    NMin,
    NMax,
    NClamp,
    Mix,
    Step,
    SmoothStep,
    /// The exponent has the shape of the value, in legal form.
    Ldexp,
    /// Gives a struct of the significand and the exponent.
    Frexp,
    IsNan,
    IsInf,
    Length,
    Distance,
    Normalize,
    Cross,
    Reflect,
    Refract,
    FaceForward,
    FDot,
    /// `[a, b]`: matrices or vectors. Of two vectors it is the outer product.
    MatrixProduct,
    Transpose,
    Determinant,
    PackHalf,
    UnpackHalf,
    SAbs,
    SSign,
    SMin,
    SMax,
    UMin,
    UMax,
    SClamp,
    UClamp,
    BitCount,
    BitReverse,
    /// These three give an `i32` for each lane, which is -1 if there is no such bit.
    FindLsb,
    FindUMsb,
    FindSMsb,
    /// These two take a vector of `i1` in legal form, and before it any scalar or vector.
    All,
    Any,
    /// These four give a struct of two of the arguments' type: the low half, then the carry,
    /// borrow or high half.
    AddCarry,
    SubBorrow,
    UMulExtended,
    SMulExtended,
    /// `[accumulator, a, b]`. In legal form only from Vulkan 1.3 on.
    PackedDot {
        signed: bool,
    },

    // These are gone in legal form.
    /// `fmuladd`
    MulAdd,
    /// `round`, with halves away from zero.
    Round,
    Exp10,
    Log10,
    PowInt,
    CopySign,
    /// `minimum`, which prefers a NaN, and -0 to 0.
    Minimum,
    Maximum,
    Saturate,
    /// HLSL's `sign`, of a float or signed integer. Gives an `i32` for each lane.
    Sign,
    /// `is.fpclass`, with its mask.
    IsClass(u16),
    SaturatingToSigned,
    SaturatingToUnsigned,
    IntDot,
    LeadingZeros,
    TrailingZeros,
    ByteSwap,
    FunnelLeft,
    FunnelRight,
    /// `ucmp` and `scmp`
    ThreeWay {
        signed: bool,
    },
    /// `add`, `sub` or `mul`. Gives a struct of the result and an `i1` for each lane.
    Overflowing {
        op: Binary,
        signed: bool,
    },
    /// `add`, `sub` or `shl`.
    Saturating {
        op: Binary,
        signed: bool,
    },
    /// `[vector]`, or `[start, vector]` for a float sum or product, which is taken in order.
    Reduce(Reduction),
    /// `[a, b]`, flat and column-major.
    MatrixMultiply {
        rows: u8,
        inner: u8,
        columns: u8,
    },
}

impl Math {
    /// Neither infinite nor NaN.
    pub const IS_FINITE: Self = Self::IsClass(0x1F8);
    /// Neither of those, nor zero or subnormal.
    pub const IS_NORMAL: Self = Self::IsClass(0x108);

    /// Whether SPIR-V has no such instruction for any type, so that it is gone in legal form.
    pub fn lacks_twin(self) -> bool {
        use Math::*;
        matches!(
            self,
            MulAdd
                | Round
                | Exp10
                | Log10
                | PowInt
                | CopySign
                | Minimum
                | Maximum
                | Saturate
                | Sign
                | IsClass(_)
                | SaturatingToSigned
                | SaturatingToUnsigned
                | IntDot
                | LeadingZeros
                | TrailingZeros
                | ByteSwap
                | FunnelLeft
                | FunnelRight
                | ThreeWay { .. }
                | Overflowing { .. }
                | Saturating { .. }
                | Reduce(_)
                | MatrixMultiply { .. }
        )
    }
}
