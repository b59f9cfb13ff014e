//! Parses declarations, at any scope, and records the names that they declare.

use super::lexemes::Symbol;
use super::paths::{Role, is_simple, is_type_keyword, simple_path};
use super::scopes::Meaning;
use super::specifiers::ParsedSpecifier;
use super::structs::SkippedBody;
use super::{List, Parsed, Parser, Reported};
use crate::hlsl::syntax::{
    Annotations, Attribute, BaseType, Buffer, Declaration, Declarator, Path, Specifier, Variables,
};

/// Where a declaration stands.
#[derive(Clone, Copy)]
pub(super) enum Context {
    Namespace,
    /// A method leaves its body here.
    Struct(Option<SkippedBody>),
    Block,
}

impl<'a> Parser<'a, '_> {
    pub(super) fn translation_unit(&mut self) -> &'a [Declaration<'a>] {
        let mut declarations = Vec::new();
        loop {
            self.collect_declarations(&mut declarations);
            if self.has_given_up || self.at(Symbol::End) {
                return self.keep_all(&declarations);
            }
            let stray = self.advance();
            self.report(stray.span, "this '}' closes nothing");
        }
    }

    fn collect_declarations(&mut self, declarations: &mut Vec<Declaration<'a>>) {
        self.each_item(|parser| {
            let attributes = parser.attributes()?;
            declarations.extend(parser.declaration(attributes, &mut Context::Namespace)?);
            Ok(())
        });
    }

    fn braced_declarations(&mut self) -> Parsed<&'a [Declaration<'a>]> {
        if !self.at(Symbol::OpenBrace) {
            return self.expected("'{'");
        }
        self.bracketed(|parser| {
            let mut declarations = Vec::new();
            parser.collect_declarations(&mut declarations);
            Ok(parser.keep_all(&declarations))
        })
    }

    /// Whether a declaration comes next that does not start with a type.
    pub(super) fn at_declaration_keyword(&mut self) -> bool {
        use Symbol::{Buffer, Namespace, Template, Typedef, Using};
        matches!(self.peek(), Buffer | Namespace | Template | Typedef | Using)
            || self.at_static_assert()
    }

    fn at_static_assert(&mut self) -> bool {
        self.at_unreserved("_Static_assert") || self.at_unreserved("static_assert")
    }

    /// The declaration after `attributes`, unless it is one that means nothing.
    pub(super) fn declaration(
        &mut self,
        attributes: &'a [Attribute<'a>],
        context: &mut Context,
    ) -> Parsed<Option<Declaration<'a>>> {
        let first = *self.next();
        let is_allowed = match first.symbol {
            Symbol::Namespace | Symbol::Buffer | Symbol::Technique => {
                matches!(context, Context::Namespace)
            }
            Symbol::Template => !matches!(context, Context::Block),
            _ => true,
        };
        if !is_allowed {
            let owner = if matches!(context, Context::Block) { "function" } else { "struct" };
            return self.fail(first.span, format!("'{}' is not allowed in a {owner}", first.text));
        }
        let declaration = match first.symbol {
            Symbol::Semicolon => {
                self.advance();
                return Ok(None);
            }
            Symbol::Technique => return self.skip_technique().map(|()| None),
            Symbol::Template => return self.nested(|parser| parser.template(attributes, context)),
            Symbol::Namespace => self.nested(Self::namespace)?,
            Symbol::Buffer => self.nested(|parser| parser.buffer(attributes))?,
            Symbol::Using => self.using(attributes)?,
            _ if self.at_static_assert() => self.static_assert()?,
            _ if self.at_conversion_function() => self.conversion_function(attributes, context)?,
            _ => self.typed_declaration(attributes, context)?,
        };
        Ok(Some(declaration))
    }

    fn namespace(&mut self) -> Parsed<Declaration<'a>> {
        self.advance();
        let name = self.optional_name().unwrap_or(self.empty_name());
        if !name.text.is_empty() && self.eat(Symbol::EQUALS) {
            let target = self.path(Role::Type)?;
            self.scopes.declare(name.text, target.meaning);
            self.semicolon("the declaration")?;
            return Ok(Declaration::NamespaceAlias(name, self.keep(target.path)));
        }
        let scope = self.scopes.namespace(name.text);
        let members = self.within(scope, |parser| match parser.peek() {
            Symbol::Scope => parser.nested(Self::namespace).map(|inner| parser.keep_all(&[inner])),
            _ => parser.braced_declarations(),
        })?;
        Ok(Declaration::Namespace(name, members))
    }

    fn buffer(&mut self, attributes: &'a [Attribute<'a>]) -> Parsed<Declaration<'a>> {
        let is_texture_buffer = self.advance().text == "tbuffer";
        let name = self.name("the name of the buffer")?;
        let annotations = self.annotations()?;
        let members = self.braced_declarations()?;
        let buffer = Buffer { attributes, is_texture_buffer, name, annotations, members };
        Ok(Declaration::Buffer(self.keep(buffer)))
    }

    fn using(&mut self, attributes: &'a [Attribute<'a>]) -> Parsed<Declaration<'a>> {
        let keyword = self.advance();
        if self.options.year < 2021 {
            let message = "'using' is a feature of HLSL 2021, and an extension before it";
            self.diagnostics.warn("hlsl-2021-extensions", keyword.span, message);
        }
        let declaration = if self.eat(Symbol::Namespace) {
            let target = self.path(Role::Type)?;
            if let Some(scope) = target.meaning.members() {
                self.scopes.include(self.scopes.current, scope);
            }
            Declaration::UsingNamespace(self.keep(target.path))
        } else if matches!(self.ahead(1).symbol, Symbol::EQUALS | Symbol::OpenBracket) {
            let name = self.name("a name")?;
            let attributes = self.trailing_attributes(attributes)?;
            self.expect(Symbol::EQUALS, "'='")?;
            let ParsedSpecifier { specifier, meaning, .. } = self.type_specifier()?;
            let dimensions = self.dimensions()?;
            self.scopes.declare(name.text, Meaning::Type(meaning.members()));
            let declarator = Declarator { dimensions, ..bare_declarator(simple_path(name)) };
            let declarators = self.keep_all(&[declarator]);
            Declaration::Typedef(self.keep(Variables { attributes, specifier, declarators }))
        } else {
            let target = self.path(Role::Any)?;
            if target.meaning != Meaning::Unknown {
                self.scopes.declare(target.path.last.name.text, target.meaning);
            }
            Declaration::Using(self.keep(target.path))
        };
        self.semicolon("the declaration")?;
        Ok(declaration)
    }

    fn static_assert(&mut self) -> Parsed<Declaration<'a>> {
        self.advance();
        let declaration = self.bracketed(|parser| {
            let condition = parser.conditional()?;
            let message = if parser.eat(Symbol::Comma) { parser.string()? } else { "" };
            Ok(Declaration::StaticAssert(condition, message))
        })?;
        self.semicolon("the assertion")?;
        Ok(declaration)
    }

    /// A function, variables, or type names.
    fn typed_declaration(
        &mut self,
        mut attributes: &'a [Attribute<'a>],
        context: &mut Context,
    ) -> Parsed<Declaration<'a>> {
        if !self.next().is_word && !self.at(Symbol::Scope) {
            return self.expected("a declaration");
        }
        let parsed = self.declaration_specifier()?;
        let specifier = parsed.specifier;
        attributes = self.trailing_attributes(attributes)?;
        let mut declarators = List::new();
        if self.has_declarators(&specifier)? {
            let shared_attributes = attributes.len();
            loop {
                let name = self.declared_name(context)?;
                if self.at(Symbol::OpenParenthesis) {
                    if parsed.is_typedef {
                        return self.lacks("function types");
                    }
                    if !declarators.is_empty() {
                        return self.refuse(name, "a function needs a declaration of its own");
                    }
                    return self.function(attributes, specifier, name, context);
                }
                declarators.push(self.variable(&parsed, name, &mut attributes, context)?);
                let has_more = self.eat(Symbol::Comma);
                if attributes.len() > shared_attributes && (has_more || declarators.len() > 1) {
                    let message = "a name with attributes after it needs a declaration of its own";
                    return self.refuse(name, message);
                }
                if !has_more {
                    break;
                }
            }
            self.semicolon("the declaration")?;
        }
        let declarators = self.keep_all(&declarators);
        let variables = self.keep(Variables { attributes, specifier, declarators });
        Ok(match parsed.is_typedef {
            true => Declaration::Typedef(variables),
            false => Declaration::Variables(variables),
        })
    }

    /// Refuses a form that DXC takes and the tree cannot hold.
    pub(super) fn refuse<T>(&mut self, name: Path, message: &str) -> Parsed<T> {
        self.diagnostics.unsupported(name.span, message);
        Err(Reported)
    }

    /// Whether declarators follow `specifier`. If not, this consumes the `;`.
    fn has_declarators(&mut self, specifier: &Specifier) -> Parsed<bool> {
        let what = match specifier.base {
            BaseType::Struct(_) => "the struct",
            BaseType::Enum(_) => "the enum",
            BaseType::Named(_) | BaseType::Of(_) => {
                let is_empty = self.eat(Symbol::Semicolon);
                if is_empty {
                    let message = "the declaration declares nothing";
                    self.diagnostics.warn("missing-declarations", specifier.span, message);
                }
                return Ok(!is_empty);
            }
        };
        let has_declarators = match self.peek() {
            // Two words are the start of the next declaration.
            Symbol::Word => self.ahead(1).symbol != Symbol::Word,
            Symbol::Scope | Symbol::OpenParenthesis | Symbol::Operator | Symbol::Colon => true,
            _ => false,
        };
        if !has_declarators {
            self.semicolon(what)?;
        }
        Ok(has_declarators)
    }

    /// The name in a declarator.
    pub(super) fn declared_name(&mut self, context: &Context) -> Parsed<Path<'a>> {
        let next = *self.next();
        match next.symbol {
            Symbol::Colon if matches!(context, Context::Struct(_)) => {
                Ok(simple_path(self.empty_name()))
            }
            Symbol::OpenParenthesis if self.at_parenthesized_name(0) => {
                self.bracketed(|parser| parser.declared_name(context))
            }
            Symbol::OpenParenthesis if self.ahead(1).text == "*" => self.lacks("pointers"),
            Symbol::OpenParenthesis => {
                self.fail(self.last_span(), "a function needs a result type before its name")
            }
            Symbol::OpenBracket => {
                self.fail(next.span, "the length of an array goes after the name that is declared")
            }
            Symbol::Word if is_type_keyword(next.text) => self.expected("a name"),
            _ if next.text == "*" => self.lacks("pointers"),
            _ => Ok(self.path(Role::Declared)?.path),
        }
    }

    /// Whether `(name)` stands `distance` lexemes ahead, as the start of a declarator.
    pub(super) fn at_parenthesized_name(&self, distance: usize) -> bool {
        use Symbol::{CloseParenthesis, Comma, OpenBracket, OpenParenthesis, Semicolon, Word};
        let [open, name, close, follower] = [0, 1, 2, 3].map(|at| self.ahead(distance + at).symbol);
        [open, name, close] == [OpenParenthesis, Word, CloseParenthesis]
            && matches!(
                follower,
                Symbol::EQUALS | Semicolon | Comma | OpenBracket | OpenParenthesis
            )
    }

    /// What follows the name of a variable, a field or a typedef.
    pub(super) fn variable(
        &mut self,
        ty: &ParsedSpecifier<'a>,
        name: Path<'a>,
        attributes: &mut &'a [Attribute<'a>],
        context: &Context,
    ) -> Parsed<Declarator<'a>> {
        let mut declarator = self.declarator(name, attributes)?;
        let text = name.last.name.text;
        if text.starts_with("operator")
            && !text.ends_with(|last: char| last.is_alphanumeric() || last == '_')
        {
            return self.expected("the parameters of the operator");
        }
        if matches!(context, Context::Struct(_)) {
            self.scopes.fields.insert(text);
            if self.at(Symbol::Colon) {
                self.require_year(2021, "bitfields");
                self.advance();
                declarator.bits = Some(self.conditional()?);
            }
        } else if self.eat(Symbol::Colon) {
            return self.expected("a semantic, 'register' or 'packoffset'");
        }
        if is_simple(&name) {
            let meaning = match ty.specifier.base {
                _ if ty.is_typedef => Meaning::Type(ty.meaning.members()),
                BaseType::Named(path)
                    if matches!(path.last.name.text, "int" | "uint" | "int32_t" | "uint32_t")
                        && declarator.dimensions.is_empty() =>
                {
                    Meaning::Integer
                }
                _ => Meaning::Value,
            };
            self.scopes.declare(text, meaning);
        }
        if self.at(Symbol::OpenBrace) {
            self.skip_state_block()?;
        } else if self.eat(Symbol::EQUALS) {
            if self.at(Symbol::SamplerState) {
                self.skip_sampler_state()?;
            } else if ty.meaning == Meaning::EffectType {
                self.skip_effect_initializer()?;
            } else if name.qualifiers.is_empty() {
                declarator.initializer = Some(self.initializer()?);
            } else {
                let scope = self.scopes.add();
                let initializer = self.in_scope_of(Some(&name), scope, Self::initializer)?;
                declarator.initializer = Some(initializer);
            }
        }
        Ok(declarator)
    }

    /// The dimensions and annotations after `name`. Attributes among them join `attributes`.
    pub(super) fn declarator(
        &mut self,
        name: Path<'a>,
        attributes: &mut &'a [Attribute<'a>],
    ) -> Parsed<Declarator<'a>> {
        *attributes = self.trailing_attributes(attributes)?;
        let dimensions = self.dimensions()?;
        *attributes = self.trailing_attributes(attributes)?;
        let annotations = self.annotations()?;
        self.skip_effect_annotations()?;
        Ok(Declarator { dimensions, annotations, ..bare_declarator(name) })
    }
}

fn bare_declarator(name: Path) -> Declarator {
    let annotations = Annotations::default();
    Declarator { name, dimensions: &[], annotations, bits: None, initializer: None }
}
