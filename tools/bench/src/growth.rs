//! How llspv's costs grow from one size of a shape to ten times that.
//!
//! Cachegrind counts instructions, which neither the cache nor other programs disturb.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, anyhow, ensure};
use shapes::Shape;

use crate::measure::Bench;
use crate::process::{self, Cost};
use crate::table::print_line;

const MAX_INSTRUCTION_GROWTH: f64 = 11.5;
const MAX_MEMORY_GROWTH: f64 = 11.0;

/// Prints a row for each shape. It is an error if one grows by too much.
pub fn compare(bench: &Bench, shapes: &[Shape], shrink: u32) -> Result<()> {
    let titles = ["ms", "MiB", "M instr.", "growth", "memory"];
    print_line("at ten times the size", titles.map(str::to_owned));
    let mut misses = Vec::new();
    for &shape in shapes {
        let [(_, small), (size, large)] = bench.generate(shape, shrink)?;
        let (small_count, small) = measure(bench, shape, &small)?;
        let (count, Cost { time, memory }) = measure(bench, shape, &large)?;
        let growth = count as f64 / small_count as f64;
        let memory_growth = memory as f64 / small.memory as f64;
        let costs = [time.as_secs_f64() * 1e3, memory as f64 / 1024.0, count as f64 / 1e6];
        let cells = costs.iter().map(|cost| format!("{cost:.1}"));
        let ratios = [growth, memory_growth].map(|ratio| format!("{ratio:.2}x"));
        print_line(&format!("{} {size}", shape.name()), cells.chain(ratios));
        if growth > MAX_INSTRUCTION_GROWTH || memory_growth > MAX_MEMORY_GROWTH {
            misses.push(shape.name());
        }
    }
    ensure!(misses.is_empty(), "these grow faster than their input: {}", misses.join(", "));
    Ok(())
}

/// The instructions that one compilation runs, and its cost without Cachegrind.
fn measure(bench: &Bench, shape: Shape, input: &Path) -> Result<(u64, Cost)> {
    let [module, counts] = ["output.spv", "counts"].map(|name| bench.scratch.path().join(name));
    let flags: &[&str] = if shape.is_hlsl() { &["-T", shapes::PROFILE, "-Fo"] } else { &["-o"] };
    let mut compile = Command::new(&bench.llspv);
    compile.arg(input).args(flags).arg(module);
    let cost = process::run(&mut compile, bench.timeout)?;
    let cost = cost.map_err(|failure| anyhow!("{}: {failure:?}", shape.name()))?;

    let mut count = Command::new("valgrind");
    count.args(["--tool=cachegrind", "--cache-sim=no"]);
    count.arg(format!("--cachegrind-out-file={}", counts.display()));
    tools::run(count.arg(&bench.llspv).args(compile.get_args()), &[])?;
    let counts = fs::read_to_string(counts)?;
    let total = counts.lines().find_map(|line| line.strip_prefix("summary:")?.trim().parse().ok());
    Ok((total.context("Cachegrind gave no summary")?, cost))
}
