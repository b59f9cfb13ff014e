//! Types, as values have them and as memory declares them.
//!
//! Vulkan demands offsets and strides in memory that the host sees, and forbids them elsewhere. An
//! interface also has signed integers and matrices, which values do not. So one type of the IR has
//! a *plain* SPIR-V type, which all values have, and another for each [`View`] of it. The outermost
//! struct of a buffer is a third, its *block*.

use cranelift_entity::SecondaryMap;
use rspirv::dr::Operand;
use rustc_hash::FxHashMap;
use spirv::{Decoration, Op, StorageClass, Word};

use super::Lowering;
use super::writer::ids;
use crate::error::{Error, Result};
use crate::ir::{
    BufferType, Declaration, HostLayout, Member, Qualifiers, Rules, Storage, StructType, Type,
    TypeKind, Types,
};

/// How some memory declares the type that it holds.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum View {
    /// As a value. Only the shader sees such memory.
    Plain,
    /// To another stage, or to the host if there are `rules`. A stage variable's matrices have no
    /// order, as each element takes a location.
    External { rules: Option<Rules>, has_order: bool, qualifiers: Qualifiers },
}

impl View {
    /// The view of a member, element or lane of a `ty`.
    pub fn of_part(self, types: &Types, ty: Type, index: u32) -> Self {
        match (self, types.kind(ty)) {
            (Self::External { rules, has_order, .. }, TypeKind::Struct(id)) => {
                let mut qualifiers = types.struct_type(id).members[index as usize].qualifiers;
                // Neither the host nor a stage variable can have a boolean.
                if rules.is_some() || !has_order {
                    qualifiers -= Qualifiers::BOOLEAN;
                }
                Self::External { rules, has_order, qualifiers }
            }
            _ => self,
        }
    }

    /// The same, but with the elements of a matrix's array as its columns.
    pub fn by_columns(self) -> Self {
        match self {
            Self::External { rules, has_order, qualifiers } => {
                Self::External { rules, has_order, qualifiers: qualifiers - Qualifiers::ROW_MAJOR }
            }
            Self::Plain => self,
        }
    }

    pub fn is_boolean(self) -> bool {
        matches!(self, Self::External { qualifiers, .. } if qualifiers.contains(Qualifiers::BOOLEAN))
    }

    pub fn is_matrix(self, types: &Types, ty: Type) -> bool {
        matches!(self, Self::External { qualifiers, .. } if qualifiers.contains(Qualifiers::MATRIX))
            && types.fits_matrix(ty)
    }

    pub fn is_row_major(self, types: &Types, ty: Type) -> bool {
        matches!(self, Self::External { has_order: true, qualifiers, .. } if qualifiers.contains(Qualifiers::ROW_MAJOR))
            && types.fits_matrix(ty)
    }

    /// Whether some leaf of `ty` is declared with another type than its value has.
    pub fn changes_leaves(self, types: &Types, ty: Type) -> bool {
        matches!(self, Self::External { qualifiers, .. } if types.is_requalified(ty, qualifiers))
    }

    fn rules(self) -> Option<Rules> {
        match self {
            Self::External { rules, .. } => rules,
            Self::Plain => None,
        }
    }
}

#[derive(Default)]
pub(super) struct Cache {
    plain: SecondaryMap<Type, Option<Word>>,
    external: FxHashMap<(Type, View), Word>,
    blocks: FxHashMap<(BufferType, Type), Word>,
    /// By the type of their one member.
    pub coherent_blocks: FxHashMap<Word, Word>,
    host: HostLayout,
}

