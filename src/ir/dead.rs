//! Dead code: unreachable blocks, and values that no effect depends on.

use cranelift_entity::{EntityRef, SecondaryMap};

use super::{Block, BlockData, Function, Inst, Op, Value};
use crate::graph::Adjacency;

/// Empties unreachable blocks, and removes unused instructions and block parameters.
pub(crate) fn remove_dead_code(function: &mut Function) {
    if !function.has_body() {
        return;
    }
    empty_unreachable_blocks(function);
    let live = live_values(function);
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

fn empty_unreachable_blocks(function: &mut Function) {
    let order = function.reverse_post_order();
    if order.len() < function.blocks.len() {
        let mut reachable = vec![false; function.blocks.len()];
        order.iter().for_each(|block| reachable[block.index()] = true);
        for (_, data) in function.blocks.iter_mut().filter(|(block, _)| !reachable[block.index()]) {
            *data = BlockData::default();
        }
    }
}

fn live_values(function: &Function) -> Vec<bool> {
    let mut live = vec![false; function.insts.len()];
    let mut pending: Vec<Inst> = Vec::new();
    let mut incoming = Vec::new();
    for block in function.blocks.values() {
        pending.extend(block.insts.iter().filter(|&&inst| function.insts[inst].has_effect()));
        pending.extend(block.terminator.operand().and_then(Value::as_inst));
        for edge in &block.terminator.edges {
            let pairs = function.blocks[edge.target].parameters.iter().zip(&edge.args);
            incoming
                .extend(pairs.filter_map(|(to, arg)| Some((to.index(), arg.as_inst()?.index()))));
        }
    }
    let incoming = Adjacency::new(function.insts.len(), incoming.iter().copied());
    while let Some(inst) = pending.pop() {
        if !std::mem::replace(&mut live[inst.index()], true) {
            let data = &function.insts[inst];
            if data.op == Op::Parameter {
                pending.extend(incoming.of(inst.index()).iter().map(|&arg| Inst::new(arg)));
            } else {
                pending.extend(data.operands().filter_map(Value::as_inst));
            }
        }
    }
    live
}
