//! Debug information: the source files, the line of each instruction, and the names of variables.

use rustc_hash::FxHashMap;

use super::body::Body;
use super::llvm;
use crate::ir::{Module, Op, SourceFile, SourceLine};

pub(super) struct DebugInfo<'m> {
    /// The index in [`Module::files`] of each scope's file.
    scopes: FxHashMap<llvm::Metadata<'m>, Option<u32>>,
    files: FxHashMap<String, u32>,
}

impl<'m> DebugInfo<'m> {
    /// Adds the files of `!llspv.files` to `files`. `None` if the module has no lines.
    pub fn new(input: llvm::Module<'m>, files: &mut Vec<SourceFile>) -> Option<Self> {
        let mut info = Self { scopes: FxHashMap::default(), files: FxHashMap::default() };
        for file in input.named_metadata(c"llspv.files") {
            file_index(&mut info.files, files, file);
        }
        (!input.named_metadata(c"llvm.dbg.cu").is_empty()).then_some(info)
    }

    fn line(
        &mut self,
        files: &mut Vec<SourceFile>,
        instruction: llvm::Instruction<'m>,
    ) -> Option<SourceLine> {
        let llvm::Location { line, column, scope } =
            instruction.location().filter(|it| it.line != 0)?;
        let index = || file_index(&mut self.files, files, scope.file()?);
        Some(SourceLine { file: (*self.scopes.entry(scope).or_insert_with(index))?, line, column })
    }
}

/// The index of a `DIFile` in `files`, to which it is added if its name is new.
fn file_index(
    indices: &mut FxHashMap<String, u32>,
    files: &mut Vec<SourceFile>,
    file: llvm::Metadata,
) -> Option<u32> {
    Some(*indices.entry(file.file_name()?.into_owned()).or_insert_with_key(|name| {
        let text = file.file_text().filter(|text| !text.contains('\0'));
        files.push(SourceFile { name: name.clone(), text: text.map(Into::into) });
        files.len() as u32 - 1
    }))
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
