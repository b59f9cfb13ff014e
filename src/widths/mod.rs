//! The widths stage.

use crate::error::Result;
use crate::ir::Module;
use crate::options::Options;
use crate::report::Report;

pub(crate) fn run(_: &mut Module, _: &Options, _: &mut Report) -> Result<()> {
    Ok(())
}
