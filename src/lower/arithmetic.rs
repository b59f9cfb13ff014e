//! The pure operations: arithmetic, comparisons, conversions, composites and intrinsics.
//!
//! All integer types are unsigned, and the opcode says how to read them.

use rspirv::dr::Operand;
use spirv::{GlslStd450Op as Glsl, Op, PackedVectorFormat, Word};

use super::body::Body;
use super::writer::{extended, ids};
use crate::error::{Error, Result};
use crate::ir::{Binary, Cast, FloatPredicate, InstData, IntPredicate, Math, Type};

/// The index that leaves a lane of `OpVectorShuffle` undefined.
const UNDEFINED_LANE: u32 = u32::MAX;

impl Body<'_, '_> {
    pub(super) fn binary(&mut self, op: Binary, data: &InstData) -> Word {
        let pool = &self.module.pool;
        let is_bool = pool.types.scalar(data.ty) == Type::BOOL;
        if op == Binary::Xor && pool.as_signed(data.args[1]) == Some(-1) {
            let operand = self.value(data.args[0]);
            return self.emit(if is_bool { Op::LogicalNot } else { Op::Not }, data.ty, &[operand]);
        }
        let op = match op {
            Binary::And if is_bool => Op::LogicalAnd,
            Binary::Or if is_bool => Op::LogicalOr,
            Binary::Xor if is_bool => Op::LogicalNotEqual,
            Binary::And => Op::BitwiseAnd,
            Binary::Or => Op::BitwiseOr,
            Binary::Xor => Op::BitwiseXor,
            Binary::Add => Op::IAdd,
            Binary::Sub => Op::ISub,
            Binary::Mul => Op::IMul,
            Binary::UDiv => Op::UDiv,
            Binary::SDiv => Op::SDiv,
            Binary::URem => Op::UMod,
            Binary::SRem => Op::SRem,
            Binary::Shl => Op::ShiftLeftLogical,
            Binary::LShr => Op::ShiftRightLogical,
            Binary::AShr => Op::ShiftRightArithmetic,
            Binary::FAdd => Op::FAdd,
            Binary::FSub => Op::FSub,
            Binary::FMul => Op::FMul,
            Binary::FDiv => Op::FDiv,
            Binary::FRem => Op::FRem,
        };
        let result = self.emit_like(op, data);
        self.constrain(result, data);
        result
    }

    pub(super) fn int_compare(&mut self, predicate: IntPredicate, data: &InstData) -> Word {
        let is_bool = self.module.pool.types.scalar(self.type_of(data.args[0])) == Type::BOOL;
        let op = match predicate {
            IntPredicate::Eq if is_bool => Op::LogicalEqual,
            IntPredicate::Ne if is_bool => Op::LogicalNotEqual,
            IntPredicate::Eq => Op::IEqual,
            IntPredicate::Ne => Op::INotEqual,
            IntPredicate::ULt => Op::ULessThan,
            IntPredicate::ULe => Op::ULessThanEqual,
            IntPredicate::UGt => Op::UGreaterThan,
            IntPredicate::UGe => Op::UGreaterThanEqual,
            IntPredicate::SLt => Op::SLessThan,
            IntPredicate::SLe => Op::SLessThanEqual,
            IntPredicate::SGt => Op::SGreaterThan,
            IntPredicate::SGe => Op::SGreaterThanEqual,
        };
        self.emit_like(op, data)
    }

    pub(super) fn float_compare(&mut self, predicate: FloatPredicate, data: &InstData) -> Word {
        let op = match predicate {
            FloatPredicate::OEq => Op::FOrdEqual,
            FloatPredicate::ONe => Op::FOrdNotEqual,
            FloatPredicate::OLt => Op::FOrdLessThan,
            FloatPredicate::OLe => Op::FOrdLessThanEqual,
            FloatPredicate::OGt => Op::FOrdGreaterThan,
            FloatPredicate::OGe => Op::FOrdGreaterThanEqual,
            FloatPredicate::UEq => Op::FUnordEqual,
            FloatPredicate::UNe => Op::FUnordNotEqual,
            FloatPredicate::ULt => Op::FUnordLessThan,
            FloatPredicate::ULe => Op::FUnordLessThanEqual,
            FloatPredicate::UGt => Op::FUnordGreaterThan,
            FloatPredicate::UGe => Op::FUnordGreaterThanEqual,
            FloatPredicate::Unordered => return self.unordered(data),
            FloatPredicate::Ordered => {
                let unordered = self.unordered(data);
                return self.emit(Op::LogicalNot, data.ty, &[unordered]);
            }
        };
        self.emit_like(op, data)
    }

