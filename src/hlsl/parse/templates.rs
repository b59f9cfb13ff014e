//! Parses the heads of templates, and template arguments.

use super::declarations::Context;
use super::lexemes::Symbol;
use super::scopes::Meaning;
use super::{Parsed, Parser};
use crate::hlsl::syntax::{Attribute, Declaration, Template, TemplateArgument, TemplateParameter};

impl<'a> Parser<'a, '_> {
    /// A template or a specialisation. `attributes` stood before it. An explicit instantiation is
    /// dropped, as templates are instantiated where they are used.
    pub(super) fn template(
        &mut self,
        attributes: &'a [Attribute<'a>],
        context: &mut Context,
    ) -> Parsed<Option<Declaration<'a>>> {
        self.require_year(2021, "templates");
        let start = self.advance().span;
        if !self.at(Symbol::LESS) {
            self.in_new_scope(|parser| parser.declaration(&[], context))?;
            return Ok(None);
        }
        let scope = self.scopes.add_template();
        self.within(scope, |parser| {
            let parameters = parser.angle_list(Self::template_parameter)?;
            let span = parser.span_from(start);
            let attributes = parser.more_attributes(attributes)?;
            match parser.declaration(attributes, context)? {
                Some(
                    declaration @ (Declaration::Variables(_)
                    | Declaration::Typedef(_)
                    | Declaration::Function(_)
                    | Declaration::Template(_)),
                ) => {
                    let template = Template { parameters, declaration, span };
                    Ok(Some(Declaration::Template(parser.keep(template))))
                }
                _ => {
                    parser.report(span, "a template must declare a type, a function or a variable");
                    Ok(None)
                }
            }
        })
    }

    fn template_parameter(&mut self) -> Parsed<TemplateParameter<'a>> {
        if self.at(Symbol::Template) {
            let message = "a template cannot be the parameter of a template";
            self.diagnostics.unsupported(self.next().span, message);
            return Err(super::Reported);
        }
        // `typename T::Index n` is a value.
        let is_type = matches!(self.next().text, "typename" | "class")
            && self.ahead(1).symbol != Symbol::Scope
            && !(self.ahead(1).symbol == Symbol::Word
                && matches!(self.ahead(2).symbol, Symbol::Scope | Symbol::LESS));
        let ty = if is_type {
            self.advance();
            None
        } else {
            Some(self.specifier()?)
        };
        let name = self.optional_name().unwrap_or(self.empty_name());
        let default = match self.eat(Symbol::EQUALS) {
            false => None,
            true if is_type => Some(TemplateArgument::Type(self.type_name()?)),
            true => Some(TemplateArgument::Value(self.conditional()?)),
        };
        let meaning = if is_type { Meaning::Type(None) } else { Meaning::Integer };
        self.scopes.declare_template_parameter(name.text, meaning);
        Ok(TemplateParameter { name, ty, default })
    }

    pub(super) fn template_arguments(&mut self) -> Parsed<&'a [TemplateArgument<'a>]> {
        self.angle_list(|parser| {
            Ok(if parser.at_type()? {
                TemplateArgument::Type(parser.type_name()?)
            } else {
                TemplateArgument::Value(parser.conditional()?)
            })
        })
    }

    /// Any number of items between the `<` that comes next and its `>`.
    fn angle_list<T: Copy>(&mut self, item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<&'a [T]> {
        let opening = self.advance();
        let mut items: &[T] = &[];
        if !self.peek().closes_angle() {
            self.open_angles += 1;
            let result = self.nested(|parser| parser.separated(item));
            self.open_angles -= 1;
            items = result?;
        }
        self.close(opening)?;
        Ok(items)
    }

    /// Whether the operator that comes next is the end of a template argument.
    pub(super) fn at_argument_end(&self) -> bool {
        match self.next().text {
            _ if self.open_angles == 0 => false,
            ">" => true,
            // Before HLSL 202x it is a shift, as in C++98. Where that would be an error, it closes.
            ">>" if self.options.year <= 2021 && self.open_angles == 1 => false,
            ">>" if self.options.year <= 2021 => match self.ahead(2).symbol {
                Symbol::Number => false,
                Symbol::Word => self.ahead(3).symbol != Symbol::GREATER,
                _ => true,
            },
            ">>" => true,
            _ => false,
        }
    }
}