impl Lowering<'_> {
    /// The type of a value.
    pub(super) fn ty(&mut self, ty: Type) -> Word {
        self.types.plain[ty].unwrap_or_else(|| {
            let id = self.declare_plain(ty);
            self.types.plain[ty] = Some(id);
            id
        })
    }

    /// The type of an object in memory.
    pub(super) fn memory_type(&mut self, ty: Type, view: View) -> Word {
        let types = &self.pool.types;
        let is_laid_out = view.rules().is_some() && types.is_aggregate(ty);
        if !is_laid_out && !view.changes_leaves(types, ty) {
            return self.ty(ty);
        }
        if let Some(&id) = self.types.external.get(&(ty, view)) {
            return id;
        }
        let id = self.declare_external(ty, view);
        self.types.external.insert((ty, view), id);
        id
    }

    /// The view of an object in `storage` that is declared with these qualifiers.
    pub(super) fn view(&self, storage: Storage, qualifiers: Qualifiers) -> View {
        let rules = storage.is_laid_out().then(|| Rules::new(self.options.layout, storage));
        if rules.is_some() || storage.is_exchanged() {
            View::External { rules, has_order: !storage.is_stage_variable(), qualifiers }
        } else {
            View::Plain
        }
    }

    /// A signed integer or vector of them, of the same shape as `ty`.
    pub(super) fn signed(&mut self, ty: Type) -> Word {
        let (bits, lanes) = (self.pool.types.scalar_bits(ty), self.pool.types.lanes(ty));
        let lane = self.out.shared_type(Op::TypeInt, vec![bits.into(), 1_u32.into()]);
        if lanes == 1 {
            return lane;
        }
        self.out.shared_type(Op::TypeVector, vec![Operand::IdRef(lane), lanes.into()])
    }

    pub(super) fn class(&self, storage: Storage) -> StorageClass {
        match storage {
            Storage::Function => StorageClass::Function,
            Storage::Private => StorageClass::Private,
            Storage::Workgroup => StorageClass::Workgroup,
            Storage::Input => StorageClass::Input,
            Storage::Output => StorageClass::Output,
            Storage::StorageBuffer if self.has_spirv((1, 3)) => StorageClass::StorageBuffer,
            Storage::StorageBuffer | Storage::Uniform => StorageClass::Uniform,
            Storage::PushConstant => StorageClass::PushConstant,
            Storage::Image => StorageClass::Image,
            Storage::Physical => StorageClass::PhysicalStorageBuffer,
            Storage::Other(class) => class,
        }
    }

    /// Whether a block is a struct around its contents, because they are not one themselves.
    pub(super) fn is_wrapped(&self, contents: Type) -> bool {
        !matches!(self.pool.types.kind(contents), TypeKind::Struct(_))
    }

    /// The outermost struct of a buffer or of the push constants.
    pub(super) fn block(&mut self, buffer: BufferType, declaration: &Declaration) -> Result<Word> {
        let BufferType { contents, storage, writable } = buffer;
        let outer = self.block_type(contents, declaration);
        if let Some(&id) = self.types.blocks.get(&(buffer, outer)) {
            return Ok(id);
        }
        self.check_contents(buffer, Rules::new(self.options.layout, storage))?;
        let id = self.declare_external(outer, self.view(storage, Qualifiers::empty()));
        let is_storage = storage == Storage::StorageBuffer;
        let is_legacy = is_storage && self.class(storage) == StorageClass::Uniform;
        let kind = if is_legacy { Decoration::BufferBlock } else { Decoration::Block };
        self.out.decorate(id, kind, &[]);
        if is_storage && !writable {
            for member in 0..self.pool.types.part_count(outer) {
                self.out.decorate_member(id, member, Decoration::NonWritable, None);
            }
        }
        self.types.blocks.insert((buffer, outer), id);
        Ok(id)
    }

    fn block_type(&mut self, contents: Type, declaration: &Declaration) -> Type {
        let types = &mut self.pool.types;
        let mut definition = match types.kind(contents) {
            TypeKind::Struct(id) => types.struct_type(id).clone(),
            _ => {
                let (name, qualifiers) = (declaration.member_name.clone(), declaration.qualifiers);
                let only = Member { name, qualifiers, ..Member::new(contents, 0) };
                StructType { name: None, members: [only].into() }
            }
        };
        definition.name = declaration.block_name.clone().or(definition.name);
        types.structure(definition)
    }

    fn check_contents(&mut self, buffer: BufferType, rules: Rules) -> Result<()> {
        let placement = self.types.host.of(&self.pool.types, buffer.contents, rules);
        if placement.size.max(placement.stride) > u32::MAX.into() {
            return Err(Error::limit("a buffer's type exceeds the limit of 4 GiB"));
        }
        if placement.is_misplaced {
            return Err(Error::invalid(
                "the explicit offsets in a buffer overlap or are misaligned under this layout",
            ));
        }
        if buffer.storage != Storage::StorageBuffer && self.is_unbounded(buffer.contents) {
            return Err(Error::unsupported("only a storage buffer can hold an unbounded array"));
        }
        Ok(())
    }

    pub(super) fn is_unbounded(&self, ty: Type) -> bool {
        matches!(self.pool.types.kind(ty), TypeKind::Array { len: 0, .. })
    }

    /// An array without a stride. Its length is unknown if `len` is 0.
    pub(super) fn array(&mut self, element: Word, len: u32) -> Word {
        let (op, operands) = self.array_declaration(element, len);
        self.out.shared_type(op, operands)
    }

    fn array_declaration(&mut self, element: Word, len: u32) -> (Op, Vec<Operand>) {
        match len {
            0 => (Op::TypeRuntimeArray, ids(&[element])),
            _ => (Op::TypeArray, ids(&[element, self.u32(len)])),
        }
    }

    fn declare_plain(&mut self, ty: Type) -> Word {
        let (op, operands) = match self.pool.types.kind(ty) {
            TypeKind::Void => (Op::TypeVoid, Vec::new()),
            TypeKind::Int(1) => (Op::TypeBool, Vec::new()),
            TypeKind::Int(bits) => (Op::TypeInt, vec![bits.into(), 0_u32.into()]),
            TypeKind::Float(bits) => (Op::TypeFloat, vec![bits.into()]),
            TypeKind::Vector { element, lanes } => {
                (Op::TypeVector, vec![Operand::IdRef(self.ty(element)), lanes.into()])
            }
            TypeKind::Matrix { column, columns } => {
                (Op::TypeMatrix, vec![Operand::IdRef(self.ty(column)), columns.into()])
            }
            // Outside a buffer, an array without elements is just that. SPIR-V has none.
            TypeKind::Array { element, len, .. } => {
                let element = self.ty(element);
                self.array_declaration(element, len.max(1))
            }
            TypeKind::Struct(_) => return self.declare_struct(ty, View::Plain),
            TypeKind::Reference { storage, pointee } => {
                let pointee = self.memory_type(pointee, self.view(storage, Qualifiers::empty()));
                return self.out.pointer(self.class(storage), pointee);
            }
            TypeKind::Image(image) if image.has_sampler => {
                (Op::TypeSampledImage, ids(&[self.bare_image(image)]))
            }
            TypeKind::Image(image) => (Op::TypeImage, self.image_operands(image)),
            TypeKind::Sampler => (Op::TypeSampler, Vec::new()),
            TypeKind::Foreign(id) => {
                let definition = self.pool.types.foreign_type(id).clone();
                return self.foreign_type(&definition);
            }
            kind @ (TypeKind::Token | TypeKind::Pointer | TypeKind::Buffer(_)) => {
                unreachable!("structured form has no {kind:?}")
            }
        };
        self.out.shared_type(op, operands)
    }

    /// `block` has checked that the strides and offsets fit in a word.
    fn declare_external(&mut self, ty: Type, view: View) -> Word {
        let types = &mut self.pool.types;
        match types.kind(ty) {
            TypeKind::Array { element, len, .. } if view.is_matrix(types, ty) => {
                let (lane, lanes) = (types.scalar(element), types.lanes(element));
                let (rows, columns) =
                    if view.is_row_major(types, ty) { (len, lanes) } else { (lanes, len) };
                let column = types.vector(lane, rows);
                let matrix = types.matrix(column, columns);
                self.ty(matrix)
            }
            TypeKind::Array { element, len, .. } => {
                let element = self.memory_type(element, view);
                let Some(rules) = view.rules() else { return self.array(element, len) };
                let (op, operands) = self.array_declaration(element, len);
                let id = self.out.declare(op, None, operands);
                let stride = self.stride(ty, rules);
                self.out.decorate(id, Decoration::ArrayStride, &[stride.into()]);
                id
            }
            TypeKind::Struct(_) => self.declare_struct(ty, view),
            _ if view.is_boolean() => {
                let flags = types.with_element(ty, Type::BOOL);
                self.ty(flags)
            }
            _ => self.signed(ty),
        }
    }

    fn stride(&mut self, array: Type, rules: Rules) -> u32 {
        self.types.host.of(&self.pool.types, array, rules).stride.max(1) as u32
    }

    fn declare_struct(&mut self, ty: Type, view: View) -> Word {
        let TypeKind::Struct(id) = self.pool.types.kind(ty) else { unreachable!("it is a struct") };
        let definition = self.pool.types.struct_type(id).clone();
        let members = (0..).zip(&definition.members).map(|(index, member)| {
            Operand::IdRef(self.memory_type(member.ty, view.of_part(&self.pool.types, ty, index)))
        });
        let members = members.collect();
        let id = self.out.declare(Op::TypeStruct, None, members);
        self.out.name(id, definition.name.as_deref().unwrap_or_default());
        for (index, member) in (0..).zip(&definition.members) {
            if let Some(name) = &member.name {
                self.out.name_member(id, index, name);
            }
            if member.qualifiers.contains(Qualifiers::RELAXED_PRECISION) {
                self.out.decorate_member(id, index, Decoration::RelaxedPrecision, None);
            }
            for decoration in &member.decorations {
                self.annotate(vec![Operand::IdRef(id), index.into()], decoration);
            }
        }
        if let Some(rules) = view.rules() {
            let placement = self.types.host.of(&self.pool.types, ty, rules);
            for ((index, member), &offset) in (0..).zip(&definition.members).zip(&placement.offsets)
            {
                self.out.decorate_member(id, index, Decoration::Offset, Some(offset as u32));
                self.lay_out_matrix((id, index), member, rules);
            }
        }
        id
    }

    /// Gives a member that holds matrices their order and stride.
    fn lay_out_matrix(&mut self, (id, index): (Word, u32), member: &Member, rules: Rules) {
        let part = self.pool.types.qualified_part(member.ty);
        if member.qualifiers.contains(Qualifiers::MATRIX) && self.pool.types.fits_matrix(part) {
            let is_row_major = member.qualifiers.contains(Qualifiers::ROW_MAJOR);
            let order = if is_row_major { Decoration::RowMajor } else { Decoration::ColMajor };
            let stride = self.stride(part, rules);
            self.out.decorate_member(id, index, order, None);
            self.out.decorate_member(id, index, Decoration::MatrixStride, Some(stride));
        }
    }
}
