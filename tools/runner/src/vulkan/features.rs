//! Turns the names of features or properties into the structs that hold them.

use std::collections::BTreeSet;
use std::ffi::c_void;
use std::{mem, ptr};

use anyhow::{Context, Result, bail};
use ash::vk;

use super::members::{FEATURES, Members, Origin, PROPERTIES};
use crate::module::Needs;

const CORE: vk::StructureType = vk::StructureType::PHYSICAL_DEVICE_FEATURES_2;
const VULKAN_1_2: vk::StructureType = vk::StructureType::PHYSICAL_DEVICE_VULKAN_1_2_FEATURES;

/// The members of the longest struct, `VkPhysicalDeviceFeatures`.
type Flags = [vk::Bool32; 55];

/// Laid out as any struct of `members` is. Vulkan does not look past the members that it knows.
#[derive(Clone)]
#[repr(C)]
struct Link {
    kind: vk::StructureType,
    next: *mut c_void,
    flags: Flags,
    origin: Origin,
    names: &'static str,
}

impl Link {
    fn names(&self) -> impl Iterator<Item = &'static str> {
        let members = self.names.split(' ').zip(self.flags);
        members.filter_map(|(name, flag)| (flag == vk::TRUE).then_some(name))
    }
}

/// Structs in which some members are true.
#[derive(Clone)]
pub(super) struct Chain(Vec<Link>);

impl Chain {
    pub fn of_features(names: &BTreeSet<String>) -> Result<Self> {
        let chain = Self::new(FEATURES, names).context("in device_features")?;
        // A few features are only in the struct of Vulkan 1.2, which may not be mixed with the
        // structs that it gathers.
        if chain.0.iter().all(|link| link.kind != VULKAN_1_2) {
            return Ok(chain);
        }
        let mut table = FEATURES.to_vec();
        table.sort_by_key(|&(kind, ..)| kind != VULKAN_1_2);
        Self::new(&table, names)
    }

    pub fn of_properties(names: &BTreeSet<String>) -> Result<Self> {
        Self::new(PROPERTIES, names).context("in device_properties")
    }

    /// Sets each name in the first struct that has it.
    fn new(table: &[Members], wanted: &BTreeSet<String>) -> Result<Self> {
        let mut links = Vec::<Link>::new();
        for name in wanted {
            let find = |&(kind, origin, names): &Members| {
                Some((kind, origin, names, names.split(' ').position(|member| member == name)?))
            };
            let found = table.iter().find_map(find);
            let (kind, origin, names, member) =
                found.with_context(|| format!("unknown name {name}"))?;
            let link = links.iter().position(|link| link.kind == kind).unwrap_or_else(|| {
                links.push(Link { kind, next: ptr::null_mut(), flags: [0; _], origin, names });
                links.len() - 1
            });
            links[link].flags[member] = vk::TRUE;
        }
        Ok(Self(links))
    }

    /// Checks that the version or an extension brings each struct, which the layer does not do.
    pub fn check_origins(&self, needs: &Needs) -> Result<()> {
        let minor = vk::api_version_minor(needs.api_version()?);
        let lists = |extension| needs.device_extensions.contains(extension);
        for link in &self.0 {
            let missing = match link.origin {
                Origin::Core(since) | Origin::Promoted(_, since) if minor >= since => continue,
                Origin::Extension(name) | Origin::Promoted(name, _) if lists(name) => continue,
                Origin::Either(name, other) if lists(name) || lists(other) => continue,
                Origin::Core(since) => &format!("Vulkan 1.{since}"),
                Origin::Extension(name) | Origin::Promoted(name, _) | Origin::Either(name, _) => {
                    name
                }
            };
            let names = link.names().collect::<Vec<_>>().join(" and ");
            bail!("the reflection lists {names} for Vulkan 1.{minor}, but not {missing}");
        }
        Ok(())
    }

    /// The members that are true.
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.0.iter().flat_map(Link::names)
    }

    /// A `pNext` for all but the features of Vulkan 1.0. It is valid until the chain is next used.
    pub fn link(&mut self) -> *mut c_void {
        let links = self.0.iter_mut().filter(|link| link.kind != CORE);
        links.fold(ptr::null_mut(), |next, link| {
            link.next = next;
            ptr::from_mut(link).cast()
        })
    }

    /// The features of Vulkan 1.0, which that version cannot take in a chain.
    pub fn core(&self) -> vk::PhysicalDeviceFeatures {
        let flags = self.0.iter().find(|link| link.kind == CORE).map_or([0; _], |link| link.flags);
        // SAFETY: the struct is nothing but its flags.
        unsafe { mem::transmute::<Flags, vk::PhysicalDeviceFeatures>(flags) }
    }

    pub fn set_core(&mut self, features: vk::PhysicalDeviceFeatures) {
        if let Some(link) = self.0.iter_mut().find(|link| link.kind == CORE) {
            // SAFETY: the struct is nothing but its flags.
            link.flags = unsafe { mem::transmute::<vk::PhysicalDeviceFeatures, Flags>(features) };
        }
    }
}
