//! Cuts a local into slots, the byte ranges that each become one SSA variable.
//!
//! Any cut is correct, since an access may span slots or touch part of one. The accesses' own
//! types and ranges are used, so that most of them need no conversion.

use std::ops::Range;

use cranelift_entity::{EntityRef, SecondaryMap};

use super::places::Use;
use crate::graph::Adjacency;
use crate::ir::{Block, Function, Local, LocalData, Pool, Type, TypeKind, Types};

/// A local stays in memory if one access would touch more slots than this, as the access would
/// become as many instructions.
const MAX_PIECES: u64 = 64;
/// The same for pointers and handles, which cost much more in memory.
const MAX_OPAQUE_PIECES: u64 = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Slot {
    pub start: u64,
    pub end: u64,
    pub ty: Type,
    /// It is padding, and exists only because copies pass through it.
    pub is_filler: bool,
}

#[derive(Clone, Copy)]
pub(super) struct LocalUse {
    pub local: Local,
    pub block: Block,
    pub offset: u64,
    pub used: Use,
}

/// The slots of all promoted locals.
pub(super) struct SlotTable {
    pub slots: Vec<Slot>,
    pub of_local: SecondaryMap<Local, Option<Range<usize>>>,
}

impl SlotTable {
    pub fn new(pool: &mut Pool, function: &Function, uses: &[LocalUse]) -> Self {
        let pairs = uses.iter().enumerate().map(|(index, each)| (each.local.index(), index));
        let by_local = Adjacency::new(function.locals.len(), pairs);
        let mut table = Self { slots: Vec::new(), of_local: SecondaryMap::new() };
        table.of_local.resize(function.locals.len());
        let (mut pieces, mut slots) = (Vec::new(), Vec::new());
        for (local, data) in &function.locals {
            let own = by_local.of(local.index()).iter().map(|&at| (uses[at].offset, uses[at].used));
            pieces.clear();
            slots.clear();
            if own.len() > 0
                && cut(pool, function, data, own, &mut pieces).is_some()
                && resolve_overlaps(&mut pool.types, &mut pieces, &mut slots).is_some()
            {
                table.of_local[local] = Some(table.slots.len()..table.slots.len() + slots.len());
                table.slots.extend_from_slice(&slots);
            }
        }
        table
    }

    /// Whether no local is promoted.
    pub fn is_empty(&self) -> bool {
        self.of_local.values().all(Option::is_none)
    }

    /// The slots that share a byte with these of a local. Empty unless it is promoted.
    pub fn overlapping(&self, local: Local, start: u64, size: u64) -> Range<usize> {
        let all = self.of_local[local].clone().unwrap_or_default();
        let slots = &self.slots[all.clone()];
        let first = slots.partition_point(|slot| slot.end <= start);
        let count = slots[first..].partition_point(|slot| slot.start < start + size && size > 0);
        all.start + first..all.start + first + count
    }
}

/// Lists the pieces that these uses of a local touch, each use at its offset. Fails if the local
/// must stay in memory.
fn cut(
    pool: &mut Pool,
    function: &Function,
    local: &LocalData,
    uses: impl Iterator<Item = (u64, Use)> + Clone,
    pieces: &mut Vec<Slot>,
) -> Option<()> {
    let is_copied_to = uses.clone().any(|(_, used)| matches!(used, Use::CopyTo(_)));
    let limit = if pool.types.holds_opaque(local.ty) { MAX_OPAQUE_PIECES } else { MAX_PIECES };
    for (offset, used) in uses {
        let (ty, base, range) = match used {
            Use::Escape => return None,
            Use::Load(ty) => (ty, offset, offset..u64::MAX),
            Use::Store(value) => (function.type_of(pool, value), offset, offset..u64::MAX),
            Use::CopyFrom(length) | Use::CopyTo(length) => (local.ty, 0, offset..offset + length),
        };
        let keeps_padding = is_copied_to && matches!(used, Use::CopyFrom(_));
        let (types, room) = (&mut pool.types, pieces.len() + limit as usize);
        let mut cutter = Cutter { types, pieces, room, range, keeps_padding };
        cutter.value(ty, base)?;
        cutter.padding_up_to(local.size)?;
    }
    Some(())
}

