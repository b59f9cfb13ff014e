//! Refuses an alloca in a loop whose address may outlive its iteration.
//!
//! LLVM allocates anew each time round, and SPIR-V has one variable for all of them. The two agree
//! as long as no earlier address is still about. Only inlining shows what a callee does with an
//! address, but it also puts the callee's own allocas into loops, and those end with the call. So
//! the allocas are found before it, and checked after it.

use cranelift_entity::{EntityRef, SecondaryMap};
use rustc_hash::FxHashSet;

use crate::error::{Error, Origin, Result};
use crate::graph::Components;
use crate::ir::{Function, Inst, Op, Type, Value};

/// The allocas that the input has in loops. Their inlined copies have the same origins.
#[derive(Default)]
pub(super) struct LoopLocals(FxHashSet<u32>);

impl LoopLocals {
    pub fn find(&mut self, function: &Function) {
        if function.locals.is_empty() {
            return;
        }
        let mut components = None;
        for (block, data) in function.blocks.iter().skip(1) {
            let insts = data.insts.iter().map(|&inst| &function.insts[inst]);
            for alloca in insts.filter(|data| matches!(data.op, Op::Local(_))) {
                let components = components.get_or_insert_with(|| Components::new(&function.cfg()));
                self.0.extend(
                    components.is_on_cycle(block.index()).then_some(alloca.origin.instruction),
                );
            }
        }
    }

    pub fn check(&self, function: &Function) -> Result<()> {
        if self.0.is_empty() {
            return Ok(());
        }
        // For each pointer, the alloca in a loop that it may derive from.
        let mut sources: SecondaryMap<Inst, Option<Origin>> = SecondaryMap::new();
        for block in function.reverse_post_order() {
            let block = &function.blocks[block];
            let mut kept: Vec<Value> = block.terminator.operands().collect();
            for &inst in &block.insts {
                let data = &function.insts[inst];
                sources[inst] = match data.op {
                    Op::Local(_) => {
                        self.0.contains(&data.origin.instruction).then_some(data.origin)
                    }
                    _ if data.ty != Type::POINTER => None,
                    _ => data.args.iter().find_map(|arg| sources[arg.as_inst()?]),
                };
                kept.extend(data.args.get(1).filter(|_| matches!(data.op, Op::Store { .. })));
            }
            if let Some(alloca) = kept.iter().find_map(|value| sources[value.as_inst()?]) {
                let message = "an alloca in a loop must not pass its address through a phi or \
                               memory; move it to the entry block";
                return Err(Error::unsupported(message).at(alloca));
            }
        }
        Ok(())
    }
}
