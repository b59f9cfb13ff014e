//! Drops casts between signed and unsigned types where an instruction accepts either.
//!
//! In SPIR-V the opcode says how bits are read. Most integer instructions take operands of any
//! signedness, and can give a result of either.

use rspirv::dr::Instruction;
use spirv::{Op, Word};

use super::{Folder, Outcome, rewrite};
use crate::spv::{Inspect, Type};

#[rustfmt::skip]
fn ignores_signedness(op: Op) -> bool {
    use Op::*;
    matches!(
        op,
        IAdd | ISub | IMul | SDiv | SRem | SMod | SNegate | Not | BitwiseAnd | BitwiseOr | BitwiseXor
            | ShiftLeftLogical | ShiftRightLogical | ShiftRightArithmetic | ConvertSToF | ConvertUToF
            | IEqual | INotEqual | ULessThan | ULessThanEqual | UGreaterThan | UGreaterThanEqual
            | SLessThan | SLessThanEqual | SGreaterThan | SGreaterThanEqual
    )
}

impl Folder<'_> {
    pub(super) fn without_sign_casts(&mut self, instruction: &Instruction) -> Option<Outcome> {
        let op = instruction.op();
        if ignores_signedness(op) {
            let uncast = |id| self.definition(id).and_then(|cast| self.uncast(cast));
            instruction.ids().find_map(uncast)?;
            return rewrite(op, instruction.ids().map(|id| uncast(id).unwrap_or(id)));
        }
        let inner = self.definition(self.uncast(instruction)?)?;
        (ignores_signedness(inner.op()) && self.has_one_use(inner.result())).then_some(())?;
        rewrite(inner.op(), inner.ids())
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
