//! Pairs each input with its output, so that no output overwrites an input or another output.

use std::fs;
use std::num::NonZero;
use std::os::unix::fs::FileTypeExt;
use std::path::{self, Path, PathBuf};

use anyhow::Result;
use clap::Args;
use llspv::flags::usage_error;
use rustc_hash::FxHashMap;

use super::files;

/// One input, and where its module goes.
#[derive(Debug)]
pub struct Job {
    pub input: PathBuf,
    pub output: PathBuf,
}

#[derive(Args, Debug)]
#[group(skip)]
pub struct JobArgs {
    /// LLVM IR as text or bitcode; - or nothing is standard input
    #[arg(value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    /// Where to write the module; - is standard output [default: beside the input]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write each module into this directory, named after its input
    #[arg(long, value_name = "DIR", conflicts_with = "output")]
    out_dir: Option<PathBuf>,
    /// Compile this many inputs at a time [default: one for each core]
    #[arg(short = 'j', long = "jobs", value_name = "N")]
    pub workers: Option<NonZero<usize>>,
}

impl JobArgs {
    /// Returns at least one job. Outputs that are named after their inputs get `extension`.
    pub fn plan(&self, extension: &str) -> Result<Vec<Job>> {
        let standard_input = [PathBuf::from("-")];
        let inputs = if self.inputs.is_empty() { &standard_input } else { &self.inputs[..] };
        self.check_usage(inputs)?;
        let job =
            |input: &PathBuf| Job { input: input.clone(), output: self.output(input, extension) };
        let jobs: Vec<_> = inputs.iter().map(job).collect();
        let titles: Vec<_> = inputs.iter().map(|input| input.display().to_string()).collect();
        let claims = jobs.iter().zip(&titles);
        let claims = claims.map(|(Job { input, output }, title)| Claim { title, input, output });
        check_collisions(&claims.collect::<Vec<_>>(), "-o or --out-dir")?;
        self.out_dir.as_deref().map(files::create_folder).transpose()?;
        Ok(jobs)
    }

    fn check_usage(&self, inputs: &[PathBuf]) -> Result<()> {
        let reads_stream = inputs.iter().any(|input| files::is_standard_stream(input));
        let mistake = if self.inputs.is_empty() && !is_standard_input_redirected() {
            "no input; name a file of LLVM IR, as in 'llspv shader.ll -o shader.spv'"
        } else if inputs.len() > 1 && self.output.is_some() {
            "-o takes one input; use --out-dir for several"
        } else if reads_stream && (inputs.len() > 1 || self.out_dir.is_some()) {
            "standard input has no name for its output to take; compile it alone, with -o"
        } else {
            return Ok(());
        };
        Err(usage_error(mistake))
    }

    fn output(&self, input: &Path, extension: &str) -> PathBuf {
        match (&self.output, &self.out_dir, input.file_name()) {
            (Some(path), ..) => path.clone(),
            (None, Some(directory), Some(name)) => directory.join(name).with_extension(extension),
            _ if files::is_standard_stream(input) => input.to_owned(),
            _ => input.with_extension(extension),
        }
    }
}

/// Whether standard input is a file or a pipe, rather than a terminal or `/dev/null`.
fn is_standard_input_redirected() -> bool {
    !fs::metadata("/dev/stdin").is_ok_and(|metadata| metadata.file_type().is_char_device())
}

/// A file that a compilation is to write.
pub struct Claim<'a> {
    /// What messages call the compilation.
    pub title: &'a str,
    pub input: &'a Path,
    pub output: &'a Path,
}

/// Refuses an output that is an input, or another output. The user can rename one with `flags`.
pub fn check_collisions(claims: &[Claim], flags: &str) -> Result<()> {
    // `./a` and `a` are one file. A lone job skips the look-up of the working directory.
    let base = if claims.len() > 1 { path::absolute(".")? } else { PathBuf::from(".") };
    let mut users = FxHashMap::default();
    users.extend(claims.iter().map(|claim| (base.join(claim.input), None)));
    for &Claim { title, output, .. } in claims.iter().filter(|it| !files::is_shared(it.output)) {
        let path = output.display();
        let mistake = match users.insert(base.join(output), Some(title)) {
            None => continue,
            Some(None) => format!("the output for {title} would overwrite the input {path}"),
            Some(Some(other)) => format!("{other} and {title} would both be written to {path}"),
        };
        return Err(usage_error(format!("{mistake}; name another output with {flags}")));
    }
    Ok(())
}
