//! Strongly connected components, by Tarjan's algorithm.

use super::{Adjacency, Graph};

const NONE: usize = usize::MAX;

/// A graph's strongly connected components, numbered so that no edge leads to a higher number.
#[derive(Clone, Debug)]
pub(crate) struct Components {
    of_node: Vec<usize>,
    members: Adjacency,
    cyclic: Vec<bool>,
}

impl Components {
    pub fn new(graph: &Graph) -> Self {
        let mut of_node = vec![NONE; graph.len()];
        let mut cyclic = Vec::new();
        let mut lowest = vec![NONE; graph.len()];
        let mut open = Vec::new();
        let mut stack = Vec::new();
        for root in 0..graph.len() {
            let mut entering = (lowest[root] == NONE).then_some(root);
            loop {
                if let Some(node) = entering.take() {
                    lowest[node] = open.len();
                    stack.push((node, open.len(), graph.successors(node).iter()));
                    open.push(node);
                }
                let Some((node, position, successors)) = stack.last_mut() else { break };
                let (node, position) = (*node, *position);
                match successors.next() {
                    Some(&next) if lowest[next] == NONE => entering = Some(next),
                    Some(&next) if of_node[next] == NONE => {
                        lowest[node] = lowest[node].min(lowest[next]);
                    }
                    Some(_) => {}
                    None => {
                        stack.pop();
                        if lowest[node] == position {
                            let several = open.len() - position > 1;
                            open.drain(position..).for_each(|done| of_node[done] = cyclic.len());
                            cyclic.push(several || graph.successors(node).contains(&node));
                        } else if let Some(&(parent, ..)) = stack.last() {
                            lowest[parent] = lowest[parent].min(lowest[node]);
                        }
                    }
                }
            }
        }
        let pairs = of_node.iter().enumerate().map(|(node, &component)| (component, node));
        Self { members: Adjacency::new(cyclic.len(), pairs), of_node, cyclic }
    }

    /// The number of the component that holds `node`.
    pub fn of(&self, node: usize) -> usize {
        self.of_node[node]
    }

    /// Whether some path leads from `node` back to it.
    pub fn is_on_cycle(&self, node: usize) -> bool {
        self.cyclic[self.of_node[node]]
    }

    /// The nodes of each component, in ascending order. A component follows all that it reaches.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &[usize]> {
        (0..self.cyclic.len()).map(|component| self.members.of(component))
    }
}
