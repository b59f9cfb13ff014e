//! A SPIR-V module, and the parts of its reflection that it takes to run it.

use std::collections::BTreeSet;
use std::io::Cursor;

use anyhow::{Context, Result, bail, ensure};
use ash::vk;
use serde::Deserialize;

/// A module with its reflection.
pub struct Module {
    pub(crate) words: Vec<u32>,
    pub(crate) json: String,
    pub(crate) reflection: Reflection,
}

#[derive(Deserialize)]
pub(crate) struct Reflection {
    pub entry_points: Vec<EntryPoint>,
    pub bindings: Vec<Binding>,
    #[serde(flatten)]
    needs: Needs,
}

#[derive(Deserialize)]
pub(crate) struct EntryPoint {
    pub name: String,
    pub stage: String,
    pub kernel: Option<serde::de::IgnoredAny>,
}

#[derive(Deserialize)]
pub(crate) struct Binding {
    pub set: u32,
    pub binding: u32,
    pub kind: String,
}

/// What some modules ask of Vulkan.
#[derive(Clone, Default, PartialEq, Eq, Hash, Deserialize)]
pub(crate) struct Needs {
    spirv_version: String,
    #[serde(default)]
    pub instance_extensions: BTreeSet<String>,
    pub device_extensions: BTreeSet<String>,
    pub device_features: BTreeSet<String>,
    #[serde(default)]
    pub device_properties: BTreeSet<String>,
    pub subgroup_operations: BTreeSet<String>,
}

impl Module {
    /// Takes the contents of a `.spv` file, and the JSON that describes it.
    pub fn new(bytes: &[u8], json: String) -> Result<Self> {
        let words = ash::util::read_spv(&mut Cursor::new(bytes)).context("unreadable module")?;
        let reflection = serde_json::from_str(&json).context("unreadable reflection")?;
        Ok(Self { words, json, reflection })
    }

    /// Takes a feature or an extension out of the reflection, to show that the module needs it.
    pub fn forget(&mut self, name: &str) -> Result<()> {
        let mut json: serde_json::Value = serde_json::from_str(&self.json)?;
        let mut was_listed = false;
        for key in ["device_features", "device_extensions", "instance_extensions"] {
            let Some(names) = json.get_mut(key).and_then(|it| it.as_array_mut()) else { continue };
            was_listed |= names.extract_if(.., |listed| listed == name).count() > 0;
        }
        ensure!(was_listed, "the reflection does not list {name}");
        *self = Self::new(&self.to_bytes(), json.to_string())?;
        Ok(())
    }

    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        self.words.iter().flat_map(|word| word.to_le_bytes()).collect()
    }
}

impl Needs {
    /// The needs of all stages of a pipeline.
    pub fn of(modules: &[Module]) -> Self {
        let mut all = Self::default();
        for needs in modules.iter().map(|module| module.reflection.needs.clone()) {
            all.spirv_version = all.spirv_version.max(needs.spirv_version);
            all.instance_extensions.extend(needs.instance_extensions);
            all.device_extensions.extend(needs.device_extensions);
            all.device_features.extend(needs.device_features);
            all.device_properties.extend(needs.device_properties);
            all.subgroup_operations.extend(needs.subgroup_operations);
        }
        all
    }

    /// The oldest Vulkan that takes the modules.
    pub fn api_version(&self) -> Result<u32> {
        Ok(match self.spirv_version.as_str() {
            "1.0" => vk::API_VERSION_1_0,
            "1.1" | "1.2" | "1.3" => vk::API_VERSION_1_1,
            "1.4" if self.device_extensions.contains("VK_KHR_spirv_1_4") => vk::API_VERSION_1_1,
            "1.4" | "1.5" => vk::API_VERSION_1_2,
            "1.6" => vk::API_VERSION_1_3,
            other => bail!("unknown version of SPIR-V: {other}"),
        })
    }
}