/// Lists the leaves of a type that lie in a range.
struct Cutter<'a> {
    types: &'a mut Types,
    pieces: &'a mut Vec<Slot>,
    room: usize,
    /// What is left of the range.
    range: Range<u64>,
    keeps_padding: bool,
}

impl Cutter<'_> {
    fn value(&mut self, ty: Type, start: u64) -> Option<()> {
        let end = start + self.types.size(ty);
        if end <= self.range.start || start >= self.range.end {
            return Some(());
        }
        self.padding_up_to(start)?;
        let parts = match self.types.kind(ty) {
            // An array of bytes says nothing about what it holds.
            TypeKind::Array { element: Type::I8, .. } => return self.words_up_to(end, false),
            TypeKind::Array { len, stride, .. } => {
                let index = |offset: u64| (offset / u64::from(stride)).min(len.into()) as u32;
                index(self.range.start - start)
                    ..len.min(index(self.range.end - start).saturating_add(1))
            }
            TypeKind::Struct(id) => {
                let members = &self.types.struct_type(id).members;
                let started = |end| members.partition_point(|it| start + it.offset < end) as u32;
                started(self.range.start).saturating_sub(1)..started(self.range.end)
            }
            // A copy that passes through carries the spare bits too.
            _ if self.keeps_padding && self.types.has_spare_bits(ty) => {
                return self.words_up_to(end, false);
            }
            _ => return self.push(Slot { start, end, ty, is_filler: false }),
        };
        parts.into_iter().try_for_each(|index| {
            let (part, offset) = self.types.part(ty, index);
            self.value(part, start + offset)
        })
    }

    fn padding_up_to(&mut self, end: u64) -> Option<()> {
        if self.keeps_padding {
            self.words_up_to(end, true)?;
        }
        self.range.start = self.range.start.max(end);
        Some(())
    }

    fn words_up_to(&mut self, end: u64, is_filler: bool) -> Option<()> {
        while self.range.start < end.min(self.range.end) {
            let start = self.range.start;
            let end = (start + 1).next_multiple_of(4).min(end).min(self.range.end);
            let ty = self.types.int(8 * (end - start) as u32);
            self.push(Slot { start, end, ty, is_filler })?;
        }
        Some(())
    }

    fn push(&mut self, piece: Slot) -> Option<()> {
        let is_whole = self.range.start <= piece.start && piece.end <= self.range.end;
        let has_bytes = self.types.bits(piece.ty) > 0;
        self.pieces.push(piece);
        self.range.start = piece.end;
        ((is_whole || has_bytes) && self.pieces.len() <= self.room).then_some(())
    }
}

/// Keeps the longest piece that starts at each free offset, and an integer for what sticks out of
/// it. Fails where a pointer or handle would have to be seen as bytes.
fn resolve_overlaps(
    types: &mut Types,
    pieces: &mut Vec<Slot>,
    slots: &mut Vec<Slot>,
) -> Option<()> {
    pieces.sort_by_key(|piece| (piece.start, std::cmp::Reverse(piece.end), piece.is_filler));
    pieces.dedup();
    for &mut piece in pieces {
        let overlapped = slots.iter_mut().rev().take_while(|slot| slot.end > piece.start);
        for slot in overlapped {
            if types.bits(slot.ty) == 0 || types.bits(piece.ty) == 0 {
                return None;
            }
            slot.is_filler &= piece.is_filler;
            // An `i1`, say, cannot hold all the bits of a byte that is stored over it.
            if (slot.ty, slot.start) != (piece.ty, piece.start) && types.has_spare_bits(slot.ty) {
                slot.ty = types.int(8 * (slot.end - slot.start) as u32);
            }
        }
        match slots.last().map_or(0, |last| last.end) {
            free if free <= piece.start => slots.push(piece),
            free if free < piece.end => {
                let ty = types.int(8 * (piece.end - free) as u32);
                slots.push(Slot { start: free, ty, ..piece });
            }
            _ => {}
        }
    }
    Some(())
}
