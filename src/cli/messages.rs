//! Everything that the command says, and the exit status that goes with it.

use std::fmt::{self, Display};
use std::io::{self, Write};

use llspv::Diagnostic;

/// The status for an input or output that failed.
pub const FAILURE: u8 = 1;
const USAGE: u8 = 2;

/// A failure whose errors have been printed already.
#[derive(Debug)]
pub struct Reported;

impl Display for Reported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the input has errors")
    }
}

impl std::error::Error for Reported {}

/// Prints a line on standard error, in one write so that parallel builds do not mix lines.
pub fn print(line: impl Display) {
    // If standard error is closed or full, there is nowhere left to say so.
    _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}

/// Prints a warning of the command's own.
pub fn warn(message: impl Display) {
    print(format_args!("llspv: warning: {message}"));
}

/// Prints a warning of the library's about the input called `name`.
pub fn warn_about(name: &str, warning: &Diagnostic) {
    match starts_with_name(warning, name) {
        true => warn(warning),
        false => warn(format_args!("{name}: {warning}")),
    }
}

/// Whether a diagnostic's own position names the input.
pub fn starts_with_name(diagnostic: &Diagnostic, name: &str) -> bool {
    diagnostic.position().is_some_and(|position| position.file == name)
}

/// Prints an error with its causes. One of the library's shows its code.
pub fn error(error: &anyhow::Error) {
    let causes = error.chain().map(|cause| match cause.downcast_ref::<llspv::Error>() {
        Some(cause) => cause.diagnostic().to_string(),
        None => cause.to_string(),
    });
    print(error_line(causes.collect::<Vec<_>>().join(": ")));
}

/// The form in which every error is printed.
pub fn error_line(message: impl Display) -> String {
    format!("llspv: error: {message}")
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
    if !error.is::<Reported>() {
        self::error(error);
    }
    FAILURE
}
