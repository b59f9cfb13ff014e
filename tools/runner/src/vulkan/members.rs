//! The members of Vulkan's structs of features and properties, in the order of their declarations.

use ash::vk::StructureType as Type;

use Origin::{Core, Either, Extension, Promoted};

/// A struct whose members all have 32 bits, where it comes from, and the members' names.
pub(super) type Members = (Type, Origin, &'static str);

/// What makes a struct available. A number is a minor version of Vulkan.
#[derive(Clone, Copy)]
pub(super) enum Origin {
    Core(u32),
    Extension(&'static str),
    Either(&'static str, &'static str),
    Promoted(&'static str, u32),
}

/// The structs of extensions stay valid after their promotion, so they serve every version.
#[rustfmt::skip]
pub(super) const FEATURES: &[Members] = &[
    (Type::PHYSICAL_DEVICE_FEATURES_2,
        Core(0), "\
        robustBufferAccess fullDrawIndexUint32 imageCubeArray independentBlend geometryShader \
        tessellationShader sampleRateShading dualSrcBlend logicOp multiDrawIndirect \
        drawIndirectFirstInstance depthClamp depthBiasClamp fillModeNonSolid depthBounds \
        wideLines largePoints alphaToOne multiViewport samplerAnisotropy textureCompressionETC2 \
        textureCompressionASTC_LDR textureCompressionBC occlusionQueryPrecise \
        pipelineStatisticsQuery vertexPipelineStoresAndAtomics fragmentStoresAndAtomics \
        shaderTessellationAndGeometryPointSize shaderImageGatherExtended \
        shaderStorageImageExtendedFormats shaderStorageImageMultisample \
        shaderStorageImageReadWithoutFormat shaderStorageImageWriteWithoutFormat \
        shaderUniformBufferArrayDynamicIndexing shaderSampledImageArrayDynamicIndexing \
        shaderStorageBufferArrayDynamicIndexing shaderStorageImageArrayDynamicIndexing \
        shaderClipDistance shaderCullDistance shaderFloat64 shaderInt64 shaderInt16 \
        shaderResourceResidency shaderResourceMinLod sparseBinding sparseResidencyBuffer \
        sparseResidencyImage2D sparseResidencyImage3D sparseResidency2Samples \
        sparseResidency4Samples sparseResidency8Samples sparseResidency16Samples \
        sparseResidencyAliased variableMultisampleRate inheritedQueries"),
    (Type::PHYSICAL_DEVICE_16BIT_STORAGE_FEATURES,
        Promoted("VK_KHR_16bit_storage", 1), "\
        storageBuffer16BitAccess uniformAndStorageBuffer16BitAccess storagePushConstant16 \
        storageInputOutput16"),
    (Type::PHYSICAL_DEVICE_MULTIVIEW_FEATURES,
        Promoted("VK_KHR_multiview", 1), "\
        multiview multiviewGeometryShader multiviewTessellationShader"),
    (Type::PHYSICAL_DEVICE_SHADER_DRAW_PARAMETERS_FEATURES,
        Promoted("VK_KHR_shader_draw_parameters", 1), "\
        shaderDrawParameters"),
    (Type::PHYSICAL_DEVICE_VARIABLE_POINTERS_FEATURES,
        Promoted("VK_KHR_variable_pointers", 1), "\
        variablePointersStorageBuffer variablePointers"),
    (Type::PHYSICAL_DEVICE_8BIT_STORAGE_FEATURES,
        Promoted("VK_KHR_8bit_storage", 2), "\
        storageBuffer8BitAccess uniformAndStorageBuffer8BitAccess storagePushConstant8"),
    (Type::PHYSICAL_DEVICE_BUFFER_DEVICE_ADDRESS_FEATURES,
        Promoted("VK_KHR_buffer_device_address", 2), "\
        bufferDeviceAddress bufferDeviceAddressCaptureReplay bufferDeviceAddressMultiDevice"),
    (Type::PHYSICAL_DEVICE_DESCRIPTOR_INDEXING_FEATURES,
        Promoted("VK_EXT_descriptor_indexing", 2), "\
        shaderInputAttachmentArrayDynamicIndexing shaderUniformTexelBufferArrayDynamicIndexing \
        shaderStorageTexelBufferArrayDynamicIndexing shaderUniformBufferArrayNonUniformIndexing \
        shaderSampledImageArrayNonUniformIndexing shaderStorageBufferArrayNonUniformIndexing \
        shaderStorageImageArrayNonUniformIndexing shaderInputAttachmentArrayNonUniformIndexing \
        shaderUniformTexelBufferArrayNonUniformIndexing \
        shaderStorageTexelBufferArrayNonUniformIndexing \
        descriptorBindingUniformBufferUpdateAfterBind \
        descriptorBindingSampledImageUpdateAfterBind \
        descriptorBindingStorageImageUpdateAfterBind \
        descriptorBindingStorageBufferUpdateAfterBind \
        descriptorBindingUniformTexelBufferUpdateAfterBind \
        descriptorBindingStorageTexelBufferUpdateAfterBind \
        descriptorBindingUpdateUnusedWhilePending descriptorBindingPartiallyBound \
        descriptorBindingVariableDescriptorCount runtimeDescriptorArray"),
    (Type::PHYSICAL_DEVICE_SCALAR_BLOCK_LAYOUT_FEATURES,
        Promoted("VK_EXT_scalar_block_layout", 2), "\
        scalarBlockLayout"),
    (Type::PHYSICAL_DEVICE_SHADER_ATOMIC_INT64_FEATURES,
        Promoted("VK_KHR_shader_atomic_int64", 2), "\
        shaderBufferInt64Atomics shaderSharedInt64Atomics"),
    (Type::PHYSICAL_DEVICE_SHADER_FLOAT16_INT8_FEATURES,
        Promoted("VK_KHR_shader_float16_int8", 2), "\
        shaderFloat16 shaderInt8"),
    (Type::PHYSICAL_DEVICE_SHADER_SUBGROUP_EXTENDED_TYPES_FEATURES,
        Promoted("VK_KHR_shader_subgroup_extended_types", 2), "\
        shaderSubgroupExtendedTypes"),
    (Type::PHYSICAL_DEVICE_UNIFORM_BUFFER_STANDARD_LAYOUT_FEATURES,
        Promoted("VK_KHR_uniform_buffer_standard_layout", 2), "\
        uniformBufferStandardLayout"),
    (Type::PHYSICAL_DEVICE_VULKAN_MEMORY_MODEL_FEATURES,
        Promoted("VK_KHR_vulkan_memory_model", 2), "\
        vulkanMemoryModel vulkanMemoryModelDeviceScope \
        vulkanMemoryModelAvailabilityVisibilityChains"),
    (Type::PHYSICAL_DEVICE_MAINTENANCE_4_FEATURES,
        Promoted("VK_KHR_maintenance4", 3), "\
        maintenance4"),
    (Type::PHYSICAL_DEVICE_SHADER_DEMOTE_TO_HELPER_INVOCATION_FEATURES,
        Promoted("VK_EXT_shader_demote_to_helper_invocation", 3), "\
        shaderDemoteToHelperInvocation"),
    (Type::PHYSICAL_DEVICE_SHADER_INTEGER_DOT_PRODUCT_FEATURES,
        Promoted("VK_KHR_shader_integer_dot_product", 3), "\
        shaderIntegerDotProduct"),
    (Type::PHYSICAL_DEVICE_SHADER_TERMINATE_INVOCATION_FEATURES,
        Promoted("VK_KHR_shader_terminate_invocation", 3), "\
        shaderTerminateInvocation"),
    (Type::PHYSICAL_DEVICE_ZERO_INITIALIZE_WORKGROUP_MEMORY_FEATURES,
        Promoted("VK_KHR_zero_initialize_workgroup_memory", 3), "\
        shaderZeroInitializeWorkgroupMemory"),
    (Type::PHYSICAL_DEVICE_SHADER_EXPECT_ASSUME_FEATURES_KHR,
        Promoted("VK_KHR_shader_expect_assume", 4), "\
        shaderExpectAssume"),
    (Type::PHYSICAL_DEVICE_SHADER_FLOAT_CONTROLS_2_FEATURES_KHR,
        Promoted("VK_KHR_shader_float_controls2", 4), "\
        shaderFloatControls2"),
    (Type::PHYSICAL_DEVICE_SHADER_SUBGROUP_ROTATE_FEATURES_KHR,
        Promoted("VK_KHR_shader_subgroup_rotate", 4), "\
        shaderSubgroupRotate shaderSubgroupRotateClustered"),
    (Type::PHYSICAL_DEVICE_ACCELERATION_STRUCTURE_FEATURES_KHR,
        Extension("VK_KHR_acceleration_structure"), "\
        accelerationStructure accelerationStructureCaptureReplay \
        accelerationStructureIndirectBuild accelerationStructureHostCommands \
        descriptorBindingAccelerationStructureUpdateAfterBind"),
    (Type::PHYSICAL_DEVICE_COMPUTE_SHADER_DERIVATIVES_FEATURES_NV,
        Either("VK_KHR_compute_shader_derivatives", "VK_NV_compute_shader_derivatives"), "\
        computeDerivativeGroupQuads computeDerivativeGroupLinear"),
    (Type::PHYSICAL_DEVICE_FRAGMENT_SHADER_BARYCENTRIC_FEATURES_KHR,
        Extension("VK_KHR_fragment_shader_barycentric"), "\
        fragmentShaderBarycentric"),
    (Type::PHYSICAL_DEVICE_FRAGMENT_SHADER_INTERLOCK_FEATURES_EXT,
        Extension("VK_EXT_fragment_shader_interlock"), "\
        fragmentShaderSampleInterlock fragmentShaderPixelInterlock \
        fragmentShaderShadingRateInterlock"),
    (Type::PHYSICAL_DEVICE_MUTABLE_DESCRIPTOR_TYPE_FEATURES_EXT,
        Extension("VK_EXT_mutable_descriptor_type"), "\
        mutableDescriptorType"),
    (Type::PHYSICAL_DEVICE_FRAGMENT_SHADING_RATE_FEATURES_KHR,
        Extension("VK_KHR_fragment_shading_rate"), "\
        pipelineFragmentShadingRate primitiveFragmentShadingRate attachmentFragmentShadingRate"),
    (Type::PHYSICAL_DEVICE_MESH_SHADER_FEATURES_EXT,
        Extension("VK_EXT_mesh_shader"), "\
        taskShader meshShader multiviewMeshShader primitiveFragmentShadingRateMeshShader \
        meshShaderQueries"),
    (Type::PHYSICAL_DEVICE_COOPERATIVE_MATRIX_FEATURES_KHR,
        Extension("VK_KHR_cooperative_matrix"), "\
        cooperativeMatrix cooperativeMatrixRobustBufferAccess"),
    (Type::PHYSICAL_DEVICE_RAY_TRACING_PIPELINE_FEATURES_KHR,
        Extension("VK_KHR_ray_tracing_pipeline"), "\
        rayTracingPipeline rayTracingPipelineShaderGroupHandleCaptureReplay \
        rayTracingPipelineShaderGroupHandleCaptureReplayMixed \
        rayTracingPipelineTraceRaysIndirect rayTraversalPrimitiveCulling"),
    (Type::PHYSICAL_DEVICE_RAY_QUERY_FEATURES_KHR,
        Extension("VK_KHR_ray_query"), "\
        rayQuery"),
    (Type::PHYSICAL_DEVICE_SHADER_ATOMIC_FLOAT_FEATURES_EXT,
        Extension("VK_EXT_shader_atomic_float"), "\
        shaderBufferFloat32Atomics shaderBufferFloat32AtomicAdd shaderBufferFloat64Atomics \
        shaderBufferFloat64AtomicAdd shaderSharedFloat32Atomics shaderSharedFloat32AtomicAdd \
        shaderSharedFloat64Atomics shaderSharedFloat64AtomicAdd shaderImageFloat32Atomics \
        shaderImageFloat32AtomicAdd sparseImageFloat32Atomics sparseImageFloat32AtomicAdd"),
    (Type::PHYSICAL_DEVICE_SHADER_ATOMIC_FLOAT_2_FEATURES_EXT,
        Extension("VK_EXT_shader_atomic_float2"), "\
        shaderBufferFloat16Atomics shaderBufferFloat16AtomicAdd shaderBufferFloat16AtomicMinMax \
        shaderBufferFloat32AtomicMinMax shaderBufferFloat64AtomicMinMax \
        shaderSharedFloat16Atomics shaderSharedFloat16AtomicAdd shaderSharedFloat16AtomicMinMax \
        shaderSharedFloat32AtomicMinMax shaderSharedFloat64AtomicMinMax \
        shaderImageFloat32AtomicMinMax sparseImageFloat32AtomicMinMax"),
    (Type::PHYSICAL_DEVICE_SHADER_CLOCK_FEATURES_KHR,
        Extension("VK_KHR_shader_clock"), "\
        shaderSubgroupClock shaderDeviceClock"),
    (Type::PHYSICAL_DEVICE_SHADER_IMAGE_ATOMIC_INT64_FEATURES_EXT,
        Extension("VK_EXT_shader_image_atomic_int64"), "\
        shaderImageInt64Atomics sparseImageInt64Atomics"),
    (Type::PHYSICAL_DEVICE_SHADER_MAXIMAL_RECONVERGENCE_FEATURES_KHR,
        Extension("VK_KHR_shader_maximal_reconvergence"), "\
        shaderMaximalReconvergence"),
    (Type::PHYSICAL_DEVICE_SHADER_QUAD_CONTROL_FEATURES_KHR,
        Extension("VK_KHR_shader_quad_control"), "\
        shaderQuadControl"),
    (Type::PHYSICAL_DEVICE_SHADER_SUBGROUP_UNIFORM_CONTROL_FLOW_FEATURES_KHR,
        Extension("VK_KHR_shader_subgroup_uniform_control_flow"), "\
        shaderSubgroupUniformControlFlow"),
    (Type::PHYSICAL_DEVICE_WORKGROUP_MEMORY_EXPLICIT_LAYOUT_FEATURES_KHR,
        Extension("VK_KHR_workgroup_memory_explicit_layout"), "\
        workgroupMemoryExplicitLayout workgroupMemoryExplicitLayoutScalarBlockLayout \
        workgroupMemoryExplicitLayout8BitAccess workgroupMemoryExplicitLayout16BitAccess"),
    (Type::PHYSICAL_DEVICE_VULKAN_1_2_FEATURES,
        Core(2), "\
        samplerMirrorClampToEdge drawIndirectCount storageBuffer8BitAccess \
        uniformAndStorageBuffer8BitAccess storagePushConstant8 shaderBufferInt64Atomics \
        shaderSharedInt64Atomics shaderFloat16 shaderInt8 descriptorIndexing \
        shaderInputAttachmentArrayDynamicIndexing shaderUniformTexelBufferArrayDynamicIndexing \
        shaderStorageTexelBufferArrayDynamicIndexing shaderUniformBufferArrayNonUniformIndexing \
        shaderSampledImageArrayNonUniformIndexing shaderStorageBufferArrayNonUniformIndexing \
        shaderStorageImageArrayNonUniformIndexing shaderInputAttachmentArrayNonUniformIndexing \
        shaderUniformTexelBufferArrayNonUniformIndexing \
        shaderStorageTexelBufferArrayNonUniformIndexing \
        descriptorBindingUniformBufferUpdateAfterBind \
        descriptorBindingSampledImageUpdateAfterBind \
        descriptorBindingStorageImageUpdateAfterBind \
        descriptorBindingStorageBufferUpdateAfterBind \
        descriptorBindingUniformTexelBufferUpdateAfterBind \
        descriptorBindingStorageTexelBufferUpdateAfterBind \
        descriptorBindingUpdateUnusedWhilePending descriptorBindingPartiallyBound \
        descriptorBindingVariableDescriptorCount runtimeDescriptorArray samplerFilterMinmax \
        scalarBlockLayout imagelessFramebuffer uniformBufferStandardLayout \
        shaderSubgroupExtendedTypes separateDepthStencilLayouts hostQueryReset timelineSemaphore \
        bufferDeviceAddress bufferDeviceAddressCaptureReplay bufferDeviceAddressMultiDevice \
        vulkanMemoryModel vulkanMemoryModelDeviceScope \
        vulkanMemoryModelAvailabilityVisibilityChains shaderOutputViewportIndex \
        shaderOutputLayer subgroupBroadcastDynamicId"),
];

#[rustfmt::skip]
pub(super) const PROPERTIES: &[Members] = &[
    (Type::PHYSICAL_DEVICE_SUBGROUP_PROPERTIES,
        Core(1), "\
        subgroupSize supportedStages supportedOperations quadOperationsInAllStages"),
    (Type::PHYSICAL_DEVICE_FLOAT_CONTROLS_PROPERTIES,
        Promoted("VK_KHR_shader_float_controls", 2), "\
        denormBehaviorIndependence roundingModeIndependence \
        shaderSignedZeroInfNanPreserveFloat16 shaderSignedZeroInfNanPreserveFloat32 \
        shaderSignedZeroInfNanPreserveFloat64 shaderDenormPreserveFloat16 \
        shaderDenormPreserveFloat32 shaderDenormPreserveFloat64 shaderDenormFlushToZeroFloat16 \
        shaderDenormFlushToZeroFloat32 shaderDenormFlushToZeroFloat64 \
        shaderRoundingModeRTEFloat16 shaderRoundingModeRTEFloat32 shaderRoundingModeRTEFloat64 \
        shaderRoundingModeRTZFloat16 shaderRoundingModeRTZFloat32 shaderRoundingModeRTZFloat64"),
    // `VkPhysicalDeviceComputeShaderDerivativesPropertiesKHR`, which is newer than ash.
    (Type::from_raw(1_000_511_000),
        Extension("VK_KHR_compute_shader_derivatives"), "\
        meshAndTaskShaderDerivatives"),
];
