//! Folds constants and the branches on them, and removes what inlining and promotion leave behind:
//! parameters that only ever get one value, jumps between halves of a block, and dead code.

use cranelift_entity::{EntityRef, SecondaryMap};

use crate::error::Result;
use crate::graph::Adjacency;
use crate::ir::{
    Block, Builder, Function, Inst, Pool, Rewriter, Transfer, Value, remove_dead_code,
};

pub(super) fn run(pool: &mut Pool, function: &mut Function) -> Result<()> {
    let order = function.reverse_post_order();
    let mut incoming = Incoming::new(function, &order);
    let mut rewriter = Rewriter::new(pool, function);
    for &block in &order {
        for (parameter, value) in incoming.sole_values(&rewriter, block) {
            rewriter.replace(parameter, value);
        }
        rewriter.block(block, |builder, inst| Ok(builder.refold(inst)))?;
        let taken = constant_edge(&rewriter.builder);
        incoming.leave(block, taken);
    }
    rewriter.finish();
    incoming.fold_branches(function, &order);
    remove_dead_code(function);
    merge_blocks(function, &order);
    Ok(())
}

/// The edge that the current block always takes, if it branches on a constant.
fn constant_edge(builder: &Builder) -> Option<usize> {
    let terminator = &builder.function.blocks[builder.block].terminator;
    terminator.edge_for(builder.pool, terminator.operand()?.as_constant()?)
}

/// What the walk has found out about a block's edges.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Exits {
    #[default]
    Unvisited,
    None,
    Only(usize),
    All,
}

/// The edges into each block, and which of them can still be taken.
struct Incoming {
    /// Block and position of each edge.
    edges: Vec<(Block, usize)>,
    /// For each block, the indices of the edges into it.
    by_target: Adjacency,
    exits: SecondaryMap<Block, Exits>,
}

impl Incoming {
    fn new(function: &Function, order: &[Block]) -> Self {
        let (mut edges, mut pairs) = (Vec::new(), Vec::new());
        for &block in order {
            for (position, edge) in function.blocks[block].terminator.edges.iter().enumerate() {
                pairs.push((edge.target.index(), edges.len()));
                edges.push((block, position));
            }
        }
        let by_target = Adjacency::new(function.blocks.len(), pairs.iter().copied());
        Self { edges, by_target, exits: function.per_block() }
    }

    fn live(&self, block: Block) -> impl Iterator<Item = (Block, usize)> {
        let edges = self.by_target.of(block.index()).iter().map(|&edge| self.edges[edge]);
        edges.filter(|&(from, position)| match self.exits[from] {
            Exits::None => false,
            Exits::Only(taken) => taken == position,
            Exits::Unvisited | Exits::All => true,
        })
    }

    fn leave(&mut self, block: Block, taken: Option<usize>) {
        let is_reached = block == Block::ENTRY || self.live(block).next().is_some();
        self.exits[block] =
            if is_reached { taken.map_or(Exits::All, Exits::Only) } else { Exits::None };
    }

    /// The parameters of `block` that get one value, other than their own, on every live edge.
    fn sole_values(&self, rewriter: &Rewriter, block: Block) -> Vec<(Inst, Value)> {
        let blocks = &rewriter.builder.function.blocks;
        // A value that arrives only by edges from later blocks may yet be replaced itself.
        let is_later = |(from, _)| self.exits[from] == Exits::Unvisited;
        if blocks[block].parameters.is_empty() || self.live(block).all(is_later) {
            return Vec::new();
        }
        let parameters = blocks[block].parameters.iter().enumerate();
        let sole_value = |(index, &parameter): (usize, &Inst)| {
            let mut values = self
                .live(block)
                .map(|(from, edge)| {
                    rewriter.current(blocks[from].terminator.edges[edge].args[index])
                })
                .filter(|&value| value != parameter.into());
            let first = values.next()?;
            values.all(|value| value == first).then_some((parameter, first))
        };
        parameters.filter_map(sole_value).collect()
    }

    fn fold_branches(&self, function: &mut Function, order: &[Block]) {
        for &block in order {
            if let Exits::Only(taken) = self.exits[block] {
                let terminator = &mut function.blocks[block].terminator;
                terminator.transfer = Transfer::Jump;
                terminator.edges.swap(0, taken);
                terminator.edges.truncate(1);
            }
        }
    }
}

/// Appends to each block the one that it jumps to, if nothing else leads there.
fn merge_blocks(function: &mut Function, order: &[Block]) {
    let mut entrances: SecondaryMap<Block, u32> = function.per_block();
    for edge in function.blocks.values().flat_map(|block| &block.terminator.edges) {
        entrances[edge.target] += 1;
    }
    for &block in order {
        while let terminator = &function.blocks[block].terminator
            && terminator.transfer == Transfer::Jump
            && terminator.edges[0].args.is_empty()
            && let next = terminator.edges[0].target
            && entrances[next] == 1
        {
            let next = std::mem::take(&mut function.blocks[next]);
            function.blocks[block].insts.extend(next.insts);
            function.blocks[block].terminator = next.terminator;
        }
    }
}
