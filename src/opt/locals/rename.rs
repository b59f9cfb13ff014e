//! Builds SSA form for slots: places phis, then renames down the dominator tree.
//!
//! A slot stays in memory if its phis would outweigh its accesses. That keeps the pass linear, and
//! keeps a value that crosses many joins where it is smallest.

use rspirv::dr::Operand;
use spirv::{Op, Word};

use super::slots::{Access, Slot};
use crate::graph::{Definitions, Frontiers, Visit};
use crate::spv::{Body, Cfg, Index, Inspect, Site, id_operands, instruction};

/// The phis of a slot may have this many operands, and this many more for each access.
const PHI_BUDGET: (usize, usize) = (64, 8);

/// Above this many members, updating one member of a value costs more than a store does.
const MAX_UPDATED_MEMBERS: u32 = 64;

struct Phi {
    slot: usize,
    id: Word,
    operands: Vec<Operand>,
}

struct Renamer<'a> {
    index: &'a mut Index,
    body: &'a mut Body,
    cfg: &'a Cfg,
    slots: &'a [Slot],
    /// All accesses with their slots, in the order of their sites.
    accesses: &'a [(usize, &'a Access)],
    /// By block.
    phis: Vec<Vec<Phi>>,
    values: Definitions<Option<Word>>,
}

/// Replaces the accesses to `slots`, and returns the variables of those that stay in memory.
pub(super) fn promote(index: &mut Index, body: &mut Body, slots: Vec<Slot>) -> Vec<Word> {
    let cfg = &*body.cfg(index);
    let mut frontiers = None;
    let mut phis: Vec<Vec<Phi>> = body.blocks().iter().map(|_| Vec::new()).collect();
    let (mut promoted, mut kept) = (Vec::new(), Vec::new());
    for slot in slots {
        let is_updated =
            slot.accesses.iter().any(|access| access.is_store && !access.path.is_empty());
        let is_unwieldy = is_updated && index.member_count(slot.ty) > Some(MAX_UPDATED_MEMBERS);
        let Some(joins) = joins(cfg, &mut frontiers, &slot).filter(|_| !is_unwieldy) else {
            kept.push(slot.variable);
            continue;
        };
        for join in joins {
            let id = index.fresh(slot.ty);
            phis[join].push(Phi { slot: promoted.len(), id, operands: Vec::new() });
        }
        promoted.push(slot);
    }
    if promoted.is_empty() {
        return kept;
    }

    let numbered = promoted.iter().enumerate();
    let accesses =
        numbered.flat_map(|(number, slot)| slot.accesses.iter().map(move |a| (number, a)));
    let mut accesses: Vec<_> = accesses.collect();
    accesses.sort_unstable_by_key(|(_, access)| access.site);
    let values = Definitions::new(promoted.iter().map(|slot| slot.initial).collect());
    Renamer { index, body, cfg, slots: &promoted, accesses: &accesses, phis, values }.run();
    kept
}

/// The blocks where a slot needs a phi, unless they are over its budget.
fn joins(cfg: &Cfg, frontiers: &mut Option<Frontiers>, slot: &Slot) -> Option<Vec<usize>> {
    let Cfg { graph, dominators } = cfg;
    let block = |access: &Access| access.site.block();
    // If one store sets the whole slot before all other accesses, it is dead outside that scope.
    let opens_scope = |first: &&Access| {
        let dominates = |access| dominators.dominates(block(first), block(access));
        first.is_store && first.path.is_empty() && slot.accesses.iter().all(dominates)
    };
    let scope = slot.accesses.first().filter(opens_scope).map_or(0, block);
    let stores = slot.accesses.iter().filter(|access| access.is_store).map(block);
    let mut stores: Vec<usize> = stores.filter(|&block| block != scope).collect();
    stores.dedup();
    if stores.is_empty() {
        return Some(Vec::new());
    }

    let mut budget = Some(PHI_BUDGET.0 + PHI_BUDGET.1 * slot.accesses.len());
    let frontiers = frontiers.get_or_insert_with(|| Frontiers::new(graph, dominators));
    let joins = frontiers.joins(stores, |join| {
        let is_live = join != scope && dominators.dominates(scope, join);
        if is_live {
            budget = budget.and_then(|left| left.checked_sub(graph.predecessors(join).len()));
        }
        is_live && budget.is_some()
    });
    budget.map(|_| joins)
}

impl Renamer<'_> {
    fn run(mut self) {
        let dominators = &self.cfg.dominators;
        let unreachable = (0..self.phis.len()).filter(|&block| !dominators.is_reachable(block));
        let unreachable = unreachable.flat_map(|block| [Visit::Enter(block), Visit::Leave(block)]);
        for visit in dominators.walk().chain(unreachable) {
            match visit {
                Visit::Enter(block) => self.enter(block),
                Visit::Leave(_) => self.values.leave(),
            }
        }
        for (block, phis) in self.phis.into_iter().enumerate() {
            for Phi { slot, id, operands } in phis {
                let phi = instruction(Op::Phi, Some(self.slots[slot].ty), Some(id), operands);
                self.body.insert(Site::new(block, 0), phi);
            }
        }
    }

    fn enter(&mut self, block: usize) {
        self.values.enter();
        for phi in &self.phis[block] {
            self.values.set(phi.slot, Some(phi.id));
        }
        let first = self.accesses.partition_point(|(_, access)| access.site.block() < block);
        let own =
            self.accesses[first..].iter().take_while(|(_, access)| access.site.block() == block);
        for &(slot, access) in own {
            self.replace(slot, access);
        }
        for &next in self.cfg.graph.successors(block) {
            for phi in 0..self.phis[next].len() {
                let incoming = [self.value(self.phis[next][phi].slot), self.body.label(block)];
                self.phis[next][phi].operands.extend(incoming.map(Operand::IdRef));
            }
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
