//! SSA construction (Cytron et al., 1991), for any IR: blocks and variables are indices.
//!
//! A client [records](Ssa::record) each access, has the phis [placed](Ssa::place), and then edits
//! the blocks in the order that [`Renaming`] gives them.
//!
//! Exact liveness would cost each variable's whole live range. Two cheap tests rule out nearly all
//! dead phis: no read can follow the join, or the join lies outside the variable's scope. Many
//! variables that are live across many edges would still need a quadratic number of phi operands,
//! so those that exceed a [`Budget`] stay in memory.

use std::mem::replace;
use std::ops::Range;

use smallvec::SmallVec;

use super::frontiers::Frontiers;
use super::{Dominators, Graph};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Access {
    Read,
    /// A write that keeps part of the old value.
    Update,
    Overwrite,
}

/// How many phi operands variables may have.
pub(crate) struct Budget {
    /// For each access, which goes away in return.
    pub per_access: usize,
    /// What is left for those that need more.
    pub spare: usize,
}

#[derive(Default)]
struct Usage {
    accesses: usize,
    /// The block whose first access overwrites it, while that dominates all its other accesses.
    scope: Option<usize>,
    last_overwrite: Option<usize>,
    writes: SmallVec<[usize; 2]>,
    /// The blocks that read a value from before their start.
    reads: SmallVec<[usize; 2]>,
}

/// The variables of one function, and their phis. `V` is a value of the IR.
pub(crate) struct Ssa<'a, V> {
    graph: &'a Graph,
    dominators: &'a Dominators,
    usages: Vec<Usage>,
    /// With the [`phases`]. Made for the first variable that may need a phi.
    analyses: Option<(Frontiers, Vec<usize>)>,
    /// For each block, its phis with their variables. Empty if there are none at all.
    phis: Vec<Vec<(usize, V)>>,
}

impl<'a, V: Copy> Ssa<'a, V> {
    /// The root of `graph` must have no predecessor.
    pub fn new(graph: &'a Graph, dominators: &'a Dominators, variables: usize) -> Self {
        let usages = (0..variables).map(|_| Usage::default()).collect();
        Self { graph, dominators, usages, analyses: None, phis: Vec::new() }
    }

    /// The accesses of a block must come in order, and best after those of its dominators.
    pub fn record(&mut self, variable: usize, block: usize, access: Access) {
        let usage = &mut self.usages[variable];
        usage.scope = match usage.scope {
            None if usage.accesses == 0 && access == Access::Overwrite => Some(block),
            scope => scope.filter(|&top| top == block || self.dominators.dominates(top, block)),
        };
        usage.accesses += 1;
        if access == Access::Overwrite {
            usage.last_overwrite = Some(block);
        } else if usage.last_overwrite != Some(block) && usage.reads.last() != Some(&block) {
            usage.reads.push(block);
        }
        if access != Access::Read && usage.writes.last() != Some(&block) {
            usage.writes.push(block);
        }
    }

    /// Gives these variables their phis, each made by `new_phi(variable, block)`. If together they
    /// exceed the budget, none gets any and the result is false.
    pub fn place(
        &mut self,
        variables: Range<usize>,
        budget: &mut Budget,
        mut new_phi: impl FnMut(usize, usize) -> V,
    ) -> bool {
        let accesses: usize = self.usages[variables.clone()].iter().map(|it| it.accesses).sum();
        let mut left = Some(budget.spare.saturating_add(budget.per_access * accesses));
        let mut wanted = Vec::new();
        for variable in variables {
            for join in self.joins(variable, &mut left) {
                wanted.push((variable, join));
            }
        }
        budget.spare = budget.spare.min(left.unwrap_or(0));
        if left.is_some() {
            for (variable, join) in wanted {
                self.phis.resize_with(self.graph.len(), Vec::new);
                self.phis[join].push((variable, new_phi(variable, join)));
            }
        }
        left.is_some()
    }

