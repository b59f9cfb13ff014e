//! The signatures of the pure intrinsics.

use super::typing::{Rules, all_are};
use crate::ir::{Math, Reduction, Type};

impl Rules<'_> {
    pub fn math(self, math: Math, ty: Type, args: &[Type]) -> bool {
        use Math::*;
        let types = self.0;
        let Some(&first) = args.first() else { return false };
        let floats = |count| types.is_float(first) && all_are(args, count, first);
        let ints = |count| types.is_int(first) && all_are(args, count, first);
        let is_same = ty == first;
        let is_lane = ty == types.scalar(first);
        let gives_each = |element| self.is_shaped(ty, first, element);
        let is_integer_like =
            |other| types.is_int(other) && types.lanes(other) == types.lanes(first);
        let pairs_with = |is_second: &dyn Fn(Type) -> bool| {
            self.part(ty, 1)
                .is_some_and(|second| is_second(second) && self.has_parts(ty, &[first, second]))
        };
        let is_float_pair = |ty| types.is_float(ty) && types.lanes(ty) == 2;
        match math {
            FNeg | FAbs | FSign | Floor | Ceil | Trunc | Round | RoundEven | Fract | Sqrt
            | InverseSqrt | Sin | Cos | Tan | Asin | Acos | Atan | Sinh | Cosh | Tanh | Asinh
            | Acosh | Atanh | Exp | Exp2 | Exp10 | Log | Log2 | Log10 | Degrees | Radians
            | Normalize | Saturate => floats(1) && is_same,
            Atan2 | Pow | NMin | NMax | Minimum | Maximum | Step | Reflect | CopySign => {
                floats(2) && is_same
            }
            Fma | MulAdd | NClamp | Mix | SmoothStep | FaceForward => floats(3) && is_same,
            Cross => floats(2) && is_same && types.lanes(ty) == 3,
            Refract => {
                let is_ratio = |it| types.is_float(it) && !types.is_vector(it);
                is_same
                    && types.is_float(ty)
                    && matches!(*args, [_, normal, ratio] if normal == ty && is_ratio(ratio))
            }
            Ldexp | PowInt => {
                let is_power = |it| types.is_int(it) && !types.is_vector(it) || is_integer_like(it);
                is_same && types.is_float(ty) && matches!(*args, [_, power] if is_power(power))
            }
            Frexp => floats(1) && pairs_with(&is_integer_like),
            IsNan | IsInf | IsClass(_) => floats(1) && gives_each(Type::BOOL),
            Length => floats(1) && is_lane,
            Distance | FDot => floats(2) && is_lane,
            MatrixProduct => matches!(*args, [a, b] if self.is_product(ty, a, b)),
            Transpose => {
                let turned =
                    types.matrix_shape(first).map(|(lane, rows, columns)| (lane, columns, rows));
                args.len() == 1 && turned.is_some() && turned == types.matrix_shape(ty)
            }
            Determinant => {
                let shape = types.matrix_shape(first).filter(|_| args.len() == 1);
                shape.is_some_and(|(lane, rows, columns)| lane == ty && rows == columns)
            }
            PackHalf => floats(1) && is_float_pair(first) && ty == Type::I32,
            UnpackHalf => args == [Type::I32] && is_float_pair(ty),
            SaturatingToSigned | SaturatingToUnsigned => floats(1) && is_integer_like(ty),
            SAbs | SSign | BitCount | BitReverse | LeadingZeros | TrailingZeros => {
                ints(1) && is_same
            }
            ByteSwap => ints(1) && is_same && types.scalar_bits(ty).is_multiple_of(16),
            SMin | SMax | UMin | UMax | Saturating { .. } => ints(2) && is_same,
            SClamp | UClamp | FunnelLeft | FunnelRight => ints(3) && is_same,
            FindLsb | FindUMsb | FindSMsb => ints(1) && gives_each(Type::I32),
            Sign => (ints(1) || floats(1)) && gives_each(Type::I32),
            All | Any => (ints(1) || floats(1)) && ty == Type::BOOL,
            AddCarry | SubBorrow | UMulExtended | SMulExtended => {
                ints(2) && pairs_with(&|it| it == first)
            }
            Overflowing { .. } => {
                ints(2) && pairs_with(&|it| self.is_shaped(it, first, Type::BOOL))
            }
            ThreeWay { .. } => ints(2) && is_integer_like(ty) && types.scalar_bits(ty) > 1,
            IntDot => ints(2) && is_lane,
            PackedDot { .. } => all_are(args, 3, Type::I32) && is_same,
            Reduce(Reduction::FAdd | Reduction::FMul) => {
                is_same && types.is_float(ty) && args.len() == 2 && types.scalar(args[1]) == ty
            }
            Reduce(reduction) => args.len() == 1 && is_lane && self.reduces(reduction, ty),
            MatrixMultiply { rows, inner, columns } => {
                let is_matrix = |it, rows: u8, columns: u8| {
                    types.scalar(it) == types.scalar(ty)
                        && types.lanes(it) == u32::from(rows) * u32::from(columns)
                };
                let &[a, b] = args else { return false };
                types.bits(ty) > 0
                    && is_matrix(a, rows, inner)
                    && is_matrix(b, inner, columns)
                    && is_matrix(ty, rows, columns)
            }
        }
    }

    fn is_product(self, ty: Type, a: Type, b: Type) -> bool {
        let types = self.0;
        // The lane, rows and columns that a type may stand for. A vector is a row or a column.
        let shapes = |ty| {
            let (lane, lanes) = (types.scalar(ty), types.lanes(ty));
            types.matrix_shape(ty).map_or([(lane, 1, lanes), (lane, lanes, 1)], |shape| [shape; 2])
        };
        shapes(a).into_iter().any(|(lane, rows, inner)| {
            shapes(ty).into_iter().any(|(result_lane, result_rows, columns)| {
                (result_lane, result_rows) == (lane, rows)
                    && shapes(b).contains(&(lane, inner, columns))
            })
        })
    }
}
