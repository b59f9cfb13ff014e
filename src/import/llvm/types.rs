//! Types.

use std::borrow::Cow;
use std::ffi::CStr;
use std::fmt;

use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::{LLVMType, LLVMTypeKind};

use super::{Handle, owned_text};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Type<'m>(pub(super) Handle<'m, LLVMType>);

#[derive(Clone, Copy)]
pub(crate) enum TypeKind<'m> {
    Void,
    Token,
    Int(u32),
    /// `half`, `float` or `double`.
    Float(u32),
    /// With its address space.
    Pointer(u32),
    Vector(Type<'m>, u32),
    Array(Type<'m>, u64),
    Struct(Struct<'m>),
    Extension(Extension<'m>),
    Other,
}

impl<'m> Type<'m> {
    pub(super) fn new(raw: *mut LLVMType) -> Self {
        Self(Handle::new(raw))
    }

    pub fn kind(self) -> TypeKind<'m> {
        use LLVMTypeKind::*;
        let raw = self.0.raw();
        // SAFETY: each arm asks only what its kind of type has.
        unsafe {
            let element = || Self::new(LLVMGetElementType(raw));
            match LLVMGetTypeKind(raw) {
                LLVMVoidTypeKind => TypeKind::Void,
                LLVMTokenTypeKind => TypeKind::Token,
                LLVMIntegerTypeKind => TypeKind::Int(LLVMGetIntTypeWidth(raw)),
                LLVMHalfTypeKind => TypeKind::Float(16),
                LLVMFloatTypeKind => TypeKind::Float(32),
                LLVMDoubleTypeKind => TypeKind::Float(64),
                LLVMPointerTypeKind => TypeKind::Pointer(LLVMGetPointerAddressSpace(raw)),
                LLVMVectorTypeKind => TypeKind::Vector(element(), LLVMGetVectorSize(raw)),
                LLVMArrayTypeKind => TypeKind::Array(element(), LLVMGetArrayLength2(raw)),
                LLVMStructTypeKind if LLVMIsOpaqueStruct(raw) == 0 => {
                    TypeKind::Struct(Struct(self))
                }
                LLVMTargetExtTypeKind => TypeKind::Extension(Extension(self)),
                _ => TypeKind::Other,
            }
        }
    }

    pub fn as_struct(self) -> Option<Struct<'m>> {
        if let TypeKind::Struct(structure) = self.kind() { Some(structure) } else { None }
    }

    pub fn as_extension(self) -> Option<Extension<'m>> {
        if let TypeKind::Extension(extension) = self.kind() { Some(extension) } else { None }
    }

    /// Whether it is a float or a vector of them.
    pub fn is_float(self) -> bool {
        match self.kind() {
            TypeKind::Vector(element, _) => element.is_float(),
            kind => matches!(kind, TypeKind::Float(_)),
        }
    }

    /// Of a pointer.
    pub fn address_space(self) -> Option<u32> {
        if let TypeKind::Pointer(space) = self.kind() { Some(space) } else { None }
    }
}

impl fmt::Display for Type<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // SAFETY: any type can be printed, and the string is ours.
        f.write_str(&unsafe { owned_text(LLVMPrintTypeToString(self.0.raw())) })
    }
}

/// A struct type that has a body.
#[derive(Clone, Copy)]
pub(crate) struct Struct<'m>(Type<'m>);

impl<'m> Struct<'m> {
    pub fn name(self) -> Option<Cow<'m, str>> {
        // SAFETY: this is a struct. Its name, if any, is a C string that the context owns.
        unsafe {
            let name = LLVMGetStructName(self.0.0.raw());
            (!name.is_null()).then(|| CStr::from_ptr(name).to_string_lossy())
        }
    }

    pub fn is_packed(self) -> bool {
        // SAFETY: this is a struct.
        unsafe { LLVMIsPackedStruct(self.0.0.raw()) != 0 }
    }

    pub fn len(self) -> u32 {
        // SAFETY: this is a struct.
        unsafe { LLVMCountStructElementTypes(self.0.0.raw()) }
    }

    pub fn field(self, index: u32) -> Option<Type<'m>> {
        // SAFETY: this is a struct, and the index is in range.
        (index < self.len())
            .then(|| Type::new(unsafe { LLVMStructGetTypeAtIndex(self.0.0.raw(), index) }))
    }

    pub fn fields(self) -> impl Iterator<Item = Type<'m>> {
        (0..).map_while(move |index| self.field(index))
    }
}

/// A `target(...)` type.
#[derive(Clone, Copy)]
pub(crate) struct Extension<'m>(Type<'m>);

impl<'m> Extension<'m> {
    pub fn name(self) -> Cow<'m, str> {
        // SAFETY: this is a target extension type. Its name is a C string that the context owns.
        unsafe { CStr::from_ptr(LLVMGetTargetExtTypeName(self.0.0.raw())).to_string_lossy() }
    }

    pub fn types(self) -> Vec<Type<'m>> {
        let raw = self.0.0.raw();
        // SAFETY: this is a target extension type, and the indices are in range.
        unsafe {
            let indices = 0..LLVMGetTargetExtTypeNumTypeParams(raw);
            indices.map(|index| Type::new(LLVMGetTargetExtTypeTypeParam(raw, index))).collect()
        }
    }

    pub fn integers(self) -> Vec<u32> {
        let raw = self.0.0.raw();
        // SAFETY: this is a target extension type, and the indices are in range.
        unsafe {
            let indices = 0..LLVMGetTargetExtTypeNumIntParams(raw);
            indices.map(|index| LLVMGetTargetExtTypeIntParam(raw, index)).collect()
        }
    }
}

impl fmt::Display for Extension<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
