//! Narrows the load of a large struct or array to the parts that are extracted from it.
//!
//! Engines return whole constant buffers from accessors, as in `GetCamera().position`, and not every
//! driver drops the rest of such a load. The parts are loaded where the whole was, so no store can
//! come between.
//!
//! ```text
//! %camera = Load %p               %q = Gep %p + 64
//! %position = Extract 1 %camera   %position = Load %q
//! ```

use std::collections::BTreeMap;

use cranelift_entity::SecondaryMap;
use rustc_hash::FxHashMap;

use crate::error::Result;
use crate::ir::{Edit, Flags, Function, Inst, InstData, Op, Pool, Type, Types, Value, rewrite};

/// Up to this many leaves, one load is as good as several.
const SMALL: u64 = 8;

/// Some bytes of what an instruction has loaded.
#[derive(Clone, Copy)]
struct Part {
    load: Inst,
    offset: u64,
}

/// Returns whether anything changed.
pub(super) fn narrow(pool: &mut Pool, function: &mut Function) -> Result<bool> {
    if !function.instructions().any(|(_, data)| is_candidate(&pool.types, data)) {
        return Ok(false);
    }
    let parts = parts(&pool.types, function);
    let mut needs = needed_parts(function, &parts);
    needs.retain(|&load, needed| {
        let leaves: u64 = needed.keys().map(|&(_, ty)| pool.types.leaf_count(ty)).sum();
        2 * leaves <= pool.types.leaf_count(function.insts[load].ty)
    });
    rewrite(pool, function, |builder, inst| {
        let Some(Part { load, offset }) = parts[inst] else { return Ok(Edit::Keep) };
        let Some(needed) = needs.get_mut(&load) else { return Ok(Edit::Keep) };
        if inst != load {
            let narrow = needed.get(&(offset, builder.function.insts[inst].ty));
            return Ok(narrow.copied().flatten().map_or(Edit::Keep, Edit::Replace));
        }
        let InstData { op: Op::Load { align }, ref args, flags, .. } = builder.function.insts[load]
        else {
            return Ok(Edit::Keep);
        };
        let whole = args[0];
        for (&(offset, ty), value) in needed {
            let (pointer, align) =
                (builder.offset(whole, offset), align.min(1 << offset.trailing_zeros().min(7)));
            *value = Some(builder.emit_with(Op::Load { align }, ty, &[pointer], flags));
        }
        Ok(Edit::Keep)
    })?;
    Ok(!needs.is_empty())
}

fn is_candidate(types: &Types, data: &InstData) -> bool {
    matches!(data.op, Op::Load { .. })
        && !data.flags.contains(Flags::VOLATILE)
        && types.leaf_count(data.ty) > SMALL
}

/// The candidates, and all that is extracted from them at any depth.
fn parts(types: &Types, function: &Function) -> SecondaryMap<Inst, Option<Part>> {
    let mut parts: SecondaryMap<Inst, Option<Part>> = function.per_inst();
    for &inst in function.reverse_post_order().into_iter().flat_map(|it| &function.blocks[it].insts)
    {
        let data = &function.insts[inst];
        parts[inst] = match data.op {
            Op::Extract(index) => data.args[0].as_inst().and_then(|whole| {
                let (outer, ty) = (parts[whole]?, function.insts[whole].ty);
                // A matrix is an array of vectors, and costs least when it is loaded whole.
                let is_divisible = types.is_aggregate(ty) && !is_like_matrix(types, ty);
                is_divisible
                    .then(|| Part { offset: outer.offset + types.part(ty, index).1, ..outer })
            }),
            _ => is_candidate(types, data).then_some(Part { load: inst, offset: 0 }),
        };
    }
    parts
}

fn is_like_matrix(types: &Types, ty: Type) -> bool {
    types.part_count(ty) <= 4
        && (0..types.part_count(ty)).all(|it| types.is_vector(types.part(ty, it).0))
}

/// For each load, the offset and type of the parts that are used as they are, each with room for the
/// narrow load that gives it.
type Needs = FxHashMap<Inst, BTreeMap<(u64, Type), Option<Value>>>;

fn needed_parts(function: &Function, parts: &SecondaryMap<Inst, Option<Part>>) -> Needs {
    let users = function.instructions().filter(|&(inst, _)| parts[inst].is_none());
    let terminators = function.blocks.values().flat_map(|block| block.terminator.operands());
    let mut needs = Needs::default();
    for used in
        users.flat_map(|(_, data)| data.operands()).chain(terminators).filter_map(Value::as_inst)
    {
        if let Some(Part { load, offset }) = parts[used] {
            needs.entry(load).or_default().insert((offset, function.insts[used].ty), None);
        }
    }
    needs
}
