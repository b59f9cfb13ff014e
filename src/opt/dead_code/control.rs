//! Which construct decides whether, and how often, the code of a block runs.
//!
//! A construct is named by the label of its header. The function as a whole is 0.

use spirv::{Op, Word};

use crate::spv::{self, Body, Constructs, IdMap, Index, Inspect};

#[derive(Clone, Copy, Default)]
struct Nesting {
    around: Word,
    is_header: bool,
    is_loop_header: bool,
}

#[derive(Default)]
pub(super) struct Control(IdMap<Nesting>);

impl Control {
    /// Takes in a function, and returns the constructs that can end elsewhere than at their merge
    /// blocks, or never.
    pub fn add(&mut self, index: &Index, body: &Body) -> Vec<Word> {
        if body.blocks().len() < 2 {
            return Vec::new();
        }
        let cfg = body.cfg(index);
        let constructs = Constructs::new(index, body.function(), &cfg);
        let merge_of = |block: usize| spv::merge_instruction(&body.blocks()[block]);
        let mut open_ended = Vec::new();
        for &block in cfg.order() {
            let own = merge_of(block);
            self.0[body.label(block)] = Nesting {
                around: constructs.header(block).map_or(0, |header| body.label(header)),
                is_header: own.is_some(),
                is_loop_header: own.is_some_and(|merge| merge.op() == Op::LoopMerge),
            };
            let Some(header) = own.map(|_| block).or(constructs.header(block)) else { continue };
            let merge = merge_of(header).map(|merge| index.block(merge.id(0)));
            let stays_within = |&next: &usize| {
                Some(next) == merge || next == header || constructs.header(next) == Some(header)
            };
            let successors = cfg.graph.successors(block);
            let can_end = merge.is_some_and(|merge| cfg.dominators.is_reachable(merge));
            if !can_end || successors.is_empty() || !successors.iter().all(stays_within) {
                open_ended.push(body.label(header));
            }
        }
        open_ended
    }

    /// The innermost construct that a block lies strictly inside.
    pub fn around(&self, label: Word) -> Word {
        self.0[label].around
    }

    /// The construct that the instructions of a block need. A loop header runs with its loop.
    pub fn guard(&self, label: Word) -> Word {
        if self.0[label].is_loop_header { label } else { self.around(label) }
    }

    /// The construct whose course the branch of a block steers.
    pub fn decider(&self, label: Word) -> Word {
        if self.0[label].is_header { label } else { self.around(label) }
    }
}
