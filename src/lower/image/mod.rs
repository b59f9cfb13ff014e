//! Images and samplers: reads, writes, samples, gathers and queries.
//!
//! SPIR-V confines a loaded handle to its block, so an [`ir::Op::Handle`] emits nothing, and each
//! operation loads the handles that it needs.

mod rules;
mod texel;

use rspirv::dr::Operand;
use spirv::{ImageOperands, Op, StorageClass, Word};

use super::access::Reference;
use super::body::Body;
use super::entry::Stages;
use super::variables::Variable;
use super::writer::ids;
use crate::error::{Error, Result};
use crate::ir::{self, Flags, ImageOp, ImageType, Inst, InstData, Type, TypeKind, Types, Value};
pub(super) use rules::check_type;
use rules::has_levels;
use texel::TEXEL_LANES;

/// An image or sampler that has been loaded in the current block.
#[derive(Clone, Copy)]
struct Handle {
    id: Word,
    is_non_uniform: bool,
}

/// An image instruction, with its arguments sorted out.
struct Access<'a> {
    op: ImageOp,
    image: ImageType,
    /// Without any residency code.
    result: Type,
    /// The pair of the texel and that code, if the operation is sparse.
    sparse: Option<Type>,
    flags: Flags,
    /// Those of the [`ImageOp`].
    args: &'a [Value],
    /// Each image operand with its arguments, in SPIR-V's order.
    operands: Vec<(ImageOperands, &'a [Value])>,
}

impl<'a> Access<'a> {
    fn new(
        op: ImageOp,
        mask: ImageOperands,
        image: ImageType,
        data: &'a InstData,
        types: &Types,
    ) -> Self {
        let count = ir::image_operand_length;
        let optional: usize = mask.iter().map(count).sum();
        let (args, mut rest) = data.args.split_at(data.args.len() - optional);
        let operands = mask.iter().map(|operand| {
            (operand, rest.split_off(..count(operand)).expect("they were counted above"))
        });
        let texel = types.sparse_texel(data.ty);
        let (result, sparse) = (texel.unwrap_or(data.ty), texel.map(|_| data.ty));
        Self { op, image, result, sparse, flags: data.flags, args, operands: operands.collect() }
    }

    /// Removes an operand that is one of `operands`, and gives its argument.
    fn take(&mut self, operands: ImageOperands) -> Option<Value> {
        let position = self.operands.iter().position(|(each, _)| operands.contains(*each))?;
        Some(self.operands.remove(position).1[0])
    }

    fn has(&self, operands: ImageOperands) -> bool {
        self.operands.iter().any(|(each, _)| operands.contains(*each))
    }
}

const ANY_OFFSET: ImageOperands = ImageOperands::CONST_OFFSET.union(ImageOperands::OFFSET);

impl Body<'_, '_> {
    /// A descriptor of a type that we do not know is an ordinary value, loaded where it is defined.
    pub(super) fn handle_definition(&mut self, inst: Inst) -> Result<Option<Word>> {
        let is_value = !self.module.pool.types.is_opaque(self.function.insts[inst].ty);
        is_value.then(|| self.handle_id(inst.into())).transpose()
    }

    /// Loads a handle in the current block.
    pub(super) fn handle_id(&mut self, handle: Value) -> Result<Word> {
        Ok(self.load_handle(handle)?.id)
    }

