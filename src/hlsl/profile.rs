//! Shader profiles such as `cs_6_0`, and the macros that DXC defines for them.

use std::str::FromStr;

use anyhow::{Context, Error, Result, bail};

/// The stages that clang compiles for Vulkan, with DXC's numbers for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Pixel = 0,
    Vertex = 1,
    Compute = 5,
    Library = 6,
}

impl Stage {
    /// The name in a target triple and in the `shader` attribute.
    pub fn name(self) -> &'static str {
        match self {
            Self::Pixel => "pixel",
            Self::Vertex => "vertex",
            Self::Compute => "compute",
            Self::Library => "library",
        }
    }
}

/// A stage and a shader model. The model limits nothing: it only shows in the macros.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Profile {
    pub stage: Stage,
    minor: u8,
}

impl Default for Profile {
    fn default() -> Self {
        Self { stage: Stage::Library, minor: 3 }
    }
}

impl FromStr for Profile {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        const EXPECTED: &str = "expected cs, vs, ps or lib and a shader model, as in cs_6_0";
        let (stage, model) = name.split_once('_').context(EXPECTED)?;
        let stage = match stage {
            "ps" => Stage::Pixel,
            "vs" => Stage::Vertex,
            "cs" => Stage::Compute,
            "lib" => Stage::Library,
            "gs" | "hs" | "ds" | "ms" | "as" => {
                bail!("clang cannot compile this stage; {EXPECTED}")
            }
            _ => bail!(EXPECTED),
        };
        let minor = match model.split_once('_') {
            // DXC takes the older models for 6.0 too.
            Some(("4" | "5", "0" | "1")) => 0,
            Some(("6", "x")) => 15,
            Some(("6", minor)) => minor.parse().ok().context(EXPECTED)?,
            _ => bail!(EXPECTED),
        };
        Ok(Self { stage, minor })
    }
}

impl Profile {
    /// DXC's predefined macros, as `NAME=VALUE`. `language` is a year.
    pub fn macros(self, language: u32, spirv: (u8, u8), has_16_bit_types: bool) -> Vec<String> {
        let values = [
            ("__hlsl_dx_compiler", 1),
            ("__llspv__", 1),
            ("__spirv__", 1),
            ("__HLSL_VERSION", language),
            ("__SPIRV_MAJOR_VERSION__", spirv.0.into()),
            ("__SPIRV_MINOR_VERSION__", spirv.1.into()),
            ("__SHADER_TARGET_STAGE", self.stage as u32),
            ("__SHADER_TARGET_MAJOR", 6),
            ("__SHADER_TARGET_MINOR", self.minor.into()),
            ("__SHADER_STAGE_PIXEL", 0),
            ("__SHADER_STAGE_VERTEX", 1),
            ("__SHADER_STAGE_GEOMETRY", 2),
            ("__SHADER_STAGE_HULL", 3),
            ("__SHADER_STAGE_DOMAIN", 4),
            ("__SHADER_STAGE_COMPUTE", 5),
            ("__SHADER_STAGE_LIBRARY", 6),
            ("__SHADER_STAGE_MESH", 13),
            ("__SHADER_STAGE_AMPLIFICATION", 14),
        ];
        let optional = has_16_bit_types.then_some(("__HLSL_ENABLE_16_BIT", 1));
        values.into_iter().chain(optional).map(|(name, value)| format!("{name}={value}")).collect()
    }
}
