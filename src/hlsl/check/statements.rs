//! Statements: their scopes, their conditions, and where a jump or a label may stand.

use std::mem::replace;

use rustc_hash::FxHashMap;

use super::Checker;
use super::scopes::{Entity, Wanted};
use crate::hlsl::source::Span;
use crate::hlsl::syntax::{self, Condition, Declaration, Name, StatementKind, Variables};
use crate::hlsl::tree::{If, Kind, Loop, Node, Statement, Switch, Unroll};
use crate::hlsl::types::{Attribute, Scalar, Type};
use crate::hlsl::{Stage, grow};

/// The labels that a switch has so far.
pub(super) struct Labels<'a> {
    ty: Type<'a>,
    values: Vec<Option<i64>>,
    spans: FxHashMap<Option<i64>, Span>,
}

impl<'a> Checker<'a, '_> {
    /// A block, in the current scope.
    pub(super) fn statements(&mut self, statements: &'a [syntax::Statement<'a>]) -> Statement<'a> {
        Statement::Block(
            self.arena.alloc_slice_fill_iter(statements.iter().map(|it| self.statement(it))),
        )
    }

    fn statement(&mut self, statement: &'a syntax::Statement<'a>) -> Statement<'a> {
        let (attributes, span) = (self.attributes(statement.attributes), statement.span);
        let checked = grow(|| match statement.kind {
            StatementKind::Empty => Statement::EMPTY,
            StatementKind::Expression(expression) => {
                let node = self.expression(expression);
                Statement::Expression(self.concrete(node))
            }
            StatementKind::Declaration(Declaration::Variables(variables)) => {
                self.local_declaration(variables)
            }
            StatementKind::Declaration(Declaration::Function(function))
                if function.body.is_none() =>
            {
                self.local_prototype(function);
                Statement::EMPTY
            }
            StatementKind::Declaration(declaration) => {
                self.common_declaration(declaration);
                Statement::EMPTY
            }
            StatementKind::Block(inner) => self.scoped(|checker| checker.statements(inner)),
            StatementKind::If { condition, then, otherwise } => self.scoped(|checker| {
                let (prelude, condition) = checker.condition(condition);
                let (condition, flatten) = (checker.truth(condition), flatten_hint(attributes));
                let then = checker.only_if(condition, true, |it| it.arm(then));
                let otherwise =
                    otherwise.map(|arm| checker.only_if(condition, false, |it| it.arm(arm)));
                checker.preceded(
                    prelude,
                    Statement::If(checker.arena.alloc(If { condition, then, otherwise, flatten })),
                )
            }),
            StatementKind::While { condition, body } => self.scoped(|checker| {
                checker.loop_statement(Some(condition), None, body, false, attributes)
            }),
            StatementKind::DoWhile { body, condition } => self.loop_statement(
                Some(Condition::Expression(condition)),
                None,
                body,
                true,
                attributes,
            ),
            StatementKind::For { start, condition, step, body } => {
                let scope = self.scopes.open_block(self.scope);
                let start = self.within(scope, |checker| checker.statement(start));
                let rest = self.within(scope, |checker| {
                    checker.loop_statement(condition, step, body, false, attributes)
                });
                self.leak_counters(start);
                self.preceded(Some(start), rest)
            }
            StatementKind::Switch { selector, body } => {
                self.scoped(|checker| checker.switch(selector, body, attributes))
            }
            StatementKind::Label(value) => self.label(value, span),
            StatementKind::Break if self.context.is_in_loop || self.context.labels.is_some() => {
                Statement::Break
            }
            StatementKind::Break => {
                Statement::Expression(self.fail(span, "'break' must be in a loop or a switch"))
            }
            StatementKind::Continue if self.context.is_in_loop => Statement::Continue,
            StatementKind::Continue => {
                Statement::Expression(self.fail(span, "'continue' must be in a loop"))
            }
            StatementKind::Discard => {
                self.require_stage(span, "discard", &[Stage::Pixel]);
                Statement::Discard(span)
            }
            StatementKind::Return(value) => self.return_statement(value, span),
        });
        let is_simple = matches!(
            statement.kind,
            StatementKind::Expression(_) | StatementKind::Declaration(_) | StatementKind::Label(_)
        );
        match self.options.describes_variables && !is_simple {
            true => Statement::Scope(span, self.arena.alloc(checked)),
            false => checked,
        }
    }

    /// Runs `check` on code that runs only if `condition` has this `value`.
    pub(super) fn only_if<T>(
        &mut self,
        condition: Node,
        value: bool,
        check: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let outer = self.context.is_dead;
        self.context.is_dead |= condition.integer().is_some_and(|it| (it != 0) != value);
        let result = check(self);
        self.context.is_dead = outer;
        result
    }

    fn arm(&mut self, statement: &'a syntax::Statement<'a>) -> Statement<'a> {
        self.scoped(|checker| checker.statement(statement))
    }

    fn preceded(&self, prelude: Option<Statement<'a>>, statement: Statement<'a>) -> Statement<'a> {
        prelude
            .map_or(statement, |prelude| Statement::Block(self.arena.alloc([prelude, statement])))
    }

    fn local_declaration(&mut self, variables: &Variables<'a>) -> Statement<'a> {
        let declared = self.locals(variables).into_iter().map(Statement::Declare);
        Statement::Block(self.arena.alloc_slice_fill_iter(declared))
    }

    /// A function that is declared in a block belongs to the file.
    fn local_prototype(&mut self, function: &'a syntax::Function<'a>) {
        self.within(super::Scope::GLOBAL, |checker| checker.function_declaration(function, None));
    }

    /// Before HLSL 2021, what a `for` declares lives on after it, and may be declared again.
    fn leak_counters(&mut self, start: Statement<'a>) {
        for statement in start.walk().filter(|_| self.options.year < 2021) {
            let Statement::Declare(variable) = statement else { continue };
            let name = Name { text: variable.declared.name, span: variable.declared.span };
            if self.scopes.own(self.scope, name.text, Wanted::Anything).is_some() {
                let message = format!(
                    "'{}' is declared again, and hides the earlier one from here on",
                    name.text
                );
                self.diagnostics.warn("for-redefinition", name.span, message);
            }
            self.scopes.leak(self.scope, name, Entity::Variable(variable));
        }
    }

    /// The declaration that a condition may be, and its value.
    fn condition(&mut self, condition: Condition<'a>) -> (Option<Statement<'a>>, Node<'a>) {
        match condition {
            Condition::Expression(expression) => (None, self.expression(expression)),
            Condition::Declaration(variables) => match self.locals(variables)[..] {
                [it] => (
                    Some(Statement::Declare(it)),
                    self.node(Kind::Variable(it), it.ty, it.declared.span),
                ),
                _ => (
                    None,
                    self.fail(variables.specifier.span, "a condition must declare one variable"),
                ),
            },
        }
    }

    fn truth(&mut self, condition: Node<'a>) -> Node<'a> {
        if condition.ty.shape().count() > 1 {
            let message =
                format!("a condition must be a scalar, not '{}'; use any() or all()", condition.ty);
            return self.fail(condition.span, message);
        }
        self.convert(condition, Type::BOOL)
    }

    fn loop_statement(
        &mut self,
        condition: Option<Condition<'a>>,
        step: Option<&'a syntax::Expression<'a>>,
        body: &'a syntax::Statement<'a>,
        is_do_while: bool,
        attributes: &[Attribute],
    ) -> Statement<'a> {
        let (prelude, condition) = condition.map(|it| self.condition(it)).unzip();
        let condition = condition.map(|it| self.truth(it));
        let step = step.map(|it| self.expression(it));
        let outer = replace(&mut self.context.is_in_loop, true);
        let body = self.arm(body);
        self.context.is_in_loop = outer;
        let unroll =
            attributes.iter().find_map(|attribute| match (attribute.name, attribute.integer(0)) {
                ("unroll", Some(count @ 1..)) => Some(Unroll::Count(count)),
                ("unroll", _) => Some(Unroll::Fully),
                ("loop" | "fastopt", _) => Some(Unroll::Never),
                _ => None,
            });
        let prelude = prelude.flatten();
        Statement::Loop(self.arena.alloc(Loop {
            prelude,
            condition,
            is_do_while,
            body,
            step,
            unroll,
        }))
    }

    fn switch(
        &mut self,
        selector: Condition<'a>,
        body: &'a syntax::Statement<'a>,
        attributes: &[Attribute],
    ) -> Statement<'a> {
        let (prelude, selector) = self.condition(selector);
        let selector = match selector.ty {
            Type::Enum(_) => selector,
            Type::Numeric(scalar, shape) if shape.count() == 1 => {
                let is_kept = scalar.is_integer() && !scalar.is_literal();
                self.convert(selector, Type::of(if is_kept { scalar } else { Scalar::Int }))
            }
            _ => self.truth(selector),
        };
        let labels = Labels { ty: selector.ty, values: Vec::new(), spans: FxHashMap::default() };
        let outer = self.context.labels.replace(labels);
        let body = self.arm(body);
        let values =
            replace(&mut self.context.labels, outer).map(|it| it.values).unwrap_or_default();
        let (labels, flatten) = (&*self.arena.alloc_slice_copy(&values), flatten_hint(attributes));
        self.preceded(
            prelude,
            Statement::Switch(self.arena.alloc(Switch { selector, labels, body, flatten })),
        )
    }

    fn label(&mut self, value: Option<&syntax::Expression<'a>>, span: Span) -> Statement<'a> {
        let Some(ty) = self.context.labels.as_ref().map(|labels| labels.ty) else {
            return Statement::Expression(self.fail(span, "a label must be in a switch"));
        };
        let value = value.map(|value| {
            let node = self.expression(value);
            self.require_integer(node, "a 'case' label").and_then(|_| self.cast(node, ty).integer())
        });
        let (None | Some(Some(_)), Some(labels)) = (value, &mut self.context.labels) else {
            return Statement::EMPTY;
        };
        if let Some(first) = labels.spans.insert(value.flatten(), span) {
            self.diagnostics
                .error(span, "the switch has this label already")
                .note(first, "the first is here");
        }
        labels.values.push(value.flatten());
        Statement::Label(labels.values.len() as u32 - 1)
    }

    fn return_statement(
        &mut self,
        value: Option<&syntax::Expression<'a>>,
        span: Span,
    ) -> Statement<'a> {
        let result = self.context.result.unwrap_or(Type::Error);
        let value = match (value, result) {
            (None, Type::Void | Type::Error) => None,
            (None, _) => Some(self.fail(span, format!("this function must return a '{result}'"))),
            (Some(value), Type::Void) => {
                let node = self.expression(value);
                if !matches!(node.ty, Type::Void | Type::Error) {
                    self.diagnostics.error(node.span, "a 'void' function cannot return a value");
                }
                return self.preceded(Some(Statement::Expression(node)), Statement::Return(None));
            }
            (Some(value), _) => Some(self.initializer(value, Some(result))),
        };
        Statement::Return(value)
    }
}

fn flatten_hint(attributes: &[Attribute]) -> Option<bool> {
    attributes.iter().find_map(|attribute| match attribute.name {
        "flatten" => Some(true),
        "branch" => Some(false),
        _ => None,
    })
}
