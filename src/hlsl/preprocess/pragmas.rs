//! `#pragma` and `_Pragma`.
//!
//! DXC's preprocessor obeys `once`, `message` and `dxc diagnostic`. It ignores `warning`, `push_macro`
//! and `clang diagnostic`, so we do too. All but `once` stay in the output as one token each.

use super::include::Guard;
use super::lexer::Lexer;
use super::print::spell;
use super::{Preprocessor, Result, text_at};
use crate::hlsl::source::Span;
use crate::hlsl::token::{Kind, Token};
use crate::hlsl::warnings::{IGNORED_FEATURES, Level};

impl<'a> Preprocessor<'a, '_> {
    pub(super) fn pragma(&mut self, words: &[Token<'a>], span: Span) -> Result<Option<Token<'a>>> {
        let span = words.last().map_or(span, |last| span.to(last.span));
        let mut text = spell(words);
        match (text_at(words, 0), text_at(words, 1)) {
            ("", _) => return Ok(None),
            ("once", _) => {
                self.headers.guards.extend(self.frames.last().map(|it| (it.file, Guard::Always)));
                return Ok(None);
            }
            ("message", _) => {
                let operands = self.expand_alone(&words[1..])?;
                let strings = operands.iter().filter(|token| token.kind == Kind::String);
                let message: String = strings.map(|string| self.unquote(string)).collect();
                self.diagnostics.warn("#pragma-messages", span, message);
                text = format!("message {}", spell(&operands));
            }
            ("pop_macro", _) => {
                let message = "'pop_macro' is ignored, as in DXC, so the macro stays as it is";
                self.diagnostics.warn(IGNORED_FEATURES, span, message);
            }
            ("dxc", "diagnostic") => self.set_warnings(&words[2..], span),
            ("pack_matrix", _) => text = spell(&self.expand_alone(words)?),
            _ => {}
        }
        Ok(Some(Token::new(Kind::Pragma, self.arena.alloc_str(&text), span)))
    }

    pub(super) fn pragma_operator(
        &mut self,
        name: Token<'a>,
        operand: &[Token<'a>],
    ) -> Result<Option<Token<'a>>> {
        let [string @ Token { kind: Kind::String, .. }] = self.expand_alone(operand)?[..] else {
            return self.error(name.span, "'_Pragma' takes one string").map(|()| None);
        };
        let mut lexer = Lexer::new(self.arena, self.unquote(&string), Span::default());
        let words = std::iter::from_fn(|| lexer.next_in_line());
        let words: Vec<_> = words.map(|word| Token { span: name.span, ..word }).collect();
        self.charge(name.span, words.len(), string.text.len())?;
        self.pragma(&words, name.span)
    }

    /// Obeys what follows `#pragma dxc diagnostic`.
    fn set_warnings(&mut self, words: &[Token<'a>], span: Span) {
        let group = text_at(words, 1).strip_prefix("\"-W").and_then(|it| it.strip_suffix('"'));
        match (text_at(words, 0), group) {
            ("push", _) => self.warnings.push(),
            ("pop", _) => {
                if !self.warnings.pop() {
                    self.diagnostics.warn("unknown-pragmas", span, "this 'pop' has no 'push'");
                }
            }
            ("ignored", Some(group)) => self.warnings.set(group, Some(Level::Ignored)),
            ("warning", Some(group)) => self.warnings.set(group, Some(Level::Warning)),
            ("error" | "fatal", Some(group)) => self.warnings.set(group, Some(Level::Error)),
            _ => {
                let message =
                    "expected 'push', 'pop', or 'ignored', 'warning' or 'error' and \"-WNAME\"";
                self.diagnostics.warn("unknown-pragmas", span, message);
            }
        }
        self.mark_warnings();
    }
}
