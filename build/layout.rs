//! Lays out the command's executable. Mapping it takes longer than compiling a small shader.
//!
//! The kernel maps 64 KiB around each page that is touched, and a compilation touches a third of
//! the code, from all over the file. So a release build puts the functions that
//! `scripts/list-hot-functions` saw run side by side. A name that has gone stale matches nothing.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::is_fully_static;

const HOT_FUNCTIONS: &str = include_str!("hot-functions.txt");

pub fn choose() {
    // At a fixed address, as compilers usually are, the command need not relocate LLVM's tables.
    if !is_fully_static() {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
    if env::var("PROFILE").is_ok_and(|profile| profile == "release")
        && let Some(argument) = script_argument()
    {
        println!("cargo::rustc-link-arg-bins={argument}");
    }
}

/// `None` if the linker does not take the script, as gold and mold do not.
fn script_argument() -> Option<String> {
    let directory = PathBuf::from(env::var_os("OUT_DIR")?);
    let script = directory.join("hot-functions.ld");
    fs::write(&script, linker_script()).ok()?;
    let argument = format!("-T{}", script.to_str()?);
    links_with(&argument, &directory)?.then_some(argument)
}

fn linker_script() -> String {
    let names = HOT_FUNCTIONS.lines().filter(|line| !line.starts_with('#'));
    let sections = names.map(|name| format!("*(.text.{name} .text.unlikely.{name})\n"));
    let sections: String = sections.collect();
    // Static constructors all run.
    format!("SECTIONS {{ .text.hot : {{\n*(.text.startup*)\n{sections}}} }} INSERT BEFORE .text;\n")
}

/// Links an empty program as Cargo will link the command, with one more argument.
fn links_with(argument: &str, directory: &Path) -> Option<bool> {
    let source = directory.join("probe.rs");
    fs::write(&source, "fn main() {}").ok()?;
    let mut rustc = Command::new(env::var_os("RUSTC")?);
    rustc.arg(source).arg("--out-dir").arg(directory).arg("--target").arg(env::var_os("TARGET")?);
    rustc.args(env::var("CARGO_ENCODED_RUSTFLAGS").ok()?.split_terminator('\x1f'));
    rustc.args(env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
    Some(rustc.arg(format!("-Clink-arg={argument}")).output().ok()?.status.success())
}
