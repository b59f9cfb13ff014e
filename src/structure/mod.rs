//! Turns any control-flow graph into SPIR-V's structured control flow.
//!
//! SPIR-V wants properly nested selections, switches and loops. Each has one header and one merge
//! block, and is left only by its merge, a `break`, a `continue` or a return. LLVM allows any
//! graph. An edge that no construct can express records its target in a *selector*, and leaves one
//! construct at a time until a *guard* sends it there:
//!
//! ```text
//! loop {                         loop {
//!     loop {                         loop {
//!         if (a) goto done;              if (a) { selector = true; break; }
//!         if (b) break;                  if (b) { selector = false; break; }
//!     }                              }
//!                                    if (selector) break;     // the guard
//!     x();                           x();
//! }                              }
//! done:
//! ```
//!
//! 1. [`tokens`] and [`normalize`] remove convergence tokens and awkward terminators.
//! 2. [`regions`] come from the loop forest, [`irreducible`] gives each cycle one header, and
//!    [`loop_exits`] moves short exit paths into their loops.
//! 3. [`order`] puts the blocks in one order, in which each construct will be a range.
//! 4. [`constructs`] walks that order, and can only make valid constructs.
//! 5. [`selectors`] emits the guards' conditions, and [`spill`] and [`promote`] restore SSA form.
//!
//! No instruction with an effect is ever copied. Every join runs once, after the merge of whatever
//! split the lanes that reach it, and every loop holds exactly the convergent operations that its
//! tokens claim. So under maximal reconvergence each such operation sees the lanes that LLVM's
//! rules give it.

mod constructs;
mod irreducible;
mod loop_exits;
mod normalize;
mod order;
mod pending_edges;
mod promote;
mod regions;
mod selectors;
mod spill;
mod subtrees;
mod wrappers;

use order::BlockOrder;
use subtrees::Subtrees;

use crate::error::Result;
use crate::ir::{Block, Cfg, Function, Module, Pool, tokens};
use crate::options::Options;
use crate::report::Report;

/// The depth from which selections follow each other rather than nest. That costs code, so it is
/// SPIR-V's limit, less the few constructs that one block can open.
const FLAT_DEPTH: usize = regions::MAX_DEPTH as usize - 8;

pub(crate) fn run(module: &mut Module, options: &Options, report: &mut Report) -> Result<()> {
    let flat_depth = if options.testing.force_flat_guards { 0 } else { FLAT_DEPTH };
    for function in module.functions.values_mut().filter(|function| function.has_body()) {
        if function.blocks[Block::ENTRY].terminator.edges.is_empty() {
            function.order = vec![Block::ENTRY];
            tokens::remove(function, &[Block::ENTRY]);
        } else {
            structure(&mut module.pool, function, flat_depth, report)?;
        }
    }
    Ok(())
}

fn structure(
    pool: &mut Pool,
    function: &mut Function,
    flat_depth: usize,
    report: &mut Report,
) -> Result<()> {
    let blocks = tokens::split_blocks(function);
    let token_uses = tokens::uses(function, &blocks);
    tokens::remove(function, &blocks);
    normalize::return_early(function, &blocks);
    normalize::terminators(function, &blocks);

    let mut cfg = Cfg::new(function);
    let mut loops = regions::loops(&cfg, &token_uses)?;
    if !cfg.is_reducible() {
        report.fallbacks.push(format!("@{} has a cycle with several entries", function.name));
        let edited = irreducible::add_headers(pool, function, &cfg, &loops);
        normalize::terminators(function, &edited);
        cfg = Cfg::new(function);
        loops = regions::loops(&cfg, &token_uses)?;
        spill::undominated_uses(pool, function, &cfg);
    }

    let subtrees = Subtrees::new(function, &cfg, &loops);
    loop_exits::pull_into_loops(&cfg, &subtrees, &mut loops);
    let order = BlockOrder::new(function, &cfg, &loops, &subtrees);

    let first_variable = function.locals.len();
    let selectors =
        constructs::run(pool, function, &order, regions::depth(&loops) as usize, flat_depth);
    // Without a guard the graph has no new path, so definitions still dominate their uses.
    if selectors.has_guards() {
        selectors.emit(pool, function);
        let cfg = Cfg::forward(function);
        spill::undominated_uses(pool, function, &cfg);
        promote::variables(pool, function, &cfg, first_variable)?;
    }
    spill::crowded_parameters(pool, function);
    Ok(())
}

#[cfg(test)]
mod tests;
