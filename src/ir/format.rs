//! What an image's format says of its texels.

use spirv::ImageFormat;

use super::Type;

#[derive(Clone, Copy)]
pub(crate) struct Format {
    /// The type in which a shader reads a channel.
    pub lane: Type,
    pub is_signed: bool,
    pub channels: u32,
}

impl Format {
    /// `None` if the format is unknown.
    pub fn of(format: ImageFormat) -> Option<Self> {
        use ImageFormat::*;
        let (lane, is_signed, channels) = match format {
            Unknown => return None,
            R32f | R16f | R16 | R8 | R16Snorm | R8Snorm => (Type::F32, false, 1),
            Rg32f | Rg16f | Rg16 | Rg8 | Rg16Snorm | Rg8Snorm => (Type::F32, false, 2),
            R11fG11fB10f => (Type::F32, false, 3),
            Rgba32f | Rgba16f | Rgba16 | Rgba8 | Rgba16Snorm | Rgba8Snorm | Rgb10A2 => {
                (Type::F32, false, 4)
            }
            R32i | R16i | R8i => (Type::I32, true, 1),
            Rg32i | Rg16i | Rg8i => (Type::I32, true, 2),
            Rgba32i | Rgba16i | Rgba8i => (Type::I32, true, 4),
            R32ui | R16ui | R8ui => (Type::I32, false, 1),
            Rg32ui | Rg16ui | Rg8ui => (Type::I32, false, 2),
            Rgba32ui | Rgba16ui | Rgba8ui | Rgb10a2ui => (Type::I32, false, 4),
            R64i => (Type::I64, true, 1),
            R64ui => (Type::I64, false, 1),
        };
        Some(Self { lane, is_signed, channels })
    }
}
