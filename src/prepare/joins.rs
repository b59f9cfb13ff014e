//! Adds a block parameter for each slot at each join where it may be live.
//!
//! A local is promoted whole or not at all, so its slots share one budget.

use cranelift_entity::EntityRef;

use super::places::Use;
use super::slots::{LocalUse, Slot, SlotTable};
use crate::graph::{Access, Budget, Ssa};
use crate::ir::{Block, Function, Pool, Type, Value};

/// What is left of a function's budget for edge arguments. All rounds of promotion share it.
pub(super) struct Allowance(Budget);

impl Default for Allowance {
    fn default() -> Self {
        Self(Budget { per_access: 16, spare: 1 << 14 })
    }
}

/// Takes the locals that are over budget out of `table`. `uses` must be in reverse post-order.
pub(super) fn place(
    pool: &Pool,
    function: &mut Function,
    ssa: &mut Ssa<Value>,
    table: &mut SlotTable,
    uses: &[LocalUse],
    Allowance(budget): &mut Allowance,
) {
    for &LocalUse { local, block, offset, used } in uses {
        let (ty, length, writes) = match used {
            Use::Load(ty) => (ty, 0, false),
            Use::Store(value) => (function.type_of(pool, value), 0, true),
            Use::CopyFrom(length) => (Type::VOID, length, false),
            Use::CopyTo(length) => (Type::VOID, length, true),
            Use::Escape => continue,
        };
        let size = pool.types.size(ty).max(length);
        for index in table.overlapping(local, offset, size) {
            let Slot { start, end, .. } = table.slots[index];
            // The store of an aggregate spans padding, which it does not write.
            let covers = !pool.types.is_aggregate(ty) && offset <= start && end <= offset + size;
            let write = if covers { Access::Overwrite } else { Access::Update };
            ssa.record(index, block.index(), if writes { write } else { Access::Read });
        }
    }
    // Pointers and handles cost more in memory than any number of arguments.
    let unlimited = &mut Budget { per_access: 0, spare: usize::MAX };
    for (local, slots) in table.of_local.iter_mut() {
        let is_opaque = pool.types.holds_opaque(function.locals[local].ty);
        let budget = if is_opaque { &mut *unlimited } else { &mut *budget };
        slots.take_if(|slots| {
            !ssa.place(slots.clone(), budget, |index, join| {
                function.add_parameter(Block::new(join), table.slots[index].ty).into()
            })
        });
    }
}
