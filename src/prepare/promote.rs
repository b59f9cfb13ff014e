//! Promotes locals to values, if they are only accessed at constant offsets.
//!
//! Each local is cut into [slots](super::slots), each slot gets block parameters where its values
//! meet, and one walk down the dominator tree replaces the accesses.

use std::ops::Range;

use cranelift_entity::{EntityRef, SecondaryMap};
use smallvec::SmallVec;

use super::places::{Place, Places, Use, Variable};
use super::slots::{self, Slot};
use crate::error::Result;
use crate::graph::{Adjacency, Components, Definitions, Dominators, Frontiers, Graph, Visit};
use crate::ir::{
    Block, Builder, Edit, Flags, Function, Inst, InstData, Local, Op, Pool, Rewriter, Type, Value,
};

/// Returns whether anything was promoted. The function must have no unreachable code.
pub(super) fn run(pool: &mut Pool, function: &mut Function) -> Result<bool> {
    if !function.instructions().any(|(_, data)| matches!(data.op, Op::Local(_))) {
        return Ok(false);
    }
    let cfg = function.cfg();
    let dominators = Dominators::new(&cfg, 0);
    let mut uses = Vec::new();
    let order = dominators.order().iter().map(|&block| Block::new(block));
    let places = Places::scan(pool, function, order, |block, place, used| {
        if let Variable::Local(local) = place.variable {
            uses.push(LocalUse { local, block, offset: place.offset, used });
        }
    });
    let Some(table) = SlotTable::new(pool, function, &uses) else { return Ok(false) };
    let joins = place_joins(pool, function, &cfg, &dominators, &table, &uses);

    let initial = table.slots.iter().map(|slot| pool.undef(slot.ty).into()).collect();
    let mut renamer = Renamer { places, table, values: Definitions::new(initial) };
    let mut rewriter = Rewriter::new(pool, function);
    for visit in dominators.walk() {
        match visit {
            Visit::Enter(block) => renamer.block(&mut rewriter, Block::new(block), &joins)?,
            Visit::Leave(_) => renamer.values.leave(),
        }
    }
    rewriter.finish();
    Ok(true)
}

#[derive(Clone, Copy)]
struct LocalUse {
    local: Local,
    block: Block,
    offset: u64,
    used: Use,
}

/// The slots of all promoted locals.
struct SlotTable {
    slots: Vec<Slot>,
    of_local: SecondaryMap<Local, Option<Range<usize>>>,
}

impl SlotTable {
    /// `None` if no local can be promoted.
    fn new(pool: &mut Pool, function: &Function, uses: &[LocalUse]) -> Option<Self> {
        let pairs = uses.iter().enumerate().map(|(index, each)| (each.local.index(), index));
        let by_local = Adjacency::new(function.locals.len(), pairs);
        let mut table = Self { slots: Vec::new(), of_local: SecondaryMap::new() };
        let mut any = false;
        for (local, data) in &function.locals {
            let own = by_local.of(local.index()).iter().map(|&at| (uses[at].offset, uses[at].used));
            if own.len() > 0
                && let Some(slots) = slots::cut(pool, function, data, own)
            {
                table.of_local[local] = Some(table.slots.len()..table.slots.len() + slots.len());
                table.slots.extend(slots);
                any = true;
            }
        }
        any.then_some(table)
    }

    /// The slots that share a byte with these of a local. Empty unless it is promoted.
    fn overlapping(&self, local: Local, start: u64, size: u64) -> Range<usize> {
        let all = self.of_local[local].clone().unwrap_or_default();
        let slots = &self.slots[all.clone()];
        let first = slots.partition_point(|slot| slot.end <= start);
        let count = slots[first..].partition_point(|slot| slot.start < start + size && size > 0);
        all.start + first..all.start + first + count
    }
}

/// For each block, the slots that get a parameter there.
type Joins = SecondaryMap<Block, Vec<(usize, Inst)>>;

/// Where a slot is written and read.
#[derive(Clone, Default)]
struct Activity {
    writes: SmallVec<[usize; 2]>,
    /// The block whose first access overwrites it, while that dominates all its other accesses.
    origin: Option<usize>,
    /// The last component of the graph that reads what another block wrote.
    last_read: Option<usize>,
}

