//! Discarding a pixel.
//!
//! HLSL's discarded pixels go on helping with derivatives, which is what demotion means. Before
//! Vulkan 1.3 that takes an extension. If the options forbid it or the module says so, the pixel is
//! killed instead. `OpKill` ends its block, so unless `unreachable` follows the discard, it stands
//! in a function of its own and no block has to be split.

use rspirv::dr::{self, Operand};
use spirv::{FunctionControl, Op, Word};

use super::Lowering;
use super::body::Body;
use super::entry::Stages;
use super::writer::{ids, statement};
use crate::error::Result;
use crate::ir::{self, Block, Inst, Transfer, Type};
use crate::spv::instruction;

const EXTENSION: &str = "SPV_EXT_demote_to_helper_invocation";

impl Body<'_, '_> {
    /// The discard that ends `block`, if `OpKill` can be the terminator in its place.
    pub(super) fn final_kill(&self, block: Block) -> Result<Option<Inst>> {
        let (data, insts) = (&self.function.blocks[block], &self.function.insts);
        let is_dead_end = data.terminator.transfer == Transfer::Unreachable;
        let last = self
            .function
            .code(block)
            .next_back()
            .filter(|&last| matches!(insts[last].op, ir::Op::Discard));
        let Some(kill) = last.filter(|_| is_dead_end && !self.module.can_demote()) else {
            return Ok(None);
        };
        self.stages.restrict(Stages::PIXEL, "discard").map_err(|it| it.at(insts[kill].origin))?;
        Ok(Some(kill))
    }

    pub(super) fn discard(&mut self) -> Result<()> {
        self.stages.restrict(Stages::PIXEL, "discard")?;
        if self.module.can_demote() {
            self.statement(Op::DemoteToHelperInvocation, Vec::new());
        } else {
            let kill = self.module.kill_function();
            self.emit(Op::FunctionCall, Type::VOID, &[kill]);
        }
        Ok(())
    }
}

impl Lowering<'_> {
    pub(super) fn can_demote(&self) -> bool {
        !self.ir.discard_kills && (self.has_spirv((1, 6)) || self.options.allows(EXTENSION))
    }

    fn kill_function(&mut self) -> Word {
        if let Some(id) = self.kill {
            return id;
        }
        let (id, label, void) = (self.out.id(), self.out.id(), self.ty(Type::VOID));
        let signature = self.out.shared_type(Op::TypeFunction, ids(&[void]));
        let operands = vec![FunctionControl::INLINE.into(), Operand::IdRef(signature)];
        self.out.module.functions.push(dr::Function {
            def: Some(instruction(Op::Function, Some(void), Some(id), operands)),
            parameters: Vec::new(),
            blocks: vec![dr::Block {
                label: Some(instruction(Op::Label, None, Some(label), Vec::new())),
                instructions: vec![statement(Op::Kill, Vec::new())],
            }],
            end: Some(statement(Op::FunctionEnd, Vec::new())),
        });
        *self.kill.insert(id)
    }
}
