//! Gets the right results of many programs from one process, since starting it costs the most.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use tempfile::Builder;

use crate::program::{Expected, Program, Reference};

/// The results of programs from one generator. A source that fails is kept in `folder`.
pub fn results(programs: &[Program], folder: &Path) -> Result<Vec<Expected>> {
    let (mut dump, mut ir, mut cpp, mut c) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for program in programs {
        match &program.reference {
            Reference::Dump(bytes) => dump.extend(bytes),
            Reference::Ir(text) => ir.push(text.as_str()),
            Reference::Cpp(text) => cpp.push(text.as_str()),
            Reference::C(text) => c.push(text.as_str()),
        }
    }
    if !ir.is_empty() {
        dump = run_source(&join_ir(&ir), ".ll", folder, run_ir)?;
    } else if !cpp.is_empty() {
        dump = run_source(&join_cpp(&cpp), ".cpp", folder, |it| run_native(it, "-std=c++20"))?;
    } else if !c.is_empty() {
        dump = run_source(&join_c(&c), ".c", folder, |it| run_native(it, "-std=c23"))?;
    }
    let length: usize = programs.iter().map(Program::dump_length).sum();
    ensure!(dump.len() == length, "the reference printed {} bytes, not {length}", dump.len());
    let mut rest = dump.as_slice();
    let own_part = |program: &Program| {
        program.expected(rest.split_off(..program.dump_length()).expect("the length is checked"))
    };
    Ok(programs.iter().map(own_part).collect())
}

fn run_source(
    source: &str,
    suffix: &str,
    folder: &Path,
    run: fn(&Path) -> Result<Vec<u8>>,
) -> Result<Vec<u8>> {
    fs::create_dir_all(folder)?;
    let (_, file) =
        Builder::new().prefix("reference-").suffix(suffix).tempfile_in(folder)?.keep()?;
    fs::write(&file, source)?;
    let dump = run(&file).with_context(|| format!("the reference {} failed", file.display()))?;
    fs::remove_file(file)?;
    Ok(dump)
}

fn join_ir(programs: &[&str]) -> String {
    let mut module = "declare i64 @write(i32, ptr, i64)\n".to_owned();
    let mut calls = String::new();
    for (index, program) in programs.iter().enumerate() {
        module += &program.replace("@.", &format!("@program{index}."));
        calls += &format!("  call void @program{index}.run()\n");
    }
    module + &format!("define i32 @main() {{\n{calls}  ret i32 0\n}}\n")
}

fn run_ir(file: &Path) -> Result<Vec<u8>> {
    // The x86 back end gets some vectors and some intrinsics of constants wrong.
    let passes = "-passes=instsimplify,scalarizer";
    let simpler = tools::run(tools::command("opt")?.arg(passes).arg(file), &[])?;
    tools::run(tools::command("lli")?.args(["--jit-kind=mcjit", "-O0", "-"]), &simpler)
}

fn join_cpp(programs: &[&str]) -> String {
    let mut source = include_str!("generators/hlsl/twin.hpp").to_owned();
    let mut calls = String::new();
    for (index, program) in programs.iter().enumerate() {
        source += &format!("namespace program{index} {{\n{program}}}\n");
        calls += &format!("  program{index}::run();\n");
    }
    source + &format!("int main() {{\n{calls}}}\n")
}

fn join_c(programs: &[&str]) -> String {
    let mut source = "#include <stdio.h>\n\
        static unsigned lane;\n\
        static unsigned llspv_global_id(unsigned axis) { return lane; }\n"
        .to_owned();
    let mut calls = String::new();
    for (index, program) in programs.iter().enumerate() {
        source += &format!("#define kernel kernel{index}\n#define run run{index}\n{program}");
        calls += &format!("  run{index}();\n");
    }
    source + &format!("int main() {{\n{calls}}}\n")
}

fn run_native(file: &Path, standard: &str) -> Result<Vec<u8>> {
    let folder = tempfile::tempdir()?;
    let executable = folder.path().join("reference");
    let mut clang = tools::command("clang")?;
    tools::run(clang.args([standard, "-w"]).arg(file).arg("-o").arg(&executable), &[])?;
    tools::run(&mut Command::new(executable), &[])
}
