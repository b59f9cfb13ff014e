//! Reads a binary module from any compiler, in either byte order.
//!
//! The result has whole functions of whole blocks, and has passed [`check`]. Two things are
//! normalised, because rspirv has no place for them or every pass would have to know them: debug
//! information between blocks moves into the next block, and decoration groups are expanded.

use rspirv::dr::{Block, Function, Instruction, Module, Operand};
use rspirv::grammar::reflect::is_block_terminator;
use rustc_hash::FxHashMap;
use spirv::{MAGIC_NUMBER, Op, Word};

use super::check::check;
use super::parse::Parser;
use super::{Inspect, instruction};
use crate::diagnostic::Code;
use crate::error::{Error, Result};

/// How many decorations the groups of one module may stand for.
const MAX_GROUPED_DECORATIONS: usize = 1 << 20;

pub(crate) fn read(bytes: &[u8]) -> Result<Module> {
    let words = words(bytes)?;
    let mut parser = Parser::new(&words)?;
    let mut loader = Loader::default();
    while let Some(instruction) = parser.instruction()? {
        loader.place(instruction, &parser)?;
    }
    if loader.function.is_some() {
        return Err(invalid_spirv("the module is cut short inside a function"));
    }
    let mut module = loader.module;
    if module.memory_model.is_none() {
        return Err(invalid_spirv("the module has no OpMemoryModel"));
    }
    module.header = Some(parser.header);
    check(&module)?;
    expand_groups(&mut module)?;
    Ok(module)
}

pub(super) fn invalid_spirv(complaint: &str) -> Error {
    Error::invalid(format!("invalid SPIR-V: {complaint}")).with_code(Code::MalformedSpirv)
}

fn words(bytes: &[u8]) -> Result<Vec<Word>> {
    let wrong_format = |message| Error::invalid(message).with_code(Code::WrongFormat);
    let (chunks, rest) = bytes.as_chunks();
    let first = chunks.first().map(|&first| Word::from_le_bytes(first));
    let mut words: Vec<Word> = chunks.iter().map(|&chunk| Word::from_le_bytes(chunk)).collect();
    if first == Some(MAGIC_NUMBER.swap_bytes()) {
        words.iter_mut().for_each(|word| *word = word.swap_bytes());
    } else if bytes.is_empty() {
        return Err(wrong_format("the input is empty; expected a binary SPIR-V module"));
    } else if first != Some(MAGIC_NUMBER) {
        return Err(wrong_format(
            "the input is not a binary SPIR-V module; assemble SPIR-V text with spirv-as, \
             or compile LLVM IR first",
        ));
    }
    if !rest.is_empty() {
        return Err(invalid_spirv("the module is cut short inside a word"));
    }
    Ok(words)
}

#[derive(Default)]
struct Loader {
    module: Module,
    function: Option<Function>,
    /// The open block, or the debug information that waits for the next one.
    block: Block,
}

impl Loader {
    fn place(&mut self, instruction: Instruction, parser: &Parser<'_>) -> Result<()> {
        let op = instruction.op();
        let is_in_block = self.block.label.is_some();
        let Some(function) = &mut self.function else {
            return self.place_outside_functions(instruction, parser);
        };
        match op {
            Op::FunctionParameter if !is_in_block && function.blocks.is_empty() => {
                function.parameters.push(instruction);
            }
            Op::Label if !is_in_block => self.block.label = Some(instruction),
            Op::FunctionEnd if !is_in_block => {
                function.end = Some(instruction);
                self.module.functions.extend(self.function.take());
                self.block.instructions.clear();
            }
            Op::Line | Op::NoLine => self.block.instructions.push(instruction),
            Op::ExtInst if !is_in_block && may_precede_block(&instruction, parser) => {
                self.block.instructions.push(instruction);
            }
            Op::Label | Op::FunctionEnd => {
                return Err(parser.malformed("follows a block that has no terminator"));
            }
            _ if !is_in_block => return Err(parser.malformed("is outside a block")),
            _ if is_global(op) => return Err(parser.malformed("is inside a block")),
            _ => {
                self.block.instructions.push(instruction);
                if is_block_terminator(op) {
                    function.blocks.push(std::mem::take(&mut self.block));
                }
            }
        }
        Ok(())
    }

