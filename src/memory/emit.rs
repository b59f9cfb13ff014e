//! Rewrites each memory instruction in the form that was chosen for its object.
//!
//! It only dispatches: to [`super::physical`] for a device address, to [`super::texel`] for an
//! image, to [`super::word_array`] for an object that has become words, and otherwise to
//! [`super::typed_access`]. GEPs are removed, and leave [shared chains](super::access_chains) behind.

use super::access_chains::{ChainBuilder, SharedChains};
use super::address::{Address, Addresses, Root, bound_handle};
use super::atomic::AtomicOperation;
use super::cases::Cases;
use super::copy::Source;
use super::object::Object;
use super::objects::Objects;
use super::offset::{Offset, divide};
use super::physical;
use super::texel::Texel;
use super::typed_access::{Direction, Plan};
use super::verbatim;
use super::word_array::WordAccess;
use crate::error::{Error, Result};
use crate::ir::{
    AtomicOp, Binary, Builder, Edit, Flags, Function, Inst, InstData, MemoryKind, Op,
    PhysicalLayout, Pool, Rewriter, Storage, Type, TypeKind, Value,
};

pub(super) fn run(
    pool: &mut Pool,
    function: &mut Function,
    addresses: Addresses,
    objects: &Objects,
    physical_layout: PhysicalLayout,
) -> Result<()> {
    let mut emitter =
        Emitter { addresses, objects, physical_layout, shared: SharedChains::default() };
    let order = function.reverse_post_order();
    let mut rewriter = Rewriter::new(pool, function);
    for block in order {
        rewriter.block_with_replacements(block, |builder, inst, replacements| {
            // Addresses were worked out beforehand, and an index in one may be a load that is gone.
            emitter.addresses.update(inst, |index| replacements.current(index));
            emitter.instruction(builder, inst)
        })?;
    }
    rewriter.finish();
    Ok(())
}

pub(super) struct Emitter<'a> {
    addresses: Addresses,
    pub objects: &'a Objects,
    physical_layout: PhysicalLayout,
    shared: SharedChains,
}

/// The pointer operand of an access, with what the access says about it.
#[derive(Clone, Copy)]
pub(super) struct MemoryOperand<'a> {
    /// The input's pointer, whose shared chains lead at least part of the way.
    pub pointer: Value,
    pub address: &'a Address,
    pub align: u64,
    pub flags: Flags,
}

