//! Declarations at file scope, and those that any scope may have.

use super::overload_sets::{Callee, OverloadSet};
use super::scopes::{Entity, Found, Wanted};
use super::{Checker, Qualified};
use crate::hlsl::grow;
use crate::hlsl::syntax::{Buffer, Declaration, Expression, Name, Path, Variables};
use crate::hlsl::types::{self, Declared, Type};

impl<'a> Checker<'a, '_> {
    /// `buffer` is the number of the `cbuffer` that they are in.
    pub(super) fn declarations(
        &mut self,
        declarations: &'a [Declaration<'a>],
        buffer: Option<u32>,
    ) {
        for &declaration in declarations {
            match declaration {
                _ if self.diagnostics.is_full() => return,
                Declaration::Variables(variables) => self.globals(variables, buffer),
                Declaration::Function(function) => self.function_declaration(function, None),
                Declaration::Template(template) => self.template_declaration(template, None),
                Declaration::Buffer(buffer) => self.buffer(buffer),
                Declaration::Namespace(name, inner) => grow(|| self.namespace(name, inner, buffer)),
                _ => self.common_declaration(declaration),
            }
        }
    }

    /// One that means the same in a file, in a struct and in a function.
    pub(super) fn common_declaration(&mut self, declaration: Declaration<'a>) {
        let (span, what) = match declaration {
            Declaration::Typedef(names) => return self.typedef(names),
            Declaration::StaticAssert(condition, message) => {
                return self.static_assertion(condition, message);
            }
            Declaration::Using(path) => return self.using(path),
            Declaration::UsingNamespace(path) | Declaration::NamespaceAlias(_, path) => {
                let found = self.find(path, Wanted::Type, |_| false);
                match (found, declaration) {
                    (
                        Found::Entity(it @ Entity::Namespace(_)),
                        Declaration::NamespaceAlias(name, _),
                    ) => self.declare(name, it),
                    (Found::Entity(Entity::Namespace(source)), _) => {
                        self.scopes.import(self.scope, source)
                    }
                    (Found::Error, _) => {}
                    _ => {
                        _ = self.diagnostics.error(
                            path.span,
                            format!("'{}' is not a namespace", path.last.name.text),
                        )
                    }
                }
                return;
            }
            Declaration::Variables(variables) => (variables.specifier.span, "a variable"),
            Declaration::Function(function) => (function.name.span, "a function"),
            Declaration::Template(template) => (template.span, "a template"),
            Declaration::Buffer(buffer) => (buffer.name.span, "a buffer"),
            Declaration::Namespace(name, _) => (name.span, "a namespace"),
        };
        self.diagnostics.error(span, format!("{what} cannot be declared here"));
    }

    fn namespace(&mut self, name: Name<'a>, inner: &'a [Declaration<'a>], buffer: Option<u32>) {
        let scope = match self.scopes.own(self.scope, name.text, Wanted::Type) {
            _ if name.text.is_empty() => self.scope,
            Some(Entity::Namespace(scope)) => scope,
            _ => {
                let scope = self.scopes.open(self.scope);
                self.declare(name, Entity::Namespace(scope));
                scope
            }
        };
        self.within(scope, |checker| checker.declarations(inner, buffer));
    }

    fn buffer(&mut self, buffer: &'a Buffer<'a>) {
        let (Name { text: name, span }, attributes) =
            (buffer.name, self.attributes(buffer.attributes));
        let declared = Declared {
            name,
            span,
            attributes,
            annotations: buffer.annotations,
            ..Declared::default()
        };
        let number = self.declare_buffer(declared, buffer.is_texture_buffer);
        self.declarations(buffer.members, Some(number));
    }

    fn typedef(&mut self, names: &Variables<'a>) {
        let attributes = self.attributes(names.attributes);
        let base = self.named_specifier(names);
        for declarator in names.declarators {
            let ty = self.with_dimensions(base.ty, declarator.dimensions, declarator.name.span);
            self.note_alias(ty, attributes);
            self.declare(declarator.name.last.name, Entity::Type(Qualified { ty, ..base }));
        }
    }

    fn static_assertion(&mut self, condition: &Expression<'a>, message: &str) {
        let condition = self.expression(condition);
        let condition = self.cast(condition, Type::BOOL);
        if self.require_integer(condition, "the condition of a static assertion") == Some(0) {
            self.diagnostics.error(condition.span, format!("static assertion failed: {message}"));
        }
    }

    fn using(&mut self, path: &Path<'a>) {
        let name = path.last.name;
        match self.find(path, Wanted::Anything, types::is_built_in) {
            Found::Entity(Entity::Functions(overloads)) => {
                let callees: Vec<_> = self.overloads.all(overloads).collect();
                callees.into_iter().for_each(|callee| self.add_overload(name, callee));
            }
            Found::Entity(entity) => self.declare(name, entity),
            Found::BuiltIn(_) => {
                let ty = self.path_type(path);
                self.declare(name, Entity::Type(ty));
            }
            Found::Error => {}
        }
    }

    pub(super) fn add_overload(&mut self, name: Name<'a>, callee: Callee<'a>) {
        let set = self.own_overloads(name.text).unwrap_or_else(|| {
            let set = self.overloads.open();
            self.declare(name, Entity::Functions(set));
            set
        });
        self.overloads.add(set, callee);
    }

    /// The functions of this name that the current scope itself declares.
    pub(super) fn own_overloads(&self, name: &'a str) -> Option<OverloadSet> {
        match self.scopes.own(self.scope, name, Wanted::Anything)? {
            Entity::Functions(overloads) => Some(overloads),
            _ => None,
        }
    }
}
