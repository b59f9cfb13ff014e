//! Splits an access that may reach several members of a struct into one case for each.
//!
//! LLVM lets an index leave the array that it subscripts, but SPIR-V picks a member only with a
//! constant. [Words](super::word_array) solve that, at the price of the object's type. Where the
//! type is part of the module's interface, as a buffer's is, the offset is decoded at run time
//! instead:
//!
//! ```text
//! ; %s points to { [2 x i32], [2 x float] }
//! %p = getelementptr [2 x i32], ptr %s, i32 0, i32 %i
//! %v = load i32, ptr %p
//!
//! byte = 4 * i
//! v = byte < 8 ? s.0[byte / 4] : bitcast(s.1[(byte - 8) / 4])
//! ```
//!
//! An array is entered by division and a struct by comparison. That is sound because the access
//! lies inside its object, and there is a case for every position that the offset can take there.
//! Each case is an ordinary address whose indices are in bounds, and is planned like any other. If
//! there would be too many, the object becomes words after all.
//!
//! HLSL leaves far fewer positions: those in one element of a structured buffer, and behind an array
//! for each [subscript](subscripts). Often one case is left, which needs no branch.

use std::ops::Range;

use smallvec::SmallVec;

use super::address::{Address, Scope};
use super::object::Object;
use super::offset::{Term, divide, gcd, remainder};
use super::path::{extent, locate, sequence};
use super::subscripts;
use crate::error::Result;
use crate::ir::{Binary, Builder, IntPredicate, Type, TypeKind, Types, Value};

/// Beyond this, the code for each access is too high a price for the type.
const MAX_CASES: usize = 64;
/// An access of more bytes is much code by itself, so it gets a quarter of those.
const SMALL_ACCESS: u64 = 16;

/// The cases of one access.
pub(super) struct Cases {
    /// The part of the object that holds them all.
    scope: Scope,
    decoding: Decoding,
}

/// How to decode an offset into one type.
enum Decoding {
    /// The offset can only be this.
    At(u64),
    /// Of an array or vector.
    Elements { stride: u64, count: u64, inner: Box<Decoding> },
    /// The ranges that can be reached, such as members, each with its offset.
    Ranges(Vec<(u64, Decoding)>),
}

/// The values that an offset can take: from `first`, by `step`, to below `end`.
#[derive(Clone, Copy)]
struct Positions {
    first: u64,
    step: u64,
    end: u64,
}

impl Positions {
    fn count(self) -> u64 {
        self.end.saturating_sub(self.first).div_ceil(self.step)
    }

    fn iter(self) -> impl Iterator<Item = u64> {
        (self.first..self.end).step_by(self.step as usize)
    }

    /// Those in the `size` bytes from `start` on, counted from there.
    fn within(self, start: u64, size: u64) -> Self {
        let first = self.first + start.saturating_sub(self.first).next_multiple_of(self.step);
        Self { first: first - start, end: self.end.saturating_sub(start).min(size), ..self }
    }
}

/// What is done at the address of one case.
type Access<'a> = &'a dyn Fn(&mut Builder, &Address) -> Result<Option<Value>>;

impl Cases {
    /// The cases of an access of `size` bytes. `None` if it needs none, or cannot be split.
    pub fn new(types: &Types, object: &Object, address: &Address, size: u64) -> Option<Self> {
        let has_path = |position| {
            let margins = (position, size.saturating_sub(position));
            locate(types, object, &address.advanced(position), margins, |_| false).is_some()
        };
        if !object.is_interface
            || address.offset.terms.is_empty()
            || has_path(0) && has_path(size.saturating_sub(1))
        {
            return None;
        }
        let (whole, room) = extent(types, object, address.root);
        let (scope, last) = match address.scope.filter(|scope| scope.is_element) {
            Some(scope) => (scope, types.size(scope.ty).checked_sub(1)?),
            None => (Scope::whole(whole), room.checked_sub(size.max(1))?),
        };
        let (_, offset) = scope.split(&subscripts::bounded(types, whole, address));
        let step = Some(offset.granularity()).filter(|&step| step > 0)?;
        let (least, greatest) = offset.span();
        let (least, last) = (least.max(0), last.min(u64::try_from(greatest).ok()?));
        let first = (least + (offset.constant - least).rem_euclid(step as i64)) as u64;

        let is_trusted = |term: &&Term| term.has_array_stride && !term.is_deliberately_bounded();
        let strides = offset.terms.iter().filter(is_trusted).map(|it| it.stride as u64).collect();
        let budget = if size <= SMALL_ACCESS { MAX_CASES } else { MAX_CASES / 4 };
        let mut search = Search { types, size, budget };
        let decoding = search.decode(scope.ty, Positions { first, step, end: last + 1 }, &strides);
        Some(Self { scope, decoding: decoding.ok()?? })
    }

    /// The address of each case of an access to `whole`, with `index` standing for every index.
    pub fn addresses(&self, whole: &Address, index: Value) -> Vec<Address> {
        let mut addresses = Vec::new();
        let mut pending = vec![(&self.decoding, self.scope.split(&whole.offset).0)];
        while let Some((decoding, mut base)) = pending.pop() {
            match decoding {
                &Decoding::At(at) => {
                    addresses.push(Address { offset: base.advanced(at as i64), ..*whole });
                }
                Decoding::Elements { stride, count, inner } => {
                    base.terms.push(Term::counter(index, *stride, *count));
                    pending.push((inner, base));
                }
                Decoding::Ranges(ranges) => pending.extend(
                    ranges.iter().map(|(start, inner)| (inner, base.advanced(*start as i64))),
                ),
            }
        }
        addresses
    }

