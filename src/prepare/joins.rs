//! Adds a block parameter for each slot at each join where it may be live.
//!
//! Exact liveness would cost each slot's whole live range. Two cheap tests rule out nearly all dead
//! parameters: no read follows the join, or the join lies outside the slot's scope.
//!
//! Many locals that are live across many edges would still need a quadratic number of arguments.
//! Past a budget, such locals stay in memory.

use cranelift_entity::{EntityRef, SecondaryMap};
use smallvec::SmallVec;

use super::places::Use;
use super::slots::{LocalUse, Slot, SlotTable};
use crate::graph::{Components, Dominators, Frontiers, Graph};
use crate::ir::{Block, Function, Inst, Pool, Type};

/// The edge arguments that promotion may add to any function.
const FREE_ARGUMENTS: usize = 1 << 14;
/// Those that it may add besides, for each access that it removes.
const ARGUMENTS_PER_ACCESS: usize = 16;

/// For each block, the slots that get a parameter there.
pub(super) type Joins = SecondaryMap<Block, Vec<(usize, Inst)>>;

/// Where a slot is written and read.
#[derive(Clone, Default)]
struct Activity {
    accesses: usize,
    writes: SmallVec<[usize; 2]>,
    /// The block whose first access overwrites it, while that dominates all its other accesses.
    origin: Option<usize>,
    /// The last component of the graph that reads what another block wrote.
    last_read: Option<usize>,
}

pub(super) struct Placer<'a> {
    pub cfg: &'a Graph,
    pub dominators: &'a Dominators,
}

impl Placer<'_> {
    /// Takes the locals that are over budget out of `table`. `uses` must be in reverse post-order.
    pub fn place(
        &self,
        pool: &Pool,
        function: &mut Function,
        table: &mut SlotTable,
        uses: &[LocalUse],
    ) -> Joins {
        if self.dominators.order().len() == 1 {
            return Joins::new();
        }
        let components = Components::new(self.cfg);
        let activities = self.activities(pool, function, table, uses, &components);
        let mut frontiers = Frontiers::new(self.cfg, self.dominators);
        let (mut joins, mut spare): (Joins, _) = (function.per_block(), FREE_ARGUMENTS);
        for (local, slots) in table.of_local.iter_mut() {
            let Some(indices) = slots.clone() else { continue };
            // Pointers and handles cost more in memory than any number of arguments.
            let is_forced = pool.types.holds_opaque(function.locals[local].ty);
            let accesses: usize =
                activities[indices.clone()].iter().map(|each| each.accesses).sum();
            let budget =
                if is_forced { usize::MAX } else { spare + ARGUMENTS_PER_ACCESS * accesses };
            let (mut wanted, mut cost) = (Vec::new(), 0);
            for index in indices {
                let Activity { ref writes, origin, last_read: Some(last_read), .. } =
                    activities[index]
                else {
                    continue;
                };
                let blocks = frontiers.joins(writes.iter().copied(), |join| {
                    let is_live = components.of(join) >= last_read
                        && origin
                            .is_none_or(|top| top != join && self.dominators.dominates(top, join));
                    cost += usize::from(is_live) * self.cfg.predecessors(join).len();
                    is_live && cost <= budget
                });
                wanted.extend(blocks.into_iter().map(|join| (Block::new(join), index)));
            }
            spare = spare.min(budget.saturating_sub(cost));
            if cost > budget {
                *slots = None;
                continue;
            }
            for (join, index) in wanted {
                joins[join].push((index, function.add_parameter(join, table.slots[index].ty)));
            }
        }
        joins
    }

    fn activities(
        &self,
        pool: &Pool,
        function: &Function,
        table: &SlotTable,
        uses: &[LocalUse],
        components: &Components,
    ) -> Vec<Activity> {
        let mut activities = vec![Activity::default(); table.slots.len()];
        for &LocalUse { local, block, offset, used } in uses {
            let (ty, length, writes) = match used {
                Use::Load(ty) => (ty, 0, false),
                Use::Store(value) => (function.type_of(pool, value), 0, true),
                Use::CopyFrom(length) => (Type::VOID, length, false),
                Use::CopyTo(length) => (Type::VOID, length, true),
                Use::Escape => continue,
            };
            let (block, size) = (block.index(), pool.types.size(ty).max(length));
            // The store of an aggregate spans padding, which it does not write.
            let is_solid = writes && !pool.types.is_aggregate(ty);
            for index in table.overlapping(local, offset, size) {
                let (Slot { start, end, .. }, activity) =
                    (table.slots[index], &mut activities[index]);
                let overwrites = is_solid && offset <= start && end <= offset + size;
                activity.origin = match activity.origin {
                    None => (activity.accesses == 0 && overwrites).then_some(block),
                    Some(origin) => self.dominators.dominates(origin, block).then_some(origin),
                };
                if !overwrites && activity.origin != Some(block) {
                    let read = components.of(block);
                    activity.last_read =
                        Some(activity.last_read.map_or(read, |last| last.min(read)));
                }
                if writes && activity.writes.last() != Some(&block) {
                    activity.writes.push(block);
                }
                activity.accesses += 1;
            }
        }
        activities
    }
}