    fn place_outside_functions(&mut self, new: Instruction, parser: &Parser<'_>) -> Result<()> {
        let module = &mut self.module;
        let section = match new.op() {
            Op::Function => {
                self.function = Some(Function { def: Some(new), ..Function::default() });
                return Ok(());
            }
            Op::MemoryModel => {
                module.memory_model = Some(new);
                return Ok(());
            }
            Op::Line | Op::NoLine if !module.functions.is_empty() => &mut self.block.instructions,
            _ if !module.functions.is_empty() => {
                let place = parser.describe();
                return Err(Error::unsupported(format!(
                    "{place} is not supported after a function"
                )));
            }
            Op::Capability => &mut module.capabilities,
            Op::Extension => &mut module.extensions,
            Op::ExtInstImport => &mut module.ext_inst_imports,
            Op::EntryPoint => &mut module.entry_points,
            Op::ExecutionMode | Op::ExecutionModeId => &mut module.execution_modes,
            Op::Name | Op::MemberName => &mut module.debug_names,
            Op::ModuleProcessed => &mut module.debug_module_processed,
            Op::Line | Op::NoLine => &mut module.types_global_values,
            op if op.is_debug() => &mut module.debug_string_source,
            op if op.is_annotation() => &mut module.annotations,
            Op::Undef | Op::Variable | Op::UntypedVariableKHR => &mut module.types_global_values,
            Op::ExtInst | Op::ExtInstWithForwardRefsKHR => &mut module.types_global_values,
            Op::TypeForwardPointer => &mut module.types_global_values,
            op if (op.is_type() || op.is_constant()) && new.result_id.is_some() => {
                &mut module.types_global_values
            }
            _ => {
                let place = parser.describe();
                return Err(Error::unsupported(format!(
                    "{place} is not supported outside a function"
                )));
            }
        };
        section.push(new);
        Ok(())
    }
}

/// `OpenCL.DebugInfo.100` may set the scope between blocks, and DXC binds the parameters there.
fn may_precede_block(instruction: &Instruction, parser: &Parser<'_>) -> bool {
    parser.extended(instruction).is_some_and(|it| {
        matches!(it.opname, "DebugScope" | "DebugNoScope" | "DebugDeclare" | "DebugValue")
    })
}

/// Whether an instruction has no place in a block.
fn is_global(op: Op) -> bool {
    let is_declaration = op.is_type() || op.is_constant() || op.is_annotation() || op.is_debug();
    is_declaration || matches!(op, Op::Function | Op::FunctionParameter | Op::ExtInstImport)
}

/// Replaces decoration groups with the decorations that they stand for.
fn expand_groups(module: &mut Module) -> Result<()> {
    let annotations = &mut module.annotations;
    let declared = annotations.extract_if(.., |annotation| annotation.op() == Op::DecorationGroup);
    let mut groups: FxHashMap<_, _> = declared.map(|group| (group.result(), Vec::new())).collect();
    let is_use = |op| matches!(op, Op::GroupDecorate | Op::GroupMemberDecorate);
    let uses: Vec<_> = annotations.extract_if(.., |annotation| is_use(annotation.op())).collect();
    module.debug_names.retain(|name| !groups.contains_key(&name.id(0)));
    annotations.retain(|annotation| {
        let group = groups.get_mut(&annotation.id(0));
        group.map(|group| group.push(annotation.clone())).is_none()
    });

    let limit = annotations.len() + MAX_GROUPED_DECORATIONS;
    for applied in &uses {
        let is_on_members = applied.op() == Op::GroupMemberDecorate;
        for target in applied.operands[1..].chunks(if is_on_members { 2 } else { 1 }) {
            for decoration in groups.get(&applied.id(0)).into_iter().flatten() {
                let op = match decoration.op() {
                    Op::Decorate if is_on_members => Op::MemberDecorate,
                    Op::DecorateString if is_on_members => Op::MemberDecorateString,
                    op => op,
                };
                let operands: Vec<Operand> = [target, &decoration.operands[1..]].concat();
                annotations.push(instruction(op, None, None, operands));
            }
            if annotations.len() > limit {
                let message = format!("groups apply over {MAX_GROUPED_DECORATIONS} decorations");
                return Err(Error::limit(message));
            }
        }
    }
    Ok(())
}
