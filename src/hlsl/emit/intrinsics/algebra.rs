//! The functions that combine the elements of vectors and matrices.

use super::{Emitter, Value, by_kind};
use crate::hlsl::syntax::Binary;
use crate::hlsl::types::{Scalar, Type};

impl<'a> Emitter<'a, '_> {
    /// `all` or `any`, by the operator that joins the elements.
    pub(super) fn vote(&mut self, operator: Binary, value: Value<'a>) -> Value<'a> {
        let mut votes = self.convert_elements(value, Scalar::Bool);
        if votes.ty.shape().is_grid() {
            let rows = self.parts(votes);
            votes = rows[1..].iter().fold(rows[0], |all, &row| self.binary(operator, all, row));
        }
        let name = if operator == Binary::LogicalAnd { "llvm.spv.all" } else { "llvm.spv.any" };
        match votes.ty.shape().count() {
            1 => votes.retyped(Type::BOOL),
            _ => self.intrinsic_call(name, Type::BOOL, &[votes]),
        }
    }

    pub(super) fn dot(&mut self, a: Value<'a>, b: Value<'a>) -> Value<'a> {
        let ty = a.ty.scalar().map_or(a.ty, Type::of);
        if a.ty.shape().count() == 1 {
            return self.binary(Binary::Multiply, a, b).retyped(ty);
        }
        let name = by_kind(ty, ["llvm.spv.fdot", "llvm.spv.sdot", "llvm.spv.udot"]);
        self.intrinsic_call(name, ty, &[a, b])
    }

    /// `dot2add`, whose products do not overflow 16 bits.
    pub(super) fn widened_dot(&mut self, a: Value<'a>, b: Value<'a>, sum: Value<'a>) -> Value<'a> {
        let [a, b] = [a, b].map(|it| self.convert_elements(it, Scalar::Float));
        let product = self.dot(a, b);
        self.binary(Binary::Add, product, sum)
    }

    /// A vector is a row on the left, and a column on the right.
    pub(super) fn matrix_product(&mut self, a: Value<'a>, b: Value<'a>, ty: Type<'a>) -> Value<'a> {
        let (rows, inner) = a.ty.shape().extents();
        let columns = b.ty.shape().count() / inner;
        if ty.is_float() && (a.ty.shape().is_grid() || b.ty.shape().is_grid()) {
            // HLSL's rows are SPIR-V's columns, so the operands change places.
            return self.intrinsic_call("llvm.spv.matrix.product", ty, &[b, a]);
        }
        let row_of = |emitter: &mut Self, matrix, row: u32, width: u32| {
            let elements: Vec<_> = (row * width..(row + 1) * width).map(|it| it as u8).collect();
            emitter.swizzle(matrix, &elements)
        };
        let results = (0..rows).map(|row| {
            let left = row_of(self, a, row, inner);
            if columns == 1 {
                return self.dot(left, b);
            }
            // A row of the product is the sum of the rows of `b`, weighted by a row of `a`.
            let terms = (0..inner).map(|at| {
                let weight = self.swizzle(left, &vec![at as u8; columns as usize]);
                let right = row_of(self, b, at, columns);
                self.binary(Binary::Multiply, weight, right)
            });
            let terms: Vec<_> = terms.collect();
            terms[1..].iter().fold(terms[0], |sum, &term| self.binary(Binary::Add, sum, term))
        });
        let results = results.collect();
        self.assemble(ty, results)
    }

    /// `lit`: the ambient, diffuse and specular factors, and 1.
    pub(super) fn lighting(
        &mut self,
        light: Value<'a>,
        halfway: Value<'a>,
        power: Value<'a>,
        ty: Type<'a>,
    ) -> Value<'a> {
        let scalar = light.ty;
        let (zero, one) = (self.zero(scalar), self.uniform_constant(scalar, 1.0));
        let diffuse = self.intrinsic_call("llvm.maxnum", scalar, &[light, zero]);
        let least = self.intrinsic_call("llvm.minnum", scalar, &[light, halfway]);
        let is_dark = self.binary(Binary::Less, least, zero);
        let highlight = self.intrinsic_call("llvm.pow", scalar, &[halfway, power]);
        let specular = self.select(is_dark, zero, highlight);
        self.compose(ty, &[one, diffuse, specular, one])
    }

    /// `dst`
    pub(super) fn distance_vector(&mut self, a: Value<'a>, b: Value<'a>) -> Value<'a> {
        let [ay, by, az, bw] =
            [(a, 1), (b, 1), (a, 2), (b, 3)].map(|(it, lane)| self.part(it, lane));
        let (one, product) =
            (self.uniform_constant(ay.ty, 1.0), self.binary(Binary::Multiply, ay, by));
        self.compose(a.ty, &[one, product, az, bw])
    }
}
