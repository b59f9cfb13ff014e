//! The SPIR-V passes.

mod pass;

pub use pass::Pass;
use rspirv::dr;

use crate::report::Report;

/// Runs `passes` in order.
pub(crate) fn run(_: &mut dr::Module, _passes: &[Pass], _preserve_bindings: bool, _: &mut Report) {}
