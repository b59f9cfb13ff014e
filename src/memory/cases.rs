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
//! a position lies in padding, or there would be too many cases, the object becomes words after
//! all.

use super::address::Address;
use super::object::Object;
use super::offset::{Offset, Term, divide, gcd, remainder};
use super::path::{extent, locate, sequence};
use crate::error::Result;
use crate::ir::{Binary, Builder, IntPredicate, Type, TypeKind, Types, Value};

/// Beyond this, the code for each access is too high a price for the type.
const MAX_CASES: usize = 16;

/// How to decode an offset into one type.
pub(super) enum Cases {
    /// The offset can only be this.
    At(u64),
    /// Of an array or vector.
    Elements { stride: u64, count: u64, inner: Box<Cases> },
    /// The members that can be reached, each with its offset.
    Members(Vec<(u64, Cases)>),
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
        let (offset, step) = (&address.offset, address.offset.granularity());
        if !object.splits_accesses
            || step == 0
            || locate(types, object, address, (0, size), |_| false).is_some()
        {
            return None;
        }
        let (ty, room) = extent(types, object, address.root);
        let (least, greatest) = offset.span();
        let last = room.checked_sub(size.max(1))?.min(u64::try_from(greatest).ok()?);
        let least = least.max(0);
        let first = (least + (offset.constant - least).rem_euclid(step as i64)) as u64;
        Self::decode(types, ty, Positions { first, step, end: last + 1 }, &mut { MAX_CASES })
    }

    /// `None` if a position lies in padding or shares its scalar with another, or `budget` runs
    /// out.
    fn decode(types: &Types, ty: Type, positions: Positions, budget: &mut usize) -> Option<Self> {
        if positions.count() == 1 {
            *budget = budget.checked_sub(1)?;
            return Some(Self::At(positions.first));
        }
        if let Some((element, len, stride)) = sequence(types, ty) {
            let count = positions.end.div_ceil(stride);
            if len > 0 && count > len.into() {
                return None;
            }
            let step = gcd(positions.step, stride);
            let inner = Positions { first: positions.first % step, step, end: stride };
            let inner = Self::decode(types, element, inner, budget)?.into();
            return Some(Self::Elements { stride, count, inner });
        }
        let TypeKind::Struct(_) = types.kind(ty) else { return None };
        let (mut members, mut covered) = (Vec::new(), 0);
        for (member, start) in types.parts(ty) {
            let inner = positions.within(start, types.size(member));
            if inner.count() > 0 {
                members.push((start, Self::decode(types, member, inner, budget)?));
                covered += inner.count();
            }
        }
        (covered > 0 && covered == positions.count()).then_some(Self::Members(members))
    }

    /// The address of each case of an access to `whole`, with `index` standing for every index.
    pub fn addresses(&self, whole: &Address, index: Value) -> Vec<Address> {
        let mut addresses = Vec::new();
        let mut pending = vec![(self, Offset::default())];
        while let Some((cases, mut base)) = pending.pop() {
            match cases {
                &Self::At(at) => {
                    addresses.push(Address { offset: base.advanced(at as i64), ..*whole });
                }
                Self::Elements { stride, count, inner } => {
                    base.terms.push(Term::counter(index, *stride, *count));
                    pending.push((inner, base));
                }
                Self::Members(members) => pending.extend(
                    members.iter().map(|(start, inner)| (inner, base.advanced(*start as i64))),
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
        let byte = whole.offset.emit(builder, 1);
        let start = Address { offset: Offset::default(), ..*whole };
        self.emit_from(builder, start, byte, result, access)
    }

    /// `base` is the address of the part that `self` decodes, and `byte` the offset into it.
    fn emit_from(
        &self,
        builder: &mut Builder,
        mut base: Address,
        byte: Value,
        result: Type,
        access: Access,
    ) -> Result<Option<Value>> {
        let members = match self {
            &Self::At(at) => return access(builder, &base.advanced(at)),
            Self::Elements { stride, count, inner } => {
                let index = divide(builder, byte, *stride);
                base.offset.terms.push(Term::counter(index, *stride, *count));
                let within = remainder(builder, byte, *stride);
                return inner.emit_from(builder, base, within, result, access);
            }
            Self::Members(members) => members,
        };
        let arm = |builder: &mut Builder, index: usize| {
            let (start, inner) = &members[index];
            let within = builder.binary_by(Binary::Sub, byte, *start);
            inner.emit_from(builder, base.advanced(*start), within, result, access)
        };
        if members.len() == 1 {
            return arm(builder, 0);
        }
        let numbers: Vec<u32> = (0..members.len() as u32).collect();
        let mut selector = builder.u32(0);
        for (&(start, _), &number) in members.iter().zip(&numbers).skip(1) {
            let is_reached = builder.compare_to(IntPredicate::UGe, byte, start);
            let number = builder.u32(number);
            selector = builder.select(is_reached, number, selector);
        }
        builder.switch(selector, &numbers, result, arm)
    }
}
