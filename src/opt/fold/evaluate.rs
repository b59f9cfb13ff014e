//! Computes instructions whose operands are all constants, lane by lane.

use rspirv::dr::Instruction;
use spirv::{GlslStd450Op, Op, Word};

use super::Folder;
use crate::evaluate::{Widths, float, integer, library};
use crate::spv::{Inspect, Lanes, Set};

impl Folder<'_> {
    pub(super) fn evaluate(&mut self, instruction: &Instruction) -> Option<Word> {
        let is_glsl = self.index.set(instruction) == Some(Set::Glsl);
        let mut operands = instruction.ids().skip(is_glsl.into());
        let first = operands.next()?;
        let left = self.index.lanes(first)?;
        let right =
            operands.next().map_or(Some(left.clone()), |second| self.index.lanes(second))?;
        let (from, _) = self.index.shape(self.index.type_of(first));
        let (to, count) = self.index.shape(instruction.ty());
        let widths = Widths { from: self.index.width(from)?, to: self.index.width(to)? };
        let is_forbidden = self.limits.has_storage_only_types && matches!(widths.to, 8 | 16);
        if is_forbidden || operands.next().is_some() {
            return None;
        }
        let op = match instruction.op() {
            Op::Any => return self.index.constant(to, &[left.contains(&1).into()]),
            Op::All => return self.index.constant(to, &[(!left.contains(&0)).into()]),
            _ if left.len() != count as usize => return None,
            Op::VectorTimesScalar => Op::FMul,
            op => op,
        };
        let has_plain_floats = !self.limits.has_float_controls;
        let extended = instruction.literal(1).filter(|_| is_glsl).and_then(GlslStd450Op::from_u32);
        let lanes = left.iter().zip(right.iter().cycle()).map(|(&a, &b)| match extended {
            Some(function) => library(function, widths.from, a, b),
            None => integer(op, widths, a, b)
                .or_else(|| float(op, widths, a, b).filter(|_| has_plain_floats)),
        });
        let lanes: Lanes = lanes.collect::<Option<_>>()?;
        self.index.constant(instruction.ty(), &lanes)
    }
}
