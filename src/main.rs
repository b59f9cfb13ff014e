//! The `llspv` command.

mod cli;
mod hlsl;

use std::process::ExitCode;

fn main() -> ExitCode {
    cli::main(std::env::args_os().collect())
}
