//! Rust's operators on terms. The type and sign of the left operand choose the instruction.

use std::ops;

use super::Term;
use crate::ir::{Binary, FloatPredicate, IntPredicate, Math, Op, Type};

/// A term, or a number that takes the type of the term that it meets.
pub(in crate::import) trait Operand<'w>: Copy {
    fn like(self, model: Term<'w>) -> Term<'w>;
}

impl<'w> Operand<'w> for Term<'w> {
    /// A scalar is repeated in each lane, as OpenCL C does.
    fn like(self, model: Term<'w>) -> Term<'w> {
        self.broadcast(model.lanes())
    }
}

impl<'w> Operand<'w> for f64 {
    fn like(self, model: Term<'w>) -> Term<'w> {
        match model.is_float() {
            true => model.writer.build(|builder| builder.pool.float(model.ty, self).into()),
            false => model.writer.malformed(model.ty),
        }
    }
}

impl<'w> Operand<'w> for i64 {
    fn like(self, model: Term<'w>) -> Term<'w> {
        if model.is_float() {
            return (self as f64).like(model);
        }
        let word = model.writer.bits(Type::I64, self.cast_unsigned()).signed();
        word.convert(model.scalar_type()).like(model).with_sign(model.is_signed)
    }
}

impl<'w> Term<'w> {
    /// This term and `other`, with equally many lanes.
    pub fn with(self, other: impl Operand<'w>) -> [Self; 2] {
        let other = other.like(self);
        [self.like(other), other]
    }

    /// The first of `ops` for unsigned integers, the second for signed ones, the third for floats.
    pub fn choose<T: Copy>(self, ops: [T; 3]) -> T {
        ops[if self.is_float() { 2 } else { usize::from(self.is_signed) }]
    }

    fn binary(self, ops: [Binary; 3], other: impl Operand<'w>) -> Self {
        let args = self.with(other);
        self.writer.emit(Op::Binary(self.choose(ops)), args[0].ty, &args).with_sign(self.is_signed)
    }

    fn compare(self, ints: [IntPredicate; 2], float: FloatPredicate, to: impl Operand<'w>) -> Self {
        let [unsigned, signed] = ints.map(Op::IntCompare);
        let (op, args) = (self.choose([unsigned, signed, Op::FloatCompare(float)]), self.with(to));
        self.writer.emit(op, args[0].shaped(Type::BOOL), &args)
    }
}

macro_rules! operators {
    ($($name:ident $method:ident: $($op:ident)*;)*) => {$(
        impl<'w, T: Operand<'w>> ops::$name<T> for Term<'w> {
            type Output = Self;

            fn $method(self, other: T) -> Self {
                self.binary([$(Binary::$op),*], other)
            }
        }

        impl<'w> ops::$name<Term<'w>> for f64 {
            type Output = Term<'w>;

            fn $method(self, other: Term<'w>) -> Term<'w> {
                self.like(other).$method(other)
            }
        }
    )*};
}

operators! {
    Add add: Add Add FAdd;
    Sub sub: Sub Sub FSub;
    Mul mul: Mul Mul FMul;
    Div div: UDiv SDiv FDiv;
    BitAnd bitand: And And And;
    BitOr bitor: Or Or Or;
    BitXor bitxor: Xor Xor Xor;
    Shl shl: Shl Shl Shl;
    Shr shr: LShr AShr LShr;
}

macro_rules! comparisons {
    ($($method:ident: $unsigned:ident $signed:ident $float:ident;)*) => {
        /// As in C, only `ne` holds of a NaN.
        impl<'w> Term<'w> {$(
            pub fn $method(self, other: impl Operand<'w>) -> Self {
                let ints = [IntPredicate::$unsigned, IntPredicate::$signed];
                self.compare(ints, FloatPredicate::$float, other)
            }
        )*}
    };
}

comparisons! {
    eq: Eq Eq OEq;
    ne: Ne Ne UNe;
    lt: ULt SLt OLt;
    le: ULe SLe OLe;
    gt: UGt SGt OGt;
    ge: UGe SGe OGe;
}

impl ops::Neg for Term<'_> {
    type Output = Self;

    fn neg(self) -> Self {
        if self.is_float() { self.math(Math::FNeg, &[]) } else { self.of(0) - self }
    }
}

impl ops::Not for Term<'_> {
    type Output = Self;

    fn not(self) -> Self {
        self ^ -1
    }
}
