//! Finds the integers that may become pointers again.
//!
//! An address that is only compared, or used as an index, leaves its object as private as before.
//! Unoptimised Rust checks the alignment of nearly every pointer in that way, and each of those
//! objects would otherwise be a target of every pointer that is loaded.

use cranelift_entity::{EntityRef, SecondaryMap};

use crate::graph::Adjacency;
use crate::ir::{Cast, Function, Inst, Op, Transfer, Value};

/// Marks each value from which an operand of a store, a call or an `inttoptr` is computed.
pub(super) fn escaping(function: &Function) -> SecondaryMap<Inst, bool> {
    let (mut sources, mut pending) = (Vec::new(), Vec::<Value>::new());
    let mut note = |result: Inst, source: Value| {
        sources.extend(source.as_inst().map(|source| (result.index(), source.index())));
    };
    for (inst, data) in function.instructions() {
        match data.op {
            Op::IntCompare(_) | Op::Gep(_) | Op::Load { .. } | Op::Copy { .. } => {}
            op if op.is_foldable() && op != Op::Cast(Cast::IntToPointer) => {
                data.args.iter().for_each(|&arg| note(inst, arg));
            }
            _ => pending.extend(&data.args),
        }
    }
    for terminator in function.blocks.values().map(|block| &block.terminator) {
        if let Transfer::Return(result) = terminator.transfer {
            pending.extend(result);
        }
        for edge in &terminator.edges {
            let parameters = &function.blocks[edge.target].parameters;
            parameters.iter().zip(&edge.args).for_each(|(&parameter, &arg)| note(parameter, arg));
        }
    }
    let sources = Adjacency::new(function.insts.len(), sources.into_iter());
    let mut escapes = function.per_inst::<bool>();
    while let Some(value) = pending.pop() {
        if let Some(inst) = value.as_inst()
            && !std::mem::replace(&mut escapes[inst], true)
        {
            pending.extend(sources.of(inst.index()).iter().map(|&it| Value::from(Inst::new(it))));
        }
    }
    escapes
}
