//! Loads Vulkan, and gives each job a device with exactly what its modules' reflection lists.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use tools::ADVICE;

use super::adapter::Adapter;
use super::device::Device;
use super::{Job, layer};
use crate::module::{Module, Needs};

/// Some drivers allow a process only a few devices.
const MAX_DEVICES: usize = 16;

/// Which driver to use, unless `VK_DRIVER_FILES` names one.
#[derive(Clone, Copy)]
pub enum Prefer {
    /// The lavapipe among the test tools, so that a test means the same on every machine.
    Lavapipe,
    /// A GPU, if there is one.
    Gpu,
}

/// Whether jobs run under Khronos's validation layer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Validation {
    /// A warning or an error from the layer fails the job.
    On,
    /// The layer need not be installed.
    Off,
}

/// A physical device, and the logical devices that have been made of it.
pub struct Driver {
    devices: HashMap<Needs, Device>,
    adapter: Adapter,
    validation: Validation,
    /// Last, as it keeps the loader in memory.
    entry: ash::Entry,
}

impl Driver {
    /// Call this before starting any thread: it sets environment variables.
    pub fn open(prefer: Prefer, validation: Validation) -> Result<Self> {
        let entry = load(prefer).with_context(|| format!("no Vulkan loader: {ADVICE}"))?;
        let adapter =
            Adapter::new(&entry).with_context(|| format!("no Vulkan device: {ADVICE}"))?;
        let is_ready = validation == Validation::Off || layer::is_installed(&entry)?;
        ensure!(is_ready, "no Vulkan validation layer: {ADVICE}");
        Ok(Self { devices: HashMap::new(), adapter, validation, entry })
    }

    /// The name of the physical device.
    pub fn name(&self) -> String {
        self.adapter.name()
    }

    /// Runs valid modules as one pipeline, and returns the contents of the job's resources.
    ///
    /// The error is [`Unsupported`](super::Unsupported) if the device lacks something.
    pub fn run(&mut self, modules: &[Module], job: &Job) -> Result<Vec<Vec<u8>>> {
        let mut needs = Needs::of(modules);
        if !job.scenes.is_empty() || !job.groups.is_empty() {
            // Building a scene or a shader binding table takes more than using it.
            let features = ["accelerationStructure", "bufferDeviceAddress"];
            needs.device_features.extend(features.map(str::to_owned));
        }
        if !job.sparse.is_empty() {
            needs
                .device_features
                .extend(["sparseBinding", "sparseResidencyImage2D"].map(Into::into));
        }
        self.adapter.check_job(job)?;
        if self.devices.len() == MAX_DEVICES && !self.devices.contains_key(&needs) {
            self.devices.clear();
        }
        let device = match self.devices.entry(needs) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                self.adapter.check_needs(new.key())?;
                let device = Device::new(&self.entry, new.key(), self.validation)?;
                new.insert(device)
            }
        };
        device.instance.log.judge(device.run(modules, job))
    }
}

/// A loader, lavapipe and layer beside `spirv-val` win over the system's, which are often old.
fn load(prefer: Prefer) -> Result<ash::Entry> {
    let prefix = tools::find("spirv-val")
        .ok()
        .and_then(|tool| Some(fs::canonicalize(tool).ok()?.parent()?.parent()?.to_owned()));
    let drivers = match prefer {
        Prefer::Lavapipe => "VK_DRIVER_FILES",
        Prefer::Gpu => "VK_ADD_DRIVER_FILES",
    };
    let under_prefix = |path| Some(prefix.as_ref()?.join(path)).filter(|path| path.exists());
    let defaults = [
        (drivers, prefix.as_deref().and_then(lavapipe_manifest)),
        ("VK_ADD_LAYER_PATH", under_prefix("share/vulkan/explicit_layer.d")),
    ];
    // SAFETY: no other thread reads the environment yet, and the library is a Vulkan loader.
    unsafe {
        env::set_var("MESA_SHADER_CACHE_DISABLE", "true");
        for (variable, value) in defaults {
            if let (None, Some(value)) = (env::var_os(variable), value) {
                env::set_var(variable, value);
            }
        }
        Ok(match under_prefix("lib/libvulkan.so.1") {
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
