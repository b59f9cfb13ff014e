//! What the checker accepts, the back end takes. Edits of whole words get most inputs that far.

#![no_main]

use fastrand::Rng;
use mutate::{edits, properties};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    properties::checker(input);
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    let (flags, source) = properties::split_flags(&data[..size]);
    if source.is_empty() {
        return libfuzzer_sys::fuzzer_mutate(data, size, max_size);
    }
    let mut edited = [flags, &edits::hlsl(source, &mut Rng::with_seed(seed.into()))].concat();
    edited.truncate(max_size);
    data[..edited.len()].copy_from_slice(&edited);
    edited.len()
});
