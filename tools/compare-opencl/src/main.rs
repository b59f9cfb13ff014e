//! Runs the kernels of an OpenCL C file on seeded data, on PoCL and through llspv on Vulkan, and
//! compares what they write. It knows a kernel's arguments only from llspv's reflection.

mod data;
mod interface;
mod launch;
mod pocl;
mod vulkan;

use std::env;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use runner::Module;
use runner::vulkan::{Driver, Prefer, Validation};

use interface::{EntryPoint, Reflection};
use launch::{Launch, Settings};
use pocl::Pocl;

/// Compares llspv with PoCL. docs/testing.md describes the data and the tolerances.
#[derive(Parser)]
struct Arguments {
    source: PathBuf,
    /// The only kernel to run.
    #[arg(long)]
    kernel: Option<String>,
    #[command(flatten)]
    settings: Settings,
    #[arg(long, hide = true)]
    on_pocl: bool,
    /// Flags for both OpenCL compilers, such as macros.
    #[arg(last = true)]
    flags: Vec<String>,
}

impl Arguments {
    fn launches<'r>(&self, reflection: &'r Reflection) -> Result<Vec<Launch<'r>>> {
        let is_chosen =
            |entry: &&EntryPoint| self.kernel.as_ref().is_none_or(|only| *only == entry.name);
        let entries = reflection.entry_points.iter().filter(is_chosen);
        entries.map(|entry| Launch::new(entry, &self.settings)).collect()
    }
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    if arguments.on_pocl { print_reference(&arguments) } else { compare(&arguments) }
}

/// Runs the launches of the reflection on standard input, and prints all their arguments.
fn print_reference(arguments: &Arguments) -> Result<()> {
    let reflection = serde_json::from_str(&io::read_to_string(io::stdin())?)?;
    let pocl = Pocl::build(&arguments.source, &arguments.flags)?;
    for launch in arguments.launches(&reflection)? {
        let results =
            pocl.run(&launch).with_context(|| format!("{} on PoCL", launch.entry.name))?;
        io::stdout().write_all(&results.concat())?;
    }
    Ok(())
}

/// What `print_reference` prints. It needs a process of its own, as PoCL and lavapipe load two
/// versions of LLVM.
fn reference(reflection: &str) -> Result<Vec<u8>> {
    let mut command = Command::new(env::current_exe()?);
    command.arg("--on-pocl").args(env::args_os().skip(1)).envs(pocl::environment()?);
    tools::run(&mut command, reflection.as_bytes())
}

fn compare(arguments: &Arguments) -> Result<()> {
    let mut driver = Driver::open(Prefer::Lavapipe, Validation::On)?;
    let (mut dump, mut compared, mut faults) = (None::<Vec<u8>>, 0, 0);
    for build @ (clang, level) in tools::kernels::BUILDS {
        let output = compile(arguments, build)?;
        let (bytes, json) = (output.to_bytes(), output.reflection()?);
        tools::validate(&bytes).context("invalid module")?;
        let mut rest: &[u8] = match &mut dump {
            Some(dump) => dump,
            empty => empty.insert(reference(&json)?),
        };
        let (reflection, module) = (serde_json::from_str(&json)?, Module::new(&bytes, json)?);
        for launch in arguments.launches(&reflection)? {
            let name = &launch.entry.name;
            let expected = launch.data.iter().map(|data| rest.split_off(..data.len()));
            let expected: Vec<_> =
                expected.collect::<Option<_>>().context("the clangs disagree")?;
            let actual = vulkan::run(&mut driver, &module, &launch).context(name.clone())?;
            for verdict in launch.compare(&expected, &actual, &arguments.settings) {
                println!("{clang} -O{level} {name}: {verdict}");
                compared += 1;
                faults += usize::from(verdict.is_wrong());
            }
        }
    }
    ensure!(compared > 0, "no kernel wrote anything");
    ensure!(faults == 0, "{faults} of {compared} outputs differ");
    println!("{compared} outputs agree");
    Ok(())
}

/// Unoptimised IR gets no passes either.
fn compile(arguments: &Arguments, build @ (_, level): (&str, u8)) -> Result<llspv::Output> {
    let ir = tools::kernels::emit_ir(&arguments.source, build, &arguments.flags)?;
    let mut options = llspv::Options::default();
    options.testing.verify_each = true;
    if level == 0 {
        options.passes.clear();
    }
    Ok(llspv::compile(&ir, &options)?)
}
