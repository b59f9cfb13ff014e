//! The stages, in order. Data flows one way through them, and none knows of another.

use inkwell::module::Module as LlvmModule;

use crate::error::{Error, Result};
use crate::ir::{self, Form};
use crate::options::Options;
use crate::output::Output;
use crate::report::Report;
use crate::{finish, import, lower, memory, opt, prepare, structure, widths};

type Stage = fn(&mut ir::Module, &Options, &mut Report) -> Result<()>;

/// The stages that rewrite our own IR, and the form that each leaves.
const STAGES: [(&str, Stage, Form); 4] = [
    // Pointers, handles and binding numbers pass through calls and variables until this has run.
    ("prepare", prepare::run, Form::Prepared),
    ("memory", memory::run, Form::Logical),
    // After memory, which makes odd integers out of punned accesses.
    ("widths", widths::run, Form::Legal),
    // Last, because the others add branches and loops.
    ("structure", structure::run, Form::Structured),
];

/// An LLVM module on its way to SPIR-V.
pub(crate) struct Pipeline<'a, 'context> {
    pub input: &'a LlvmModule<'context>,
    /// The input's data layout string, where the LLVM module could not hold it.
    pub data_layout: Option<&'a str>,
    pub options: &'a Options,
}

impl Pipeline<'_, '_> {
    pub fn compile(&self, mut report: Report) -> Result<Output> {
        let words =
            self.generate(&mut report).map_err(|error| import::locate(self.input, error))?;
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
        Ok(module.map_err(|error| import::locate(self.input, error))?.to_string())
    }

    fn generate(&self, report: &mut Report) -> Result<Vec<u32>> {
        let options = self.options;
        let module = self.legalise(STAGES.len(), report)?;
        let target = module.target;
        let mut module = report.time("lower", |report| lower::run(module, options, report))?;
        opt::run(&mut module, &options.passes, options.bindings.preserve, report);
        report.time("finish", |_| finish::lowered(module, target, options.extensions.as_deref()))
    }

    /// Imports the module and runs the first `count` stages.
    fn legalise(&self, count: usize, report: &mut Report) -> Result<ir::Module> {
        let Self { input, data_layout, options } = *self;
        let mut module =
            report.time("import", |report| import::run(input, data_layout, options, report))?;
        report.time("verify", |_| ir::verify(&module, Form::Imported))?;
        for &(name, stage, form) in &STAGES[..count] {
            report.time(name, |report| stage(&mut module, options, report))?;
            if options.testing.verify_each {
                ir::verify(&module, form)?;
            }
        }
        Ok(module)
    }
}
