//! `#if` and its kin: choosing a branch, skipping the others, and noticing include guards.

use super::include::{Guard, HeaderName};
use super::{Preprocessor, Result, condition, text_at};
use crate::hlsl::source::Span;
use crate::hlsl::token::{Kind, Token};

/// An open `#if`.
pub struct Conditional<'a> {
    pub span: Span,
    /// Whether a branch has been taken.
    is_settled: bool,
    has_else: bool,
    /// The macro that it tests, as long as it could be the file's include guard.
    guard: Option<&'a str>,
}

impl<'a> Preprocessor<'a, '_> {
    /// `is_first` says that only comments come before the directive in its file.
    pub(super) fn open_conditional(&mut self, name: &str, span: Span, is_first: bool) -> Result {
        let (holds, guard) = if name == "if" {
            let line = self.line()?;
            (self.holds(&line, span)?, negated_name(&line))
        } else {
            let tested = self.macro_name(span)?.map(|token| token.text);
            self.expect_end_of_line(name)?;
            let is_defined = tested.is_some_and(|tested| self.macros.contains_key(tested));
            (is_defined == (name == "ifdef"), tested.filter(|_| name == "ifndef"))
        };
        let guard = guard.filter(|_| is_first);
        let conditional = Conditional { span, is_settled: holds, has_else: false, guard };
        self.frame().conditionals.push(conditional);
        if holds { Ok(()) } else { self.skip_dead_branches() }
    }

    /// Obeys an `#elif`, `#else` or `#endif` in live text.
    pub(super) fn end_live_branch(&mut self, name: &str, span: Span) -> Result {
        if self.next_branch(name, span)? { Ok(()) } else { self.skip_dead_branches() }
    }

    /// Returns whether the text after an `#elif`, `#else` or `#endif` is live.
    fn next_branch(&mut self, name: &str, span: Span) -> Result<bool> {
        let Some(mut open) = self.frame().conditionals.pop() else {
            self.frame().lexer.skip_line();
            return self.error(span, format!("#{name} without #if")).map(|()| true);
        };
        if name == "endif" {
            self.expect_end_of_line(name)?;
            if let Some(guard) = open.guard.filter(|_| self.frame().lexer.peek().is_none()) {
                let file = self.frame().file;
                self.headers.guards.entry(file).or_insert(Guard::IfDefined(guard));
            }
            return Ok(true);
        }
        if open.has_else {
            self.error(span, format!("#{name} after #else"))?;
        }
        let is_live = match name {
            _ if open.is_settled => false,
            "else" => self.expect_end_of_line(name).map(|()| true)?,
            _ => self.line().and_then(|line| self.holds(&line, span))?,
        };
        open.is_settled |= is_live;
        open.has_else |= name == "else";
        self.frame().conditionals.push(Conditional { guard: None, ..open });
        Ok(is_live)
    }

    /// Moves to the next live text, or to the end of the file.
    fn skip_dead_branches(&mut self) -> Result {
        let mut depth = 0_usize;
        while let Some(hash) = self.frame().lexer.skip_to_directive() {
            let Some(name) = self.frame().lexer.next_in_line() else { continue };
            match name.text {
                "if" | "ifdef" | "ifndef" => depth += 1,
                "endif" if depth > 0 => depth -= 1,
                "elif" | "else" | "endif"
                    if depth == 0 && self.next_branch(name.text, hash.to(name.span))? =>
                {
                    break;
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Evaluates a condition. A wrong one is reported, and does not hold.
    fn holds(&mut self, line: &[Token<'a>], directive: Span) -> Result<bool> {
        self.replacements.is_in_condition = true;
        let tokens = self.expand_alone(line);
        self.replacements.is_in_condition = false;
        let end = line.last().map_or(directive, |last| last.span);
        match condition::evaluate(&tokens?, end) {
            Ok(value) => Ok(value != 0),
            Err(condition::Fault::TooDeep(span, message)) => self.limit(span, message),
            Err(condition::Fault::Wrong(span, message)) => {
                self.error(span, message).map(|()| false)
            }
        }
    }

    /// Reads the operand of `defined`, and answers it.
    pub(super) fn answer_defined(&mut self, operator: Token<'a>) -> Result<Token<'a>> {
        let mut name = self.next_unexpanded()?;
        if name.is_some_and(|open| open.text == "(") {
            name = self.next_unexpanded()?;
            if self.next_unexpanded()?.is_none_or(|close| close.text != ")") {
                name = None;
            }
        }
        match name.filter(|name| name.kind == Kind::Word) {
            Some(name) => Ok(truth(operator, self.macros.contains_key(name.text))),
            None => self.fatal(operator.span, "expected NAME or (NAME) after 'defined'"),
        }
    }

    /// Answers `__has_include`.
    pub(super) fn has_include(&mut self, name: Token<'a>, operand: &[Token<'a>]) -> Result<bool> {
        let header = match HeaderName::parse(operand) {
            None => HeaderName::parse(&self.expand_alone(operand)?),
            header => header,
        };
        match header {
            Some(header) => Ok(self.find(&header).is_some()),
            None => self.fatal(name.span, "expected \"FILE\" or <FILE> in '__has_include'"),
        }
    }
}

/// The name in `!defined NAME` or `!defined(NAME)`.
fn negated_name<'a>(line: &[Token<'a>]) -> Option<&'a str> {
    match std::array::from_fn(|index| text_at(line, index)) {
        ["!", "defined", name, "", "", ""] | ["!", "defined", "(", name, ")", ""] => Some(name),
        _ => None,
    }
}

/// `token` replaced by 1 or 0.
pub fn truth(token: Token, holds: bool) -> Token {
    Token { kind: Kind::Number, text: if holds { "1" } else { "0" }, ..token }
}
