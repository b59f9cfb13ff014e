//! The two halves of SSA construction (Cytron et al., 1991): placing phis, and renaming.

use super::{Adjacency, Dominators, Graph};

/// Dominance frontiers, for placing the phis of many variables.
///
/// A query costs only the frontiers that it touches, so thousands of short-lived variables in a
/// large function stay cheap.
pub(crate) struct Frontiers {
    frontiers: Adjacency,
    /// The last query that gave each node a phi.
    placed: Vec<usize>,
    query: usize,
}

impl Frontiers {
    /// The root of `graph` must have no predecessor.
    pub fn new(graph: &Graph, dominators: &Dominators) -> Self {
        let mut pairs = Vec::new();
        let mut last_join = vec![usize::MAX; graph.len()];
        for &join in dominators.order() {
            let stop = dominators.parent(join);
            for &predecessor in graph.predecessors(join) {
                let mut runner = Some(predecessor).filter(|&node| dominators.is_reachable(node));
                while let Some(node) = runner
                    && runner != stop
                    && last_join[node] != join
                {
                    last_join[node] = join;
                    pairs.push((node, join));
                    runner = dominators.parent(node);
                }
            }
        }
        let frontiers = Adjacency::new(graph.len(), pairs.iter().copied());
        Self { frontiers, placed: vec![0; graph.len()], query: 0 }
    }

    /// The nodes that need a phi for a variable that is assigned in `definitions`.
    ///
    /// A join for which `is_live` is false gets none, and nothing is propagated through it.
    pub fn joins(
        &mut self,
        definitions: impl IntoIterator<Item = usize>,
        mut is_live: impl FnMut(usize) -> bool,
    ) -> Vec<usize> {
        self.query += 1;
        let mut joins = Vec::new();
        let mut pending: Vec<usize> = definitions.into_iter().collect();
        while let Some(node) = pending.pop() {
            for &join in self.frontiers.of(node) {
                let is_new = std::mem::replace(&mut self.placed[join], self.query) != self.query;
                if is_new && is_live(join) {
                    joins.push(join);
                    pending.push(join);
                }
            }
        }
        joins
    }
}

/// The definition of each variable that reaches the current point of a dominator tree walk.
pub(crate) struct Definitions<T> {
    current: Vec<T>,
    shadowed: Vec<(usize, T)>,
    scopes: Vec<usize>,
}

impl<T: Copy> Definitions<T> {
    /// Starts from each variable's value on entry.
    pub fn new(initial: Vec<T>) -> Self {
        Self { current: initial, shadowed: Vec::new(), scopes: Vec::new() }
    }

    pub fn enter(&mut self) {
        self.scopes.push(self.shadowed.len());
    }

    /// Forgets what was defined since the matching [`Self::enter`].
    pub fn leave(&mut self) {
        let start = self.scopes.pop().expect("a scope is left only after it was entered");
        for (variable, value) in self.shadowed.drain(start..).rev() {
            self.current[variable] = value;
        }
    }

    pub fn get(&self, variable: usize) -> T {
        self.current[variable]
    }

    pub fn set(&mut self, variable: usize, value: T) {
        self.shadowed.push((variable, std::mem::replace(&mut self.current[variable], value)));
    }
}
