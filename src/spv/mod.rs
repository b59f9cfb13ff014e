//! Reading, writing and inspecting rspirv modules.

mod grammar;

pub(crate) use grammar::instruction;
use rspirv::dr;

use crate::error::{Error, Result};

pub(crate) fn read(_bytes: &[u8]) -> Result<dr::Module> {
    Err(Error::unsupported("SPIR-V cannot be read"))
}

pub(crate) fn disassemble(_words: &[u32]) -> Result<String> {
    Err(Error::unsupported("SPIR-V cannot be printed"))
}
