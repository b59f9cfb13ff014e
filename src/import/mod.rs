//! Reads LLVM IR.

use inkwell::context::Context;
use inkwell::module::Module as LlvmModule;

use crate::error::{Error, Result};
use crate::ir::Module;
use crate::options::Options;
use crate::report::Report;

/// A module that LLVM has parsed.
pub(crate) struct Parsed<'context> {
    pub module: LlvmModule<'context>,
    /// The input's data layout string, where LLVM could not be given it.
    pub data_layout: Option<String>,
}

pub(crate) fn parse<'c>(_: &'c Context, _: &[u8], _: &Options) -> Result<Parsed<'c>> {
    Err(Error::unsupported("LLVM IR cannot be read"))
}

pub(crate) fn run(_: &LlvmModule, _: Option<&str>, _: &Options, _: &mut Report) -> Result<Module> {
    Err(Error::unsupported("LLVM IR cannot be read"))
}

/// Names the function, instruction and source line that `error` blames.
pub(crate) fn locate(_: &LlvmModule, error: Error) -> Error {
    error
}
