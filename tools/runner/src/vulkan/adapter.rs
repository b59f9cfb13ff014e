//! Chooses the physical device, and says whether it can run a job.

use std::error::Error;
use std::fmt;

use anyhow::{Context, Result, bail};
use ash::vk;

use super::features::Chain;
use super::{Job, Kind};
use crate::module::Needs;

/// The error for a job that needs something that the device lacks.
#[derive(Debug)]
pub struct Unsupported(String);

impl fmt::Display for Unsupported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the device lacks {}", self.0)
    }
}

impl Error for Unsupported {}

fn require(is_there: bool, what: impl fmt::Display) -> Result<(), Unsupported> {
    if is_there { Ok(()) } else { Err(Unsupported(what.to_string())) }
}

/// The physical device, seen through an instance of its own that is new enough for any query.
pub(super) struct Adapter {
    instance: ash::Instance,
    physical: vk::PhysicalDevice,
    properties: vk::PhysicalDeviceProperties,
    subgroups: vk::PhysicalDeviceSubgroupProperties<'static>,
}

/// The first of the most capable kind of device.
pub(super) fn choose(instance: &ash::Instance) -> Result<vk::PhysicalDevice> {
    use vk::PhysicalDeviceType as Type;
    const KINDS: [Type; 5] =
        [Type::DISCRETE_GPU, Type::INTEGRATED_GPU, Type::VIRTUAL_GPU, Type::OTHER, Type::CPU];
    // SAFETY: the devices are this instance's.
    unsafe {
        let rank = |&device: &_| {
            let own = instance.get_physical_device_properties(device).device_type;
            KINDS.iter().position(|&kind| kind == own)
        };
        instance.enumerate_physical_devices()?.into_iter().min_by_key(rank).context("none found")
    }
}

impl Adapter {
    /// `entry` must outlive the result.
    pub fn new(entry: &ash::Entry) -> Result<Self> {
        let application = vk::ApplicationInfo::default().api_version(vk::API_VERSION_1_3);
        let info = vk::InstanceCreateInfo::default().application_info(&application);
        let mut subgroups = vk::PhysicalDeviceSubgroupProperties::default();
        let mut all = vk::PhysicalDeviceProperties2::default().push_next(&mut subgroups);
        // SAFETY: each handle comes from the call before it.
        unsafe {
            let instance = entry.create_instance(&info, None)?;
            let physical = choose(&instance)?;
            instance.get_physical_device_properties2(physical, &mut all);
            Ok(Self { instance, physical, properties: all.properties, subgroups })
        }
    }

    pub fn name(&self) -> String {
        self.properties.device_name_as_c_str().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn check_needs(&self, needs: &Needs) -> Result<()> {
        let Self { instance, physical, .. } = self;
        let wanted_features = Chain::of_features(&needs.device_features)?;
        let wanted_properties = Chain::of_properties(&needs.device_properties)?;
        wanted_features.check_origins(needs)?;
        wanted_properties.check_origins(needs)?;
        let version = needs.api_version()?;
        let minor = vk::api_version_minor(version);
        require(self.properties.api_version >= version, format_args!("Vulkan 1.{minor}"))?;

        let (mut features, mut properties) = (wanted_features.clone(), wanted_properties.clone());
        let mut all_features = vk::PhysicalDeviceFeatures2::default();
        let mut all_properties = vk::PhysicalDeviceProperties2::default();
        (all_features.p_next, all_properties.p_next) = (features.link(), properties.link());
        // SAFETY: the device is this instance's, and the chains outlive the calls.
        let extensions = unsafe {
            instance.get_physical_device_features2(*physical, &mut all_features);
            instance.get_physical_device_properties2(*physical, &mut all_properties);
            instance.enumerate_device_extension_properties(*physical)?
        };
        features.set_core(all_features.features);

        for name in &needs.device_extensions {
            let mut names = extensions.iter().flat_map(|it| it.extension_name_as_c_str());
            require(names.any(|own| own.to_bytes() == name.as_bytes()), name)?;
        }
        for (wanted, found) in [(wanted_features, features), (wanted_properties, properties)] {
            wanted
                .names()
                .try_for_each(|name| require(found.names().any(|it| it == name), name))?;
        }
        for name in &needs.subgroup_operations {
            let is_there = self.subgroups.supported_operations.contains(subgroup_operation(name)?);
            require(is_there, format_args!("{name} subgroup operations"))?;
        }
        Ok(())
    }

    pub fn check_job(&self, job: &Job) -> Result<(), Unsupported> {
        let (size, least) = (self.subgroups.subgroup_size, job.subgroup_sizes.start());
        let fits = job.subgroup_sizes.contains(&size);
        require(fits, format_args!("subgroups of {least}: it has {size}"))?;
        job.resources.iter().try_for_each(|resource| self.check_format(resource.kind))
    }

    fn check_format(&self, kind: Kind) -> Result<(), Unsupported> {
        use vk::FormatFeatureFlags as Use;
        let (format, usage) = match kind {
            Kind::Scene | Kind::Storage | Kind::Uniform => return Ok(()),
            Kind::Sampler(_) | Kind::AddressingSampler { .. } => return Ok(()),
            Kind::Texels { format, writable: true } => (format, Use::STORAGE_TEXEL_BUFFER),
            Kind::Texels { format, writable: false } => (format, Use::UNIFORM_TEXEL_BUFFER),
            Kind::Texture { format, .. } | Kind::Image { format, writable: false, .. } => {
                (format, Use::SAMPLED_IMAGE)
            }
            Kind::StorageImage { format, .. } | Kind::Image { format, .. } => {
                (format, Use::STORAGE_IMAGE)
            }
            Kind::Attribute { format, .. } => (format, Use::VERTEX_BUFFER),
            Kind::Target { format, .. } | Kind::SubpassInput { format, .. } => {
                (format, Use::COLOR_ATTACHMENT)
            }
        };
        // SAFETY: the device is this instance's.
        let uses =
            unsafe { self.instance.get_physical_device_format_properties(self.physical, format) };
        let uses = uses.buffer_features | uses.optimal_tiling_features;
        require(uses.contains(usage), format_args!("{usage:?} for {format:?}"))
    }
}

impl Drop for Adapter {
    fn drop(&mut self) {
        // SAFETY: nothing was made from this instance.
        unsafe { self.instance.destroy_instance(None) };
    }
}

fn subgroup_operation(name: &str) -> Result<vk::SubgroupFeatureFlags> {
    use vk::SubgroupFeatureFlags as Operation;
    Ok(match name {
        "basic" => Operation::BASIC,
        "vote" => Operation::VOTE,
        "arithmetic" => Operation::ARITHMETIC,
        "ballot" => Operation::BALLOT,
        "shuffle" => Operation::SHUFFLE,
        "shuffle_relative" => Operation::SHUFFLE_RELATIVE,
        "clustered" => Operation::CLUSTERED,
        "quad" => Operation::QUAD,
        "rotate" | "rotate_khr" => Operation::ROTATE_KHR,
        _ => bail!("unknown subgroup operation {name}"),
    })
}
