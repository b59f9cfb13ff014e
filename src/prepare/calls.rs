//! The call graph of the functions that can run.

use cranelift_entity::{EntityRef, SecondaryMap};

use crate::error::{Error, Result};
use crate::graph::{Components, Graph};
use crate::ir::{Func, Function, InstData, Linkage, Module, Op};

pub(super) struct CallGraph {
    /// What the entry points, exports and constructors reach, each before its callees.
    pub callers_first: Vec<Func>,
    /// The number of calls to each function from those.
    pub call_counts: SecondaryMap<Func, u64>,
}

impl CallGraph {
    /// Fails if a function that can run is recursive.
    pub fn new(module: &Module) -> Result<Self> {
        let outside = module.functions.len();
        let mut edges = Vec::new();
        for (id, function) in module.definitions() {
            if is_root(module, id) {
                edges.push((outside, id.index()));
            }
            edges.extend(calls(function).map(|(callee, _)| (id.index(), callee.index())));
        }
        let graph = Graph::new(outside + 1, &edges);
        let order = graph.reverse_post_order(outside);
        let components = Components::new(&graph);
        let mut call_counts = SecondaryMap::new();
        for &caller in &order[1..] {
            if components.is_on_cycle(caller) {
                return Err(recursion(module, &components, Func::new(caller)));
            }
            graph.successors(caller).iter().for_each(|&callee| call_counts[Func::new(callee)] += 1);
        }
        Ok(Self {
            callers_first: order[1..].iter().map(|&id| Func::new(id)).collect(),
            call_counts,
        })
    }
}

/// Whether a function must stay even if nothing calls it.
pub(super) fn is_root(module: &Module, id: Func) -> bool {
    matches!(module.functions[id].linkage, Linkage::EntryPoint(_) | Linkage::Export)
        || module.constructors.contains(&id)
}

/// The calls in a function, each with its callee.
pub(super) fn calls(function: &Function) -> impl Iterator<Item = (Func, &InstData)> {
    function.instructions().filter_map(|(_, data)| match data.op {
        Op::Call(callee) => Some((callee, data)),
        _ => None,
    })
}

pub(super) fn drop_all_but(module: &mut Module, live: &[Func]) {
    let mut is_live = SecondaryMap::new();
    live.iter().for_each(|&id| is_live[id] = true);
    for (_, function) in module.functions.iter_mut().filter(|(id, _)| !is_live[*id]) {
        *function = Function::new(String::new(), function.result);
    }
}

fn recursion(module: &Module, components: &Components, caller: Func) -> Error {
    let cycle = components.of(caller.index());
    let (callee, call) = calls(&module.functions[caller])
        .find(|(callee, _)| components.of(callee.index()) == cycle)
        .expect("a function on a cycle calls into that cycle");
    let name = &module.functions[callee].name;
    Error::unsupported(format!("the call to @{name} is recursive, and Vulkan allows no recursion"))
        .at(call.origin)
}
