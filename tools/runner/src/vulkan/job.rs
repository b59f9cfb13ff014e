//! Everything that one dispatch or draw needs besides its modules.

use std::fmt;
use std::ops::RangeInclusive;

use anyhow::{Context, Result};
use ash::vk;

use super::{Group, Instance};

/// The inputs of one dispatch or draw.
#[derive(Clone, Debug)]
pub struct Job {
    /// The entry points to choose among. If it is empty, each stage takes the first there is.
    pub entries: Vec<String>,
    /// What is bound, with its contents before the run.
    pub resources: Vec<Resource>,
    /// The instances of each resource that is a scene.
    pub scenes: Vec<(Slot, Vec<Instance>)>,
    /// The records of the shader binding table.
    pub groups: Vec<Group>,
    /// The images that are sparse, and whether each has memory.
    pub sparse: Vec<(Slot, bool)>,
    /// The bytes of the push constant block.
    pub push_constants: Vec<u8>,
    /// The device addresses in the data before the run.
    pub given_pointers: Vec<Pointer>,
    /// Those in the data after it, which come back as offsets into their targets.
    pub expected_pointers: Vec<Pointer>,
    /// The id and bytes of each specialisation constant that is overridden.
    pub specialization: Vec<(u32, Vec<u8>)>,
    /// The sizes of subgroup with which the results are as expected.
    pub subgroup_sizes: RangeInclusive<u32>,
    /// The vertices in each patch, if the pipeline tessellates.
    pub patch_size: u32,
    /// The views that a draw renders. Each attachment has a layer for each.
    pub views: u32,
    /// What to launch.
    pub work: Work,
}

impl Job {
    /// One workgroup over `resources`.
    pub fn new(resources: Vec<Resource>) -> Self {
        Self {
            entries: Vec::new(),
            resources,
            scenes: Vec::new(),
            groups: Vec::new(),
            sparse: Vec::new(),
            push_constants: Vec::new(),
            given_pointers: Vec::new(),
            expected_pointers: Vec::new(),
            specialization: Vec::new(),
            subgroup_sizes: 0..=u32::MAX,
            patch_size: 3,
            views: 1,
            work: Work::Dispatch { groups: [1; 3] },
        }
    }

    pub(super) fn pointers(&self) -> impl Iterator<Item = &Pointer> {
        self.given_pointers.iter().chain(&self.expected_pointers)
    }
}

/// Eight bytes of data that hold an offset into a buffer, to which the device adds its address.
#[derive(Clone, Copy, Debug)]
pub struct Pointer {
    /// The resource that it lies in, or else the push constants.
    pub holder: Option<Slot>,
    /// Where it lies there.
    pub offset: usize,
    /// The buffer that it points into.
    pub target: Slot,
}

/// A command that launches shaders.
#[derive(Clone, Copy, Debug)]
pub enum Work {
    /// Runs a ray tracing pipeline.
    Trace {
        /// The number of invocations of its ray generation shader in each dimension.
        size: [u32; 3],
    },
    /// Runs a compute shader.
    Dispatch {
        /// The number of workgroups in each dimension.
        groups: [u32; 3],
    },
    /// Draws a list of triangles or patches, with no culling, depth test or blending.
    Draw {
        /// Three for each triangle.
        vertices: u32,
        /// How many times the list is drawn.
        instances: u32,
    },
    /// Draws likewise with a mesh shader, and a task shader if there is one.
    DrawMesh {
        /// The number of the first stage's workgroups in each dimension.
        groups: [u32; 3],
    },
}

/// A buffer, an image or a sampler, and its data.
#[derive(Clone, Debug)]
pub struct Resource {
    /// Where it is bound.
    pub slot: Slot,
    /// What it is.
    pub kind: Kind,
    /// Its bytes. The rows of an image have no gaps between them.
    pub data: Vec<u8>,
}

impl Resource {
    /// A storage buffer in set 0.
    pub fn storage(binding: u32, data: Vec<u8>) -> Self {
        Self { slot: Slot::Descriptor { set: 0, binding, element: 0 }, kind: Kind::Storage, data }
    }
}

