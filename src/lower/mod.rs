//! Lowering to SPIR-V.

use rspirv::dr;

use crate::error::{Error, Result};
use crate::ir::Module;
use crate::options::Options;
use crate::report::Report;

pub(crate) fn run(_: Module, _: &Options, _: &mut Report) -> Result<dr::Module> {
    Err(Error::unsupported("the module cannot be lowered"))
}
