//! The resource intrinsics that are not just one of our operations on the same arguments.

use spirv::ImageOperands;

use super::table::Resource;
use crate::error::{Error, Result};
use crate::import::body::Body;
use crate::import::llvm;
use crate::ir::{
    Atomic, AtomicOp, Binary, Cast, HostLayout, ImageOp, Op, Operands, Ordering, Rules, Type,
    TypeKind, Value,
};

impl<'m> Body<'_, 'm> {
    /// `None` if the call does not have the intrinsic's signature.
    pub(super) fn resource(
        &mut self,
        resource: Resource,
        call: llvm::Call<'m>,
        ty: Type,
        args: &[Value],
    ) -> Option<Value> {
        match (resource, args) {
            (Resource::BindImplicitly, &[rank, set, count, index, name]) => {
                self.checked(Op::Bind { implicit: true }, ty, &[set, rank, count, index, name])
            }
            (Resource::Pointer, &[handle, ref index @ ..]) => {
                self.resource_pointer(call, ty, handle, index)
            }
            (Resource::UpdateCounter, &[handle, step]) => self.update_counter(ty, handle, step),
            (Resource::Length, &[handle]) => match self.kind_of(handle) {
                TypeKind::Buffer(_) => self.checked(Op::BufferLength, ty, args),
                _ => self.query(ImageOp::Size, ty, args),
            },
            (Resource::Stride, &[handle]) if ty == Type::I32 => self.stride(handle),
            (Resource::SizeAnd(last), &[_, ..]) => self.size_and(last, ty, args),
            (Resource::LevelOfDetail(component), _) if ty == Type::F32 => {
                let pair = self.importer.module.pool.types.vector(ty, 2);
                let pair = self.query(ImageOp::LevelOfDetail, pair, args)?;
                Some(self.builder().extract(pair, component))
            }
            (Resource::CompareAtBase, &[image, sampler, coordinate, reference, offset]) => {
                let op =
                    Op::Image(ImageOp::SampleCompare, ImageOperands::LOD | ImageOperands::OFFSET);
                let level = self.builder().zero(Type::F32);
                self.checked(op, ty, &[image, sampler, coordinate, reference, level, offset])
            }
            (Resource::ReadSample, &[image, coordinate, sample, offset]) => {
                let op = Op::Image(ImageOp::Read, ImageOperands::OFFSET | ImageOperands::SAMPLE);
                self.checked(op, ty, &[image, coordinate, offset, sample])
            }
            _ => None,
        }
    }

    /// A combined image sampler samples with its own sampler where it is given `poison` for one.
    pub(super) fn use_own_sampler(&self, args: &mut [Value]) -> Result<()> {
        let [image, sampler, ..] = args else { return Ok(()) };
        let is_combined =
            |value| matches!(self.kind_of(value), TypeKind::Image(it) if it.has_sampler);
        if !is_combined(*image) {
            return Ok(());
        } else if is_combined(*sampler) {
            return Err(Error::invalid(
                "for an image's own sampler, pass a sampler that is poison",
            ));
        }
        if self.kind_of(*sampler) == TypeKind::Sampler
            && self.importer.module.pool.is_undef(*sampler)
        {
            *sampler = *image;
        }
        Ok(())
    }

    fn kind_of(&self, value: Value) -> TypeKind {
        self.importer.module.pool.types.kind(self.type_of(value))
    }

    fn query(&mut self, op: ImageOp, ty: Type, args: &[Value]) -> Option<Value> {
        self.checked(Op::Image(op, ImageOperands::NONE), ty, args)
    }

    fn resource_pointer(
        &mut self,
        call: llvm::Call<'m>,
        ty: Type,
        handle: Value,
        index: &[Value],
    ) -> Option<Value> {
        let attribute = |name| call.result_attribute(name)?.integer();
        let op =
            Op::ResourcePointer { size: attribute("dereferenceable").unwrap_or(0).min(255) as u8 };
        let (TypeKind::Buffer(buffer), &[index]) = (self.kind_of(handle), index) else {
            return self.checked(op, ty, &[&[handle], index].concat());
        };
        let TypeKind::Array { element, .. } = self.importer.module.pool.types.kind(buffer.contents)
        else {
            return self.field_pointer(call, ty, handle, index);
        };
        let pointer = self.checked(op, ty, &[handle, index])?;
        if element == Type::I8 {
            self.alignments.extend(attribute("align").map(|align| (pointer, align)));
        }
        Some(pointer)
    }

    /// In contents that are not an array, the index is the number of a field.
    fn field_pointer(
        &mut self,
        call: llvm::Call<'m>,
        ty: Type,
        handle: Value,
        index: Value,
    ) -> Option<Value> {
        let mut contents = call.arguments().next()?.ty();
        while let Some(&inner) =
            contents.as_extension().map(llvm::Extension::types).unwrap_or_default().first()
        {
            contents = inner;
        }
        let offset = match (contents.as_struct(), self.immediate(index)?) {
            (None, 0) => 0,
            (_, index) => self.importer.llvm_part(contents, index).ok()?.1,
        };
        let start = self.checked(Op::ResourcePointer { size: 0 }, ty, &[handle])?;
        Some(self.builder().offset(start, offset.cast_unsigned()))
    }

    /// Gives the old count when it rises, and the new one when it falls.
    fn update_counter(&mut self, ty: Type, handle: Value, step: Value) -> Option<Value> {
        let counter = self.checked(Op::ResourcePointer { size: 4 }, Type::POINTER, &[handle])?;
        let step = self.checked(Op::Cast(Cast::SignExtend), Type::I32, &[step])?;
        let add = Atomic { op: AtomicOp::Add, ordering: Ordering::Relaxed, scope: None };
        let old = self.checked(Op::Atomic(add), ty, &[counter, step])?;
        let mut builder = self.builder();
        let sign = builder.binary_by(Binary::AShr, step, 31);
        let fall = builder.binary(Binary::And, step, sign);
        Some(builder.binary(Binary::Add, old, fall))
    }

    fn stride(&mut self, handle: Value) -> Option<Value> {
        let TypeKind::Buffer(buffer) = self.kind_of(handle) else { return None };
        let rules = Rules::new(self.importer.options.layout, buffer.storage);
        let mut builder = self.builder();
        let stride = HostLayout::default().of(builder.types(), buffer.contents, rules).stride;
        (stride > 0).then(|| builder.bits(Type::I32, stride))
    }

    fn size_and(&mut self, last: ImageOp, ty: Type, args: &[Value]) -> Option<Value> {
        let types = &mut self.importer.module.pool.types;
        let count = Some(types.lanes(ty) - 1).filter(|&count| count > 0)?;
        let extents = types.vector(Type::I32, count);
        let extents = self.query(ImageOp::Size, extents, args)?;
        let mut parts: Operands =
            (0..count).map(|at| self.builder().extract(extents, at)).collect();
        parts.push(self.query(last, Type::I32, &args[..1])?);
        self.checked(Op::Construct, ty, &parts)
    }
}