    /// Branches to the case that `whole` lies in, and gives the result of `access` there.
    pub fn emit(
        &self,
        builder: &mut Builder,
        whole: &Address,
        result: Type,
        access: Access,
    ) -> Result<Option<Value>> {
        let (start, within) = self.scope.split(&whole.offset);
        let byte = within.emit(builder, 1);
        self.decoding.emit(builder, Address { offset: start, ..*whole }, byte, result, access)
    }
}

impl Decoding {
    /// The greatest offset among its cases.
    fn last(&self) -> u64 {
        match self {
            &Self::At(at) => at,
            Self::Elements { stride, count, inner } => (count - 1) * stride + inner.last(),
            Self::Ranges(ranges) => ranges.last().map_or(0, |(start, inner)| start + inner.last()),
        }
    }

    /// `base` is the address of the part that `self` decodes, and `byte` the offset into it.
    fn emit(
        &self,
        builder: &mut Builder,
        mut base: Address,
        byte: Value,
        result: Type,
        access: Access,
    ) -> Result<Option<Value>> {
        let ranges = match self {
            &Self::At(at) => return access(builder, &base.advanced(at)),
            Self::Elements { stride, count, inner } => {
                let index = divide(builder, byte, *stride);
                base.offset.terms.push(Term::counter(index, *stride, *count));
                let within = remainder(builder, byte, *stride);
                return inner.emit(builder, base, within, result, access);
            }
            Self::Ranges(ranges) => ranges,
        };
        let arm = |builder: &mut Builder, index: usize| {
            let (start, inner) = &ranges[index];
            let within = builder.binary_by(Binary::Sub, byte, *start);
            inner.emit(builder, base.advanced(*start), within, result, access)
        };
        if ranges.len() == 1 {
            return arm(builder, 0);
        }
        let numbers: Vec<u32> = (0..ranges.len() as u32).collect();
        let mut selector = builder.u32(0);
        for (&(start, _), &number) in ranges.iter().zip(&numbers).skip(1) {
            let is_reached = builder.compare_to(IntPredicate::UGe, byte, start);
            let number = builder.u32(number);
            selector = builder.select(is_reached, number, selector);
        }
        builder.switch(selector, &numbers, result, arm)
    }
}

/// The strides of the subscripts whose arrays are yet to be entered.
type Strides = SmallVec<[u64; 2]>;

struct TooManyCases;

/// Finds the cases of one access of `size` bytes.
struct Search<'a> {
    types: &'a Types,
    size: u64,
    budget: usize,
}

impl Search<'_> {
    /// `None` if the access cannot be at any of the positions.
    fn decode(
        &mut self,
        ty: Type,
        positions: Positions,
        strides: &Strides,
    ) -> Result<Option<Decoding>, TooManyCases> {
        match positions.count() {
            0 => return Ok(None),
            1 if strides.is_empty() => return self.at(positions.first).map(Some),
            _ => {}
        }
        let (types, mut ranges, mut covered) = (self.types, Vec::new(), 0);
        if let Some((element, len, stride)) = sequence(types, ty) {
            let strides = strides.iter().copied().filter(|&each| each != stride).collect();
            let reached = positions.end.div_ceil(stride);
            let reached = if len == 0 { reached } else { reached.min(len.into()) };
            let step = gcd(positions.step, stride);
            let each = Positions { first: positions.first % step, step, end: stride };
            let Some(inner) = self.decode(element, each, &strides)? else { return Ok(None) };
            // An access that runs past the array reaches other members, so there the index is fixed.
            let count = match types.size(ty).checked_sub(inner.last() + self.size) {
                _ if len == 0 => reached,
                room => room.map_or(0, |room| reached.min(room / stride + 1)),
            };
            if count > 0 {
                ranges.push((0, Decoding::Elements { stride, count, inner: inner.into() }));
            }
            for start in (count..reached).map(|index| index * stride) {
                let inner = self.decode(element, positions.within(start, stride), &strides)?;
                ranges.extend(inner.map(|inner| (start, inner)));
            }
            covered = reached * stride;
        } else if let TypeKind::Struct(_) = types.kind(ty) {
            for (member, start) in types.parts(ty) {
                self.singly(&mut ranges, positions, covered..start, strides)?;
                covered = start + types.size(member);
                let inner =
                    self.decode(member, positions.within(start, covered - start), strides)?;
                ranges.extend(inner.map(|inner| (start, inner)));
            }
        }
        self.singly(&mut ranges, positions, covered..positions.end, strides)?;
        Ok((!ranges.is_empty()).then_some(Decoding::Ranges(ranges)))
    }

    /// Adds a case for each position in some bytes of a scalar or of padding.
    fn singly(
        &mut self,
        ranges: &mut Vec<(u64, Decoding)>,
        positions: Positions,
        Range { start, end }: Range<u64>,
        strides: &Strides,
    ) -> Result<(), TooManyCases> {
        let size = if strides.is_empty() { end.saturating_sub(start) } else { 0 };
        for at in positions.within(start, size).iter() {
            ranges.push((start + at, self.at(0)?));
        }
        Ok(())
    }

    fn at(&mut self, position: u64) -> Result<Decoding, TooManyCases> {
        self.budget = self.budget.checked_sub(1).ok_or(TooManyCases)?;
        Ok(Decoding::At(position))
    }
}
