//! Dead code: unreachable blocks, and values that no effect depends on.

use cranelift_entity::{EntityRef, SecondaryMap};

use super::{Block, BlockData, Function, Inst, Op, Value};
use crate::graph::Adjacency;

/// Empties unreachable blocks, and removes unused instructions and block parameters.
pub(crate) fn remove_dead_code(function: &mut Function) {
    if !function.has_body() {
        return;
    }
    let order = function.reverse_post_order();
    empty_unreachable_blocks(function, &order);
    let (mut live, watches) = live_values(function, &order);
    function.parameters().iter().for_each(|parameter| live[parameter.index()] = true);
    for watch in watches {
        function.insts[watch].release(|value| !live[value.index()]);
    }
    let mut kept_positions: SecondaryMap<Block, Option<Vec<usize>>> = SecondaryMap::new();
    for (block, data) in &mut function.blocks {
        data.insts.retain(|inst| live[inst.index()]);
        let is_live = |parameter: &Inst| live[parameter.index()];
        if block != Block::ENTRY && !data.parameters.iter().all(is_live) {
            let positions = (0..data.parameters.len()).filter(|&at| is_live(&data.parameters[at]));
            kept_positions[block] = Some(positions.collect());
            data.parameters.retain(|parameter| is_live(parameter));
        }
    }
    for edge in function.blocks.values_mut().flat_map(|block| &mut block.terminator.edges) {
        if let Some(positions) = &kept_positions[edge.target] {
            edge.args = positions.iter().map(|&at| edge.args[at]).collect();
        }
    }
}

fn empty_unreachable_blocks(function: &mut Function, order: &[Block]) {
    if order.len() < function.blocks.len() {
        let mut reachable = vec![false; function.blocks.len()];
        order.iter().for_each(|block| reachable[block.index()] = true);
        for (_, data) in function.blocks.iter_mut().filter(|(block, _)| !reachable[block.index()]) {
            *data = BlockData::default();
        }
    }
}

/// One backward sweep meets most uses before their definitions, and reads memory in order. Only
/// what comes alive behind it, by way of a back edge, needs the worklist.
///
/// The watches that it passes are listed too.
fn live_values(function: &Function, order: &[Block]) -> (Vec<bool>, Vec<Inst>) {
    let incoming = incoming_values(function);
    let mut live = vec![false; function.insts.len()];
    let mut is_passed = live.clone();
    let (mut pending, mut watches) = (Vec::new(), Vec::new());
    for block in order.iter().rev().map(|&block| &function.blocks[block]) {
        if let Some(operand) = block.terminator.operand().and_then(Value::as_inst) {
            live[operand.index()] = true;
        }
        for &inst in block.parameters.iter().chain(&block.insts).rev() {
            is_passed[inst.index()] = true;
            if function.insts[inst].has_effect() {
                live[inst.index()] = true;
                watches.extend(function.insts[inst].is_watch().then_some(inst));
            }
            let mut next = Some(inst).filter(|inst| live[inst.index()]);
            while let Some(user) = next {
                let mut mark = |used: Inst| {
                    if !std::mem::replace(&mut live[used.index()], true) && is_passed[used.index()]
                    {
                        pending.push(used);
                    }
                };
                let data = &function.insts[user];
                if matches!(data.op, Op::Parameter) {
                    let args = incoming.iter().flat_map(|incoming| incoming.of(user.index()));
                    args.copied().map(Inst::new).for_each(mark);
                } else {
                    data.operands().filter_map(Value::as_inst).for_each(&mut mark);
                }
                next = pending.pop();
            }
        }
    }
    (live, watches)
}

/// For each block parameter, the instructions that edges pass to it. `None` if they pass none.
fn incoming_values(function: &Function) -> Option<Adjacency> {
    let edges = function.blocks.values().flat_map(|block| &block.terminator.edges);
    let pairs = edges.filter(|edge| !edge.args.is_empty()).flat_map(|edge| {
        let passed = function.blocks[edge.target].parameters.iter().zip(&edge.args);
        passed.filter_map(|(to, arg)| Some((to.index(), arg.as_inst()?.index())))
    });
    let pairs: Vec<_> = pairs.collect();
    (!pairs.is_empty()).then(|| Adjacency::new(function.insts.len(), pairs.iter().copied()))
}
