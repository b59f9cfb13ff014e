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
    scope: Option<usize>,
    /// The last component of the graph that reads what another block wrote.
    last_read: Option<usize>,
}

/// What is left of a function's free arguments. All rounds of promotion share it.
pub(super) struct Allowance(usize);

impl Default for Allowance {
    fn default() -> Self {
        Self(FREE_ARGUMENTS)
    }
}

/// Takes the locals that are over budget out of `table`. `uses` must be in reverse post-order.
pub(super) fn place(
    pool: &Pool,
    function: &mut Function,
    (cfg, dominators): (&Graph, &Dominators),
    table: &mut SlotTable,
    uses: &[LocalUse],
    Allowance(spare): &mut Allowance,
) -> Joins {
    if dominators.order().len() == 1 {
        return Joins::new();
    }
    let (components, frontiers) = (Components::new(cfg), Frontiers::new(cfg, dominators));
    let mut placer = Placer { cfg, dominators, components, frontiers };
    let activities = placer.activities(pool, function, table, uses);
    let mut joins: Joins = function.per_block();
    for (local, slots) in table.of_local.iter_mut() {
        let Some(indices) = slots.clone() else { continue };
        let own = &activities[indices.clone()];
        // Pointers and handles cost more in memory than any number of arguments.
        let budget = if pool.types.holds_opaque(function.locals[local].ty) {
            usize::MAX
        } else {
            *spare + ARGUMENTS_PER_ACCESS * own.iter().map(|each| each.accesses).sum::<usize>()
        };
        let (mut wanted, mut cost) = (Vec::new(), 0);
        for (index, activity) in indices.zip(own) {
            let blocks = placer.joins(activity, &mut cost, budget);
            wanted.extend(blocks.into_iter().map(|join| (Block::new(join), index)));
        }
        *spare = budget.saturating_sub(cost).min(*spare);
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

struct Placer<'a> {
    cfg: &'a Graph,
    dominators: &'a Dominators,
    components: Components,
    frontiers: Frontiers,
}

impl Placer<'_> {
    /// The blocks where a slot needs a parameter. It adds their arguments to `cost`, and gives up
    /// once that exceeds `budget`.
    fn joins(&mut self, activity: &Activity, cost: &mut usize, budget: usize) -> Vec<usize> {
        let Some(last_read) = activity.last_read else { return Vec::new() };
        self.frontiers.joins(activity.writes.iter().copied(), |join| {
            let is_in_scope = |top| top != join && self.dominators.dominates(top, join);
            let is_live =
                self.components.of(join) >= last_read && activity.scope.is_none_or(is_in_scope);
            *cost += usize::from(is_live) * self.cfg.predecessors(join).len();
            is_live && *cost <= budget
        })
    }

    fn activities(
        &self,
        pool: &Pool,
        function: &Function,
        table: &SlotTable,
        uses: &[LocalUse],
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
                activity.scope = match activity.scope {
                    None => (activity.accesses == 0 && overwrites).then_some(block),
                    Some(top) => self.dominators.dominates(top, block).then_some(top),
                };
                if !overwrites && activity.scope != Some(block) {
                    let read = self.components.of(block);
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
