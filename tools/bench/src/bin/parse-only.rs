//! Parses a file of LLVM 22 IR and exits: the floor that the benchmarks compare llspv with.

use std::{env, fs, process};

use anyhow::{Context as _, Result, anyhow};
use llspv::inkwell::context::Context;
use llspv::inkwell::memory_buffer::MemoryBuffer;

fn main() -> Result<()> {
    let path = env::args().nth(1).context("usage: parse-only FILE")?;
    let buffer = MemoryBuffer::create_from_memory_range_copy(&fs::read(&path)?, &path);
    let context = Context::create();
    let _module = context.create_module_from_ir(buffer).map_err(|error| anyhow!("{error}"))?;
    // Freeing the module is no part of the floor.
    process::exit(0)
}
