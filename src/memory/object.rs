//! A variable, buffer or pointer parameter, and the types that it has on the way to SPIR-V.
//!
//! | Type | Is | Example |
//! |---|---|---|
//! | Declared | What the input says | `{ ptr, <8 x float> }` |
//! | Shape | That, with leaves that SPIR-V can keep in memory | `{ <2 x i32>, [8 x float] }` |
//! | Words | What replaces the shape if some access does not fit it | `[16 x i32]` |
//!
//! A shape has the offsets of the declared type, so the input's addresses hold for both.

use cranelift_entity::SecondaryMap;

use super::offset::UNBOUNDED;
use crate::ir::{HostLayout, Pool, Rules, Storage, Type, TypeKind, Types};

#[derive(Clone, Copy, Debug)]
pub(super) struct Object {
    pub storage: Storage,
    /// The declared type with [storable leaves](storable), at the same offsets. Paths lead
    /// through it.
    pub shape: Type,
    /// The bytes allocated, or [`UNBOUNDED`] if the host decides that.
    pub size: u64,
    pub is_writable: bool,
    /// The type is part of the module's interface, and words would hide it. So it is kept at the
    /// price of more code, such as [cases](super::cases).
    pub is_interface: bool,
    /// Its booleans and bytes become words. So do those of all that stages exchange, except for
    /// `CullPrimitiveEXT`.
    pub widens_leaves: bool,
    /// The source language can keep data in its padding.
    pub may_use_padding: bool,
    /// The host's layout rules, if they place some leaf elsewhere than the input does.
    pub host_rules: Option<Rules>,
    /// Set if it becomes an array of words.
    pub words: Option<Words>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Words {
    /// `i32`, or `i64` if some atomic operation needs that.
    pub unit: Type,
    pub array: Type,
    /// The distance between a buffer's elements for the host.
    pub host_stride: u64,
}

impl Object {
    /// The type of the variable in the output. A stage variable is never an array of words
    /// itself, as the other stage must agree on its type.
    pub fn declared_type(&self, types: &mut Types) -> Type {
        match self.words {
            Some(words) if !self.storage.is_exchanged() => words.array,
            _ => self.output_type(types, self.shape),
        }
    }

    pub fn reference_type(&self, pool: &mut Pool) -> Type {
        let pointee = self.declared_type(&mut pool.types);
        pool.types.reference(self.storage, pointee)
    }

    /// Whether a part of the shape has another [type in the output](Self::output_type).
    pub fn changes_leaves_of(&self, types: &Types, part: Type) -> bool {
        self.widens_leaves && any_leaf(types, part, &is_odd_integer)
    }

    /// The type in the output of a part of the shape. Stages exchange no booleans or bytes.
    pub fn output_type(&self, types: &mut Types, part: Type) -> Type {
        match self.widens_leaves {
            true if types.is_aggregate(part) => {
                types.map_parts(part, |types, part| self.output_type(types, part))
            }
            true if is_odd_integer(types, part) => types.with_element(part, Type::I32),
            _ => part,
        }
    }
}

/// `ty` with each leaf that SPIR-V could not keep in memory replaced by one of the same bytes.
pub(super) fn storable(
    types: &mut Types,
    ty: Type,
    is_external: bool,
    known: &mut SecondaryMap<Type, Option<Type>>,
) -> Type {
    if let Some(shape) = known[ty] {
        return shape;
    }
    let lane_bits = types.scalar_bits(ty);
    let shape = match types.kind(ty) {
        _ if types.is_opaque(ty) => types.vector(Type::I32, (types.size(ty) / 4) as u32),
        TypeKind::Vector { .. } if !lane_bits.is_multiple_of(8) => types.int(types.bits(ty)),
        TypeKind::Vector { element, lanes } => {
            let has_limbs = types.is_int(ty) && lane_bits > 32 && !is_external;
            if lanes > 4 || has_limbs { types.array(element, lanes) } else { ty }
        }
        _ => types.map_parts(ty, |types, part| storable(types, part, is_external, known)),
    };
    known[ty] = Some(shape);
    shape
}

/// Whether `ty` has integers of a width that no host or other stage can be given.
pub(super) fn is_odd_integer(types: &Types, ty: Type) -> bool {
    types.is_int(ty) && !matches!(types.scalar_bits(ty), 16 | 32 | 64)
}

/// Whether all leaves are numbers, rather than of a foreign type.
pub(super) fn is_numeric(types: &Types, ty: Type) -> bool {
    !any_leaf(types, ty, &|types, leaf| types.bits(leaf) == 0)
}

/// Whether `test` holds for the type of some leaf.
pub(super) fn any_leaf(types: &Types, ty: Type, test: &impl Fn(&Types, Type) -> bool) -> bool {
    match types.kind(ty) {
        TypeKind::Array { element, .. } => any_leaf(types, element, test),
        TypeKind::Struct(_) => types.parts(ty).any(|(member, _)| any_leaf(types, member, test)),
        _ => test(types, ty),
    }
}

/// The array of words that covers an object, as `rules` lay it out if the host sees it.
pub(super) fn words_for(
    types: &mut Types,
    object: &Object,
    rules: Option<Rules>,
    is_wide: bool,
) -> Words {
    let unit = if is_wide { Type::I64 } else { Type::I32 };
    let host = rules.map(|rules| HostLayout::default().of(types, object.shape, rules));
    // Arrays in a constant buffer have a stride of 16 bytes, so words come in fours there.
    let element = types.vector(unit, if object.storage == Storage::Uniform { 4 } else { 1 });
    let size = host.as_ref().map_or(object.size.max(types.size(object.shape)), |host| host.size);
    let len = match object.size == UNBOUNDED as u64 {
        true => 0,
        false => size.div_ceil(types.size(element)).max(1) as u32,
    };
    Words {
        unit,
        array: types.array(element, len),
        host_stride: host.map_or(0, |host| host.stride),
    }
}
