//! Operators, on operands of mixed kinds and shapes, and the intrinsics that stand in for some.

use super::Language;
use super::model::{CONDITIONAL, Expression, POSTFIX, PREFIX, Precedence};
use super::numbers::{Kind, Number, Operator};
use super::types::{Shape, Type};

pub const ARITHMETIC: [&str; 13] =
    ["+", "+", "-", "-", "*", "*", "/", "%", "&", "|", "^", "<<", ">>"];
const COMPARISONS: [&str; 6] = ["<", "<=", ">", ">=", "==", "!="];

pub fn precedence(symbol: &str) -> Precedence {
    match symbol {
        "||" => 1,
        "&&" => 2,
        "|" => 3,
        "^" => 4,
        "&" => 5,
        "==" | "!=" => 6,
        "<" | "<=" | ">" | ">=" => 7,
        "<<" | ">>" => 8,
        "+" | "-" => 9,
        _ => 10,
    }
}

/// Two operands around `symbol`, with no more parentheses than they need.
pub fn infix(left: &Expression, symbol: &str, right: &Expression) -> String {
    let level = precedence(symbol);
    format!("{} {symbol} {}", left.operand(level), right.operand(level + 1))
}

impl Language<'_> {
    /// `operand`, cast to an integer if `operator` does not take its kind.
    fn fit_for(&self, operator: Operator, operand: Expression) -> Expression {
        let (kind, shape) = (operand.ty.kind(), operand.ty.shape());
        let needs_cast = match operator.0 {
            "%" => kind == Kind::Float(64),
            _ => kind.is_float() && operator.needs_integers(),
        };
        let cast = self.guard(operand.clone().cast(&Type::Numeric(Kind::INT, shape)));
        if needs_cast { cast } else { operand }
    }

    /// The other operand of `operator`, beside one of `kind` and `shape`.
    pub(super) fn partner(
        &mut self,
        operator: Operator,
        kind: Kind,
        shape: Shape,
        depth: usize,
    ) -> Expression {
        let operand = match self.dice.below(10) {
            _ if shape.is_like_scalar() => self.numeric(shape, depth),
            0 | 1 => self.literal(kind),
            2 | 3 => self.numeric(Shape::Scalar, depth),
            4 if shape != Shape::Scalar => self.numeric(self.wider_shape(shape), depth),
            _ => self.numeric(shape, depth),
        };
        let operand = self.fit_for(operator, operand);
        // The model converts the shape here, and the kind with the operator.
        let ty = Type::Numeric(operand.ty.kind(), shape);
        operand.converted(&ty)
    }

    pub(super) fn binary(&mut self, shape: Shape, depth: usize) -> Expression {
        let symbols = if self.dice.percent(20) { &COMPARISONS[..] } else { &ARITHMETIC };
        let operator = Operator(self.dice.pick(symbols));
        let left = self.numeric(shape, depth);
        let mut left = self.fit_for(operator, left);
        let mut right = self.partner(operator, left.ty.kind(), shape, depth);
        // The type of a shifted literal is a matter of dispute.
        if self.dice.percent(50) && !matches!(operator.0, "<<" | ">>") {
            std::mem::swap(&mut left, &mut right);
        }
        let ty = Type::Numeric(operator.result_kind(left.ty.kind(), right.ty.kind()), shape);
        Expression::new(
            infix(&left, operator.0, &right),
            precedence(operator.0),
            ty,
            move |machine| operator.apply_all(&(left.value)(machine)?, &(right.value)(machine)?),
        )
    }

    pub(super) fn unary(&mut self, shape: Shape, depth: usize) -> Expression {
        let operand = self.numeric(shape, depth);
        let from = operand.ty.kind();
        let symbol = self.dice.pick(&["-", "-", "+", "!", if from.is_float() { "-" } else { "~" }]);
        let kind = if symbol == "!" { Kind::Bool } else { from.promoted() };
        let apply = move |Number { raw, .. }| match symbol {
            "-" => Number::new(kind, -raw),
            "~" => Number::new(kind, !raw),
            "!" => Ok(Number::bool(raw == 0)),
            _ => Number::new(kind, raw),
        };
        let text = format!("{symbol}{}", operand.operand(POSTFIX));
        operand.map(text, PREFIX, Type::Numeric(kind, shape), move |value| {
            value.into_iter().map(apply).collect()
        })
    }

    pub(super) fn logical(&mut self, shape: Shape, depth: usize) -> Expression {
        let [left, right] = [(); 2].map(|()| self.numeric(shape, depth));
        self.connective(left, self.dice.pick(&["&&", "||"]), right)
    }

    /// `&&` or `||`. Since HLSL 2021, they short-circuit, and functions take their place for vectors.
    pub(super) fn connective(
        &self,
        left: Expression,
        symbol: &str,
        right: Expression,
    ) -> Expression {
        let (shape, is_or) = (left.ty.shape(), symbol == "||");
        let is_lazy = self.is_2021() && shape == Shape::Scalar;
        let (text, level) = if self.is_2021() && !is_lazy {
            (
                format!("{}({}, {})", if is_or { "or" } else { "and" }, left.text, right.text),
                POSTFIX,
            )
        } else {
            (infix(&left, symbol, &right), precedence(symbol))
        };
        Expression::new(text, level, Type::Numeric(Kind::Bool, shape), move |machine| {
            let first = (left.value)(machine)?;
            let is_decided = |first: &Number| first.is_true() == is_or;
            let is_skipped = is_lazy && is_decided(&first[0]);
            let second = if is_skipped { first.clone() } else { (right.value)(machine)? };
            let result =
                |(a, b): (&Number, Number)| if is_decided(a) { is_or } else { b.is_true() };
            Ok(first.iter().zip(second).map(result).map(Number::bool).collect())
        })
    }

    /// `?:`, which evaluates one choice, or `select`, which takes a condition for each element.
    pub(super) fn choice(&mut self, shape: Shape, depth: usize) -> Expression {
        let then = self.numeric(shape, depth);
        if self.dice.percent(30) {
            let otherwise = self.exactly(&then.ty, depth);
            let condition = self.exactly(&Type::Numeric(Kind::Bool, shape), depth);
            let text = match self.is_2021() {
                true => format!("select({}, {}, {})", condition.text, then.text, otherwise.text),
                false => format!("({} ? {} : {})", condition.operand(1), then.text, otherwise.text),
            };
            return Expression::new(text, POSTFIX, then.ty.clone(), move |machine| {
                let choices = [(otherwise.value)(machine)?, (then.value)(machine)?];
                let conditions = (condition.value)(machine)?.into_iter().enumerate();
                Ok(conditions.map(|(at, condition)| choices[condition.raw as usize][at]).collect())
            });
        }
        let otherwise = self.numeric(shape, depth);
        let ty = Type::Numeric(then.ty.kind().common(otherwise.ty.kind()), shape);
        self.conditional(then.converted(&ty), otherwise.converted(&ty), depth)
    }

    pub(super) fn conditional(
        &mut self,
        then: Expression,
        otherwise: Expression,
        depth: usize,
    ) -> Expression {
        let condition = self.numeric(Shape::Scalar, depth);
        let text = format!("{} ? {} : {}", condition.operand(1), then.text, otherwise.text);
        Expression::new(text, CONDITIONAL, then.ty.clone(), move |machine| {
            let chosen = if condition.number(machine)?.is_true() { &then } else { &otherwise };
            (chosen.value)(machine)
        })
    }

    /// `transpose` or `mul`, with a result of `shape`.
    pub(super) fn matrix_function(&mut self, shape: Shape, depth: usize) -> Option<Expression> {
        if let Shape::Matrix(rows, columns) = shape
            && self.dice.percent(50)
        {
            let source = self.numeric(Shape::Matrix(columns, rows), depth);
            let (text, ty) =
                (format!("transpose({})", source.text), Type::Numeric(source.ty.kind(), shape));
            return Some(source.map(text, POSTFIX, ty, move |value| {
                Ok((0..rows * columns)
                    .map(|at| value[at % columns * rows + at / columns])
                    .collect())
            }));
        }
        let inner = self.dice.range(2..=3);
        let (columns, shapes) = match shape {
            Shape::Scalar => return None,
            Shape::Matrix(rows, columns) => {
                (columns, [Shape::Matrix(rows, inner), Shape::Matrix(inner, columns)])
            }
            Shape::Vector(rows) if self.dice.percent(50) => {
                (1, [Shape::Matrix(rows, inner), Shape::Vector(inner)])
            }
            Shape::Vector(columns) => {
                (columns, [Shape::Vector(inner), Shape::Matrix(inner, columns)])
            }
        };
        let kind = self.dice.pick(&[Kind::INT, Kind::UINT, Kind::FLOAT]);
        let [left, right] = shapes.map(|shape| self.exactly(&Type::Numeric(kind, shape), depth));
        let text = format!("mul({}, {})", left.text, right.text);
        Some(Expression::new(text, POSTFIX, Type::Numeric(kind, shape), move |machine| {
            let (a, b) = ((left.value)(machine)?, (right.value)(machine)?);
            let element = |at: usize| {
                (0..inner).try_fold(Number { kind, raw: 0 }, |sum, k| {
                    let product = Operator("*")
                        .apply(a[at / columns * inner + k], b[k * columns + at % columns])?;
                    Operator("+").apply(sum, product)
                })
            };
            (0..shape.len()).map(element).collect()
        }))
    }
}
