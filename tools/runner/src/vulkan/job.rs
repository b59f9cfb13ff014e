//! Everything that one dispatch needs besides its module.

use std::fmt;

use ash::vk;

/// The inputs of one dispatch.
#[derive(Clone, Debug)]
pub struct Job {
    /// The entry point, or `None` for the module's first.
    pub entry: Option<String>,
    /// What is bound, with its contents before the dispatch.
    pub resources: Vec<Resource>,
    /// The bytes of the push constant block.
    pub push_constants: Vec<u8>,
    /// The id and bytes of each specialisation constant that is overridden.
    pub specialization: Vec<(u32, Vec<u8>)>,
    /// The number of workgroups in each dimension.
    pub groups: [u32; 3],
}

impl Job {
    /// One workgroup over `resources`.
    pub fn new(resources: Vec<Resource>) -> Self {
        let (push_constants, specialization) = (Vec::new(), Vec::new());
        Self { entry: None, resources, push_constants, specialization, groups: [1; 3] }
    }
}

/// One descriptor and the data behind it.
#[derive(Clone, Debug)]
pub struct Resource {
    /// Where it is bound.
    pub slot: Slot,
    /// What it is.
    pub kind: Kind,
    /// Its bytes. The rows of a texture have no gaps between them.
    pub data: Vec<u8>,
}

impl Resource {
    /// A storage buffer in set 0.
    pub fn storage(binding: u32, data: Vec<u8>) -> Self {
        Self { slot: Slot { set: 0, binding, element: 0 }, kind: Kind::Storage, data }
    }
}

/// The place of one descriptor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    /// The descriptor set.
    pub set: u32,
    /// The binding in that set.
    pub binding: u32,
    /// The index in an array of descriptors.
    pub element: u32,
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.set, self.binding)?;
        if self.element == 0 { Ok(()) } else { write!(f, "[{}]", self.element) }
    }
}

/// The kinds of resource.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A structured or byte address buffer.
    Storage,
    /// A constant buffer.
    Uniform,
    /// A typed buffer.
    Texels {
        /// The format of one texel.
        format: vk::Format,
        /// Whether the shader may write it.
        writable: bool,
    },
    /// A two-dimensional image with one level.
    Texture {
        /// The format of one texel.
        format: vk::Format,
        /// Whether the shader may write it.
        writable: bool,
        /// Its width and height.
        size: [u32; 2],
    },
    /// A sampler that clamps to the edge.
    Sampler(vk::Filter),
}

impl Kind {
    pub(super) fn descriptor_type(self) -> vk::DescriptorType {
        match self {
            Self::Storage => vk::DescriptorType::STORAGE_BUFFER,
            Self::Uniform => vk::DescriptorType::UNIFORM_BUFFER,
            Self::Texels { writable: true, .. } => vk::DescriptorType::STORAGE_TEXEL_BUFFER,
            Self::Texels { writable: false, .. } => vk::DescriptorType::UNIFORM_TEXEL_BUFFER,
            Self::Texture { writable: true, .. } => vk::DescriptorType::STORAGE_IMAGE,
            Self::Texture { writable: false, .. } => vk::DescriptorType::SAMPLED_IMAGE,
            Self::Sampler(_) => vk::DescriptorType::SAMPLER,
        }
    }
}
