//! Tokens, as the preprocessor hands them to the parser.

use super::source::Span;

/// The lexical class of a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// An identifier or a keyword.
    Word,
    /// A preprocessing number, which need not be a valid literal. `1.#INF` is one, `1.xxx` is three.
    Number,
    /// With its quotes, and its escapes as they were written.
    String,
    /// Likewise.
    Character,
    /// The longest operator that matches, so `>>` is one. Any stray character is one too.
    Punctuation,
    /// A pragma that the preprocessor does not obey itself. Its text is all after `#pragma`.
    Pragma,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub span: Span,
    pub follows_space: bool,
    /// Names a macro that was being expanded when the token was read, so it is never replaced.
    pub is_inert: bool,
}

impl<'a> Token<'a> {
    pub fn new(kind: Kind, text: &'a str, span: Span) -> Self {
        Self { kind, text, span, follows_space: false, is_inert: false }
    }
}
