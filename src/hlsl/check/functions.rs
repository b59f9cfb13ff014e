//! Declarations and definitions of functions and methods.

use std::cell::{Cell, OnceCell};

use super::deferred::Owner;
use super::overload_sets::Callee;
use super::scopes::{Entity, Scope};
use super::statements::Labels;
use super::{Checker, TemplateArgument, flow, inline_spirv};
use crate::hlsl::grow;
use crate::hlsl::source::Span;
use crate::hlsl::syntax::{self, Modifiers, StatementKind};
use crate::hlsl::tree::{Definition, Direction, Function, Parameter, Role, Storage, Variable};
use crate::hlsl::types::object::Family;
use crate::hlsl::types::{Declared, Struct, Type};

#[derive(Default)]
pub(super) struct FunctionInfo<'a> {
    /// The struct that it is a member of, even a static one.
    pub owner: Option<&'a Struct<'a>>,
    pub is_const: bool,
    /// Its arguments, if it comes from a function template.
    pub instance: Option<&'a [TemplateArgument<'a>]>,
    /// A definition that is yet to be checked, and the scope for that.
    pub pending: Option<(&'a syntax::Function<'a>, Scope)>,
    /// Whether a definition has been seen.
    pub has_body: bool,
    pub has_effect: Cell<Option<bool>>,
}

/// The code that is being checked.
#[derive(Default)]
pub(super) struct Context<'a> {
    pub owner: Option<Owner>,
    pub result: Option<Type<'a>>,
    pub this: Option<&'a Variable<'a>>,
    /// While a struct is being defined, the methods that it has so far.
    pub methods: Option<Vec<&'a Function<'a>>>,
    pub is_in_loop: bool,
    /// Whether a constant condition keeps it from running.
    pub is_dead: bool,
    /// Those of the innermost switch.
    pub labels: Option<Labels<'a>>,
}

