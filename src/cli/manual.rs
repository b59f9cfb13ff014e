//! `llspv completions` and `llspv man`: both are generated from the parsers, so neither goes stale.

use std::ffi::OsString;
use std::path::Path;

use anyhow::Result;
use clap::{Command, CommandFactory, Parser};
use clap_complete::Shell;
use llspv::flags::spelling;

use super::{compile, dxc, files, optimize};

/// Print a completion script for a shell
#[derive(Parser, Debug)]
#[command(name = "completions", bin_name = "llspv completions")]
struct CompletionsArguments {
    /// The shell
    shell: Shell,
}

/// Print a manual page, in roff
#[derive(Parser, Debug)]
#[command(name = "man", bin_name = "llspv man")]
struct ManArguments {
    /// The command to describe, rather than llspv itself
    #[arg(value_parser = ["dxc", "opt"])]
    command: Option<String>,
}

fn all_commands() -> Command {
    compile::Arguments::command().disable_help_subcommand(true).subcommands([
        dxc::Arguments::command().name("dxc"),
        optimize::Arguments::command().name("opt"),
        CompletionsArguments::command(),
        ManArguments::command(),
    ])
}

/// Runs `llspv completions`.
pub fn completions(arguments: Vec<OsString>) -> Result<()> {
    let CompletionsArguments { shell } = spelling::parse(arguments)?;
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut all_commands(), "llspv", &mut script);
    files::write(Path::new("-"), &script)
}

/// Runs `llspv man`.
pub fn man(arguments: Vec<OsString>) -> Result<()> {
    let ManArguments { command } = spelling::parse(arguments)?;
    let mut root = all_commands();
    root.build();
    let command = command.and_then(|name| root.find_subcommand(name).cloned()).unwrap_or(root);
    let mut page = Vec::new();
    let source = concat!("llspv ", env!("CARGO_PKG_VERSION"));
    clap_mangen::Man::new(command).source(source).render(&mut page)?;
    files::write(Path::new("-"), &page)
}