impl Emitter<'_> {
    fn instruction(&mut self, builder: &mut Builder, inst: Inst) -> Result<Edit> {
        let data = &builder.function.insts[inst];
        let concerns_resource =
            matches!(data.op, Op::Image(..) | Op::ResourcePointer { .. } | Op::BufferLength);
        if !data.op.takes_pointers() && !concerns_resource {
            return Ok(Edit::Keep);
        }
        let data = data.clone();
        if let Some(edit) = physical::emit(builder, &data, self.physical_layout)? {
            return Ok(edit);
        }
        let operand = |position: usize, align: u8| {
            let (pointer, align) = (data.args[position], align.into());
            MemoryOperand { pointer, address: self.addresses.of(pointer), align, flags: data.flags }
        };
        Ok(match data.op {
            Op::Gep(gep) => self.share_chain(
                builder,
                inst,
                builder.pool.geps[gep].types.map(|(_, intended)| intended),
            ),
            Op::ResourcePointer { .. } => self.share_chain(builder, inst, None),
            Op::Load { align } => Edit::Replace(self.load(builder, operand(0, align), data.ty)?),
            Op::Store { align } => {
                self.store(builder, operand(0, align), data.args[1])?;
                Edit::Remove
            }
            Op::Atomic(atomic) => {
                let ty = data.args.get(1).map_or(data.ty, |&operand| builder.ty(operand));
                let operation =
                    AtomicOperation { atomic, ty, operands: &data.args[1..], flags: data.flags };
                let size = builder.types().size(ty);
                let atomic = |builder: &mut Builder, operand: MemoryOperand| {
                    self.atomic(builder, operand, operation)
                };
                self.in_cases(builder, operand(0, size.min(8) as u8), size, data.ty, &atomic)?
                    .into()
            }
            Op::Copy { align, may_overlap } => {
                let length = self.addresses.length(inst);
                let copy_to = |builder: &mut Builder, to: MemoryOperand| {
                    let copy_from = |builder: &mut Builder, from: MemoryOperand| {
                        self.transfer(builder, to, Source::Memory(from), length, may_overlap)?;
                        Ok(None)
                    };
                    self.in_cases(
                        builder,
                        operand(1, align),
                        length.least(),
                        Type::VOID,
                        &copy_from,
                    )
                };
                self.in_cases(builder, operand(0, align), length.least(), Type::VOID, &copy_to)?
                    .into()
            }
            Op::Fill { align } => {
                let (byte, length) = (Source::Byte(data.args[1]), self.addresses.length(inst));
                let fill = |builder: &mut Builder, to: MemoryOperand| {
                    self.transfer(builder, to, byte, length, false).map(|()| None)
                };
                self.in_cases(builder, operand(0, align), length.least(), Type::VOID, &fill)?.into()
            }
            Op::PointsInto(kind) => {
                let object = self.objects.get(operand(0, 1).address.root);
                let found = object.map(|object| match object.storage {
                    Storage::Function | Storage::Private => MemoryKind::Private,
                    Storage::Workgroup => MemoryKind::Workgroup,
                    _ => MemoryKind::Global,
                });
                Edit::Replace(builder.bits(Type::BOOL, (found == Some(kind)).into()))
            }
            Op::BufferLength => Edit::Replace(self.buffer_length(builder, &data)?),
            Op::Call(_) => self.call(builder, inst),
            Op::Spirv(_) => self.verbatim(builder, inst, &data)?,
            Op::Image(..) => {
                let handles =
                    data.args.iter().filter(|&&arg| builder.types().is_opaque(builder.ty(arg)));
                handles
                    .copied()
                    .try_for_each(|handle| bound_handle(builder.function, handle).map(drop))?;
                Edit::Keep
            }
            _ => Edit::Keep,
        })
    }

    /// Emits an access of `size` bytes, once for each of its [cases](Cases) if it has any.
    fn in_cases(
        &self,
        builder: &mut Builder,
        operand: MemoryOperand,
        size: u64,
        result: Type,
        access: &impl Fn(&mut Builder, MemoryOperand) -> Result<Option<Value>>,
    ) -> Result<Option<Value>> {
        let object = self.objects.typed(operand.address.root);
        match object.and_then(|object| Cases::new(builder.types(), object, operand.address, size)) {
            Some(cases) => cases.emit(builder, operand.address, result, &|builder, address| {
                access(builder, MemoryOperand { address, ..operand })
            }),
            None => access(builder, operand),
        }
    }

    fn share_chain(
        &mut self,
        builder: &mut Builder,
        pointer: Inst,
        intended: Option<Type>,
    ) -> Edit {
        let address = self.addresses.of(pointer.into());
        if let Some(object) = self.objects.typed(address.root) {
            self.shared.add(builder, pointer, (object, address), intended);
        }
        Edit::Remove
    }

    fn chains<'a>(&'a self, object: &'a Object, operand: MemoryOperand) -> ChainBuilder<'a> {
        self.shared.builder_for(object, operand.pointer, operand.address, operand.flags)
    }

    fn words<'a>(
        &'a self,
        builder: &Builder,
        object: &'a Object,
        operand: MemoryOperand,
    ) -> WordAccess<'a> {
        WordAccess::new(builder, self.chains(object, operand), operand.address, operand.align)
    }

    pub fn load(&self, builder: &mut Builder, operand: MemoryOperand, ty: Type) -> Result<Value> {
        if let Some(texel) = Texel::at(builder, operand.address, ty, operand.flags)? {
            if let Some(offset) = operand.address.offset.as_constant() {
                return Ok(texel.load(builder, offset.max(0) as u64, ty));
            }
            let (object, whole) = (texel.as_object(builder), texel.read(builder, texel.ty));
            return Ok(self
                .words(builder, &object, operand)
                .shadowed(builder, whole)
                .load(builder, ty));
        }
        Ok(match self.objects.get(operand.address.root) {
            None => builder.undef(ty),
            Some(object) if object.words.is_some() => {
                self.open_words(builder, object, operand)?.load(builder, ty)
            }
            Some(object) => {
                let load = |builder: &mut Builder, plan: Plan, chains: &ChainBuilder| {
                    Some(plan.load(builder, chains, ty))
                };
                let value = self.planned(builder, (object, operand), ty, Direction::Read, &load)?;
                value.expect("a load has a result")
            }
        })
    }

    pub fn store(&self, builder: &mut Builder, operand: MemoryOperand, value: Value) -> Result<()> {
        let ty = builder.ty(value);
        if let Some(texel) = Texel::at(builder, operand.address, ty, operand.flags)? {
            if let Some(offset) = operand.address.offset.as_constant() {
                return texel.store(builder, offset.max(0) as u64, value);
            }
            let (object, whole) = (texel.as_object(builder), texel.read(builder, texel.ty));
            let words = self.words(builder, &object, operand).shadowed(builder, whole);
            words.store(builder, value);
            let whole = words.load_all(builder);
            return texel.write(builder, whole);
        }
        let Some(object) = self.objects.get(operand.address.root) else { return Ok(()) };
        if object.words.is_none() {
            let store = |builder: &mut Builder, plan: Plan, chains: &ChainBuilder| {
                plan.store(builder, chains, value);
                None
            };
            return self
                .planned(builder, (object, operand), ty, Direction::Write, &store)
                .map(drop);
        }
        let words = self.open_words(builder, object, operand)?;
        words.store(builder, value);
        if object.storage.is_exchanged() {
            let whole = words.load_all(builder);
            let plan = whole_plan(builder, object, operand.address, Direction::Write)?;
            plan.store(builder, &words.chains, whole);
        }
        Ok(())
    }

    /// Emits a load or store of `ty` by its plan, or else by that of each of its [cases](Cases).
    fn planned(
        &self,
        builder: &mut Builder,
        (object, operand): (&Object, MemoryOperand),
        ty: Type,
        direction: Direction,
        access: &impl Fn(&mut Builder, Plan, &ChainBuilder) -> Option<Value>,
    ) -> Result<Option<Value>> {
        if let Some(plan) = Plan::new(builder.types(), object, operand.address, ty, direction) {
            return Ok(access(builder, plan, &self.chains(object, operand)));
        }
        let result = if direction == Direction::Read { ty } else { Type::VOID };
        self.in_cases(builder, operand, builder.types().size(ty), result, &|builder, case| {
            let plan = plan(builder, object, case.address, ty, direction)?;
            Ok(access(builder, plan, &self.chains(object, case)))
        })
    }

    /// The words of an object, or for a stage variable those of a shadow with its current value.
    fn open_words<'a>(
        &'a self,
        builder: &mut Builder,
        object: &'a Object,
        operand: MemoryOperand,
    ) -> Result<WordAccess<'a>> {
        let words = self.words(builder, object, operand);
        if !object.storage.is_exchanged() {
            return Ok(words);
        }
        let plan = whole_plan(builder, object, operand.address, Direction::Read)?;
        let whole = plan.load(builder, &words.chains, object.shape);
        Ok(words.shadowed(builder, whole))
    }

    fn atomic(
        &self,
        builder: &mut Builder,
        operand: MemoryOperand,
        operation: AtomicOperation,
    ) -> Result<Option<Value>> {
        let MemoryOperand { address, .. } = operand;
        if let Some(texel) = Texel::at(builder, address, operation.ty, operand.flags)? {
            return texel.atomic(builder, address.offset.as_constant(), operation);
        }
        let Some(object) =
            self.objects.get(address.root).filter(|object| object.storage.is_shared())
        else {
            let old = self.load(builder, operand, operation.ty)?;
            if operation.atomic.op != AtomicOp::Load {
                let new = operation.apply(builder, old);
                self.store(builder, operand, new)?;
            }
            return Ok(Some(old));
        };
        let (reference, shift) = if object.words.is_some() {
            let words = self.words(builder, object, operand);
            let chunk = words.atomic_chunk(builder, builder.types().size(operation.ty));
            (words.reference(builder, chunk.word), chunk.shift)
        } else if let Plan::Whole(path) =
            plan(builder, object, address, operation.ty, Direction::Write)?
        {
            (self.chains(object, operand).reference(builder, &path), builder.u32(0))
        } else {
            return Err(unplanned());
        };
        Ok(operation.emit(builder, reference, shift))
    }

    fn buffer_length(&self, builder: &mut Builder, data: &InstData) -> Result<Value> {
        let (resource, handle) = bound_handle(builder.function, data.args[0])?;
        let object = self.objects.get(Root::Buffer(resource, handle)).ok_or_else(unplanned)?;
        let TypeKind::Array { len: 0, .. } = builder.types().kind(object.shape) else {
            return Err(Error::invalid(
                "only a buffer of unbounded length can be asked for its length",
            ));
        };
        let InstData { ref args, flags, .. } = builder.function.insts[handle];
        let count = builder.emit_with(Op::ElementCount(resource), Type::I32, &[args[0]], flags);
        Ok(object.words.map_or(count, |words| {
            let bytes = builder.binary_by(Binary::Mul, count, builder.types().size(words.unit));
            divide(builder, bytes, words.host_stride.max(1))
        }))
    }

    fn verbatim(&self, builder: &mut Builder, inst: Inst, data: &InstData) -> Result<Edit> {
        for (position, pointee) in verbatim::pointers(builder.pool, builder.function, data) {
            let (pointer, address) = (data.args[position], self.addresses.of(data.args[position]));
            let object = self.objects.get(address.root).ok_or_else(unplanned)?;
            let path = verbatim::path(builder.pool, Some(object), address, pointee)?;
            let chains = self.shared.builder_for(object, pointer, address, Flags::empty());
            builder.function.insts[inst].args[position] = chains.reference(builder, &path);
        }
        Ok(Edit::Keep)
    }

    fn call(&self, builder: &mut Builder, call: Inst) -> Edit {
        for position in 0..builder.function.insts[call].args.len() {
            let pointer = builder.function.insts[call].args[position];
            let address = self.addresses.of(pointer);
            if let Some(object) = self.objects.get(address.root) {
                let chains = self.shared.builder_for(object, pointer, address, Flags::empty());
                builder.function.insts[call].args[position] =
                    chains.reference_from_root(builder, &[]);
            }
        }
        Edit::Keep
    }
}

fn plan(
    builder: &Builder,
    object: &Object,
    address: &Address,
    ty: Type,
    direction: Direction,
) -> Result<Plan> {
    Plan::new(builder.types(), object, address, ty, direction).ok_or_else(unplanned)
}

/// The plan for all of the object that `address` is in.
fn whole_plan(
    builder: &Builder,
    object: &Object,
    address: &Address,
    direction: Direction,
) -> Result<Plan> {
    let start = Address { offset: Offset::default(), ..*address };
    plan(builder, object, &start, object.shape, direction)
}

/// For an access that [`super::demands`] should have turned to words.
pub(super) fn unplanned() -> Error {
    Error::internal("an access does not fit the type that was chosen for its memory")
}
