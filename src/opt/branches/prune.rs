//! Turns branches that can only go one way into jumps, and removes unreachable blocks.
//!
//! A selection loses its merge instruction with its branch, and a loop with its back edge, so they
//! are folded only if nothing inside breaks out or continues early. A header that stays keeps its
//! merge block and continue target, which shrink to stubs when they become unreachable.

use std::cell::{LazyCell, OnceCell};

use rspirv::dr::{Instruction, Operand};
use spirv::{Op, Word};

use super::{branch, is_phi};
use crate::bits::truncate;
use crate::spv::{self, Body, Cfg, Constructs, Index, Inspect, Nesting, Site, instruction};

pub(in crate::opt) fn prune(index: &mut Index, body: &mut Body) -> bool {
    fold_branches(index, body);
    let folded = body.commit(index);
    let cfg = body.cfg(index);
    if cfg.order().len() < body.blocks().len() {
        remove_unreachable(index, body, &cfg);
    }
    let changed = body.commit(index) || folded;
    if changed {
        repair_phis(index, body);
        restore_order(index, body);
        body.commit(index);
    }
    changed
}

fn fold_branches(index: &Index, body: &mut Body) {
    let cfg = body.cfg(index);
    let survey = Survey { index, body, cfg: &cfg, constructs: OnceCell::new() };
    // By block, where it now jumps and how many of its last instructions that replaces.
    let mut folds = Vec::new();
    let mut is_unwrapped = vec![false; body.blocks().len()];
    for &block in cfg.order() {
        let Some(taken) = survey.only_target(block) else { continue };
        let merge = spv::merge_instruction(&body.blocks()[block]);
        let is_selection = merge.is_some_and(|merge| merge.op() == Op::SelectionMerge);
        is_unwrapped[block] = merge.is_some_and(|merge| survey.can_unwrap(block, merge));
        let loses_back_edge = cfg.graph.successors(block).iter().any(|&next| {
            next != index.block(taken)
                && cfg.dominators.dominates(next, block)
                && !is_unwrapped[next]
        });
        let is_jump = spv::terminator(&body.blocks()[block]).op() == Op::Branch;
        if is_unwrapped[block] || !is_selection && !is_jump && !loses_back_edge {
            folds.push((block, taken, 1 + usize::from(is_unwrapped[block])));
        }
    }
    for (block, taken, replaced) in folds {
        let instructions = &mut body.edit_blocks()[block].instructions;
        instructions.splice(instructions.len() - replaced.., [branch(taken)]);
    }
}

struct Survey<'a> {
    index: &'a Index,
    body: &'a Body,
    cfg: &'a Cfg,
    constructs: OnceCell<Constructs>,
}

impl Survey<'_> {
    fn only_target(&self, block: usize) -> Option<Word> {
        only_target(self.index, spv::terminator(&self.body.blocks()[block]))
    }

    fn header(&self, block: usize) -> Option<usize> {
        let build = || Constructs::new(self.index, self.body.function(), self.cfg);
        self.constructs.get_or_init(build).header(block)
    }

    /// Whether a construct whose header goes one way is straight code: it never repeats, and none
    /// of its blocks breaks out, continues early or falls through.
    fn can_unwrap(&self, header: usize, merge: &Instruction) -> bool {
        let Cfg { graph, dominators } = self.cfg;
        let sources = |block| {
            graph.predecessors(block).iter().copied().filter(|&from| dominators.is_reachable(from))
        };
        let repeats = |from| {
            let leaves = self.only_target(from).is_some_and(|to| self.index.block(to) != header);
            dominators.dominates(header, from) && !leaves
        };
        let runs_off_the_end = |from| {
            let is_plain = spv::merge_instruction(&self.body.blocks()[from]).is_none();
            from == header
                || is_plain && self.only_target(from).is_some() && self.header(from) == Some(header)
        };
        let is_fallen_into = |&arm: &usize| {
            self.header(arm) == Some(header)
                && sources(arm).any(|from| from != header && !dominators.dominates(arm, from))
        };
        let mut ends =
            spv::targets(merge).map(|label| self.index.block(label)).filter(|&end| end != header);
        !sources(header).any(repeats)
            && ends.all(|end| sources(end).all(runs_off_the_end))
            && !graph.successors(header).iter().any(is_fallen_into)
    }
}

