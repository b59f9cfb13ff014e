//! The command line of `llspv dxc`: the library's flags, and those that name files.

use std::ffi::OsString;
use std::num::NonZero;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::{Args, CommandFactory, Parser};
use llspv::flags::dxc::{self, DxcArgs};
use llspv::flags::usage_error;

use super::job::Job;
use super::outputs::{Naming, OutputArgs};
use crate::cli::files;
use crate::cli::reports::ReportArgs;

const EXAMPLES: &str = "\
Every flag may be written as DXC writes it: -Fo FILE, -FoFILE or /Fo FILE. @FILE stands for the
arguments in that file. As with DXC, the defaults are Vulkan 1.0 and --layout relaxed.

Examples:
  llspv dxc -T cs_6_0 -E main -Fo blur.spv blur.hlsl
  llspv dxc -T ps_6_0 -fvk-t-shift 16 all -fvk-s-shift 32 all -MD -MF lit.d -Fo lit.spv lit.hlsl
  llspv dxc -I include --batch shaders.txt --out-dir build -MD";

/// Compile HLSL to Vulkan SPIR-V, with DXC's flags
#[derive(Parser, Debug)]
#[command(name = "llspv dxc", version, after_help = EXAMPLES)]
pub struct Arguments {
    /// The shaders, or - for standard input
    #[arg(value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    #[command(flatten)]
    outputs: OutputArgs,
    #[command(flatten)]
    pub batch: BatchArgs,
    #[command(flatten)]
    reports: ReportArgs,
    #[command(flatten)]
    pub compiler: DxcArgs,
}

/// The flags for many compilations.
#[derive(Args, Debug)]
#[group(skip)]
#[command(about = None, long_about = None, next_help_heading = "Batches")]
pub struct BatchArgs {
    /// Compile each line of this file, after these flags. -D MODE={0,1,2} stands for each choice
    #[arg(long = "batch", value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Write into this directory; a module without -Fo is named after its input
    #[arg(long, value_name = "DIR")]
    pub out_dir: Option<PathBuf>,
    /// Compile this many shaders at a time [default: one for each core]
    #[arg(short = 'j', long = "jobs", value_name = "N")]
    pub workers: Option<NonZero<usize>>,
}

/// Reads command lines.
pub struct Reader(dxc::Parser);

impl Reader {
    pub fn new() -> Self {
        Self(dxc::Parser::new(Arguments::command()))
    }

    /// Parses `words`, which lack the program's name and any `@file`.
    pub fn read(&mut self, words: Vec<OsString>) -> Result<Arguments> {
        let mut arguments: Arguments = self.0.parse(words)?;
        // In `-P shader.hlsl`, what looks like the output is the input.
        if let ([], Some(path)) = (&arguments.inputs[..], &mut arguments.outputs.preprocess) {
            arguments.inputs.extend(path.take());
        }
        if arguments.outputs.only_preprocesses() {
            arguments.compiler.profile.get_or_insert_default();
        }
        Ok(arguments)
    }
}

impl Arguments {
    /// Whether outputs are named as in a batch, even if there is one compilation.
    pub fn is_batch(&self) -> bool {
        self.inputs.len() > 1 || !self.batch.files.is_empty() || self.batch.out_dir.is_some()
    }

    /// At least one shader.
    pub fn inputs(&self) -> Result<&[PathBuf]> {
        match &self.inputs[..] {
            [] => Err(usage_error("name a shader to compile")),
            inputs => Ok(inputs),
        }
    }

    /// The compilation of `input`. Only a batch has a `naming`.
    pub fn job(&self, input: &Path, naming: Option<&Naming>) -> Result<Job> {
        let is_piped = files::is_standard_stream(input);
        let path = if is_piped { files::input_name(input).into() } else { input.to_owned() };
        let entry_point = &self.compiler.entry_point;
        let reflection = self.reports.reflect.as_deref();
        Ok(Job {
            input: input.to_owned(),
            compiler: self.compiler.compiler(path)?,
            outputs: self.outputs.resolve(input, entry_point, reflection, naming)?,
            reports: self.reports.clone(),
        })
    }
}
