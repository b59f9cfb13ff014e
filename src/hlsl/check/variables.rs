//! Declarations of variables: globals, locals and the static members of structs.

use std::cell::{Cell, OnceCell};

use super::deferred::Owner;
use super::scopes::{Entity, Scope, Wanted};
use super::{Checker, Qualified};
use crate::hlsl::syntax::{BaseType, Declarator, Modifiers, Variables};
use crate::hlsl::tree::{Storage, Variable};
use crate::hlsl::types::{Declared, Type};

const NOT_FOR_LOCALS: [(Modifiers, &str); 4] = [
    (Modifiers::GROUPSHARED, "groupshared"),
    (Modifiers::EXTERN, "extern"),
    (Modifiers::UNIFORM, "uniform"),
    (Modifiers::OUT, "out"),
];

impl<'a> Checker<'a, '_> {
    pub(super) fn globals(&mut self, variables: &'a Variables<'a>, buffer: Option<u32>) {
        let (modifiers, base) = (variables.specifier.modifiers, self.base_type(variables));
        for declarator in variables.declarators {
            let storage = match base {
                _ if !declarator.name.qualifiers.is_empty() => {
                    self.define_static_member(declarator);
                    continue;
                }
                _ if modifiers.contains(Modifiers::GROUPSHARED) && buffer.is_none() => {
                    Storage::GroupShared
                }
                Some(Qualified { ty: Type::String, .. }) => Storage::Static,
                _ if modifiers.contains(Modifiers::STATIC) => Storage::Static,
                _ => Storage::Uniform,
            };
            let variable = self.global(variables, base, declarator, storage);
            self.require_text(variable);
            let has_vulkan_attribute =
                variable.declared.attributes.iter().any(|it| it.name.starts_with("vk::"));
            if variable.ty != Type::Error
                && (variable.storage == Storage::Uniform || has_vulkan_attribute)
            {
                self.declare_uniform(variable, buffer);
            }
        }
    }

    /// Declares a variable whose initialiser belongs to no function.
    pub(super) fn global(
        &mut self,
        variables: &Variables<'a>,
        base: Option<Qualified<'a>>,
        declarator: &Declarator<'a>,
        storage: Storage,
    ) -> &'a Variable<'a> {
        let id = self.next_variable_id();
        let variable = self.owned_by(Owner::Variable(id), |it| {
            it.variable(id, variables, base, declarator, storage)
        });
        self.note_effects(variable);
        variable
    }

    /// `const int Shape::sides = 4;`
    pub(super) fn define_static_member(&mut self, declarator: &Declarator<'a>) {
        let (name, Some(scope)) =
            (declarator.name.last.name, self.qualifier_scope(&declarator.name))
        else {
            return;
        };
        let Some(Entity::Variable(variable)) = self.scopes.own(scope, name.text, Wanted::Anything)
        else {
            self.diagnostics
                .error(name.span, format!("there is no static member '{}' to define", name.text));
            return;
        };
        self.initialize_member(variable, declarator, scope);
    }

    pub(super) fn initialize_member(
        &mut self,
        variable: &'a Variable<'a>,
        declarator: &Declarator<'a>,
        scope: Scope,
    ) {
        let Some(initializer) = declarator.initializer else { return };
        let value = self.owned_by(Owner::Variable(variable.id), |checker| {
            checker.within(scope, |checker| checker.initializer(initializer, Some(variable.ty)))
        });
        match variable.initializer.set(value) {
            Ok(()) => self.note_effects(variable),
            Err(_) => self.report_redefinition(declarator.name.last.name, variable.declared.span),
        }
    }

    pub(super) fn locals(&mut self, variables: &Variables<'a>) -> Vec<&'a Variable<'a>> {
        let (specifier, base) = (&variables.specifier, self.base_type(variables));
        for (_, word) in
            NOT_FOR_LOCALS.iter().filter(|(modifier, _)| specifier.modifiers.contains(*modifier))
        {
            self.diagnostics.error(specifier.span, format!("a local variable cannot be '{word}'"));
        }
        let storage = if specifier.modifiers.contains(Modifiers::STATIC) {
            Storage::StaticLocal
        } else {
            Storage::Local
        };
        let declare = |declarator| {
            let id = self.next_variable_id();
            let variable = self.variable(id, variables, base, declarator, storage);
            self.require_text(variable);
            variable
        };
        variables.declarators.iter().map(declare).collect()
    }

    /// A string cannot be written, so only its initialiser can give it a value.
    fn require_text(&mut self, variable: &Variable<'a>) {
        let Declared { name, span, .. } = variable.declared;
        if variable.ty == Type::String && variable.initializer.get().is_none() {
            self.diagnostics.error(span, format!("the string '{name}' needs an initialiser"));
        }
    }

    /// `None` for `auto`.
    pub(super) fn base_type(&mut self, variables: &Variables<'a>) -> Option<Qualified<'a>> {
        let is_auto = matches!(variables.specifier.base, BaseType::Named(path) if path.last.name.text == "auto");
        (!is_auto).then(|| self.named_specifier(variables))
    }

    fn variable(
        &mut self,
        id: u32,
        variables: &Variables<'a>,
        base: Option<Qualified<'a>>,
        declarator: &Declarator<'a>,
        mut storage: Storage,
    ) -> &'a Variable<'a> {
        let (name, attributes) = (declarator.name.last.name, self.attributes(variables.attributes));
        let qualified = base.unwrap_or(Type::Void.into());
        let declared = self.declared(
            name,
            &variables.specifier,
            qualified,
            attributes,
            declarator.annotations,
        );
        storage = self.spirv_storage(&declared, storage);
        let stated =
            base.map(|base| self.with_dimensions(base.ty, declarator.dimensions, name.span));
        if let Some(bits) = declarator.bits {
            self.diagnostics.error(bits.span, "only a field can be a bitfield");
        }
        // An initialiser sees its own variable, unless it decides what that variable is.
        let is_open = matches!(stated, None | Some(Type::Array(_, 0)));
        let is_decisive = is_open || declared.modifiers.contains(Modifiers::CONST);
        let is_ignored = matches!(stated, Some(Type::Object(object)) if object.is_ignored());
        let initializer = declarator.initializer.filter(|_| !is_ignored);
        let early = initializer.filter(|_| is_decisive).map(|it| self.initializer(it, stated));
        let mut ty = match (early.filter(|_| is_open), stated) {
            (Some(value), _) => value.ty,
            (None, Some(ty @ Type::Array(element, 0)))
                if storage == Storage::Uniform && element.holds_object() =>
            {
                ty
            }
            (None, Some(ty)) if !is_open => self.completed(ty, name.span),
            (None, _) => {
                self.fail(
                    name.span,
                    format!("'{}' needs an initialiser to complete its type", name.text),
                )
                .ty
            }
        };
        match storage {
            Storage::Uniform if ty != Type::Error => ty = self.uniform_type(&declared, ty),
            Storage::Local
                if ty.is_aggregate() && early.is_some_and(|it| it.constant().is_some()) =>
            {
                // A table need not be filled anew in each call.
                storage = if declared.modifiers.contains(Modifiers::CONST) {
                    Storage::Static
                } else {
                    storage
                };
            }
            Storage::GroupShared if ty.holds_object() => {
                self.diagnostics.error(name.span, "a 'groupshared' variable cannot hold resources");
            }
            _ => {}
        }
        let variable = self.new_variable(id, declared, ty, storage);
        variable.is_written.set(declared.has_own_storage());
        self.declare(name, Entity::Variable(variable));
        let value = early.or_else(|| initializer.map(|it| self.initializer(it, Some(ty))));
        match value {
            Some(value) if storage == Storage::GroupShared => {
                let message = "the initialiser of a 'groupshared' variable is ignored";
                self.diagnostics.warn("ignored-attributes", value.span, message);
            }
            Some(value) => _ = variable.initializer.set(value),
            None => {}
        }
        variable
    }

    pub(super) fn next_variable_id(&mut self) -> u32 {
        self.variable_count += 1;
        self.variable_count - 1
    }

    pub(super) fn new_variable(
        &self,
        id: u32,
        declared: Declared<'a>,
        ty: Type<'a>,
        storage: Storage,
    ) -> &'a Variable<'a> {
        self.arena.alloc(Variable {
            id,
            declared,
            ty,
            storage,
            is_const: declared.modifiers.contains(Modifiers::CONST) || storage == Storage::Uniform,
            initializer: OnceCell::new(),
            is_written: Cell::new(false),
            needs_address: Cell::new(false),
            is_precise: Cell::new(declared.modifiers.contains(Modifiers::PRECISE)),
        })
    }
}
