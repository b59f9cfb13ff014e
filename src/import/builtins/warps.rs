//! NVVM's operations across a warp, which is 32 neighbouring lanes of a subgroup.
//!
//! They are right in subgroups of 32 lanes or more. The invocations that a mask names must run the
//! operation together, as they do on Vulkan wherever they have not diverged.

use spirv::{BuiltIn, Scope};

use super::Call;
use super::subgroups::{ballot, own_lane, read_lane};
use super::work_items::{ALL_FENCES, scalar, synchronize_subgroup};
use crate::import::formula::Term;
use crate::ir::{Op, Type};

pub(in crate::import) const WARP_SIZE: u32 = 32;

/// `words` are the parts of the intrinsic's name.
pub(super) fn build<'w>(call: Call<'_, 'w>, words: &[&str]) -> Option<Term<'w>> {
    let writer = call.writer;
    let own_bit = || writer.u32(1) << (own_lane(writer) & 31);
    let among = |mask: Term<'w>, holds| warp_ballot(holds) & mask;
    Some(match (words, call.args) {
        (["read", "ptx", "sreg", register @ ..], []) => match register {
            ["warpsize"] => writer.u32(WARP_SIZE),
            ["laneid"] => own_lane(writer) & 31,
            ["warpid"] => scalar(writer, BuiltIn::LocalInvocationIndex) >> 5,
            ["lanemask", "eq"] => own_bit(),
            ["lanemask", "lt"] => own_bit() - 1,
            ["lanemask", "le"] => (own_bit() << 1) - 1,
            ["lanemask", "gt"] => -(own_bit() << 1),
            ["lanemask", "ge"] => -own_bit(),
            _ => return None,
        },
        (["bar", "warp", "sync"], [_]) => synchronize_subgroup(writer, ALL_FENCES, Scope::Subgroup),
        (["activemask"], []) => warp_ballot(writer.bits(Type::BOOL, 1)),
        (["vote", kind, ..], [mask @ .., holds]) => {
            let (mask, holds) = (mask.first().copied().unwrap_or(writer.u32(!0)), *holds);
            match *kind {
                "ballot" => among(mask, holds),
                "any" => among(mask, holds).ne(0),
                "all" => among(mask, !holds).eq(0),
                _ => among(mask, holds).eq(0) | among(mask, !holds).eq(0),
            }
        }
        (["shfl", .., mode, ty], &[.., value, source, bounds]) => {
            let [moved, is_valid] = shuffle(mode, value, source, bounds)?;
            if ty.ends_with('p') {
                writer.emit(Op::Construct, call.result, &[moved, is_valid])
            } else {
                moved
            }
        }
        (["match", "any", "sync", _], &[mask, value]) => {
            writer.call("match_any", matching, &[value]) & mask
        }
        _ => return None,
    })
}

fn warp_ballot(holds: Term) -> Term {
    ballot(holds).pick(own_lane(holds.writer) >> 5)
}

/// The value from another lane of this segment, and whether there is such a lane. `bounds` has the
/// last lane that may be read in its low bits, and from bit 8 on the bits that number a segment.
fn shuffle<'w>(
    mode: &str,
    value: Term<'w>,
    source: Term<'w>,
    bounds: Term<'w>,
) -> Option<[Term<'w>; 2]> {
    let own = own_lane(value.writer);
    let (lane, source, segment) = ((own & 31).signed(), source & 31, bounds >> 8 & 31);
    let limit = lane & segment | bounds & 31 & !segment;
    let wanted = match mode {
        "up" => lane - source,
        "down" => lane + source,
        "bfly" => lane ^ source,
        "idx" => lane & segment | source & !segment,
        _ => return None,
    };
    let is_valid = if mode == "up" { wanted.ge(limit) } else { wanted.le(limit) };
    Some([read_lane(value, own & !31 | is_valid.select(wanted, lane)), is_valid])
}

/// The lanes that have the same value. Lanes with equal values agree on each bit.
fn matching<'w>(parameters: &[Term<'w>]) -> Term<'w> {
    let (value, writer) = (parameters[0], parameters[0].writer);
    let [_, peers] = writer.repeat(
        [value.of(0), writer.u32(!0)],
        |[bit, _]| bit.lt(i64::from(value.width())),
        |[bit, peers]| {
            let is_set = (value >> bit & 1).ne(0);
            [bit + 1, peers & is_set.select(warp_ballot(is_set), warp_ballot(!is_set))]
        },
    );
    peers
}
