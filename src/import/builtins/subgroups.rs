//! OpenCL's subgroup functions, with those of the extensions for votes, ballots and shuffles.

use spirv::BuiltIn;

use super::Call;
use super::work_items::{invocations, scalar};
use crate::import::formula::{Term, Writer};
use crate::ir::{Math, Op, Reduction, Scan, Type, Wave};

pub(super) fn build<'w>(call: Call<'_, 'w>) -> Option<Term<'w>> {
    let writer = call.writer;
    let Some(name) = call.name.strip_prefix("sub_group_") else { return query(call) };
    let (own, size) = (|| own_lane(writer), || scalar(writer, BuiltIn::SubgroupSize));
    let vote = |wave, args: &[Term<'w>]| writer.emit(Op::Wave(wave), Type::BOOL, args).resize(32);
    let count =
        |mask: Term<'w>, end| (mask & below(end)).math(Math::BitCount, &[]).reduce(|a, b| a + b);
    let bit = |mask: Term<'w>, lane: Term<'w>| mask.pick(lane >> 5) >> (lane & 31) & 1;
    let find = |mask: Term<'w>, op, best: fn(Term<'w>, Term<'w>) -> Term<'w>| {
        // "None" is -1, which an `or` keeps.
        ((mask & below(size())).math(op, &[]) | word_starts(writer)).reduce(best)
    };
    Some(match (name.trim_start_matches("non_uniform_"), call.args) {
        ("elect", []) => vote(Wave::Elect, &[]),
        ("all", &[x]) => vote(Wave::All, &[x.ne(0)]),
        ("any", &[x]) => vote(Wave::Any, &[x.ne(0)]),
        ("all_equal", &[x]) => vote(Wave::AllEqual, &[x]),
        ("broadcast" | "shuffle", &[x, lane]) => read_lane(x, lane),
        ("broadcast_first", &[x]) => writer.emit(Op::Wave(Wave::ReadFirst), x.ty, &[x]),
        ("shuffle_xor", &[x, mask]) => read_lane(x, own() ^ mask),
        ("shuffle_up", &[x, delta]) => read_lane(x, own() - delta),
        ("shuffle_down", &[x, delta]) => read_lane(x, own() + delta),
        ("rotate", &[x, delta]) => read_lane(x, (own() + delta) & (size() - 1)),
        ("ballot", &[x]) => ballot(x.ne(0)),
        ("inverse_ballot", &[mask]) => bit(mask, own()),
        ("ballot_bit_extract", &[mask, lane]) => bit(mask, lane),
        ("ballot_bit_count", &[mask]) => count(mask, size()),
        ("ballot_inclusive_scan", &[mask]) => count(mask, own() + 1),
        ("ballot_exclusive_scan", &[mask]) => count(mask, own()),
        ("ballot_find_lsb", &[mask]) => find(mask, Math::FindLsb, |a, b| a.min(b)),
        ("ballot_find_msb", &[mask]) => find(mask, Math::FindUMsb, |a, b| a.signed().max(b)),
        (name, &[x]) => combine(name, x)?,
        _ => return None,
    })
}

fn query<'w>(call: Call<'_, 'w>) -> Option<Term<'w>> {
    let writer = call.writer;
    let (own, size) = (|| own_lane(writer), || scalar(writer, BuiltIn::SubgroupSize));
    Some(match call.name {
        "get_max_sub_group_size" => size(),
        // The last subgroup may not be full.
        "get_sub_group_size" => {
            (invocations(writer) - scalar(writer, BuiltIn::SubgroupId) * size()).min(size())
        }
        "get_num_sub_groups" | "get_enqueued_num_sub_groups" => {
            scalar(writer, BuiltIn::NumSubgroups)
        }
        "get_sub_group_id" => scalar(writer, BuiltIn::SubgroupId),
        "get_sub_group_local_id" => own(),
        "get_sub_group_eq_mask" => below(own() + 1) ^ below(own()),
        "get_sub_group_lt_mask" => below(own()),
        "get_sub_group_le_mask" => below(own() + 1),
        "get_sub_group_gt_mask" => below(size()) ^ below(own() + 1),
        "get_sub_group_ge_mask" => below(size()) ^ below(own()),
        _ => return None,
    })
}

/// `reduce_add`, `scan_inclusive_max` and their kin.
fn combine<'w>(name: &str, x: Term<'w>) -> Option<Term<'w>> {
    use Reduction::*;
    let (extent, operation) = name.rsplit_once('_')?;
    let (extent, x) = match extent.strip_suffix("_logical") {
        Some(extent) => (extent, x.ne(0)),
        None => (extent, x),
    };
    let (reductions, pair): (_, fn(Term<'w>, Term<'w>) -> Term<'w>) = match operation {
        "add" => ([Add, Add, FAdd], |a, b| a + b),
        "mul" => ([Mul, Mul, FMul], |a, b| a * b),
        "min" => ([UMin, SMin, FMin], |a, b| a.min(b)),
        "max" => ([UMax, SMax, FMax], |a, b| a.max(b)),
        "and" => ([And; 3], |a, b| a & b),
        "or" => ([Or; 3], |a, b| a | b),
        "xor" => ([Xor; 3], |a, b| a ^ b),
        _ => return None,
    };
    let over = |scan| x.writer.emit(Op::Wave(Wave::Reduce(x.choose(reductions), scan)), x.ty, &[x]);
    let combined = match extent {
        "reduce" => over(Scan::All),
        "scan_exclusive" => over(Scan::Exclusive),
        "scan_inclusive" => pair(over(Scan::Exclusive).with_sign(x.is_signed), x),
        _ => return None,
    };
    Some(if x.ty == Type::BOOL { combined.resize(32) } else { combined })
}

pub(super) fn own_lane(writer: Writer) -> Term {
    scalar(writer, BuiltIn::SubgroupLocalInvocationId)
}

pub(super) fn read_lane<'w>(x: Term<'w>, lane: Term<'w>) -> Term<'w> {
    x.writer.emit(Op::Wave(Wave::ReadLane), x.ty, &[x, lane])
}

pub(super) fn ballot(condition: Term) -> Term {
    let mask = condition.writer.types(|types| types.vector(Type::I32, 4));
    condition.writer.emit(Op::Wave(Wave::Ballot), mask, &[condition])
}

/// The first lane of each word of a ballot.
fn word_starts(writer: Writer) -> Term {
    writer.vector([0, 32, 64, 96].map(|start| writer.u32(start)))
}

/// The ballot of the lanes before `end`.
fn below(end: Term) -> Term {
    let count = (end.signed() - word_starts(end.writer)).max(0).unsigned();
    ((count.of(1) << (count & 31)) - 1).but(count.ge(32), -1)
}
