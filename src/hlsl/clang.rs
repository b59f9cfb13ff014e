//! Runs clang's front end.
//!
//! It is run as `clang -cc1`, because its `dxc` driver mode insists on an `hlsl.h` and cannot turn
//! fast-math off. Text travels through pipes, but for the IR before any pass: clang is slow to
//! print that anywhere but in a folder.

use std::ffi::{OsStr, OsString};
use std::io::{self, ErrorKind, Write};
use std::os::unix::fs::DirBuilderExt;
use std::path::Path;
use std::process::{self, Child, Command, Stdio};
use std::{env, fs, thread};

use anyhow::{Context, Result, bail, ensure};

use super::Settings;
use crate::signals;

/// The names to look for on `PATH`, best first. The library refuses a `clang` that is too old.
const NAMES: [&str; 3] = ["clang-23", "clang-22", "clang"];

/// No flag turns this off, and the user cannot act on it.
const OLD_LANGUAGE_WARNING: &str = "warning: support for HLSL language version hlsl2018 is \
    incomplete, recommend using hlsl202x instead\n";

/// What clang is to compile.
pub enum Input {
    /// The shader's own files, after this library.
    Files { library: String },
    /// This text alone.
    Text(String),
}

/// What the source has decided for the whole shader.
#[derive(Clone, Copy)]
pub struct Mode {
    pub is_row_major: bool,
    pub is_exact: bool,
    pub has_debug_info: bool,
}

/// A shader's IR, after and before clang's passes.
pub struct Compiled {
    pub ir: String,
    pub before_passes: String,
}

/// Compiles a shader, and passes what clang says to `report`.
pub fn compile(
    settings: &Settings,
    mode: Mode,
    input: &Input,
    report: impl FnOnce(&str),
) -> Result<Compiled> {
    // Only the name is kept. The folder is made again once no interruption can leave it behind.
    let folder = tempfile::tempdir().ok().map(|folder| folder.path().to_owned());
    let (mut arguments, text) = shader_arguments(settings, mode, input);
    arguments.extend(folder.iter().flat_map(|folder| dump_arguments(folder, settings.level)));
    let (ir, dump) = run(settings, &arguments, text, folder.as_deref(), report)?;
    // Where there is no room for temporary files, a second run gives the same text.
    let before_passes = dump.map_or_else(|| compile_without_passes(settings, mode, input), Ok)?;
    Ok(Compiled { ir, before_passes })
}

/// Compiles a shader that [`compile`] has reported on already.
pub fn compile_without_passes(settings: &Settings, mode: Mode, input: &Input) -> Result<String> {
    let (mut arguments, text) = shader_arguments(settings, mode, input);
    arguments.push("-disable-llvm-passes".into());
    run(settings, &arguments, text, None, |_| {}).map(|(ir, _)| ir)
}

/// Runs clang's passes over `ir`.
pub fn optimise(settings: &Settings, ir: &str) -> Result<String> {
    let mut arguments = common_arguments(settings);
    arguments.extend(["-x", "ir", "-"].map(OsString::from));
    run(settings, &arguments, ir, None, |_| {}).map(|(ir, _)| ir)
}

/// Runs clang on `text`. Gives its output, and the file that it leaves in `folder`.
fn run(
    settings: &Settings,
    arguments: &[OsString],
    text: &str,
    folder: Option<&Path>,
    report: impl FnOnce(&str),
) -> Result<(String, Option<String>)> {
    let (clang, child) = start(settings.clang.as_deref(), arguments)?;
    let finished = match folder {
        Some(folder) => with_dump(folder, || communicate(child, text)),
        None => communicate(child, text).map(|finished| (finished, None)),
    };
    let (finished, dump) = finished.with_context(|| format!("cannot run {clang}"))?;
    let diagnostics = String::from_utf8_lossy(&finished.stderr);
    let diagnostics = diagnostics.strip_prefix(OLD_LANGUAGE_WARNING).unwrap_or(&diagnostics);
    report(diagnostics.strip_prefix("1 warning generated.\n").unwrap_or(diagnostics));
    let name = &settings.name;
    match finished.status.code() {
        Some(0) => {}
        Some(1) => bail!("{name}: {clang} cannot compile this shader"),
        _ => bail!("{name}: {clang} crashed ({}). This is a bug in clang", finished.status),
    }
    let ir = String::from_utf8_lossy(&finished.stdout).into_owned();
    ensure!(!ir.is_empty(), "{name}: {clang} wrote no IR; expected clang 22 or 23");
    Ok((ir, dump))
}

/// Makes clang write the module to `folder` before its first pass. Even that of level 0 folds code.
fn dump_arguments(folder: &Path, level: u8) -> [OsString; 4] {
    let pass = if level == 0 { "always-inline" } else { "annotation2metadata" };
    let mut directory = OsString::from("-ir-dump-directory=");
    directory.push(folder);
    ["-mllvm".into(), format!("-print-before={pass}").into(), "-mllvm".into(), directory]
}

/// Runs `work` while `folder` exists, and gives the text of the file that appears there. clang is
/// started before this, so an interruption still stops it.
fn with_dump<T>(
    folder: &Path,
    work: impl FnOnce() -> io::Result<T>,
) -> io::Result<(T, Option<String>)> {
    signals::uninterrupted(|| {
        fs::DirBuilder::new().mode(0o700).create(folder)?;
        let result = work();
        let file = fs::read_dir(folder).ok().and_then(|mut files| files.next()?.ok());
        let dump = file.and_then(|file| fs::read_to_string(file.path()).ok());
        fs::remove_dir_all(folder)?;
        Ok((result?, dump))
    })
}

