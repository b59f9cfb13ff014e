//! Does runs in a child process, so that a crash, a hang or a lost device fails only one of them.
//!
//! The child reads a folder's name from each line of its input, and answers with a line of JSON.

use std::env;
use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use runner::recording;
use runner::vulkan::{Driver, Unsupported};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub enum Outcome {
    Passed,
    Failed(String),
    Unsupported(String),
}

/// The child's side.
pub fn serve(mut driver: Driver) -> Result<()> {
    for line in io::stdin().lines() {
        let run = recording::load(Path::new(&line?));
        let outcome = match run.and_then(|(script, modules)| script.run(&mut driver, &modules)) {
            Ok(()) => Outcome::Passed,
            Err(error) if error.is::<Unsupported>() => Outcome::Unsupported(error.to_string()),
            Err(error) => Outcome::Failed(format!("{error:#}")),
        };
        println!("\n{}", serde_json::to_string(&outcome)?);
    }
    Ok(())
}

/// The parent's side. It keeps its child until a run fails, as opening a device is slow.
pub struct Worker {
    process: Option<Process>,
    timeout: Duration,
}

impl Worker {
    pub fn new(timeout: Duration) -> Self {
        Self { process: None, timeout }
    }

    pub fn run(&mut self, run: &Path) -> Result<Outcome> {
        let mut process = self.process.take().map_or_else(Process::start, Ok)?;
        // If this fails the child is gone, and the wait below says why.
        _ = writeln!(process.input, "{}", run.display());
        let outcome = match process.outcomes.recv_timeout(self.timeout) {
            Ok(outcome) => outcome,
            Err(RecvTimeoutError::Timeout) => Outcome::Failed("timed out".to_owned()),
            Err(RecvTimeoutError::Disconnected) => {
                Outcome::Failed(format!("crashed with {}", process.child.wait()?))
            }
        };
        self.process = (!matches!(outcome, Outcome::Failed(_))).then_some(process);
        Ok(outcome)
    }
}

struct Process {
    child: Child,
    input: ChildStdin,
    outcomes: Receiver<Outcome>,
}

impl Process {
    fn start() -> Result<Self> {
        let mut command = Command::new(env::current_exe()?);
        command.arg("--worker").args(env::args_os().skip(1));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let (sender, outcomes) = mpsc::channel();
        thread::spawn(move || {
            // A driver may print lines of its own.
            let lines = BufReader::new(output).split(b'\n').map_while(Result::ok);
            lines.flat_map(|line| serde_json::from_slice(&line)).try_for_each(|it| sender.send(it))
        });
        Ok(Self { child, input, outcomes })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Either fails only if the child has ended already.
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
