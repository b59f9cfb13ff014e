//! What the HLSL front end promises for any input. Each function panics if that is broken.
//!
//! An input is a whole case. If it starts with `-T`, its first line holds its flags. What follows a
//! form feed is the text of every file that it includes, so no file is read.

use std::io::ErrorKind;

use llspv::hlsl::{self, Compiler, Failure, Includes};
use llspv::{Code, Severity};

const DEFAULT_FLAGS: &str = "-T cs_6_6 -fspv-target-env=vulkan1.3";

/// Preprocessing ends, and so does the preprocessing of its output. Returns whether it succeeded.
pub fn preprocessor(input: &[u8]) -> bool {
    let (source, compiler) = read(input);
    let once = hlsl::preprocess(source, &compiler.front_end).inspect_err(check_failure);
    once.is_ok_and(|once| {
        _ = hlsl::preprocess(once.text.as_bytes(), &compiler.front_end).inspect_err(check_failure);
        true
    })
}

/// The front end ends, with IR or with errors. Returns whether it succeeded.
pub fn parser(input: &[u8]) -> bool {
    let (source, compiler) = read(input);
    hlsl::translate(source, &compiler.front_end).inspect_err(check_failure).is_ok()
}

/// What the checker accepts is IR that every stage of the back end verifies. Returns any module.
pub fn checker(input: &[u8]) -> Option<Vec<u8>> {
    let (source, mut compiler) = read(input);
    compiler.back_end.testing.verify_each = true;
    Some(compiler.compile(source).inspect_err(check_failure).ok()?.output.to_bytes())
}

/// A failure has an error, none is our own fault, and each can be shown.
fn check_failure(failure: &Failure) {
    let message = failure.to_string();
    assert!(failure.diagnostics.iter().any(|it| it.severity() == Severity::Error), "{message}");
    assert!(failure.diagnostics.iter().all(|it| it.code() != Code::Internal), "{message}");
}

/// The main file of `input`, and a compiler for it.
fn read(input: &[u8]) -> (&[u8], Compiler) {
    let with = |flags: &str| Compiler::from_flags("main.hlsl", flags.split_whitespace()).ok();
    let mut files = input.splitn(2, |&byte| byte == b'\x0C');
    let (source, header) = (files.next().unwrap_or_default(), files.next().map(<[u8]>::to_vec));
    let (flags, rest) = split_flags(source);
    let compiler = str::from_utf8(flags).ok().and_then(with).or_else(|| with(DEFAULT_FLAGS));
    let mut compiler = compiler.expect("the default flags are right");
    compiler.front_end.includes =
        Includes::from_fn(move |_| header.clone().ok_or(ErrorKind::NotFound.into()));
    (rest, compiler)
}

/// The line of flags of `input`, which may be empty, and all that follows it.
pub fn split_flags(input: &[u8]) -> (&[u8], &[u8]) {
    let line = input.split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default();
    input.split_at(if line.starts_with(b"-T") { line.len() } else { 0 })
}
