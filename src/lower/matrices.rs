//! Accesses to one vector of a matrix in memory.
//!
//! To the IR a matrix is an array of vectors. Those are SPIR-V's columns, or under `RowMajor` its
//! rows, which no pointer can refer to. So a reference to a vector stops at the matrix, and what
//! follows decides how the index is used:
//!
//! | Access to `m[i]` | `ColMajor` | `RowMajor` |
//! |---|---|---|
//! | Lane `j` | The chain `i, j` | The chain `j, i` |
//! | A load, if `i` is constant | Load `m`, and extract | Load `m`, transpose, and extract |
//! | Otherwise | The chain `i` | Each lane in turn |
//!
//! The passes merge the loads of one matrix, so a product of its vectors gets the matrix itself.

use spirv::{Op, Word};

use super::access::Reference;
use super::body::Body;
use crate::ir::{Flags, Type, Value};

/// The vector that a reference to a matrix stands for.
#[derive(Clone, Copy)]
pub(super) struct MatrixVector {
    /// The array that is declared as the matrix.
    pub matrix: Type,
    pub index: Value,
    pub in_bounds: bool,
}

impl Body<'_, '_> {
    /// Moves a reference from its matrix to a lane of its vector.
    pub(super) fn enter_lane(&mut self, reference: &mut Reference, at: MatrixVector, lane: Word) {
        let mut indices = [self.value(at.index), lane];
        if self.is_row(reference, at) {
            indices.reverse();
        }
        reference.chain.extend(&indices, at.in_bounds);
    }

    pub(super) fn load_vector(
        &mut self,
        source: Reference,
        at: MatrixVector,
        flags: Flags,
    ) -> Word {
        let (ty, _) = self.module.pool.types.part(at.matrix, 0);
        let count = self.module.pool.types.part_count(at.matrix);
        let constant = self.module.pool.as_bits(at.index).filter(|&index| index < count.into());
        if let Some(index) = constant.filter(|_| !flags.contains(Flags::VOLATILE)) {
            let (is_row, columns) = (self.is_row(&source, at), source.view.by_columns());
            let whole = self.load_declared(source, flags);
            let whole = if is_row { self.transpose(whole, at.matrix, columns) } else { whole };
            return self.extract(ty, whole, index as u32);
        }
        let parts = self.vector_parts(source, at).into_iter();
        match parts.map(|part| self.load_declared(part, flags)).collect::<Vec<_>>()[..] {
            [column] => column,
            ref lanes => self.emit(Op::CompositeConstruct, ty, lanes),
        }
    }

    pub(super) fn store_vector(
        &mut self,
        to: Reference,
        at: MatrixVector,
        value: Word,
        flags: Flags,
    ) {
        let types = &self.module.pool.types;
        let (lane, is_row) = (types.scalar(types.part(at.matrix, 0).0), self.is_row(&to, at));
        for (part, index) in self.vector_parts(to, at).into_iter().zip(0..) {
            let value = if is_row { self.extract(lane, value, index) } else { value };
            self.store_declared(part, value, flags);
        }
    }

    /// References to a column, or to each lane of a row.
    fn vector_parts(&mut self, mut matrix: Reference, at: MatrixVector) -> Vec<Reference> {
        let types = &self.module.pool.types;
        let (ty, _) = types.part(at.matrix, 0);
        let (lane, lanes) = (types.scalar(ty), types.lanes(ty));
        if !self.is_row(&matrix, at) {
            matrix.chain.extend(&[self.value(at.index)], at.in_bounds);
            matrix.pointee = self.module.ty(ty);
            return vec![matrix];
        }
        matrix.pointee = self.module.ty(lane);
        let lanes = (0..lanes).map(|index| {
            let (mut reference, index) = (matrix.clone(), self.module.u32(index));
            self.enter_lane(&mut reference, at, index);
            reference
        });
        lanes.collect()
    }

    fn is_row(&self, matrix: &Reference, at: MatrixVector) -> bool {
        matrix.view.is_row_major(&self.module.pool.types, at.matrix)
    }
}
