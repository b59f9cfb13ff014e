//! The instances of templates for structs and aliases.

use super::{Template, TemplateId, deduction, is_defined, specialized, struct_of};
use crate::hlsl::check::scopes::{Entity, Scope};
use crate::hlsl::check::{Checker, Qualified, TemplateArgument};
use crate::hlsl::source::Span;
use crate::hlsl::syntax::{self, Declaration, Path, Variables};
use crate::hlsl::types::Type;

impl<'a> Checker<'a, '_> {
    /// The struct or the alias that a template gives for these arguments.
    pub(in crate::hlsl::check) fn type_instance(
        &mut self,
        template: TemplateId,
        given: &[TemplateArgument<'a>],
        span: Span,
    ) -> Qualified<'a> {
        let given: Vec<_> = given.iter().copied().map(Some).collect();
        let Template { name, syntax, scope, .. } = self.templates.all[template];
        if self.is_variable_template(template) {
            return self.fail(span, format!("'{}' is not a type", name.text)).ty.into();
        }
        let Some(arguments) = self
            .instantiating(name.text, span, |it| it.arguments_for(template, &given, span))
            .flatten()
        else {
            return Type::Error.into();
        };
        if let Some(&known) = self.templates.types.get(&(template, arguments)) {
            return known;
        }
        if let Declaration::Typedef(&Variables {
            ref specifier,
            declarators: [alias],
            attributes,
        }) = syntax.declaration
        {
            let scope = self.bind(scope, syntax.parameters, arguments);
            let name =
                syntax::TypeName { specifier: *specifier, dimensions: alias.dimensions, span };
            let resolve = |checker: &mut Self| {
                checker.within(scope, |checker| {
                    let aliased = checker.type_name(&name);
                    let attributes = checker.attributes(attributes);
                    checker.note_alias(aliased.ty, attributes);
                    aliased
                })
            };
            return self
                .instantiating(alias.name.last.name.text, span, resolve)
                .unwrap_or(Type::Error.into());
        }
        let definition = self.blank_struct(name, self.instance_name(name.text, arguments), scope);
        self.structs[definition.id as usize].instance = Some((template, arguments));
        self.templates.types.insert((template, arguments), Type::Struct(definition).into());
        Type::Struct(definition).into()
    }

    fn instance_name(&self, name: &str, arguments: &[TemplateArgument]) -> &'a str {
        // Nested instances can double the length at each level.
        const MAX_LENGTH: usize = 200;
        let arguments = arguments.iter().map(|argument| match argument {
            TemplateArgument::Type(it) => it.ty.to_string(),
            TemplateArgument::Value(value, _) => value.to_string(),
        });
        let list = arguments.collect::<Vec<_>>().join(", ");
        self.arena
            .alloc_str(&format!("{name}<{}>", if list.len() > MAX_LENGTH { "..." } else { &list }))
    }

    /// Gives `ty` its members, if it is an instance that lacks them and its template is defined.
    pub(in crate::hlsl::check) fn instantiate_struct(&mut self, ty: Type<'a>, span: Span) {
        let Type::Struct(definition) = ty else { return };
        let info = &self.structs[definition.id as usize];
        let (Some((template, arguments)), false) =
            (info.instance, info.is_being_defined || definition.is_complete())
        else {
            return;
        };
        let (scope, name) = (info.scope, self.templates.all[template].name);
        self.instantiating(definition.full_name, span, |checker| {
            let (syntax, arguments) = checker.best_specialization(template, arguments, span);
            let Some((body, _)) = struct_of(syntax).filter(|_| is_defined(syntax)) else { return };
            syntax
                .parameters
                .iter()
                .zip(arguments)
                .for_each(|(it, &argument)| checker.bind_one(scope, it.name, argument));
            checker.scopes.insert(scope, name, Entity::Type(ty.into()));
            // The methods of an instance are checked only when they are called.
            checker.define_struct(definition, body);
        });
    }

    /// Notes that `syntax` defines the instances that `path` matches.
    pub(super) fn add_specialization(
        &mut self,
        template: TemplateId,
        syntax: &'a syntax::Template<'a>,
        path: &Path<'a>,
    ) {
        if !is_defined(syntax) {
            return;
        }
        if !syntax.parameters.is_empty() {
            self.templates.all[template].specializations.push(syntax);
        } else if let Some(arguments) = self.spelled_arguments(template, path, self.scope) {
            self.templates.full_specializations.entry((template, arguments)).or_insert(syntax);
        }
    }

    /// The arguments that `path` gives `template` in `scope`, with its defaults, if they are sound.
    fn spelled_arguments(
        &mut self,
        template: TemplateId,
        path: &Path<'a>,
        scope: Scope,
    ) -> Option<&'a [TemplateArgument<'a>]> {
        self.attempt(|checker| {
            let given = checker.within(scope, |it| it.template_arguments(path.last.arguments?))?;
            let given: Vec<_> = given.into_iter().map(Some).collect();
            checker.arguments_for(template, &given, path.span)
        })?
    }

    /// The most specific definition that matches, and the arguments for its own parameters.
    pub(super) fn best_specialization(
        &mut self,
        template: TemplateId,
        arguments: &'a [TemplateArgument<'a>],
        span: Span,
    ) -> (&'a syntax::Template<'a>, &'a [TemplateArgument<'a>]) {
        if let Some(&full) = self.templates.full_specializations.get(&(template, arguments)) {
            return (full, &[]);
        }
        let Template { syntax, scope, ref specializations, .. } = self.templates.all[template];
        let matches = specializations.clone().into_iter().filter_map(|candidate| {
            let path = specialized(candidate)?;
            let patterns = path.last.arguments?;
            let own = self.within(scope, |checker| {
                checker.deduce_from_arguments(candidate.parameters, patterns, arguments, span)
            })?;
            let inner = self.bind(scope, candidate.parameters, own);
            (self.spelled_arguments(template, path, inner)? == arguments).then(|| {
                (deduction::generality(candidate, patterns.iter().copied()), candidate, own)
            })
        });
        matches
            .min_by_key(|&(generality, ..)| generality)
            .map_or((syntax, arguments), |(_, candidate, own)| (candidate, own))
    }
}
