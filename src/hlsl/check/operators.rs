//! Operators, which work element by element on numeric types and are calls on structs.

use super::{Checker, conversions};
use crate::hlsl::source::Span;
use crate::hlsl::syntax::{Binary, Unary};
use crate::hlsl::tree::{Kind, Node};
use crate::hlsl::types::{Scalar, Shape, Type};

/// From this version on, `&&`, `||` and `?:` take scalars and skip the operand that is not needed.
const SHORT_CIRCUIT: u32 = 2021;
/// The most nodes that are evaluated needlessly, rather than branched around.
const MAX_SPECULATED: usize = 12;

impl<'a> Checker<'a, '_> {
    pub(super) fn unary(&mut self, operator: Unary, operand: Node<'a>, span: Span) -> Node<'a> {
        let scalar = match (operator, operand.ty.scalar()) {
            (_, None) => return self.operator_call(operator.symbol(), &[operand], span),
            (Unary::Not, _) => Scalar::Bool,
            (Unary::Complement, Some(scalar)) if scalar.is_float() => {
                return self.fail(span, format!("'~' needs an integer, not '{}'", operand.ty));
            }
            (_, Some(Scalar::Bool)) => Scalar::Int,
            (_, Some(scalar)) => scalar,
        };
        let is_kept = matches!(operand.ty, Type::Enum(_)) && operator != Unary::Not;
        let operand =
            if is_kept { operand } else { self.convert(operand, operand.ty.with_scalar(scalar)) };
        self.fold_unary(operator, operand, span)
            .unwrap_or_else(|| self.node(Kind::Unary(operator, operand), operand.ty, span))
    }

    pub(super) fn binary(
        &mut self,
        operator: Binary,
        left: Node<'a>,
        right: Node<'a>,
        span: Span,
    ) -> Node<'a> {
        let (Some((_, a)), Some((_, b))) = (left.ty.numeric(), right.ty.numeric()) else {
            return self.operator_call(operator.symbol(), &[left, right], span);
        };
        if operator.is_logical() && self.options.year >= SHORT_CIRCUIT {
            return self.short_circuit(operator, left, right, span);
        }
        let Some(shape) = conversions::common_shape(a, b) else {
            return self.fail(
                span,
                format!("the shapes of '{}' and '{}' do not match", left.ty, right.ty),
            );
        };
        // The result is an `int`, but it can be computed before the promotion.
        if operator.is_bitwise()
            && let [Some(left), Some(right)] = [left, right].map(unpromoted)
        {
            let ty = Type::Numeric(Scalar::Bool, shape);
            let [left, right] = [left, right].map(|operand| self.convert(operand, ty));
            let folded = self.fold_binary(operator, [left, right], ty, span);
            let node = folded.unwrap_or(self.node(Kind::Binary(operator, left, right), ty, span));
            return self.convert(node, ty.with_scalar(Scalar::Int));
        }
        let Some(ty) = self.operand_type(operator, left, right, shape, span) else {
            return self.poisoned(span);
        };
        let mut operands = [left, right].map(|operand| self.convert(operand, ty));
        let result = if operator.is_comparison() { ty.with_scalar(Scalar::Bool) } else { ty };
        if let Some(constant) = self.fold_binary(operator, operands, result, span) {
            return constant;
        } else if operator.is_comparison() && ty.is_literal() {
            operands = operands.map(|it| {
                self.cast(it, ty.with_scalar(ty.scalar().map_or(Scalar::Int, Scalar::concrete)))
            });
        }
        self.node(Kind::Binary(operator, operands[0], operands[1]), result, span)
    }

    /// The type that both operands are converted to. If there is none, that has been reported.
    fn operand_type(
        &mut self,
        operator: Binary,
        left: Node<'a>,
        right: Node<'a>,
        shape: Shape,
        span: Span,
    ) -> Option<Type<'a>> {
        let (a, b) = (left.ty.scalar()?, right.ty.scalar()?);
        if (operator.is_shift() || operator.is_bitwise()) && (a.is_float() || b.is_float()) {
            let message = format!(
                "'{}' needs integers, not '{}' and '{}'",
                operator.symbol(),
                left.ty,
                right.ty
            );
            self.diagnostics.error(span, message);
            return None;
        }
        let scalar = match (a, b) {
            _ if operator.is_logical() => Scalar::Bool,
            _ if left.ty == right.ty && matches!(left.ty, Type::Enum(_)) => return Some(left.ty),
            (Scalar::LiteralInt, Scalar::LiteralInt | Scalar::Uint) if operator.is_shift() => b,
            (Scalar::LiteralInt | Scalar::Bool, _) if operator.is_shift() => Scalar::Int,
            _ if operator.is_shift() => a,
            (Scalar::Bool, Scalar::Bool)
                if matches!(operator, Binary::Equal | Binary::NotEqual) =>
            {
                a
            }
            (Scalar::Bool, Scalar::Bool) => Scalar::Int,
            _ => a.common(b),
        };
        Some(Type::Numeric(scalar, shape))
    }

    fn short_circuit(
        &mut self,
        operator: Binary,
        left: Node<'a>,
        right: Node<'a>,
        span: Span,
    ) -> Node<'a> {
        let is_or = operator == Binary::LogicalOr;
        if [left, right].iter().any(|it| it.ty.shape().count() > 1) {
            let function = if is_or { "or" } else { "and" };
            return self.fail(
                span,
                format!("'{}' needs scalars since HLSL 2021; use {function}()", operator.symbol()),
            );
        }
        let [left, right] = [left, right].map(|operand| self.convert(operand, Type::BOOL));
        let decided = self.integer(is_or.into(), Scalar::Bool, span);
        let kind = match left.integer() {
            Some(value) => {
                return if (value != 0) == is_or { decided } else { self.as_value(right) };
            }
            None if is_cheap(right) => Kind::Binary(operator, left, right),
            None if is_or => Kind::Conditional(left, decided, right),
            None => Kind::Conditional(left, right, decided),
        };
        self.node(kind, Type::BOOL, span)
    }

    /// `node`, but not as a place.
    fn as_value(&self, node: Node<'a>) -> Node<'a> {
        self.node(node.constant().map_or(Kind::Convert(node), Kind::Constant), node.ty, node.span)
    }

    pub(super) fn conditional(
        &mut self,
        condition: Node<'a>,
        then: Node<'a>,
        otherwise: Node<'a>,
        span: Span,
    ) -> Node<'a> {
        let (is_lazy, tested) = (self.options.year >= SHORT_CIRCUIT, condition.ty.shape());
        let ty = match (then.ty.numeric(), otherwise.ty.numeric()) {
            _ if [condition.ty, then.ty, otherwise.ty].contains(&Type::Error) => {
                return self.poisoned(span);
            }
            _ if is_lazy && tested.count() > 1 => {
                return self.fail(
                    condition.span,
                    "'?:' needs a scalar condition since HLSL 2021; use select()",
                );
            }
            _ if then.ty == otherwise.ty && tested.count() == 1 => Some(then.ty),
            (Some((a, a_shape)), Some((b, b_shape))) => conversions::common_shape(a_shape, b_shape)
                .map(|shape| if shape.count() == 1 { tested } else { shape })
                .filter(|shape| tested.count() == 1 || shape.extents() == tested.extents())
                .map(|shape| Type::Numeric(a.common(b), shape)),
            _ => None,
        };
        let Some(ty) = ty else {
            return self.fail(
                span,
                format!(
                    "a '{}' cannot choose between '{}' and '{}'",
                    condition.ty, then.ty, otherwise.ty
                ),
            );
        };
        let condition = self.convert(
            condition,
            if tested.count() == 1 { Type::BOOL } else { ty.with_scalar(Scalar::Bool) },
        );
        let arms = [then, otherwise].map(|arm| self.convert(arm, ty));
        let is_eager = ty.numeric().is_some() && (!is_lazy || arms.iter().all(|arm| is_cheap(arm)));
        match condition.integer() {
            _ if let Some(constant) = self.fold_select(condition, arms, span) => constant,
            Some(value) if is_lazy => self.as_value(arms[usize::from(value == 0)]),
            _ if is_eager => self.node(Kind::Select(condition, arms[0], arms[1]), ty, span),
            _ => self.node(Kind::Conditional(condition, arms[0], arms[1]), ty, span),
        }
    }

    pub(super) fn assignment(
        &mut self,
        operator: Option<Binary>,
        target: Node<'a>,
        source: Node<'a>,
        span: Span,
    ) -> Node<'a> {
        let Some(operator) = operator else {
            if source.ty == Type::Error || !self.require_writable(target) {
                return self.poisoned(span);
            }
            let source = self.convert(source, target.ty);
            return self.node(Kind::Assign(target, source), target.ty, span);
        };
        if target.ty.numeric().is_none() || source.ty.numeric().is_none() {
            return self.operator_call(&format!("{}=", operator.symbol()), &[target, source], span);
        }
        self.modification(operator, target, source, false, span)
    }

    /// `++` and `--`.
    pub(super) fn step(
        &mut self,
        operator: Binary,
        is_postfix: bool,
        target: Node<'a>,
        span: Span,
    ) -> Node<'a> {
        let one = self.integer(1, Scalar::LiteralInt, span);
        match target.ty {
            Type::Numeric(..) => self.modification(operator, target, one, is_postfix, span),
            _ => self.operator_call(
                &operator.symbol().repeat(2),
                &[target, one][..1 + usize::from(is_postfix)],
                span,
            ),
        }
    }

    fn modification(
        &mut self,
        operator: Binary,
        place: Node<'a>,
        operand: Node<'a>,
        gives_old: bool,
        span: Span,
    ) -> Node<'a> {
        if place.ty.is_bool() && !operator.is_bitwise() {
            return self.fail(span, "arithmetic cannot be assigned to a 'bool'");
        }
        let ty = self.operand_type(operator, place, operand, place.ty.shape(), span);
        let Some(ty) = ty.filter(|_| self.require_writable(place)) else {
            return self.poisoned(span);
        };
        let operand = self.convert(operand, ty);
        self.node(Kind::Modify { operator, place, operand, gives_old }, place.ty, span)
    }
}

/// Whether `node` is small, has no effects, and is defined whatever its operands are.
fn is_cheap(node: Node) -> bool {
    node.walk().enumerate().all(|(count, node)| {
        count < MAX_SPECULATED
            && match node.kind {
                Kind::Element(_, index) => index.constant().is_some(),
                Kind::Binary(Binary::Divide | Binary::Remainder, ..) => false,
                Kind::Constant(_)
                | Kind::Variable(_)
                | Kind::Field(..)
                | Kind::Swizzle(..)
                | Kind::Contents(_) => true,
                Kind::Convert(_)
                | Kind::Construct(_)
                | Kind::Unary(..)
                | Kind::Binary(..)
                | Kind::Select(..) => true,
                _ => false,
            }
    })
}

/// The bools that `node` consists of, or that it was promoted from.
pub(super) fn unpromoted(node: Node) -> Option<Node> {
    let bools = match node.kind {
        Kind::Convert(inner) if node.ty == inner.ty.with_scalar(Scalar::Int) => inner,
        _ => node,
    };
    (bools.ty.scalar() == Some(Scalar::Bool)).then_some(bools)
}