/// Whether `ir` is clang 22's, and has a padded struct in a constant buffer. That version numbers
/// the members of those wrongly, and the back end can put that right only in unoptimised IR.
pub fn needs_no_optimiser(ir: &str) -> bool {
    let is_padded_struct = |line: &str| {
        line.starts_with('%') && !line.contains("__cblayout") && line.contains("spirv.Padding")
    };
    ir.contains("clang version 22") && ir.lines().any(is_padded_struct)
}

fn common_arguments(settings: &Settings) -> Vec<OsString> {
    // clang refuses older versions of Vulkan, but its IR is the same for all.
    let triple = format!("-triple=spirv1.6-unknown-vulkan1.3-{}", settings.profile.stage.name());
    let level = format!("-O{}", settings.level);
    let fixed = ["-emit-llvm", "-o", "-", "-disable-free", "-disable-llvm-verifier"];
    [triple.as_str(), &level].into_iter().chain(fixed).map(OsString::from).collect()
}

/// The arguments that compile `input`, and the text for clang's standard input.
fn shader_arguments<'i>(
    settings: &Settings,
    mode: Mode,
    input: &'i Input,
) -> (Vec<OsString>, &'i str) {
    let mut arguments = common_arguments(settings);
    arguments.extend(language_arguments(settings, mode));
    let text = match input {
        Input::Files { library } => {
            arguments.extend(file_arguments(settings));
            library
        }
        Input::Text(text) => {
            let name = settings.path.file_name().unwrap_or_default();
            arguments.extend(["-main-file-name".into(), name.to_owned(), "-".into()]);
            text
        }
    };
    (arguments, text)
}

fn language_arguments(settings: &Settings, mode: Mode) -> Vec<OsString> {
    let mut arguments = Vec::new();
    let mut add = |flags: &str| arguments.extend(flags.split(' ').map(OsString::from));
    add("-x hlsl -fdebug-compilation-dir=.");
    add(if mode.is_exact { "-ffp-contract=off" } else { "-ffp-contract=on" });
    // With fast-math a NaN or an infinity is poison, and code that makes one is deleted.
    add("-fno-fast-math");
    // clang fills the copy of an `inout` argument before its lifetime starts, so the optimiser
    // would delete the value.
    add("-disable-lifetime-markers");
    // The library reads the handles of clang's own classes.
    add("-fno-access-control");
    // DXC is silent about these, so they must not fail a build that has -WX.
    add("-ferror-limit 20 -Wno-unknown-warning-option -Wno-unknown-pragmas -Wno-atomic-alignment");
    add("-Wno-c++11-narrowing -Wno-hlsl-extensions -Wno-c++17-extensions -Wno-invalid-utf8");
    add("-Wno-hlsl-implicit-binding -Wno-hlsl-explicit-binding -Wno-builtin-macro-redefined");
    add("-Wno-sign-conversion -Wno-float-conversion -Wno-implicit-float-conversion");
    add("-Wno-implicit-int-conversion -Wno-shorten-64-to-32 -Wno-literal-conversion");
    add("-Wno-hlsl-availability");
    // Before 2021, `&&` and `||` took vectors.
    if settings.year < 2021 {
        add("-std=hlsl2018");
    }
    if mode.is_row_major {
        add("-fmatrix-memory-layout=row-major");
    }
    if settings.has_16_bit_types {
        add("-fnative-half-type -fnative-int16-type");
    }
    if settings.has_unknown_image_formats {
        add("-fspv-use-unknown-image-format");
    }
    if mode.has_debug_info {
        add("-debug-info-kind=constructor -dwarf-version=4");
    }
    arguments.extend(["-hlsl-entry", &settings.entry_point].map(OsString::from));
    arguments.extend(settings.warning_flags.iter().map(OsString::from));
    arguments
}

fn file_arguments(settings: &Settings) -> Vec<OsString> {
    let mut arguments = Vec::new();
    let mut add = |flag: &str, value: &OsStr| arguments.extend([flag.into(), value.to_owned()]);
    for define in &settings.defines {
        add("-U", super::macro_name(define).as_ref());
        add("-D", define.as_ref());
    }
    for directory in &settings.include_directories {
        add("-I", directory.as_ref());
    }
    add("-include", "/dev/stdin".as_ref());
    arguments.push(settings.path.clone().into());
    arguments
}

/// Starts the clang that was asked for, or else the best there is, and gives its name.
fn start(chosen: Option<&OsStr>, arguments: &[OsString]) -> Result<(String, Child)> {
    let spawn = |program: &OsStr| {
        let mut command = Command::new(program);
        command.arg("-cc1").args(arguments);
        let child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
        (program.display().to_string(), child)
    };
    let from_environment = env::var_os("LLSPV_CLANG").filter(|program| !program.is_empty());
    let (name, child) = match chosen.or(from_environment.as_deref()) {
        Some(program) => spawn(program),
        None => NAMES
            .into_iter()
            .map(|name| spawn(name.as_ref()))
            .find(|(_, child)| !child.as_ref().is_err_and(|it| it.kind() == ErrorKind::NotFound))
            .context(
                "cannot find clang 22 or 23, which HLSL needs; \
                 put one on PATH, or name it with --clang or LLSPV_CLANG",
            )?,
    };
    let child = child.with_context(|| format!("cannot run clang as '{name}'"))?;
    Ok((name, child))
}

fn communicate(mut child: Child, input: &str) -> io::Result<process::Output> {
    let mut pipe = child.stdin.take().expect("the child was started with a pipe");
    thread::scope(|scope| {
        // If clang stops reading, its status says why.
        scope.spawn(move || _ = pipe.write_all(input.as_bytes()));
        child.wait_with_output()
    })
}
