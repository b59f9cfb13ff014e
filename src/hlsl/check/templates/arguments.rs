//! Gives a template's parameters their arguments.

use super::{Template, TemplateId};
use crate::hlsl::check::scopes::{Entity, Scope};
use crate::hlsl::check::{Checker, Qualified, TemplateArgument};
use crate::hlsl::constant::Number;
use crate::hlsl::source::Span;
use crate::hlsl::syntax::{self, Name, TemplateParameter};

impl<'a> Checker<'a, '_> {
    /// A scope inside `outer`, in which the parameters stand for the arguments.
    pub(super) fn bind(
        &mut self,
        outer: Scope,
        parameters: &[TemplateParameter<'a>],
        arguments: &[TemplateArgument<'a>],
    ) -> Scope {
        let scope = self.scopes.open(outer);
        parameters
            .iter()
            .zip(arguments)
            .for_each(|(parameter, &argument)| self.bind_one(scope, parameter.name, argument));
        scope
    }

    pub(super) fn bind_one(
        &mut self,
        scope: Scope,
        name: Name<'a>,
        argument: TemplateArgument<'a>,
    ) {
        let entity = match argument {
            TemplateArgument::Type(ty) => Entity::Type(ty),
            TemplateArgument::Value(value, ty) => {
                Entity::Constant(self.constant(ty, &[Number::Int(value)], name.span))
            }
        };
        self.scopes.insert(scope, name, entity);
    }

    /// An argument for each parameter, converted to its type. What `given` lacks takes its default.
    pub(super) fn complete_arguments(
        &mut self,
        parameters: &[TemplateParameter<'a>],
        defaults: &[Option<syntax::TemplateArgument<'a>>],
        given: &[Option<TemplateArgument<'a>>],
        span: Span,
    ) -> Option<&'a [TemplateArgument<'a>]> {
        if given.len() > parameters.len() {
            self.diagnostics.error(
                span,
                format!("too many template arguments; there may be {}", parameters.len()),
            );
            return None;
        }
        self.scoped(|checker| {
            let mut arguments = Vec::new();
            for (index, parameter) in parameters.iter().enumerate() {
                let argument = match (
                    given.get(index).copied().flatten(),
                    defaults.get(index).copied().flatten(),
                ) {
                    (Some(argument), _) => Some(argument),
                    (None, Some(default)) => Some(checker.template_argument(&default)?),
                    (None, None) => None,
                };
                let argument = match (argument, parameter.ty.map(|it| checker.specifier(&it).ty)) {
                    // The order of a matrix is no part of its type, so it makes no other instance.
                    (Some(TemplateArgument::Type(ty)), None) => {
                        TemplateArgument::Type(Qualified { order: None, ..ty })
                    }
                    (Some(TemplateArgument::Value(value, _)), Some(ty))
                        if let Some(scalar) = ty.scalar() =>
                    {
                        TemplateArgument::Value(
                            Number::of(value, scalar).integer().unwrap_or(value),
                            ty,
                        )
                    }
                    (_, ty) => {
                        let kind = if ty.is_some() { "a constant" } else { "a type" };
                        checker.diagnostics.error(
                            span,
                            format!("the template needs {kind} for '{}'", parameter.name.text),
                        );
                        return None;
                    }
                };
                checker.bind_one(checker.scope, parameter.name, argument);
                arguments.push(argument);
            }
            Some(&*checker.arena.alloc_slice_copy(&arguments))
        })
    }

    pub(super) fn arguments_for(
        &mut self,
        template: TemplateId,
        given: &[Option<TemplateArgument<'a>>],
        span: Span,
    ) -> Option<&'a [TemplateArgument<'a>]> {
        let Template { syntax, ref defaults, scope, .. } = self.templates.all[template];
        let defaults = defaults.clone();
        self.within(scope, |checker| {
            checker.complete_arguments(syntax.parameters, &defaults, given, span)
        })
    }
}
