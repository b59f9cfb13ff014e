//! The call graph, with what the places of its calls demand of each callee.

use rspirv::dr::Instruction;
use spirv::{Decoration, Op};

use crate::graph::{Components, Graph};
use crate::opt::returns::{is_return, returns_value};
use crate::spv::{self, Body, IdMap, Index, Inspect, Nesting, Program, Set};

#[derive(Clone, Copy)]
pub(super) struct Call {
    pub callee: usize,
    /// The number of constructs around the call.
    pub depth: usize,
    is_in_continue: bool,
}

#[derive(Clone, Default)]
pub(super) struct Node {
    pub calls: Vec<Call>,
    /// The number of calls to it, from functions that can run.
    pub callers: usize,
    /// The depth of the deepest of those calls.
    pub call_depth: usize,
    /// The depth of its own deepest block.
    pub depth: usize,
    /// Whether something other than a call needs it.
    pub is_root: bool,
    /// Whether one of the calls to it has to stay.
    pub is_pinned: bool,
    /// Whether it can end otherwise than by returning.
    can_abort: bool,
    /// Whether it can run as part of a continue construct.
    is_in_continue: bool,
}

pub(super) struct CallGraph {
    /// By function.
    pub nodes: Vec<Node>,
    /// The functions that a root reaches.
    pub callees_first: Vec<usize>,
}

impl CallGraph {
    pub fn new(program: &Program) -> Self {
        let Program { index, bodies } = program;
        let mut nodes = vec![Node::default(); bodies.len()];
        let module = &index.module;
        let outside = module.entry_points.iter().chain(&module.execution_modes);
        for global in outside.chain(&module.debug_string_source).chain(&module.types_global_values)
        {
            if index.set(global) != Some(Set::DebugInfo) {
                let named =
                    global.ids().chain(global.result_type).filter_map(|id| index.function(id));
                named.for_each(|function| nodes[function].is_root = true);
            }
        }
        let mut void_calls = IdMap::default();
        for (function, body) in bodies.iter().enumerate() {
            nodes[function].is_root |= index.has(body.id(), Decoration::LinkageAttributes);
            if !body.blocks().is_empty() {
                survey(program, function, &mut nodes);
            }
            find_mentions(program, body, &mut nodes, &mut void_calls);
        }

        let calls = nodes.iter().enumerate();
        let edges = calls
            .flat_map(|(caller, node)| node.calls.iter().map(move |call| (caller, call.callee)));
        // One more node stands for the outside, and calls the roots.
        let outside = nodes.len();
        let roots = (0..outside).filter(|&root| nodes[root].is_root).map(|root| (outside, root));
        let graph = Graph::new(outside + 1, &edges.chain(roots).collect::<Vec<_>>());
        let cycles = Components::new(&graph);
        let mut order = graph.reverse_post_order(outside).split_off(1);
        for &caller in &order {
            let node = &mut nodes[caller];
            // Every path from a continue target must reach the back edge.
            node.is_pinned |= cycles.is_on_cycle(caller) || node.can_abort && node.is_in_continue;
            let passes_on = node.is_in_continue && !node.is_pinned;
            for position in 0..node.calls.len() {
                let call = nodes[caller].calls[position];
                let callee = &mut nodes[call.callee];
                callee.callers += 1;
                callee.call_depth = callee.call_depth.max(call.depth);
                callee.is_in_continue |= passes_on || call.is_in_continue;
            }
        }
        order.reverse();
        Self { nodes, callees_first: order }
    }
}

/// Lists the calls of a function, and notes how it nests and ends.
fn survey(Program { index, bodies }: &Program, function: usize, nodes: &mut [Node]) {
    let body = &bodies[function];
    let cfg = body.cfg(index);
    let nestings = Nesting::of_blocks(index, body.function(), &cfg);
    let mut can_return = false;
    for (number, block) in body.blocks().iter().enumerate() {
        let Nesting { mut depth, mut is_in_continue, .. } = nestings[number];
        let is_reachable = cfg.dominators.is_reachable(number);
        if is_reachable && cfg.graph.successors(number).is_empty() {
            let returns = is_return(spv::terminator(block));
            can_return |= returns;
            nodes[function].can_abort |= !returns;
        }
        // The code of a loop header moves into its loop.
        if let Some(merge) = spv::loop_merge(block) {
            depth += 1;
            is_in_continue |= merge.id(1) == body.label(number);
        }
        nodes[function].depth = nodes[function].depth.max(depth);
        for call in block.instructions.iter().filter(|each| each.op() == Op::FunctionCall) {
            let Some(callee) = index.function(call.id(0)) else { continue };
            nodes[function].calls.push(Call { callee, depth, is_in_continue });
            nodes[callee].is_pinned |= !is_reachable || !fits(index, call, &bodies[callee]);
        }
    }
    nodes[function].can_abort |= !can_return;
}

/// Whether the types agree. Before legalisation, DXC passes pointers of any storage class.
fn fits(index: &Index, call: &Instruction, callee: &Body) -> bool {
    let arguments = call.ids().skip(1).map(|argument| index.type_of(argument));
    call.ty() == callee.result_type()
        && arguments.eq(callee.function().parameters.iter().map(Inspect::ty))
}

/// Keeps the functions that `body` names without calling them, and the calls without a value that
/// it names nonetheless.
fn find_mentions(
    Program { index, bodies }: &Program,
    body: &Body,
    nodes: &mut [Node],
    void_calls: &mut IdMap<Option<u32>>,
) {
    for call in body.function().all_inst_iter().filter(|each| each.op() == Op::FunctionCall) {
        let callee = index.function(call.id(0)).filter(|&it| !returns_value(index, &bodies[it]));
        void_calls[call.result()] = callee.map(|callee| callee as u32);
    }
    for instruction in body.function().all_inst_iter() {
        let operands = instruction.ids().skip((instruction.op() == Op::FunctionCall).into());
        for id in operands.chain(instruction.result_type) {
            if let Some(callee) = void_calls[id] {
                nodes[callee as usize].is_pinned = true;
            } else if let Some(function) = index.function(id) {
                nodes[function].is_root |=
                    !super::debug::is_definition(index, instruction, body.id());
            }
        }
    }
}
