//! References, and the loads and stores through them.
//!
//! Values always have plain types, so they are converted on their way to or from memory that
//! declares others. Everything that is derived from a non-uniform descriptor index is decorated, up to the
//! operand that Vulkan asks it of (VUID-RuntimeSpirv-NonUniform-06274).

use cranelift_entity::SecondaryMap;
use rspirv::dr::Operand;
use spirv::{Decoration, MemoryAccess, Op, StorageClass, Word};

use super::body::Body;
use super::coalesce::Chain;
use super::entry::Stages;
use super::interface::Adapter;
use super::matrices::MatrixVector;
use super::types::View;
use super::variables::Variable;
use super::writer::ids;
use crate::error::{Error, Result};
use crate::ir::{
    self, Flags, Global, Inst, InstData, Local, Qualifiers, Resource, ResourceData, Storage, Type,
    TypeKind, Value,
};
use crate::spv::instruction;

/// A reference of the IR, as far as it has been lowered.
#[derive(Clone)]
pub(super) struct Reference {
    pub chain: Chain,
    pub class: StorageClass,
    /// The type that the chain leads to.
    pub pointee: Word,
    pub is_non_uniform: bool,
    pub view: View,
    /// The buffer or image that it is in.
    pub resource: Option<Resource>,
    /// If there is one, the chain leads only as far as its matrix.
    pub vector: Option<MatrixVector>,
    /// If there is one, the base is a built-in that has to be read whole.
    pub adapter: Option<Adapter>,
    /// What an access must state, in physical storage.
    pub align: Option<u8>,
}

impl From<Variable> for Reference {
    fn from(Variable { id, class, pointee }: Variable) -> Self {
        Self {
            chain: Chain::new(id),
            class,
            pointee,
            is_non_uniform: false,
            view: View::Plain,
            resource: None,
            vector: None,
            adapter: None,
            align: None,
        }
    }
}

/// The references of a function. They are large and few, so only positions are kept by instruction.
#[derive(Default)]
pub(super) struct References {
    all: Vec<Reference>,
    positions: SecondaryMap<Inst, Option<u32>>,
}

impl References {
    pub fn insert(&mut self, inst: Inst, reference: Reference) {
        self.positions[inst] = Some(self.all.len() as u32);
        self.all.push(reference);
    }

    fn get(&self, inst: Inst) -> Option<&Reference> {
        self.positions[inst].map(|position| &self.all[position as usize])
    }
}

impl Body<'_, '_> {
    /// The reference that an existing pointer is.
    pub(super) fn reference_to(&mut self, id: Word, storage: Storage, ty: Type) -> Reference {
        let view = self.module.view(storage, Qualifiers::empty());
        let pointee = self.module.memory_type(ty, view);
        Reference { view, ..Variable { id, class: self.module.class(storage), pointee }.into() }
    }

    pub(super) fn reference(&self, value: Value) -> Result<Reference> {
        let reference = value.as_inst().and_then(|inst| self.references.get(inst).cloned());
        reference.ok_or_else(|| Error::internal("an access has no root"))
    }

    /// Applies the pending indices of a reference, and gives the pointer.
    pub(super) fn pointer(&mut self, reference: &mut Reference) -> Word {
        let pending = reference.chain.instruction();
        if let Some((op, operands)) =
            pending.map(|(op, ids)| (op, ids.map(Operand::IdRef).collect()))
        {
            let ty = self.module.out.pointer(reference.class, reference.pointee);
            let id = self.emit_raw(op, ty, operands);
            self.mark_non_uniform(id, reference.is_non_uniform);
            reference.chain = Chain::new(id);
        }
        reference.chain.base
    }

    pub(super) fn mark_non_uniform(&mut self, id: Word, is_non_uniform: bool) {
        if is_non_uniform && self.non_uniform.insert(id) {
            self.module.out.decorate(id, Decoration::NonUniform, &[]);
        }
    }

    /// The id that a local has, or will have when code uses it.
    pub(super) fn local_id(&mut self, local: Local) -> Word {
        *self.locals[local].0.get_or_insert_with(|| self.module.out.id())
    }

    pub(super) fn local(&mut self, inst: Inst, local: Local) -> Word {
        let (data, id) = (&self.function.locals[local], self.local_id(local));
        if !std::mem::replace(&mut self.locals[local].1, true) {
            let (class, pointee) = (StorageClass::Function, self.module.ty(data.ty));
            let out = &mut self.module.out;
            let ty = out.pointer(class, pointee);
            out.name(id, data.name.as_deref().unwrap_or_default());
            self.variables.push(instruction(Op::Variable, Some(ty), Some(id), vec![class.into()]));
        }
        let reference = self.reference_to(id, Storage::Function, data.ty);
        self.references.insert(inst, reference);
        id
    }

