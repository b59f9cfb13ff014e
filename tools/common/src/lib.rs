//! The programs that the tests call. One that is missing is an error with advice.

pub mod clang;
pub mod kernels;

use std::env;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

/// What to do about a missing tool or driver.
pub const ADVICE: &str = "run scripts/test, which installs it";

/// Where `scripts/install-test-tools` puts what Debian lacks.
pub fn installed() -> Option<PathBuf> {
    let variable = |name| env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    let cache = || variable("XDG_CACHE_HOME").or_else(|| Some(variable("HOME")?.join(".cache")));
    variable("LLSPV_TOOLS").or_else(|| Some(cache()?.join("llspv/tools")))
}

/// Finds a program among the installed tools or on `PATH`, where LLVM 22's version of it wins.
pub fn find(name: &str) -> Result<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let installed = installed().map(|prefix| prefix.join("bin"));
    let folders: Vec<_> = installed.into_iter().chain(env::split_paths(&path)).collect();
    let search = |name| folders.iter().map(|folder| folder.join(name)).find(|file| file.is_file());
    let versioned = format!("{name}-22");
    let found = search(versioned.as_str()).or_else(|| search(name));
    found.with_context(|| format!("cannot find {name}: {ADVICE}"))
}

/// A command that runs the program that [`find`] gives.
pub fn command(name: &str) -> Result<Command> {
    find(name).map(Command::new)
}

/// Runs `command` on `input` and returns its output. If it fails, the error holds its messages.
///
/// The program must read all its input before it writes much.
pub fn run(command: &mut Command, input: &[u8]) -> Result<Vec<u8>> {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().with_context(|| format!("cannot start {command:?}"))?;
    let written = child.stdin.take().expect("standard input is piped").write_all(input);
    let output = child.wait_with_output()?;
    ensure!(
        output.status.success(),
        "{}{}{command:?} ended with {}",
        String::from_utf8_lossy(&output.stderr),
        str::from_utf8(&output.stdout).unwrap_or_default(),
        output.status,
    );
    written?;
    Ok(output.stdout)
}

/// The arguments with which `spirv-val` checks a module for the runner's device.
pub const VALIDATOR_FLAGS: [&str; 3] = ["--target-env", "vulkan1.3", "--scalar-block-layout"];

/// Checks the contents of a `.spv` file with `spirv-val`.
pub fn validate(module: &[u8]) -> Result<()> {
    run(command("spirv-val")?.args(VALIDATOR_FLAGS).arg("-"), module).map(drop)
}
