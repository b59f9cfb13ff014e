//! The module, its variables and its functions.

use std::borrow::Cow;
use std::ffi::CStr;

use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::LLVMAttributeRef;
use inkwell::llvm_sys::{LLVMAttributeFunctionIndex, LLVMLinkage, LLVMModule, LLVMVisibility};
use inkwell::module::Module as OwnedModule;

use super::{Block, Handle, Type, Value, ValueKind, borrowed_text, list};

#[derive(Clone, Copy)]
pub(crate) struct Module<'m>(pub(super) Handle<'m, LLVMModule>);

impl<'m> Module<'m> {
    pub fn new(module: &'m OwnedModule<'_>) -> Self {
        Self(Handle::new(module.as_mut_ptr()))
    }

    pub fn triple(self) -> Cow<'m, str> {
        // SAFETY: it is a C string that the module owns.
        unsafe { CStr::from_ptr(LLVMGetTarget(self.0.raw())).to_string_lossy() }
    }

    pub fn source_file_name(self) -> Cow<'m, str> {
        // SAFETY: the module owns the name.
        unsafe { borrowed_text(|len| LLVMGetSourceFileName(self.0.raw(), len)) }
    }

    pub fn data_layout(self) -> Cow<'m, str> {
        // SAFETY: it is a C string that the module owns.
        unsafe { CStr::from_ptr(LLVMGetDataLayoutStr(self.0.raw())).to_string_lossy() }
    }

    pub fn variables(self) -> impl Iterator<Item = Variable<'m>> {
        let view = |raw| Value::optional(raw).map(Variable);
        // SAFETY: the list holds only variables.
        unsafe {
            let next = move |at: Variable| view(LLVMGetNextGlobal(at.0.raw()));
            list(view(LLVMGetFirstGlobal(self.0.raw())), next)
        }
    }

    pub fn variable(self, name: &CStr) -> Option<Variable<'m>> {
        // SAFETY: it gives a variable or null.
        Value::optional(unsafe { LLVMGetNamedGlobal(self.0.raw(), name.as_ptr()) }).map(Variable)
    }

    pub fn functions(self) -> impl Iterator<Item = Function<'m>> {
        let view = |raw| Value::optional(raw).map(Function);
        // SAFETY: the list holds only functions.
        unsafe {
            let next = move |at: Function| view(LLVMGetNextFunction(at.0.raw()));
            list(view(LLVMGetFirstFunction(self.0.raw())), next)
        }
    }

    /// Each function under its own name, and then under those of its aliases.
    pub fn function_symbols(self) -> impl Iterator<Item = (Cow<'m, str>, Function<'m>)> {
        // SAFETY: the list holds only aliases.
        let aliases = unsafe {
            let next = move |at: Value| Value::optional(LLVMGetNextGlobalAlias(at.raw()));
            list(Value::optional(LLVMGetFirstGlobalAlias(self.0.raw())), next)
        };
        let symbols = self.functions().map(|function| function.0).chain(aliases);
        symbols.filter_map(|symbol| match symbol.kind() {
            ValueKind::Function(function) => Some((symbol.name(), function)),
            _ => None,
        })
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Variable<'m>(pub(super) Value<'m>);

impl<'m> Variable<'m> {
    pub fn name(self) -> Cow<'m, str> {
        self.0.name()
    }

    pub fn address_space(self) -> u32 {
        self.0.ty().address_space().expect("a variable is a pointer")
    }

    pub fn value_type(self) -> Type<'m> {
        // SAFETY: this is a variable.
        Type::new(unsafe { LLVMGlobalGetValueType(self.0.raw()) })
    }

    pub fn initializer(self) -> Option<Value<'m>> {
        // SAFETY: this is a variable.
        Value::optional(unsafe { LLVMGetInitializer(self.0.raw()) })
    }

    pub fn is_constant(self) -> bool {
        // SAFETY: this is a variable.
        unsafe { LLVMIsGlobalConstant(self.0.raw()) != 0 }
    }

    pub fn is_thread_local(self) -> bool {
        // SAFETY: this is a variable.
        unsafe { LLVMIsThreadLocal(self.0.raw()) != 0 }
    }

    pub fn is_externally_initialized(self) -> bool {
        // SAFETY: this is a variable.
        unsafe { LLVMIsExternallyInitialized(self.0.raw()) != 0 }
    }

    /// Empty if it names none.
    pub fn section(self) -> Cow<'m, str> {
        // SAFETY: this is a variable. Its section is null, or a C string that the context owns.
        unsafe {
            let name = LLVMGetSection(self.0.raw());
            if name.is_null() { Cow::default() } else { CStr::from_ptr(name).to_string_lossy() }
        }
    }

    pub fn is_used(self) -> bool {
        // SAFETY: a variable has a list of uses.
        unsafe { !LLVMGetFirstUse(self.0.raw()).is_null() }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Function<'m>(pub(super) Value<'m>);

