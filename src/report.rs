//! What a compilation has to say besides its module.

use std::collections::BTreeMap;
use std::fmt;
use std::time::{Duration, Instant};

use crate::diagnostic::{Code, Diagnostic, Origin, Severity};
use crate::ir::Kernel;
use crate::options::{Register, Slot};

/// Warnings and measurements from one compilation.
///
/// Its texts and the names of its steps are for people, and may change in any release.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Report {
    /// What the author of the input should know.
    pub warnings: Vec<Warning>,
    /// Places where lowering used a general method that costs code size.
    pub fallbacks: Vec<String>,
    /// The stages and passes that ran, in order.
    pub steps: Vec<Step>,
    pub(crate) requests: Vec<Request>,
    /// By the names of their entry points.
    pub(crate) kernels: BTreeMap<String, Kernel>,
}

/// What the input asked of a binding, which the module does not record.
#[derive(Clone, Debug)]
pub(crate) struct Request {
    pub slot: Slot,
    /// The resource's.
    pub name: String,
    pub is_explicit: bool,
    /// With its number before any shift.
    pub register: Option<(Register, u32)>,
}

/// Something that compiled, but perhaps not as its author meant. Its `Display` form is the message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning(pub(crate) Diagnostic);

impl Warning {
    /// The warning in the form that it shares with errors, which has its code and its span.
    pub fn diagnostic(&self) -> &Diagnostic {
        &self.0
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.message())
    }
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
    /// Adds a warning about the input instruction `origin`, which may be [`Origin::NONE`].
    pub(crate) fn warn(&mut self, code: Code, origin: Origin, message: impl Into<String>) {
        let mut diagnostic = Diagnostic::new(Severity::Warning, code, message.into());
        diagnostic.origin = origin;
        self.warnings.push(Warning(diagnostic));
    }

    /// Runs `stage` and records its time.
    pub(crate) fn time<T>(&mut self, name: &'static str, stage: impl FnOnce(&mut Self) -> T) -> T {
        let start = Instant::now();
        let result = stage(self);
        self.steps.push(Step { name, time: start.elapsed(), removed: None });
        result
    }
}
