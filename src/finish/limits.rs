//! The universal limits of SPIR-V (section 2.17 of its specification).
//!
//! The limits on ids and on the length of an instruction are checked as it is serialised.

use std::fmt::Display;

use rspirv::dr::Instruction;
use spirv::Op;

use crate::error::{Error, Result};
use crate::spv::{self, Body, IdMap, Index, Inspect, MAX_NESTING, Nesting, Program};

pub(super) fn at_most(count: usize, limit: usize, what: impl Display) -> Result<()> {
    if count <= limit {
        return Ok(());
    }
    Err(Error::limit(format!("the shader needs {count} {what}, but SPIR-V allows {limit}")))
}

pub(super) fn check(program: &Program) -> Result<()> {
    let globals = &program.index.module.types_global_values;
    let mut depths = IdMap::<usize>::default();
    for global in globals.iter().filter(|global| global.op().is_type()) {
        check_operands(global)?;
        if matches!(global.op(), Op::TypeStruct | Op::TypeArray | Op::TypeRuntimeArray) {
            let inner = global.ids().map(|member| depths[member]).max().unwrap_or(0);
            depths[global.result()] = inner + usize::from(global.op() == Op::TypeStruct);
            at_most(depths[global.result()], 255, "levels of nested structs")?;
        }
    }
    at_most(count_variables(globals), 65_535, "global variables")?;

    let entry_blocks = program.bodies.iter().filter_map(|body| body.blocks().first());
    let locals = entry_blocks.map(|block| count_variables(&block.instructions)).sum();
    at_most(locals, 524_287, "local variables")?;
    for body in &program.bodies {
        body.instructions().try_for_each(|(_, instruction)| check_operands(instruction))?;
        check_nesting(&program.index, body)?;
    }
    Ok(())
}

fn count_variables(instructions: &[Instruction]) -> usize {
    instructions.iter().filter(|instruction| instruction.op() == Op::Variable).count()
}

fn check_operands(instruction: &Instruction) -> Result<()> {
    let after = |fixed| instruction.operands.len().saturating_sub(fixed);
    match instruction.op() {
        Op::TypeStruct => at_most(after(0), 16_383, "members in one struct"),
        Op::TypeFunction => at_most(after(1), 255, "parameters in one function"),
        Op::Switch => at_most(after(2) / 2, 16_383, "cases in one switch"),
        Op::AccessChain | Op::InBoundsAccessChain | Op::CompositeExtract => {
            at_most(after(1), 255, "indices in one access")
        }
        Op::CompositeInsert => at_most(after(2), 255, "indices in one access"),
        _ => Ok(()),
    }
}

fn check_nesting(index: &Index, body: &Body) -> Result<()> {
    if body.blocks().iter().filter_map(spv::merge_instruction).count() <= MAX_NESTING {
        return Ok(());
    }
    let nestings = Nesting::of_blocks(index, body.function(), &body.cfg(index));
    at_most(
        nestings.iter().map(|it| it.depth).max().unwrap_or(0),
        MAX_NESTING,
        "levels of nested control flow",
    )
}