/// Adds a parameter for each slot at each join where it may be live.
///
/// Exact liveness would cost each slot's whole live range. Two cheap tests rule out nearly all
/// dead parameters: no read follows the join, or the join lies outside the slot's scope.
fn place_joins(
    pool: &Pool,
    function: &mut Function,
    cfg: &Graph,
    dominators: &Dominators,
    table: &SlotTable,
    uses: &[LocalUse],
) -> Joins {
    let components = Components::new(cfg);
    let mut activities = vec![Activity::default(); table.slots.len()];
    for &LocalUse { local, block, offset, used } in uses {
        let (size, writes) = match used {
            Use::Load(ty) => (pool.types.size(ty), false),
            Use::Store(value) => (pool.types.size(function.type_of(pool, value)), true),
            Use::CopyFrom(length) => (length, false),
            Use::CopyTo(length) => (length, true),
            Use::Escape => continue,
        };
        // The store of an aggregate spans padding, which it does not write.
        let has_gaps = matches!(used, Use::Store(value) if pool.types.is_aggregate(function.type_of(pool, value)));
        let block = block.index();
        for index in table.overlapping(local, offset, size) {
            let (slot, activity) = (table.slots[index], &mut activities[index]);
            let overwrites =
                writes && !has_gaps && offset <= slot.start && slot.end <= offset + size;
            let is_first = activity.writes.is_empty() && activity.last_read.is_none();
            activity.origin = match activity.origin {
                None => (is_first && overwrites).then_some(block),
                Some(origin) => dominators.dominates(origin, block).then_some(origin),
            };
            if !overwrites && activity.origin != Some(block) {
                let component = components.of(block);
                activity.last_read =
                    Some(activity.last_read.map_or(component, |c| c.min(component)));
            }
            if writes && activity.writes.last() != Some(&block) {
                activity.writes.push(block);
            }
        }
    }

    let mut frontiers = Frontiers::new(cfg, dominators);
    let mut joins = Joins::new();
    for (index, Activity { writes, origin, last_read }) in activities.into_iter().enumerate() {
        let Some(last_read) = last_read else { continue };
        let in_scope =
            |join| origin.is_none_or(|top| top != join && dominators.dominates(top, join));
        for join in
            frontiers.joins(writes, |join| components.of(join) >= last_read && in_scope(join))
        {
            let join = Block::new(join);
            joins[join].push((index, function.add_parameter(join, table.slots[index].ty)));
        }
    }
    joins
}

struct Renamer {
    places: Places,
    table: SlotTable,
    values: Definitions<Value>,
}

/// A place in a promoted local.
type Spot = (Local, u64);

impl Renamer {
    fn block(&mut self, rewriter: &mut Rewriter, block: Block, joins: &Joins) -> Result<()> {
        self.values.enter();
        for &(slot, parameter) in &joins[block] {
            self.values.set(slot, parameter.into());
        }
        rewriter.block(block, |builder, inst| Ok(self.instruction(builder, inst)))?;
        for edge in &mut rewriter.builder.function.blocks[block].terminator.edges {
            edge.args.extend(joins[edge.target].iter().map(|&(slot, _)| self.values.get(slot)));
        }
        Ok(())
    }

    fn spot(&self, pool: &Pool, pointer: Value) -> Option<Spot> {
        match self.places.of(pool, pointer)? {
            Place { variable: Variable::Local(local), offset } => {
                self.table.of_local[local].is_some().then_some((local, offset))
            }
            Place { variable: Variable::Global(_), .. } => None,
        }
    }

    fn instruction(&mut self, builder: &mut Builder, inst: Inst) -> Edit {
        let data = &builder.function.insts[inst];
        let (op, ty) = (data.op, data.ty);
        let spot = |position: usize| self.spot(builder.pool, data.args[position]);
        match op {
            Op::Load { .. } if let Some((local, offset)) = spot(0) => {
                Edit::Replace(builder.from_leaves(ty, offset, &mut |builder, leaf, offset| {
                    self.read(builder, (local, offset), leaf)
                }))
            }
            Op::Store { .. } if let Some((local, offset)) = spot(0) => {
                let value = data.args[1];
                name_value(builder.function, local, value);
                builder.for_each_leaf(value, offset, &mut |builder, leaf, offset| {
                    self.write(builder, (local, offset), leaf);
                });
                Edit::Remove
            }
            Op::Copy { .. } | Op::Fill { .. } if spot(0).or(spot(1)).is_some() => {
                let data = data.clone();
                self.transfer(builder, &data);
                Edit::Remove
            }
            _ => Edit::Keep,
        }
    }

