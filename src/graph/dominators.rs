//! The dominator tree, by the Semi-NCA algorithm (Georgiadis, 2005).

use super::{Adjacency, Graph};

const NONE: usize = usize::MAX;

/// Which nodes lie on every path from the root to which others.
#[derive(Clone, Debug)]
pub(crate) struct Dominators {
    order: Vec<usize>,
    parents: Vec<usize>,
    children: Adjacency,
    /// Each node's subtree, as a range of preorder numbers. Empty for an unreachable node.
    spans: Vec<(usize, usize)>,
}

/// A step of a depth-first walk over the dominator tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Visit {
    Enter(usize),
    Leave(usize),
}

impl Dominators {
    pub fn new(graph: &Graph, root: usize) -> Self {
        let order = graph.reverse_post_order(root);
        let parents = immediate_dominators(graph, root);
        let edges = order[1..].iter().map(|&node| (parents[node], node));
        let children = Adjacency::new(graph.len(), edges);

        let mut sizes = vec![1; graph.len()];
        for &node in order[1..].iter().rev() {
            sizes[parents[node]] += sizes[node];
        }
        let mut spans = vec![(NONE, NONE); graph.len()];
        spans[root] = (0, sizes[root]);
        for &node in &order {
            let mut start = spans[node].0 + 1;
            for &child in children.of(node) {
                spans[child] = (start, start + sizes[child]);
                start += sizes[child];
            }
        }
        Self { order, parents, children, spans }
    }

    /// The reachable nodes in reverse post-order, where each follows its dominators.
    pub fn order(&self) -> &[usize] {
        &self.order
    }

    pub fn is_reachable(&self, node: usize) -> bool {
        self.spans[node].0 != NONE
    }

    /// The immediate dominator. The root and unreachable nodes have none.
    pub fn parent(&self, node: usize) -> Option<usize> {
        Some(self.parents[node]).filter(|&parent| parent != NONE)
    }

    /// The nodes that `node` immediately dominates, in reverse post-order.
    pub fn children(&self, node: usize) -> &[usize] {
        self.children.of(node)
    }

    /// Whether `above` dominates `below`. A node dominates itself, unless it is unreachable.
    pub fn dominates(&self, above: usize, below: usize) -> bool {
        let (start, end) = self.spans[above];
        (start..end).contains(&self.spans[below].0)
    }

    /// Walks the tree depth first, taking children in reverse post-order.
    pub fn walk(&self) -> impl Iterator<Item = Visit> {
        let mut stack = vec![Visit::Enter(self.order[0])];
        std::iter::from_fn(move || {
            let visit = stack.pop()?;
            if let Visit::Enter(node) = visit {
                stack.push(Visit::Leave(node));
                stack.extend(self.children(node).iter().rev().map(|&child| Visit::Enter(child)));
            }
            Some(visit)
        })
    }
}

/// A node of the depth-first spanning tree. All its fields but `node` are preorder numbers.
#[derive(Clone, Copy)]
struct Vertex {
    node: usize,
    /// An ancestor in the spanning tree, moved upwards by path compression.
    ancestor: usize,
    /// The least semidominator on the path from here up to `ancestor`, which is excluded.
    least: usize,
    semidominator: usize,
    dominator: usize,
}

fn immediate_dominators(graph: &Graph, root: usize) -> Vec<usize> {
    let mut numbers = vec![NONE; graph.len()];
    let mut vertices = Vec::with_capacity(graph.len());
    let mut stack = vec![(root, 0)];
    while let Some((node, parent)) = stack.pop() {
        if numbers[node] == NONE {
            let number = vertices.len();
            numbers[node] = number;
            vertices.push(Vertex {
                node,
                ancestor: parent,
                least: number,
                semidominator: number,
                dominator: parent,
            });
            stack.extend(graph.successors(node).iter().map(|&next| (next, number)));
        }
    }

    let mut path = Vec::new();
    for number in (1..vertices.len()).rev() {
        let mut least = vertices[number].dominator;
        for &predecessor in graph.predecessors(vertices[number].node) {
            if numbers[predecessor] != NONE {
                least = least.min(evaluate(&mut vertices, numbers[predecessor], number, &mut path));
            }
        }
        vertices[number].semidominator = least;
        vertices[number].least = least;
    }

    // Skew-binary jump pointers keep the climb to the semidominator logarithmic.
    let mut jumps = vec![(0, 0_usize); vertices.len()];
    let mut parents = vec![NONE; graph.len()];
    for number in 1..vertices.len() {
        let Vertex { node, semidominator, mut dominator, .. } = vertices[number];
        while dominator > semidominator {
            let (jump, _) = jumps[dominator];
            dominator = if jump > semidominator { jump } else { vertices[dominator].dominator };
        }
        vertices[number].dominator = dominator;
        parents[node] = vertices[dominator].node;
        let (first, first_length) = jumps[dominator];
        let (second, second_length) = jumps[first];
        let merges = first_length == second_length;
        jumps[number] = if merges { (second, 2 * first_length + 1) } else { (dominator, 1) };
    }
    parents
}

/// The least semidominator among `start` and those of its ancestors that are numbered above
/// `current`, compressing that path on the way.
fn evaluate(vertices: &mut [Vertex], start: usize, current: usize, path: &mut Vec<usize>) -> usize {
    let mut top = start;
    while vertices[top].ancestor > current {
        path.push(top);
        top = vertices[top].ancestor;
    }
    while let Some(below) = path.pop() {
        vertices[below].ancestor = vertices[top].ancestor;
        vertices[below].least = vertices[below].least.min(vertices[top].least);
        top = below;
    }
    vertices[start].least
}
