//! Editing a function in one walk.
//!
//! Blocks are visited so that definitions come before their uses. Each instruction then has its
//! operands updated just before it is looked at, and no use list or second sweep is needed.

use cranelift_entity::SecondaryMap;

use super::{Block, Builder, Function, Inst, Pool, Value};
use crate::error::Result;

/// What becomes of an instruction.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Edit {
    /// It stays, after whatever was built meanwhile.
    Keep,
    /// It goes. Nothing that stays may use it.
    Remove,
    /// It goes, and its users get this value.
    Replace(Value),
}

impl From<Option<Value>> for Edit {
    /// For an instruction that was built anew, and may have no result.
    fn from(result: Option<Value>) -> Self {
        result.map_or(Self::Remove, Self::Replace)
    }
}

/// Offers each reachable instruction to `edit`, with a builder placed just before it.
pub(crate) fn rewrite(
    pool: &mut Pool,
    function: &mut Function,
    mut edit: impl FnMut(&mut Builder, Inst) -> Result<Edit>,
) -> Result<()> {
    let order = function.reverse_post_order();
    let mut rewriter = Rewriter::new(pool, function);
    order.into_iter().try_for_each(|block| rewriter.block(block, &mut edit))?;
    rewriter.finish();
    Ok(())
}

/// The walk behind [`rewrite`], for stages that also edit parameters and terminators.
pub(crate) struct Rewriter<'a> {
    pub builder: Builder<'a>,
    replacements: SecondaryMap<Inst, Option<Value>>,
}

impl<'a> Rewriter<'a> {
    pub fn new(pool: &'a mut Pool, function: &'a mut Function) -> Self {
        let replacements = SecondaryMap::with_capacity(function.insts.len());
        Self { builder: Builder::new(pool, function, Block::ENTRY), replacements }
    }

    /// Gives `value` to all users of `inst` that are yet to be visited.
    pub fn replace(&mut self, inst: Inst, value: Value) {
        self.replacements[inst] = Some(value);
    }

    /// What has replaced `value`, or else `value`.
    pub fn current(&self, value: Value) -> Value {
        current(&self.replacements, value)
    }

    /// Edits one block. Afterwards the builder stands before its terminator, which is up to date,
    /// and which may have moved to a new block.
    pub fn block(
        &mut self,
        block: Block,
        mut edit: impl FnMut(&mut Builder<'a>, Inst) -> Result<Edit>,
    ) -> Result<()> {
        let Self { builder, replacements } = self;
        builder.block = block;
        let insts = &mut builder.function.blocks[block].insts;
        for inst in std::mem::replace(insts, Vec::with_capacity(insts.len())) {
            let data = &mut builder.function.insts[inst];
            data.map_operands(|value| current(replacements, value));
            (builder.origin, builder.token) = (data.origin, data.token.expand());
            match edit(builder, inst).map_err(|error| error.at(builder.origin))? {
                Edit::Keep => builder.function.blocks[builder.block].insts.push(inst),
                Edit::Remove => {}
                Edit::Replace(value) => replacements[inst] = Some(value),
            }
        }
        let terminator = &mut builder.function.blocks[builder.block].terminator;
        terminator.map_operands(|value| current(replacements, value));
        (builder.origin, builder.token) = (terminator.origin, None);
        Ok(())
    }

    /// Passes the names of replaced values on to their replacements.
    pub fn finish(self) {
        self.builder.function.value_names.retain_mut(|(inst, _)| {
            current(&self.replacements, (*inst).into()).as_inst().map(|new| *inst = new).is_some()
        });
    }
}

fn current(replacements: &SecondaryMap<Inst, Option<Value>>, value: Value) -> Value {
    value.as_inst().and_then(|inst| replacements[inst]).unwrap_or(value)
}
