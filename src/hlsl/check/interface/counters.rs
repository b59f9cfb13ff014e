//! Finds the `RWStructuredBuffer`s that get a counter, in the order of those bindings.
//!
//! DXC makes the counter when it first meets a use that counts, or that copies the buffer and so
//! might count later. It visits the functions breadth first.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::bindings::Request;
use super::resources::find_object;
use crate::hlsl::tree::{Function, Kind, Node, Storage};
use crate::hlsl::types::object::Method;

/// Adds a request for each counter that the code behind `roots` may use.
pub(super) fn request<'a>(
    requests: &mut Vec<Request<'a>>,
    roots: impl Iterator<Item = &'a Function<'a>>,
) {
    let mut search = Search::default();
    roots.for_each(|function| search.reach(function));
    while let Some(function) = search.queue.pop_front() {
        let code = function.definition.get().into_iter().flat_map(|it| it.body.expressions());
        code.for_each(|node| search.expression(node));
    }
    for id in search.counted {
        let mut counters = Vec::new();
        for owner in requests.iter().filter(|it| it.variable == Some(id)) {
            let resources = owner.resources.iter().map(|it| it.0);
            let counted =
                resources.filter(|it| it.object.has_counter() && !it.object.always_has_counter());
            counters.extend(counted.map(|resource| owner.for_counter(resource)));
        }
        requests.extend(counters);
    }
}

#[derive(Default)]
struct Search<'a> {
    queue: VecDeque<&'a Function<'a>>,
    functions: FxHashSet<u32>,
    variables: FxHashSet<u32>,
    /// The ids of the uniform globals that were found.
    counted: Vec<u32>,
}

impl<'a> Search<'a> {
    fn reach(&mut self, function: &'a Function<'a>) {
        self.queue.extend(self.functions.insert(function.id).then_some(function));
    }

    fn expression(&mut self, root: Node<'a>) {
        // Each node comes with whether its counters can matter.
        let mut pending = vec![(root, true)];
        while let Some((node, may_count)) = pending.pop() {
            let may_count = may_count && find_object(node.ty, &|it| it.has_counter()).is_some();
            let first_may_count = match node.kind {
                Kind::Variable(variable) if variable.storage == Storage::Uniform => {
                    self.counted.extend(
                        (may_count && self.variables.insert(variable.id)).then_some(variable.id),
                    );
                    continue;
                }
                Kind::Variable(variable)
                    if variable.storage == Storage::Static
                        && self.variables.insert(variable.id) =>
                {
                    pending.extend(variable.initializer.get().map(|&value| (value, true)));
                    continue;
                }
                Kind::Call(function, _) => {
                    self.reach(function);
                    true
                }
                Kind::Field(..) | Kind::Element(..) => may_count,
                Kind::Subscript(..) => false,
                Kind::Method(method, _) => matches!(method, Method::Count(_)),
                _ => true,
            };
            let start = pending.len();
            pending.extend(
                node.operands().enumerate().map(|(index, it)| (it, index > 0 || first_may_count)),
            );
            pending[start..].reverse();
        }
    }
}
