//! The SPIR-V passes.

use rspirv::dr;

use crate::report::Report;

/// A transformation of a SPIR-V module.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pass {
    /// The default pipeline, `-O`.
    All,
}

/// Runs `passes` in order.
pub(crate) fn run(_: &mut dr::Module, _passes: &[Pass], _preserve_bindings: bool, _: &mut Report) {}