    pub(super) fn image(
        &mut self,
        inst: Inst,
        op: ImageOp,
        mask: ImageOperands,
    ) -> Result<Option<Word>> {
        let data = &self.function.insts[inst];
        let TypeKind::Image(image) = self.module.pool.types.kind(self.type_of(data.args[0])) else {
            return Err(Error::invalid("an image operation needs an image"));
        };
        let access = Access::new(op, mask, image, data, &self.module.pool.types);
        self.check_access(&access)?;
        if let Some(&InstData { op: ir::Op::Handle(resource), .. }) =
            self.function.definition(data.args[0])
        {
            self.module.note_volatility(Some(resource), data.flags, false);
        }
        Ok(Some(match op {
            ImageOp::Read => self.read(access)?,
            ImageOp::Write => return self.write(&access).map(|()| None),
            ImageOp::TexelPointer => {
                let reference = self.texel_pointer(access)?;
                self.references.insert(inst, reference);
                return Ok(None);
            }
            ImageOp::Sample | ImageOp::SampleCompare | ImageOp::Gather | ImageOp::GatherCompare => {
                self.sample(&access)?
            }
            ImageOp::LevelOfDetail => self.level_of_detail(&access)?,
            ImageOp::Size => self.size(&access)?,
            ImageOp::Levels | ImageOp::Samples => self.count(&access)?,
        }))
    }

    fn read(&mut self, mut access: Access) -> Result<Word> {
        let image = self.load_image(&access)?;
        let mut coordinate = self.argument(access.args[1]);
        let is_storage = access.image.writable || access.image.is_subpass();
        if !has_levels(access.image) {
            access.take(ImageOperands::LOD);
        }
        // Only a fetch takes an offset, and only a constant one.
        let is_constant = access.operands.iter().all(|(operand, args)| {
            !ANY_OFFSET.contains(*operand) || args[0].as_constant().is_some()
        });
        if (is_storage || !is_constant)
            && let Some(offset) = access.take(ANY_OFFSET)
        {
            coordinate = self.add_offset(coordinate, self.type_of(access.args[1]), offset);
        }
        let op = if is_storage { Op::ImageRead } else { Op::ImageFetch };
        let operands = self.with_operands(&[image.id, coordinate], &access)?;
        self.texel(op, operands, TEXEL_LANES, &access)
    }

    fn is_no_offset(&self, offset: Value) -> bool {
        self.module.pool.is_zero(offset) || self.module.pool.is_undef(offset)
    }

    fn add_offset(&mut self, coordinate: Word, ty: Type, offset: Value) -> Word {
        if self.is_no_offset(offset) {
            return coordinate;
        }
        let (ty, types) = (self.with_word_lanes(ty), &self.module.pool.types);
        let has_layer = types.lanes(ty) > types.lanes(self.type_of(offset));
        let mut offset = self.argument(offset);
        if has_layer {
            let layer = self.module.u32(0);
            offset = self.emit(Op::CompositeConstruct, ty, &[offset, layer]);
        }
        self.emit(Op::IAdd, ty, &[coordinate, offset])
    }

    fn write(&mut self, access: &Access) -> Result<()> {
        let image = self.load_image(access)?;
        let coordinate = self.argument(access.args[1]);
        let texel = self.vulkan_texel(access.args[2], access.image)?;
        let operands = self.with_operands(&[image.id, coordinate, texel], access)?;
        self.statement(Op::ImageWrite, operands);
        Ok(())
    }

    fn texel_pointer(&mut self, mut access: Access) -> Result<Reference> {
        let mut image = self.handle_reference(access.args[0])?.ok_or_else(|| {
            Error::unsupported("an atomic operation needs an image that has a binding")
        })?;
        let sample = match access.take(ImageOperands::SAMPLE) {
            Some(sample) => self.argument(sample),
            None => self.module.u32(0),
        };
        let operands = [self.pointer(&mut image), self.argument(access.args[1]), sample];
        let (class, pointee) = (StorageClass::Image, self.module.texel_type(access.image, 1));
        let ty = self.module.out.pointer(class, pointee);
        let id = self.emit_raw(Op::ImageTexelPointer, ty, ids(&operands));
        self.mark_non_uniform(id, image.is_non_uniform);
        let texel = Reference::from(Variable { id, class, pointee });
        Ok(Reference { resource: image.resource, ..texel })
    }

