//! Simplifies control flow, and keeps it structured.
//!
//! [`prune()`] removes the edges and blocks that are never taken. The other steps then work on one
//! [`Layout`], which they keep up to date, so the graph is not rebuilt for each edit.
//!
//! Invocations reconverge at merge blocks and continue targets. No step moves an instruction that
//! could tell across one of those.

mod bypass;
mod flatten;
mod merge;
mod prune;

pub(super) use prune::{prune, restore_order};
use rspirv::dr::{Block, Instruction};
use spirv::{Op, Word};

use crate::spv::{self, Body, Index, Inspect, Program, id_operands, instruction};

pub(super) fn run(program: &mut Program) -> bool {
    let mut pruned = false;
    let reshaped = program.edit_bodies(|index, body| {
        if body.blocks().len() == 1 {
            return;
        }
        pruned |= prune(index, body);
        let cfg = body.cfg(index);
        let mut layout = Layout::new(index, body);
        // Inner constructs come later in the order, and may make way for those around them.
        cfg.order().iter().rev().for_each(|&block| _ = layout.flatten(block));
        cfg.order().iter().for_each(|&block| layout.merge_successors(block));
        cfg.order().iter().for_each(|&block| layout.bypass_empty_targets(block));
        cfg.order().iter().for_each(|&block| layout.merge_successors(block));
    });
    pruned || reshaped
}

/// The part that a block plays in control flow.
#[derive(Clone, Copy, Default)]
struct Node {
    predecessors: usize,
    is_merge: bool,
    is_loop_merge: bool,
    is_continue_target: bool,
    is_case: bool,
}

impl Node {
    /// Whether it is entered from one place, and no merge instruction or switch names it.
    fn is_plain(self) -> bool {
        self.predecessors == 1 && !self.is_merge && !self.is_continue_target && !self.is_case
    }
}

struct Layout<'a> {
    index: &'a mut Index,
    body: &'a mut Body,
    nodes: Vec<Node>,
}

impl<'a> Layout<'a> {
    fn new(index: &'a mut Index, body: &'a mut Body) -> Self {
        let cfg = body.cfg(index);
        let mut nodes = vec![Node::default(); body.blocks().len()];
        for (number, block) in body.blocks().iter().enumerate() {
            nodes[number].predecessors = cfg.graph.predecessors(number).len();
            let Some(header) = spv::merge_instruction(block) else { continue };
            let merge = index.block(header.id(0));
            nodes[merge].is_merge = true;
            if header.op() == Op::LoopMerge {
                nodes[merge].is_loop_merge = true;
                nodes[index.block(header.id(1))].is_continue_target = true;
            } else if spv::terminator(block).op() == Op::Switch {
                let cases = cfg.graph.successors(number).iter().filter(|&&case| case != merge);
                cases.for_each(|&case| nodes[case].is_case = true);
            }
        }
        Self { index, body, nodes }
    }

    /// A block, unless it was removed.
    fn block(&self, number: usize) -> Option<&Block> {
        Some(&self.body.blocks()[number]).filter(|block| block.label.is_some())
    }

    fn merge_instruction(&self, block: usize) -> Option<&Instruction> {
        spv::merge_instruction(self.block(block)?)
    }

    /// The block that `block` always goes on to.
    fn successor(&self, block: usize) -> Option<usize> {
        let branch = spv::terminator(self.block(block)?);
        (branch.op() == Op::Branch).then(|| self.index.block(branch.id(0)))
    }

    /// The condition and targets of a block that ends in `OpBranchConditional`.
    fn condition(&self, block: usize) -> Option<(Word, [usize; 2])> {
        let branch = spv::terminator(self.block(block)?);
        let targets = || [1, 2].map(|position| self.index.block(branch.id(position)));
        (branch.op() == Op::BranchConditional).then(|| (branch.id(0), targets()))
    }

    /// Removes a block and returns its instructions. What still names it will name `heir`.
    fn dissolve(&mut self, block: usize, heir: usize) -> Vec<Instruction> {
        self.index.alias(self.body.label(block), self.body.label(heir));
        let Block { label, instructions } = std::mem::take(&mut self.body.edit_blocks()[block]);
        label.iter().for_each(|label| self.index.forget(label));
        instructions
    }
}

pub(super) fn branch(label: Word) -> Instruction {
    instruction(Op::Branch, None, None, id_operands([label]))
}

fn is_phi(instruction: &Instruction) -> bool {
    instruction.op() == Op::Phi
}

/// Puts `code` at the start of a block, after its phis.
pub(super) fn prepend(block: &mut Block, code: Vec<Instruction>) {
    if !code.is_empty() {
        let start = block.instructions.iter().rposition(is_phi).map_or(0, |last| last + 1);
        block.instructions.splice(start..start, code);
    }
}
