//! Turns each cycle with several entries into a loop with one header, as SPIR-V has no other loops.
//!
//! With natural loops collapsed, the cycles that are left are the strongly connected components of
//! each region. A component gets a new header, which switches on its parameter. Every edge that
//! enters the component, or runs backwards in it, goes through that header:
//!
//! ```text
//! entry: branch c, a, b          entry: branch c, header(0), header(1)
//!                                header(k): switch k { 0: a, 1: b }
//! a: jump b                      a: jump b
//! b: branch d, a, exit           b: branch d, header(0), exit
//! ```
//!
//! Each lane still runs the same blocks in the same order. The edges that remain inside all run
//! forwards, so one round is enough. Node splitting would avoid the switch, but can grow the code
//! exponentially, and would copy convergent operations.

use cranelift_entity::EntityRef;

use super::regions::RegionNode;
use super::spill;
use crate::graph::{Components, Graph};
use crate::ir::{Block, Cfg, Edge, Function, Loops, Pool, Terminator, Transfer, Type};

/// Returns the blocks whose terminators are new or changed. Definitions may no longer dominate
/// their uses.
pub(super) fn add_headers(
    pool: &mut Pool,
    function: &mut Function,
    cfg: &Cfg,
    loops: &Loops,
) -> Vec<Block> {
    let region_edges = cfg.blocks().flat_map(|target| {
        let nodes =
            cfg.entries(target).map(move |source| RegionNode::enclosing(loops, source, target));
        nodes.map(move |node| (node.block.index(), target.index()))
    });
    let components = Components::new(&Graph::new(cfg.len(), &region_edges.collect::<Vec<_>>()));
    let is_diverted = |source: Block, target: Block| {
        components.is_on_cycle(target.index()) && !cfg.dominates(target, source) && {
            let node = RegionNode::enclosing(loops, source, target).block;
            components.of(node.index()) != components.of(target.index())
                || cfg.rank(node) > cfg.rank(target)
        }
    };

    let mut edited = Vec::new();
    let mut entries = Vec::new();
    let mut detours = function.per_block::<Option<Edge>>();
    for members in components.iter().filter(|members| members.len() > 1) {
        let start = entries.len();
        entries.extend(
            members.iter().map(|&member| Block::new(member)).filter(|&member| {
                cfg.predecessors(member).any(|source| is_diverted(source, member))
            }),
        );
        let header = add_header(pool, function, &entries[start..]);
        for (case, &entry) in entries[start..].iter().enumerate() {
            detours[entry] = Some(Edge::new(header, &[pool.bits(Type::I32, case as u64).into()]));
        }
        edited.push(header);
    }

    let sources: Vec<Block> = cfg.blocks().collect();
    spill::parameters(pool, function, &entries, &sources);
    for &source in &sources {
        for edge in &mut function.blocks[source].terminator.edges {
            if let Some(detour) = &detours[edge.target]
                && is_diverted(source, edge.target)
            {
                *edge = detour.clone();
                edited.push(source);
            }
        }
    }
    edited.dedup();
    edited
}

/// A block that goes to the entry that its parameter numbers.
fn add_header(pool: &mut Pool, function: &mut Function, entries: &[Block]) -> Block {
    let header = function.add_block();
    let selector = function.add_parameter(header, Type::I32).into();
    let cases = (1..entries.len()).map(|case| pool.bits(Type::I32, case as u64)).collect();
    let edges = entries.iter().map(|&entry| Edge::new(entry, &[])).collect();
    function.blocks[header].terminator = Terminator::new(Transfer::Switch(selector, cases), edges);
    header
}
