//! Parses qualified names, and decides whether a `<` after a name starts template arguments.

use super::lexemes::Symbol;
use super::scopes::{Meaning, Scope, Scopes, Wanted};
use super::{List, Parsed, Parser};
use crate::hlsl::syntax::{Binary, Name, Path, Segment};

/// How far to look for the `>` of arguments, after a name that may or may not be a template.
const ARGUMENT_LOOKAHEAD: usize = 256;

#[derive(Clone, Copy)]
pub(super) struct ParsedPath<'a> {
    pub path: Path<'a>,
    pub meaning: Meaning,
    /// Its positions in the stream.
    start: usize,
    pub end: usize,
    /// The symbol after it.
    pub follower: Symbol,
}

/// Where a path stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// Only a type can stand here, so a `<` always starts arguments.
    Type,
    /// A value, or either.
    Any,
    /// The name that a declaration declares. A `<` after it may start an effect's annotations.
    Declared,
    /// After a dot.
    Member,
}

pub(super) fn simple_path(name: Name) -> Path {
    let last = Segment { name, arguments: None };
    Path { is_global: false, qualifiers: &[], last, span: name.span }
}

/// Whether `path` is a single name without arguments.
pub(super) fn is_simple(path: &Path) -> bool {
    !path.is_global && path.qualifiers.is_empty() && path.last.arguments.is_none()
}

/// Whether `word` is one of the few type names that nothing can hide.
pub(super) fn is_type_keyword(word: &str) -> bool {
    matches!(word, "void" | "bool" | "int" | "float" | "double" | "auto")
}

