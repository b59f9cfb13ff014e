//! Runs each tool on one input.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use anyhow::Result;
use clap::ValueEnum;
use shapes::Shape;
use tempfile::TempDir;

use crate::process::{self, Cost, Failure};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Peer {
    /// A program that only parses the IR.
    Parse,
    /// `llc -O0`
    Llc,
    /// `llc -O2`, then `spirv-opt -O`.
    LlcOpt,
}

pub struct Bench {
    pub llspv: PathBuf,
    pub parser: PathBuf,
    pub peers: Vec<Peer>,
    pub runs: u32,
    pub timeout: Duration,
    pub scratch: TempDir,
}

#[derive(Clone, Copy)]
pub struct Measurement {
    /// The median time, and the greatest memory.
    pub cost: Cost,
    /// `spirv-val` ran out of time on the output.
    pub is_unchecked: bool,
}

pub type Outcome = Result<Measurement, Failure>;

/// Commands that run one after another, and what they have cost so far.
pub struct Trial {
    commands: Vec<Command>,
    /// A folder that is emptied before each run, as to replace a file can cost a flush.
    outputs: PathBuf,
    samples: Result<Vec<Cost>, Failure>,
    is_unchecked: bool,
}

impl Trial {
    pub fn new(commands: Vec<Command>, outputs: PathBuf) -> Self {
        Self { commands, outputs, samples: Ok(Vec::new()), is_unchecked: false }
    }

    /// Adds a sample, unless the trial has failed or would exceed its time.
    fn sample(&mut self, timeout: Duration) -> Result<()> {
        let Ok(samples) = &mut self.samples else { return Ok(()) };
        if samples.iter().chain(samples.last()).map(|cost| cost.time).sum::<Duration>() > timeout {
            return Ok(());
        }
        if self.outputs.exists() {
            fs::remove_dir_all(&self.outputs)?;
        }
        fs::create_dir(&self.outputs)?;
        let mut total = Cost::default();
        for command in &mut self.commands {
            match process::run(command, timeout.saturating_sub(total.time))? {
                Ok(Cost { time, memory }) => {
                    total = Cost { time: total.time + time, memory: total.memory.max(memory) };
                }
                Err(failure) => {
                    self.samples = Err(failure);
                    return Ok(());
                }
            }
        }
        samples.push(total);
        Ok(())
    }

    /// The first sample only warms the caches, unless there was no time for another.
    fn outcome(self) -> Outcome {
        let mut samples = self.samples?;
        samples.drain(..usize::from(samples.len() > 1));
        samples.sort_by_key(|cost| cost.time);
        let memory = samples.iter().map(|cost| cost.memory).max().unwrap_or(0);
        let cost = Cost { time: samples[samples.len() / 2].time, memory };
        Ok(Measurement { cost, is_unchecked: self.is_unchecked })
    }
}

impl Bench {
    pub fn outputs(&self) -> PathBuf {
        self.scratch.path().join("out")
    }

    /// Writes `shape` at its two sizes, and gives each with its file.
    pub fn generate(&self, shape: Shape, shrink: u32) -> Result<[(u32, PathBuf); 2]> {
        let small = (shape.size() / shrink).max(1);
        let extension = if shape.is_hlsl() { "hlsl" } else { "ll" };
        let path = |size| self.scratch.path().join(format!("{size}.{extension}"));
        let inputs = [small, 10 * small].map(|size| (size, path(size)));
        for (size, input) in &inputs {
            // In another process, as a child's peak memory starts from this one's.
            let mut generate = Command::new(env::current_exe()?);
            generate.args(["generate", &shape.name(), &size.to_string()]).arg(input);
            tools::run(&mut generate, &[])?;
        }
        Ok(inputs)
    }

    /// For each input, the outcome of llspv and then of each peer.
    pub fn measure(&self, inputs: &[PathBuf]) -> Result<Vec<Vec<Outcome>>> {
        let mut trials = Vec::new();
        for input in inputs {
            for peer in [None].into_iter().chain(self.peers.iter().copied().map(Some)) {
                trials.push(self.checked_trial(peer, input)?);
            }
        }
        Ok(self.alternate(trials)?.chunks(1 + self.peers.len()).map(<[_]>::to_vec).collect())
    }

    /// A trial that has run once, and whose output has been validated.
    fn checked_trial(&self, peer: Option<Peer>, input: &Path) -> Result<Trial> {
        let output = self.outputs().join("output.spv");
        let mut trial = Trial::new(self.commands(peer, input, &output)?, self.outputs());
        trial.sample(self.timeout)?;
        if trial.samples.is_ok() && peer != Some(Peer::Parse) {
            let mut validate = tools::command("spirv-val")?;
            validate.args(tools::VALIDATOR_FLAGS).arg(&output);
            match process::run(&mut validate, self.timeout)? {
                Ok(_) => {}
                Err(Failure::Timeout) => trial.is_unchecked = true,
                Err(_) => trial.samples = Err(Failure::Invalid),
            }
        }
        Ok(trial)
    }

    /// Runs the trials in turns that rotate, so that a change of load falls on all alike.
    pub fn alternate(&self, mut trials: Vec<Trial>) -> Result<Vec<Outcome>> {
        for turn in 0..self.runs as usize {
            let first = turn % trials.len();
            let (after, before) = trials.split_at_mut(first);
            before.iter_mut().chain(after).try_for_each(|trial| trial.sample(self.timeout))?;
        }
        Ok(trials.into_iter().map(Trial::outcome).collect())
    }

    fn commands(&self, peer: Option<Peer>, input: &Path, output: &Path) -> Result<Vec<Command>> {
        let step = |mut command: Command, flags: &[&str], input: &Path, output: &Path| {
            command.args(flags).arg(input).arg("-o").arg(output);
            command
        };
        let llc = |level, output| {
            anyhow::Ok(step(tools::command("llc")?, &[level, "-filetype=obj"], input, output))
        };
        Ok(match peer {
            None => vec![step(Command::new(&self.llspv), &[], input, output)],
            Some(Peer::Parse) => {
                let mut parser = Command::new(&self.parser);
                parser.arg(input);
                vec![parser]
            }
            Some(Peer::Llc) => vec![llc("-O0", output)?],
            Some(Peer::LlcOpt) => {
                let unoptimised = output.with_extension("llc.spv");
                let flags = ["-O", "--scalar-block-layout", "--target-env=vulkan1.3"];
                let optimise = step(tools::command("spirv-opt")?, &flags, &unoptimised, output);
                vec![llc("-O2", &unoptimised)?, optimise]
            }
        })
    }
}
