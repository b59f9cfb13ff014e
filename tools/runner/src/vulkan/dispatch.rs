//! Runs one job: builds its pipeline and descriptors, dispatches it, and reads everything back.

#![expect(unsafe_code, reason = "Vulkan is a C interface")]

use std::slice;

use anyhow::Result;
use ash::vk;

use super::resources::{Objects, Uploaded, View, WHOLE_IMAGE};
use super::{Device, Job, interface};

const COMPUTE: vk::ShaderStageFlags = vk::ShaderStageFlags::COMPUTE;

/// The size of push constants that every device has.
const PUSH_CONSTANT_BYTES: usize = 128;

impl Device {
    /// Runs a valid module, and returns the contents of the job's resources afterwards.
    pub fn run(&self, module: &[u32], job: &Job) -> Result<Vec<Vec<u8>>> {
        let mut objects = Objects::new(self);
        let uploaded = job.resources.iter().map(|resource| objects.upload(resource));
        let uploaded = uploaded.collect::<Result<Vec<_>>>()?;
        let pipeline = objects.pipeline(module, job)?;
        let sets = objects.descriptor_sets(&pipeline, job, &uploaded)?;
        objects.submit(|commands| {
            self.prepare_images(commands, &uploaded);
            self.dispatch(commands, &pipeline, &sets, job);
        })?;
        // SAFETY: `objects` is alive, and `submit` has waited for the device.
        Ok(uploaded.iter().map(|resource| unsafe { resource.download() }).collect())
    }

    fn prepare_images(&self, commands: vk::CommandBuffer, uploaded: &[Uploaded]) {
        let transition = |image| {
            vk::ImageMemoryBarrier2::default()
                .dst_stage_mask(vk::PipelineStageFlags2::COMPUTE_SHADER)
                .dst_access_mask(vk::AccessFlags2::MEMORY_READ | vk::AccessFlags2::MEMORY_WRITE)
                .old_layout(vk::ImageLayout::PREINITIALIZED)
                .new_layout(vk::ImageLayout::GENERAL)
                .image(image)
                .subresource_range(WHOLE_IMAGE)
        };
        let images: Vec<_> = uploaded.iter().filter_map(|it| it.image).map(transition).collect();
        let dependency = vk::DependencyInfo::default().image_memory_barriers(&images);
        // SAFETY: `commands` is recording, and the images are of this device.
        unsafe { self.raw.cmd_pipeline_barrier2(commands, &dependency) };
    }

    fn dispatch(
        &self,
        commands: vk::CommandBuffer,
        pipeline: &Pipeline,
        sets: &[vk::DescriptorSet],
        job: &Job,
    ) {
        let (raw, point, [x, y, z]) = (&self.raw, vk::PipelineBindPoint::COMPUTE, job.groups);
        let to_host = [vk::MemoryBarrier2::default()
            .src_stage_mask(vk::PipelineStageFlags2::COMPUTE_SHADER)
            .src_access_mask(vk::AccessFlags2::MEMORY_WRITE)
            .dst_stage_mask(vk::PipelineStageFlags2::HOST)
            .dst_access_mask(vk::AccessFlags2::HOST_READ)];
        let to_host = vk::DependencyInfo::default().memory_barriers(&to_host);
        // SAFETY: `commands` is recording, and the pipeline and the sets were made for this job.
        unsafe {
            raw.cmd_bind_pipeline(commands, point, pipeline.handle);
            raw.cmd_bind_descriptor_sets(commands, point, pipeline.layout, 0, sets, &[]);
            raw.cmd_push_constants(commands, pipeline.layout, COMPUTE, 0, &push_block(job));
            raw.cmd_dispatch(commands, x, y, z);
            raw.cmd_pipeline_barrier2(commands, &to_host);
        }
    }
}

struct Pipeline {
    handle: vk::Pipeline,
    layout: vk::PipelineLayout,
    set_layouts: Vec<vk::DescriptorSetLayout>,
}

