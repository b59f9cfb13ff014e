//! Lays out the command's executable. Starting it takes longer than compiling a small shader.
//!
//! The kernel maps 64 KiB around each page that is touched, and a compilation touches a third of
//! the code, from all over the file. So a release build puts the functions that
//! `scripts/list-hot-functions` saw run side by side. A name that has gone stale matches nothing.
//! It also does without the dynamic loader, and without constructors that serve no code it runs.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::is_fully_static;

const HOT_FUNCTIONS: &str = include_str!("hot-functions.txt");

/// Archives that are linked only because dead code refers to them. Their constructors register
/// options and fill tables that nothing reads.
const IDLE_ARCHIVES: [&str; 5] = ["Analysis", "MC", "Object", "ProfileData", "Target"];

/// The shared libraries that rustc names for the standard library.
const SYSTEM_LIBRARIES: [&str; 7] = ["c", "dl", "gcc_s", "m", "pthread", "rt", "util"];

/// Set it to link the C library dynamically, as a distribution may want.
const SHARED_LIBC: &str = "LLSPV_SHARED_LIBC";

/// `has_static_llvm` says whether LLVM and its C++ runtime need no shared library.
pub fn choose(has_static_llvm: bool) {
    // At a fixed address, as compilers usually are, the command need not relocate LLVM's tables.
    if !is_fully_static() {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
    let is_release = env::var("PROFILE").is_ok_and(|profile| profile == "release");
    let Some(directory) = env::var_os("OUT_DIR").map(PathBuf::from).filter(|_| is_release) else {
        return;
    };
    println!("cargo::rerun-if-env-changed={SHARED_LIBC}");
    let wants_static = has_static_llvm && !is_fully_static() && env::var_os(SHARED_LIBC).is_none();
    // Not every linker takes each of these, and a C library may come without its archive.
    let is_usable = |arguments: &Vec<String>| links_with(arguments, &directory) == Some(true);
    let script = script_arguments(&directory).filter(is_usable);
    if script.is_some() {
        println!("cargo::rustc-cfg=has_hot_section");
    }
    let others = [
        ordering_arguments(&directory),
        static_arguments(&directory).filter(|_| wants_static),
        // A file that was written through a mapping is not cached in huge pages, so it runs about a
        // fiftieth slower on a small shader.
        Some(vec!["-Wl,--no-mmap-output-file".to_owned()]),
    ];
    let usable = script.into_iter().chain(others.into_iter().flatten().filter(is_usable));
    usable.flatten().for_each(|argument| println!("cargo::rustc-link-arg-bins={argument}"));
}

fn script_arguments(directory: &Path) -> Option<Vec<String>> {
    let script = directory.join("hot-functions.ld");
    fs::write(&script, linker_script()).ok()?;
    Some(vec![format!("-T{}", script.to_str()?)])
}

/// The C library has no section for each function, so the script cannot name those. LLD can.
fn ordering_arguments(directory: &Path) -> Option<Vec<String>> {
    let list = directory.join("hot-functions.txt");
    fs::write(&list, HOT_FUNCTIONS).ok()?;
    Some(vec![format!("-Wl,--no-warn-symbol-ordering,--symbol-ordering-file={}", list.to_str()?)])
}

/// Only a huge page that lies wholly inside a segment is mapped as one, so the constants are padded
/// to fill theirs, and so is the hot code if it fills half. The C library's constants stay outside, as
/// it reads them before `src/cli/huge_pages.rs` can give its advice. The exception tables end the hot
/// segment, which keeps the cold code from becoming resident in huge pages too.
fn linker_script() -> String {
    let names = HOT_FUNCTIONS.lines().filter(|line| !line.starts_with('#'));
    let hot: String =
        names.map(|name| format!("*(.text.{name} .text.unlikely.{name})\n")).collect();
    let idle =
        |section| IDLE_ARCHIVES.map(|name| format!("*libLLVM{name}.a:*({section})\n")).concat();
    let (constructors, their_code) = (idle(".init_array*"), idle(".text.startup*"));
    // All other static constructors run.
    format!(
        "SECTIONS {{
           /DISCARD/ : {{ {constructors} }}
           .rodata : {{ *libc.a:*(.rodata .rodata.*) }}
           .text.idle : {{ {their_code} }}
           .rodata.hot : ALIGN(2M) {{
             llspv_hot_start = .;
             *(.rodata .rodata.*)
             . = ALIGN(2M);
           }}
           .text.hot : ALIGN(2M) {{ *(.text.startup*) {hot} . = ALIGN(1M); llspv_hot_end = .; }}
           .gcc_except_table : {{ *(.gcc_except_table .gcc_except_table.*) }}
         }} INSERT BEFORE .text;"
    )
}

/// A build script cannot set `crt-static`, and rustc then asks for shared libraries by name. So each
/// gets a stand-in, which is a linker script that names the archives.
fn static_arguments(directory: &Path) -> Option<Vec<String>> {
    let stand_ins = directory.join("static");
    fs::create_dir_all(&stand_ins).ok()?;
    for name in SYSTEM_LIBRARIES {
        let archives = "GROUP(-l:libc.a -l:libm.a -l:libgcc.a -l:libgcc_eh.a)";
        fs::write(stand_ins.join(format!("lib{name}.so")), archives).ok()?;
    }
    Some(vec!["-no-pie".to_owned(), "-static".to_owned(), format!("-L{}", stand_ins.to_str()?)])
}

/// Links a small program as Cargo will link the command, with more arguments.
fn links_with(arguments: &[String], directory: &Path) -> Option<bool> {
    let source = directory.join("probe.rs");
    fs::write(&source, "fn main() { std::thread::spawn(|| ()); }").ok()?;
    let mut rustc = Command::new(env::var_os("RUSTC")?);
    rustc.arg(source).arg("--out-dir").arg(directory).arg("--target").arg(env::var_os("TARGET")?);
    rustc.args(env::var("CARGO_ENCODED_RUSTFLAGS").ok()?.split_terminator('\x1f'));
    rustc.args(env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
    rustc.args(arguments.iter().map(|argument| format!("-Clink-arg={argument}")));
    Some(rustc.output().ok()?.status.success())
}
