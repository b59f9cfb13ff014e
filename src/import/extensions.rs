//! The `target("spirv...")` types: handles, padding, explicit layouts and types spelled in SPIR-V.

use super::types::Converted;
use super::{Importer, llvm};
use crate::error::{Error, Result};
use crate::ir::{BufferType, ForeignOperand, ForeignType, ImageType, Storage, Type, TypeKind};
use crate::spv;

/// What LLVM allocates for a `spirv.Type` that states no size.
const UNSIZED_BYTES: u32 = 4;

impl<'m> Importer<'m> {
    pub fn extension(&mut self, extension: llvm::Extension<'m>) -> Result<Converted> {
        let (name, types, integers) = (extension.name(), extension.types(), extension.integers());
        let converted = match (&*name, &types[..], &integers[..]) {
            ("spirv.VulkanBuffer", &[contents], &[class, writable]) => {
                self.buffer(contents, class, writable != 0)?.map(|kind| self.handle(kind))
            }
            // OpenCL's has an access qualifier, and leaves the rest open.
            ("spirv.Image", &[_], &[dim, depth, arrayed, multisampled, 0, format, access]) => {
                let usage = if access == 0 { 1 } else { 2 };
                match self.image(
                    Type::F32,
                    false,
                    &[dim, depth, arrayed, multisampled, usage, format],
                ) {
                    Some(TypeKind::Image(it)) => {
                        Some(self.handle(TypeKind::Image(ImageType { sampled: Type::VOID, ..it })))
                    }
                    _ => None,
                }
            }
            // A copy is over when it returns, so its event has nothing to hold.
            ("spirv.Event", [], []) if self.has_kernels => {
                Some(self.leaf(Type::I32, self.pointer_size()))
            }
            ("spirv.Image" | "spirv.SignedImage", &[sampled], operands) => {
                let sampled = self.convert(sampled)?.ty;
                self.image(sampled, name == "spirv.SignedImage", operands)
                    .map(|kind| self.handle(kind))
            }
            ("spirv.SampledImage", &[inner], operands) => {
                let inner = self.convert(inner)?.ty;
                self.sampled_image(inner, operands).map(|kind| self.handle(kind))
            }
            ("spirv.Sampler", [], []) => Some(self.handle(TypeKind::Sampler)),
            ("spirv.Padding", [], &[size]) => {
                Some(Converted { ty: self.empty(), size: size.into(), align: 1, depth: 0 })
            }
            ("spirv.Layout", &[structure], [_size, offsets @ ..]) => {
                self.placed(structure, offsets)?
            }
            ("spirv.Type", operands, &[opcode, size, align]) => {
                self.spelled(operands, opcode, size, align)?
            }
            _ => self.named(&name, &types, &integers)?,
        };
        converted
            .ok_or_else(|| Error::unsupported(format!("the type {extension} is not supported")))
    }

    fn handle(&mut self, kind: TypeKind) -> Converted {
        let ty = self.module.pool.types.intern(kind);
        self.leaf(ty, self.pointer_size())
    }

    fn buffer(
        &mut self,
        contents: llvm::Type<'m>,
        class: u32,
        writable: bool,
    ) -> Result<Option<TypeKind>> {
        let last_field = contents.as_struct().and_then(|structure| structure.fields().last());
        if let Some(llvm::TypeKind::Array(_, 0)) = last_field.map(llvm::Type::kind) {
            return Err(Error::unsupported(
                "an array without a length must be the whole of a buffer's contents",
            ));
        }
        let (storage, contents) = match spirv::StorageClass::from_u32(class) {
            Some(spirv::StorageClass::StorageBuffer) => {
                (Storage::StorageBuffer, self.convert(contents)?.ty)
            }
            Some(spirv::StorageClass::Uniform) => {
                let contents = self.constant_buffer(contents)?;
                (Storage::Uniform, self.clear_matrix_tails(contents))
            }
            _ => return Ok(None),
        };
        let writable = writable && !storage.is_read_only();
        let types = &self.module.pool.types;
        let is_data =
            !types.holds_opaque(contents) && !matches!(contents, Type::VOID | Type::TOKEN);
        Ok(is_data.then_some(TypeKind::Buffer(BufferType { contents, storage, writable })))
    }

    /// `operands` are those of `OpTypeImage` after the sampled type.
    fn image(&self, sampled: Type, signed: bool, operands: &[u32]) -> Option<TypeKind> {
        let &[dim, depth @ ..=2, arrayed, multisampled, usage @ (1 | 2), format] = operands else {
            return None;
        };
        let sampled = self.module.pool.types.scalar(sampled);
        let image = ImageType {
            sampled,
            signed,
            dim: spirv::Dim::from_u32(dim)?,
            depth: depth as u8,
            arrayed: arrayed != 0,
            multisampled: multisampled != 0,
            writable: usage == 2 && dim != spirv::Dim::DimSubpassData as u32,
            format: spirv::ImageFormat::from_u32(format)?,
            has_sampler: false,
        };
        matches!(self.module.pool.types.bits(sampled), 16 | 32 | 64)
            .then_some(TypeKind::Image(image))
    }

    /// A combined image sampler: of an image type, or of the parameters of one.
    fn sampled_image(&self, inner: Type, operands: &[u32]) -> Option<TypeKind> {
        let kind = match operands {
            [] => self.module.pool.types.kind(inner),
            _ => self.image(inner, false, operands)?,
        };
        let TypeKind::Image(image) = kind else { return None };
        let can_be_sampled =
            !image.writable && !image.is_subpass() && image.dim != spirv::Dim::DimBuffer;
        can_be_sampled.then_some(TypeKind::Image(ImageType { has_sampler: true, ..image }))
    }

