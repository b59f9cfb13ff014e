//! The intrinsic functions of the ray tracing stages.

use spirv::BuiltIn;

use crate::hlsl::profile::Stage::{self, *};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ray {
    /// A system value. A matrix is the built-in's transpose if it has three rows.
    Read(BuiltIn),
    Trace,
    CallShader,
    ReportHit,
    IgnoreHit,
    AcceptHit,
}

impl Ray {
    /// The stages that have it.
    pub fn stages(self) -> &'static [Stage] {
        use BuiltIn::*;
        match self {
            Self::Read(LaunchIdKHR | LaunchSizeKHR) => &Stage::RAYS,
            Self::Read(
                WorldRayOriginKHR | WorldRayDirectionKHR | RayTminKHR | RayTmaxKHR
                | IncomingRayFlagsKHR,
            ) => &[Intersection, AnyHit, ClosestHit, Miss],
            Self::Read(HitKindKHR) => &[AnyHit, ClosestHit],
            Self::Read(_) => &[Intersection, AnyHit, ClosestHit],
            Self::Trace => &[RayGeneration, ClosestHit, Miss],
            Self::CallShader => &[RayGeneration, ClosestHit, Miss, Callable],
            Self::ReportHit => &[Intersection],
            Self::IgnoreHit | Self::AcceptHit => &[AnyHit],
        }
    }
}
