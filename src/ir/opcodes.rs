//! The SPIR-V instruction that each pure operation is, which both lowers and evaluates it.
//!
//! All integer types are unsigned, and the opcode says how to read them.

use spirv::{GlslStd450Op as Glsl, Op};

use super::{Binary, Cast, FloatPredicate, IntPredicate, Math};

/// An instruction of the core, or of `GLSL.std.450`.
#[derive(Clone, Copy)]
pub(crate) enum Opcode {
    Core(Op),
    Extended(Glsl),
}

impl Binary {
    pub fn opcode(self) -> Op {
        match self {
            Self::And => Op::BitwiseAnd,
            Self::Or => Op::BitwiseOr,
            Self::Xor => Op::BitwiseXor,
            Self::Add => Op::IAdd,
            Self::Sub => Op::ISub,
            Self::Mul => Op::IMul,
            Self::UDiv => Op::UDiv,
            Self::SDiv => Op::SDiv,
            Self::URem => Op::UMod,
            Self::SRem => Op::SRem,
            Self::Shl => Op::ShiftLeftLogical,
            Self::LShr => Op::ShiftRightLogical,
            Self::AShr => Op::ShiftRightArithmetic,
            Self::FAdd => Op::FAdd,
            Self::FSub => Op::FSub,
            Self::FMul => Op::FMul,
            Self::FDiv => Op::FDiv,
            Self::FRem => Op::FRem,
        }
    }
}

impl IntPredicate {
    pub fn opcode(self) -> Op {
        match self {
            Self::Eq => Op::IEqual,
            Self::Ne => Op::INotEqual,
            Self::ULt => Op::ULessThan,
            Self::ULe => Op::ULessThanEqual,
            Self::UGt => Op::UGreaterThan,
            Self::UGe => Op::UGreaterThanEqual,
            Self::SLt => Op::SLessThan,
            Self::SLe => Op::SLessThanEqual,
            Self::SGt => Op::SGreaterThan,
            Self::SGe => Op::SGreaterThanEqual,
        }
    }
}

impl FloatPredicate {
    /// `OpOrdered` and `OpUnordered` are only for kernels.
    pub fn opcode(self) -> Option<Op> {
        Some(match self {
            Self::OEq => Op::FOrdEqual,
            Self::ONe => Op::FOrdNotEqual,
            Self::OLt => Op::FOrdLessThan,
            Self::OLe => Op::FOrdLessThanEqual,
            Self::OGt => Op::FOrdGreaterThan,
            Self::OGe => Op::FOrdGreaterThanEqual,
            Self::UEq => Op::FUnordEqual,
            Self::UNe => Op::FUnordNotEqual,
            Self::ULt => Op::FUnordLessThan,
            Self::ULe => Op::FUnordLessThanEqual,
            Self::UGt => Op::FUnordGreaterThan,
            Self::UGe => Op::FUnordGreaterThanEqual,
            Self::Ordered | Self::Unordered => return None,
        })
    }
}

impl Cast {
    /// Logical memory has no addresses.
    pub fn opcode(self) -> Option<Op> {
        Some(match self {
            Self::Truncate | Self::ZeroExtend => Op::UConvert,
            Self::SignExtend => Op::SConvert,
            Self::FloatResize => Op::FConvert,
            Self::FloatToUnsigned => Op::ConvertFToU,
            Self::FloatToSigned => Op::ConvertFToS,
            Self::UnsignedToFloat => Op::ConvertUToF,
            Self::SignedToFloat => Op::ConvertSToF,
            Self::Bitcast => Op::Bitcast,
            Self::PointerToInt | Self::IntToPointer => return None,
        })
    }
}

