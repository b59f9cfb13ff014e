//! The control-flow graph of a function, and the nesting of its structured constructs.

use rspirv::dr::{Block, Function, Instruction};
use spirv::{Op, Word};

use super::{Index, Inspect, instruction};
use crate::graph::{Dominators, Graph};

/// SPIR-V's universal limit on the nesting of constructs.
pub(crate) const MAX_NESTING: usize = 1023;

pub(crate) fn block(label: Word, instructions: Vec<Instruction>) -> Block {
    Block { label: Some(instruction(Op::Label, None, Some(label), Vec::new())), instructions }
}

pub(crate) fn terminator(block: &Block) -> &Instruction {
    block.instructions.last().expect("every block has a terminator, as the reader checks")
}

/// The `OpSelectionMerge` or `OpLoopMerge` of a header.
pub(crate) fn merge_instruction(block: &Block) -> Option<&Instruction> {
    let candidate = block.instructions.iter().nth_back(1)?;
    matches!(candidate.op(), Op::SelectionMerge | Op::LoopMerge).then_some(candidate)
}

/// The `OpLoopMerge` of a loop header.
pub(crate) fn loop_merge(block: &Block) -> Option<&Instruction> {
    merge_instruction(block).filter(|merge| merge.op() == Op::LoopMerge)
}

/// The labels that a branch or merge instruction names, with any repeats.
pub(crate) fn targets(instruction: &Instruction) -> impl Iterator<Item = Word> + Clone {
    instruction.ids().skip(match instruction.op() {
        Op::Branch | Op::SelectionMerge | Op::LoopMerge => 0,
        Op::BranchConditional | Op::Switch => 1,
        _ => instruction.operands.len(),
    })
}

/// The blocks of a function by their positions, with one edge for each distinct target.
pub(crate) struct Cfg {
    pub graph: Graph,
    pub dominators: Dominators,
}

impl Cfg {
    /// `function` must have a block, and `block_of` maps its labels to positions.
    pub(super) fn new(function: &Function, block_of: impl Fn(Word) -> usize) -> Self {
        let mut edges = Vec::with_capacity(2 * function.blocks.len());
        let mut last_source = vec![usize::MAX; function.blocks.len()];
        for (from, block) in function.blocks.iter().enumerate() {
            for to in targets(terminator(block)).map(&block_of) {
                if std::mem::replace(&mut last_source[to], from) != from {
                    edges.push((from, to));
                }
            }
        }
        let graph = Graph::new(function.blocks.len(), &edges);
        Self { dominators: Dominators::new(&graph, 0), graph }
    }

    /// The reachable blocks, each after its dominators.
    pub fn order(&self) -> &[usize] {
        self.dominators.order()
    }
}

/// For each reachable block, the header of the innermost construct around it.
///
/// A header lies outside its own construct, as its merge block does.
pub(crate) struct Constructs(Vec<Option<usize>>);

impl Constructs {
    pub fn new(index: &Index, function: &Function, cfg: &Cfg) -> Self {
        // A header precedes all that branches to its merge block or continue target, so the first
        // claim on a block is the right one.
        let mut headers = vec![None; function.blocks.len()];
        let mut is_claimed = vec![false; function.blocks.len()];
        for &block in cfg.order() {
            let merge = merge_instruction(&function.blocks[block]);
            let outside = headers[block];
            let inside = if merge.is_some() { Some(block) } else { outside };
            let declared = merge.into_iter().flat_map(targets).map(|label| index.block(label));
            let successors = cfg.graph.successors(block).iter().map(|&next| (next, inside));
            is_claimed[block] = true;
            for (next, header) in declared.zip([outside, inside]).chain(successors) {
                if !std::mem::replace(&mut is_claimed[next], true) {
                    headers[next] = header;
                }
            }
        }
        Self(headers)
    }

    pub fn header(&self, block: usize) -> Option<usize> {
        self.0[block]
    }
}

/// Where a block lies among the constructs of its function.
#[derive(Clone, Copy, Default)]
pub(crate) struct Nesting {
    /// The header of the innermost construct around it.
    pub header: Option<usize>,
    /// The number of constructs around it.
    pub depth: usize,
    /// Whether one of them is a continue construct, from which every path must reach the back edge.
    pub is_in_continue: bool,
}

impl Nesting {
    /// By block. An unreachable block lies in nothing.
    pub fn of_blocks(index: &Index, function: &Function, cfg: &Cfg) -> Vec<Self> {
        let constructs = Constructs::new(index, function, cfg);
        let mut nestings = vec![Self::default(); function.blocks.len()];
        for &block in cfg.order() {
            let Some(header) = constructs.header(block) else { continue };
            let continues = loop_merge(&function.blocks[header])
                .is_some_and(|merge| cfg.dominators.dominates(index.block(merge.id(1)), block));
            let Self { depth, is_in_continue, .. } = nestings[header];
            nestings[block] = Self {
                header: Some(header),
                depth: depth + 1,
                is_in_continue: is_in_continue || continues,
            };
        }
        nestings
    }
}
