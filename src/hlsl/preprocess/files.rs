//! Finding and decoding source files.

use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result, bail};
use bumpalo::Bump;

use crate::hlsl::token::{self, Token};

/// A file that the shader is made of.
pub struct File<'a> {
    /// The path as the user and the `#include` lines gave it.
    pub path: PathBuf,
    /// What messages and debug information call the file.
    pub name: &'a str,
    pub text: &'a str,
    pub(super) tokens: Rc<[Token<'a>]>,
    /// Whether clang can read the file as it is stored.
    pub(super) is_utf8: bool,
}

impl<'a> File<'a> {
    /// Decodes and splits `bytes`.
    pub fn new(arena: &'a Bump, path: &Path, name: &str, bytes: &[u8]) -> Result<Self> {
        let name = arena.alloc_str(name);
        let text = arena.alloc_str(&decode(bytes).with_context(|| format!("cannot read {name}"))?);
        let tokens = token::lex(arena.alloc_str(&token::splice_lines(text)), name).into();
        Ok(Self {
            path: path.to_owned(),
            name,
            text,
            tokens,
            is_utf8: str::from_utf8(bytes).is_ok(),
        })
    }

    pub(super) fn read(arena: &'a Bump, path: &Path) -> Result<Self> {
        let name = path.display().to_string();
        let bytes = fs::read(path).with_context(|| format!("cannot read {name}"))?;
        Self::new(arena, path, &name, &bytes)
    }

    /// Where a quoted `#include` in this file looks first.
    pub(super) fn directory(&self) -> &Path {
        self.path.parent().unwrap_or(Path::new(""))
    }
}

/// Text with `\n` for line ends and no byte-order mark.
///
/// Old shaders have Windows-1252 in their comments, so bytes that are not UTF-8 are no error.
pub fn decode(bytes: &[u8]) -> Result<String> {
    // A byte-order mark overrides the encoding.
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    if text.trim_end_matches('\0').contains('\0') {
        bail!("it is not text; expected UTF-8, or UTF-16 with a byte-order mark");
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// The first file called `name` in `directories`.
pub(super) fn find<'d>(
    name: &str,
    directories: impl IntoIterator<Item = &'d Path>,
) -> Option<PathBuf> {
    directories.into_iter().map(|directory| directory.join(name)).find(|path| path.is_file())
}
