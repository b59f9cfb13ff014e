//! `llspv dxc`: compiles HLSL, with DXC's flags and DXC's defaults.

mod arguments;
mod formats;
#[cfg(test)]
mod tests;
mod words;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use bumpalo::Bump;
use llspv::Options;

pub use self::arguments::Arguments;
use super::{compile, files, messages};
use crate::hlsl::{Shader, Translation};

/// The files to write, and their contents.
type Outputs<'a> = Vec<(&'a Path, Vec<u8>)>;

/// Whether `arguments`, which name no command, name an HLSL file or a profile.
pub fn is_meant_by(arguments: &[OsString]) -> bool {
    let names_profile = |word: &[u8]| word == b"/T" || word.starts_with(b"-T");
    let mut words = arguments.iter().map(|word| word.as_encoded_bytes());
    words.any(|word| word.ends_with(b".hlsl") || names_profile(word))
}

/// Runs the command.
pub fn run(arguments: Vec<OsString>) -> Result<()> {
    let arguments = Arguments::read(arguments)?;
    let mut options = arguments.options()?;
    options.skip_teardown = true;
    let settings = arguments.settings(&options)?;
    let arena = Bump::new();
    let shader = Shader::read(&arena, &settings, &files::read(&settings.path)?)?;

    if let Some(path) = arguments.preprocessed_path(&settings.path) {
        return files::write(&path, shader.text().as_bytes());
    }
    let dependency_path = arguments.dependency_path(&settings.path);
    let mut outputs = Outputs::new();
    if let Some(path) = &dependency_path {
        let target = arguments.outputs.main().unwrap_or(&settings.path);
        outputs.push((path, formats::dependencies(target, shader.files().map(PathBuf::as_path))?));
    }
    if arguments.outputs.only_dependencies {
        return files::write_all(&borrow(&outputs));
    }
    build(&arguments, &shader, options, outputs)
}

/// Compiles `shader`, and writes what is made of it together with `outputs`.
fn build<'a>(
    arguments: &'a Arguments,
    shader: &Shader,
    mut options: Options,
    mut outputs: Outputs<'a>,
) -> Result<()> {
    let Translation { ir, warnings } = shader.translate(&mut options, |diagnostics| {
        if !diagnostics.is_empty() {
            messages::print(diagnostics.trim_end());
        }
    })?;
    let name = &options.input_name;
    warn(arguments, name, warnings)?;

    let paths = &arguments.outputs;
    let default = paths.main().is_none().then_some(Path::new("-"));
    if paths.emit_llvm {
        outputs.extend(paths.main().or(default).map(|path| (path, ir.into_bytes())));
        return files::write_all(&borrow(&outputs));
    }
    let output =
        compile::compile(ir.as_bytes(), &options).map_err(|error| blame_clang(error, name))?;
    // A warning's span would lie in IR that the user never wrote.
    let warnings = output.report().warnings.iter();
    let warnings = warnings.map(|it| format!("{name}: {it} [{}]", it.diagnostic().code()));
    warn(arguments, name, warnings.collect())?;
    outputs.extend(paths.module.as_deref().map(|path| (path, output.to_bytes())));
    if let Some(path) = &paths.header {
        outputs.push((path, formats::c_header(&arguments.variable_name(), &output.to_bytes())));
    }
    if let Some(path) = paths.assembly.as_deref().or(default) {
        outputs.push((path, output.to_assembly()?.into_bytes()));
    }
    arguments.backend.finish(name, &output, &borrow(&outputs))
}

/// Prints the warnings about the shader called `name`, as `-no-warnings` and `-WX` ask.
fn warn(arguments: &Arguments, name: &str, warnings: Vec<String>) -> Result<()> {
    if arguments.no_warnings || warnings.is_empty() {
        return Ok(());
    }
    warnings.iter().for_each(messages::warn);
    ensure!(!arguments.warnings_are_errors(), "{name}: -WX makes these warnings errors");
    Ok(())
}

/// A position outside any function is that of a syntax error, in IR that the user never wrote.
fn blame_clang(error: anyhow::Error, name: &str) -> anyhow::Error {
    match error.downcast_ref::<llspv::Error>() {
        Some(cause) if cause.position().is_some() && cause.function().is_none() => anyhow::anyhow!(
            "{name}: clang made invalid IR of this shader ({}); a newer clang may not",
            cause.message()
        ),
        _ => error,
    }
}

fn borrow<'o>(outputs: &'o Outputs) -> Vec<(&'o Path, &'o [u8])> {
    outputs.iter().map(|(path, contents)| (*path, &contents[..])).collect()
}
