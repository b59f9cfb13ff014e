//! Everything that the command says, and the exit status that goes with it.

use std::fmt::Display;
use std::io::{self, Write};

/// The status for an input or output that failed.
pub const FAILURE: u8 = 1;
const USAGE: u8 = 2;

/// Prints a line on standard error, in one write so that parallel builds do not mix lines.
pub fn print(line: impl Display) {
    // If standard error is closed or full, there is nowhere left to say so.
    _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}

/// Prints a warning.
pub fn warn(message: impl Display) {
    print(format_args!("llspv: warning: {message}"));
}

/// The form in which every error is printed.
pub fn error_line(message: impl Display) -> String {
    format!("llspv: error: {message:#}")
}

/// An error for arguments that clap accepts, but that make no sense.
pub fn usage_error(message: impl Display) -> anyhow::Error {
    let text = format!("{message}\n\nFor more information, try '--help'.\n");
    clap::Error::raw(clap::error::ErrorKind::ValueValidation, text).into()
}

/// Says why the command stopped, and returns its exit status.
pub fn failure(error: &anyhow::Error) -> u8 {
    if let Some(usage) = error.downcast_ref::<clap::Error>() {
        _ = usage.print();
        // `--help` and `--version` arrive here too.
        return if usage.use_stderr() { USAGE } else { 0 };
    }
    let cause = error.downcast_ref::<io::Error>();
    if cause.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe) {
        // The reader has all that it wants, as with `| head`.
        return 0;
    }
    print(error_line(error));
    FAILURE
}
