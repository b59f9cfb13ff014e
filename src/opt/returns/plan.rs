//! Finds the loops that returns leave, and the values that are used after those loops.

use indexmap::IndexSet;
use rspirv::dr::Block;
use rustc_hash::FxBuildHasher;
use spirv::{Op, Word};

use super::{is_return, returns_value};
use crate::spv::{self, Body, Cfg, IdMap, Index, Inspect, Nesting, Place, Site};

/// The new phis may have this many entries, and this many more for each instruction. Without a
/// limit there would be one for each pair of a value and a return.
const PHI_BUDGET: (usize, usize) = (4096, 16);

/// The most entries that fit in one `OpPhi`.
const MAX_PHI_ENTRIES: usize = 32_766;

/// A loop with a return in it.
pub(super) struct Loop {
    pub header: usize,
    pub merge: usize,
    /// The loop around it, which comes earlier in the list.
    pub parent: Option<usize>,
    /// The blocks that break out of it.
    pub exits: Vec<usize>,
    /// The number of returns and of loops with returns that lie directly in it.
    escapes: usize,
}

/// An operand that names a value from inside a loop that its instruction lies after.
pub(super) struct LateUse {
    pub site: Site,
    pub operand: usize,
    /// The outermost of its entries in [`Plan::live_outs`].
    pub live_out: usize,
}

/// A value that needs a phi at the end of a loop.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct LiveOut {
    pub value: Word,
    pub leaves: usize,
    /// The entry for the loop that it has left before, which comes earlier in the list.
    pub inner: Option<usize>,
}

pub(in crate::opt) struct Plan {
    /// The blocks that return, each with the innermost loop around it.
    pub(super) returns: Vec<(usize, Option<usize>)>,
    pub(super) loops: Vec<Loop>,
    pub(super) live_outs: IndexSet<LiveOut, FxBuildHasher>,
    pub(super) late_uses: Vec<LateUse>,
    /// Whether a return lies in a switch, which can break out of a loop but not of another switch.
    pub(super) leaves_switch: bool,
}

impl Plan {
    /// Plans for a pruned function, unless a phi would have to carry one of the `opaque` types.
    pub fn new(index: &Index, body: &Body, opaque: &IdMap<bool>) -> Option<Self> {
        let (blocks, cfg) = (body.blocks(), body.cfg(index));
        let ends = |block: usize| spv::terminator(&blocks[block]);
        let is_stub =
            |block: usize| blocks[block].instructions.len() == 1 && !is_return(ends(block));
        let returns: Vec<_> = (0..blocks.len()).filter(|&block| is_return(ends(block))).collect();
        let has_value = returns_value(index, body);
        if !(0..blocks.len()).all(|block| cfg.dominators.is_reachable(block) || is_stub(block))
            || returns.iter().any(|&block| (ends(block).op() == Op::ReturnValue) != has_value)
            || returns.len() > MAX_PHI_ENTRIES
            || has_value && opaque[body.result_type()]
        {
            return None;
        }

        let nestings = Nesting::of_blocks(index, body.function(), &cfg);
        let forest = Forest::new(blocks, &cfg, &nestings);
        let (loops, homes) = forest.loops_around(index, blocks, &cfg, &returns)?;
        let mut is_in_switch = vec![false; blocks.len()];
        for &block in cfg.order() {
            is_in_switch[block] = nestings[block]
                .header
                .is_some_and(|header| is_in_switch[header] || ends(header).op() == Op::Switch);
        }
        let mut plan = Self {
            leaves_switch: returns.iter().any(|&block| is_in_switch[block]),
            returns: returns.into_iter().map(|block| (block, homes[block])).collect(),
            loops,
            live_outs: IndexSet::default(),
            late_uses: Vec::new(),
        };
        if !plan.loops.is_empty() {
            plan.find_live_outs(index, body, &homes)?;
        }
        let is_opaque = |live_out: &LiveOut| opaque[index.type_of(live_out.value)];
        (!plan.live_outs.iter().any(is_opaque)).then_some(plan)
    }

