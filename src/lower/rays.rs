//! What Vulkan allows the ray tracing stages: their storage classes, and the built-ins that change
//! while a shader runs.

use spirv::{BuiltIn, ExecutionModel, StorageClass};

use super::entry::Stages;
use crate::error::{Error, Result};
use crate::ir::{GlobalData, Storage};

impl Stages {
    /// Those that run for a primitive.
    pub const HITS: Self = Self::INTERSECTION.union(Self::ANYHIT).union(Self::CLOSESTHIT);
    /// Those that run for a ray.
    pub const TRACED: Self = Self::HITS.union(Self::MISS);
    pub const RAYS: Self = Self::TRACED.union(Self::RAYGENERATION).union(Self::CALLABLE);

    pub fn of_ray_model(model: ExecutionModel) -> Self {
        match model {
            ExecutionModel::RayGenerationKHR => Self::RAYGENERATION,
            ExecutionModel::IntersectionKHR => Self::INTERSECTION,
            ExecutionModel::AnyHitKHR => Self::ANYHIT,
            ExecutionModel::ClosestHitKHR => Self::CLOSESTHIT,
            ExecutionModel::MissKHR => Self::MISS,
            _ => Self::CALLABLE,
        }
    }

    /// Refuses a variable of a ray tracing class that one of these stages lacks.
    pub fn restrict_class(self, class: StorageClass) -> Result<()> {
        let tracers = Self::RAYGENERATION | Self::CLOSESTHIT | Self::MISS;
        let allowed = match class {
            StorageClass::RayPayloadKHR => tracers,
            StorageClass::CallableDataKHR => tracers | Self::CALLABLE,
            StorageClass::IncomingRayPayloadKHR => Self::TRACED - Self::INTERSECTION,
            StorageClass::IncomingCallableDataKHR => Self::CALLABLE,
            StorageClass::HitAttributeKHR => Self::HITS,
            StorageClass::ShaderRecordBufferKHR => Self::RAYS,
            _ => return Ok(()),
        };
        self.restrict(allowed, format_args!("the storage class {class:?}"))
    }
}

/// Whether an entry point may use only one variable of this class.
fn is_single(class: StorageClass) -> bool {
    use StorageClass::*;
    matches!(class, IncomingRayPayloadKHR | IncomingCallableDataKHR)
        || matches!(class, HitAttributeKHR | ShaderRecordBufferKHR)
}

/// Refuses two `variables` of one entry point that have the same [single](is_single) class.
pub(super) fn check_interface(variables: &[&GlobalData]) -> Result<()> {
    let mut seen = Vec::<&GlobalData>::new();
    for &variable in variables {
        let Storage::Other(class) = variable.storage else { continue };
        match seen.iter().find(|it| it.storage == variable.storage) {
            Some(first) if is_single(class) => {
                return Err(Error::invalid(format!(
                    "an entry point can use only one {class:?} variable, not '{}' and '{}'",
                    first.name, variable.name
                )));
            }
            Some(_) => {}
            None => seen.push(variable),
        }
    }
    Ok(())
}

/// A call to another shader may resume in another subgroup, and a reported hit shortens the ray
/// (VUID-StandaloneSpirv-VulkanMemoryModel-04678).
pub(super) fn is_volatile(built_in: BuiltIn, stages: Stages) -> bool {
    use BuiltIn::*;
    match built_in {
        RayTmaxKHR => stages.contains(Stages::INTERSECTION),
        SubgroupSize
        | SubgroupLocalInvocationId
        | SMIDNV
        | WarpIDNV
        | SubgroupEqMask
        | SubgroupGeMask
        | SubgroupGtMask
        | SubgroupLeMask
        | SubgroupLtMask => stages.intersects(Stages::RAYS - Stages::ANYHIT),
        _ => false,
    }
}
