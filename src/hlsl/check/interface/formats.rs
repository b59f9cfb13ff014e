//! The image formats that `vk::image_format` names.

use crate::hlsl::types::Object;

/// In the order of SPIR-V's numbers.
const NAMES: &str = "unknown rgba32f rgba16f r32f rgba8 rgba8snorm rg32f rg16f r11g11b10f r16f \
    rgba16 rgb10a2 rg16 rg8 r16 r8 rgba16snorm rg16snorm rg8snorm r16snorm r8snorm rgba32i rgba16i \
    rgba8i r32i rg32i rg16i rg8i r16i r8i rgba32ui rgba16ui rgba8ui r32ui rgb10a2ui rg32ui rg16ui \
    rg8ui r16ui r8ui r64ui r64i";

/// SPIR-V's number for the format, whose name may be in either case.
pub(super) fn number(name: &str) -> Option<u32> {
    NAMES.split(' ').position(|it| it.eq_ignore_ascii_case(name)).map(|number| number as u32)
}

/// Whether the format can hold the texels of `image`. DXC does not check an array of images, whose
/// texels may then have the other sign.
pub(super) fn suits(name: &str, image: &Object, is_array: bool) -> bool {
    let name = &*name.to_ascii_lowercase();
    let (scalar, _) = image.channels();
    let is_suited = match name {
        "unknown" => return true,
        _ if is_array && name.ends_with('i') => scalar.is_integer(),
        _ if name.ends_with("ui") => scalar.is_unsigned(),
        _ if name.ends_with('i') => scalar.is_signed(),
        _ => scalar.is_float(),
    };
    is_suited && name.starts_with("r64") == (scalar.bits() == 64)
}
