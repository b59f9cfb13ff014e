//! Debug information: the source files, the line of each instruction, and the names of variables.
//!
//! If the options ask for `NonSemantic.Shader.DebugInfo.100`, [`scopes`], [`types`] and
//! [`variables`] are read too. Nothing here is an error. What is malformed or not understood is left
//! out, in such a way that a variable has no value rather than a wrong one.

mod expression;
mod scopes;
mod types;
mod variables;

use rustc_hash::FxHashMap;
use spirv::SourceLanguage;

use super::body::{Blocks, Body};
use super::{Importer, llvm};
use crate::ir::debug::{DebugInfo, Location, Scope, SourceLine, SourceType};
use crate::ir::{Module, Op, SourceFile};
use crate::options::Options;

/// What each node that has been read has become. `None` if it could not be.
type Known<'m, T> = FxHashMap<llvm::Metadata<'m>, Option<T>>;

#[derive(Default)]
pub(super) struct Nodes<'m> {
    /// The index in [`Module::files`] of each file, by its name and by its node.
    names: FxHashMap<String, u32>,
    files: Known<'m, u32>,
    /// That of each scope's file.
    scope_files: Known<'m, u32>,
    scopes: Known<'m, Scope>,
    /// The number of each location that something was inlined at.
    calls: Known<'m, u32>,
    types: Known<'m, SourceType>,
    /// The types that only have a name.
    opaque_types: FxHashMap<String, SourceType>,
    variables: Known<'m, variables::Described>,
    expressions: Known<'m, expression::Expression>,
}

/// Reads nodes into the module's tables. Each submodule adds the methods of its subject.
struct Reader<'a, 'm> {
    nodes: &'a mut Nodes<'m>,
    files: &'a mut Vec<SourceFile>,
    info: &'a mut DebugInfo,
}

impl<'m> Nodes<'m> {
    /// Adds the files of `!llspv.files` to `module`. `None` if the input has no lines.
    pub fn new(
        input: llvm::Module<'m>,
        has_kernels: bool,
        module: &mut Module,
        options: &Options,
    ) -> Option<Self> {
        let mut nodes = Self::default();
        let mut reader = nodes.reader(module);
        for file in input.named_metadata(c"llspv.files") {
            reader.file(file);
        }
        let unit = *input.named_metadata(c"llvm.dbg.cu").first()?;
        reader.info.kernel_language = has_kernels.then(|| kernel_language(unit));
        if options.debug_info.non_semantic {
            reader.info.unit =
                if reader.files.is_empty() { reader.scope_file(unit) } else { Some(0) };
            reader.info.keeps_values = !options.optimizes();
        }
        Some(nodes)
    }

    fn reader<'a>(&'a mut self, module: &'a mut Module) -> Reader<'a, 'm> {
        Reader { nodes: self, files: &mut module.files, info: &mut module.pool.debug }
    }
}

fn kernel_language(unit: llvm::Metadata) -> SourceLanguage {
    match llvm::Node::new(unit).as_ref().and_then(|unit| unit.field("language")) {
        Some("DW_LANG_OpenCL") => SourceLanguage::OpenCL_C,
        _ => SourceLanguage::Unknown,
    }
}

impl<'m> Reader<'_, 'm> {
    /// The index of a `DIFile`, which is added if its name is new.
    fn file(&mut self, file: llvm::Metadata<'m>) -> Option<u32> {
        *self.nodes.files.entry(file).or_insert_with(|| {
            Some(*self.nodes.names.entry(file.file_name()?.into_owned()).or_insert_with_key(
                |name| {
                    let text = file.file_text().filter(|text| !text.contains('\0'));
                    self.files.push(SourceFile { name: name.clone(), text: text.map(Into::into) });
                    self.files.len() as u32 - 1
                },
            ))
        })
    }

    fn scope_file(&mut self, scope: llvm::Metadata<'m>) -> Option<u32> {
        if let Some(&known) = self.nodes.scope_files.get(&scope) {
            return known;
        }
        let file = scope.file().and_then(|file| self.file(file));
        self.nodes.scope_files.insert(scope, file);
        file
    }

    /// Where a node is declared. Its operand at `file` is its file.
    fn position(&mut self, node: &llvm::Node<'m>, file: usize) -> Option<SourceLine> {
        let (line, column) = (node.number("line")?, node.number("column").unwrap_or(0));
        Some(SourceLine { file: self.file(node.operand(file)?)?, line, column })
    }

    fn line(&mut self, location: &llvm::Location<'m>) -> Option<SourceLine> {
        let &llvm::Location { line: line @ 1.., column, scope, .. } = location else { return None };
        Some(SourceLine { file: self.scope_file(scope)?, line, column })
    }

    fn location(&mut self, location: &llvm::Location<'m>) -> Location {
        let line = self.line(location);
        if self.info.unit.is_none() {
            return Location { line, ..Location::default() };
        }
        Location { line, scope: self.scope(location.scope), inlined_at: self.call(location) }
    }

    /// Gives a number to a location that no instruction has.
    fn add_location(&mut self, location: Location) -> u32 {
        self.info.locations.push(location);
        self.info.locations.len() as u32 - 1
    }
}

impl<'m> Importer<'m> {
    /// `None` unless more than lines are described.
    fn describer(&mut self) -> Option<Reader<'_, 'm>> {
        self.module.pool.debug.unit?;
        Some(self.debug.as_mut()?.reader(&mut self.module))
    }

    pub fn function_scope(&mut self, function: llvm::Function<'m>) -> Option<Scope> {
        let kind = self.kinds.debug;
        self.describer()?.scope(function.metadata(kind)?)
    }
}

impl<'m> Body<'_, 'm> {
    /// Records the location of the current instruction, and reads the records just before it.
    pub fn note_debug_info(&mut self, instruction: llvm::Instruction<'m>, blocks: &Blocks<'m>) {
        let Some(nodes) = &mut self.importer.debug else { return };
        if let Some(location) = instruction.location() {
            let mut reader = nodes.reader(&mut self.importer.module);
            reader.info.locations[self.origin.instruction as usize] = reader.location(&location);
        }
        for record in instruction.records() {
            self.name_value(record);
            self.watch(record, blocks);
        }
    }

    fn name_value(&mut self, record: llvm::Record<'m>) -> Option<()> {
        let value =
            self.expression(record).filter(|it| it.is_plain).and_then(|_| record.value())?;
        let inst = self.values.get(&value)?.as_inst()?;
        let name = record.variable()?.variable_name()?;
        match self.function.insts[inst].op {
            Op::Local(local) => _ = self.function.locals[local].name.get_or_insert(name.into()),
            _ => self.function.value_names.push((inst, name.into())),
        }
        Some(())
    }
}
