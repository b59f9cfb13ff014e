//! Decides which extensions a module needs on a target, and whether it may have them.

use rspirv::dr::Operand;
use spirv::Capability;

use super::capabilities::Needs;
use crate::diagnostic::Code;
use crate::error::{Error, Result};
use crate::target::TargetEnv;

/// The extensions to declare, in alphabetical order.
pub(super) fn select(
    needs: &Needs,
    target: TargetEnv,
    declared: &[String],
    allowed: Option<&[String]>,
) -> Result<Vec<String>> {
    let is_allowed = |it: &str| allowed.is_none_or(|all| all.iter().any(|name| covers(name, it)));
    let mut wanted = needs.extensions.clone();
    for &capability in &needs.capabilities {
        let name = format!("the capability {capability:?}");
        if is_for_kernels(capability) {
            return Err(Error::unsupported(format!("{name} is OpenCL's, and Vulkan lacks it")));
        } else if is_subgroup_operation(capability) {
            require_target(target, TargetEnv::Vulkan1_1, &format!("a wave operation ({name})"))?;
        }
        let providers = Operand::Capability(capability).required_extensions();
        if !declared.iter().any(|it| providers.contains(&&**it)) {
            let usable: Vec<_> = providers.iter().copied().filter(|it| is_allowed(it)).collect();
            let provider = preferred(&usable).or(preferred(&providers));
            wanted.extend(provider.map(|extension| (extension.to_owned(), name)));
        }
    }
    wanted.retain(|(extension, _)| core_since(extension).is_none_or(|since| target < since));
    wanted.retain(|(extension, _)| !declared.contains(extension));
    for (extension, reason) in &wanted {
        require_target(target, available_since(extension), &format!("{extension}, for {reason},"))?;
        if !is_allowed(extension) {
            return Err(Error::unsupported(format!(
                "{reason} needs the extension {extension} on {target}, \
                 which is not among the allowed extensions"
            ))
            .with_code(Code::ExtensionNotAllowed));
        }
    }
    let mut extensions: Vec<_> = wanted.into_iter().map(|(extension, _)| extension).collect();
    extensions.extend_from_slice(declared);
    extensions.sort_unstable();
    extensions.dedup();
    Ok(extensions)
}

/// Of extensions that offer the same thing, the one that most devices have.
pub(super) fn preferred<'a>(providers: &[&'a str]) -> Option<&'a str> {
    providers.iter().find(|name| covers("KHR", name)).or(providers.first()).copied()
}

fn covers(allowed: &str, extension: &str) -> bool {
    allowed == extension || allowed == "KHR" && extension.starts_with("SPV_KHR_")
}

fn require_target(target: TargetEnv, oldest: TargetEnv, feature: &str) -> Result<()> {
    if target >= oldest {
        return Ok(());
    }
    Err(Error::unsupported(format!(
        "{feature} needs {oldest} or later, but the target is {target}"
    ))
    .with_code(Code::TargetTooOld))
}

fn is_for_kernels(capability: Capability) -> bool {
    matches!(capability, Capability::Kernel | Capability::Addresses)
        || Operand::Capability(capability).required_capabilities().into_iter().any(is_for_kernels)
}

fn is_subgroup_operation(capability: Capability) -> bool {
    capability == Capability::GroupNonUniform
        || Operand::Capability(capability).required_capabilities() == [Capability::GroupNonUniform]
}

/// The first target whose version of SPIR-V includes an extension.
fn core_since(extension: &str) -> Option<TargetEnv> {
    Some(match extension {
        "SPV_KHR_16bit_storage"
        | "SPV_KHR_device_group"
        | "SPV_KHR_multiview"
        | "SPV_KHR_shader_draw_parameters"
        | "SPV_KHR_storage_buffer_storage_class"
        | "SPV_KHR_variable_pointers" => TargetEnv::Vulkan1_1,
        "SPV_EXT_descriptor_indexing"
        | "SPV_GOOGLE_decorate_string"
        | "SPV_GOOGLE_hlsl_functionality1"
        | "SPV_KHR_8bit_storage"
        | "SPV_KHR_float_controls"
        | "SPV_KHR_no_integer_wrap_decoration"
        | "SPV_KHR_physical_storage_buffer"
        | "SPV_KHR_vulkan_memory_model" => TargetEnv::Vulkan1_2,
        "SPV_EXT_demote_to_helper_invocation"
        | "SPV_KHR_integer_dot_product"
        | "SPV_KHR_non_semantic_info"
        | "SPV_KHR_terminate_invocation" => TargetEnv::Vulkan1_3,
        _ => return None,
    })
}

/// The first target on which a device can offer an extension.
fn available_since(extension: &str) -> TargetEnv {
    match extension {
        "SPV_KHR_float_controls2" | "SPV_KHR_maximal_reconvergence" | "SPV_KHR_quad_control" => {
            TargetEnv::Vulkan1_1
        }
        "SPV_EXT_mesh_shader"
        | "SPV_KHR_ray_query"
        | "SPV_KHR_ray_tracing"
        | "SPV_KHR_workgroup_memory_explicit_layout" => TargetEnv::Vulkan1_2,
        _ => TargetEnv::Vulkan1_0,
    }
}
