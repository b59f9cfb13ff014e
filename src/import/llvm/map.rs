//! A hash table for the many values and blocks of a function.
//!
//! LLVM allocates them in about the order that they are used. A hash that keeps neighbours together
//! therefore keeps the table's busy part in the cache, where a scattering one misses on each insert.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

/// The key must be one of this module's views, which hash as their addresses.
pub(crate) type Map<K, V> = HashMap<K, V, BuildHasherDefault<AddressHasher>>;

#[derive(Default)]
pub(crate) struct AddressHasher(u64);

impl Hasher for AddressHasher {
    fn write(&mut self, _: &[u8]) {
        unreachable!("an address hashes as one word");
    }

    fn write_usize(&mut self, address: usize) {
        const PAGE_BITS: u32 = 12;
        const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
        // The low bits pick the slot. Pages are scattered, so that no pattern in the heap can crowd
        // one part of the table. The top bits are a tag that tells neighbours apart.
        let address = address as u64;
        let page = (address >> PAGE_BITS).wrapping_mul(GOLDEN_RATIO) >> 32;
        let tag = address.wrapping_mul(GOLDEN_RATIO) >> 32 << 32;
        self.0 = tag | (page + (address >> 6)) & u64::from(u32::MAX);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
