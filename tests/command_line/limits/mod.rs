//! The limits of `docs/limits.md`, a file for each of its tables. Past one, the answer is quick and
//! clear: each test runs under caps on memory and time. More are in the `limits.test`s of `lit-tests`.

mod hlsl;
mod input;
mod output;
mod unrolling;

const LIBRARY: &str = "target triple = \"spirv-unknown-vulkan1.3-library\"\n";

/// The text that `item` gives for each number below `count`, with `separator` in between.
fn list(count: usize, separator: &str, item: impl Fn(usize) -> String) -> String {
    (0..count).map(item).collect::<Vec<_>>().join(separator)
}
