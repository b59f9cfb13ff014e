//! Blocks and instructions.

use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::{LLVMAttributeReturnIndex, LLVMBasicBlock};

use super::{Attribute, Handle, TypeKind, User, Value, list};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Block<'m>(pub(super) Handle<'m, LLVMBasicBlock>);

impl<'m> Block<'m> {
    /// The block that defines `value`, if that is an instruction.
    pub fn defining(value: Value<'m>) -> Option<Self> {
        // SAFETY: the value is checked to be an instruction.
        unsafe {
            let instruction = Value::optional(LLVMIsAInstruction(value.raw()))?;
            Handle::optional(LLVMGetInstructionParent(instruction.raw())).map(Self)
        }
    }

    pub fn instructions(self) -> impl Iterator<Item = Instruction<'m>> {
        let view = |raw| Value::optional(raw).map(Instruction);
        // SAFETY: the list holds only instructions.
        unsafe {
            let next = move |at: Instruction| view(LLVMGetNextInstruction(at.0.raw()));
            list(view(LLVMGetFirstInstruction(self.0.raw())), next)
        }
    }

    /// The targets of its terminator: the true one first, or the default first.
    pub fn successors(self) -> impl Iterator<Item = Self> {
        // SAFETY: the last instruction is checked to be a terminator, and the indices are in range.
        unsafe {
            let last = LLVMGetLastInstruction(self.0.raw());
            let is_terminator = !last.is_null() && !LLVMIsATerminatorInst(last).is_null();
            let count = if is_terminator { LLVMGetNumSuccessors(last) } else { 0 };
            (0..count).map(move |index| Self(Handle::new(LLVMGetSuccessor(last, index))))
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Instruction<'m>(pub(super) Value<'m>);

impl<'m> Instruction<'m> {
    pub fn value(self) -> Value<'m> {
        self.0
    }

    pub fn user(self) -> User<'m> {
        User { value: self.0, is_instruction: true }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Phi<'m>(pub(super) Value<'m>);

impl<'m> Phi<'m> {
    pub fn incoming(self) -> impl ExactSizeIterator<Item = (Block<'m>, Value<'m>)> {
        let raw = self.0.raw();
        // SAFETY: this is a phi, and the indices are in range.
        unsafe {
            (0..LLVMCountIncoming(raw)).map(move |index| {
                let block = Block(Handle::new(LLVMGetIncomingBlock(raw, index)));
                (block, Value::new(LLVMGetIncomingValue(raw, index)))
            })
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Switch<'m>(pub(super) Value<'m>);

impl<'m> Switch<'m> {
    /// One for each successor after the default.
    pub fn cases(self) -> impl Iterator<Item = Value<'m>> {
        let raw = self.0.raw();
        // SAFETY: this is a switch, and the indices are in range.
        unsafe {
            (1..LLVMGetNumSuccessors(raw))
                .map(move |at| Value::new(LLVMGetSwitchCaseValue(raw, at)))
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Shuffle<'m>(pub(super) Value<'m>);

impl Shuffle<'_> {
    pub fn mask(self) -> Vec<Option<u32>> {
        let raw = self.0.raw();
        // SAFETY: this is a shuffle, and the indices are in range.
        unsafe {
            let lanes = 0..LLVMGetNumMaskElements(raw);
            lanes.map(|lane| u32::try_from(LLVMGetMaskValue(raw, lane)).ok()).collect()
        }
    }
}

/// A `call` or `invoke`. Its operands are its arguments, then those of its bundles, then any
/// successors, then the callee.
#[derive(Clone, Copy)]
pub(crate) struct Call<'m>(pub(super) User<'m>);

impl<'m> Call<'m> {
    pub fn instruction(self) -> Instruction<'m> {
        Instruction(self.0.value)
    }

    pub fn callee(self) -> Value<'m> {
        // SAFETY: this is a call.
        Value::new(unsafe { LLVMGetCalledValue(self.0.value.raw()) })
    }

    pub fn arguments(self) -> impl Iterator<Item = Value<'m>> {
        self.0.operands().take(self.argument_count())
    }

    /// The operand of its `convergencectrl` bundle, which is the only bundle to hold a token.
    pub fn token(self) -> Option<Value<'m>> {
        let operands = self.0.operands();
        let bundled = operands.len() - self.argument_count();
        operands.rev().take(bundled).find(|operand| matches!(operand.ty().kind(), TypeKind::Token))
    }

    pub fn result_attribute(self, name: &str) -> Option<Attribute<'m>> {
        self.attribute_at(LLVMAttributeReturnIndex, name)
    }

    pub fn argument_attribute(self, argument: u32, name: &str) -> Option<Attribute<'m>> {
        self.attribute_at(argument + 1, name)
    }

    fn attribute_at(self, index: u32, name: &str) -> Option<Attribute<'m>> {
        // SAFETY: this is a call.
        Attribute::find(name, |kind| unsafe {
            LLVMGetCallSiteEnumAttribute(self.0.value.raw(), index, kind)
        })
    }

    fn argument_count(self) -> usize {
        // SAFETY: this is a call.
        unsafe { LLVMGetNumArgOperands(self.0.value.raw()) as usize }
    }
}
