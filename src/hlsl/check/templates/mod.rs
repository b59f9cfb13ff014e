//! Templates and their instances.
//!
//! An instance is made by checking the template's syntax in a scope that binds its parameters. That
//! happens as late as possible: a struct when its members are needed, and a function's body when it
//! is called. So a template may name instances that could never be made.

mod arguments;
mod deduction;
mod functions;
mod members;
mod types;
mod variables;

use cranelift_entity::{PrimaryMap, entity_impl};
use rustc_hash::FxHashMap;

use super::overload_sets::Callee;
use super::scopes::{Entity, Found, Scope, Wanted};
use super::{Checker, Qualified, TemplateArgument};
use crate::hlsl::grow;
use crate::hlsl::source::Span;
use crate::hlsl::syntax::{self, BaseType, Declaration, Name, Path, Variables};
use crate::hlsl::tree::{Function, Variable};
use crate::hlsl::types::{Struct, Type};

/// Of instances that are needed to make others.
const MAX_DEPTH: usize = 256;
const MAX_INSTANCES: usize = 100_000;
/// The most instances that a message names.
const MAX_NOTED: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct TemplateId(u32);
entity_impl!(TemplateId);

/// A template, and an argument for each of its parameters.
pub(super) type Instance<'a> = (TemplateId, &'a [TemplateArgument<'a>]);

#[derive(Default)]
pub(super) struct Templates<'a> {
    all: PrimaryMap<TemplateId, Template<'a>>,
    types: FxHashMap<Instance<'a>, Qualified<'a>>,
    functions: FxHashMap<Instance<'a>, &'a Function<'a>>,
    /// The static members of instances that have no initialiser yet, by their ids.
    undefined_members: FxHashMap<u32, &'a Struct<'a>>,
    variables: FxHashMap<Instance<'a>, &'a Variable<'a>>,
    /// The definitions that stand for one list of arguments each.
    full_specializations: FxHashMap<Instance<'a>, &'a syntax::Template<'a>>,
    depth: usize,
    /// Once a limit is reached nothing more is made, or each level would run into it again.
    is_exhausted: bool,
}

impl Templates<'_> {
    pub fn is_instantiating(&self) -> bool {
        self.depth > 0
    }
}

struct Template<'a> {
    name: Name<'a>,
    /// Its definition, once there is one.
    syntax: &'a syntax::Template<'a>,
    /// The default of each parameter, from whichever of its declarations gives one.
    defaults: Vec<Option<syntax::TemplateArgument<'a>>>,
    scope: Scope,
    owner: Option<&'a Struct<'a>>,
    /// Those of a function template, with their arguments.
    instances: Vec<(&'a [TemplateArgument<'a>], &'a Function<'a>)>,
    /// The partial ones.
    specializations: Vec<&'a syntax::Template<'a>>,
    /// The members that are defined outside the struct.
    outer_members: Vec<&'a syntax::Template<'a>>,
}

