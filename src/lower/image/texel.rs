//! Texels, between the IR's types and Vulkan's.
//!
//! Vulkan reads four lanes of a type that suits the image's format. They are cut and converted to
//! the type that the input reads, and a write goes the other way.

use rspirv::dr::Operand;
use spirv::{ImageFormat, Op, Word};

use super::Access;
use crate::error::{Error, Result};
use crate::ir::{Format, ImageType, Type, Value};
use crate::lower::Lowering;
use crate::lower::body::Body;
use crate::lower::writer::ids;

pub(super) const TEXEL_LANES: u32 = 4;

/// The format of doubles is ignored, as Vulkan has none for them.
pub(super) fn vulkan_format(image: ImageType) -> Option<Format> {
    Format::of(image.format).filter(|_| image.sampled != Type::F64)
}

/// The lane in which Vulkan reads an image, but for its sign
/// (VUID-StandaloneSpirv-OpTypeImage-04656). A double is two words, as in Direct3D.
pub(super) fn vulkan_lane(image: ImageType) -> Type {
    match image.sampled {
        Type::F16 => Type::F32,
        Type::I16 | Type::F64 => Type::I32,
        other => other,
    }
}

/// The instruction that also gives a residency code.
fn sparse(op: Op) -> Op {
    match op {
        Op::ImageRead => Op::ImageSparseRead,
        Op::ImageFetch => Op::ImageSparseFetch,
        Op::ImageGather => Op::ImageSparseGather,
        Op::ImageDrefGather => Op::ImageSparseDrefGather,
        Op::ImageSampleImplicitLod => Op::ImageSparseSampleImplicitLod,
        Op::ImageSampleExplicitLod => Op::ImageSparseSampleExplicitLod,
        Op::ImageSampleDrefImplicitLod => Op::ImageSparseSampleDrefImplicitLod,
        Op::ImageSampleDrefExplicitLod => Op::ImageSparseSampleDrefExplicitLod,
        _ => unreachable!("{op:?} reads no texel"),
    }
}

fn is_signed(image: ImageType) -> bool {
    vulkan_format(image).map_or(image.signed, |format| format.is_signed)
}

impl Lowering<'_> {
    /// The type in which Vulkan reads and writes `lanes` lanes of an image's texels.
    pub(super) fn texel_type(&mut self, image: ImageType, lanes: u32) -> Word {
        let ty = self.pool.types.vector(vulkan_lane(image), lanes);
        if is_signed(image) && self.pool.types.is_int(ty) { self.signed(ty) } else { self.ty(ty) }
    }

    /// The type of an image apart from any sampler that it has.
    pub(in crate::lower) fn bare_image(&mut self, image: ImageType) -> Word {
        let operands = self.image_operands(image);
        self.out.shared_type(Op::TypeImage, operands)
    }

    /// The operands of an `OpTypeImage`.
    pub(in crate::lower) fn image_operands(&mut self, image: ImageType) -> Vec<Operand> {
        let format = vulkan_format(image).map_or(ImageFormat::Unknown, |_| image.format);
        vec![
            Operand::IdRef(self.texel_type(image, 1)),
            image.dim.into(),
            u32::from(image.depth).into(),
            u32::from(image.arrayed).into(),
            u32::from(image.multisampled).into(),
            (1 + u32::from(image.writable || image.is_subpass())).into(),
            format.into(),
        ]
    }
}

impl Body<'_, '_> {
    /// Emits an instruction that reads `read` lanes, and makes the IR's texel of them.
    pub(super) fn texel(
        &mut self,
        op: Op,
        operands: Vec<Operand>,
        read: u32,
        access: &Access,
    ) -> Result<Word> {
        let whole = self.module.texel_type(access.image, read);
        let Some(pair) = access.sparse else {
            let texel = self.emit_raw(op, whole, operands);
            return self.convert_texel(texel, read, access);
        };
        let members = [self.module.ty(Type::I32), whole];
        let ty = self.module.out.shared_type(Op::TypeStruct, ids(&members));
        let both = self.emit_raw(sparse(op), ty, operands);
        let [code, texel] = [0_u32, 1].map(|member| {
            let operands = vec![Operand::IdRef(both), member.into()];
            self.emit_raw(Op::CompositeExtract, members[member as usize], operands)
        });
        let texel = self.convert_texel(texel, read, access)?;
        Ok(self.emit(Op::CompositeConstruct, pair, &[texel, code]))
    }

    fn convert_texel(&mut self, texel: Word, read: u32, access: &Access) -> Result<Word> {
        self.relax_precision(texel, access.flags);
        let lanes = self.channels(access.result)?;
        let (ty, result) =
            (self.module.texel_type(access.image, lanes), self.module.ty(access.result));
        let texel = self.fit_lanes(texel, read, lanes, ty);
        Ok(match self.module.pool.types.scalar(access.result) {
            Type::F16 => self.emit_raw(Op::FConvert, result, ids(&[texel])),
            Type::I16 => self.emit_raw(Op::UConvert, result, ids(&[texel])),
            _ => self.reinterpret(texel, ty, result),
        })
    }

    /// The texel to write. It has a lane for every channel that the image may have
    /// (VUID-RuntimeSpirv-OpImageWrite-07112).
    pub(super) fn vulkan_texel(&mut self, texel: Value, image: ImageType) -> Result<Word> {
        let (id, given) = (self.value(texel), self.type_of(texel));
        let lanes = self.channels(given)?;
        let ty = self.module.texel_type(image, lanes);
        let id = match self.module.pool.types.scalar(given) {
            Type::F16 => self.emit_raw(Op::FConvert, ty, ids(&[id])),
            Type::I16 if is_signed(image) => self.emit_raw(Op::SConvert, ty, ids(&[id])),
            Type::I16 => self.emit_raw(Op::UConvert, ty, ids(&[id])),
            _ => {
                let given = self.module.ty(given);
                self.reinterpret(id, given, ty)
            }
        };
        let channels = vulkan_format(image).map_or(TEXEL_LANES, |format| format.channels);
        let needed = channels.next_power_of_two().max(lanes);
        let ty = self.module.texel_type(image, needed);
        Ok(self.fit_lanes(id, lanes, needed, ty))
    }

    /// How many of an image's channels a texel of this type takes.
    fn channels(&self, ty: Type) -> Result<u32> {
        let types = &self.module.pool.types;
        let channels = types.lanes(ty) * if types.scalar(ty) == Type::F64 { 2 } else { 1 };
        if channels > TEXEL_LANES {
            return Err(Error::unsupported("a texel holds at most two doubles"));
        }
        Ok(channels)
    }

    /// Cuts a value of `from` lanes to the `to` lanes of `ty`, or repeats its last lane.
    pub(super) fn fit_lanes(&mut self, value: Word, from: u32, to: u32, ty: Word) -> Word {
        let (op, mut operands, lanes) = match (from, to) {
            _ if from == to => return value,
            (1, _) => (Op::CompositeConstruct, ids(&vec![value; to as usize]), 0),
            (_, 1) => (Op::CompositeExtract, ids(&[value]), 1),
            _ => (Op::VectorShuffle, ids(&[value, value]), to),
        };
        operands.extend((0..lanes).map(|lane| Operand::from(lane.min(from - 1))));
        self.emit_raw(op, ty, operands)
    }
}
