//! Makes the buffers, images and samplers of a job, in memory that the host can read back.
//!
//! Images are tiled linearly, so that they need no staging copies.

#![expect(unsafe_code, reason = "Vulkan is a C interface")]

use std::slice;

use anyhow::{Context, Result, ensure};
use ash::vk;

use super::{Device, Kind, Resource};

type Destroy<T> = unsafe fn(&ash::Device, T, Option<&vk::AllocationCallbacks<'_>>);
type Cleanup = Box<dyn FnOnce(&ash::Device)>;

/// Owns the Vulkan objects of one dispatch, and destroys them in reverse order.
pub(super) struct Objects<'a> {
    pub device: &'a Device,
    cleanups: Vec<Cleanup>,
}

impl Drop for Objects<'_> {
    fn drop(&mut self) {
        self.cleanups.drain(..).rev().for_each(|cleanup| cleanup(&self.device.raw));
    }
}

/// What a descriptor refers to.
pub(super) enum View {
    Buffer(vk::DescriptorBufferInfo),
    Texels(vk::BufferView),
    Image(vk::DescriptorImageInfo),
}

/// A resource on the device. It is valid while the [`Objects`] that made it lives.
pub(super) struct Uploaded {
    pub view: View,
    /// An image that must be moved to the general layout before use.
    pub image: Option<vk::Image>,
    /// The mapped bytes: the start and length of each row.
    rows: Vec<(*mut u8, usize)>,
}

impl Uploaded {
    /// # Safety
    ///
    /// The memory must still be mapped, and the device must be idle.
    pub unsafe fn download(&self) -> Vec<u8> {
        // SAFETY: the caller's promise.
        let bytes = |&(start, length)| unsafe { slice::from_raw_parts(start as *const u8, length) };
        self.rows.iter().map(bytes).collect::<Vec<_>>().concat()
    }
}

/// The one level and layer of an image.
pub(super) const WHOLE_IMAGE: vk::ImageSubresourceRange = vk::ImageSubresourceRange {
    aspect_mask: vk::ImageAspectFlags::COLOR,
    base_mip_level: 0,
    level_count: 1,
    base_array_layer: 0,
    layer_count: 1,
};

impl<'a> Objects<'a> {
    pub fn new(device: &'a Device) -> Self {
        Self { device, cleanups: Vec::new() }
    }

