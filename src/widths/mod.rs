//! Gives every type and operation a SPIR-V twin.
//!
//! Takes a module in [bound form](crate::ir::Form::Bound), and leaves it in
//! [legal form](crate::ir::Form::Legal). Each step may use whatever a later one removes, so each
//! hard case is solved once: an intrinsic is expanded without regard to widths, a long vector is
//! cut without regard to its lanes, and only the last step knows how an integer is held.

mod expand;
mod formulas;
mod freeze;
mod integers;
mod lanes;
mod narrow;
mod parameters;
mod policy;
mod retype;
mod walk;
mod watches;

use integers::Integers;
use lanes::Pieces;
use policy::Policy;
use retype::Survey;

use crate::error::Result;
use crate::ir::{Func, Function, InstData, Module, Op, Type};
use crate::options::Options;
use crate::report::Report;

pub(crate) fn run(module: &mut Module, options: &Options, report: &mut Report) -> Result<()> {
    let mut pending = pending_functions(module);
    if module.pool.debug.unit.is_some() {
        watches::run(module, Policy::new(module, &pending, options.testing.force_limbs))?;
        pending = pending_functions(module);
    }
    if pending.is_empty() {
        return Ok(());
    }
    let policy = Policy::new(module, &pending, options.testing.force_limbs);
    for &func in &pending {
        let (pool, function) = (&mut module.pool, &mut module.functions[func]);
        // First, because the others look through constants.
        freeze::run(pool, function)?;
        narrow::run(pool, function, policy)?;
        expand::run(pool, function, module.target)?;
    }
    retype::run(module, &pending, &Pieces(policy))?;
    let notes = pending.iter().filter_map(|&func| Integers(policy).note(module, func));
    report.fallbacks.extend(notes);
    retype::run(module, &pending, &Integers(policy))
}

/// The functions that may need work. The others are legal whatever the policy.
fn pending_functions(module: &Module) -> Vec<Func> {
    let Module { pool, target, .. } = module;
    let (pieces, integers) = (Pieces(Policy::STRICT), Integers(Policy::STRICT));
    let (pieces, integers) = (Survey::new(pool, &pieces), Survey::new(pool, &integers));
    let is_illegal = |function: &Function, data: &InstData| {
        // Most instructions have only words and floats, and need no closer look.
        let is_doubtful =
            |ty| pieces.changes(ty) || integers.changes(ty) || pool.types.scalar(ty) == Type::BOOL;
        let has_doubtful_type = is_doubtful(data.ty)
            || data.args.iter().any(|&arg| is_doubtful(function.type_of(pool, arg)));
        matches!(data.op, Op::Freeze)
            || expand::applies(pool, function, data, *target)
            || has_doubtful_type
                && (pieces.affects(pool, function, data) || integers.affects(pool, function, data))
    };
    let pending = module.functions.iter().filter(|(_, function)| {
        function.instructions().any(|(_, data)| is_illegal(function, data))
            || pieces.affects_frame(function)
            || integers.affects_frame(function)
            || expand::has_odd_switch(pool, function)
    });
    pending.map(|(func, _)| func).collect()
}
