//! The members of a struct template that are defined outside it.

use crate::hlsl::check::Checker;
use crate::hlsl::check::overload_sets::Callee;
use crate::hlsl::check::scopes::Scope;
use crate::hlsl::syntax::{self, Declaration, Declarator, Path, Variables};
use crate::hlsl::tree::{Function, Variable};
use crate::hlsl::types::Struct;

impl<'a> Checker<'a, '_> {
    /// Takes `syntax` if it defines such a member, and says whether it does.
    pub(super) fn outer_member(&mut self, syntax: &'a syntax::Template<'a>) -> bool {
        let Some(path) = member_path(syntax) else { return false };
        let [outer @ .., last @ syntax::Segment { arguments: Some(_), .. }] = path.qualifiers
        else {
            return false;
        };
        match (syntax.parameters, syntax.declaration) {
            ([], Declaration::Function(function)) => self.specialize_method(function),
            ([], Declaration::Variables(Variables { declarators: [it], .. })) => {
                self.define_static_member(it)
            }
            _ => {
                if let Some(template) =
                    self.find_template(&Path { qualifiers: outer, last: *last, ..*path })
                {
                    self.templates.all[template].outer_members.push(syntax);
                }
            }
        }
        true
    }

    /// `template<> float Box<float>::size() { ... }`
    fn specialize_method(&mut self, syntax: &'a syntax::Function<'a>) {
        let Some(scope) = self.qualifier_scope(&syntax.name) else { return };
        self.within(scope, |checker| {
            let (stated, name) = (checker.new_function(syntax, None), syntax.name.last.name);
            let method = checker
                .own_overloads(name.text)
                .into_iter()
                .flat_map(|it| checker.overloads.all(it))
                .find_map(|callee| match callee {
                    Callee::Function(it) => checker.have_same_parameters(it, stated).then_some(it),
                    Callee::Template(_) => None,
                });
            match method {
                Some(method) => checker.replace_body(method, syntax, scope),
                None => {
                    _ = checker
                        .diagnostics
                        .error(name.span, format!("this specialises no method '{}'", name.text))
                }
            }
        });
    }

    /// The definitions of `name` outside the template that `owner` is an instance of, each with a
    /// scope that binds its parameters.
    fn outer_members(&mut self, owner: &Struct, name: &str) -> Vec<(Declaration<'a>, Scope)> {
        let info = &self.structs[owner.id as usize];
        let (Some((template, arguments)), members) = (info.instance, info.scope) else {
            return Vec::new();
        };
        let mut all = self.templates.all[template].outer_members.clone();
        all.retain(|it| member_path(it).is_some_and(|path| path.last.name.text == name));
        all.iter()
            .map(|it| (it.declaration, self.bind(members, it.parameters, arguments)))
            .collect()
    }

    /// The definition outside its struct that a method of an instance may have, and the scope for it.
    pub(in crate::hlsl::check) fn outer_definition(
        &mut self,
        method: &'a Function<'a>,
    ) -> Option<(&'a syntax::Function<'a>, Scope)> {
        let info = Some(&self.functions[method.id as usize]).filter(|info| !info.has_body)?;
        let (owner, instance) = (info.owner?, info.instance);
        let found = self.outer_members(owner, method.declared.name).into_iter().find_map(
            |(declaration, scope)| {
                let (declaration, scope) = match (declaration, instance) {
                    (Declaration::Template(inner), Some(arguments))
                        if inner.parameters.len() == arguments.len() =>
                    {
                        (inner.declaration, self.bind(scope, inner.parameters, arguments))
                    }
                    (_, Some(_)) => return None,
                    (_, None) => (declaration, scope),
                };
                let Declaration::Function(syntax) = declaration else { return None };
                let stated = self
                    .attempt(|checker| checker.within(scope, |it| it.new_function(syntax, None)))?;
                self.have_same_parameters(method, stated).then_some((syntax, scope))
            },
        );
        self.functions[method.id as usize].has_body = found.is_some();
        found
    }

    /// Notes a static member of `owner` that has no initialiser yet.
    pub(in crate::hlsl::check) fn await_definition(
        &mut self,
        owner: &'a Struct<'a>,
        member: &Variable,
    ) {
        if self.structs[owner.id as usize].instance.is_some() && member.initializer.get().is_none()
        {
            self.templates.undefined_members.insert(member.id, owner);
        }
    }

    /// Gives such a member its initialiser, now that it is used.
    pub(in crate::hlsl::check) fn define_awaited(&mut self, member: &'a Variable<'a>) {
        let owner = self.templates.undefined_members.remove(&member.id);
        let Some(owner) = owner.filter(|_| member.initializer.get().is_none()) else { return };
        let (name, span) = (member.declared.name, member.declared.span);
        match self.outer_members(owner, name)[..] {
            [(Declaration::Variables(Variables { declarators: [it], .. }), scope), ..] => {
                self.instantiating(name, span, |checker| {
                    checker.initialize_member(member, it, scope)
                });
            }
            _ => {
                _ = self.diagnostics.error(
                    span,
                    format!("'{}::{name}' is used, but never defined", owner.full_name),
                )
            }
        }
    }
}

/// The name of the function or the variable that `template` declares.
fn member_path<'a>(template: &syntax::Template<'a>) -> Option<&'a Path<'a>> {
    match template.declaration {
        Declaration::Function(function) => Some(&function.name),
        Declaration::Variables(Variables { declarators: [Declarator { name, .. }], .. }) => {
            Some(name)
        }
        Declaration::Template(inner) => member_path(inner),
        _ => None,
    }
}
