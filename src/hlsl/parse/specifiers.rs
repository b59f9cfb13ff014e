//! Parses types with their modifiers, and tells them from expressions.

use super::lexemes::{Symbol, contextual_modifier, modifier};
use super::paths::{Role, simple_path};
use super::scopes::{Meaning, Wanted};
use super::{List, Parsed, Parser};
use crate::hlsl::syntax::{BaseType, Dimensions, Modifiers, Name, Specifier, TypeName};

/// The modifiers that C has too, which may follow the type.
const MAY_FOLLOW_TYPE: Modifiers = Modifiers::CONST
    .union(Modifiers::VOLATILE)
    .union(Modifiers::STATIC)
    .union(Modifiers::EXTERN)
    .union(Modifiers::INLINE)
    .union(Modifiers::UNSIGNED)
    .union(Modifiers::SIGNED);

/// A specifier, and what the parser must know of it.
#[derive(Clone, Copy)]
pub(super) struct ParsedSpecifier<'a> {
    pub specifier: Specifier<'a>,
    pub meaning: Meaning,
    /// Whether `typedef` was among the modifiers.
    pub is_typedef: bool,
}

impl<'a> Parser<'a, '_> {
    /// The modifier that comes next, before a type.
    fn next_modifier(&self) -> Option<Modifiers> {
        match self.peek() {
            Symbol::Modifier => modifier(self.next().text),
            Symbol::Word if self.ahead(1).is_word => contextual_modifier(self.next().text),
            _ => None,
        }
    }

    /// Whether `keyword` comes next, with its parenthesis. Programs may use these words of C++11 as
    /// their own names, as DXC reserves only spellings with underscores.
    pub(super) fn at_unreserved(&mut self, keyword: &'static str) -> bool {
        self.next().text == keyword
            && self.ahead(1).symbol == Symbol::OpenParenthesis
            && self.scopes.look_up(keyword, Wanted::Anything) == Meaning::Unknown
    }

    fn at_decltype(&mut self) -> bool {
        self.at_unreserved("__decltype") || self.at_unreserved("decltype")
    }

    /// Whether a type comes next whose first word shows that it is one.
    pub(super) fn at_type_keyword(&mut self) -> bool {
        match self.peek() {
            Symbol::Struct | Symbol::Enum => true,
            // `unsigned(x)` is an expression.
            Symbol::Modifier => self.ahead(1).symbol != Symbol::OpenParenthesis,
            Symbol::Word => self.next_modifier().is_some() || self.at_decltype(),
            _ => false,
        }
    }

    /// Whether a type comes next, where an expression could too.
    pub(super) fn at_type(&mut self) -> Parsed<bool> {
        if self.at_type_keyword() {
            return Ok(true);
        }
        if !self.at_path() {
            return Ok(false);
        }
        let next = self.peek_path()?;
        Ok(next.meaning.is_type() && next.follower != Symbol::OpenParenthesis)
    }

    pub(super) fn specifier(&mut self) -> Parsed<Specifier<'a>> {
        Ok(self.type_specifier()?.specifier)
    }

    /// A specifier without `typedef`.
    pub(super) fn type_specifier(&mut self) -> Parsed<ParsedSpecifier<'a>> {
        let parsed = self.declaration_specifier()?;
        if parsed.is_typedef {
            self.report(parsed.specifier.span, "'typedef' is not allowed here");
        }
        Ok(parsed)
    }

    pub(super) fn declaration_specifier(&mut self) -> Parsed<ParsedSpecifier<'a>> {
        let first = *self.next();
        let (mut modifiers, mut is_typedef) = (Modifiers::empty(), false);
        loop {
            match self.next_modifier() {
                Some(modifier) => modifiers |= modifier,
                None if self.at(Symbol::Typedef) => is_typedef = true,
                None => break,
            }
            self.advance();
        }
        let (base, meaning) = self.base_type(modifiers)?;
        let has_body = self.stream.get(self.position - 1).symbol == Symbol::CloseBrace;
        while let Some(modifier) = modifier(self.next().text).filter(|_| self.at(Symbol::Modifier))
        {
            // The `;` after a struct may be missing, or the modifier meant as a name.
            if has_body || !(self.ahead(1).is_word || MAY_FOLLOW_TYPE.contains(modifier)) {
                break;
            }
            let word = self.advance();
            if !MAY_FOLLOW_TYPE.contains(modifier) {
                self.report(word.span, format!("'{}' must come before the type", word.text));
            }
            modifiers |= modifier;
        }
        match self.next().text {
            "*" => return self.lacks("pointers"),
            "&" | "&&" => return self.lacks("references; use an 'out' or 'inout' parameter"),
            _ => {}
        }
        let span = self.span_from(first.span);
        let specifier = Specifier { modifiers, base, packing: first.packing, span };
        Ok(ParsedSpecifier { specifier, meaning, is_typedef })
    }

    fn base_type(&mut self, modifiers: Modifiers) -> Parsed<(BaseType<'a>, Meaning)> {
        if modifiers.intersects(Modifiers::UNSIGNED | Modifiers::SIGNED) && !self.at_signed_type() {
            let name = Name { text: "int", span: self.last_span() };
            return Ok((BaseType::Named(simple_path(name)), Meaning::Type(None)));
        }
        if self.at_decltype() {
            self.advance();
            return Ok((BaseType::Of(self.bracketed(Self::expression)?), Meaning::Type(None)));
        }
        match self.peek() {
            Symbol::Struct => self.nested(Self::struct_type),
            Symbol::Enum => self.nested(Self::enum_type),
            _ if self.at_path() => {
                let parsed = self.path(Role::Type)?;
                Ok((BaseType::Named(parsed.path), parsed.meaning))
            }
            _ => self.expected("a type"),
        }
    }

    /// Whether the word after `unsigned` is a type, and not the name being declared.
    fn at_signed_type(&mut self) -> bool {
        self.at(Symbol::Word)
            && (self.ahead(1).symbol == Symbol::Word
                || self.scopes.look_up(self.next().text, Wanted::Anything).is_type())
    }

    pub(super) fn type_name(&mut self) -> Parsed<&'a TypeName<'a>> {
        let specifier = self.specifier()?;
        let dimensions = self.dimensions()?;
        Ok(self.keep(TypeName { specifier, dimensions, span: self.span_from(specifier.span) }))
    }

    pub(super) fn dimensions(&mut self) -> Parsed<Dimensions<'a>> {
        let mut dimensions = List::new();
        while self.at(Symbol::OpenBracket) && self.ahead(1).symbol != Symbol::OpenBracket {
            dimensions.push(self.bracketed(|parser| match parser.peek() {
                Symbol::CloseBracket => Ok(None),
                _ => parser.assignment().map(Some),
            })?);
        }
        Ok(self.keep_all(&dimensions))
    }
}
