//! Compiles many shaders in one run: several inputs, or the lines of batch files.
//!
//! Every job is planned first, so that none starts if two would write one file. The workers are
//! threads, unlike those for LLVM IR: they share the headers, and LLVM reads only IR that we wrote.
//! The main thread alone prints and writes, and alone takes interruptions, so that it can hold them
//! back while it replaces a file.

use std::ffi::OsString;
use std::path::Path;
use std::sync::mpsc;

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use rustc_hash::FxHashSet;

use super::arguments::Arguments;
use super::job::{Job, Outcome};
use super::plan::{Planner, Task};
use crate::cli::batch::{progress_bar, worker_count};
use crate::cli::jobs::{self, Claim};
use crate::cli::{crash, files, heap, messages};
use crate::signals;

/// That of a main thread, so that a shader which compiles alone does in a batch too.
const STACK_BYTES: usize = 8 << 20;
/// How far the workers may run ahead of a slow disk.
const MAX_UNWRITTEN: usize = 256;

/// Runs every job of `arguments`, which were read from `words`. Fails at the end if any job did.
pub fn run(words: &[OsString], arguments: &Arguments) -> Result<()> {
    heap::keep_freed_memory();
    let workers = worker_count(arguments.batch.workers);
    let builder = ThreadPoolBuilder::new().num_threads(workers).stack_size(STACK_BYTES);
    // A thread starts with the signals held that its parent holds.
    let pool = signals::uninterrupted(|| builder.build());
    let pool = pool.context("cannot start a worker; try a smaller -j")?;

    let planner = Planner::new(words, arguments);
    let (tasks, refused) = match &arguments.batch.files[..] {
        [] => (planner.of_command_line()?, 0),
        paths => planner.of_files(paths, &pool)?,
    };
    if tasks.len() + refused == 0 {
        messages::warn("the batch lists no compilation");
    }
    prepare_outputs(&tasks)?;
    let failed = refused + compile(&tasks, &pool)?;
    ensure!(failed == 0, "{failed} of {} compilations failed", tasks.len() + refused);
    Ok(())
}

/// Checks that no output overwrites another file of the batch, and makes their folders.
fn prepare_outputs(tasks: &[Task]) -> Result<()> {
    let claims = tasks.iter().flat_map(|Task { job, title, .. }| {
        job.outputs.paths().map(|output| Claim { title, input: &job.input, output })
    });
    jobs::check_collisions(&claims.collect::<Vec<_>>(), "-Fo")?;
    let outputs = tasks.iter().filter(|it| it.makes_folders).flat_map(|it| it.job.outputs.paths());
    let folders: FxHashSet<_> = outputs.filter_map(Path::parent).collect();
    folders.into_iter().try_for_each(files::create_folder)
}

/// Runs the tasks, and returns how many failed.
fn compile(tasks: &[Task], pool: &ThreadPool) -> Result<usize> {
    let progress = progress_bar(tasks.len())?;
    // Permutations mostly have the same to say.
    let mut printed = FxHashSet::default();
    let mut failed = 0;
    let (sender, outcomes) = mpsc::sync_channel(MAX_UNWRITTEN);
    pool.in_place_scope(|scope| {
        scope.spawn(move |_| {
            // A bridge hands the tasks out one at a time, so no task waits behind a slow one.
            tasks.iter().par_bridge().for_each(|task| _ = sender.send((task, attempt(&task.job))));
        });
        for (Task { job, title, .. }, mut outcome) in outcomes {
            let news = outcome.log.iter().filter(|&line| printed.insert(line.clone()));
            let mut lines: Vec<_> = news.cloned().chain(outcome.measurements.take()).collect();
            if let Err(error) = job.write(outcome) {
                lines.push(messages::error_line(format_args!("{title}: {error:#}")));
                failed += 1;
            }
            if !lines.is_empty() {
                progress.suspend(|| messages::print(lines.join("\n")));
            }
            progress.inc(1);
        }
    });
    progress.finish_and_clear();
    Ok(failed)
}

/// Runs a job, so that even a bug in llspv costs no other.
fn attempt(job: &Job) -> Outcome {
    crash::contain(|| job.run())
        .unwrap_or_else(|error| Outcome { error: Some(error), ..Outcome::default() })
}
