//! Shrinks a failing program by leaving out steps for as long as it fails in the same way.

use std::path::Path;

use anyhow::{Context, Result};

use crate::batch::{Batch, Failure};
use crate::generators::Generator;

/// Keeps the smallest failing form of the program below `folder`, and returns its failure.
pub fn run(generator: Generator, seed: u64, folder: &Path) -> Result<Failure> {
    let scratch = tempfile::tempdir()?;
    let attempt = |skipped: &[u64], folder: &Path| {
        let batch = Batch { generator, seeds: seed..seed + 1, skipped: skipped.to_vec() };
        batch.run(folder).map(|outcome| outcome.failure)
    };
    let kind = attempt(&[], scratch.path())?.context("the program does not fail")?.kind();
    let mut skipped = Vec::new();
    let mut steps = generator.program(seed, &skipped).1;
    let mut size = steps.len();
    while size > 1 {
        size = size.div_ceil(3);
        let mut position = 0;
        while position < steps.len() {
            let more = [&skipped, &steps[position..steps.len().min(position + size)]].concat();
            if attempt(&more, scratch.path())?.is_some_and(|failure| failure.kind() == kind) {
                skipped = more;
                steps = generator.program(seed, &skipped).1;
            } else {
                position += size;
            }
        }
    }
    attempt(&skipped, folder)?.context("the program fails only sometimes")
}
