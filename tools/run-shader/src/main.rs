//! Compiles a test's shaders in every configuration, validates each module, runs it on Vulkan and
//! compares its resources with the values that the test's comments give.

mod builds;

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Parser;
use runner::recording::Recording;
use runner::vulkan::{Driver, Prefer, Validation};
use runner::{Module, Script};

use builds::Built;

/// Runs an execution test. docs/testing.md describes its directives.
#[derive(Parser)]
struct Arguments {
    /// The shader or module to run, if it is not the test itself. A draw may take two.
    #[arg(long = "input", value_name = "FILE")]
    inputs: Vec<String>,
    /// A feature or an extension to take out of the reflection, so that the run should fail.
    #[arg(long, value_name = "NAME")]
    without: Option<String>,
    /// Also run what the back end makes of each clang's IR for the HLSL.
    #[arg(long)]
    also_clang: bool,
    /// The file that holds the directives.
    test: String,
    /// Flags for llspv.
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    flags: Vec<String>,
}

fn main() -> Result<()> {
    let Arguments { inputs, without, also_clang, test, flags } = Arguments::parse();
    let text = fs::read_to_string(&test).with_context(|| format!("cannot read {test}"))?;
    let script = Script::parse(&text)?;
    let mut driver = Driver::open(Prefer::Lavapipe, Validation::On)?;
    let folder = tempfile::tempdir()?;
    let inputs = if inputs.is_empty() { vec![test.clone()] } else { inputs };
    let flags: Vec<_> = flags.iter().map(String::as_str).collect();
    let to_module = |Built { bytes, reflection }| {
        tools::validate(&bytes).context("invalid module")?;
        let mut module = Module::new(&bytes, reflection)?;
        without.iter().try_for_each(|name| module.forget(name))?;
        anyhow::Ok(module)
    };

    let mut seen = HashSet::new();
    for builds in builds::of_pipeline(&inputs, &flags, also_clang, folder.path())? {
        let commands = builds.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n");
        // Named beforehand, so that the log shows which module a driver crashed on.
        println!("{commands}");
        let built = builds.iter().map(|build| build.run(folder.path()));
        let built = built.collect::<Result<Vec<_>>>()?;
        if seen.insert(built.clone()) {
            let modules = built.into_iter().map(to_module).collect::<Result<Vec<_>>>()?;
            script.run(&mut driver, &modules)?;
            if let Some(recording) = Recording::requested() {
                recording.add(&name_of(Path::new(&test)), &commands, &script, &modules)?;
            }
        }
    }
    Ok(())
}

/// The path of a test below the suite's root, or below the folder in which lit runs it.
fn name_of(test: &Path) -> PathBuf {
    let root = test.ancestors().find(|it| it.ends_with("lit-tests") || it.ends_with("lit"));
    let name = root.or(test.parent()).and_then(|root| test.strip_prefix(root).ok());
    name.unwrap_or(test).iter().filter(|&part| part != "Output").collect()
}
