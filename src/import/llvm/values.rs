//! Values and constants.

use std::borrow::Cow;
use std::fmt;

use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::{LLVMValue, LLVMValueKind};

use super::{Function, Handle, Type, TypeKind, Variable, borrowed_text, list, owned_text};
use crate::limits::MAX_NESTING;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Value<'m>(Handle<'m, LLVMValue>);

#[derive(Clone, Copy)]
pub(crate) enum ValueKind<'m> {
    /// An instruction or an argument.
    Local,
    /// `undef`, `poison`, or a token or handle that is `none`.
    Undef,
    /// `zeroinitializer` or `null`.
    Zero,
    /// An integer or a float, or a vector of one repeated.
    Number,
    Composite,
    Expression(User<'m>),
    Variable(Variable<'m>),
    Function(Function<'m>),
    Other,
}

impl<'m> Value<'m> {
    pub(super) fn new(raw: *mut LLVMValue) -> Self {
        Self(Handle::new(raw))
    }

    pub(super) fn optional(raw: *mut LLVMValue) -> Option<Self> {
        Handle::optional(raw).map(Self)
    }

    pub(super) fn raw(self) -> *mut LLVMValue {
        self.0.raw()
    }

    pub fn ty(self) -> Type<'m> {
        // SAFETY: every value has a type.
        Type::new(unsafe { LLVMTypeOf(self.raw()) })
    }

    pub fn name(self) -> Cow<'m, str> {
        // SAFETY: every value has a name, perhaps empty, which it owns.
        unsafe { borrowed_text(|len| LLVMGetValueName2(self.raw(), len)) }
    }

    pub fn kind(self) -> ValueKind<'m> {
        use LLVMValueKind::*;
        // SAFETY: every value has a kind.
        match unsafe { LLVMGetValueKind(self.raw()) } {
            LLVMInstructionValueKind | LLVMArgumentValueKind => ValueKind::Local,
            LLVMUndefValueValueKind
            | LLVMPoisonValueKind
            | LLVMConstantTokenNoneValueKind
            | LLVMConstantTargetNoneValueKind => ValueKind::Undef,
            LLVMConstantAggregateZeroValueKind | LLVMConstantPointerNullValueKind => {
                ValueKind::Zero
            }
            LLVMConstantIntValueKind | LLVMConstantFPValueKind => ValueKind::Number,
            LLVMConstantArrayValueKind
            | LLVMConstantStructValueKind
            | LLVMConstantVectorValueKind
            | LLVMConstantDataArrayValueKind
            | LLVMConstantDataVectorValueKind => ValueKind::Composite,
            LLVMConstantExprValueKind => ValueKind::Expression(User::expression(self)),
            LLVMGlobalVariableValueKind => ValueKind::Variable(Variable(self)),
            LLVMFunctionValueKind => ValueKind::Function(Function(self)),
            LLVMGlobalAliasValueKind => self.aliasee(),
            _ => ValueKind::Other,
        }
    }

    /// What an alias stands for. Nothing has verified that aliases form no cycle.
    fn aliasee(self) -> ValueKind<'m> {
        // SAFETY: the class of each is checked.
        let next = |at: Self| unsafe {
            Self::optional(LLVMIsAGlobalAlias(at.raw()))
                .map(|it| Self::new(LLVMAliasGetAliasee(it.raw())))
        };
        let last = list(Some(self), next).take(MAX_NESTING).last().filter(|&it| next(it).is_none());
        last.map_or(ValueKind::Other, Self::kind)
    }

    /// A member, element or lane of a constant.
    pub fn part(self, index: u32) -> Option<Self> {
        let has_parts = matches!(
            self.ty().kind(),
            TypeKind::Vector(..) | TypeKind::Array(..) | TypeKind::Struct(_)
        );
        // SAFETY: this is checked to be a constant with parts. An index out of range gives null.
        unsafe {
            let raw = LLVMIsAConstant(self.raw());
            Self::optional(
                (has_parts && !raw.is_null()).then(|| LLVMGetAggregateElement(raw, index))?,
            )
        }
    }

    /// The elements of a constant array of `i8`, all at once.
    pub fn bytes(self) -> Option<&'m [u8]> {
        let (raw, mut len) = (self.raw(), 0);
        // SAFETY: the class is checked, and the context owns the bytes.
        unsafe {
            let is_string =
                !LLVMIsAConstantDataArray(raw).is_null() && LLVMIsConstantString(raw) != 0;
            let start = is_string.then(|| LLVMGetAsString(raw, &raw mut len))?;
            Some(std::slice::from_raw_parts(start.cast(), len))
        }
    }

    /// The exact bits of a constant float, or of a constant integer of up to 64 bits.
    pub fn bits(self) -> Option<u64> {
        let (raw, ValueKind::Number) = (self.raw(), self.kind()) else { return None };
        // SAFETY: this is a constant of the type matched, and a cast keeps its width.
        unsafe {
            let width = match self.ty().kind() {
                TypeKind::Int(..=64) => return Some(LLVMConstIntGetZExtValue(raw)),
                TypeKind::Float(width) => width,
                _ => return None,
            };
            let value = LLVMConstRealGetDouble(raw, &mut 0);
            Some(match width {
                // Conversion quiets a signalling NaN. A cast does not, but it is slow.
                _ if value.is_nan() => {
                    let integer = LLVMIntTypeInContext(LLVMGetTypeContext(LLVMTypeOf(raw)), width);
                    LLVMConstIntGetZExtValue(LLVMConstBitCast(raw, integer))
                }
                16 => half::f16::from_f64(value).to_bits().into(),
                32 => (value as f32).to_bits().into(),
                _ => value.to_bits(),
            })
        }
    }
}

impl fmt::Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // SAFETY: any value can be printed, and the string is ours.
        f.write_str(unsafe { owned_text(LLVMPrintValueToString(self.raw())) }.trim())
    }
}

/// An instruction or a constant expression.
#[derive(Clone, Copy)]
pub(crate) struct User<'m> {
    pub(super) value: Value<'m>,
    pub(super) is_instruction: bool,
}

impl<'m> User<'m> {
    fn expression(value: Value<'m>) -> Self {
        Self { value, is_instruction: false }
    }

    pub fn ty(self) -> Type<'m> {
        self.value.ty()
    }

    pub fn operands(self) -> impl ExactSizeIterator<Item = Value<'m>> + DoubleEndedIterator {
        let raw = self.value.raw();
        // SAFETY: this is a user, and the indices are in range.
        unsafe {
            let indices = 0..LLVMGetNumOperands(raw).cast_unsigned();
            indices.map(move |index| Value::new(LLVMGetOperand(raw, index)))
        }
    }
}
