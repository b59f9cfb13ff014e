//! Refuses an alloca in a loop whose address may outlive its iteration.
//!
//! LLVM allocates anew each time round, and SPIR-V has one variable for all of them. The two agree
//! as long as no earlier address is still about.

use cranelift_entity::{EntityRef, SecondaryMap};

use crate::error::{Error, Result};
use crate::graph::Components;
use crate::ir::{Function, Inst, Op, Type, Value};

/// Must run before inlining, which puts the locals of callees into loops.
pub(super) fn check(function: &Function) -> Result<()> {
    let mut later_insts = function.blocks.values().skip(1).flat_map(|block| &block.insts);
    if !later_insts.any(|&inst| matches!(function.insts[inst].op, Op::Local(_))) {
        return Ok(());
    }
    let components = Components::new(&function.cfg());
    // For each pointer, the alloca in a loop that it may derive from.
    let mut sources: SecondaryMap<Inst, Option<Inst>> = SecondaryMap::new();
    for block in function.reverse_post_order() {
        let data = &function.blocks[block];
        let mut kept: Vec<Value> = data.terminator.operands().collect();
        for &inst in &data.insts {
            let data = &function.insts[inst];
            sources[inst] = match data.op {
                Op::Local(_) => components.is_on_cycle(block.index()).then_some(inst),
                _ if data.ty != Type::POINTER => None,
                _ => data.args.iter().find_map(|arg| sources[arg.as_inst()?]),
            };
            kept.extend(data.args.get(1).filter(|_| matches!(data.op, Op::Store { .. })));
        }
        if let Some(alloca) = kept.iter().find_map(|value| sources[value.as_inst()?]) {
            let message = "an alloca in a loop must not pass its address through a phi or memory; \
                           move it to the entry block";
            return Err(Error::unsupported(message).at(function.insts[alloca].origin));
        }
    }
    Ok(())
}
