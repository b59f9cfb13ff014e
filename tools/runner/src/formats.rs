//! The types of texels and vertex attributes in directives: `f32`, `i16x2`, `unorm8x4`.

use anyhow::{Context, Result};
use ash::vk::Format;

use crate::values::{Class, Scalar};

/// A format, and the values that one element of it is written as.
pub struct Element {
    pub format: Format,
    pub scalar: Scalar,
    pub channels: usize,
}

impl Element {
    pub fn parse(word: &str) -> Result<Self> {
        Self::find(word).with_context(|| format!("`{word}` is not a format such as u32 or f32x4"))
    }

    fn find(word: &str) -> Option<Self> {
        use Format as F;
        let (channel, count) = word.split_once('x').unwrap_or((word, "1"));
        // A normalised channel is written as the integer that it holds.
        let integer = channel.replace("unorm", "u").replace("snorm", "i");
        let scalar = Scalar::parse(&integer)?;
        let unsigned = match scalar.bytes {
            1 => [F::R8_UINT, F::R8G8_UINT, F::R8G8B8_UINT, F::R8G8B8A8_UINT],
            2 => [F::R16_UINT, F::R16G16_UINT, F::R16G16B16_UINT, F::R16G16B16A16_UINT],
            4 => [F::R32_UINT, F::R32G32_UINT, F::R32G32B32_UINT, F::R32G32B32A32_UINT],
            _ => [F::R64_UINT, F::R64G64_UINT, F::R64G64B64_UINT, F::R64G64B64A64_UINT],
        };
        // Vulkan numbers the other forms of each of those formats at fixed distances from it.
        let distance = match (scalar.class, integer != channel) {
            (_, true) if scalar.bytes > 2 => return None,
            (Class::Unsigned, true) => -4,
            (Class::Signed, true) => -3,
            (Class::Unsigned, false) => 0,
            (Class::Signed, false) => 1,
            (Class::Float, _) => 2,
        };
        let channels: usize = count.parse().ok()?;
        let format = F::from_raw(unsigned.get(channels.checked_sub(1)?)?.as_raw() + distance);
        Some(Self { format, scalar, channels })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_give_their_formats() {
        for (name, format) in [
            ("unorm8x4", Format::R8G8B8A8_UNORM),
            ("snorm16x2", Format::R16G16_SNORM),
            ("i8", Format::R8_SINT),
            ("f16x4", Format::R16G16B16A16_SFLOAT),
            ("i32x3", Format::R32G32B32_SINT),
            ("u64", Format::R64_UINT),
        ] {
            assert_eq!(Element::parse(name).unwrap().format, format);
        }
        for name in ["f8", "unorm32", "u32x0", "u32x5"] {
            assert!(Element::parse(name).is_err(), "{name}");
        }
    }
}
