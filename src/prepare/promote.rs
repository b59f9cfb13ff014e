//! Promotes locals to values, if they are only accessed at constant offsets.
//!
//! Each local is cut into [slots](super::slots), each slot gets block parameters where its values
//! meet, and one walk down the dominator tree replaces the accesses.

use cranelift_entity::EntityRef;
use smallvec::SmallVec;

use super::joins::{self, Allowance};
use super::places::{Place, Places, Variable};
use super::slots::{LocalUse, SlotTable};
use super::watches::Watches;
use crate::error::{Origin, Result};
use crate::graph::{Dominators, Renaming, Ssa};
use crate::ir::{
    Block, Builder, Edit, Flags, Function, Inst, InstData, Local, Op, Pool, Rewriter, Type, Value,
};

/// Returns whether anything was promoted. The function must have no unreachable code.
pub(super) fn run(
    pool: &mut Pool,
    function: &mut Function,
    allowance: &mut Allowance,
) -> Result<bool> {
    let is_local = |(_, data): (_, &InstData)| matches!(data.op, Op::Local(_));
    if function.locals.is_empty() || !function.instructions().any(is_local) {
        return Ok(false);
    }
    let mut uses = Vec::new();
    let places = Places::scan(pool, function, |block, place, used| {
        if let Variable::Local(local) = place.variable {
            uses.push(LocalUse { local, block, offset: place.offset, used });
        }
    });
    let mut table = SlotTable::new(pool, function, &uses);
    if table.is_empty() {
        return Ok(false);
    }
    let watches =
        pool.debug.has_watches().then(|| Watches::new(pool, function, &places, &table, &mut uses));
    let cfg = function.cfg();
    let dominators = Dominators::new(&cfg, 0);
    let mut ssa = Ssa::new(&cfg, &dominators, table.slots.len());
    if dominators.order().len() > 1 {
        joins::place(pool, function, &mut ssa, &mut table, &uses, allowance);
    }
    if table.is_empty() {
        return Ok(false);
    }

    let initial = table.slots.iter().map(|slot| pool.undef(slot.ty).into()).collect();
    let values = ssa.rename(&[0], initial);
    let mut renamer = Renamer { places, table, values, dominators: &dominators, watches };
    let mut rewriter = Rewriter::new(pool, function);
    while let Some(block) = renamer.values.next_block().map(Block::new) {
        renamer.watch_parameters(&mut rewriter.builder, block);
        rewriter.block(block, |builder, inst| Ok(renamer.instruction(builder, inst)))?;
        for edge in &mut rewriter.builder.function.blocks[block].terminator.edges {
            edge.args.extend(renamer.values.arguments(edge.target.index()));
        }
    }
    rewriter.finish();
    Ok(true)
}

struct Renamer<'a> {
    places: Places,
    table: SlotTable,
    values: Renaming<'a, Value>,
    dominators: &'a Dominators,
    watches: Option<Watches>,
}

/// A place in a promoted local.
type Spot = (Local, u64);

impl Renamer<'_> {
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
                Edit::Replace(builder.build_leaves(ty, offset, &mut |builder, leaf, offset| {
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
            Op::Watch(..) if let Some(watches) = &mut self.watches => {
                watches.pass(builder, inst, &self.table, &self.values)
            }
            _ => Edit::Keep,
        }
    }

    /// Begins a block with the watches of its new parameters, which are on no line.
    fn watch_parameters(&mut self, builder: &mut Builder, block: Block) {
        let Some(watches) = &mut self.watches else { return };
        let rest = std::mem::take(&mut builder.function.blocks[block].insts);
        let origins = rest.iter().map(|&inst| builder.function.insts[inst].origin);
        let first = origins.chain([builder.function.blocks[block].terminator.origin]).next();
        builder.origin =
            Origin { instruction: Origin::NONE.instruction, ..first.unwrap_or(Origin::NONE) };
        builder.block = block;
        for &parameter in self.values.phis(block.index()) {
            watches.update(builder, self.dominators, &self.table, parameter);
        }
        builder.function.blocks[block].insts.extend(rest);
    }

    fn read(&self, builder: &mut Builder, (local, offset): Spot, ty: Type) -> Value {
        let indices = self.table.overlapping(local, offset, builder.types().size(ty));
        let pieces = indices.map(|index| (self.values.get(index), self.table.slots[index].start));
        let pieces: SmallVec<[_; 4]> = pieces.collect();
        let has_bytes = |ty| builder.types().bits(ty) > 0;
        match pieces[..] {
            [] => builder.undef(ty),
            [(value, start)] if start == offset && builder.ty(value) == ty => value,
            _ if has_bytes(ty) && pieces.iter().all(|&(value, _)| has_bytes(builder.ty(value))) => {
                builder.assemble_overlap(&pieces, (ty, offset))
            }
            _ => through_memory(builder, &pieces, (ty, offset)),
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
            if let Some(watches) = &mut self.watches {
                watches.update(builder, self.dominators, &self.table, (index, new));
            }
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

/// Reads a value from pieces when a copy between two locals takes a pointer or handle for bytes, or
/// bytes for one. Only memory gives those an encoding.
fn through_memory(
    builder: &mut Builder,
    pieces: &[(Value, u64)],
    (ty, offset): (Type, u64),
) -> Value {
    let spans = pieces.iter().map(|&(value, at)| (builder.ty(value), at)).chain([(ty, offset)]);
    let (start, end) = spans.fold((offset, offset), |(start, end), (ty, at)| {
        (start.min(at), end.max(at + builder.types().size(ty)))
    });
    let words = builder.pool.types.array(Type::I32, (end - start).div_ceil(4) as u32);
    let local = builder.add_local(words);
    let base = builder.emit(Op::Local(local), Type::POINTER, &[]);
    for &(value, at) in pieces {
        let pointer = builder.offset(base, at - start);
        builder.store(pointer, value);
    }
    let pointer = builder.offset(base, offset - start);
    builder.load(pointer, ty)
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
