//! Loads and stores in an object that keeps its type.
//!
//! SPIR-V accesses a part of a variable only as the type that it has. Any other access is made of
//! the leaves (scalars and vectors) whose bytes it covers:
//!
//! ```text
//! ; @s is a { i32, float }
//! %v = load i64, ptr @s
//!
//! v = bitcast(<load s.0, bitcast(load s.1)>)
//! ```
//!
//! A [`Plan`] is made without emitting anything, so that [`super::demands`] can ask whether there
//! is one. A store to part of a leaf reads and rewrites the rest, so there is no plan for that in
//! memory that other invocations may write. Every load and store of a plan has the flags of the
//! access.

use smallvec::SmallVec;

use super::access_chains::ChainBuilder;
use super::address::Address;
use super::object::Object;
use super::path::{Location, Part, Path, locate, qualifiers};
use crate::ir::{Builder, Cast, Qualifiers, Type, TypeKind, Types, Value};

/// An aggregate of more leaves is not taken apart to fit an object of another type, unless
/// that type is part of the interface.
pub(super) const MAX_LEAVES: u64 = 256;

#[derive(Debug)]
pub(super) enum Plan {
    /// A part of the object has just the type accessed.
    Whole(Path),
    /// A flat vector that is all of a declared matrix, which one instruction can access.
    Matrix(Part),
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
            Self::Whole(_) | Self::Matrix(_) => false,
            Self::Pieces { touches_padding, .. } => *touches_padding,
            Self::Parts(parts) => parts.iter().any(Self::touches_padding),
        }
    }

    pub fn load(&self, builder: &mut Builder, chains: &ChainBuilder, ty: Type) -> Value {
        match self {
            Self::Whole(path) => load_part(builder, chains, path, ty),
            Self::Matrix(part) => {
                let (matrix, mut vectors) =
                    (load_part(builder, chains, &part.path, part.ty), vec![]);
                builder.for_each_leaf(matrix, 0, &mut |_, vector, at| vectors.push((vector, at)));
                builder.assemble(ty, &vectors)
            }
            Self::Pieces { pieces, .. } => {
                let lead = pieces.first().map_or(0, |first| first.part.within);
                let values = pieces.iter().map(|Piece { part, position }| {
                    (load_part(builder, chains, &part.path, part.ty), lead + position - part.within)
                });
                let values: SmallVec<[_; 4]> = values.collect();
                builder.assemble_overlap(&values, (ty, lead))
            }
            Self::Parts(plans) => {
                let parts = plans.iter().zip(0..).map(|(plan, index)| {
                    let (part, _) = builder.types().part(ty, index);
                    plan.load(builder, chains, part)
                });
                let parts: Vec<_> = parts.collect();
                builder.construct(ty, &parts)
            }
        }
    }

    pub fn store(&self, builder: &mut Builder, chains: &ChainBuilder, value: Value) {
        match self {
            Self::Whole(path) => store_part(builder, chains, path, value),
            Self::Matrix(part) => {
                let matrix = builder.build_leaves(part.ty, 0, &mut |builder, vector, at| {
                    builder.extract_bytes(value, at, vector)
                });
                store_part(builder, chains, &part.path, matrix);
            }
            Self::Pieces { pieces, .. } => {
                for Piece { part, position } in pieces {
                    let bytes = builder.overlap((value, part.within), (part.ty, *position));
                    let new = if builder.ty(bytes) == part.ty {
                        bytes
                    } else {
                        let old = load_part(builder, chains, &part.path, part.ty);
                        builder.insert_bytes(old, part.within, bytes)
                    };
                    store_part(builder, chains, &part.path, new);
                }
            }
            Self::Parts(plans) => {
                for (plan, index) in plans.iter().zip(0..) {
                    let part = builder.extract(value, index);
                    plan.store(builder, chains, part);
                }
            }
        }
    }
}

fn load_part(builder: &mut Builder, chains: &ChainBuilder, path: &Path, ty: Type) -> Value {
    let reference = chains.reference(builder, path);
    let held = chains.load(builder, reference);
    builder.cast(Cast::Truncate, held, ty)
}

fn store_part(builder: &mut Builder, chains: &ChainBuilder, path: &Path, value: Value) {
    let reference = chains.reference(builder, path);
    let ty = builder.ty(value);
    let held = chains.object.output_type(&mut builder.pool.types, ty);
    let value = builder.cast(Cast::ZeroExtend, value, held);
    chains.store(builder, reference, value);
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
    fn locate(&self, position: u64, accept: impl Fn(Type) -> bool) -> Option<Location> {
        let margins = (position, self.size.saturating_sub(position));
        locate(self.types, self.object, &self.address.advanced(position), margins, accept)
    }

    /// Plans the part of the access that has type `ty` and begins at `start`.
    fn value(&self, ty: Type, start: u64) -> Option<Plan> {
        let types = self.types;
        if let Some(Location::Part(part)) = self.locate(start, |part| part == ty)
            && (part.ty, part.within) == (ty, 0)
            && !(types.is_aggregate(ty) && self.object.changes_leaves_of(types, ty))
        {
            return Some(Plan::Whole(part.path));
        }
        if !types.is_aggregate(ty) {
            return self.matrix(ty, start).map(Plan::Matrix).or_else(|| self.pieces(ty, start));
        }
        let parts = types.parts(ty).map(|(part, offset)| self.value(part, start + offset));
        let is_worth_it = self.object.is_interface || types.leaf_count(ty) <= MAX_LEAVES;
        is_worth_it.then(|| parts.collect()).flatten().map(Plan::Parts)
    }

    /// The member that is declared as a matrix and has just the lanes of `ty`.
    fn matrix(&self, ty: Type, start: u64) -> Option<Part> {
        let (types, shape) = (self.types, self.object.shape);
        if types.lanes(ty) < 4 || !types.has_requalified_member(shape) {
            return None;
        }
        let has_lanes = |part| {
            matches!(types.kind(part), TypeKind::Array { element, len, stride }
                if types.is_vector(element)
                    && types.scalar(element) == types.scalar(ty)
                    && types.lanes(element).checked_mul(len) == Some(types.lanes(ty))
                    && types.size(element) == u64::from(stride))
        };
        let Location::Part(part) = self.locate(start, has_lanes)? else { return None };
        let is_declared = qualifiers(types, shape, &part.path).contains(Qualifiers::MATRIX);
        (is_declared && has_lanes(part.ty)).then_some(part)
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
                Location::Outside => position += 1,
                Location::Padding(bytes) => {
                    touches_padding = true;
                    position += bytes;
                }
                Location::Part(part) => {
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
            && !self.object.storage.is_exchanged();
        bits > 0 && !races && !loses_bits
    }
}
