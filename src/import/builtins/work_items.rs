//! OpenCL's indices and sizes, barriers and fences, and questions about address spaces.
//!
//! A dispatch is a three-dimensional range without an offset, whose workgroups are all whole.

use spirv::{BuiltIn, Scope};

use super::Call;
use crate::import::formula::{Term, Writer};
use crate::ir::{Barrier, MemoryKind, Op, Ordering, Type};

/// The bits of `cl_mem_fence_flags`. Images count as device memory.
pub(super) const LOCAL_FENCE: u64 = 1;
const GLOBAL_FENCE: u64 = 2;
pub(super) const ALL_FENCES: u64 = u64::MAX;

pub(super) fn build<'w>(call: Call<'_, 'w>) -> Option<Term<'w>> {
    let Call { writer, result, .. } = call;
    let read = |built_in| extents(writer, built_in).convert(result);
    let global_size = || read(BuiltIn::NumWorkgroups) * read(BuiltIn::WorkgroupSize);
    let along = |extents: Term<'w>, dimension: Term<'w>, beyond: i64| {
        extents.pick(dimension.unsigned().min(2)).but(dimension.unsigned().gt(2), beyond)
    };
    let fences = |flags: Term| flags.as_constant().unwrap_or(ALL_FENCES);
    let fence = |flags, ordering, scope| {
        emit_barrier(writer, Barrier { ordering, ..memory_barrier(fences(flags), scope) })
    };
    let confined = |pointer: Term<'w>, kind| {
        is_in(pointer, kind).select(pointer, writer.build(|it| it.zero(Type::POINTER)))
    };
    Some(
        match (call.name, call.args) {
            ("get_global_id", &[at]) => along(extents(writer, BuiltIn::GlobalInvocationId), at, 0),
            ("get_local_id", &[at]) => along(extents(writer, BuiltIn::LocalInvocationId), at, 0),
            ("get_group_id", &[at]) => along(extents(writer, BuiltIn::WorkgroupId), at, 0),
            ("get_num_groups", &[at]) => along(extents(writer, BuiltIn::NumWorkgroups), at, 1),
            ("get_local_size" | "get_enqueued_local_size", &[at]) => {
                along(extents(writer, BuiltIn::WorkgroupSize), at, 1)
            }
            // Each id has 32 bits, so the product has too.
            ("get_global_size", &[at]) => {
                let groups = along(extents(writer, BuiltIn::NumWorkgroups), at, 1);
                groups * along(extents(writer, BuiltIn::WorkgroupSize), at, 1)
            }
            ("get_global_offset", [_]) => writer.u32(0),
            ("get_work_dim", []) => writer.u32(3),
            ("get_local_linear_id", []) => scalar(writer, BuiltIn::LocalInvocationIndex),
            ("get_global_linear_id", []) => {
                let (id, size) = (read(BuiltIn::GlobalInvocationId), global_size());
                (id.lane(2) * size.lane(1) + id.lane(1)) * size.lane(0) + id.lane(0)
            }

            ("barrier" | "work_group_barrier", &[flags]) => {
                synchronize(writer, fences(flags), Scope::Workgroup)
            }
            ("work_group_barrier", &[flags, extent]) => {
                synchronize(writer, fences(flags), scope(extent))
            }
            ("sub_group_barrier", &[flags]) => {
                synchronize_subgroup(writer, fences(flags), Scope::Subgroup)
            }
            ("sub_group_barrier", &[flags, extent]) => {
                synchronize_subgroup(writer, fences(flags), scope(extent))
            }
            ("mem_fence", &[flags]) => fence(flags, Ordering::AcquireRelease, Scope::Device),
            ("read_mem_fence", &[flags]) => fence(flags, Ordering::Acquire, Scope::Device),
            ("write_mem_fence", &[flags]) => fence(flags, Ordering::Release, Scope::Device),
            ("atomic_work_item_fence", &[flags, order, extent]) => {
                fence(flags, ordering(order), scope(extent))
            }

            ("__to_global", &[pointer]) => confined(pointer, MemoryKind::Global),
            ("__to_local", &[pointer]) => confined(pointer, MemoryKind::Workgroup),
            ("__to_private", &[pointer]) => confined(pointer, MemoryKind::Private),
            ("get_fence", &[pointer]) => {
                let is_local = is_in(pointer, MemoryKind::Workgroup);
                writer.u32(GLOBAL_FENCE as u32).but(is_local, LOCAL_FENCE as i64)
            }
            _ => return None,
        }
        .convert(result),
    )
}

/// A built-in that has three dimensions.
pub(super) fn extents(writer: Writer, built_in: BuiltIn) -> Term {
    writer.emit(Op::BuiltIn(built_in), writer.types(|types| types.vector(Type::I32, 3)), &[])
}

pub(super) fn scalar(writer: Writer, built_in: BuiltIn) -> Term {
    writer.emit(Op::BuiltIn(built_in), Type::I32, &[])
}

/// The number of invocations in a workgroup.
pub(super) fn invocations(writer: Writer) -> Term {
    extents(writer, BuiltIn::WorkgroupSize).reduce(|a, b| a * b)
}

pub(super) fn is_in(pointer: Term, kind: MemoryKind) -> Term {
    pointer.writer.emit(Op::PointsInto(kind), Type::BOOL, &[pointer])
}

/// A `memory_order`. One that is not a constant is taken to be the strongest.
pub(super) fn ordering(order: Term) -> Ordering {
    match order.as_constant() {
        Some(0) => Ordering::Relaxed,
        Some(2) => Ordering::Acquire,
        Some(3) => Ordering::Release,
        _ => Ordering::AcquireRelease,
    }
}

/// A `memory_scope`, or the widest that Vulkan has.
pub(super) fn scope(scope: Term) -> Scope {
    match scope.as_constant() {
        Some(0 | 1) => Scope::Workgroup,
        Some(4) => Scope::Subgroup,
        _ => Scope::Device,
    }
}

pub(super) fn memory_barrier(fences: u64, scope: Scope) -> Barrier {
    Barrier {
        waits: None,
        orders_workgroup_memory: fences & LOCAL_FENCE != 0,
        orders_device_memory: fences & !LOCAL_FENCE != 0,
        ordering: Ordering::AcquireRelease,
        scope,
    }
}

/// Makes the whole workgroup wait.
pub(super) fn synchronize(writer: Writer, fences: u64, scope: Scope) -> Term {
    emit_barrier(writer, Barrier { waits: Some(Scope::Workgroup), ..memory_barrier(fences, scope) })
}

pub(super) fn synchronize_subgroup(writer: Writer, fences: u64, scope: Scope) -> Term {
    emit_barrier(writer, Barrier { waits: Some(Scope::Subgroup), ..memory_barrier(fences, scope) })
}

pub(super) fn emit_barrier(writer: Writer, barrier: Barrier) -> Term {
    writer.body(|body| body.importer.module.orders_plain_accesses |= barrier.orders_device_memory);
    writer.emit(Op::Barrier(barrier), Type::VOID, &[])
}
