//! What is told of a module besides the module: `--stats`, `--time-passes` and `--reflect`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use clap::Args;
use llspv::{Output, Report, Step};

use super::{files, messages};

/// Which reports to make.
#[derive(Args, Clone, Debug)]
#[group(skip)]
#[command(about = None, long_about = None, next_help_heading = "Reports")]
pub struct ReportArgs {
    /// Show what each SPIR-V pass removed, and where lowering used a fallback
    #[arg(long)]
    stats: bool,
    /// Show the time of every stage and pass
    #[arg(long)]
    time_passes: bool,
    /// Describe the module's entry points, bindings and needs in a JSON file
    #[arg(long, value_name = "FILE")]
    pub reflect: Option<PathBuf>,
}

impl ReportArgs {
    /// Prints the measurements of the input called `name`, and writes `files` along with the reflection.
    pub fn finish(&self, name: &str, output: &Output, files: &[(&Path, &[u8])]) -> Result<()> {
        if let Some(table) = self.measurements(name, output.report()) {
            messages::print(table);
        }
        let Some(path) = &self.reflect else { return files::write_all(files) };
        let reflection = output.reflection().with_context(|| name.to_owned())?;
        files::write_all(&[files, &[(path, reflection.as_bytes())]].concat())
    }

    /// The table of measurements, if one is asked for.
    pub fn measurements(&self, name: &str, report: &Report) -> Option<String> {
        (self.stats || self.time_passes).then(|| self.table(name, report).join("\n"))
    }

    fn table(&self, name: &str, report: &Report) -> Vec<String> {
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
