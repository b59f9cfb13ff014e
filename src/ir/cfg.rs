//! A function's control-flow graph and dominator tree, in terms of blocks rather than indices.

use cranelift_entity::EntityRef;

use super::{Block, Function, TokenUse};
use crate::graph::{self, Dominators, Graph};

pub(crate) type Loops = graph::Loops<Block>;

/// The reachable blocks of a function, as they were when this was made.
pub(crate) struct Cfg {
    pub graph: Graph,
    pub dominators: Dominators,
    ranks: Vec<usize>,
}

impl Cfg {
    pub fn new(function: &Function) -> Self {
        Self::of_graph(function.cfg())
    }

    /// The graph of a structured function without its back edges, which has the same dominators.
    pub fn forward(function: &Function) -> Self {
        let mut is_behind = function.per_block::<bool>();
        let mut edges = Vec::new();
        for &block in &function.order {
            is_behind[block] = true;
            let targets = function.blocks[block].terminator.edges.iter().map(|edge| edge.target);
            edges
                .extend(targets.filter(|&to| !is_behind[to]).map(|to| (block.index(), to.index())));
        }
        Self::of_graph(Graph::new(function.blocks.len(), &edges))
    }

    fn of_graph(graph: Graph) -> Self {
        let dominators = Dominators::new(&graph, Block::ENTRY.index());
        let mut ranks = vec![0; graph.len()];
        for (rank, &node) in dominators.order().iter().enumerate() {
            ranks[node] = rank;
        }
        Self { graph, dominators, ranks }
    }

    /// A bound on the indices of blocks.
    pub fn len(&self) -> usize {
        self.graph.len()
    }

    /// The blocks in reverse post-order.
    pub fn blocks(&self) -> impl DoubleEndedIterator<Item = Block> + Clone {
        self.dominators.order().iter().map(|&node| Block::new(node))
    }

    /// The place of `block` in [`Self::blocks`].
    pub fn rank(&self, block: Block) -> usize {
        self.ranks[block.index()]
    }

    pub fn successors(&self, block: Block) -> impl Iterator<Item = Block> {
        self.graph.successors(block.index()).iter().map(|&node| Block::new(node))
    }

    /// The source of each edge to `block`. Those of parallel edges are neighbours.
    pub fn predecessors(&self, block: Block) -> impl Iterator<Item = Block> {
        let sources = self.graph.predecessors(block.index()).iter();
        sources.filter(|&&node| self.dominators.is_reachable(node)).map(|&node| Block::new(node))
    }

    /// The sources of the back edges to `block`.
    pub fn latches(&self, block: Block) -> impl Iterator<Item = Block> {
        self.predecessors(block).filter(move |&source| self.dominates(block, source))
    }

    /// The sources of the other edges to `block`.
    pub fn entries(&self, block: Block) -> impl Iterator<Item = Block> {
        self.predecessors(block).filter(move |&source| !self.dominates(block, source))
    }

    pub fn immediate_dominator(&self, block: Block) -> Option<Block> {
        self.dominators.parent(block.index()).map(Block::new)
    }

    pub fn dominates(&self, above: Block, below: Block) -> bool {
        self.dominators.dominates(above.index(), below.index())
    }

    /// The natural loops, each extended over the blocks that [use a token](super::tokens) made in it.
    pub fn loops(&self, token_uses: &[TokenUse]) -> Loops {
        let claims = token_uses.iter().map(|it| (it.definition.index(), it.user.index()));
        Loops::new(&self.graph, &self.dominators, claims)
    }

    /// Whether every cycle has one entry.
    pub fn is_reducible(&self) -> bool {
        self.blocks().all(|block| {
            self.successors(block)
                .all(|next| self.rank(next) > self.rank(block) || self.dominates(next, block))
        })
    }
}
