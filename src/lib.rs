//! A compiler back end from LLVM IR to Vulkan SPIR-V.

#![warn(clippy::print_stdout, clippy::print_stderr, clippy::exit)]

mod bindings;
mod error;
mod finish;
mod graph;
mod import;
mod ir;
mod limits;
mod lower;
mod memory;
mod opt;
mod options;
mod output;
mod pipeline;
mod prepare;
mod reflect;
mod report;
mod spv;
mod structure;
mod target;
mod widths;

use inkwell::module::Module;
use pipeline::{Input, Pipeline};

pub use error::{Error, ErrorKind, Position};
pub use inkwell;
pub use limits::MAX_INPUT_BYTES;
pub use opt::Pass;
pub use options::{Bindings, DebugInfo, Layout, OptimizeOptions, Options, Register, Shift};
pub use output::Output;
pub use report::{Report, Step};
pub use target::TargetEnv;

/// Compiles LLVM IR, given as text or bitcode.
pub fn compile(ir: &[u8], options: &Options) -> Result<Output, Error> {
    Pipeline { input: Input::Bytes(ir), options }.compile()
}

/// Compiles a module that a front end holds. The module is not changed.
pub fn compile_module(module: &Module<'_>, options: &Options) -> Result<Output, Error> {
    Pipeline { input: Input::Module(module), options }.compile()
}

/// The compiler's own IR after the named stage. The text may change in any release.
#[doc(hidden)]
pub fn print_ir(ir: &[u8], options: &Options, stage: &str) -> Result<String, Error> {
    Pipeline { input: Input::Bytes(ir), options }.print_after(stage)
}

/// Runs SPIR-V passes over a module from any compiler.
pub fn optimize(spirv: &[u8], options: &OptimizeOptions) -> Result<Output, Error> {
    let mut report = Report::default();
    let mut module = report.time("read", |_| spv::read(spirv))?;
    opt::run(&mut module, &options.passes, options.preserve_bindings, &mut report);
    let words = report.time("finish", |_| finish::foreign(module))?;
    Ok(Output { words, report })
}

/// Runs the examples of the manual as tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Manual;
