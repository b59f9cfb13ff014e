//! Command-line flags, and the options that they stand for.

mod backend;
pub mod spelling;

use std::fmt::Display;

pub use self::backend::{BackendArgs, DebugForm};

/// An error for arguments that clap accepts, but that make no sense.
pub fn usage_error(message: impl Display) -> anyhow::Error {
    let text = format!("{message}\n\nFor more information, try '--help'.\n");
    clap::Error::raw(clap::error::ErrorKind::ValueValidation, text).into()
}