    fn sample(&mut self, access: &Access) -> Result<Word> {
        let is_explicit = access.has(ImageOperands::LOD | ImageOperands::GRAD);
        let (op, lanes) = match (access.op, is_explicit) {
            (ImageOp::Gather, _) => (Op::ImageGather, TEXEL_LANES),
            (ImageOp::GatherCompare, _) => (Op::ImageDrefGather, TEXEL_LANES),
            (ImageOp::SampleCompare, true) => (Op::ImageSampleDrefExplicitLod, 1),
            (ImageOp::SampleCompare, false) => (Op::ImageSampleDrefImplicitLod, 1),
            (_, true) => (Op::ImageSampleExplicitLod, TEXEL_LANES),
            (_, false) => (Op::ImageSampleImplicitLod, TEXEL_LANES),
        };
        if matches!(op, Op::ImageSampleImplicitLod | Op::ImageSampleDrefImplicitLod) {
            self.require_derivatives()?;
        }
        let mut leading = vec![self.sampled_image(access)?];
        leading.extend(access.args[2..].iter().map(|&arg| self.argument(arg)));
        let operands = self.with_operands(&leading, access)?;
        self.texel(op, operands, lanes, access)
    }

    fn level_of_detail(&mut self, access: &Access) -> Result<Word> {
        self.require_derivatives()?;
        let operands = [self.sampled_image(access)?, self.argument(access.args[2])];
        let ty = self.with_word_lanes(access.result);
        let levels = self.emit(Op::ImageQueryLod, ty, &operands);
        Ok(self.resize(levels, ty, access.result))
    }

    fn require_derivatives(&self) -> Result<()> {
        self.stages.restrict(Stages::PIXEL | Stages::GROUPED, "an implicit level of detail")
    }

    fn size(&mut self, access: &Access) -> Result<Word> {
        let extents = access.image.extents();
        let lanes = self.module.pool.types.lanes(access.result);
        let image = self.load_image(access)?.id;
        let ty = self.module.pool.types.vector(Type::I32, extents);
        let size = if has_levels(access.image) {
            let level = match access.args.get(1) {
                Some(&level) => self.argument(level),
                None => self.module.u32(0),
            };
            self.emit(Op::ImageQuerySizeLod, ty, &[image, level])
        } else {
            self.emit(Op::ImageQuerySize, ty, &[image])
        };
        let ty = self.module.ty(access.result);
        Ok(self.fit_lanes(size, extents, lanes, ty))
    }

    /// An image that cannot have several levels or samples has one.
    fn count(&mut self, access: &Access) -> Result<Word> {
        let op = match access.op {
            ImageOp::Levels if has_levels(access.image) => Op::ImageQueryLevels,
            ImageOp::Samples if access.image.multisampled => Op::ImageQuerySamples,
            _ => return Ok(self.module.bits(access.result, 1)),
        };
        let image = self.load_image(access)?.id;
        Ok(self.emit(op, access.result, &[image]))
    }

    /// A reference to the descriptor behind a handle, unless that is a parameter.
    fn handle_reference(&mut self, handle: Value) -> Result<Option<Reference>> {
        match self.function.definition(handle) {
            Some(data @ &InstData { op: ir::Op::Handle(resource), .. }) => {
                self.descriptor(resource, data).map(Some)
            }
            Some(_) => Ok(None),
            None => Err(Error::invalid("a texture or sampler is used, but was never bound")),
        }
    }

    fn load_handle(&mut self, handle: Value) -> Result<Handle> {
        let Some(mut reference) = self.handle_reference(handle)? else {
            return Ok(Handle { id: self.value(handle), is_non_uniform: false });
        };
        let pointer = self.pointer(&mut reference);
        let id = self.emit_raw(Op::Load, reference.pointee, ids(&[pointer]));
        self.mark_non_uniform(id, reference.is_non_uniform);
        Ok(Handle { id, is_non_uniform: reference.is_non_uniform })
    }

    /// The image of an access, apart from any sampler that it has.
    fn load_image(&mut self, access: &Access) -> Result<Handle> {
        let handle = self.load_handle(access.args[0])?;
        if !access.image.has_sampler {
            return Ok(handle);
        }
        let ty = self.module.bare_image(access.image);
        let id = self.emit_raw(Op::Image, ty, ids(&[handle.id]));
        self.mark_non_uniform(id, handle.is_non_uniform);
        Ok(Handle { id, ..handle })
    }

