//! Parses structs, classes, interfaces and enums.
//!
//! A method may use members that are declared after it, so its body is skipped at first, and parsed
//! at the end of its struct.

use super::declarations::Context;
use super::lexemes::Symbol;
use super::paths::{Role, is_simple};
use super::scopes::{Meaning, Scope, Wanted};
use super::{Parsed, Parser};
use crate::hlsl::syntax::{
    BaseType, Declaration, Enum, Function, Path, Statement, Struct, Template,
};

/// The body of a method, yet to be parsed.
#[derive(Clone, Copy)]
pub(super) struct SkippedBody {
    pub position: usize,
    /// That of the parameters.
    pub scope: Scope,
}

impl<'a> Parser<'a, '_> {
    pub(super) fn struct_type(&mut self) -> Parsed<(BaseType<'a>, Meaning)> {
        let keyword = self.advance();
        let attributes = self.attributes()?;
        let named = if self.at_path() { Some(self.path(Role::Type)?) } else { None };
        let name = named.map(|named| named.path);
        let known = named.map_or(Meaning::Unknown, |named| named.meaning);
        let is_definition = matches!(self.peek(), Symbol::OpenBrace | Symbol::Colon);
        if name.is_none() && !is_definition {
            return self.expected(&format!("a name or '{{' after '{}'", keyword.text));
        }
        let is_declaration = is_definition || self.at(Symbol::Semicolon) || !known.is_type();
        let meaning = match name {
            Some(name) if is_declaration && is_simple(&name) => {
                self.declare_tag(name.last.name.text)
            }
            Some(_) => known,
            None => Meaning::Type(Some(self.scopes.add())),
        };
        let span = self.span_from(keyword.span);
        let (mut bases, mut members): (&[Path], _) = (&[], None);
        if is_definition {
            // Each specialisation has members of its own.
            let scope = self.scopes.add();
            if let Some(all) = meaning.members() {
                self.scopes.include(all, scope);
            }
            if self.eat(Symbol::Colon) {
                bases = self.separated(|parser| parser.base(scope))?;
            }
            if !self.at(Symbol::OpenBrace) {
                return self.expected("'{'");
            }
            let own_name = name.map_or("", |name| name.last.name.text);
            let parsed = self.in_scope_of(name.as_ref(), scope, |parser| parser.members(own_name));
            members = Some(parsed?);
        }
        let node = Struct { attributes, name, bases, members, span };
        Ok((BaseType::Struct(self.keep(node)), meaning))
    }

    /// Runs `rule` in `scope`, from which the qualifiers of `name` are made visible.
    pub(super) fn in_scope_of<T>(
        &mut self,
        name: Option<&Path<'a>>,
        scope: Scope,
        rule: impl FnOnce(&mut Self) -> T,
    ) -> T {
        if let Some(name) = name {
            for owner in self.qualifier_scopes(name).into_iter().rev() {
                self.scopes.include(scope, owner);
            }
        }
        self.within(scope, rule)
    }

    /// Declares a struct or an enum, unless this scope has done so.
    fn declare_tag(&mut self, name: &'a str) -> Meaning {
        self.scopes.declared_type(name).unwrap_or_else(|| {
            let meaning = Meaning::Type(Some(self.scopes.add()));
            self.scopes.declare(name, meaning);
            meaning
        })
    }

    fn base(&mut self, derived: Scope) -> Parsed<Path<'a>> {
        let base = self.path(Role::Type)?;
        if let Some(scope) = base.meaning.members() {
            self.scopes.include(derived, scope);
        }
        Ok(base.path)
    }

    fn members(&mut self, own_name: &'a str) -> Parsed<&'a [Declaration<'a>]> {
        let (mut members, mut bodies) = (Vec::new(), Vec::new());
        self.bracketed(|parser| {
            parser.each_item(|parser| {
                if parser.skip_foreign_member(own_name)? {
                    return Ok(());
                }
                let mut context = Context::Struct(None);
                let attributes = parser.attributes()?;
                if let Some(member) = parser.declaration(attributes, &mut context)? {
                    if let Context::Struct(Some(body)) = context {
                        bodies.push((members.len(), body));
                    }
                    members.push(member);
                }
                Ok(())
            });
            Ok(())
        })?;
        let end = self.position;
        for (index, SkippedBody { position, scope }) in bodies {
            self.position = position;
            if let Ok(body) = self.within(scope, Self::block) {
                members[index] = self.with_body(members[index], self.keep(body));
            }
        }
        self.position = end;
        Ok(self.keep_all(&members))
    }

    /// Refuses the members that only C++ has. It is true if parsing can go on after one.
    fn skip_foreign_member(&mut self, own_name: &str) -> Parsed<bool> {
        match (self.next().text, self.ahead(1).symbol) {
            ("public" | "protected" | "private", Symbol::Colon) => {
                self.report(self.next().span, "HLSL has no access specifiers");
                self.position += 2;
                Ok(true)
            }
            ("~", Symbol::Word) => self.lacks("destructors"),
            (name, Symbol::OpenParenthesis) if name == own_name => self.lacks("constructors"),
            _ => Ok(false),
        }
    }

    fn with_body(&self, method: Declaration<'a>, body: &'a Statement<'a>) -> Declaration<'a> {
        match method {
            Declaration::Function(function) => {
                Declaration::Function(self.keep(Function { body: Some(body), ..*function }))
            }
            Declaration::Template(template) => {
                let declaration = self.with_body(template.declaration, body);
                Declaration::Template(self.keep(Template { declaration, ..*template }))
            }
            other => other,
        }
    }

    pub(super) fn enum_type(&mut self) -> Parsed<(BaseType<'a>, Meaning)> {
        self.require_year(2017, "enums");
        self.advance();
        let is_scoped = self.eat(Symbol::Struct);
        if !is_scoped && self.at_path() && self.ahead(1).symbol == Symbol::Scope {
            let parsed = self.path(Role::Type)?;
            return Ok((BaseType::Named(parsed.path), parsed.meaning));
        }
        let name = self.optional_name();
        let is_declaration =
            matches!(self.peek(), Symbol::OpenBrace | Symbol::Colon | Symbol::Semicolon);
        let meaning = match name {
            Some(name) if is_declaration => self.declare_tag(name.text),
            Some(name) => self.scopes.look_up(name.text, Wanted::TypeOrNamespace),
            None => Meaning::Type(None),
        };
        let underlying = if self.eat(Symbol::Colon) { Some(self.specifier()?) } else { None };
        let mut enumerators = None;
        if self.at(Symbol::OpenBrace) {
            let own_scope = meaning.members().filter(|_| is_scoped);
            enumerators =
                Some(self.within(own_scope.unwrap_or(self.scopes.current), |parser| {
                    parser.braced_list(|parser| {
                        let name = parser.name("the name of an enumerator")?;
                        let has_value = parser.eat(Symbol::EQUALS);
                        let value = if has_value { Some(parser.conditional()?) } else { None };
                        parser.scopes.declare(name.text, Meaning::Value);
                        Ok((name, value))
                    })
                })?);
        } else if name.is_none() {
            return self.expected("a name or '{' after 'enum'");
        }
        let node = Enum { name, is_scoped, underlying, enumerators };
        Ok((BaseType::Enum(self.keep(node)), meaning))
    }
}
