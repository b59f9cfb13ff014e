//! The source's types. Their sizes and offsets count bits.

use std::ops::Range;

use cranelift_entity::entity_impl;

use super::{DebugInfo, SourceLine};
use crate::ir::{Type, TypeKind, Types};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct SourceType(u32);
entity_impl!(SourceType, "source");

#[derive(Clone, Debug)]
pub(crate) struct SourceTypeData {
    pub name: String,
    pub bits: u64,
    pub position: Option<SourceLine>,
    pub kind: SourceTypeKind,
}

#[derive(Clone, Debug)]
pub(crate) enum SourceTypeKind {
    /// Its values have `held` bits in the output, which may be more than in the source.
    Basic {
        encoding: Encoding,
        held: u32,
    },
    Enum {
        underlying: SourceType,
        enumerators: Vec<(String, i64)>,
    },
    /// Two to four scalars.
    Vector {
        lane: SourceType,
        count: u32,
    },
    /// Two to four vectors, which are its rows or its columns.
    Matrix {
        vector: SourceType,
        count: u32,
        is_column_major: bool,
    },
    Array {
        element: SourceType,
        count: u32,
    },
    Record {
        fields: Vec<Field>,
        is_union: bool,
    },
    /// Another name for a type. Nothing has it as its type.
    Alias(SourceType),
    /// Logical addressing gives it no value that could be shown.
    Pointer(SourceType),
    /// A resource, or anything else of which only the name is known.
    Opaque,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Encoding {
    Boolean,
    Float,
    Signed,
    Unsigned,
}

/// A member or a base of a struct or union.
#[derive(Clone, Debug)]
pub(crate) struct Field {
    pub name: String,
    pub position: Option<SourceLine>,
    pub part: Part,
}

/// Some bits of a value, and their type. Those of a bitfield are fewer than its type's.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Part {
    pub ty: SourceType,
    pub offset: u64,
    pub bits: u64,
}

impl Part {
    pub fn range(self) -> Range<u64> {
        self.offset..self.offset + self.bits
    }
}

impl DebugInfo {
    pub fn whole(&self, ty: SourceType) -> Part {
        Part { ty, offset: 0, bits: self.types[ty].bits }
    }

    /// The encoding of a number or an enum, and the bits that its values have in the output.
    pub fn scalar(&self, ty: SourceType) -> Option<(Encoding, u32)> {
        match self.types[ty].kind {
            SourceTypeKind::Basic { encoding, held } => Some((encoding, held)),
            SourceTypeKind::Enum { underlying, .. } => self.scalar(underlying),
            _ => None,
        }
    }

    /// The type and the number of the lanes, vectors or elements of a type that has such.
    pub fn elements(&self, ty: SourceType) -> Option<(SourceType, u32)> {
        match self.types[ty].kind {
            SourceTypeKind::Vector { lane: element, count }
            | SourceTypeKind::Matrix { vector: element, count, .. }
            | SourceTypeKind::Array { element, count } => Some((element, count)),
            _ => None,
        }
    }

    /// The direct parts of `whole` that have some of `bits`, each with its index. All offsets count
    /// from the same place as that of `whole`.
    pub fn parts_in(&self, whole: Part, bits: &Range<u64>) -> Vec<(u32, Part)> {
        let placed = |part: Part| Part { offset: whole.offset + part.offset, ..part };
        if let SourceTypeKind::Record { fields, .. } = &self.types[whole.ty].kind {
            let parts = (0..).zip(fields.iter().map(|field| placed(field.part)));
            let overlaps = |part: Part| part.offset < bits.end && bits.start < part.range().end;
            return parts.filter(|&(_, part)| overlaps(part)).collect();
        }
        let Some((element, count)) = self.elements(whole.ty) else { return Vec::new() };
        let element = self.whole(element);
        let stride = element.bits.max(1);
        let first = bits.start.saturating_sub(whole.offset) / stride;
        let end = bits.end.saturating_sub(whole.offset).div_ceil(stride).min(count.into());
        (first..end)
            .map(|at| (at as u32, placed(Part { offset: at * stride, ..element })))
            .collect()
    }

    /// Whether a debugger may take a `ty` for a `source`: the two have the same parts at the same
    /// offsets, down to scalars of the same widths.
    pub fn fits(&self, source: SourceType, types: &Types, ty: Type) -> bool {
        let data = &self.types[source];
        let fits_at = |index: u32, part: Part| {
            let (ty, offset) = types.part(ty, index);
            8 * offset == part.offset
                && part.bits == self.types[part.ty].bits
                && self.fits(part.ty, types, ty)
        };
        if let Some((_, held)) = self.scalar(source) {
            let is_number = matches!(types.kind(ty), TypeKind::Int(_) | TypeKind::Float(_));
            is_number && types.bits(ty) == held && data.bits == u64::from(held)
        } else if let SourceTypeKind::Record { fields, is_union: false } = &data.kind {
            types.is_aggregate(ty)
                && types.part_count(ty) as usize == fields.len()
                && (0..).zip(fields).all(|(index, field)| fits_at(index, field.part))
        } else if let Some((element, count @ 1..)) = self.elements(source) {
            let element = self.whole(element);
            let last = Part { offset: u64::from(count - 1) * element.bits, ..element };
            let is_sequence = match data.kind {
                SourceTypeKind::Vector { .. } => types.is_vector(ty),
                _ => matches!(types.kind(ty), TypeKind::Array { .. }),
            };
            is_sequence && types.part_count(ty) == count && fits_at(count - 1, last)
        } else {
            false
        }
    }
}
