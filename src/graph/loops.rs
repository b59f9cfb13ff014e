//! The loop forest: the natural loops of a graph, and how they nest.
//!
//! A loop is named by its header. Loops are found from the inside out, by walking backwards from
//! their latches. A union-find forest collapses each finished loop into its header, so that the walk
//! is near-linear (Tarjan, 1974). A cycle with several entries is no loop.

use cranelift_entity::EntityRef;

use super::{Adjacency, Dominators, Graph, UnionFind};

pub(crate) struct Loops<N> {
    /// By node, and empty if there is no loop.
    places: Vec<Place<N>>,
    /// Inner loops come before outer ones.
    headers: Vec<N>,
}

#[derive(Clone, Copy)]
struct Place<N> {
    innermost: Option<N>,
    // The rest is only for a header.
    parent: Option<N>,
    depth: u32,
    /// Its number in a preorder of the forest, and how many loops it holds, itself included.
    span: (u32, u32),
}

impl<N: EntityRef> Loops<N> {
    /// Each pair in `claims` extends the loops that hold its first node over its second, which the
    /// first must dominate.
    pub fn new(
        graph: &Graph,
        dominators: &Dominators,
        claims: impl Iterator<Item = (usize, usize)> + Clone,
    ) -> Self {
        let has_latch = |&&node: &&usize| {
            graph.predecessors(node).iter().any(|&source| dominators.dominates(node, source))
        };
        let headers = dominators.order().iter().rev().filter(has_latch).map(|&node| N::new(node));
        let mut loops = Self { places: Vec::new(), headers: headers.collect() };
        if !loops.headers.is_empty() {
            let outside = Place { innermost: None, parent: None, depth: 0, span: (0, 1) };
            loops.places = vec![outside; graph.len()];
            loops.find_bodies(graph, dominators, &Adjacency::new(graph.len(), claims));
            loops.number();
        }
        loops
    }

    fn find_bodies(&mut self, graph: &Graph, dominators: &Dominators, claims: &Adjacency) {
        let mut outermost = UnionFind::new(graph.len());
        let mut pending: Vec<usize> = Vec::new();
        for &name in &self.headers {
            let header = name.index();
            self.places[header].innermost = Some(name);
            pending.extend(graph.predecessors(header).iter().chain(claims.of(header)));
            while let Some(node) = pending.pop() {
                let node = outermost.find(node);
                if node == header || !dominators.dominates(header, node) {
                    continue;
                }
                outermost.union(header, node);
                pending.extend(graph.predecessors(node));
                let place = &mut self.places[node];
                if place.innermost.is_some() {
                    place.parent = Some(name);
                } else {
                    place.innermost = Some(name);
                    pending.extend(claims.of(node));
                }
            }
        }
    }

    fn number(&mut self) {
        let places = &mut self.places;
        for header in &self.headers {
            let Place { parent, span: (_, count), .. } = places[header.index()];
            parent.into_iter().for_each(|parent| places[parent.index()].span.1 += count);
        }
        // The next free number in each loop, and last in the whole graph.
        let mut free = vec![0; places.len() + 1];
        for header in self.headers.iter().rev().map(|header| header.index()) {
            let parent = places[header].parent.map(N::index);
            let (next, count) = (&mut free[parent.unwrap_or(places.len())], places[header].span.1);
            let first = std::mem::replace(next, *next + count);
            free[header] = first + 1;
            places[header].span.0 = first;
            places[header].depth = 1 + parent.map_or(0, |parent| places[parent].depth);
        }
    }

    /// Inner loops come before outer ones.
    pub fn headers(&self) -> &[N] {
        &self.headers
    }

    pub fn is_header(&self, node: N) -> bool {
        self.innermost(node) == Some(node)
    }

    /// The smallest loop that holds `node`.
    pub fn innermost(&self, node: N) -> Option<N> {
        self.places.get(node.index())?.innermost
    }

    /// The smallest loop that holds `node` and that it does not head. A forward edge to it ends there.
    pub fn region(&self, node: N) -> Option<N> {
        if self.is_header(node) { self.places[node.index()].parent } else { self.innermost(node) }
    }

    /// How many loops hold `node`.
    pub fn depth(&self, node: N) -> u32 {
        self.innermost(node).map_or(0, |header| self.places[header.index()].depth)
    }

    /// Whether the loop of `header` holds `node`, at any depth.
    pub fn contains(&self, header: N, node: N) -> bool {
        let (first, count) = self.places[header.index()].span;
        let number = |inner: N| self.places[inner.index()].span.0;
        self.innermost(node).is_some_and(|inner| (first..first + count).contains(&number(inner)))
    }

    /// Moves a node that heads no loop into the loop of `header`.
    pub fn adopt(&mut self, header: N, node: N) {
        self.places[node.index()].innermost = Some(header);
    }
}
