//! Algorithms on directed graphs whose nodes are dense indices.
//!
//! Both of our IRs build a [`Graph`] of their blocks or calls and ask their questions here. Nothing
//! recurses, so the depth of the input cannot overflow the stack.

mod components;
mod dominators;
mod frontiers;
mod loops;
mod ssa;
mod union_find;

pub(crate) use components::Components;
pub(crate) use dominators::{Dominators, Visit};
pub(crate) use frontiers::Frontiers;
pub(crate) use loops::Loops;
pub(crate) use ssa::{Access, Budget, Renaming, Ssa};
pub(crate) use union_find::UnionFind;

/// A list of nodes for each node, stored flat.
#[derive(Clone, Debug, Default)]
pub(crate) struct Adjacency {
    starts: Vec<u32>,
    nodes: Vec<usize>,
}

impl Adjacency {
    /// Groups the second halves of `pairs` by their first halves, keeping their order.
    pub fn new(len: usize, pairs: impl Iterator<Item = (usize, usize)> + Clone) -> Self {
        let mut starts = vec![0_u32; len + 2];
        for (key, _) in pairs.clone() {
            starts[key + 2] += 1;
        }
        for key in 2..starts.len() {
            starts[key] += starts[key - 1];
        }
        let mut nodes = vec![0; starts[len + 1] as usize];
        for (key, node) in pairs {
            nodes[starts[key + 1] as usize] = node;
            starts[key + 1] += 1;
        }
        starts.pop();
        Self { starts, nodes }
    }

    pub fn of(&self, key: usize) -> &[usize] {
        &self.nodes[self.starts[key] as usize..self.starts[key + 1] as usize]
    }
}

/// An immutable directed graph. Parallel edges are kept, in the order given.
#[derive(Clone, Debug)]
pub(crate) struct Graph {
    len: usize,
    successors: Adjacency,
    predecessors: Adjacency,
}

impl Graph {
    pub fn new(len: usize, edges: &[(usize, usize)]) -> Self {
        Self {
            len,
            successors: Adjacency::new(len, edges.iter().copied()),
            predecessors: Adjacency::new(len, edges.iter().map(|&(from, to)| (to, from))),
        }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn successors(&self, node: usize) -> &[usize] {
        self.successors.of(node)
    }

    pub fn predecessors(&self, node: usize) -> &[usize] {
        self.predecessors.of(node)
    }

    /// See [`reverse_post_order`].
    pub fn reverse_post_order(&self, root: usize) -> Vec<usize> {
        reverse_post_order(self.len, root, |node| self.successors(node).iter().copied())
    }
}

/// The nodes below `len` that `root` reaches, each before its successors except along cycles.
///
/// Successors are explored last to first, so that siblings come out first to last.
pub(crate) fn reverse_post_order<I: DoubleEndedIterator<Item = usize>>(
    len: usize,
    root: usize,
    successors: impl Fn(usize) -> I,
) -> Vec<usize> {
    let mut order = Vec::with_capacity(len);
    let mut seen = vec![false; len];
    let mut stack = vec![(root, successors(root))];
    seen[root] = true;
    while let Some((node, unexplored)) = stack.last_mut() {
        match unexplored.rfind(|&next| !seen[next]) {
            Some(next) => {
                seen[next] = true;
                stack.push((next, successors(next)));
            }
            None => {
                order.push(*node);
                stack.pop();
            }
        }
    }
    order.reverse();
    order
}

#[cfg(test)]
mod tests;