    fn sampled_image(&mut self, access: &Access) -> Result<Word> {
        if self.type_of(access.args[1]) == self.type_of(access.args[0]) {
            return Ok(self.load_handle(access.args[0])?.id);
        }
        let (image, sampler) = (self.load_image(access)?, self.load_handle(access.args[1])?);
        let ty = self.module.bare_image(access.image);
        let ty = self.module.out.shared_type(Op::TypeSampledImage, ids(&[ty]));
        let id = self.emit_raw(Op::SampledImage, ty, ids(&[image.id, sampler.id]));
        self.mark_non_uniform(id, image.is_non_uniform || sampler.is_non_uniform);
        Ok(id)
    }

    /// A coordinate, level or the like, in the 32 bits that Vulkan wants.
    fn argument(&mut self, value: Value) -> Word {
        let ty = self.type_of(value);
        let wanted = self.with_word_lanes(ty);
        let id = self.value(value);
        self.resize(id, ty, wanted)
    }

    /// Gives the lanes of a number another width. Integers are taken as signed.
    fn resize(&mut self, value: Word, from: Type, to: Type) -> Word {
        let op = if self.module.pool.types.is_float(to) { Op::FConvert } else { Op::SConvert };
        if from == to { value } else { self.emit(op, to, &[value]) }
    }

    /// The type of the same kind and shape whose lanes have 32 bits.
    fn with_word_lanes(&mut self, ty: Type) -> Type {
        let types = &mut self.module.pool.types;
        types.with_element(ty, if types.is_float(ty) { Type::F32 } else { Type::I32 })
    }

    /// The constant array that gives each texel of a gather its own offset.
    fn four_offsets(&mut self, offsets: &[Value]) -> Result<Word> {
        let offsets: Option<Vec<_>> = offsets.iter().map(|it| it.as_constant()).collect();
        let offsets = offsets
            .ok_or_else(|| Error::unsupported("the four offsets of a gather must be constants"))?;
        let parts: Vec<_> = offsets.into_iter().map(|it| self.module.signed_constant(it)).collect();
        let pair = self.module.pool.types.vector(Type::I32, 2);
        let pair = self.module.signed(pair);
        let ty = self.module.array(pair, 4);
        Ok(self.module.out.declare(Op::ConstantComposite, Some(ty), ids(&parts)))
    }

    /// Appends the image operands. An offset of zero is left out, since a cube may have none.
    fn with_operands(&mut self, leading: &[Word], access: &Access) -> Result<Vec<Operand>> {
        let mut operands = ids(leading);
        let mut mask = ImageOperands::empty();
        for &(operand, args) in &access.operands {
            if operand == ImageOperands::CONST_OFFSETS {
                mask |= operand;
                operands.push(Operand::IdRef(self.four_offsets(args)?));
                continue;
            } else if !ANY_OFFSET.contains(operand) {
                mask |= operand;
                operands.extend(args.iter().map(|&arg| Operand::IdRef(self.argument(arg))));
                continue;
            }
            // Validation reads a constant offset by the sign of its type.
            let (operand, offset) = match args[0].as_constant() {
                Some(_) if self.is_no_offset(args[0]) => continue,
                Some(offset) => (ImageOperands::CONST_OFFSET, self.module.signed_constant(offset)),
                None if matches!(access.op, ImageOp::Gather | ImageOp::GatherCompare) => {
                    (ImageOperands::OFFSET, self.argument(args[0]))
                }
                None => {
                    return Err(Error::unsupported("the offset of a sample must be a constant"));
                }
            };
            mask |= operand;
            operands.push(Operand::IdRef(offset));
        }
        if !mask.is_empty() {
            operands.insert(leading.len(), mask.into());
        }
        Ok(operands)
    }
}
