//! Optimises what a front end has left unoptimised. Nothing here is needed for a valid module, so
//! `-O0` skips it.
//!
//! It holds only what needs our IR: the float flags, which SPIR-V does not keep, loads that are not
//! yet converted from the host's layout, and loops that have no structure to maintain yet. All else
//! is left to the [SPIR-V passes](crate::opt), where it also serves other compilers' modules.

mod algebra;
mod invariants;
mod loads;

use crate::error::Result;
use crate::ir::{Module, remove_dead_code};
use crate::options::Options;
use crate::report::Report;

pub(crate) fn run(module: &mut Module, options: &Options, _: &mut Report) -> Result<()> {
    if !options.optimizes() {
        return Ok(());
    }
    for function in module.functions.values_mut().filter(|function| function.has_body()) {
        let pool = &mut module.pool;
        if loads::narrow(pool, function)? | algebra::simplify(pool, function)? {
            remove_dead_code(function);
        }
        invariants::hoist(&module.pool, &module.globals, function);
    }
    Ok(())
}
