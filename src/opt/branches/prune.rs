//! Turns branches that can only go one way into jumps, and removes unreachable blocks.
//!
//! A selection loses its merge instruction with its branch, so it is folded only if nothing inside
//! breaks out to the merge block. A loop keeps its back edge, and each header its merge block and
//! continue target, which shrink to stubs when they become unreachable.

use std::cell::OnceCell;

use rspirv::dr::{Instruction, Operand};
use spirv::{Op, Word};

use super::{branch, is_phi};
use crate::spv::{self, Body, Cfg, Constructs, Index, Inspect, Site, instruction};

pub(super) fn run(index: &mut Index, body: &mut Body) -> bool {
    fold_branches(index, body);
    let folded = body.commit(index);
    let cfg = body.cfg(index);
    if cfg.order().len() < body.blocks().len() {
        remove_unreachable(index, body, &cfg);
    }
    let changed = body.commit(index) || folded;
    if changed {
        repair_phis(index, body);
        body.commit(index);
    }
    changed
}

fn fold_branches(index: &Index, body: &mut Body) {
    let cfg = body.cfg(index);
    let constructs = OnceCell::new();
    let mut folds = Vec::new();
    for &number in cfg.order() {
        let block = &body.blocks()[number];
        let Some(taken) = taken_target(index, spv::terminator(block)) else { continue };
        let selection =
            spv::merge_instruction(block).filter(|merge| merge.op() == Op::SelectionMerge);
        let is_lost_back_edge =
            |&next: &usize| next != index.block(taken) && cfg.dominators.dominates(next, number);
        let can_fold = !cfg.graph.successors(number).iter().any(is_lost_back_edge)
            && selection.is_none_or(|merge| {
                let constructs =
                    constructs.get_or_init(|| Constructs::new(index, body.function(), &cfg));
                has_no_breaks(body, &cfg, constructs, number, index.block(merge.id(0)))
            });
        if can_fold {
            folds.push((number, taken, 1 + usize::from(selection.is_some())));
        }
    }
    for (block, taken, replaced) in folds {
        let instructions = &mut body.edit_blocks()[block].instructions;
        instructions.splice(instructions.len() - replaced.., [branch(taken)]);
    }
}

fn taken_target(index: &Index, terminator: &Instruction) -> Option<Word> {
    let mut targets = spv::targets(terminator);
    let first = targets.next().filter(|_| terminator.op() != Op::Branch)?;
    if targets.all(|other| other == first) {
        return Some(first);
    }
    let value = index.scalar(terminator.id(0))?;
    if terminator.op() == Op::BranchConditional {
        return Some(terminator.id(if value == 0 { 2 } else { 1 }));
    }
    let width = index.width(index.type_of(terminator.id(0)))?;
    let is_taken = |case: &&[Operand]| match case[0] {
        Operand::LiteralBit32(bits) => spv::truncate(bits.into(), width) == value,
        _ => case[0] == Operand::LiteralBit64(value),
    };
    terminator.operands[2..]
        .chunks(2)
        .find(is_taken)
        .map_or(Some(first), |case| case[1].id_ref_any())
}

/// Whether a selection's arms only run off their ends: none breaks out early or falls through.
fn has_no_breaks(
    body: &Body,
    cfg: &Cfg,
    constructs: &Constructs,
    header: usize,
    merge: usize,
) -> bool {
    let is_jump = |block: usize| spv::terminator(&body.blocks()[block]).op() == Op::Branch;
    let is_end_of_arm = |&from: &usize| {
        from == header
            || !cfg.dominators.is_reachable(from)
            || is_jump(from) && constructs.header(from) == Some(header)
    };
    let is_fallen_into = |&arm: &usize| {
        let is_from_other_arm =
            |&from: &usize| from != header && !cfg.dominators.dominates(arm, from);
        constructs.header(arm) == Some(header)
            && cfg.graph.predecessors(arm).iter().any(is_from_other_arm)
    };
    cfg.graph.predecessors(merge).iter().all(is_end_of_arm)
        && !cfg.graph.successors(header).iter().any(is_fallen_into)
}

fn remove_unreachable(index: &mut Index, body: &mut Body, cfg: &Cfg) {
    let is_reachable = |block| cfg.dominators.is_reachable(block);
    let mut stubs = vec![None; body.blocks().len()];
    for &header in cfg.order() {
        let Some(merge) = spv::merge_instruction(&body.blocks()[header]) else { continue };
        stubs[index.block(merge.id(0))]
            .get_or_insert_with(|| instruction(Op::Unreachable, None, None, Vec::new()));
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
