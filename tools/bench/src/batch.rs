//! How much faster a batch of shaders compiles with several jobs than with one.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, bail, ensure};

use crate::measure::{Bench, Trial};
use crate::process;

pub fn compare(bench: &Bench, files: &[PathBuf], count: usize, jobs: usize) -> Result<()> {
    let scratch = bench.scratch.path();
    let mut usable = Vec::new();
    for file in files {
        let mut compile = Command::new(&bench.llspv);
        compile.arg(file).arg("-o").arg(scratch.join("probe.spv"));
        if process::run(&mut compile, bench.timeout)?.is_ok() {
            usable.push(file);
        }
    }
    ensure!(!usable.is_empty(), "llspv compiles none of the files");

    let mut inputs = Vec::new();
    for (number, file) in usable.iter().cycle().take(count).enumerate() {
        fs::copy(file, inputs.push_mut(scratch.join(format!("{number}.ll"))))?;
    }
    let trials = [1, jobs].map(|jobs| {
        let mut command = Command::new(&bench.llspv);
        command.args(&inputs).arg("--out-dir").arg(bench.outputs()).arg(format!("-j{jobs}"));
        Trial::new(vec![command], bench.outputs())
    });
    let [Ok(one), Ok(several)] = bench.alternate(trials.into())?[..] else {
        bail!("the batch failed or ran out of time");
    };
    println!("{count} inputs, from the {} of {} files that compile", usable.len(), files.len());
    println!(
        "-j1: {} ms\n-j{jobs}: {} ms",
        one.cost.time.as_millis(),
        several.cost.time.as_millis()
    );
    println!("speed-up: {:.2}x", one.cost.time.div_duration_f64(several.cost.time));
    Ok(())
}
