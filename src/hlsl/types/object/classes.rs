//! The table of the built-in classes, and their names.

use spirv::Dim;

use super::Access::{self, Combined, Ordered, Read, Write};
use super::{Class, Family, Image, Spirv};

impl Class {
    /// The class that `name` stands for, under any of its names.
    pub fn named(name: &str) -> Option<&'static Self> {
        let name = match name {
            "sampler" | "sampler1D" | "sampler2D" | "sampler3D" | "samplerCUBE" => "SamplerState",
            other => other,
        };
        CLASSES.iter().find(|class| class.name == name)
    }

    pub fn is_template(&self) -> bool {
        use Family::*;
        !matches!(
            self.family,
            Sampler | ComparisonSampler | Bytes | Effect | Subobject | AccelerationStructure
        )
    }
}

/// The structs that the language declares.
pub const STRUCTS: [&str; 3] =
    ["RayDesc", "BuiltInTriangleIntersectionAttributes", "BuiltInTrianglePositions"];

/// Whether `name`, with its namespace, is a class or one of [`STRUCTS`].
pub fn is_named(name: &str) -> bool {
    Class::named(name).is_some() || STRUCTS.contains(&name)
}

pub fn is_template(name: &str) -> bool {
    Class::named(name).is_some_and(Class::is_template)
}

/// Whether only effects have this type, as they have `VertexShader`.
pub fn is_of_effects(name: &str) -> bool {
    Class::named(name).is_some_and(|class| class.family == Family::Effect)
}

const fn class(name: &'static str, family: Family, access: Access) -> Class {
    Class { name, family, access }
}

const fn image(name: &'static str, image: Image, access: Access) -> Class {
    class(name, Family::Image(image), access)
}

const fn plain(name: &'static str, family: Family) -> Class {
    class(name, family, Read)
}

const LINE: Image = Image { dim: Dim::Dim1D, is_array: false, is_multisampled: false };
const PLANE: Image = Image { dim: Dim::Dim2D, ..LINE };
const VOLUME: Image = Image { dim: Dim::Dim3D, ..LINE };
const CUBE: Image = Image { dim: Dim::DimCube, ..LINE };
const BUFFER: Image = Image { dim: Dim::DimBuffer, ..LINE };
const MULTISAMPLED: Image = Image { is_multisampled: true, ..PLANE };

const fn array(image: Image) -> Image {
    Image { is_array: true, ..image }
}

// The classes that a program cannot name.
pub static SLICES: Class = plain("mips or sample", Family::Slices);
pub static SLICE: Class = plain("mips[] or sample[]", Family::Slice);
pub static RESOURCE_HEAP: Class =
    plain("ResourceDescriptorHeap", Family::Heap { has_samplers: false });
pub static SAMPLER_HEAP: Class =
    plain("SamplerDescriptorHeap", Family::Heap { has_samplers: true });
pub static HEAP_RESOURCE: Class =
    plain("ResourceDescriptorHeap[]", Family::Descriptor { is_sampler: false });
pub static HEAP_SAMPLER: Class =
    plain("SamplerDescriptorHeap[]", Family::Descriptor { is_sampler: true });

