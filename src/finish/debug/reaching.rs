//! Which binding of each piece reaches a point, for blocks that are visited in any order.
//!
//! A piece has a *join* wherever SSA form would give it a phi. Elsewhere a block starts as its
//! dominator ends, so the state is kept for a path down the dominator tree.

use std::rc::Rc;

use rspirv::dr::Operand;
use spirv::{Op, Word};

use super::bindings::Bindings;
use crate::graph::Frontiers;
use crate::spv::{Body, Cfg, Index, Site, instruction};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    Unknown,
    Binding(usize),
    Join(usize),
}

/// One that may become a phi.
struct Join {
    block: usize,
    ty: Word,
    /// With the predecessor that each comes from.
    incoming: Vec<(Source, usize)>,
    phi: Option<Word>,
}

pub(super) struct Reaching<'a> {
    cfg: Rc<Cfg>,
    bindings: &'a Bindings,
    joins: Vec<Join>,
    /// The joins that have been given an id, and are not yet instructions.
    pending: Vec<usize>,
    /// For each block, the pieces that have a join there and their sources.
    on_entry: Vec<Vec<(usize, Source)>>,
    current: Vec<Source>,
    /// The pieces whose sources have changed since this was last drained.
    pub changed: Vec<usize>,
    /// The blocks of the path, each with the length of `shadowed` before it.
    path: Vec<(usize, usize)>,
    is_on_path: Vec<bool>,
    shadowed: Vec<(usize, Source)>,
}

impl<'a> Reaching<'a> {
    pub fn new(cfg: &Rc<Cfg>, bindings: &'a Bindings, adds_phis: bool) -> Self {
        let (mut joins, mut on_entry) = (Vec::new(), vec![Vec::new(); cfg.graph.len()]);
        let (dominators, mut frontiers) = (&cfg.dominators, None);
        for (number, piece) in bindings.pieces.iter().enumerate().filter(|_| cfg.graph.len() > 1) {
            let blocks = piece.bindings.iter().map(|&binding| bindings.list[binding].site.block());
            let blocks = blocks.filter(|&block| dominators.is_reachable(block));
            // Outside the block that dominates all of its bindings, a piece has no value anyway.
            let first = piece.site.block();
            let is_under = |block| dominators.dominates(first, block);
            let top = if blocks.clone().all(is_under) { first } else { 0 };
            let frontiers = frontiers.get_or_insert_with(|| Frontiers::new(&cfg.graph, dominators));
            let is_live = |join| join != top && dominators.dominates(top, join);
            for block in frontiers.joins(blocks.filter(|&block| block != top), is_live) {
                let source = piece.ty.filter(|_| adds_phis).map_or(Source::Unknown, |ty| {
                    joins.push(Join { block, ty, incoming: Vec::new(), phi: None });
                    Source::Join(joins.len() - 1)
                });
                on_entry[block].push((number, source));
            }
        }
        Self {
            current: vec![Source::Unknown; bindings.pieces.len()],
            changed: Vec::new(),
            is_on_path: vec![false; cfg.graph.len()],
            cfg: Rc::clone(cfg),
            bindings,
            joins,
            pending: Vec::new(),
            on_entry,
            path: Vec::new(),
            shadowed: Vec::new(),
        }
    }

    pub fn source(&self, piece: usize) -> Source {
        self.current[piece]
    }

    /// Moves to the start of a block.
    pub fn enter(&mut self, block: usize) {
        let (mut missing, mut above) = (Vec::new(), self.cfg.dominators.parent(block));
        while let Some(dominator) = above.filter(|&it| !self.is_on_path[it]) {
            missing.push(dominator);
            above = self.cfg.dominators.parent(dominator);
        }
        while let Some((left, kept)) = self.path.pop_if(|&mut (top, _)| Some(top) != above) {
            self.is_on_path[left] = false;
            for (piece, source) in self.shadowed.drain(kept..).rev() {
                self.current[piece] = source;
                self.changed.push(piece);
            }
        }
        for dominator in missing.into_iter().rev() {
            self.push(dominator);
            let count = |end| self.bindings.list.partition_point(|it| it.site.block() < end);
            (count(dominator)..count(dominator + 1)).for_each(|binding| _ = self.pass(binding));
        }
        self.push(block);
    }

    fn push(&mut self, block: usize) {
        self.path.push((block, self.shadowed.len()));
        self.is_on_path[block] = true;
        for position in 0..self.on_entry[block].len() {
            let (piece, source) = self.on_entry[block][position];
            self.shadow(piece, source);
        }
    }

    fn shadow(&mut self, piece: usize, source: Source) {
        self.shadowed.push((piece, std::mem::replace(&mut self.current[piece], source)));
        self.changed.push(piece);
    }

    /// Moves past a binding, and gives the new source of its piece.
    pub fn pass(&mut self, number: usize) -> Source {
        let binding = &self.bindings.list[number];
        let source = binding.operand.map_or(Source::Unknown, |_| Source::Binding(number));
        self.shadow(binding.piece, source);
        source
    }

    /// Notes what the end of a block passes to the joins that follow.
    pub fn leave(&mut self, block: usize) {
        for &next in self.cfg.graph.successors(block) {
            for &(piece, source) in &self.on_entry[next] {
                if let Source::Join(join) = source {
                    self.joins[join].incoming.push((self.current[piece], block));
                }
            }
        }
    }

    /// The id of the phi that a join will become.
    pub fn phi(&mut self, index: &mut Index, join: usize) -> Word {
        let ty = self.joins[join].ty;
        *self.joins[join].phi.get_or_insert_with(|| {
            self.pending.push(join);
            index.fresh(ty)
        })
    }

    /// Adds those phis, once every block has been left. A piece that can have a phi is only
    /// unknown before its first value, when any will do.
    pub fn add_phis(&mut self, index: &mut Index, body: &mut Body) {
        while let Some(join) = self.pending.pop() {
            let Join { block, ty, phi, .. } = self.joins[join];
            let mut operands = Vec::new();
            for (source, from) in std::mem::take(&mut self.joins[join].incoming) {
                let value = match source {
                    Source::Unknown => None,
                    Source::Binding(number) => self.bindings.list[number].operand,
                    Source::Join(other) => Some(self.phi(index, other)),
                };
                let value = value.unwrap_or_else(|| index.undef(ty));
                operands.extend([value, body.label(from)].map(Operand::IdRef));
            }
            body.insert(Site::new(block, 0), instruction(Op::Phi, Some(ty), phi, operands));
        }
    }
}
