//! Source files and lines, for debuggers.
//!
//! `OpSource` and `OpLine` are written whenever the input has debug information. On request
//! `NonSemantic.Shader.DebugInfo.100` takes over the files, repeats the lines, and adds [`scopes`],
//! [`types`] and [`variables`]. There a line counts only inside a scope, and both end with their block.

mod scopes;
mod types;
mod variables;

use cranelift_entity::SecondaryMap;
use rspirv::dr::Operand;
use rustc_hash::FxHashMap;
use spirv::{NonsemanticShaderDebuginfo100Op as Info, Op, SourceLanguage, Word};

use super::Lowering;
use super::body::Body;
use super::writer::{extended, statement, string};
use crate::error::Origin;
use crate::ir::debug::{Scope, SourceLine, SourceType, Variable};
use crate::ir::{SourceFile, Type};
use crate::spv::instruction;

const INSTRUCTION_SET: &str = "NonSemantic.Shader.DebugInfo.100";
const COMPILER: &str = concat!("llspv ", env!("CARGO_PKG_VERSION"));
/// The versions of that set and of DWARF that a compilation unit declares.
const VERSIONS: [u32; 2] = [100, 5];
/// An instruction has at most 65,535 words, so longer text is continued.
const MAX_TEXT_BYTES: usize = 4 * 65_000;
/// `OpSource` gives HLSL's shader model as a version.
const SHADER_MODEL: u32 = 600;

/// The set's flags.
const IS_DEFINITION: u32 = 1 << 3;
const IS_ARTIFICIAL: u32 = 1 << 5;
const IS_OPTIMIZED: u32 = 1 << 13;
const HAS_UNKNOWN_LAYOUT: u32 = 1 << 17;

/// What has been declared.
#[derive(Default)]
pub(super) struct Cache {
    files: Vec<File>,
    /// The `DebugCompilationUnit`, and its `DebugSource`. `None` if the set is not used.
    unit: Option<(Word, Word)>,
    scopes: SecondaryMap<Scope, Option<Word>>,
    /// Whether a function has a `DebugFunctionDefinition`.
    is_defined: SecondaryMap<Scope, bool>,
    types: SecondaryMap<SourceType, Option<Word>>,
    variables: SecondaryMap<Variable, Option<Word>>,
    /// The instructions that are the same wherever they have the same operands.
    shared: FxHashMap<(Info, Vec<Word>), Word>,
}

struct File {
    /// An `OpString`.
    name: Word,
    /// The `DebugSource`.
    source: Option<Word>,
    /// Those of the lines of the embedded text. The validator refuses a position beyond them.
    lengths: Option<Vec<u32>>,
}

/// The state of a function, and what is in force at the end of its current block.
#[derive(Default)]
pub(super) struct Cursor {
    frames: scopes::Frames,
    pieces: variables::Pieces,
    line: Option<SourceLine>,
    /// The file and line of the `DebugLine`.
    debug_line: Option<(u32, u32)>,
}

