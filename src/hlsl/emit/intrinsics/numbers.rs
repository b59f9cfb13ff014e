//! The functions of each element that are more than one call.

use super::{Emitter, Value};
use crate::hlsl::constant::Number;
use crate::hlsl::syntax::Binary;
use crate::hlsl::types::{Scalar, Type};

impl<'a> Emitter<'a, '_> {
    pub(super) fn absolute(&mut self, value: Value<'a>) -> Value<'a> {
        if value.ty.is_float() {
            self.call_by_rows("llvm.fabs", value.ty, &[value])
        } else if value.ty.is_signed() {
            let least_is_poison = self.number(Scalar::Bool, Number::Int(0));
            self.call_by_rows("llvm.abs", value.ty, &[value, least_is_poison])
        } else {
            value
        }
    }

    pub(super) fn sign(&mut self, value: Value<'a>, ty: Type<'a>) -> Value<'a> {
        if value.ty.is_float() || value.ty.is_signed() {
            return self.call_by_rows("llvm.spv.sign", ty, &[value]);
        }
        let is_positive = self.convert_elements(value, Scalar::Bool);
        self.convert(is_positive, ty)
    }

    pub(super) fn clamp(&mut self, value: Value<'a>, low: Value<'a>, high: Value<'a>) -> Value<'a> {
        let names = ["llvm.spv.nclamp", "llvm.spv.sclamp", "llvm.spv.uclamp"];
        self.call_by_kind(names, &[value, low, high])
    }

    pub(super) fn multiply_add(&mut self, a: Value<'a>, b: Value<'a>, c: Value<'a>) -> Value<'a> {
        if a.ty.is_float() {
            return self.call_by_rows("llvm.fmuladd", a.ty, &[a, b, c]);
        }
        let product = self.binary(Binary::Multiply, a, b);
        self.binary(Binary::Add, product, c)
    }

    pub(super) fn reciprocal(&mut self, value: Value<'a>) -> Value<'a> {
        let one = self.uniform_constant(value.ty, 1.0);
        self.binary(Binary::Divide, one, value)
    }

    /// Unlike C's, HLSL's exponent is a float.
    pub(super) fn load_exponent(&mut self, value: Value<'a>, exponent: Value<'a>) -> Value<'a> {
        let factor = self.call_by_rows("llvm.exp2", value.ty, &[exponent]);
        self.binary(Binary::Multiply, value, factor)
    }

    /// The significand, and the exponent as a float.
    pub(super) fn split_exponent(&mut self, value: Value<'a>) -> (Value<'a>, Value<'a>) {
        let mut exponents = Vec::new();
        let significand = self.by_rows(value.ty, &[value], |emitter, ty, rows| {
            let integers = ty.with_scalar(Scalar::Int);
            let second = emitter.value_type(integers);
            let pair = emitter.text(format_args!("{{ {}, {second} }}", rows[0].llvm));
            let pair = emitter.raw_call("llvm.frexp", pair, rows);
            exponents.push(emitter.instruction(integers, format_args!("extractvalue {pair}, 1")));
            emitter.instruction(ty, format_args!("extractvalue {pair}, 0"))
        });
        (significand, self.assemble(value.ty, exponents.into()))
    }

    /// The fraction and the whole part. Unlike in C, the fraction of a whole number is +0, and that
    /// of an infinity NaN.
    pub(super) fn split_whole(&mut self, value: Value<'a>) -> (Value<'a>, Value<'a>) {
        let whole = self.call_by_rows("llvm.trunc", value.ty, &[value]);
        (self.binary(Binary::Subtract, value, whole), whole)
    }
}
