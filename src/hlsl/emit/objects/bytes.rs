//! Values of any type in byte address buffers.
//!
//! A value is moved one vector or scalar at a time, at the offsets of its [`Layout`]. All share one
//! base pointer whose alignment is known, so the back end divides the offset by four only once, and
//! finds which half of a word a 16-bit member is in without code.

use super::STORAGE_POINTER;
use crate::hlsl::emit::Emitter;
use crate::hlsl::emit::instructions::Value;
use crate::hlsl::emit::types::{BY_ROWS, stored_as};
use crate::hlsl::grow;
use crate::hlsl::layout::Layout;
use crate::hlsl::types::{Shape, Struct, Type};

/// An address in a buffer.
#[derive(Clone, Copy)]
struct Cursor<'a> {
    base: Value<'a>,
    /// That of the base.
    alignment: u64,
    offset: u64,
}

impl Cursor<'_> {
    fn after(self, bytes: u64) -> Self {
        Self { offset: self.offset + bytes, ..self }
    }
}

impl<'a> Emitter<'a, '_> {
    pub(super) fn byte_pointer(
        &mut self,
        buffer: Value<'a>,
        offset: Value<'a>,
        alignment: u32,
    ) -> Value<'a> {
        self.resource_pointer(&[buffer, offset], format_args!("align {alignment}"))
    }

    pub(super) fn load_bytes(
        &mut self,
        buffer: Value<'a>,
        offset: Value<'a>,
        ty: Type<'a>,
    ) -> Value<'a> {
        let cursor = self.cursor(buffer, offset, ty);
        self.read_bytes(cursor, ty)
    }

    pub(super) fn store_bytes(&mut self, buffer: Value<'a>, offset: Value<'a>, value: Value<'a>) {
        let cursor = self.cursor(buffer, offset, value.ty);
        self.write_bytes(cursor, value);
    }

    /// DXC lets a 64-bit value start at any word.
    fn cursor(&mut self, buffer: Value<'a>, offset: Value<'a>, ty: Type<'a>) -> Cursor<'a> {
        let alignment = layout(ty).alignment.min(4);
        Cursor { base: self.byte_pointer(buffer, offset, alignment as u32), alignment, offset: 0 }
    }

    /// The pointer and the alignment of an access.
    fn byte_address(&mut self, Cursor { base, alignment, offset }: Cursor<'a>) -> String {
        let pointer = match offset {
            0 => base,
            _ => self.raw(STORAGE_POINTER, format_args!("getelementptr i8, {base}, i32 {offset}")),
        };
        format!("{pointer}, align {}", 1 << (alignment | offset).trailing_zeros())
    }

    fn read_bytes(&mut self, cursor: Cursor<'a>, ty: Type<'a>) -> Value<'a> {
        match ty {
            _ if ty.leaf_count() == 0 => self.zero(ty),
            Type::Struct(owner) => {
                let slots = slots(owner).into_iter();
                let slots: Vec<_> =
                    slots.map(|(ty, at)| grow(|| self.read_bytes(cursor.after(at), ty))).collect();
                let fields = owner.fields().iter().map(|field| {
                    match (slots[field.slot as usize], field.bits) {
                        (word, Some(bits)) => self.extract_bits(word, bits, field.ty),
                        (value, None) => value,
                    }
                });
                let fields: Vec<_> = fields.collect();
                self.compose(ty, &fields)
            }
            Type::Array(&element, length) => {
                let stride = layout(element).size;
                let elements = (0..length.into())
                    .map(|at: u64| self.read_bytes(cursor.after(at * stride), element));
                let elements: Vec<_> = elements.collect();
                self.compose(ty, &elements)
            }
            Type::Numeric(scalar, shape @ Shape::Matrix(rows, columns)) if shape.is_grid() => {
                let element = Type::of(scalar);
                let offsets = self.matrix_offsets(rows, columns, layout(element).size);
                let elements =
                    offsets.map(|at| self.read_bytes(cursor.after(at), element)).collect();
                self.assemble(ty, elements)
            }
            _ => {
                let (llvm, address) = (self.memory_type(ty, BY_ROWS), self.byte_address(cursor));
                let stored = self.raw(llvm, format_args!("load {llvm}, {address}"));
                self.value_of_stored(stored, ty, BY_ROWS)
            }
        }
    }

    fn write_bytes(&mut self, cursor: Cursor<'a>, value: Value<'a>) {
        match value.ty {
            ty if ty.leaf_count() == 0 => {}
            Type::Struct(owner) => {
                for (field, (ty, at)) in owner.slots().zip(slots(owner)) {
                    let slot = match field.bits {
                        Some(_) => self
                            .instruction(ty, format_args!("extractvalue {value}, {}", field.slot)),
                        None => self.field(value, owner, field),
                    };
                    grow(|| self.write_bytes(cursor.after(at), slot));
                }
            }
            Type::Array(&element, _) => {
                let offsets = (0..).step_by(layout(element).size as usize);
                self.parts(value)
                    .into_iter()
                    .zip(offsets)
                    .for_each(|(it, at)| self.write_bytes(cursor.after(at), it));
            }
            Type::Numeric(scalar, shape @ Shape::Matrix(rows, columns)) if shape.is_grid() => {
                let offsets = self.matrix_offsets(rows, columns, layout(Type::of(scalar)).size);
                for (at, element) in offsets.zip(0..) {
                    let element = self.swizzle(value, &[element]);
                    self.write_bytes(cursor.after(at), element);
                }
            }
            _ => {
                let (stored, address) =
                    (self.stored_form(value, BY_ROWS), self.byte_address(cursor));
                self.effect(format_args!("store {stored}, {address}"));
            }
        }
    }

    /// The offsets of a matrix's elements, row by row. As in DXC, no declared order bears on them.
    fn matrix_offsets(
        &self,
        rows: u8,
        columns: u8,
        size: u64,
    ) -> impl Iterator<Item = u64> + use<> {
        let is_by_rows = self.options.has_legacy_matrix_order;
        let position = move |at| if is_by_rows { at } else { at % columns * rows + at / columns };
        (0..rows * columns).map(move |at| u64::from(position(at)) * size)
    }
}

fn layout(ty: Type) -> Layout {
    Layout::of(ty).expect("the checker found that it has bytes")
}

/// The type and the offset of each slot. That of bitfields is their word.
fn slots<'a>(owner: &Struct<'a>) -> Vec<(Type<'a>, u64)> {
    let mut slots = Vec::new();
    Layout::of_struct(owner, |field, offset| {
        slots.push((field.bits.map_or(field.ty, |_| stored_as(field.ty, BY_ROWS)), offset));
    });
    slots
}
