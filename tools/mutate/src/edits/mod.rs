//! Random edits. Most keep to the format, so that they get past the parser and test what follows.

mod hlsl;
mod ir;
mod spirv;

use fastrand::Rng;

pub use self::hlsl::hlsl;
pub use self::ir::ir;
pub use self::spirv::spirv;

const NUMBERS: &[u32] =
    &[0, 1, 2, 3, 4, 5, 7, 8, 11, 12, 16, 32, 64, 255, 1000, 65_536, 1 << 31, u32::MAX];

/// Damages bytes as a bad disk or transfer does.
pub fn bytes(original: &[u8], random: &mut Rng) -> Vec<u8> {
    let mut bytes = original.to_vec();
    let at = random.usize(..bytes.len());
    match random.u8(..8) {
        0 => bytes.truncate(at),
        1 => bytes.insert(at, random.u8(..)),
        2 => _ = bytes.remove(at),
        _ => bytes[at] ^= 1 << random.u8(..8),
    }
    bytes
}

/// Removes, repeats or moves one item.
fn rearrange<T: Clone>(mut items: Vec<T>, random: &mut Rng) -> Vec<T> {
    let (from, to) = (random.usize(..items.len()), random.usize(..items.len()));
    match random.u8(..3) {
        0 => _ = items.remove(from),
        1 => items.insert(to, items[from].clone()),
        _ => items.swap(from, to),
    }
    items
}

/// Whether `word` is in a group, whose words are separated by blanks.
fn has(group: &str, word: &str) -> bool {
    group.split(' ').any(|other| other == word)
}

/// Any word of a group.
fn pick(group: &str, random: &mut Rng) -> String {
    random.choice(group.split(' ').collect::<Vec<_>>()).expect("no group is empty").to_owned()
}
