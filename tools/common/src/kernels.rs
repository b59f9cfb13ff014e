//! Runs the front ends of kernel languages, as docs/kernels.md tells users to.

use std::ffi::OsStr;
use std::path::Path;

use anyhow::{Result, bail};

/// The suffixes of their sources.
pub const SUFFIXES: [&str; 5] = ["cl", "cu", "c", "cpp", "rs"];

/// Each clang, with the level of optimisation at which the tests run it. rustc takes the level.
pub const BUILDS: [(&str, u8); 2] = [("clang-22", 2), ("clang-23", 0)];

const CUDA: &str =
    "--cuda-device-only --cuda-gpu-arch=sm_75 --cuda-feature=+ptx70 -nocudainc -nocudalib";

/// Holds `llspv_kernel.h`.
const KERNEL: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../kernel");

/// The IR of `source`, whose suffix gives its language. `flags` go to the front end.
pub fn emit_ir(source: &Path, (clang, level): (&str, u8), flags: &[String]) -> Result<Vec<u8>> {
    let (program, language) = match source.extension().and_then(OsStr::to_str) {
        Some("cl") => (clang, "-target spir64 -fgnu89-inline -cl-kernel-arg-info"),
        Some("cu") => (clang, CUDA),
        Some("c" | "cpp") => (clang, "-fconvergent-functions"),
        Some("rs") => ("rustc", "--edition 2024 --crate-type lib --crate-name kernel"),
        _ => bail!("{} is in no kernel language", source.display()),
    };
    let mut command = crate::command(program)?;
    if program == clang {
        command.args([&format!("-O{level}"), "-S", "-emit-llvm", "-w", "-I", KERNEL]);
    } else {
        command.args([&format!("-Copt-level={level}"), "--emit=llvm-ir"]);
    }
    crate::run(command.args(language.split(' ')).args(flags).arg(source).args(["-o", "-"]), &[])
}
