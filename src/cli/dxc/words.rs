//! The words in response files and batch files.
//!
//! Double quotes group, `\"` is a quote, and a line that starts with `#` is a comment. Other
//! backslashes stay, as these files are shared with builds on Windows.

use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use llspv::hlsl;

use crate::cli::files;

/// Response files may name others. This stops one that names itself.
const MAX_RESPONSE_FILES: usize = 1000;

/// The characters of a word, each with whether it was in quotes.
pub type Word = Vec<(char, bool)>;

/// A line, without its comment.
pub struct Line {
    /// Counts from 1.
    pub number: usize,
    pub words: Vec<Word>,
    pub has_open_quote: bool,
}

/// The lines of a file that have words. It is decoded as a shader is.
pub fn read(path: &Path) -> Result<Vec<Line>> {
    let bytes = files::read(path)?;
    let text = hlsl::decode(&bytes);
    let text = text.map_err(|cause| anyhow!("cannot read {}: {cause}", files::input_name(path)))?;
    // Files that were joined have byte-order marks inside, and old editors end a file with Ctrl-Z.
    let texts = text.trim_end_matches(['\0', '\x1A']).lines();
    let texts = texts.map(|text| text.trim_start_matches('\u{FEFF}'));
    let lines = (1..).zip(texts).map(|(number, text)| split(number, text));
    let lines: Vec<_> = lines.filter(|line| !line.words.is_empty()).collect();
    for Line { number, words, .. } in &lines {
        ensure!(
            words.iter().flatten().all(|&(character, _)| character != char::REPLACEMENT_CHARACTER),
            "{}:{number}: this line is not UTF-8; save the file in that encoding",
            files::input_name(path)
        );
    }
    Ok(lines)
}

/// Replaces each `@file` by the words in that file.
pub fn expand_response_files(mut pending: Vec<OsString>) -> Result<Vec<OsString>> {
    pending.reverse();
    let (mut words, mut count) = (Vec::new(), 0);
    while let Some(word) = pending.pop() {
        let Some(path) = word.as_bytes().strip_prefix(b"@") else {
            words.push(word);
            continue;
        };
        count += 1;
        ensure!(count <= MAX_RESPONSE_FILES, "{} includes itself", word.display());
        let lines = read(Path::new(OsStr::from_bytes(path)))?;
        pending.extend(lines.iter().flat_map(|line| &line.words).rev().map(|it| spell(it).into()));
    }
    Ok(words)
}

/// The text of a word, or of a part of one.
pub fn spell(word: &[(char, bool)]) -> String {
    word.iter().map(|(character, _)| character).collect()
}

fn split(number: usize, text: &str) -> Line {
    let mut characters = text.chars().peekable();
    let (mut words, mut word, mut is_quoted) = (Vec::new(), None::<Word>, false);
    while let Some(character) = characters.next() {
        if character.is_whitespace() && !is_quoted {
            words.extend(word.take());
            continue;
        } else if character == '#' && word.is_none() {
            break;
        }
        let word = word.get_or_insert_default();
        match character {
            '"' => is_quoted = !is_quoted,
            '\\' => word.push((characters.next_if_eq(&'"').unwrap_or('\\'), is_quoted)),
            _ => word.push((character, is_quoted)),
        }
    }
    words.extend(word);
    Line { number, words, has_open_quote: is_quoted }
}