impl Lowering<'_> {
    pub(super) fn declare_sources(&mut self) {
        let info = &self.options.debug_info;
        // The instruction came with SPIR-V 1.1.
        if info.names_compiler && self.ir.target.spirv_version() > (1, 0) {
            let section = &mut self.out.module.debug_module_processed;
            section.push(statement(Op::ModuleProcessed, vec![string(COMPILER)]));
        }
        for SourceFile { name, text } in &self.ir.files {
            let text = info.sources.get(name).or(text.as_ref()).map(String::as_str);
            let name = self.debug_string(name);
            let source = info.non_semantic.then(|| self.declare_debug_source(name, text));
            if source.is_none() {
                self.declare_source(Some(name), text);
            }
            let lengths = source.and(text).map(|it| it.lines().map(|it| it.len() as u32).collect());
            self.debug.files.push(File { name, source, lengths });
        }
        let file = self.pool.debug.unit.unwrap_or(0);
        if let Some(source) = self.debug.files.get(file as usize).and_then(|file| file.source) {
            // RenderDoc lists the files of both forms, but a `DebugLine` counts only the set's own.
            // So an `OpSource` that named a file would send it to the wrong one.
            self.declare_source(None, None);
            let [version, dwarf] = VERSIONS.map(|version| self.u32(version));
            let arguments = [version, dwarf, source, self.u32(self.language().0 as u32)];
            let unit = self.declare_info(Info::DebugCompilationUnit, &arguments);
            self.debug.unit = Some((unit, source));
        }
    }

    /// The language and its version, which is 0 if it is unknown.
    fn language(&self) -> (SourceLanguage, u32) {
        self.pool.debug.kernel_language.map_or((SourceLanguage::HLSL, SHADER_MODEL), |it| (it, 0))
    }

    fn declare_source(&mut self, name: Option<Word>, text: Option<&str>) {
        let mut pieces = pieces(text.unwrap_or_default()).map(string);
        let (language, version) = self.language();
        let mut operands = vec![language.into(), version.into()];
        operands.extend(name.map(Operand::IdRef));
        operands.extend(pieces.next());
        let section = &mut self.out.module.debug_string_source;
        section.push(statement(Op::Source, operands));
        section.extend(pieces.map(|piece| statement(Op::SourceContinued, vec![piece])));
    }

    fn declare_debug_source(&mut self, name: Word, text: Option<&str>) -> Word {
        let pieces = pieces(text.unwrap_or_default()).map(|piece| self.debug_string(piece));
        let operands: Vec<_> = [name].into_iter().chain(pieces).collect();
        let (first, rest) = operands.split_at(operands.len().min(2));
        let source = self.declare_info(Info::DebugSource, first);
        for &piece in rest {
            self.declare_info(Info::DebugSourceContinued, &[piece]);
        }
        source
    }

    fn unit(&self) -> Word {
        self.debug.unit.expect("only a module with a unit is described").0
    }

    /// The `DebugSource`, the line and the column of a position, if its text has it.
    fn known_position(&mut self, position: SourceLine) -> Option<[Word; 3]> {
        let File { source, ref lengths, .. } = self.debug.files[position.file as usize];
        let index = position.line.checked_sub(1)? as usize;
        let length = lengths.as_ref().map_or(Some(&u32::MAX), |lengths| lengths.get(index))?;
        let column = if position.column <= *length { position.column } else { 0 };
        Some([source?, self.u32(position.line), self.u32(column)])
    }

    /// The same, or else no line of the unit's source.
    fn position(&mut self, position: Option<SourceLine>) -> [Word; 3] {
        position.and_then(|position| self.known_position(position)).unwrap_or_else(|| {
            let (source, zero) = (self.debug.unit.map_or(0, |(_, source)| source), self.u32(0));
            [source, zero, zero]
        })
    }

    /// An `OpString` that nothing else shares.
    fn debug_string(&mut self, text: &str) -> Word {
        let id = self.out.id();
        let declaration = instruction(Op::String, None, Some(id), vec![string(text)]);
        self.out.module.debug_string_source.push(declaration);
        id
    }

    /// The `OpString` of a name, cut to what an instruction can hold.
    fn debug_name(&mut self, name: &str) -> Word {
        self.out.string(pieces(name).next().unwrap_or_default())
    }

    fn declare_info(&mut self, op: Info, arguments: &[Word]) -> Word {
        let (void, set) = (self.ty(Type::VOID), self.out.import(INSTRUCTION_SET));
        self.out.declare(Op::ExtInst, Some(void), extended(set, op as u32, arguments))
    }

    fn shared_info(&mut self, op: Info, arguments: &[Word]) -> Word {
        let key = (op, arguments.to_vec());
        self.debug.shared.get(&key).copied().unwrap_or_else(|| {
            let id = self.declare_info(op, arguments);
            self.debug.shared.insert(key, id);
            id
        })
    }
}

impl Body<'_, '_> {
    /// Attributes the instructions that follow to the line and scope of `origin`, if it has them.
    #[inline]
    pub(super) fn mark_line(&mut self, origin: Origin) {
        if !self.module.pool.debug.locations.is_empty() {
            self.move_to(origin);
        }
    }

    fn move_to(&mut self, origin: Origin) {
        let line = self.follow_scope(origin).line;
        let Some(position @ SourceLine { file, line, column }) = line else { return };
        if self.cursor.line.replace(position) != Some(position) {
            let name = self.module.debug.files[file as usize].name;
            self.statement(Op::Line, vec![Operand::IdRef(name), line.into(), column.into()]);
        }
        self.mark_debug_line(position);
    }

    fn mark_debug_line(&mut self, position: SourceLine) {
        let (position, wanted) =
            (SourceLine { column: 0, ..position }, (position.file, position.line));
        if self.cursor.frames.is_open()
            && self.cursor.debug_line.replace(wanted) != Some(wanted)
            && let Some([source, line, column]) = self.module.known_position(position)
        {
            self.info(Info::DebugLine, &[source, line, line, column, column]);
        }
    }

    fn info(&mut self, op: Info, arguments: &[Word]) {
        let set = self.module.out.import(INSTRUCTION_SET);
        self.emit_with(Op::ExtInst, Type::VOID, extended(set, op as u32, arguments));
    }
}

/// Cuts text into pieces that each fit in an instruction.
fn pieces(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let (piece, rest) = text.split_at(text.floor_char_boundary(MAX_TEXT_BYTES));
        text = rest;
        (!piece.is_empty()).then_some(piece)
    })
}
