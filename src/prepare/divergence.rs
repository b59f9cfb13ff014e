//! Warns of barriers that a front end may have copied into divergent branches.
//!
//! To a compiler for CPUs a barrier is any call, so jump threading may give each side of a branch
//! a copy of it. Vulkan needs the whole workgroup at one barrier:
//!
//! ```text
//! if id < 8 { a }; barrier; if id < 4 { b }      if id < 8 { a; barrier; ... } else { barrier }
//! ```
//!
//! A value is divergent if it derives from an invocation's own ids or memory. A block is if it is
//! control dependent on a divergent branch, and then so is all that it defines. Paths that end in a
//! trap are left out, or every bounds check would count.

use cranelift_entity::{EntityRef, SecondaryMap};
use spirv::BuiltIn;

use super::calls::CallGraph;
use crate::diagnostic::Code;
use crate::graph::{Adjacency, Dominators, Frontiers, Graph};
use crate::ir::{Block, Flags, Func, Function, InstData, Module, Op, Transfer, Value};
use crate::report::Report;

pub(super) fn check_barriers(module: &Module, report: &mut Report) {
    let is_suspect = |data: &InstData| {
        data.flags.contains(Flags::MAY_BE_COPIED)
            && matches!(data.op, Op::Barrier(it) if it.waits.is_some())
    };
    let has_suspect = |function: &Function| function.instructions().any(|(_, it)| is_suspect(it));
    if !module.functions.values().any(has_suspect) {
        return;
    }
    // Whether a function's result may diverge though its arguments do not.
    let mut diverges = SecondaryMap::<Func, bool>::new();
    for id in CallGraph::new(module).callers_first.into_iter().rev() {
        let function = &module.functions[id];
        let is_source = |data: &InstData| match data.op {
            Op::BuiltIn(it) => !matches!(
                it,
                BuiltIn::WorkgroupId | BuiltIn::NumWorkgroups | BuiltIn::WorkgroupSize
            ),
            Op::Call(callee) => diverges[callee],
            op => matches!(op, Op::Local(_) | Op::Atomic(_) | Op::Wave(_) | Op::Spirv(_)),
        };
        if has_suspect(function) {
            let insts = divergent_blocks(function, is_source)
                .flat_map(|block| &function.blocks[block].insts);
            if let Some(barrier) = insts.map(|&it| &function.insts[it]).find(|it| is_suspect(it)) {
                report.warn(
                    Code::DivergentBarrier,
                    barrier.origin,
                    "only some invocations of a workgroup may reach this barrier. If all do in the \
                     source, the optimiser has copied it: in C or C++ declare it `convergent`, and \
                     in Rust compile with -C opt-level=0",
                );
            }
        }
        diverges[id] = function.instructions().any(|(_, data)| is_source(data));
    }
}

fn divergent_blocks(
    function: &Function,
    is_source: impl Fn(&InstData) -> bool,
) -> impl Iterator<Item = Block> {
    // The nodes are the values, then whether each block runs, then which way each leaves.
    let (values, blocks) = (function.insts.len(), function.blocks.len());
    let (runs, leaves) =
        (move |block: usize| values + block, |block: usize| values + blocks + block);
    let node = |value: Value| value.as_inst().map(EntityRef::index);
    let (mut influences, mut pending) = (Vec::new(), Vec::new());
    let controllers = controllers(function);
    for (block, data) in &function.blocks {
        let at = block.index();
        influences.extend(controllers.of(at).iter().map(|&branch| (leaves(branch), runs(at))));
        for &inst in &data.insts {
            let operands = function.insts[inst].args.iter().filter_map(|&arg| node(arg));
            influences.extend(operands.chain([runs(at)]).map(|from| (from, inst.index())));
            pending.extend(is_source(&function.insts[inst]).then_some(inst.index()));
        }
        let condition = data.terminator.operand().and_then(node);
        influences.extend(condition.into_iter().chain([runs(at)]).map(|from| (from, leaves(at))));
        for edge in &data.terminator.edges {
            for (&arg, parameter) in edge.args.iter().zip(&function.blocks[edge.target].parameters)
            {
                influences.extend(
                    node(arg).into_iter().chain([runs(at)]).map(|from| (from, parameter.index())),
                );
            }
        }
    }
    let influences = Adjacency::new(values + 2 * blocks, influences.iter().copied());
    let mut is_divergent = vec![false; values + 2 * blocks];
    while let Some(node) = pending.pop() {
        if !std::mem::replace(&mut is_divergent[node], true) {
            pending.extend(influences.of(node));
        }
    }
    (0..blocks).filter(move |&block| is_divergent[runs(block)]).map(Block::new)
}

/// For each block, the branches that it is control dependent on: its post-dominance frontier.
fn controllers(function: &Function) -> Adjacency {
    let exit = function.blocks.len();
    let mut reversed = Vec::new();
    for (block, data) in &function.blocks {
        let traps = data.insts.iter().any(|&inst| function.insts[inst].op == Op::Trap);
        let returns = matches!(data.terminator.transfer, Transfer::Return(_)).then_some(exit);
        let targets = data.terminator.edges.iter().map(|edge| edge.target.index()).chain(returns);
        reversed.extend(targets.filter(|_| !traps).map(|target| (target, block.index())));
    }
    let graph = Graph::new(exit + 1, &reversed);
    let dominators = Dominators::new(&graph, exit);
    let (mut frontiers, mut pairs) = (Frontiers::new(&graph, &dominators), Vec::new());
    for &block in dominators.order() {
        frontiers.joins([block], |branch| {
            pairs.push((block, branch));
            false
        });
    }
    Adjacency::new(exit + 1, pairs.iter().copied())
}
