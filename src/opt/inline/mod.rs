//! Replaces calls with the bodies of their callees.
//!
//! [`calls`] builds the call graph, and [`policy`] chooses the functions that are inlined, each
//! everywhere or nowhere. Those get a single return, and [`splice`] puts their code in place.
//!
//! A function that is needed more than once is expanded first and then copied. One with a single
//! call is moved while its caller is expanded. So the work is linear in the result, even for a
//! chain of calls thousands deep.

mod calls;
mod debug;
mod handles;
mod policy;
mod splice;

use self::calls::CallGraph;
use self::policy::Goal;
use self::splice::Splicer;
use super::branches;
use crate::spv::{IdMap, Program};

/// Inlines all that it can.
pub(super) fn run(program: &mut Program) -> bool {
    inline(program, Goal::NoCalls)
}

pub(super) fn run_where_it_pays(program: &mut Program) -> bool {
    inline(program, Goal::Size)
}

fn inline(program: &mut Program, goal: Goal) -> bool {
    if !policy::has_candidate(program) {
        return false;
    }
    let mut pruned = false;
    program.edit_bodies(|index, body| pruned |= branches::prune(index, body));
    let graph = CallGraph::new(program);
    let is_inlined = policy::choose(program, &graph, goal);
    if !is_inlined.contains(&true) {
        return pruned;
    }

    let mut splicer = Splicer::new(&graph, &is_inlined);
    let (mut stays, mut has_grown) = (IdMap::<bool>::default(), IdMap::<bool>::default());
    for &function in &graph.callees_first {
        let (node, id) = (&graph.nodes[function], program.bodies[function].id());
        stays[id] = node.is_root || !is_inlined[function];
        if (stays[id] || node.callers > 1) && node.calls.iter().any(|call| is_inlined[call.callee])
        {
            splicer.expand(program, function);
            has_grown[id] = true;
        }
    }
    program.index.forget_described(|index, id| index.function(id).is_some() && !stays[id]);
    program.retain_bodies(|body| stays[body.id()]);
    program.edit_bodies(|index, body| {
        if has_grown[body.id()] {
            branches::prune(index, body);
            handles::localise(index, body);
            debug::redeclare(index, body);
        }
    });
    true
}
