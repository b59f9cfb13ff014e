//! Command-line flags, and the options that they stand for.
//!
//! These are the flags that bear on a compilation. The command adds those that name files. Each
//! `from_flags` takes a group alone, so a flag means the same to the command and to the library.
//! None is an `ArgGroup` to clap, whose upkeep would lengthen every start.

mod backend;
pub mod dxc;
mod ir;
mod optimize;
pub mod spelling;

use std::fmt::Display;

use clap::{Args, Command};

pub use self::ir::IrArgs;
pub use self::optimize::OptimizeArgs;
use crate::Error;

/// An error for arguments that clap accepts, but that make no sense.
pub fn usage_error(message: impl Display) -> anyhow::Error {
    let text = format!("{message}\n\nFor more information, try '--help'.\n");
    clap::Error::raw(clap::error::ErrorKind::ValueValidation, text).into()
}

/// What is wrong with some flags, on one line, and without clap's advice for a terminal.
pub fn summary(error: &anyhow::Error) -> String {
    let text = format!("{error:#}");
    let first_paragraph = text.trim_start_matches("error: ").lines().map(str::trim);
    first_paragraph.take_while(|line| !line.is_empty()).collect::<Vec<_>>().join(" ")
}

/// A command that takes the flags of `A` and nothing else.
fn command_for<A: Args>() -> Command {
    A::augment_args(Command::new("llspv")).disable_help_flag(true)
}

fn refusal(error: impl Into<anyhow::Error>) -> Error {
    Error::invalid(summary(&error.into()))
}
