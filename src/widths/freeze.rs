//! Turns each `freeze` into its operand.
//!
//! That is sound only if the operand is the same at every use, which `OpUndef` need not be, nor
//! anything that a driver computes from it. So a function that freezes a value loses all of its
//! undefined constants and shuffle lanes. What comes from another function is one value already.

use crate::error::Result;
use crate::ir::{Constant, ConstantKind, Edit, Function, Op, Pool, Value, rewrite};

pub(super) fn run(pool: &mut Pool, function: &mut Function) -> Result<()> {
    if !function.instructions().any(|(_, data)| matches!(data.op, Op::Freeze)) {
        return Ok(());
    }
    let mut define =
        |value: Value| value.as_constant().map_or(value, |constant| defined(pool, constant).into());
    for block in function.blocks.values_mut() {
        block.insts.iter().for_each(|&inst| function.insts[inst].map_operands(&mut define));
        block.terminator.map_operands(&mut define);
    }
    rewrite(pool, function, |builder, inst| {
        let data = &builder.function.insts[inst];
        Ok(if data.op == Op::Freeze { Edit::Replace(data.args[0]) } else { Edit::Keep })
    })
}

/// `constant` with zero in place of each undefined part.
fn defined(pool: &mut Pool, constant: Constant) -> Constant {
    let ty = pool.constants.ty(constant);
    match pool.constants.kind(constant) {
        ConstantKind::Undef if !pool.types.holds_opaque(ty) => pool.zero(ty),
        ConstantKind::Composite(parts) => {
            let parts = parts.clone().iter().map(|&part| defined(pool, part)).collect();
            pool.composite(ty, parts)
        }
        _ => constant,
    }
}
