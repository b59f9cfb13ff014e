//! Makes the buffers, images and samplers of a job, and copies their data there and back.
//!
//! As in a real program, they lie in the device's own memory, and images are tiled optimally. Each
//! has a staging buffer that the host can see. Images stay in the general layout.

use std::slice;

use anyhow::{Context, Result, ensure};
use ash::vk::{self, ImageViewType as Shape, MemoryPropertyFlags as Memory};

use super::objects::Objects;
use super::{Job, Kind, Resource};

const WHOLE_IMAGE: vk::ImageSubresourceRange = vk::ImageSubresourceRange {
    aspect_mask: vk::ImageAspectFlags::COLOR,
    base_mip_level: 0,
    level_count: 1,
    base_array_layer: 0,
    layer_count: vk::REMAINING_ARRAY_LAYERS,
};

/// A resource on the device, valid while the [`Objects`] that made it lives. The handles that its
/// kind has no use for are null.
pub(super) struct Allocated<'a> {
    pub resource: &'a Resource,
    pub buffer: vk::Buffer,
    pub buffer_view: vk::BufferView,
    pub image_view: vk::ImageView,
    pub sampler: vk::Sampler,
    pub scene: vk::AccelerationStructureKHR,
    image: Option<(vk::Image, vk::Extent3D)>,
    layers: u32,
    /// `None` unless it is a sparse image.
    is_resident: Option<bool>,
    /// A buffer as long as the resource's data, and where it is mapped.
    staging: Option<(vk::Buffer, *mut u8)>,
}

/// Which way to copy.
#[derive(Clone, Copy)]
pub(super) enum Direction {
    Upload,
    Download,
}

impl Allocated<'_> {
    /// Records a copy between the resource and its staging buffer.
    ///
    /// # Safety
    ///
    /// `commands` must be recording, and be of the resource's device.
    pub unsafe fn copy(&self, raw: &ash::Device, commands: vk::CommandBuffer, way: Direction) {
        let Some((staging, _)) = self.staging else { return };
        let bytes = [vk::BufferCopy::default().size(self.resource.data.len() as u64)];
        let level = vk::ImageSubresourceLayers::default().aspect_mask(WHOLE_IMAGE.aspect_mask);
        let texels =
            vk::BufferImageCopy::default().image_subresource(level.layer_count(self.layers));
        let texels = |size| [texels.image_extent(size)];
        let general = vk::ImageLayout::GENERAL;
        // SAFETY: the caller's promise. The staging buffer is exactly as large as the resource.
        unsafe {
            match (self.image, way) {
                (None, Direction::Upload) => {
                    raw.cmd_copy_buffer(commands, staging, self.buffer, &bytes);
                }
                (None, Direction::Download) => {
                    raw.cmd_copy_buffer(commands, self.buffer, staging, &bytes);
                }
                (Some((image, size)), Direction::Upload) => {
                    let transition = [vk::ImageMemoryBarrier::default()
                        .dst_access_mask(vk::AccessFlags::TRANSFER_WRITE)
                        .new_layout(general)
                        .image(image)
                        .subresource_range(WHOLE_IMAGE)];
                    let from = vk::PipelineStageFlags::TOP_OF_PIPE;
                    let (to, flags) = (vk::PipelineStageFlags::TRANSFER, Default::default());
                    raw.cmd_pipeline_barrier(commands, from, to, flags, &[], &[], &transition);
                    raw.cmd_copy_buffer_to_image(commands, staging, image, general, &texels(size));
                }
                (Some((image, size)), Direction::Download) => {
                    raw.cmd_copy_image_to_buffer(commands, image, general, staging, &texels(size));
                }
            }
        }
    }

    /// The contents of the staging buffer.
    ///
    /// # Safety
    ///
    /// The [`Objects`] must be alive, and the device idle.
    pub unsafe fn staged(&mut self) -> &mut [u8] {
        let Some((_, start)) = self.staging else { return &mut [] };
        // SAFETY: the caller's promise.
        unsafe { slice::from_raw_parts_mut(start, self.resource.data.len()) }
    }
}

