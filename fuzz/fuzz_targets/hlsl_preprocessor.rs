//! Any bytes are preprocessed, or refused with an error.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    mutate::properties::preprocessor(input);
});
