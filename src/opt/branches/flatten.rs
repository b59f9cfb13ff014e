//! Turns a small if-else without effects into straight code, and its phis into selects.
//!
//! Both arms then always run, so they may hold only a few instructions, each of which is harmless
//! on any operands. `DontFlatten` is respected.

use rspirv::dr::Instruction;
use smallvec::SmallVec;
use spirv::{Decoration, Op, SelectionControl, Word};

use super::{Layout, branch, is_phi};
use crate::spv::{Effect, Inspect, Site, Type, id_operands, instruction};

/// The most instructions and blocks that one arm may have.
const MAX_ARM_SIZE: usize = 8;

/// The blocks between a header and its merge block, on one side.
type Arm = SmallVec<[usize; 2]>;

impl Layout<'_> {
    pub(super) fn flatten(&mut self, header: usize) -> Option<()> {
        let selection =
            self.merge_instruction(header).filter(|merge| merge.op() == Op::SelectionMerge)?;
        let merge = self.index.block(selection.id(0));
        let (condition, [yes, no]) = self.condition(header)?;
        let is_forbidden = selection.operands[1] == SelectionControl::DONT_FLATTEN.into();
        let node = self.nodes[merge];
        if is_forbidden || yes == no || node.predecessors != 2 || node.is_continue_target {
            return None;
        }
        let arms = [self.arm(yes, merge)?, self.arm(no, merge)?];
        let ends = arms.each_ref().map(|arm| *arm.last().unwrap_or(&header));
        let phis = self.body.sites(merge).filter(|&site| is_phi(self.body.get(site)));
        let choices = phis.map(|site| Some((site, self.choice(self.body.get(site), ends)?)));
        let choices: Vec<(Site, [Word; 2])> = choices.collect::<Option<_>>()?;

        let mut hoisted = Vec::new();
        for block in arms.into_iter().flatten() {
            hoisted.extend(self.dissolve(block, header));
            hoisted.pop();
        }
        // Which arm's bindings hold is no longer a matter of control flow.
        for instruction in &mut hoisted {
            if self.index.is_binding(instruction) {
                self.index.unbind(instruction);
            }
        }
        for (site, [yes, no]) in choices {
            let condition = self.condition_for(self.body.get(site).ty(), condition, &mut hoisted);
            self.body.rewrite(site, Op::Select, id_operands([condition, yes, no]));
        }
        hoisted.push(branch(self.body.label(merge)));
        let instructions = &mut self.body.edit_blocks()[header].instructions;
        instructions.splice(instructions.len() - 2.., hoisted);
        (self.nodes[merge].predecessors, self.nodes[merge].is_merge) = (1, false);
        Some(())
    }

    fn arm(&self, mut block: usize, merge: usize) -> Option<Arm> {
        let mut arm = Arm::new();
        let mut budget = MAX_ARM_SIZE;
        while block != merge {
            let (_, code) = self.block(block)?.instructions.split_last()?;
            budget = budget.checked_sub(1).filter(|_| self.nodes[block].is_plain())?;
            for instruction in code {
                match self.index.effect(instruction) {
                    Effect::Pure if !self.must_not_wrap(instruction) => {
                        budget = budget.checked_sub(1)?;
                    }
                    Effect::Debug => {}
                    _ => return None,
                }
            }
            arm.push(block);
            block = self.successor(block)?;
        }
        Some(arm)
    }

    /// Whether overflow is undefined behaviour, which the condition may be there to prevent.
    fn must_not_wrap(&self, instruction: &Instruction) -> bool {
        let mut decorations = self.index.decorations(instruction.result());
        decorations.any(|it| matches!(it, Decoration::NoSignedWrap | Decoration::NoUnsignedWrap))
    }

    /// The values that a phi takes from these two blocks, if a select can choose between them.
    fn choice(&self, phi: &Instruction, ends: [usize; 2]) -> Option<[Word; 2]> {
        self.index.width(self.index.shape(phi.ty()).0)?;
        let from = |end| {
            let mut entries = (0..phi.operands.len()).step_by(2);
            entries
                .find(|&entry| self.index.block(phi.id(entry + 1)) == end)
                .map(|entry| phi.id(entry))
        };
        Some([from(ends[0])?, from(ends[1])?])
    }

    /// Before SPIR-V 1.4, a select between vectors needs a condition for each lane.
    fn condition_for(&mut self, ty: Word, condition: Word, code: &mut Vec<Instruction>) -> Word {
        let (Type::Vector { count, .. }, true) =
            (self.index.kind(ty), self.index.version() < (1, 4))
        else {
            return condition;
        };
        let lanes_type = self.index.vector_type(self.index.type_of(condition), count);
        let lanes = self.index.fresh(lanes_type);
        let operands = id_operands((0..count).map(|_| condition));
        code.push(instruction(Op::CompositeConstruct, Some(lanes_type), Some(lanes), operands));
        lanes
    }
}
