//! Where the host puts data in buffers and push constants.
//!
//! The offsets inside a [`Type`] are the input's, and only serve to decode its addresses. They
//! differ from the host's where clang pads a three-lane vector, and under every layout option but
//! the default.
//!
//! Where vectors are packed, none may *straddle*: cross from one 16-byte row to the next, or start
//! inside a row if it is longer than one. Vulkan counts rows from the start of the buffer, so under
//! relaxed std430 an aggregate that would make one of its vectors straddle moves to the next row
//! too. DXC leaves it in place, and its validator then refuses the module.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{GepData, Qualifiers, Storage, Subscript, Type, TypeKind, Types};
use crate::options::Layout;

const ROW: u64 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Rules {
    /// Everything is aligned like its scalars.
    Scalar,
    /// Direct3D's constant buffers: no vector straddles a row, and aggregates start one.
    Rows,
    Std140 {
        relaxed: bool,
    },
    Std430 {
        relaxed: bool,
    },
}

impl Rules {
    pub fn new(layout: Layout, storage: Storage) -> Self {
        let relaxed = layout == Layout::Relaxed;
        match (layout, storage == Storage::Uniform) {
            (Layout::Direct3D, true) => Self::Rows,
            (Layout::Direct3D | Layout::Scalar, _) => Self::Scalar,
            (Layout::Std | Layout::Relaxed, true) => Self::Std140 { relaxed },
            (Layout::Std | Layout::Relaxed, false) => Self::Std430 { relaxed },
        }
    }

    /// Whether a member that is a vector of such lanes is aligned like them, unless it straddles.
    fn packs(self, lane_size: u64) -> bool {
        match self {
            Self::Scalar => false,
            Self::Rows => true,
            // DXC does not relax vectors of 64-bit lanes.
            Self::Std140 { relaxed } | Self::Std430 { relaxed } => relaxed && lane_size <= 4,
        }
    }
}

/// How the host lays out one type.
#[derive(Clone, Debug, Default)]
pub(crate) struct Placement {
    /// The bytes that the next member must leave free.
    pub size: u64,
    pub align: u64,
    /// Of an array.
    pub stride: u64,
    /// Of a struct's members.
    pub offsets: Vec<u64>,
    /// Every leaf is where the input's own layout has it.
    pub matches_input: bool,
    /// Some member is pinned to an offset that is misaligned, or that overlaps another.
    pub is_misplaced: bool,
    /// Bit `n` is set if a packed vector in it would straddle, were it `n` bytes into a row.
    straddles: u16,
}

impl Placement {
    /// That of a member or an element.
    pub fn offset_of(&self, index: u32) -> u64 {
        self.offsets.get(index as usize).copied().unwrap_or(u64::from(index) * self.stride)
    }

    /// [`Self::straddles`], for a whole that has this part at `offset`.
    fn straddles_at(&self, offset: u64) -> u16 {
        self.straddles.rotate_right((offset % ROW) as u32)
    }
}

/// The placements that have been worked out so far.
#[derive(Debug, Default)]
pub(crate) struct HostLayout(FxHashMap<(Type, Rules), Rc<Placement>>);

impl HostLayout {
    pub fn of(&mut self, types: &Types, ty: Type, rules: Rules) -> Rc<Placement> {
        if let Some(known) = self.0.get(&(ty, rules)) {
            return Rc::clone(known);
        }
        let placement = Rc::new(match types.kind(ty) {
            TypeKind::Array { element, len, stride } => {
                self.array(types, element, len.into(), stride.into(), rules)
            }
            TypeKind::Struct(id) => self.structure(types, &types.struct_type(id).members, rules),
            _ => leaf(types, ty, rules),
        });
        self.0.insert((ty, rules), Rc::clone(&placement));
        placement
    }

    /// The same GEP in memory that has these rules. `None` if its types do not explain its offset.
    pub fn relocate(&mut self, types: &Types, gep: &GepData, rules: Rules) -> Option<GepData> {
        let Some((mut ty, result)) = gep.types.filter(|&(ty, _)| types.is_aggregate(ty)) else {
            return Some(gep.clone());
        };
        let mut moved = GepData { offset: 0, ..gep.clone() };
        let mut subscripts = moved.subscripts.iter_mut().peekable();
        if let Some(first) = subscripts.next_if(|it| it.len.is_none()) {
            first.stride = self.array(types, ty, 0, 0, rules).stride.cast_signed();
        }
        let (mut rest, mut offset) = (u64::try_from(gep.offset).ok()?, 0);
        while ty != result && types.is_aggregate(ty) {
            let placement = self.of(types, ty, rules);
            let index = match types.kind(ty) {
                TypeKind::Array { len, stride, .. } => {
                    let input = Subscript { stride: stride.into(), len: Some(len) };
                    if let Some(subscript) = subscripts.next_if(|it| **it == input) {
                        subscript.stride = placement.stride.cast_signed();
                    }
                    u32::try_from(rest / u64::from(stride)).ok()?
                }
                _ => types.parts(ty).filter(|&(_, at)| at <= rest).count().checked_sub(1)? as u32,
            };
            let (part, start) = types.part(ty, index);
            (ty, rest, offset) = (part, rest - start, offset + placement.offset_of(index));
        }
        // What is left picks a lane.
        moved.offset = (offset + rest).cast_signed();
        (rest == 0 || types.is_vector(ty) && rest < types.size(ty)).then_some(moved)
    }

