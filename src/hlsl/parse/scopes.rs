//! Records which names are types, templates and namespaces, and which values hide them.
//!
//! This is only what the grammar needs. The checker resolves each name again, and reports those
//! that are unknown or declared twice.

use cranelift_entity::{PrimaryMap, entity_impl};
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::{SmallVec, smallvec};

use crate::hlsl::types;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Scope(u32);
entity_impl!(Scope);

/// What a name stands for. A type has the scope of its members, if they are known.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Meaning {
    /// Undeclared, an intrinsic, or a member of a type that depends on a template parameter.
    Unknown,
    Value,
    /// A variable of an integer type, which may be mistaken for the width of a bitfield.
    Integer,
    /// A template of a function or a variable.
    ValueTemplate,
    Type(Option<Scope>),
    /// Its scope includes those of the template and of all its specialisations.
    TypeTemplate(Option<Scope>),
    /// A built-in type that only effects use.
    EffectType,
    Namespace(Scope),
}

impl Meaning {
    /// The template of `vector` is a type even without arguments.
    pub fn is_type(self) -> bool {
        matches!(self, Self::Type(_) | Self::TypeTemplate(_) | Self::EffectType)
    }

    pub fn is_template(self) -> bool {
        matches!(self, Self::ValueTemplate | Self::TypeTemplate(_))
    }

    pub fn members(self) -> Option<Scope> {
        match self {
            Self::Type(scope) | Self::TypeTemplate(scope) => scope,
            Self::Namespace(scope) => Some(scope),
            Self::Unknown | Self::Value | Self::Integer | Self::ValueTemplate => None,
            Self::EffectType => None,
        }
    }

