//! Keeps debug information true of inlined code.
//!
//! A line or scope holds until the next one or the end of its block, so the caller's are stated
//! again after a callee. The callee's scopes get a `DebugInlinedAt` that names the call.
//! `OpenCL.DebugInfo.100` and `NonSemantic.Shader.DebugInfo.100` number these instructions alike.

use rspirv::dr::{Instruction, Operand};
use rustc_hash::FxHashMap;
use spirv::{Op, Word};

use crate::spv::debug::{DebugOp, INLINED_AT, SCOPE, VALUE};
use crate::spv::{Body, Index, Inspect, id_operands, instruction};

/// The positions of operands. The set and the opcode come first.
const OUTER_INLINED_AT: usize = 4;
const FIRST_LINE: usize = 3;
const DEFINED_FUNCTION: usize = 3;

/// The first operands of another instruction from the set of `like`.
fn opcode(like: &Instruction, op: DebugOp) -> Vec<Operand> {
    vec![Operand::IdRef(like.id(0)), Operand::LiteralExtInstInteger(op as u32)]
}

/// Whether an instruction is the `DebugFunctionDefinition` of `function`.
pub(super) fn is_definition(index: &Index, instruction: &Instruction, function: Word) -> bool {
    index.debug_op(instruction) == Some(DebugOp::DebugFunctionDefinition)
        && instruction.id(DEFINED_FUNCTION) == function
}

/// Makes a `DebugFunctionDefinition` describe another function.
pub(super) fn redefine(definition: &mut Instruction, function: Word) {
    definition.operands[DEFINED_FUNCTION] = Operand::IdRef(function);
}

/// The instructions that say where the current one comes from.
#[derive(Default)]
pub(super) struct Location {
    scope: Option<Instruction>,
    debug_line: Option<Instruction>,
    line: Option<Instruction>,
}

impl Location {
    pub fn follow(&mut self, index: &Index, next: &Instruction) {
        match (next.op(), index.debug_op(next)) {
            (Op::Line, _) => self.line = Some(next.clone()),
            (Op::NoLine, _) => self.line = None,
            (_, Some(DebugOp::DebugLine)) => self.debug_line = Some(next.clone()),
            (_, Some(DebugOp::DebugNoLine)) => self.debug_line = None,
            (_, Some(DebugOp::DebugScope)) => self.scope = Some(next.clone()),
            (_, Some(DebugOp::DebugNoScope)) => self.scope = None,
            _ => {}
        }
    }

    /// Appends what takes the place of `current` and leads back here.
    pub fn restore(&self, index: &mut Index, current: &Self, code: &mut Vec<Instruction>) {
        let extended = [
            (&self.scope, &current.scope, DebugOp::DebugNoScope),
            (&self.debug_line, &current.debug_line, DebugOp::DebugNoLine),
        ];
        for (wanted, current, none) in extended {
            let (ty, operands) = match (wanted, current) {
                (Some(wanted), _) => (wanted.ty(), wanted.operands.clone()),
                (None, Some(current)) => (current.ty(), opcode(current, none)),
                (None, None) => continue,
            };
            code.push(instruction(Op::ExtInst, Some(ty), Some(index.fresh(ty)), operands));
        }
        let no_line =
            current.line.as_ref().map(|_| instruction(Op::NoLine, None, None, Vec::new()));
        code.extend(self.line.clone().or(no_line));
    }

    fn line_number(&self, index: &Index) -> u32 {
        let extended =
            self.debug_line.as_ref().and_then(|line| index.subscript(line.id(FIRST_LINE)));
        extended.or_else(|| self.line.as_ref()?.literal(1)).unwrap_or(0)
    }
}

/// The call that a callee's code was inlined at.
#[derive(Default)]
pub(super) struct Origin {
    /// For a `DebugInlinedAt` of the callee, the one whose chain goes on to the call. Under 0 is
    /// that of the call itself. It is empty if the call lies in no scope.
    extended: FxHashMap<Word, Word>,
}

impl Origin {
    pub fn new(index: &mut Index, call: &Location) -> Self {
        let mut origin = Self::default();
        let Some(scope) = &call.scope else { return origin };
        if !scope.ids().skip(1).all(|id| index.global(id).is_some()) {
            return origin;
        }
        let imports = &index.module.ext_inst_imports;
        let is_non_semantic = imports
            .iter()
            .any(|set| set.result() == scope.id(0) && set.string(0).starts_with("NonSemantic."));
        let line = call.line_number(index);
        let mut operands = opcode(scope, DebugOp::DebugInlinedAt);
        operands.push(if is_non_semantic {
            Operand::IdRef(index.uint(line))
        } else {
            Operand::LiteralBit32(line)
        });
        operands.extend_from_slice(&scope.operands[SCOPE..]);
        origin.extended.insert(0, index.add_global(Op::ExtInst, scope.ty(), operands));
        origin
    }

    /// Makes a `DebugScope` of the callee say where it was inlined.
    pub fn adopt(&mut self, index: &mut Index, next: &mut Instruction) {
        if self.extended.is_empty() || index.debug_op(next) != Some(DebugOp::DebugScope) {
            return;
        }
        if let Some(inlined_at) = self.extend(index, next.id(INLINED_AT)) {
            next.operands.splice(INLINED_AT.min(next.operands.len()).., id_operands([inlined_at]));
        }
    }

    /// Copies a chain of `DebugInlinedAt`, and ends the copy with the call.
    fn extend(&mut self, index: &mut Index, mut link: Word) -> Option<Word> {
        let mut chain = Vec::new();
        while !self.extended.contains_key(&link) {
            let inner = index.global(link)?;
            let outer = inner.id(OUTER_INLINED_AT);
            // A link follows the one that it names, so the chain ends.
            let is_link = index.debug_op(inner) == Some(DebugOp::DebugInlinedAt);
            (is_link && index.place(outer) < index.place(link)).then_some(())?;
            chain.push(inner.clone());
            link = outer;
        }
        let mut outer = self.extended[&link];
        for mut inner in chain.into_iter().rev() {
            let (original, ty) = (inner.result(), inner.ty());
            inner.operands.truncate(OUTER_INLINED_AT);
            inner.operands.push(Operand::IdRef(outer));
            outer = index.add_global(Op::ExtInst, ty, inner.operands);
            self.extended.insert(original, outer);
        }
        Some(outer)
    }
}

/// `DebugDeclare` must name a variable or parameter, which an argument need not be. A value is
/// described by `DebugValue` instead, and any other pointer leaves the variable without one.
pub(super) fn redeclare(index: &mut Index, body: &mut Body) {
    for block in 0..body.blocks().len() {
        for site in body.sites(block) {
            if index.debug_op(body.get(site)) != Some(DebugOp::DebugDeclare) {
                continue;
            }
            let declared = body.get(site).id(VALUE);
            let definition = index.global(declared).or_else(|| body.definition(index, declared));
            if definition.is_none_or(|it| matches!(it.op(), Op::Variable | Op::UntypedVariableKHR))
            {
                continue;
            }
            if index.pointer(declared).is_some() {
                body.unbind(index, site);
            } else {
                body.edit(site).operands[1] =
                    Operand::LiteralExtInstInteger(DebugOp::DebugValue as u32);
            }
        }
    }
}
