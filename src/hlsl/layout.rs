//! Where the parts of a value lie in a byte address buffer, which is also what `sizeof` counts.
//!
//! This is C's layout, as in Direct3D, with vectors and matrices aligned like their elements. It
//! does not depend on the flags that lay out other buffers, which is the back end's work.

use super::syntax::Order;
use super::types::object::Family;
use super::types::{Field, Struct, Type};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// With the padding at its end, so it is an array's stride too.
    pub size: u64,
    pub alignment: u64,
}

impl Layout {
    /// `None` for a type that has no bytes, such as `void` or a texture.
    pub fn of(ty: Type) -> Option<Self> {
        match ty {
            Type::Array(_, 0) => None,
            Type::Array(&element, length) => {
                let element = Self::of(element)?;
                Some(Self { size: element.size.checked_mul(length.into())?, ..element })
            }
            Type::Struct(definition) if definition.is_complete() => {
                Self::of_struct(definition, |_, _| {})
            }
            Type::Object(object) if object.family() == Family::BufferPointer => {
                Some(Self { size: 8, alignment: 8 })
            }
            _ => {
                let (scalar, shape) = ty.numeric()?;
                let alignment = u64::from(scalar.bits() / 8);
                Some(Self { size: alignment * u64::from(shape.count()), alignment })
            }
        }
    }

    /// Gives `visit` each of the struct's [slots](Struct::slots) and its offset.
    pub fn of_struct<'a>(
        definition: &Struct<'a>,
        mut visit: impl FnMut(&'a Field<'a>, u64),
    ) -> Option<Self> {
        let (mut end, mut alignment) = (0u64, 1);
        for field in definition.slots() {
            let member = Self::of(field.ty)?;
            let offset =
                explicit_offset(field).or(end.checked_next_multiple_of(member.alignment))?;
            visit(field, offset);
            end = end.max(offset.checked_add(member.size)?);
            alignment = alignment.max(member.alignment);
        }
        Some(Self { size: end.checked_next_multiple_of(alignment)?, alignment })
    }
}

pub fn size_of(ty: Type) -> Option<u64> {
    Layout::of(ty).map(|layout| layout.size)
}

fn explicit_offset(field: &Field) -> Option<u64> {
    field.declared.attribute("vk::offset")?.integer(0).map(u64::from)
}

/// Whether std430, with or without relaxed vectors, puts every struct in `ty` and each of their
/// members where this layout does. `ty` must have a size.
pub fn agrees_with_std430(ty: Type, is_relaxed: bool) -> bool {
    std430(ty, Order::default(), is_relaxed).is_some()
}

/// `None` if it does not agree.
fn std430(ty: Type, order: Order, is_relaxed: bool) -> Option<Layout> {
    match ty {
        Type::Array(&element, length) => {
            let Layout { size, alignment } = std430(element, order, is_relaxed)?;
            let stride = size.next_multiple_of(alignment);
            let is_padded = length > 1
                && matches!(element.innermost(), Type::Struct(_))
                && size_of(element) != Some(stride);
            (!is_padded).then_some(Layout { size: stride * u64::from(length), alignment })
        }
        Type::Struct(definition) => {
            let (mut members, mut end, mut alignment) = (Vec::new(), 0u64, 1);
            Layout::of_struct(definition, |field, offset| members.push((field, offset)))?;
            for (field, offset) in members {
                let member = std430(field.ty, field.declared.order, is_relaxed)?;
                let mut own = end.next_multiple_of(member.alignment);
                if let (true, Some((scalar, shape))) = (is_relaxed, field.ty.numeric())
                    && !shape.is_grid()
                    && scalar.bits() <= 32
                {
                    let packed = end.next_multiple_of((scalar.bits() / 8).into());
                    own = if packed % 16 + member.size > 16 {
                        end.next_multiple_of(16)
                    } else {
                        packed
                    };
                }
                if explicit_offset(field).unwrap_or(own) != offset {
                    return None;
                }
                (end, alignment) = (offset + member.size, alignment.max(member.alignment));
            }
            Some(Layout { size: end.next_multiple_of(alignment), alignment })
        }
        _ => {
            let (packed, shape) = (Layout::of(ty)?, ty.shape());
            let lanes = match (shape.extents(), order) {
                _ if !shape.is_grid() => shape.count(),
                ((_, columns), Order::RowMajor) => columns,
                ((rows, _), _) => rows,
            };
            let alignment = packed.alignment * u64::from(lanes.next_power_of_two());
            let size = if shape.is_grid() {
                alignment * u64::from(shape.count() / lanes)
            } else {
                packed.size
            };
            Some(Layout { size, alignment })
        }
    }
}
