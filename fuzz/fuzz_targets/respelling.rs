//! Respelling clang 23's text keeps every line and every quote, and leaves nothing to respell.

#![no_main]

#[path = "../../src/import/dialect.rs"]
mod dialect;

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    let once = dialect::respell(text);
    let frame = |text: &[u8]| -> Vec<u8> {
        text.iter().copied().filter(|byte| b"\n\";".contains(byte)).collect()
    };
    assert_eq!(frame(&once.text), frame(text));

    let twice = dialect::respell(&once.text);
    assert_eq!(twice.text, once.text);
    assert_eq!(twice.data_layout, None);
});
