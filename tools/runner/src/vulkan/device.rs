//! Finds a Vulkan driver, and opens its device with every feature that a shader may need.
//!
//! A loader and a lavapipe installed beside `spirv-val` win over the system's, which are often
//! old. `VK_DRIVER_FILES` chooses another driver.

#![expect(unsafe_code, reason = "Vulkan is a C interface")]

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use ash::{ext, khr, vk};

use tools::ADVICE;

/// A Vulkan 1.3 device with a compute queue.
pub struct Device {
    pub(super) raw: ash::Device,
    pub(super) queue_family: u32,
    pub(super) memory: vk::PhysicalDeviceMemoryProperties,
    instance: ash::Instance,
    /// Keeps the loader in memory.
    _entry: ash::Entry,
}

impl Device {
    /// Opens the first device. Call it before starting any thread: it sets environment variables.
    pub fn open() -> Result<Self> {
        let entry = load().with_context(|| format!("no Vulkan loader: {ADVICE}"))?;
        Self::create(entry).with_context(|| format!("no Vulkan 1.3 device: {ADVICE}"))
    }

    fn create(entry: ash::Entry) -> Result<Self> {
        let application = vk::ApplicationInfo::default().api_version(vk::API_VERSION_1_3);
        let info = vk::InstanceCreateInfo::default().application_info(&application);
        // SAFETY: each handle comes from the call before it, and `entry` outlives them all.
        unsafe {
            let instance = entry.create_instance(&info, None)?;
            let physical = *instance.enumerate_physical_devices()?.first().context("none found")?;
            let families = instance.get_physical_device_queue_family_properties(physical);
            let computes = |family: &vk::QueueFamilyProperties| {
                family.queue_flags.contains(vk::QueueFlags::COMPUTE)
            };
            let queue_family = families.iter().position(computes).context("no queue")? as u32;
            let raw = create_with_all_features(&instance, physical, queue_family)?;
            let memory = instance.get_physical_device_memory_properties(physical);
            Ok(Self { raw, queue_family, memory, instance, _entry: entry })
        }
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: every dispatch has finished and has destroyed what it made.
        unsafe {
            self.raw.destroy_device(None);
            self.instance.destroy_instance(None);
        }
    }
}

fn load() -> Result<ash::Entry> {
    let prefix = tools::find("spirv-val")
        .ok()
        .and_then(|tool| Some(fs::canonicalize(tool).ok()?.parent()?.parent()?.to_owned()));
    let driver = prefix.as_deref().and_then(lavapipe_manifest);
    let loader = prefix.map(|prefix| prefix.join("lib/libvulkan.so.1"));
    // SAFETY: no other thread reads the environment yet, and the library is a Vulkan loader.
    unsafe {
        env::set_var("MESA_SHADER_CACHE_DISABLE", "true");
        if let (Some(driver), None) = (driver, env::var_os("VK_DRIVER_FILES")) {
            env::set_var("VK_DRIVER_FILES", driver);
        }
        Ok(match loader.filter(|loader| loader.exists()) {
            Some(loader) => ash::Entry::load_from(loader)?,
            None => ash::Entry::load()?,
        })
    }
}

fn lavapipe_manifest(prefix: &Path) -> Option<PathBuf> {
    let mut manifests = fs::read_dir(prefix.join("share/vulkan/icd.d")).ok()?.flatten();
    let manifest = manifests.find(|file| file.file_name().to_string_lossy().starts_with("lvp_icd"));
    Some(manifest?.path())
}

/// # Safety
///
/// `physical` must belong to `instance` and have that queue family.
unsafe fn create_with_all_features(
    instance: &ash::Instance,
    physical: vk::PhysicalDevice,
    queue_family: u32,
) -> Result<ash::Device> {
    let mut core11 = vk::PhysicalDeviceVulkan11Features::default();
    let mut core12 = vk::PhysicalDeviceVulkan12Features::default();
    let mut core13 = vk::PhysicalDeviceVulkan13Features::default();
    let mut reconvergence = vk::PhysicalDeviceShaderMaximalReconvergenceFeaturesKHR::default();
    let mut float_atomics = vk::PhysicalDeviceShaderAtomicFloatFeaturesEXT::default();
    let mut image_atomics = vk::PhysicalDeviceShaderImageAtomicInt64FeaturesEXT::default();
    let optional: [(_, &mut dyn vk::ExtendsPhysicalDeviceFeatures2); 3] = [
        (khr::shader_maximal_reconvergence::NAME, &mut reconvergence),
        (ext::shader_atomic_float::NAME, &mut float_atomics),
        (ext::shader_image_atomic_int64::NAME, &mut image_atomics),
    ];
    let mut features = vk::PhysicalDeviceFeatures2::default()
        .push_next(&mut core11)
        .push_next(&mut core12)
        .push_next(&mut core13);
    // SAFETY: the caller vouches for the handles, and the chain of features outlives the calls.
    unsafe {
        let available = instance.enumerate_device_extension_properties(physical)?;
        let mut extensions = Vec::new();
        for (name, feature) in optional {
            if available.iter().any(|extension| extension.extension_name_as_c_str() == Ok(name)) {
                extensions.push(name.as_ptr());
                features = features.push_next(feature);
            }
        }
        instance.get_physical_device_features2(physical, &mut features);
        let queues = [vk::DeviceQueueCreateInfo::default()
            .queue_family_index(queue_family)
            .queue_priorities(&[1.0])];
        let info = vk::DeviceCreateInfo::default()
            .queue_create_infos(&queues)
            .enabled_extension_names(&extensions)
            .push_next(&mut features);
        Ok(instance.create_device(physical, &info, None)?)
    }
}
