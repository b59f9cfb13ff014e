//! Brings pointers, handles and binding numbers into plain view.
//!
//! Unoptimised IR passes all three through variables and calls, which SPIR-V cannot do. So inlining
//! and promotion are part of legalisation, and run at every optimisation level.

mod aggregates;
mod arguments;
mod calls;
mod forward;
mod inline;
mod joins;
mod loop_locals;
mod non_uniform;
mod places;
mod policy;
mod promote;
mod resources;
mod simplify;
mod slots;

use crate::error::Result;
use crate::ir::{Function, Module, Pool, remove_dead_code};
use crate::options::Options;
use crate::report::Report;
use calls::CallGraph;
use loop_locals::LoopLocals;
use resources::Resources;

/// Each round of promotion sees through one more level of pointers to pointers. Whatever lies
/// deeper stays in memory, which is still correct.
const PROMOTION_ROUNDS: usize = 8;

pub(crate) fn run(module: &mut Module, options: &Options, _: &mut Report) -> Result<()> {
    let (mut resources, mut loop_locals) = (Resources::default(), LoopLocals::default());
    for id in CallGraph::new(module)?.callers_first {
        let (pool, function) = (&mut module.pool, &mut module.functions[id]);
        arguments::retain_uses(function);
        arguments::copy_by_value(pool, function);
        normalise(pool, function)?;
        loop_locals.find(function);
    }
    // Before inlining, so that merely using a resource does not force a function inline.
    resources.resolve(module)?;
    forward::handles(module)?;

    let calls = CallGraph::new(module)?;
    let inlined = policy::choose(module, &calls, !options.passes.is_empty())?;
    let changed = inline::run(module, &calls, &inlined);
    for &id in &changed {
        normalise(&mut module.pool, &mut module.functions[id])?;
    }
    if !changed.is_empty() {
        resources.resolve(module)?;
        forward::handles(module)?;
    }

    module.constructors.clear();
    let live = CallGraph::new(module)?.callers_first;
    calls::drop_all_but(module, &live);
    module.functions.values().try_for_each(|function| loop_locals.check(function))?;
    non_uniform::mark(module)?;
    arguments::pass_to_imports(module)?;
    module.functions.values_mut().for_each(remove_dead_code);
    resources::check_resolved(module)
}

/// Turns as many of a function's variables into values as it can.
fn normalise(pool: &mut Pool, function: &mut Function) -> Result<()> {
    if !function.has_body() {
        return Ok(());
    }
    simplify::run(pool, function)?;
    aggregates::split(pool, function)?;
    for _ in 0..PROMOTION_ROUNDS {
        if !promote::run(pool, function)? {
            break;
        }
        simplify::run(pool, function)?;
    }
    Ok(())
}