    pub(super) fn global(&mut self, inst: Inst, global: Global) -> Result<()> {
        let data = &self.module.ir.globals[global];
        match data.storage {
            Storage::Workgroup => self.stages.restrict(Stages::GROUPED, "groupshared memory")?,
            Storage::Input | Storage::Output | Storage::PushConstant => {
                self.module.entries.add_to_interface(self.func, global)
            }
            Storage::Other(class) => {
                self.stages.restrict_class(class)?;
                self.module.entries.add_to_interface(self.func, global)
            }
            _ => {}
        }
        let mut reference = if data.storage.is_stage_variable() {
            let variable = self.module.stage_variable(global, self.stages)?;
            Reference { adapter: self.module.adapter(data), ..variable.into() }
        } else {
            self.module.global(global)?.into()
        };
        reference.view = self.module.global_view(data);
        if data.storage.is_laid_out() {
            self.unwrap_block(&mut reference, self.function.insts[inst].ty);
        }
        self.references.insert(inst, reference);
        Ok(())
    }

    /// A reference to the descriptor that `data` picks with its first argument.
    pub(super) fn descriptor(&mut self, resource: Resource, data: &InstData) -> Result<Reference> {
        let mut reference = Reference::from(self.module.resource(resource)?);
        let ResourceData { ty, count, ref declaration, .. } = self.module.ir.resources[resource];
        reference.resource = Some(resource);
        if let TypeKind::Buffer(buffer) = self.module.pool.types.kind(ty) {
            reference.view = self.module.view(buffer.storage, declaration.qualifiers);
        }
        if count.is_some() {
            let index = self.value(data.args[0]);
            let varies = self.function.definition(data.args[0]);
            let varies = varies.is_some_and(|index| !matches!(index.op, ir::Op::SpecConstant(_)));
            reference.is_non_uniform = varies && data.flags.contains(Flags::NON_UNIFORM);
            self.mark_non_uniform(index, reference.is_non_uniform);
            reference.chain.extend(&[index], !varies);
        }
        Ok(reference)
    }

    /// Constant indices stay pending, so that the steps from here need no chain before theirs.
    pub(super) fn contents(
        &mut self,
        inst: Inst,
        resource: Resource,
        data: &InstData,
    ) -> Result<()> {
        let mut reference = self.descriptor(resource, data)?;
        self.unwrap_block(&mut reference, data.ty);
        if data.args[0].as_constant().is_none() {
            self.pointer(&mut reference);
        }
        self.references.insert(inst, reference);
        Ok(())
    }

    /// Moves a reference from a block to its contents, which a reference of type `ty` refers to.
    fn unwrap_block(&mut self, reference: &mut Reference, ty: Type) {
        let contents = self.referent(ty);
        if self.module.is_wrapped(contents) {
            let member = self.module.u32(0);
            reference.chain.extend(&[member], true);
            reference.pointee = self.module.memory_type(contents, reference.view);
        }
    }

    /// A subscript is never in bounds: robust buffer access gives an overrun a meaning.
    pub(super) fn element(
        &mut self,
        inst: Inst,
        resource: Resource,
        data: &InstData,
    ) -> Result<()> {
        let mut reference = self.descriptor(resource, data)?;
        let member = self.module.u32(self.unbounded_member(resource));
        reference.chain.extend(&[member, self.value(data.args[1])], false);
        reference.pointee = self.module.memory_type(self.referent(data.ty), reference.view);
        self.pointer(&mut reference);
        self.references.insert(inst, reference);
        Ok(())
    }

    pub(super) fn element_count(&mut self, resource: Resource, data: &InstData) -> Result<Word> {
        let mut block = self.descriptor(resource, data)?;
        let member = self.unbounded_member(resource);
        let operands = vec![Operand::IdRef(self.pointer(&mut block)), member.into()];
        Ok(self.emit_with(Op::ArrayLength, data.ty, operands))
    }

    /// The member of a buffer's block that is its unbounded array: the last.
    fn unbounded_member(&self, resource: Resource) -> u32 {
        let types = &self.module.pool.types;
        match types.kind(self.module.ir.resources[resource].ty) {
            TypeKind::Buffer(buffer) if !self.module.is_wrapped(buffer.contents) => {
                types.part_count(buffer.contents).saturating_sub(1)
            }
            _ => 0,
        }
    }

