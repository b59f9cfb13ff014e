//! Conversions between types, and between a value and its form in memory.

use super::Emitter;
use super::constants::{POISON, ZERO};
use super::instructions::{List, Operand, Value};
use super::types::{BY_ROWS, is_transposed, stored_as};
use crate::hlsl::constant::Number;
use crate::hlsl::syntax::{Binary, Order};
use crate::hlsl::types::{Scalar, Shape, Type};

impl<'a> Emitter<'a, '_> {
    /// Any conversion that the checker allows.
    pub(super) fn convert(&mut self, value: Value<'a>, to: Type<'a>) -> Value<'a> {
        if value.ty == to {
            return value;
        }
        match (value.ty.numeric(), to.numeric(), to) {
            (.., Type::Void) => Value::VOID,
            (.., Type::Object(_)) if !value.ty.is_aggregate() => self.convert_object(value, to),
            (.., Type::Numeric(..)) if let Type::Object(_) = value.ty => {
                self.convert_object(value, to)
            }
            (Some((_, from)), Some((scalar, _)), _) if from.count() == 1 => {
                let value = self.convert_elements(value, scalar);
                self.splat(value, to)
            }
            (Some(_), Some((scalar, shape)), _) => {
                let value = self.reshape(value, shape);
                self.convert_elements(value, scalar).retyped(to)
            }
            (Some((_, from)), None, _) if from.count() == 1 => self.fill(value, to),
            _ => self.assemble(to, [value].into()),
        }
    }

    /// Converts `scalar` to each leaf of `ty`.
    fn fill(&mut self, scalar: Value<'a>, ty: Type<'a>) -> Value<'a> {
        match ty {
            _ if scalar.integer() == Some(0) || ty.leaf_count() == 0 => self.zero(ty),
            Type::Array(&element, length) => {
                let element = self.fill(scalar, element);
                self.compose(ty, &vec![element; length as usize])
            }
            Type::Struct(_) => self.build(ty, |emitter, part| emitter.fill(scalar, part)),
            _ => self.convert(scalar, ty),
        }
    }

    /// Keeps the upper left corner of a matrix, and the first elements of anything else.
    fn reshape(&mut self, value: Value<'a>, shape: Shape) -> Value<'a> {
        let Some((scalar, from)) = value.ty.numeric().filter(|&(_, from)| from != shape) else {
            return value;
        };
        let width = match (from, shape) {
            (Shape::Matrix(_, width), Shape::Matrix(..)) if from.is_grid() => width.into(),
            _ => shape.extents().1,
        };
        let (ty, (rows, columns)) = (Type::Numeric(scalar, shape), shape.extents());
        let row = |row| (0..columns).map(move |column| (row * width + column) as u8);
        if !shape.is_grid() {
            return self.swizzle(value, &(0..rows).flat_map(row).collect::<Vec<_>>()).retyped(ty);
        }
        let rows: Vec<_> =
            (0..rows).map(|at| self.swizzle(value, &row(at).collect::<Vec<_>>())).collect();
        self.compose(ty, &rows)
    }

    /// Converts each element of a numeric value.
    pub(super) fn convert_elements(&mut self, value: Value<'a>, to: Scalar) -> Value<'a> {
        let (from, ty) = (value.ty.scalar().unwrap_or(to), value.ty.with_scalar(to));
        let is_bool = |scalar| scalar == Scalar::Bool;
        match value.operand {
            Operand::Integer(number) => {
                return self.number(to, Number::Int(number).convert(from, to)).retyped(ty);
            }
            operand if operand == ZERO => return self.zero(ty),
            _ if self.value_type(ty) == value.llvm => return value.retyped(ty),
            _ if is_bool(to) => {
                let zero = self.zero(value.ty);
                return self.binary(Binary::NotEqual, value, zero);
            }
            _ => {}
        }
        let is_wider = is_bool(from) || to.bits() > from.bits();
        let opcode = match (from.is_float(), to.is_float()) {
            (true, true) if is_wider => "fpext",
            (true, true) => "fptrunc",
            (true, false) if to.is_signed() => "fptosi",
            (true, false) => "fptoui",
            (false, true) if from.is_signed() => "sitofp",
            (false, true) => "uitofp",
            (false, false) if !is_wider => "trunc",
            (false, false) if from.is_signed() => "sext",
            (false, false) => "zext",
        };
        self.by_rows(ty, &[value], |emitter, ty, rows| {
            // Only conversions between floats take flags.
            let of = if from.is_float() && to.is_float() { ty } else { Type::Void };
            let llvm = emitter.value_type(ty);
            emitter.operation(ty, of, opcode, format_args!("{} to {llvm}", rows[0]))
        })
    }

    /// The same bits as another scalar or vector type.
    pub(super) fn bitcast(&mut self, value: Value<'a>, to: Type<'a>) -> Value<'a> {
        self.by_rows(to, &[value], |emitter, ty, rows| match emitter.value_type(ty) {
            llvm if llvm == rows[0].llvm => rows[0],
            llvm => emitter.instruction(ty, format_args!("bitcast {} to {llvm}", rows[0])),
        })
    }

    /// `value` as it is in memory that has this order.
    pub(super) fn stored_form(&mut self, value: Value<'a>, order: Order) -> Value<'a> {
        let (ty, is_transposed) = (value.ty, is_transposed(value.ty, order));
        let llvm = self.memory_type(ty, order);
        match ty {
            _ if !is_transposed && !ty.is_bool() => value,
            _ if value.operand == ZERO || value.operand == POISON => {
                Value::raw(llvm, value.operand)
            }
            Type::Array(..) => {
                let parts = self.parts(value).into_iter();
                let parts: Vec<_> = parts.map(|part| self.stored_form(part, order)).collect();
                self.raw_array(llvm, &parts)
            }
            Type::Numeric(scalar, shape) if order == Order::ByElements => {
                self.convert(value, self.as_elements(scalar, shape))
            }
            _ => {
                let value = self.convert(value, stored_as(ty, BY_ROWS));
                if is_transposed { self.transpose(value) } else { value }
            }
        }
    }

    /// The inverse of [`stored_form`](Self::stored_form).
    pub(super) fn value_of_stored(
        &mut self,
        stored: Value<'a>,
        ty: Type<'a>,
        order: Order,
    ) -> Value<'a> {
        let is_transposed = is_transposed(ty, order);
        match ty {
            _ if !is_transposed && !ty.is_bool() => stored.retyped(ty),
            Type::Array(&element, length) => {
                let llvm = self.memory_type(element, order);
                let parts = (0..length).map(|index| {
                    let part = self.raw(llvm, format_args!("extractvalue {stored}, {index}"));
                    self.value_of_stored(part, element, order)
                });
                let parts: Vec<_> = parts.collect();
                self.compose(ty, &parts)
            }
            Type::Numeric(scalar, shape) if order == Order::ByElements => {
                self.convert(stored.retyped(self.as_elements(scalar, shape)), ty)
            }
            _ => {
                let value = stored.retyped(stored_as(ty, order));
                let value = if is_transposed { self.transpose(value) } else { value };
                self.convert(value, ty)
            }
        }
    }

    fn raw_array(&mut self, llvm: &'a str, parts: &[Value<'a>]) -> Value<'a> {
        if parts.iter().all(|part| part.is_constant()) {
            return Value::raw(
                llvm,
                Operand::Constant(self.text(format_args!("[{}]", List(parts)))),
            );
        }
        parts.iter().enumerate().fold(Value::raw(llvm, POISON), |whole, (index, part)| {
            self.raw(llvm, format_args!("insertvalue {whole}, {part}, {index}"))
        })
    }
}
