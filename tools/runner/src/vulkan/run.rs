//! Runs one job: uploads its resources, dispatches or draws, and reads everything back.

use anyhow::{Result, ensure};
use ash::vk::{self, AccessFlags as Access, PipelineStageFlags as Stages};

use super::addresses::Addresses;
use super::descriptors;
use super::device::Device;
use super::objects::Objects;
use super::resources::{Allocated, Direction};
use super::{Job, Kind, Slot, Work};
use crate::module::Module;

impl Device {
    /// Returns the contents of the job's resources afterwards.
    pub fn run(&self, modules: &[Module], job: &Job) -> Result<Vec<Vec<u8>>> {
        modules.iter().try_for_each(|module| descriptors::check(module, job))?;
        let mut objects = Objects::new(self);
        let resources = job.resources.iter().map(|resource| objects.allocate(resource, job));
        let mut resources = resources.collect::<Result<Vec<_>>>()?;
        let addresses = Addresses::new(self, job, &resources)?;
        for resource in &mut resources {
            // SAFETY: `objects` is alive, and nothing has been submitted.
            let (slot, data) = (resource.resource.slot, unsafe { resource.staged() });
            addresses.apply(&job.given_pointers, Some(slot), data, u64::wrapping_add);
        }
        let mut push_constants = job.push_constants.clone();
        addresses.apply(&job.given_pointers, None, &mut push_constants, u64::wrapping_add);
        let commands = objects.begin_commands()?;
        for (slot, instances) in &job.scenes {
            // SAFETY: the commands are recording, and are of this device.
            let scene = unsafe { objects.scene(commands, instances)? };
            resources
                .iter_mut()
                .filter(|it| it.resource.slot == *slot)
                .for_each(|it| it.scene = scene);
        }
        let mut recorder =
            Recorder { raw: &self.raw, commands, objects: &mut objects, resources: &resources };
        recorder.copy(Direction::Upload);
        recorder.barrier(Stages::ALL_COMMANDS, Access::MEMORY_READ | Access::MEMORY_WRITE);
        recorder.launch(modules, job, push_constants)?;
        recorder.barrier(Stages::TRANSFER, Access::TRANSFER_READ | Access::TRANSFER_WRITE);
        recorder.copy(Direction::Download);
        recorder.barrier(Stages::HOST, Access::HOST_READ);
        recorder.submit()?;
        let results = resources.iter_mut().map(|resource| {
            // SAFETY: `objects` is alive, and `submit` has waited for the device.
            let (slot, data) = (resource.resource.slot, unsafe { resource.staged() });
            addresses.apply(&job.expected_pointers, Some(slot), data, u64::wrapping_sub);
            data.to_vec()
        });
        Ok(results.collect())
    }
}

/// A command buffer that is recording, and the objects of the same device that it may use.
struct Recorder<'a, 'd> {
    raw: &'d ash::Device,
    commands: vk::CommandBuffer,
    objects: &'a mut Objects<'d>,
    resources: &'a [Allocated<'a>],
}

impl Objects<'_> {
    fn begin_commands(&mut self) -> Result<vk::CommandBuffer> {
        let Device { raw, queue_family, .. } = self.device;
        let pool = vk::CommandPoolCreateInfo::default().queue_family_index(*queue_family);
        // SAFETY: each handle comes from the call before it.
        unsafe {
            let pool = raw.create_command_pool(&pool, None)?;
            let info = vk::CommandBufferAllocateInfo::default()
                .command_pool(self.own(pool, ash::Device::destroy_command_pool))
                .command_buffer_count(1);
            let commands = raw.allocate_command_buffers(&info)?[0];
            raw.begin_command_buffer(commands, &vk::CommandBufferBeginInfo::default())?;
            Ok(commands)
        }
    }
}

impl Recorder<'_, '_> {
    fn copy(&self, direction: Direction) {
        for resource in self.resources {
            // SAFETY: the type's invariant.
            unsafe { resource.copy(self.raw, self.commands, direction) };
        }
    }

    /// Makes all writes so far visible to `access` in `stages`.
    fn barrier(&self, stages: Stages, access: Access) {
        let memory = vk::MemoryBarrier::default().src_access_mask(Access::MEMORY_WRITE);
        let memory = [memory.dst_access_mask(access)];
        let (all, flags) = (Stages::ALL_COMMANDS, vk::DependencyFlags::empty());
        // SAFETY: the type's invariant.
        unsafe {
            self.raw.cmd_pipeline_barrier(self.commands, all, stages, flags, &memory, &[], &[])
        };
    }

