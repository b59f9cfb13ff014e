//! Reads a directive's line, and obeys the small directives.

use super::print::spell;
use super::{Preprocessor, Result, text_at};
use crate::hlsl::source::Span;
use crate::hlsl::token::{Kind, Token};

impl<'a> Preprocessor<'a, '_> {
    /// Obeys the directive whose `#` has been read. A pragma may leave a token for the parser.
    pub(super) fn directive(&mut self, hash: Span) -> Result<Option<Token<'a>>> {
        let is_first = std::mem::take(&mut self.frame().is_untouched);
        let Some(name) = self.frame().lexer.next_in_line() else { return Ok(None) };
        let span = hash.to(name.span);
        match name.text {
            "if" | "ifdef" | "ifndef" => self.open_conditional(name.text, span, is_first)?,
            "elif" | "else" | "endif" => self.end_live_branch(name.text, span)?,
            "define" => self.define(span)?,
            "undef" => {
                if let Some(name) = self.macro_name(span)? {
                    self.macros.remove(name.text);
                    self.expect_end_of_line("undef")?;
                }
            }
            "include" => self.include(span)?,
            "pragma" => {
                let operands = self.line()?;
                return self.pragma(&operands, span);
            }
            "error" => {
                let message = format!("#error {}", spell(&self.line()?));
                self.error(span, message.trim_end())?;
            }
            "warning" => {
                let message = spell(&self.line()?);
                self.diagnostics.warn("#warnings", span, message);
            }
            "line" => {
                let operands = self.expanded_line()?;
                self.renumber(&operands, span)?;
            }
            // The short form, which other preprocessors write.
            _ if name.kind == Kind::Number => {
                let operands = [vec![name], self.line()?].concat();
                self.renumber(&operands, span)?;
            }
            unknown => {
                self.frame().lexer.skip_line();
                self.error(span, format!("unknown directive '#{unknown}'"))?;
            }
        }
        Ok(None)
    }

    /// The rest of the line.
    pub(super) fn line(&mut self) -> Result<Vec<Token<'a>>> {
        let mut tokens = Vec::new();
        while let Some(token) = self.frame().lexer.next_in_line() {
            self.charge(token.span, 1, 0)?;
            tokens.push(token);
        }
        Ok(tokens)
    }

    /// The rest of the line, with its macros replaced.
    pub(super) fn expanded_line(&mut self) -> Result<Vec<Token<'a>>> {
        let line = self.line()?;
        self.expand_alone(&line)
    }

    pub(super) fn expect_end_of_line(&mut self, directive: &str) -> Result {
        if let Some(extra) = self.line()?.first() {
            let message = format!("extra tokens at the end of #{directive}");
            self.diagnostics.warn("extra-tokens", extra.span, message);
        }
        Ok(())
    }

    /// The name after `directive`. If there is none, that is reported and the line is skipped.
    pub(super) fn macro_name(&mut self, directive: Span) -> Result<Option<Token<'a>>> {
        match self.frame().lexer.next_in_line() {
            Some(name) if name.kind == Kind::Word => Ok(Some(name)),
            other => {
                self.frame().lexer.skip_line();
                let span = other.map_or(directive, |token| token.span);
                self.error(span, "expected the name of a macro").map(|()| None)
            }
        }
    }

    fn renumber(&mut self, operands: &[Token<'a>], directive: Span) -> Result {
        let name = operands.get(1);
        let number = text_at(operands, 0).parse().ok();
        let Some(number) = number.filter(|_| name.is_none_or(|it| it.kind == Kind::String)) else {
            return self
                .error(directive, "expected a line number and perhaps \"FILE\" after #line");
        };
        if !self.options.ignores_line_directives {
            let name = name.map(|name| self.unquote(name));
            let end = self.frame().lexer.here();
            self.sources.renumber(end, number, name);
        }
        Ok(())
    }

    /// The text of a string, with `\\` and `\"` undone. Other backslashes may be from a path.
    pub(super) fn unquote(&self, string: &Token) -> &'a str {
        let mut text = String::new();
        let mut characters = string.text[1..string.text.len() - 1].chars().peekable();
        while let Some(character) = characters.next() {
            let escaped =
                characters.next_if(|next| character == '\\' && matches!(next, '\\' | '"'));
            text.push(escaped.unwrap_or(character));
        }
        self.arena.alloc_str(&text)
    }
}
