//! Reports syntax errors, and finds the place after one where parsing can go on.

use super::lexemes::{Lexeme, Symbol};
use super::{Parsed, Parser, Reported};
use crate::hlsl::source::Span;

impl<'a> Parser<'a, '_> {
    /// Reports an error after which the rule can go on.
    pub(super) fn report(&mut self, span: Span, message: impl Into<String>) {
        if !self.has_given_up {
            self.diagnostics.error(span, message);
            self.has_given_up = self.diagnostics.is_full();
        }
    }

    pub(super) fn fail<T>(&mut self, span: Span, message: impl Into<String>) -> Parsed<T> {
        self.report(span, message);
        Err(Reported)
    }

    /// Refuses a feature of C++ that starts at the next lexeme.
    pub(super) fn lacks<T>(&mut self, feature: &str) -> Parsed<T> {
        self.fail(self.next().span, format!("HLSL has no {feature}"))
    }

    /// Reports `feature`, which starts at the next lexeme, if it is newer than the language in use.
    pub(super) fn require_year(&mut self, year: u32, feature: &str) {
        if self.options.year < year {
            self.report(self.next().span, format!("{feature} need -HV {year} or later"));
        }
    }

    /// Reports that the next lexeme is not `what`.
    pub(super) fn expected<T>(&mut self, what: &str) -> Parsed<T> {
        let found = *self.next();
        self.fail(found.span, mismatch(what, &found))
    }

    /// Consumes the bracket that closes `opening`.
    pub(super) fn close(&mut self, opening: Lexeme<'a>) -> Parsed<()> {
        let (closing, what) = match opening.symbol {
            Symbol::OpenParenthesis => (Symbol::CloseParenthesis, "')'"),
            Symbol::OpenBracket => (Symbol::CloseBracket, "']'"),
            Symbol::OpenBrace => (Symbol::CloseBrace, "'}'"),
            _ => (Symbol::GREATER, "'>'"),
        };
        let found = *self.next();
        if found.symbol == closing || (closing == Symbol::GREATER && found.symbol.closes_angle()) {
            self.position += 1;
            return Ok(());
        }
        if !self.has_given_up {
            let entry = self.diagnostics.error(found.span, mismatch(what, &found));
            entry.note(opening.span, format!("to match this '{}'", opening.text));
            // Every other open bracket would say the same.
            self.has_given_up = found.symbol == Symbol::End || self.diagnostics.is_full();
        }
        Err(Reported)
    }

    /// Consumes the `;` after `what`. If it is missing where something new seems to start, parsing
    /// goes on as if it were there.
    pub(super) fn semicolon(&mut self, what: &str) -> Parsed<()> {
        if self.eat(Symbol::Semicolon) {
            return Ok(());
        }
        let is_complete = match self.peek() {
            Symbol::Reserved => false,
            Symbol::Word => !matches!(self.ahead(1).symbol, Symbol::Number | Symbol::Semicolon),
            Symbol::CloseBrace | Symbol::OpenBracket | Symbol::End => true,
            _ => self.next().is_word,
        };
        if !is_complete {
            return self.expected(&format!("';' after {what}"));
        }
        self.report(self.last_span(), format!("expected ';' after {what}"));
        Ok(())
    }

    /// Runs `item` up to the end of the enclosing braces, and skips each item that has an error.
    pub(super) fn each_item(&mut self, mut item: impl FnMut(&mut Self) -> Parsed<()>) {
        while !matches!(self.peek(), Symbol::CloseBrace | Symbol::End) && !self.has_given_up {
            let start = self.position;
            if item(self).is_err() && !self.has_given_up {
                self.skip_item(start);
            }
        }
    }

    /// Skips the rest of the declaration or statement that began at `start`: to the first `;` or
    /// `}` after the error that is outside its braces.
    fn skip_item(&mut self, start: usize) {
        let error = std::mem::replace(&mut self.position, start);
        let mut braces = 0_usize;
        // The parentheses of a `for` hold semicolons.
        let (mut is_in_for, mut parentheses) = (false, 0_usize);
        loop {
            match self.peek() {
                Symbol::End => return,
                Symbol::CloseBrace if braces == 0 => return,
                _ => {}
            }
            let mut is_end = false;
            match self.advance().symbol {
                Symbol::For => (is_in_for, parentheses) = (true, 0),
                Symbol::OpenParenthesis => parentheses += 1,
                Symbol::CloseParenthesis => {
                    parentheses = parentheses.saturating_sub(1);
                    is_in_for &= parentheses > 0;
                }
                Symbol::OpenBrace => (braces, is_in_for) = (braces + 1, false),
                Symbol::CloseBrace => {
                    braces -= 1;
                    is_end = !matches!(
                        self.peek(),
                        Symbol::Semicolon | Symbol::Comma | Symbol::CloseParenthesis
                    );
                }
                Symbol::Semicolon => is_end = !is_in_for,
                _ => {}
            }
            if is_end && braces == 0 && self.position > error && !self.at(Symbol::Else) {
                return;
            }
        }
    }

    /// Skips the `{` that comes next, and all up to its partner.
    pub(super) fn skip_braces(&mut self) -> Parsed<()> {
        self.bracketed(|parser| {
            let mut depth = 0_usize;
            loop {
                match parser.peek() {
                    Symbol::End => return Ok(()),
                    Symbol::CloseBrace if depth == 0 => return Ok(()),
                    Symbol::CloseBrace => depth -= 1,
                    Symbol::OpenBrace => depth += 1,
                    _ => {}
                }
                parser.position += 1;
            }
        })
    }
}

/// The message for `found` in the place of `what`.
fn mismatch(what: &str, found: &Lexeme) -> String {
    let text = found.text;
    match found.symbol {
        Symbol::End => format!("expected {what} at the end of the file"),
        Symbol::Reserved => match text {
            "goto" => "HLSL has no 'goto'".into(),
            "union" => "HLSL has no unions".into(),
            "public" | "protected" | "private" => "HLSL has no access specifiers".into(),
            "char" | "short" | "long" => format!("HLSL has no type '{text}'"),
            _ => format!("'{text}' is a reserved word that HLSL does not use"),
        },
        Symbol::Arrow => "HLSL has no pointers, and so no '->'".into(),
        Symbol::Ellipsis => "HLSL has no variadic functions or templates".into(),
        Symbol::Stray if matches!(text, "\"" | "'") => format!("the closing {text} is missing"),
        Symbol::String => format!("expected {what}, found a string"),
        Symbol::Character => format!("expected {what}, found {text}"),
        _ if found.is_word && found.symbol != Symbol::Word => {
            format!("expected {what}, found the keyword '{text}'")
        }
        _ => format!("expected {what}, found '{text}'"),
    }
}
