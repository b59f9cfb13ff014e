//! Types, in their three forms.
//!
//! Vulkan demands offsets and strides in memory that the host sees, and forbids them elsewhere. So
//! one aggregate of the IR can have a *plain* twin, which all values have, and a *laid-out* twin
//! for each set of layout rules. The outermost struct of a buffer is a third, its *block*.

use cranelift_entity::SecondaryMap;
use rspirv::dr::Operand;
use rspirv::grammar::OperandKind;
use rustc_hash::FxHashMap;
use spirv::{Decoration, Dim, ImageFormat, Op, StorageClass, Word};

use super::Lowering;
use super::writer::{ids, statement};
use crate::error::{Error, Result};
use crate::ir::{
    BufferType, ForeignOperand, ForeignType, HostLayout, Rules, Storage, StructType, Type, TypeKind,
};

#[derive(Default)]
pub(super) struct Cache {
    plain: SecondaryMap<Type, Option<Word>>,
    laid_out: FxHashMap<(Type, Rules), Word>,
    blocks: FxHashMap<BufferType, Word>,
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

    /// The type of an object in memory that follows `rules`, if any.
    pub(super) fn memory_type(&mut self, ty: Type, rules: Option<Rules>) -> Word {
        let Some(rules) = rules.filter(|_| self.pool.types.is_aggregate(ty)) else {
            return self.ty(ty);
        };
        if let Some(&id) = self.types.laid_out.get(&(ty, rules)) {
            return id;
        }
        let id = self.declare_laid_out(ty, rules);
        self.types.laid_out.insert((ty, rules), id);
        id
    }

    pub(super) fn rules(&self, storage: Storage) -> Option<Rules> {
        storage.is_laid_out().then(|| Rules::new(self.options.layout, storage))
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
        }
    }

    /// Whether a block is a struct around its contents, because they are not one themselves.
    pub(super) fn is_wrapped(&self, contents: Type) -> bool {
        !matches!(self.pool.types.kind(contents), TypeKind::Struct(_))
    }

    /// The outermost struct of a buffer or of the push constants.
    pub(super) fn block(&mut self, buffer: BufferType) -> Result<Word> {
        if let Some(&id) = self.types.blocks.get(&buffer) {
            return Ok(id);
        }
        let BufferType { contents, storage, writable } = buffer;
        let rules = Rules::new(self.options.layout, storage);
        self.check_contents(buffer, rules)?;
        let is_wrapped = self.is_wrapped(contents);
        let outer = if is_wrapped { self.pool.types.tuple(&[contents]) } else { contents };
        let id = self.declare_laid_out(outer, rules);
        let is_storage = storage == Storage::StorageBuffer;
        let is_legacy = is_storage && self.class(storage) == StorageClass::Uniform;
        let kind = if is_legacy { Decoration::BufferBlock } else { Decoration::Block };
        self.out.decorate(id, kind, &[]);
        if is_storage && !writable {
            for member in 0..self.pool.types.part_count(outer) {
                self.out.decorate_member(id, member, Decoration::NonWritable, None);
            }
        }
        self.types.blocks.insert(buffer, id);
        Ok(id)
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
            // Outside a buffer, an array without elements is just that. SPIR-V has none.
            TypeKind::Array { element, len, .. } => {
                let element = self.ty(element);
                self.array_declaration(element, len.max(1))
            }
            TypeKind::Struct(id) => {
                let definition = self.pool.types.struct_type(id).clone();
                return self.declare_struct(&definition, None);
            }
            TypeKind::Reference { storage, pointee } => {
                let pointee = self.memory_type(pointee, self.rules(storage));
                return self.out.pointer(self.class(storage), pointee);
            }
            TypeKind::Image(image) => (Op::TypeImage, self.image_operands(image)),
            TypeKind::Sampler => (Op::TypeSampler, Vec::new()),
            TypeKind::Foreign(id) => {
                let definition = self.pool.types.foreign_type(id).clone();
                (definition.opcode, self.foreign_operands(&definition))
            }
            kind @ (TypeKind::Token | TypeKind::Pointer | TypeKind::Buffer(_)) => {
                unreachable!("structured form has no {kind:?}")
            }
        };
        self.out.shared_type(op, operands)
    }

    /// `block` has checked that the strides and offsets fit in a word.
    fn declare_laid_out(&mut self, ty: Type, rules: Rules) -> Word {
        let placement = self.types.host.of(&self.pool.types, ty, rules);
        match self.pool.types.kind(ty) {
            TypeKind::Array { element, len, .. } => {
                let element = self.memory_type(element, Some(rules));
                let (op, operands) = self.array_declaration(element, len);
                let id = self.out.declare(op, None, operands);
                let stride = placement.stride.max(1) as u32;
                self.out.decorate(id, Decoration::ArrayStride, &[stride.into()]);
                id
            }
            TypeKind::Struct(id) => {
                let definition = self.pool.types.struct_type(id).clone();
                let id = self.declare_struct(&definition, Some(rules));
                for (member, &offset) in (0..).zip(&placement.offsets) {
                    self.out.decorate_member(id, member, Decoration::Offset, Some(offset as u32));
                }
                id
            }
            kind => unreachable!("{kind:?} is not an aggregate"),
        }
    }

    fn declare_struct(&mut self, definition: &StructType, rules: Option<Rules>) -> Word {
        let members = definition.members.iter();
        let members = members.map(|member| Operand::IdRef(self.memory_type(member.ty, rules)));
        let members = members.collect();
        let id = self.out.declare(Op::TypeStruct, None, members);
        self.out.name(id, definition.name.as_deref().unwrap_or_default());
        for (index, member) in (0..).zip(&definition.members) {
            if let Some(name) = &member.name {
                self.out.name_member(id, index, name);
            }
        }
        id
    }

    /// Gives each literal the kind that the grammar says, since capabilities follow from it.
    fn foreign_operands(&mut self, foreign: &ForeignType) -> Vec<Operand> {
        let grammar = statement(foreign.opcode, Vec::new()).class.operands;
        let mut kinds = grammar.iter().map(|operand| operand.kind).skip(1);
        let operands = foreign.operands.iter().map(|&operand| match (operand, kinds.next()) {
            (ForeignOperand::Type(ty), _) => Operand::IdRef(self.ty(ty)),
            (ForeignOperand::Constant(constant), _) => Operand::IdRef(self.constant(constant)),
            (ForeignOperand::Literal(word), kind) => {
                let enumerant = match kind {
                    Some(OperandKind::StorageClass) => StorageClass::from_u32(word).map(Into::into),
                    Some(OperandKind::Dim) => Dim::from_u32(word).map(Into::into),
                    Some(OperandKind::ImageFormat) => ImageFormat::from_u32(word).map(Into::into),
                    _ => None,
                };
                enumerant.unwrap_or(Operand::LiteralBit32(word))
            }
        });
        operands.collect()
    }
}
