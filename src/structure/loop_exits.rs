//! Moves the code before a `break` or `return` back into its loop.
//!
//! Such code lies on no cycle, so the graph puts it after the loop. But a loop has one merge block,
//! and each further exit costs a selector and a guard:
//!
//! ```text
//! loop { if (c) goto a;  if (d) goto b; }        loop {
//! a: x = 1; goto done;                               if (c) { x = 1; break; }
//! b: x = 2;                                          if (d) { x = 2; break; }
//! done:                                          }
//! ```
//!
//! Only the loop forest changes, not the graph. Code that holds no convergent operation cannot tell
//! on which side of the merge it runs, so no other code is moved.

use cranelift_entity::{EntityRef, SecondaryMap};

use super::subtrees::Subtrees;
use crate::graph::Adjacency;
use crate::ir::{Block, Cfg, Loops};

/// The most instructions of a loop's main exit, which is its largest, that move into it. Lanes that
/// leave in different iterations run them one after another there, rather than together.
const MAX_MAIN_EXIT: usize = 16;

pub(super) fn pull_into_loops(cfg: &Cfg, subtrees: &Subtrees, loops: &mut Loops) {
    if loops.headers().is_empty() {
        return;
    }
    let exits = exits_by_loop(cfg, loops);
    let mut new_loops = SecondaryMap::<Block, Option<Block>>::new();
    for &header in loops.headers() {
        let exits = exits.of(header.index()).iter().map(|&exit| Block::new(exit));
        let can_move = |exit: Block| {
            let mut sources = cfg.predecessors(exit);
            let first = sources.next();
            !subtrees[exit].is_convergent
                && !subtrees[exit].has_loop
                && sources.all(|source| Some(source) == first)
        };
        let inside = |exit: &Block| !cfg.dominates(*exit, header);
        let Some(main) = exits.clone().filter(inside).max_by_key(|&exit| subtrees[exit].weight)
        else {
            continue;
        };
        let others = exits.filter(|&exit| exit != main);
        // Moving the main exit helps only if another would still share the merge block with it.
        let has_rival = others.clone().any(|exit| !can_move(exit) || subtrees[exit].has_exit);
        let main = (has_rival && subtrees[main].weight <= MAX_MAIN_EXIT).then_some(main);
        for exit in others.chain(main).filter(|&exit| can_move(exit)) {
            new_loops[exit] = Some(header);
        }
    }
    for block in cfg.blocks() {
        let inherited = cfg.immediate_dominator(block).and_then(|parent| new_loops[parent]);
        if let Some(header) = inherited.or(new_loops[block]) {
            new_loops[block] = Some(header);
            loops.adopt(header, block);
        }
    }
}

/// For each loop, the targets of the edges that leave it from its own region.
fn exits_by_loop(cfg: &Cfg, loops: &Loops) -> Adjacency {
    let mut pairs = Vec::new();
    for target in cfg.blocks() {
        let left = cfg.predecessors(target).filter_map(|source| loops.innermost(source));
        let left = left.filter(|&header| header != target && Some(header) != loops.region(target));
        pairs.extend(left.map(|header| (header.index(), target.index())));
    }
    pairs.dedup();
    Adjacency::new(cfg.len(), pairs.iter().copied())
}
