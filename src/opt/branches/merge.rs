//! Joins a block with its successor, when neither has another way between them.
//!
//! The joined block plays the parts of both, so they must not conflict. When it takes over as a
//! merge block or continue target, its code moves past a point of reconvergence, and must be of a
//! kind that cannot notice.

use spirv::Op;

use super::{Layout, Node, is_phi};
use crate::spv::{self, Effect, Inspect, id_operands};

impl Layout<'_> {
    pub(super) fn merge_successors(&mut self, block: usize) {
        while let Some(next) = self.successor(block)
            && self.can_merge(block, next)
        {
            self.merge(block, next);
        }
    }

    fn can_merge(&self, block: usize, next: usize) -> bool {
        let (first, second) = (self.nodes[block], self.nodes[next]);
        if next == block || second.predecessors != 1 || second.is_case {
            return false;
        }
        if self.merge_instruction(block).is_some() {
            // A loop header ends in a branch of its own, and is its own continue target only if it
            // is the whole loop.
            let end = spv::terminator(&self.body.blocks()[next]);
            let goes_back = spv::targets(end).any(|label| self.index.block(label) == block);
            return matches!(end.op(), Op::Branch | Op::BranchConditional)
                && self.merge_instruction(next).is_none()
                && !second.is_merge
                && (!second.is_continue_target || goes_back);
        }
        // A store that releases a lock must not wait for the invocations that spin on it.
        let can_wait = |instruction| match self.index.effect(instruction) {
            Effect::Pure | Effect::Guarded | Effect::Reads | Effect::Structural | Effect::Debug => {
                true
            }
            Effect::Writes => !second.is_merge,
            _ => false,
        };
        second.is_plain()
            || first.is_plain() && self.body.blocks()[block].instructions.iter().all(can_wait)
    }

    fn merge(&mut self, block: usize, next: usize) {
        for site in self.body.sites(next) {
            if is_phi(self.body.get(site)) {
                let value = self.body.get(site).id(0);
                self.body.rewrite(site, Op::CopyObject, id_operands([value]));
                self.body.replace(self.index, site, value);
            }
        }
        let is_header = self.merge_instruction(block).is_some();
        let mut moved = self.dissolve(next, block);
        let end = moved.pop();
        let instructions = &mut self.body.edit_blocks()[block].instructions;
        instructions.pop();
        let header = instructions.pop_if(|_| is_header);
        instructions.extend(moved.into_iter().chain(header).chain(end));

        let (first, second) = (self.nodes[block], self.nodes[next]);
        self.nodes[block] = Node {
            is_merge: first.is_merge || second.is_merge,
            is_loop_merge: first.is_loop_merge || second.is_loop_merge,
            is_continue_target: first.is_continue_target || second.is_continue_target,
            ..first
        };
    }
}
