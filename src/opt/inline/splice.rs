//! Rebuilds a function with the code of its callees in place of the calls.
//!
//! Instructions stream from a stack of frames into the new blocks. A callee's first block carries
//! on the block of the call, and the rest of that block carries on the callee's returning one. So
//! a callee of one block adds no block, and the code after a call runs with the invocations that
//! return from it.

use std::mem::{replace, take};
use std::vec;

use rspirv::dr::{Block, Instruction, Operand};
use spirv::{Op, Word};

use super::calls::CallGraph;
use super::debug::{self, Location, Origin};
use crate::opt::branches::branch;
use crate::opt::returns::is_return;
use crate::spv::{self, Body, IdMap, Index, Inspect, Program, id_operands, instruction};

pub(super) struct Splicer<'a> {
    is_inlined: &'a [bool],
    /// By function, how often its code is still needed. The last to need it takes the original.
    needs: Vec<usize>,
    /// For an id of the function that is being copied, the id in the copy.
    copies: IdMap<Word>,
    /// For the label of an old block, that of the new block which ends with its terminator.
    ends: IdMap<Word>,
}

/// A function whose code is streaming.
struct Frame {
    function: Word,
    /// The call that it replaces.
    call: Option<Instruction>,
    blocks: vec::IntoIter<Block>,
    /// The label of its current block, and what is left of that, last instruction first.
    label: Word,
    rest: Vec<Instruction>,
    location: Location,
    origin: Origin,
}

impl Frame {
    fn new(function: Word, call: Option<Instruction>, blocks: Vec<Block>, origin: Origin) -> Self {
        let (label, rest, location) = Default::default();
        Self { function, call, blocks: blocks.into_iter(), label, rest, location, origin }
    }

    /// Moves on to the next block, and returns its label.
    fn advance(&mut self) -> Option<Instruction> {
        let Block { label, instructions } = self.blocks.next()?;
        (self.rest, self.location) = (instructions, Location::default());
        self.rest.reverse();
        label.inspect(|label| self.label = label.result())
    }
}

/// The function that is being built.
#[derive(Default)]
struct Output {
    blocks: Vec<Block>,
    /// The callees' variables, which must be declared in the first block.
    variables: Vec<Instruction>,
}

impl Output {
    /// The code of the open block.
    fn code(&mut self) -> &mut Vec<Instruction> {
        &mut self.blocks.last_mut().expect("a function starts with a label").instructions
    }

    fn label(&self) -> Word {
        self.blocks.last().and_then(Block::label_id).unwrap_or(0)
    }

    fn branch_to_new_block(&mut self, label: Word) {
        self.code().push(branch(label));
        self.blocks.push(spv::block(label, Vec::new()));
    }

    /// A variable gets its initial value each time the callee runs.
    fn hoist(&mut self, mut variable: Instruction) {
        let initialiser = if variable.op() == Op::Variable { 1 } else { 2 };
        if let value @ 1.. = variable.id(initialiser) {
            let operands = id_operands([variable.result(), value]);
            self.code().push(instruction(Op::Store, None, None, operands));
            variable.operands.truncate(initialiser);
        }
        self.variables.push(variable);
    }
}

impl<'a> Splicer<'a> {
    pub fn new(graph: &CallGraph, is_inlined: &'a [bool]) -> Self {
        let needs =
            graph.nodes.iter().map(|node| node.callers + usize::from(node.is_root)).collect();
        Self { is_inlined, needs, copies: IdMap::default(), ends: IdMap::default() }
    }

    /// Inlines the chosen callees of a function, and theirs.
    pub fn expand(&mut self, program: &mut Program, function: usize) {
        let Program { index, bodies } = program;
        let (id, blocks) = (bodies[function].id(), bodies[function].take_blocks());
        let mut is_defined =
            blocks[0].instructions.iter().any(|each| debug::is_definition(index, each, id));
        let mut frame = Frame::new(id, None, blocks, Origin::default());
        let (mut callers, mut output) = (Vec::new(), Output::default());
        loop {
            let Some(mut next) = frame.rest.pop() else {
                let Some(label) = frame.advance() else { break };
                output.blocks.push(Block { label: Some(label), instructions: Vec::new() });
                continue;
            };
            if frame.rest.is_empty() {
                self.ends[frame.label] = output.label();
            }
            let callee = index.function(next.id(0)).filter(|&callee| self.is_inlined[callee]);
            let is_callee = frame.call.is_some();
            match (next.op(), callee) {
                (Op::FunctionCall, Some(callee)) => {
                    leave_loop_header(index, &mut frame, &mut output);
                    let origin = Origin::new(index, &frame.location);
                    let entered = self.enter(index, &mut bodies[callee], callee, next, origin);
                    callers.push(replace(&mut frame, entered));
                }
                (Op::Return | Op::ReturnValue, _) if let Some(caller) = callers.pop() => {
                    let callee = replace(&mut frame, caller);
                    frame.location.restore(index, &callee.location, output.code());
                    callee.call.iter().for_each(|call| substitute(index, call, next.id(0)));
                }
                (Op::Variable | Op::UntypedVariableKHR, _) if is_callee => output.hoist(next),
                (Op::Label, _) => output.branch_to_new_block(next.result()),
                (Op::ExtInst, _)
                    if is_callee && debug::is_definition(index, &next, frame.function) =>
                {
                    // DXC describes the function of the source, but not the entry point around it.
                    if output.blocks.len() == 1
                        && self.is_gone(index, frame.function)
                        && !replace(&mut is_defined, true)
                    {
                        debug::redefine(&mut next, id);
                        output.code().push(next);
                    } else {
                        index.forget(&next);
                    }
                }
                _ => {
                    frame.origin.adopt(index, &mut next);
                    frame.location.follow(index, &next);
                    output.code().push(next);
                }
            }
        }
        self.finish(index, &mut bodies[function], output);
    }

