//! Parses preprocessed tokens into the tree of `syntax`, by recursive descent.
//!
//! As in C++, the grammar depends on which names are types and templates: `(a) - b` may be a cast,
//! and `a < b > (c)` a call. `scopes` records that much of each declaration. The parser never
//! backtracks: to decide, it parses the name that comes next, and keeps it for the rule that wins.
//!
//! A declaration or statement with an error is reported and left out, so the tree is only complete
//! if there was none.

mod annotations;
mod declarations;
mod effects;
mod expressions;
mod functions;
mod lexemes;
mod literals;
mod paths;
mod recovery;
mod scopes;
mod specifiers;
mod statements;
mod structs;
mod templates;

use bumpalo::Bump;
use smallvec::SmallVec;

use self::lexemes::{Lexeme, Stream, Symbol};
use self::paths::ParsedPath;
use self::scopes::Scopes;
use super::diagnostics::Diagnostics;
use super::options::Options;
use super::source::Span;
use super::syntax::{Declaration, Name};
use super::token::Token;

/// How deep constructs may lie in each other. It allows for DXC's 256 levels of brackets, with
/// statements and operators between them.
const NESTING_LIMIT: u32 = 1024;

/// An error that has been reported.
struct Reported;

type Parsed<T> = Result<T, Reported>;

/// Collects a list on its way to the arena.
type List<T> = SmallVec<[T; 4]>;

struct Parser<'a, 'p> {
    arena: &'a Bump,
    options: &'p Options,
    diagnostics: &'p mut Diagnostics,
    stream: Stream<'a>,
    /// The index of the next lexeme.
    position: usize,
    scopes: Scopes<'a>,
    /// The path that was last looked ahead at.
    next_path: Option<ParsedPath<'a>>,
    depth: u32,
    /// How many lists in angle brackets are open, inside the innermost brackets of any other kind.
    open_angles: u32,
    /// Set once a limit is passed, after which nothing is parsed or reported.
    has_given_up: bool,
}

/// Parses a whole translation unit.
pub fn run<'a>(
    arena: &'a Bump,
    tokens: &[Token<'a>],
    options: &Options,
    diagnostics: &mut Diagnostics,
) -> &'a [Declaration<'a>] {
    let stream = Stream::new(tokens, diagnostics);
    let mut parser = Parser {
        arena,
        options,
        diagnostics,
        stream,
        position: 0,
        scopes: Scopes::new(),
        next_path: None,
        depth: 0,
        open_angles: 0,
        has_given_up: false,
    };
    parser.translation_unit()
}

impl<'a> Parser<'a, '_> {
    /// The lexeme `distance` after the next one.
    fn ahead(&self, distance: usize) -> &Lexeme<'a> {
        self.stream.get(self.position + distance)
    }

    fn next(&self) -> &Lexeme<'a> {
        self.ahead(0)
    }

    fn peek(&self) -> Symbol {
        self.next().symbol
    }

    fn at(&self, symbol: Symbol) -> bool {
        self.peek() == symbol
    }

    fn advance(&mut self) -> Lexeme<'a> {
        let lexeme = *self.next();
        self.position += usize::from(lexeme.symbol != Symbol::End);
        lexeme
    }

    fn eat(&mut self, symbol: Symbol) -> bool {
        let is_next = self.at(symbol);
        self.position += usize::from(is_next);
        is_next
    }

    /// `what` completes the message "expected ...".
    fn expect(&mut self, symbol: Symbol, what: &str) -> Parsed<()> {
        if self.eat(symbol) { Ok(()) } else { self.expected(what) }
    }

    fn name(&mut self, what: &str) -> Parsed<Name<'a>> {
        if self.at(Symbol::Word) { Ok(self.advance().name()) } else { self.expected(what) }
    }

    fn optional_name(&mut self) -> Option<Name<'a>> {
        self.at(Symbol::Word).then(|| self.advance().name())
    }

    /// Stands for a name that was left out.
    fn empty_name(&self) -> Name<'a> {
        Name { text: "", span: self.last_span() }
    }

    fn last_span(&self) -> Span {
        self.stream.get(self.position.saturating_sub(1)).span
    }

    fn span_from(&self, start: Span) -> Span {
        start.to(self.last_span())
    }

    fn keep<T>(&self, node: T) -> &'a T {
        self.arena.alloc(node)
    }

    fn keep_all<T: Copy>(&self, nodes: &[T]) -> &'a [T] {
        if nodes.is_empty() { &[] } else { self.arena.alloc_slice_copy(nodes) }
    }

    /// Runs a rule through which the grammar recurses.
    fn nested<T>(&mut self, rule: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.depth == NESTING_LIMIT {
            if !self.has_given_up {
                let message = format!("the code is nested more than {NESTING_LIMIT} levels deep");
                self.diagnostics.limit(self.next().span, message);
            }
            self.has_given_up = true;
            return Err(Reported);
        }
        self.depth += 1;
        let result = super::grow(|| rule(self));
        self.depth -= 1;
        result
    }

    /// Runs `rule` between the opening bracket that comes next and its partner.
    fn bracketed<T>(&mut self, rule: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let opening = self.advance();
        let open_angles = std::mem::take(&mut self.open_angles);
        let result = rule(self);
        self.open_angles = open_angles;
        let result = result?;
        self.close(opening)?;
        Ok(result)
    }

    /// Like `bracketed`, where a `(` has yet to be seen. `after` names what it follows.
    fn parenthesized<T>(
        &mut self,
        after: &str,
        rule: impl FnOnce(&mut Self) -> Parsed<T>,
    ) -> Parsed<T> {
        if !self.at(Symbol::OpenParenthesis) {
            return self.expected(&format!("'(' after '{after}'"));
        }
        self.bracketed(rule)
    }

    /// One item or more, with commas between them.
    fn separated<T: Copy>(
        &mut self,
        mut item: impl FnMut(&mut Self) -> Parsed<T>,
    ) -> Parsed<&'a [T]> {
        let mut items = List::new();
        loop {
            items.push(item(self)?);
            if !self.eat(Symbol::Comma) {
                return Ok(self.keep_all(&items));
            }
        }
    }

    /// Any number of items in braces, with commas between them and perhaps after the last.
    fn braced_list<T: Copy>(
        &mut self,
        mut item: impl FnMut(&mut Self) -> Parsed<T>,
    ) -> Parsed<&'a [T]> {
        self.bracketed(|parser| {
            let mut items = List::new();
            while !parser.at(Symbol::CloseBrace) {
                items.push(item(parser)?);
                if !parser.eat(Symbol::Comma) {
                    break;
                }
            }
            Ok(parser.keep_all(&items))
        })
    }

    /// Runs `rule` with `scope` as the current one.
    fn within<T>(&mut self, scope: scopes::Scope, rule: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.scopes.current, scope);
        let result = rule(self);
        self.scopes.current = outer;
        result
    }

    fn in_new_scope<T>(&mut self, rule: impl FnOnce(&mut Self) -> T) -> T {
        let scope = self.scopes.add_block();
        self.within(scope, rule)
    }
}
