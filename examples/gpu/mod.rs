//! The least Vulkan that dispatches a compute shader on storage buffers and push constants.

#![expect(unsafe_code, reason = "Vulkan is a C interface")]

use std::error::Error;
use std::ffi::{CStr, CString};
use std::slice;

use ash::vk;

pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// What a dispatch is given.
#[derive(Default)]
pub struct Launch {
    /// The storage buffers of set 0, each with its binding.
    pub buffers: Vec<(u32, Vec<u32>)>,
    pub push_constants: Vec<u8>,
    pub groups: u32,
}

/// A Vulkan 1.2 device with a compute queue.
///
/// Its objects are left to the end of the process. A program that lives on must destroy them.
pub struct Gpu {
    device: ash::Device,
    queue_family: u32,
    memory: vk::PhysicalDeviceMemoryProperties,
    /// Keeps the loader in memory.
    _entry: ash::Entry,
}

impl Gpu {
    pub fn open() -> Result<Self> {
        let application = vk::ApplicationInfo::default().api_version(vk::API_VERSION_1_2);
        // SAFETY: each handle comes from the call before it, and `entry` outlives them all.
        unsafe {
            let entry = ash::Entry::load()?;
            let info = vk::InstanceCreateInfo::default().application_info(&application);
            let instance = entry.create_instance(&info, None)?;
            let physical = *instance.enumerate_physical_devices()?.first().ok_or("no device")?;
            let (queue_family, _) = (0..)
                .zip(instance.get_physical_device_queue_family_properties(physical))
                .find(|(_, family)| family.queue_flags.contains(vk::QueueFlags::COMPUTE))
                .ok_or("no compute queue")?;
            let queues = [vk::DeviceQueueCreateInfo::default()
                .queue_family_index(queue_family)
                .queue_priorities(&[1.0])];
            let info = vk::DeviceCreateInfo::default().queue_create_infos(&queues);
            let device = instance.create_device(physical, &info, None)?;
            let memory = instance.get_physical_device_memory_properties(physical);
            Ok(Self { device, queue_family, memory, _entry: entry })
        }
    }

    /// Dispatches the module's first entry point, and returns the buffers afterwards.
    pub fn run(&self, module: &llspv::Output, launch: &Launch) -> Result<Vec<Vec<u32>>> {
        let reflection: serde_json::Value = serde_json::from_str(&module.reflection()?)?;
        // The examples need none of these. For a module that does, enable them in `open`.
        for key in ["device_features", "device_extensions"] {
            if reflection[key].as_array().is_some_and(|names| !names.is_empty()) {
                return Err(format!("the module needs the {key} {}", reflection[key]).into());
            }
        }
        let name = reflection["entry_points"][0]["name"].as_str().ok_or("no entry point")?;
        let (mut buffers, mut mappings) = (Vec::new(), Vec::new());
        for (binding, words) in &launch.buffers {
            let (buffer, mapped) = self.buffer(words)?;
            buffers.push((*binding, buffer));
            mappings.push((mapped, words.len()));
        }
        let (set_layout, set) = self.descriptor_set(&buffers)?;
        let (layout, pipeline) = self.pipeline(module.words(), &CString::new(name)?, set_layout)?;
        let (device, compute) = (&self.device, vk::PipelineBindPoint::COMPUTE);
        let to_host = vk::MemoryBarrier::default()
            .src_access_mask(vk::AccessFlags::SHADER_WRITE)
            .dst_access_mask(vk::AccessFlags::HOST_READ);
        let (from, to) = (vk::PipelineStageFlags::COMPUTE_SHADER, vk::PipelineStageFlags::HOST);
        // SAFETY: all handles are of this device, and the buffers are read only once it is idle.
        unsafe {
            let info = vk::CommandPoolCreateInfo::default().queue_family_index(self.queue_family);
            let info = vk::CommandBufferAllocateInfo::default()
                .command_pool(device.create_command_pool(&info, None)?)
                .command_buffer_count(1);
            let commands = device.allocate_command_buffers(&info)?[0];
            device.begin_command_buffer(commands, &vk::CommandBufferBeginInfo::default())?;
            device.cmd_bind_pipeline(commands, compute, pipeline);
            device.cmd_bind_descriptor_sets(commands, compute, layout, 0, &[set], &[]);
            if !launch.push_constants.is_empty() {
                let stage = vk::ShaderStageFlags::COMPUTE;
                device.cmd_push_constants(commands, layout, stage, 0, &launch.push_constants);
            }
            device.cmd_dispatch(commands, launch.groups, 1, 1);
            let flags = vk::DependencyFlags::empty();
            device.cmd_pipeline_barrier(commands, from, to, flags, &[to_host], &[], &[]);
            device.end_command_buffer(commands)?;

            let queue = device.get_device_queue(self.queue_family, 0);
            let submission = vk::SubmitInfo::default().command_buffers(slice::from_ref(&commands));
            device.queue_submit(queue, &[submission], vk::Fence::null())?;
            device.queue_wait_idle(queue)?;
            Ok(mappings
                .iter()
                .map(|&(at, count)| slice::from_raw_parts(at, count).into())
                .collect())
        }
    }