    /// The blocks where a variable needs a phi. It takes their operands from `left`, and gives up
    /// when that runs out.
    fn joins(&mut self, variable: usize, left: &mut Option<usize>) -> Vec<usize> {
        let (graph, dominators) = (self.graph, self.dominators);
        let Usage { scope, ref writes, ref reads, .. } = self.usages[variable];
        let top = scope.unwrap_or(dominators.order()[0]);
        if reads.is_empty() || writes.iter().all(|&block| block == top) {
            return Vec::new();
        }
        let (frontiers, phases) = self.analyses.get_or_insert_with(|| {
            (Frontiers::new(graph, dominators), phases(graph, dominators.order()))
        });
        let last_read = reads.iter().map(|&block| phases[block]).max();
        frontiers.joins(writes.iter().copied().filter(|&block| block != top), |join| {
            let is_live =
                Some(phases[join]) <= last_read && join != top && dominators.dominates(top, join);
            if is_live {
                *left = left.and_then(|left| left.checked_sub(graph.predecessors(join).len()));
            }
            is_live && left.is_some()
        })
    }

    /// Walks the dominator tree from each of `roots` in turn, with these values on entry.
    pub fn rename(self, roots: &[usize], initial: Vec<V>) -> Renaming<'a, V> {
        Renaming {
            dominators: self.dominators,
            phis: self.phis,
            block: None,
            pending: roots.iter().rev().map(|&root| (root, 0)).collect(),
            current: initial,
            shadowed: Vec::new(),
        }
    }
}

/// A number for each node that no edge makes smaller: its place in the reverse post-order `order`,
/// or that of the first node in the cycles that span it.
fn phases(graph: &Graph, order: &[usize]) -> Vec<usize> {
    let mut phases = vec![0; graph.len()];
    for (place, &node) in order.iter().enumerate() {
        phases[node] = place;
    }
    let (mut phase, mut spanned) = (0, 0);
    for (place, &node) in order.iter().enumerate() {
        if place > spanned {
            phase = place;
        }
        for &source in graph.predecessors(node) {
            spanned = spanned.max(phases[source]);
        }
        phases[node] = phase;
    }
    phases
}

/// A walk down the dominator tree that knows which definition of each variable reaches it.
pub(crate) struct Renaming<'a, V> {
    dominators: &'a Dominators,
    phis: Vec<Vec<(usize, V)>>,
    block: Option<usize>,
    /// Blocks to visit, each with the length of `shadowed` at the end of its dominator.
    pending: Vec<(usize, usize)>,
    current: Vec<V>,
    /// What each definition on the way down replaced.
    shadowed: Vec<(usize, V)>,
}

impl<V: Copy> Renaming<'_, V> {
    /// Moves to the start of the next block, after its phis.
    pub fn next_block(&mut self) -> Option<usize> {
        if let Some(done) = self.block.take() {
            let children = self.dominators.children(done).iter().rev();
            self.pending.extend(children.map(|&child| (child, self.shadowed.len())));
        }
        let (block, kept) = self.pending.pop()?;
        for (variable, value) in self.shadowed.drain(kept..).rev() {
            self.current[variable] = value;
        }
        for &(variable, phi) in self.phis.get(block).map_or(&[][..], Vec::as_slice) {
            self.shadowed.push((variable, replace(&mut self.current[variable], phi)));
        }
        self.block = Some(block);
        self.block
    }

    pub fn get(&self, variable: usize) -> V {
        self.current[variable]
    }

    pub fn set(&mut self, variable: usize, value: V) {
        self.shadowed.push((variable, replace(&mut self.current[variable], value)));
    }

    /// The phis of a block, each with its variable.
    pub fn phis(&self, block: usize) -> &[(usize, V)] {
        self.phis.get(block).map_or(&[], Vec::as_slice)
    }

    /// What an edge from here passes to the phis of `target`, in the order that they were made.
    pub fn arguments(&self, target: usize) -> impl Iterator<Item = V> {
        self.phis(target).iter().map(|&(variable, _)| self.current[variable])
    }
}
