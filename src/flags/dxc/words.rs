//! Turns a command line as DXC takes it into one that clap does.
//!
//! DXC's flags start with `-` or `/`, and some take their value without a space.

use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use anyhow::Result;
use clap::{Arg, Command};

use crate::flags::usage_error;

/// The flags whose values may be attached.
const JOINED: [&str; 15] =
    ["Fo", "Fc", "Fe", "Fh", "Fi", "Vn", "HV", "MF", "T", "E", "D", "I", "O", "W", "j"];

/// Rewrites `words` for `command`, which is built already. An unknown flag is an error.
pub fn translate(command: &Command, words: Vec<OsString>) -> Result<Vec<OsString>> {
    let mut words = words.into_iter();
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
