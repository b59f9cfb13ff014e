//! Derives what a module declares from what it finally holds, and serialises it.
//!
//! Lowering declares no capabilities, extensions or interfaces. They are computed here, after the
//! passes, so that code that was optimised away demands nothing of the device.

mod capabilities;
mod derivatives;
mod descriptors;
mod extensions;
mod float_controls;
mod formatless;
mod interfaces;
mod limits;
mod serialize;

use rspirv::dr::Operand;
use spirv::{AddressingModel, Capability, Op};

pub(crate) use self::descriptors::{Descriptor, Image, indexing, slot};
pub(crate) use self::interfaces::reaches;
use crate::error::Result;
use crate::spv::{Program, instruction};
use crate::target::TargetEnv;

/// Completes and serialises a module that we lowered, using only the `allowed` extensions.
pub(crate) fn lowered(
    program: &mut Program,
    target: TargetEnv,
    allowed: Option<&[String]>,
) -> Result<Vec<u32>> {
    let reaches = interfaces::reaches(program);
    derivatives::declare_groups(&mut program.index, &reaches)?;
    interfaces::complete(&mut program.index, &reaches);
    float_controls::drop_unused(&mut program.index.module);
    formatless::decorate(program);
    limits::check(program)?;

    let needs = capabilities::needs(program);
    let extensions = extensions::select(&needs, target, allowed)?;
    let module = &mut program.index.module;
    if needs.capabilities.contains(&Capability::PhysicalStorageBufferAddresses)
        && let Some(model) = &mut module.memory_model
    {
        model.operands[0] = AddressingModel::PhysicalStorageBuffer64.into();
    }
    let declare = |op, operand: Operand| instruction(op, None, None, vec![operand]);
    module.capabilities =
        needs.capabilities.into_iter().map(|name| declare(Op::Capability, name.into())).collect();
    module.extensions =
        extensions.into_iter().map(|name| declare(Op::Extension, name.into())).collect();
    serialize::words(program)
}

/// Serialises a module that came from elsewhere, without the capabilities that it surely lost
/// the need for.
pub(crate) fn foreign(program: &mut Program) -> Result<Vec<u32>> {
    capabilities::drop_unused_widths(&mut program.index.module);
    serialize::words(program)
}
