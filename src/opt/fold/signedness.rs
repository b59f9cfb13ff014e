//! Drops casts between signed and unsigned types where an instruction accepts either.
//!
//! In SPIR-V the opcode says how bits are read. Most integer instructions take operands of any
//! signedness, and can give a result of either.

use rspirv::dr::{Instruction, Operand};
use spirv::{GlslStd450Op, Op, Word};

use super::{Folder, Outcome};
use crate::spv::{Inspect, Set, Type};

#[rustfmt::skip]
fn ignores_signedness(op: Op) -> bool {
    use Op::*;
    matches!(
        op,
        IAdd | ISub | IMul | SDiv | SRem | SMod | SNegate | Not | BitwiseAnd | BitwiseOr | BitwiseXor
            | ShiftLeftLogical | ShiftRightLogical | ShiftRightArithmetic | ConvertSToF | ConvertUToF
            | IEqual | INotEqual | ULessThan | ULessThanEqual | UGreaterThan | UGreaterThanEqual
            | SLessThan | SLessThanEqual | SGreaterThan | SGreaterThanEqual | BitCount
    )
}

#[rustfmt::skip]
fn extended_ignores_signedness(op: GlslStd450Op) -> bool {
    use GlslStd450Op::*;
    matches!(
        op,
        SAbs | SSign | SMin | SMax | SClamp | UMin | UMax | UClamp | FindILsb | FindSMsb | FindUMsb
    )
}

impl Folder<'_> {
    pub(super) fn without_sign_casts(&mut self, instruction: &Instruction) -> Option<Outcome> {
        if self.takes_either_sign(instruction) {
            let uncast = |id| self.definition(id).and_then(|cast| self.uncast(cast));
            instruction.ids().find_map(uncast)?;
            let operands = instruction.operands.iter().map(|operand| {
                operand
                    .id_ref_any()
                    .and_then(uncast)
                    .map_or_else(|| operand.clone(), Operand::IdRef)
            });
            return Some(Outcome::Rewrite(instruction.op(), operands.collect()));
        }
        let inner = self.definition(self.uncast(instruction)?)?;
        (self.takes_either_sign(inner) && self.has_one_use(inner.result())).then_some(())?;
        Some(Outcome::Rewrite(inner.op(), inner.operands.clone()))
    }

    fn takes_either_sign(&self, instruction: &Instruction) -> bool {
        if instruction.op() != Op::ExtInst {
            return ignores_signedness(instruction.op());
        }
        let extended = instruction.literal(1).and_then(GlslStd450Op::from_u32);
        self.index.set(instruction) == Some(Set::Glsl)
            && extended.is_some_and(extended_ignores_signedness)
    }

    /// The operand of a cast that changes nothing but signedness.
    fn uncast(&self, cast: &Instruction) -> Option<Word> {
        let integer_width = |ty| match self.index.kind(self.index.shape(ty).0) {
            Type::Int { width, .. } => Some(width),
            _ => None,
        };
        let operand = Some(cast.id(0)).filter(|_| cast.op() == Op::Bitcast)?;
        (integer_width(cast.ty())? == integer_width(self.index.type_of(operand))?)
            .then_some(operand)
    }
}
