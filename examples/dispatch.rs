//! Compiles LLVM IR with the library, and dispatches the result on Vulkan.
//!
//! `cargo run --example dispatch -- 1 2 3` squares the numbers on the device. To start a program
//! from this file, add the crates `llspv`, `ash` and `serde_json`.

#![expect(unsafe_code, reason = "Vulkan is a C interface")]

use std::error::Error;
use std::ffi::CString;
use std::{env, slice};

use ash::vk;
use llspv::{Options, TargetEnv};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// What a front end would emit for `Numbers[id] *= Numbers[id]`.
const SHADER: &str = r#"
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%buffer = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@name = private constant [8 x i8] c"Numbers\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %id = call i32 @llvm.spv.thread.id(i32 0)
  %numbers = call %buffer @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %element = call ptr addrspace(11) @llvm.spv.resource.getpointer(%buffer %numbers, i32 %id)
  %number = load i32, ptr addrspace(11) %element
  %square = mul i32 %number, %number
  store i32 %square, ptr addrspace(11) %element
  ret void
}
"#;

fn main() -> Result<()> {
    let numbers = env::args().skip(1).map(|word| Ok(word.parse()?));
    let numbers = numbers.collect::<Result<Vec<u32>>>()?;
    if numbers.is_empty() {
        return Err("give some numbers to square".into());
    }
    let shader = compile()?;
    let squares = Gpu::open()?.run(&shader, &numbers)?;
    for (number, square) in numbers.iter().zip(squares) {
        println!("{number} squared is {square}");
    }
    Ok(())
}

/// A module with one storage buffer in set 0, and what its reflection says of it.
struct Shader {
    words: Vec<u32>,
    entry_point: CString,
    binding: u32,
}

fn compile() -> Result<Shader> {
    let mut options = Options::default();
    options.target_env = Some(TargetEnv::Vulkan1_1);
    let output = llspv::compile(SHADER.as_bytes(), &options)?;
    for warning in &output.report().warnings {
        eprintln!("warning: {warning}");
    }

    let reflection: serde_json::Value = serde_json::from_str(&output.reflection()?)?;
    // This shader needs none of these. For one that does, enable them in `Gpu::open`.
    for key in ["device_features", "device_extensions"] {
        if reflection[key].as_array().is_some_and(|names| !names.is_empty()) {
            return Err(format!("the shader needs the {key} {}", reflection[key]).into());
        }
    }
    let entry_point = reflection["entry_points"][0]["name"].as_str().ok_or("no entry point")?;
    let binding = reflection["bindings"][0]["binding"].as_u64().ok_or("no buffer")?;
    Ok(Shader {
        words: output.words().to_vec(),
        entry_point: CString::new(entry_point)?,
        binding: binding.try_into()?,
    })
}

/// A Vulkan 1.1 device with a compute queue.
///
/// Its objects are left to the end of the process. A program that lives on must destroy them.
struct Gpu {
    device: ash::Device,
    queue_family: u32,
    memory: vk::PhysicalDeviceMemoryProperties,
    /// Keeps the loader in memory.
    _entry: ash::Entry,
}