    /// `spirv.Layout`: a struct, and the host's offset for each of its fields.
    fn placed(&mut self, ty: llvm::Type<'m>, offsets: &[u32]) -> Result<Option<Converted>> {
        let Some(structure) = ty.as_struct().filter(|it| it.len() as usize == offsets.len()) else {
            return Ok(None);
        };
        let converted = self.convert(ty)?;
        let mut kept = Vec::new();
        for (field, &offset) in structure.fields().zip(offsets) {
            let field = self.convert(field)?.ty;
            kept.extend(Some(offset).filter(|_| !self.is_empty(field)));
        }
        let ty = self.edit_members(converted.ty, |index, member| member.pinned = Some(kept[index]));
        Ok(Some(Converted { ty, ..converted }))
    }

    /// `spirv.Type`: an opcode and its operands. Images and samplers become the usual handles.
    fn spelled(
        &mut self,
        operands: &[llvm::Type<'m>],
        opcode: u32,
        size: u32,
        align: u32,
    ) -> Result<Option<Converted>> {
        let operands = operands.iter().map(|&operand| self.spelled_operand(operand));
        let operands = operands.collect::<Result<Box<[_]>>>()?;
        let (size, align) =
            if size.min(align) == 0 { (UNSIZED_BYTES, UNSIZED_BYTES) } else { (size, align) };
        self.foreign(ForeignType { opcode, operands, size, align })
    }

    /// `spirv.NAME`, for `OpTypeNAME`: its types, and then its numbers.
    fn named(
        &mut self,
        name: &str,
        types: &[llvm::Type<'m>],
        numbers: &[u32],
    ) -> Result<Option<Converted>> {
        let op = name.strip_prefix("spirv.").and_then(|it| spv::opcode_named(&format!("Type{it}")));
        let Some(op) = op else { return Ok(None) };
        let types = types.iter().map(|&ty| self.spelled_operand(ty));
        let numbers = numbers.iter().map(|&word| Ok(ForeignOperand::Number(word)));
        let (operands, size) =
            (types.chain(numbers).collect::<Result<_>>()?, self.pointer_size() as u32);
        self.foreign(ForeignType { opcode: op as u32, operands, size, align: size })
    }

    fn foreign(&mut self, mut foreign: ForeignType) -> Result<Option<Converted>> {
        let (size, align) = (foreign.size.into(), foreign.align.into());
        let kind = match foreign.core() {
            Some(spirv::Op::TypeImage) => self.spelled_image(&foreign.operands),
            Some(spirv::Op::TypeSampler) => Some(TypeKind::Sampler),
            Some(op) if !op.is_type() || op == spirv::Op::TypeForwardPointer => None,
            None if foreign.opcode > u16::MAX.into() => None,
            _ => {
                let checked = foreign.matched_operands();
                checked.map_err(|why| Error::unsupported(format!("{} {why}", foreign.name())))?;
                let is_handle = foreign.is_handle();
                if is_handle {
                    (foreign.size, foreign.align) =
                        (self.pointer_size() as u32, self.pointer_size() as u32);
                }
                let types = &mut self.module.pool.types;
                let ty = types.foreign(foreign);
                if !is_handle {
                    return Ok(Some(self.leaf(ty, align)));
                }
                Some(types.kind(ty))
            }
        };
        Ok(kind.map(|kind| Converted { size, align, ..self.handle(kind) }))
    }

    fn spelled_operand(&mut self, operand: llvm::Type<'m>) -> Result<ForeignOperand> {
        if let Some(extension) = operand.as_extension() {
            match (&*extension.name(), &extension.types()[..], &extension.integers()[..]) {
                ("spirv.Literal", [], &[word]) => return Ok(ForeignOperand::Number(word)),
                ("spirv.IntegralConstant", &[ty], words)
                    if matches!(ty.kind(), llvm::TypeKind::Int(_)) =>
                {
                    let ty = self.convert(ty)?.ty;
                    return Ok(ForeignOperand::Constant(self.module.pool.limbs(ty, words)));
                }
                _ => {}
            }
        }
        Ok(ForeignOperand::Type(self.convert(operand)?.ty))
    }

    fn spelled_image(&mut self, operands: &[ForeignOperand]) -> Option<TypeKind> {
        let (&ForeignOperand::Type(sampled), rest) = operands.split_first()? else { return None };
        let types = &mut self.module.pool.types;
        let (sampled, signed) = match types.kind(sampled) {
            // LLVM has no other way to say that an integer is signed.
            TypeKind::Foreign(id) if types.foreign_type(id).core() == Some(spirv::Op::TypeInt) => {
                let &[bits @ ..=64, signed] = &literals(&types.foreign_type(id).operands)?[..]
                else {
                    return None;
                };
                (types.int(bits), signed != 0)
            }
            _ => (sampled, false),
        };
        self.image(sampled, signed, &literals(rest)?)
    }
}

fn literals(operands: &[ForeignOperand]) -> Option<Vec<u32>> {
    let words = operands.iter().map(|operand| match *operand {
        ForeignOperand::Number(word) => Some(word),
        ForeignOperand::Type(_) | ForeignOperand::Constant(_) => None,
    });
    words.collect()
}
