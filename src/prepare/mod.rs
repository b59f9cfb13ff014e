//! Brings pointers, handles and the numbers that must be constants into plain view.
//!
//! Unoptimised IR passes all three through variables and calls, which SPIR-V cannot do. So inlining,
//! promotion, unrolling and constant propagation are part of legalisation, and run at every
//! optimisation level. Once a function is normalised it has no dead code, and each later step
//! removes what it orphans.

mod aggregates;
mod arguments;
mod calls;
mod constants;
mod divergence;
mod forward;
mod inline;
mod interpolants;
mod joins;
mod loop_locals;
mod non_uniform;
mod per_vertex;
mod places;
mod pointees;
mod policy;
mod promote;
mod propagate;
mod refusals;
mod resources;
mod simplify;
mod slots;
mod tables;
mod traps;
mod unread;
mod unroll;
mod watches;

use crate::error::Result;
use crate::ir::{Function, Module, Pool};
use crate::options::Options;
use crate::report::Report;
use calls::CallGraph;
use joins::Allowance;
use loop_locals::LoopLocals;
use resources::Resources;

/// Each round of promotion sees through one more level of pointers to pointers. Whatever lies
/// deeper stays in memory, which is still correct.
const PROMOTION_ROUNDS: usize = 8;

pub(crate) fn run(module: &mut Module, options: &Options, report: &mut Report) -> Result<()> {
    let (mut resources, mut loop_locals) = (Resources::default(), LoopLocals::default());
    let calls = CallGraph::new(module);
    for &id in &calls.callers_first {
        let (pool, function) = (&mut module.pool, &mut module.functions[id]);
        arguments::retain_uses(function);
        arguments::copy_by_value(pool, function);
        normalise(pool, function)?;
        loop_locals.find(function);
    }
    if calls.has_calls() {
        refusals::cut_recursion(module)?;
        calls::drop_unreachable(module);
    }
    let mut find_handles = |module: &mut Module| {
        resources.resolve(module);
        forward::handles(module)
    };
    // Before inlining, so that merely using a resource does not force a function inline.
    find_handles(module)?;
    if calls.has_calls() && inline_calls(module, options.optimizes())? {
        find_handles(module)?;
    }
    // Before unrolling, which would give the allocas of all iterations one local.
    module.functions.values().try_for_each(|function| loop_locals.check(function))?;
    let has_folded = constants::run(module, options.optimizes())?;
    if has_folded {
        find_handles(module)?;
    }
    if !std::mem::take(&mut module.constructors).is_empty() || has_folded {
        calls::drop_unreachable(module);
    }

    refusals::check(module)?;
    if !module.kernels.is_empty() {
        unread::drop_stores(module)?;
        divergence::check_barriers(module, report);
    }
    interpolants::resolve(module)?;
    traps::lower(module, report)?;
    non_uniform::mark(module)?;
    arguments::pass_to_imports(module)?;
    if module.pool.debug.has_watches() {
        module.functions.values_mut().for_each(watches::settle);
    }
    resources::check_resolved(module)
}

/// Inlines what the policy chooses, and drops the functions that are no longer called. Returns
/// whether anything was inlined.
fn inline_calls(module: &mut Module, optimising: bool) -> Result<bool> {
    let calls = CallGraph::new(module);
    // A refusal may be what forces too much inline, and says more than the limit would.
    let inlined = policy::choose(module, &calls, optimising)
        .map_err(|limit| refusals::check(module).err().unwrap_or(limit))?;
    let changed = inline::run(module, &calls, &inlined);
    for &id in &changed {
        normalise(&mut module.pool, &mut module.functions[id])?;
    }
    calls::drop_unreachable(module);
    Ok(!changed.is_empty())
}

/// Turns as many of a function's variables into values as it can.
fn normalise(pool: &mut Pool, function: &mut Function) -> Result<()> {
    if !function.has_body() {
        return Ok(());
    }
    simplify::run(pool, function)?;
    aggregates::split(pool, function)?;
    let mut allowance = Allowance::default();
    for _ in 0..PROMOTION_ROUNDS {
        if !promote::run(pool, function, &mut allowance)? {
            break;
        }
        simplify::run(pool, function)?;
    }
    Ok(())
}
