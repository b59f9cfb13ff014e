//! Runs clang's HLSL front end, whose IR is the back end's other main input.

use std::path::Path;

use anyhow::Result;

/// The versions that llspv reads the IR of.
pub const NAMES: [&str; 2] = ["clang-22", "clang-23"];

/// Holds the `hlsl.h` that packaged clangs lack.
const INCLUDE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/include");

/// Writes the IR that `clang` makes of `source` to `output`. `flags` are DXC's.
pub fn emit_ir(clang: &str, source: &Path, flags: &[&str], output: &Path) -> Result<()> {
    let mut command = crate::command(clang)?;
    command.args(["--driver-mode=dxc", "-spirv", "-fspv-target-env=vulkan1.3", "-I", INCLUDE]);
    // The last operand cannot be taken for a flag, though it starts with a slash as DXC's may.
    command.args(flags).args(["-Xclang", "-emit-llvm", "-Fc"]).arg(output).arg("--").arg(source);
    crate::run(&mut command, &[]).map(drop)
}
