//! Finds the constants that one walk of folding misses: those in tables, on cycles, and in the
//! counters of marked loops.
//!
//! Each step can feed the others. An outer loop's counter bounds an inner loop, whose counter
//! indexes a table, whose entry decides a branch. So they take turns until nothing changes.

use super::tables::Tables;
use super::unroll::{self, Unroller};
use super::{normalise, propagate};
use crate::error::Result;
use crate::ir::{Function, Module, Op};

/// A round unrolls one level of each nest of loops. Deeper ones stay loops.
const ROUNDS: usize = 16;

/// Returns whether anything changed.
pub(super) fn run(module: &mut Module, optimising: bool) -> Result<bool> {
    let (tables, mut unroller, mut has_changed) =
        (Tables::new(module), Unroller::new(module), false);
    for function in module.functions.values_mut().filter(|function| function.has_body()) {
        let (pool, indexed) = (&mut module.pool, optimising || may_need_constants(function));
        for _ in 0..ROUNDS {
            let is_productive = tables.fold_loads(pool, function, indexed)?
                | propagate::run(pool, function)?
                | unroller.run(pool, function)?;
            if !is_productive {
                break;
            }
            normalise(pool, function)?;
            has_changed = true;
        }
    }
    Ok(has_changed)
}

/// Whether the function's being legal may hang on the entry of a table.
fn may_need_constants(function: &Function) -> bool {
    let needs = |op| {
        matches!(op, Op::Image(..) | Op::Bind { .. } | Op::Refuse(_) | Op::Spirv(_) | Op::AtVertex)
    };
    unroll::has_marks(function) || function.instructions().any(|(_, data)| needs(data.op))
}
