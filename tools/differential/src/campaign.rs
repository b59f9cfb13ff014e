//! Spreads a run over worker processes, carries on after each failure, and counts the results.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;

use crate::batch::{Batch, Settings};
use crate::generators::Generator;

/// Enough programs to make the start of a worker and of its reference process cheap.
const BATCH_SIZE: u64 = 40;

#[derive(Default)]
struct Tally {
    passed: u64,
    failed: u64,
    modules: usize,
    time: Duration,
}

/// A run of many programs.
pub struct Campaign<'a> {
    settings: &'a Settings,
    failure_limit: u64,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    queue: VecDeque<Batch>,
    tallies: BTreeMap<Generator, Tally>,
    failures: u64,
}

impl<'a> Campaign<'a> {
    /// Shares `count` programs among the generators. Each starts at the seed `first`.
    pub fn new(
        generators: &[Generator],
        first: u64,
        count: u64,
        settings: &'a Settings,
        failure_limit: u64,
    ) -> Self {
        let total: u64 = generators.iter().map(|generator| generator.weight()).sum();
        let mut batches = Vec::new();
        for &generator in generators {
            let end = first + (count * generator.weight()).div_ceil(total);
            for start in (first..end).step_by(BATCH_SIZE as usize) {
                let seeds = start..end.min(start + BATCH_SIZE);
                batches.push(Batch { generator, seeds, skipped: Vec::new() });
            }
        }
        // All generators advance together, so that a run that is cut short is still a fair one.
        batches.sort_by_key(|batch| (batch.seeds.start - first) / batch.generator.weight());
        let state = Mutex::new(State { queue: batches.into(), ..State::default() });
        Self { settings, failure_limit, state }
    }

    /// Prints each failure and a summary, and returns the number of failures.
    pub fn run(self, jobs: usize) -> Result<u64> {
        thread::scope(|scope| {
            let threads: Vec<_> = (0..jobs).map(|_| scope.spawn(|| self.work())).collect();
            threads.into_iter().try_for_each(|thread| thread.join().expect("it does not panic"))
        })?;
        self.with_state(|state| {
            for (generator, Tally { passed, failed, modules, time }) in &state.tallies {
                let seconds = time.as_secs_f64();
                println!(
                    "{generator}: {passed} passed, {failed} failed, {modules} modules, {seconds:.0} s"
                );
            }
            let passed: u64 = state.tallies.values().map(|tally| tally.passed).sum();
            println!("{passed} passed, {} failed", state.failures);
            Ok(state.failures)
        })
    }

    fn with_state<T>(&self, action: impl FnOnce(&mut State) -> T) -> T {
        action(&mut self.state.lock().expect("no thread panics"))
    }

    fn next_batch(&self) -> Option<Batch> {
        self.with_state(|state| {
            state.queue.pop_front().filter(|_| state.failures < self.failure_limit)
        })
    }

    fn work(&self) -> Result<()> {
        while let Some(batch) = self.next_batch() {
            let start = Instant::now();
            let outcome = batch.run(self.settings)?;
            self.with_state(|state| {
                let tally = state.tallies.entry(batch.generator).or_default();
                tally.passed += outcome.passed;
                tally.modules += outcome.modules;
                tally.time += start.elapsed();
                let Some(failure) = outcome.failure else { return };
                let (seed, end) = (batch.seeds.start + outcome.passed, batch.seeds.end);
                let rest = if failure.during.is_none() && end > seed + 1 {
                    // The reference failed for the whole batch: find the program by halving.
                    let middle = seed.midpoint(end);
                    [middle..end, seed..middle].to_vec()
                } else {
                    print!("FAILED --generator {} --seed {seed}\n  {failure}", batch.generator);
                    tally.failed += 1;
                    state.failures += 1;
                    Vec::from_iter(Some(seed + 1..end))
                };
                for seeds in rest.into_iter().filter(|seeds| !seeds.is_empty()) {
                    state.queue.push_front(Batch { seeds, ..batch.clone() });
                }
            });
        }
        Ok(())
    }
}
