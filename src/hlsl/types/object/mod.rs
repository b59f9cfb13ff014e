//! The opaque types: resources, samplers, and those of the other stages.
//!
//! Each is an instance of a [`Class`]. What a class can do follows from its [`Family`] and
//! its [`Access`], so nothing else needs to know the classes by name.

mod classes;
mod spelled;

use std::fmt;

use spirv::{Dim, ImageFormat};

pub use self::classes::*;
pub use self::spelled::{Argument, Spelling, Spirv, TypeOperand};
use super::{Scalar, Shape, Type};
use crate::Register;
use crate::hlsl::intrinsics::Atomic;
use crate::hlsl::syntax::Order;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Object<'a> {
    pub class: &'static Class,
    /// Its texel, element or contents, or `Void` if it has none.
    pub element: Type<'a>,
    /// That of an element that is a matrix, or an array of them.
    pub order: Order,
    /// `"unorm "` or `"snorm "` if its texels were declared so. SPIR-V does not record it.
    pub range: &'static str,
    /// The samples of a texture, the points of a patch, a query's flags or a pointer's alignment.
    pub count: u32,
    /// The template arguments of a type that is spelled in SPIR-V.
    pub arguments: &'a [Argument<'a>],
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Class {
    pub name: &'static str,
    pub family: Family,
    pub access: Access,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Family {
    /// A texture or a typed buffer.
    Image(Image),
    Sampler,
    ComparisonSampler,
    Bytes,
    Structured,
    Append,
    Consume,
    ConstantBuffer,
    TextureBuffer,
    /// `texture.mips` or `texture.sample`, whose element is the texture's type.
    Slices,
    /// One level or sample of those.
    Slice,
    /// A type of the effects framework, such as `BlendState`.
    Effect,
    /// Configuration of a Direct3D ray tracing pipeline.
    Subobject,
    Stream,
    Patch,
    Feedback(Image),
    Subpass(Image),
    AccelerationStructure,
    RayQuery,
    /// `ResourceDescriptorHeap` or `SamplerDescriptorHeap`.
    Heap {
        has_samplers: bool,
    },
    /// An element of a heap, which converts to any resource or sampler.
    Descriptor {
        is_sampler: bool,
    },
    BufferPointer,
    /// `vk::SpirvType` and the types of its operands.
    Spirv(Spirv),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Access {
    Read,
    Write,
    /// Written in the order of the primitives.
    Ordered,
    /// Read through a sampler in the same descriptor.
    Combined,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Image {
    pub dim: Dim,
    pub is_array: bool,
    pub is_multisampled: bool,
}

impl Image {
    /// The lanes of a position or a direction within one layer.
    pub fn axes(self) -> u32 {
        match self.dim {
            Dim::Dim1D | Dim::DimBuffer => 1,
            Dim::Dim3D | Dim::DimCube => 3,
            _ => 2,
        }
    }

    /// The lanes of a coordinate, with the layer.
    pub fn coordinates(self) -> u32 {
        self.axes() + u32::from(self.is_array)
    }

    /// The lanes of its size, with the number of layers.
    pub fn extents(self) -> u32 {
        self.coordinates() - u32::from(self.dim == Dim::DimCube)
    }
}

/// What a call of a method does, with the arguments that it has.
#[derive(Clone, Copy, Debug)]
pub enum Method {
    /// An image, a sampler unless the image has its own, and the other operands of the back end's
    /// `llvm.spv.resource.` intrinsic of this name.
    Sample {
        intrinsic: &'static str,
        is_clamped: bool,
    },
    /// The same for a gather, but with four offsets.
    GatherAtOffsets(&'static str),
    /// An image and a coordinate, then a level or a sample if it has those, and perhaps an offset.
    /// A level may instead be a further lane of the coordinate.
    Fetch,
    /// A subpass input, and a sample if it has several.
    LoadSubpass,
    /// A structured buffer and an index.
    LoadElement,
    /// An object, perhaps a level, and the places for its sizes.
    Dimensions,
    /// An image and the number of a sample.
    SamplePosition,
    /// A buffer and an offset.
    LoadBytes,
    /// A buffer, an offset and a value.
    StoreBytes,
    /// A buffer, an offset, the operands, and perhaps a place for the old value.
    Atomic(Atomic),
    /// Adds this to a buffer's counter.
    Count(i8),
    Append,
    Consume,
    /// A stream and a vertex.
    EmitVertex,
    RestartStrip,
    /// A ray query and the operands of this instruction, but for the hit that it is about.
    RayQuery(spirv::Op, Option<Hit>),
}

/// The values are SPIR-V's.
#[derive(Clone, Copy, Debug)]
pub enum Hit {
    Candidate = 0,
    Committed = 1,
}

impl<'a> Object<'a> {
    /// An instance of `class` without any argument but `element`.
    pub fn new(class: &'static Class, element: Type<'a>) -> Self {
        Self { class, element, order: Order::default(), range: "", count: 0, arguments: &[] }
    }

    pub fn family(&self) -> Family {
        self.class.family
    }

    pub fn image(&self) -> Option<Image> {
        match self.family() {
            Family::Image(image) => Some(image),
            _ => None,
        }
    }

    /// Whether it is a texture or a typed buffer.
    pub fn is_image(&self) -> bool {
        self.image().is_some()
    }

    pub fn is_sampler(&self) -> bool {
        matches!(self.family(), Family::Sampler | Family::ComparisonSampler)
    }

    /// Whether it is a storage or uniform buffer, which a typed buffer is not.
    pub fn is_buffer(&self) -> bool {
        use Family::*;
        matches!(
            self.family(),
            Bytes | Structured | Append | Consume | ConstantBuffer | TextureBuffer
        )
    }

    /// Whether it is a `vk::BufferPointer`, which is data like a number.
    pub fn is_pointer(&self) -> bool {
        self.family() == Family::BufferPointer
    }

    /// Whether it is a stream or a patch, which only an entry point's parameters bring.
    pub fn is_of_stage(&self) -> bool {
        matches!(self.family(), Family::Stream | Family::Patch)
    }

    pub fn is_output_patch(&self) -> bool {
        self.class.name == "OutputPatch"
    }

    pub fn is_subpass(&self) -> bool {
        matches!(self.family(), Family::Subpass(_))
    }

    /// Whether it is a `vk::SampledTexture2D` or the like.
    pub fn is_combined(&self) -> bool {
        self.class.access == Access::Combined
    }

    /// Whether a shader can write it, and so whether its elements can be assigned.
    pub fn is_writable(&self) -> bool {
        match (self.family(), self.element) {
            (Family::Slice, Type::Object(image)) => image.is_writable(),
            _ => matches!(self.class.access, Access::Write | Access::Ordered),
        }
    }

    /// Whether it is an image with mip levels, which are those that can be sampled.
    pub fn has_levels(&self) -> bool {
        let can_have = |image: Image| !image.is_multisampled && image.dim != Dim::DimBuffer;
        !self.is_writable() && self.image().is_some_and(can_have)
    }

    /// Whether it may have a counter.
    pub fn has_counter(&self) -> bool {
        self.always_has_counter() || self.family() == Family::Structured && self.is_writable()
    }

    /// Whether it has a counter even if no code uses that.
    pub fn always_has_counter(&self) -> bool {
        matches!(self.family(), Family::Append | Family::Consume)
    }

    /// The class of its register, if it is a resource.
    pub fn register(&self) -> Option<Register> {
        use Family::*;
        Some(match self.family() {
            Sampler | ComparisonSampler => Register::S,
            ConstantBuffer => Register::B,
            BufferPointer | Slice => return None,
            _ if self.is_writable() => Register::U,
            Spirv(self::Spirv::Opaque | self::Spirv::Numbered) => Register::T,
            Image(_) | Bytes | Structured | TextureBuffer | Subpass(_) | AccelerationStructure => {
                Register::T
            }
            _ => return None,
        })
    }

    /// Whether a global of this type, with its initialiser, means nothing to a Vulkan shader.
    pub fn is_ignored(&self) -> bool {
        matches!(self.family(), Family::Effect | Family::Subobject)
    }

    /// Whether it can be bound and used. Any use of another object is refused.
    pub fn is_supported(&self) -> bool {
        if let Family::AccelerationStructure | Family::RayQuery | Family::Spirv(_) = self.family() {
            return true;
        }
        let is_known = self.is_image() || self.is_sampler() || self.is_buffer();
        self.is_pointer() || is_known || self.is_subpass()
    }

    /// The struct that a `ConstantBuffer` or a `TextureBuffer` stands for.
    pub fn contents(&self) -> Option<Type<'a>> {
        matches!(self.family(), Family::ConstantBuffer | Family::TextureBuffer)
            .then_some(self.element)
    }

    /// Whether it converts implicitly to `to`, which is another type.
    pub fn converts_to(&self, to: Type<'a>) -> bool {
        let Type::Object(to) = to else { return false };
        match self.family() {
            Family::Descriptor { is_sampler } => {
                to.register().is_some() && to.is_sampler() == is_sampler
            }
            // These have the same handles.
            Family::Image(_) => self.class == to.class && self.element == to.element,
            _ => false,
        }
    }

    /// The scalar of an image's texels, and their number of channels.
    pub fn channels(&self) -> (Scalar, u32) {
        let scalar = self.element.leaves().next().and_then(Type::scalar).unwrap_or(Scalar::Float);
        (
            if scalar == Scalar::Bool { Scalar::Uint } else { scalar },
            self.element.leaf_count() as u32,
        )
    }

    /// The format that DXC gives an image unless it is told otherwise.
    pub fn default_format(&self) -> ImageFormat {
        use ImageFormat::*;
        let (scalar, channels) = self.channels();
        let formats = match scalar {
            _ if !self.is_writable() && self.image().is_none_or(|it| it.dim != Dim::DimBuffer) => {
                return Unknown;
            }
            _ if self.element.is_bool() => return Unknown,
            Scalar::Float => [R32f, Rg32f, Unknown, Rgba32f],
            Scalar::Int => [R32i, Rg32i, Unknown, Rgba32i],
            Scalar::Uint => [R32ui, Rg32ui, Unknown, Rgba32ui],
            Scalar::Half | Scalar::Min16Float | Scalar::Min10Float => {
                [R16f, Rg16f, Unknown, Rgba16f]
            }
            Scalar::Min16Int | Scalar::Min12Int => [R16i, Rg16i, Unknown, Rgba16i],
            Scalar::Min16Uint => [R16ui, Rg16ui, Unknown, Rgba16ui],
            Scalar::Int64 => [R64i, Unknown, Unknown, Unknown],
            Scalar::Uint64 => [R64ui, Unknown, Unknown, Unknown],
            _ => return Unknown,
        };
        formats.get(channels as usize - 1).copied().unwrap_or(Unknown)
    }

    /// What DXC calls a buffer's outermost struct: `type.RWStructuredBuffer.v4float`.
    pub fn block_name(&self) -> String {
        match self.element {
            Type::Void => format!("type.{}", self.class.name),
            element => format!("type.{}.{}", self.class.name, name_in_block(element)),
        }
    }
}

fn name_in_block(ty: Type) -> String {
    let (scalar, shape) = match ty {
        Type::Numeric(scalar, shape) => (scalar, shape),
        Type::Struct(definition) => return definition.name.to_owned(),
        _ => return String::new(),
    };
    let scalar = match scalar {
        Scalar::Int16 => "short",
        Scalar::Uint16 => "ushort",
        other => other.name().trim_end_matches("_t"),
    };
    match shape {
        Shape::Matrix(rows @ 2.., columns @ 2..) => format!("mat{rows}v{columns}{scalar}"),
        _ if shape.count() == 1 => scalar.to_owned(),
        _ => format!("v{}{scalar}", shape.count()),
    }
}

impl fmt::Display for Object<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { class, element, range, count, arguments, .. } = *self;
        f.write_str(class.name)?;
        match (class.family, element, count) {
            (Family::Spirv(_), ..) => {
                let arguments = arguments.iter().map(|argument| match argument {
                    Argument::Type(ty) => ty.to_string(),
                    Argument::Value(value) => value.to_string(),
                });
                write!(f, "<{}>", arguments.collect::<Vec<_>>().join(", "))
            }
            (Family::RayQuery | Family::Feedback(_), ..) => write!(f, "<{count}>"),
            (Family::Slices | Family::Slice, ..) | (_, Type::Void, _) => Ok(()),
            (.., 0) => write!(f, "<{range}{element}>"),
            _ => write!(f, "<{range}{element}, {count}>"),
        }
    }
}
