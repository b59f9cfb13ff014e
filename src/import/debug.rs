//! Debug information: the source line of each instruction, and the names of variables.

use rustc_hash::FxHashMap;

use super::body::Body;
use super::llvm;
use crate::ir::{Module, Op, SourceLine};

pub(super) struct DebugInfo<'m> {
    /// The index in [`Module::files`] of each scope's file.
    scopes: FxHashMap<llvm::Metadata<'m>, Option<u32>>,
    files: FxHashMap<String, u32>,
}

impl<'m> DebugInfo<'m> {
    /// `None` if the module has no debug information.
    pub fn new(input: llvm::Module<'m>) -> Option<Self> {
        let units = input.named_metadata(c"llvm.dbg.cu");
        (!units.is_empty())
            .then(|| Self { scopes: FxHashMap::default(), files: FxHashMap::default() })
    }

    fn line(
        &mut self,
        files: &mut Vec<String>,
        instruction: llvm::Instruction<'m>,
    ) -> Option<SourceLine> {
        let llvm::Location { line, column, scope } =
            instruction.location().filter(|it| it.line != 0)?;
        let file = self.scopes.entry(scope).or_insert_with(|| {
            let index =
                self.files.entry(scope.file_name()?.into_owned()).or_insert_with_key(|name| {
                    files.push(name.clone());
                    files.len() as u32 - 1
                });
            Some(*index)
        });
        Some(SourceLine { file: (*file)?, line, column })
    }
}

impl<'m> Body<'_, 'm> {
    /// Records the line of the current instruction, and the names that are given just before it.
    pub fn note_debug_info(&mut self, instruction: llvm::Instruction<'m>) {
        let Some(debug) = &mut self.importer.debug else { return };
        let Module { lines, files, .. } = &mut self.importer.module;
        lines[self.origin.0 as usize] = debug.line(files, instruction);
        for (value, variable) in instruction.debug_variables() {
            let inst = self.values.get(&value).and_then(|value| value.as_inst());
            let (Some(inst), Some(name)) = (inst, variable.variable_name()) else { continue };
            match self.function.insts[inst].op {
                Op::Local(local) => _ = self.function.locals[local].name.get_or_insert(name.into()),
                _ => self.function.value_names.push((inst, name.into())),
            }
        }
    }
}