impl Math {
    /// The one instruction that this intrinsic is, if there is one.
    pub fn opcode(self) -> Option<Opcode> {
        use Opcode::{Core, Extended};
        Some(match self {
            Self::FNeg => Core(Op::FNegate),
            Self::IsNan => Core(Op::IsNan),
            Self::IsInf => Core(Op::IsInf),
            Self::FDot => Core(Op::Dot),
            Self::Transpose => Core(Op::Transpose),
            Self::BitCount => Core(Op::BitCount),
            Self::BitReverse => Core(Op::BitReverse),
            Self::All => Core(Op::All),
            Self::Any => Core(Op::Any),
            Self::AddCarry => Core(Op::IAddCarry),
            Self::SubBorrow => Core(Op::ISubBorrow),
            Self::UMulExtended => Core(Op::UMulExtended),
            Self::SMulExtended => Core(Op::SMulExtended),
            Self::FAbs => Extended(Glsl::FAbs),
            Self::FSign => Extended(Glsl::FSign),
            Self::Floor => Extended(Glsl::Floor),
            Self::Ceil => Extended(Glsl::Ceil),
            Self::Trunc => Extended(Glsl::Trunc),
            Self::RoundEven => Extended(Glsl::RoundEven),
            Self::Fract => Extended(Glsl::Fract),
            Self::Sqrt => Extended(Glsl::Sqrt),
            Self::InverseSqrt => Extended(Glsl::InverseSqrt),
            Self::Sin => Extended(Glsl::Sin),
            Self::Cos => Extended(Glsl::Cos),
            Self::Tan => Extended(Glsl::Tan),
            Self::Asin => Extended(Glsl::Asin),
            Self::Acos => Extended(Glsl::Acos),
            Self::Atan => Extended(Glsl::Atan),
            Self::Atan2 => Extended(Glsl::Atan2),
            Self::Sinh => Extended(Glsl::Sinh),
            Self::Cosh => Extended(Glsl::Cosh),
            Self::Tanh => Extended(Glsl::Tanh),
            Self::Asinh => Extended(Glsl::Asinh),
            Self::Acosh => Extended(Glsl::Acosh),
            Self::Atanh => Extended(Glsl::Atanh),
            Self::Exp => Extended(Glsl::Exp),
            Self::Exp2 => Extended(Glsl::Exp2),
            Self::Log => Extended(Glsl::Log),
            Self::Log2 => Extended(Glsl::Log2),
            Self::Pow => Extended(Glsl::Pow),
            Self::Degrees => Extended(Glsl::Degrees),
            Self::Radians => Extended(Glsl::Radians),
            Self::Fma => Extended(Glsl::Fma),
            Self::NMin => Extended(Glsl::NMin),
            Self::NMax => Extended(Glsl::NMax),
            Self::NClamp => Extended(Glsl::NClamp),
            Self::Mix => Extended(Glsl::FMix),
            Self::Step => Extended(Glsl::Step),
            Self::SmoothStep => Extended(Glsl::SmoothStep),
            Self::Ldexp => Extended(Glsl::Ldexp),
            Self::Frexp => Extended(Glsl::FrexpStruct),
            Self::Length => Extended(Glsl::Length),
            Self::Distance => Extended(Glsl::Distance),
            Self::Normalize => Extended(Glsl::Normalize),
            Self::Cross => Extended(Glsl::Cross),
            Self::Determinant => Extended(Glsl::Determinant),
            Self::Reflect => Extended(Glsl::Reflect),
            Self::Refract => Extended(Glsl::Refract),
            Self::FaceForward => Extended(Glsl::FaceForward),
            Self::PackHalf => Extended(Glsl::PackHalf2x16),
            Self::UnpackHalf => Extended(Glsl::UnpackHalf2x16),
            Self::SAbs => Extended(Glsl::SAbs),
            Self::SSign => Extended(Glsl::SSign),
            Self::SMin => Extended(Glsl::SMin),
            Self::SMax => Extended(Glsl::SMax),
            Self::UMin => Extended(Glsl::UMin),
            Self::UMax => Extended(Glsl::UMax),
            Self::SClamp => Extended(Glsl::SClamp),
            Self::UClamp => Extended(Glsl::UClamp),
            Self::FindLsb => Extended(Glsl::FindILsb),
            Self::FindUMsb => Extended(Glsl::FindUMsb),
            Self::FindSMsb => Extended(Glsl::FindSMsb),
            _ => return None,
        })
    }
}
