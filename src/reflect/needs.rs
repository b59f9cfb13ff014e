//! What a device must offer, in the words of `vkCreateDevice`.

use std::collections::BTreeSet;

use rspirv::dr::{Instruction, Operand};
use serde::Serialize;
use spirv::Capability::{self, *};
use spirv::{ExecutionMode, ExecutionModel, Op, StorageClass};

use super::layout::{self, Rules};
use super::types::Describer;
use crate::spv::{Index, Inspect, Program, Type};

#[derive(Serialize)]
pub(super) struct Needs<'m> {
    spirv_capabilities: BTreeSet<String>,
    spirv_extensions: BTreeSet<&'m str>,
    /// Members of the `VkPhysicalDevice...Features` structs.
    device_features: BTreeSet<String>,
    /// Bits of `VkSubgroupFeatureFlags`.
    subgroup_operations: BTreeSet<String>,
    /// Device extensions, for the oldest Vulkan that takes the module's version of SPIR-V.
    device_extensions: BTreeSet<String>,
}

/// The features that joined the core in Vulkan 1.2 and that no SPIR-V extension goes with.
const BEFORE_VULKAN_1_2: [(&str, &str); 7] = [
    ("scalarBlockLayout", "VK_EXT_scalar_block_layout"),
    ("shaderBufferInt64Atomics", "VK_KHR_shader_atomic_int64"),
    ("shaderFloat16", "VK_KHR_shader_float16_int8"),
    ("shaderInt8", "VK_KHR_shader_float16_int8"),
    ("shaderSharedInt64Atomics", "VK_KHR_shader_atomic_int64"),
    ("shaderSubgroupExtendedTypes", "VK_KHR_shader_subgroup_extended_types"),
    ("uniformBufferStandardLayout", "VK_KHR_uniform_buffer_standard_layout"),
];

/// The needs of `program`. `writes` says whether it has a resource that can be written.
pub(super) fn of<'m>(program: &'m Program, describer: &Describer, writes: bool) -> Needs<'m> {
    let index = &program.index;
    let module = &index.module;
    let capabilities = module.capabilities.iter().filter_map(|it| match it.operands[..] {
        [Operand::Capability(capability)] => Some(capability),
        _ => None,
    });
    let rules = layout::rules(describer);
    let of_layout = match rules {
        Rules::Standard | Rules::Relaxed => None,
        Rules::UniformStandard => Some("uniformBufferStandardLayout"),
        Rules::Scalar => Some("scalarBlockLayout"),
    };
    let code = program.bodies.iter().flat_map(|body| body.instructions().map(|(_, it)| it));
    let instructions = module.global_inst_iter().chain(code);
    let others =
        instructions.filter_map(|it| instruction_feature(index, it, writes)).chain(of_layout);
    let features: BTreeSet<_> =
        capabilities.clone().filter_map(feature).chain(others.map(Into::into)).collect();

    let spirv_extensions: BTreeSet<_> = module.extensions.iter().map(|it| it.string(0)).collect();
    let mut extensions: BTreeSet<_> =
        spirv_extensions.iter().map(|name| device_extension(name)).collect();
    let is_old = index.version() < (1, 5);
    let promoted = BEFORE_VULKAN_1_2.iter().filter(|(name, _)| is_old && features.contains(*name));
    extensions.extend(promoted.map(|&(_, extension)| extension.to_owned()));
    if rules == Rules::Relaxed && index.version() < (1, 3) {
        extensions.insert("VK_KHR_relaxed_block_layout".to_owned());
    }
    Needs {
        spirv_capabilities: capabilities.clone().map(|it| format!("{it:?}")).collect(),
        subgroup_operations: capabilities.filter_map(subgroup_operation).collect(),
        spirv_extensions,
        device_features: features,
        device_extensions: extensions,
    }
}

/// The feature that a capability needs, by the Vulkan specification's table of capabilities.
fn feature(capability: Capability) -> Option<String> {
    let name = format!("{capability:?}");
    let irregular = match capability {
        Float16
        | Float64
        | Int8
        | Int16
        | Int64
        | ClipDistance
        | CullDistance
        | ImageGatherExtended
        | StorageImageMultisample
        | StorageImageExtendedFormats
        | StorageImageReadWithoutFormat
        | StorageImageWriteWithoutFormat
        | DemoteToHelperInvocation => return Some(format!("shader{name}")),
        _ if name.ends_with("Indexing") => return Some(format!("shader{name}")),
        ImageCubeArray | SampledCubeArray => "imageCubeArray",
        ImageMSArray => "shaderStorageImageMultisample",
        InterpolationFunction | SampleRateShading => "sampleRateShading",
        Geometry => "geometryShader",
        Tessellation => "tessellationShader",
        MinLod => "shaderResourceMinLod",
        SparseResidency => "shaderResourceResidency",
        MultiView => "multiview",
        MultiViewport => "multiViewport",
        DrawParameters => "shaderDrawParameters",
        ShaderLayer => "shaderOutputLayer",
        ShaderViewportIndex => "shaderOutputViewportIndex",
        RuntimeDescriptorArray => "runtimeDescriptorArray",
        StorageBuffer16BitAccess => "storageBuffer16BitAccess",
        UniformAndStorageBuffer16BitAccess => "uniformAndStorageBuffer16BitAccess",
        StoragePushConstant16 => "storagePushConstant16",
        StorageInputOutput16 => "storageInputOutput16",
        StorageBuffer8BitAccess => "storageBuffer8BitAccess",
        UniformAndStorageBuffer8BitAccess => "uniformAndStorageBuffer8BitAccess",
        StoragePushConstant8 => "storagePushConstant8",
        VariablePointers => "variablePointers",
        VariablePointersStorageBuffer => "variablePointersStorageBuffer",
        VulkanMemoryModel => "vulkanMemoryModel",
        VulkanMemoryModelDeviceScope => "vulkanMemoryModelDeviceScope",
        PhysicalStorageBufferAddresses => "bufferDeviceAddress",
        DotProduct => "shaderIntegerDotProduct",
        Int64ImageEXT => "shaderImageInt64Atomics",
        ComputeDerivativeGroupQuadsKHR => "computeDerivativeGroupQuads",
        ComputeDerivativeGroupLinearKHR => "computeDerivativeGroupLinear",
        FragmentBarycentricKHR => "fragmentShaderBarycentric",
        FragmentShadingRateKHR => "pipelineFragmentShadingRate",
        QuadControlKHR => "shaderQuadControl",
        FloatControls2 => "shaderFloatControls2",
        RayQueryKHR => "rayQuery",
        _ => return None,
    };
    Some(irregular.to_owned())
}