impl<'a> Checker<'a, '_> {
    pub(super) fn template_declaration(
        &mut self,
        syntax: &'a syntax::Template<'a>,
        owner: Option<&'a Struct<'a>>,
    ) {
        match (syntax.declaration, struct_of(syntax)) {
            _ if self.outer_member(syntax) => {}
            _ if let Some(path) = specialized(syntax) => {
                if let Some(template) = self.find_template(path) {
                    self.add_specialization(template, syntax, path);
                }
            }
            (_, Some((definition, path))) => {
                match self.scopes.own(self.scope, path.last.name.text, Wanted::Type) {
                    Some(Entity::Template(earlier)) => {
                        self.redeclare_template(earlier, syntax, definition.members.is_some())
                    }
                    _ => self.declare_template(path.last.name, syntax),
                }
            }
            (
                Declaration::Typedef(Variables { declarators: [only], .. })
                | Declaration::Variables(Variables { declarators: [only], .. }),
                _,
            ) => {
                self.declare_template(only.name.last.name, syntax);
            }
            (Declaration::Function(function), _) => self.function_template(syntax, function, owner),
            _ => _ = self.diagnostics.error(syntax.span, "a template must declare one thing"),
        }
    }

    fn new_template(
        &mut self,
        name: Name<'a>,
        syntax: &'a syntax::Template<'a>,
        owner: Option<&'a Struct<'a>>,
    ) -> TemplateId {
        let defaults = syntax.parameters.iter().map(|parameter| parameter.default).collect();
        self.templates.all.push(Template {
            name,
            syntax,
            defaults,
            scope: self.scope,
            owner,
            instances: Vec::new(),
            specializations: Vec::new(),
            outer_members: Vec::new(),
        })
    }

    fn declare_template(&mut self, name: Name<'a>, syntax: &'a syntax::Template<'a>) {
        let template = self.new_template(name, syntax, None);
        self.declare(name, Entity::Template(template));
    }

    fn redeclare_template(
        &mut self,
        id: TemplateId,
        syntax: &'a syntax::Template<'a>,
        is_definition: bool,
    ) {
        let template = &mut self.templates.all[id];
        template
            .defaults
            .iter_mut()
            .zip(syntax.parameters)
            .for_each(|(old, new)| *old = old.or(new.default));
        let (name, fits) = (template.name, template.defaults.len() == syntax.parameters.len());
        if !fits || is_definition && is_defined(template.syntax) {
            self.report_redefinition(Name { span: syntax.span, ..name }, name.span);
        } else if is_definition {
            template.syntax = syntax;
        }
    }

    fn find_template(&mut self, path: &Path<'a>) -> Option<TemplateId> {
        let found = self.find(path, Wanted::Type, |_| false);
        let template =
            if let Found::Entity(entity) = found { self.template_of(entity) } else { None };
        if template.is_none() {
            self.diagnostics
                .error(path.span, format!("'{}' is not a template", path.last.name.text));
        }
        template
    }

    /// Inside an instance, the template's name stands for that instance, but still takes arguments.
    pub(super) fn template_of(&self, entity: Entity) -> Option<TemplateId> {
        match entity {
            Entity::Template(template) => Some(template),
            Entity::Type(Qualified { ty: Type::Struct(it), .. }) => {
                Some(self.structs[it.id as usize].instance?.0)
            }
            _ => None,
        }
    }

    /// Runs `make`, which makes the instance `name` for `site`, unless that is past a limit.
    pub(super) fn instantiating<T>(
        &mut self,
        name: &str,
        site: Span,
        make: impl FnOnce(&mut Self) -> T,
    ) -> Option<T> {
        let Templates { types, functions, variables, depth, is_exhausted, .. } =
            &mut self.templates;
        *is_exhausted |=
            *depth >= MAX_DEPTH || types.len() + functions.len() + variables.len() >= MAX_INSTANCES;
        if *is_exhausted {
            if self.diagnostics.error_count() == 0 {
                let message = format!(
                    "templates may be nested {MAX_DEPTH} deep, and have {MAX_INSTANCES} instances"
                );
                self.diagnostics.limit(site, message);
            }
            return None;
        }
        *depth += 1;
        let (start, is_noted) = (self.diagnostics.len(), *depth <= MAX_NOTED);
        let result = grow(|| make(self));
        self.templates.depth -= 1;
        for entry in self.diagnostics.since(start).iter_mut().filter(|_| is_noted) {
            entry.note(site, format!("in the instance of '{name}' that is needed here"));
        }
        Some(result)
    }

    pub(super) fn template_span(&self, template: TemplateId) -> Span {
        self.templates.all[template].name.span
    }

    /// The struct that `callee` is a member of.
    pub(super) fn owner_of(&self, callee: Callee) -> Option<&'a Struct<'a>> {
        match callee {
            Callee::Function(function) => self.functions[function.id as usize].owner,
            Callee::Template(template) => self.templates.all[template].owner,
        }
    }
}

/// The struct that a template declares, and its name.
fn struct_of<'a>(
    template: &syntax::Template<'a>,
) -> Option<(&'a syntax::Struct<'a>, &'a Path<'a>)> {
    let Declaration::Variables(Variables { specifier, declarators: [], .. }) = template.declaration
    else {
        return None;
    };
    let BaseType::Struct(definition) = specifier.base else { return None };
    Some((definition, definition.name.as_ref()?))
}

fn is_defined(template: &syntax::Template) -> bool {
    match template.declaration {
        Declaration::Function(function) => function.body.is_some(),
        _ => struct_of(template).is_none_or(|(definition, _)| definition.members.is_some()),
    }
}

/// The name and the patterns of a struct or a variable that `template` specialises.
fn specialized<'a>(template: &syntax::Template<'a>) -> Option<&'a Path<'a>> {
    let path = match template.declaration {
        Declaration::Variables(Variables { declarators: [only], .. }) => &only.name,
        _ => struct_of(template)?.1,
    };
    path.last.arguments.and(Some(path))
}