    fn array(
        &mut self,
        types: &Types,
        element: Type,
        len: u64,
        input: u64,
        rules: Rules,
    ) -> Placement {
        let each = self.of(types, element, rules);
        let align = aggregate_align(each.align, rules);
        let straddles = |stride: u64| {
            let indices = 0..if len == 0 { ROW } else { len.min(ROW) };
            indices.fold(0, |all, index| all | each.straddles_at(index * (stride % ROW)))
        };
        let stride = round_up(each.size, align);
        let stride = if straddles(stride) & 1 == 0 { stride } else { round_up(stride, ROW) };
        let tail = if rules == Rules::Rows { stride - each.size } else { 0 };
        let size = stride.saturating_mul(len).saturating_sub(tail);
        let matches_input = each.matches_input && (stride == input || len == 1);
        let straddles = straddles(stride);
        let (is_misplaced, offsets) = (each.is_misplaced, Vec::new());
        Placement { size, align, stride, offsets, matches_input, is_misplaced, straddles }
    }

    fn structure(&mut self, types: &Types, members: &[super::Member], rules: Rules) -> Placement {
        let mut whole = Placement { align: 1, matches_input: true, ..Placement::default() };
        let mut pinned_spans = Vec::new();
        for member in members {
            let each = self.of(types, member.ty, rules);
            let place = |free| member_offset(types, member.ty, &each, free, rules);
            let follows_empty = member.qualifiers.contains(Qualifiers::FOLLOWS_EMPTY);
            let free =
                round_up(whole.size, if follows_empty { aggregate_align(1, rules) } else { 1 });
            let offset = member.pinned.map_or_else(|| place(free), u64::from);
            let end = offset.saturating_add(each.size);
            if member.pinned.is_some() {
                pinned_spans.push((offset, end));
                let is_vector = types.is_vector(member.ty);
                let align = if is_vector { lane_size(types, member.ty) } else { each.align };
                whole.is_misplaced |= !offset.is_multiple_of(align);
            }
            whole.offsets.push(offset);
            whole.size = whole.size.max(end);
            whole.align = whole.align.max(each.align);
            whole.is_misplaced |= each.is_misplaced;
            whole.straddles |= each.straddles_at(offset);
            whole.matches_input &= each.matches_input && offset == member.offset;
        }
        pinned_spans.sort_unstable();
        whole.is_misplaced |= pinned_spans.windows(2).any(|pair| pair[0].1 > pair[1].0);
        whole.align = aggregate_align(whole.align, rules);
        if rules != Rules::Rows {
            whole.size = round_up(whole.size, whole.align);
        }
        whole
    }
}

fn leaf(types: &Types, ty: Type, rules: Rules) -> Placement {
    let scalar = match types.kind(ty) {
        TypeKind::Foreign(id) => types.foreign_type(id).align.into(),
        _ => lane_size(types, ty).next_power_of_two().min(8),
    };
    let lanes = match rules {
        Rules::Scalar | Rules::Rows => 1,
        Rules::Std140 { .. } | Rules::Std430 { .. } => types.lanes(ty).min(4).next_power_of_two(),
    };
    let align = scalar.max(1) * u64::from(lanes);
    let size = types.size(ty);
    let straddling = (1..ROW).filter(|start| is_packed(types, ty, rules) && start + size > ROW);
    let straddles = straddling.fold(0, |all, start| all | 1 << start);
    Placement { size, align, matches_input: true, straddles, ..Placement::default() }
}

fn aggregate_align(of_parts: u64, rules: Rules) -> u64 {
    match rules {
        Rules::Rows | Rules::Std140 { .. } => of_parts.max(ROW),
        Rules::Scalar | Rules::Std430 { .. } => of_parts,
    }
}

/// The first offset from `free` on at which a member may lie.
fn member_offset(types: &Types, ty: Type, member: &Placement, free: u64, rules: Rules) -> u64 {
    let align = if is_packed(types, ty, rules) { lane_size(types, ty) } else { member.align };
    let offset = round_up(free, align);
    if member.straddles_at(offset) & 1 == 0 { offset } else { round_up(offset, ROW) }
}

fn is_packed(types: &Types, ty: Type, rules: Rules) -> bool {
    types.is_vector(ty) && rules.packs(lane_size(types, ty))
}

fn lane_size(types: &Types, ty: Type) -> u64 {
    types.size(types.scalar(ty))
}

/// Saturates, as sizes do: a type that large is refused when its buffer is declared.
fn round_up(offset: u64, align: u64) -> u64 {
    offset.checked_next_multiple_of(align).unwrap_or(u64::MAX)
}