impl Objects<'_> {
    fn pipeline(&mut self, words: &[u32], job: &Job) -> Result<Pipeline> {
        let raw = &self.device.raw;
        let entry = interface::check(words, job)?;
        let last_set = job.resources.iter().map(|resource| resource.slot.set).max().unwrap_or(0);
        let set_layouts = (0..=last_set).map(|set| self.set_layout(job, set));
        let set_layouts = set_layouts.collect::<Result<Vec<_>>>()?;
        let size = push_block(job).len() as u32;
        let ranges = [vk::PushConstantRange { stage_flags: COMPUTE, offset: 0, size }];
        let layout = vk::PipelineLayoutCreateInfo::default()
            .set_layouts(&set_layouts)
            .push_constant_ranges(&ranges);
        let (entries, data) = specialization(job);
        let constants = vk::SpecializationInfo::default().map_entries(&entries).data(&data);
        // SAFETY: the module is valid, and `interface::check` has shown that it fits the layout.
        unsafe {
            let layout = raw.create_pipeline_layout(&layout, None)?;
            self.own(layout, ash::Device::destroy_pipeline_layout);
            let module = vk::ShaderModuleCreateInfo::default().code(words);
            let module = raw.create_shader_module(&module, None)?;
            let stage = vk::PipelineShaderStageCreateInfo::default()
                .stage(COMPUTE)
                .module(self.own(module, ash::Device::destroy_shader_module))
                .name(&entry)
                .specialization_info(&constants);
            let info = [vk::ComputePipelineCreateInfo::default().stage(stage).layout(layout)];
            let made = raw.create_compute_pipelines(vk::PipelineCache::null(), &info, None);
            let handle = self.own(made.map_err(|(_, why)| why)?[0], ash::Device::destroy_pipeline);
            Ok(Pipeline { handle, layout, set_layouts })
        }
    }

    fn set_layout(&mut self, job: &Job, set: u32) -> Result<vk::DescriptorSetLayout> {
        let mut bindings = Vec::<vk::DescriptorSetLayoutBinding>::new();
        for resource in job.resources.iter().filter(|resource| resource.slot.set == set) {
            let count = resource.slot.element + 1;
            match bindings.iter_mut().find(|other| other.binding == resource.slot.binding) {
                Some(array) => array.descriptor_count = array.descriptor_count.max(count),
                None => bindings.push(
                    vk::DescriptorSetLayoutBinding::default()
                        .binding(resource.slot.binding)
                        .descriptor_type(resource.kind.descriptor_type())
                        .descriptor_count(count)
                        .stage_flags(COMPUTE),
                ),
            }
        }
        let info = vk::DescriptorSetLayoutCreateInfo::default().bindings(&bindings);
        // SAFETY: no binding number occurs twice.
        let layout = unsafe { self.device.raw.create_descriptor_set_layout(&info, None)? };
        Ok(self.own(layout, ash::Device::destroy_descriptor_set_layout))
    }

    fn descriptor_sets(
        &mut self,
        pipeline: &Pipeline,
        job: &Job,
        uploaded: &[Uploaded],
    ) -> Result<Vec<vk::DescriptorSet>> {
        let raw = &self.device.raw;
        let sizes: Vec<_> = (job.resources.iter())
            .map(|resource| vk::DescriptorPoolSize {
                ty: resource.kind.descriptor_type(),
                descriptor_count: resource.slot.element + 1,
            })
            .collect();
        let pool = vk::DescriptorPoolCreateInfo::default()
            .max_sets(pipeline.set_layouts.len() as u32)
            .pool_sizes(&sizes);
        // SAFETY: the layouts, the pool's sizes and the writes all derive from the same job.
        unsafe {
            let pool = raw.create_descriptor_pool(&pool, None)?;
            let info = vk::DescriptorSetAllocateInfo::default()
                .descriptor_pool(self.own(pool, ash::Device::destroy_descriptor_pool))
                .set_layouts(&pipeline.set_layouts);
            let sets = raw.allocate_descriptor_sets(&info)?;
            for (resource, uploaded) in job.resources.iter().zip(uploaded) {
                let write = vk::WriteDescriptorSet::default()
                    .dst_set(sets[resource.slot.set as usize])
                    .dst_binding(resource.slot.binding)
                    .dst_array_element(resource.slot.element)
                    .descriptor_type(resource.kind.descriptor_type());
                let write = match &uploaded.view {
                    View::Buffer(view) => write.buffer_info(slice::from_ref(view)),
                    View::Texels(view) => write.texel_buffer_view(slice::from_ref(view)),
                    View::Image(view) => write.image_info(slice::from_ref(view)),
                };
                raw.update_descriptor_sets(&[write], &[]);
            }
            Ok(sets)
        }
    }

    /// Runs the commands that `record` gives, and waits for them.
    fn submit(&mut self, record: impl FnOnce(vk::CommandBuffer)) -> Result<()> {
        let (raw, family) = (&self.device.raw, self.device.queue_family);
        let pool = vk::CommandPoolCreateInfo::default().queue_family_index(family);
        // SAFETY: the device was made with one queue of this family, which nothing else uses.
        unsafe {
            let pool = raw.create_command_pool(&pool, None)?;
            let info = vk::CommandBufferAllocateInfo::default()
                .command_pool(self.own(pool, ash::Device::destroy_command_pool))
                .command_buffer_count(1);
            let commands = raw.allocate_command_buffers(&info)?;
            raw.begin_command_buffer(commands[0], &vk::CommandBufferBeginInfo::default())?;
            record(commands[0]);
            raw.end_command_buffer(commands[0])?;
            let queue = raw.get_device_queue(family, 0);
            let submission = [vk::SubmitInfo::default().command_buffers(&commands)];
            raw.queue_submit(queue, &submission, vk::Fence::null())?;
            Ok(raw.queue_wait_idle(queue)?)
        }
    }
}

/// The job's push constants, padded with zeros.
fn push_block(job: &Job) -> Vec<u8> {
    let mut block = job.push_constants.clone();
    block.resize(block.len().next_multiple_of(4).max(PUSH_CONSTANT_BYTES), 0);
    block
}

fn specialization(job: &Job) -> (Vec<vk::SpecializationMapEntry>, Vec<u8>) {
    let (mut entries, mut data) = (Vec::new(), Vec::new());
    for (id, bytes) in &job.specialization {
        let offset = data.len() as u32;
        entries.push(vk::SpecializationMapEntry { constant_id: *id, offset, size: bytes.len() });
        data.extend(bytes);
    }
    (entries, data)
}
