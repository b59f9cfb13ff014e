//! The nodes and records of debug information.
//!
//! The C API has no way to many of a node's fields, such as an encoding or the operations of an
//! expression, and casts without checking on the way to the others. So a node's class and numbers
//! are read from how LLVM prints it, which is safe for any node.

use std::str::FromStr;

use inkwell::llvm_sys::LLVMDbgRecordKind;
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::LLVMDbgRecordRef;

use super::{Instruction, Location, Metadata, Value, list};

/// A specialised node, such as a `DIBasicType`.
pub(crate) struct Node<'m> {
    /// As it is printed, from after the `!` of its class on, and without its strings.
    text: String,
    operands: Vec<Option<Metadata<'m>>>,
}

impl<'m> Node<'m> {
    pub fn new(metadata: Metadata<'m>) -> Option<Self> {
        let operands = metadata.operands()?;
        // LLVM escapes the quotes inside a string.
        let text: String = metadata.as_value().to_string().split('"').step_by(2).collect();
        Some(Self { text: text.split_once('!')?.1.to_owned(), operands })
    }

    pub fn class(&self) -> &str {
        self.text.split_once('(').map_or("", |(class, _)| class)
    }

    /// What stands between its parentheses, cut at the commas.
    pub fn items(&self) -> impl Iterator<Item = &str> {
        let inside = self.text.split_once('(').and_then(|(_, rest)| rest.strip_suffix(')'));
        inside.unwrap_or_default().split(',').map(str::trim).filter(|item| !item.is_empty())
    }

    /// LLVM leaves out a field that has its default value.
    pub fn field(&self, name: &str) -> Option<&str> {
        self.items().find_map(|item| item.strip_prefix(name)?.strip_prefix(": "))
    }

    pub fn number<T: FromStr>(&self, name: &str) -> Option<T> {
        self.field(name)?.parse().ok()
    }

    pub fn has_flag(&self, flag: &str) -> bool {
        self.field("flags").is_some_and(|flags| flags.split(" | ").any(|it| it == flag))
    }

    pub fn operand(&self, index: usize) -> Option<Metadata<'m>> {
        *self.operands.get(index)?
    }

    pub fn string(&self, index: usize) -> Option<String> {
        Some(self.operand(index)?.as_string()?.into_owned())
    }

    /// The members of the tuple that is one of its operands.
    pub fn list(&self, index: usize) -> Vec<Option<Metadata<'m>>> {
        self.operand(index).and_then(Metadata::operands).unwrap_or_default()
    }
}

/// What a record says of its variable.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum RecordKind {
    Declare,
    Value,
    Assign,
}

/// A debug record about a variable, and the instruction that it stands before.
#[derive(Clone, Copy)]
pub(crate) struct Record<'m> {
    raw: LLVMDbgRecordRef,
    instruction: Instruction<'m>,
    pub kind: RecordKind,
}

impl<'m> Instruction<'m> {
    pub fn records(self) -> impl Iterator<Item = Record<'m>> {
        let present = |raw: LLVMDbgRecordRef| (!raw.is_null()).then_some(raw);
        // SAFETY: this is an instruction, and its list holds only records.
        unsafe {
            let first = present(LLVMGetFirstDbgRecord(self.0.raw()));
            list(first, move |at| present(LLVMGetNextDbgRecord(at))).filter_map(move |raw| {
                let kind = match LLVMDbgRecordGetKind(raw) {
                    LLVMDbgRecordKind::LLVMDbgRecordDeclare => RecordKind::Declare,
                    LLVMDbgRecordKind::LLVMDbgRecordValue => RecordKind::Value,
                    LLVMDbgRecordKind::LLVMDbgRecordAssign => RecordKind::Assign,
                    LLVMDbgRecordKind::LLVMDbgRecordLabel => return None,
                };
                Some(Record { raw, instruction: self, kind })
            })
        }
    }
}

impl<'m> Record<'m> {
    /// The value or the address. The expression must not be one that takes a list, which may be empty.
    pub fn value(self) -> Option<Value<'m>> {
        // SAFETY: this is a record about a variable.
        Value::optional(unsafe { LLVMDbgVariableRecordGetValue(self.raw, 0) })
    }

    pub fn variable(self) -> Option<Metadata<'m>> {
        // SAFETY: this is a record about a variable, in the context of its instruction.
        unsafe { Metadata::wrap(LLVMDbgVariableRecordGetVariable(self.raw), self.instruction.0) }
    }

    pub fn expression(self) -> Option<Metadata<'m>> {
        // SAFETY: this is a record about a variable, in the context of its instruction.
        unsafe { Metadata::wrap(LLVMDbgVariableRecordGetExpression(self.raw), self.instruction.0) }
    }

    pub fn location(self) -> Option<Location<'m>> {
        // SAFETY: this is a record, in the context of its instruction.
        unsafe { Location::read(LLVMDbgRecordGetDebugLoc(self.raw), self.instruction.0) }
    }
}
