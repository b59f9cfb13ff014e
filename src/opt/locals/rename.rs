//! Replaces the loads and stores of slots by values and phis.
//!
//! A slot stays in memory if its phis would outweigh its accesses. That keeps the pass linear, and
//! keeps a value that crosses many joins where it is smallest.

use rspirv::dr::{Instruction, Operand};
use spirv::{Op, Word};

use super::slots::{Access, Slot};
use crate::graph::{self, Budget, Renaming, Ssa};
use crate::spv::{Body, Cfg, Index, Inspect, Site, id_operands, instruction};

/// Of each slot.
const BUDGET: Budget = Budget { per_access: 8, spare: 64 };

/// Above this many members, updating one member of a value costs more than a store does.
const MAX_UPDATED_MEMBERS: u32 = 64;

/// Replaces the accesses to `slots`, and returns the variables of those that stay in memory.
pub(super) fn promote(index: &mut Index, body: &mut Body, slots: Vec<Slot>) -> Vec<Word> {
    let cfg = &*body.cfg(index);
    let mut ssa = Ssa::new(&cfg.graph, &cfg.dominators, slots.len());
    let mut phis = vec![Vec::new(); body.blocks().len()];
    let (mut accesses, mut kept) = (Vec::new(), Vec::new());
    for (number, slot) in slots.iter().enumerate() {
        let mut is_updated = false;
        for access in &slot.accesses {
            let kind = kind(access);
            is_updated |= kind == graph::Access::Update;
            ssa.record(number, access.site.block(), kind);
        }
        let is_unwieldy = is_updated && index.member_count(slot.ty) > Some(MAX_UPDATED_MEMBERS);
        let new_phi = |_, join: usize| {
            let id = Some(index.fresh(slot.ty));
            phis[join].push(instruction(Op::Phi, Some(slot.ty), id, Vec::new()));
            id
        };
        if !is_unwieldy && ssa.place(number..number + 1, &mut { BUDGET }, new_phi) {
            accesses.extend(slot.accesses.iter().map(|access| (number, access)));
        } else {
            kept.push(slot.variable);
        }
    }
    if accesses.is_empty() {
        return kept;
    }

    accesses.sort_unstable_by_key(|(_, access)| access.site);
    let is_root = |&block: &usize| cfg.dominators.parent(block).is_none();
    let roots: Vec<usize> = (0..phis.len()).filter(is_root).collect();
    let values = ssa.rename(&roots, slots.iter().map(|slot| slot.initial).collect());
    Renamer { index, body, slots: &slots, values }.run(cfg, &accesses, phis);
    kept
}

fn kind(access: &Access) -> graph::Access {
    match (access.is_store, access.path.is_empty()) {
        (false, _) => graph::Access::Read,
        (true, false) => graph::Access::Update,
        (true, true) => graph::Access::Overwrite,
    }
}

struct Renamer<'a> {
    index: &'a mut Index,
    body: &'a mut Body,
    slots: &'a [Slot],
    /// `None` is undefined.
    values: Renaming<'a, Option<Word>>,
}

impl Renamer<'_> {
    /// `accesses` come with their slots, in the order of their sites. `phis` are by block.
    fn run(mut self, cfg: &Cfg, accesses: &[(usize, &Access)], mut phis: Vec<Vec<Instruction>>) {
        while let Some(block) = self.values.next_block() {
            let first = accesses.partition_point(|(_, access)| access.site.block() < block);
            let own = accesses[first..].iter().take_while(|(_, it)| it.site.block() == block);
            own.for_each(|&(slot, access)| self.replace(slot, access));
            for &next in cfg.graph.successors(block) {
                for (phi, value) in phis[next].iter_mut().zip(self.values.arguments(next)) {
                    let value = value.unwrap_or_else(|| self.index.undef(phi.ty()));
                    phi.operands.extend([value, self.body.label(block)].map(Operand::IdRef));
                }
            }
        }
        for (block, phis) in phis.into_iter().enumerate() {
            phis.into_iter().for_each(|phi| self.body.insert(Site::new(block, 0), phi));
        }
    }

    fn value(&mut self, slot: usize) -> Word {
        self.values.get(slot).unwrap_or_else(|| self.index.undef(self.slots[slot].ty))
    }

    fn replace(&mut self, slot: usize, &Access { site, is_store, ref path }: &Access) {
        let with_path = |mut operands: Vec<Operand>| {
            operands.extend(path.iter().copied().map(Operand::LiteralBit32));
            operands
        };
        if is_store {
            let mut value = self.index.resolve(self.body.get(site).id(1));
            if !path.is_empty() {
                let operands = with_path(id_operands([value, self.value(slot)]));
                let insert = (Op::CompositeInsert, self.slots[slot].ty);
                value = self.body.compute(self.index, site, insert, operands);
            }
            self.values.set(slot, Some(value));
            return self.body.remove(self.index, site);
        }
        let value = self.value(slot);
        if path.is_empty() {
            self.body.replace(self.index, site, value);
        } else {
            self.body.rewrite(site, Op::CompositeExtract, with_path(id_operands([value])));
        }
    }
}
