//! Texels, which clang accesses through pointers and SPIR-V only reads and writes whole.
//!
//! ```text
//! %p = getpointer %image, %at
//! %q = getelementptr float, ptr %p, i32 1
//! store float %x, ptr %q
//!
//! write image, at, insert(read(image, at), 1, x)
//! ```
//!
//! So a store to part of a texel rewrites the rest, and races with a store to another part. Vulkan
//! has no other way.

use spirv::ImageOperands;

use super::address::{Address, Root};
use super::atomic::AtomicOperation;
use super::object::{Object, Words};
use crate::error::{Error, Result};
use crate::ir::{
    Atomic, AtomicOp, Builder, Flags, Format, ImageOp, ImageType, Math, Op, Operands, Storage,
    Type, TypeKind, Value,
};

pub(super) struct Texel {
    handle: Value,
    coordinate: Value,
    sample: Option<Value>,
    image: ImageType,
    /// The scalar or vector that the whole texel is.
    pub ty: Type,
    /// [`Flags::VOLATILE`] if the access is.
    flags: Flags,
}

impl Texel {
    /// The texel that `address` is in, if any, for an access of type `accessed`.
    pub fn at(
        builder: &mut Builder,
        address: &Address,
        accessed: Type,
        flags: Flags,
    ) -> Result<Option<Self>> {
        let Root::Texel(pointer) = address.root else { return Ok(None) };
        let data = &builder.function.insts[pointer];
        let (Op::ResourcePointer { size }, &[handle, coordinate, ..]) = (data.op, &data.args[..])
        else {
            return Err(Error::invalid("a pointer into an image needs a coordinate"));
        };
        let sample = data.args.get(2).copied();
        let TypeKind::Image(image) = builder.types().kind(builder.ty(handle)) else {
            return Err(Error::invalid("only buffers and images can be pointed into"));
        };
        let lane = builder.types().size(image.sampled);
        let reach = address.offset.constant.max(0) as u64 + builder.types().size(accessed);
        let known = match Format::of(image.format) {
            Some(format) => format.channels.into(),
            // clang accesses parts of a texel by scalars, and may count a fourth lane of padding.
            None if builder.types().is_vector(accessed)
                && address.offset.as_constant() == Some(0) =>
            {
                0
            }
            None if size > 0 => u64::from(size) / lane,
            // A double takes two channels.
            None if image.sampled == Type::F64 => 2,
            None => 4,
        };
        let lanes = known.max(reach.div_ceil(lane)).clamp(1, 4) as u32;
        let ty = builder.pool.types.vector(image.sampled, lanes);
        Ok(Some(Self { handle, coordinate, sample, image, ty, flags: flags & Flags::VOLATILE }))
    }

    /// The texel as an object, for an access at a dynamic offset.
    pub fn as_object(&self, builder: &mut Builder) -> Object {
        let size = builder.types().size(self.ty);
        let array = builder.pool.types.array(Type::I32, size.div_ceil(4) as u32);
        let words = Some(Words { unit: Type::I32, array, host_stride: 0 });
        Object {
            storage: Storage::Image,
            shape: self.ty,
            size,
            is_writable: true,
            is_interface: false,
            widens_leaves: false,
            may_use_padding: false,
            host_rules: None,
            words,
        }
    }

    pub fn read(&self, builder: &mut Builder, ty: Type) -> Value {
        let (op, args) = self.operation(ImageOp::Read, None);
        builder.emit_with(op, ty, &args, self.flags)
    }

    fn operation(&self, op: ImageOp, written: Option<Value>) -> (Op, Operands) {
        let operands = self.sample.map_or(ImageOperands::NONE, |_| ImageOperands::SAMPLE);
        let args = [self.handle, self.coordinate].into_iter().chain(written).chain(self.sample);
        (Op::Image(op, operands), args.collect())
    }

    pub fn write(&self, builder: &mut Builder, value: Value) -> Result<()> {
        self.check_writable()?;
        let (op, args) = self.operation(ImageOp::Write, Some(value));
        builder.emit_with(op, Type::VOID, &args, self.flags);
        Ok(())
    }

    /// Loads from a constant offset, reading no more lanes than that needs.
    pub fn load(&self, builder: &mut Builder, offset: u64, ty: Type) -> Value {
        let lane = builder.types().size(self.image.sampled);
        let lanes = (offset + builder.types().size(ty)).div_ceil(lane).clamp(1, 4);
        let needed = builder.pool.types.vector(self.image.sampled, lanes as u32);
        let texel = [(self.read(builder, needed), 0)];
        builder.build_leaves(ty, offset, &mut |builder, leaf, at| {
            builder.assemble_overlap(&texel, (leaf, at))
        })
    }

    /// Stores at a constant offset. Part of a texel can only be written by rewriting the rest.
    pub fn store(&self, builder: &mut Builder, offset: u64, value: Value) -> Result<()> {
        let size = builder.types().size(self.ty);
        // The input asked for no read, so this one is not volatile, and goes if all is overwritten.
        let mut texel = Self { flags: Flags::empty(), ..*self }.read(builder, self.ty);
        builder.for_each_leaf(value, offset, &mut |builder, leaf, at| {
            if at < size {
                let part = builder.overlap((leaf, at), (self.ty, 0));
                texel = builder.insert_bytes(texel, at, part);
            }
        });
        self.write(builder, texel)
    }

    pub fn atomic(
        &self,
        builder: &mut Builder,
        offset: Option<i64>,
        operation: AtomicOperation,
    ) -> Result<Option<Value>> {
        self.check_writable()?;
        let sampled = self.image.sampled;
        let is_whole = offset == Some(0) && operation.ty == sampled && self.ty == sampled;
        if !is_whole || !matches!(sampled, Type::I32 | Type::I64 | Type::F32) {
            return Err(Error::unsupported(
                "an atomic operation on an image needs texels of one i32, i64 or float",
            ));
        }
        let ty = builder.pool.types.reference(Storage::Image, sampled);
        let (op, args) = self.operation(ImageOp::TexelPointer, None);
        let reference = builder.emit(op, ty, &args);
        match operation.atomic.op {
            _ if operation.works_on_own_type(builder.types()) => {
                let shift = builder.u32(0);
                Ok(operation.emit(builder, reference, shift))
            }
            AtomicOp::FAdd | AtomicOp::FMin | AtomicOp::FMax => {
                Ok(operation.emit_native(builder, reference, sampled))
            }
            AtomicOp::FSub => {
                let operands = &[builder.math(Math::FNeg, operation.operands)];
                let atomic = Atomic { op: AtomicOp::FAdd, ..operation.atomic };
                Ok(AtomicOperation { atomic, operands, ..operation }
                    .emit_native(builder, reference, sampled))
            }
            _ => Err(Error::unsupported("Vulkan has no such atomic operation on float texels")),
        }
    }

    fn check_writable(&self) -> Result<()> {
        if self.image.writable { Ok(()) } else { Err(Error::invalid("this image is read-only")) }
    }
}
