//! The way back from an [`Origin`](crate::error::Origin) to the input.
//!
//! An origin counts the instructions of the whole module, in the order that they are written.

use super::llvm;
use crate::error::{Error, Position, Site};

/// The most characters of an instruction that a message shows.
const SHOWN_CHARACTERS: usize = 300;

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