    /// `OpUnordered` is only for kernels. LLVM tests one value by pairing it with zero.
    fn unordered(&mut self, data: &InstData) -> Word {
        let is_nan = |body: &mut Self, index: usize| {
            let value = body.value(data.args[index]);
            body.emit(Op::IsNan, data.ty, &[value])
        };
        let first = is_nan(self, 0);
        if self.module.pool.is_zero(data.args[1]) {
            return first;
        }
        let second = is_nan(self, 1);
        self.emit(Op::LogicalOr, data.ty, &[first, second])
    }

    pub(super) fn cast(&mut self, cast: Cast, data: &InstData) -> Word {
        let op = match cast {
            Cast::Truncate | Cast::ZeroExtend => Op::UConvert,
            Cast::SignExtend => Op::SConvert,
            Cast::FloatResize => Op::FConvert,
            Cast::FloatToUnsigned => Op::ConvertFToU,
            Cast::FloatToSigned => Op::ConvertFToS,
            Cast::UnsignedToFloat => Op::ConvertUToF,
            Cast::SignedToFloat => Op::ConvertSToF,
            Cast::Bitcast => Op::Bitcast,
            Cast::PointerToInt => unreachable!("logical memory has no addresses"),
        };
        self.emit_like(op, data)
    }

    pub(super) fn insert(&mut self, index: u32, data: &InstData) -> Word {
        let [composite, part] = [0, 1].map(|at| Operand::IdRef(self.value(data.args[at])));
        self.emit_with(Op::CompositeInsert, data.ty, vec![part, composite, index.into()])
    }

    pub(super) fn shuffle(&mut self, data: &InstData) -> Word {
        let mut operands = ids(&self.values(&data.args[..2]));
        let mask = data.args[2].as_constant().expect("a shuffle's mask is constant");
        let pool = &mut self.module.pool;
        for lane in 0..pool.types.lanes(data.ty) {
            let source = pool.part(mask, lane);
            operands
                .push(pool.as_bits(source.into()).map_or(UNDEFINED_LANE, |at| at as u32).into());
        }
        self.emit_with(Op::VectorShuffle, data.ty, operands)
    }

    pub(super) fn math(&mut self, math: Math, data: &InstData) -> Result<Word> {
        let op = match (math, twin(math)) {
            (Math::PackedDot { signed }, _) => return Ok(self.packed_dot(signed, data)),
            (Math::MatrixProduct, _) => self.product_opcode(data),
            (_, Some(Twin::Core(op))) => op,
            (_, Some(Twin::Extended(op))) => {
                let set = self.module.out.import("GLSL.std.450");
                let operands = extended(set, op as u32, &self.values(&data.args));
                let result = self.emit_with(Op::ExtInst, data.ty, operands);
                self.constrain_extended(result, data);
                return Ok(result);
            }
            (_, None) => return Err(Error::internal(format!("{math:?} is not legal"))),
        };
        let result = self.emit_like(op, data);
        if op != Op::Transpose {
            self.constrain(result, data);
        }
        Ok(result)
    }

    fn product_opcode(&self, data: &InstData) -> Op {
        match [0, 1].map(|at| self.module.pool.types.is_matrix(self.type_of(data.args[at]))) {
            [true, true] => Op::MatrixTimesMatrix,
            [true, false] => Op::MatrixTimesVector,
            [false, true] => Op::VectorTimesMatrix,
            [false, false] => Op::OuterProduct,
        }
    }

    /// The instructions that accumulate also saturate, which HLSL does not.
    fn packed_dot(&mut self, signed: bool, data: &InstData) -> Word {
        let args = self.values(&data.args);
        let mut operands = ids(&args[1..]);
        operands.push(PackedVectorFormat::PackedVectorFormat4x8Bit.into());
        let product = self.emit_with(if signed { Op::SDot } else { Op::UDot }, data.ty, operands);
        self.emit(Op::IAdd, data.ty, &[args[0], product])
    }
}

/// The one instruction that an intrinsic is.
enum Twin {
    Core(Op),
    Extended(Glsl),
}

