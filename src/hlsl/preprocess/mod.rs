//! The C preprocessor, as DXC has it. It takes a shader's main file, and leaves tokens with spans.
//!
//! Tokens are pulled, as in clang: `expand` asks for the next one, which comes from the replacement
//! of a macro or else from the innermost file, whose directives are obeyed on the way. Dead regions
//! and headers whose guard is defined are skipped without making tokens. Every token and byte is
//! charged to a budget, so no input takes unbounded time or memory.

mod condition;
mod conditionals;
mod directives;
mod expand;
mod include;
mod lexer;
mod macros;
mod pragmas;
mod predefined;
mod print;
#[cfg(test)]
mod tests;

use bumpalo::Bump;
use rustc_hash::FxHashMap;

use self::expand::Replacements;
use self::include::{Frame, Headers};
use self::macros::Macro;
use super::Options;
use super::diagnostics::Diagnostics;
use super::source::{Sources, Span};
use super::token::Token;
use super::warnings::Warnings;

/// The tokens that are read from files and made by macros. A few macros can double them for ever.
const MAX_TOKENS: usize = 1 << 23;
/// The text of the tokens that macros make.
const MAX_EXPANDED_BYTES: usize = 64 << 20;

/// A shader after preprocessing.
pub struct Preprocessed<'a> {
    pub tokens: Vec<Token<'a>>,
    pub sources: Sources<'a>,
    pub warnings: Warnings<'a>,
}

/// Preprocesses the shader whose main file holds `source`. After an error, tokens may be missing.
pub fn run<'a>(
    arena: &'a Bump,
    source: &[u8],
    options: &Options,
    diagnostics: &mut Diagnostics,
) -> Preprocessed<'a> {
    let mut preprocessor = Preprocessor {
        arena,
        options,
        diagnostics,
        sources: Sources::default(),
        warnings: Warnings::new(options.warnings.iter().map(|flag| &*arena.alloc_str(flag))),
        macros: FxHashMap::default(),
        headers: Headers::default(),
        frames: Vec::new(),
        replacements: Replacements::default(),
        counter: 0,
        token_count: 0,
        expanded_bytes: 0,
    };
    let mut tokens = Vec::new();
    _ = preprocessor.start(source).and_then(|()| preprocessor.expand_all(&mut tokens));
    Preprocessed { tokens, sources: preprocessor.sources, warnings: preprocessor.warnings }
}

/// An error has been reported, after which there is no sense in going on.
struct Stop;

type Result<T = ()> = std::result::Result<T, Stop>;

struct Preprocessor<'a, 'o> {
    arena: &'a Bump,
    options: &'o Options,
    diagnostics: &'o mut Diagnostics,
    sources: Sources<'a>,
    warnings: Warnings<'a>,
    macros: FxHashMap<&'a str, &'a Macro<'a>>,
    headers: Headers<'a>,
    /// The files being read, outermost first.
    frames: Vec<Frame<'a>>,
    replacements: Replacements<'a>,
    /// The next value of `__COUNTER__`.
    counter: u32,
    token_count: usize,
    expanded_bytes: usize,
}

impl<'a> Preprocessor<'a, '_> {
    /// The next token of the files that is not in a directive or a dead region.
    fn next_in_files(&mut self) -> Result<Option<Token<'a>>> {
        while let Some(frame) = self.frames.last_mut() {
            let starts_line = std::mem::take(&mut frame.is_at_line_start);
            match frame.lexer.next_in_line() {
                Some(hash) if starts_line && hash.text == "#" => {
                    if let Some(pragma) = self.directive(hash.span)? {
                        return Ok(Some(pragma));
                    }
                }
                Some(mut token) => {
                    frame.is_untouched = false;
                    token.follows_space |= starts_line;
                    self.charge(token.span, 1, 0)?;
                    return Ok(Some(token));
                }
                None if frame.lexer.next_line() => frame.is_at_line_start = true,
                None => self.leave_file(),
            }
        }
        Ok(None)
    }

    /// Moves the tokens that no macro or directive affects from the current file to `output`.
    fn take_plain_tokens(&mut self, output: &mut Vec<Token<'a>>) {
        let Some(frame) = self.frames.last_mut().filter(|it| !it.is_at_line_start) else { return };
        let (before, most) = (output.len(), MAX_TOKENS - self.token_count);
        frame.lexer.take_plain_tokens(output, most, |word| self.macros.contains_key(word));
        self.token_count += output.len() - before;
        frame.is_untouched &= output.len() == before;
    }

    fn frame(&mut self) -> &mut Frame<'a> {
        self.frames.last_mut().expect("a directive lies in a file")
    }

    /// Counts tokens, and bytes that macros make, against the limits.
    fn charge(&mut self, span: Span, tokens: usize, bytes: usize) -> Result {
        self.token_count += tokens;
        self.expanded_bytes += bytes;
        if self.token_count > MAX_TOKENS {
            return self
                .limit(span, format!("files and macros make more than {MAX_TOKENS} tokens"));
        }
        if self.expanded_bytes > MAX_EXPANDED_BYTES {
            let most = MAX_EXPANDED_BYTES >> 20;
            return self.limit(span, format!("macros make more than {most} MiB of text"));
        }
        Ok(())
    }

    /// Reports an error, and goes on unless there are too many.
    fn error(&mut self, span: Span, message: impl Into<String>) -> Result {
        self.diagnostics.error(span, message);
        if self.diagnostics.is_full() { Err(Stop) } else { Ok(()) }
    }

    fn fatal<T>(&mut self, span: Span, message: impl Into<String>) -> Result<T> {
        self.diagnostics.error(span, message);
        Err(Stop)
    }

    fn limit<T>(&mut self, span: Span, message: String) -> Result<T> {
        self.diagnostics.limit(span, message);
        Err(Stop)
    }
}

/// The text of the token at `index`, which is empty outside `tokens`.
fn text_at<'a>(tokens: &[Token<'a>], index: usize) -> &'a str {
    tokens.get(index).map_or("", |token| token.text)
}
