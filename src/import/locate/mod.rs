//! The way back from an [`Origin`](crate::error::Origin) to the input.
//!
//! An origin counts the instructions of the whole module, in the order that they are written.
//! LLVM keeps no positions, so a span comes from an [`outline`] of the text, and is given only
//! where that agrees with what LLVM parsed.

mod outline;

use std::ops::Range;

use self::outline::Definition;
use super::{llvm, parse};
use crate::diagnostic::{Diagnostic, Position, Site, Source};

/// The most characters of an instruction that a message shows.
const SHOWN_CHARACTERS: usize = 300;

/// Fills in the sites of `diagnostics`. `ir` is what `input` was parsed from, in the file `name`.
pub(crate) fn locate<'d>(
    input: &inkwell::module::Module,
    ir: Option<&[u8]>,
    name: &str,
    diagnostics: impl IntoIterator<Item = &'d mut Diagnostic>,
) {
    let text = ir.filter(|ir| !parse::is_bitcode(ir)).map(parse::decode).unwrap_or_default();
    let source = Source::new(name, &text);
    let bodies = bodies(llvm::Module::new(input), &text);
    for diagnostic in diagnostics {
        let origin = diagnostic.origin.instruction as usize;
        let holder = bodies.get(bodies.partition_point(|body| body.origins.end <= origin));
        if let Some(body) = holder {
            diagnostic.site = body.site(origin - body.origins.start, &text, &source);
        } else if let Some(function) = &diagnostic.site.function {
            let body =
                bodies.iter().find(|it| !function.is_empty() && it.function.name() == *function);
            let definition = body.and_then(|body| body.definition.as_ref());
            diagnostic.site.span = definition.map(|it| source.span(it.name.clone()));
        }
    }
}

/// A function that has a body.
struct Body<'m> {
    function: llvm::Function<'m>,
    origins: Range<usize>,
    instructions: Vec<llvm::Instruction<'m>>,
    /// Its text. That has no instructions unless they match ours one to one.
    definition: Option<Definition>,
}

fn bodies<'m>(input: llvm::Module<'m>, text: &[u8]) -> Vec<Body<'m>> {
    let mut definitions = outline::definitions(text).into_iter();
    let mut next_origin = 0;
    let bodies = input.functions().filter(|function| function.has_body()).map(|function| {
        let instructions: Vec<_> = function.blocks().flat_map(llvm::Block::instructions).collect();
        let origins = next_origin..next_origin + instructions.len();
        next_origin = origins.end;
        let mut definition =
            definitions.next().filter(|it| spells(&text[it.name.clone()], &function.name()));
        if let Some(Definition { instructions: ranges, .. }) = &mut definition {
            let agrees = |(instruction, range): (&llvm::Instruction, &Range<usize>)| {
                let result = outline::first_word(&text[range.clone()]);
                spells(result, &instruction.value().name())
            };
            if ranges.len() != instructions.len() || !instructions.iter().zip(&*ranges).all(agrees)
            {
                ranges.clear();
            }
        }
        Body { function, origins, instructions, definition }
    });
    bodies.collect()
}

/// Whether `word` can stand for `name`. Anything can for a value that has none.
fn spells(word: &[u8], name: &str) -> bool {
    let [b'%' | b'@', word @ ..] = word else { return name.is_empty() };
    match word {
        [b'"', quoted @ .., b'"'] => quoted == name.as_bytes() || quoted.contains(&b'\\'),
        _ if name.is_empty() => word.iter().all(u8::is_ascii_digit),
        _ => word == name.as_bytes(),
    }
}

impl Body<'_> {
    /// The site of the instruction at `position`.
    fn site(&self, position: usize, text: &[u8], source: &Source) -> Site {
        let instruction = self.instructions[position];
        let printed = instruction.value().to_string();
        let range = self.definition.as_ref().and_then(|it| it.instructions.get(position));
        let range = range.filter(|&range| {
            !instruction.value().name().is_empty()
                || outline::opcode(&text[range.clone()]) == outline::opcode(printed.as_bytes())
        });
        let shown: String =
            printed.lines().take(1).flat_map(str::chars).take(SHOWN_CHARACTERS).collect();
        let ellipsis = if shown.len() < printed.len() { " ..." } else { "" };
        Site {
            span: range.map(|range| source.span(range.clone())),
            source: instruction.location().filter(|it| it.line != 0).and_then(|location| {
                let file = location.scope.file()?.file_name()?.into_owned();
                Some(Position { file, line: location.line, column: location.column })
            }),
            function: Some(self.function.name().into_owned()),
            instruction: Some(shown + ellipsis),
        }
    }
}
