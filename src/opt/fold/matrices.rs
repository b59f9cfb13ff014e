//! Folds transposes into the products that use them.
//!
//! Each element of the result stays the same sum of the same products.

use rspirv::dr::Instruction;
use spirv::{Op, Word};

use super::{Folder, Outcome, rewrite};
use crate::spv::Inspect;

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

    /// The matrix that `id` is the transpose of.
    fn transposed(&self, id: Word) -> Option<Word> {
        self.defined_by(Op::Transpose, id).map(|transpose| transpose.id(0))
    }
}
