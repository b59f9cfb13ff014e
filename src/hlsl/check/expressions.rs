//! Expressions: literals and names here, and the rest by the files that this one dispatches to.

use super::Checker;
use super::scopes::{Entity, Found, Wanted};
use crate::hlsl::constant::Number;
use crate::hlsl::source::Span;
use crate::hlsl::syntax::{
    Binary, Expression, ExpressionKind, FloatSuffix, Literal, Path, TemplateArgument,
};
use crate::hlsl::tree::{Kind, Node};
use crate::hlsl::types::{Scalar, Type};
use crate::hlsl::{grow, intrinsics, layout};

/// From this version on, which is in HLSL 202x, literals have fixed types as in C.
const CONFORMING_LITERALS: u32 = 2022;

impl<'a> Checker<'a, '_> {
    pub(super) fn expression(&mut self, expression: &Expression<'a>) -> Node<'a> {
        let span = expression.span;
        grow(|| match expression.kind {
            ExpressionKind::Literal(literal) => self.literal(literal, span),
            ExpressionKind::Path(path) => self.path(path),
            ExpressionKind::This => self.this(span),
            ExpressionKind::Parenthesized(inner) => self.expression(inner),
            ExpressionKind::Unary(operator, operand) => {
                let operand = self.expression(operand);
                self.unary(operator, operand, span)
            }
            ExpressionKind::Step { operator, is_postfix, operand } => {
                let operand = self.expression(operand);
                self.step(operator, is_postfix, operand, span)
            }
            ExpressionKind::Binary(operator, left, right) => {
                let left = self.expression(left);
                let right = match operator {
                    Binary::LogicalAnd => self.only_if(left, true, |it| it.expression(right)),
                    Binary::LogicalOr => self.only_if(left, false, |it| it.expression(right)),
                    _ => self.expression(right),
                };
                self.binary(operator, left, right, span)
            }
            ExpressionKind::Assign(operator, target, source) => {
                let [target, source] = [target, source].map(|it| self.expression(it));
                self.assignment(operator, target, source, span)
            }
            ExpressionKind::Conditional(condition, then, otherwise) => {
                let condition = self.expression(condition);
                let then = self.only_if(condition, true, |it| it.expression(then));
                let otherwise = self.only_if(condition, false, |it| it.expression(otherwise));
                self.conditional(condition, then, otherwise, span)
            }
            ExpressionKind::Comma(first, second) => {
                let [first, second] = [first, second].map(|it| self.expression(it));
                self.node(Kind::Comma(first, second), second.ty, span)
            }
            ExpressionKind::Cast(name, operand) => {
                let (ty, operand) = (self.type_name(name).ty, self.expression(operand));
                let result = self.cast(operand, ty);
                self.node(result.kind, result.ty, span)
            }
            ExpressionKind::Construct(specifier, arguments) => {
                let ty = self.specifier(specifier).ty;
                self.constructor(ty, arguments, span)
            }
            ExpressionKind::Call(callee, arguments) => self.call(callee, arguments, span),
            ExpressionKind::Member(whole, name) => {
                let whole = self.expression(whole);
                self.member(whole, name, span)
            }
            ExpressionKind::Index(whole, index) => {
                let [whole, index] = [whole, index].map(|it| self.expression(it));
                self.index(whole, index, span)
            }
            ExpressionKind::List(_) => self.fail(span, "braces can only initialise a variable"),
            ExpressionKind::SizeOf(operand) => self.size_of(operand, span),
            ExpressionKind::Error => self.poisoned(span),
        })
    }

    /// An expression of which only the type matters.
    pub(super) fn unevaluated(&mut self, expression: &Expression<'a>) -> Node<'a> {
        let node = self.expression(expression);
        self.concrete(node)
    }

    fn literal(&mut self, literal: Literal<'a>, span: Span) -> Node<'a> {
        let has_literal_types = self.options.year < CONFORMING_LITERALS;
        match literal {
            Literal::Bool(value) => self.integer(value.into(), Scalar::Bool, span),
            Literal::Character(value) => self.integer(value.into(), Scalar::Int, span),
            Literal::String(text) => self.node(Kind::String(text), Type::String, span),
            Literal::Integer { value, is_unsigned, is_long, is_decimal } => {
                let fits = |bits: u32| value.unbounded_shr(bits) == 0;
                let bits = if !is_long && fits(32 - u32::from(is_decimal && !is_unsigned)) {
                    32
                } else {
                    64
                };
                let scalar = match has_literal_types {
                    true if !is_unsigned && !is_long => Scalar::LiteralInt,
                    true => Scalar::integer(if is_long { 64 } else { 32 }, !is_unsigned),
                    false => Scalar::integer(bits, !is_unsigned && fits(bits - 1)),
                };
                self.integer(value.cast_signed(), scalar, span)
            }
            Literal::Float(value, suffix) => {
                let scalar = match suffix {
                    None if has_literal_types => Scalar::LiteralFloat,
                    Some(FloatSuffix::Half) if self.options.has_16_bit_types => Scalar::Float16,
                    Some(FloatSuffix::Half) if !has_literal_types => Scalar::Half,
                    Some(FloatSuffix::Double) => Scalar::Double,
                    _ => Scalar::Float,
                };
                self.constant(
                    Type::of(scalar),
                    &[Number::Float(value).convert(Scalar::Double, scalar)],
                    span,
                )
            }
        }
    }

    fn path(&mut self, path: &Path<'a>) -> Node<'a> {
        let (name, span) = (path.last.name.text, path.span);
        match self.find(path, Wanted::Anything, |name| intrinsics::constant(name).is_some()) {
            Found::Entity(Entity::Template(template))
                if self.is_variable_template(template)
                    && let Some(arguments) = path.last.arguments =>
            {
                self.variable_instance(template, arguments, span)
            }
            Found::Entity(entity) => self.entity_value(entity, name, span),
            Found::BuiltIn(name) => match intrinsics::constant(name) {
                Some((value, scalar)) => self.integer(value, scalar, span),
                None => match self.object_variable(name, span) {
                    Some(node) => node,
                    None if intrinsics::is_named(name) => {
                        self.fail(span, format!("the function '{name}' must be called"))
                    }
                    None => self.fail(span, format!("use of undeclared identifier '{name}'")),
                },
            },
            Found::Error => self.poisoned(span),
        }
    }

    pub(super) fn entity_value(&mut self, entity: Entity<'a>, name: &str, span: Span) -> Node<'a> {
        match entity {
            Entity::Variable(variable) => self.node(Kind::Variable(variable), variable.ty, span),
            Entity::Constant(node) => self.node(node.kind, node.ty, span),
            Entity::Field(owner, index) if self.context.this.is_some() => {
                let this = self.this(span);
                self.field(this, owner, index, span)
            }
            Entity::Field(..) => self.fail(span, format!("the field '{name}' needs an object")),
            Entity::Functions(_) => {
                self.fail(span, format!("the function '{name}' must be called"))
            }
            Entity::Type(_) | Entity::Template(_) | Entity::Namespace(_) => {
                self.fail(span, format!("'{name}' is not a value"))
            }
        }
    }

    pub(super) fn this(&mut self, span: Span) -> Node<'a> {
        match self.context.this {
            Some(this) => self.node(Kind::Variable(this), this.ty, span),
            None => self.fail(span, "only a method that is not static has an object"),
        }
    }

    fn size_of(&mut self, operand: TemplateArgument<'a>, span: Span) -> Node<'a> {
        let ty = match operand {
            TemplateArgument::Type(name) => self.type_name(name).ty,
            TemplateArgument::Value(expression) => self.unevaluated(expression).ty,
        };
        if !self.complete(ty, span) {
            return self.poisoned(span);
        }
        match layout::size_of(ty) {
            Some(size) => self.integer(size.cast_signed(), Scalar::Uint, span),
            None => self.fail(span, format!("'{ty}' has no size")),
        }
    }

    /// The value of `node`, which stands for `what` and must be a constant integer.
    pub(super) fn require_integer(&mut self, node: Node<'a>, what: &str) -> Option<i64> {
        let value = node.integer().filter(|_| !node.ty.is_aggregate());
        if value.is_none() && node.ty != Type::Error {
            self.diagnostics.error(node.span, format!("{what} must be a constant integer"));
        }
        value
    }
}
