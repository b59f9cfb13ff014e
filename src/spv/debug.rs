//! The instructions of the debug sets.
//!
//! `OpenCL.DebugInfo.100` and `NonSemantic.Shader.DebugInfo.100` number and arrange those that
//! matter here alike. A `DebugValue` or `DebugDeclare` is a *binding*: it tells where a variable is
//! until the next one runs. So a pass must not drop a binding that can run, or the variable would
//! keep an old value. It [unbinds](Index::unbind) the variable instead.

use rspirv::dr::{Instruction, Operand};
pub(crate) use spirv::NonsemanticShaderDebuginfo100Op as DebugOp;
use spirv::{Op, Word};

use super::{Index, Inspect, Set, id_operands, instruction};

/// The positions of a binding's operands. The set and the opcode come first.
pub(crate) const VARIABLE: usize = 2;
pub(crate) const VALUE: usize = 3;
pub(crate) const INDEXES: usize = 5;
/// Those of a `DebugScope`.
pub(crate) const SCOPE: usize = 2;
pub(crate) const INLINED_AT: usize = 3;

impl Index {
    pub fn debug_op(&self, instruction: &Instruction) -> Option<DebugOp> {
        (self.set(instruction)? == Set::DebugInfo).then_some(())?;
        DebugOp::from_u32(instruction.literal(1)?)
    }

    pub fn is_binding(&self, instruction: &Instruction) -> bool {
        matches!(self.debug_op(instruction), Some(DebugOp::DebugValue | DebugOp::DebugDeclare))
            && instruction.operands.len() > VALUE
    }

    /// Whether the module imports a debug set.
    pub fn has_debug_set(&self) -> bool {
        let mut sets = self.module.ext_inst_imports.iter().map(|it| self.place(it.result()));
        sets.any(|set| set == super::Place::Import(Set::DebugInfo))
    }

    /// The value of a variable that has none. One type serves all, as it needs no capability.
    pub fn no_value(&mut self) -> Word {
        let ty = self.uint_type();
        self.undef(ty)
    }

    /// Makes a binding say that its variable has no value.
    pub fn unbind(&mut self, binding: &mut Instruction) {
        binding.operands[1] = Operand::LiteralExtInstInteger(DebugOp::DebugValue as u32);
        binding.operands[VALUE] = Operand::IdRef(self.no_value());
    }

    /// A new instruction from the set of `like`.
    pub fn debug_instruction(
        &mut self,
        like: &Instruction,
        op: DebugOp,
        arguments: impl IntoIterator<Item = Word>,
    ) -> Instruction {
        let mut operands =
            vec![Operand::IdRef(like.id(0)), Operand::LiteralExtInstInteger(op as u32)];
        operands.extend(id_operands(arguments));
        instruction(Op::ExtInst, like.result_type, Some(self.fresh(like.ty())), operands)
    }

    /// What must run in place of the code of a block that is passed over: its bindings, without
    /// their values, each in its scope.
    pub fn unbindings(&mut self, code: &[Instruction]) -> Vec<Instruction> {
        let (mut copies, mut scope) = (Vec::new(), None);
        for next in code {
            if matches!(self.debug_op(next), Some(DebugOp::DebugScope | DebugOp::DebugNoScope)) {
                scope = Some(next);
            } else if self.is_binding(next) {
                for original in scope.take().into_iter().chain([next]) {
                    copies.push(Instruction {
                        result_id: Some(self.fresh(original.ty())),
                        ..original.clone()
                    });
                }
                copies.last_mut().into_iter().for_each(|binding| self.unbind(binding));
            }
        }
        if let Some(last) = copies.last() {
            copies.push(self.debug_instruction(last, DebugOp::DebugNoScope, []));
        }
        copies
    }

    /// Makes each description of a function or variable that `is_gone` name `DebugInfoNone`.
    pub fn forget_described(&mut self, is_gone: impl Fn(&Self, Word) -> bool) -> Vec<Word> {
        let is_stale = |index: &Self, global: &Instruction| {
            index.set(global) == Some(Set::DebugInfo) && global.ids().any(|id| is_gone(index, id))
        };
        let mut added = Vec::new();
        if !self.has_debug_set()
            || !self.module.types_global_values.iter().any(|it| is_stale(self, it))
        {
            return added;
        }
        let mut globals = self.module.types_global_values.clone();
        let mut nones = Vec::new();
        for (position, global) in globals.iter_mut().enumerate() {
            if is_stale(self, global) {
                let none = self.debug_instruction(global, DebugOp::DebugInfoNone, []);
                let ids = global.operands.iter_mut().filter_map(Operand::id_ref_any_mut);
                ids.filter(|id| is_gone(self, **id)).for_each(|id| *id = none.result());
                added.push(none.result());
                nones.push((position, none));
            }
        }
        let mut nones = nones.into_iter().peekable();
        let merged = globals.into_iter().enumerate().flat_map(|(position, global)| {
            nones.next_if(|it| it.0 == position).map(|it| it.1).into_iter().chain([global])
        });
        self.module.types_global_values = merged.collect();
        self.refresh();
        added
    }
}
