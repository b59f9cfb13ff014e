//! Regions: the body of a loop or the whole function, with each loop directly inside as one node.
//!
//! So a region of a reducible graph has no cycle.

use cranelift_entity::EntityRef;

use crate::error::{Error, Result};
use crate::ir::{Block, Cfg, Loops, TokenUse};

/// SPIR-V's limit on nested constructs. Checking it here bounds every climb through the forest.
pub(super) const MAX_DEPTH: u32 = 1023;

/// The loop forest, unless it is too deep for SPIR-V.
pub(super) fn loops(cfg: &Cfg, token_uses: &[TokenUse]) -> Result<Loops> {
    let loops = cfg.loops(token_uses);
    if depth(&loops) > MAX_DEPTH {
        return Err(Error::limit(format!(
            "loops nest deeper than the {MAX_DEPTH} levels of SPIR-V"
        )));
    }
    Ok(loops)
}

/// The depth of the deepest loop.
pub(super) fn depth(loops: &Loops) -> u32 {
    loops.headers().iter().map(|&header| loops.depth(header)).max().unwrap_or(0)
}

/// A node of a region: a block, or the whole loop that the block heads.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct RegionNode {
    pub block: Block,
    pub is_loop: bool,
}

impl RegionNode {
    pub fn block(block: Block) -> Self {
        Self { block, is_loop: false }
    }

    pub fn whole_loop(header: Block) -> Self {
        Self { block: header, is_loop: true }
    }

    /// The node that stands for `source` in the region of `target`: the block itself, or the
    /// outermost loop that holds it but not `target`. `source` must dominate `target`, or have a
    /// forward edge to it.
    pub fn enclosing(loops: &Loops, source: Block, target: Block) -> Self {
        let region = loops.region(target);
        debug_assert!(region.is_none_or(|header| loops.contains(header, source)));
        let (mut node, mut around) = (Self::block(source), loops.innermost(source));
        while around != region {
            let header = around.expect("only its header is entered from outside a loop");
            (node, around) = (Self::whole_loop(header), loops.region(header));
        }
        node
    }
}

impl EntityRef for RegionNode {
    fn new(index: usize) -> Self {
        Self { block: Block::new(index / 2), is_loop: index % 2 == 1 }
    }

    fn index(self) -> usize {
        2 * self.block.index() + usize::from(self.is_loop)
    }
}