    fn read(&self, builder: &mut Builder, (local, offset): Spot, ty: Type) -> Value {
        let indices = self.table.overlapping(local, offset, builder.types().size(ty));
        let pieces = indices.map(|index| (self.values.get(index), self.table.slots[index].start));
        let pieces: SmallVec<[_; 4]> = pieces.collect();
        match pieces[..] {
            [(value, start)] if start == offset && builder.ty(value) == ty => value,
            _ if pieces.iter().any(|&(value, _)| builder.types().bits(builder.ty(value)) == 0) => {
                builder.undef(ty)
            }
            _ if builder.types().bits(ty) == 0 => builder.undef(ty),
            _ => builder.assemble_overlap(&pieces, (ty, offset)),
        }
    }

    fn write(&mut self, builder: &mut Builder, (local, offset): Spot, value: Value) {
        let ty = builder.ty(value);
        for index in self.table.overlapping(local, offset, builder.types().size(ty)) {
            let slot = self.table.slots[index];
            let new = if (slot.ty, slot.start) == (ty, offset) {
                value
            } else {
                let part = builder.overlap((value, offset), (slot.ty, slot.start));
                builder.insert_bytes(
                    self.values.get(index),
                    offset.saturating_sub(slot.start),
                    part,
                )
            };
            self.values.set(index, new);
        }
    }

    /// A copy or fill with a promoted local on either side, done in that local's slots.
    fn transfer(&mut self, builder: &mut Builder, data: &InstData) {
        let (destination, source) = (data.args[0], data.args[1]);
        let length =
            builder.pool.as_bits(data.args[2]).expect("a promoted copy has a known length");
        let (to, from) = (self.spot(builder.pool, destination), self.spot(builder.pool, source));
        let (local, start) = to.or(from).expect("one side is promoted");
        let base_align = match data.op {
            Op::Copy { align, .. } | Op::Fill { align } => align,
            _ => 1,
        };
        let align_at = |offset: u64| 1 << (offset | u64::from(base_align)).trailing_zeros();

        // All reads come before all writes, as the two ranges may overlap.
        let mut pieces = Vec::new();
        for index in self.table.overlapping(local, start, length) {
            let slot = self.table.slots[index];
            let (first, end) = (slot.start.max(start), slot.end.min(start + length));
            let is_whole = (first, end) == (slot.start, slot.end);
            let ty = if is_whole { slot.ty } else { builder.integer_of_size(end - first) };
            let flags = data.flags | if slot.is_filler { Flags::FILLER } else { Flags::empty() };
            let offset = first - start;
            let value = match (data.op, from) {
                (Op::Fill { .. }, _) if builder.types().bits(ty) == 0 => builder.zero(ty),
                (Op::Fill { .. }, _) => builder.repeat_byte(source, ty),
                (_, Some((local, start))) => self.read(builder, (local, start + offset), ty),
                (_, None) => {
                    let pointer = builder.offset(source, offset);
                    builder.emit_with(Op::Load { align: align_at(offset) }, ty, &[pointer], flags)
                }
            };
            pieces.push((offset, value, flags));
        }
        for (offset, value, flags) in pieces {
            if to.is_some() {
                self.write(builder, (local, start + offset), value);
            } else if !builder.pool.is_undef(value) {
                let (pointer, align) = (builder.offset(destination, offset), align_at(offset));
                builder.emit_with(Op::Store { align }, Type::VOID, &[pointer, value], flags);
            }
        }
    }
}

/// Lets a value that fills a named local carry that name.
fn name_value(function: &mut Function, local: Local, value: Value) {
    let local = &function.locals[local];
    if let (Some(name), Some(inst)) = (&local.name, value.as_inst())
        && function.insts[inst].ty == local.ty
    {
        function.value_names.push((inst, name.clone()));
    }
}
