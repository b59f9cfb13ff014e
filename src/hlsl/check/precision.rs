//! Spreads `precise` backwards, to all that a precise value is computed from.
//!
//! ```hlsl
//! float sum = a + b;           // Precise, as `error` reads it.
//! float other = a * b + c;     // Not.
//! precise float error = b - (sum - a);
//! ```
//!
//! The analysis follows whole variables and ignores the order of statements, so it may mark too
//! much. That costs only speed.

use rustc_hash::FxHashMap;

use super::deferred::Owner;
use crate::hlsl::syntax::Modifiers;
use crate::hlsl::tree::{Function, Kind, Node, Statement, Variable};
use crate::hlsl::types::Type;

/// What flows into each variable and into each function's result.
#[derive(Default)]
struct Flows<'a> {
    sources: FxHashMap<Owner, Vec<Source<'a>>>,
    /// Sources that are known to be precise, and whose own sources are yet to be marked.
    pending: Vec<Source<'a>>,
}

#[derive(Clone, Copy)]
enum Source<'a> {
    Expression(Node<'a>),
    Variable(&'a Variable<'a>),
    Result(&'a Function<'a>),
}

pub(super) fn spread<'a>(functions: &[&'a Function<'a>], globals: &[&'a Variable<'a>]) {
    let mut flows = Flows::default();
    globals.iter().for_each(|global| flows.declaration(global));
    functions.iter().for_each(|function| flows.function(function));
    while let Some(source) = flows.pending.pop() {
        let (flag, owner) = match source {
            Source::Variable(it) => (&it.is_precise, Owner::Variable(it.id)),
            Source::Result(it) => (&it.is_precise, Owner::Function(it.id)),
            Source::Expression(expression) => {
                flows.pending.extend(expression.walk().filter_map(|node| match node.kind {
                    Kind::Variable(variable) => Some(Source::Variable(variable)),
                    Kind::Call(function, _) => Some(Source::Result(function)),
                    _ => None,
                }));
                continue;
            }
        };
        flag.set(true);
        flows.pending.extend(flows.sources.remove(&owner).into_iter().flatten());
    }
}

impl<'a> Flows<'a> {
    fn function(&mut self, function: &'a Function<'a>) {
        let Some(definition) = function.definition.get() else { return };
        self.pending.extend(function.is_precise.get().then_some(Source::Result(function)));
        definition.parameters.iter().for_each(|parameter| self.declaration(parameter));
        for statement in definition.body.walk() {
            match statement {
                Statement::Declare(variable) => self.declaration(variable),
                Statement::Return(Some(value)) => {
                    self.add(Owner::Function(function.id), Source::Expression(value));
                    let is_built_here = value.variable().is_none() && has_precise_field(value.ty);
                    self.pending.extend(is_built_here.then_some(Source::Result(function)));
                }
                _ => {}
            }
        }
        definition.body.nodes().for_each(|node| self.expression(node));
    }

    fn declaration(&mut self, variable: &'a Variable<'a>) {
        let initializer = variable.initializer.get().filter(|it| it.constant().is_none());
        if variable.is_precise.get() || initializer.is_some() && has_precise_field(variable.ty) {
            self.pending.push(Source::Variable(variable));
        }
        if let Some(value) = initializer {
            self.add(Owner::Variable(variable.id), Source::Expression(value));
        }
    }

    fn expression(&mut self, node: Node<'a>) {
        match node.kind {
            Kind::Assign(place, value) | Kind::Modify { place, operand: value, .. } => {
                self.store(place, Source::Expression(value))
            }
            Kind::Call(function, arguments) => {
                let parameters = function.parameter_variables();
                for (&argument, parameter) in arguments.iter().zip(parameters) {
                    self.add(Owner::Variable(parameter.id), Source::Expression(argument.node()));
                    if argument.is_place() {
                        self.store(argument.node(), Source::Variable(parameter));
                    }
                }
            }
            _ => {}
        }
    }

    fn store(&mut self, place: Node<'a>, source: Source<'a>) {
        self.pending.extend(place.is_precise().then_some(source));
        if let Some(variable) = place.variable() {
            self.add(Owner::Variable(variable.id), source);
        }
    }

    fn add(&mut self, target: Owner, source: Source<'a>) {
        self.sources.entry(target).or_default().push(source);
    }
}

fn has_precise_field(ty: Type) -> bool {
    let Type::Struct(definition) = ty.innermost() else { return false };
    definition
        .fields()
        .iter()
        .any(|it| it.declared.modifiers.contains(Modifiers::PRECISE) || has_precise_field(it.ty))
}
