//! The intrinsics that take a matrix as the array of its columns.
//!
//! LLVM has no matrix type, so each operand is rebuilt as one, and the result as an array again. The
//! SPIR-V passes remove both steps where one matrix instruction feeds another, or a load feeds one.

use crate::import::body::Body;
use crate::ir::{Math, Op, Operands, Type, TypeKind, Value};

impl Body<'_, '_> {
    /// `None` if the call does not have the intrinsic's signature.
    pub(super) fn on_columns(&mut self, op: Math, ty: Type, args: &[Value]) -> Option<Value> {
        let operands = args.iter().map(|&value| {
            let matrix = self.matrix_type(self.type_of(value));
            self.rebuilt(value, matrix)
        });
        let operands: Operands = operands.collect();
        let matrix = self.matrix_type(ty);
        let result = self.checked(Op::Math(op), matrix, &operands)?;
        Some(self.rebuilt(result, ty))
    }

    /// The matrix that `ty` stands for, or else `ty`.
    fn matrix_type(&mut self, ty: Type) -> Type {
        let types = &mut self.importer.module.pool.types;
        match types.kind(ty) {
            TypeKind::Array { element, len: len @ 2..=4, .. }
                if types.is_float(element) && (2..=4).contains(&types.lanes(element)) =>
            {
                types.matrix(element, len)
            }
            _ => ty,
        }
    }

    fn rebuilt(&mut self, value: Value, ty: Type) -> Value {
        let mut builder = self.builder();
        if builder.ty(value) == ty {
            return value;
        }
        let count = builder.types().part_count(ty);
        let columns: Operands = (0..count).map(|column| builder.extract(value, column)).collect();
        builder.construct(ty, &columns)
    }
}
