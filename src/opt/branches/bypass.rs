//! Branches straight to where an empty block leads, and drops the selection around a bare `break`
//! or `continue`.
//!
//! The new edge leaves the same constructs as the old one did, so it is as well structured.

use rspirv::dr::Operand;
use spirv::{Op, SelectionControl};

use super::{Layout, prepend};
use crate::spv::{self, Effect, Inspect};

impl Layout<'_> {
    pub(super) fn bypass_empty_targets(&mut self, block: usize) {
        self.bypass_empty_case(block);
        for side in 0..2 {
            // A phi has one entry for each predecessor, so the two targets must stay distinct.
            if let Some((_, targets)) = self.condition(block)
                && self.nodes[targets[side]].is_plain()
                && let Some(end) = self.passes_to(targets[side])
                && (self.nodes[end].is_merge || self.nodes[end].is_continue_target)
                && !targets.contains(&end)
            {
                self.bypass(block, targets[side], end);
            }
        }
        self.drop_needless_selection(block);
    }

    /// Lets one empty case of a switch go to the merge block, if none does yet.
    fn bypass_empty_case(&mut self, block: usize) -> Option<()> {
        let merge = self.index.block(self.merge_instruction(block)?.id(0));
        let switch =
            Some(spv::terminator(self.block(block)?)).filter(|end| end.op() == Op::Switch)?;
        let cases = spv::targets(switch).map(|label| self.index.block(label));
        let is_empty = |&case: &usize| {
            let node = self.nodes[case];
            let has_one_part = node.predecessors == 1 && !node.is_merge && !node.is_continue_target;
            has_one_part && self.passes_to(case) == Some(merge)
        };
        let empty =
            cases.clone().find(is_empty).filter(|_| cases.clone().all(|case| case != merge))?;
        drop(cases);
        self.bypass(block, empty, merge);
        Some(())
    }

    /// Where a block goes, if it does nothing else.
    fn passes_to(&self, block: usize) -> Option<usize> {
        let (_, code) = self.block(block)?.instructions.split_last()?;
        self.successor(block)
            .filter(|_| code.iter().all(|it| self.index.effect(it) == Effect::Debug))
    }

    fn bypass(&mut self, block: usize, empty: usize, end: usize) {
        let (old, new) = (self.body.label(empty), self.body.label(end));
        let branch = self.body.edit_blocks()[block].instructions.last_mut();
        let labels = branch.into_iter().flat_map(|branch| &mut branch.operands);
        for label in labels.filter_map(Operand::id_ref_any_mut) {
            if self.index.resolve(*label) == old {
                *label = new;
            }
        }
        let passed_over = self.dissolve(empty, block);
        let unbindings = self.index.unbindings(&passed_over);
        passed_over.iter().for_each(|instruction| self.index.forget(instruction));
        prepend(&mut self.body.edit_blocks()[end], unbindings);
    }

    /// A branch needs no merge block if one side leaves the iteration.
    fn drop_needless_selection(&mut self, block: usize) -> Option<()> {
        let selection = self.merge_instruction(block)?;
        let has_no_hint = selection.operands.get(1) == Some(&SelectionControl::NONE.into());
        let merge = self.index.block(selection.id(0));
        let exit = match self.condition(block)?.1 {
            [first, exit] | [exit, first] if first == merge && exit != merge => exit,
            _ => return None,
        };
        // A loop of one block is its own continue target, and may be entered from here.
        let enters_loop =
            self.merge_instruction(exit).is_some_and(|inner| inner.op() == Op::LoopMerge);
        let leaves =
            self.nodes[exit].is_loop_merge || self.nodes[exit].is_continue_target && !enters_loop;
        (has_no_hint && leaves && self.nodes[merge].predecessors == 1).then_some(())?;
        let instructions = &mut self.body.edit_blocks()[block].instructions;
        instructions.remove(instructions.len() - 2);
        self.nodes[merge].is_merge = false;
        Some(())
    }
}
