//! Fully unrolls the loops that are marked for it.
//!
//! This is legalisation: the offset of a sample, the component of a gather and often a descriptor
//! index must be constants, and HLSL takes them from the counter of an `[unroll]` loop. Unmarked
//! loops are left to the driver, which knows its hardware.
//!
//! No trip count is worked out. Iterations are [peeled](peel) and folded until none leads back, so
//! any counter and any exit will do. A loop that does not end within the limits stays a loop.
//!
//! A loop includes the convergent operations that its tokens claim. Each iteration gets its own
//! copy of those, which runs with just the invocations that reach it in that iteration.

mod escapes;
mod peel;

use cranelift_entity::{EntityRef, SecondaryMap};

use crate::error::Result;
use crate::graph::Adjacency;
use crate::ir::{Block, Cfg, Function, Loops, Module, Pool, Unroll, remove_dead_code, tokens};
use crate::limits::{MAX_UNROLLED_TRIPS, MAX_UNROLLING_WORK};
use escapes::Escapes;
use peel::{Loop, Peeler};

pub(super) fn has_marks(function: &Function) -> bool {
    function.blocks.values().any(|block| is_mark(block.terminator.hints.unroll))
}

fn is_mark(hint: Option<Unroll>) -> bool {
    matches!(hint, Some(Unroll::Enable | Unroll::Count(2..)))
}

pub(super) struct Unroller {
    /// The instructions that it may yet copy in this module, in vain or not.
    budget: usize,
    ignores_counts: bool,
}

impl Unroller {
    pub fn new(module: &Module) -> Self {
        Self { budget: MAX_UNROLLING_WORK, ignores_counts: module.ignores_unroll_counts }
    }

    /// How many iterations a hint allows to be written out.
    fn trip_limit(&self, hint: Option<Unroll>) -> Option<u32> {
        is_mark(hint).then_some(match hint? {
            Unroll::Count(count) if !self.ignores_counts => count.min(MAX_UNROLLED_TRIPS),
            _ => MAX_UNROLLED_TRIPS,
        })
    }

    /// Unrolls the outermost marked loops that it can. Returns whether there were any, in which case
    /// the function needs promotion.
    pub fn run(&mut self, pool: &mut Pool, function: &mut Function) -> Result<bool> {
        if !has_marks(function) {
            return Ok(false);
        }
        // An unused token would refer into a loop from outside.
        remove_dead_code(function);
        let blocks = tokens::split_blocks(function);
        let cfg = Cfg::new(function);
        let loops = cfg.loops(&tokens::uses(function, &blocks));
        let limit = |header| {
            let hints = cfg.latches(header).map(|latch| function.blocks[latch].terminator.hints);
            (header, hints.filter_map(|hints| self.trip_limit(hints.unroll)).max())
        };
        let outer_first: Vec<_> = loops.headers().iter().rev().copied().map(limit).collect();
        let (nest, mut escapes) = (Nest::new(&cfg, &loops), Escapes::find(function, &cfg, &loops));
        let mut peeler = Peeler::new(pool, function, &mut escapes);
        let (mut is_gone, mut first_copies) = (SecondaryMap::new(), SecondaryMap::new());
        for (header, limit) in outer_first {
            is_gone[header] = loops.region(header).is_some_and(|outer| is_gone[outer]);
            if let Some(trips) = limit.filter(|_| !is_gone[header] && self.budget > 0) {
                let blocks = nest.blocks(&cfg, header);
                let subject = Loop { header, blocks, cfg: &cfg, loops: &loops };
                first_copies[header] = peeler.unroll(&subject, trips, &mut self.budget);
                is_gone[header] = first_copies[header].is_some();
            }
        }
        if !is_gone.values().any(|&is_gone| is_gone) {
            remove_dead_code(function);
            return Ok(false);
        }
        for edge in function.blocks.values_mut().flat_map(|block| &mut block.terminator.edges) {
            edge.target = first_copies[edge.target].unwrap_or(edge.target);
        }
        escapes.load(pool, function, &is_gone)?;
        Ok(true)
    }
}

/// For each header, the blocks directly in its loop, and the headers of the loops directly in it.
struct Nest(Adjacency);

impl Nest {
    fn new(cfg: &Cfg, loops: &Loops) -> Self {
        let pairs = cfg.blocks().filter_map(|it| Some((loops.region(it)?.index(), it.index())));
        Self(Adjacency::new(cfg.len(), pairs))
    }

    /// All blocks of a loop, in reverse post-order.
    fn blocks(&self, cfg: &Cfg, header: Block) -> Vec<Block> {
        let (mut blocks, mut done) = (vec![header], 0);
        while let Some(&block) = blocks.get(done) {
            blocks.extend(self.0.of(block.index()).iter().copied().map(Block::new));
            done += 1;
        }
        blocks.sort_unstable_by_key(|&block| cfg.rank(block));
        blocks
    }
}
