//! OpenCL's reductions, scans, votes and broadcasts across a workgroup.
//!
//! Each combines the values of a range of invocations, in order. The workgroup's size may not be
//! known yet, and Vulkan does not say how it is cut into subgroups, so the values pass through a
//! small shared array, one batch at a time.

use spirv::{BuiltIn, Scope};

use super::Call;
use super::work_items::{LOCAL_FENCE, extents, invocations, scalar, synchronize};
use crate::import::formula::{Routine, Term};
use crate::ir::Type;

const BATCH: u32 = 64;

pub(super) fn build<'w>(call: Call<'_, 'w>) -> Option<Term<'w>> {
    let (name, (&x, ids)) = (call.name.strip_prefix("work_group_")?, call.args.split_first()?);
    let writer = call.writer;
    let (own, all) = (|| scalar(writer, BuiltIn::LocalInvocationIndex), || invocations(writer));
    let up_to = |end, operation, x: Term<'w>| {
        let (name, routine, identity) = operator(operation, x)?;
        Some(writer.call(name, routine, &[x, identity, writer.u32(0), end]))
    };
    match (name.rsplit_once('_').unwrap_or(("", name)), ids) {
        (("", "any"), []) => up_to(all(), "max", x.ne(0).resize(32)),
        (("", "all"), []) => up_to(all(), "min", x.ne(0).resize(32)),
        (("", "broadcast"), [_] | [_, _] | [_, _, _]) => {
            let size = extents(writer, BuiltIn::WorkgroupSize);
            let source = (0..ids.len()).rev().fold(writer.u32(0), |outer, axis| {
                outer * size.lane(axis as u32) + ids[axis].convert(Type::I32)
            });
            Some(writer.call(
                "work_group_last",
                |it| combine(it, |_, b| b),
                &[x, x, source, source + 1],
            ))
        }
        (("reduce", operation), []) => up_to(all(), operation, x),
        (("scan_inclusive", operation), []) => up_to(own() + 1, operation, x),
        (("scan_exclusive", operation), []) => up_to(own(), operation, x),
        _ => None,
    }
}

/// The routine that applies an operation to numbers like `x`, and the result for an empty range.
fn operator<'w>(operation: &str, x: Term<'w>) -> Option<(&'static str, Routine, Term<'w>)> {
    let greatest = || match x.is_float() {
        true => x.of(f64::INFINITY),
        false => x.of(-1).unsigned() >> i64::from(x.is_signed),
    };
    let least = || if x.is_float() { -greatest() } else { !greatest() };
    Some(match (operation, x.is_signed) {
        ("add", _) => ("work_group_add", |it| combine(it, |a, b| a + b), x.of(0)),
        ("min", false) => ("work_group_min", |it| combine(it, |a, b| a.min(b)), greatest()),
        ("max", false) => ("work_group_max", |it| combine(it, |a, b| a.max(b)), least()),
        ("min", true) => {
            ("work_group_smin", |it| combine(it, |a, b| a.signed().min(b)), greatest())
        }
        ("max", true) => ("work_group_smax", |it| combine(it, |a, b| a.signed().max(b)), least()),
        _ => return None,
    })
}

/// Folds the `x` of the invocations from `start` up to `end` into `identity`.
fn combine<'w>(parameters: &[Term<'w>], pair: fn(Term<'w>, Term<'w>) -> Term<'w>) -> Term<'w> {
    let [x, identity, start, end] = [0, 1, 2, 3].map(|at| parameters[at]);
    let (writer, batch) = (x.writer, i64::from(BATCH));
    let array = writer.term(writer.body(|body| body.importer.workgroup_scratch(x.ty, BATCH)));
    let slot = |index: Term<'w>| array.advance(index & (batch - 1), u64::from(x.width() / 8));
    let own = scalar(writer, BuiltIn::LocalInvocationIndex);
    let [_, result] = writer.repeat(
        [writer.u32(0), identity],
        |[first, _]| first.lt(invocations(writer)),
        |[first, total]| {
            let publish = || {
                slot(own).store(x);
                []
            };
            writer.when((own - first).lt(batch), publish, []);
            synchronize(writer, LOCAL_FENCE, Scope::Workgroup);
            let [_, total] = writer.repeat(
                [start.max(first), total],
                |[at, _]| at.lt(end.min(first + batch)),
                |[at, total]| [at + 1, pair(total, slot(at).load(x.ty))],
            );
            synchronize(writer, LOCAL_FENCE, Scope::Workgroup);
            [first + batch, total]
        },
    );
    result
}
