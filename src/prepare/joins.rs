//! Adds a block parameter for each slot at each join where it may be live.
//!
//! Exact liveness would cost each slot's whole live range. Two cheap tests rule out nearly all dead
//! parameters: no read follows the join, or the join lies outside the slot's scope.

use cranelift_entity::{EntityRef, SecondaryMap};
use smallvec::SmallVec;

use super::places::Use;
use super::slots::{LocalUse, SlotTable};
use crate::graph::{Components, Dominators, Frontiers, Graph};
use crate::ir::{Block, Function, Inst, Pool};

/// For each block, the slots that get a parameter there.
pub(super) type Joins = SecondaryMap<Block, Vec<(usize, Inst)>>;

/// Where a slot is written and read.
#[derive(Clone, Default)]
struct Activity {
    writes: SmallVec<[usize; 2]>,
    /// The block whose first access overwrites it, while that dominates all its other accesses.
    origin: Option<usize>,
    /// The last component of the graph that reads what another block wrote.
    last_read: Option<usize>,
}

/// `uses` must be in reverse post-order.
pub(super) fn place(
    pool: &Pool,
    function: &mut Function,
    cfg: &Graph,
    dominators: &Dominators,
    table: &SlotTable,
    uses: &[LocalUse],
) -> Joins {
    let components = Components::new(cfg);
    let mut activities = vec![Activity::default(); table.slots.len()];
    for &LocalUse { local, block, offset, used } in uses {
        let (size, writes) = match used {
            Use::Load(ty) => (pool.types.size(ty), false),
            Use::Store(value) => (pool.types.size(function.type_of(pool, value)), true),
            Use::CopyFrom(length) => (length, false),
            Use::CopyTo(length) => (length, true),
            Use::Escape => continue,
        };
        // The store of an aggregate spans padding, which it does not write.
        let has_gaps = matches!(used, Use::Store(value) if pool.types.is_aggregate(function.type_of(pool, value)));
        let block = block.index();
        for index in table.overlapping(local, offset, size) {
            let (slot, activity) = (table.slots[index], &mut activities[index]);
            let overwrites =
                writes && !has_gaps && offset <= slot.start && slot.end <= offset + size;
            let is_first = activity.writes.is_empty() && activity.last_read.is_none();
            activity.origin = match activity.origin {
                None => (is_first && overwrites).then_some(block),
                Some(origin) => dominators.dominates(origin, block).then_some(origin),
            };
            if !overwrites && activity.origin != Some(block) {
                let component = components.of(block);
                activity.last_read =
                    Some(activity.last_read.map_or(component, |c| c.min(component)));
            }
            if writes && activity.writes.last() != Some(&block) {
                activity.writes.push(block);
            }
        }
    }

    let mut frontiers = Frontiers::new(cfg, dominators);
    let mut joins = Joins::new();
    for (index, Activity { writes, origin, last_read }) in activities.into_iter().enumerate() {
        let Some(last_read) = last_read else { continue };
        let in_scope =
            |join| origin.is_none_or(|top| top != join && dominators.dominates(top, join));
        for join in
            frontiers.joins(writes, |join| components.of(join) >= last_read && in_scope(join))
        {
            let join = Block::new(join);
            joins[join].push((index, function.add_parameter(join, table.slots[index].ty)));
        }
    }
    joins
}
