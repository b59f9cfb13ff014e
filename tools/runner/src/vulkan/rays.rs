//! Makes a ray tracing pipeline and its shader binding table, and launches it.

use std::ffi::CString;

use anyhow::{Context, Result, bail, ensure};
use ash::khr::ray_tracing_pipeline;
use ash::vk::{self, RayTracingShaderGroupTypeKHR as GroupType, ShaderStageFlags as Flags};

use super::Job;
use super::objects::Objects;
use super::pipeline::specialization;
use crate::module::Module;
use crate::values;

/// Vulkan fixes the size of a group's handle.
const HANDLE: usize = 32;
/// The stride of the records, and the alignment of a table, which satisfy every device.
const STRIDE: usize = 256;
/// A closest-hit or a miss shader may trace in turn.
const RECURSION: u32 = 2;

/// The directive for each table, in the order of `vkCmdTraceRaysKHR`, and the stages of its groups.
const TABLES: [(&str, &[Flags]); 4] = [
    ("RAY-GENERATION", &[Flags::RAYGEN_KHR]),
    ("RAY-MISS", &[Flags::MISS_KHR]),
    ("RAY-HIT", &[Flags::CLOSEST_HIT_KHR, Flags::ANY_HIT_KHR, Flags::INTERSECTION_KHR]),
    ("RAY-CALLABLE", &[Flags::CALLABLE_KHR]),
];

/// A record of the shader binding table.
#[derive(Clone, Debug)]
pub struct Group {
    /// Its position in `TABLES`.
    table: usize,
    shaders: Vec<(Flags, String)>,
    /// What follows its handle.
    data: Vec<u8>,
}

impl Group {
    /// Reads an entry point or `-` for each stage of the group, and then its data.
    pub(crate) fn parse(directive: &str, words: &[&str]) -> Result<Self> {
        let table = TABLES.iter().position(|it| it.0 == directive).context("it names no table")?;
        let stages = TABLES[table].1;
        let (names, data) = words.split_at_checked(stages.len()).context("a shader is missing")?;
        let shaders = stages.iter().zip(names).filter(|(_, name)| **name != "-");
        let data = values::pack(&values::parse(data, None)?)?;
        ensure!(HANDLE + data.len() <= STRIDE, "its data is too long");
        Ok(Self { table, shaders: shaders.map(|(&it, &name)| (it, name.into())).collect(), data })
    }
}

/// A pipeline, and the tables that select its groups.
pub(super) struct Launch {
    pub api: ray_tracing_pipeline::Device,
    pub pipeline: vk::Pipeline,
    pub tables: [vk::StridedDeviceAddressRegionKHR; 4],
}

impl Objects<'_> {
    pub(super) fn ray_pipeline(
        &mut self,
        modules: &[Module],
        job: &Job,
        layout: vk::PipelineLayout,
    ) -> Result<Launch> {
        let (mut shaders, mut groups) = (Vec::new(), Vec::new());
        for group in &job.groups {
            let unused = vk::SHADER_UNUSED_KHR;
            let mut info = vk::RayTracingShaderGroupCreateInfoKHR::default()
                .ty(GroupType::TRIANGLES_HIT_GROUP)
                .general_shader(unused)
                .closest_hit_shader(unused)
                .any_hit_shader(unused)
                .intersection_shader(unused);
            for (stage, name) in &group.shaders {
                let number = shaders.len() as u32;
                info = match *stage {
                    Flags::CLOSEST_HIT_KHR => info.closest_hit_shader(number),
                    Flags::ANY_HIT_KHR => info.any_hit_shader(number),
                    Flags::INTERSECTION_KHR => {
                        info.intersection_shader(number).ty(GroupType::PROCEDURAL_HIT_GROUP)
                    }
                    _ => info.general_shader(number).ty(GroupType::GENERAL),
                };
                shaders.push((*stage, self.module_of(modules, name)?, CString::new(&**name)?));
            }
            groups.push(info);
        }
        let (entries, data) = specialization(job);
        let constants = vk::SpecializationInfo::default().map_entries(&entries).data(&data);
        let stages = shaders.iter().map(|(stage, module, name)| {
            let info = vk::PipelineShaderStageCreateInfo::default().stage(*stage);
            info.module(*module).name(name).specialization_info(&constants)
        });
        let stages: Vec<_> = stages.collect();
        let info = [vk::RayTracingPipelineCreateInfoKHR::default()
            .stages(&stages)
            .groups(&groups)
            .max_pipeline_ray_recursion_depth(RECURSION)
            .layout(layout)];
        let api = ray_tracing_pipeline::Device::new(&self.device.instance.raw, &self.device.raw);
        let (deferred, cache) = (vk::DeferredOperationKHR::null(), vk::PipelineCache::null());
        // SAFETY: the modules are valid, and `descriptors::check` has shown that they fit the layout.
        let made = unsafe { api.create_ray_tracing_pipelines(deferred, cache, &info, None) };
        let pipeline = self.own(made.map_err(|(_, why)| why)?[0], ash::Device::destroy_pipeline);
        let count = groups.len();
        // SAFETY: the pipeline has that many groups.
        let handles = unsafe {
            api.get_ray_tracing_shader_group_handles(pipeline, 0, count as u32, count * HANDLE)?
        };
        let mut tables = [vk::StridedDeviceAddressRegionKHR::default(); 4];
        for (number, table) in tables.iter_mut().enumerate() {
            let mut bytes = Vec::new();
            let records = job.groups.iter().zip(handles.chunks(HANDLE));
            for (group, handle) in records.filter(|(group, _)| group.table == number) {
                bytes.extend(handle.iter().chain(&group.data));
                bytes.resize(bytes.len().next_multiple_of(STRIDE), 0);
            }
            if !bytes.is_empty() {
                *table = self.table(&bytes)?;
            }
        }
        Ok(Launch { api, pipeline, tables })
    }

    fn table(&mut self, records: &[u8]) -> Result<vk::StridedDeviceAddressRegionKHR> {
        let room = vec![0; records.len() + STRIDE];
        let (buffer, start) =
            self.staging(&room, vk::BufferUsageFlags::SHADER_BINDING_TABLE_KHR)?;
        let (address, stride) = (self.device.address(buffer)?, STRIDE as u64);
        let device_address = address.next_multiple_of(stride);
        // SAFETY: the buffer is mapped, and has room for the records after any padding.
        unsafe {
            let aligned = start.add((device_address - address) as usize);
            aligned.copy_from(records.as_ptr(), records.len());
        }
        Ok(vk::StridedDeviceAddressRegionKHR { device_address, stride, size: records.len() as u64 })
    }

    fn module_of(&mut self, modules: &[Module], entry: &str) -> Result<vk::ShaderModule> {
        let has_it = |it: &&Module| it.reflection.entry_points.iter().any(|it| it.name == entry);
        let Some(module) = modules.iter().find(has_it) else {
            bail!("no module has an entry point called {entry}")
        };
        let info = vk::ShaderModuleCreateInfo::default().code(&module.words);
        // SAFETY: the module is valid.
        let module = unsafe { self.device.raw.create_shader_module(&info, None)? };
        Ok(self.own(module, ash::Device::destroy_shader_module))
    }
}