static CLASSES: &[Class] = &[
    plain("SamplerState", Family::Sampler),
    plain("SamplerComparisonState", Family::ComparisonSampler),
    image("Buffer", BUFFER, Read),
    image("Texture1D", LINE, Read),
    image("Texture1DArray", array(LINE), Read),
    image("Texture2D", PLANE, Read),
    image("Texture2DArray", array(PLANE), Read),
    image("Texture2DMS", MULTISAMPLED, Read),
    image("Texture2DMSArray", array(MULTISAMPLED), Read),
    image("Texture3D", VOLUME, Read),
    image("TextureCube", CUBE, Read),
    image("TextureCubeArray", array(CUBE), Read),
    image("RWBuffer", BUFFER, Write),
    image("RWTexture1D", LINE, Write),
    image("RWTexture1DArray", array(LINE), Write),
    image("RWTexture2D", PLANE, Write),
    image("RWTexture2DArray", array(PLANE), Write),
    image("RWTexture2DMS", MULTISAMPLED, Write),
    image("RWTexture2DMSArray", array(MULTISAMPLED), Write),
    image("RWTexture3D", VOLUME, Write),
    image("vk::SampledTexture1D", LINE, Combined),
    image("vk::SampledTexture1DArray", array(LINE), Combined),
    image("vk::SampledTexture2D", PLANE, Combined),
    image("vk::SampledTexture2DArray", array(PLANE), Combined),
    image("vk::SampledTexture2DMS", MULTISAMPLED, Combined),
    image("vk::SampledTexture2DMSArray", array(MULTISAMPLED), Combined),
    image("vk::SampledTexture3D", VOLUME, Combined),
    image("vk::SampledTextureCUBE", CUBE, Combined),
    image("vk::SampledTextureCUBEArray", array(CUBE), Combined),
    plain("ByteAddressBuffer", Family::Bytes),
    plain("StructuredBuffer", Family::Structured),
    class("RWByteAddressBuffer", Family::Bytes, Write),
    class("RWStructuredBuffer", Family::Structured, Write),
    class("AppendStructuredBuffer", Family::Append, Write),
    class("ConsumeStructuredBuffer", Family::Consume, Write),
    plain("ConstantBuffer", Family::ConstantBuffer),
    plain("TextureBuffer", Family::TextureBuffer),
    image("RasterizerOrderedBuffer", BUFFER, Ordered),
    image("RasterizerOrderedTexture1D", LINE, Ordered),
    image("RasterizerOrderedTexture1DArray", array(LINE), Ordered),
    image("RasterizerOrderedTexture2D", PLANE, Ordered),
    image("RasterizerOrderedTexture2DArray", array(PLANE), Ordered),
    image("RasterizerOrderedTexture3D", VOLUME, Ordered),
    class("RasterizerOrderedByteAddressBuffer", Family::Bytes, Ordered),
    class("RasterizerOrderedStructuredBuffer", Family::Structured, Ordered),
    class("FeedbackTexture2D", Family::Feedback(PLANE), Write),
    class("FeedbackTexture2DArray", Family::Feedback(array(PLANE)), Write),
    plain("SubpassInput", Family::Subpass(PLANE)),
    plain("SubpassInputMS", Family::Subpass(MULTISAMPLED)),
    plain("PointStream", Family::Stream),
    plain("LineStream", Family::Stream),
    plain("TriangleStream", Family::Stream),
    plain("InputPatch", Family::Patch),
    plain("OutputPatch", Family::Patch),
    plain("RaytracingAccelerationStructure", Family::AccelerationStructure),
    plain("RayQuery", Family::RayQuery),
    class("vk::BufferPointer", Family::BufferPointer, Write),
    plain("vk::SpirvType", Family::Spirv(Spirv::Sized)),
    plain("vk::SpirvOpaqueType", Family::Spirv(Spirv::Opaque)),
    plain("vk::integral_constant", Family::Spirv(Spirv::Constant)),
    plain("vk::Literal", Family::Spirv(Spirv::Literal)),
    plain("vk::ext_type", Family::Spirv(Spirv::Numbered)),
    plain("vk::ext_result_id", Family::Spirv(Spirv::Result)),
    plain("StateObjectConfig", Family::Subobject),
    plain("GlobalRootSignature", Family::Subobject),
    plain("LocalRootSignature", Family::Subobject),
    plain("SubobjectToExportsAssociation", Family::Subobject),
    plain("RaytracingShaderConfig", Family::Subobject),
    plain("RaytracingPipelineConfig", Family::Subobject),
    plain("RaytracingPipelineConfig1", Family::Subobject),
    plain("TriangleHitGroup", Family::Subobject),
    plain("ProceduralPrimitiveHitGroup", Family::Subobject),
    plain("texture", Family::Effect),
    plain("Texture", Family::Effect),
    plain("pixelshader", Family::Effect),
    plain("PixelShader", Family::Effect),
    plain("vertexshader", Family::Effect),
    plain("VertexShader", Family::Effect),
    plain("pixelfragment", Family::Effect),
    plain("vertexfragment", Family::Effect),
    plain("ComputeShader", Family::Effect),
    plain("DomainShader", Family::Effect),
    plain("GeometryShader", Family::Effect),
    plain("HullShader", Family::Effect),
    plain("BlendState", Family::Effect),
    plain("DepthStencilState", Family::Effect),
    plain("DepthStencilView", Family::Effect),
    plain("RasterizerState", Family::Effect),
    plain("RenderTargetView", Family::Effect),
];
