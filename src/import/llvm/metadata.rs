//! Metadata and debug information.
//!
//! Nothing has verified them, so debug nodes are read as plain lists of operands.

use std::borrow::Cow;
use std::ffi::CStr;
use std::ptr::null_mut;

use inkwell::llvm_sys::LLVMDbgRecordKind;
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::debuginfo::*;
use inkwell::llvm_sys::prelude::{LLVMContextRef, LLVMDbgRecordRef, LLVMMetadataRef, LLVMValueRef};

use super::{Function, Instruction, Module, Value, Variable, borrowed_text, list};

/// A node, a string, or a value that a node holds.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Metadata<'m>(Value<'m>);

/// The number behind a name such as `!llvm.loop`.
#[derive(Clone, Copy)]
pub(crate) struct MetadataKind(u32);

/// A place in the source.
pub(crate) struct Location<'m> {
    pub line: u32,
    pub column: u32,
    pub scope: Metadata<'m>,
}

impl<'m> Metadata<'m> {
    /// # Safety
    /// `raw` must be null, or belong to the context of `near`.
    unsafe fn wrap(raw: LLVMMetadataRef, near: Value<'m>) -> Option<Self> {
        // SAFETY: by the caller's promise.
        (!raw.is_null())
            .then(|| Self(Value::new(unsafe { LLVMMetadataAsValue(context(near), raw) })))
    }

    /// The operands of a node, some of which may be null.
    pub fn operands(self) -> Option<Vec<Option<Self>>> {
        // SAFETY: the class is checked, and the vector has room for all operands.
        unsafe {
            let node = Value::optional(LLVMIsAMDNode(self.0.raw()))?.raw();
            let mut operands = vec![null_mut(); LLVMGetMDNodeNumOperands(node) as usize];
            LLVMGetMDNodeOperands(node, operands.as_mut_ptr());
            Some(operands.into_iter().map(|raw| Value::optional(raw).map(Self)).collect())
        }
    }

    pub fn operand(self, index: usize) -> Option<Self> {
        *self.operands()?.get(index)?
    }

    pub fn as_string(self) -> Option<Cow<'m, str>> {
        // SAFETY: the class is checked, and the context owns the text.
        unsafe {
            let string = Value::optional(LLVMIsAMDString(self.0.raw()))?.raw();
            Some(borrowed_text(|len| LLVMGetMDString(string, len)))
        }
    }

    pub fn as_value(self) -> Value<'m> {
        self.0
    }

    pub fn as_u32(self) -> Option<u32> {
        self.0.bits()?.try_into().ok()
    }

    /// The `DIFile` that a debug scope lies in.
    pub fn file(self) -> Option<Self> {
        self.operand(0)
    }

    /// The name of a `DIFile`.
    pub fn file_name(self) -> Option<Cow<'m, str>> {
        self.operand(0)?.as_string()
    }

    /// The `source` field of a `DIFile`.
    pub fn file_text(self) -> Option<Cow<'m, str>> {
        self.operand(3)?.as_string()
    }

    /// The name of a debug variable.
    pub fn variable_name(self) -> Option<Cow<'m, str>> {
        self.operand(1)?.as_string()
    }
}

fn context(value: Value) -> LLVMContextRef {
    // SAFETY: every type has a context.
    unsafe { LLVMGetTypeContext(value.ty().0.raw()) }
}

impl<'m> Module<'m> {
    pub fn metadata_kind(self, name: &str) -> MetadataKind {
        // SAFETY: the length is the string's.
        MetadataKind(unsafe {
            let context = LLVMGetModuleContext(self.0.raw());
            LLVMGetMDKindIDInContext(context, name.as_ptr().cast(), name.len() as u32)
        })
    }

    pub fn named_metadata(self, name: &CStr) -> Vec<Metadata<'m>> {
        let (raw, name) = (self.0.raw(), name.as_ptr());
        // SAFETY: the vector has room for all operands.
        let nodes: Vec<LLVMValueRef> = unsafe {
            let mut nodes = vec![null_mut(); LLVMGetNamedMetadataNumOperands(raw, name) as usize];
            LLVMGetNamedMetadataOperands(raw, name, nodes.as_mut_ptr());
            nodes
        };
        nodes.into_iter().filter_map(Value::optional).map(Metadata).collect()
    }
}

impl<'m> Variable<'m> {
    pub fn metadata(self, kind: MetadataKind) -> Option<Metadata<'m>> {
        // SAFETY: a variable is a global object.
        unsafe { attachment(self.0, kind) }
    }
}

impl<'m> Function<'m> {
    pub fn metadata(self, kind: MetadataKind) -> Option<Metadata<'m>> {
        // SAFETY: a function is a global object.
        unsafe { attachment(self.0, kind) }
    }
}

/// # Safety
/// `object` must be a global object.
unsafe fn attachment(object: Value, kind: MetadataKind) -> Option<Metadata> {
    let mut count = 0;
    // SAFETY: by the caller's promise. The indices are in range, and the entries are ours.
    unsafe {
        let entries = LLVMGlobalCopyAllMetadata(object.raw(), &raw mut count);
        let index = (0..count as u32)
            .find(|&index| LLVMValueMetadataEntriesGetKind(entries, index) == kind.0);
        let found = index.map(|index| LLVMValueMetadataEntriesGetMetadata(entries, index));
        LLVMDisposeValueMetadataEntries(entries);
        Metadata::wrap(found?, object)
    }
}

impl<'m> Instruction<'m> {
    pub fn metadata(self, kind: MetadataKind) -> Option<Metadata<'m>> {
        // SAFETY: this is an instruction.
        Value::optional(unsafe { LLVMGetMetadata(self.0.raw(), kind.0) }).map(Metadata)
    }

    pub fn location(self) -> Option<Location<'m>> {
        // SAFETY: this is an instruction, and the class of what it has attached is checked.
        unsafe {
            let raw = LLVMInstructionGetDebugLoc(self.0.raw());
            let is_location = !raw.is_null()
                && matches!(LLVMGetMetadataKind(raw), LLVMMetadataKind::LLVMDILocationMetadataKind);
            let scope = Metadata::wrap(is_location.then(|| LLVMDILocationGetScope(raw))?, self.0)?;
            let (line, column) = (LLVMDILocationGetLine(raw), LLVMDILocationGetColumn(raw));
            Some(Location { line, column, scope })
        }
    }

    /// From the debug records before it: each value or address, and the variable that it is of.
    pub fn debug_variables(self) -> impl Iterator<Item = (Value<'m>, Metadata<'m>)> {
        let present = |raw: LLVMDbgRecordRef| (!raw.is_null()).then_some(raw);
        // SAFETY: this is an instruction, and every record but a label is of a variable.
        unsafe {
            let first = present(LLVMGetFirstDbgRecord(self.0.raw()));
            list(first, move |at| present(LLVMGetNextDbgRecord(at)))
                .filter(|&at| {
                    !matches!(LLVMDbgRecordGetKind(at), LLVMDbgRecordKind::LLVMDbgRecordLabel)
                })
                .filter_map(move |at| {
                    let value = Value::optional(LLVMDbgVariableRecordGetValue(at, 0))?;
                    Some((value, Metadata::wrap(LLVMDbgVariableRecordGetVariable(at), self.0)?))
                })
        }
    }
}
