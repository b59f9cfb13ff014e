//! Compiles many inputs of LLVM IR in parallel.
//!
//! There is one long-lived worker for each job slot, and each compiles many inputs, so start-up is
//! paid once a core. Workers are processes rather than threads because LLVM's reader can fault on a
//! damaged file, and only a process boundary keeps that from the other inputs.
//!
//! A worker is this program, run with the batch's own arguments and `--worker`. It reads the number
//! of a job from standard input and writes the output file itself. On standard error it then gives
//! its messages, and one byte for the result.

use std::ffi::OsString;
use std::io::{self, BufReader, Read, Write};
use std::num::NonZero;
use std::os::unix::process::CommandExt;
use std::process::{Child, ChildStderr, ChildStdin, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{env, thread};

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};

use super::jobs::Job;
use super::messages;

// The result bytes. Neither occurs in UTF-8, so neither occurs in a message.
const SUCCEEDED: u8 = 0xFF;
const FAILED: u8 = 0xFE;

/// Runs every job, and fails at the end if any of them did.
pub fn run(jobs: &[Job], arguments: &[OsString], workers: Option<NonZero<usize>>) -> Result<()> {
    let batch = Batch {
        jobs,
        arguments,
        next: AtomicUsize::new(0),
        succeeded: AtomicUsize::new(0),
        progress: progress_bar(jobs.len())?,
    };
    let outcome = thread::scope(|scope| {
        let supervise = || batch.supervise();
        let start = |_| thread::Builder::new().spawn_scoped(scope, supervise);
        let threads: io::Result<Vec<_>> =
            (0..worker_count(workers).min(jobs.len())).map(start).collect();
        threads?.into_iter().try_for_each(|thread| thread.join().expect("a panic ends the process"))
    });
    batch.progress.finish_and_clear();
    outcome.context("cannot start a worker; try a smaller -j")?;
    let failed = jobs.len() - batch.succeeded.into_inner();
    ensure!(failed == 0, "{failed} of {} inputs failed", jobs.len());
    Ok(())
}

/// How many workers to start. The default is one for each core.
pub fn worker_count(wanted: Option<NonZero<usize>>) -> usize {
    wanted.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZero::get)
}

/// A bar that draws itself only if standard error is a terminal.
pub fn progress_bar(jobs: usize) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} shaders, {eta} left")?;
    Ok(ProgressBar::new(jobs as u64).with_style(style))
}

/// Acts as a worker until standard input ends.
pub fn serve(jobs: &[Job], compile: impl Fn(&Job) -> Result<()>) -> Result<()> {
    for line in io::stdin().lines() {
        let job = jobs.get(line?.parse::<usize>()?).context("no such job")?;
        let result = compile(job).inspect_err(messages::error);
        io::stderr().write_all(&[if result.is_ok() { SUCCEEDED } else { FAILED }])?;
    }
    Ok(())
}

struct Batch<'a> {
    jobs: &'a [Job],
    arguments: &'a [OsString],
    next: AtomicUsize,
    succeeded: AtomicUsize,
    progress: ProgressBar,
}

impl Batch<'_> {
    /// Keeps one worker busy until no job is left, and replaces it if it dies.
    fn supervise(&self) -> io::Result<()> {
        let mut idle = None;
        loop {
            let number = self.next.fetch_add(1, Ordering::Relaxed);
            let Some(job) = self.jobs.get(number) else { break };
            let mut worker = idle.take().map_or_else(|| Worker::start(self.arguments), Ok)?;
            let (mut text, result) = worker.ask(number);
            if result == Some(SUCCEEDED) {
                self.succeeded.fetch_add(1, Ordering::Relaxed);
            }
            // Damaged bitcode can corrupt the reader's memory without a fault.
            let is_text = job.input.extension().is_some_and(|extension| extension == "ll");
            if result == Some(SUCCEEDED) || (result == Some(FAILED) && is_text) {
                idle = Some(worker);
            } else if let Some(cause) = worker.stop()? {
                text += &messages::error_line(format_args!("{}: {cause}", job.input.display()));
            }
            if !text.is_empty() {
                self.progress.suspend(|| messages::print(text.trim_end()));
            }
            self.progress.inc(1);
        }
        idle.map(Worker::stop).transpose().map(drop)
    }
}

struct Worker {
    process: Child,
    requests: ChildStdin,
    replies: BufReader<ChildStderr>,
}

impl Worker {
    fn start(arguments: &[OsString]) -> io::Result<Self> {
        let mut command = Command::new(env::current_exe()?);
        command.arg0("llspv").arg("--worker").args(arguments);
        let mut process = command.stdin(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let requests = process.stdin.take().expect("standard input is piped");
        let replies = BufReader::new(process.stderr.take().expect("standard error is piped"));
        Ok(Self { process, requests, replies })
    }

    /// Runs a job. Returns its messages, and its result byte unless the worker died.
    fn ask(&mut self, number: usize) -> (String, Option<u8>) {
        // If the worker is dead, reading finds that out too.
        _ = self.requests.write_all(format!("{number}\n").as_bytes());
        let mut text = Vec::new();
        let mut reply = self.replies.by_ref().bytes().map_while(Result::ok);
        let result = loop {
            match reply.next() {
                Some(byte) if byte != SUCCEEDED && byte != FAILED => text.push(byte),
                result => break result,
            }
        };
        (String::from_utf8_lossy(&text).into_owned(), result)
    }

    /// Waits for the worker to end. Says why it did if it had no chance to say so itself.
    fn stop(mut self) -> io::Result<Option<String>> {
        drop((self.requests, self.replies));
        let status = self.process.wait()?;
        Ok(status.code().is_none().then(|| format!("the compiler was killed ({status})")))
    }
}
