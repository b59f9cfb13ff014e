//! A launch on Vulkan, set up as `docs/kernels.md` tells any host to.

use anyhow::{Context, Result};
use ash::vk;
use runner::Module;
use runner::vulkan::{Driver, Job, Kind, Resource, Work};

use crate::interface::{Place, Sampler};
use crate::launch::{Image, LOCAL_BYTES, Launch};
use crate::pocl;

/// The bytes of each argument afterwards.
pub fn run(driver: &mut Driver, module: &Module, launch: &Launch) -> Result<Vec<Vec<u8>>> {
    let kernel = &launch.entry.kernel;
    let mut job = Job::new(Vec::new());
    (job.entries, job.work) =
        (vec![launch.entry.name.clone()], Work::Dispatch { groups: launch.groups });
    let mut constants =
        Vec::from_iter(kernel.workgroup_size_ids.into_iter().flatten().zip(launch.workgroup_size));
    let mut block = vec![0; kernel.block_size];
    let resource = |binding, kind, data| Resource { kind, ..Resource::storage(binding, data) };
    // The argument of each resource.
    let mut owners = Vec::new();
    for (index, (argument, data)) in launch.arguments().enumerate() {
        let (binding, kind) = match argument.place {
            Place::Buffer { binding } => (binding, Kind::Storage),
            Place::Image { binding, ref descriptor, channel_order_id, channel_data_type_id } => {
                let image = Image::of(argument).context("an unknown image")?;
                let (order, data_type) = pocl::format(&image);
                constants.extend(channel_order_id.zip(Some(order)));
                constants.extend(channel_data_type_id.zip(Some(data_type)));
                (binding, image_kind(&image, descriptor.starts_with("storage")))
            }
            Place::Sampler { binding, needs_normalized_coordinates: is_normalized } => {
                let (filter, mode) = (vk::Filter::NEAREST, vk::SamplerAddressMode::CLAMP_TO_EDGE);
                (binding, Kind::AddressingSampler { filter, mode, is_normalized })
            }
            Place::Workgroup { size_id } => {
                constants.push((size_id, LOCAL_BYTES));
                continue;
            }
            Place::Value { offset, size } => {
                block[offset..offset + size].copy_from_slice(data);
                continue;
            }
        };
        job.resources.push(resource(binding, kind, data.clone()));
        owners.push(index);
    }
    let literals = kernel.literal_samplers.iter();
    job.resources.extend(literals.map(|it| resource(it.binding, sampler_kind(it), Vec::new())));
    match kernel.block_binding {
        Some(binding) => job.resources.push(Resource::storage(binding, block)),
        None => job.push_constants = block,
    }
    job.specialization =
        constants.into_iter().map(|(id, value)| (id, value.to_le_bytes().into())).collect();

    let mut results = launch.data.clone();
    for (owner, bytes) in owners.into_iter().zip(driver.run(std::slice::from_ref(module), &job)?) {
        results[owner] = bytes;
    }
    Ok(results)
}

fn image_kind(image: &Image, writable: bool) -> Kind {
    let format = match image.channel {
        "int" => vk::Format::R32G32B32A32_SINT,
        "uint" => vk::Format::R32G32B32A32_UINT,
        _ => vk::Format::R32G32B32A32_SFLOAT,
    };
    let shape = match image.shape {
        "1d_buffer" => return Kind::Texels { format, writable },
        "1d" => vk::ImageViewType::TYPE_1D,
        "1d_array" => vk::ImageViewType::TYPE_1D_ARRAY,
        "2d_array" => vk::ImageViewType::TYPE_2D_ARRAY,
        "3d" => vk::ImageViewType::TYPE_3D,
        _ => vk::ImageViewType::TYPE_2D,
    };
    let [width, height, depth] = image.size;
    Kind::Image { format, size: vk::Extent3D { width, height, depth }, shape, writable }
}

fn sampler_kind(sampler: &Sampler) -> Kind {
    let filter = if sampler.filter == "linear" { vk::Filter::LINEAR } else { vk::Filter::NEAREST };
    let mode = match &*sampler.address_mode {
        "clamp_to_border" => vk::SamplerAddressMode::CLAMP_TO_BORDER,
        "repeat" => vk::SamplerAddressMode::REPEAT,
        "mirrored_repeat" => vk::SamplerAddressMode::MIRRORED_REPEAT,
        _ => vk::SamplerAddressMode::CLAMP_TO_EDGE,
    };
    Kind::AddressingSampler { filter, mode, is_normalized: sampler.normalized_coordinates }
}