fn twin(math: Math) -> Option<Twin> {
    use Twin::{Core, Extended};
    Some(match math {
        Math::FNeg => Core(Op::FNegate),
        Math::IsNan => Core(Op::IsNan),
        Math::IsInf => Core(Op::IsInf),
        Math::FDot => Core(Op::Dot),
        Math::Transpose => Core(Op::Transpose),
        Math::BitCount => Core(Op::BitCount),
        Math::BitReverse => Core(Op::BitReverse),
        Math::All => Core(Op::All),
        Math::Any => Core(Op::Any),
        Math::AddCarry => Core(Op::IAddCarry),
        Math::SubBorrow => Core(Op::ISubBorrow),
        Math::UMulExtended => Core(Op::UMulExtended),
        Math::SMulExtended => Core(Op::SMulExtended),
        Math::FAbs => Extended(Glsl::FAbs),
        Math::FSign => Extended(Glsl::FSign),
        Math::Floor => Extended(Glsl::Floor),
        Math::Ceil => Extended(Glsl::Ceil),
        Math::Trunc => Extended(Glsl::Trunc),
        Math::RoundEven => Extended(Glsl::RoundEven),
        Math::Fract => Extended(Glsl::Fract),
        Math::Sqrt => Extended(Glsl::Sqrt),
        Math::InverseSqrt => Extended(Glsl::InverseSqrt),
        Math::Sin => Extended(Glsl::Sin),
        Math::Cos => Extended(Glsl::Cos),
        Math::Tan => Extended(Glsl::Tan),
        Math::Asin => Extended(Glsl::Asin),
        Math::Acos => Extended(Glsl::Acos),
        Math::Atan => Extended(Glsl::Atan),
        Math::Atan2 => Extended(Glsl::Atan2),
        Math::Sinh => Extended(Glsl::Sinh),
        Math::Cosh => Extended(Glsl::Cosh),
        Math::Tanh => Extended(Glsl::Tanh),
        Math::Asinh => Extended(Glsl::Asinh),
        Math::Acosh => Extended(Glsl::Acosh),
        Math::Atanh => Extended(Glsl::Atanh),
        Math::Exp => Extended(Glsl::Exp),
        Math::Exp2 => Extended(Glsl::Exp2),
        Math::Log => Extended(Glsl::Log),
        Math::Log2 => Extended(Glsl::Log2),
        Math::Pow => Extended(Glsl::Pow),
        Math::Degrees => Extended(Glsl::Degrees),
        Math::Radians => Extended(Glsl::Radians),
        Math::Fma => Extended(Glsl::Fma),
        Math::NMin => Extended(Glsl::NMin),
        Math::NMax => Extended(Glsl::NMax),
        Math::NClamp => Extended(Glsl::NClamp),
        Math::Mix => Extended(Glsl::FMix),
        Math::Step => Extended(Glsl::Step),
        Math::SmoothStep => Extended(Glsl::SmoothStep),
        Math::Ldexp => Extended(Glsl::Ldexp),
        Math::Frexp => Extended(Glsl::FrexpStruct),
        Math::Length => Extended(Glsl::Length),
        Math::Distance => Extended(Glsl::Distance),
        Math::Normalize => Extended(Glsl::Normalize),
        Math::Cross => Extended(Glsl::Cross),
        Math::Reflect => Extended(Glsl::Reflect),
        Math::Refract => Extended(Glsl::Refract),
        Math::FaceForward => Extended(Glsl::FaceForward),
        Math::PackHalf => Extended(Glsl::PackHalf2x16),
        Math::UnpackHalf => Extended(Glsl::UnpackHalf2x16),
        Math::SAbs => Extended(Glsl::SAbs),
        Math::SSign => Extended(Glsl::SSign),
        Math::SMin => Extended(Glsl::SMin),
        Math::SMax => Extended(Glsl::SMax),
        Math::UMin => Extended(Glsl::UMin),
        Math::UMax => Extended(Glsl::UMax),
        Math::SClamp => Extended(Glsl::SClamp),
        Math::UClamp => Extended(Glsl::UClamp),
        Math::FindLsb => Extended(Glsl::FindILsb),
        Math::FindUMsb => Extended(Glsl::FindUMsb),
        Math::FindSMsb => Extended(Glsl::FindSMsb),
        _ => return None,
    })
}