    fn launch(&mut self, modules: &[Module], job: &Job, push_constants: Vec<u8>) -> Result<()> {
        let Self { raw, commands, resources, .. } = *self;
        let arguments = self.objects.arguments(job, resources, push_constants)?;
        match job.work {
            Work::Trace { size: [x, y, z] } => {
                let launch = self.objects.ray_pipeline(modules, job, arguments.layout)?;
                let [first, misses, hits, callables] = &launch.tables;
                let point = vk::PipelineBindPoint::RAY_TRACING_KHR;
                // SAFETY: the type's invariant, and the pipeline has these tables and this layout.
                unsafe {
                    raw.cmd_bind_pipeline(commands, point, launch.pipeline);
                    arguments.bind(raw, commands, point);
                    launch.api.cmd_trace_rays(commands, first, misses, hits, callables, x, y, z);
                }
            }
            Work::Dispatch { groups: [x, y, z] } => {
                let pipeline = self.objects.compute_pipeline(modules, job, arguments.layout)?;
                // SAFETY: the type's invariant, and the pipeline has the arguments' layout.
                unsafe {
                    raw.cmd_bind_pipeline(commands, vk::PipelineBindPoint::COMPUTE, pipeline);
                    arguments.bind(raw, commands, vk::PipelineBindPoint::COMPUTE);
                    raw.cmd_dispatch(commands, x, y, z);
                }
            }
            Work::Draw { .. } | Work::DrawMesh { .. } => {
                let pass = self.objects.pass(resources, job.views)?;
                let pipeline =
                    self.objects.graphics_pipeline(modules, job, arguments.layout, &pass)?;
                let begin = vk::RenderPassBeginInfo::default()
                    .render_pass(pass.handle)
                    .framebuffer(pass.framebuffer)
                    .render_area(pass.area);
                if let Work::Draw { vertices, .. } = job.work {
                    self.bind_vertex_buffers(vertices)?;
                }
                // SAFETY: the type's invariant, and the pipeline was made for this pass and layout.
                unsafe {
                    raw.cmd_begin_render_pass(commands, &begin, vk::SubpassContents::INLINE);
                    raw.cmd_bind_pipeline(commands, vk::PipelineBindPoint::GRAPHICS, pipeline);
                    arguments.bind(raw, commands, vk::PipelineBindPoint::GRAPHICS);
                    if let Work::Draw { vertices, instances } = job.work {
                        raw.cmd_draw(commands, vertices, instances, 0, 0);
                    } else if let Work::DrawMesh { groups: [x, y, z] } = job.work {
                        let instance = &self.objects.device.instance.raw;
                        ash::ext::mesh_shader::Device::new(instance, raw)
                            .cmd_draw_mesh_tasks(commands, x, y, z);
                    }
                    raw.cmd_end_render_pass(commands);
                }
            }
        }
        Ok(())
    }

    fn bind_vertex_buffers(&self, vertices: u32) -> Result<()> {
        for Allocated { resource, buffer, .. } in self.resources {
            if let (Slot::Attribute(location), Kind::Attribute { stride, .. }) =
                (resource.slot, resource.kind)
            {
                let is_enough = resource.data.len() >= vertices as usize * stride as usize;
                ensure!(is_enough, "{} has fewer than {vertices} vertices", resource.slot);
                // SAFETY: the type's invariant.
                unsafe {
                    self.raw.cmd_bind_vertex_buffers(self.commands, location, &[*buffer], &[0])
                };
            }
        }
        Ok(())
    }

    /// Runs the commands, and waits for them.
    fn submit(self) -> Result<()> {
        let Self { raw, commands, objects, .. } = self;
        // The layer has dropped any command that was invalid, and the rest may depend on it.
        objects.device.instance.log.judge(Ok(()))?;
        // SAFETY: the device was made with one queue of this family, which nothing else uses.
        unsafe {
            raw.end_command_buffer(commands)?;
            let (queue, commands) =
                (raw.get_device_queue(objects.device.queue_family, 0), [commands]);
            let submission = [vk::SubmitInfo::default().command_buffers(&commands)];
            raw.queue_submit(queue, &submission, vk::Fence::null())?;
            Ok(raw.queue_wait_idle(queue)?)
        }
    }
}
