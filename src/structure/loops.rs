//! The loop forest: natural loops, extended over the users of their convergence tokens.
//!
//! A loop is named by its header. A *region* is a loop's body or the whole function, in which each
//! loop directly inside counts as a single node. So a region of a reducible graph has no cycle.
//!
//! Loops are found from the inside out, by walking backwards from their latches. A union-find
//! forest collapses each finished loop into its header, so that the walk is near-linear. It also
//! starts from each block that [uses a token](super::tokens) made in the loop:
//!
//! ```text
//! header: %t = convergence.loop;  branch c, found, latch
//! latch:  jump header
//! found:  wave_op [%t];  jump exit       ; on no cycle, yet in the loop
//! ```

use cranelift_entity::packed_option::PackedOption;
use cranelift_entity::{EntityRef, SecondaryMap};

use super::cfg::Cfg;
use super::tokens::TokenUse;
use super::union_find::UnionFind;
use crate::error::{Error, Result};
use crate::graph::Adjacency;
use crate::ir::Block;

/// SPIR-V's limit on nested constructs. Checking it here bounds every climb through the forest.
const MAX_DEPTH: u32 = 1023;

/// A loop's header, or `None` for the function.
pub(super) type Region = Option<Block>;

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
}

impl EntityRef for RegionNode {
    fn new(index: usize) -> Self {
        Self { block: Block::new(index / 2), is_loop: index % 2 == 1 }
    }

    fn index(self) -> usize {
        2 * self.block.index() + usize::from(self.is_loop)
    }
}

#[derive(Default)]
pub(super) struct Loops {
    innermost: SecondaryMap<Block, PackedOption<Block>>,
    parents: SecondaryMap<Block, PackedOption<Block>>,
    /// Inner loops come before outer ones.
    headers: Vec<Block>,
}

impl Loops {
    pub fn new(cfg: &Cfg, token_uses: &[TokenUse]) -> Result<Self> {
        let headers = cfg.blocks().rev().filter(|&block| cfg.latches(block).next().is_some());
        let mut loops = Self { headers: headers.collect(), ..Self::default() };
        if !loops.headers.is_empty() {
            loops.find_bodies(cfg, token_uses);
            loops.check_depth()?;
        }
        Ok(loops)
    }

    /// Walks backwards from each loop's latches, stepping over the loops that are complete.
    fn find_bodies(&mut self, cfg: &Cfg, token_uses: &[TokenUse]) {
        let pairs = token_uses.iter().map(|each| (each.definition.index(), each.user.index()));
        let users = Adjacency::new(cfg.len(), pairs);
        let users = |block: Block| users.of(block.index()).iter().map(|&user| Block::new(user));
        let mut outermost = UnionFind::new(cfg.len());
        let mut pending = Vec::new();
        for &header in &self.headers {
            self.innermost[header] = header.into();
            pending.extend(cfg.latches(header).chain(users(header)));
            while let Some(block) = pending.pop() {
                let block = Block::new(outermost.find(block.index()));
                // A new header for an irreducible cycle can come between a token and its user.
                if block == header || !cfg.dominates(header, block) {
                    continue;
                }
                outermost.union(header.index(), block.index());
                pending.extend(cfg.entries(block));
                if self.innermost[block].is_some() {
                    self.parents[block] = header.into();
                } else {
                    self.innermost[block] = header.into();
                    pending.extend(users(block));
                }
            }
        }
    }

    fn check_depth(&self) -> Result<()> {
        let mut depths = SecondaryMap::<Block, u32>::new();
        for &header in self.headers.iter().rev() {
            depths[header] = 1 + self.region(header).map_or(0, |parent| depths[parent]);
            if depths[header] > MAX_DEPTH {
                let message = format!("loops nest deeper than the {MAX_DEPTH} levels of SPIR-V");
                return Err(Error::limit(message));
            }
        }
        Ok(())
    }

    pub fn headers(&self) -> &[Block] {
        &self.headers
    }

    pub fn is_header(&self, block: Block) -> bool {
        self.innermost(block) == Some(block)
    }

    /// The smallest loop that holds `block`.
    pub fn innermost(&self, block: Block) -> Region {
        self.innermost[block].expand()
    }

    /// The region in which a forward edge to `block` ends. For a header, that is around its loop.
    pub fn region(&self, block: Block) -> Region {
        if self.is_header(block) { self.parents[block].expand() } else { self.innermost(block) }
    }

    /// The node that stands for `source` in the region of `target`: the block itself, or the
    /// outermost loop that holds it but not `target`. `source` must dominate `target`, or have a
    /// forward edge to it.
    pub fn enclosing_node(&self, source: Block, target: Block) -> RegionNode {
        let region = self.region(target);
        let (mut node, mut around) = (RegionNode::block(source), self.innermost(source));
        while around != region {
            let header = around.expect("only its header is entered from outside a loop");
            (node, around) = (RegionNode::whole_loop(header), self.parents[header].expand());
        }
        node
    }

    /// Moves a block that heads no loop into the loop of `header`.
    pub fn adopt(&mut self, header: Block, block: Block) {
        self.innermost[block] = header.into();
    }
}
