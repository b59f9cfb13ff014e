//! Which functions are inlined.
//!
//! A function is inlined everywhere or nowhere. It must be if SPIR-V could not express a call to
//! it, or if it leaves pointers or handles in memory or in integers: the memory stage numbers what
//! those refer to within one function. It must also be if its callers' constants may make it legal.

use cranelift_entity::SecondaryMap;
use spirv::{BuiltIn, ImageOperands};

use super::calls::{CallGraph, calls};
use super::{interpolants, pointees, unroll};
use crate::error::{Error, Result};
use crate::ir::{
    Cast, Flags, Func, Function, ImageOp, Inlining, InstData, Linkage, Module, Op, Pool, Type,
};
use crate::limits::MAX_INLINING_GROWTH;

/// A function of up to this many instructions costs about as much as a call to it.
const TINY: u64 = 8;
/// A value of more leaves than this costs more to pass than most functions do to copy.
const LARGE_VALUE: u64 = 32;
/// The instructions that `alwaysinline` may add to any module. A large one may also double.
const REQUESTED_GROWTH: u64 = 1 << 14;

/// Decides, and records the pointee types of the pointer parameters that remain.
pub(super) fn choose(
    module: &mut Module,
    graph: &CallGraph,
    optimising: bool,
) -> Result<SecondaryMap<Func, bool>> {
    let mut inlined = pointees::settle(module, graph);
    let mut needs_callers: SecondaryMap<Func, bool> = SecondaryMap::new();
    let mut sizes: SecondaryMap<Func, u64> = SecondaryMap::new();
    let before: u64 = graph.callers_first.iter().map(|&id| own_size(&module.functions[id])).sum();
    let (mut allowance, mut after) = (REQUESTED_GROWTH + before, 0_u64);
    for &id in graph.callers_first.iter().rev() {
        let (pool, function) = (&module.pool, &module.functions[id]);
        if !function.has_body() {
            continue;
        }
        let count = graph.call_counts[id];
        let size = calls(function)
            .filter(|&(callee, _)| inlined[callee])
            .fold(own_size(function), |size, (callee, _)| size.saturating_add(sizes[callee]));
        sizes[id] = size;
        needs_callers[id] = function.instructions().any(|(_, data)| match data.op {
            Op::Call(callee) => needs_callers[callee],
            // It is a constant of each entry point.
            Op::BuiltIn(BuiltIn::WorkgroupSize) => module.kernels.len() > 1,
            _ => needs_context(pool, function, data),
        });
        let mut is_affordable = || {
            let left = allowance.checked_sub(size.saturating_mul(count.saturating_sub(1)));
            left.inspect(|&left| allowance = left).is_some()
        };
        let wanted = match function.inlining {
            Inlining::Always => is_affordable(),
            // An argument may be the trip count.
            Inlining::Unspecified if unroll::has_marks(function) => is_affordable(),
            Inlining::Unspecified if !optimising => false,
            Inlining::Unspecified => {
                count == 1 || size <= TINY || passes_large_value(pool, function) && is_affordable()
            }
            Inlining::Never => false,
        };
        // SPIR-V forbids calling an entry point.
        inlined[id] |= needs_callers[id]
            || has_opaque_signature(pool, function)
            || matches!(function.linkage, Linkage::EntryPoint(_))
            || (wanted && function.linkage == Linkage::Internal);
        if !inlined[id] || graph.is_root[id] {
            after = after.saturating_add(size);
        }
    }
    if after.saturating_sub(before) > MAX_INLINING_GROWTH {
        return Err(Error::limit(format!(
            "inlining the functions that pass pointers or resources would add more than \
             {MAX_INLINING_GROWTH} instructions"
        )));
    }
    Ok(inlined)
}

fn own_size(function: &Function) -> u64 {
    function.blocks.keys().map(|block| function.code(block).count() as u64 + 1).sum()
}

fn passes_large_value(pool: &Pool, function: &Function) -> bool {
    let parameters = function.parameters().iter().map(|&inst| function.insts[inst].ty);
    parameters.chain([function.result]).any(|ty| pool.types.leaf_count(ty) > LARGE_VALUE)
}

/// Whether an instruction only makes sense together with the function's callers.
fn needs_context(pool: &Pool, function: &Function, data: &InstData) -> bool {
    match data.op {
        Op::Bind { .. } | Op::BindCounter { .. } | Op::BindElement => true,
        Op::Cast(Cast::PointerToInt | Cast::IntToPointer) | Op::ToAddress | Op::Refuse(_) => true,
        Op::Barrier(_) => data.flags.contains(Flags::MAY_BE_COPIED),
        Op::Image(op, operands) => lacks_constant(op, operands, data),
        op if interpolants::takes_value(pool, op) => true,
        // An integer may be a literal or a scope, and a pointer may have to be a variable.
        Op::Spirv(_) => data.args.iter().any(|&arg| {
            let ty = function.type_of(pool, arg);
            arg.as_constant().is_none() && (pool.types.is_int(ty) || ty == Type::POINTER)
        }),
        Op::Load { .. } => pool.types.holds_opaque(data.ty),
        Op::Store { .. } => pool.types.holds_opaque(function.type_of(pool, data.args[1])),
        _ => false,
    }
}

/// Whether the component of a gather, or the offset of a sample, is not yet a constant.
fn lacks_constant(op: ImageOp, operands: ImageOperands, data: &InstData) -> bool {
    let is_offset = |it| it == ImageOperands::CONST_OFFSET || it == ImageOperands::OFFSET;
    let position = match op {
        _ if operands == ImageOperands::CONST_OFFSETS => {
            return data.args[3..].iter().any(|arg| arg.as_constant().is_none());
        }
        ImageOp::Gather => Some(3),
        // Each operand from the offset on has one argument.
        ImageOp::Sample | ImageOp::SampleCompare => {
            Some(data.args.len() - operands.iter().skip_while(|&it| !is_offset(it)).count())
        }
        _ => None,
    };
    position.and_then(|at| data.args.get(at)).is_some_and(|arg| arg.as_constant().is_none())
}

/// Whether a function takes a handle, or returns a pointer or handle.
pub(super) fn has_opaque_signature(pool: &Pool, function: &Function) -> bool {
    let mut parameters = function.parameters().iter().map(|&inst| function.insts[inst].ty);
    pool.types.holds_opaque(function.result)
        || parameters.any(|ty| ty != Type::POINTER && pool.types.holds_opaque(ty))
}
