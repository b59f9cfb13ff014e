//! Whether a module is written as binary or as text, and what its file is then called.

use std::path::Path;

use anyhow::Result;
use clap::{Args, ValueEnum};
use llspv::Output;

use super::files;

#[derive(Args, Debug)]
#[group(skip)]
pub struct FormatArgs {
    /// Write assembly text; the same as --filetype=asm
    #[arg(short = 'S', overrides_with = "filetype")]
    assembly: bool,
    /// What to write [default: asm on standard output, otherwise obj]
    #[arg(long, value_name = "TYPE")]
    filetype: Option<FileType>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum FileType {
    /// A SPIR-V binary
    Obj,
    /// Text that spirv-as accepts
    Asm,
    /// Nothing
    Null,
}

impl FormatArgs {
    fn requested(&self) -> Option<FileType> {
        if self.assembly { Some(FileType::Asm) } else { self.filetype }
    }

    /// The extension of an output that is named after its input.
    pub fn extension(&self) -> &'static str {
        if self.requested() == Some(FileType::Asm) { "spvasm" } else { "spv" }
    }

    /// What to write to `path`, if anything.
    pub fn contents(&self, output: &Output, path: &Path) -> Result<Option<Vec<u8>>> {
        let default = if files::is_standard_stream(path) { FileType::Asm } else { FileType::Obj };
        Ok(match self.requested().unwrap_or(default) {
            FileType::Obj => Some(output.to_bytes()),
            FileType::Asm => Some(output.to_assembly()?.into_bytes()),
            FileType::Null => None,
        })
    }
}
