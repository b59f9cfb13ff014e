//! `llspv opt`: runs SPIR-V passes over a module from any compiler.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, Parser};
use llspv::flags::spelling;
use llspv::{OptimizeOptions, Pass};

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
    /// Keep resources that no code uses
    #[arg(long)]
    preserve_bindings: bool,
    #[command(flatten)]
    reports: ReportArgs,
    // spirv-opt needs these two to validate its input. They are taken so that its commands work.
    #[arg(long, hide = true)]
    target_env: Option<String>,
    #[arg(long, hide = true)]
    scalar_block_layout: bool,
    #[command(flatten)]
    passes: PassArgs,
}

/// Runs the command.
pub fn run(arguments: Vec<OsString>) -> Result<()> {
    let arguments: Arguments = spelling::parse(arguments)?;
    let mut options = OptimizeOptions::default();
    options.preserve_bindings = arguments.preserve_bindings;
    if !arguments.passes.0.is_empty() {
        options.passes = arguments.passes.0;
    }

    let name = files::input_name(&arguments.input);
    let input = files::read(&arguments.input)?;
    heap::prepare(input.len());
    let output = crash::blame(&input, &name, || llspv::optimize(&input, &options))?;
    let module = arguments.format.contents(&output, &arguments.output).context(name.clone())?;
    let file = module.as_deref().map(|contents| (arguments.output.as_path(), contents));
    arguments.reports.finish(&name, &output, file.as_slice())
}

/// One flag for each pass, collected in the order of the command line.
#[derive(Debug)]
struct PassArgs(Vec<Pass>);

impl Args for PassArgs {
    fn augment_args(command: Command) -> Command {
        let heading = "Passes (run in the order given; -O if there is none)";
        command.next_help_heading(heading).args(Pass::LIST.iter().copied().map(pass_flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

fn pass_flag(pass: Pass) -> Arg {
    // clap records the position of every value, but only of a plain flag's last occurrence.
    let flag =
        Arg::new(pass.name()).action(ArgAction::Append).num_args(0).default_missing_value("");
    let flag = if pass == Pass::All { flag.short('O') } else { flag.long(pass.name()) };
    flag.visible_aliases(pass.aliases()).help(pass.summary())
}

impl FromArgMatches for PassArgs {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut given = Vec::new();
        for &pass in Pass::LIST {
            let positions = matches.indices_of(pass.name()).into_iter().flatten();
            given.extend(positions.map(|position| (position, pass)));
        }
        given.sort_by_key(|&(position, _)| position);
        Ok(Self(given.into_iter().map(|(_, pass)| pass).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        self.0.extend(Self::from_arg_matches(matches)?.0);
        Ok(())
    }
}