/// The label that a terminator always goes to.
fn only_target(index: &Index, terminator: &Instruction) -> Option<Word> {
    let mut targets = spv::targets(terminator);
    let first = targets.next()?;
    if targets.all(|other| other == first) {
        return Some(first);
    }
    let value = index.scalar(terminator.id(0))?;
    if terminator.op() == Op::BranchConditional {
        return Some(terminator.id(if value == 0 { 2 } else { 1 }));
    }
    let width = index.width(index.type_of(terminator.id(0)))?;
    let is_taken = |case: &&[Operand]| match case[0] {
        Operand::LiteralBit32(bits) => truncate(bits.into(), width) == value,
        _ => case[0] == Operand::LiteralBit64(value),
    };
    terminator.operands[2..]
        .chunks(2)
        .find(is_taken)
        .map_or(Some(first), |case| case[1].id_ref_any())
}

fn remove_unreachable(index: &mut Index, body: &mut Body, cfg: &Cfg) {
    let is_reachable = |block| cfg.dominators.is_reachable(block);
    let mut stubs = vec![None; body.blocks().len()];
    let nestings = LazyCell::new(|| Nesting::of_blocks(index, body.function(), cfg));
    // In a continue construct even a path that cannot be taken must lead on to the back edge.
    let merge_stub = |header: usize| {
        let outer = nestings[header].header.filter(|&outer| nestings[outer].is_in_continue);
        match outer.and_then(|outer| spv::merge_instruction(&body.blocks()[outer])) {
            Some(outer) => branch(outer.id(0)),
            None => instruction(Op::Unreachable, None, None, Vec::new()),
        }
    };
    for &header in cfg.order() {
        let Some(merge) = spv::merge_instruction(&body.blocks()[header]) else { continue };
        let end = index.block(merge.id(0));
        if !is_reachable(end) {
            stubs[end].get_or_insert_with(|| merge_stub(header));
        }
        if merge.op() == Op::LoopMerge {
            let target = index.block(merge.id(1));
            let is_back_edge = |&from: &usize| cfg.dominators.dominates(header, from);
            // A continue construct that never ends still needs the blocks up to its back edge.
            if is_reachable(target) && !cfg.graph.predecessors(header).iter().any(is_back_edge) {
                return;
            }
            stubs[target] = Some(branch(body.label(header)));
        }
    }
    drop(nestings);
    for (number, stub) in stubs.into_iter().enumerate().filter(|&(block, _)| !is_reachable(block)) {
        if body.blocks()[number].instructions != stub.as_slice() {
            let block = &mut body.edit_blocks()[number];
            let label = block.label.take_if(|_| stub.is_none());
            let old = std::mem::replace(&mut block.instructions, Vec::from_iter(stub));
            label.iter().chain(&old).for_each(|removed| index.forget(removed));
        }
    }
}

/// Gives each phi one entry for each predecessor that its block now has.
fn repair_phis(index: &Index, body: &mut Body) {
    let cfg = body.cfg(index);
    // For each block, the last phi that it is a predecessor of and that has no entry for it yet.
    let mut awaited = vec![None; body.blocks().len()];
    for block in 0..body.blocks().len() {
        let predecessors = cfg.graph.predecessors(block);
        for site in body.sites(block) {
            if !is_phi(body.get(site)) {
                continue;
            }
            predecessors.iter().for_each(|&from| awaited[from] = Some(site));
            let mut operands = Vec::new();
            for entry in body.get(site).operands.chunks(2) {
                if let [Operand::IdRef(value), Operand::IdRef(label)] = *entry
                    && index.is_defined(value)
                    && index.is_defined(label)
                    && awaited[index.block(label)].take() == Some::<Site>(site)
                {
                    operands.extend_from_slice(entry);
                }
            }
            // Only a stub can lack an entry. It never runs, so the phi itself will do as a value.
            for &stub in predecessors.iter().filter(|&&from| awaited[from].is_some()) {
                operands.extend([body.get(site).result(), body.label(stub)].map(Operand::IdRef));
            }
            body.rewrite(site, Op::Phi, operands);
        }
    }
}

/// A block must follow its dominators, of which it may have gained some by losing an edge.
pub(in crate::opt) fn restore_order(index: &Index, body: &mut Body) {
    let cfg = body.cfg(index);
    if cfg.order().iter().all(|&block| cfg.dominators.parent(block) < Some(block)) {
        return;
    }
    let blocks = body.edit_blocks();
    let stubs = (0..blocks.len()).filter(|&block| !cfg.dominators.is_reachable(block));
    let order = cfg.order().iter().copied().chain(stubs);
    let mut ordered: Vec<_> = order.map(|block| std::mem::take(&mut blocks[block])).collect();
    blocks.swap_with_slice(&mut ordered);
}
