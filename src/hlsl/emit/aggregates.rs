//! Takes values apart and puts them together.
//!
//! A value's *parts* are the lanes of a vector, the rows of a matrix, the elements of an array or
//! the fields of a struct. Casts, constructors and initialiser lists all come down to
//! [`Emitter::assemble`], which splits its input only as far as the result needs.

use std::collections::VecDeque;

use super::Emitter;
use super::constants::{POISON, ZERO};
use super::instructions::{List, Operand, Value};
use super::types::{BY_ROWS, field_order, stored_as};
use crate::hlsl::syntax::{Binary, Order};
use crate::hlsl::types::{Bits, Field, Scalar, Shape, Struct, Type};

impl<'a> Emitter<'a, '_> {
    /// The parts of `value`. A matrix that is held as a vector has its elements for parts.
    pub(super) fn parts(&mut self, value: Value<'a>) -> Vec<Value<'a>> {
        match value.ty {
            Type::Struct(owner) => {
                owner.fields().iter().map(|it| self.field(value, owner, it)).collect()
            }
            ty => (0..part_count(ty)).map(|index| self.part(value, index)).collect(),
        }
    }

    /// A part of anything but a struct.
    pub(super) fn part(&mut self, whole: Value<'a>, index: u32) -> Value<'a> {
        let ty = part_type(whole.ty);
        match whole.ty {
            Type::Array(..) => self.extract(whole, index, ty, BY_ROWS),
            _ if whole.ty.shape().is_grid() => {
                self.instruction(ty, format_args!("extractvalue {whole}, {index}"))
            }
            _ => self.lane(whole, Value::uint(index)),
        }
    }

    /// A lane of a value that is held as a vector or a scalar.
    pub(super) fn lane(&mut self, vector: Value<'a>, index: Value<'a>) -> Value<'a> {
        let ty = part_type(vector.ty);
        if vector.ty.shape().count() == 1 {
            return vector.retyped(ty);
        }
        self.instruction(ty, format_args!("extractelement {vector}, {index}"))
    }

    pub(super) fn field(
        &mut self,
        whole: Value<'a>,
        owner: &Struct,
        field: &Field<'a>,
    ) -> Value<'a> {
        match field.bits {
            Some(bits) => {
                let word = self.extract(whole, field.slot, stored_as(field.ty, BY_ROWS), BY_ROWS);
                self.extract_bits(word, bits, field.ty)
            }
            None => self.extract(whole, field.slot, field.ty, field_order(owner, field)),
        }
    }

    fn extract(&mut self, whole: Value<'a>, index: u32, ty: Type<'a>, order: Order) -> Value<'a> {
        let llvm = self.memory_type(ty, order);
        let stored = self.raw(llvm, format_args!("extractvalue {whole}, {index}"));
        self.value_of_stored(stored, ty, order)
    }

    /// The inverse of [`parts`](Self::parts).
    pub(super) fn compose(&mut self, ty: Type<'a>, parts: &[Value<'a>]) -> Value<'a> {
        let members: Vec<_> = match ty {
            Type::Struct(owner) => self.slots(owner, parts),
            Type::Array(..) => parts.iter().map(|&part| self.stored_form(part, BY_ROWS)).collect(),
            _ if ty.shape().count() == 1 => return parts[0].retyped(ty),
            _ => parts.to_vec(),
        };
        self.gather(ty, &members)
    }

    /// The value whose LLVM members are `members`.
    fn gather(&mut self, ty: Type<'a>, members: &[Value<'a>]) -> Value<'a> {
        if members.iter().all(|member| member.is_constant()) {
            return self.composite_constant(ty, members);
        }
        if !ty.is_aggregate() && !ty.shape().is_grid() {
            return self.gather_lanes(ty, members);
        }
        let mut whole = self.poison(ty);
        for (index, member) in members.iter().enumerate() {
            whole = self.instruction(ty, format_args!("insertvalue {whole}, {member}, {index}"));
        }
        whole
    }

    fn gather_lanes(&mut self, ty: Type<'a>, lanes: &[Value<'a>]) -> Value<'a> {
        let mut vector = self.poison(ty);
        if lanes.iter().all(|lane| lane.operand == lanes[0].operand) {
            let first =
                self.instruction(ty, format_args!("insertelement {vector}, {}, i32 0", lanes[0]));
            let mask = format_args!("<{} x i32> zeroinitializer", lanes.len());
            return self.instruction(ty, format_args!("shufflevector {first}, {vector}, {mask}"));
        }
        if lanes.iter().any(|lane| lane.is_constant()) {
            let constant = |&lane: &Value<'a>| {
                if lane.is_constant() { lane } else { Value { operand: POISON, ..lane } }
            };
            vector = self.composite_constant(ty, &lanes.iter().map(constant).collect::<Vec<_>>());
        }
        for (index, lane) in lanes.iter().enumerate().filter(|(_, lane)| !lane.is_constant()) {
            vector =
                self.instruction(ty, format_args!("insertelement {vector}, {lane}, i32 {index}"));
        }
        vector
    }

    fn slots(&mut self, owner: &Struct<'a>, parts: &[Value<'a>]) -> Vec<Value<'a>> {
        let mut slots = Vec::new();
        for (field, &part) in owner.fields().iter().zip(parts) {
            let slot = match field.bits {
                Some(bits) => {
                    let shared = slots.drain(field.slot as usize..).next();
                    let word = shared.unwrap_or_else(|| self.zero(stored_as(field.ty, BY_ROWS)));
                    self.insert_bits(word, bits, part)
                }
                None => self.stored_form(part, field_order(owner, field)),
            };
            slots.push(slot);
        }
        slots
    }

    /// The value of type `ty` whose leaves are the first leaves of `inputs`, each converted.
    pub(super) fn assemble(&mut self, ty: Type<'a>, mut inputs: VecDeque<Value<'a>>) -> Value<'a> {
        self.take(ty, &mut inputs)
    }

    fn take(&mut self, ty: Type<'a>, inputs: &mut VecDeque<Value<'a>>) -> Value<'a> {
        if ty.leaf_count() == 0 {
            return self.zero(ty);
        }
        while let Some(&first) = inputs.front() {
            let (have, need) = (first.ty.leaf_count(), ty.leaf_count());
            let are_numeric = first.ty.numeric().is_some() && ty.numeric().is_some();
            let is_flat = !first.ty.shape().is_grid() && !ty.shape().is_grid();
            let fits = first.ty == ty || are_numeric && is_flat && have == need;
            let is_whole = first.ty.is_aggregate() || first.ty.shape().count() > 1;
            if !fits && have != 0 && (have < need || !is_whole && ty.is_aggregate()) {
                break;
            }
            inputs.pop_front();
            if fits || !is_whole {
                return self.convert(first, ty);
            }
            if have != 0 {
                self.parts(first).into_iter().rev().for_each(|part| inputs.push_front(part));
            }
        }
        self.build(ty, |emitter, part| emitter.take(part, inputs))
    }

    /// Composes a value of what `make` gives for the type of each part.
    pub(super) fn build(
        &mut self,
        ty: Type<'a>,
        mut make: impl FnMut(&mut Self, Type<'a>) -> Value<'a>,
    ) -> Value<'a> {
        let parts: Vec<_> = match ty {
            Type::Struct(owner) => {
                owner.fields().iter().map(|field| make(self, field.ty)).collect()
            }
            _ => (0..part_count(ty)).map(|_| make(self, part_type(ty))).collect(),
        };
        self.compose(ty, &parts)
    }

    /// The numeric value with `scalar`, which has the right type, in every element.
    pub(super) fn splat(&mut self, scalar: Value<'a>, ty: Type<'a>) -> Value<'a> {
        let part = if ty.shape().is_grid() { self.splat(scalar, part_type(ty)) } else { scalar };
        self.compose(ty, &vec![part; part_count(ty) as usize])
    }

    /// These elements of a numeric value, counted row by row, as a vector or a scalar.
    pub(super) fn swizzle(&mut self, whole: Value<'a>, elements: &[u8]) -> Value<'a> {
        let (scalar, shape) = whole.ty.numeric().unwrap_or((Scalar::Uint, Shape::Scalar));
        let (ty, (_, columns)) = (Type::vector(scalar, elements.len() as u32), shape.extents());
        let row_of = |element: &u8| u32::from(*element) / columns;
        if shape.is_grid() {
            let runs = elements.chunk_by(|a, b| row_of(a) == row_of(b)).map(|run| {
                let row = self.part(whole, row_of(&run[0]));
                self.swizzle(row, &run.iter().map(|it| it % columns as u8).collect::<Vec<_>>())
            });
            let runs = runs.collect();
            return self.assemble(ty, runs);
        }
        match *elements {
            [lane] => self.lane(whole, Value::uint(lane.into())),
            _ if shape.count() == 1 => self.splat(whole, ty),
            _ if elements.iter().copied().eq(0..shape.count() as u8) => whole.retyped(ty),
            _ => {
                let mask: Vec<_> = elements.iter().map(|&lane| Value::uint(lane.into())).collect();
                let (lanes, mask, llvm) = (mask.len(), List(&mask), whole.llvm);
                let operands = format_args!("{whole}, {llvm} poison, <{lanes} x i32> <{mask}>");
                self.instruction(ty, format_args!("shufflevector {operands}"))
            }
        }
    }

    /// Applies `operation` to each row of matrices, or once to anything else. The result has the
    /// type `ty`, and `operation` is given the type that its own result must have.
    pub(super) fn by_rows(
        &mut self,
        ty: Type<'a>,
        operands: &[Value<'a>],
        mut operation: impl FnMut(&mut Self, Type<'a>, &[Value<'a>]) -> Value<'a>,
    ) -> Value<'a> {
        if !ty.shape().is_grid() {
            return operation(self, ty, operands).retyped(ty);
        }
        let mut index = 0;
        self.build(ty, |emitter, row| {
            let of_row = |&it: &Value<'a>| {
                if it.ty.shape().is_grid() { emitter.part(it, index) } else { it }
            };
            let rows: Vec<_> = operands.iter().map(of_row).collect();
            index += 1;
            operation(emitter, row, &rows)
        })
    }

    pub(super) fn transpose(&mut self, matrix: Value<'a>) -> Value<'a> {
        let Type::Numeric(scalar, shape @ Shape::Matrix(rows, columns)) = matrix.ty else {
            return matrix;
        };
        let ty = Type::Numeric(scalar, Shape::Matrix(columns, rows));
        if !shape.is_grid() || matrix.operand == ZERO {
            return self.typed(ty, matrix.operand);
        } else if scalar.is_float() {
            return self.intrinsic_call("llvm.spv.matrix.transpose", ty, &[matrix]);
        }
        let column = |at| (0..rows).map(|row| row * columns + at).collect::<Vec<_>>();
        let columns: Vec<_> = (0..columns).map(|at| self.swizzle(matrix, &column(at))).collect();
        self.compose(ty, &columns)
    }

    /// The bitfield of type `ty` in `word`.
    pub(super) fn extract_bits(&mut self, word: Value<'a>, bits: Bits, ty: Type<'a>) -> Value<'a> {
        let scalar = stored_as(ty, BY_ROWS).scalar().unwrap_or(Scalar::Uint);
        let word = word.retyped(Type::of(scalar));
        let value = if scalar.is_signed() {
            let high =
                self.by(Binary::ShiftLeft, word, (scalar.bits() - bits.offset - bits.width).into());
            self.by(Binary::ShiftRight, high, (scalar.bits() - bits.width).into())
        } else {
            let low = self.by(Binary::ShiftRight, word, bits.offset.into());
            self.by(Binary::And, low, mask(bits.width))
        };
        self.convert(value, ty)
    }

    /// `word` with `value` in the place of a bitfield.
    pub(super) fn insert_bits(
        &mut self,
        word: Value<'a>,
        bits: Bits,
        value: Value<'a>,
    ) -> Value<'a> {
        let value = self.convert(value, word.ty);
        let value = self.by(Binary::And, value, mask(bits.width));
        let value = self.by(Binary::ShiftLeft, value, bits.offset.into());
        let others = self.by(Binary::And, word, !(mask(bits.width) << bits.offset));
        self.binary(Binary::Or, others, value)
    }

    /// An operation on an integer and a constant.
    fn by(&mut self, operator: Binary, value: Value<'a>, constant: i64) -> Value<'a> {
        let constant = Value { operand: Operand::Integer(constant), ..value };
        let constant = self.convert(constant.retyped(Type::of(Scalar::Int64)), value.ty);
        self.binary(operator, value, constant)
    }
}

fn mask(width: u32) -> i64 {
    u64::MAX.unbounded_shr(64 - width).cast_signed()
}

fn part_count(ty: Type) -> u32 {
    match ty.element() {
        Some((_, count)) if ty.is_aggregate() || ty.shape().is_grid() => count,
        _ => ty.shape().count(),
    }
}

fn part_type(ty: Type) -> Type {
    match (ty.element(), ty.scalar()) {
        (Some((element, _)), _) if ty.is_aggregate() || ty.shape().is_grid() => element,
        (_, scalar) => scalar.map_or(ty, Type::of),
    }
}
