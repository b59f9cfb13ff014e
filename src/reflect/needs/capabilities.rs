//! What each capability needs, by the table of capabilities in Vulkan's specification.
//!
//! A capability that comes with a SPIR-V extension gets its Vulkan extension from that, since
//! several vendors' extensions may offer it.

use spirv::Capability::{self, *};

use super::Need::{self, *};
use super::extensions::Api::*;

/// `None` for a capability that Vulkan lacks, or that few devices have.
#[rustfmt::skip]
pub(super) fn needs(capability: Capability) -> Option<&'static [Need]> {
    Some(match capability {
        // Every device has these.
        Matrix | Shader | InputAttachment | Sampled1D | Image1D | SampledBuffer | ImageBuffer
        | ImageQuery | DerivativeControl | StorageImageExtendedFormats => &[],

        // These need nothing but their extension, and what `code` finds.
        DeviceGroup | FragmentFullyCoveredEXT | FragmentMaskAMD | GeometryShaderPassthroughNV
        | ImageGatherBiasLodAMD | ImageReadWriteLodAMD | MeshShadingEXT | MeshShadingNV
        | PerViewAttributesNV | RayTracingNV | RayTracingOpacityMicromapEXT
        | SampleMaskOverrideCoverageNV | SampleMaskPostDepthCoverage | ShaderClockKHR
        | ShaderInvocationReorderEXT | ShaderInvocationReorderNV | ShaderNonUniform
        | ShaderViewportIndexLayerEXT | ShaderViewportMaskNV | StencilExportEXT
        | SubgroupBallotKHR | SubgroupVoteKHR => &[],

        // Stages and their built-ins.
        Geometry => &[Feature("geometryShader")],
        Tessellation => &[Feature("tessellationShader")],
        GeometryPointSize | TessellationPointSize => &[Feature("shaderTessellationAndGeometryPointSize")],
        GeometryStreams => &[Feature("geometryStreams"), Enable(EXT_transform_feedback)],
        TransformFeedback => &[Feature("transformFeedback"), Enable(EXT_transform_feedback)],
        ClipDistance => &[Feature("shaderClipDistance")],
        CullDistance => &[Feature("shaderCullDistance")],
        DrawParameters => &[Feature("shaderDrawParameters")],
        MultiView => &[Feature("multiview")],
        MultiViewport => &[Feature("multiViewport")],
        ShaderLayer => &[Feature("shaderOutputLayer"), Enable(VERSION_1_2)],
        ShaderViewportIndex => &[Feature("shaderOutputViewportIndex"), Enable(VERSION_1_2)],
        CoreBuiltinsARM => &[Feature("shaderCoreBuiltins")],
        ShaderSMBuiltinsNV => &[Feature("shaderSMBuiltins")],
        ComputeDerivativeGroupLinearKHR => &[Feature("computeDerivativeGroupLinear")],
        ComputeDerivativeGroupQuadsKHR => &[Feature("computeDerivativeGroupQuads")],

        // Fragments.
        InterpolationFunction | SampleRateShading => &[Feature("sampleRateShading")],
        DemoteToHelperInvocation => &[Feature("shaderDemoteToHelperInvocation")],
        FragmentBarycentricKHR => &[Feature("fragmentShaderBarycentric")],
        FragmentDensityEXT => &[AnyOf(&[Feature("fragmentDensityMap"), Feature("shadingRateImage")])],
        FragmentShadingRateKHR => &[AnyOf(&[Feature("pipelineFragmentShadingRate"), Feature("primitiveFragmentShadingRate")])],
        FragmentShaderPixelInterlockEXT => &[Feature("fragmentShaderPixelInterlock")],
        FragmentShaderSampleInterlockEXT => &[Feature("fragmentShaderSampleInterlock")],
        FragmentShaderShadingRateInterlockEXT => &[Feature("fragmentShaderShadingRateInterlock")],
        TileImageColorReadAccessEXT => &[Feature("shaderTileImageColorReadAccess")],
        TileImageDepthReadAccessEXT => &[Feature("shaderTileImageDepthReadAccess")],
        TileImageStencilReadAccessEXT => &[Feature("shaderTileImageStencilReadAccess")],

        // Rays.
        RayQueryKHR => &[Feature("rayQuery")],
        RayTracingKHR => &[Feature("rayTracingPipeline")],
        RayCullMaskKHR => &[Feature("rayTracingMaintenance1")],
        RayQueryPositionFetchKHR | RayTracingPositionFetchKHR => &[Feature("rayTracingPositionFetch")],
        RayTraversalPrimitiveCullingKHR => &[AnyOf(&[Feature("rayTraversalPrimitiveCulling"), Feature("rayQuery")])],
        RayTracingMotionBlurNV => &[Feature("rayTracingMotionBlur")],
        RayTracingClusterAccelerationStructureNV => &[Feature("clusterAccelerationStructure")],
        RayTracingLinearSweptSpheresGeometryNV => &[Feature("linearSweptSpheres")],
        RayTracingSpheresGeometryNV => &[Feature("spheres")],

        // Types and arithmetic.
        Int8 => &[Feature("shaderInt8"), Enable(KHR_shader_float16_int8)],
        Int16 => &[Feature("shaderInt16")],
        Int64 => &[Feature("shaderInt64")],
        Float16 => &[Feature("shaderFloat16"), Enable(KHR_shader_float16_int8)],
        Float64 => &[Feature("shaderFloat64")],
        BFloat16TypeKHR => &[Feature("shaderBFloat16Type")],
        BFloat16DotProductKHR => &[Feature("shaderBFloat16DotProduct")],
        BFloat16CooperativeMatrixKHR => &[Feature("shaderBFloat16CooperativeMatrix")],
        Float8EXT => &[Feature("shaderFloat8")],
        Float8CooperativeMatrixEXT => &[Feature("shaderFloat8CooperativeMatrix")],
        LongVectorEXT => &[Feature("longVector")],
        ReplicatedCompositesEXT => &[Feature("shaderReplicatedComposites")],
        ExpectAssumeKHR => &[Feature("shaderExpectAssume")],
        IntegerFunctions2INTEL => &[Feature("shaderIntegerFunctions2")],
        DotProduct | DotProductInputAll | DotProductInput4x8Bit | DotProductInput4x8BitPacked => &[Feature("shaderIntegerDotProduct")],
        FMAKHR => &[AnyOf(&FMA)],
        CooperativeMatrixKHR | CooperativeMatrixNV => &[Feature("cooperativeMatrix")],
        CooperativeMatrixBlockLoadsNV => &[Feature("cooperativeMatrixBlockLoads")],
        CooperativeMatrixConversionsNV => &[Feature("cooperativeMatrixConversions")],
        CooperativeMatrixPerElementOperationsNV => &[Feature("cooperativeMatrixPerElementOperations")],
        CooperativeMatrixReductionsNV => &[Feature("cooperativeMatrixReductions")],
        CooperativeMatrixTensorAddressingNV | TensorAddressingNV => &[Feature("cooperativeMatrixTensorAddressing")],
        CooperativeVectorNV => &[Feature("cooperativeVector")],
        CooperativeVectorTrainingNV => &[Feature("cooperativeVectorTraining")],

        // Float controls.
        DenormFlushToZero => &[AnyOf(&DENORM_FLUSH_TO_ZERO)],
        DenormPreserve => &[AnyOf(&DENORM_PRESERVE)],
        RoundingModeRTE => &[AnyOf(&ROUNDING_MODE_RTE)],
        RoundingModeRTZ => &[AnyOf(&ROUNDING_MODE_RTZ)],
        SignedZeroInfNanPreserve => &[AnyOf(&SIGNED_ZERO_INF_NAN_PRESERVE)],
        FloatControls2 => &[Feature("shaderFloatControls2")],

        // Memory.
        StorageBuffer8BitAccess => &[Feature("storageBuffer8BitAccess")],
        StorageBuffer16BitAccess => &[Feature("storageBuffer16BitAccess")],
        StorageInputOutput16 => &[Feature("storageInputOutput16")],
        StoragePushConstant8 => &[Feature("storagePushConstant8")],
        StoragePushConstant16 => &[Feature("storagePushConstant16")],
        UniformAndStorageBuffer8BitAccess => &[Feature("uniformAndStorageBuffer8BitAccess")],
        UniformAndStorageBuffer16BitAccess => &[Feature("uniformAndStorageBuffer16BitAccess")],
        WorkgroupMemoryExplicitLayoutKHR => &[Feature("workgroupMemoryExplicitLayout")],
        WorkgroupMemoryExplicitLayout8BitAccessKHR => &[Feature("workgroupMemoryExplicitLayout8BitAccess")],
        WorkgroupMemoryExplicitLayout16BitAccessKHR => &[Feature("workgroupMemoryExplicitLayout16BitAccess")],
        PhysicalStorageBufferAddresses => &[Feature("bufferDeviceAddress")],
        // VUID-VkPhysicalDeviceVariablePointersFeatures-variablePointers-01431
        VariablePointers => &[Feature("variablePointers"), Feature("variablePointersStorageBuffer")],
        VariablePointersStorageBuffer => &[Feature("variablePointersStorageBuffer")],
        UntypedPointersKHR => &[Feature("shaderUntypedPointers")],
        RawAccessChainsNV => &[Feature("shaderRawAccessChains")],
        Shader64BitIndexingEXT => &[Feature("shader64BitIndexing")],
        VulkanMemoryModel => &[Feature("vulkanMemoryModel")],
        VulkanMemoryModelDeviceScope => &[Feature("vulkanMemoryModelDeviceScope")],

        // Atomics. `code` finds the kind of memory.
        Int64Atomics => &[AnyOf(&INT64_ATOMICS)],
        Int64ImageEXT => &[Feature("shaderImageInt64Atomics")],
        AtomicFloat16AddEXT => &[AnyOf(&FLOAT16_ADD)],
        AtomicFloat32AddEXT => &[AnyOf(&FLOAT32_ADD)],
        AtomicFloat64AddEXT => &[AnyOf(&FLOAT64_ADD)],
        AtomicFloat16MinMaxEXT => &[AnyOf(&FLOAT16_MIN_MAX)],
        AtomicFloat32MinMaxEXT => &[AnyOf(&FLOAT32_MIN_MAX)],
        AtomicFloat64MinMaxEXT => &[AnyOf(&FLOAT64_MIN_MAX)],
        AtomicFloat16VectorNV => &[Feature("shaderFloat16VectorAtomics")],

        // Images.
        ImageCubeArray | SampledCubeArray => &[Feature("imageCubeArray")],
        ImageGatherExtended => &[Feature("shaderImageGatherExtended")],
        ImageMSArray | StorageImageMultisample => &[Feature("shaderStorageImageMultisample")],
        ImageFootprintNV => &[Feature("imageFootprint")],
        MinLod => &[Feature("shaderResourceMinLod")],
        SparseResidency => &[Feature("shaderResourceResidency")],
        StorageImageReadWithoutFormat => &[Feature("shaderStorageImageReadWithoutFormat")],
        StorageImageWriteWithoutFormat => &[Feature("shaderStorageImageWriteWithoutFormat")],

        // Arrays of descriptors.
        RuntimeDescriptorArray => &[Feature("runtimeDescriptorArray")],
        DescriptorHeapEXT => &[Feature("descriptorHeap")],
        SampledImageArrayDynamicIndexing => &[Feature("shaderSampledImageArrayDynamicIndexing")],
        StorageBufferArrayDynamicIndexing => &[Feature("shaderStorageBufferArrayDynamicIndexing")],
        StorageImageArrayDynamicIndexing => &[Feature("shaderStorageImageArrayDynamicIndexing")],
        UniformBufferArrayDynamicIndexing => &[Feature("shaderUniformBufferArrayDynamicIndexing")],
        // These name their extension, as `code` finds them in modules that do not declare them.
        InputAttachmentArrayDynamicIndexing => &[Feature("shaderInputAttachmentArrayDynamicIndexing"), INDEXING],
        StorageTexelBufferArrayDynamicIndexing => &[Feature("shaderStorageTexelBufferArrayDynamicIndexing"), INDEXING],
        UniformTexelBufferArrayDynamicIndexing => &[Feature("shaderUniformTexelBufferArrayDynamicIndexing"), INDEXING],
        InputAttachmentArrayNonUniformIndexing => &[Feature("shaderInputAttachmentArrayNonUniformIndexing"), INDEXING],
        SampledImageArrayNonUniformIndexing => &[Feature("shaderSampledImageArrayNonUniformIndexing"), INDEXING],
        StorageBufferArrayNonUniformIndexing => &[Feature("shaderStorageBufferArrayNonUniformIndexing"), INDEXING],
        StorageImageArrayNonUniformIndexing => &[Feature("shaderStorageImageArrayNonUniformIndexing"), INDEXING],
        StorageTexelBufferArrayNonUniformIndexing => &[Feature("shaderStorageTexelBufferArrayNonUniformIndexing"), INDEXING],
        UniformBufferArrayNonUniformIndexing => &[Feature("shaderUniformBufferArrayNonUniformIndexing"), INDEXING],
        UniformTexelBufferArrayNonUniformIndexing => &[Feature("shaderUniformTexelBufferArrayNonUniformIndexing"), INDEXING],

        // Subgroups.
        GroupNonUniform => &[Subgroup("basic")],
        GroupNonUniformArithmetic => &[Subgroup("arithmetic")],
        GroupNonUniformBallot => &[Subgroup("ballot")],
        GroupNonUniformClustered => &[Subgroup("clustered")],
        GroupNonUniformQuad => &[Subgroup("quad")],
        GroupNonUniformShuffle => &[Subgroup("shuffle")],
        GroupNonUniformShuffleRelative => &[Subgroup("shuffle_relative")],
        GroupNonUniformVote => &[Subgroup("vote")],
        GroupNonUniformPartitionedEXT => &[Subgroup("partitioned_ext")],
        GroupNonUniformRotateKHR => &[Feature("shaderSubgroupRotate")],
        QuadControlKHR => &[Feature("shaderQuadControl")],

        _ => return None,
    })
}

