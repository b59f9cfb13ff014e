//! Any bytes are refused, or read into a module that reads back unchanged. Printing never panics.

#![no_main]

use llspv::{Error, ErrorKind, OptimizeOptions, optimize};

fn read_and_print(bytes: &[u8]) -> Result<String, Error> {
    let mut options = OptimizeOptions::default();
    options.passes.clear();
    let once = optimize(bytes, &options)?;
    let twice = optimize(&once.to_bytes(), &options).expect("what was written can be read");
    assert_eq!(once.words(), twice.words());
    once.to_assembly()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Err(error) = read_and_print(bytes) {
        assert_ne!(error.kind(), ErrorKind::Internal, "{error}");
    }
});
