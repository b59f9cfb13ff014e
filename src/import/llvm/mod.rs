//! Safe, read-only views of an LLVM module. All of the library's `unsafe` is here.
//!
//! inkwell's own wrappers panic on the token and target extension types that every shader has, so
//! these wrap the raw handles behind them. The differences between LLVM 22 and 23 end here too.
//!
//! Soundness rests on two rules. A view is a non-null handle that borrows its module, so what it
//! points to is alive. And the C API casts without checking, so a view of a particular class, such
//! as [`Call`], is only made from a handle that was just found to have that class.

#![allow(unsafe_code, reason = "this is the boundary to LLVM's C API")]

mod debug;
mod globals;
mod instructions;
mod map;
mod metadata;
mod operation;
mod reader;
mod types;
mod values;

use std::ffi::{CStr, c_char};
use std::marker::PhantomData;
use std::ptr::NonNull;

use inkwell::llvm_sys::core::LLVMDisposeMessage;

pub(super) use debug::{Node, Record, RecordKind};
pub(super) use globals::{Attribute, Function, Module, Variable};
pub(super) use instructions::{Block, Call, Instruction, Phi};
pub(super) use map::Map;
pub(super) use metadata::{Location, Metadata, MetadataKind};
pub(super) use operation::{Access, FastMath, Operation};
pub(super) use reader::parse;
pub(super) use types::{Extension, Struct, Type, TypeKind};
pub(super) use values::{User, Value, ValueKind};

/// A pointer to something in a module or its context, compared by identity.
struct Handle<'m, T>(NonNull<T>, PhantomData<&'m ()>);

impl<T> Handle<'_, T> {
    fn optional(raw: *mut T) -> Option<Self> {
        NonNull::new(raw).map(|raw| Self(raw, PhantomData))
    }

    fn new(raw: *mut T) -> Self {
        Self::optional(raw).expect("the C API never gives null here")
    }

    fn raw(self) -> *mut T {
        self.0.as_ptr()
    }
}

// Deriving these would demand them of `T`.
impl<T> Clone for Handle<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Handle<'_, T> {}

impl<T> PartialEq for Handle<'_, T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> Eq for Handle<'_, T> {}

impl<T> std::hash::Hash for Handle<'_, T> {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

/// The members of one of LLVM's linked lists.
fn list<T: Copy>(first: Option<T>, next: impl Fn(T) -> Option<T>) -> impl Iterator<Item = T> {
    std::iter::successors(first, move |&item| next(item))
}

/// The text that `get` points to. It stores the length through its argument.
///
/// # Safety
/// That text must live for `'m`, unless the pointer is null.
unsafe fn borrowed_text<'m, N: Default + TryInto<usize>>(
    get: impl FnOnce(*mut N) -> *const c_char,
) -> std::borrow::Cow<'m, str> {
    let mut len = N::default();
    let start = get(&raw mut len);
    let len = len.try_into().unwrap_or(0);
    // SAFETY: by the caller's promise.
    let bytes =
        (!start.is_null()).then(|| unsafe { std::slice::from_raw_parts(start.cast(), len) });
    String::from_utf8_lossy(bytes.unwrap_or_default())
}

/// Copies a string that LLVM allocated for us, and frees it.
///
/// # Safety
/// `message` must be such a string.
unsafe fn owned_text(message: *mut c_char) -> String {
    // SAFETY: by the caller's promise.
    unsafe {
        let text = CStr::from_ptr(message).to_string_lossy().into_owned();
        LLVMDisposeMessage(message);
        text
    }
}
