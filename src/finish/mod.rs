//! Derives what a module declares from what it finally holds, and serialises it.

use rspirv::binary::Assemble;
use rspirv::dr;

use crate::error::Result;
use crate::target::TargetEnv;

/// Completes and serialises a module that we lowered.
pub(crate) fn lowered(module: dr::Module, _: TargetEnv, _: Option<&[String]>) -> Result<Vec<u32>> {
    Ok(module.assemble())
}

/// Serialises a module that came from elsewhere.
pub(crate) fn foreign(module: dr::Module) -> Result<Vec<u32>> {
    Ok(module.assemble())
}
