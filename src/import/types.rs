//! LLVM's types become ours, with the data layout baked in as offsets and strides.
//!
//! Padding and empty members are dropped, `<1 x T>` is `T`, and the two shapes in which clang
//! writes a constant buffer's array become the array again:
//!
//! ```text
//! <{ T, padding }>                     T
//! <{ [N x <{ T, padding }>], T }>      [N+1 x T], with the padded stride
//! ```
//!
//! Every type that comes out is within the limits on nesting, width and size.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{Importer, llvm, prescan};
use crate::error::{Error, Result};
use crate::ir::{Member, Qualifiers, StructType, Type, TypeKind};
use crate::limits::{
    MAX_INT_BITS, MAX_NESTING, MAX_OBJECT_BYTES, MAX_TYPE_LEAVES, MAX_VALUE_LEAVES,
    MAX_VECTOR_LANES,
};

/// One of our types, and what the data layout says about the LLVM type that it came from.
#[derive(Clone, Copy)]
pub(super) struct Converted {
    pub ty: Type,
    /// The distance between two of them in an array.
    pub size: u64,
    pub align: u64,
    /// How many levels of types it contains.
    pub depth: usize,
}

/// How a type is meant, where that depends on its place.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Reading {
    Literal,
    /// In clang 22's constant buffers, an array of scalars without padding is a matrix.
    FlatMatrices,
}

#[derive(Default)]
pub(super) struct TypeTable<'m> {
    converted: FxHashMap<(llvm::Type<'m>, Reading), Converted>,
    /// The offset of each field of each struct that has been converted.
    offsets: FxHashMap<llvm::Type<'m>, Rc<[u64]>>,
    /// The conversions in progress.
    depth: usize,
}

/// What an LLVM struct stands for.
pub(super) enum Shape<'m> {
    Plain,
    /// An array's element and the padding after it.
    Padded(llvm::Type<'m>),
    /// All of an array's elements but the last, each padded, and then that one.
    Peeled {
        padded: llvm::Type<'m>,
        len: u64,
    },
}

impl<'m> Shape<'m> {
    pub fn of(structure: llvm::Struct<'m>) -> Self {
        let is_pair = structure.len() == 2 && structure.is_packed() && structure.name().is_none();
        let (true, Some(first), Some(second)) = (is_pair, structure.field(0), structure.field(1))
        else {
            return Self::Plain;
        };
        match first.kind() {
            _ if is_padding(second) => Self::Padded(first),
            llvm::TypeKind::Array(padded, len)
                if padded.as_struct().is_some_and(|pair| Self::pads(pair, second)) =>
            {
                Self::Peeled { padded, len: len.saturating_add(1) }
            }
            _ => Self::Plain,
        }
    }

    fn pads(pair: llvm::Struct<'m>, element: llvm::Type<'m>) -> bool {
        pair.field(1).is_some_and(is_padding)
            && matches!(Self::of(pair), Self::Padded(inner) if inner == element)
    }
}

pub(super) fn is_padding(ty: llvm::Type) -> bool {
    ty.as_extension().is_some_and(|extension| extension.name() == "spirv.Padding")
}

impl<'m> Importer<'m> {
    /// The type of an SSA value.
    pub fn value_type(&mut self, ty: llvm::Type<'m>) -> Result<Type> {
        let ty = self.convert(ty)?.ty;
        self.check_value_size(ty).map(|()| ty)
    }

    pub fn check_value_size(&self, ty: Type) -> Result<()> {
        let leaves = self.module.pool.types.leaf_count(ty);
        if leaves > MAX_VALUE_LEAVES {
            return Err(Error::limit(format!(
                "a value with {leaves} parts exceeds the limit of {MAX_VALUE_LEAVES}; \
                 use memcpy or memset"
            )));
        }
        Ok(())
    }

    pub fn convert(&mut self, ty: llvm::Type<'m>) -> Result<Converted> {
        self.convert_as(ty, Reading::Literal)
    }

    pub fn convert_as(&mut self, ty: llvm::Type<'m>, reading: Reading) -> Result<Converted> {
        if let Some(&known) = self.types.converted.get(&(ty, reading)) {
            return Ok(known);
        }
        check_nesting(self.types.depth)?;
        self.types.depth += 1;
        let converted = self.convert_anew(ty, reading);
        self.types.depth -= 1;
        let converted = converted?;
        self.check_limits(converted)?;
        self.types.converted.insert((ty, reading), converted);
        Ok(converted)
    }

