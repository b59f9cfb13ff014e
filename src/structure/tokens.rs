//! Removes convergence tokens, and keeps what they say about loops.
//!
//! An operation whose token is made inside a loop belongs to the iteration that made it, even if no
//! path leads from it back to the header, as in `if (c) { WaveOp(); break; }`. That one rule serves
//! the token of a loop, an anchor, and the token that a fully unrolled loop leaves in a plain
//! block. An operation without a token is tied to nothing, and runs where the graph puts it.

use rustc_hash::FxHashMap;

use crate::ir::{Block, Function, Inst, Op, Token};

/// Any loop that holds `definition` must hold `user`.
#[derive(Clone, Copy)]
pub(super) struct Tie {
    pub definition: Block,
    pub user: Block,
}

/// `blocks` are the reachable ones, with definitions before their uses.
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
