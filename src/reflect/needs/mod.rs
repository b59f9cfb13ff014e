//! What a device must offer, in the words of `vkCreateDevice`.
//!
//! Needs come from the capabilities and the extensions that a module declares, from its code where
//! no capability tells, and from the layout of its blocks. Extensions are then closed under their
//! dependencies, and those that the Vulkan version includes are left out.

mod capabilities;
mod code;
mod extensions;

use std::collections::BTreeSet;

use rspirv::dr::Operand;
use serde::Serialize;

use self::extensions::Api;
use super::layout;
use super::types::Describer;
use crate::spv::{Inspect, Program};
use crate::target::TargetEnv;

/// One thing that a device must offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    /// A member of a `VkPhysicalDevice...Features` struct.
    Feature(&'static str),
    /// A boolean member of a `VkPhysicalDevice...Properties` struct.
    Property(&'static str),
    /// A bit of `VkSubgroupFeatureFlags`.
    Subgroup(&'static str),
    /// An extension, or a version of Vulkan.
    Enable(Api),
    /// Any of these will do. The first is taken if the module needs none of them otherwise.
    AnyOf(&'static [Need]),
}

#[derive(Default, Serialize)]
pub(super) struct Needs<'m> {
    spirv_capabilities: BTreeSet<String>,
    spirv_extensions: BTreeSet<&'m str>,
    device_features: BTreeSet<&'static str>,
    subgroup_operations: BTreeSet<&'static str>,
    device_extensions: BTreeSet<&'static str>,
    instance_extensions: BTreeSet<&'static str>,
    device_properties: BTreeSet<&'static str>,
    /// The stages that `subgroupSupportedStages` must hold.
    subgroup_stages: BTreeSet<String>,
    /// The oldest version that can offer all this. The lists of extensions are for it.
    vulkan_version: &'static str,
    /// The capabilities and SPIR-V extensions that the tables lack.
    unknown_needs: BTreeSet<String>,
}

pub(super) fn of<'m>(program: &'m Program, describer: &Describer) -> Needs<'m> {
    let index = &program.index;
    let code::Findings { mut needs, subgroup_stages } = code::inspect(program, describer);
    let mut lists = Needs { subgroup_stages, ..Needs::default() };
    let mut declared = |name: &str, row: Option<&[Need]>| match row {
        Some(row) => needs.extend(row),
        None => _ = lists.unknown_needs.insert(name.to_owned()),
    };
    for declaration in &index.module.capabilities {
        if let [Operand::Capability(capability)] = declaration.operands[..] {
            let name = format!("{capability:?}");
            declared(&name, capabilities::needs(capability));
            lists.spirv_capabilities.insert(name);
        }
    }
    for name in index.module.extensions.iter().map(|it| it.string(0)) {
        declared(name, extensions::needs(name));
        lists.spirv_extensions.insert(name);
    }
    needs.extend(layout_needs(describer));
    needs.insert(Need::Enable(extensions::for_version(index.version())));
    settle_choices(&mut needs);
    // These two features come with an extension that no SPIR-V extension stands for.
    if capabilities::INT64_ATOMICS[..2].iter().any(|feature| needs.contains(feature)) {
        needs.insert(Need::Enable(Api::KHR_shader_atomic_int64));
    }
    lists.fill(&needs);
    lists
}

fn layout_needs(describer: &Describer) -> impl Iterator<Item = Need> + use<> {
    use Need::{Enable, Feature};
    let layout::Departures { relaxed, uniform_standard, scalar, workgroup_scalar } =
        layout::departures(describer);
    let needs = [
        (relaxed, Enable(Api::KHR_relaxed_block_layout)),
        (uniform_standard, Feature("uniformBufferStandardLayout")),
        (uniform_standard, Enable(Api::KHR_uniform_buffer_standard_layout)),
        (scalar, Feature("scalarBlockLayout")),
        (scalar, Enable(Api::EXT_scalar_block_layout)),
        (workgroup_scalar, Feature("workgroupMemoryExplicitLayoutScalarBlockLayout")),
    ];
    needs.into_iter().filter_map(|(applies, need)| applies.then_some(need))
}

fn settle_choices(needs: &mut BTreeSet<Need>) {
    for need in needs.clone() {
        if let Need::AnyOf(choices) = need
            && !choices.iter().any(|choice| needs.contains(choice))
        {
            needs.extend(choices.first());
        }
    }
}

impl Needs<'_> {
    fn fill(&mut self, needs: &BTreeSet<Need>) {
        let mut wanted = Vec::new();
        for &need in needs {
            match need {
                Need::Feature(name) => _ = self.device_features.insert(name),
                Need::Property(name) => _ = self.device_properties.insert(name),
                Need::Subgroup(name) => _ = self.subgroup_operations.insert(name),
                Need::Enable(api) => wanted.push(api),
                Need::AnyOf(_) => {}
            }
        }
        let (version, enabled) = extensions::resolve(wanted);
        for extension in enabled {
            let list = match extension.is_of_instance() {
                true => &mut self.instance_extensions,
                false => &mut self.device_extensions,
            };
            list.insert(extension.name());
        }
        // This extension had no feature until it joined the core.
        if version == TargetEnv::Vulkan1_0 {
            self.device_features.remove("shaderDrawParameters");
        }
        self.vulkan_version = version.name().trim_start_matches("vulkan");
    }
}
