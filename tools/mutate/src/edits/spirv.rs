//! Edits of SPIR-V modules.

use std::ops::Range;

use fastrand::Rng;

use super::{NUMBERS, bytes, rearrange};

/// Edits a little-endian SPIR-V module.
pub fn spirv(original: &[u8], random: &mut Rng) -> Vec<u8> {
    let mut words: Vec<_> =
        original.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect();
    let instructions = instructions(&words);
    let instruction = random.choice(&instructions).expect("a module has a header").clone();
    let at = random.usize(instruction.clone());
    match random.u8(..10) {
        0 | 1 => return bytes(original, random),
        2 | 3 => {
            let order = rearrange(instructions, random);
            words = order.into_iter().flat_map(|range| &words[range]).copied().collect();
        }
        4 => {
            let other = random.choice(&instructions).expect("a module has a header");
            let opcode = words[other.start] & 0xFFFF;
            words[instruction.start] = words[instruction.start] & !0xFFFF | opcode;
        }
        5 => words[at] = *random.choice(NUMBERS).expect("there are numbers"),
        6 => words[at] = random.u32(..words[3].max(1)),
        _ => words[at] = words[at].wrapping_add_signed(random.i32(-4..=4)),
    }
    words.into_iter().flat_map(u32::to_le_bytes).collect()
}

/// The ranges of the header and of each instruction of a well-formed module.
fn instructions(words: &[u32]) -> Vec<Range<usize>> {
    let next =
        |last: &Range<usize>| Some(last.end..last.end + (words.get(last.end)? >> 16) as usize);
    std::iter::successors(Some(0..5), next).collect()
}
