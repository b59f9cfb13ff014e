//! Makes the compute or graphics pipeline of a job.

use std::ffi::CString;

use anyhow::{Context, Result, ensure};
use ash::vk;

use super::objects::Objects;
use super::resources::Allocated;
use super::{Job, Kind, Resource, Slot, Work};
use crate::module::Module;

/// A render pass of one subpass, and the targets that it draws to.
pub(super) struct Pass {
    pub handle: vk::RenderPass,
    pub framebuffer: vk::Framebuffer,
    pub area: vk::Rect2D,
    /// One more than the last location that has a target.
    locations: usize,
}

struct Stage {
    flag: vk::ShaderStageFlags,
    module: vk::ShaderModule,
    entry: CString,
}

impl Stage {
    fn info<'a>(
        &'a self,
        constants: &'a vk::SpecializationInfo<'_>,
    ) -> vk::PipelineShaderStageCreateInfo<'a> {
        let info = vk::PipelineShaderStageCreateInfo::default().stage(self.flag);
        info.module(self.module).name(&self.entry).specialization_info(constants)
    }
}

impl Objects<'_> {
    pub fn compute_pipeline(
        &mut self,
        modules: &[Module],
        job: &Job,
        layout: vk::PipelineLayout,
    ) -> Result<vk::Pipeline> {
        let stage = self.stage(modules, job, "compute", vk::ShaderStageFlags::COMPUTE)?;
        let (entries, data) = specialization(job);
        let constants = vk::SpecializationInfo::default().map_entries(&entries).data(&data);
        let info = vk::ComputePipelineCreateInfo::default().stage(stage.info(&constants));
        let (raw, cache) = (&self.device.raw, vk::PipelineCache::null());
        // SAFETY: the module is valid, and `descriptors::check` has shown that it fits the layout.
        let made = unsafe { raw.create_compute_pipelines(cache, &[info.layout(layout)], None) };
        Ok(self.own(made.map_err(|(_, why)| why)?[0], ash::Device::destroy_pipeline))
    }

    /// Each attribute has a vertex buffer of its own, whose binding number is its location.
    pub fn graphics_pipeline(
        &mut self,
        modules: &[Module],
        job: &Job,
        layout: vk::PipelineLayout,
        pass: &Pass,
    ) -> Result<vk::Pipeline> {
        let stages = self.graphics_stages(modules, job)?;
        let has_patches =
            stages.iter().any(|it| it.flag == vk::ShaderStageFlags::TESSELLATION_CONTROL);
        let (entries, data) = specialization(job);
        let constants = vk::SpecializationInfo::default().map_entries(&entries).data(&data);
        let stages: Vec<_> = stages.iter().map(|stage| stage.info(&constants)).collect();

        let (buffers, attributes): (Vec<_>, Vec<_>) =
            job.resources.iter().filter_map(vertex_input).unzip();
        let input = vk::PipelineVertexInputStateCreateInfo::default()
            .vertex_binding_descriptions(&buffers)
            .vertex_attribute_descriptions(&attributes);
        let assembly =
            vk::PipelineInputAssemblyStateCreateInfo::default().topology(match has_patches {
                true => vk::PrimitiveTopology::PATCH_LIST,
                false => vk::PrimitiveTopology::TRIANGLE_LIST,
            });
        let tessellation =
            vk::PipelineTessellationStateCreateInfo::default().patch_control_points(job.patch_size);
        let vk::Extent2D { width, height } = pass.area.extent;
        let viewport = vk::Viewport::default().width(width as f32).height(height as f32);
        let (viewports, scissors) = ([viewport.max_depth(1.0)], [pass.area]);
        let viewport = vk::PipelineViewportStateCreateInfo::default()
            .viewports(&viewports)
            .scissors(&scissors);
        let rasterization = vk::PipelineRasterizationStateCreateInfo::default().line_width(1.0);
        let multisample = vk::PipelineMultisampleStateCreateInfo::default()
            .rasterization_samples(vk::SampleCountFlags::TYPE_1);
        let overwrite = vk::PipelineColorBlendAttachmentState::default()
            .color_write_mask(vk::ColorComponentFlags::RGBA);
        let targets = vec![overwrite; pass.locations];
        let blend = vk::PipelineColorBlendStateCreateInfo::default().attachments(&targets);

        let info = vk::GraphicsPipelineCreateInfo::default()
            .stages(&stages)
            .vertex_input_state(&input)
            .input_assembly_state(&assembly)
            .tessellation_state(&tessellation)
            .viewport_state(&viewport)
            .rasterization_state(&rasterization)
            .multisample_state(&multisample)
            .color_blend_state(&blend)
            .layout(layout)
            .render_pass(pass.handle);
        let (raw, cache) = (&self.device.raw, vk::PipelineCache::null());
        // SAFETY: the modules are valid, and `descriptors::check` has shown that they fit the layout.
        let made = unsafe { raw.create_graphics_pipelines(cache, &[info], None) };
        Ok(self.own(made.map_err(|(_, why)| why)?[0], ash::Device::destroy_pipeline))
    }

    /// The stages that the job's draw needs, and the optional ones that it has entry points for.
    fn graphics_stages(&mut self, modules: &[Module], job: &Job) -> Result<Vec<Stage>> {
        use vk::ShaderStageFlags as Flags;
        let before_pixels: &[_] = match job.work {
            Work::DrawMesh { .. } => {
                &[("task_ext", Flags::TASK_EXT, false), ("mesh_ext", Flags::MESH_EXT, true)]
            }
            _ => &[
                ("vertex", Flags::VERTEX, true),
                ("tessellation_control", Flags::TESSELLATION_CONTROL, false),
                ("tessellation_evaluation", Flags::TESSELLATION_EVALUATION, false),
                ("geometry", Flags::GEOMETRY, false),
            ],
        };
        let is_offered = |stage| {
            let mut entries = modules.iter().flat_map(|module| &module.reflection.entry_points);
            entries.any(|it| {
                it.stage == stage && (job.entries.is_empty() || job.entries.contains(&it.name))
            })
        };
        let all = before_pixels.iter().chain(&[("fragment", Flags::FRAGMENT, true)]);
        all.filter(|&&(stage, _, is_needed)| is_needed || is_offered(stage))
            .map(|&(stage, flag, _)| self.stage(modules, job, stage, flag))
            .collect()
    }

    /// A pass that keeps what the targets held wherever nothing is drawn.
    pub fn pass(&mut self, resources: &[Allocated<'_>], view_count: u32) -> Result<Pass> {
        let layout = vk::ImageLayout::GENERAL;
        let unused = vk::AttachmentReference { attachment: vk::ATTACHMENT_UNUSED, layout };
        let (mut attachments, mut views, mut references) = (Vec::new(), Vec::new(), Vec::new());
        let (mut inputs, mut extent) = (Vec::new(), None);
        for allocated in resources {
            let (Kind::Target { format, size } | Kind::SubpassInput { format, size }) =
                allocated.resource.kind
            else {
                continue;
            };
            ensure!(*extent.get_or_insert(size) == size, "the targets differ in size");
            let reference = vk::AttachmentReference { attachment: views.len() as u32, layout };
            if let Slot::Target(location) = allocated.resource.slot {
                references.resize(references.len().max(location as usize + 1), unused);
                references[location as usize] = reference;
            } else {
                inputs.push(reference);
            }
            views.push(allocated.image_view);
            attachments.push(
                vk::AttachmentDescription::default()
                    .format(format)
                    .samples(vk::SampleCountFlags::TYPE_1)
                    .load_op(vk::AttachmentLoadOp::LOAD)
                    .store_op(vk::AttachmentStoreOp::STORE)
                    .initial_layout(layout)
                    .final_layout(layout),
            );
        }
        let extent = extent.context("a draw needs a target")?;
        let subpasses = [vk::SubpassDescription::default()
            .color_attachments(&references)
            .input_attachments(&inputs)];
        let mut info = vk::RenderPassCreateInfo::default().attachments(&attachments);
        let masks = [(1 << view_count) - 1];
        let mut multiview = vk::RenderPassMultiviewCreateInfo::default().view_masks(&masks);
        if view_count > 1 {
            info = info.push_next(&mut multiview);
        }
        let raw = &self.device.raw;
        // SAFETY: the views are of this device, and match the attachments one for one.
        unsafe {
            let handle = raw.create_render_pass(&info.subpasses(&subpasses), None)?;
            let info = vk::FramebufferCreateInfo::default()
                .render_pass(self.own(handle, ash::Device::destroy_render_pass))
                .attachments(&views)
                .width(extent.width)
                .height(extent.height)
                .layers(1);
            let framebuffer = raw.create_framebuffer(&info, None)?;
            self.own(framebuffer, ash::Device::destroy_framebuffer);
            Ok(Pass { handle, framebuffer, area: extent.into(), locations: references.len() })
        }
    }

    /// The first entry point of that stage that the job allows.
    fn stage(
        &mut self,
        modules: &[Module],
        job: &Job,
        stage: &str,
        flag: vk::ShaderStageFlags,
    ) -> Result<Stage> {
        let (module, entry) = modules
            .iter()
            .flat_map(|module| module.reflection.entry_points.iter().map(move |it| (module, it)))
            .filter(|(_, entry)| entry.stage == stage)
            .find(|(_, entry)| job.entries.is_empty() || job.entries.contains(&entry.name))
            .with_context(|| format!("no module has such a {stage} entry point"))?;
        let info = vk::ShaderModuleCreateInfo::default().code(&module.words);
        // SAFETY: the module is valid.
        let module = unsafe { self.device.raw.create_shader_module(&info, None)? };
        let module = self.own(module, ash::Device::destroy_shader_module);
        Ok(Stage { flag, module, entry: CString::new(entry.name.as_str())? })
    }
}

fn vertex_input(
    resource: &Resource,
) -> Option<(vk::VertexInputBindingDescription, vk::VertexInputAttributeDescription)> {
    let (Slot::Attribute(location), Kind::Attribute { format, stride }) =
        (resource.slot, resource.kind)
    else {
        return None;
    };
    let buffer = vk::VertexInputBindingDescription::default().binding(location).stride(stride);
    let attribute = vk::VertexInputAttributeDescription::default().binding(location);
    Some((buffer, attribute.location(location).format(format)))
}

pub(super) fn specialization(job: &Job) -> (Vec<vk::SpecializationMapEntry>, Vec<u8>) {
    let (mut entries, mut data) = (Vec::new(), Vec::new());
    for (id, bytes) in &job.specialization {
        let offset = data.len() as u32;
        entries.push(vk::SpecializationMapEntry { constant_id: *id, offset, size: bytes.len() });
        data.extend(bytes);
    }
    (entries, data)
}
