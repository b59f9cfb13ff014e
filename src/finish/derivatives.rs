//! Says how a compute shader that takes derivatives forms its [quads].

use rspirv::dr::{Instruction, Operand};
use spirv::{ExecutionMode, ExecutionModel, Op};

use super::interfaces::Reach;
use crate::diagnostic::Code;
use crate::error::{Error, Result};
use crate::quads;
use crate::spv::{Index, Inspect, instruction};

pub(super) fn declare_groups(index: &mut Index, reaches: &[Reach]) -> Result<()> {
    let module = &mut index.module;
    for (entry, reach) in module.entry_points.iter().zip(reaches) {
        let is_group = |mode: &Instruction| {
            use ExecutionMode::{
                DerivativeGroupLinearKHR as Linear, DerivativeGroupQuadsKHR as Quads,
            };
            mode.id(0) == entry.id(1)
                && matches!(mode.operands[1], Operand::ExecutionMode(Linear | Quads))
        };
        if reach.needs_derivatives
            && !module.execution_modes.iter().any(is_group)
            && entry.operands[0] != ExecutionModel::Fragment.into()
        {
            let operands =
                vec![Operand::IdRef(entry.id(1)), group(entry, &module.execution_modes)?.into()];
            module.execution_modes.push(instruction(Op::ExecutionMode, None, None, operands));
        }
    }
    Ok(())
}

fn group(entry: &Instruction, modes: &[Instruction]) -> Result<ExecutionMode> {
    let is_size = |mode: &&Instruction| {
        mode.id(0) == entry.id(1) && mode.operands[1] == ExecutionMode::LocalSize.into()
    };
    let size = modes.iter().find(is_size).map(|mode| [2, 3, 4].map(|axis| mode.literal(axis)));
    let obstacle = match size {
        Some([Some(x), Some(y), Some(z)]) if let Some(mode) = quads::mode([x, y, z]) => {
            return Ok(mode);
        }
        Some(_) => "its workgroup must be (4n, 1, 1), or even in both x and y",
        None => "it must be a pixel or compute shader",
    };
    let name = entry.string(2);
    Err(Error::unsupported(format!(
        "'{name}' takes derivatives or samples with an implicit level of detail, so {obstacle}"
    ))
    .with_code(Code::DerivativesWithoutQuads))
}