    /// The offset of each field of an LLVM struct, padding included.
    pub fn field_offsets(&mut self, ty: llvm::Type<'m>) -> Result<Rc<[u64]>> {
        if !self.types.offsets.contains_key(&ty) {
            self.convert(ty)?;
        }
        Ok(self.types.offsets.get(&ty).cloned().unwrap_or_default())
    }

    /// The type and offset of an LLVM type's field, element or lane.
    pub fn llvm_part(&mut self, ty: llvm::Type<'m>, index: i64) -> Result<(llvm::Type<'m>, i64)> {
        let part = match ty.kind() {
            llvm::TypeKind::Array(element, _) | llvm::TypeKind::Vector(element, _) => {
                Some((element, index.wrapping_mul(self.convert(element)?.size.cast_signed())))
            }
            llvm::TypeKind::Struct(structure) => {
                let offsets = self.field_offsets(ty)?;
                let field = u32::try_from(index).ok().and_then(|index| structure.field(index));
                field.map(|field| (field, offsets[index as usize].cast_signed()))
            }
            _ => None,
        };
        part.ok_or_else(|| Error::invalid(format!("the type {ty} has no part {index}")))
    }

    pub fn pointer_size(&self) -> u64 {
        self.module.pool.types.size(Type::POINTER)
    }

    /// Whether `ty` takes part in nothing, because it has no leaves.
    pub fn is_empty(&self, ty: Type) -> bool {
        self.module.pool.types.leaf_count(ty) == 0
    }

    fn convert_anew(&mut self, ty: llvm::Type<'m>, reading: Reading) -> Result<Converted> {
        let (kind, align) = match ty.kind() {
            llvm::TypeKind::Void => (TypeKind::Void, 1),
            llvm::TypeKind::Token => (TypeKind::Token, 1),
            llvm::TypeKind::Int(bits) if bits > MAX_INT_BITS => {
                return Err(Error::limit(format!(
                    "i{bits} exceeds the limit of {MAX_INT_BITS} bits"
                )));
            }
            llvm::TypeKind::Int(bits) => (TypeKind::Int(bits), self.layout.int_align(bits)),
            llvm::TypeKind::Float(bits) => (TypeKind::Float(bits), self.layout.float_align(bits)),
            llvm::TypeKind::Pointer(space)
                if self.layout.pointer_size(space) != self.pointer_size() =>
            {
                return Err(Error::unsupported(format!(
                    "a {ty} must have the size of other pointers"
                )));
            }
            llvm::TypeKind::Pointer(_) if self.platform.is_physical(ty) => (TypeKind::Int(64), 8),
            llvm::TypeKind::Pointer(_) => (TypeKind::Pointer, self.pointer_size()),
            llvm::TypeKind::Vector(element, lanes) => return self.vector(element, lanes),
            llvm::TypeKind::Array(element, len) => {
                let element = self.part(element, reading)?;
                let array = self.array(element, len)?;
                let is_matrix = reading == Reading::FlatMatrices;
                return Ok(if is_matrix { self.shape_matrix(array) } else { array });
            }
            llvm::TypeKind::Struct(structure) => return self.structure(ty, structure, reading),
            llvm::TypeKind::Extension(extension) => return self.extension(extension),
            llvm::TypeKind::Other => {
                return Err(Error::unsupported(format!("the type {ty} is not supported")));
            }
        };
        let ty = self.module.pool.types.intern(kind);
        Ok(self.leaf(ty, align))
    }

    /// The type of a field or an element.
    fn part(&mut self, ty: llvm::Type<'m>, reading: Reading) -> Result<Converted> {
        let part = self.convert_as(ty, reading)?;
        let needed = self.module.pool.types.size(part.ty);
        if part.size < needed {
            return Err(Error::unsupported(format!(
                "{ty} cannot be part of an aggregate, unless it has a size of {needed}"
            )));
        }
        Ok(part)
    }

    pub fn leaf(&self, ty: Type, align: u64) -> Converted {
        Converted {
            ty,
            size: self.module.pool.types.size(ty).next_multiple_of(align),
            align,
            depth: 0,
        }
    }

