//! Casts of pointers, and pointers into physical storage, which are a shader's in address space 1.
//!
//! Such a pointer is an `i64` in our IR, so it can be stored, passed and compared like any number.
//! It becomes a pointer only where it is accessed, or cast to another address space.

use super::body::Body;
use super::llvm::Operation;
use crate::error::{Error, Result};
use crate::ir::{Cast, Op, Type, Value};

impl Body<'_, '_> {
    /// The operand of an access as a pointer, of which the access promises `align`.
    pub fn accessed(&mut self, pointer: Value, align: u8) -> Value {
        let mut builder = self.builder();
        match builder.ty(pointer) {
            Type::I64 => builder.emit(Op::FromAddress { align }, Type::POINTER, &[pointer]),
            _ => pointer,
        }
    }

    /// A cast from or to a pointer of any address space.
    pub fn pointer_cast(&mut self, cast: &Operation, value: Value, ty: Type) -> Result<Value> {
        let (has_kernels, mut builder) = (self.importer.has_kernels, self.builder());
        Ok(match (cast, builder.ty(value) == Type::POINTER, ty == Type::POINTER) {
            (_, false, false) => builder.resize(value, ty, Cast::ZeroExtend),
            (_, true, true) => value,
            (Operation::IntToPointer, ..) if has_kernels => {
                let address = builder.resize(value, Type::I64, Cast::ZeroExtend);
                builder.cast(Cast::IntToPointer, address, ty)
            }
            (Operation::IntToPointer, ..) => {
                return Err(Error::unsupported(
                    "Vulkan can make a pointer from an integer only in address space 1",
                ));
            }
            (_, false, true) => self.accessed(value, 1),
            (Operation::AddressSpaceCast, ..) => builder.emit(Op::ToAddress, ty, &[value]),
            _ => builder.cast(Cast::PointerToInt, value, ty),
        })
    }
}
