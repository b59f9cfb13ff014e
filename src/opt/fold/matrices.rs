//! Folds transposes into the products that use them, and scaled columns into a scaled matrix.
//!
//! Each element of the result stays the same sum of the same products.

use rspirv::dr::Instruction;
use spirv::{Op, Word};

use super::{Folder, Outcome, rewrite};
use crate::spv::{Inspect, Type};

impl Folder<'_> {
    pub(super) fn matrix(&self, instruction: &Instruction) -> Option<Outcome> {
        let (first, second) = (instruction.id(0), instruction.id(1));
        match instruction.op() {
            Op::MatrixTimesVector => {
                rewrite(Op::VectorTimesMatrix, [second, self.transposed(first)?])
            }
            Op::VectorTimesMatrix => {
                rewrite(Op::MatrixTimesVector, [self.transposed(second)?, first])
            }
            Op::Transpose => self.transposed(first).map(Outcome::Value),
            _ => None,
        }
    }

    /// A matrix that is built of each column of another, times one scalar.
    pub(super) fn scaled_columns(&mut self, built: &Instruction) -> Option<Outcome> {
        let mut source = None;
        for (column, member) in built.ids().zip(0..) {
            let product = self.defined_by(Op::VectorTimesScalar, column)?;
            let extract = self.defined_by(Op::CompositeExtract, product.id(0))?;
            let factors = [extract.id(0), product.id(1)];
            let is_next = extract.operands.len() == 2 && extract.literal(1) == Some(member);
            // The new instruction would lack the column's `NoContraction`.
            let is_plain = self.index.decorations(column).next().is_none();
            let is_same = *source.get_or_insert(factors) == factors;
            (is_next && is_plain && is_same && self.has_one_use(column)).then_some(())?;
        }
        let [matrix, scalar] = source?;
        let is_matrix = matches!(self.index.kind(built.ty()), Type::Matrix { .. });
        (is_matrix && self.index.type_of(matrix) == built.ty()).then_some(())?;
        rewrite(Op::MatrixTimesScalar, [matrix, scalar])
    }

    /// The matrix that `id` is the transpose of.
    fn transposed(&self, id: Word) -> Option<Word> {
        self.defined_by(Op::Transpose, id).map(|transpose| transpose.id(0))
    }
}
