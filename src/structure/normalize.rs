//! Local rewrites of terminators, which leave the later steps fewer cases.
//!
//! | Before | After | Because |
//! |---|---|---|
//! | An edge to a block that only returns | A return of its own | It may stand in any construct |
//! | Two edges to a block, with different arguments | One gets a block | A phi lists blocks |
//! | A branch or switch with one target | A jump | It needs no construct |
//! | A switch with too many cases | A chain of switches | SPIR-V limits them |
//!
//! Only terminators are copied or added, so every lane runs the same instructions as before.

use cranelift_entity::SecondaryMap;
use rustc_hash::FxHashMap;

use crate::ir::{Block, Edge, Function, Terminator, Transfer, Value};

/// SPIR-V's universal limit.
const MAX_CASES: usize = 16_383;

/// Gives each source of an edge to a bare `return` or `unreachable` one of its own.
///
/// LLVM joins all returns in one block, but a return may stand in any construct, and is shorter
/// than the way out. `blocks` are in reverse post-order.
pub(super) fn return_early(function: &mut Function, blocks: &[Block]) {
    for &block in blocks.iter().rev() {
        let mut previous: Option<(Edge, Block)> = None;
        for index in 0..function.blocks[block].terminator.edges.len() {
            let terminator = &function.blocks[block].terminator;
            let edge = &terminator.edges[index];
            let Some(ending) = bare_ending(function, edge) else { continue };
            let edge = edge.clone();
            if terminator.transfer == Transfer::Jump {
                function.blocks[block].terminator = ending;
                copy_watches(function, &edge, block);
                continue;
            }
            let own = match &previous {
                Some((last, own)) if last.target == edge.target && last.args == edge.args => *own,
                _ => {
                    let own = add_block(function, ending);
                    copy_watches(function, &edge, own);
                    previous.insert((edge, own)).1
                }
            };
            function.blocks[block].terminator.edges[index] = Edge::new(own, &[]);
        }
    }
}

/// The terminator that does what `edge` does, if its target only ends the function.
fn bare_ending(function: &Function, edge: &Edge) -> Option<Terminator> {
    let target = &function.blocks[edge.target];
    if !target.terminator.edges.is_empty() || function.code(edge.target).next().is_some() {
        return None;
    }
    let mut ending = target.terminator.clone();
    ending.map_operands(|value| on_edge(function, edge, value));
    Some(ending)
}

/// Appends to `block` the watches of a bare ending, as they are when `edge` leads there.
fn copy_watches(function: &mut Function, edge: &Edge, block: Block) {
    for watch in function.blocks[edge.target].insts.clone() {
        let mut data = function.insts[watch].clone();
        data.map_operands(|value| on_edge(function, edge, value));
        let copy = function.insts.push(data);
        function.blocks[block].insts.push(copy);
    }
}

/// The argument that `edge` passes for `value`, if that is a parameter of its target.
fn on_edge(function: &Function, edge: &Edge, value: Value) -> Value {
    let parameters = &function.blocks[edge.target].parameters;
    let index = parameters.iter().position(|&parameter| value == parameter.into());
    index.map_or(value, |index| edge.args[index])
}

/// Afterwards, in these blocks, a branch or switch has several targets, edges that share a target
/// share their arguments, and no switch is too wide for SPIR-V.
pub(super) fn terminators(function: &mut Function, blocks: &[Block]) {
    let mut first_edges = function.per_block();
    for &block in blocks {
        if function.blocks[block].terminator.edges.is_empty() {
            continue;
        }
        separate_edges(function, block, &mut first_edges);
        split_switch(function, block);
        jump_if_one_target(&mut function.blocks[block].terminator);
    }
}

pub(super) fn jump_if_one_target(terminator: &mut Terminator) {
    if terminator.edges.iter().all(|edge| edge.target == terminator.edges[0].target) {
        terminator.transfer = Transfer::Jump;
        terminator.edges.truncate(1);
    }
}

/// Sends an edge through a new block if an earlier one brings other arguments to its target.
///
/// `first_edges` holds, for each target, the last source seen and its first edge there.
fn separate_edges(
    function: &mut Function,
    block: Block,
    first_edges: &mut SecondaryMap<Block, Option<(Block, usize)>>,
) {
    let mut detours = FxHashMap::default();
    for index in 0..function.blocks[block].terminator.edges.len() {
        let edges = &function.blocks[block].terminator.edges;
        let edge = &edges[index];
        match first_edges[edge.target] {
            Some((source, first)) if source == block && edges[first].args == edge.args => {}
            Some((source, _)) if source == block => {
                let mut jump = Terminator::jump(edge.clone());
                jump.hints.unroll = function.blocks[block].terminator.hints.unroll;
                let key = (edge.target, edge.args.clone());
                let detour = *detours.entry(key).or_insert_with(|| add_block(function, jump));
                function.blocks[block].terminator.edges[index] = Edge::new(detour, &[]);
            }
            _ => first_edges[edge.target] = Some((block, index)),
        }
    }
}

/// Moves surplus cases to further switches, each the default of the one before.
fn split_switch(function: &mut Function, block: Block) {
    loop {
        let terminator = &mut function.blocks[block].terminator;
        let Transfer::Switch(selector, cases) = &mut terminator.transfer else { return };
        if cases.len() <= MAX_CASES {
            return;
        }
        let kept = cases.len() - MAX_CASES;
        let transfer = Transfer::Switch(*selector, cases.split_off(kept));
        let default = terminator.edges[0].clone();
        let edges = std::iter::once(default).chain(terminator.edges.drain(1 + kept..)).collect();
        let mut rest = Terminator { transfer, edges, ..*terminator };
        jump_if_one_target(&mut rest);
        let rest = add_block(function, rest);
        function.blocks[block].terminator.edges[0] = Edge::new(rest, &[]);
    }
}

/// A new block that holds only `terminator`.
pub(super) fn add_block(function: &mut Function, terminator: Terminator) -> Block {
    let block = function.add_block();
    function.blocks[block].terminator = terminator;
    block
}
