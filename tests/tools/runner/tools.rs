//! The programs that the tests call. One that is missing is an error with advice.

use std::env;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

/// What to do about a missing tool or driver.
pub const ADVICE: &str = "docs/testing.md says how to install the test tools and put them on PATH";

/// Finds a program on `PATH`.
pub fn find(name: &str) -> Result<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let found = env::split_paths(&path).map(|folder| folder.join(name)).find(|file| file.is_file());
    found.with_context(|| format!("{name} is not on PATH: {ADVICE}"))
}

/// A command that runs a program from `PATH`.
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
