//! The flags with which `llspv opt` chooses its passes. They have spirv-opt's spellings.

use std::ffi::OsString;

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};

use super::{command_for, refusal, spelling};
use crate::{Error, OptimizeOptions, Pass};

impl OptimizeOptions {
    /// The options that `llspv opt` has with these flags, such as `-O` or `--strip-debug`.
    ///
    /// A flag that names a file or asks for a report is an error.
    pub fn from_flags(flags: impl IntoIterator<Item: Into<OsString>>) -> Result<Self, Error> {
        let flags = flags.into_iter().map(Into::into).collect();
        let parsed = spelling::parse_with::<OptimizeArgs>(command_for::<OptimizeArgs>(), flags);
        Ok(parsed.map_err(refusal)?.options())
    }
}

/// The flags that bear on the module.
#[derive(Args, Debug)]
#[command(about = None, long_about = None)]
pub struct OptimizeArgs {
    /// Keep resources that no code uses
    #[arg(long)]
    preserve_bindings: bool,
    // spirv-opt needs these two to validate its input. They are taken so that its commands work.
    #[arg(long, hide = true)]
    target_env: Option<String>,
    #[arg(long, hide = true)]
    scalar_block_layout: bool,
    #[command(flatten)]
    passes: PassArgs,
}

impl OptimizeArgs {
    /// The options that these flags stand for.
    pub fn options(&self) -> OptimizeOptions {
        let mut options =
            OptimizeOptions { preserve_bindings: self.preserve_bindings, ..Default::default() };
        if !self.passes.0.is_empty() {
            options.passes.clone_from(&self.passes.0);
        }
        options
    }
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