    pub(super) fn step(&mut self, inst: Inst, data: &InstData) -> Result<()> {
        let mut reference = self.reference(data.args[0])?;
        let in_bounds = data.flags.contains(Flags::IN_BOUNDS);
        let base = self.referent(self.type_of(data.args[0]));
        let ty = data.args[1..]
            .iter()
            .fold(base, |ty, &index| self.enter(&mut reference, ty, index, in_bounds));
        let reached = reference.vector.map_or(ty, |vector| vector.matrix);
        reference.pointee = self.module.memory_type(reached, reference.view);
        if !self.coalescer.is_absorbed(inst) && reference.adapter.is_none() {
            self.pointer(&mut reference);
        }
        self.references.insert(inst, reference);
        Ok(())
    }

    /// Moves a reference to a part of the `ty` that it refers to, and gives that part's type.
    fn enter(
        &mut self,
        reference: &mut Reference,
        ty: Type,
        index: Value,
        in_bounds: bool,
    ) -> Type {
        let pool = &self.module.pool;
        // Only among members does the index decide the type, and there it is constant.
        let member = pool.as_bits(index).unwrap_or(0) as u32;
        let (part, _) = pool.types.part(ty, member);
        if reference.view.is_matrix(&pool.types, ty) {
            reference.vector = Some(MatrixVector { matrix: ty, index, in_bounds });
            return part;
        }
        reference.view = reference.view.of_part(&pool.types, ty, member);
        let index = self.value(index);
        match reference.vector.take() {
            Some(at) => {
                self.enter_lane(
                    reference,
                    MatrixVector { in_bounds: in_bounds && at.in_bounds, ..at },
                    index,
                );
            }
            None => reference.chain.extend(&[index], in_bounds),
        }
        part
    }

    pub(super) fn load(&mut self, data: &InstData) -> Result<Word> {
        self.check_copyable(data.ty)?;
        let source = self.reference(data.args[0])?;
        if let Some(adapter) = source.adapter {
            let whole = self.read_adapted(source.chain.base, adapter);
            return Ok(match source.chain.indices[..] {
                [lane] => self.emit(Op::VectorExtractDynamic, data.ty, &[whole, lane]),
                _ => whole,
            });
        }
        if let Some(at) = source.vector {
            return Ok(self.load_vector(source, at, data.flags));
        }
        let view = source.view;
        let value = self.load_declared(source, data.flags);
        Ok(self.convert(value, data.ty, view, View::Plain))
    }

    pub(super) fn store(&mut self, data: &InstData) -> Result<()> {
        self.check_copyable(self.type_of(data.args[1]))?;
        let (destination, value) = (self.reference(data.args[0])?, self.value(data.args[1]));
        let value = self.orient_mesh_position(data, value)?;
        if let Some(at) = destination.vector {
            self.store_vector(destination, at, value, data.flags);
        } else {
            let value =
                self.convert(value, self.type_of(data.args[1]), View::Plain, destination.view);
            self.store_declared(destination, value, data.flags);
        }
        Ok(())
    }

    pub(super) fn check_copyable(&self, ty: Type) -> Result<()> {
        if self.module.pool.types.holds_pinned(ty) {
            return Err(Error::unsupported("a ray query or a hit object cannot be copied"));
        }
        Ok(())
    }

    /// Loads what the chain leads to, in the type that it is declared with.
    pub(super) fn load_declared(&mut self, mut source: Reference, flags: Flags) -> Word {
        self.module.note_volatility(source.resource, flags, true);
        let operands = memory_operands(&[self.pointer(&mut source)], flags, source.align);
        self.emit_raw(Op::Load, source.pointee, operands)
    }

    pub(super) fn store_declared(&mut self, mut destination: Reference, value: Word, flags: Flags) {
        self.module.note_volatility(destination.resource, flags, true);
        let operands =
            memory_operands(&[self.pointer(&mut destination), value], flags, destination.align);
        self.statement(Op::Store, operands);
    }

    /// The type that a reference type refers to.
    pub(super) fn referent(&self, ty: Type) -> Type {
        self.module.pool.types.referent(ty).expect("memory is logical").1
    }
}

fn memory_operands(leading: &[Word], flags: Flags, align: Option<u8>) -> Vec<Operand> {
    let mut operands = ids(leading);
    let mut access = MemoryAccess::empty();
    access.set(MemoryAccess::VOLATILE, flags.contains(Flags::VOLATILE));
    access.set(MemoryAccess::ALIGNED, align.is_some());
    operands.extend((!access.is_empty()).then(|| access.into()));
    operands.extend(align.map(|align| Operand::LiteralBit32(align.into())));
    operands
}
