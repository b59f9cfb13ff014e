//! `llspv`: compiles LLVM IR. It takes llc's spellings, so a RUN line needs only a new tool name.

use std::ffi::OsString;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use llspv::flags::{BackendArgs, spelling, usage_error};
use llspv::{Options, Pass};

use super::format::FormatArgs;
use super::jobs::{Job, JobArgs};
use super::reports::ReportArgs;
use super::{batch, crash, files, heap, messages};

const USAGE: &str = "\
llspv [OPTIONS] [INPUT]...
       llspv dxc [OPTIONS] <HLSL>     Compile HLSL, with DXC's flags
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
    /// 0 skips the SPIR-V passes; 1, 2 and 3 run them all [default: 2]
    #[arg(short = 'O', value_name = "LEVEL", value_parser = clap::value_parser!(u8).range(..=3))]
    level: Option<u8>,
    /// Run these passes of 'llspv opt' instead, in this order
    #[arg(long, value_name = "PASS,...", value_delimiter = ',')]
    passes: Vec<Pass>,
    /// Remove names and other debug information
    #[arg(long)]
    strip_debug: bool,
    /// The target triple, in place of the module's own
    #[arg(long = "mtriple", value_name = "TRIPLE", help_heading = "Target")]
    triple: Option<String>,
    /// Accepted for llc's sake: a module declares the extensions that it needs
    #[arg(long, value_name = "+NAME,...", value_delimiter = ',', help_heading = "Target")]
    #[arg(value_parser = enabled_extension)]
    spirv_ext: Vec<()>,
    #[command(flatten)]
    backend: BackendArgs,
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

/// Checks one item of llc's `--spirv-ext`. To ignore a ban would break the user's promise.
fn enabled_extension(item: &str) -> Result<()> {
    ensure!(!item.starts_with('-'), "list the allowed extensions with -fspv-extension instead");
    let is_known = item.starts_with("+SPV_") || matches!(item, "all" | "khr" | "KHR");
    ensure!(is_known, "expected +SPV_NAME, khr or all");
    Ok(())
}

/// Runs the command.
pub fn run(arguments: Vec<OsString>) -> Result<()> {
    let parsed: Arguments = spelling::parse(arguments.clone())?;
    let mut options = parsed.options()?;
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
    fn options(&self) -> Result<Options> {
        let mut options = Options::default();
        options.triple.clone_from(&self.triple);
        if self.level == Some(0) || !self.passes.is_empty() {
            options.passes.clone_from(&self.passes);
        }
        options.optimize = (self.level == Some(0)).then_some(false);
        options.passes.extend(self.strip_debug.then_some(Pass::StripDebug));
        self.backend.apply(&mut options)?;
        Ok(options)
    }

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
