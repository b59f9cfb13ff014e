//! The constants that a shader need not declare.

use crate::hlsl::types::Scalar;

/// The flags of `Barrier`.
pub const UAV_MEMORY: i64 = 1;
pub const GROUP_SHARED_MEMORY: i64 = 2;
pub const GROUP_SYNC: i64 = 1;
pub const GROUP_SCOPE: i64 = 2;
pub const DEVICE_SCOPE: i64 = 4;

/// The value and type of the constant called `name`, with its namespace.
pub fn constant(name: &str) -> Option<(i64, Scalar)> {
    let value = match name {
        "UAV_MEMORY" => UAV_MEMORY,
        "GROUP_SHARED_MEMORY" => GROUP_SHARED_MEMORY,
        "NODE_INPUT_MEMORY" => 4,
        "NODE_OUTPUT_MEMORY" => 8,
        "ALL_MEMORY" => 15,
        "GROUP_SYNC" => GROUP_SYNC,
        "GROUP_SCOPE" => GROUP_SCOPE,
        "DEVICE_SCOPE" => DEVICE_SCOPE,

        "SAMPLER_FEEDBACK_MIN_MIP" => 0,
        "SAMPLER_FEEDBACK_MIP_REGION_USED" => 1,

        "RAY_FLAG_NONE" => 0,
        "RAY_FLAG_FORCE_OPAQUE" => 0x1,
        "RAY_FLAG_FORCE_NON_OPAQUE" => 0x2,
        "RAY_FLAG_ACCEPT_FIRST_HIT_AND_END_SEARCH" => 0x4,
        "RAY_FLAG_SKIP_CLOSEST_HIT_SHADER" => 0x8,
        "RAY_FLAG_CULL_BACK_FACING_TRIANGLES" => 0x10,
        "RAY_FLAG_CULL_FRONT_FACING_TRIANGLES" => 0x20,
        "RAY_FLAG_CULL_OPAQUE" => 0x40,
        "RAY_FLAG_CULL_NON_OPAQUE" => 0x80,
        "RAY_FLAG_SKIP_TRIANGLES" => 0x100,
        "RAY_FLAG_SKIP_PROCEDURAL_PRIMITIVES" => 0x200,
        "RAY_FLAG_FORCE_OMM_2_STATE" => 0x400,
        "RAYQUERY_FLAG_NONE" => 0,
        "RAYQUERY_FLAG_ALLOW_OPACITY_MICROMAPS" => 1,
        "COMMITTED_NOTHING" => 0,
        "COMMITTED_TRIANGLE_HIT" => 1,
        "COMMITTED_PROCEDURAL_PRIMITIVE_HIT" => 2,
        "CANDIDATE_NON_OPAQUE_TRIANGLE" => 0,
        "CANDIDATE_PROCEDURAL_PRIMITIVE" => 1,
        "HIT_KIND_NONE" => 0,
        "HIT_KIND_TRIANGLE_FRONT_FACE" => 0xFE,
        "HIT_KIND_TRIANGLE_BACK_FACE" => 0xFF,
        "RAYTRACING_PIPELINE_FLAG_NONE" => 0,
        "RAYTRACING_PIPELINE_FLAG_SKIP_TRIANGLES" => 0x100,
        "RAYTRACING_PIPELINE_FLAG_SKIP_PROCEDURAL_PRIMITIVES" => 0x200,
        // The misspelling is DXC's.
        "STATE_OBJECT_FLAG_ALLOW_LOCAL_DEPENDENCIES_ON_EXTERNAL_DEFINITONS"
        | "STATE_OBJECT_FLAGS_ALLOW_LOCAL_DEPENDENCIES_ON_EXTERNAL_DEFINITONS" => 1,
        "STATE_OBJECT_FLAG_ALLOW_EXTERNAL_DEPENDENCIES_ON_LOCAL_DEFINITIONS"
        | "STATE_OBJECT_FLAGS_ALLOW_EXTERNAL_DEPENDENCIES_ON_LOCAL_DEFINITIONS" => 2,
        "STATE_OBJECT_FLAG_ALLOW_STATE_OBJECT_ADDITIONS" => 4,

        "vk::CrossDeviceScope" => 0,
        "vk::DeviceScope" => 1,
        "vk::WorkgroupScope" => 2,
        "vk::SubgroupScope" => 3,
        "vk::InvocationScope" => 4,
        "vk::QueueFamilyScope" => 5,
        _ => return None,
    };
    Some((value, Scalar::Uint))
}
