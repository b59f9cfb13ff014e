//! What convergence tokens say about loops.
//!
//! By LLVM's rules for convergent operations, one whose token is made inside a loop belongs to the
//! iteration that made it, even if no path leads from it back to the header:
//!
//! ```text
//! loop { if (c) { WaveOp(); break; } }       // sees the lanes that leave in this iteration
//! loop { if (c) break; }  WaveOp();          // sees all lanes
//! ```
//!
//! These have the same graph, and only the token tells them apart. SPIR-V tells them apart by the
//! loop's merge block, so the loop must hold the operation. That one rule serves the token of a
//! loop, an anchor, and the token that a fully unrolled loop leaves in a plain block. An operation
//! without a token runs where the graph puts it.

use std::mem::take;

use rustc_hash::FxHashMap;

use super::{Block, Edge, Function, Inst, Op, Terminator, Token};

/// The blocks that make and use a token. Any loop that holds the first must hold the second.
#[derive(Clone, Copy)]
pub(crate) struct TokenUse {
    pub definition: Block,
    pub user: Block,
}

/// Splits each block that is partly inside a loop by its tokens, as a loop holds only whole blocks.
///
/// Nothing keeps an optimiser from merging the last block of an iteration with the first after the
/// loop. Returns the reachable blocks, with definitions before their uses.
pub(crate) fn split_blocks(function: &mut Function) -> Vec<Block> {
    let mut blocks = Vec::with_capacity(function.blocks.len());
    for block in function.reverse_post_order() {
        blocks.push(block);
        let first_piece = blocks.len();
        for cut in cuts(function, block).into_iter().rev() {
            let terminator = take(&mut function.blocks[block].terminator);
            let rest = function.add_block();
            function.blocks[rest].terminator = terminator;
            function.blocks[rest].insts = function.blocks[block].insts.split_off(cut);
            function.blocks[block].terminator = Terminator::jump(Edge::new(rest, &[]));
            blocks.push(rest);
        }
        blocks[first_piece..].reverse();
    }
    blocks
}

/// Where to split a block: after each convergent operation whose token comes from another block, if
/// the next convergent operation has a different token or none. A token that is made in this block
/// counts as its parent.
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

/// Where each token is made and used. `blocks` are the reachable ones, with definitions before
/// their uses.
pub(crate) fn uses(function: &Function, blocks: &[Block]) -> Vec<TokenUse> {
    let mut users = FxHashMap::<Inst, Vec<Block>>::default();
    let mut token_uses = Vec::new();
    for &block in blocks.iter().rev() {
        for &inst in function.blocks[block].insts.iter().rev() {
            let data = &function.insts[inst];
            if let Op::Token(kind) = data.op {
                // A token that nothing uses does not hold its block in the loop of its parent.
                let Some(users) = users.remove(&inst) else { continue };
                if kind != Token::Entry {
                    token_uses
                        .extend(users.into_iter().map(|user| TokenUse { definition: block, user }));
                }
            }
            if let Some(token) = data.token.expand() {
                users.entry(token).or_default().push(block);
            }
        }
    }
    token_uses
}

/// Removes all tokens from `blocks`.
pub(crate) fn remove(function: &mut Function, blocks: &[Block]) {
    for &block in blocks {
        function.blocks[block].insts.retain(|&inst| {
            let data = &mut function.insts[inst];
            data.token = None.into();
            !matches!(data.op, Op::Token(_))
        });
    }
}
