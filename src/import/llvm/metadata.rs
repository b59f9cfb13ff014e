//! Metadata and debug information.
//!
//! Nothing has verified them, so debug nodes are read as plain lists of operands.

use std::borrow::Cow;
use std::ffi::CStr;
use std::ptr::null_mut;

use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::debuginfo::*;
use inkwell::llvm_sys::prelude::{LLVMContextRef, LLVMMetadataRef, LLVMValueRef};

use super::{Function, Instruction, Module, Value, Variable, borrowed_text};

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
    pub inlined_at: Option<Metadata<'m>>,
}

impl<'m> Metadata<'m> {
    /// # Safety
    /// `raw` must be null, or belong to the context of `near`.
    pub(super) unsafe fn wrap(raw: LLVMMetadataRef, near: Value<'m>) -> Option<Self> {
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

    pub fn as_location(self) -> Option<Location<'m>> {
        // SAFETY: any value can be taken as metadata, which is in its context.
        unsafe { Location::read(LLVMValueAsMetadata(self.0.raw()), self.0) }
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
        // SAFETY: this is an instruction, and what it has attached is in its context.
        unsafe { Location::read(LLVMInstructionGetDebugLoc(self.0.raw()), self.0) }
    }
}

impl<'m> Location<'m> {
    /// # Safety
    /// `raw` must be null, or belong to the context of `near`.
    pub(super) unsafe fn read(raw: LLVMMetadataRef, near: Value<'m>) -> Option<Self> {
        // SAFETY: by the caller's promise, and the class is checked.
        unsafe {
            let is_location = !raw.is_null()
                && matches!(LLVMGetMetadataKind(raw), LLVMMetadataKind::LLVMDILocationMetadataKind);
            let scope = Metadata::wrap(is_location.then(|| LLVMDILocationGetScope(raw))?, near)?;
            let (line, column) = (LLVMDILocationGetLine(raw), LLVMDILocationGetColumn(raw));
            let inlined_at = Metadata::wrap(LLVMDILocationGetInlinedAt(raw), near);
            Some(Self { line, column, scope, inlined_at })
        }
    }
}