    fn is_value(self) -> bool {
        matches!(self, Self::Value | Self::Integer | Self::ValueTemplate)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    Anything,
    /// Values do not hide a name before `::` or after `struct`.
    TypeOrNamespace,
}

#[derive(Default)]
struct Links {
    parent: Option<Scope>,
    /// Bases, and namespaces that `using` has named.
    included: SmallVec<[Scope; 2]>,
    /// Whether it holds a template's parameters. What the template declares goes in the parent.
    is_template: bool,
    /// Whether it is a statement's, and has no names yet.
    is_empty_block: bool,
    /// For a namespace with built-in types, what their names start with.
    built_in_prefix: Option<&'static str>,
    /// The last search that looked here.
    visit: u32,
}

pub(super) struct Scopes<'a> {
    links: PrimaryMap<Scope, Links>,
    values: FxHashMap<(Scope, &'a str), Meaning>,
    types: FxHashMap<(Scope, &'a str), Meaning>,
    searches: u32,
    pub current: Scope,
    /// The names of method templates and of fields, in any struct. The parser does not know the type
    /// of what stands before a dot.
    pub method_templates: FxHashSet<&'a str>,
    pub fields: FxHashSet<&'a str>,
}

impl<'a> Scopes<'a> {
    pub const GLOBAL: Scope = Scope(0);

    pub fn new() -> Self {
        let mut scopes = Self {
            links: PrimaryMap::new(),
            values: FxHashMap::default(),
            types: FxHashMap::default(),
            searches: 0,
            current: Self::GLOBAL,
            method_templates: FxHashSet::default(),
            fields: FxHashSet::default(),
        };
        scopes.links.push(Links { built_in_prefix: Some(""), ..Links::default() });
        for (name, prefix) in [("vk", "vk::"), ("dx", "dx::")] {
            let scope = scopes.namespace(name);
            scopes.links[scope].built_in_prefix = Some(prefix);
        }
        scopes
    }

    /// A new scope inside the current one.
    pub fn add(&mut self) -> Scope {
        self.links.push(Links { parent: Some(self.current), ..Links::default() })
    }

    /// A new scope that ends before the current one gains another name. So if that is an empty
    /// block it can be left out, and a search does not grow with the depth of statements.
    pub fn add_block(&mut self) -> Scope {
        let outer = &self.links[self.current];
        let parent = if outer.is_empty_block { outer.parent } else { Some(self.current) };
        self.links.push(Links { parent, is_empty_block: true, ..Links::default() })
    }

    /// A new scope for the parameters of a template.
    pub fn add_template(&mut self) -> Scope {
        let scope = self.add();
        self.links[scope].is_template = true;
        scope
    }

    /// Whether what is declared now is a template.
    pub fn is_in_template_head(&self) -> bool {
        self.links[self.current].is_template
    }

    /// Makes the names of `other` visible in `scope`.
    pub fn include(&mut self, scope: Scope, other: Scope) {
        self.links[scope].is_empty_block = false;
        let included = &mut self.links[scope].included;
        if !included.contains(&other) {
            included.push(other);
        }
    }

    /// Opens a namespace of the current scope, perhaps again.
    pub fn namespace(&mut self, name: &'a str) -> Scope {
        if let Some(Meaning::Namespace(scope)) = self.declared_type(name) {
            return scope;
        }
        let scope = self.add();
        self.declare(name, Meaning::Namespace(scope));
        if name.is_empty() {
            self.include(self.current, scope);
        }
        scope
    }

    /// The scope that declarations go in.
    fn home(&self) -> Scope {
        let mut scope = self.current;
        while let Links { is_template: true, parent: Some(parent), .. } = self.links[scope] {
            scope = parent;
        }
        scope
    }

    pub fn declare(&mut self, name: &'a str, meaning: Meaning) {
        let meaning = match meaning {
            Meaning::Type(scope) if self.is_in_template_head() => Meaning::TypeTemplate(scope),
            _ if meaning.is_value() && self.is_in_template_head() => Meaning::ValueTemplate,
            _ => meaning,
        };
        self.insert(self.home(), name, meaning);
    }

    pub fn declare_template_parameter(&mut self, name: &'a str, meaning: Meaning) {
        self.insert(self.current, name, meaning);
    }

    fn insert(&mut self, scope: Scope, name: &'a str, meaning: Meaning) {
        self.links[scope].is_empty_block = false;
        let table = if meaning.is_value() { &mut self.values } else { &mut self.types };
        let entry = table.entry((scope, name)).or_insert(meaning);
        // One template among a function's overloads is enough for `<` to start arguments.
        if *entry != Meaning::ValueTemplate {
            *entry = meaning;
        }
    }

    /// The type or namespace that a declaration of `name` here would declare again.
    pub fn declared_type(&self, name: &'a str) -> Option<Meaning> {
        self.types.get(&(self.home(), name)).copied()
    }

    /// The meaning of an unqualified name.
    pub fn look_up(&mut self, name: &'a str, wanted: Wanted) -> Meaning {
        let mut next = Some(self.current);
        while let Some(scope) = next {
            match self.look_in(scope, name, wanted) {
                Meaning::Unknown => next = self.links[scope].parent,
                meaning => return meaning,
            }
        }
        Meaning::Unknown
    }

    /// The meaning of a member of `scope`, or of a scope that it includes.
    pub fn look_in(&mut self, scope: Scope, name: &'a str, wanted: Wanted) -> Meaning {
        // Namespaces may include each other.
        self.searches += 1;
        let mut pending: SmallVec<[Scope; 8]> = smallvec![scope];
        while let Some(scope) = pending.pop() {
            if std::mem::replace(&mut self.links[scope].visit, self.searches) == self.searches {
                continue;
            }
            if let Some(meaning) = self.own_member(scope, name, wanted) {
                return meaning;
            }
            pending.extend(self.links[scope].included.iter().rev().copied());
        }
        Meaning::Unknown
    }

    fn own_member(&self, scope: Scope, name: &'a str, wanted: Wanted) -> Option<Meaning> {
        let key = (scope, name);
        let value = if wanted == Wanted::Anything { self.values.get(&key) } else { None };
        let declared = value.or_else(|| self.types.get(&key)).copied();
        declared.or_else(|| match self.links[scope].built_in_prefix? {
            "" => built_in(name),
            prefix => built_in(&format!("{prefix}{name}")),
        })
    }
}

fn built_in(name: &str) -> Option<Meaning> {
    // These are most of the uses, and need no search among the classes.
    if types::names::numeric(name, true).is_some() {
        return Some(Meaning::Type(None));
    }
    types::is_built_in(name).then(|| match name {
        _ if types::is_built_in_template(name) => Meaning::TypeTemplate(None),
        _ if types::is_of_effects(name) => Meaning::EffectType,
        _ => Meaning::Type(None),
    })
}
