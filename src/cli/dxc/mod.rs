//! `llspv dxc`: compiles HLSL, with DXC's flags and DXC's defaults.

mod arguments;
mod back_end;
mod formats;
mod front_end;
mod ignored;
#[cfg(test)]
mod tests;
mod words;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use llspv::hlsl::{self, Translation};
use llspv::{Diagnostic, Output};

pub use self::arguments::Arguments;
use self::back_end::Shader;
use super::{crash, files, heap, messages};

/// A guess at the text that a shader includes. An engine's headers come to about this much.
const USUAL_HEADER_BYTES: usize = 512 << 10;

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
    let mut log = Vec::new();
    let result = build(&arguments, &mut log);
    log.iter().for_each(messages::print);
    if let Some(path) = &arguments.outputs.messages {
        let error = result.as_ref().err().filter(|error| !error.is::<messages::Reported>());
        log.extend(error.map(|error| messages::error_line(format_args!("{error:#}"))));
        let lines = log.iter().map(|line| format!("{line}\n"));
        files::write(path, lines.collect::<String>().as_bytes())?;
    }
    result
}

/// Makes and writes what `arguments` ask for. What the user is to be told goes to `log`.
fn build(arguments: &Arguments, log: &mut Vec<String>) -> Result<()> {
    let (front_end, back_end) = arguments.options()?;
    let (input, name, paths) = (arguments.input()?, &back_end.input_name, &arguments.outputs);
    let source = files::read(input)?;
    crash::suspect(name);
    let has_headers = memchr::memmem::find(&source, b"#include").is_some();
    heap::prepare(source.len() + if has_headers { USUAL_HEADER_BYTES } else { 0 });

    let stage = if paths.only_preprocesses() { hlsl::preprocess } else { hlsl::translate };
    let Translation { text, warnings, dependencies, .. } =
        stage(&source, &front_end).map_err(|failure| {
            log.extend(failure.diagnostics.iter().map(|it| line(name, it)));
            messages::Reported
        })?;
    log.extend(warnings.iter().map(|it| line(name, it)));
    if let Some(path) = arguments.preprocessed_path(input) {
        return files::write(&path, text.as_bytes());
    }

    let dependency_path = arguments.dependency_path(input);
    let mut outputs = Outputs::new();
    if let Some(path) = &dependency_path {
        // Make could never find standard input.
        let sources = dependencies.iter().skip(files::is_standard_stream(input).into());
        let target = paths.main().unwrap_or(input);
        outputs.push((path, formats::dependencies(target, sources.map(PathBuf::as_path))?));
    }
    if paths.only_dependencies {
        return files::write_all(&borrow(&outputs));
    }
    if paths.emit_llvm {
        outputs.push((paths.main().unwrap_or(Path::new("-")), text.into_bytes()));
        return files::write_all(&borrow(&outputs));
    }

    let shader = Shader { source: &source, front_end: &front_end, back_end: &back_end };
    let (output, warnings) = shader.compile(&text)?;
    if !arguments.no_warnings {
        log.extend(warnings.iter().map(messages::warning_line));
    }
    add_module(arguments, &output, &mut outputs)?;
    arguments.reports.finish(name, &output, &borrow(&outputs))
}

/// Adds the module to `outputs`, in each form that is asked for.
fn add_module<'a>(
    arguments: &'a Arguments,
    output: &Output,
    outputs: &mut Outputs<'a>,
) -> Result<()> {
    let paths = &arguments.outputs;
    if let (Some(most), &[_, _, _, bound, ..]) = (paths.max_id, output.words()) {
        ensure!(bound <= most, "the module needs ids up to {bound:X}, which is past -fspv-max-id");
    }
    outputs.extend(paths.module.as_deref().map(|path| (path, output.to_bytes())));
    if let Some(path) = &paths.header {
        outputs.push((path, formats::c_header(&arguments.variable_name(), &output.to_bytes())));
    }
    let default = paths.main().is_none().then_some(Path::new("-"));
    if let Some(path) = paths.assembly.as_deref().or(default) {
        outputs.push((path, output.to_assembly()?.into_bytes()));
    }
    Ok(())
}

/// How one of the front end's diagnostics about the shader called `name` is printed.
fn line(name: &str, diagnostic: &Diagnostic) -> String {
    let place = diagnostic.position().is_none().then(|| format!("{name}: "));
    format!("llspv: {}: {}{diagnostic}", diagnostic.severity(), place.unwrap_or_default())
}

fn borrow<'o>(outputs: &'o Outputs) -> Vec<(&'o Path, &'o [u8])> {
    outputs.iter().map(|(path, contents)| (*path, &contents[..])).collect()
}
