//! Folds selects. A specialisation constant is not a constant, so nothing here fires on one.

use rspirv::dr::{Instruction, Operand};
use spirv::Op;

use super::{Folder, Outcome, rewrite};
use crate::spv::{Inspect, id_operands};

impl Folder<'_> {
    pub(super) fn select(&mut self, select: &Instruction) -> Option<Outcome> {
        let [condition, yes, no] = [0, 1, 2].map(|position| select.id(position));
        if yes == no || self.index.is_undef(no) || self.index.is_undef(condition) {
            return Some(Outcome::Value(yes));
        }
        if self.index.is_undef(yes) {
            return Some(Outcome::Value(no));
        }
        if let Some(bit) = self.index.splat(condition) {
            return Some(Outcome::Value(if bit == 0 { no } else { yes }));
        }
        if let Some(lanes) = self.index.lanes(condition) {
            let count = lanes.len() as u32;
            let picks =
                (0..count).zip(lanes).map(|(lane, bit)| lane + if bit == 0 { count } else { 0 });
            let mut operands = id_operands([yes, no]);
            operands.extend(picks.map(Operand::LiteralBit32));
            return Some(Outcome::Rewrite(Op::VectorShuffle, operands));
        }
        if let Some(negation) = self.defined_by(Op::LogicalNot, condition) {
            return rewrite(Op::Select, [negation.id(0), no, yes]);
        }
        if self.index.type_of(condition) == select.ty() {
            match (self.index.splat(yes), self.index.splat(no)) {
                (Some(1), Some(0)) => return Some(Outcome::Value(condition)),
                (Some(0), Some(1)) => return rewrite(Op::LogicalNot, [condition]),
                (Some(1), _) => return rewrite(Op::LogicalOr, [condition, no]),
                (_, Some(0)) => return rewrite(Op::LogicalAnd, [condition, yes]),
                _ if yes == condition => return rewrite(Op::LogicalOr, [condition, no]),
                _ if no == condition => return rewrite(Op::LogicalAnd, [condition, yes]),
                _ => {}
            }
        }
        // An arm that selects on the same condition has its answer already.
        let arm = |arm, position| match self.defined_by(Op::Select, arm) {
            Some(inner) if inner.id(0) == condition => inner.id(position),
            _ => arm,
        };
        // Since SPIR-V 1.4 one bool can choose between vectors.
        let scalar = self.repeated(condition).filter(|_| self.index.version() >= (1, 4));
        rewrite(Op::Select, [scalar.unwrap_or(condition), arm(yes, 1), arm(no, 2)])
    }
}
