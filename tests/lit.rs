//! Runs `lit-tests/` with LLVM's own lit, so that `cargo test` runs every test there is.

#[path = "support/tools.rs"]
pub mod tools;

use anyhow::{Result, ensure};

#[test]
fn lit_tests_pass() -> Result<()> {
    let status = tools::command("lit")?
        .args(["--succinct", "--verbose", "--no-progress-bar"])
        .arg(concat!("--param=llspv=", env!("CARGO_BIN_EXE_llspv")))
        .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/lit-tests"))
        .status()?;
    ensure!(status.success(), "lit ended with {status}");
    Ok(())
}
