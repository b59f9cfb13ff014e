//! HLSL's preprocessing tokens: reading them from a file, and writing them out again for clang.

use std::borrow::Cow;
use std::fmt::{self, Display, Write};

use anyhow::anyhow;

/// The lexical class of a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// An identifier or a keyword.
    Word,
    Number,
    /// A string or a character.
    Quoted,
    Punctuation,
    /// A whole `#pragma` or `#warning` line, which clang gets to see.
    Directive,
}

/// Where a token was written. Lines and columns count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place<'a> {
    pub file: &'a str,
    pub line: u32,
    pub column: u32,
}

impl Display for Place<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", self.file, self.line, self.column)
    }
}

impl Place<'_> {
    /// An error in the source at this place.
    pub fn error(self, message: impl Display) -> anyhow::Error {
        anyhow!("{self}: {message}")
    }
}

/// A token. One that came out of a macro has the place where the macro was used.
#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub place: Place<'a>,
    pub starts_line: bool,
    pub follows_space: bool,
    /// Names a macro that was being expanded when the token was read, so it is never replaced.
    pub is_inert: bool,
}

/// The text of the token at `index`, which is empty outside `tokens`.
pub fn text_at<'a>(tokens: &[Token<'a>], index: usize) -> &'a str {
    tokens.get(index).map_or("", |token| token.text)
}

/// Whether there is an identifier or a keyword at `index`.
pub fn is_word_at(tokens: &[Token], index: usize) -> bool {
    tokens.get(index).is_some_and(|token| token.kind == Kind::Word)
}

/// The text of `tokens` on one line, with a space wherever the source had any.
pub fn spell(tokens: &[Token]) -> String {
    let mut text = String::new();
    for token in tokens {
        if token.follows_space && !text.is_empty() {
            text.push(' ');
        }
        text.push_str(token.text);
    }
    text
}

/// `text` as a C string literal.
pub fn quote(text: &str) -> String {
    let escaped = text.replace('\\', "\\\\").replace('"', "\\\"");
    format!("\"{}\"", escaped.replace('\n', "\\n").replace('\r', "\\r"))
}

/// Joins each line that ends in a backslash to the next. Later lines keep their numbers.
pub fn splice_lines(text: &str) -> Cow<'_, str> {
    if !text.contains('\\') {
        return text.into();
    }
    let mut spliced = String::with_capacity(text.len());
    let mut owed_newlines = 0;
    for line in text.lines() {
        owed_newlines += 1;
        if let Some(start) = line.trim_ascii_end().strip_suffix('\\') {
            spliced.push_str(start);
        } else {
            spliced.push_str(line);
            spliced.extend(std::iter::repeat_n('\n', std::mem::take(&mut owed_newlines)));
        }
    }
    spliced.into()
}

/// Splits `text`, whose lines are spliced already. Any text can be split: clang judges the tokens.
pub fn lex<'a>(text: &'a str, file: &'a str) -> Vec<Token<'a>> {
    let mut tokens = Vec::new();
    let (mut offset, mut line, mut line_offset) = (0, 1, 0);
    let (mut starts_line, mut follows_space) = (true, false);
    while offset < text.len() {
        let (kind, length) = measure(&text.as_bytes()[offset..]);
        let piece = &text[offset..offset + length];
        if let Some(kind) = kind {
            let place = Place { file, line, column: (offset - line_offset + 1) as u32 };
            let is_inert = false;
            tokens.push(Token { kind, text: piece, place, starts_line, follows_space, is_inert });
            (starts_line, follows_space) = (false, false);
        } else {
            for (newline, _) in piece.match_indices('\n') {
                (line, line_offset) = (line + 1, offset + newline + 1);
                starts_line |= !piece.starts_with("/*");
            }
            follows_space = true;
        }
        offset += length;
    }
    tokens
}

