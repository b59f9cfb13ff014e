//! Reads inputs and writes outputs. The path `-` is standard input or output.
//!
//! A file is written under a temporary name and then renamed, with interruptions held back in
//! between. So no failure leaves part of an output, a stray file or a damaged earlier output.
//! Devices, pipes and open descriptors are written to, never replaced.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use llspv::{MAX_INPUT_BYTES, hlsl};
use tempfile::TempPath;

use crate::signals;

/// As many symbolic links as Linux follows.
const MAX_LINKS: usize = 40;

/// Whether `path` stands for standard input or output.
pub fn is_standard_stream(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// Whether any number of outputs can go to `path`.
pub fn is_shared(path: &Path) -> bool {
    is_standard_stream(path) || path == Path::new("/dev/null")
}

/// What messages call the input at `path`.
pub fn input_name(path: &Path) -> String {
    if is_standard_stream(path) { "<stdin>".to_owned() } else { path.display().to_string() }
}

/// Reads a whole input.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    read_bytes(path).with_context(|| format!("cannot read {}", input_name(path)))
}

fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    if is_standard_stream(path) {
        return read_within_limit(io::stdin(), 0);
    }
    let file = match File::open(path) {
        Err(error)
            if error.kind() == io::ErrorKind::NotFound
                && let Some(advice) = hlsl::suggest_file(path) =>
        {
            bail!("there is no such file; {advice}")
        }
        file => file?,
    };
    let metadata = file.metadata()?;
    ensure!(!metadata.is_dir(), "it is a directory; name the files in it instead");
    read_within_limit(file, metadata.len())
}

/// Stops just past the limit, as a device or a pipe may never end.
fn read_within_limit(input: impl Read, expected_size: u64) -> Result<Vec<u8>> {
    let most = MAX_INPUT_BYTES as u64 + 1;
    let mut bytes = Vec::with_capacity(expected_size.min(most) as usize);
    input.take(most).read_to_end(&mut bytes)?;
    let limit = MAX_INPUT_BYTES >> 20;
    ensure!(bytes.len() <= MAX_INPUT_BYTES, "it exceeds the limit of {limit} MiB");
    Ok(bytes)
}

/// Makes a directory and those above it, unless they exist.
pub fn create_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path)
        .with_context(|| format!("cannot create the directory {}", path.display()))
}

/// Writes one output.
pub fn write(path: &Path, contents: &[u8]) -> Result<()> {
    write_all(&[(path, contents)])
}

/// Writes several outputs. No file is replaced until all of the contents are safely written.
pub fn write_all(outputs: &[(&Path, &[u8])]) -> Result<()> {
    let mut files = Vec::new();
    for &(path, contents) in outputs {
        match destination(path).with_context(|| cannot_write(path))? {
            Destination::File(target) => files.push((target, contents)),
            // A stream may block for ever, so it is written while interruptions still work.
            Destination::Stream => {
                write_stream(path, contents).with_context(|| cannot_write(path))?;
            }
        }
    }
    signals::uninterrupted(|| replace_files(&files))
}

fn cannot_write(path: &Path) -> String {
    if is_standard_stream(path) {
        return "cannot write to standard output".to_owned();
    }
    format!("cannot write {}", path.display())
}

enum Destination {
    /// A regular file, which may not exist yet, after following symbolic links.
    File(PathBuf),
    Stream,
}

fn destination(path: &Path) -> Result<Destination> {
    if is_standard_stream(path) {
        return Ok(Destination::Stream);
    }
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        // `/dev/stdout` leads here, and on to a file that its other writers still hold open.
        if path.starts_with("/proc") || path.starts_with("/dev/fd") {
            return Ok(Destination::Stream);
        }
        let Ok(metadata) = path.symlink_metadata() else { return Ok(Destination::File(path)) };
        ensure!(!metadata.is_dir(), "it is a directory; name a file in it instead");
        if metadata.is_file() {
            ensure!(!metadata.permissions().readonly(), "it is read-only; make it writable");
            return Ok(Destination::File(path));
        }
        if !metadata.is_symlink() {
            return Ok(Destination::Stream);
        }
        path = path.with_file_name(fs::read_link(&path)?);
    }
    bail!("too many levels of symbolic links")
}

fn write_stream(path: &Path, contents: &[u8]) -> io::Result<()> {
    if is_standard_stream(path) {
        let mut stdout = io::stdout();
        return stdout.write_all(contents).and_then(|()| stdout.flush());
    }
    File::options().append(true).open(path)?.write_all(contents)
}

fn replace_files(files: &[(PathBuf, &[u8])]) -> Result<()> {
    let drafts = files
        .iter()
        .map(|(path, contents)| write_draft(path, contents).with_context(|| cannot_write(path)))
        .collect::<Result<Vec<_>>>()?;
    for (draft, (path, _)) in drafts.into_iter().zip(files) {
        draft.persist(path).map_err(io::Error::from).with_context(|| cannot_write(path))?;
    }
    Ok(())
}

/// Writes a file beside `path` that is deleted unless it is persisted.
fn write_draft(path: &Path, contents: &[u8]) -> Result<TempPath> {
    let directory = path.parent().context("it names no file")?;
    // Creating the file ourselves gives it the usual permissions, and errors that do not name it.
    let create = |draft: &Path| File::create_new(draft);
    let mut draft = match tempfile::Builder::new().prefix(".llspv").make_in(directory, create) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            bail!("the directory {} does not exist; create it first", directory.display())
        }
        draft => draft?,
    };
    draft.as_file_mut().write_all(contents)?;
    Ok(draft.into_temp_path())
}
