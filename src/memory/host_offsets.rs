//! Translates the input's byte offsets into the host's, at run time.
//!
//! A typed buffer needs none of this, as its members are decorated with the host's offsets. One
//! that has become words does, where the two layouts differ. The offset is taken apart along the
//! input's type, by division in arrays and comparison in structs, and put together with the host's
//! strides:
//!
//! ```text
//! ; { <3 x i32>, i32 } has its second member at 16 for the input, and at 12 for the host
//! host = byte >= 16 ? byte - 16 + 12 : byte
//! ```

use super::offset::{Offset, divide, remainder};
use crate::ir::{Binary, Builder, HostLayout, IntPredicate, Rules, Type, TypeKind, Value};

/// The host's offset for `offset` into a `ty`, and whether there is one: the input's padding has
/// no counterpart.
pub(super) fn offset(
    builder: &mut Builder,
    ty: Type,
    rules: Rules,
    offset: Offset,
) -> (Value, Value) {
    Translator { layout: HostLayout::default(), rules }.of(builder, ty, offset)
}

struct Translator {
    layout: HostLayout,
    rules: Rules,
}

impl Translator {
    fn of(&mut self, builder: &mut Builder, ty: Type, mut offset: Offset) -> (Value, Value) {
        if let TypeKind::Array { element, stride, .. } = builder.types().kind(ty) {
            // Splitting off the subscript leaves a constant in most cases, so that the rest folds.
            let (whole, stride) = (offset.clone(), u64::from(stride));
            offset.take_multiples(stride);
            if let Some(constant) = offset.as_constant() {
                let within = builder.u32(constant.rem_euclid(stride as i64) as u32);
                let index = whole.emit(builder, stride);
                return self.element(builder, ty, element, index, within);
            }
            offset = whole;
        }
        let byte = offset.emit(builder, 1);
        self.translate(builder, ty, byte)
    }

    fn translate(&mut self, builder: &mut Builder, ty: Type, byte: Value) -> (Value, Value) {
        match builder.types().kind(ty) {
            TypeKind::Array { element, stride, len } => {
                let index = divide(builder, byte, stride.into());
                let within = remainder(builder, byte, stride.into());
                let (host, exists) = self.element(builder, ty, element, index, within);
                let last = len.wrapping_sub(1).into();
                let is_element = builder.compare_to(IntPredicate::ULe, index, last);
                (
                    host,
                    if len == 0 { exists } else { builder.binary(Binary::And, exists, is_element) },
                )
            }
            TypeKind::Struct(_) => self.member(builder, ty, byte),
            _ => (byte, builder.compare_to(IntPredicate::ULt, byte, builder.types().size(ty))),
        }
    }

    fn element(
        &mut self,
        builder: &mut Builder,
        array: Type,
        element: Type,
        index: Value,
        within: Value,
    ) -> (Value, Value) {
        let stride = self.layout.of(builder.types(), array, self.rules).stride;
        let (inner, exists) = self.translate(builder, element, within);
        let start = builder.binary_by(Binary::Mul, index, stride);
        (builder.binary(Binary::Add, start, inner), exists)
    }

    fn member(&mut self, builder: &mut Builder, ty: Type, byte: Value) -> (Value, Value) {
        let placement = self.layout.of(builder.types(), ty, self.rules);
        let mut result = (builder.u32(0), builder.zero(Type::BOOL));
        for (&host_start, index) in placement.offsets.iter().zip(0..) {
            let (member, start) = builder.types().part(ty, index);
            let is_reached = builder.compare_to(IntPredicate::UGe, byte, start);
            let within = builder.binary_by(Binary::Sub, byte, start);
            let (inner, exists) = self.translate(builder, member, within);
            let host = builder.binary_by(Binary::Add, inner, host_start);
            result = (
                builder.select(is_reached, host, result.0),
                builder.select(is_reached, exists, result.1),
            );
        }
        result
    }
}
