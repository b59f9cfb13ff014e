//! OpenCL's vector loads and stores, shuffles, and copies by a whole workgroup.

use spirv::{BuiltIn, Scope};

use super::conversions::{from_half, half_suffix, to_half};
use super::{Call, work_items};
use crate::import::formula::Term;
use crate::ir::Type;

pub(super) fn build<'w>(call: Call<'_, 'w>) -> Option<Term<'w>> {
    let writer = call.writer;
    Some(match (call.name, call.args) {
        ("shuffle", &[x, mask]) => shuffle(x, mask),
        ("shuffle2", &[x, y, mask]) => {
            shuffle(writer.vector(x.each_lane().chain(y.each_lane())), mask)
        }
        ("prefetch", [_, _]) => writer.nothing(),
        // A copy is done at once, so waiting for it is waiting for the other invocations.
        ("wait_group_events", [_, _]) => {
            work_items::synchronize(writer, work_items::ALL_FENCES, Scope::Workgroup)
        }
        ("async_work_group_copy", &[to, from, count, event]) => {
            copy(call, [to, from, count], [count.of(1); 2])?;
            event
        }
        ("async_work_group_strided_copy", &[to, from, count, stride, event]) => {
            // The stride is that of the side in global memory.
            let is_gather = call.first?.is_local;
            let strides = if is_gather { [count.of(1), stride] } else { [stride, count.of(1)] };
            copy(call, [to, from, count], strides)?;
            event
        }
        (name, &[index, pointer]) => {
            let Access { lanes, is_half, stride, .. } = Access::named(name.strip_prefix("vload")?)?;
            let lane = if is_half { Type::I16 } else { writer.undef(call.result).scalar_type() };
            let loaded = element(pointer, index, lane, stride)
                .load(writer.types(|it| it.vector(lane, lanes)));
            if is_half { from_half(loaded) } else { loaded }
        }
        (name, &[value, index, pointer]) => {
            let Access { is_half, stride, rounding, .. } =
                Access::named(name.strip_prefix("vstore")?)?;
            let stored = if is_half { to_half(value, rounding) } else { value };
            element(pointer, index, stored.scalar_type(), stride).store(stored)
        }
        _ => return None,
    })
}

/// What follows `vload` or `vstore` in a name.
struct Access {
    lanes: u32,
    /// In lanes.
    stride: u32,
    is_half: bool,
    rounding: super::conversions::Rounding,
}

impl Access {
    fn named(suffix: &str) -> Option<Self> {
        let aligned = suffix.strip_prefix("a_half");
        let half = aligned.or(suffix.strip_prefix("_half"));
        let (lanes, rounding) =
            half_suffix(half.unwrap_or(suffix)).filter(|it| (1..=16).contains(&it.0))?;
        let stride = if aligned.is_some() { lanes.next_power_of_two() } else { lanes };
        Some(Self { lanes, stride, is_half: half.is_some(), rounding })
    }
}

fn element<'w>(pointer: Term<'w>, index: Term<'w>, lane: Type, stride: u32) -> Term<'w> {
    pointer.advance(index, pointer.writer.types(|types| types.size(lane)) * u64::from(stride))
}

fn shuffle<'w>(source: Term<'w>, mask: Term<'w>) -> Term<'w> {
    let indices = mask.unsigned().convert(Type::I32) & i64::from(source.lanes() - 1);
    source.writer.vector(indices.each_lane().map(|index| source.pick(index)))
}

fn copy<'w>(
    call: Call<'_, 'w>,
    [to, from, count]: [Term<'w>; 3],
    strides: [Term<'w>; 2],
) -> Option<()> {
    let element = call.first?;
    let ty = call.writer.types(|types| {
        let lane = types.int(element.lane_bits);
        types.vector(lane, element.lanes.next_power_of_two())
    });
    let [count, to_stride, from_stride] =
        [count, strides[0], strides[1]].map(|it| it.convert(Type::I32));
    let args = [to, from, count, to_stride, from_stride, call.writer.undef(ty)];
    call.writer.call("async_work_group_copy", copy_together, &args);
    Some(())
}

/// Each invocation copies every nth element. The last parameter has an element's type.
fn copy_together<'w>(parameters: &[Term<'w>]) -> Term<'w> {
    let &[to, from, count, to_stride, from_stride, element] = parameters else {
        unreachable!("`copy` passes six arguments")
    };
    let writer = to.writer;
    let size = writer.types(|types| types.size(element.ty));
    writer.repeat(
        [work_items::scalar(writer, BuiltIn::LocalInvocationIndex)],
        |[index]| index.lt(count),
        |[index]| {
            let value = from.advance(index * from_stride, size).load(element.ty);
            to.advance(index * to_stride, size).store(value);
            [index + work_items::invocations(writer)]
        },
    );
    writer.nothing()
}
