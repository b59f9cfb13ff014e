//! The result of a successful compilation.

use crate::error::Result;
use crate::report::Report;
use crate::{reflect, spv};

/// A SPIR-V module, and the report of how it was made.
#[derive(Clone, Debug)]
pub struct Output {
    pub(crate) words: Vec<u32>,
    pub(crate) report: Report,
}

impl Output {
    /// The module, as `vkCreateShaderModule` takes it.
    pub fn words(&self) -> &[u32] {
        &self.words
    }

    /// The module as the contents of a little-endian `.spv` file.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.words.iter().flat_map(|word| word.to_le_bytes()).collect()
    }

    /// The module as text that `spirv-as` accepts.
    pub fn to_assembly(&self) -> Result<String> {
        spv::disassemble(&self.words)
    }

    /// JSON that gives the module's entry points, bindings and constants, and the Vulkan features
    /// and extensions that it needs. `docs/reflection.md` has the format.
    pub fn reflection(&self) -> Result<String> {
        reflect::json(&self.to_bytes(), &self.report)
    }

    /// Warnings and measurements.
    pub fn report(&self) -> &Report {
        &self.report
    }
}
