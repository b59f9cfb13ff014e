//! Builds an acceleration structure, each of whose instances holds one triangle or one box.

use anyhow::{Context, Result, bail, ensure};
use ash::khr::acceleration_structure;
use ash::vk::{
    self, AccelerationStructureTypeKHR as Level, AccessFlags, BufferUsageFlags as Usage,
};

use super::objects::Objects;

/// The alignment of scratch memory that satisfies every device.
const SCRATCH_ALIGNMENT: u64 = 256;

/// One instance of a scene. Its number is also its offset among the hit groups.
#[derive(Clone, Debug)]
pub struct Instance {
    is_opaque: bool,
    custom_index: u32,
    translation: [f32; 3],
    /// The three corners of a triangle, or the least and the greatest of a box.
    coordinates: Vec<f32>,
}

impl Instance {
    /// Reads each `opaque|triangle|box CUSTOM-INDEX X Y Z COORDINATES`.
    pub(crate) fn parse_all(mut words: &[&str]) -> Result<Vec<Self>> {
        let mut instances = Vec::new();
        while let [shape, index, rest @ ..] = words {
            let count = match *shape {
                "opaque" | "triangle" => 9,
                "box" => 6,
                other => bail!("`{other}` is not opaque, triangle or box"),
            };
            let (own, rest) =
                rest.split_at_checked(3 + count).context("coordinates are missing")?;
            let numbers = own.iter().map(|it| it.parse()).collect::<Result<Vec<f32>, _>>()?;
            instances.push(Self {
                is_opaque: *shape == "opaque",
                custom_index: index.parse()?,
                translation: [numbers[0], numbers[1], numbers[2]],
                coordinates: numbers[3..].to_vec(),
            });
            words = rest;
        }
        ensure!(words.is_empty() && !instances.is_empty(), "it needs whole instances");
        Ok(instances)
    }
}

