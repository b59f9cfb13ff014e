//! Questions about types. None of them recurses, and each has an answer for any id.

use rspirv::dr::{Instruction, Operand};
use spirv::{Capability, Op, StorageClass, Word};

use super::{IdMap, Index, Inspect, Place};

/// The outermost layer of a type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Type {
    Bool,
    Int {
        width: u32,
        is_signed: bool,
    },
    Float {
        width: u32,
    },
    Vector {
        element: Word,
        count: u32,
    },
    Matrix {
        element: Word,
        count: u32,
    },
    /// The length is unknown if it is set at run time or by specialisation.
    Array {
        element: Word,
        length: Option<u32>,
    },
    Struct {
        count: u32,
    },
    Pointer {
        class: StorageClass,
        pointee: Word,
    },
    /// An image, a sampler, or the two combined.
    Handle,
    Other,
}

impl Index {
    /// What the type `id` is.
    pub fn kind(&self, id: Word) -> Type {
        let Place::Global(position) = self.place(id) else { return Type::Other };
        self.kinds[position as usize]
    }

    pub(super) fn classify(&self, global: &Instruction) -> Type {
        self.known_kind(global).unwrap_or(Type::Other)
    }

    fn known_kind(&self, definition: &Instruction) -> Option<Type> {
        let element = definition.id(0);
        let width = || definition.literal(0).filter(|width| matches!(width, 8 | 16 | 32 | 64));
        Some(match (definition.op(), &definition.operands[..]) {
            (Op::TypeBool, _) => Type::Bool,
            (Op::TypeInt, _) => {
                Type::Int { width: width()?, is_signed: definition.literal(1)? != 0 }
            }
            // A second operand would name an encoding other than IEEE 754's.
            (Op::TypeFloat, [_]) => Type::Float { width: width()? },
            (Op::TypeVector, _) => {
                let count = definition.literal(1).filter(|count| (2..=16).contains(count))?;
                Type::Vector { element, count }
            }
            (Op::TypeMatrix, _) => Type::Matrix { element, count: definition.literal(1)? },
            (Op::TypeArray | Op::TypeRuntimeArray, _) => {
                let length = self.literal_bits(definition.id(1));
                Type::Array { element, length: length.and_then(|bits| bits.try_into().ok()) }
            }
            (Op::TypeStruct, members) => Type::Struct { count: members.len() as u32 },
            (Op::TypePointer, &[Operand::StorageClass(class), Operand::IdRef(pointee)]) => {
                Type::Pointer { class, pointee }
            }
            (Op::TypeImage | Op::TypeSampler | Op::TypeSampledImage, _) => Type::Handle,
            _ => return None,
        })
    }

    /// What the type of the value `id` is.
    pub fn kind_of(&self, id: Word) -> Type {
        self.kind(self.type_of(id))
    }

    /// The storage class of the pointer `id`, and the type that it points to.
    pub fn pointer(&self, id: Word) -> Option<(StorageClass, Word)> {
        let Type::Pointer { class, pointee } = self.kind_of(id) else { return None };
        Some((class, pointee))
    }

    /// The type of one lane and the number of lanes. Anything but a vector is its own only lane.
    pub fn shape(&self, ty: Word) -> (Word, u32) {
        match self.kind(ty) {
            Type::Vector { element, count } => (element, count),
            _ => (ty, 1),
        }
    }

    /// The number of bits in a scalar type.
    pub fn width(&self, ty: Word) -> Option<u32> {
        match self.kind(ty) {
            Type::Bool => Some(1),
            Type::Int { width, .. } | Type::Float { width } => Some(width),
            _ => None,
        }
    }

    pub fn member_count(&self, ty: Word) -> Option<u32> {
        match self.kind(ty) {
            Type::Vector { count, .. } | Type::Matrix { count, .. } | Type::Struct { count } => {
                Some(count)
            }
            Type::Array { length, .. } => length,
            _ => None,
        }
    }

    /// The type of a member that is known to exist.
    pub fn member_type(&self, ty: Word, member: u32) -> Option<Word> {
        let definition = self.global(ty).filter(|_| Some(member) < self.member_count(ty))?;
        Some(definition.id(if definition.op() == Op::TypeStruct { member as usize } else { 0 }))
    }

    /// The type that the index `subscript` of an access chain selects in `ty`.
    pub fn indexed_type(&self, ty: Word, subscript: Word) -> Option<Word> {
        match self.kind(ty) {
            Type::Vector { element, .. }
            | Type::Matrix { element, .. }
            | Type::Array { element, .. } => Some(element),
            _ => self.member_type(ty, self.subscript(subscript)?),
        }
    }

    /// The type inside any layers of arrays.
    pub fn without_arrays(&self, mut ty: Word) -> Word {
        while let Type::Array { element, .. } = self.kind(ty) {
            ty = element;
        }
        ty
    }

    /// Whether `ty` is an 8- or 16-bit scalar that may only be loaded, stored and converted.
    pub fn is_storage_only(&self, ty: Word) -> bool {
        let capability = match self.kind(ty) {
            Type::Int { width: 8, .. } => Capability::Int8,
            Type::Int { width: 16, .. } => Capability::Int16,
            Type::Float { width: 16 } => Capability::Float16,
            _ => return false,
        };
        self.is_foreign() && !self.declares(capability)
    }

    /// Marks the types that a phi may not be able to carry: those that hold anything but numbers
    /// and physical pointers.
    pub fn opaque_types(&self) -> IdMap<bool> {
        self.types_containing(|ty| match self.kind(ty) {
            Type::Pointer { class, .. } => class != StorageClass::PhysicalStorageBuffer,
            Type::Handle | Type::Other => true,
            _ => self.is_storage_only(ty),
        })
    }

    /// Marks the types that satisfy `test`, or hold by value one that does.
    pub fn types_containing(&self, test: impl Fn(Word) -> bool) -> IdMap<bool> {
        let mut marks = IdMap::default();
        for definition in self.module.types_global_values.iter().filter(|g| g.op().is_type()) {
            let is_composite = matches!(
                self.kind(definition.result()),
                Type::Vector { .. }
                    | Type::Matrix { .. }
                    | Type::Array { .. }
                    | Type::Struct { .. }
            );
            if test(definition.result()) || is_composite && definition.ids().any(|id| marks[id]) {
                marks[definition.result()] = true;
            }
        }
        marks
    }
}
