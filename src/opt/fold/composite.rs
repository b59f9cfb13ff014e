//! Folds the instructions that build composites and take them apart.
//!
//! Each member is traced to where it comes from. A composite is then rebuilt in one step from
//! those origins: as a constant, as the composite that it copies, as a shuffle, or as a construct.

use rspirv::dr::{Instruction, Operand};
use smallvec::SmallVec;
use spirv::{Capability, Op, Word};

use super::{Folder, Outcome, rewrite};
use crate::spv::{Inspect, Type, id_operands};

/// The most members that a composite may have to be rebuilt.
const MAX_MEMBERS: u32 = 16;

/// The most instructions that one member is traced through.
const MAX_DEPTH: usize = 32;

/// Where a member comes from. At least one of the two is known.
#[derive(Clone, Copy)]
struct Origin {
    /// An id that holds just this member.
    value: Option<Word>,
    /// The earliest composite that holds it, and its position there.
    source: Option<(Word, u32)>,
}

fn with_literals(ids: &[Word], literals: impl IntoIterator<Item = u32>) -> Vec<Operand> {
    let mut operands = id_operands(ids.iter().copied());
    operands.extend(literals.into_iter().map(Operand::LiteralBit32));
    operands
}

/// The literal indices of an extract or insert.
fn path(instruction: &Instruction) -> SmallVec<[u32; 4]> {
    (0..instruction.operands.len()).filter_map(|position| instruction.literal(position)).collect()
}

