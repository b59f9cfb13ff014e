//! Makes the pipeline layout and the descriptor sets of a job.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use ash::vk;

use super::objects::Objects;
use super::resources::Allocated;
use super::{Job, Resource, Slot};
use crate::module::{Binding, Module};

/// The size of push constants that every device has.
const PUSH_CONSTANT_BYTES: usize = 128;

/// What a pipeline is given besides its stages.
pub(super) struct Arguments {
    pub layout: vk::PipelineLayout,
    sets: Vec<vk::DescriptorSet>,
    push_constants: Vec<u8>,
}

struct Descriptor {
    set: u32,
    binding: u32,
    element: u32,
    ty: vk::DescriptorType,
}

impl Descriptor {
    fn of(resource: &Resource) -> Option<Self> {
        let Slot::Descriptor { set, binding, element } = resource.slot else { return None };
        Some(Self { set, binding, element, ty: resource.kind.descriptor_type()? })
    }

    /// The types of the elements of its binding, if they differ. Otherwise none.
    fn mixed_types(set: u32, binding: u32, all: &[Self]) -> Vec<vk::DescriptorType> {
        let sharers = all.iter().filter(|it| (it.set, it.binding) == (set, binding));
        let types: BTreeSet<_> = sharers.map(|it| it.ty).collect();
        if types.len() > 1 { types.into_iter().collect() } else { Vec::new() }
    }

    /// The type of its binding.
    fn declared_type(&self, all: &[Self]) -> vk::DescriptorType {
        let is_plain = Self::mixed_types(self.set, self.binding, all).is_empty();
        if is_plain { self.ty } else { vk::DescriptorType::MUTABLE_EXT }
    }
}

/// Checks that the job binds what the reflection lists. The layer checks the same of the module.
pub(super) fn check(module: &Module, job: &Job) -> Result<()> {
    // Each kernel numbers its bindings afresh. The validation layer checks those of the one that runs.
    if module.reflection.entry_points.iter().filter(|it| it.kernel.is_some()).count() > 1 {
        return Ok(());
    }
    for Binding { set, binding, kind } in &module.reflection.bindings {
        let is_bound = job.resources.iter().filter_map(Descriptor::of).any(|it| {
            (it.set, it.binding) == (*set, *binding)
                && format!("{:?}", it.ty).trim_end_matches("_KHR").eq_ignore_ascii_case(kind)
        });
        ensure!(is_bound, "the module needs a {kind} at binding {set}.{binding}");
    }
    Ok(())
}

impl Arguments {
    /// # Safety
    ///
    /// `commands` must be recording, and be of the device that made the arguments.
    pub unsafe fn bind(
        &self,
        raw: &ash::Device,
        commands: vk::CommandBuffer,
        point: vk::PipelineBindPoint,
    ) {
        let Self { layout, sets, push_constants } = self;
        // SAFETY: the caller's promise.
        unsafe {
            raw.cmd_push_constants(commands, *layout, vk::ShaderStageFlags::ALL, 0, push_constants);
            if !sets.is_empty() {
                raw.cmd_bind_descriptor_sets(commands, point, *layout, 0, sets, &[]);
            }
        }
    }
}