    /// A storage buffer that holds `words`, and where it is mapped.
    fn buffer(&self, words: &[u32]) -> Result<(vk::Buffer, *const u32)> {
        let device = &self.device;
        let flags = vk::MemoryPropertyFlags::HOST_VISIBLE | vk::MemoryPropertyFlags::HOST_COHERENT;
        let info = vk::BufferCreateInfo::default()
            .size(size_of_val(words) as u64)
            .usage(vk::BufferUsageFlags::STORAGE_BUFFER);
        // SAFETY: the memory is of a type that the buffer takes, and is at least as large.
        unsafe {
            let buffer = device.create_buffer(&info, None)?;
            let needs = device.get_buffer_memory_requirements(buffer);
            let (index, _) = (0..)
                .zip(self.memory.memory_types_as_slice())
                .filter(|(index, _)| needs.memory_type_bits >> index & 1 == 1)
                .find(|(_, kind)| kind.property_flags.contains(flags))
                .ok_or("no memory that the host can see")?;
            let info = vk::MemoryAllocateInfo::default().allocation_size(needs.size);
            let memory = device.allocate_memory(&info.memory_type_index(index), None)?;
            device.bind_buffer_memory(buffer, memory, 0)?;
            let mapped = device.map_memory(memory, 0, needs.size, vk::MemoryMapFlags::empty())?;
            mapped.cast::<u32>().copy_from(words.as_ptr(), words.len());
            Ok((buffer, mapped.cast()))
        }
    }

    fn descriptor_set(
        &self,
        buffers: &[(u32, vk::Buffer)],
    ) -> Result<(vk::DescriptorSetLayout, vk::DescriptorSet)> {
        let (device, ty) = (&self.device, vk::DescriptorType::STORAGE_BUFFER);
        let one = vk::DescriptorSetLayoutBinding::default()
            .descriptor_type(ty)
            .descriptor_count(1)
            .stage_flags(vk::ShaderStageFlags::COMPUTE);
        let bindings: Vec<_> = buffers.iter().map(|&(binding, _)| one.binding(binding)).collect();
        let sizes = [vk::DescriptorPoolSize { ty, descriptor_count: buffers.len().try_into()? }];
        // SAFETY: the layout, the pool and the writes all describe the same descriptors.
        unsafe {
            let info = vk::DescriptorSetLayoutCreateInfo::default().bindings(&bindings);
            let layout = device.create_descriptor_set_layout(&info, None)?;
            let info = vk::DescriptorPoolCreateInfo::default().max_sets(1).pool_sizes(&sizes);
            let info = vk::DescriptorSetAllocateInfo::default()
                .descriptor_pool(device.create_descriptor_pool(&info, None)?)
                .set_layouts(slice::from_ref(&layout));
            let set = device.allocate_descriptor_sets(&info)?[0];
            for &(binding, buffer) in buffers {
                let whole = [vk::DescriptorBufferInfo { buffer, offset: 0, range: vk::WHOLE_SIZE }];
                let write = vk::WriteDescriptorSet::default().dst_set(set).dst_binding(binding);
                device
                    .update_descriptor_sets(&[write.descriptor_type(ty).buffer_info(&whole)], &[]);
            }
            Ok((layout, set))
        }
    }

    fn pipeline(
        &self,
        words: &[u32],
        entry_point: &CStr,
        set_layout: vk::DescriptorSetLayout,
    ) -> Result<(vk::PipelineLayout, vk::Pipeline)> {
        let (device, set_layouts) = (&self.device, [set_layout]);
        // Every device has this many bytes of push constants.
        let ranges =
            [vk::PushConstantRange::default().stage_flags(vk::ShaderStageFlags::COMPUTE).size(128)];
        // SAFETY: the module is valid, and the layout holds all its descriptors.
        unsafe {
            let info = vk::PipelineLayoutCreateInfo::default()
                .set_layouts(&set_layouts)
                .push_constant_ranges(&ranges);
            let layout = device.create_pipeline_layout(&info, None)?;
            let info = vk::ShaderModuleCreateInfo::default().code(words);
            let stage = vk::PipelineShaderStageCreateInfo::default()
                .stage(vk::ShaderStageFlags::COMPUTE)
                .module(device.create_shader_module(&info, None)?)
                .name(entry_point);
            let info = vk::ComputePipelineCreateInfo::default().stage(stage).layout(layout);
            let made = device.create_compute_pipelines(vk::PipelineCache::null(), &[info], None);
            Ok((layout, made.map_err(|(_, error)| error)?[0]))
        }
    }
}
