//! An instance and a device with the version, extensions and features that some modules need.

use std::collections::BTreeSet;
use std::ffi::{CString, c_char};
use std::rc::Rc;

use anyhow::{Context, Result};
use ash::{ext, vk};

use super::addresses::Addressing;
use super::features::Chain;
use super::layer::{self, Log};
use super::{Validation, adapter};
use crate::module::Needs;

/// A device with one queue, for graphics and compute.
pub(super) struct Device {
    pub raw: ash::Device,
    pub queue_family: u32,
    pub memory: vk::PhysicalDeviceMemoryProperties,
    /// `None` if its buffers have no addresses.
    pub addressing: Option<Addressing>,
    pub instance: Instance,
}

pub(super) struct Instance {
    pub raw: ash::Instance,
    messenger: Option<(ext::debug_utils::Instance, vk::DebugUtilsMessengerEXT)>,
    /// At a fixed address, which the layer holds.
    pub log: Rc<Log>,
}

impl Device {
    /// `entry` must outlive the result.
    pub fn new(entry: &ash::Entry, needs: &Needs, validation: Validation) -> Result<Self> {
        let log = Rc::<Log>::default();
        let instance = Instance::new(entry, needs, validation, Rc::clone(&log));
        log.judge(instance.and_then(|instance| Self::create(instance, needs)))
    }

    fn create(instance: Instance, needs: &Needs) -> Result<Self> {
        let physical = adapter::choose(&instance.raw)?;
        let abilities = vk::QueueFlags::GRAPHICS | vk::QueueFlags::COMPUTE;
        let mut features = Chain::of_features(&needs.device_features)?;
        let core = features.core();
        let names = c_strings(&needs.device_extensions)?;
        let extensions = pointers(&names);
        // SAFETY: the device is this instance's, and the chain of features outlives the call.
        unsafe {
            let (queue_family, _) = (0..)
                .zip(instance.raw.get_physical_device_queue_family_properties(physical))
                .find(|(_, family)| family.queue_flags.contains(abilities))
                .context("the device has no queue for both graphics and compute")?;
            let queues = [vk::DeviceQueueCreateInfo::default()
                .queue_family_index(queue_family)
                .queue_priorities(&[1.0])];
            let mut info = vk::DeviceCreateInfo::default()
                .queue_create_infos(&queues)
                .enabled_extension_names(&extensions)
                .enabled_features(&core);
            info.p_next = features.link();
            let raw = instance.raw.create_device(physical, &info, None);
            let raw = raw.context("cannot create a device")?;
            let memory = instance.raw.get_physical_device_memory_properties(physical);
            Ok(Self { raw, queue_family, memory, addressing: Addressing::of(needs), instance })
        }
    }
}

impl Instance {
    fn new(
        entry: &ash::Entry,
        needs: &Needs,
        validation: Validation,
        log: Rc<Log>,
    ) -> Result<Self> {
        let application = vk::ApplicationInfo::default().api_version(needs.api_version()?);
        let names = c_strings(&needs.instance_extensions)?;
        let mut extensions = pointers(&names);
        let (layers, settings) = ([layer::NAME.as_ptr()], layer::settings());
        let mut settings = vk::LayerSettingsCreateInfoEXT::default().settings(&settings);
        let mut early_messenger = log.messenger();
        let mut info = vk::InstanceCreateInfo::default().application_info(&application);
        if validation == Validation::On {
            extensions
                .extend([ext::debug_utils::NAME.as_ptr(), ext::layer_settings::NAME.as_ptr()]);
            info = info.enabled_layer_names(&layers);
            info = info.push_next(&mut settings).push_next(&mut early_messenger);
        }
        // SAFETY: the descriptions outlive the calls, and the log outlives the instance.
        unsafe {
            let raw = entry.create_instance(&info.enabled_extension_names(&extensions), None);
            let mut instance =
                Self { raw: raw.context("cannot create an instance")?, messenger: None, log };
            if validation == Validation::On {
                let utils = ext::debug_utils::Instance::new(entry, &instance.raw);
                let handle = utils.create_debug_utils_messenger(&instance.log.messenger(), None)?;
                instance.messenger = Some((utils, handle));
            }
            Ok(instance)
        }
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: every job has finished and has destroyed what it made.
        unsafe { self.raw.destroy_device(None) };
    }
}

impl Drop for Instance {
    fn drop(&mut self) {
        // SAFETY: its device is gone.
        unsafe {
            if let Some((utils, messenger)) = &self.messenger {
                utils.destroy_debug_utils_messenger(*messenger, None);
            }
            self.raw.destroy_instance(None);
        }
    }
}

fn c_strings(names: &BTreeSet<String>) -> Result<Vec<CString>> {
    names.iter().map(|name| Ok(CString::new(name.as_str())?)).collect()
}

fn pointers(names: &[CString]) -> Vec<*const c_char> {
    names.iter().map(|name| name.as_ptr()).collect()
}
