//! Derives what a module declares from what it finally holds, and serialises it.
//!
//! Lowering declares no capabilities, extensions or interfaces. They are computed here, after the
//! passes, so that code that was optimised away demands nothing of the device. Those that the input
//! declares itself are kept.

mod capabilities;
mod debug;
mod derivatives;
mod descriptors;
mod extensions;
mod float_controls;
mod formatless;
mod interfaces;
mod limits;
mod memory_model;
mod serialize;

use std::collections::BTreeSet;

use rspirv::dr::Operand;
use spirv::{AddressingModel, Capability, Op};

pub(crate) use self::descriptors::{Descriptor, Image, indexing, slot};
pub(crate) use self::interfaces::reaches;
use crate::error::Result;
use crate::ir::Requirements;
use crate::options::Options;
use crate::spv::{Program, instruction};
use crate::target::TargetEnv;

/// Completes and serialises a module that we lowered, using only the allowed extensions
/// besides those that the input has `declared`.
pub(crate) fn lowered(
    program: &mut Program,
    target: TargetEnv,
    declared: &Requirements,
    options: &Options,
) -> Result<Vec<u32>> {
    debug::restate(program, !options.optimizes());
    let reaches = interfaces::reaches(program);
    derivatives::declare_groups(&mut program.index, &reaches)?;
    interfaces::complete(&mut program.index, &reaches);
    float_controls::drop_unused(&mut program.index.module);
    formatless::decorate(program);
    limits::check(program)?;

    let mut needs = capabilities::needs(program, &declared.capabilities);
    // Shaders have cooperative matrices only under Vulkan's memory model.
    let upgrades = [Capability::VulkanMemoryModel, Capability::CooperativeMatrixKHR];
    if upgrades.iter().any(|it| needs.capabilities.contains(it)) {
        memory_model::upgrade(program);
        needs = capabilities::needs(program, &declared.capabilities);
    }
    let extensions =
        extensions::select(&needs, target, &declared.extensions, options.extensions.as_deref())?;
    let module = &mut program.index.module;
    if needs.capabilities.contains(&Capability::PhysicalStorageBufferAddresses)
        && let Some(model) = &mut module.memory_model
    {
        model.operands[0] = AddressingModel::PhysicalStorageBuffer64.into();
    }
    let declare = |op, operand: Operand| instruction(op, None, None, vec![operand]);
    let unknown = declared.capabilities.iter().filter(|&&it| Capability::from_u32(it).is_none());
    let unknown = BTreeSet::from_iter(unknown).into_iter().map(|&it| Operand::from(it));
    let capabilities = needs.capabilities.into_iter().map(Operand::from).chain(unknown);
    module.capabilities = capabilities.map(|name| declare(Op::Capability, name)).collect();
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
