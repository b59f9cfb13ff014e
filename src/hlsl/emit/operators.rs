//! Operators on numeric values, which work element by element.

use super::Emitter;
use super::instructions::{Operand, Value};
use crate::hlsl::constant::Number;
use crate::hlsl::syntax::{Binary, Unary};
use crate::hlsl::types::{Scalar, Type};

impl<'a> Emitter<'a, '_> {
    pub(super) fn unary(&mut self, operator: Unary, value: Value<'a>) -> Value<'a> {
        self.by_rows(value.ty, &[value], |emitter, ty, rows| match (operator, rows[0]) {
            (Unary::Plus, row) => row,
            (Unary::Negate, row) if ty.is_float() => {
                emitter.operation(ty, ty, "fneg", format_args!("{row}"))
            }
            (Unary::Negate, row) => {
                let zero = emitter.zero(ty);
                emitter.binary(Binary::Subtract, zero, row)
            }
            (Unary::Not | Unary::Complement, row) => {
                let scalar = ty.scalar().unwrap_or(Scalar::Bool);
                let ones = emitter.number(scalar, Number::of(-1, scalar));
                let ones = emitter.splat(ones, ty);
                emitter.binary(Binary::Xor, row, ones)
            }
        })
    }

    /// Both operands have one type. Signed integers wrap.
    pub(super) fn binary(
        &mut self,
        operator: Binary,
        left: Value<'a>,
        right: Value<'a>,
    ) -> Value<'a> {
        let scalar = left.ty.scalar().unwrap_or(Scalar::Uint);
        let result = if operator.is_comparison() { Scalar::Bool } else { scalar };
        let ty = left.ty.with_scalar(result);
        if let (Operand::Integer(a), Operand::Integer(b)) = (left.operand, right.operand)
            && let Some(number) = Number::Int(a).binary(operator, Number::Int(b), scalar)
        {
            return self.number(result, number).retyped(ty);
        }
        let right = if operator.is_shift() {
            let mask = self.uniform_constant(right.ty, (scalar.bits() - 1).into());
            self.binary(Binary::And, right, mask)
        } else {
            right
        };
        let (opcode, predicate) = opcode(operator, scalar);
        self.by_rows(ty, &[left, right], |emitter, ty, rows| {
            let operands = format_args!("{predicate}{}, {}", rows[0], rows[1].operand);
            emitter.operation(ty, rows[0].ty, opcode, operands)
        })
    }

    /// `condition` is a scalar, or has the shape of the other two.
    pub(super) fn select(
        &mut self,
        condition: Value<'a>,
        then: Value<'a>,
        otherwise: Value<'a>,
    ) -> Value<'a> {
        self.by_rows(then.ty, &[condition, then, otherwise], |emitter, ty: Type, rows| {
            emitter.operation(
                ty,
                ty,
                "select",
                format_args!("{}, {}, {}", rows[0], rows[1], rows[2]),
            )
        })
    }
}

/// The instruction, and any predicate with a space after it.
fn opcode(operator: Binary, scalar: Scalar) -> (&'static str, &'static str) {
    let choose = |float, signed, unsigned| match scalar {
        _ if scalar.is_float() => float,
        _ if scalar.is_signed() => signed,
        _ => unsigned,
    };
    let word = match operator {
        Binary::Add => choose("fadd", "add", "add"),
        Binary::Subtract => choose("fsub", "sub", "sub"),
        Binary::Multiply => choose("fmul", "mul", "mul"),
        Binary::Divide => choose("fdiv", "sdiv", "udiv"),
        Binary::Remainder => choose("frem", "srem", "urem"),
        Binary::ShiftLeft => "shl",
        Binary::ShiftRight => choose("", "ashr", "lshr"),
        Binary::And | Binary::LogicalAnd => "and",
        Binary::Or | Binary::LogicalOr => "or",
        Binary::Xor => "xor",
        Binary::Equal => choose("oeq ", "eq ", "eq "),
        Binary::NotEqual => choose("une ", "ne ", "ne "),
        Binary::Less => choose("olt ", "slt ", "ult "),
        Binary::LessOrEqual => choose("ole ", "sle ", "ule "),
        Binary::Greater => choose("ogt ", "sgt ", "ugt "),
        Binary::GreaterOrEqual => choose("oge ", "sge ", "uge "),
    };
    if operator.is_comparison() { (choose("fcmp", "icmp", "icmp"), word) } else { (word, "") }
}
