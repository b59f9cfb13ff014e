//! Scopes, and what a name means in one.
//!
//! Scopes form a tree that only grows, so a template can be checked later in the scope where it was
//! written. All their names are in one table.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::overload_sets::OverloadSet;
use super::templates::TemplateId;
use super::{Checker, Qualified};
use crate::hlsl::source::Span;
use crate::hlsl::syntax::{Name, Path, Segment};
use crate::hlsl::tree::{Node, Variable};
use crate::hlsl::types::{Struct, Type};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Scope(u32);

impl Scope {
    pub const GLOBAL: Self = Self(0);
}

/// The namespaces that hold built-in names. Their scopes follow the global one.
const BUILT_IN_NAMESPACES: [&str; 2] = ["vk", "dx"];

#[derive(Clone, Copy)]
pub(super) enum Entity<'a> {
    Variable(&'a Variable<'a>),
    /// An enumerator, or the value of a template's parameter.
    Constant(Node<'a>),
    /// The field of this number.
    Field(&'a Struct<'a>, usize),
    Type(Qualified<'a>),
    /// A template of anything but functions.
    Template(TemplateId),
    Functions(OverloadSet),
    Namespace(Scope),
}

/// A variable or a function may share its name with a struct, which it then hides from expressions.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    Anything,
    /// A type, a template or a namespace.
    Type,
}

pub(super) struct Scopes<'a> {
    links: Vec<Links>,
    names: FxHashMap<(Scope, &'a str), Meanings<'a>>,
}

#[derive(Default)]
struct Links {
    parent: Option<Scope>,
    /// A struct's bases, or the namespaces of `using namespace`.
    imports: SmallVec<[Scope; 2]>,
    has_names: bool,
    is_block: bool,
}

