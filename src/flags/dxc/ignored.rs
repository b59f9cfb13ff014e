//! The flags that builds pass to DXC and that change nothing which a Vulkan program can observe.
//!
//! Most are for DXIL and its container. The rest tune DXC's optimiser or the look of its output.

use clap::Args;

const SWITCHES: [&str; 48] = [
    "all-resources-bound",
    "all_resources_bound",
    "Cc",
    "disable-lifetime-markers",
    "disable-payload-qualifiers",
    "enable-lifetime-markers",
    "enable-payload-qualifiers",
    "export-shaders-only",
    "fdiagnostics-show-option",
    "fdisable-loc-tracking",
    "ffinite-math-only",
    "flegacy-resource-reservation",
    "fnew-inlining-behavior",
    "fno-diagnostics-show-option",
    "fno-finite-math-only",
    "force-zero-store-lifetimes",
    "fspv-fix-func-call-arguments",
    "fspv-reduce-load-size",
    "fspv-use-emulated-heap",
    "Ges",
    "Gfa",
    "Gfp",
    "ignore-opt-semdefs",
    "Lx",
    "Ni",
    "No",
    "no-legacy-cbuf-layout",
    "nologo",
    "not_use_legacy_cbuf_load",
    "pack-prefix-stable",
    "pack_prefix_stable",
    "preserve-intermediate-values",
    "Qembed_debug",
    "Qkeep_reflect_in_dxil",
    "Qpdb_in_private",
    "Qsource_in_debug_module",
    "Qstrip_debug",
    "Qstrip_priv",
    "Qstrip_reflect",
    "Qstrip_reflect_from_dxil",
    "Qstrip_rootsignature",
    "Qunused-arguments",
    "res-may-alias",
    "res_may_alias",
    "Vd",
    "Zs",
    "Zsb",
    "Zss",
];

const WITH_VALUE: [&str; 12] = [
    "default-linkage",
    "encoding",
    "fdiagnostics-format",
    "force-rootsig-ver",
    "force_rootsig_ver",
    "ignore-semdef",
    "Oconfig",
    "opt-disable",
    "opt-enable",
    "override-semdef",
    "rootsig-define",
    "validator-version",
];

/// Flags that are accepted, and without effect.
#[derive(Args, Debug)]
#[group(skip)]
#[command(about = None, long_about = None, next_help_heading = "Without effect")]
pub struct IgnoredArgs {
    /// These switches of DXC's
    #[arg(long = "spirv", visible_aliases = SWITCHES)]
    _switches: bool,
    /// These flags with a value
    #[arg(long = "clang", value_name = "VALUE", visible_aliases = WITH_VALUE)]
    _values: Vec<std::ffi::OsString>,
    /// Leave it to the driver whether denormal floats are kept, which is the default
    #[arg(long = "denorm", value_name = "MODE", value_parser = ["any"])]
    _denormals: Option<String>,
}
