//! Turns a command line as DXC takes it into one that clap does.
//!
//! DXC's flags start with `-` or `/`, some take their value without a space, and `@file` stands for
//! the words in a file.

use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use clap::{Arg, Command};
use llspv::flags::usage_error;
use llspv::hlsl;

use crate::cli::files;

/// The flags whose values may be attached.
const JOINED: [&str; 14] =
    ["Fo", "Fc", "Fe", "Fh", "Fi", "Vn", "HV", "MF", "T", "E", "D", "I", "O", "W"];

/// Response files may name others. This stops one that names itself.
const MAX_RESPONSE_FILES: usize = 1000;

/// Rewrites `words` for `command`, which is built already. An unknown flag is an error.
pub fn translate(command: &Command, words: Vec<OsString>) -> Result<Vec<OsString>> {
    let mut words = expand_response_files(words)?.into_iter();
    let mut translated = Vec::new();
    while let Some(word) = words.next() {
        if word == "--" {
            translated.push(word);
            translated.extend(words.by_ref());
        } else if let Some((flag, value)) = flag(command, &word)? {
            let name = match flag.get_long() {
                Some(long) => format!("--{long}"),
                None => format!("-{}", flag.get_short().unwrap_or_default()),
            };
            let count = flag.get_num_args().map_or(0, |count| count.min_values());
            // Once attached, a value may itself look like a flag.
            match value.map(OsStr::to_owned).or_else(|| (count == 1).then(|| words.next())?) {
                Some(value) => {
                    translated.push([name.as_ref(), "=".as_ref(), &*value].into_iter().collect())
                }
                None => translated.push(name.into()),
            }
        } else {
            translated.push(word);
        }
    }
    Ok(translated)
}

/// The flag that `word` is, and its attached value. `None` means that it is a path or a value.
fn flag<'c, 'w>(
    command: &'c Command,
    word: &'w OsStr,
) -> Result<Option<(&'c Arg, Option<&'w OsStr>)>> {
    let (text, could_be_path) = match word.as_bytes() {
        [b'-', b'-', text @ ..] => (text, false),
        [b'-', text @ ..] if !text.is_empty() => (text, false),
        [b'/', text @ ..] if !Path::new(word).exists() && !text.ends_with(b".hlsl") => (text, true),
        _ => return Ok(None),
    };
    let (name, value) = match text.iter().position(|&byte| byte == b'=') {
        Some(equals) => (&text[..equals], Some(&text[equals + 1..])),
        None => (text, None),
    };
    let whole = named(command, name).map(|flag| (flag, value));
    let joined = || {
        let name = JOINED.iter().find(|name| text.starts_with(name.as_bytes()))?;
        Some((named(command, name.as_bytes())?, Some(&text[name.len()..])))
    };
    match whole.or_else(joined) {
        Some((flag, value)) => Ok(Some((flag, value.map(OsStr::from_bytes)))),
        None if could_be_path && name.iter().any(|byte| b"/.".contains(byte)) => Ok(None),
        None => Err(usage_error(format!("the flag '{}' is not supported", word.display()))),
    }
}

fn named<'c>(command: &'c Command, name: &[u8]) -> Option<&'c Arg> {
    let name = str::from_utf8(name).ok()?;
    command.get_arguments().find(|flag| {
        flag.get_long() == Some(name)
            || flag.get_short().is_some_and(|short| name.chars().eq([short]))
            || flag.get_all_aliases().is_some_and(|aliases| aliases.contains(&name))
    })
}

fn expand_response_files(mut pending: Vec<OsString>) -> Result<Vec<OsString>> {
    pending.reverse();
    let (mut words, mut count) = (Vec::new(), 0);
    while let Some(word) = pending.pop() {
        let Some(path) = word.as_bytes().strip_prefix(b"@") else {
            words.push(word);
            continue;
        };
        let path = Path::new(OsStr::from_bytes(path));
        count += 1;
        ensure!(count <= MAX_RESPONSE_FILES, "{} includes itself", word.display());
        let bytes = files::read(path)?;
        let text = hlsl::decode(&bytes);
        let text = text.map_err(|reason| anyhow!("cannot read {}: {reason}", path.display()))?;
        pending.extend(split(&text).into_iter().rev().map(OsString::from));
    }
    Ok(words)
}

/// The words of a response file. Double quotes group, `\"` is a quote, and a line that starts with
/// `#` is a comment. Other backslashes stay, as they do on Windows.
fn split(text: &str) -> Vec<String> {
    let mut words = Vec::new();
    for line in text.lines().filter(|line| !line.trim_start().starts_with('#')) {
        let mut characters = line.chars().peekable();
        let (mut word, mut is_quoted) = (None::<String>, false);
        while let Some(character) = characters.next() {
            if character.is_whitespace() && !is_quoted {
                words.extend(word.take());
                continue;
            }
            let word = word.get_or_insert_default();
            match character {
                '"' => is_quoted = !is_quoted,
                '\\' => word.push(characters.next_if_eq(&'"').unwrap_or('\\')),
                _ => word.push(character),
            }
        }
        words.extend(word);
    }
    words
}