impl Folder<'_> {
    pub(super) fn extract(&mut self, extract: &Instruction) -> Option<Outcome> {
        let (mut composite, mut wanted) = (extract.id(0), path(extract));
        for _ in 0..MAX_DEPTH {
            let Some(&first) = wanted.first() else { return Some(Outcome::Value(composite)) };
            if let Some(insert) = self.defined_by(Op::CompositeInsert, composite) {
                let written = path(insert);
                if wanted.starts_with(&written) {
                    (composite, wanted) = (insert.id(0), wanted[written.len()..].into());
                } else if written.starts_with(&wanted) {
                    break;
                } else {
                    composite = insert.id(1);
                }
            } else if let Some(inner) = self.defined_by(Op::CompositeExtract, composite)
                && self.has_one_use(composite)
            {
                composite = inner.id(0);
                wanted.insert_from_slice(0, &path(inner));
            } else {
                match self.origin(composite, first) {
                    Origin { value: Some(value), .. } => {
                        (composite, wanted) = (value, wanted[1..].into())
                    }
                    Origin { source: Some(source), .. } if source != (composite, first) => {
                        (composite, wanted[0]) = source;
                    }
                    _ => break,
                }
            }
        }
        if composite == extract.id(0) {
            return None;
        }
        Some(if wanted.is_empty() {
            Outcome::Value(composite)
        } else {
            Outcome::Rewrite(Op::CompositeExtract, with_literals(&[composite], wanted))
        })
    }

    /// An access to a lane that is constant after all.
    pub(super) fn dynamic_lane(&mut self, access: &Instruction) -> Option<Outcome> {
        let vector = access.id(0);
        let lane = self.index.subscript(access.ids().last()?)?;
        self.index.member_type(self.index.type_of(vector), lane)?;
        Some(if access.op() == Op::VectorExtractDynamic {
            Outcome::Rewrite(Op::CompositeExtract, with_literals(&[vector], [lane]))
        } else {
            Outcome::Rewrite(Op::CompositeInsert, with_literals(&[access.id(1), vector], [lane]))
        })
    }

    pub(super) fn build(&mut self, built: &Instruction) -> Option<Outcome> {
        let is_insert = built.op() == Op::CompositeInsert;
        if is_insert && let Some(outcome) = self.insert(built) {
            return Some(outcome);
        }
        let ty = built.ty();
        let is_construct = built.op() == Op::CompositeConstruct;
        let count = self.index.member_count(ty).filter(|&count| {
            count <= MAX_MEMBERS || is_construct && count as usize == built.operands.len()
        })?;
        // A member that is only partly replaced exists nowhere earlier.
        let origins = (0..count).map(|member| {
            let origin = self.origin(built.result(), member);
            (origin.source != Some((built.result(), member))).then_some(origin)
        });
        let origins: SmallVec<[Origin; 4]> = origins.collect::<Option<_>>()?;
        if let Some(value) = self.as_constant(ty, &origins).or_else(|| self.as_copy(ty, &origins)) {
            return Some(Outcome::Value(value));
        }
        // The last insert of a chain will do better than any before it.
        if is_insert && origins.iter().any(|origin| self.is_undef(origin)) {
            return None;
        }
        self.as_shuffle(ty, &origins).or_else(|| self.as_construct(ty, &origins))
    }

    /// An insert of what is there already does nothing, and one that is overwritten need not.
    fn insert(&mut self, insert: &Instruction) -> Option<Outcome> {
        let (object, composite, written) = (insert.id(0), insert.id(1), path(insert));
        let extract = self.defined_by(Op::CompositeExtract, object);
        let is_there =
            |extract: &Instruction| extract.id(0) == composite && path(extract) == written;
        if self.index.is_undef(object) || extract.is_some_and(is_there) {
            return Some(Outcome::Value(composite));
        }
        let earlier = self.defined_by(Op::CompositeInsert, composite)?;
        let operands = || with_literals(&[object, earlier.id(1)], written.iter().copied());
        path(earlier)
            .starts_with(&written)
            .then(|| Outcome::Rewrite(Op::CompositeInsert, operands()))
    }

    /// The scalar that a vector is constructed from, if it is the same in every lane.
    pub(super) fn repeated(&self, vector: Word) -> Option<Word> {
        let construct = self.defined_by(Op::CompositeConstruct, vector)?;
        let scalar = construct.id(0);
        let is_of_scalars = self.lane_count(vector) > 1 && self.lane_count(scalar) == 1;
        (is_of_scalars && construct.ids().all(|part| part == scalar)).then_some(scalar)
    }

    fn origin(&mut self, composite: Word, member: u32) -> Origin {
        let mut origin = Origin { value: None, source: Some((composite, member)) };
        for _ in 0..MAX_DEPTH {
            let Origin { value: None, source: Some((composite, member)) } = origin else { break };
            let Some(earlier) = self.step_back(composite, member) else { break };
            origin = earlier;
        }
        origin
    }

    fn step_back(&mut self, composite: Word, member: u32) -> Option<Origin> {
        let Some(definition) = self.definition(composite) else {
            let value = self.index.constant_member(composite, member);
            return value.map(|value| self.held_by(value));
        };
        let within = |composite, member| Origin { value: None, source: Some((composite, member)) };
        let is_vector = matches!(self.index.kind(definition.ty()), Type::Vector { .. });
        match definition.op() {
            Op::CompositeInsert if definition.literal(2)? != member => {
                Some(within(definition.id(1), member))
            }
            Op::CompositeInsert if definition.operands.len() == 3 => {
                Some(self.held_by(definition.id(0)))
            }
            Op::CompositeConstruct if is_vector => self.lane_among(definition.ids(), member),
            Op::CompositeConstruct => {
                self.index.member_type(definition.ty(), member)?;
                Some(self.held_by(definition.operands.get(member as usize)?.id_ref_any()?))
            }
            Op::VectorShuffle => match definition.literal(2 + member as usize)? {
                u32::MAX => {
                    let undef = self.index.undef(self.index.member_type(definition.ty(), member)?);
                    Some(self.held_by(undef))
                }
                lane => self.lane_among(definition.ids(), lane),
            },
            _ => None,
        }
    }

    /// A lane of scalars and vectors that are laid end to end.
    fn lane_among(&self, parts: impl Iterator<Item = Word>, mut lane: u32) -> Option<Origin> {
        for part in parts {
            match self.lane_count(part) {
                1 if lane == 0 => return Some(self.held_by(part)),
                count if lane < count => {
                    return Some(Origin { value: None, source: Some((part, lane)) });
                }
                count => lane -= count,
            }
        }
        None
    }

    fn lane_count(&self, value: Word) -> u32 {
        self.index.shape(self.index.type_of(value)).1
    }

    fn held_by(&self, value: Word) -> Origin {
        let extract =
            self.defined_by(Op::CompositeExtract, value).filter(|e| e.operands.len() == 2);
        let source = extract.and_then(|extract| Some((extract.id(0), extract.literal(1)?)));
        Origin { value: Some(value), source }
    }

    fn is_undef(&self, origin: &Origin) -> bool {
        origin.value.is_some_and(|value| self.index.is_undef(value))
    }

    /// The constant that a member is, or may be taken for.
    fn constant(&mut self, origin: &Origin) -> Option<Word> {
        let value = origin.value?;
        if self.index.is_undef(value) {
            // There is no null constant of a physical pointer, or of anything that holds one.
            let ty = self.index.type_of(value);
            let is_number = self.index.width(self.index.shape(ty).0).is_some();
            let has_zero =
                is_number || !self.index.declares(Capability::PhysicalStorageBufferAddresses);
            return has_zero.then(|| self.index.zero(ty));
        }
        self.index.is_constant(value).then_some(value)
    }

    fn as_constant(&mut self, ty: Word, origins: &[Origin]) -> Option<Word> {
        if !origins.is_empty() && origins.iter().all(|origin| self.is_undef(origin)) {
            return Some(self.index.undef(ty));
        }
        let members = origins.iter().map(|origin| self.constant(origin));
        let members: SmallVec<[Word; 4]> = members.collect::<Option<_>>()?;
        Some(self.index.composite(ty, members.into_iter()))
    }

    fn as_copy(&self, ty: Word, origins: &[Origin]) -> Option<Word> {
        let (whole, _) = origins.iter().find_map(|origin| origin.source)?;
        let is_in_place = |(origin, at): (&Origin, u32)| {
            origin.source == Some((whole, at)) || self.is_undef(origin)
        };
        (self.index.type_of(whole) == ty && origins.iter().zip(0..).all(is_in_place))
            .then_some(whole)
    }

    /// A shuffle of two vectors, of which one may be a new constant.
    fn as_shuffle(&mut self, ty: Word, origins: &[Origin]) -> Option<Outcome> {
        let Type::Vector { element, .. } = self.index.kind(ty) else { return None };
        let mut vectors = SmallVec::<[Word; 4]>::new();
        let mut has_constants = false;
        for origin in origins.iter().filter(|origin| !self.is_undef(origin)) {
            match origin.source {
                Some((vector, _)) if vectors.contains(&vector) => {}
                Some((vector, _)) if self.lane_count(vector) > 1 => vectors.push(vector),
                _ if self.index.is_constant(origin.value?) => has_constants = true,
                _ => return None,
            }
        }
        let (first, second) = match vectors[..] {
            [first] if has_constants => {
                let zero = self.index.zero(element);
                let lanes = origins.iter().map(|origin| self.constant(origin).unwrap_or(zero));
                let lanes: SmallVec<[Word; 4]> = lanes.collect();
                (first, self.index.composite(ty, lanes.into_iter()))
            }
            [first] => (first, first),
            [first, second] if !has_constants => (first, second),
            _ => return None,
        };
        let offset = self.lane_count(first);
        let picks = origins.iter().zip(0..).map(|(origin, lane)| match origin.source {
            Some((vector, lane)) if vector == first => lane,
            Some((_, lane)) => offset.saturating_add(lane),
            None if has_constants => offset + lane,
            None => 0,
        });
        Some(Outcome::Rewrite(Op::VectorShuffle, with_literals(&[first, second], picks)))
    }

    /// A construct from single members and, for a vector, from whole smaller vectors.
    fn as_construct(&self, ty: Word, mut origins: &[Origin]) -> Option<Outcome> {
        let is_vector = matches!(self.index.kind(ty), Type::Vector { .. });
        let mut parts = SmallVec::<[Word; 4]>::new();
        while let Some(first) = origins.first() {
            let whole = first.source.filter(|_| is_vector).and_then(|(vector, _)| {
                let run =
                    origins.get(..self.lane_count(vector) as usize).filter(|run| run.len() > 1)?;
                Some((self.as_copy(self.index.type_of(vector), run)?, run.len()))
            });
            let (part, length) = whole.or(first.value.map(|value| (value, 1)))?;
            parts.push(part);
            origins = &origins[length..];
        }
        rewrite(Op::CompositeConstruct, parts)
    }
}