/// The kind and length of the token that `bytes` start with. Space and comments have no kind.
fn measure(bytes: &[u8]) -> (Option<Kind>, usize) {
    let run = |belongs: fn(u8) -> bool| bytes.iter().take_while(|&&byte| belongs(byte)).count();
    match bytes {
        [b'/', b'/', ..] => (None, run(|byte| byte != b'\n')),
        [b'/', b'*', rest @ ..] => match rest.windows(2).position(|pair| pair == b"*/") {
            Some(end) => (None, end + 4),
            // clang reports a comment that is never closed.
            None => (Some(Kind::Quoted), bytes.len()),
        },
        [0..=b' ', ..] => (None, run(|byte| byte <= b' ')),
        [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => (Some(Kind::Number), number_length(bytes)),
        [first, ..] if is_word_byte(*first) => (Some(Kind::Word), run(is_word_byte)),
        [b'"' | b'\'', ..] => (Some(Kind::Quoted), quoted_length(bytes)),
        _ => (Some(Kind::Punctuation), punctuation_length(bytes)),
    }
}

fn is_word_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$' | 0x80..)
}

fn number_length(bytes: &[u8]) -> usize {
    let continues = |pair: &&[u8]| match **pair {
        [b'e' | b'E' | b'p' | b'P', b'+' | b'-'] | [_, b'.'] => true,
        [.., next] => is_word_byte(next),
        [] => false,
    };
    1 + bytes.windows(2).take_while(continues).count()
}

/// A quote that its line does not close, like an apostrophe in skipped prose, stands alone.
fn quoted_length(bytes: &[u8]) -> usize {
    let mut length = 1;
    loop {
        match bytes.get(length) {
            Some(&byte) if byte == bytes[0] => return length + 1,
            Some(b'\\') => length += 2,
            None | Some(b'\n') => return 1,
            Some(_) => length += 1,
        }
    }
}

fn punctuation_length(bytes: &[u8]) -> usize {
    match bytes {
        [b'<', b'<', b'=', ..] | [b'>', b'>', b'=', ..] | [b'.', b'.', b'.', ..] => 3,
        [first, second, ..] if first == second && b"<>&|+-:#".contains(first) => 2,
        [first, b'=', ..] if b"<>=!+-*/%&|^".contains(first) => 2,
        [b'-', b'>', ..] => 2,
        _ => 1,
    }
}

/// Whether `left` is still read as one token when `right` touches it.
fn stay_apart(left: &str, right: &str) -> bool {
    measure([left, right].concat().as_bytes()).1 == left.len()
}

/// Writes `tokens` as source text in which each has its own file and line, and its own column
/// unless what comes before it has grown. So clang's messages point into the user's files.
pub fn print(tokens: &[Token]) -> String {
    const MAX_BLANK_LINES: u32 = 8;
    let mut text = String::new();
    let mut cursor = Place { file: "", line: 0, column: 1 };
    let mut previous = "";
    for token in tokens.iter().filter(|token| !token.text.is_empty()) {
        let Place { file, line, column } = token.place;
        let is_directive = token.kind == Kind::Directive;
        let is_near = file == cursor.file && line.wrapping_sub(cursor.line) <= MAX_BLANK_LINES;
        if !is_near || is_directive {
            text.extend((cursor.column > 1).then_some('\n'));
            _ = writeln!(text, "#line {line} {}", quote(file));
            cursor = Place { file, line, column: 1 };
        } else if line > cursor.line {
            text.extend((cursor.line..line).map(|_| '\n'));
            cursor = Place { file, line, column: 1 };
        }
        let may_touch =
            cursor.column == 1 || !token.follows_space && stay_apart(previous, token.text);
        let gap = column.saturating_sub(cursor.column).max(u32::from(!may_touch));
        text.extend((0..gap).map(|_| ' '));
        text.push_str(token.text);
        cursor.column += gap + token.text.len() as u32;
        previous = token.text;
        if is_directive {
            text.push('\n');
            cursor = Place { file, line: line.saturating_add(1), column: 1 };
        }
    }
    text.push('\n');
    text
}
