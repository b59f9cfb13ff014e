//! Loads and stores in an object that keeps its type: planning them, and carrying a plan out.

use smallvec::SmallVec;

use super::address::Address;
use super::chains::Target;
use super::object::Object;
use super::path::{Found, Part, Path, locate};
use crate::ir::{Builder, Cast, Type, Types, Value};

/// An aggregate of more leaves is not taken apart to fit an object of another type.
const MAX_LEAVES: u64 = 256;

#[derive(Debug)]
pub(super) enum Plan {
    /// A part of the object has just the type accessed.
    Whole(Path),
    /// A scalar or vector that is made of the bytes of these leaves and lanes.
    Pieces { pieces: SmallVec<[Piece; 1]>, touches_padding: bool },
    /// An aggregate, with a plan for each of its parts.
    Parts(Vec<Plan>),
}

#[derive(Debug)]
pub(super) struct Piece {
    part: Part,
    /// Where in the access the piece begins, which is `part.within` bytes into the part.
    position: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Direction {
    Read,
    Write,
}

impl Plan {
    /// `None` if the access can only be done on words.
    pub fn new(
        types: &Types,
        object: &Object,
        address: &Address,
        ty: Type,
        direction: Direction,
    ) -> Option<Self> {
        Planner { types, object, address, size: types.size(ty), direction }.value(ty, 0)
    }

    pub fn touches_padding(&self) -> bool {
        match self {
            Self::Whole(_) => false,
            Self::Pieces { touches_padding, .. } => *touches_padding,
            Self::Parts(parts) => parts.iter().any(Self::touches_padding),
        }
    }

    pub fn load(&self, builder: &mut Builder, target: &Target, ty: Type) -> Value {
        match self {
            Self::Whole(path) => load_part(builder, target, path, ty),
            Self::Pieces { pieces, .. } => {
                let lead = pieces.first().map_or(0, |first| first.part.within);
                let values = pieces.iter().map(|Piece { part, position }| {
                    (load_part(builder, target, &part.path, part.ty), lead + position - part.within)
                });
                let values: SmallVec<[_; 4]> = values.collect();
                builder.assemble_overlap(&values, (ty, lead))
            }
            Self::Parts(plans) => {
                let parts = plans.iter().zip(0..).map(|(plan, index)| {
                    let (part, _) = builder.types().part(ty, index);
                    plan.load(builder, target, part)
                });
                let parts: Vec<_> = parts.collect();
                builder.construct(ty, &parts)
            }
        }
    }

    pub fn store(&self, builder: &mut Builder, target: &Target, value: Value) {
        match self {
            Self::Whole(path) => store_part(builder, target, path, value),
            Self::Pieces { pieces, .. } => {
                for Piece { part, position } in pieces {
                    let bytes = builder.overlap((value, part.within), (part.ty, *position));
                    let new = if builder.ty(bytes) == part.ty {
                        bytes
                    } else {
                        let old = load_part(builder, target, &part.path, part.ty);
                        builder.insert_bytes(old, part.within, bytes)
                    };
                    store_part(builder, target, &part.path, new);
                }
            }
            Self::Parts(plans) => {
                for (plan, index) in plans.iter().zip(0..) {
                    let part = builder.extract(value, index);
                    plan.store(builder, target, part);
                }
            }
        }
    }
}

fn load_part(builder: &mut Builder, target: &Target, path: &Path, ty: Type) -> Value {
    let reference = target.reference(builder, path);
    let held = target.load(builder, reference);
    builder.cast(Cast::Truncate, held, ty)
}

fn store_part(builder: &mut Builder, target: &Target, path: &Path, value: Value) {
    let reference = target.reference(builder, path);
    let ty = builder.ty(value);
    let held = target.object.held_as(&mut builder.pool.types, ty);
    let value = builder.cast(Cast::ZeroExtend, value, held);
    target.store(builder, reference, value);
}

struct Planner<'a> {
    types: &'a Types,
    object: &'a Object,
    address: &'a Address,
    /// Of the whole access.
    size: u64,
    direction: Direction,
}

impl Planner<'_> {
    fn locate(&self, position: u64, accept: impl Fn(Type) -> bool) -> Option<Found> {
        let margins = (position, self.size.saturating_sub(position));
        locate(self.types, self.object, &self.address.advanced(position), margins, accept)
    }

    /// Plans the part of the access that has type `ty` and begins at `start`.
    fn value(&self, ty: Type, start: u64) -> Option<Plan> {
        let types = self.types;
        if let Some(Found::Part(part)) = self.locate(start, |part| part == ty)
            && (part.ty, part.within) == (ty, 0)
            && !(types.is_aggregate(ty) && self.object.changes_leaves_of(types, ty))
        {
            return Some(Plan::Whole(part.path));
        }
        if !types.is_aggregate(ty) {
            return self.pieces(ty, start);
        }
        let parts = types.parts(ty).map(|(part, offset)| self.value(part, start + offset));
        (types.leaf_count(ty) <= MAX_LEAVES).then(|| parts.collect()).flatten().map(Plan::Parts)
    }

    fn pieces(&self, ty: Type, start: u64) -> Option<Plan> {
        let (types, size) = (self.types, self.types.size(ty));
        let (mut pieces, mut touches_padding) = (SmallVec::new(), false);
        let mut position = 0;
        while position < size && types.bits(ty) > 0 {
            let left = size - position;
            // Reading a whole vector for some of its lanes is harmless. Writing it is not.
            let is_worth_reading =
                |part| self.direction == Direction::Read && left > types.size(types.scalar(part));
            let accept = |part| {
                !types.is_aggregate(part) && (types.size(part) <= left || is_worth_reading(part))
            };
            match self.locate(start + position, accept)? {
                Found::Outside => position += 1,
                Found::Padding(bytes) => {
                    touches_padding = true;
                    position += bytes;
                }
                Found::Part(part) => {
                    let room =
                        types.size(part.ty).checked_sub(part.within).filter(|&room| room > 0)?;
                    if !self.can_access(&part, ty, room.min(left)) {
                        return None;
                    }
                    pieces.push(Piece { part, position });
                    position += room;
                }
            }
        }
        Some(Plan::Pieces { pieces, touches_padding })
    }

    /// Whether `bytes` of a leaf can be accessed for a value of type `ty`.
    fn can_access(&self, part: &Part, ty: Type, bytes: u64) -> bool {
        let bits = self.types.bits(part.ty);
        if self.direction == Direction::Read {
            return bits > 0;
        }
        // Another invocation may be writing the rest of a shared leaf.
        let races = self.object.storage.is_shared() && bytes < self.types.size(part.ty);
        let loses_bits = self.types.has_spare_bits(part.ty)
            && self.types.bits(ty) > bits
            && !self.object.storage.is_stage_variable();
        bits > 0 && !races && !loses_bits
    }
}
