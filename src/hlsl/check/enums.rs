//! Enums. Each has a scope of its enumerators, which an unscoped one also declares around it.

use super::scopes::{Entity, Wanted};
use super::{Checker, Qualified};
use crate::hlsl::constant::Number;
use crate::hlsl::syntax;
use crate::hlsl::types::{Enum, Scalar, Shape, Type};

impl<'a> Checker<'a, '_> {
    pub(super) fn enum_specifier(&mut self, syntax: &syntax::Enum<'a>) -> Type<'a> {
        let earlier = syntax.name.and_then(|name| match syntax.enumerators {
            Some(_) => self.scopes.own(self.scope, name.text, Wanted::Type),
            None => self.find_unqualified(name.text, Wanted::Type),
        });
        let definition = match earlier {
            Some(Entity::Type(Qualified { ty: Type::Enum(definition), .. })) => definition,
            _ => self.declare_enum(syntax),
        };
        let ty = Type::Enum(definition);
        let scope = self.enum_scopes[definition.id as usize];
        let mut next = 0;
        let mut listed = Vec::new();
        for &(name, value) in syntax.enumerators.unwrap_or_default() {
            if let Some(value) = value {
                let node = self.within(scope, |checker| checker.expression(value));
                next = self.require_integer(node, "the value of an enumerator").unwrap_or(next);
            }
            let entity = Entity::Constant(self.constant(
                ty,
                &[Number::of(next, definition.underlying)],
                name.span,
            ));
            if definition.is_scoped {
                self.within(scope, |checker| checker.declare(name, entity));
            } else {
                self.scopes.insert(scope, name, entity);
                self.declare(name, entity);
            }
            listed.push((name.text, next));
            next = next.wrapping_add(1);
        }
        if !listed.is_empty() {
            definition.enumerators.get_or_init(|| self.arena.alloc_slice_copy(&listed));
        }
        ty
    }

    fn declare_enum(&mut self, syntax: &syntax::Enum<'a>) -> &'a Enum<'a> {
        let underlying = match syntax.underlying.map(|it| (self.specifier(&it).ty, it.span)) {
            None | Some((Type::Error, _)) => Scalar::Int,
            Some((Type::Numeric(scalar, Shape::Scalar), _)) if scalar.is_integer() => scalar,
            Some((Type::BOOL, _)) => Scalar::Uint,
            Some((ty, span)) => {
                self.diagnostics.error(
                    span,
                    format!("an enum must be based on an integer, and '{ty}' is none"),
                );
                Scalar::Int
            }
        };
        let id = self.enum_scopes.len() as u32;
        let name = syntax.name.map_or("(anonymous enum)", |it| it.text);
        let is_scoped = syntax.is_scoped;
        let span = syntax.name.map(|it| it.span).unwrap_or_default();
        let enumerators = Default::default();
        let definition =
            &*self.arena.alloc(Enum { id, name, underlying, is_scoped, span, enumerators });
        self.enum_scopes.push(self.scopes.open(self.scope));
        if let Some(name) = syntax.name {
            self.declare(name, Entity::Type(Type::Enum(definition).into()));
        }
        definition
    }
}
