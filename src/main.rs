//! The `llspv` command.

mod cli;
mod signals;

use std::process::ExitCode;

fn main() -> ExitCode {
    cli::main(std::env::args_os().collect())
}
