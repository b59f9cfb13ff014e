//! The command line: arguments, files, messages and exit statuses. The library does the rest.
//!
//! The status is 0 for success, 1 for an input or output that failed, and 2 for wrong usage.

mod batch;
mod compile;
mod crash;
mod dxc;
mod files;
mod format;
mod heap;
#[cfg(has_hot_section)]
mod huge_pages;
mod jobs;
mod manual;
mod messages;
mod optimize;
mod reports;

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;

use crate::signals;

/// Runs the command that `arguments`, which start with the program's name, ask for.
pub fn main(arguments: Vec<OsString>) -> ExitCode {
    heap::start();
    crash::report_crashes();
    signals::survive_failed_writes();
    match dispatch(arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => messages::failure(&error).into(),
    }
}

/// Picks the command by hand, so that a run builds only the one parser that it uses.
fn dispatch(mut arguments: Vec<OsString>) -> Result<()> {
    let program = arguments.drain(..arguments.len().min(1)).next().unwrap_or_default();
    let is_dxc =
        Path::new(&program).file_stem().is_some_and(|name| name == "llspv-dxc" || name == "dxc");
    match arguments.first().and_then(|first| first.to_str()) {
        _ if is_dxc => dxc::run(arguments),
        Some("dxc") => dxc::run(arguments.split_off(1)),
        Some("opt") => optimize::run(arguments.split_off(1)),
        Some("completions") => manual::completions(arguments.split_off(1)),
        Some("man") => manual::man(arguments.split_off(1)),
        _ if dxc::is_meant_by(&arguments) => dxc::run(arguments),
        _ => compile::run(arguments),
    }
}