/// Where a resource is bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// In a descriptor set.
    Descriptor {
        /// The number of the set.
        set: u32,
        /// The binding in that set.
        binding: u32,
        /// The index in an array of descriptors.
        element: u32,
    },
    /// To the vertex shader's input at this location.
    Attribute(u32),
    /// To the pixel shader's output at this location.
    Target(u32),
}

impl Slot {
    /// Reads `BINDING`, `SET.BINDING` or either with `[ELEMENT]`.
    pub(crate) fn descriptor(word: &str) -> Result<Self> {
        let number = |part: &str| part.parse().with_context(|| format!("`{word}` is not a slot"));
        let indexed = word.strip_suffix(']').and_then(|word| word.split_once('['));
        let (place, element) = indexed.unwrap_or((word, "0"));
        let (set, binding) = place.split_once('.').unwrap_or(("0", place));
        Ok(Self::Descriptor {
            set: number(set)?,
            binding: number(binding)?,
            element: number(element)?,
        })
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Descriptor { set, binding, element: 0 } => write!(f, "binding {set}.{binding}"),
            Self::Descriptor { set, binding, element } => {
                write!(f, "binding {set}.{binding}[{element}]")
            }
            Self::Attribute(location) => write!(f, "attribute {location}"),
            Self::Target(location) => write!(f, "target {location}"),
        }
    }
}

/// The kinds of resource. Images have one level, and but for `Image` two dimensions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the fields are Vulkan's own")]
pub enum Kind {
    /// A structured or byte address buffer.
    Storage,
    /// A constant buffer.
    Uniform,
    /// A typed buffer.
    Texels { format: vk::Format, writable: bool },
    /// A sampled image, or with a sampler a combined image sampler.
    Texture { format: vk::Format, size: vk::Extent2D, sampler: Option<vk::Filter> },
    /// An image that the shader may write.
    StorageImage { format: vk::Format, size: vk::Extent2D },
    /// A sampled or storage image of any shape. In an array, the depth counts layers.
    Image { format: vk::Format, size: vk::Extent3D, shape: vk::ImageViewType, writable: bool },
    /// An input attachment. They are numbered in the order of the job's resources.
    SubpassInput { format: vk::Format, size: vk::Extent2D },
    /// A sampler that clamps to the edge.
    Sampler(vk::Filter),
    /// Any other sampler. Its border is transparent black.
    AddressingSampler { filter: vk::Filter, mode: vk::SamplerAddressMode, is_normalized: bool },
    /// An acceleration structure, which is built from the job's instances and has no data.
    Scene,
    /// A vertex buffer with one attribute.
    Attribute { format: vk::Format, stride: u32 },
    /// A colour attachment.
    Target { format: vk::Format, size: vk::Extent2D },
}

impl Kind {
    pub(super) fn descriptor_type(self) -> Option<vk::DescriptorType> {
        Some(match self {
            Self::Storage => vk::DescriptorType::STORAGE_BUFFER,
            Self::Uniform => vk::DescriptorType::UNIFORM_BUFFER,
            Self::Texels { writable: true, .. } => vk::DescriptorType::STORAGE_TEXEL_BUFFER,
            Self::Texels { writable: false, .. } => vk::DescriptorType::UNIFORM_TEXEL_BUFFER,
            Self::Texture { sampler: Some(_), .. } => vk::DescriptorType::COMBINED_IMAGE_SAMPLER,
            Self::Texture { sampler: None, .. } | Self::Image { writable: false, .. } => {
                vk::DescriptorType::SAMPLED_IMAGE
            }
            Self::StorageImage { .. } | Self::Image { writable: true, .. } => {
                vk::DescriptorType::STORAGE_IMAGE
            }
            Self::SubpassInput { .. } => vk::DescriptorType::INPUT_ATTACHMENT,
            Self::Sampler(_) | Self::AddressingSampler { .. } => vk::DescriptorType::SAMPLER,
            Self::Scene => vk::DescriptorType::ACCELERATION_STRUCTURE_KHR,
            Self::Attribute { .. } | Self::Target { .. } => return None,
        })
    }
}
