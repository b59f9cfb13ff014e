//! Respelling clang 23's text never panics, and keeps every line, string and comment in place.

#![no_main]

#[path = "../../src/import/dialect.rs"]
mod dialect;

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    let respelled = dialect::respell(text);
    let frame = |text: &[u8]| -> Vec<u8> {
        text.iter().copied().filter(|byte| b"\n\";".contains(byte)).collect()
    };
    assert_eq!(frame(&respelled.text), frame(text));
    assert!(respelled.data_layout.is_none_or(|layout| layout.split('-').any(|part| part == "ve")));
});
