//! Vectors of pointers, which an optimiser for a CPU makes of neighbouring pointers.
//!
//! In a kernel such a vector holds `i64` addresses, so most instructions treat it like any other.
//! These are the ones in which it meets single pointers.

use super::body::Body;
use super::llvm;
use crate::error::Result;
use crate::ir::{Cast, Flags, Op, Operands, Type, Value};

impl<'m> Body<'_, 'm> {
    /// What a vector holds for `value`.
    pub fn as_lane(&mut self, value: Value) -> Value {
        let mut builder = self.builder();
        match builder.ty(value) {
            Type::POINTER if builder.pool.is_undef(value) => builder.undef(Type::I64),
            Type::POINTER => builder.cast(Cast::PointerToInt, value, Type::I64),
            _ => value,
        }
    }

    pub fn extract_pointer(&mut self, vector: Value, lane: Value) -> Value {
        let mut builder = self.builder();
        let address = builder.emit(Op::ExtractLane, Type::I64, &[vector, lane]);
        builder.cast(Cast::IntToPointer, address, Type::POINTER)
    }

    /// A GEP whose result is a vector of type `ty`. Any of `args` may be one too.
    pub fn gep_by_lanes(
        &mut self,
        source: llvm::Type<'m>,
        args: &[Value],
        flags: Flags,
        ty: Type,
    ) -> Result<Value> {
        let mut addresses = Operands::new();
        for lane in 0..self.builder().types().lanes(ty) {
            let mut builder = self.builder();
            let of_lane = |&arg: &Value| match builder.types().lanes(builder.ty(arg)) {
                1 => arg,
                _ => builder.extract(arg, lane),
            };
            let mut scalars: Operands = args.iter().map(of_lane).collect();
            if builder.ty(scalars[0]) != Type::POINTER {
                scalars[0] = builder.cast(Cast::IntToPointer, scalars[0], Type::POINTER);
            }
            let pointer = self.gep(source, &scalars, flags)?;
            addresses.push(self.as_lane(pointer));
        }
        Ok(self.builder().construct(ty, &addresses))
    }
}
