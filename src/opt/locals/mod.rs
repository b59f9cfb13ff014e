//! Turns local variables into values.
//!
//! [`slots`] cuts each variable into disjoint slots, and [`rename`] builds SSA form for them. A
//! variable qualifies only if every pointer into it is in sight, so nothing else can touch it.
//! [`split`] frees the members of a struct from one that has to stay in memory.

mod rename;
mod slots;
mod split;

use rspirv::dr::Operand;
use rustc_hash::FxHashMap;
use spirv::{Op, Word};

use self::slots::{Finder, Found};
use crate::spv::debug::VALUE;
use crate::spv::{Body, IdMap, Index, Inspect, Program};

/// How many levels of structs in structs one run splits.
const MAX_SPLITS: usize = 4;

pub(super) fn run(program: &mut Program) -> bool {
    let mut finder = None;
    let mut must_stay = IdMap::<bool>::default();
    let mut changed = false;
    let edited = program.edit_bodies(|index, body| {
        if body.blocks()[0].instructions.iter().all(|instruction| instruction.op() != Op::Variable)
        {
            return;
        }
        for _ in 0..=MAX_SPLITS {
            let mut found = finder.get_or_insert_with(|| Finder::new(index)).find(index, body);
            let structs = std::mem::take(&mut found.indexed_structs);
            promote(index, body, found, &mut must_stay);
            // In a module of ours, the memory stage has chosen the types of variables.
            if structs.is_empty() || !index.is_foreign() {
                break;
            }
            changed |= body.commit(index);
            if !split::run(index, body, &structs) {
                break;
            }
            changed |= body.commit(index);
        }
    });
    changed || edited
}

fn promote(index: &mut Index, body: &mut Body, found: Found, must_stay: &mut IdMap<bool>) {
    // Reading before the only store gives an undefined value, so it may give the constant.
    for (variable, store) in found.constant_tables {
        let table = body.get(store).id(1);
        body.edit(variable).operands.push(Operand::IdRef(table));
        body.remove(index, store);
    }
    let mut promoted = FxHashMap::<Word, usize>::default();
    if index.has_debug_set() {
        found.slots.iter().for_each(|slot| *promoted.entry(slot.variable).or_default() += 1);
    }
    for variable in rename::promote(index, body, found.slots) {
        must_stay[variable] = true;
        promoted.entry(variable).and_modify(|slots| *slots -= 1);
    }
    // What stays of a variable is no longer all of it.
    promoted.retain(|&variable, &mut slots| slots > 0 && must_stay[variable]);
    for block in (0..body.blocks().len()).filter(|_| !promoted.is_empty()) {
        for site in body.sites(block) {
            if index.is_binding(body.get(site)) && promoted.contains_key(&body.get(site).id(VALUE))
            {
                body.unbind(index, site);
            }
        }
    }
    for (variable, pointer) in found.pointers {
        if !must_stay[variable] {
            body.remove(index, pointer);
        }
    }
}
