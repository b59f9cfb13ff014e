//! Operations across invocations: waves, quads and derivatives.

use rspirv::dr::Operand;
use spirv::{BuiltIn, GroupOperation, Op, Scope, Word};

use super::body::Body;
use super::entry::Stages;
use super::writer::ids;
use crate::diagnostic::Code;
use crate::error::{Error, Result};
use crate::ir::{Derivative, InstData, Reduction, Scan, Type, Wave};
use crate::target::TargetEnv;

impl Body<'_, '_> {
    pub(super) fn require_subgroups(&self) -> Result<()> {
        let target = self.module.ir.target;
        if target < TargetEnv::Vulkan1_1 {
            return Err(Error::unsupported(format!(
                "a wave operation needs vulkan1.1 or later, but the target is {target}"
            ))
            .with_code(Code::TargetTooOld));
        }
        Ok(())
    }

    pub(super) fn wave(&mut self, wave: Wave, data: &InstData) -> Result<Word> {
        self.require_subgroups()?;
        let mut args = self.values(&data.args);
        let (op, scan) = match wave {
            Wave::Elect => (Op::GroupNonUniformElect, None),
            Wave::All => (Op::GroupNonUniformAll, None),
            Wave::Any => (Op::GroupNonUniformAny, None),
            Wave::Ballot => (Op::GroupNonUniformBallot, None),
            Wave::CountBits(scan) => {
                let mask = self.module.pool.types.vector(Type::I32, 4);
                args[0] = self.group(Op::GroupNonUniformBallot, mask, None, &args);
                (Op::GroupNonUniformBallotBitCount, Some(scan))
            }
            Wave::AllEqual => (Op::GroupNonUniformAllEqual, None),
            Wave::Reduce(reduction, scan) => (reduction_opcode(reduction), Some(scan)),
            // Unlike a broadcast, it lets the lane differ between invocations.
            Wave::ReadLane => (Op::GroupNonUniformShuffle, None),
            Wave::ReadFirst => (Op::GroupNonUniformBroadcastFirst, None),
            Wave::QuadSwap(direction) => {
                args.push(self.module.u32(direction.into()));
                (Op::GroupNonUniformQuadSwap, None)
            }
            Wave::QuadRead if data.args[1].as_constant().is_some() => {
                (Op::GroupNonUniformQuadBroadcast, None)
            }
            Wave::QuadRead => {
                args[1] = self.quad_member(args[1])?;
                (Op::GroupNonUniformShuffle, None)
            }
        };
        Ok(self.group(op, data.ty, scan, &args))
    }

    fn group(&mut self, op: Op, ty: Type, scan: Option<Scan>, args: &[Word]) -> Word {
        let mut operands = vec![self.scope(Scope::Subgroup)];
        operands.extend(scan.map(|scan| match scan {
            Scan::All => Operand::from(GroupOperation::Reduce),
            Scan::Exclusive => GroupOperation::ExclusiveScan.into(),
        }));
        operands.extend(ids(args));
        self.emit_with(op, ty, operands)
    }

    /// The lane of the wave that has this index in our quad. A quad broadcast would do only for
    /// an index that is constant or, from SPIR-V 1.5, uniform.
    fn quad_member(&mut self, index: Word) -> Result<Word> {
        let own = self.read_built_in(BuiltIn::SubgroupLocalInvocationId, Type::I32)?;
        let mask = self.module.u32(!3);
        let first = self.emit(Op::BitwiseAnd, Type::I32, &[own, mask]);
        Ok(self.emit(Op::BitwiseOr, Type::I32, &[first, index]))
    }

    pub(super) fn derivative(&mut self, derivative: Derivative, data: &InstData) -> Result<Word> {
        self.stages.restrict(Stages::PIXEL | Stages::GROUPED, "a derivative")?;
        let op = match derivative {
            Derivative::X => Op::DPdx,
            Derivative::Y => Op::DPdy,
            Derivative::Width => Op::Fwidth,
            Derivative::CoarseX => Op::DPdxCoarse,
            Derivative::CoarseY => Op::DPdyCoarse,
            Derivative::FineX => Op::DPdxFine,
            Derivative::FineY => Op::DPdyFine,
        };
        Ok(self.emit_like(op, data))
    }
}

fn reduction_opcode(reduction: Reduction) -> Op {
    match reduction {
        Reduction::And => Op::GroupNonUniformBitwiseAnd,
        Reduction::Or => Op::GroupNonUniformBitwiseOr,
        Reduction::Xor => Op::GroupNonUniformBitwiseXor,
        Reduction::Add => Op::GroupNonUniformIAdd,
        Reduction::Mul => Op::GroupNonUniformIMul,
        Reduction::SMin => Op::GroupNonUniformSMin,
        Reduction::SMax => Op::GroupNonUniformSMax,
        Reduction::UMin => Op::GroupNonUniformUMin,
        Reduction::UMax => Op::GroupNonUniformUMax,
        Reduction::FAdd => Op::GroupNonUniformFAdd,
        Reduction::FMul => Op::GroupNonUniformFMul,
        Reduction::FMin => Op::GroupNonUniformFMin,
        Reduction::FMax => Op::GroupNonUniformFMax,
        Reduction::Minimum | Reduction::Maximum => {
            unreachable!("{reduction:?} is only for vectors")
        }
    }
}