    fn vector(&mut self, element: llvm::Type<'m>, lanes: u32) -> Result<Converted> {
        if lanes > MAX_VECTOR_LANES {
            return Err(prescan::too_many_lanes(lanes));
        }
        let mut each = self.convert(element)?;
        let holds_addresses =
            each.ty == Type::POINTER && self.has_kernels && lanes > 1 && self.pointer_size() == 8;
        let types = &mut self.module.pool.types;
        if holds_addresses {
            each.ty = Type::I64;
        } else if types.scalar_bits(each.ty) == 0 || element.address_space().is_some() {
            return Err(Error::unsupported(format!("a vector of {element} is not supported")));
        }
        let ty = types.vector(each.ty, lanes);
        let align = self.layout.vector_align(types.bits(ty), each.align);
        Ok(self.leaf(ty, align))
    }

    pub fn array(&mut self, element: Converted, len: u64) -> Result<Converted> {
        let size = element.size.saturating_mul(len);
        check_size(size)?;
        let kind =
            TypeKind::Array { element: element.ty, len: len as u32, stride: element.size as u32 };
        let ty = if self.is_empty(element.ty) {
            self.empty()
        } else {
            self.module.pool.types.intern(kind)
        };
        let array = Converted { ty, size, align: element.align, depth: element.depth + 1 };
        self.check_limits(array).map(|()| array)
    }

    pub fn empty(&mut self) -> Type {
        self.module.pool.types.tuple(&[])
    }

    fn structure(
        &mut self,
        ty: llvm::Type<'m>,
        structure: llvm::Struct<'m>,
        reading: Reading,
    ) -> Result<Converted> {
        let is_packed = structure.is_packed();
        let mut align = if is_packed { 1 } else { self.layout.struct_align() };
        let (mut end, mut depth, mut follows_empty) = (0, 0, false);
        let (mut offsets, mut members) = (Vec::new(), Vec::new());
        let declared = self.structs.get(&ty).cloned();
        let mut declarations = declared.iter().flat_map(|declared| &declared.members);
        for field in structure.fields() {
            let declaration =
                declared.as_ref().filter(|_| !is_padding(field)).and_then(|_| declarations.next());
            let field = self.part(field, reading)?;
            let field_align = if is_packed { 1 } else { field.align };
            let offset = u64::next_multiple_of(end, field_align);
            offsets.push(offset);
            if !self.is_empty(field.ty) {
                let mut member = match declaration {
                    Some(declared) => self.declared_member(field.ty, offset, declared)?,
                    None => Member::new(field.ty, offset),
                };
                member.qualifiers.set(Qualifiers::FOLLOWS_EMPTY, follows_empty);
                members.push(member);
            }
            if declaration.is_some() {
                follows_empty = !members.is_empty() && self.is_empty(field.ty);
            }
            (end, align, depth) =
                (offset + field.size, align.max(field_align), depth.max(field.depth + 1));
        }
        self.types.offsets.insert(ty, offsets.into());
        let ty = match Shape::of(structure) {
            Shape::Padded(element) => self.convert_as(element, reading)?.ty,
            Shape::Peeled { padded, len } => {
                let padded = self.convert_as(padded, reading)?;
                self.array(padded, len)?.ty
            }
            Shape::Plain => {
                let name = declared.and_then(|declared| declared.name).map(Box::from);
                let name = name.or_else(|| structure.name().map(Box::from));
                self.module.pool.types.structure(StructType { name, members: members.into() })
            }
        };
        Ok(Converted { ty, size: end.next_multiple_of(align), align, depth })
    }

    fn check_limits(&self, converted: Converted) -> Result<()> {
        check_nesting(converted.depth)?;
        check_size(converted.size)?;
        let leaves = self.module.pool.types.leaf_count(converted.ty);
        if leaves > MAX_TYPE_LEAVES {
            let message =
                format!("a type with {leaves} parts exceeds the limit of {MAX_TYPE_LEAVES}");
            return Err(Error::limit(message));
        }
        Ok(())
    }
}

pub(super) fn check_nesting(depth: usize) -> Result<()> {
    if depth > MAX_NESTING { Err(prescan::too_deep()) } else { Ok(()) }
}

fn check_size(size: u64) -> Result<()> {
    if size > MAX_OBJECT_BYTES {
        return Err(Error::limit(format!("a type of {size} bytes exceeds the limit of 2 GiB")));
    }
    Ok(())
}
