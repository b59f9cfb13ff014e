//! One compilation of `llspv dxc`, alone or in a batch.
//!
//! Running it only reads, and leaves its messages and files in memory. So any thread can run it,
//! while one thread prints and writes for all.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use llspv::hlsl::{self, Compiler, Failure};
use llspv::{Diagnostic, Output};

use super::formats;
use super::outputs::{Form, Outputs};
use crate::cli::messages::{self, Reported};
use crate::cli::reports::ReportArgs;
use crate::cli::{crash, files, heap};

/// A guess at the text that a shader includes. An engine's headers come to about this much.
const USUAL_HEADER_BYTES: usize = 512 << 10;

/// A shader, how to compile it, and what to write.
pub struct Job {
    pub input: PathBuf,
    pub compiler: Compiler,
    pub outputs: Outputs,
    pub reports: ReportArgs,
}

/// What a job has left to be printed and written.
#[derive(Default)]
pub struct Outcome {
    /// The errors and warnings.
    pub log: Vec<String>,
    pub measurements: Option<String>,
    /// Why it failed, if it did.
    pub error: Option<anyhow::Error>,
    pub files: Vec<(PathBuf, Vec<u8>)>,
}

impl Job {
    /// What messages call the shader.
    pub fn name(&self) -> &str {
        &self.compiler.back_end.input_name
    }

    pub fn run(&self) -> Outcome {
        let mut outcome = Outcome::default();
        outcome.error = self.build(&mut outcome).err();
        outcome
    }

    /// Writes the files of `outcome` if it is a success, and those of `-Fe` in any case.
    pub fn write(&self, outcome: Outcome) -> Result<()> {
        let Outcome { mut log, error, files, .. } = outcome;
        let files: Vec<_> = files.iter().map(|(path, bytes)| (&**path, &bytes[..])).collect();
        let result = error.map_or_else(|| files::write_all(&files), Err);
        if let Some(path) = self.outputs.path(Form::Messages) {
            let error = result.as_ref().err().filter(|error| !error.is::<Reported>());
            log.extend(error.map(|error| messages::error_line(format_args!("{error:#}"))));
            let lines = log.iter().map(|line| format!("{line}\n"));
            files::write(path, lines.collect::<String>().as_bytes())?;
        }
        result
    }

    fn build(&self, outcome: &mut Outcome) -> Result<()> {
        let source = files::read(&self.input)?;
        crash::suspect(self.name());
        let has_headers = memchr::memmem::find(&source, b"#include").is_some();
        self.prepare_heap(source.len() + if has_headers { USUAL_HEADER_BYTES } else { 0 });

        let stage = if self.outputs.only_preprocesses { hlsl::preprocess } else { hlsl::translate };
        let translation = stage(&source, &self.compiler.front_end);
        let translation = translation.map_err(|failure| self.fail(&failure, outcome))?;
        if !self.outputs.has_module() {
            self.log(&translation.warnings, outcome);
            self.add(Form::Text, outcome, || Ok(translation.text.into_bytes()))?;
            return self.add(Form::Rule, outcome, || self.rule(&translation.dependencies));
        }

        self.prepare_heap(translation.text.len());
        let compilation = self.compiler.finish(&source, translation);
        let compilation = compilation.map_err(|failure| self.fail(&failure, outcome))?;
        self.log(&compilation.warnings, outcome);
        self.add(Form::Rule, outcome, || self.rule(&compilation.dependencies))?;
        self.add_module(&compilation.output, outcome)
    }

    /// In a batch, the jobs before this one have left the heap ready.
    fn prepare_heap(&self, input_bytes: usize) {
        if self.compiler.back_end.skip_teardown {
            heap::prepare(input_bytes);
        }
    }

    /// Adds the module in each form that is asked for.
    fn add_module(&self, output: &Output, outcome: &mut Outcome) -> Result<()> {
        if let (Some(most), &[_, _, _, bound, ..]) = (self.outputs.max_id, output.words()) {
            ensure!(
                bound <= most,
                "the module needs ids up to {bound:X}, which is past -fspv-max-id"
            );
        }
        outcome.measurements = self.reports.measurements(self.name(), output.report());
        let header = || formats::c_header(&self.outputs.variable, &output.to_bytes());
        self.add(Form::Module, outcome, || Ok(output.to_bytes()))?;
        self.add(Form::Header, outcome, || Ok(header()))?;
        self.add(Form::Assembly, outcome, || Ok(output.to_assembly()?.into_bytes()))?;
        self.add(Form::Reflection, outcome, || {
            Ok(output.reflection().with_context(|| self.name().to_owned())?.into_bytes())
        })
    }

    /// Adds a file, if this form is asked for.
    fn add(
        &self,
        form: Form,
        outcome: &mut Outcome,
        contents: impl FnOnce() -> Result<Vec<u8>>,
    ) -> Result<()> {
        if let Some(path) = self.outputs.path(form) {
            outcome.files.push((path.to_owned(), contents()?));
        }
        Ok(())
    }

    fn rule(&self, dependencies: &[PathBuf]) -> Result<Vec<u8>> {
        // Make could never find standard input.
        let sources = dependencies.iter().skip(files::is_standard_stream(&self.input).into());
        let target: &Path = self.outputs.target.as_ref().unwrap_or(&self.input);
        formats::dependencies(target, sources.map(PathBuf::as_path))
    }

    fn fail(&self, failure: &Failure, outcome: &mut Outcome) -> Reported {
        self.log(&failure.diagnostics, outcome);
        Reported
    }

    fn log(&self, diagnostics: &[Diagnostic], outcome: &mut Outcome) {
        outcome.log.extend(diagnostics.iter().map(|diagnostic| {
            let place = diagnostic.position().is_none().then(|| format!("{}: ", self.name()));
            format!("llspv: {}: {}{diagnostic}", diagnostic.severity(), place.unwrap_or_default())
        }));
    }
}
