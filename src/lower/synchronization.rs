//! Atomics and barriers, with the scopes and semantics that Vulkan accepts.
//!
//! Semantics name either no ordering and no memory, or both
//! (VUID-StandaloneSpirv-MemorySemantics-10870 and 10871).

use rspirv::dr::Operand;
use spirv::{MemorySemantics, Op, Scope, StorageClass, Word};

use super::body::Body;
use super::entry::Stages;
use crate::error::{Error, Result};
use crate::ir::{Atomic, AtomicOp, Barrier, InstData, Ordering};
use crate::target::TargetEnv;

/// Buffers and images.
const DEVICE_MEMORY: MemorySemantics =
    MemorySemantics::UNIFORM_MEMORY.union(MemorySemantics::IMAGE_MEMORY);

impl Body<'_, '_> {
    pub(super) fn scope(&mut self, scope: Scope) -> Operand {
        Operand::IdScope(self.module.u32(scope as u32))
    }

    pub(super) fn barrier(&mut self, barrier: Barrier) -> Result<()> {
        let mut memory = MemorySemantics::empty();
        memory.set(MemorySemantics::WORKGROUP_MEMORY, barrier.orders_workgroup_memory);
        memory.set(DEVICE_MEMORY, barrier.orders_device_memory);
        let scope = self.memory_scope(barrier.scope);
        let semantics = semantics(barrier.ordering, memory, scope);
        if barrier.waits == Some(Scope::Subgroup) {
            self.require_subgroups()?;
            let operands =
                vec![self.scope(Scope::Subgroup), self.scope(scope), self.semantics(semantics)];
            self.statement(Op::ControlBarrier, operands);
        } else if barrier.waits.is_some() {
            self.stages
                .restrict(Stages::GROUPED | Stages::HULL, "a barrier with group synchronisation")?;
            if self.stages.contains(Stages::HULL) {
                // Without semantics it orders the outputs of the patch.
                let none = self.semantics(MemorySemantics::empty());
                let operands =
                    vec![self.scope(Scope::Workgroup), self.scope(Scope::Invocation), none];
                self.statement(Op::ControlBarrier, operands);
                if self.stages == Stages::HULL && !barrier.orders_device_memory {
                    return Ok(());
                }
            }
            let operands =
                vec![self.scope(Scope::Workgroup), self.scope(scope), self.semantics(semantics)];
            self.statement(Op::ControlBarrier, operands);
        } else if !semantics.is_empty() {
            let operands = vec![self.scope(scope), self.semantics(semantics)];
            self.statement(Op::MemoryBarrier, operands);
        }
        Ok(())
    }

    pub(super) fn atomic(&mut self, atomic: Atomic, data: &InstData) -> Result<Option<Word>> {
        let op = opcode(atomic.op)?;
        let mut place = self.reference(data.args[0])?;
        self.module.note_volatility(place.resource, data.flags, false);
        let is_workgroup =
            matches!(place.class, StorageClass::Workgroup | StorageClass::TaskPayloadWorkgroupEXT);
        let widest = if is_workgroup { Scope::Workgroup } else { Scope::Device };
        let scope = self.memory_scope(atomic.scope.unwrap_or(widest));
        let mut operands = vec![Operand::IdRef(self.pointer(&mut place)), self.scope(scope)];

        // LLVM's orderings cover all memory, wherever the atomic itself is.
        let all =
            semantics(atomic.ordering, DEVICE_MEMORY | MemorySemantics::WORKGROUP_MEMORY, scope);
        let reading = one_way(all, MemorySemantics::ACQUIRE);
        let semantics = match op {
            Op::AtomicLoad => &[reading][..],
            Op::AtomicStore => &[one_way(all, MemorySemantics::RELEASE)],
            Op::AtomicCompareExchange => &[all, reading],
            _ => &[all],
        };
        operands.extend(semantics.iter().map(|&each| self.semantics(each)));

        // The new value comes before the comparator. Memory may have a signed type.
        for &arg in data.args[1..].iter().rev() {
            let (value, ty) = (self.value(arg), self.type_of(arg));
            let ty = self.module.ty(ty);
            operands.push(Operand::IdRef(self.reinterpret(value, ty, place.pointee)));
        }
        if op == Op::AtomicStore {
            self.statement(op, operands);
            return Ok(None);
        }
        let (old, ty) = (self.emit_raw(op, place.pointee, operands), self.module.ty(data.ty));
        Ok(Some(self.reinterpret(old, place.pointee, ty)))
    }

    /// The narrowest scope that includes `scope` and that this target and stage have.
    fn memory_scope(&self, scope: Scope) -> Scope {
        match scope {
            Scope::Invocation => scope,
            Scope::Subgroup if self.module.ir.target >= TargetEnv::Vulkan1_1 => scope,
            Scope::Subgroup | Scope::Workgroup if Stages::GROUPED.contains(self.stages) => {
                Scope::Workgroup
            }
            _ => Scope::Device,
        }
    }

    fn semantics(&mut self, semantics: MemorySemantics) -> Operand {
        Operand::IdMemorySemantics(self.module.u32(semantics.bits()))
    }
}

fn semantics(ordering: Ordering, memory: MemorySemantics, scope: Scope) -> MemorySemantics {
    match ordering {
        // One invocation sees its own accesses in order anyway.
        _ if memory.is_empty() || scope == Scope::Invocation => MemorySemantics::empty(),
        Ordering::Relaxed => MemorySemantics::empty(),
        Ordering::Acquire => memory | MemorySemantics::ACQUIRE,
        Ordering::Release => memory | MemorySemantics::RELEASE,
        Ordering::AcquireRelease => memory | MemorySemantics::ACQUIRE_RELEASE,
    }
}

/// The part of `semantics` that acquires or releases, for an access that can do only that.
fn one_way(semantics: MemorySemantics, direction: MemorySemantics) -> MemorySemantics {
    if semantics.intersects(direction | MemorySemantics::ACQUIRE_RELEASE) {
        semantics.difference(MemorySemantics::ACQUIRE_RELEASE) | direction
    } else {
        MemorySemantics::empty()
    }
}

fn opcode(op: AtomicOp) -> Result<Op> {
    Ok(match op {
        AtomicOp::Load => Op::AtomicLoad,
        AtomicOp::Store => Op::AtomicStore,
        AtomicOp::Exchange => Op::AtomicExchange,
        AtomicOp::CompareExchange => Op::AtomicCompareExchange,
        AtomicOp::Add => Op::AtomicIAdd,
        AtomicOp::Sub => Op::AtomicISub,
        AtomicOp::And => Op::AtomicAnd,
        AtomicOp::Or => Op::AtomicOr,
        AtomicOp::Xor => Op::AtomicXor,
        AtomicOp::SMin => Op::AtomicSMin,
        AtomicOp::SMax => Op::AtomicSMax,
        AtomicOp::UMin => Op::AtomicUMin,
        AtomicOp::UMax => Op::AtomicUMax,
        AtomicOp::FAdd => Op::AtomicFAddEXT,
        AtomicOp::FMin => Op::AtomicFMinEXT,
        AtomicOp::FMax => Op::AtomicFMaxEXT,
        AtomicOp::FSub
        | AtomicOp::Minimum
        | AtomicOp::Maximum
        | AtomicOp::Nand
        | AtomicOp::IncrementWrap
        | AtomicOp::DecrementWrap
        | AtomicOp::SubIfNoBorrow
        | AtomicOp::SubSaturating => {
            return Err(Error::internal(format!("an atomic {op:?} is not legal")));
        }
    })
}
