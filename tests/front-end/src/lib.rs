//! With `all-llvm`, a front end can use LLVM's targets and passes, and hand the result to llspv.

#![cfg(test)]

use std::error::Error;

use inkwell::context::Context;
use inkwell::memory_buffer::MemoryBuffer;
use inkwell::passes::PassBuilderOptions;
use inkwell::targets::{InitializationConfig, Target, TargetMachine, TargetMachineOptions};

#[test]
fn a_module_that_llvm_optimised_compiles() -> Result<(), Box<dyn Error>> {
    let ir = include_str!("../../inputs/store.ll").replace("%thread, 3", "%thread, 8");
    let context = Context::create();
    let buffer = MemoryBuffer::create_from_memory_range_copy(ir.as_bytes(), "store.ll");
    let module = context.create_module_from_ir(buffer)?;

    Target::initialize_native(&InitializationConfig::default())?;
    let host = TargetMachine::get_default_triple();
    let machine = Target::from_triple(&host)?
        .create_target_machine_from_options(&host, TargetMachineOptions::default())
        .ok_or("LLVM has no target for this machine")?;
    module.run_passes("instcombine", &machine, PassBuilderOptions::create())?;

    let mut options = llspv::Options::default();
    options.passes.clear();
    let assembly = llspv::compile_module(&module, &options)?.to_assembly()?;
    // Only instcombine can have turned the multiplication into a shift.
    assert!(assembly.contains("OpShiftLeftLogical") && !assembly.contains("OpIMul"), "{assembly}");
    Ok(())
}
