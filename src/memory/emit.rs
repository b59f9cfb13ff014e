//! Rewrites each access in the form that its object has settled on.

use super::access::{Direction, Plan};
use super::address::{Address, Addresses, Root, bound_handle};
use super::atomic::Request;
use super::cases::Cases;
use super::chains::{Anchors, Target};
use super::object::Object;
use super::objects::Objects;
use super::offset::{Offset, divide};
use super::texel::Texel;
use super::transfer::Source;
use super::words::WordAccess;
use crate::error::{Error, Result};
use crate::ir::{
    AtomicOp, Binary, Builder, Edit, Flags, Function, Inst, InstData, Op, Pool, Rewriter, Type,
    TypeKind, Value,
};

pub(super) fn run(
    pool: &mut Pool,
    function: &mut Function,
    addresses: Addresses,
    objects: &Objects,
) -> Result<()> {
    let mut emitter = Emitter { addresses, objects, anchors: Anchors::default() };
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
    anchors: Anchors,
}

/// Where an access goes.
#[derive(Clone, Copy)]
pub(super) struct Site<'a> {
    /// The input's pointer, whose anchors lead at least part of the way.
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
        let site = |position: usize, align: u8| {
            let (pointer, align) = (data.args[position], align.into());
            Site { pointer, address: self.addresses.of(pointer), align, flags: data.flags }
        };
        Ok(match data.op {
            Op::Gep(gep) => {
                self.anchor(builder, inst, builder.pool.geps[gep].types.map(|(_, meant)| meant))
            }
            Op::ResourcePointer { .. } => self.anchor(builder, inst, None),
            Op::Load { align } => {
                let size = builder.types().size(data.ty);
                let load =
                    |builder: &mut Builder, site: Site| self.load(builder, site, data.ty).map(Some);
                self.in_cases(builder, site(0, align), size, data.ty, &load)?.into()
            }
            Op::Store { align } => {
                let size = builder.types().size(builder.ty(data.args[1]));
                let store = |builder: &mut Builder, site: Site| {
                    self.store(builder, site, data.args[1]).map(|()| None)
                };
                self.in_cases(builder, site(0, align), size, Type::VOID, &store)?.into()
            }
            Op::Atomic(atomic) => {
                let ty = data.args.get(1).map_or(data.ty, |&operand| builder.ty(operand));
                let request = Request { atomic, ty, operands: &data.args[1..], flags: data.flags };
                let size = builder.types().size(ty);
                let atomic =
                    |builder: &mut Builder, site: Site| self.atomic(builder, site, request);
                self.in_cases(builder, site(0, size.min(8) as u8), size, data.ty, &atomic)?.into()
            }
            Op::Copy { align, may_overlap } => {
                let length = self.addresses.length(inst);
                let copy_to = |builder: &mut Builder, to: Site| {
                    let copy_from = |builder: &mut Builder, from: Site| {
                        self.transfer(builder, to, Source::Memory(from), length, may_overlap)?;
                        Ok(None)
                    };
                    self.in_cases(builder, site(1, align), length.least(), Type::VOID, &copy_from)
                };
                self.in_cases(builder, site(0, align), length.least(), Type::VOID, &copy_to)?.into()
            }
            Op::Fill { align } => {
                let (byte, length) = (Source::Byte(data.args[1]), self.addresses.length(inst));
                let fill = |builder: &mut Builder, to: Site| {
                    self.transfer(builder, to, byte, length, false).map(|()| None)
                };
                self.in_cases(builder, site(0, align), length.least(), Type::VOID, &fill)?.into()
            }
            Op::BufferLength => Edit::Replace(self.buffer_length(builder, &data)?),
            Op::Call(_) => self.call(builder, inst),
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
        site: Site,
        size: u64,
        result: Type,
        access: &impl Fn(&mut Builder, Site) -> Result<Option<Value>>,
    ) -> Result<Option<Value>> {
        let object = self.objects.typed(site.address.root);
        match object.and_then(|object| Cases::new(builder.types(), object, site.address, size)) {
            Some(cases) => cases.emit(builder, site.address, result, &|builder, address| {
                access(builder, Site { address, ..site })
            }),
            None => access(builder, site),
        }
    }

    fn anchor(&mut self, builder: &mut Builder, pointer: Inst, meant: Option<Type>) -> Edit {
        let address = self.addresses.of(pointer.into());
        if let Some(object) = self.objects.typed(address.root) {
            self.anchors.add(builder, pointer, (object, address), meant);
        }
        Edit::Remove
    }

    fn target<'a>(&'a self, object: &'a Object, site: Site) -> Target<'a> {
        self.anchors.target(object, site.pointer, site.address, site.flags)
    }

    fn words<'a>(&'a self, builder: &Builder, object: &'a Object, site: Site) -> WordAccess<'a> {
        WordAccess::new(builder, self.target(object, site), site.address, site.align)
    }

    pub fn load(&self, builder: &mut Builder, site: Site, ty: Type) -> Result<Value> {
        if let Some(texel) = Texel::at(builder, site.address, ty, site.flags)? {
            if let Some(offset) = site.address.offset.as_constant() {
                return Ok(texel.load(builder, offset.max(0) as u64, ty));
            }
            let (object, whole) = (texel.as_object(builder), texel.read(builder, texel.ty));
            return Ok(self
                .words(builder, &object, site)
                .shadowed(builder, whole)
                .load(builder, ty));
        }
        Ok(match self.objects.get(site.address.root) {
            None => builder.undef(ty),
            Some(object) if object.words.is_some() => {
                self.open(builder, object, site)?.load(builder, ty)
            }
            Some(object) => {
                let plan = plan(builder, object, site.address, ty, Direction::Read)?;
                plan.load(builder, &self.target(object, site), ty)
            }
        })
    }

    pub fn store(&self, builder: &mut Builder, site: Site, value: Value) -> Result<()> {
        let ty = builder.ty(value);
        if let Some(texel) = Texel::at(builder, site.address, ty, site.flags)? {
            if let Some(offset) = site.address.offset.as_constant() {
                return texel.store(builder, offset.max(0) as u64, value);
            }
            let (object, whole) = (texel.as_object(builder), texel.read(builder, texel.ty));
            let words = self.words(builder, &object, site).shadowed(builder, whole);
            words.store(builder, value);
            let whole = words.load_all(builder);
            return texel.write(builder, whole);
        }
        let Some(object) = self.objects.get(site.address.root) else { return Ok(()) };
        if object.words.is_none() {
            let plan = plan(builder, object, site.address, ty, Direction::Write)?;
            plan.store(builder, &self.target(object, site), value);
            return Ok(());
        }
        let words = self.open(builder, object, site)?;
        words.store(builder, value);
        if object.storage.is_stage_variable() {
            let whole = words.load_all(builder);
            let plan = whole_plan(builder, object, site.address, Direction::Write)?;
            plan.store(builder, &words.target, whole);
        }
        Ok(())
    }

    /// The words of an object. Those of a stage variable are a copy.
    fn open<'a>(
        &'a self,
        builder: &mut Builder,
        object: &'a Object,
        site: Site,
    ) -> Result<WordAccess<'a>> {
        let words = self.words(builder, object, site);
        if !object.storage.is_stage_variable() {
            return Ok(words);
        }
        let plan = whole_plan(builder, object, site.address, Direction::Read)?;
        let whole = plan.load(builder, &words.target, object.shape);
        Ok(words.shadowed(builder, whole))
    }

    fn atomic(&self, builder: &mut Builder, site: Site, request: Request) -> Result<Option<Value>> {
        let Site { address, .. } = site;
        if let Some(texel) = Texel::at(builder, address, request.ty, site.flags)? {
            return texel.atomic(builder, address.offset.as_constant(), request);
        }
        let Some(object) =
            self.objects.get(address.root).filter(|object| object.storage.is_shared())
        else {
            let old = self.load(builder, site, request.ty)?;
            if request.atomic.op != AtomicOp::Load {
                let new = request.apply(builder, old);
                self.store(builder, site, new)?;
            }
            return Ok(Some(old));
        };
        let (reference, shift) = if object.words.is_some() {
            let words = self.words(builder, object, site);
            let chunk = words.atomic_chunk(builder, builder.types().size(request.ty));
            (words.reference(builder, chunk.word), chunk.shift)
        } else if let Plan::Whole(path) =
            plan(builder, object, address, request.ty, Direction::Write)?
        {
            (self.target(object, site).reference(builder, &path), builder.u32(0))
        } else {
            return Err(unsurveyed());
        };
        Ok(request.emit(builder, reference, shift))
    }

    fn buffer_length(&self, builder: &mut Builder, data: &InstData) -> Result<Value> {
        let (resource, handle) = bound_handle(builder.function, data.args[0])?;
        let object = self.objects.get(Root::Buffer(resource, handle)).ok_or_else(unsurveyed)?;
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

    fn call(&self, builder: &mut Builder, call: Inst) -> Edit {
        for position in 0..builder.function.insts[call].args.len() {
            let pointer = builder.function.insts[call].args[position];
            let address = self.addresses.of(pointer);
            if let Some(object) = self.objects.get(address.root) {
                let target = self.anchors.target(object, pointer, address, Flags::empty());
                builder.function.insts[call].args[position] =
                    target.reference_from_root(builder, &[]);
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
    Plan::new(builder.types(), object, address, ty, direction).ok_or_else(unsurveyed)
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

pub(super) fn unsurveyed() -> Error {
    Error::internal("an access does not fit the type that was chosen for its memory")
}
