//! Gives the pointer parameters of the functions that can stay the types of their arguments.
//!
//! SPIR-V passes only whole variables of exactly the parameter's type, and may assume that they are
//! distinct. Callers are settled before their callees, so a parameter can be passed on.

use cranelift_entity::SecondaryMap;

use super::calls::{CallGraph, calls};
use super::watches;
use crate::ir::{Func, Function, InstData, Linkage, Local, Module, Op, Pool, Storage, Type, Value};

/// The type and size of a variable.
type Variable = (Type, u64);

/// The variable behind each argument of a call that is a pointer.
type Offer = Vec<Option<Variable>>;

/// Returns the functions whose pointer arguments SPIR-V cannot pass, or that must be promoted to
/// be watched.
pub(super) fn settle(module: &mut Module, graph: &CallGraph) -> SecondaryMap<Func, bool> {
    let mut refused: SecondaryMap<Func, bool> = SecondaryMap::new();
    let mut offers: SecondaryMap<Func, Option<Offer>> = SecondaryMap::new();
    let takes_pointers = |function: &Function| function.pointees.iter().any(Option::is_some);
    for &id in &graph.callers_first {
        let function = &mut module.functions[id];
        refused[id] |= takes_pointers(function) && function.linkage == Linkage::Export;
        let is_settled = !refused[id] && function.linkage == Linkage::Internal;
        if let Some(offer) = offers[id].as_ref().filter(|_| is_settled) {
            accept(function, offer);
        }
        let function = &module.functions[id];
        let misfits = watches::misfits(&module.pool, function);
        let is_misfit = |&arg: &Value| match function.definition(arg).map(|data| data.op) {
            Some(Op::Local(local)) => misfits[local],
            _ => false,
        };
        for (callee, call) in calls(function) {
            if module.functions[callee].has_body() && takes_pointers(&module.functions[callee]) {
                let agrees = offer(&module.pool, function, call, is_settled)
                    .is_some_and(|new| *offers[callee].get_or_insert_with(|| new.clone()) == new);
                refused[callee] |= !agrees || call.args.iter().any(is_misfit);
            }
        }
    }
    refused
}

fn accept(function: &mut Function, offer: &Offer) {
    for (pointee, variable) in function.pointees.iter_mut().zip(offer) {
        if let (Some(pointee), &Some((ty, size))) = (pointee, variable) {
            (pointee.storage, pointee.ty, pointee.size) = (Storage::Function, Some(ty), Some(size));
        }
    }
}

/// What a call passes, if its pointers are to whole and distinct variables. Those may be parameters
/// of `caller` if it `is_settled`.
fn offer(pool: &Pool, caller: &Function, call: &InstData, is_settled: bool) -> Option<Offer> {
    let mut identities = Vec::new();
    let mut variables = vec![None; call.args.len()];
    for (&arg, variable) in call.args.iter().zip(&mut variables) {
        if caller.type_of(pool, arg) != Type::POINTER {
            continue;
        }
        *variable = Some(if let Op::Local(local) = caller.definition(arg)?.op {
            identities.push(Identity::Local(local));
            (caller.locals[local].ty, caller.locals[local].size)
        } else {
            let position = caller.parameters().iter().position(|&inst| arg == inst.into())?;
            identities.push(Identity::Parameter(position));
            let pointee = caller.pointees[position].filter(|_| is_settled)?;
            pointee.ty.zip(pointee.size)?
        });
    }
    identities.sort_unstable();
    identities.windows(2).all(|pair| pair[0] != pair[1]).then_some(variables)
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Identity {
    Local(Local),
    Parameter(usize),
}