    /// Takes over a new object.
    pub fn own<T: Copy + 'static>(&mut self, handle: T, destroy: Destroy<T>) -> T {
        // SAFETY: the object was made on this device, which is idle when `self` is dropped.
        self.cleanups.push(Box::new(move |device| unsafe { destroy(device, handle, None) }));
        handle
    }

    pub fn upload(&mut self, resource: &Resource) -> Result<Uploaded> {
        let length = resource.data.len();
        let uploaded = match resource.kind {
            Kind::Storage | Kind::Uniform => self.buffer(length, None)?,
            Kind::Texels { format, .. } => self.buffer(length, Some(format))?,
            Kind::Texture { format, size, .. } => self.texture(length, format, size)?,
            Kind::Sampler(filter) => self.sampler(filter)?,
        };
        let mut rest = resource.data.as_slice();
        for &(start, length) in &uploaded.rows {
            let row;
            (row, rest) = rest.split_at(length);
            // SAFETY: the row lies in memory that was just mapped and that nothing else uses.
            unsafe { slice::from_raw_parts_mut(start, length) }.copy_from_slice(row);
        }
        Ok(uploaded)
    }

    fn buffer(&mut self, length: usize, texels: Option<vk::Format>) -> Result<Uploaded> {
        use vk::BufferUsageFlags as Usage;
        ensure!(length > 0, "a buffer is empty");
        let raw = &self.device.raw;
        let usage = match texels {
            None => Usage::STORAGE_BUFFER | Usage::UNIFORM_BUFFER,
            Some(_) => Usage::STORAGE_TEXEL_BUFFER | Usage::UNIFORM_TEXEL_BUFFER,
        };
        let info = vk::BufferCreateInfo::default().size(length as u64).usage(usage);
        // SAFETY: all handles are new and of this device, and the memory fits the buffer.
        unsafe {
            let buffer = self.own(raw.create_buffer(&info, None)?, ash::Device::destroy_buffer);
            let (memory, start) = self.allocate(raw.get_buffer_memory_requirements(buffer))?;
            raw.bind_buffer_memory(buffer, memory, 0)?;
            let range = vk::WHOLE_SIZE;
            let view = match texels {
                None => View::Buffer(vk::DescriptorBufferInfo { buffer, offset: 0, range }),
                Some(format) => {
                    let info = vk::BufferViewCreateInfo::default().buffer(buffer).range(range);
                    let view = raw.create_buffer_view(&info.format(format), None)?;
                    View::Texels(self.own(view, ash::Device::destroy_buffer_view))
                }
            };
            Ok(Uploaded { view, image: None, rows: vec![(start, length)] })
        }
    }

    fn texture(&mut self, length: usize, format: vk::Format, size: [u32; 2]) -> Result<Uploaded> {
        let raw = &self.device.raw;
        let [width, height] = size;
        let info = vk::ImageCreateInfo::default()
            .image_type(vk::ImageType::TYPE_2D)
            .format(format)
            .extent(vk::Extent3D { width, height, depth: 1 })
            .mip_levels(1)
            .array_layers(1)
            .samples(vk::SampleCountFlags::TYPE_1)
            .tiling(vk::ImageTiling::LINEAR)
            .usage(vk::ImageUsageFlags::SAMPLED | vk::ImageUsageFlags::STORAGE)
            .initial_layout(vk::ImageLayout::PREINITIALIZED);
        // SAFETY: all handles are new and of this device, and the rows are checked to fit.
        unsafe {
            let image = self.own(raw.create_image(&info, None)?, ash::Device::destroy_image);
            let (memory, start) = self.allocate(raw.get_image_memory_requirements(image))?;
            raw.bind_image_memory(image, memory, 0)?;
            let level = vk::ImageSubresource::default().aspect_mask(WHOLE_IMAGE.aspect_mask);
            let layout = raw.get_image_subresource_layout(image, level);
            let (pitch, row) = (layout.row_pitch as usize, length / height as usize);
            ensure!(row <= pitch, "a texture has more data than texels");
            let first = start.add(layout.offset as usize);
            let rows = (0..height as usize).map(|y| (first.add(y * pitch), row)).collect();
            let info = vk::ImageViewCreateInfo::default()
                .image(image)
                .view_type(vk::ImageViewType::TYPE_2D)
                .format(format)
                .subresource_range(WHOLE_IMAGE);
            let view = raw.create_image_view(&info, None)?;
            let view = vk::DescriptorImageInfo::default()
                .image_view(self.own(view, ash::Device::destroy_image_view))
                .image_layout(vk::ImageLayout::GENERAL);
            Ok(Uploaded { view: View::Image(view), image: Some(image), rows })
        }
    }

    fn sampler(&mut self, filter: vk::Filter) -> Result<Uploaded> {
        let info = vk::SamplerCreateInfo::default()
            .min_filter(filter)
            .mag_filter(filter)
            .address_mode_u(vk::SamplerAddressMode::CLAMP_TO_EDGE)
            .address_mode_v(vk::SamplerAddressMode::CLAMP_TO_EDGE);
        // SAFETY: the description is complete and refers to nothing.
        let sampler = unsafe { self.device.raw.create_sampler(&info, None)? };
        let sampler = self.own(sampler, ash::Device::destroy_sampler);
        let view = View::Image(vk::DescriptorImageInfo::default().sampler(sampler));
        Ok(Uploaded { view, image: None, rows: Vec::new() })
    }

    /// Allocates coherent memory, and maps it.
    fn allocate(&mut self, needs: vk::MemoryRequirements) -> Result<(vk::DeviceMemory, *mut u8)> {
        let raw = &self.device.raw;
        let flags = vk::MemoryPropertyFlags::HOST_VISIBLE | vk::MemoryPropertyFlags::HOST_COHERENT;
        let (index, _) = (0..)
            .zip(self.device.memory.memory_types_as_slice())
            .filter(|(index, _)| needs.memory_type_bits >> index & 1 == 1)
            .find(|(_, kind)| kind.property_flags.contains(flags))
            .context("the device has no suitable memory that the host can see")?;
        let info = vk::MemoryAllocateInfo::default().allocation_size(needs.size);
        // SAFETY: the memory type is one of this device's, and the host can map it.
        unsafe {
            let memory = raw.allocate_memory(&info.memory_type_index(index), None)?;
            self.own(memory, ash::Device::free_memory);
            let start = raw.map_memory(memory, 0, vk::WHOLE_SIZE, vk::MemoryMapFlags::empty())?;
            Ok((memory, start.cast()))
        }
    }
}
