//! Compiles a test's shader in every configuration, validates each module, runs it on Vulkan and
//! compares its buffers with the values that the test's comments give.

mod builds;

use std::collections::HashSet;
use std::fs;
use std::io::Cursor;

use anyhow::{Context, Result};
use clap::Parser;
use runner::Script;
use runner::vulkan::Device;

/// Runs an execution test. docs/testing.md describes its directives.
#[derive(Parser)]
struct Arguments {
    /// The shader or module to run, if it is not the test itself.
    #[arg(long)]
    input: Option<String>,
    /// The file that holds the directives.
    test: String,
    /// Flags for llspv.
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    flags: Vec<String>,
}

fn main() -> Result<()> {
    let Arguments { input, test, flags } = Arguments::parse();
    let text = fs::read_to_string(&test).with_context(|| format!("cannot read {test}"))?;
    let script = Script::parse(&text)?;
    let device = Device::open()?;
    let folder = tempfile::tempdir()?;
    let (scratch, output) = (folder.path().join("input.spv"), folder.path().join("output.spv"));
    let flags: Vec<_> = flags.iter().map(String::as_str).collect();
    let mut seen = HashSet::new();
    for build in builds::all(&input.unwrap_or(test), &flags, &scratch.to_string_lossy())? {
        // Named beforehand, so that the log shows which module a driver crashed on.
        println!("{} out.spv", build.0.join(" "));
        let module = build.run(&output)?;
        if seen.insert(module.clone()) {
            tools::validate(&module).context("invalid module")?;
            let words = ash::util::read_spv(&mut Cursor::new(module))?;
            script.check(&device.run(&words, &script.job)?)?;
        }
    }
    Ok(())
}
