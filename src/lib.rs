//! A compiler back end from LLVM IR to Vulkan SPIR-V.
//!
//! [`compile`] takes IR as bytes, [`compile_module`] an [`inkwell`] module, and [`optimize`] SPIR-V
//! from any compiler. [`hlsl`] compiles HLSL. None of them prints or exits, and any number of
//! threads may call them at once.
//!
//! ```
//! let ir = r#"
//!     target triple = "spirv-unknown-vulkan1.3-compute"
//!     define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="64,1,1" { ret void }
//! "#;
//! let mut options = llspv::Options::default();
//! options.target_env = Some(llspv::TargetEnv::Vulkan1_1);
//!
//! let output = llspv::compile(ir.as_bytes(), &options)?;
//! assert!(output.to_assembly()?.contains("LocalSize 64 1 1"));
//! # Ok::<(), llspv::Error>(())
//! ```

#![warn(clippy::print_stdout, clippy::print_stderr, clippy::exit)]

mod bindings;
mod bits;
mod diagnostic;
mod error;
mod evaluate;
mod finish;
#[doc(hidden)]
pub mod flags;
mod graph;
pub mod hlsl;
mod import;
mod improve;
mod ir;
mod limits;
mod lower;
mod memory;
mod opt;
mod options;
mod output;
mod pipeline;
mod prepare;
mod quads;
mod reflect;
mod report;
mod spv;
mod structure;
mod target;
mod widths;

use std::panic::{RefUnwindSafe, UnwindSafe};

use inkwell::module::Module;
use pipeline::{Input, Pipeline};

pub use diagnostic::{Code, Diagnostic, Note, Position, Severity, Span};
pub use error::{Error, ErrorKind};
pub use inkwell;
pub use limits::MAX_INPUT_BYTES;
pub use opt::Pass;
pub use options::{Bindings, DebugInfo, Layout, OptimizeOptions, Options, Register, Shift, Slot};
pub use output::Output;
pub use report::{Report, Step, Warning};
pub use target::TargetEnv;

// For the command's crash reports. These may change in any release.
#[doc(hidden)]
pub use {error::PLEASE_REPORT, import::is_bitcode};

/// Compiles LLVM IR, given as text or bitcode.
///
/// LLVM's reader can crash on corrupt input, so read what you do not trust in a process of its own.
/// While it parses, LLVM's option `-disable-auto-upgrade-debug-info` is on.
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
    let mut program = report.time("read", |_| spv::read(spirv).map(spv::Program::open))?;
    opt::run(&mut program, &options.passes, options.preserve_bindings, &mut report);
    let words = report.time("finish", |_| finish::foreign(&mut program))?;
    Ok(Output { words, report })
}

// A private field must not take these traits away unnoticed.
const _: () = {
    const fn crosses_threads<T: Send + Sync + Clone + 'static>() {}
    crosses_threads::<(Options, OptimizeOptions, Output, Error, Diagnostic)>();
    crosses_threads::<(hlsl::Options, hlsl::Translation, hlsl::Failure)>();
    crosses_threads::<(hlsl::Compiler, hlsl::Compilation)>();
    const fn survives_panics<T: UnwindSafe + RefUnwindSafe>() {}
    survives_panics::<(Options, hlsl::Options)>();
};

/// Runs the examples of the manual as tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Manual;
