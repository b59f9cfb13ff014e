//! The pure operations: arithmetic, comparisons, conversions, composites and intrinsics.

use rspirv::dr::Operand;
use spirv::{Op, PackedVectorFormat, Word};

use super::body::Body;
use super::writer::{extended, ids};
use crate::error::{Error, Result};
use crate::ir::{Binary, Cast, FloatPredicate, InstData, IntPredicate, Math, Opcode, Type};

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
            _ => op.opcode(),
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
            _ => predicate.opcode(),
        };
        self.emit_like(op, data)
    }

    pub(super) fn float_compare(&mut self, predicate: FloatPredicate, data: &InstData) -> Word {
        if let Some(op) = predicate.opcode() {
            return self.emit_like(op, data);
        }
        let unordered = self.unordered(data);
        match predicate {
            FloatPredicate::Ordered => self.emit(Op::LogicalNot, data.ty, &[unordered]),
            _ => unordered,
        }
    }

    /// LLVM tests one value by pairing it with zero.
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
        self.emit_like(cast.opcode().expect("logical memory has no addresses"), data)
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
        let op = match (math, math.opcode()) {
            (Math::PackedDot { signed }, _) => return Ok(self.packed_dot(signed, data)),
            (Math::MatrixProduct, _) => self.product_opcode(data),
            (_, Some(Opcode::Core(op))) => op,
            (_, Some(Opcode::Extended(op))) => {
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
