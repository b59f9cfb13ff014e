//! The differential tester: compiles random programs in many ways, runs each module on Vulkan,
//! and compares its buffers with what the CPU computes.

mod batch;
mod campaign;
mod configurations;
mod dice;
mod generators;
mod program;
mod reference;
mod shrink;
mod worker;

use std::process::ExitCode;
use std::thread;

use anyhow::Result;
use clap::{Parser, ValueEnum};

use batch::{Batch, Settings};
use campaign::Campaign;
use generators::Generator;

/// Tests llspv with random programs. docs/testing.md describes them.
#[derive(Parser)]
struct Arguments {
    /// How many programs to check.
    #[arg(long, default_value_t = 1)]
    count: u64,
    /// The first seed of each generator.
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// The only generator to use.
    #[arg(long)]
    generator: Option<Generator>,
    /// Shrink the failing program of this generator and seed.
    #[arg(long, requires = "generator", conflicts_with = "count")]
    shrink: bool,
    #[command(flatten)]
    settings: Settings,
    /// Stop after this many failures.
    #[arg(long, default_value_t = 20)]
    max_failures: u64,
    /// How many workers to run at once [default: one for each core].
    #[arg(long, short)]
    jobs: Option<usize>,
    /// Check the programs in this process.
    #[arg(long, hide = true, requires = "generator")]
    worker: bool,
    /// A step for the worker to leave out.
    #[arg(long, hide = true, requires = "worker")]
    skip: Vec<u64>,
}

fn main() -> Result<ExitCode> {
    let arguments = Arguments::parse();
    let Arguments { count, seed, ref settings, .. } = arguments;
    match arguments.generator {
        Some(generator) if arguments.worker => {
            let batch = Batch { generator, seeds: seed..seed + count, skipped: arguments.skip };
            worker::run(&batch, settings)?;
        }
        Some(generator) if arguments.shrink => {
            print!("{}", shrink::run(generator, seed, settings)?)
        }
        chosen => {
            let generators =
                chosen.as_ref().map_or(Generator::value_variants(), std::slice::from_ref);
            let jobs = arguments.jobs.unwrap_or(thread::available_parallelism()?.get());
            if Campaign::new(generators, seed, count, settings, arguments.max_failures).run(jobs)?
                > 0
            {
                return Ok(ExitCode::FAILURE);
            }
        }
    }
    Ok(ExitCode::SUCCESS)
}
