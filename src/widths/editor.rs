//! The walk with which the steps edit a function, and the limit on what they add.
//!
//! One instruction can become millions: a product costs the square of its limbs, for each piece of
//! a vector. No step makes more than some hundred thousand at once, so a check after each
//! instruction stops that in time.

use crate::error::{Error, Result};
use crate::ir::{Builder, Edit, Function, Inst, Pool, Rewriter, remove_dead_code};
use crate::limits::MAX_WIDTHS_GROWTH;

/// Edits the functions of one module.
#[derive(Default)]
pub(super) struct Editor {
    /// The instructions that finished walks have added.
    growth: usize,
}

impl Editor {
    /// Offers each instruction to `edit` and then its block's terminator to `end_block`, and
    /// removes what they leave unused.
    pub fn rewrite(
        &mut self,
        pool: &mut Pool,
        function: &mut Function,
        mut edit: impl FnMut(&mut Builder, Inst) -> Result<Edit>,
        mut end_block: impl FnMut(&mut Builder),
    ) -> Result<()> {
        let (before, order) = (function.insts.len(), function.reverse_post_order());
        let most = before + MAX_WIDTHS_GROWTH.saturating_sub(self.growth);
        let mut rewriter = Rewriter::new(pool, function);
        for block in order {
            rewriter.block(block, |builder, inst| {
                let outcome = edit(builder, inst)?;
                if builder.function.insts.len() > most { Err(too_large()) } else { Ok(outcome) }
            })?;
            end_block(&mut rewriter.builder);
        }
        rewriter.finish();
        self.growth += function.insts.len() - before;
        remove_dead_code(function);
        Ok(())
    }
}

fn too_large() -> Error {
    Error::limit(format!(
        "splitting wide integers and long vectors would add more than {MAX_WIDTHS_GROWTH} \
         instructions"
    ))
}
