//! What a target triple says: the platform, the Vulkan version, and whether the module is a library.
//!
//! Parts are told by their spelling rather than their place, as llc also takes triples that leave
//! some out.

use super::platform::Platform;
use crate::error::{Error, Result};
use crate::target::TargetEnv;

#[derive(Clone, Copy, Default)]
pub(super) struct Triple {
    pub platform: Platform,
    pub target: TargetEnv,
    /// `None` if it names neither a library nor a stage.
    pub is_library: Option<bool>,
}

impl Triple {
    pub fn parse(text: &str) -> Result<Self> {
        if text.is_empty() {
            return Ok(Self::default());
        }
        let mut parts = text.split('-').filter(|part| !matches!(*part, "unknown" | "pc" | ""));
        let architecture = parts.next().unwrap_or_default();
        let rest: Vec<&str> = parts.collect();
        let system = rest.iter().position(|part| part.starts_with("vulkan"));
        let implied = match (architecture.strip_prefix("spirv"), system) {
            (Some(version), Some(_)) => implied_target(version).unwrap_or_default(),
            (Some(version), None)
                if let (Some(target), []) = (implied_target(version), &rest[..]) =>
            {
                target
            }
            _ => {
                let platform = kernel_platform(architecture).ok_or_else(|| unknown(text))?;
                return Ok(Self { platform, ..Self::default() });
            }
        };
        let target = match system.map(|at| rest[at]) {
            None | Some("vulkan") => implied,
            Some(name) => name.parse()?,
        };
        let environment = system.and_then(|at| rest.get(at + 1));
        let is_library = environment.map(|&name| name == "library");
        Ok(Self { platform: Platform::Vulkan, target, is_library })
    }
}

/// The newest target that needs no later SPIR-V than this version.
fn implied_target(version: &str) -> Option<TargetEnv> {
    match version.trim_start_matches('v') {
        "1.0" | "1.1" | "1.2" => Some(TargetEnv::Vulkan1_0),
        "1.3" | "1.4" => Some(TargetEnv::Vulkan1_1),
        "1.5" => Some(TargetEnv::Vulkan1_2),
        "1.6" | "" => Some(TargetEnv::default()),
        _ => None,
    }
}

fn kernel_platform(architecture: &str) -> Option<Platform> {
    Some(match architecture {
        "spir" | "spir64" => Platform::OpenCl,
        _ if architecture.starts_with("spirv32") || architecture.starts_with("spirv64") => {
            Platform::OpenCl
        }
        "nvptx" | "nvptx64" => Platform::Nvptx,
        "x86_64" | "x86_64h" | "amd64" | "aarch64" | "arm64" | "arm64e" | "arm64ec" | "riscv64"
        | "powerpc64le" | "ppc64le" | "loongarch64" | "mips64el" | "wasm64" => Platform::Host,
        _ => return None,
    })
}

fn unknown(triple: &str) -> Error {
    Error::invalid(format!(
        "the target triple '{triple}' is not for Vulkan, SPIR, NVPTX or a 64-bit little-endian \
         CPU; compile the source for one such as spirv-unknown-vulkan1.3-compute or spir64"
    ))
}
