//! A compiler back end from LLVM IR to Vulkan SPIR-V.

#![warn(clippy::print_stdout, clippy::print_stderr, clippy::exit)]

mod error;
mod finish;
mod graph;
mod opt;
mod options;
mod output;
mod report;
mod spv;
mod target;

pub use error::{Error, ErrorKind, Position};
pub use inkwell;
pub use opt::Pass;
pub use options::{Bindings, DebugInfo, Layout, OptimizeOptions, Options, Register, Shift};
pub use output::Output;
pub use report::{Report, Step};
pub use target::TargetEnv;

/// Compiles LLVM IR, given as text or bitcode.
pub fn compile(_ir: &[u8], _options: &Options) -> Result<Output, Error> {
    Err(Error::unsupported("LLVM IR cannot be read"))
}

/// Compiles a module that a front end holds. The module is not changed.
pub fn compile_module(_: &inkwell::module::Module<'_>, _: &Options) -> Result<Output, Error> {
    Err(Error::unsupported("LLVM IR cannot be read"))
}

/// Runs SPIR-V passes over a module from any compiler.
pub fn optimize(spirv: &[u8], options: &OptimizeOptions) -> Result<Output, Error> {
    let mut report = Report::default();
    let mut module = report.time("read", |_| spv::read(spirv))?;
    opt::run(&mut module, &options.passes, options.preserve_bindings, &mut report);
    let words = report.time("finish", |_| finish::foreign(module))?;
    Ok(Output { words, report })
}