    fn is_gone(&self, index: &Index, function: Word) -> bool {
        index.function(function).is_some_and(|function| self.needs[function] == 0)
    }

    fn enter(
        &mut self,
        index: &mut Index,
        callee: &mut Body,
        number: usize,
        call: Instruction,
        origin: Origin,
    ) -> Frame {
        self.needs[number] -= 1;
        let (parameters, mut blocks) = match self.needs[number] {
            0 => (callee.function().parameters.clone(), callee.take_blocks()),
            _ => self.copy(index, callee),
        };
        for (parameter, argument) in parameters.iter().zip(call.ids().skip(1)) {
            substitute(index, parameter, argument);
        }
        // The returning block dominates no other, so it may come last.
        let returning = blocks.iter().position(|block| is_return(spv::terminator(block)));
        let returning = returning.expect("the returns are merged");
        blocks[returning..].rotate_left(1);
        let mut frame = Frame::new(callee.id(), Some(call), blocks, origin);
        frame.advance().iter().for_each(|label| index.forget(label));
        frame
    }

    /// The parameters and blocks of a function, with new ids that are decorated like the old.
    fn copy(&mut self, index: &mut Index, body: &Body) -> (Vec<Instruction>, Vec<Block>) {
        let (mut parameters, mut blocks) =
            (body.function().parameters.clone(), body.blocks().to_vec());
        let code = blocks
            .iter_mut()
            .flat_map(|block| block.label.iter_mut().chain(&mut block.instructions));
        let mut all: Vec<&mut Instruction> = parameters.iter_mut().chain(code).collect();
        for each in &mut all {
            if let Some(original) = each.result_id {
                let copy = index.fresh(each.ty());
                index.copy_decorations(original, copy);
                (self.copies[original], each.result_id) = (copy, Some(copy));
            }
        }
        // No function uses another's ids, so what earlier copies left in the table does no harm.
        let operands = all.into_iter().flat_map(|each| &mut each.operands);
        for id in operands.filter_map(Operand::id_ref_any_mut) {
            if let copy @ 1.. = self.copies[*id] {
                *id = copy;
            }
        }
        (parameters, blocks)
    }

    fn finish(&self, index: &mut Index, body: &mut Body, mut output: Output) {
        output.blocks[0].instructions.splice(..0, take(&mut output.variables));
        for mut block in output.blocks {
            for phi in block.instructions.iter_mut().filter(|each| each.op() == Op::Phi) {
                let parents = phi.operands.iter_mut().skip(1).step_by(2);
                parents
                    .filter_map(Operand::id_ref_any_mut)
                    .for_each(|label| *label = self.ends[*label]);
            }
            body.insert_block(0, block);
        }
        body.commit(index);
    }
}

/// Replaces a parameter or call with `value`, which is 0 if there is none.
fn substitute(index: &mut Index, old: &Instruction, value: Word) {
    if value != 0 {
        index.copy_non_uniform(old.result(), index.resolve(value));
        index.alias(old.result(), value);
    }
    index.forget(old);
}

/// Ends the open block if it is a loop header, whose merge instruction must stay in the block that
/// the back edge goes to.
fn leave_loop_header(index: &mut Index, frame: &mut Frame, output: &mut Output) {
    if frame.rest.get(1).is_none_or(|merge| merge.op() != Op::LoopMerge) {
        return;
    }
    let mut merge = frame.rest.remove(1);
    // A loop of one block is its own continue target. That part passes to its branch alone.
    if merge.id(1) == frame.label && spv::targets(&frame.rest[0]).any(|to| to == frame.label) {
        let latch = index.fresh(0);
        merge.operands[1] = Operand::IdRef(latch);
        frame.rest.insert(1, instruction(Op::Label, None, Some(latch), Vec::new()));
    }
    output.code().push(merge);
    output.branch_to_new_block(index.fresh(0));
}
