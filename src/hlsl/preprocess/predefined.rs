//! The macros that are defined before a shader starts: DXC's, and those of `-D`.

use std::fmt::Write;

use crate::hlsl::{Options, Stage};

/// DXC is a fork of clang 3.7, and says so. Its version is the one whose language we follow.
const FIXED: &str = "\
#define __llspv__ 1
#define __hlsl_dx_compiler 1
#define __spirv__ 1
#define __DXC_VERSION_MAJOR 1
#define __DXC_VERSION_MINOR 9
#define __DXC_VERSION_RELEASE 2607
#define __DXC_VERSION_COMMITS 0
#define __llvm__ 1
#define __clang__ 1
#define __clang_major__ 3
#define __clang_minor__ 7
#define __clang_patchlevel__ 0
#define __GNUC__ 4
#define __GNUC_MINOR__ 2
#define __GNUC_PATCHLEVEL__ 1
#define __DATE__ \"??? ?? ????\"
#define __TIME__ \"??:??:??\"
";

/// The definitions, as directives.
pub fn definitions(options: &Options) -> String {
    let mut text = FIXED.to_owned();
    let mut define = |name: &str, value: u32| _ = writeln!(text, "#define {name} {value}");
    let (profile, spirv) = (options.profile, options.target_env.spirv_version());
    define("__HLSL_VERSION", options.year);
    define("__SPIRV_MAJOR_VERSION__", spirv.0.into());
    define("__SPIRV_MINOR_VERSION__", spirv.1.into());
    define("__SHADER_TARGET_STAGE", profile.stage as u32);
    define("__SHADER_TARGET_MAJOR", profile.model.0.into());
    define("__SHADER_TARGET_MINOR", profile.model.1.into());
    for stage in Stage::WITH_PROFILES {
        define(&format!("__SHADER_STAGE_{}", stage.name().to_uppercase()), stage as u32);
    }
    if options.has_16_bit_types {
        define("__HLSL_ENABLE_16_BIT", 1);
    }
    for definition in &options.defines {
        let line = definition.lines().next().unwrap_or_default();
        let (name, value) = line.split_once('=').unwrap_or((line, "1"));
        // The blank line is for a value that ends in a backslash to splice.
        _ = writeln!(text, "#define {name} {value}\n");
    }
    text
}
