//! `llspv`: compiles LLVM IR. It takes llc's spellings, so a RUN line needs only a new tool name.

use std::ffi::OsString;
use std::path::Path;

use anyhow::{Context, Result};
use clap::Parser;
use llspv::Options;
use llspv::flags::{IrArgs, spelling, usage_error};

use super::format::FormatArgs;
use super::jobs::{Job, JobArgs};
use super::reports::ReportArgs;
use super::{batch, crash, files, heap, messages};

const USAGE: &str = "\
llspv [OPTIONS] [INPUT]...
       llspv dxc [OPTIONS] <HLSL>...  Compile HLSL, with DXC's flags
       llspv opt [OPTIONS] <SPIR-V>   Optimise a SPIR-V module from any compiler
       llspv completions <SHELL>      Print a completion script
       llspv man [COMMAND]            Print a manual page";

const EXAMPLES: &str = "\
Long options may be written with one dash, as llc and DXC write them.

Examples:
  llspv shader.ll -o shader.spv
  llspv -O0 -mtriple=spirv-pc-vulkan1.3-library functions.ll -o -
  llspv shaders/*.ll --out-dir build
  llspv dxc -T cs_6_0 -E main -Fo shader.spv shader.hlsl";

/// Compile LLVM IR to Vulkan SPIR-V
#[derive(Parser, Debug)]
#[command(name = "llspv", version = version(), override_usage = USAGE, after_help = EXAMPLES)]
pub struct Arguments {
    #[command(flatten)]
    jobs: JobArgs,
    #[command(flatten)]
    format: FormatArgs,
    #[command(flatten)]
    compiler: IrArgs,
    #[command(flatten)]
    reports: ReportArgs,
    // For tests: prints the compiler's own IR on standard output, in place of a module.
    #[arg(long, hide = true, value_name = "STAGE")]
    print_after: Option<String>,
    // Makes this process one of a batch's workers.
    #[arg(long, hide = true)]
    worker: bool,
}

fn version() -> &'static str {
    let (major, minor, patch) = llspv::inkwell::support::get_llvm_version();
    format!("{} (LLVM {major}.{minor}.{patch})", env!("CARGO_PKG_VERSION")).leak()
}

/// Runs the command.
pub fn run(arguments: Vec<OsString>) -> Result<()> {
    let parsed: Arguments = spelling::parse(arguments.clone())?;
    let mut options = parsed.compiler.options()?;
    let jobs = parsed.jobs.plan(parsed.format.extension())?;
    options.skip_teardown = jobs.len() == 1;
    let compile = |job: &Job| parsed.compile_file(job, options.clone());
    match &jobs[..] {
        [job] => compile(job),
        _ if parsed.reports.reflect.is_some() => Err(usage_error("--reflect takes one input")),
        _ if parsed.worker => batch::serve(&jobs, compile),
        _ => batch::run(&jobs, &arguments, parsed.jobs.workers),
    }
}

impl Arguments {
    fn compile_file(&self, job: &Job, mut options: Options) -> Result<()> {
        options.input_name = files::input_name(&job.input);
        let ir = files::read(&job.input)?;
        let name = &options.input_name;
        if let Some(stage) = &self.print_after {
            let text = crash::blame(&ir, name, || llspv::print_ir(&ir, &options, stage))?;
            return files::write(Path::new("-"), text.as_bytes());
        }
        heap::prepare(ir.len());
        let output = crash::blame(&ir, name, || llspv::compile(&ir, &options))?;
        output.report().warnings.iter().for_each(|it| messages::warn_about(name, it.diagnostic()));
        let contents = self.format.contents(&output, &job.output).with_context(|| name.clone())?;
        let file = contents.as_deref().map(|contents| (job.output.as_path(), contents));
        self.reports.finish(name, &output, file.as_slice())
    }
}