const INDEXING: Need = Enable(EXT_descriptor_indexing);

/// The needs whose names are a stem and 32, 16 and 64, in that order.
macro_rules! by_width {
    ($kind:ident, $stem:literal) => {
        [$kind(concat!($stem, "32")), $kind(concat!($stem, "16")), $kind(concat!($stem, "64"))]
    };
}

pub(super) const DENORM_FLUSH_TO_ZERO: [Need; 3] =
    by_width!(Property, "shaderDenormFlushToZeroFloat");
pub(super) const DENORM_PRESERVE: [Need; 3] = by_width!(Property, "shaderDenormPreserveFloat");
pub(super) const ROUNDING_MODE_RTE: [Need; 3] = by_width!(Property, "shaderRoundingModeRTEFloat");
pub(super) const ROUNDING_MODE_RTZ: [Need; 3] = by_width!(Property, "shaderRoundingModeRTZFloat");
pub(super) const SIGNED_ZERO_INF_NAN_PRESERVE: [Need; 3] =
    by_width!(Property, "shaderSignedZeroInfNanPreserveFloat");
pub(super) const FMA: [Need; 3] = by_width!(Feature, "shaderFmaFloat");

/// The features for one kind of atomic operation, in each of the kinds of memory that have it.
macro_rules! by_memory {
    ($operation:literal: $($memory:literal),*) => {
        [$(Feature(concat!("shader", $memory, $operation))),*]
    };
}

