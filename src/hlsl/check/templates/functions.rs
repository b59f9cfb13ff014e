//! Function templates: their declarations, specialisations and instances.

use super::{Template, TemplateId, deduction};
use crate::hlsl::check::Checker;
use crate::hlsl::check::overload_sets::Callee;
use crate::hlsl::check::overloads::Call;
use crate::hlsl::check::scopes::Scope;
use crate::hlsl::syntax::{self, Declaration, Path};
use crate::hlsl::tree::{Function, Kind};
use crate::hlsl::types::Struct;

impl<'a> Checker<'a, '_> {
    pub(super) fn function_template(
        &mut self,
        syntax: &'a syntax::Template<'a>,
        function: &'a syntax::Function<'a>,
        owner: Option<&'a Struct<'a>>,
    ) {
        let (path, name) = (&function.name, function.name.last.name);
        let Some(scope) = self.qualifier_scope(path) else { return };
        self.within(scope, |checker| {
            let overloads = checker
                .own_overloads(name.text)
                .into_iter()
                .flat_map(|it| checker.overloads.all(it));
            let templates: Vec<_> = overloads
                .filter_map(|it| if let Callee::Template(it) = it { Some(it) } else { None })
                .collect();
            if syntax.parameters.is_empty() {
                return checker.specialize_function(&templates, function);
            }
            let is_prototype = |&it: &TemplateId| {
                checker.is_same_template(checker.templates.all[it].syntax, syntax)
            };
            match templates.into_iter().find(is_prototype) {
                Some(earlier) => checker.redeclare_function_template(earlier, syntax, function),
                None => {
                    let template = checker.new_template(name, syntax, owner);
                    checker.add_overload(name, Callee::Template(template));
                }
            }
        });
    }

    /// Also gives the body to the instances that were called before there was one.
    fn redeclare_function_template(
        &mut self,
        template: TemplateId,
        syntax: &'a syntax::Template<'a>,
        function: &'a syntax::Function<'a>,
    ) {
        self.redeclare_template(template, syntax, function.body.is_some());
        for (arguments, instance) in self.templates.all[template].instances.clone() {
            let scope = self.bind(self.templates.all[template].scope, syntax.parameters, arguments);
            if !self.functions[instance.id as usize].has_body {
                self.attach_body(instance, function, scope);
                self.define_pending(instance, syntax.span);
            }
        }
    }

    /// `template<> float f<float>(float x) { ... }`
    fn specialize_function(&mut self, templates: &[TemplateId], syntax: &'a syntax::Function<'a>) {
        let Path { last, span, .. } = syntax.name;
        let stated = self.new_function(syntax, None);
        let arguments: Vec<_> =
            stated.parameters.iter().map(|it| self.node(Kind::Error, it.ty, span)).collect();
        let explicit = last.arguments.and_then(|it| self.template_arguments(it));
        let call = Call {
            name: last.name.text,
            template: explicit.as_deref(),
            object: None,
            arguments: &arguments,
            span,
        };
        let mut instances: Vec<_> = templates
            .iter()
            .filter_map(|&it| Some((self.generality(it), self.deduced_instance(it, call)?)))
            .collect();
        instances.retain(|(_, instance)| self.have_same_parameters(instance, stated));
        match instances.into_iter().min_by_key(|&(generality, _)| generality) {
            Some((_, instance)) => self.replace_body(instance, syntax, self.scope),
            None => {
                _ = self
                    .diagnostics
                    .error(span, format!("this specialises no template '{}'", last.name.text))
            }
        }
    }

    pub(super) fn replace_body(
        &mut self,
        instance: &'a Function<'a>,
        syntax: &'a syntax::Function<'a>,
        scope: Scope,
    ) {
        let span = syntax.name.span;
        if instance.definition.get().is_some() {
            self.diagnostics
                .error(span, "this specialisation comes after the function is used or defined");
            return;
        }
        let info = &mut self.functions[instance.id as usize];
        (info.pending, info.has_body) = (None, false);
        self.attach_body(instance, syntax, scope);
        self.define_pending(instance, span);
    }

    /// The instance of a function template that `call` asks for, without its body.
    pub(in crate::hlsl::check) fn deduced_instance(
        &mut self,
        template: TemplateId,
        call: Call<'a, '_>,
    ) -> Option<&'a Function<'a>> {
        let Template { syntax, scope, owner, name, .. } = self.templates.all[template];
        let Declaration::Function(function) = syntax.declaration else { return None };
        let given = self
            .within(scope, |checker| checker.deduce_from_call(syntax.parameters, function, call))?;
        let arguments =
            self.attempt(|checker| checker.arguments_for(template, &given, call.span))??;
        if let Some(&known) = self.templates.functions.get(&(template, arguments)) {
            return Some(known);
        }
        let scope = self.bind(scope, syntax.parameters, arguments);
        let declare = |checker: &mut Self| {
            let instance = checker.new_function(function, owner);
            checker.default_arguments(instance, function);
            instance
        };
        let instance = self.instantiating(name.text, call.span, |it| {
            it.attempt(|it| it.within(scope, declare))
        })??;
        self.functions[instance.id as usize].instance = Some(arguments);
        self.attach_body(instance, function, scope);
        self.templates.functions.insert((template, arguments), instance);
        self.templates.all[template].instances.push((arguments, instance));
        Some(instance)
    }

    pub(in crate::hlsl::check) fn generality(&self, template: TemplateId) -> u32 {
        let syntax = self.templates.all[template].syntax;
        let Declaration::Function(function) = syntax.declaration else { return 0 };
        let types = function.parameters.iter().map(|it| {
            let name = syntax::TypeName {
                specifier: it.specifier,
                dimensions: it.declarator.dimensions,
                span: it.specifier.span,
            };
            syntax::TemplateArgument::Type(self.arena.alloc(name))
        });
        deduction::generality(syntax, types)
    }
}
