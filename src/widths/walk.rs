//! The walk with which the steps edit a function.

use crate::error::Result;
use crate::ir::{Builder, Edit, Function, Inst, Pool, Rewriter, remove_dead_code};

/// Offers each instruction to `edit` and then its block's terminator to `end_block`, and removes
/// what they leave unused.
pub(super) fn walk(
    pool: &mut Pool,
    function: &mut Function,
    mut edit: impl FnMut(&mut Builder, Inst) -> Result<Edit>,
    mut end_block: impl FnMut(&mut Builder),
) -> Result<()> {
    let order = function.reverse_post_order();
    let mut rewriter = Rewriter::new(pool, function);
    for block in order {
        rewriter.block(block, &mut edit)?;
        end_block(&mut rewriter.builder);
    }
    rewriter.finish();
    remove_dead_code(function);
    Ok(())
}
