//! What a compilation has to say besides its module.

use std::time::{Duration, Instant};

/// Warnings and measurements from one compilation.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Report {
    /// Things that compiled, but perhaps not as their author meant.
    pub warnings: Vec<String>,
    /// Places where lowering used a general method that costs code size.
    pub fallbacks: Vec<String>,
    /// The stages and passes that ran, in order.
    pub steps: Vec<Step>,
}

/// One run of a stage or a pass.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Step {
    /// The name of the stage or pass.
    pub name: &'static str,
    /// How long it took.
    pub time: Duration,
    /// For a SPIR-V pass, the number of instructions before it less the number after it.
    pub removed: Option<isize>,
}

impl Report {
    /// Runs `stage` and records its time.
    pub(crate) fn time<T>(&mut self, name: &'static str, stage: impl FnOnce(&mut Self) -> T) -> T {
        let start = Instant::now();
        let result = stage(self);
        self.steps.push(Step { name, time: start.elapsed(), removed: None });
        result
    }
}