/// The feature that an instruction needs, where capabilities do not tell.
fn instruction_feature(
    index: &Index,
    instruction: &Instruction,
    writes: bool,
) -> Option<&'static str> {
    let name = instruction.class.opname;
    // An entry point starts with its model, and a mode follows the entry point that it is for.
    let position = if instruction.op() == Op::EntryPoint { 0 } else { 1 };
    match instruction.operands.get(position) {
        Some(Operand::ExecutionMode(ExecutionMode::LocalSizeId)) => Some("maintenance4"),
        Some(Operand::ExecutionMode(ExecutionMode::MaximallyReconvergesKHR)) => {
            Some("shaderMaximalReconvergence")
        }
        Some(Operand::ExecutionModel(ExecutionModel::Fragment)) if writes => {
            Some("fragmentStoresAndAtomics")
        }
        Some(Operand::ExecutionModel(ExecutionModel::Vertex)) if writes => {
            Some("vertexPipelineStoresAndAtomics")
        }
        _ if name.starts_with("Atomic") => atomic_feature(index, instruction),
        _ if name.starts_with("GroupNonUniform") => {
            let mut scalars =
                instruction.ids().map(|id| index.kind(index.shape(index.type_of(id)).0));
            let is_extended = |scalar| {
                matches!(scalar, Type::Int { width: 8 | 16 | 64, .. } | Type::Float { width: 16 })
            };
            scalars.any(is_extended).then_some("shaderSubgroupExtendedTypes")
        }
        _ => None,
    }
}

fn atomic_feature(index: &Index, atomic: &Instruction) -> Option<&'static str> {
    use StorageClass::{Image, Workgroup};
    let (class, ty) = index.pointer(atomic.id(0))?;
    let [in_buffer, in_workgroup, in_image] = match (index.kind(ty), atomic.op()) {
        (Type::Int { width: 64, .. }, _) => {
            ["shaderBufferInt64Atomics", "shaderSharedInt64Atomics", "shaderImageInt64Atomics"]
        }
        (Type::Float { width: 32 }, Op::AtomicFAddEXT) => [
            "shaderBufferFloat32AtomicAdd",
            "shaderSharedFloat32AtomicAdd",
            "shaderImageFloat32AtomicAdd",
        ],
        (Type::Float { width: 32 }, Op::AtomicFMinEXT | Op::AtomicFMaxEXT) => [
            "shaderBufferFloat32AtomicMinMax",
            "shaderSharedFloat32AtomicMinMax",
            "shaderImageFloat32AtomicMinMax",
        ],
        (Type::Float { width: 32 }, _) => [
            "shaderBufferFloat32Atomics",
            "shaderSharedFloat32Atomics",
            "shaderImageFloat32Atomics",
        ],
        _ => return None,
    };
    Some(match class {
        Workgroup => in_workgroup,
        Image => in_image,
        _ => in_buffer,
    })
}

fn subgroup_operation(capability: Capability) -> Option<String> {
    Some(match format!("{capability:?}").strip_prefix("GroupNonUniform")? {
        "" => "basic".to_owned(),
        name => super::snake_case(name),
    })
}

/// The Vulkan extension that allows a SPIR-V extension. Most have the same name.
fn device_extension(name: &str) -> String {
    let irregular = match name {
        "SPV_EXT_demote_to_helper_invocation" => "VK_EXT_shader_demote_to_helper_invocation",
        "SPV_EXT_fragment_fully_covered" => "VK_EXT_conservative_rasterization",
        "SPV_EXT_shader_atomic_float_add" => "VK_EXT_shader_atomic_float",
        "SPV_EXT_shader_atomic_float_min_max" | "SPV_EXT_shader_atomic_float16_add" => {
            "VK_EXT_shader_atomic_float2"
        }
        "SPV_EXT_shader_image_int64" => "VK_EXT_shader_image_atomic_int64",
        "SPV_KHR_float_controls" => "VK_KHR_shader_float_controls",
        "SPV_KHR_float_controls2" => "VK_KHR_shader_float_controls2",
        "SPV_KHR_integer_dot_product" => "VK_KHR_shader_integer_dot_product",
        "SPV_KHR_maximal_reconvergence" => "VK_KHR_shader_maximal_reconvergence",
        "SPV_KHR_non_semantic_info" => "VK_KHR_shader_non_semantic_info",
        "SPV_KHR_physical_storage_buffer" => "VK_KHR_buffer_device_address",
        "SPV_KHR_quad_control" => "VK_KHR_shader_quad_control",
        "SPV_KHR_ray_tracing" => "VK_KHR_ray_tracing_pipeline",
        "SPV_KHR_terminate_invocation" => "VK_KHR_shader_terminate_invocation",
        _ => return name.replacen("SPV_", "VK_", 1),
    };
    irregular.to_owned()
}
