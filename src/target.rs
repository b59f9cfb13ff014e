//! The Vulkan versions that we compile for.

use std::fmt;
use std::str::FromStr;

use crate::error::Error;

/// The Vulkan version that a module is for. It fixes the SPIR-V version.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum TargetEnv {
    /// Vulkan 1.0, with SPIR-V 1.0.
    Vulkan1_0,
    /// Vulkan 1.1, with SPIR-V 1.3.
    Vulkan1_1,
    /// Vulkan 1.2, with SPIR-V 1.5.
    Vulkan1_2,
    /// Vulkan 1.3, with SPIR-V 1.6.
    #[default]
    Vulkan1_3,
    /// Vulkan 1.4, with SPIR-V 1.6.
    Vulkan1_4,
}

impl TargetEnv {
    const ALL: [Self; 5] =
        [Self::Vulkan1_0, Self::Vulkan1_1, Self::Vulkan1_2, Self::Vulkan1_3, Self::Vulkan1_4];

    /// The name that `spirv-val --target-env` uses, such as `vulkan1.3`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Vulkan1_0 => "vulkan1.0",
            Self::Vulkan1_1 => "vulkan1.1",
            Self::Vulkan1_2 => "vulkan1.2",
            Self::Vulkan1_3 => "vulkan1.3",
            Self::Vulkan1_4 => "vulkan1.4",
        }
    }

    /// The major and minor version of the SPIR-V that is emitted.
    pub fn spirv_version(self) -> (u8, u8) {
        match self {
            Self::Vulkan1_0 => (1, 0),
            Self::Vulkan1_1 => (1, 3),
            Self::Vulkan1_2 => (1, 5),
            Self::Vulkan1_3 | Self::Vulkan1_4 => (1, 6),
        }
    }
}

impl fmt::Display for TargetEnv {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for TargetEnv {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::ALL.into_iter().find(|env| env.name() == name).ok_or_else(|| {
            let known = Self::ALL.map(Self::name).join(", ");
            Error::invalid(format!("unknown target environment '{name}'; expected one of {known}"))
        })
    }
}
