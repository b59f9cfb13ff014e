//! Parses functions and methods, from their parameters on.

use super::declarations::Context;
use super::lexemes::Symbol;
use super::paths::{is_simple, simple_path};
use super::scopes::Meaning;
use super::structs::SkippedBody;
use super::{Parsed, Parser};
use crate::hlsl::syntax::{
    Attribute, Declaration, Declarator, Function, Modifiers, Parameter, Path, Segment, Specifier,
};

impl<'a> Parser<'a, '_> {
    /// Whether `operator Type` comes next, perhaps after `inline` or the names of its struct.
    pub(super) fn at_conversion_function(&self) -> bool {
        let mut distance = usize::from(self.next().text == "inline");
        while self.ahead(distance + 1).symbol == Symbol::Scope {
            distance += 2;
        }
        self.ahead(distance).symbol == Symbol::Operator && self.ahead(distance + 1).is_word
    }

    pub(super) fn conversion_function(
        &mut self,
        attributes: &'a [Attribute<'a>],
        context: &mut Context,
    ) -> Parsed<Declaration<'a>> {
        let is_inline = self.eat(Symbol::Modifier);
        let start = self.next().span;
        let mut qualifiers = Vec::new();
        while !self.at(Symbol::Operator) {
            qualifiers.push(Segment { name: self.name("a name")?, arguments: None });
            self.advance();
        }
        self.require_year(2021, "operator functions");
        let keyword = simple_path(self.advance().name());
        let qualifiers = self.keep_all(&qualifiers);
        let name = Path { qualifiers, span: self.span_from(start), ..keyword };
        let mut result = self.specifier()?;
        if is_inline {
            result.modifiers |= Modifiers::INLINE;
        }
        self.function(attributes, result, name, context)
    }

    pub(super) fn function(
        &mut self,
        attributes: &'a [Attribute<'a>],
        result: Specifier<'a>,
        name: Path<'a>,
        context: &mut Context,
    ) -> Parsed<Declaration<'a>> {
        if is_simple(&name) {
            self.scopes.declare(name.last.name.text, Meaning::Value);
            if matches!(context, Context::Struct(_)) && self.scopes.is_in_template_head() {
                self.scopes.method_templates.insert(name.last.name.text);
            }
        }
        let scope = self.scopes.add();
        let function = self.in_scope_of(Some(&name), scope, |parser| {
            let parameters = parser.parenthesized(name.last.name.text, Self::parameters)?;
            let is_const = parser.next().text == "const" && parser.eat(Symbol::Modifier);
            let mut attributes = attributes;
            let Declarator { dimensions: result_dimensions, annotations, .. } =
                parser.declarator(name, &mut attributes)?;
            let mut body = None;
            match (parser.peek(), context) {
                (Symbol::OpenBrace, Context::Namespace) => {
                    let block = parser.block()?;
                    body = Some(parser.keep(block));
                }
                (Symbol::OpenBrace, Context::Struct(skipped)) => {
                    *skipped = Some(SkippedBody { position: parser.position, scope });
                    parser.skip_braces()?;
                }
                (Symbol::OpenBrace, Context::Block) => {
                    let message = "a function cannot be defined in another; is a '}' missing?";
                    return parser.fail(name.span, message);
                }
                (Symbol::Comma, _) => {
                    return parser.refuse(name, "a function needs a declaration of its own");
                }
                _ => parser.semicolon("the declaration of the function")?,
            }
            Ok(Function {
                attributes,
                result,
                result_dimensions,
                name,
                parameters,
                is_const,
                annotations,
                body,
            })
        })?;
        Ok(Declaration::Function(self.keep(function)))
    }

    fn parameters(&mut self) -> Parsed<&'a [Parameter<'a>]> {
        if self.next().text == "void" && self.ahead(1).symbol == Symbol::CloseParenthesis {
            self.advance();
        }
        match self.peek() {
            Symbol::CloseParenthesis => Ok(&[]),
            Symbol::Number | Symbol::Boolean(_) => self
                .fail(self.next().span, "expected a parameter; a variable is initialised with '='"),
            _ => self.separated(Self::parameter),
        }
    }

    fn parameter(&mut self) -> Parsed<Parameter<'a>> {
        let mut attributes = self.attributes()?;
        let specifier = self.specifier()?;
        attributes = self.trailing_attributes(attributes)?;
        let name = match self.next().is_word {
            true => self.name("the name of a parameter")?,
            false => self.empty_name(),
        };
        let mut declarator = self.declarator(simple_path(name), &mut attributes)?;
        self.scopes.declare(name.text, Meaning::Value);
        if self.eat(Symbol::EQUALS) {
            declarator.initializer = Some(self.initializer()?);
        }
        Ok(Parameter { attributes, specifier, declarator })
    }
}
