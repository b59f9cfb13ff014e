//! Runs `lit-tests/` with LLVM's own lit, so that `cargo test` runs every test there is.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

const LLSPV: &str = env!("CARGO_BIN_EXE_llspv");

#[test]
fn lit_tests_pass() -> Result<()> {
    build_tools()?;
    let status = tools::command("lit")?
        .args(["--succinct", "--verbose", "--no-progress-bar"])
        .arg(format!("--param=llspv={LLSPV}"))
        .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/lit-tests"))
        .status()?;
    ensure!(status.success(), "lit ended with {status}");
    Ok(())
}

/// Puts the programs of `tools/` beside llspv. Cargo builds only a test's own package for it.
fn build_tools() -> Result<()> {
    let folder = Path::new(LLSPV).parent().context("llspv has no folder")?;
    let (target, profile) = folder.parent().zip(folder.file_name()).context("no target folder")?;
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--locked", "--workspace", "--exclude=llspv", "--target-dir"]).arg(target);
    if profile != "debug" {
        cargo.arg("--profile").arg(profile);
    }
    let status = cargo.status()?;
    ensure!(status.success(), "cargo ended with {status}");
    Ok(())
}
