//! Shrinks a failing program by leaving out steps for as long as it fails in the same way.

use anyhow::{Context, Result};

use crate::batch::{Batch, Failure, Settings};
use crate::generators::Generator;

/// Keeps the smallest failing form of the program, and returns its failure.
pub fn run(generator: Generator, seed: u64, settings: &Settings) -> Result<Failure> {
    let folder = tempfile::tempdir()?;
    let scratch = Settings { keep: folder.path().to_owned(), ..settings.clone() };
    let attempt = |skipped: &[u64], settings: &Settings| {
        let batch = Batch { generator, seeds: seed..seed + 1, skipped: skipped.to_vec() };
        batch.run(settings).map(|outcome| outcome.failure)
    };
    let kind = attempt(&[], &scratch)?.context("the program does not fail")?.kind();
    let mut skipped = Vec::new();
    let mut steps = generator.program(seed, &skipped).1;
    let mut size = steps.len();
    while size > 1 {
        size = size.div_ceil(3);
        let mut position = 0;
        while position < steps.len() {
            let more = [&skipped, &steps[position..steps.len().min(position + size)]].concat();
            if attempt(&more, &scratch)?.is_some_and(|failure| failure.kind() == kind) {
                skipped = more;
                steps = generator.program(seed, &skipped).1;
            } else {
                position += size;
            }
        }
    }
    attempt(&skipped, settings)?.context("the program fails only sometimes")
}
