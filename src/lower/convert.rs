//! Converts a value between its plain type and the type that some memory declares for it.

use rspirv::dr::Operand;
use spirv::{Op, Word};

use super::body::Body;
use super::types::View;
use super::writer::ids;
use crate::ir::Type;

impl Body<'_, '_> {
    /// Gives a value of type `ty` the type that `to` declares, where it has the one that `from`
    /// does. One of the two is [`View::Plain`].
    pub(super) fn convert(&mut self, value: Word, ty: Type, from: View, to: View) -> Word {
        let [old, new] = [from, to].map(|view| self.module.memory_type(ty, view));
        let types = &self.module.pool.types;
        if old == new {
            return value;
        } else if !types.is_aggregate(ty) && from.is_boolean() {
            let [one, zero] = [1, 0].map(|bits| self.module.bits(ty, bits));
            return self.emit_raw(Op::Select, new, ids(&[value, one, zero]));
        } else if !types.is_aggregate(ty) && to.is_boolean() {
            let zero = self.module.bits(ty, 0);
            return self.emit_raw(Op::INotEqual, new, ids(&[value, zero]));
        } else if !types.is_aggregate(ty) {
            return self.reinterpret(value, old, new);
        }
        // A logical copy may change offsets and strides, but no leaf's type.
        let has_same_leaves = ![from, to].iter().any(|it| it.changes_leaves(types, ty));
        if has_same_leaves && self.module.has_spirv((1, 4)) {
            self.emit_raw(Op::CopyLogical, new, ids(&[value]))
        } else if from.is_row_major(types, ty) {
            let columns = self.transpose(value, ty, from.by_columns());
            self.convert(columns, ty, from.by_columns(), to)
        } else if to.is_row_major(types, ty) {
            let columns = self.convert(value, ty, from, to.by_columns());
            self.transpose(columns, ty, to)
        } else {
            let parts = (0..types.part_count(ty)).map(|index| {
                let types = &self.module.pool.types;
                let (part, _) = types.part(ty, index);
                let [from, to] = [from, to].map(|view| view.of_part(types, ty, index));
                let old = self.module.memory_type(part, from);
                let operands = vec![Operand::IdRef(value), index.into()];
                let each = self.emit_raw(Op::CompositeExtract, old, operands);
                Operand::IdRef(self.convert(each, part, from, to))
            });
            let parts = parts.collect();
            self.emit_raw(Op::CompositeConstruct, new, parts)
        }
    }

    /// Transposes a matrix into the type that `view` declares for the array `ty`.
    pub(super) fn transpose(&mut self, matrix: Word, ty: Type, view: View) -> Word {
        let result = self.module.memory_type(ty, view);
        self.emit_raw(Op::Transpose, result, ids(&[matrix]))
    }

    pub(super) fn reinterpret(&mut self, value: Word, from: Word, to: Word) -> Word {
        if from == to { value } else { self.emit_raw(Op::Bitcast, to, ids(&[value])) }
    }
}
