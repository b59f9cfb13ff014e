//! Cuts a `memcpy`, `memmove` or `memset` into runs of ordinary loads and stores.
//!
//! One side is the *guide*: the range is cut at the largest parts of its type, and its padding is
//! skipped. The other side is accessed with those types, however they fall there.
//!
//! ```text
//! ; @a is a { i32, [100 x float] }, and @b an array of words
//! memcpy(@a, @b, 404)
//!
//! a.0 = load i32 at b + 0
//! for i in 0..100 { a.1[i] = load float at b + 4 + 4 * i }
//! ```
//!
//! Skipping padding is sound because an object whose padding holds data has become words; see
//! [`super::demands`].

use super::address::Address;
use super::object::Object;
use super::offset::{Offset, Term, UNBOUNDED, gcd};
use super::path::{Location, Part, locate};
use super::typed_access::{Direction, MAX_LEAVES, Plan};
use crate::ir::{Type, Types, Value};

/// An aggregate of up to this many leaves moves as one value, even if the sides disagree on it.
const SMALL: u64 = 16;
/// Where that makes too many runs in a type of the interface, larger ones do, so that an array of
/// them is one loop.
const COARSER: [u64; 2] = [MAX_LEAVES, 4096];
/// Up to this many equal pieces are written out, and more make a loop.
const UNROLLED: u64 = 8;
/// A range that falls into more runs than this is better served by words.
const MAX_RUNS: usize = 512;

/// An object that keeps its type, and an address in it.
pub(super) type Side<'a> = (&'a Object, &'a Address);

/// Equal pieces at equal distances.
#[derive(Clone, Debug)]
pub(super) struct Run {
    pub start: u64,
    pub ty: Type,
    pub stride: u64,
    /// The bytes that a loop steps through. `None` for a single piece.
    pub looped: Option<Offset>,
}

impl Run {
    /// The address of piece number `index`, in a range that begins at `base`.
    pub fn address(&self, base: &Address, index: Value) -> Address {
        // The range may run on past what its start is known to lie in.
        let mut address = Address { scope: None, ..base.advanced(self.start) };
        address.offset.terms.iter_mut().for_each(|term| term.has_array_stride = false);
        if let Some(length) = &self.looped {
            let count = length.span().1.clamp(0, UNBOUNDED) as u64 / self.stride;
            address.offset.terms.push(Term::counter(index, self.stride, count));
        }
        address
    }
}

#[derive(Default)]
pub(super) struct CopyPlan {
    pub runs: Vec<Run>,
    /// Where the guide has padding between the runs.
    pub gaps: Vec<u64>,
}

/// What is on the other side of the guide.
#[derive(Clone, Copy)]
pub(super) enum OtherSide<'a> {
    Typed(Side<'a>),
    /// Words, a texel or a repeated byte, which are accessed leaf by leaf.
    Bytes,
    /// Zero, which exists in every type.
    Zero,
}

/// `None` if the guide's type cannot describe the range.
pub(super) fn plan_copy(
    types: &mut Types,
    guide: Option<Side>,
    other: OtherSide,
    length: &Offset,
    may_overlap: bool,
) -> Option<CopyPlan> {
    let fixed =
        match length.as_constant() {
            Some(bytes) => {
                let is_interface = guide.is_some_and(|(object, _)| object.is_interface);
                let mut grains =
                    [SMALL].into_iter().chain(COARSER.into_iter().filter(|_| is_interface));
                Some(grains.find_map(|grain| {
                    plan_fixed(types, guide, other, bytes.max(0) as u64, grain)
                })?)
            }
            None => None,
        };
    // Overlapping pieces are all loaded before any is stored, which loops cannot do.
    let is_safe =
        |plan: &CopyPlan| !may_overlap || plan.runs.iter().all(|run| run.looped.is_none());
    Some(fixed.filter(is_safe).unwrap_or_else(|| CopyPlan {
        runs: vec![uniform(types, guide, length)],
        gaps: Vec::new(),
    }))
}

/// An aggregate of up to `grain` leaves moves as one value.
fn plan_fixed(
    types: &mut Types,
    guide: Option<Side>,
    other: OtherSide,
    length: u64,
    grain: u64,
) -> Option<CopyPlan> {
    let mut plan = CopyPlan::default();
    let mut position = 0;
    // A length beyond the object is valid in code that never runs.
    let end = guide.map_or(length, |(object, _)| length.min(object.size));
    while position < end {
        let left = length - position;
        let (ty, stride, most) =
            match guide.map(|guide| part_at(types, guide, other, (position, left), grain)) {
                None => (types.int(8 * left.min(4) as u32), left.min(4), u64::MAX),
                Some(None) => return None,
                Some(Some(Location::Outside)) => break,
                Some(Some(Location::Padding(bytes))) => {
                    plan.gaps.push(position);
                    position += bytes;
                    continue;
                }
                Some(Some(Location::Part(part))) => piece_of(types, &part, left)?,
            };
        let count = ((left - types.size(ty)) / stride + 1).min(most);
        let count = if count > UNROLLED { count } else { 1 };
        let looped = (count > 1).then(|| Offset::constant((count * stride) as i64));
        plan.runs.push(Run { start: position, ty, stride, looped });
        position += (count - 1) * stride + types.size(ty);
        if plan.runs.len() > MAX_RUNS {
            return None;
        }
    }
    Some(plan)
}

/// The largest part of the guide at `position` that can move as one value.
fn part_at(
    types: &Types,
    (object, base): Side,
    other: OtherSide,
    (position, left): (u64, u64),
    grain: u64,
) -> Option<Location> {
    let other_has = |part| match other {
        OtherSide::Typed((object, base)) => {
            let plan = Plan::new(types, object, &base.advanced(position), part, Direction::Read);
            matches!(plan, Some(Plan::Whole(_)))
        }
        OtherSide::Bytes => false,
        OtherSide::Zero => true,
    };
    let accept = |part| {
        (1..=left).contains(&types.size(part))
            && (types.leaf_count(part) <= grain || other_has(part))
    };
    locate(types, object, &base.advanced(position), (position, left), accept)
}

/// The type, stride and greatest count of the pieces that start in `part`.
fn piece_of(types: &mut Types, part: &Part, left: u64) -> Option<(Type, u64, u64)> {
    let size = types.size(part.ty);
    if part.within == 0 && (1..=left).contains(&size) {
        let (stride, most) = part.repeats.unwrap_or((size, 1));
        return Some((part.ty, stride, most));
    }
    let bytes = size.checked_sub(part.within)?.min(left);
    (bytes > 0).then(|| (types.int(8 * bytes as u32), bytes, 1))
}

/// One loop over the whole range, in the largest pieces that its length is a multiple of.
fn uniform(types: &mut Types, guide: Option<Side>, length: &Offset) -> Run {
    let multiple = length.alignment();
    let element = guide.and_then(|(object, address)| {
        let fits = |part| {
            types.leaf_count(part) <= SMALL && multiple.is_multiple_of(types.size(part).max(1))
        };
        let is_element = |part: &Part| {
            part.within == 0
                && part.repeats.is_some_and(|(stride, _)| stride == types.size(part.ty))
        };
        match locate(types, object, address, (0, 0), |part| types.size(part) > 0 && fits(part))? {
            Location::Part(part) if is_element(&part) && fits(part.ty) => Some(part.ty),
            _ => None,
        }
    });
    let ty = element.unwrap_or_else(|| types.int(8 * gcd(multiple, 4) as u32));
    Run { start: 0, ty, stride: types.size(ty), looped: Some(length.clone()) }
}