pub(super) const INT64_ATOMICS: [Need; 3] = by_memory!("Int64Atomics": "Buffer", "Shared", "Image");
pub(super) const FLOAT16_ATOMICS: [Need; 2] = by_memory!("Float16Atomics": "Buffer", "Shared");
pub(super) const FLOAT16_ADD: [Need; 2] = by_memory!("Float16AtomicAdd": "Buffer", "Shared");
pub(super) const FLOAT16_MIN_MAX: [Need; 2] = by_memory!("Float16AtomicMinMax": "Buffer", "Shared");
pub(super) const FLOAT32_ATOMICS: [Need; 3] =
    by_memory!("Float32Atomics": "Buffer", "Shared", "Image");
pub(super) const FLOAT32_ADD: [Need; 3] =
    by_memory!("Float32AtomicAdd": "Buffer", "Shared", "Image");
pub(super) const FLOAT32_MIN_MAX: [Need; 3] =
    by_memory!("Float32AtomicMinMax": "Buffer", "Shared", "Image");
pub(super) const FLOAT64_ATOMICS: [Need; 2] = by_memory!("Float64Atomics": "Buffer", "Shared");
pub(super) const FLOAT64_ADD: [Need; 2] = by_memory!("Float64AtomicAdd": "Buffer", "Shared");
pub(super) const FLOAT64_MIN_MAX: [Need; 2] = by_memory!("Float64AtomicMinMax": "Buffer", "Shared");
