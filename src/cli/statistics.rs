//! Prints the measurements of a compilation: `--stats` and `--time-passes`.

use std::fmt::Display;
use std::time::Duration;

use clap::Args;
use llspv::{Report, Step};

use super::messages;

// Which measurements to print.
#[derive(Args, Debug)]
pub struct StatisticsArgs {
    /// Show what each SPIR-V pass removed, and where lowering used a fallback
    #[arg(long)]
    stats: bool,
    /// Show the time of every stage and pass
    #[arg(long)]
    time_passes: bool,
}

impl StatisticsArgs {
    /// Prints the measurements that were asked for on standard error.
    pub fn print(&self, name: &dyn Display, report: &Report) {
        if self.stats || self.time_passes {
            messages::print(self.table(name, report).join("\n"));
        }
    }

    fn table(&self, name: &dyn Display, report: &Report) -> Vec<String> {
        let shown = |step: &&Step| self.time_passes || step.removed.is_some();
        let steps = report.steps.iter().filter(shown);
        let time = steps.clone().map(|step| step.time).sum();
        let removed = steps.clone().filter_map(|step| step.removed).sum();

        let mut lines = vec![format!("{name}:"), row("step", "ms", "removed")];
        lines.extend(steps.map(|step| measured_row(step.name, step.time, step.removed)));
        lines.push(measured_row("total", time, Some(removed)));
        if self.stats {
            lines.extend(report.fallbacks.iter().map(|place| format!("  fallback: {place}")));
        }
        lines
    }
}

fn measured_row(name: &str, time: Duration, removed: Option<isize>) -> String {
    let removed = removed.map(|count| count.to_string()).unwrap_or_default();
    row(name, &format!("{:.3}", time.as_secs_f64() * 1e3), &removed)
}

fn row(name: &str, milliseconds: &str, removed: &str) -> String {
    format!("  {name:24}{milliseconds:>10}{removed:>10}").trim_end().to_owned()
}
