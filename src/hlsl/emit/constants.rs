//! Constants, spelled for LLVM.

use half::f16;

use super::Emitter;
use super::instructions::{List, Operand, Value};
use super::types::{BY_ROWS, field_order, is_transposed, stored_as};
use crate::hlsl::constant::Number;
use crate::hlsl::syntax::Order;
use crate::hlsl::types::{Scalar, Type};

impl<'a> Emitter<'a, '_> {
    /// The constant that has one of `numbers` in each leaf.
    pub(super) fn constant(&mut self, ty: Type<'a>, numbers: &[Number]) -> Value<'a> {
        let is_zero = |number: &Number| match *number {
            Number::Int(value) => value == 0,
            Number::Float(value) => value.to_bits() == 0,
        };
        match (ty.scalar(), numbers) {
            (Some(scalar), &[number]) => self.number(scalar, number).retyped(ty),
            _ if numbers.iter().all(is_zero) => self.zero(ty),
            _ if ty.is_aggregate() => self.stored_constant(ty, BY_ROWS, numbers).retyped(ty),
            _ => {
                let leaves = ty.leaves().zip(numbers);
                let leaves = leaves.map(|(leaf, number)| self.constant(leaf, &[*number])).collect();
                self.assemble(ty, leaves)
            }
        }
    }

    /// The same as it is in memory that has this order. No instruction is needed to make it.
    pub(super) fn stored_constant(
        &mut self,
        ty: Type<'a>,
        order: Order,
        mut numbers: &[Number],
    ) -> Value<'a> {
        let mut next = |part: Type| numbers.split_off(..part.leaf_count() as usize).unwrap_or(&[]);
        let mut members = Vec::new();
        match ty {
            Type::Array(&element, length) => members
                .extend((0..length).map(|_| self.stored_constant(element, order, next(element)))),
            Type::Struct(owner) => {
                for field in owner.fields() {
                    let order = field_order(owner, field);
                    let mut member = self.stored_constant(field.ty, order, next(field.ty));
                    if let Some(bits) = field.bits {
                        let shared = members.drain(field.slot as usize..).next();
                        let word = shared.unwrap_or_else(|| self.zero(member.ty));
                        member = self.insert_bits(word, bits, member);
                    }
                    members.push(member);
                }
            }
            Type::Numeric(scalar, shape) if order == Order::ByElements => {
                return self.constant(self.as_elements(scalar, shape), numbers);
            }
            _ if is_transposed(ty, order) => {
                let columns = ty.shape().extents().1 as usize;
                let column = |at| numbers.iter().skip(at).step_by(columns).copied();
                let numbers: Vec<_> = (0..columns).flat_map(column).collect();
                return self.constant(stored_as(ty, order), &numbers);
            }
            _ => return self.constant(stored_as(ty, order), numbers),
        }
        Value { llvm: self.memory_type(ty, order), ..self.composite_constant(ty, &members) }
    }

    pub(super) fn number(&mut self, scalar: Scalar, number: Number) -> Value<'a> {
        let operand = match number {
            Number::Int(value) => Operand::Integer(value),
            Number::Float(value) if scalar.bits() == 16 => Operand::Constant(
                self.text(format_args!("0xH{:04X}", f16::from_f64(value).to_bits())),
            ),
            Number::Float(value) => {
                // A `float` is spelled as the double that equals it.
                let value = if scalar.bits() == 32 { (value as f32).into() } else { value };
                Operand::Constant(self.text(format_args!("0x{:016X}", f64::to_bits(value))))
            }
        };
        self.typed(Type::of(scalar), operand)
    }

    /// A numeric constant with `value` in every element.
    pub(super) fn uniform_constant(&mut self, ty: Type<'a>, value: f64) -> Value<'a> {
        let scalar = ty.scalar().unwrap_or(Scalar::Float);
        let number = self.number(scalar, Number::Float(value).convert(Scalar::Double, scalar));
        self.splat(number, ty)
    }

    pub(super) fn zero(&mut self, ty: Type<'a>) -> Value<'a> {
        let is_integer = ty.leaf_count() == 1 && ty.scalar().is_some_and(|it| !it.is_float());
        self.typed(ty, if is_integer { Operand::Integer(0) } else { ZERO })
    }

    pub(super) fn poison(&mut self, ty: Type<'a>) -> Value<'a> {
        self.typed(ty, POISON)
    }

    /// A vector, an array or a struct of constants.
    pub(super) fn composite_constant(&mut self, ty: Type<'a>, parts: &[Value<'a>]) -> Value<'a> {
        let (open, close) = match ty {
            Type::Struct(_) => ('{', '}'),
            _ if ty.is_aggregate() || ty.shape().is_grid() => ('[', ']'),
            _ => ('<', '>'),
        };
        let text = self.text(format_args!("{open}{}{close}", List(parts)));
        self.typed(ty, Operand::Constant(text))
    }

    pub(super) fn typed(&mut self, ty: Type<'a>, operand: Operand<'a>) -> Value<'a> {
        Value { ty, llvm: self.value_type(ty), operand }
    }
}

pub(super) const ZERO: Operand = Operand::Constant("zeroinitializer");
pub(super) const POISON: Operand = Operand::Constant("poison");