    fn find_live_outs(
        &mut self,
        index: &Index,
        body: &Body,
        homes: &[Option<usize>],
    ) -> Option<()> {
        let dominators = &body.cfg(index).dominators;
        // This is asked only about blocks that the header dominates.
        let lies_after = |Loop { header, merge, .. }: &Loop, block| {
            dominators.dominates(*header, *merge) && dominators.dominates(*merge, block)
        };
        let mut budget = PHI_BUDGET.0 + PHI_BUDGET.1 * body.len();
        for (site, instruction) in body.instructions() {
            let is_phi = instruction.op() == Op::Phi;
            for operand in 0..instruction.operands.len() {
                let value = instruction.id(operand);
                let Place::Local(definition) = index.place(value) else { continue };
                let user =
                    if is_phi { index.block(instruction.id(operand + 1)) } else { site.block() };
                let (mut home, mut inner) = (homes[definition.block()], None);
                while let Some(leaves) = home.filter(|&home| lies_after(&self.loops[home], user)) {
                    let Loop { parent, ref exits, escapes, .. } = self.loops[leaves];
                    let (number, is_new) =
                        self.live_outs.insert_full(LiveOut { value, leaves, inner });
                    budget = budget.checked_sub(if is_new { exits.len() + escapes } else { 1 })?;
                    (home, inner) = (parent, Some(number));
                }
                self.late_uses.extend(inner.map(|live_out| LateUse { site, operand, live_out }));
            }
        }
        Some(())
    }
}

/// For each block, the header of the innermost loop that holds it.
struct Forest {
    /// Here a header lies outside its own loop.
    around: Vec<Option<usize>>,
    /// Here it lies inside.
    within: Vec<Option<usize>>,
}

impl Forest {
    fn new(blocks: &[Block], cfg: &Cfg, nestings: &[Nesting]) -> Self {
        let (mut around, mut within) = (vec![None; blocks.len()], vec![None; blocks.len()]);
        for &block in cfg.order() {
            around[block] = nestings[block].header.and_then(|header| within[header]);
            within[block] = spv::loop_merge(&blocks[block]).map(|_| block).or(around[block]);
        }
        Self { around, within }
    }

    /// The loops that hold `returns`, and for each block the innermost of them that holds it.
    ///
    /// Gives up on a loop that is not entered by its header and left by its merge block.
    fn loops_around(
        &self,
        index: &Index,
        blocks: &[Block],
        cfg: &Cfg,
        returns: &[usize],
    ) -> Option<(Vec<Loop>, Vec<Option<usize>>)> {
        let Self { around, within } = self;
        let mut escapes = vec![0; blocks.len()];
        returns.iter().filter_map(|&block| within[block]).for_each(|header| escapes[header] += 1);
        for &header in cfg.order().iter().rev() {
            if let Some(outer) = around[header].filter(|_| escapes[header] > 0) {
                escapes[outer] += 1;
            }
        }

        let merge_of = |header: usize| Some(index.block(spv::loop_merge(&blocks[header])?.id(0)));
        let (mut loops, mut homes) = (Vec::new(), vec![None; blocks.len()]);
        for &block in cfg.order() {
            let parent = around[block].and_then(|header| homes[header]);
            homes[block] = if escapes[block] > 0 { Some(loops.len()) } else { parent };
            if let escapes @ 1.. = escapes[block] {
                let merge = merge_of(block).filter(|&merge| merge != block)?;
                loops.push(Loop { header: block, merge, parent, exits: Vec::new(), escapes });
            }
            for &next in cfg.graph.successors(block) {
                if around[next] == within[block] || Some(next) == within[block] {
                    continue;
                }
                let header = within[block].filter(|&header| around[header] == around[next])?;
                (merge_of(header)? == next).then_some(())?;
                if escapes[header] > 0 {
                    loops[homes[header]?].exits.push(block);
                }
            }
        }
        // The merge block of a loop without exits gains an edge, so it must use no values.
        let is_sound = |Loop { merge, exits, escapes, .. }: &Loop| {
            let is_empty = blocks[*merge].instructions[0].op() == Op::Unreachable;
            (is_empty || !exits.is_empty()) && exits.len() + escapes <= MAX_PHI_ENTRIES
        };
        loops.iter().all(is_sound).then_some((loops, homes))
    }
}
