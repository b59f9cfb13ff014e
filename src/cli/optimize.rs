//! `llspv opt`: runs SPIR-V passes over a module from any compiler.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Parser;
use llspv::flags::{OptimizeArgs, spelling};

use super::format::FormatArgs;
use super::reports::ReportArgs;
use super::{crash, files, heap};

/// Optimise a SPIR-V module from any compiler
#[derive(Parser, Debug)]
#[command(name = "llspv-opt", bin_name = "llspv opt", version)]
pub struct Arguments {
    /// A SPIR-V binary, or - for standard input
    input: PathBuf,
    /// Where to write the module; - is standard output
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,
    #[command(flatten)]
    format: FormatArgs,
    #[command(flatten)]
    optimizer: OptimizeArgs,
    #[command(flatten)]
    reports: ReportArgs,
}

/// Runs the command.
pub fn run(arguments: Vec<OsString>) -> Result<()> {
    let arguments: Arguments = spelling::parse(arguments)?;
    let options = arguments.optimizer.options();
    let name = files::input_name(&arguments.input);
    let input = files::read(&arguments.input)?;
    heap::prepare(input.len());
    let output = crash::blame(&input, &name, || llspv::optimize(&input, &options))?;
    let module = arguments.format.contents(&output, &arguments.output).context(name.clone())?;
    let file = module.as_deref().map(|contents| (arguments.output.as_path(), contents));
    arguments.reports.finish(&name, &output, file.as_slice())
}
