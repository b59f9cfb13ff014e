//! A summary of each subtree of the dominator tree, from one bottom-up pass.
//!
//! It tells [`super::loop_exits`] what may move into a loop, and [`super::order`] which arm is
//! largest.

use std::ops::Index;

use cranelift_entity::SecondaryMap;

use crate::ir::{Block, Cfg, Function, Loops};

#[derive(Clone, Copy, Default)]
pub(super) struct Subtree {
    /// The number of instructions, with terminators.
    pub weight: usize,
    /// Whether it holds an operation that depends on which lanes run it together.
    pub is_convergent: bool,
    pub has_loop: bool,
    /// Whether an edge leaves it. If none does, it ends the function.
    pub has_exit: bool,
}

pub(super) struct Subtrees(SecondaryMap<Block, Subtree>);

impl Subtrees {
    pub fn new(function: &Function, cfg: &Cfg, loops: &Loops) -> Self {
        let mut subtrees = function.per_block::<Subtree>();
        // The earliest immediate dominator among the targets of each subtree's edges.
        let mut reaches = SecondaryMap::<Block, usize>::with_default(usize::MAX);
        reaches.resize(cfg.len());
        for block in cfg.blocks().rev() {
            let above = cfg.successors(block).filter_map(|next| cfg.immediate_dominator(next));
            let reach = above.map(|above| cfg.rank(above)).fold(reaches[block], usize::min);
            let own = &mut subtrees[block];
            own.weight += function.code(block).count() + 1;
            own.is_convergent = own.is_convergent || is_convergent(function, block);
            own.has_loop |= loops.is_header(block);
            own.has_exit = reach < cfg.rank(block);
            let own = *own;
            if let Some(parent) = cfg.immediate_dominator(block) {
                reaches[parent] = reaches[parent].min(reach);
                let parent = &mut subtrees[parent];
                parent.weight += own.weight;
                parent.is_convergent |= own.is_convergent;
                parent.has_loop |= own.has_loop;
            }
        }
        Self(subtrees)
    }
}

impl Index<Block> for Subtrees {
    type Output = Subtree;

    fn index(&self, block: Block) -> &Subtree {
        &self.0[block]
    }
}

pub(super) fn is_convergent(function: &Function, block: Block) -> bool {
    function.blocks[block].insts.iter().any(|&inst| function.insts[inst].op.is_convergent())
}