#[derive(Default)]
struct Meanings<'a> {
    value: Option<(Entity<'a>, Span)>,
    ty: Option<(Entity<'a>, Span)>,
    is_replaceable: bool,
}

impl<'a> Scopes<'a> {
    pub fn new() -> Self {
        let mut scopes = Self { links: vec![Links::default()], names: FxHashMap::default() };
        for text in BUILT_IN_NAMESPACES {
            let scope = scopes.open(Scope::GLOBAL);
            scopes.insert(
                Scope::GLOBAL,
                Name { text, span: Span::default() },
                Entity::Namespace(scope),
            );
        }
        scopes
    }

    pub fn open(&mut self, parent: Scope) -> Scope {
        self.links.push(Links { parent: Some(parent), ..Links::default() });
        Scope(self.links.len() as u32 - 1)
    }

    /// A scope that ends before `outer` gains another name. So if that is an empty block it can be
    /// left out, and a search does not grow with the depth of the statements around it.
    pub fn open_block(&mut self, outer: Scope) -> Scope {
        let parent = match &self.links[outer.0 as usize] {
            it if it.is_block && !it.has_names && it.imports.is_empty() => it.parent,
            _ => Some(outer),
        };
        self.links.push(Links { parent, is_block: true, ..Links::default() });
        Scope(self.links.len() as u32 - 1)
    }

    pub fn parent(&self, scope: Scope) -> Option<Scope> {
        self.links[scope.0 as usize].parent
    }

    /// Makes the names of `source` visible in `scope`.
    pub fn import(&mut self, scope: Scope, source: Scope) {
        let imports = &mut self.links[scope.0 as usize].imports;
        if !imports.contains(&source) {
            imports.push(source);
        }
    }

    /// Gives `name` a meaning, and gives back the one that this replaces.
    pub fn insert(
        &mut self,
        scope: Scope,
        name: Name<'a>,
        entity: Entity<'a>,
    ) -> Option<(Entity<'a>, Span)> {
        self.links[scope.0 as usize].has_names = true;
        let meanings = self.names.entry((scope, name.text)).or_default();
        let is_type =
            matches!(entity, Entity::Type(_) | Entity::Template(_) | Entity::Namespace(_));
        let meaning = if is_type { &mut meanings.ty } else { &mut meanings.value };
        meaning
            .replace((entity, name.span))
            .filter(|_| !std::mem::take(&mut meanings.is_replaceable))
    }

    /// Gives `name` a meaning that a later declaration may replace.
    pub fn leak(&mut self, scope: Scope, name: Name<'a>, entity: Entity<'a>) {
        self.insert(scope, name, entity);
        self.names.entry((scope, name.text)).or_default().is_replaceable = true;
    }

    /// What is declared in `scope` itself.
    pub fn own(&self, scope: Scope, name: &'a str, wanted: Wanted) -> Option<Entity<'a>> {
        let has_names = self.links[scope.0 as usize].has_names;
        let Meanings { value, ty, .. } = has_names.then(|| self.names.get(&(scope, name)))??;
        value.filter(|_| wanted == Wanted::Anything).or(*ty).map(|(entity, _)| entity)
    }

    /// What `scope::name` means.
    pub fn member(&self, scope: Scope, name: &'a str, wanted: Wanted) -> Option<Entity<'a>> {
        self.own(scope, name, wanted).or_else(|| {
            if self.links[scope.0 as usize].imports.is_empty() {
                return None;
            }
            self.imported(scope).into_iter().find_map(|source| self.own(source, name, wanted))
        })
    }

    /// The scopes that `scope` imports, at any distance, nearest first. Some may be repeated.
    pub fn imported(&self, scope: Scope) -> SmallVec<[Scope; 2]> {
        let (mut found, mut next) = (self.links[scope.0 as usize].imports.clone(), 0);
        // Most imports lead no further, so only the others are checked for cycles.
        let mut followed = FxHashSet::default();
        while let Some(&source) = found.get(next) {
            let further = &self.links[source.0 as usize].imports;
            if !further.is_empty() && followed.insert(source) {
                found.extend_from_slice(further);
            }
            next += 1;
        }
        found
    }

    /// `scope` and those around it.
    pub fn outwards(&self, scope: Scope) -> impl Iterator<Item = Scope> {
        std::iter::successors(Some(scope), |&scope| self.parent(scope))
    }
}

/// What a path leads to.
pub(super) enum Found<'a> {
    Entity(Entity<'a>),
    /// The program does not declare it, so it can only be the built-in of this name.
    BuiltIn(&'a str),
    /// Its qualifiers are at fault, which has been reported.
    Error,
}

impl<'a> Checker<'a, '_> {
    /// Declares `name` in the current scope, where it must be new.
    pub(super) fn declare(&mut self, name: Name<'a>, entity: Entity<'a>) {
        if name.text.is_empty() {
            return;
        }
        match (self.scopes.insert(self.scope, name, entity), entity) {
            (None, _) => {}
            (Some((Entity::Type(old), _)), Entity::Type(new)) if old.ty == new.ty => {}
            (Some((_, first)), _) => self.report_redefinition(name, first),
        }
    }

    pub(super) fn report_redefinition(&mut self, name: Name, first: Span) {
        let error = self.diagnostics.error(name.span, format!("redefinition of '{}'", name.text));
        error.note(first, "the earlier definition is here");
    }

    /// Runs `check` in a new scope.
    pub(super) fn scoped<T>(&mut self, check: impl FnOnce(&mut Self) -> T) -> T {
        let scope = self.scopes.open_block(self.scope);
        self.within(scope, check)
    }

    /// Ignores the arguments of the last name. `is_built_in` tells the built-ins of the kind sought.
    pub(super) fn find(
        &mut self,
        path: &Path<'a>,
        wanted: Wanted,
        is_built_in: fn(&str) -> bool,
    ) -> Found<'a> {
        let name = path.last.name.text;
        if path.qualifiers.is_empty() && !path.is_global {
            return match self.find_unqualified(name, wanted) {
                Some(entity) => Found::Entity(entity),
                None if is_built_in(name) => Found::BuiltIn(name),
                None => Found::BuiltIn(self.imported_built_in(name, is_built_in).unwrap_or(name)),
            };
        }
        let Some(scope) = self.qualifier_scope(path) else { return Found::Error };
        match (self.scopes.member(scope, name, wanted), self.built_in_name(scope, name)) {
            (Some(entity), _) => Found::Entity(entity),
            (None, Some(name)) => Found::BuiltIn(name),
            (None, None) => {
                let owner = path.qualifiers.last().map_or("", |segment| segment.name.text);
                self.diagnostics
                    .error(path.last.name.span, format!("'{owner}' has no member '{name}'"));
                Found::Error
            }
        }
    }

    pub(super) fn find_unqualified(&self, name: &'a str, wanted: Wanted) -> Option<Entity<'a>> {
        self.scopes.outwards(self.scope).find_map(|scope| self.scopes.member(scope, name, wanted))
    }

    /// The name of a built-in that is visible because we are in its namespace, or are using that.
    fn imported_built_in(&self, name: &'a str, is_built_in: fn(&str) -> bool) -> Option<&'a str> {
        let visible = self
            .scopes
            .outwards(self.scope)
            .flat_map(|it| self.scopes.imported(it).into_iter().chain([it]));
        visible.filter_map(|scope| self.built_in_name(scope, name)).find(|name| is_built_in(name))
    }

    fn built_in_name(&self, scope: Scope, name: &'a str) -> Option<&'a str> {
        let Some(index) = scope.0.checked_sub(1) else { return Some(name) };
        Some(self.arena.alloc_str(&format!("{}::{name}", BUILT_IN_NAMESPACES.get(index as usize)?)))
    }

    /// The scope that holds the last name of `path`, or the current one if it has no qualifiers.
    pub(super) fn qualifier_scope(&mut self, path: &Path<'a>) -> Option<Scope> {
        let mut scope = path.is_global.then_some(Scope::GLOBAL);
        for segment in path.qualifiers {
            scope = Some(self.scope_named(scope, segment)?);
        }
        scope.or(Some(self.scope))
    }

    fn scope_named(&mut self, outer: Option<Scope>, segment: &Segment<'a>) -> Option<Scope> {
        let Name { text, span } = segment.name;
        let entity = match outer {
            Some(outer) => self.scopes.member(outer, text, Wanted::Type),
            None => self.find_unqualified(text, Wanted::Type),
        };
        let ty = match entity {
            Some(Entity::Namespace(scope)) => return Some(scope),
            Some(entity) => self.type_named(entity, segment).ty,
            None => Type::Void,
        };
        match ty {
            Type::Struct(definition) => {
                let info = &self.structs[definition.id as usize];
                let (scope, is_open) = (info.scope, info.is_being_defined);
                (is_open || self.complete(ty, span)).then_some(scope)
            }
            Type::Enum(definition) => Some(self.enum_scopes[definition.id as usize]),
            Type::Error => None,
            _ => {
                self.diagnostics
                    .error(span, format!("'{text}' is not a namespace, a struct or an enum"));
                None
            }
        }
    }
}
