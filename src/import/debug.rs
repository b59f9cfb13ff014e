//! Debug information, and the way back from an [`Origin`](crate::error::Origin) to the input.
//!
//! An origin counts the instructions of the whole module, in the order that they are written.

use rustc_hash::FxHashMap;

use super::body::Body;
use super::llvm;
use crate::error::{Error, Position, Site};
use crate::ir::{Module, Op, SourceLine};

/// The most characters of an instruction that a message shows.
const SHOWN_CHARACTERS: usize = 300;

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

/// Names the function, instruction and source line that `error` blames.
pub(crate) fn locate(input: &inkwell::module::Module, error: Error) -> Error {
    let mut instructions = llvm::Module::new(input).functions().flat_map(|function| {
        function.blocks().flat_map(llvm::Block::instructions).map(move |it| (function, it))
    });
    let Some((function, instruction)) = instructions.nth(error.origin().0 as usize) else {
        return error;
    };
    let position = instruction.location().filter(|it| it.line != 0).and_then(|location| {
        let file = location.scope.file_name()?.into_owned();
        Some(Position { file, line: location.line, column: location.column })
    });
    let text = instruction.value().to_string();
    let shown: String = text.lines().take(1).flat_map(str::chars).take(SHOWN_CHARACTERS).collect();
    let ellipsis = if shown.len() < text.len() { " ..." } else { "" };
    error.with_site(Site {
        position,
        function: Some(function.name().into_owned()),
        instruction: Some(shown + ellipsis),
        excerpt: None,
    })
}
