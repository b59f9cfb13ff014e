//! The alignments that a data layout string gives to scalars, vectors and structs, and the sizes
//! that it gives to pointers.
//!
//! LLVM cannot be asked: version 22 does not know `ve`, which decides the size of a vector.

use crate::error::{Error, Result};

/// What LLVM assumes where the string is silent.
const IMPLIED: &str = "i1:8-i8:8-i16:16-i32:32-i64:32-f16:16-f32:32-f64:64-v64:64-v128:128";

/// What llc uses for Vulkan, in effect, if a module has no string.
const DEFAULT: &str = "i64:64";

#[derive(Default)]
pub(super) struct DataLayout {
    /// A type's letter and width, and its alignment in bytes. Later entries override earlier ones.
    alignments: Vec<(char, u64, u64)>,
    /// An address space, and the bytes of its pointers.
    pointers: Vec<(u64, u64)>,
    /// `ve`: vectors are aligned like their elements, and so have no padding.
    pub packs_vectors: bool,
}

impl DataLayout {
    pub fn parse(text: &str) -> Result<Self> {
        let mut layout = Self::default();
        for part in
            IMPLIED.split('-').chain(if text.is_empty() { DEFAULT } else { text }.split('-'))
        {
            layout.add(part).ok_or_else(|| {
                Error::unsupported(format!(
                    "'{part}' in the data layout does not suit Vulkan, which is little-endian \
                     with 32- or 64-bit pointers"
                ))
            })?;
        }
        Ok(layout)
    }

    fn add(&mut self, part: &str) -> Option<()> {
        let numbers = part.get(1..).unwrap_or_default().split(':');
        let mut numbers = numbers.map(|number| number.parse::<u64>().ok());
        match part.chars().next()? {
            _ if part == "ve" => self.packs_vectors = true,
            'E' => return None,
            'p' => match (numbers.next()?.unwrap_or(0), numbers.next()??) {
                (space, bits @ (32 | 64)) | (space @ 1.., bits) => {
                    self.pointers.push((space, bits / 8))
                }
                _ => return None,
            },
            letter @ ('i' | 'f' | 'v' | 'a') => {
                let (width, align) = (numbers.next()?.unwrap_or(0), numbers.next()??);
                self.alignments.push((letter, width, (align / 8).max(1)));
            }
            _ => {}
        }
        Some(())
    }

    /// Address space 0 gives the size where another has no entry.
    pub fn pointer_size(&self, space: u32) -> u64 {
        let stated = |space| self.pointers.iter().rfind(|entry| entry.0 == space);
        stated(space.into()).or(stated(0)).map_or(8, |entry| entry.1)
    }

    fn stated(&self, letter: char, width: u64) -> Option<u64> {
        self.alignments
            .iter()
            .rfind(|entry| (entry.0, entry.1) == (letter, width))
            .map(|entry| entry.2)
    }

    /// That of the next wider integer that has an entry, or else of the widest.
    pub fn int_align(&self, bits: u32) -> u64 {
        let widths = || self.alignments.iter().filter(|entry| entry.0 == 'i').map(|entry| entry.1);
        let width = widths().filter(|&width| width >= bits.into()).min().or_else(|| widths().max());
        width.and_then(|width| self.stated('i', width)).unwrap_or(1)
    }

    pub fn float_align(&self, bits: u32) -> u64 {
        self.stated('f', bits.into()).unwrap_or(1)
    }

    pub fn vector_align(&self, bits: u32, element_align: u64) -> u64 {
        let natural = || u64::from(bits.div_ceil(8).next_power_of_two());
        if self.packs_vectors {
            element_align
        } else {
            self.stated('v', bits.into()).unwrap_or_else(natural)
        }
    }

    /// The least alignment of a struct that is not packed.
    pub fn struct_align(&self) -> u64 {
        self.stated('a', 0).unwrap_or(1)
    }
}
