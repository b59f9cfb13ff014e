//! Repeats recorded runs on a machine that has nothing but a Vulkan loader and a driver.

mod worker;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Mutex;
use std::thread;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::Parser;
use runner::recording::Recording;
use runner::vulkan::{Driver, Prefer, Validation};

use worker::{Outcome, Worker};

/// Repeats the runs that were recorded with LLSPV_RECORD, on a GPU if there is one.
#[derive(Parser)]
struct Arguments {
    /// A recording, or any folder in one.
    folder: PathBuf,
    /// Run without Khronos's validation layer.
    #[arg(long)]
    no_validation: bool,
    /// How long one run may take, in seconds.
    #[arg(long, default_value_t = 60)]
    timeout: u64,
    /// How many runs to have going at once.
    #[arg(long, short, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    jobs: u32,
    /// Do the runs that standard input names, in this process.
    #[arg(long, hide = true)]
    worker: bool,
}

fn main() -> Result<ExitCode> {
    let arguments = Arguments::parse();
    let validation = if arguments.no_validation { Validation::Off } else { Validation::On };
    let driver = Driver::open(Prefer::Gpu, validation)?;
    if arguments.worker {
        return worker::serve(driver).map(|()| ExitCode::SUCCESS);
    }
    let runs = Recording(arguments.folder.clone()).runs()?;
    ensure!(!runs.is_empty(), "{} holds no recorded run", arguments.folder.display());
    println!("Replaying {} runs on {}", runs.len(), driver.name());

    let (queue, outcomes) = (Mutex::new(runs.iter()), Mutex::new(BTreeMap::new()));
    let next = || queue.lock().expect("no thread panics").next();
    let work = || {
        let mut worker = Worker::new(Duration::from_secs(arguments.timeout));
        while let Some(run) = next() {
            let outcome = worker.run(run)?;
            if let Outcome::Failed(message) = &outcome {
                println!("FAILED {}\n    {}", run.display(), message.replace('\n', "\n    "));
            }
            outcomes.lock().expect("no thread panics").insert(run.as_path(), outcome);
        }
        anyhow::Ok(())
    };
    thread::scope(|scope| {
        let threads: Vec<_> = (0..arguments.jobs).map(|_| scope.spawn(work)).collect();
        threads.into_iter().try_for_each(|thread| thread.join().expect("no thread panics"))
    })?;
    Ok(summarize(&outcomes.into_inner().expect("no thread panics"), &driver.name()))
}

/// Lists the tests with runs that did not pass. It is a success if some passed and none failed.
fn summarize(outcomes: &BTreeMap<&Path, Outcome>, device: &str) -> ExitCode {
    let (mut passed, mut failed, mut unsupported) = (0, 0, 0);
    let mut lines = BTreeMap::<String, usize>::new();
    for (run, outcome) in outcomes {
        let test = run.parent().unwrap_or(run).display();
        let (count, line) = match outcome {
            Outcome::Passed => (&mut passed, None),
            Outcome::Failed(_) => (&mut failed, Some(format!("failed: {test}"))),
            Outcome::Unsupported(why) => {
                (&mut unsupported, Some(format!("not runnable: {test}: {why}")))
            }
        };
        *count += 1;
        if let Some(line) = line {
            *lines.entry(line).or_default() += 1;
        }
    }
    for (line, runs) in lines {
        println!("{line} ({runs})");
    }
    println!("{passed} passed, {failed} failed, {unsupported} not runnable on {device}");
    if passed > 0 && failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