impl Objects<'_> {
    /// Makes a resource, and puts its data in its staging buffer.
    pub fn allocate<'a>(&mut self, resource: &'a Resource, job: &Job) -> Result<Allocated<'a>> {
        use vk::{BufferUsageFlags as Buffer, ImageUsageFlags as Image};
        let mut it = Allocated {
            resource,
            buffer: vk::Buffer::null(),
            buffer_view: vk::BufferView::null(),
            image_view: vk::ImageView::null(),
            sampler: vk::Sampler::null(),
            scene: vk::AccelerationStructureKHR::null(),
            image: None,
            layers: match resource.kind {
                Kind::Target { .. } | Kind::SubpassInput { .. } => job.views,
                _ => 1,
            },
            is_resident: job.sparse.iter().find(|it| it.0 == resource.slot).map(|it| it.1),
            staging: None,
        };
        if !matches!(resource.kind, Kind::Sampler(_) | Kind::AddressingSampler { .. } | Kind::Scene)
        {
            ensure!(!resource.data.is_empty(), "{} is empty", resource.slot);
            it.staging = Some(self.staging(&resource.data, Buffer::empty())?);
        }
        let length = resource.data.len();
        let flat = if it.layers == 1 { Shape::TYPE_2D } else { Shape::TYPE_2D_ARRAY };
        let mut buffer = |usage| anyhow::Ok(self.buffer(length, usage, Memory::DEVICE_LOCAL)?.0);
        match resource.kind {
            Kind::Storage => it.buffer = buffer(Buffer::STORAGE_BUFFER)?,
            Kind::Uniform => it.buffer = buffer(Buffer::UNIFORM_BUFFER)?,
            Kind::Attribute { .. } => it.buffer = buffer(Buffer::VERTEX_BUFFER)?,
            Kind::Texels { format, writable } => {
                it.buffer = buffer(match writable {
                    true => Buffer::STORAGE_TEXEL_BUFFER,
                    false => Buffer::UNIFORM_TEXEL_BUFFER,
                })?;
                it.buffer_view = self.buffer_view(it.buffer, format)?;
            }
            Kind::Texture { format, size, .. } => {
                self.image(&mut it, format, (size.into(), flat), Image::SAMPLED)?
            }
            Kind::StorageImage { format, size } => {
                self.image(&mut it, format, (size.into(), flat), Image::STORAGE)?
            }
            Kind::SubpassInput { format, size } => {
                self.image(&mut it, format, (size.into(), flat), Image::INPUT_ATTACHMENT)?;
            }
            Kind::Target { format, size } => {
                self.image(&mut it, format, (size.into(), flat), Image::COLOR_ATTACHMENT)?;
            }
            Kind::Image { format, mut size, shape, writable } => {
                if shape != Shape::TYPE_3D {
                    it.layers = std::mem::replace(&mut size.depth, 1);
                }
                let usage = if writable { Image::STORAGE } else { Image::SAMPLED };
                self.image(&mut it, format, (size, shape), usage)?;
            }
            Kind::AddressingSampler { filter, mode, is_normalized } => {
                it.sampler = self.sampler(filter, mode, is_normalized)?;
            }
            Kind::Sampler(_) | Kind::Scene => {}
        }
        if let Kind::Sampler(filter) | Kind::Texture { sampler: Some(filter), .. } = resource.kind {
            it.sampler = self.sampler(filter, vk::SamplerAddressMode::CLAMP_TO_EDGE, true)?;
        }
        Ok(it)
    }

    /// A buffer that holds `data`, and where the host sees it.
    pub fn staging(
        &mut self,
        data: &[u8],
        usage: vk::BufferUsageFlags,
    ) -> Result<(vk::Buffer, *mut u8)> {
        let visible = Memory::HOST_VISIBLE | Memory::HOST_COHERENT;
        let (buffer, memory) = self.buffer(data.len(), usage, visible)?;
        // SAFETY: the memory is new, the host can map it, and it is at least as long as `data`.
        unsafe {
            let start =
                self.device.raw.map_memory(memory, 0, vk::WHOLE_SIZE, Default::default())?;
            start.cast::<u8>().copy_from(data.as_ptr(), data.len());
            Ok((buffer, start.cast()))
        }
    }

    pub fn buffer(
        &mut self,
        length: usize,
        usage: vk::BufferUsageFlags,
        place: Memory,
    ) -> Result<(vk::Buffer, vk::DeviceMemory)> {
        let raw = &self.device.raw;
        let mut usage =
            usage | vk::BufferUsageFlags::TRANSFER_SRC | vk::BufferUsageFlags::TRANSFER_DST;
        if self.device.addressing.is_some() {
            usage |= vk::BufferUsageFlags::SHADER_DEVICE_ADDRESS;
        }
        let info = vk::BufferCreateInfo::default().size(length as u64).usage(usage);
        // SAFETY: all handles are new and of this device, and the memory fits the buffer.
        unsafe {
            let buffer = self.own(raw.create_buffer(&info, None)?, ash::Device::destroy_buffer);
            let memory = self.memory(raw.get_buffer_memory_requirements(buffer), place)?;
            raw.bind_buffer_memory(buffer, memory, 0)?;
            Ok((buffer, memory))
        }
    }

    fn buffer_view(&mut self, buffer: vk::Buffer, format: vk::Format) -> Result<vk::BufferView> {
        let info = vk::BufferViewCreateInfo::default().buffer(buffer).range(vk::WHOLE_SIZE);
        // SAFETY: the buffer is of this device, and has its memory.
        let view = unsafe { self.device.raw.create_buffer_view(&info.format(format), None)? };
        Ok(self.own(view, ash::Device::destroy_buffer_view))
    }

    fn image(
        &mut self,
        allocated: &mut Allocated<'_>,
        format: vk::Format,
        (size, shape): (vk::Extent3D, Shape),
        usage: vk::ImageUsageFlags,
    ) -> Result<()> {
        let raw = &self.device.raw;
        let sparse = vk::ImageCreateFlags::SPARSE_BINDING | vk::ImageCreateFlags::SPARSE_RESIDENCY;
        let info = vk::ImageCreateInfo::default()
            .flags(allocated.is_resident.map(|_| sparse).unwrap_or_default())
            .image_type(match shape {
                Shape::TYPE_1D | Shape::TYPE_1D_ARRAY => vk::ImageType::TYPE_1D,
                Shape::TYPE_3D => vk::ImageType::TYPE_3D,
                _ => vk::ImageType::TYPE_2D,
            })
            .format(format)
            .extent(size)
            .mip_levels(1)
            .array_layers(allocated.layers)
            .samples(vk::SampleCountFlags::TYPE_1)
            .tiling(vk::ImageTiling::OPTIMAL)
            .usage(usage | vk::ImageUsageFlags::TRANSFER_SRC | vk::ImageUsageFlags::TRANSFER_DST);
        // SAFETY: all handles are new and of this device, and the memory fits the image.
        unsafe {
            let image = self.own(raw.create_image(&info, None)?, ash::Device::destroy_image);
            let needs = raw.get_image_memory_requirements(image);
            let memory = self.memory(needs, Memory::DEVICE_LOCAL)?;
            match allocated.is_resident {
                None => raw.bind_image_memory(image, memory, 0)?,
                Some(true) => {
                    let whole = [vk::SparseMemoryBind::default().size(needs.size).memory(memory)];
                    let binds =
                        [vk::SparseImageOpaqueMemoryBindInfo::default().image(image).binds(&whole)];
                    let info = vk::BindSparseInfo::default().image_opaque_binds(&binds);
                    let queue = raw.get_device_queue(self.device.queue_family, 0);
                    raw.queue_bind_sparse(queue, &[info], vk::Fence::null())?;
                    raw.queue_wait_idle(queue)?;
                }
                Some(false) => {}
            }
            let info = vk::ImageViewCreateInfo::default()
                .image(image)
                .view_type(shape)
                .format(format)
                .subresource_range(WHOLE_IMAGE);
            let view = raw.create_image_view(&info, None)?;
            allocated.image_view = self.own(view, ash::Device::destroy_image_view);
            allocated.image = Some((image, size));
        }
        Ok(())
    }

    fn sampler(
        &mut self,
        filter: vk::Filter,
        mode: vk::SamplerAddressMode,
        is_normalized: bool,
    ) -> Result<vk::Sampler> {
        let info = vk::SamplerCreateInfo::default()
            .min_filter(filter)
            .mag_filter(filter)
            .address_mode_u(mode)
            .address_mode_v(mode)
            .address_mode_w(mode)
            .unnormalized_coordinates(!is_normalized);
        // SAFETY: the description is complete and refers to nothing.
        let sampler = unsafe { self.device.raw.create_sampler(&info, None)? };
        Ok(self.own(sampler, ash::Device::destroy_sampler))
    }

    fn memory(&mut self, needs: vk::MemoryRequirements, place: Memory) -> Result<vk::DeviceMemory> {
        let (index, _) = (0..)
            .zip(self.device.memory.memory_types_as_slice())
            .filter(|(index, _)| needs.memory_type_bits >> index & 1 == 1)
            .find(|(_, kind)| kind.property_flags.contains(place))
            .with_context(|| format!("the device has no suitable memory that is {place:?}"))?;
        let mut info = vk::MemoryAllocateInfo::default().allocation_size(needs.size);
        let mut addressable =
            vk::MemoryAllocateFlagsInfo::default().flags(vk::MemoryAllocateFlags::DEVICE_ADDRESS);
        if self.device.addressing.is_some() {
            info = info.push_next(&mut addressable);
        }
        // SAFETY: the memory type is one of this device's.
        let memory =
            unsafe { self.device.raw.allocate_memory(&info.memory_type_index(index), None)? };
        Ok(self.own(memory, ash::Device::free_memory))
    }
}
