//! A variable or buffer, and the types that it goes by: its shape, its words, its declaration.

use cranelift_entity::SecondaryMap;

use super::offset::UNBOUNDED;
use crate::ir::{HostLayout, Pool, Rules, Storage, Type, TypeKind, Types};

#[derive(Clone, Copy, Debug)]
pub(super) struct Object {
    pub storage: Storage,
    /// The declared type with [storable leaves](storable), at the same offsets. Paths lead
    /// through it.
    pub shape: Type,
    pub size: u64,
    pub is_writable: bool,
    /// An access that may reach several members is [split into cases](super::cases), as the type
    /// is part of the module's interface and words would hide it.
    pub splits_accesses: bool,
    /// How the host lays it out, if that is not how the input does.
    pub moved_by: Option<Rules>,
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
            Some(words) if !self.storage.is_stage_variable() => words.array,
            _ => self.held_as(types, self.shape),
        }
    }

    pub fn reference_type(&self, pool: &mut Pool) -> Type {
        let pointee = self.declared_type(&mut pool.types);
        pool.types.reference(self.storage, pointee)
    }

    /// Whether a part of the shape is [held as](Self::held_as) another type.
    pub fn changes_leaves_of(&self, types: &Types, part: Type) -> bool {
        self.storage.is_stage_variable() && any_leaf(types, part, &is_private_integer)
    }

    /// The type in the output of a part of the shape. Stages exchange no booleans or bytes.
    pub fn held_as(&self, types: &mut Types, part: Type) -> Type {
        match self.storage.is_stage_variable() {
            true if types.is_aggregate(part) => {
                types.map_parts(part, |types, part| self.held_as(types, part))
            }
            true if is_private_integer(types, part) => types.with_element(part, Type::I32),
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
        _ if types.is_opaque(ty) => types.vector(Type::I32, 2),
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
pub(super) fn is_private_integer(types: &Types, ty: Type) -> bool {
    types.is_int(ty) && !matches!(types.scalar_bits(ty), 16 | 32 | 64)
}

/// Whether all leaves are numbers, rather than of a foreign type.
pub(super) fn has_bytes(types: &Types, ty: Type) -> bool {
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
