//! The call graph of the functions that can run.

use cranelift_entity::{EntityRef, SecondaryMap};

use crate::graph::Graph;
use crate::ir::{Func, Function, InstData, Linkage, Module, Op};

pub(super) struct CallGraph {
    /// What the roots reach, each before its callees except along cycles.
    pub callers_first: Vec<Func>,
    /// The number of calls to each function from those.
    pub call_counts: SecondaryMap<Func, u64>,
    /// Whether a function must stay even if nothing calls it.
    pub is_root: SecondaryMap<Func, bool>,
}

impl CallGraph {
    pub fn new(module: &Module) -> Self {
        let (outside, is_root) = (module.functions.len(), roots(module));
        let mut edges = Vec::new();
        for (id, function) in module.definitions() {
            edges.extend(is_root[id].then_some((outside, id.index())));
            edges.extend(calls(function).map(|(callee, _)| (id.index(), callee.index())));
        }
        let graph = Graph::new(outside + 1, &edges);
        let order = graph.reverse_post_order(outside);
        let mut call_counts = SecondaryMap::new();
        for &callee in order[1..].iter().flat_map(|&caller| graph.successors(caller)) {
            call_counts[Func::new(callee)] += 1;
        }
        let callers_first = order[1..].iter().map(|&id| Func::new(id)).collect();
        Self { callers_first, call_counts, is_root }
    }

    pub fn has_calls(&self) -> bool {
        !self.call_counts.is_empty()
    }
}

/// Marks the entry points, exports and constructors.
fn roots(module: &Module) -> SecondaryMap<Func, bool> {
    let mut is_root = SecondaryMap::new();
    for (id, function) in &module.functions {
        if matches!(function.linkage, Linkage::EntryPoint(_) | Linkage::Export) {
            is_root[id] = true;
        }
    }
    module.constructors.iter().for_each(|&id| is_root[id] = true);
    is_root
}

/// The calls in a function, each with its callee.
pub(super) fn calls(function: &Function) -> impl Iterator<Item = (Func, &InstData)> {
    function.instructions().filter_map(|(_, data)| match data.op {
        Op::Call(callee) => Some((callee, data)),
        _ => None,
    })
}

/// Empties the functions that no root reaches.
pub(super) fn drop_unreachable(module: &mut Module) {
    let mut is_live = roots(module);
    let mut pending: Vec<Func> = module.functions.keys().filter(|&id| is_live[id]).collect();
    while let Some(id) = pending.pop() {
        let callees = calls(&module.functions[id]).map(|(callee, _)| callee);
        pending.extend(callees.filter(|&callee| !std::mem::replace(&mut is_live[callee], true)));
    }
    for (_, function) in module.functions.iter_mut().filter(|(id, _)| !is_live[*id]) {
        *function = Function::new(String::new(), function.result);
    }
}
