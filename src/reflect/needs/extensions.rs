//! Vulkan's extensions: the one that allows each SPIR-V extension, what that depends on, and the
//! version of Vulkan that includes it. The facts are those of Vulkan's registry, `vk.xml`.

use std::collections::BTreeSet;

use self::Api::*;
use super::Need::{self, Enable, Feature};
use crate::target::TargetEnv::{self, *};

/// Defines [`Api`] from rows of `name (the version that includes it): dependencies;`.
macro_rules! table {
    ($($name:ident $(($core:ident))? $(: $($dependency:ident),+)?;)*) => {
        /// An extension or a version of Vulkan, by its name in the registry without `VK_`.
        #[allow(non_camel_case_types)]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(super) enum Api { $($name),* }

        impl Api {
            pub fn name(self) -> &'static str {
                match self { $($name => concat!("VK_", stringify!($name))),* }
            }

            fn core_since(self) -> Option<TargetEnv> {
                match self { $($name => None$(.or(Some($core)))?),* }
            }

            fn dependencies(self) -> &'static [Self] {
                match self { $($name => &[$($($dependency),+)?]),* }
            }
        }
    };
}

const PROPERTIES2: Api = KHR_get_physical_device_properties2;

table! {
    VERSION_1_0 (Vulkan1_0);
    VERSION_1_1 (Vulkan1_1);
    VERSION_1_2 (Vulkan1_2);
    VERSION_1_3 (Vulkan1_3);

    KHR_16bit_storage (Vulkan1_1): PROPERTIES2, KHR_storage_buffer_storage_class;
    KHR_device_group (Vulkan1_1): KHR_device_group_creation;
    KHR_device_group_creation (Vulkan1_1);
    KHR_get_memory_requirements2 (Vulkan1_1);
    KHR_get_physical_device_properties2 (Vulkan1_1);
    KHR_maintenance2 (Vulkan1_1);
    KHR_maintenance3 (Vulkan1_1): PROPERTIES2;
    KHR_multiview (Vulkan1_1): PROPERTIES2;
    KHR_relaxed_block_layout (Vulkan1_1);
    KHR_shader_draw_parameters (Vulkan1_1);
    KHR_storage_buffer_storage_class (Vulkan1_1);
    KHR_variable_pointers (Vulkan1_1): PROPERTIES2, KHR_storage_buffer_storage_class;

    EXT_descriptor_indexing (Vulkan1_2): PROPERTIES2, KHR_maintenance3;
    EXT_scalar_block_layout (Vulkan1_2): PROPERTIES2;
    KHR_8bit_storage (Vulkan1_2): PROPERTIES2, KHR_storage_buffer_storage_class;
    KHR_buffer_device_address (Vulkan1_2): PROPERTIES2, KHR_device_group;
    KHR_create_renderpass2 (Vulkan1_2): KHR_multiview, KHR_maintenance2;
    KHR_depth_stencil_resolve (Vulkan1_2): KHR_create_renderpass2;
    KHR_shader_atomic_int64 (Vulkan1_2): PROPERTIES2;
    KHR_shader_float16_int8 (Vulkan1_2): PROPERTIES2;
    KHR_shader_float_controls (Vulkan1_2): PROPERTIES2;
    KHR_shader_subgroup_extended_types (Vulkan1_2): VERSION_1_1;
    KHR_spirv_1_4 (Vulkan1_2): VERSION_1_1, KHR_shader_float_controls;
    KHR_uniform_buffer_standard_layout (Vulkan1_2): PROPERTIES2;
    KHR_vulkan_memory_model (Vulkan1_2): PROPERTIES2;

    EXT_shader_demote_to_helper_invocation (Vulkan1_3): PROPERTIES2;
    KHR_dynamic_rendering (Vulkan1_3): PROPERTIES2, KHR_depth_stencil_resolve;
    KHR_maintenance4 (Vulkan1_3): VERSION_1_1;
    KHR_shader_integer_dot_product (Vulkan1_3): PROPERTIES2;
    KHR_shader_non_semantic_info (Vulkan1_3);
    KHR_shader_terminate_invocation (Vulkan1_3): PROPERTIES2;
    KHR_synchronization2 (Vulkan1_3): PROPERTIES2;
    KHR_zero_initialize_workgroup_memory (Vulkan1_3): PROPERTIES2;

    KHR_dynamic_rendering_local_read (Vulkan1_4): KHR_dynamic_rendering;
    KHR_maintenance5 (Vulkan1_4): VERSION_1_1, KHR_dynamic_rendering;
    KHR_shader_expect_assume (Vulkan1_4): PROPERTIES2;
    KHR_shader_float_controls2 (Vulkan1_4): VERSION_1_1, KHR_shader_float_controls;
    KHR_shader_subgroup_rotate (Vulkan1_4): PROPERTIES2;

    KHR_acceleration_structure: VERSION_1_1, EXT_descriptor_indexing, KHR_buffer_device_address,
        KHR_deferred_host_operations;
    KHR_compute_shader_derivatives: PROPERTIES2;
    KHR_cooperative_matrix: PROPERTIES2;
    KHR_deferred_host_operations;
    KHR_fragment_shader_barycentric: PROPERTIES2;
    KHR_fragment_shading_rate: PROPERTIES2, KHR_create_renderpass2;
    KHR_maintenance8: VERSION_1_1;
    KHR_maintenance9: PROPERTIES2;
    KHR_ray_query: KHR_spirv_1_4, KHR_acceleration_structure;
    KHR_ray_tracing_maintenance1: KHR_acceleration_structure;
    KHR_ray_tracing_pipeline: KHR_spirv_1_4, KHR_acceleration_structure;
    KHR_ray_tracing_position_fetch: KHR_acceleration_structure;
    KHR_shader_bfloat16: PROPERTIES2;
    KHR_shader_clock: PROPERTIES2;
    KHR_shader_fma: PROPERTIES2;
    KHR_shader_maximal_reconvergence: VERSION_1_1;
    KHR_shader_quad_control: VERSION_1_1, KHR_vulkan_memory_model, KHR_shader_maximal_reconvergence;
    KHR_shader_relaxed_extended_instruction: PROPERTIES2;
    KHR_shader_subgroup_uniform_control_flow: VERSION_1_1;
    KHR_shader_untyped_pointers: PROPERTIES2;
    KHR_workgroup_memory_explicit_layout: PROPERTIES2;

    EXT_buffer_device_address: PROPERTIES2;
    EXT_conservative_rasterization: PROPERTIES2;
    EXT_descriptor_heap: KHR_maintenance5, KHR_buffer_device_address;
    EXT_fragment_density_map: PROPERTIES2;
    EXT_fragment_shader_interlock: PROPERTIES2;
    EXT_mesh_shader: KHR_spirv_1_4;
    EXT_mutable_descriptor_type: KHR_maintenance3;
    EXT_opacity_micromap: KHR_acceleration_structure, KHR_synchronization2;
    EXT_post_depth_coverage;
    EXT_ray_tracing_invocation_reorder: KHR_ray_tracing_pipeline;
    EXT_shader_64bit_indexing: PROPERTIES2;
    EXT_shader_atomic_float: PROPERTIES2;
    EXT_shader_atomic_float2: EXT_shader_atomic_float;
    EXT_shader_float8: PROPERTIES2;
    EXT_shader_image_atomic_int64: PROPERTIES2;
    EXT_shader_long_vector: VERSION_1_2;
    EXT_shader_replicated_composites: PROPERTIES2;
    EXT_shader_stencil_export;
    EXT_shader_subgroup_ballot;
    EXT_shader_subgroup_partitioned: PROPERTIES2;
    EXT_shader_subgroup_vote;
    EXT_shader_tile_image: VERSION_1_3;
    EXT_shader_uniform_buffer_unsized_array: PROPERTIES2;
    // Vulkan 1.2 has this under other capabilities. The extension's own still needs it.
    EXT_shader_viewport_index_layer;
    EXT_transform_feedback: PROPERTIES2;

    AMD_gcn_shader;
    AMD_gpu_shader_half_float;
    AMD_gpu_shader_int16;
    AMD_shader_ballot;
    AMD_shader_early_and_late_fragment_tests: PROPERTIES2;
    AMD_shader_explicit_vertex_parameter;
    AMD_shader_fragment_mask;
    AMD_shader_image_load_store_lod;
    AMD_shader_trinary_minmax;
    AMD_texture_gather_bias_lod: PROPERTIES2;
    ARM_shader_core_builtins: PROPERTIES2;
    GOOGLE_decorate_string;
    GOOGLE_hlsl_functionality1;
    GOOGLE_user_type;
    INTEL_shader_integer_functions2: PROPERTIES2;
    NVX_multiview_per_view_attributes: KHR_multiview;
    NV_cluster_acceleration_structure: KHR_acceleration_structure;
    NV_compute_shader_derivatives: PROPERTIES2;
    NV_cooperative_matrix: PROPERTIES2;
    NV_cooperative_matrix2: KHR_cooperative_matrix;
    NV_cooperative_vector: PROPERTIES2;
    NV_fragment_shader_barycentric: PROPERTIES2;
    NV_geometry_shader_passthrough;
    NV_mesh_shader: PROPERTIES2;
    NV_raw_access_chains: PROPERTIES2;
    NV_ray_tracing: PROPERTIES2, KHR_get_memory_requirements2;
    NV_ray_tracing_invocation_reorder: KHR_ray_tracing_pipeline;
    NV_ray_tracing_linear_swept_spheres: KHR_ray_tracing_pipeline;
    NV_ray_tracing_motion_blur: KHR_ray_tracing_pipeline;
    NV_sample_mask_override_coverage;
    NV_shader_atomic_float16_vector: PROPERTIES2;
    NV_shader_image_footprint: PROPERTIES2;
    NV_shader_sm_builtins: VERSION_1_1;
    NV_shader_subgroup_partitioned: VERSION_1_1;
    NV_shading_rate_image: PROPERTIES2;
    NV_viewport_array2;
}

