//! The images that Vulkan has, and what may be done with each.
//!
//! The IR's verifier knows only the general shape of an image operation. What depends on the
//! image's dimension or format is refused here, before anything is emitted for it.

use spirv::{Dim, ImageFormat, ImageOperands};

use super::texel::{vulkan_format, vulkan_lane};
use super::{ANY_OFFSET, Access};
use crate::error::{Error, Result};
use crate::ir::{ImageOp, ImageType, Value};
use crate::lower::body::Body;
use crate::lower::entry::Stages;

/// Whether an image can have mip levels, which are the images that can be sampled.
pub(super) fn has_levels(image: ImageType) -> bool {
    !image.writable && !image.multisampled && image.dim != Dim::DimBuffer && !image.is_subpass()
}

fn require(holds: bool, rule: &str) -> Result<()> {
    if holds { Ok(()) } else { Err(Error::invalid(rule)) }
}

pub(in crate::lower) fn check_type(image: ImageType) -> Result<()> {
    let can_be_arrayed = match image.dim {
        Dim::Dim1D | Dim::Dim2D | Dim::DimCube => true,
        Dim::Dim3D | Dim::DimBuffer | Dim::DimSubpassData => false,
        dim => return Err(Error::unsupported(format!("an image of {dim:?} is not supported"))),
    };
    require(
        can_be_arrayed || !image.arrayed,
        "a buffer, 3D image or subpass input cannot be arrayed",
    )?;
    let has_format = image.format != ImageFormat::Unknown;
    require(!image.is_subpass() || !has_format, "a subpass input has no format")?;
    require(
        image.dim == Dim::Dim2D || image.is_subpass() || !image.multisampled,
        "only a 2D image can be multisampled",
    )?;
    let is_suited = vulkan_format(image).is_none_or(|format| format.lane == vulkan_lane(image));
    require(is_suited, "an image's format must suit its sampled type")
}

impl Body<'_, '_> {
    pub(super) fn check_access(&self, access: &Access) -> Result<()> {
        let Access { op, image, result, args, .. } = *access;
        let types = &self.module.pool.types;
        check_type(image)?;
        if image.is_subpass() {
            self.check_subpass(access)?;
        }
        match op {
            ImageOp::Levels | ImageOp::Samples => return Ok(()),
            ImageOp::Size => {
                return require(
                    types.lanes(result) <= image.extents(),
                    "the image has fewer extents",
                );
            }
            ImageOp::Read | ImageOp::Write | ImageOp::TexelPointer => self.check_direct(access)?,
            _ => self.check_sampling(access)?,
        }
        let texel = match op {
            ImageOp::Write => self.type_of(args[2]),
            ImageOp::TexelPointer | ImageOp::LevelOfDetail => image.sampled,
            _ => result,
        };
        let lane = vulkan_lane(ImageType { sampled: types.scalar(texel), ..image });
        require(lane == vulkan_lane(image), "a texel's type must suit its image")?;
        access
            .operands
            .iter()
            .try_for_each(|&(operand, args)| self.check_operand(image, operand, args))
    }

    /// VUID-StandaloneSpirv-SubpassData-04660
    fn check_subpass(&self, access: &Access) -> Result<()> {
        self.stages.restrict(Stages::PIXEL, "a subpass input")?;
        let is_plain_read = access.op == ImageOp::Read && access.sparse.is_none();
        require(is_plain_read, "a subpass input can only be loaded")?;
        let offsets = access.operands.iter().filter(|(operand, _)| ANY_OFFSET.contains(*operand));
        let is_here = self.module.pool.is_zero(access.args[1])
            && offsets.into_iter().all(|(_, args)| self.is_no_offset(args[0]));
        require(is_here, "the coordinate and offset of a subpass input must be zero")
    }

    /// An access by integer coordinates.
    fn check_direct(&self, access: &Access) -> Result<()> {
        let Access { op, image, args, .. } = *access;
        let is_cube = image.dim == Dim::DimCube;
        require(image.writable || op == ImageOp::Read, "a sampled image cannot be written")?;
        require(image.writable || !is_cube, "a cube texture can only be sampled")?;
        let has_sample = access.has(ImageOperands::SAMPLE);
        require(
            has_sample == image.multisampled,
            "exactly a multisampled image takes a sample index",
        )?;
        // A cube's layer is folded into its face.
        self.check_lanes(
            args[1],
            image.axes() + u32::from(image.arrayed && !is_cube),
            "coordinate",
        )?;
        // VUID-StandaloneSpirv-OpImageTexelPointer-04658
        use ImageFormat::{R32f, R32i, R32ui, R64i, R64ui};
        match image.format {
            R32f | R32i | R32ui | R64i | R64ui => Ok(()),
            _ if op != ImageOp::TexelPointer => Ok(()),
            format => Err(Error::unsupported(format!(
                "an atomic operation needs an image of one 32- or 64-bit channel, \
                 but this one's format is {format:?}"
            ))),
        }
    }

    fn check_sampling(&self, access: &Access) -> Result<()> {
        let Access { op, image, result, args, .. } = *access;
        require(has_levels(image), "a buffer, storage or multisampled image cannot be sampled")?;
        let has_layer = image.arrayed && op != ImageOp::LevelOfDetail;
        self.check_lanes(args[2], image.axes() + u32::from(has_layer), "coordinate")?;
        match op {
            ImageOp::Gather if args[3].as_constant().is_none() => {
                Err(Error::unsupported("the component of a gather must be a constant"))
            }
            ImageOp::Gather | ImageOp::GatherCompare => require(
                matches!(image.dim, Dim::Dim2D | Dim::DimCube),
                "a gather needs a 2D or cube texture",
            ),
            ImageOp::SampleCompare => {
                require(image.dim != Dim::Dim3D, "a 3D texture has no depth to compare")
            }
            ImageOp::LevelOfDetail => {
                let types = &self.module.pool.types;
                let is_pair = types.lanes(result) == 2 && types.is_float(result);
                require(is_pair, "a level of detail is a float")
            }
            _ => Ok(()),
        }
    }

    fn check_operand(
        &self,
        image: ImageType,
        operand: ImageOperands,
        args: &[Value],
    ) -> Result<()> {
        if ANY_OFFSET.contains(operand) && self.is_no_offset(args[0]) {
            Ok(())
        } else if (ANY_OFFSET | ImageOperands::CONST_OFFSETS).contains(operand) {
            require(image.dim != Dim::DimCube, "a cube texture takes no offset")?;
            args.iter().try_for_each(|&offset| {
                let is_integer = self.module.pool.types.is_int(self.type_of(offset));
                require(is_integer, "an offset is an integer")?;
                self.check_lanes(offset, image.axes(), "offset")
            })
        } else if operand == ImageOperands::GRAD {
            args.iter()
                .try_for_each(|&gradient| self.check_lanes(gradient, image.axes(), "gradient"))
        } else {
            self.check_lanes(args[0], 1, "level, bias or sample index")
        }
    }

    fn check_lanes(&self, value: Value, expected: u32, role: &str) -> Result<()> {
        let (types, ty) = (&self.module.pool.types, self.type_of(value));
        // An integer that wide has been split into an aggregate of limbs.
        require(!types.is_aggregate(ty), "an image's coordinates and levels have at most 64 bits")?;
        match types.lanes(ty) {
            lanes if lanes == expected => Ok(()),
            lanes => Err(Error::invalid(format!(
                "the {role} of this image needs {expected} lanes, not {lanes}"
            ))),
        }
    }
}
