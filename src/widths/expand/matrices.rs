//! Products of matrices, which LLVM holds as flat vectors, column after column.
//!
//! Floats of two to four rows and columns get SPIR-V's matrix instructions. The columns of an
//! operand are usually those of a matrix that was just loaded, and the passes then use that:
//!
//! ```text
//! matrix.multiply(<16 x float> %m, <4 x float> %v)
//!
//! %columns = Construct %m[0..4], %m[4..8], %m[8..12], %m[12..16]
//! %product = MatrixProduct %columns, %v
//! ```

use super::floats::multiply_add;
use super::vectors::{dot, lanes};
use crate::ir::{Binary, Builder, Math, Op, Operands, Type, Value};
use crate::widths::lanes::MAX_LANES;

/// A flat vector, and the shape that it stands for.
#[derive(Clone, Copy)]
pub(super) struct Flat {
    pub value: Value,
    pub rows: u32,
    pub columns: u32,
}

pub(super) fn multiply(builder: &mut Builder, a: Flat, b: Flat) -> Value {
    let element = builder.types().scalar(builder.ty(a.value));
    let has_instruction = builder.types().is_float(element)
        && a.rows.max(a.columns).max(b.columns) <= MAX_LANES
        && [a.rows, a.columns, b.columns].iter().filter(|&&extent| extent == 1).count() <= 1;
    let product = if has_instruction {
        by_instruction(builder, element, a, b)
    } else {
        by_columns(builder, a, b)
    };
    let lanes: Operands = product.into_iter().flat_map(|part| lanes(builder, part)).collect();
    let ty = builder.pool.types.vector(element, a.rows * b.columns);
    builder.construct(ty, &lanes)
}

/// The product, in consecutive parts.
fn by_instruction(builder: &mut Builder, element: Type, a: Flat, b: Flat) -> Operands {
    let operands = [a, b].map(|flat| flat.shaped(builder));
    let ty = shaped_type(builder, element, a.rows, b.columns);
    let product = builder.emit(Op::Math(Math::MatrixProduct), ty, &operands);
    if builder.types().is_matrix(ty) {
        (0..b.columns).map(|column| builder.extract(product, column)).collect()
    } else {
        Operands::from_elem(product, 1)
    }
}

/// Each column of the product is a sum of the columns of `a`, weighted by a column of `b`.
fn by_columns(builder: &mut Builder, a: Flat, b: Flat) -> Operands {
    if a.rows == 1 {
        let columns = b.split(builder);
        return columns.into_iter().map(|column| dot(builder, a.value, column)).collect();
    }
    let (terms, is_float) = (a.split(builder), builder.types().is_float(builder.ty(a.value)));
    let columns = (0..b.columns).map(|column| {
        let sum = terms.iter().zip(column * b.rows..).fold(None, |sum, (&term, at)| {
            let weight = builder.shuffle(b.value, b.value, &vec![Some(at); a.rows as usize]);
            Some(match (sum, is_float) {
                (None, true) => builder.binary(Binary::FMul, term, weight),
                (None, false) => builder.binary(Binary::Mul, term, weight),
                (Some(sum), true) => multiply_add(builder, term, weight, sum),
                (Some(sum), false) => {
                    let product = builder.binary(Binary::Mul, term, weight);
                    builder.binary(Binary::Add, sum, product)
                }
            })
        });
        sum.expect("a matrix has a column")
    });
    columns.collect()
}

/// A matrix type, or a vector if there is only one row or column.
fn shaped_type(builder: &mut Builder, element: Type, rows: u32, columns: u32) -> Type {
    let types = &mut builder.pool.types;
    if rows.min(columns) == 1 {
        return types.vector(element, rows * columns);
    }
    let column = types.vector(element, rows);
    types.matrix(column, columns)
}

impl Flat {
    fn split(self, builder: &mut Builder) -> Operands {
        (0..self.columns).map(|at| builder.slice(self.value, at * self.rows, self.rows)).collect()
    }

    /// The value in its [`shaped_type`].
    fn shaped(self, builder: &mut Builder) -> Value {
        if self.rows.min(self.columns) == 1 {
            return self.value;
        }
        let element = builder.types().scalar(builder.ty(self.value));
        let source = self.transposed_from(builder);
        let plain = source.unwrap_or(self);
        let (ty, columns) =
            (shaped_type(builder, element, plain.rows, plain.columns), plain.split(builder));
        let matrix = builder.construct(ty, &columns);
        if source.is_none() {
            return matrix;
        }
        let ty = shaped_type(builder, element, self.rows, self.columns);
        builder.emit(Op::Math(Math::Transpose), ty, &[matrix])
    }

    /// The matrix that this is the transpose of, if a shuffle made it so.
    fn transposed_from(self, builder: &mut Builder) -> Option<Self> {
        let Self { value, rows, columns } = self;
        let shuffle = builder.function.definition(value).filter(|data| data.op == Op::Shuffle)?;
        let (source, mask) = (shuffle.args[0], shuffle.args[2]);
        let transposition = (0..rows * columns).map(|at| Some(at % rows * columns + at / rows));
        (builder.ty(source) == builder.ty(value)
            && builder.pool.shuffle_mask(mask).into_iter().eq(transposition))
        .then_some(Self { value: source, rows: columns, columns: rows })
    }
}
