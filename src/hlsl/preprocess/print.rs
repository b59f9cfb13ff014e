//! Turns tokens back into text, from which the same tokens would be read.

use std::fmt::Write;

use super::Preprocessed;
use super::lexer::measure;
use crate::hlsl::token::{Kind, Token};

/// A longer gap is bridged with `#line`.
const MAX_BLANK_LINES: u32 = 8;
const MAX_INDENT: u32 = 120;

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

impl Preprocessed<'_> {
    /// The shader as one file, in which each token keeps its file's name and its line.
    pub fn print(&self) -> String {
        let mut text = String::new();
        let (mut current_file, mut current_line) = ("", 0);
        // The last token on the current line.
        let mut previous: Option<&Token> = None;
        for token in &self.tokens {
            let (file, line, column) = self.sources.position(token.span);
            let is_pragma = token.kind == Kind::Pragma;
            let is_in_macro = self.sources.macro_chain(token.span).next().is_some();
            // A macro's body lies at its name, which may be lines above an argument just printed.
            let line =
                if is_in_macro && file == current_file { line.max(current_line) } else { line };
            let gap = line.wrapping_sub(current_line);
            let needs_break = previous.is_some_and(|it| is_pragma || it.kind == Kind::Pragma);
            if file != current_file || gap > MAX_BLANK_LINES || gap == 0 && needs_break {
                text.extend(previous.take().map(|_| '\n'));
                _ = writeln!(text, "#line {line} {}", quote(file));
            } else if gap > 0 {
                text.extend((0..gap).map(|_| '\n'));
                previous = None;
            }
            (current_file, current_line) = (file, line);
            match previous.replace(token) {
                None if is_pragma => text.push_str("#pragma "),
                None => text.extend((1..column.min(MAX_INDENT)).map(|_| ' ')),
                Some(left) if token.follows_space || would_join(left, token) => text.push(' '),
                Some(_) => {}
            }
            text.push_str(token.text);
        }
        text.push('\n');
        text
    }
}

fn would_join(left: &Token, right: &Token) -> bool {
    let joined = [left.text, right.text].concat();
    let starts_comment = left.text == "/" && right.text.starts_with(['/', '*']);
    starts_comment || measure(joined.as_bytes()).1 != left.text.len()
}
