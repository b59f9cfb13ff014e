//! Runs both ends on a shader, and reports what the back end says in terms of the HLSL.
//!
//! The IR has no lines unless the user asked for them, as they cost time. When the back end has
//! something to say about an instruction, the shader is compiled again with lines to find its place.

use std::path::PathBuf;

use super::{Failure, Options, Translation, translate};
use crate::{Code, Diagnostic, Error, Note, Output, PLEASE_REPORT};

/// Compiles HLSL to SPIR-V, as `llspv dxc` does. Any number of threads may share one.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Compiler {
    /// How HLSL becomes LLVM IR.
    pub front_end: Options,
    /// How that IR becomes SPIR-V. What [`Options::back_end`] sets must agree with the front end.
    pub back_end: crate::Options,
}

/// A shader that has been compiled.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Compilation {
    /// The module.
    pub output: Output,
    /// The warnings of both ends, with their positions in the HLSL.
    pub warnings: Vec<Diagnostic>,
    /// The files that the shader is made of, starting with [`Options::path`].
    pub dependencies: Vec<PathBuf>,
}

impl Compiler {
    /// A compiler with these options, and those of the back end that go with them.
    pub fn new(front_end: Options) -> Self {
        Self { back_end: front_end.back_end(), front_end }
    }

    /// Compiles the shader whose main file holds `source`.
    pub fn compile(&self, source: &[u8]) -> Result<Compilation, Failure> {
        self.finish(source, translate(source, &self.front_end)?)
    }

    /// The second half of [`compile`](Self::compile), for the command, which acts in between.
    #[doc(hidden)]
    pub fn finish(&self, source: &[u8], translation: Translation) -> Result<Compilation, Failure> {
        let Translation { text, warnings: mut diagnostics, dependencies } = translation;
        let result = crate::compile(text.as_bytes(), &self.back_end);
        if result.is_err() || !self.front_end.warnings.iter().any(|flag| flag == "no-warnings") {
            diagnostics.extend(self.locate(source, &result));
        }
        match result {
            Ok(output) => Ok(Compilation { output, warnings: diagnostics, dependencies }),
            Err(_) => Err(Failure { diagnostics, dependencies }),
        }
    }

    /// The diagnostics of `result`, with positions in the HLSL.
    fn locate(&self, source: &[u8], result: &Result<Output, Error>) -> Vec<Diagnostic> {
        let lacks_line = |it: &Diagnostic| it.span().is_some() && it.site.source.is_none();
        let mut with_lines = None;
        if !self.front_end.has_debug_info && diagnostics(result).into_iter().any(lacks_line) {
            with_lines = self.compile_with_lines(source).filter(|it| it.is_ok() == result.is_ok());
        }
        let located = diagnostics(with_lines.as_ref().unwrap_or(result));
        let mut diagnostics: Vec<_> = located.into_iter().map(without_ir).collect();
        diagnostics.dedup();
        diagnostics
    }

    fn compile_with_lines(&self, source: &[u8]) -> Option<Result<Output, Error>> {
        let options = Options { has_debug_info: true, ..self.front_end.clone() };
        let ir = translate(source, &options).ok()?.text;
        Some(crate::compile(ir.as_bytes(), &self.back_end))
    }
}

fn diagnostics(result: &Result<Output, Error>) -> Vec<&Diagnostic> {
    match result {
        Ok(output) => output.report().warnings.iter().map(|it| it.diagnostic()).collect(),
        Err(error) => vec![error.diagnostic()],
    }
}

/// Leaves out the IR, which the user never wrote, unless it is to be reported as a bug.
fn without_ir(original: &Diagnostic) -> Diagnostic {
    let is_bug = matches!(original.code(), Code::Syntax | Code::Internal);
    let code = if is_bug { Code::Internal } else { original.code() };
    let mut diagnostic = Diagnostic::new(original.severity(), code, original.message().to_owned());
    diagnostic.site.source.clone_from(&original.site.source);
    if is_bug {
        let ir = original.span().map(|span| format!("in the IR: {}", span.excerpt().trim()));
        let notes = ir.into_iter().chain([PLEASE_REPORT.to_owned()]);
        diagnostic.notes.extend(notes.map(|note| Note::new(note, None)));
    }
    diagnostic
}
