//! The part of the reflection that it takes to launch a kernel.

use serde::Deserialize;

#[derive(Deserialize)]
pub struct Reflection {
    pub entry_points: Vec<EntryPoint>,
}

#[derive(Deserialize)]
pub struct EntryPoint {
    pub name: String,
    pub workgroup_size: [u32; 3],
    pub kernel: Kernel,
}

#[derive(Deserialize)]
pub struct Kernel {
    pub arguments: Vec<Argument>,
    pub block_size: usize,
    pub block_binding: Option<u32>,
    pub literal_samplers: Vec<Sampler>,
    pub workgroup_size_ids: Option<[u32; 3]>,
}

#[derive(Deserialize)]
pub struct Argument {
    pub name: String,
    pub type_name: String,
    #[serde(flatten)]
    pub place: Place,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Place {
    Buffer {
        binding: u32,
    },
    Image {
        binding: u32,
        descriptor: String,
        channel_order_id: Option<u32>,
        channel_data_type_id: Option<u32>,
    },
    Sampler {
        binding: u32,
        needs_normalized_coordinates: bool,
    },
    Workgroup {
        size_id: u32,
    },
    Value {
        offset: usize,
        size: usize,
    },
}

#[derive(Deserialize)]
pub struct Sampler {
    pub binding: u32,
    pub normalized_coordinates: bool,
    pub address_mode: String,
    pub filter: String,
}