impl<'a> Parser<'a, '_> {
    pub(super) fn at_path(&self) -> bool {
        matches!(self.peek(), Symbol::Word | Symbol::Scope | Symbol::Typename)
    }

    /// Parses the path that comes next without consuming it. It is not parsed a second time.
    pub(super) fn peek_path(&mut self) -> Parsed<ParsedPath<'a>> {
        let parsed = self.path(Role::Any)?;
        self.position = parsed.start;
        self.next_path = Some(parsed);
        Ok(parsed)
    }

    /// Only a role that may be a type is sure to get the path's meaning.
    pub(super) fn path(&mut self, role: Role) -> Parsed<ParsedPath<'a>> {
        let start = self.position;
        if let Some(parsed) = self.next_path.take().filter(|parsed| parsed.start == start) {
            self.position = parsed.end;
            return Ok(parsed);
        }
        let first = self.next().span;
        let has_typename = self.at(Symbol::Typename);
        if has_typename {
            self.require_year(2021, "templates");
            self.advance();
        }
        let role = if has_typename { Role::Type } else { role };
        let is_global = self.eat(Symbol::Scope);
        let mut owner = is_global.then_some(Meaning::Namespace(Scopes::GLOBAL));
        let mut qualifiers = List::new();
        let (last, mut meaning) = loop {
            let (segment, meaning) = self.segment(owner, role)?;
            // In `float ::f()`, a type is followed by another path.
            if !self.at(Symbol::Scope) || is_type_keyword(segment.name.text) {
                break (segment, meaning);
            }
            self.advance();
            qualifiers.push(segment);
            owner = Some(meaning);
        };
        if has_typename && !meaning.is_type() {
            meaning = Meaning::Type(None);
        }
        let qualifiers = self.keep_all(&qualifiers);
        let path = Path { is_global, qualifiers, last, span: self.span_from(first) };
        Ok(ParsedPath { path, meaning, start, end: self.position, follower: self.peek() })
    }

    /// One name with its arguments. `owner` is the meaning of the qualifier before it.
    fn segment(&mut self, owner: Option<Meaning>, role: Role) -> Parsed<(Segment<'a>, Meaning)> {
        let has_template = (owner.is_some() || role == Role::Member) && self.at(Symbol::Template);
        if has_template {
            self.require_year(2021, "templates");
            self.advance();
        }
        let name = match self.peek() {
            Symbol::Operator => self.operator_name()?,
            _ => self.name(if role == Role::Type { "a type" } else { "a name" })?,
        };
        let is_member = role == Role::Member && owner.is_none();
        let meaning = match self.peek() {
            Symbol::Scope => self.meaning(owner, name.text, Wanted::TypeOrNamespace),
            _ if is_member => Meaning::Unknown,
            _ if role == Role::Type => self.meaning(owner, name.text, Wanted::TypeOrNamespace),
            Symbol::LESS => self.meaning(owner, name.text, Wanted::Anything),
            _ if role == Role::Any => self.meaning(owner, name.text, Wanted::Anything),
            _ => Meaning::Unknown,
        };
        let has_arguments = self.at(Symbol::LESS)
            && (has_template
                || meaning.is_template()
                || match role {
                    Role::Type => true,
                    Role::Declared => false,
                    Role::Any | Role::Member => {
                        meaning == Meaning::Unknown && self.seems_template(name.text)
                    }
                });
        let arguments = if has_arguments { Some(self.template_arguments()?) } else { None };
        Ok((Segment { name, arguments }, meaning))
    }

    fn meaning(&mut self, owner: Option<Meaning>, name: &'a str, wanted: Wanted) -> Meaning {
        match owner.map(Meaning::members) {
            None => self.scopes.look_up(name, wanted),
            Some(Some(scope)) => self.scopes.look_in(scope, name, wanted),
            Some(None) => Meaning::Unknown,
        }
    }

    /// The scopes that the qualifiers of `path` name, outermost first.
    pub(super) fn qualifier_scopes(&mut self, path: &Path<'a>) -> List<Scope> {
        let mut owner = path.is_global.then_some(Meaning::Namespace(Scopes::GLOBAL));
        let scopes = path.qualifiers.iter().filter_map(|qualifier| {
            owner = Some(self.meaning(owner, qualifier.name.text, Wanted::TypeOrNamespace));
            owner?.members()
        });
        scopes.collect()
    }

    /// Whether the `<` that comes next starts the arguments of a method or an intrinsic.
    fn seems_template(&mut self, name: &str) -> bool {
        let is_method = self.scopes.method_templates.contains(name);
        if !is_method && !self.is_type_argument(self.position + 1) {
            return false;
        }
        let may_be_comparison = is_method && self.scopes.fields.contains(name);
        self.angle_end(self.position, may_be_comparison).is_some_and(|end| {
            let follower = self.stream.get(end).symbol;
            matches!(follower, Symbol::OpenParenthesis | Symbol::Scope)
                || (!is_method && follower == Symbol::Word)
        })
    }

    /// Whether a type starts at `position` that cannot be the start of an expression.
    fn is_type_argument(&mut self, mut position: usize) -> bool {
        let mut owner = None;
        match self.stream.get(position).symbol {
            Symbol::Modifier => {
                return self.stream.get(position + 1).symbol != Symbol::OpenParenthesis;
            }
            Symbol::Typename | Symbol::Struct => return true,
            Symbol::Scope => {
                (owner, position) = (Some(Meaning::Namespace(Scopes::GLOBAL)), position + 1);
            }
            _ => {}
        }
        loop {
            let word = *self.stream.get(position);
            if word.symbol != Symbol::Word {
                return false;
            }
            position += 1;
            let meaning = self.meaning(owner, word.text, Wanted::Anything);
            if meaning.is_type() && self.stream.get(position).symbol == Symbol::LESS {
                let Some(end) = self.angle_end(position, false) else { return false };
                position = end;
            }
            match self.stream.get(position).symbol {
                Symbol::Scope => (owner, position) = (Some(meaning), position + 1),
                Symbol::OpenParenthesis => return word.text == "__decltype",
                _ => return meaning.is_type(),
            }
        }
    }

    /// The position after the `>` that seems to match the `<` at `start`. If it `may_be_comparison`,
    /// as in `a.size < b && c > (d)`, a logical operator says that it is.
    fn angle_end(&self, start: usize, may_be_comparison: bool) -> Option<usize> {
        let (mut angles, mut brackets) = (0_usize, 0_usize);
        for position in start..start + ARGUMENT_LOOKAHEAD {
            match self.stream.get(position).symbol {
                Symbol::Semicolon | Symbol::OpenBrace | Symbol::CloseBrace | Symbol::End => break,
                Symbol::OpenParenthesis | Symbol::OpenBracket => brackets += 1,
                Symbol::CloseParenthesis | Symbol::CloseBracket => {
                    brackets = brackets.checked_sub(1)?;
                }
                _ if brackets > 0 => {}
                Symbol::Binary(Binary::LogicalAnd | Binary::LogicalOr) | Symbol::Question
                    if may_be_comparison =>
                {
                    break;
                }
                Symbol::LESS => angles += 1,
                Symbol::GREATER | Symbol::Binary(Binary::ShiftRight) => {
                    angles -= 1;
                    if angles == 0 {
                        return Some(position + 1);
                    }
                }
                _ => {}
            }
        }
        None
    }

    /// `operator` and the symbol after it, as one name.
    fn operator_name(&mut self) -> Parsed<Name<'a>> {
        self.require_year(2021, "operator functions");
        let start = self.advance().span;
        let symbol = match self.peek() {
            Symbol::OpenParenthesis => self.bracketed(|_| Ok("()"))?,
            Symbol::OpenBracket => self.bracketed(|_| Ok("[]"))?,
            symbol @ (Symbol::Binary(_)
            | Symbol::Assign(_)
            | Symbol::Step(_)
            | Symbol::Not
            | Symbol::Complement
            | Symbol::Comma) => {
                let text = self.next().text;
                self.position += symbol.width();
                text
            }
            _ => return self.expected("an operator after 'operator'"),
        };
        let text = self.arena.alloc_str(&format!("operator{symbol}"));
        Ok(Name { text, span: self.span_from(start) })
    }
}
