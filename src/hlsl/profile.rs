//! Shader profiles such as `cs_6_0`.

use std::fmt;
use std::str::FromStr;

use crate::Error;

/// What a [`Profile`] compiles. The numbers are those of DXC's `__SHADER_TARGET_STAGE`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stage {
    /// `ps`, a fragment shader.
    Pixel = 0,
    /// `vs`.
    Vertex = 1,
    /// `gs`.
    Geometry = 2,
    /// `hs`, a tessellation control shader.
    Hull = 3,
    /// `ds`, a tessellation evaluation shader.
    Domain = 4,
    /// `cs`.
    Compute = 5,
    /// `lib`: every function that is exported or has a `shader` attribute.
    Library = 6,
    /// A ray generation shader in a library.
    RayGeneration = 7,
    /// An intersection shader in a library.
    Intersection = 8,
    /// An any-hit shader in a library.
    AnyHit = 9,
    /// A closest-hit shader in a library.
    ClosestHit = 10,
    /// A miss shader in a library.
    Miss = 11,
    /// A callable shader in a library.
    Callable = 12,
    /// `ms`.
    Mesh = 13,
    /// `as`, a task shader.
    Amplification = 14,
}

impl Stage {
    /// All but the stages of ray tracing, which only a library has.
    pub(crate) const WITH_PROFILES: [Self; 9] = [
        Self::Pixel,
        Self::Vertex,
        Self::Geometry,
        Self::Hull,
        Self::Domain,
        Self::Compute,
        Self::Library,
        Self::Mesh,
        Self::Amplification,
    ];

    pub(crate) const RAYS: [Self; 6] = [
        Self::RayGeneration,
        Self::Intersection,
        Self::AnyHit,
        Self::ClosestHit,
        Self::Miss,
        Self::Callable,
    ];

    /// The name in a target triple and in the `shader` attribute.
    pub fn name(self) -> &'static str {
        self.names().1
    }

    /// The prefix of its profiles, and its name.
    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Pixel => ("ps", "pixel"),
            Self::Vertex => ("vs", "vertex"),
            Self::Geometry => ("gs", "geometry"),
            Self::Hull => ("hs", "hull"),
            Self::Domain => ("ds", "domain"),
            Self::Compute => ("cs", "compute"),
            Self::Library => ("lib", "library"),
            Self::RayGeneration => ("lib", "raygeneration"),
            Self::Intersection => ("lib", "intersection"),
            Self::AnyHit => ("lib", "anyhit"),
            Self::ClosestHit => ("lib", "closesthit"),
            Self::Miss => ("lib", "miss"),
            Self::Callable => ("lib", "callable"),
            Self::Mesh => ("ms", "mesh"),
            Self::Amplification => ("as", "amplification"),
        }
    }
}

/// A stage and a shader model. It is parsed from and displayed as a name such as `cs_6_0`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Profile {
    /// What is compiled.
    pub stage: Stage,
    /// The major and minor version of the shader model.
    pub model: (u8, u8),
}

impl Default for Profile {
    fn default() -> Self {
        Self { stage: Stage::Library, model: (6, 3) }
    }
}

impl fmt::Display for Profile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}_{}_{}", self.stage.names().0, self.model.0, self.model.1)
    }
}

impl FromStr for Profile {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let parse = || {
            let (prefix, model) = name.split_once('_')?;
            let stage = Stage::WITH_PROFILES.into_iter().find(|stage| stage.names().0 == prefix)?;
            let minor = match model.split_once('_')? {
                // DXC takes the older models for 6.0.
                ("4" | "5", "0" | "1") => 0,
                ("6", "x") => 15,
                ("6", minor) => minor.parse().ok()?,
                _ => return None,
            };
            Some(Self { stage, model: (6, minor) })
        };
        parse().ok_or_else(|| {
            Error::invalid(
                "expected cs, vs, ps, gs, hs, ds, ms, as or lib and a shader model, as in cs_6_0",
            )
        })
    }
}
