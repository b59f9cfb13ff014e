//! Changes to the preprocessed source. They keep every token's index, and so its place.

use std::fmt::Display;
use std::ops::Range;

use bumpalo::Bump;

use super::token::Token;

/// The source as clang is to see it, and what the user should know about the changes.
pub struct Edits<'a> {
    arena: &'a Bump,
    tokens: Vec<Token<'a>>,
    is_changed: bool,
    pub warnings: Vec<String>,
}

impl<'a> Edits<'a> {
    pub fn new(arena: &'a Bump, tokens: &[Token<'a>]) -> Self {
        Self { arena, tokens: tokens.to_vec(), is_changed: false, warnings: Vec::new() }
    }

    /// The tokens so far. The text of one that was edited may hold any number of real tokens.
    pub fn tokens(&self) -> &[Token<'a>] {
        &self.tokens
    }

    pub fn is_changed(&self) -> bool {
        self.is_changed
    }

    pub fn replace(&mut self, index: usize, text: &str) {
        self.tokens[index].text = self.arena.alloc_str(text);
        self.is_changed = true;
    }

    pub fn prepend(&mut self, index: usize, text: &str) {
        self.replace(index, &[text, self.tokens[index].text].concat());
    }

    pub fn append(&mut self, index: usize, text: &str) {
        self.replace(index, &[self.tokens[index].text, text].concat());
    }

    pub fn delete(&mut self, range: Range<usize>) {
        range.for_each(|index| self.replace(index, ""));
    }

    pub fn warn(&mut self, index: usize, message: impl Display) {
        self.warnings.push(format!("{}: {message}", self.tokens[index].place));
    }
}
