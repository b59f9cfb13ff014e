//! What a host must know to launch a kernel, beyond what the SPIR-V says.
//!
//! The reflection shows these as they are, so their fields are a stored format.

use cranelift_entity::entity_impl;
use serde::Serialize;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct KernelId(u32);
entity_impl!(KernelId, "kernel");

#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Kernel {
    pub arguments: Vec<Argument>,
    /// The bytes that the arguments with offsets take.
    pub block_size: u64,
    /// The storage buffer that holds them, unless they are push constants.
    pub block_binding: Option<u32>,
    pub literal_samplers: Vec<LiteralSampler>,
    /// The specialisation constants that give the workgroup size, unless it is fixed.
    pub workgroup_size_ids: Option<[u32; 3]>,
    /// The one that gives the bytes of the shared arrays that are declared without a length.
    pub dynamic_shared_memory_id: Option<u32>,
    /// The least size of subgroup in which it works.
    pub min_subgroup_size: Option<u32>,
    /// The lowest specialisation id that is still free.
    #[serde(skip)]
    pub next_id: u32,
}

impl Kernel {
    pub fn take_id(&mut self) -> u32 {
        self.next_id += 1;
        self.next_id - 1
    }

    /// The argument that is bound at `binding`.
    pub fn place_mut(&mut self, binding: u32) -> Option<&mut Place> {
        let mut places = self.arguments.iter_mut().map(|argument| &mut argument.place);
        places.find(|place| {
            matches!(place, Place::Buffer { binding: it } | Place::Image { binding: it, .. }
                | Place::Sampler { binding: it, .. } if *it == binding)
        })
    }
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Argument {
    pub name: Option<String>,
    /// As OpenCL C spells it, without typedefs.
    pub type_name: Option<String>,
    #[serde(flatten)]
    pub place: Place,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum Place {
    Buffer {
        binding: u32,
    },
    Image {
        binding: u32,
        /// A `VkDescriptorType`.
        descriptor: &'static str,
        /// The specialisation constants for each [`Channel`] that the kernel asks for.
        #[serde(skip_serializing_if = "Option::is_none")]
        channel_order_id: Option<u32>,
        #[serde(skip_serializing_if = "Option::is_none")]
        channel_data_type_id: Option<u32>,
    },
    Sampler {
        binding: u32,
        /// It must be created with normalised coordinates, whatever the source's state.
        needs_normalized_coordinates: bool,
    },
    Workgroup {
        size_id: u32,
    },
    Value {
        offset: u64,
        size: u64,
    },
    Address {
        offset: u64,
        size: u64,
    },
}

/// What OpenCL can ask about an image's format, and only the host knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Channel {
    Order,
    DataType,
}

/// In the terms of `VkSamplerCreateInfo`.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct LiteralSampler {
    pub binding: u32,
    pub normalized_coordinates: bool,
    pub address_mode: AddressMode,
    pub filter: Filter,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum AddressMode {
    ClampToEdge,
    /// To transparent black.
    ClampToBorder,
    Repeat,
    MirroredRepeat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Filter {
    Nearest,
    Linear,
}