impl<'a> Checker<'a, '_> {
    /// `owner` is the struct whose members are being declared.
    pub(super) fn function_declaration(
        &mut self,
        syntax: &'a syntax::Function<'a>,
        owner: Option<&'a Struct<'a>>,
    ) {
        let (name, Some(scope)) = (syntax.name.last.name, self.qualifier_scope(&syntax.name))
        else {
            return;
        };
        if name.text == "operator" {
            self.diagnostics.error(name.span, "HLSL has no conversion functions");
            return;
        }
        self.within(scope, |checker| {
            let function = checker.new_function(syntax, owner);
            let function = match checker.earlier_declaration(function, syntax) {
                Some(earlier) => earlier,
                None if !syntax.name.qualifiers.is_empty() => {
                    let message =
                        format!("this definition of '{}' matches no declaration", name.text);
                    checker.diagnostics.error(name.span, message);
                    return;
                }
                None => {
                    checker.add_overload(name, Callee::Function(function));
                    if owner.is_none() {
                        checker.free_functions.push(function);
                    }
                    function
                }
            };
            checker.default_arguments(function, syntax);
            if let Some(set) = checker.own_overloads(name.text) {
                checker.overloads.note_parameters(set, function);
            }
            checker.attach_body(function, syntax, scope);
            match (owner, &mut checker.context.methods) {
                (Some(_), Some(methods)) => methods.push(function),
                _ => checker.define_pending(function, name.span),
            }
        });
    }

    /// The signature alone.
    pub(super) fn new_function(
        &mut self,
        syntax: &'a syntax::Function<'a>,
        owner: Option<&'a Struct<'a>>,
    ) -> &'a Function<'a> {
        let (name, qualified) = (syntax.name.last.name, self.specifier(&syntax.result));
        let result = self.with_dimensions(qualified.ty, syntax.result_dimensions, name.span);
        let object = owner.filter(|_| !syntax.result.modifiers.contains(Modifiers::STATIC));
        let this = object.map(|it| Parameter {
            ty: Type::Struct(it),
            direction: Direction::InOut,
            default: OnceCell::new(),
            role: Role::Reference,
        });
        let stated = parameters_of(syntax).iter().map(|parameter| self.parameter(parameter));
        let parameters: Vec<_> = this.into_iter().chain(stated).collect();
        // The id is taken now, as the attributes belong to it, and may instantiate other functions.
        let id = self.functions.len() as u32;
        self.functions.push(FunctionInfo {
            owner,
            is_const: syntax.is_const,
            ..FunctionInfo::default()
        });
        let attributes =
            self.owned_by(Owner::Function(id), |checker| checker.attributes(syntax.attributes));
        let declared =
            self.declared(name, &syntax.result, qualified, attributes, syntax.annotations);
        self.arena.alloc(Function {
            id,
            result,
            parameters: self.arena.alloc_slice_fill_iter(parameters),
            is_method: object.is_some(),
            declared,
            definition: OnceCell::new(),
            is_precise: Cell::new(declared.modifiers.contains(Modifiers::PRECISE)),
        })
    }

    fn parameter(&mut self, parameter: &syntax::Parameter<'a>) -> Parameter<'a> {
        let syntax::Parameter { specifier, declarator, .. } = parameter;
        let base = self.specifier(specifier).ty;
        let ty = match self.with_dimensions(base, declarator.dimensions, specifier.span) {
            Type::Void => self.fail(specifier.span, "a parameter cannot be 'void'").ty,
            ty => ty,
        };
        if specifier.modifiers.intersects(Modifiers::STATIC | Modifiers::EXTERN) {
            self.diagnostics.error(specifier.span, "a parameter cannot be 'static' or 'extern'");
        }
        let direction = match specifier.modifiers {
            it if it.contains(Modifiers::IN | Modifiers::OUT)
                || it.contains(Modifiers::GROUPSHARED) =>
            {
                Direction::InOut
            }
            it if it.contains(Modifiers::OUT) => Direction::Out,
            _ => Direction::In,
        };
        let role = inline_spirv::role(parameter.attributes, direction);
        Parameter { ty, direction, default: OnceCell::new(), role }
    }

    /// The function of the current scope that `new` declares again.
    fn earlier_declaration(
        &mut self,
        new: &'a Function<'a>,
        syntax: &syntax::Function,
    ) -> Option<&'a Function<'a>> {
        let set = self.own_overloads(new.declared.name)?;
        let earlier =
            self.overloads.like(set, new).find(|old| self.have_same_parameters(old, new))?;
        if earlier.result != new.result && ![earlier.result, new.result].contains(&Type::Error) {
            let error = self
                .diagnostics
                .error(syntax.name.span, "functions cannot differ only in their results");
            error.note(earlier.declared.span, "the other is here");
        }
        self.inherit_deferred(new, earlier);
        Some(earlier)
    }

    pub(super) fn have_same_parameters(&self, a: &Function<'a>, b: &Function<'a>) -> bool {
        let key = |parameter: &Parameter<'a>| (parameter.ty, parameter.direction == Direction::In);
        self.functions[a.id as usize].is_const == self.functions[b.id as usize].is_const
            && a.stated_parameters().iter().map(key).eq(b.stated_parameters().iter().map(key))
    }

    pub(super) fn default_arguments(
        &mut self,
        function: &'a Function<'a>,
        syntax: &syntax::Function<'a>,
    ) {
        let mut follows_default = false;
        for (parameter, stated) in function.stated_parameters().iter().zip(parameters_of(syntax)) {
            if let Some(default) = stated.declarator.initializer {
                let value = self.owned_by(Owner::Function(function.id), |it| {
                    it.initializer(default, Some(parameter.ty))
                });
                _ = parameter.default.set(value);
            } else if follows_default && parameter.default.get().is_none() {
                self.diagnostics.error(
                    stated.specifier.span,
                    "this parameter needs a default, as the one before has one",
                );
            }
            follows_default = parameter.default.get().is_some();
        }
    }

    /// Notes the body that `syntax` may have, to be checked in `scope`.
    pub(super) fn attach_body(
        &mut self,
        function: &'a Function<'a>,
        syntax: &'a syntax::Function<'a>,
        scope: Scope,
    ) {
        let info = &mut self.functions[function.id as usize];
        match syntax.body {
            None => {}
            Some(_) if info.has_body => {
                self.report_redefinition(syntax.name.last.name, function.declared.span)
            }
            Some(_) => (info.pending, info.has_body) = (Some((syntax, scope)), true),
        }
    }

    /// Checks the body of `function` if that is still to do, because `site` needs it.
    pub(super) fn define_pending(&mut self, function: &'a Function<'a>, site: Span) {
        let info = &mut self.functions[function.id as usize];
        let (owner, is_instance) = (info.owner, info.instance.is_some());
        if owner.is_some_and(|owner| !owner.is_complete()) {
            return;
        }
        let Some((syntax, scope)) = info.pending.take().or_else(|| self.outer_definition(function))
        else {
            return;
        };
        let define = |checker: &mut Self| {
            let scope = checker.scopes.open(scope);
            checker.owned_by(Owner::Function(function.id), |it| {
                it.within(scope, |it| it.define_function(function, syntax))
            });
        };
        if is_instance || owner.is_some_and(|it| self.structs[it.id as usize].instance.is_some()) {
            self.instantiating(function.declared.name, site, define);
        } else {
            grow(|| define(self));
        }
    }

    fn define_function(&mut self, function: &'a Function<'a>, syntax: &'a syntax::Function<'a>) {
        let Some(&syntax::Statement { kind: StatementKind::Block(body), .. }) = syntax.body else {
            return;
        };
        let name = syntax.name.last.name;
        if function.result != Type::Void {
            self.complete(function.result, syntax.result.span);
        }
        let mut declared = function.declared;
        if declared.span != name.span {
            let own = self.attributes(syntax.attributes);
            declared.attributes = self.arena.alloc_slice_copy(&[own, declared.attributes].concat());
            declared.modifiers |= syntax.result.modifiers;
            (declared.span, declared.annotations) = (name.span, syntax.annotations);
        }
        let is_entry_point =
            declared.attribute("shader").is_some() || name.text == self.options.entry_point;
        if !is_entry_point {
            self.check_function_decorations(declared.attributes);
        }
        self.context.this = function.is_method.then(|| self.this_variable(function));
        let stated = parameters_of(syntax).iter().zip(function.stated_parameters());
        let mut variables = Vec::from_iter(self.context.this);
        variables
            .extend(stated.map(|(syntax, parameter)| self.parameter_variable(syntax, parameter)));
        for variable in variables.iter().filter(|_| !is_entry_point) {
            self.ignore_decorations(variable.declared.attributes, "a parameter");
        }
        self.context.result = Some(function.result);
        let errors = self.diagnostics.error_count();
        let body = self.statements(body);
        if function.result != Type::Void
            && self.diagnostics.error_count() == errors
            && flow::may_reach_end(body)
        {
            let message = format!("'{}' may end without returning a value", name.text);
            self.diagnostics.warn("return-type", name.span, message);
        }
        _ = function.definition.set(Definition {
            declared,
            parameters: self.arena.alloc_slice_copy(&variables),
            body,
        });
    }

    fn this_variable(&mut self, method: &Function<'a>) -> &'a Variable<'a> {
        let mut declared =
            Declared { name: "this", span: method.declared.span, ..Declared::default() };
        declared.modifiers.set(Modifiers::CONST, self.functions[method.id as usize].is_const);
        let id = self.next_variable_id();
        self.new_variable(
            id,
            declared,
            method.parameters[0].ty,
            Storage::Parameter(Direction::InOut),
        )
    }

    fn parameter_variable(
        &mut self,
        syntax: &syntax::Parameter<'a>,
        parameter: &Parameter<'a>,
    ) -> &'a Variable<'a> {
        let name = syntax.declarator.name.last.name;
        let attributes = self.attributes(syntax.attributes);
        let qualified = self
            .attempt(|checker| checker.specifier(&syntax.specifier))
            .unwrap_or(parameter.ty.into());
        let declared = self.declared(
            name,
            &syntax.specifier,
            qualified,
            attributes,
            syntax.declarator.annotations,
        );
        if matches!(parameter.ty, Type::Array(element, 0) if !matches!(element, Type::Object(_))) {
            self.refuse(
                name.span,
                "an array parameter without a length is not supported",
                Type::Void,
            );
        }
        if matches!(parameter.ty, Type::Object(it) if matches!(it.family(), Family::Heap { .. })) {
            self.diagnostics.error(name.span, "a parameter cannot be a descriptor heap");
        }
        let ty = self.completed(parameter.ty, syntax.specifier.span);
        let id = self.next_variable_id();
        let variable = self.new_variable(id, declared, ty, Storage::Parameter(parameter.direction));
        variable.needs_address.set(declared.modifiers.contains(Modifiers::GROUPSHARED));
        self.declare(name, Entity::Variable(variable));
        variable
    }

    /// Runs `check` on code that belongs to `owner`, apart from any function that is being checked.
    pub(super) fn owned_by<T>(&mut self, owner: Owner, check: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(
            &mut self.context,
            Context { owner: Some(owner), ..Context::default() },
        );
        let result = check(self);
        self.context = outer;
        result
    }
}

/// `(void)` is an empty list.
pub(super) fn parameters_of<'a>(syntax: &syntax::Function<'a>) -> &'a [syntax::Parameter<'a>] {
    match syntax.parameters {
        [only]
            if matches!(only.specifier.base, syntax::BaseType::Named(path) if path.last.name.text == "void")
                && only.declarator.name.last.name.text.is_empty() =>
        {
            &[]
        }
        all => all,
    }
}
