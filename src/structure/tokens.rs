//! Removes convergence tokens, and keeps what they say about loops.
//!
//! An operation whose token is made inside a loop belongs to the iteration that made it, even if no
//! path leads from it back to the header, as in `if (c) { WaveOp(); break; }`. That one rule serves
//! the token of a loop, an anchor, and the token that a fully unrolled loop leaves in a plain
//! block. An operation without a token is tied to nothing, and runs where the graph puts it.

use std::mem::take;

use rustc_hash::FxHashMap;

use super::normalize;
use crate::ir::{Block, Edge, Function, Inst, Op, Terminator, Token};

/// Any loop that holds `definition` must hold `user`.
#[derive(Clone, Copy)]
pub(super) struct Tie {
    pub definition: Block,
    pub user: Block,
}

/// Ends a block wherever a token's claim on it ends, as a loop can hold only whole blocks.
///
/// Nothing keeps an optimiser from merging the last block of an iteration with the first after the
/// loop. Returns the reachable blocks, with definitions before their uses.
pub(super) fn split_blocks(function: &mut Function) -> Vec<Block> {
    let mut blocks = Vec::with_capacity(function.blocks.len());
    for block in function.reverse_post_order() {
        blocks.push(block);
        let first_piece = blocks.len();
        for cut in cuts(function, block).into_iter().rev() {
            let terminator = take(&mut function.blocks[block].terminator);
            let rest = normalize::add_block(function, terminator);
            function.blocks[rest].insts = function.blocks[block].insts.split_off(cut);
            function.blocks[block].terminator = Terminator::jump(Edge::new(rest, &[]));
            blocks.push(rest);
        }
        blocks[first_piece..].reverse();
    }
    blocks
}

/// The positions after the last use of a token from another block, if a convergent operation that
/// it does not claim follows. A token that is made in the block stands for its parent.
fn cuts(function: &Function, block: Block) -> Vec<usize> {
    let mut own_tokens = FxHashMap::<Inst, Option<Inst>>::default();
    let mut cuts = Vec::new();
    let mut previous = None;
    for (position, &inst) in function.blocks[block].insts.iter().enumerate() {
        let data = &function.insts[inst];
        let claim = data.token.expand().and_then(|token| {
            let can_be_in_loop = function.insts[token].op != Op::Token(Token::Entry);
            own_tokens.get(&token).copied().unwrap_or(can_be_in_loop.then_some(token))
        });
        if matches!(data.op, Op::Token(_)) {
            own_tokens.insert(inst, claim);
        }
        if data.op.is_convergent() {
            cuts.extend(previous.filter(|&(token, _)| Some(token) != claim).map(|(_, end)| end));
            previous = claim.map(|token| (token, position + 1));
        }
    }
    cuts
}

/// Removes all tokens and returns their ties. `blocks` are the reachable ones, with definitions
/// before their uses.
pub(super) fn remove(function: &mut Function, blocks: &[Block]) -> Vec<Tie> {
    let mut users = FxHashMap::<Inst, Vec<Block>>::default();
    let mut ties = Vec::new();
    for &block in blocks.iter().rev() {
        let insts = &mut function.blocks[block].insts;
        let mut defines_token = false;
        for &inst in insts.iter().rev() {
            let data = &mut function.insts[inst];
            let token = data.token.take();
            if let Op::Token(kind) = data.op {
                defines_token = true;
                // A token that nothing uses does not hold its block in the loop of its parent.
                let Some(users) = users.remove(&inst) else { continue };
                if kind != Token::Entry {
                    ties.extend(users.into_iter().map(|user| Tie { definition: block, user }));
                }
            }
            if let Some(token) = token.filter(|_| blocks.len() > 1) {
                users.entry(token).or_default().push(block);
            }
        }
        if defines_token {
            insts.retain(|&inst| !matches!(function.insts[inst].op, Op::Token(_)));
        }
    }
    ties
}
