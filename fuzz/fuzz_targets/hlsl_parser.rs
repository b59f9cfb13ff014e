//! Any bytes become IR, or are refused with an error. Edits of bytes seldom get past the parser.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    mutate::properties::parser(input);
});
