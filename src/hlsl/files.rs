//! The file system as `#include` sees it, and how the bytes of a file become text.

use std::borrow::Cow;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Read};
use std::os::unix::fs::MetadataExt;
use std::path::{Component, Path, PathBuf};

use crate::MAX_INPUT_BYTES;

/// The numbers of a file's device, and of the file on it.
pub type Inode = (u64, u64);

/// The inode at `path`. Only regular files count, as a device or a pipe may never end.
pub fn inode(path: &Path) -> Option<Inode> {
    let metadata = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
    Some((metadata.dev(), metadata.ino()))
}

/// The contents of a regular file.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    if size > MAX_INPUT_BYTES as u64 {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    let mut bytes = Vec::with_capacity(size as usize);
    file.take(size).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// For a `path` where there is no file: advice that names the one which Windows would find there.
pub fn suggest_file(path: &Path) -> Option<String> {
    let (meant, rule) = match path.to_str().filter(|text| text.contains('\\')) {
        Some(text) => (text.replace('\\', "/").into(), "Only '/' separates folders"),
        None => (path.to_owned(), "The case of letters matters"),
    };
    Some(format!("did you mean '{}'? {rule}", find_in_any_case(&meant)?.display()))
}

/// A file whose path differs from `path` at most in the case of letters.
fn find_in_any_case(path: &Path) -> Option<PathBuf> {
    let lower_case = |name: &OsStr| name.to_string_lossy().to_lowercase();
    let mut found = PathBuf::new();
    for component in path.components() {
        match component {
            Component::Normal(name) if !found.join(name).exists() => {
                let entries = fs::read_dir(Path::new(".").join(&found)).ok()?.flatten();
                let names = entries.map(|entry| entry.file_name());
                found.push(names.filter(|other| lower_case(other) == lower_case(name)).min()?);
            }
            _ => found.push(component),
        }
    }
    found.is_file().then_some(found)
}

/// Text without a byte-order mark, in which every line ends in `\n`, or else why there is none.
///
/// Old shaders have Windows-1252 in their comments, so bytes that are not UTF-8 are no error.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, &'static str> {
    // A byte-order mark overrides the encoding.
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    if memchr::memchr(0, text.trim_end_matches('\0').as_bytes()).is_some() {
        return Err("it is not text; expected UTF-8, or UTF-16 with a byte-order mark");
    }
    let is_alone = |at: usize| text.as_bytes().get(at + 1) != Some(&b'\n');
    if memchr::memchr_iter(b'\r', text.as_bytes()).any(is_alone) {
        return Ok(text.replace("\r\n", "\n").replace('\r', "\n").into());
    }
    Ok(text)
}