impl Api {
    pub fn is_of_instance(self) -> bool {
        matches!(self, KHR_device_group_creation | KHR_get_physical_device_properties2)
    }
}

/// The oldest Vulkan that can offer all of `wanted`, and the extensions to enable on it.
pub(super) fn resolve(mut wanted: Vec<Api>) -> (TargetEnv, BTreeSet<Api>) {
    let mut all = BTreeSet::new();
    while let Some(api) = wanted.pop() {
        if all.insert(api) {
            wanted.extend(api.dependencies());
        }
    }
    let versions = all.range(..=VERSION_1_3).filter_map(|version| version.core_since());
    let version = versions.max().unwrap_or(Vulkan1_0);
    all.retain(|api| api.core_since().is_none_or(|since| version < since));
    (version, all)
}

/// What a device needs to take a version of SPIR-V.
pub(super) fn for_version(spirv: (u8, u8)) -> Api {
    match spirv {
        (1, 0) => VERSION_1_0,
        (1, 1..=3) => VERSION_1_1,
        (1, 4) => KHR_spirv_1_4,
        (1, 5) => VERSION_1_2,
        _ => VERSION_1_3,
    }
}

/// What a SPIR-V extension needs. `None` for one that Vulkan lacks, or that few devices have.
#[rustfmt::skip]
pub(super) fn needs(extension: &str) -> Option<&'static [Need]> {
    Some(match extension.strip_prefix("SPV_")? {
        "KHR_16bit_storage" => &[Enable(KHR_16bit_storage)],
        "KHR_8bit_storage" => &[Enable(KHR_8bit_storage)],
        "KHR_bfloat16" => &[Enable(KHR_shader_bfloat16)],
        "KHR_compute_shader_derivatives" => &[Enable(KHR_compute_shader_derivatives)],
        "KHR_cooperative_matrix" => &[Enable(KHR_cooperative_matrix)],
        "KHR_device_group" => &[Enable(KHR_device_group)],
        "KHR_expect_assume" => &[Enable(KHR_shader_expect_assume)],
        "KHR_float_controls" => &[Enable(KHR_shader_float_controls)],
        "KHR_float_controls2" => &[Enable(KHR_shader_float_controls2)],
        "KHR_fma" => &[Enable(KHR_shader_fma)],
        "KHR_fragment_shader_barycentric" => &[Enable(KHR_fragment_shader_barycentric)],
        "KHR_fragment_shading_rate" => &[Enable(KHR_fragment_shading_rate)],
        "KHR_integer_dot_product" => &[Enable(KHR_shader_integer_dot_product)],
        "KHR_maximal_reconvergence" => &[Enable(KHR_shader_maximal_reconvergence)],
        "KHR_multiview" => &[Enable(KHR_multiview)],
        "KHR_non_semantic_info" => &[Enable(KHR_shader_non_semantic_info)],
        "KHR_physical_storage_buffer" => &[Enable(KHR_buffer_device_address)],
        "KHR_post_depth_coverage" => &[Enable(EXT_post_depth_coverage)],
        "KHR_quad_control" => &[Enable(KHR_shader_quad_control)],
        "KHR_ray_cull_mask" => &[Enable(KHR_ray_tracing_maintenance1)],
        "KHR_ray_query" => &[Enable(KHR_ray_query)],
        "KHR_ray_tracing" => &[Enable(KHR_ray_tracing_pipeline)],
        "KHR_ray_tracing_position_fetch" => &[Enable(KHR_ray_tracing_position_fetch)],
        "KHR_relaxed_extended_instruction" => &[Enable(KHR_shader_relaxed_extended_instruction)],
        "KHR_shader_ballot" => &[Enable(EXT_shader_subgroup_ballot)],
        "KHR_shader_clock" => &[Enable(KHR_shader_clock)],
        "KHR_shader_draw_parameters" => &[Enable(KHR_shader_draw_parameters)],
        "KHR_storage_buffer_storage_class" => &[Enable(KHR_storage_buffer_storage_class)],
        "KHR_subgroup_rotate" => &[Enable(KHR_shader_subgroup_rotate)],
        "KHR_subgroup_uniform_control_flow" => &[Enable(KHR_shader_subgroup_uniform_control_flow)],
        "KHR_subgroup_vote" => &[Enable(EXT_shader_subgroup_vote)],
        "KHR_terminate_invocation" => &[Enable(KHR_shader_terminate_invocation)],
        "KHR_untyped_pointers" => &[Enable(KHR_shader_untyped_pointers)],
        "KHR_variable_pointers" => &[Enable(KHR_variable_pointers)],
        "KHR_vulkan_memory_model" => &[Enable(KHR_vulkan_memory_model)],
        "KHR_workgroup_memory_explicit_layout" => &[Enable(KHR_workgroup_memory_explicit_layout)],

        "EXT_demote_to_helper_invocation" => &[Enable(EXT_shader_demote_to_helper_invocation)],
        "EXT_descriptor_heap" => &[Enable(EXT_descriptor_heap)],
        "EXT_descriptor_indexing" => &[Enable(EXT_descriptor_indexing)],
        "EXT_float8" => &[Enable(EXT_shader_float8)],
        "EXT_fragment_fully_covered" => &[Enable(EXT_conservative_rasterization)],
        "EXT_fragment_invocation_density" => &[Enable(EXT_fragment_density_map)],
        "EXT_fragment_shader_interlock" => &[Enable(EXT_fragment_shader_interlock)],
        "EXT_long_vector" => &[Enable(EXT_shader_long_vector)],
        "EXT_mesh_shader" => &[Enable(EXT_mesh_shader)],
        "EXT_opacity_micromap" => &[Enable(EXT_opacity_micromap)],
        "EXT_physical_storage_buffer" => &[Enable(EXT_buffer_device_address)],
        "EXT_replicated_composites" => &[Enable(EXT_shader_replicated_composites)],
        "EXT_shader_64bit_indexing" => &[Enable(EXT_shader_64bit_indexing)],
        "EXT_shader_atomic_float_add" => &[Enable(EXT_shader_atomic_float)],
        "EXT_shader_atomic_float_min_max" => &[Enable(EXT_shader_atomic_float2)],
        "EXT_shader_atomic_float16_add" => &[Enable(EXT_shader_atomic_float2)],
        "EXT_shader_image_int64" => &[Enable(EXT_shader_image_atomic_int64)],
        "EXT_shader_invocation_reorder" => &[Enable(EXT_ray_tracing_invocation_reorder)],
        "EXT_shader_stencil_export" => &[Enable(EXT_shader_stencil_export)],
        "EXT_shader_subgroup_partitioned" => &[Enable(EXT_shader_subgroup_partitioned), Feature("shaderSubgroupPartitioned")],
        "EXT_shader_tile_image" => &[Enable(EXT_shader_tile_image)],
        "EXT_shader_viewport_index_layer" => &[Enable(EXT_shader_viewport_index_layer)],

        "AMD_gcn_shader" => &[Enable(AMD_gcn_shader)],
        "AMD_gpu_shader_half_float" => &[Enable(AMD_gpu_shader_half_float)],
        "AMD_gpu_shader_int16" => &[Enable(AMD_gpu_shader_int16)],
        "AMD_shader_ballot" => &[Enable(AMD_shader_ballot)],
        "AMD_shader_early_and_late_fragment_tests" => &[Enable(AMD_shader_early_and_late_fragment_tests)],
        "AMD_shader_explicit_vertex_parameter" => &[Enable(AMD_shader_explicit_vertex_parameter)],
        "AMD_shader_fragment_mask" => &[Enable(AMD_shader_fragment_mask)],
        "AMD_shader_image_load_store_lod" => &[Enable(AMD_shader_image_load_store_lod)],
        "AMD_shader_trinary_minmax" => &[Enable(AMD_shader_trinary_minmax)],
        "AMD_texture_gather_bias_lod" => &[Enable(AMD_texture_gather_bias_lod)],
        "ARM_core_builtins" => &[Enable(ARM_shader_core_builtins)],
        "GOOGLE_decorate_string" => &[Enable(GOOGLE_decorate_string)],
        "GOOGLE_hlsl_functionality1" => &[Enable(GOOGLE_hlsl_functionality1)],
        "GOOGLE_user_type" => &[Enable(GOOGLE_user_type)],
        "INTEL_shader_integer_functions2" => &[Enable(INTEL_shader_integer_functions2)],
        "NVX_multiview_per_view_attributes" => &[Enable(NVX_multiview_per_view_attributes)],
        "NV_cluster_acceleration_structure" => &[Enable(NV_cluster_acceleration_structure)],
        "NV_compute_shader_derivatives" => &[Enable(NV_compute_shader_derivatives)],
        "NV_cooperative_matrix" => &[Enable(NV_cooperative_matrix)],
        "NV_cooperative_matrix2" | "NV_tensor_addressing" => &[Enable(NV_cooperative_matrix2)],
        "NV_cooperative_vector" => &[Enable(NV_cooperative_vector)],
        "NV_fragment_shader_barycentric" => &[Enable(NV_fragment_shader_barycentric)],
        "NV_geometry_shader_passthrough" => &[Enable(NV_geometry_shader_passthrough)],
        "NV_linear_swept_spheres" => &[Enable(NV_ray_tracing_linear_swept_spheres)],
        "NV_mesh_shader" => &[Enable(NV_mesh_shader)],
        "NV_raw_access_chains" => &[Enable(NV_raw_access_chains)],
        "NV_ray_tracing" => &[Enable(NV_ray_tracing)],
        "NV_ray_tracing_motion_blur" => &[Enable(NV_ray_tracing_motion_blur)],
        "NV_sample_mask_override_coverage" => &[Enable(NV_sample_mask_override_coverage)],
        "NV_shader_atomic_fp16_vector" => &[Enable(NV_shader_atomic_float16_vector)],
        "NV_shader_image_footprint" => &[Enable(NV_shader_image_footprint)],
        "NV_shader_invocation_reorder" => &[Enable(NV_ray_tracing_invocation_reorder)],
        "NV_shader_sm_builtins" => &[Enable(NV_shader_sm_builtins)],
        "NV_shader_subgroup_partitioned" => &[Enable(NV_shader_subgroup_partitioned)],
        "NV_shading_rate" => &[Enable(NV_shading_rate_image), Feature("shadingRateImage")],
        "NV_viewport_array2" => &[Enable(NV_viewport_array2)],
        _ => return None,
    })
}
