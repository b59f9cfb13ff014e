//! Raises the errors for what Vulkan cannot express, unless constants prove that code dead.
//!
//! Import leaves an [`Op::Refuse`] where it meets such code, and one replaces each call that closes
//! a cycle. A function that holds one is inlined into its callers, whose constant arguments may
//! decide the branch before it. Those that outlast the folding are errors.

use cranelift_entity::SecondaryMap;

use super::calls::{CallGraph, calls};
use crate::error::{Error, Result};
use crate::ir::{Edit, Func, Function, InstData, Module, Op, Type, rewrite};

/// Replaces the calls that make the call graph cyclic.
pub(super) fn cut_recursion(module: &mut Module) -> Result<()> {
    // In reverse post-order, only an edge that closes a cycle leads to an earlier node.
    let mut errors = SecondaryMap::<Func, Option<Error>>::new();
    for caller in CallGraph::new(module).callers_first {
        let function = &mut module.functions[caller];
        errors[caller] = Some(Error::unsupported(format!(
            "the call to @{} is recursive, and Vulkan allows no recursion",
            function.name
        )));
        if !calls(function).any(|(callee, _)| errors[callee].is_some()) {
            continue;
        }
        rewrite(&mut module.pool, function, |builder, inst| {
            let InstData { op, ty, .. } = builder.function.insts[inst];
            let Op::Call(callee) = op else { return Ok(Edit::Keep) };
            let Some(error) = errors[callee].clone() else { return Ok(Edit::Keep) };
            builder.emit(Op::Refuse(module.refusals.push(error)), Type::VOID, &[]);
            Ok(Edit::Replace(builder.undef(ty)))
        })?;
    }
    Ok(())
}

/// Fails with the refusal that comes first in the input, if any is left.
pub(super) fn check(module: &Module) -> Result<()> {
    if module.refusals.is_empty() {
        return Ok(());
    }
    let instructions = module.functions.values().flat_map(Function::instructions);
    let left = instructions.filter_map(|(_, data)| match data.op {
        Op::Refuse(refusal) => Some((data.origin, refusal)),
        _ => None,
    });
    let first = left.min_by_key(|(origin, _)| origin.instruction);
    first.map_or(Ok(()), |(origin, refusal)| Err(module.refusals[refusal].clone().at(origin)))
}