impl Objects<'_> {
    pub fn arguments(
        &mut self,
        job: &Job,
        resources: &[Allocated<'_>],
        mut push_constants: Vec<u8>,
    ) -> Result<Arguments> {
        let descriptors: Vec<_> = job.resources.iter().filter_map(Descriptor::of).collect();
        let set_count = descriptors.iter().map(|it| it.set + 1).max().unwrap_or(0);
        let set_layouts = (0..set_count).map(|set| self.set_layout(&descriptors, set));
        let set_layouts = set_layouts.collect::<Result<Vec<_>>>()?;
        let sets = self.sets(&descriptors, &set_layouts)?;
        resources.iter().for_each(|resource| self.write(&sets, resource));

        let size = push_constants.len().next_multiple_of(4).max(PUSH_CONSTANT_BYTES);
        push_constants.resize(size, 0);
        let range = vk::PushConstantRange::default().stage_flags(vk::ShaderStageFlags::ALL);
        let ranges = [range.size(size as u32)];
        let info = vk::PipelineLayoutCreateInfo::default()
            .set_layouts(&set_layouts)
            .push_constant_ranges(&ranges);
        // SAFETY: the set layouts are of this device.
        let layout = unsafe { self.device.raw.create_pipeline_layout(&info, None)? };
        let layout = self.own(layout, ash::Device::destroy_pipeline_layout);
        Ok(Arguments { layout, sets, push_constants })
    }

    fn set_layout(&mut self, all: &[Descriptor], set: u32) -> Result<vk::DescriptorSetLayout> {
        let mut bindings = Vec::<vk::DescriptorSetLayoutBinding>::new();
        for descriptor in all.iter().filter(|descriptor| descriptor.set == set) {
            let count = descriptor.element + 1;
            match bindings.iter_mut().find(|other| other.binding == descriptor.binding) {
                Some(array) => array.descriptor_count = array.descriptor_count.max(count),
                None => bindings.push(
                    vk::DescriptorSetLayoutBinding::default()
                        .binding(descriptor.binding)
                        .descriptor_type(descriptor.declared_type(all))
                        .descriptor_count(count)
                        .stage_flags(match descriptor.ty {
                            vk::DescriptorType::INPUT_ATTACHMENT => vk::ShaderStageFlags::FRAGMENT,
                            _ => vk::ShaderStageFlags::ALL,
                        }),
                ),
            }
        }
        let mut info = vk::DescriptorSetLayoutCreateInfo::default().bindings(&bindings);
        let mixed = bindings.iter().map(|it| Descriptor::mixed_types(set, it.binding, all));
        let mixed: Vec<_> = mixed.collect();
        let lists =
            mixed.iter().map(|it| vk::MutableDescriptorTypeListEXT::default().descriptor_types(it));
        let lists: Vec<_> = lists.collect();
        let mut mutable =
            vk::MutableDescriptorTypeCreateInfoEXT::default().mutable_descriptor_type_lists(&lists);
        if mixed.iter().any(|types| !types.is_empty()) {
            info = info.push_next(&mut mutable);
        }
        // SAFETY: no binding number occurs twice.
        let layout = unsafe { self.device.raw.create_descriptor_set_layout(&info, None)? };
        Ok(self.own(layout, ash::Device::destroy_descriptor_set_layout))
    }

    fn sets(
        &mut self,
        descriptors: &[Descriptor],
        layouts: &[vk::DescriptorSetLayout],
    ) -> Result<Vec<vk::DescriptorSet>> {
        if layouts.is_empty() {
            return Ok(Vec::new());
        }
        let raw = &self.device.raw;
        let size = |it: &Descriptor| vk::DescriptorPoolSize {
            ty: it.declared_type(descriptors),
            descriptor_count: it.element + 1,
        };
        let sizes: Vec<_> = descriptors.iter().map(size).collect();
        let pool = vk::DescriptorPoolCreateInfo::default().max_sets(layouts.len() as u32);
        // SAFETY: the layouts and the pool's sizes derive from the same descriptors.
        unsafe {
            let pool = raw.create_descriptor_pool(&pool.pool_sizes(&sizes), None)?;
            let info = vk::DescriptorSetAllocateInfo::default()
                .descriptor_pool(self.own(pool, ash::Device::destroy_descriptor_pool))
                .set_layouts(layouts);
            Ok(raw.allocate_descriptor_sets(&info)?)
        }
    }

    fn write(&self, sets: &[vk::DescriptorSet], allocated: &Allocated<'_>) {
        let Some(descriptor) = Descriptor::of(allocated.resource) else { return };
        let Allocated { buffer, buffer_view, image_view, sampler, .. } = *allocated;
        let buffers = [vk::DescriptorBufferInfo { buffer, offset: 0, range: vk::WHOLE_SIZE }];
        let image_layout = vk::ImageLayout::GENERAL;
        let images = [vk::DescriptorImageInfo { sampler, image_view, image_layout }];
        let views = [buffer_view];
        // Vulkan reads only the one of the three arrays that suits the type.
        let mut write = vk::WriteDescriptorSet::default()
            .dst_set(sets[descriptor.set as usize])
            .dst_binding(descriptor.binding)
            .dst_array_element(descriptor.element)
            .descriptor_type(descriptor.ty)
            .buffer_info(&buffers)
            .image_info(&images)
            .texel_buffer_view(&views);
        let scenes = [allocated.scene];
        let mut scene = vk::WriteDescriptorSetAccelerationStructureKHR::default()
            .acceleration_structures(&scenes);
        if descriptor.ty == vk::DescriptorType::ACCELERATION_STRUCTURE_KHR {
            write = write.push_next(&mut scene);
        }
        // SAFETY: the set's layout was made for this descriptor.
        unsafe { self.device.raw.update_descriptor_sets(&[write], &[]) };
    }
}
