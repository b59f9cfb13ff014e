//! Turns the syntax tree into the typed tree, and finds every fault that is not one of syntax.
//!
//! Declarations are checked in order, whether anything uses them or not. A template is checked when
//! it is instantiated. What has been reported gets [`Type::Error`], which silences all that depends
//! on it, so one run finds many faults.
//!
//! Some things are faults only in code that runs, such as a feature that this stage lacks. They are
//! [`deferred`] until [`reach`] has found what the entry points run.

mod attributes;
mod calls;
mod conversions;
mod declarations;
mod deferred;
mod effects;
mod enums;
mod expressions;
mod flow;
mod folding;
mod functions;
mod initializers;
mod inline_spirv;
mod interface;
mod intrinsics;
mod members;
mod objects;
mod operators;
mod overload_sets;
mod overloads;
mod places;
mod precision;
mod reach;
mod scopes;
mod specifiers;
mod statements;
mod structs;
mod templates;
mod variables;

use bumpalo::Bump;

use self::deferred::{Deferred, Owner};
use self::functions::{Context, FunctionInfo};
use self::overload_sets::OverloadSets;
use self::scopes::{Scope, Scopes};
use self::structs::StructInfo;
use self::templates::Templates;
use super::Options;
use super::constant::Number;
use super::diagnostics::Diagnostics;
use super::source::Span;
use super::syntax::{Declaration, Modifiers, Order};
use super::tree::{Expression, Features, Function, InlineSpirv, Kind, Node, Program, Variable};
use super::types::{Scalar, Struct, Type};

pub fn run<'a>(
    arena: &'a Bump,
    declarations: &'a [Declaration<'a>],
    options: &Options,
    diagnostics: &mut Diagnostics,
) -> Program<'a> {
    let mut checker = Checker {
        arena,
        options,
        diagnostics,
        features: Features::default(),
        interface: interface::Pending::default(),
        scopes: Scopes::new(),
        scope: Scope::GLOBAL,
        context: Context::default(),
        overloads: OverloadSets::default(),
        functions: Vec::new(),
        structs: Vec::new(),
        enum_scopes: Vec::new(),
        built_in_structs: Vec::new(),
        free_functions: Vec::new(),
        templates: Templates::default(),
        variable_count: 0,
        effectful_globals: Vec::new(),
        deferred: Vec::new(),
        has_precise: false,
        inline_spirv: InlineSpirv::default(),
        numbered_types: Vec::new(),
        built_ins: Vec::new(),
    };
    checker.declarations(declarations, None);
    checker.finish()
}

struct Checker<'a, 'o> {
    arena: &'a Bump,
    options: &'o Options,
    diagnostics: &'o mut Diagnostics,
    features: Features,
    interface: interface::Pending<'a>,
    scopes: Scopes<'a>,
    /// Where names are declared, and where the search for one starts.
    scope: Scope,
    context: Context<'a>,
    overloads: OverloadSets<'a>,
    /// What only the checker knows of each function, struct and enum, by its id.
    functions: Vec<FunctionInfo<'a>>,
    structs: Vec<StructInfo<'a>>,
    enum_scopes: Vec<Scope>,
    /// The language's own structs, as far as the program has named them.
    built_in_structs: Vec<&'a Struct<'a>>,
    /// Those that are neither members nor instances, and so may be entry points.
    free_functions: Vec<&'a Function<'a>>,
    templates: Templates<'a>,
    variable_count: u32,
    effectful_globals: Vec<&'a Variable<'a>>,
    deferred: Vec<(Owner, Span, Deferred<'a>)>,
    /// Whether anything is declared `precise`.
    has_precise: bool,
    inline_spirv: InlineSpirv<'a>,
    /// Each mention of a `vk::ext_type`, whose definition may come later.
    numbered_types: Vec<(i64, Span)>,
    /// The built-ins that inline SPIR-V declares, and whether each is an input.
    built_ins: Vec<(spirv::BuiltIn, bool)>,
}

/// A type with what a specifier or a typedef adds to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Qualified<'a> {
    ty: Type<'a>,
    modifiers: Modifiers,
    /// If a word or a pragma chose one.
    order: Option<Order>,
}

impl<'a> From<Type<'a>> for Qualified<'a> {
    fn from(ty: Type<'a>) -> Self {
        Self { ty, modifiers: Modifiers::empty(), order: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum TemplateArgument<'a> {
    Type(Qualified<'a>),
    Value(i64, Type<'a>),
}

impl<'a> Checker<'a, '_> {
    fn node(&self, kind: Kind<'a>, ty: Type<'a>, span: Span) -> Node<'a> {
        self.arena.alloc(Expression { kind, ty, span })
    }

    /// Reports an error, and gives a node in place of the faulty one.
    fn fail(&mut self, span: Span, message: impl Into<String>) -> Node<'a> {
        self.diagnostics.error(span, message);
        self.poisoned(span)
    }

    /// Stands for an expression with a part that has been reported.
    fn poisoned(&self, span: Span) -> Node<'a> {
        self.node(Kind::Error, Type::Error, span)
    }

    fn constant(&self, ty: Type<'a>, numbers: &[Number], span: Span) -> Node<'a> {
        self.node(Kind::Constant(self.arena.alloc_slice_copy(numbers)), ty, span)
    }

    fn integer(&self, value: i64, scalar: Scalar, span: Span) -> Node<'a> {
        self.constant(Type::of(scalar), &[Number::of(value, scalar)], span)
    }

    fn default_order(&self) -> Order {
        if self.options.is_row_major { Order::RowMajor } else { Order::ColumnMajor }
    }

    /// Runs `check` with names looked up from `scope`.
    fn within<T>(&mut self, scope: Scope, check: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.scope, scope);
        let result = check(self);
        self.scope = outer;
        result
    }

    /// Runs `check` and takes back what it reports. Gives its result if that was no error.
    fn attempt<T>(&mut self, check: impl FnOnce(&mut Self) -> T) -> Option<T> {
        let (length, errors) = (self.diagnostics.len(), self.diagnostics.error_count());
        let result = check(self);
        let has_failed = self.diagnostics.error_count() > errors;
        self.diagnostics.truncate(length);
        (!has_failed).then_some(result)
    }
}
