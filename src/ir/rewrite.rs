//! Editing a function in one walk.
//!
//! Blocks are visited so that definitions come before their uses. Each instruction then has its
//! operands updated just before it is looked at, and no use list or second sweep is needed.
//!
//! One instruction can become millions, though in no single step: a product costs the square of its
//! limbs, for each piece of a vector. So a check after each instruction stops that in time.

use cranelift_entity::SecondaryMap;

use super::{Block, Builder, Flags, Function, Inst, Pool, Value};
use crate::error::{Error, Result};
use crate::limits::MAX_EXPANSION;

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

/// The values that instructions have given way to so far.
pub(crate) struct Replacements(SecondaryMap<Inst, Option<Value>>);

impl Replacements {
    /// What has replaced `value`, or else `value`.
    pub fn current(&self, value: Value) -> Value {
        value.as_inst().and_then(|inst| self.0[inst]).unwrap_or(value)
    }
}

/// The walk behind [`rewrite`], for stages that also edit parameters and terminators.
pub(crate) struct Rewriter<'a> {
    pub builder: Builder<'a>,
    replacements: Replacements,
    /// The instructions of the current block, which keeps its own storage for what stays.
    unvisited: Vec<Inst>,
}

impl<'a> Rewriter<'a> {
    pub fn new(pool: &'a mut Pool, function: &'a mut Function) -> Self {
        Self {
            builder: Builder::new(pool, function, Block::ENTRY),
            replacements: Replacements(SecondaryMap::new()),
            unvisited: Vec::new(),
        }
    }

    /// Gives `value` to all users of `inst` that are yet to be visited.
    pub fn replace(&mut self, inst: Inst, value: Value) {
        self.replacements.0[inst] = Some(value);
    }

    /// What has replaced `value`, or else `value`.
    pub fn current(&self, value: Value) -> Value {
        self.replacements.current(value)
    }

    /// Edits one block. Afterwards the builder stands before its terminator, which is up to date,
    /// and which may have moved to a new block.
    pub fn block(
        &mut self,
        block: Block,
        mut edit: impl FnMut(&mut Builder<'a>, Inst) -> Result<Edit>,
    ) -> Result<()> {
        self.block_with_replacements(block, |builder, inst, _| edit(builder, inst))
    }

    /// Like [`Self::block`], for a stage that keeps values in tables of its own.
    pub fn block_with_replacements(
        &mut self,
        block: Block,
        mut edit: impl FnMut(&mut Builder<'a>, Inst, &Replacements) -> Result<Edit>,
    ) -> Result<()> {
        let Self { builder, replacements, unvisited } = self;
        builder.block = block;
        unvisited.append(&mut builder.function.blocks[block].insts);
        for inst in unvisited.drain(..) {
            let data = &mut builder.function.insts[inst];
            data.map_operands(|value| replacements.current(value));
            (builder.origin, builder.token) = (data.origin, data.token.expand());
            builder.strictness = data.flags & Flags::STRICTNESS;
            match edit(builder, inst, replacements).map_err(|error| error.at(builder.origin))? {
                Edit::Keep => builder.function.blocks[builder.block].insts.push(inst),
                Edit::Remove => {}
                Edit::Replace(value) => replacements.0[inst] = Some(value),
            }
            check_expansion(builder)?;
        }
        let terminator = &mut builder.function.blocks[builder.block].terminator;
        terminator.map_operands(|value| replacements.current(value));
        (builder.origin, builder.token) = (terminator.origin, None);
        builder.strictness = Flags::empty();
        check_expansion(builder)
    }

    /// Passes the names of replaced values on to their replacements.
    pub fn finish(self) {
        self.builder.function.value_names.retain_mut(|(inst, _)| {
            self.replacements.current((*inst).into()).as_inst().map(|new| *inst = new).is_some()
        });
    }
}

fn check_expansion(builder: &Builder) -> Result<()> {
    if builder.pool.expansion <= MAX_EXPANSION {
        return Ok(());
    }
    let message = format!(
        "splitting wide integers, long vectors and large aggregates exceeds the limit of \
         {MAX_EXPANSION} instructions and operands"
    );
    Err(Error::limit(message).at(builder.origin))
}