impl Gpu {
    fn open() -> Result<Self> {
        let application = vk::ApplicationInfo::default().api_version(vk::API_VERSION_1_1);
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

    /// Dispatches one workgroup for each number, and returns the buffer afterwards.
    fn run(&self, shader: &Shader, numbers: &[u32]) -> Result<Vec<u32>> {
        let groups = numbers.len().try_into()?;
        let (buffer, mapped) = self.buffer(numbers)?;
        let (set_layout, set) = self.descriptor_set(shader.binding, buffer)?;
        let (layout, pipeline) = self.pipeline(shader, set_layout)?;
        let (device, compute) = (&self.device, vk::PipelineBindPoint::COMPUTE);
        let to_host = vk::MemoryBarrier::default()
            .src_access_mask(vk::AccessFlags::SHADER_WRITE)
            .dst_access_mask(vk::AccessFlags::HOST_READ);
        let (from, to) = (vk::PipelineStageFlags::COMPUTE_SHADER, vk::PipelineStageFlags::HOST);
        // SAFETY: all handles are of this device, and the buffer is read only once it is idle.
        unsafe {
            let info = vk::CommandPoolCreateInfo::default().queue_family_index(self.queue_family);
            let info = vk::CommandBufferAllocateInfo::default()
                .command_pool(device.create_command_pool(&info, None)?)
                .command_buffer_count(1);
            let commands = device.allocate_command_buffers(&info)?[0];
            device.begin_command_buffer(commands, &vk::CommandBufferBeginInfo::default())?;
            device.cmd_bind_pipeline(commands, compute, pipeline);
            device.cmd_bind_descriptor_sets(commands, compute, layout, 0, &[set], &[]);
            device.cmd_dispatch(commands, groups, 1, 1);
            let flags = vk::DependencyFlags::empty();
            device.cmd_pipeline_barrier(commands, from, to, flags, &[to_host], &[], &[]);
            device.end_command_buffer(commands)?;

            let queue = device.get_device_queue(self.queue_family, 0);
            let submission = vk::SubmitInfo::default().command_buffers(slice::from_ref(&commands));
            device.queue_submit(queue, &[submission], vk::Fence::null())?;
            device.queue_wait_idle(queue)?;
            Ok(slice::from_raw_parts(mapped, numbers.len()).to_vec())
        }
    }

    /// A storage buffer that holds `numbers`, and where it is mapped.
    fn buffer(&self, numbers: &[u32]) -> Result<(vk::Buffer, *const u32)> {
        let device = &self.device;
        let flags = vk::MemoryPropertyFlags::HOST_VISIBLE | vk::MemoryPropertyFlags::HOST_COHERENT;
        let info = vk::BufferCreateInfo::default()
            .size(size_of_val(numbers) as u64)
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
            mapped.cast::<u32>().copy_from(numbers.as_ptr(), numbers.len());
            Ok((buffer, mapped.cast()))
        }
    }

    fn descriptor_set(
        &self,
        binding: u32,
        buffer: vk::Buffer,
    ) -> Result<(vk::DescriptorSetLayout, vk::DescriptorSet)> {
        let (device, ty) = (&self.device, vk::DescriptorType::STORAGE_BUFFER);
        let bindings = [vk::DescriptorSetLayoutBinding::default()
            .binding(binding)
            .descriptor_type(ty)
            .descriptor_count(1)
            .stage_flags(vk::ShaderStageFlags::COMPUTE)];
        let sizes = [vk::DescriptorPoolSize { ty, descriptor_count: 1 }];
        let buffers = [vk::DescriptorBufferInfo { buffer, offset: 0, range: vk::WHOLE_SIZE }];
        // SAFETY: the layout, the pool and the write all describe the same one descriptor.
        unsafe {
            let info = vk::DescriptorSetLayoutCreateInfo::default().bindings(&bindings);
            let layout = device.create_descriptor_set_layout(&info, None)?;
            let info = vk::DescriptorPoolCreateInfo::default().max_sets(1).pool_sizes(&sizes);
            let info = vk::DescriptorSetAllocateInfo::default()
                .descriptor_pool(device.create_descriptor_pool(&info, None)?)
                .set_layouts(slice::from_ref(&layout));
            let set = device.allocate_descriptor_sets(&info)?[0];
            let write = vk::WriteDescriptorSet::default().dst_set(set).dst_binding(binding);
            device.update_descriptor_sets(&[write.descriptor_type(ty).buffer_info(&buffers)], &[]);
            Ok((layout, set))
        }
    }

    fn pipeline(
        &self,
        shader: &Shader,
        set_layout: vk::DescriptorSetLayout,
    ) -> Result<(vk::PipelineLayout, vk::Pipeline)> {
        let (device, set_layouts) = (&self.device, [set_layout]);
        // SAFETY: the module is valid, and the layout holds its only descriptor.
        unsafe {
            let info = vk::PipelineLayoutCreateInfo::default().set_layouts(&set_layouts);
            let layout = device.create_pipeline_layout(&info, None)?;
            let info = vk::ShaderModuleCreateInfo::default().code(&shader.words);
            let stage = vk::PipelineShaderStageCreateInfo::default()
                .stage(vk::ShaderStageFlags::COMPUTE)
                .module(device.create_shader_module(&info, None)?)
                .name(&shader.entry_point);
            let info = vk::ComputePipelineCreateInfo::default().stage(stage).layout(layout);
            let made = device.create_compute_pipelines(vk::PipelineCache::null(), &[info], None);
            Ok((layout, made.map_err(|(_, error)| error)?[0]))
        }
    }
}
