//! Runs a batch of programs in a worker process, and reads what became of it.

use std::ops::Range;
use std::path::PathBuf;
use std::process::Command;
use std::{env, fmt};

use anyhow::Result;

use crate::generators::Generator;

/// Runs its arguments within 4 GB, so that a runaway compiler fails alone.
const WITH_MEMORY_LIMIT: &str = "ulimit -v 4000000 && exec \"$@\"";

/// Each shader runs once, so lavapipe's optimiser, threads and wide vectors would only cost time.
const DRIVER_SETTINGS: [(&str, &str); 3] =
    [("GALLIVM_PERF", "nopt"), ("LP_NUM_THREADS", "0"), ("LP_NATIVE_VECTOR_WIDTH", "128")];

/// Programs of one generator with consecutive seeds.
#[derive(Clone)]
pub struct Batch {
    pub generator: Generator,
    pub seeds: Range<u64>,
    /// Steps to leave out.
    pub skipped: Vec<u64>,
}

/// What all workers of a run share.
#[derive(Clone, clap::Args)]
pub struct Settings {
    /// Where failed programs are kept, as execution tests.
    #[arg(long, default_value = "target/differential")]
    pub keep: PathBuf,
    /// How long one compilation or dispatch may take, in seconds.
    #[arg(long, default_value_t = 60)]
    pub timeout: u64,
}

/// One line of a worker's output.
pub enum Event {
    Starting { action: String, subject: String },
    Passed { modules: usize },
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Starting { action, subject } => write!(f, "{action}\t{subject}"),
            Self::Passed { modules } => write!(f, "passed\t{modules}"),
        }
    }
}

impl Event {
    fn parse(line: &str) -> Option<Self> {
        Some(match line.split_once('\t')? {
            ("passed", modules) => Self::Passed { modules: modules.parse().ok()? },
            (action, subject) => Self::Starting { action: action.into(), subject: subject.into() },
        })
    }
}

/// How far a worker came.
#[derive(Default)]
pub struct Outcome {
    pub passed: u64,
    pub modules: usize,
    pub failure: Option<Failure>,
}

pub struct Failure {
    /// What the worker was doing, and to what. `None` if it failed before any program.
    pub during: Option<(String, String)>,
    pub message: String,
}

impl Failure {
    /// What stays the same while a failure is shrunk: the action, and how the message starts.
    pub fn kind(&self) -> String {
        let first_line = self.message.lines().find(|line| !line.is_empty()).unwrap_or_default();
        let words = first_line.split(' ').filter(|word| !word.contains(|it: char| it.is_numeric()));
        let action = self.during.as_ref().map_or("", |(action, _)| action);
        [action].into_iter().chain(words).collect::<Vec<_>>().join(" ")
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.during {
            Some((action, subject)) => writeln!(f, "{action}: {subject}")?,
            None => writeln!(f, "before compiling")?,
        }
        self.message.trim().lines().take(8).try_for_each(|line| writeln!(f, "    {line}"))
    }
}

impl Batch {
    pub fn run(&self, settings: &Settings) -> Result<Outcome> {
        let mut worker = Command::new("sh");
        worker.args(["-c", WITH_MEMORY_LIMIT, "sh"]).arg(env::current_exe()?);
        worker.args(["--worker", "--generator", &self.generator.to_string()]);
        worker.arg(format!("--seed={}", self.seeds.start));
        worker.arg(format!("--count={}", self.seeds.end - self.seeds.start));
        worker.args(self.skipped.iter().map(|step| format!("--skip={step}")));
        worker.arg(format!("--timeout={}", settings.timeout)).arg("--keep").arg(&settings.keep);
        for (name, value) in DRIVER_SETTINGS {
            worker.env(name, env::var_os(name).unwrap_or(value.into()));
        }
        let output = worker.env("RUST_LIB_BACKTRACE", "0").output()?;

        let (mut outcome, mut during) = (Outcome::default(), None);
        for event in String::from_utf8_lossy(&output.stdout).lines().filter_map(Event::parse) {
            during = match event {
                Event::Starting { action, subject } => Some((action, subject)),
                Event::Passed { modules } => {
                    outcome.passed += 1;
                    outcome.modules += modules;
                    None
                }
            };
        }
        if !output.status.success() {
            let message = format!("{}{}", String::from_utf8_lossy(&output.stderr), output.status);
            outcome.failure = Some(Failure { during, message });
        }
        Ok(outcome)
    }
}
