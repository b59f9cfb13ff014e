//! The stages, in order. Data flows one way through them, and none knows of another.

use inkwell::context::Context;
use inkwell::module::Module as LlvmModule;

use crate::diagnostic::Diagnostic;
use crate::error::{Error, Result};
use crate::ir::{self, Form};
use crate::options::Options;
use crate::output::Output;
use crate::report::Report;
use crate::{bindings, finish, import, improve, lower, memory, opt, prepare, structure, widths};

type Stage = fn(&mut ir::Module, &Options, &mut Report) -> Result<()>;

/// The stages that rewrite our own IR, and the form that each leaves.
const STAGES: [(&str, Stage, Form); 6] = [
    // Pointers, handles and binding numbers pass through calls and variables until this has run.
    ("prepare", prepare::run, Form::Prepared),
    // Before memory, which leaves references that must not move.
    ("improve", improve::run, Form::Prepared),
    ("memory", memory::run, Form::Logical),
    // After memory, which shows what each merged handle can be, and so which resources are used.
    ("bindings", bindings::run, Form::Bound),
    // After memory, which makes odd integers out of punned accesses.
    ("widths", widths::run, Form::Legal),
    // Last, because the others add branches and loops.
    ("structure", structure::run, Form::Structured),
];

/// LLVM IR, as a caller has it.
#[derive(Clone, Copy)]
pub(crate) enum Input<'a, 'context> {
    /// Text or bitcode.
    Bytes(&'a [u8]),
    Module(&'a LlvmModule<'context>),
}

/// LLVM IR on its way to SPIR-V.
pub(crate) struct Pipeline<'a, 'context> {
    pub input: Input<'a, 'context>,
    pub options: &'a Options,
}

impl Pipeline<'_, '_> {
    pub fn compile(&self) -> Result<Output> {
        let mut report = Report::default();
        let words = self.generate(&mut report).map_err(|error| self.locate_error(error))?;
        self.locate(report.warnings.iter_mut().map(|warning| &mut warning.0));
        Ok(Output { words, report })
    }

    /// Our IR as text, after the stage called `last`.
    pub fn print_after(&self, last: &str) -> Result<String> {
        let count = match STAGES.iter().position(|(name, ..)| *name == last) {
            Some(position) => position + 1,
            None if last == "import" => 0,
            None => return Err(Error::invalid(format!("there is no stage called '{last}'"))),
        };
        let module = self.legalise(count, &mut Report::default());
        Ok(module.map_err(|error| self.locate_error(error))?.to_string())
    }

    fn generate(&self, report: &mut Report) -> Result<Vec<u32>> {
        let options = self.options;
        let module = self.legalise(STAGES.len(), report)?;
        let (target, mut declared) = (module.target, module.requirements.clone());
        if options.vulkan_memory_model {
            declared.capabilities.push(spirv::Capability::VulkanMemoryModel as u32);
        }
        let mut program = report.time("lower", |report| lower::run(module, options, report))?;
        opt::run(&mut program, &options.passes, options.bindings.preserve, report);
        let words =
            report.time("finish", |_| finish::lowered(&mut program, target, &declared, options));
        self.dispose(program);
        words
    }

    /// Imports the module and runs the first `count` stages.
    fn legalise(&self, count: usize, report: &mut Report) -> Result<ir::Module> {
        let options = self.options;
        let mut module = self.with_llvm_module(report, |input, data_layout, report| {
            report.time("import", |report| import::run(input, data_layout, options, report))
        })??;
        report.time("verify", |_| ir::verify(&module, Form::Imported))?;
        for &(name, stage, form) in &STAGES[..count] {
            report.time(name, |report| stage(&mut module, options, report))?;
            if options.testing.verify_each {
                ir::verify(&module, form)?;
            }
        }
        Ok(module)
    }

    fn locate_error(&self, mut error: Error) -> Error {
        self.locate([error.diagnostic_mut()]);
        error
    }

    /// Says where in the input each of `diagnostics` lies.
    fn locate<'d>(&self, diagnostics: impl IntoIterator<Item = &'d mut Diagnostic>) {
        let mut diagnostics = diagnostics.into_iter().filter(|it| it.can_be_located()).peekable();
        if diagnostics.peek().is_none() {
            return;
        }
        let ir = match self.input {
            Input::Bytes(ir) => Some(ir),
            Input::Module(_) => None,
        };
        // The input has been parsed once, so this cannot fail.
        _ = self.with_llvm_module(&mut Report::default(), |input, _, _| {
            import::locate(input, ir, &self.options.input_name, diagnostics);
        });
    }

    /// Lends out the input, and its data layout string where the module could not hold that.
    ///
    /// A module that is parsed here does not outlive the call, so that later stages can reuse its
    /// memory. Only a diagnostic with a place needs it again, and pays for a second parse.
    fn with_llvm_module<T>(
        &self,
        report: &mut Report,
        read: impl FnOnce(&LlvmModule, Option<&str>, &mut Report) -> T,
    ) -> Result<T> {
        match self.input {
            Input::Module(module) => Ok(read(module, None, report)),
            Input::Bytes(ir) => {
                let context = Context::create();
                let parsed = report.time("parse", |_| import::parse(&context, ir, self.options))?;
                let result = read(&parsed.module, parsed.data_layout.as_deref(), report);
                self.dispose(parsed);
                self.dispose(context);
                Ok(result)
            }
        }
    }

    /// Frees `structure`, unless the process is about to exit.
    fn dispose<T>(&self, structure: T) {
        if self.options.skip_teardown {
            std::mem::forget(structure);
        }
    }
}