impl<'m> Function<'m> {
    /// Without the byte by which an `asm` label turns off the platform's mangling.
    pub fn name(self) -> Cow<'m, str> {
        match self.0.name() {
            Cow::Borrowed(name) => name.trim_start_matches('\x01').into(),
            name => name,
        }
    }

    pub fn result(self) -> Type<'m> {
        // SAFETY: a function's value type is a function type.
        Type::new(unsafe { LLVMGetReturnType(LLVMGlobalGetValueType(self.0.raw())) })
    }

    pub fn parameters(self) -> impl Iterator<Item = Value<'m>> {
        let raw = self.0.raw();
        // SAFETY: this is a function, and the indices are in range.
        unsafe { (0..LLVMCountParams(raw)).map(move |index| Value::new(LLVMGetParam(raw, index))) }
    }

    pub fn is_variadic(self) -> bool {
        // SAFETY: a function's value type is a function type.
        unsafe { LLVMIsFunctionVarArg(LLVMGlobalGetValueType(self.0.raw())) != 0 }
    }

    /// Whether it may have landing pads.
    pub fn has_personality(self) -> bool {
        // SAFETY: this is a function.
        unsafe { LLVMHasPersonalityFn(self.0.raw()) != 0 }
    }

    pub fn calling_convention(self) -> u32 {
        // SAFETY: this is a function.
        unsafe { LLVMGetFunctionCallConv(self.0.raw()) }
    }

    pub fn has_body(self) -> bool {
        self.blocks().next().is_some()
    }

    pub fn blocks(self) -> impl Iterator<Item = Block<'m>> {
        let view = |raw| Handle::optional(raw).map(Block);
        // SAFETY: this is a function, and the blocks are its own.
        unsafe {
            let next = move |at: Block| view(LLVMGetNextBasicBlock(at.0.raw()));
            list(view(LLVMGetFirstBasicBlock(self.0.raw())), next)
        }
    }

    /// Whether other modules can link to it.
    pub fn is_visible(self) -> bool {
        use LLVMLinkage::{LLVMExternalLinkage, LLVMWeakAnyLinkage, LLVMWeakODRLinkage};
        // SAFETY: this is a global value.
        let (linkage, visibility) =
            unsafe { (LLVMGetLinkage(self.0.raw()), LLVMGetVisibility(self.0.raw())) };
        matches!(linkage, LLVMExternalLinkage | LLVMWeakAnyLinkage | LLVMWeakODRLinkage)
            && visibility != LLVMVisibility::LLVMHiddenVisibility
    }

    /// The value of an attribute that is written `"key"="value"`.
    pub fn string_attribute(self, key: &str) -> Option<Cow<'m, str>> {
        let (start, len) = (key.as_ptr().cast(), key.len() as u32);
        // SAFETY: this is a function, and the context owns the attribute's value.
        unsafe {
            let found =
                LLVMGetStringAttributeAtIndex(self.0.raw(), LLVMAttributeFunctionIndex, start, len);
            (!found.is_null()).then(|| borrowed_text(|len| LLVMGetStringAttributeValue(found, len)))
        }
    }

    pub fn has_attribute(self, name: &str) -> bool {
        self.attribute(name).is_some()
    }

    pub fn attribute(self, name: &str) -> Option<Attribute<'m>> {
        self.attribute_at(LLVMAttributeFunctionIndex, name)
    }

    pub fn parameter_attribute(self, parameter: u32, name: &str) -> Option<Attribute<'m>> {
        self.attribute_at(parameter + 1, name)
    }

    fn attribute_at(self, index: u32, name: &str) -> Option<Attribute<'m>> {
        // SAFETY: this is a function. An index out of range gives null.
        Attribute::find(name, |kind| unsafe {
            LLVMGetEnumAttributeAtIndex(self.0.raw(), index, kind)
        })
    }
}

/// One of the attributes that LLVM defines.
#[derive(Clone, Copy)]
pub(crate) struct Attribute<'m>(Handle<'m, inkwell::llvm_sys::LLVMOpaqueAttributeRef>);

impl<'m> Attribute<'m> {
    /// `get` looks for an attribute by the number of its kind.
    pub(super) fn find(name: &str, get: impl FnOnce(u32) -> LLVMAttributeRef) -> Option<Self> {
        // SAFETY: the length is the string's.
        let kind = unsafe { LLVMGetEnumAttributeKindForName(name.as_ptr().cast(), name.len()) };
        Handle::optional(get(kind)).map(Self)
    }

    /// The argument of an attribute such as `align 4`.
    pub fn integer(self) -> Option<u64> {
        let raw = self.0.raw();
        // SAFETY: the class is checked.
        unsafe { (LLVMIsEnumAttribute(raw) != 0).then(|| LLVMGetEnumAttributeValue(raw)) }
    }

    /// The argument of an attribute such as `byval(i32)`.
    pub fn ty(self) -> Option<Type<'m>> {
        let raw = self.0.raw();
        // SAFETY: the class is checked.
        let ty = unsafe { (LLVMIsTypeAttribute(raw) != 0).then(|| LLVMGetTypeAttributeValue(raw)) };
        Handle::optional(ty?).map(Type)
    }
}
