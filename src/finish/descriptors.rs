//! The kind of descriptor that a resource variable takes, by the table "Shader Resource and
//! Descriptor Type Correspondence" of Vulkan's specification.

use rspirv::dr::{Instruction, Operand};
use serde::Serialize;
use spirv::{Capability, Decoration, Dim, ImageFormat, Op, StorageClass, Word};

use crate::spv::{Index, Inspect, Type};

/// A `VkDescriptorType`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Descriptor {
    Sampler,
    CombinedImageSampler,
    SampledImage,
    StorageImage,
    UniformTexelBuffer,
    StorageTexelBuffer,
    UniformBuffer,
    StorageBuffer,
    InputAttachment,
    AccelerationStructure,
}

impl Descriptor {
    /// The descriptor of `variable`, or of each of its elements.
    pub fn of(index: &Index, variable: Word) -> Option<Self> {
        let (class, ty) = index.pointer(variable)?;
        let ty = index.without_arrays(ty);
        match class {
            StorageClass::UniformConstant => Self::of_handle(index, ty),
            StorageClass::StorageBuffer => Some(Self::StorageBuffer),
            // This is how SPIR-V 1.0 spells a storage buffer.
            StorageClass::Uniform if index.has(ty, Decoration::BufferBlock) => {
                Some(Self::StorageBuffer)
            }
            StorageClass::Uniform => Some(Self::UniformBuffer),
            _ => None,
        }
    }

    fn of_handle(index: &Index, ty: Word) -> Option<Self> {
        let image = Image::of(index, ty).map(|image| (image.dim, image.is_storage));
        Some(match (index.global(ty)?.op(), image) {
            (Op::TypeSampler, _) => Self::Sampler,
            (Op::TypeAccelerationStructureKHR, _) => Self::AccelerationStructure,
            (_, None) => return None,
            (_, Some((Dim::DimSubpassData, _))) => Self::InputAttachment,
            (_, Some((Dim::DimBuffer, true))) => Self::StorageTexelBuffer,
            (_, Some((Dim::DimBuffer, false))) => Self::UniformTexelBuffer,
            (Op::TypeSampledImage, _) => Self::CombinedImageSampler,
            (_, Some((_, true))) => Self::StorageImage,
            (_, Some((_, false))) => Self::SampledImage,
        })
    }

    /// Whether a shader can write through a descriptor of this kind.
    pub fn is_storage(self) -> bool {
        matches!(self, Self::StorageImage | Self::StorageTexelBuffer | Self::StorageBuffer)
    }

    /// The capabilities for an index that is not constant, and for one that is not uniform.
    fn indexing(self) -> &'static [Capability] {
        use Capability::*;
        match self {
            Self::Sampler | Self::CombinedImageSampler | Self::SampledImage => {
                &[SampledImageArrayDynamicIndexing, SampledImageArrayNonUniformIndexing]
            }
            Self::StorageImage => {
                &[StorageImageArrayDynamicIndexing, StorageImageArrayNonUniformIndexing]
            }
            Self::UniformTexelBuffer => {
                &[UniformTexelBufferArrayDynamicIndexing, UniformTexelBufferArrayNonUniformIndexing]
            }
            Self::StorageTexelBuffer => {
                &[StorageTexelBufferArrayDynamicIndexing, StorageTexelBufferArrayNonUniformIndexing]
            }
            Self::UniformBuffer => {
                &[UniformBufferArrayDynamicIndexing, UniformBufferArrayNonUniformIndexing]
            }
            Self::StorageBuffer => {
                &[StorageBufferArrayDynamicIndexing, StorageBufferArrayNonUniformIndexing]
            }
            Self::InputAttachment => {
                &[InputAttachmentArrayDynamicIndexing, InputAttachmentArrayNonUniformIndexing]
            }
            Self::AccelerationStructure => &[],
        }
    }
}

/// What an access chain needs if it picks from an array of descriptors at run time.
///
/// Any index but a constant or a specialisation constant needs dynamic indexing
/// (VUID-StandaloneSpirv-UniformBufferArrayDynamicIndexing-10127 to 10133). Non-uniform indexing
/// comes on top of that, and does not imply it.
pub(crate) fn indexing(index: &Index, chain: &Instruction) -> impl Iterator<Item = Capability> {
    let (base, subscript) = (chain.id(0), chain.id(1));
    let is_constant = index.global(subscript).is_some_and(|it| it.op() != Op::Undef);
    let is_array = || {
        let pointee = index.global(base).and_then(|_| index.pointer(base));
        pointee.is_some_and(|(_, ty)| matches!(index.kind(ty), Type::Array { .. }))
    };
    let picks = subscript != 0 && !is_constant && is_array();
    let descriptor = picks.then(|| Descriptor::of(index, base)).flatten();
    let varies = picks
        && [chain.result(), subscript].iter().any(|&it| index.has(it, Decoration::NonUniform));
    descriptor.map_or(&[][..], Descriptor::indexing).iter().copied().take(1 + usize::from(varies))
}

/// The set and the binding of a resource variable.
pub(crate) fn slot(index: &Index, variable: Word) -> Option<(u32, u32)> {
    let binding = index.decoration_value(variable, Decoration::Binding)?;
    Some((index.decoration_value(variable, Decoration::DescriptorSet).unwrap_or(0), binding))
}

/// The operands of an `OpTypeImage`.
pub(crate) struct Image {
    pub texel: Word,
    pub dim: Dim,
    pub is_arrayed: bool,
    pub is_multisampled: bool,
    pub is_storage: bool,
    pub format: ImageFormat,
}

impl Image {
    /// The image type that `ty` is, or combines with a sampler.
    pub fn of(index: &Index, ty: Word) -> Option<Self> {
        let mut definition = index.global(ty)?;
        if definition.op() == Op::TypeSampledImage {
            definition = index.global(definition.id(0))?;
        }
        let [_, Operand::Dim(dim), _, _, _, _, Operand::ImageFormat(format), ..] =
            definition.operands[..]
        else {
            return None;
        };
        Some(Self {
            texel: definition.id(0),
            dim,
            is_arrayed: definition.literal(3)? == 1,
            is_multisampled: definition.literal(4)? == 1,
            // An input attachment has the same operand, but none of a storage image's rules.
            is_storage: definition.literal(5)? == 2 && dim != Dim::DimSubpassData,
            format,
        })
    }

    /// The image that `variable` holds, or holds an array of.
    pub fn of_variable(index: &Index, variable: Word) -> Option<Self> {
        Self::of(index, index.without_arrays(index.pointer(variable)?.1))
    }

    /// Whether this is a storage image or texel buffer that takes its format from the view.
    pub fn is_formatless(&self) -> bool {
        self.is_storage && self.format == ImageFormat::Unknown
    }
}
