//! Compiles many shaders in one run: several inputs, or the lines of batch files.
//!
//! Every job is planned first, so that none starts if two would write one file. The workers are
//! threads, unlike those for LLVM IR: they share the headers, and LLVM reads only IR that we wrote.
//! The main thread alone prints and writes, and alone takes interruptions, so that it can hold them
//! back while it replaces a file.

use std::ffi::OsString;
use std::num::NonZero;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::{io, thread};

use anyhow::{Context, Result, ensure};
use llspv::flags::{self, usage_error};
use llspv::hlsl::Includes;
use rustc_hash::FxHashSet;

use super::arguments::{Arguments, Reader};
use super::job::{Job, Outcome};
use super::outputs::Naming;
use super::permutations::{self, Permutation};
use super::words;
use crate::cli::batch::{progress_bar, worker_count};
use crate::cli::jobs::{self, Claim};
use crate::cli::{crash, files, heap, messages};
use crate::signals;

/// That of a main thread, so that a shader which compiles alone does in a batch too.
const STACK_BYTES: usize = 8 << 20;
/// How far the workers may run ahead of a slow disk.
const MAX_UNWRITTEN: usize = 256;

/// Runs every job that `arguments` ask for, and fails at the end if any of them did.
///
/// `words` are what `reader` made `arguments` of. Each line of a batch file continues them.
pub fn run(reader: Reader, words: &[OsString], arguments: &Arguments) -> Result<()> {
    heap::keep_freed_memory();
    let mut plan = Plan {
        reader,
        words,
        arguments,
        includes: Includes::cached(),
        tasks: Vec::new(),
        refused: 0,
    };
    if arguments.batch.files.is_empty() {
        plan.add(arguments, None, &[])?;
    }
    for path in &arguments.batch.files {
        plan.add_file(path)?;
    }
    let Plan { tasks, refused, .. } = plan;
    prepare_outputs(&tasks)?;
    let failed = refused + compile(&tasks, arguments.batch.workers)?;
    ensure!(failed == 0, "{failed} of {} compilations failed", tasks.len() + refused);
    Ok(())
}

/// A job of a batch.
struct Task {
    job: Job,
    /// What tells it from the others in messages, such as `list.txt:3: blur.hlsl (MODE=1)`.
    title: String,
    /// Whether its outputs go into `--out-dir`, whose folders are made as needed.
    makes_folders: bool,
}

/// The jobs so far.
struct Plan<'a> {
    reader: Reader,
    words: &'a [OsString],
    arguments: &'a Arguments,
    includes: Includes,
    tasks: Vec<Task>,
    /// The number of compilations whose flags are wrong.
    refused: usize,
}

impl Plan<'_> {
    /// Adds the jobs of a batch file. A wrong line is reported, and costs only its own.
    fn add_file(&mut self, path: &Path) -> Result<()> {
        for line in words::read(path)? {
            let place = format!("{}:{}", files::input_name(path), line.number);
            let errors: Vec<_> = match permutations::expand(&line) {
                Ok(all) => all.iter().filter_map(|it| self.add_line(&place, it).err()).collect(),
                Err(error) => vec![error],
            };
            self.refused += errors.len();
            let mut causes: Vec<_> = errors.iter().map(flags::summary).collect();
            causes.dedup();
            for cause in causes {
                messages::print(messages::error_line(format_args!("{place}: {cause}")));
            }
        }
        Ok(())
    }

    fn add_line(&mut self, place: &str, permutation: &Permutation) -> Result<()> {
        let own = permutation.words.iter().map(OsString::from).collect();
        let own = words::expand_response_files(own)?;
        let arguments = self.reader.read([self.words, &own].concat())?;
        let (batch, outer) = (&arguments.batch, &self.arguments.batch);
        ensure!(
            batch.files == outer.files && batch.workers == outer.workers,
            "--batch and -j belong on the command line"
        );
        self.add(&arguments, Some(place), &permutation.choices)
    }

    /// Adds a job for each input of `arguments`.
    fn add(
        &mut self,
        arguments: &Arguments,
        place: Option<&str>,
        choices: &[String],
    ) -> Result<()> {
        let inputs = arguments.inputs()?;
        if inputs.iter().any(|input| files::is_standard_stream(input)) {
            return Err(usage_error("standard input cannot be in a batch; compile it alone"));
        }
        let entry_point = &arguments.compiler.entry_point;
        let is_telling =
            *entry_point != self.arguments.compiler.entry_point && !choices.contains(entry_point);
        let naming = Naming {
            folder: arguments.batch.out_dir.as_deref(),
            entry_point: is_telling.then_some(entry_point),
            choices,
        };
        for input in inputs {
            let mut job = arguments.job(input, Some(&naming))?;
            job.compiler.front_end.includes = self.includes.clone();
            let mut title =
                place.map(|place| format!("{place}: ")).unwrap_or_default() + job.name();
            if !choices.is_empty() {
                title += &format!(" ({})", choices.join(" "));
            }
            self.tasks.push(Task { job, title, makes_folders: naming.folder.is_some() });
        }
        Ok(())
    }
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
fn compile(tasks: &[Task], workers: Option<NonZero<usize>>) -> Result<usize> {
    let (progress, next) = (progress_bar(tasks.len())?, &AtomicUsize::new(0));
    // Permutations mostly have the same to say.
    let mut printed = FxHashSet::default();
    let mut failed = 0;
    let started = thread::scope(|scope| {
        let (sender, outcomes) = mpsc::sync_channel(MAX_UNWRITTEN);
        for sender in std::iter::repeat_n(sender, worker_count(workers, tasks.len())) {
            let work = move || {
                let queue = std::iter::from_fn(|| tasks.get(next.fetch_add(1, Ordering::Relaxed)));
                queue.map(|task| (task, attempt(&task.job))).try_for_each(|it| sender.send(it).ok())
            };
            // A thread starts with the signals held that its parent holds.
            let builder = thread::Builder::new().stack_size(STACK_BYTES);
            signals::uninterrupted(|| builder.spawn_scoped(scope, work))?;
        }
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
        io::Result::Ok(())
    });
    progress.finish_and_clear();
    started.context("cannot start a worker; try a smaller -j")?;
    Ok(failed)
}

/// Runs a job, so that even a bug in llspv costs no other.
fn attempt(job: &Job) -> Outcome {
    crash::contain(|| job.run())
        .unwrap_or_else(|error| Outcome { error: Some(error), ..Outcome::default() })
}
