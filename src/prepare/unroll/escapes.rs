//! The values that are used after their loop.
//!
//! Unrolling makes one copy of such a value in each iteration. Each copy is stored to a local that
//! the users load, and promotion then restores SSA form.

use cranelift_entity::SecondaryMap;

use crate::error::Result;
use crate::ir::{
    Block, Builder, Cfg, Edit, Function, Inst, Local, Loops, Op, Pool, Rewriter, Type, Value,
};

#[derive(Clone, Copy, Default)]
struct Definition {
    /// The innermost loop that holds it.
    header: Option<Block>,
    escapes: bool,
    local: Option<Local>,
}

pub(super) struct Escapes(SecondaryMap<Inst, Definition>);

impl Escapes {
    pub fn find(function: &Function, cfg: &Cfg, loops: &Loops) -> Self {
        let mut definitions = function.per_inst::<Definition>();
        for block in cfg.blocks() {
            let data = &function.blocks[block];
            for &inst in data.parameters.iter().chain(&data.insts) {
                definitions[inst].header = loops.innermost(block);
            }
            let args =
                data.insts.iter().flat_map(|&inst| function.insts[inst].args.iter().copied());
            for used in args.chain(data.terminator.operands()).filter_map(Value::as_inst) {
                let definition = &mut definitions[used];
                definition.escapes |=
                    definition.header.is_some_and(|it| !loops.contains(it, block));
            }
        }
        Self(definitions)
    }

    /// Stores a copy of `original`, if that escapes.
    pub fn store(&mut self, builder: &mut Builder, original: Inst, copy: Value) {
        if self.0[original].escapes {
            let address = self.address(builder, original);
            builder.store(address, copy);
        }
    }

    /// Gives a load to each remaining user of a value from a loop that `is_gone`.
    pub fn load(
        mut self,
        pool: &mut Pool,
        function: &mut Function,
        is_gone: &SecondaryMap<Block, bool>,
    ) -> Result<()> {
        let mut current = |builder: &mut Builder, value: Value| {
            let is_lost = |&inst: &Inst| self.0[inst].header.is_some_and(|header| is_gone[header]);
            value.as_inst().filter(is_lost).map_or(value, |original| {
                let address = self.address(builder, original);
                builder.load(address, builder.ty(value))
            })
        };
        let order = function.reverse_post_order();
        let mut rewriter = Rewriter::new(pool, function);
        for block in order {
            rewriter.block(block, |builder, inst| {
                let mut args = std::mem::take(&mut builder.function.insts[inst].args);
                args.iter_mut().for_each(|arg| *arg = current(builder, *arg));
                builder.function.insts[inst].args = args;
                Ok(Edit::Keep)
            })?;
            let builder = &mut rewriter.builder;
            let mut terminator = std::mem::take(&mut builder.function.blocks[block].terminator);
            terminator.map_operands(|value| current(builder, value));
            builder.function.blocks[block].terminator = terminator;
        }
        Ok(())
    }

    fn address(&mut self, builder: &mut Builder, original: Inst) -> Value {
        let declare = || builder.add_local(builder.ty(original.into()));
        let local = *self.0[original].local.get_or_insert_with(declare);
        builder.emit(Op::Local(local), Type::POINTER, &[])
    }
}
