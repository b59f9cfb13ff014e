//! The instances of variable templates.

use super::TemplateId;
use crate::hlsl::check::Checker;
use crate::hlsl::source::Span;
use crate::hlsl::syntax::{self, Declaration, Modifiers, Variables};
use crate::hlsl::tree::{Kind, Node, Storage};

impl<'a> Checker<'a, '_> {
    pub(in crate::hlsl::check) fn is_variable_template(&self, template: TemplateId) -> bool {
        let declaration = self.templates.all[template].syntax.declaration;
        matches!(declaration, Declaration::Variables(Variables { declarators: [_], .. }))
    }

    /// The variable that a template gives for these arguments.
    pub(in crate::hlsl::check) fn variable_instance(
        &mut self,
        template: TemplateId,
        given: &[syntax::TemplateArgument<'a>],
        span: Span,
    ) -> Node<'a> {
        let (name, scope) = (self.templates.all[template].name, self.templates.all[template].scope);
        let variable = self.instantiating(name.text, span, |checker| {
            let given: Vec<_> = checker.template_arguments(given)?.into_iter().map(Some).collect();
            let arguments = checker.arguments_for(template, &given, span)?;
            if let Some(&known) = checker.templates.variables.get(&(template, arguments)) {
                return Some(known);
            }
            let (syntax, own) = checker.best_specialization(template, arguments, span);
            let Declaration::Variables(variables @ Variables { declarators: [declarator], .. }) =
                syntax.declaration
            else {
                checker.diagnostics.error(syntax.span, "this specialises a variable, and is none");
                return None;
            };
            let storage = match variables.specifier.modifiers {
                it if it.contains(Modifiers::GROUPSHARED) => Storage::GroupShared,
                it if it.contains(Modifiers::STATIC) => Storage::Static,
                _ => {
                    checker
                        .diagnostics
                        .unsupported(syntax.span, "a variable template must be 'static'");
                    return None;
                }
            };
            let scope = checker.bind(scope, syntax.parameters, own);
            let variable = checker.within(scope, |checker| {
                let base = checker.base_type(variables);
                checker.global(variables, base, declarator, storage)
            });
            checker.templates.variables.insert((template, arguments), variable);
            Some(variable)
        });
        match variable.flatten() {
            Some(variable) => self.node(Kind::Variable(variable), variable.ty, span),
            None => self.poisoned(span),
        }
    }
}
