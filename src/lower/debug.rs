//! Source files and lines, for debuggers.
//!
//! `OpSource` and `OpLine` are written whenever the input has debug information. On request the
//! same facts are repeated in `NonSemantic.Shader.DebugInfo.100`, where a line counts only inside
//! the scope of a function, and both end with their block.

use rspirv::dr::Operand;
use spirv::{NonsemanticShaderDebuginfo100Op as Info, Op, SourceLanguage, Word};

use super::Lowering;
use super::body::Body;
use super::writer::{extended, statement, string};
use crate::error::Origin;
use crate::ir::{Block, SourceFile, SourceLine, Type};
use crate::spv::instruction;

const INSTRUCTION_SET: &str = "NonSemantic.Shader.DebugInfo.100";
/// The versions of that set and of DWARF that a compilation unit declares.
const VERSIONS: [u32; 2] = [100, 5];
/// An instruction has at most 65,535 words, so longer text is continued.
const MAX_TEXT_BYTES: usize = 4 * 65_000;
/// `OpSource` gives HLSL's shader model as a version.
const SHADER_MODEL: u32 = 600;

#[derive(Default)]
pub(super) struct Sources {
    files: Vec<File>,
    /// The `DebugCompilationUnit`.
    unit: Option<Word>,
}

#[derive(Clone, Copy)]
struct File {
    /// An `OpString`.
    name: Word,
    /// The `DebugSource`.
    source: Option<Word>,
    /// The validator refuses a `DebugLine` beyond the embedded text.
    last_line: u32,
}

/// What is in force at the end of the current block.
#[derive(Default)]
pub(super) struct Cursor {
    /// The `DebugFunction`.
    scope: Option<Word>,
    line: Option<SourceLine>,
}

impl Lowering<'_> {
    pub(super) fn declare_sources(&mut self) {
        let info = &self.options.debug_info;
        // The instruction came with SPIR-V 1.1.
        if info.names_compiler && self.ir.target.spirv_version() > (1, 0) {
            let compiler = string(concat!("llspv ", env!("CARGO_PKG_VERSION")));
            let section = &mut self.out.module.debug_module_processed;
            section.push(statement(Op::ModuleProcessed, vec![compiler]));
        }
        for SourceFile { name, text } in &self.ir.files {
            let text = info.sources.get(name).or(text.as_ref()).map(String::as_str);
            let name = self.debug_string(name);
            let last_line = text.map_or(u32::MAX, |text| text.lines().count() as u32);
            // The text is embedded once, in the richer form.
            let source = info.non_semantic.then(|| self.declare_debug_source(name, text));
            self.declare_source(name, text.filter(|_| source.is_none()));
            self.debug.files.push(File { name, source, last_line });
        }
        if let Some(source) = self.debug.files.first().and_then(|file| file.source) {
            let [version, dwarf] = VERSIONS.map(|version| self.u32(version));
            let language = self.u32(SourceLanguage::HLSL as u32);
            let unit =
                self.declare_info(Info::DebugCompilationUnit, &[version, dwarf, source, language]);
            self.debug.unit = Some(unit);
        }
    }

    fn declare_source(&mut self, name: Word, text: Option<&str>) {
        let mut pieces = pieces(text.unwrap_or_default()).map(string);
        let mut operands =
            vec![SourceLanguage::HLSL.into(), SHADER_MODEL.into(), Operand::IdRef(name)];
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

    /// The `DebugSource` and the constant for a line, if they can be given.
    fn debug_line(&mut self, position: SourceLine) -> Option<(Word, Word)> {
        let File { source, last_line, .. } = self.debug.files[position.file as usize];
        let source = source.filter(|_| (1..=last_line).contains(&position.line))?;
        Some((source, self.u32(position.line)))
    }

    fn debug_string(&mut self, text: &str) -> Word {
        let id = self.out.id();
        let declaration = instruction(Op::String, None, Some(id), vec![string(text)]);
        self.out.module.debug_string_source.push(declaration);
        id
    }

    fn declare_info(&mut self, op: Info, arguments: &[Word]) -> Word {
        let (void, set) = (self.ty(Type::VOID), self.out.import(INSTRUCTION_SET));
        self.out.declare(Op::ExtInst, Some(void), extended(set, op as u32, arguments))
    }
}

impl Body<'_, '_> {
    /// Describes the function, as starting at its first instruction that has a line.
    pub(super) fn open_scope(&mut self) {
        let (function, module) = (self.function, &mut *self.module);
        let Some(unit) = module.debug.unit else { return };
        let blocks = function.order.iter().map(|&block| &function.blocks[block]);
        let mut origins = blocks.flat_map(|block| {
            let origins = block.insts.iter().map(|&inst| function.insts[inst].origin);
            origins.chain([block.terminator.origin])
        });
        let Some((source, line)) =
            origins.find_map(|origin| module.debug_line(module.ir.line(origin)?))
        else {
            return;
        };
        let (name, void, zero) =
            (module.debug_string(&function.name), module.ty(Type::VOID), module.u32(0));
        let signature = module.declare_info(Info::DebugTypeFunction, &[zero, void]);
        let arguments = [name, signature, source, line, zero, unit, name, zero, line];
        self.cursor.scope = Some(module.declare_info(Info::DebugFunction, &arguments));
    }

    /// Begins a block, after its phis.
    pub(super) fn enter_scope(&mut self, block: Block) {
        self.cursor.line = None;
        let Some(scope) = self.cursor.scope else { return };
        self.info(Info::DebugScope, &[scope]);
        if block == Block::ENTRY {
            let function = self.module.function(self.func);
            self.info(Info::DebugFunctionDefinition, &[scope, function]);
        }
    }

    /// Attributes the instructions that follow to the line of `origin`, if it has one.
    pub(super) fn mark_line(&mut self, origin: Origin) {
        let Some(position) = self.module.ir.line(origin) else { return };
        let previous = self.cursor.line.replace(position);
        if previous == Some(position) {
            return;
        }
        let SourceLine { file, line, column } = position;
        let name = self.module.debug.files[file as usize].name;
        self.statement(Op::Line, vec![Operand::IdRef(name), line.into(), column.into()]);
        if self.cursor.scope.is_some()
            && previous.is_none_or(|previous| (previous.file, previous.line) != (file, line))
            && let Some((source, line)) = self.module.debug_line(position)
        {
            let column = self.module.u32(0);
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
