//! Runs the back end on a shader's IR, and reports what it says in terms of the HLSL.
//!
//! The IR has no lines unless the user asked for them, as they cost time. When the back end has
//! something to say about an instruction, the shader is compiled again with lines to find its place.

use anyhow::{Result, anyhow};
use llspv::{Code, Diagnostic, Options, Output, PLEASE_REPORT, hlsl};

use crate::cli::heap;

/// A shader, and how to compile it.
pub struct Shader<'a> {
    pub source: &'a [u8],
    pub front_end: &'a hlsl::Options,
    pub back_end: &'a Options,
}

impl Shader<'_> {
    /// Compiles `ir`, which is this shader's. Returns the module and the warnings.
    pub fn compile(&self, ir: &str) -> Result<(Output, Vec<String>)> {
        heap::prepare(ir.len());
        let result = llspv::compile(ir.as_bytes(), self.back_end);
        let mut with_lines = None;
        let lacks_line =
            |it: &Diagnostic| it.span().is_some_and(|at| Some(at.start()) == it.position());
        if !self.front_end.has_debug_info && diagnostics(&result).into_iter().any(lacks_line) {
            with_lines = self.compile_with_lines().filter(|it| it.is_ok() == result.is_ok());
        }
        let located = diagnostics(with_lines.as_ref().unwrap_or(&result));
        let mut messages: Vec<_> = located.into_iter().map(|it| self.describe(it)).collect();
        messages.dedup();
        match result {
            Ok(output) => Ok((output, messages)),
            Err(_) => Err(anyhow!(messages.concat())),
        }
    }

    fn compile_with_lines(&self) -> Option<Result<Output, llspv::Error>> {
        let mut options = self.front_end.clone();
        options.has_debug_info = true;
        let ir = hlsl::translate(self.source, &options).ok()?.text;
        Some(llspv::compile(ir.as_bytes(), self.back_end))
    }

    /// The message, without the IR that the user never wrote, unless that is to be reported as a bug.
    fn describe(&self, diagnostic: &Diagnostic) -> String {
        let (name, code) = (&self.back_end.input_name, diagnostic.code());
        let in_ir = diagnostic.span().map(|span| span.start());
        let position = diagnostic.position().filter(|&position| Some(position) != in_ir);
        let place = position.map_or_else(|| name.clone(), ToString::to_string);
        let message = diagnostic.message();
        if !matches!(code, Code::Syntax | Code::Internal) {
            return format!("{place}: {message} [{code}]");
        }
        let ir = diagnostic.span().map(|span| format!("\n  in the IR: {}", span.excerpt().trim()));
        let (ir, code) = (ir.unwrap_or_default(), Code::Internal);
        format!("{place}: internal error: {message} [{code}]{ir}\n{PLEASE_REPORT}")
    }
}

fn diagnostics(result: &Result<Output, llspv::Error>) -> Vec<&Diagnostic> {
    match result {
        Ok(output) => output.report().warnings.iter().map(|it| it.diagnostic()).collect(),
        Err(error) => vec![error.diagnostic()],
    }
}