impl Objects<'_> {
    /// Makes a scene, and records the commands that build it.
    ///
    /// # Safety
    ///
    /// `commands` must be recording, and be of this device.
    pub unsafe fn scene(
        &mut self,
        commands: vk::CommandBuffer,
        instances: &[Instance],
    ) -> Result<vk::AccelerationStructureKHR> {
        let api = acceleration_structure::Device::new(&self.device.instance.raw, &self.device.raw);
        let mut records = Vec::new();
        for (instance, number) in instances.iter().zip(0_u32..) {
            let geometry = self.primitive(instance)?;
            // SAFETY: the caller's promise, and the structure is of this device.
            let address = unsafe {
                let bottom = self.build(&api, commands, Level::BOTTOM_LEVEL, geometry, 1)?;
                let info = vk::AccelerationStructureDeviceAddressInfoKHR::default();
                api.get_acceleration_structure_device_address(&info.acceleration_structure(bottom))
            };
            // A `VkAccelerationStructureInstanceKHR` that every mask sees.
            let [x, y, z] = instance.translation;
            let transform = [1.0, 0.0, 0.0, x, 0.0, 1.0, 0.0, y, 0.0, 0.0, 1.0, z];
            let words = transform.map(f32::to_bits).into_iter();
            let words = words.chain([instance.custom_index | 0xff << 24, number]);
            records.extend(words.flat_map(u32::to_le_bytes).chain(address.to_le_bytes()));
        }
        let list = vk::AccelerationStructureGeometryInstancesDataKHR::default();
        let geometry = vk::AccelerationStructureGeometryKHR::default()
            .geometry_type(vk::GeometryTypeKHR::INSTANCES)
            .geometry(vk::AccelerationStructureGeometryDataKHR {
                instances: list.data(self.input(&records)?),
            });
        // SAFETY: the caller's promise.
        unsafe { self.build(&api, commands, Level::TOP_LEVEL, geometry, instances.len() as u32) }
    }

    fn primitive(
        &mut self,
        instance: &Instance,
    ) -> Result<vk::AccelerationStructureGeometryKHR<'static>> {
        let bytes: Vec<u8> = instance.coordinates.iter().flat_map(|it| it.to_le_bytes()).collect();
        let data = self.input(&bytes)?;
        let flags = match instance.is_opaque {
            true => vk::GeometryFlagsKHR::OPAQUE,
            false => vk::GeometryFlagsKHR::NO_DUPLICATE_ANY_HIT_INVOCATION,
        };
        let mut geometry = vk::AccelerationStructureGeometryKHR::default().flags(flags);
        if instance.coordinates.len() == 6 {
            geometry.geometry_type = vk::GeometryTypeKHR::AABBS;
            geometry.geometry.aabbs =
                vk::AccelerationStructureGeometryAabbsDataKHR::default().data(data).stride(24);
        } else {
            geometry.geometry_type = vk::GeometryTypeKHR::TRIANGLES;
            geometry.geometry.triangles =
                vk::AccelerationStructureGeometryTrianglesDataKHR::default()
                    .vertex_format(vk::Format::R32G32B32_SFLOAT)
                    .vertex_data(data)
                    .vertex_stride(12)
                    .max_vertex(2)
                    .index_type(vk::IndexType::NONE_KHR);
        }
        Ok(geometry)
    }

    fn input(&mut self, data: &[u8]) -> Result<vk::DeviceOrHostAddressConstKHR> {
        let (buffer, _) =
            self.staging(data, Usage::ACCELERATION_STRUCTURE_BUILD_INPUT_READ_ONLY_KHR)?;
        Ok(vk::DeviceOrHostAddressConstKHR { device_address: self.device.address(buffer)? })
    }

    /// # Safety
    ///
    /// As for [`Self::scene`]. `geometry` must hold `count` primitives.
    unsafe fn build(
        &mut self,
        api: &acceleration_structure::Device,
        commands: vk::CommandBuffer,
        level: Level,
        geometry: vk::AccelerationStructureGeometryKHR,
        count: u32,
    ) -> Result<vk::AccelerationStructureKHR> {
        let (geometries, local) = ([geometry], vk::MemoryPropertyFlags::DEVICE_LOCAL);
        let info = vk::AccelerationStructureBuildGeometryInfoKHR::default()
            .ty(level)
            .geometries(&geometries);
        let mut sizes = vk::AccelerationStructureBuildSizesInfoKHR::default();
        let on_device = vk::AccelerationStructureBuildTypeKHR::DEVICE;
        // SAFETY: the caller's promise, and the buffers have the sizes that the device asks for.
        unsafe {
            api.get_acceleration_structure_build_sizes(on_device, &info, &[count], &mut sizes);
            let size = sizes.acceleration_structure_size;
            let (buffer, _) =
                self.buffer(size as usize, Usage::ACCELERATION_STRUCTURE_STORAGE_KHR, local)?;
            let place = vk::AccelerationStructureCreateInfoKHR::default().buffer(buffer).size(size);
            let structure = api.create_acceleration_structure(&place.ty(level), None)?;
            let owner = api.clone();
            self.defer(move |_| owner.destroy_acceleration_structure(structure, None));

            let size = sizes.build_scratch_size + SCRATCH_ALIGNMENT;
            let (scratch, _) = self.buffer(size as usize, Usage::STORAGE_BUFFER, local)?;
            let device_address = self.device.address(scratch)?.next_multiple_of(SCRATCH_ALIGNMENT);
            let info = info
                .dst_acceleration_structure(structure)
                .scratch_data(vk::DeviceOrHostAddressKHR { device_address });
            let range =
                vk::AccelerationStructureBuildRangeInfoKHR::default().primitive_count(count);
            api.cmd_build_acceleration_structures(commands, &[info], &[&[range]]);

            let built = [vk::MemoryBarrier::default()
                .src_access_mask(AccessFlags::MEMORY_WRITE)
                .dst_access_mask(AccessFlags::MEMORY_READ)];
            let (all, flags) = (vk::PipelineStageFlags::ALL_COMMANDS, vk::DependencyFlags::empty());
            self.device.raw.cmd_pipeline_barrier(commands, all, all, flags, &built, &[], &[]);
            Ok(structure)
        }
    }
}
