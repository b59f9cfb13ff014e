//! The outputs that only `llspv dxc` has: C headers and dependency files.

use std::fmt::Write;
use std::path::Path;

use anyhow::{Result, ensure};

const BYTES_PER_LINE: usize = 12;

/// Whether `name` can stand in a C header as it is.
pub fn is_identifier(name: &str) -> bool {
    name.starts_with(|first: char| !first.is_numeric())
        && name.chars().all(|next| next.is_alphanumeric() || next == '_')
}

/// An array of bytes, declared as DXC does it. `name` must be an identifier.
pub fn c_header(name: &str, module: &[u8]) -> Vec<u8> {
    let mut text = format!("const unsigned char {name}[] = {{\n");
    for line in module.chunks(BYTES_PER_LINE) {
        text.push(' ');
        line.iter().for_each(|byte| _ = write!(text, " {byte:#04x},"));
        text.push('\n');
    }
    (text + "};\n").into_bytes()
}

/// A rule for Make or Ninja, by which `target` depends on `sources`.
pub fn dependencies<'p>(target: &Path, sources: impl Iterator<Item = &'p Path>) -> Result<Vec<u8>> {
    let mut text = escape(target)?;
    text.push(b':');
    for source in sources {
        text.extend(b" \\\n  ");
        text.extend(escape(source)?);
    }
    text.push(b'\n');
    Ok(text)
}

fn escape(path: &Path) -> Result<Vec<u8>> {
    let bytes = path.as_os_str().as_encoded_bytes();
    let has_line_break = bytes.iter().any(|byte| matches!(byte, b'\n' | b'\r'));
    ensure!(!has_line_break, "a dependency file cannot name {path:?}, which holds a line break");
    let mut escaped = Vec::new();
    let mut backslashes = 0;
    for &byte in bytes {
        match byte {
            // Backslashes are literal, except before a character that one would escape.
            b' ' | b'\t' | b'#' | b':' => escaped.extend((0..=backslashes).map(|_| b'\\')),
            b'$' => escaped.push(b'$'),
            _ => {}
        }
        backslashes = if byte == b'\\' { backslashes + 1 } else { 0 };
        escaped.push(byte);
    }
    Ok(escaped)
}
