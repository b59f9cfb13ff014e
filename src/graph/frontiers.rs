//! Where a variable needs phis: the iterated dominance frontier of its definitions.
//!
//! All frontiers together can be quadratic in the graph, so none is stored. A join is in a node's
//! frontier if an edge leads there from the node's subtree of the dominator tree, and its immediate
//! dominator lies above the node. With edges in preorder of their sources, a subtree is a range.
//!
//! Each edge gets a *key*: the preorder number of that dominator, or of the source of the previous
//! edge to the same join if that is greater. The edges in a node's range with keys below its number
//! then lead to its frontier, one to each join, and a tree of minima finds each in logarithmic time.

use std::mem::replace;
use std::ops::Range;

use super::{Dominators, Graph, Visit};

/// The key of an edge that the current query has followed.
const FOLLOWED: u32 = u32::MAX;

/// Places the phis of many variables.
///
/// A query costs only the frontiers that it touches, so thousands of short-lived variables in a
/// large function stay cheap.
pub(crate) struct Frontiers {
    subtrees: Vec<Subtree>,
    /// The target of each edge, except those from an immediate dominator.
    targets: Vec<usize>,
    keys: Minima,
    /// The last query that came to each node.
    placed: Vec<usize>,
    query: usize,
}

#[derive(Clone, Default)]
struct Subtree {
    number: u32,
    edges: Range<usize>,
}

impl Frontiers {
    /// The root of `graph` must have no predecessor.
    pub fn new(graph: &Graph, dominators: &Dominators) -> Self {
        let mut subtrees = vec![Subtree::default(); graph.len()];
        let mut last_sources = vec![0; graph.len()];
        let (mut targets, mut keys, mut number) = (Vec::new(), Vec::new(), 0);
        for visit in dominators.walk() {
            match visit {
                Visit::Enter(node) => {
                    subtrees[node] = Subtree { number, edges: targets.len()..targets.len() };
                    for &join in graph.successors(node) {
                        if let Some(above) = dominators.parent(join).filter(|&it| it != node) {
                            let previous = replace(&mut last_sources[join], number);
                            keys.push(subtrees[above].number.max(previous));
                            targets.push(join);
                        }
                    }
                    number += 1;
                }
                Visit::Leave(node) => subtrees[node].edges.end = targets.len(),
            }
        }
        Self { subtrees, targets, keys: Minima::new(keys), placed: vec![0; graph.len()], query: 0 }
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
        let (mut joins, mut followed) = (Vec::new(), Vec::new());
        let mut pending: Vec<usize> = definitions.into_iter().collect();
        while let Some(node) = pending.pop() {
            let Subtree { number, mut edges } = self.subtrees[node].clone();
            while let Some(edge) = self.keys.first_below(edges.clone(), number) {
                // Nested definitions share edges, and must not each pay for them.
                followed.push((edge, self.keys.set(edge, FOLLOWED)));
                edges.start = edge + 1;
                let join = self.targets[edge];
                if replace(&mut self.placed[join], self.query) != self.query && is_live(join) {
                    joins.push(join);
                    pending.push(join);
                }
            }
        }
        for (edge, key) in followed {
            self.keys.set(edge, key);
        }
        joins
    }
}

/// A list of keys as the leaves of a complete binary tree, in which each node holds the least key
/// below it. The children of node `i` are `2 * i` and `2 * i + 1`.
struct Minima(Vec<u32>);

impl Minima {
    fn new(keys: Vec<u32>) -> Self {
        let leaves = keys.len().next_power_of_two();
        let mut nodes = vec![FOLLOWED; 2 * leaves];
        nodes[leaves..][..keys.len()].copy_from_slice(&keys);
        for node in (1..leaves).rev() {
            nodes[node] = nodes[2 * node].min(nodes[2 * node + 1]);
        }
        Self(nodes)
    }

    /// The first index in `range` whose key is less than `bound`.
    fn first_below(&self, range: Range<usize>, bound: u32) -> Option<usize> {
        let leaves = self.0.len() / 2;
        let (mut node, mut height) = (leaves + range.start, 0);
        while node << height < leaves + range.end {
            if self.0[node] >= bound {
                // On to the largest subtree that starts after this one.
                let climb = (node + 1).trailing_zeros();
                (node, height) = ((node + 1) >> climb, height + climb);
            } else if height > 0 {
                (node, height) = (2 * node, height - 1);
            } else {
                return Some(node - leaves);
            }
        }
        None
    }

    /// Changes a key, and returns the old one.
    fn set(&mut self, index: usize, key: u32) -> u32 {
        let mut node = self.0.len() / 2 + index;
        let old = replace(&mut self.0[node], key);
        while node > 1 {
            let least = self.0[node].min(self.0[node ^ 1]);
            node /= 2;
            if replace(&mut self.0[node], least) == least {
                break;
            }
        }
        old
    }
}
