//! Emits the loads, stores and loops that a copy or fill was [cut](super::copy_plan) into.
//!
//! If the two ranges may overlap, either all pieces are loaded before any is stored, or there is
//! one loop, which runs backwards when the destination lies above the source.

use smallvec::smallvec;

use super::copy_plan::{OtherSide, Run, plan_copy};
use super::emit::{Emitter, MemoryOperand, unplanned};
use super::offset::{Offset, gcd};
use crate::error::Result;
use crate::ir::{Binary, Builder, IntPredicate, Value};

#[derive(Clone, Copy)]
pub(super) enum Source<'a> {
    Memory(MemoryOperand<'a>),
    Byte(Value),
}

impl Emitter<'_> {
    /// A copy or fill.
    pub fn transfer<'a>(
        &'a self,
        builder: &mut Builder,
        to: MemoryOperand<'a>,
        from: Source<'a>,
        length: &Offset,
        may_overlap: bool,
    ) -> Result<()> {
        let side = |operand: MemoryOperand<'a>| {
            self.objects.typed(operand.address.root).map(|object| (object, operand.address))
        };
        let source = match from {
            Source::Memory(operand) => Some(operand),
            Source::Byte(_) => None,
        };
        let overlapping = source
            .filter(|from| may_overlap && self.objects.is_same(to.address.root, from.address.root));
        let (typed_to, typed_from) = (side(to), source.and_then(side));
        let other = match (from, typed_to.and(typed_from)) {
            (Source::Byte(byte), _) if builder.pool.is_zero(byte) => OtherSide::Zero,
            (_, typed) => typed.map_or(OtherSide::Bytes, OtherSide::Typed),
        };
        let guide = typed_to.or(typed_from);
        let runs = plan_copy(&mut builder.pool.types, guide, other, length, overlapping.is_some())
            .ok_or_else(unplanned)?
            .runs;

        let zero = builder.u32(0);
        let mut loaded = Vec::new();
        for run in &runs {
            match &run.looped {
                Some(length) => {
                    self.transfer_loop(builder, (to, from), run, length, overlapping)?
                }
                None if overlapping.is_some() => {
                    loaded.push((run, self.read_piece(builder, from, run, zero)?))
                }
                None => {
                    let value = self.read_piece(builder, from, run, zero)?;
                    self.write_piece(builder, to, run, zero, value)?;
                }
            }
        }
        loaded
            .into_iter()
            .try_for_each(|(run, value)| self.write_piece(builder, to, run, zero, value))
    }

    fn transfer_loop(
        &self,
        builder: &mut Builder,
        (to, from): (MemoryOperand, Source),
        run: &Run,
        length: &Offset,
        overlapping: Option<MemoryOperand>,
    ) -> Result<()> {
        let count = length.emit(builder, run.stride);
        // Copying upwards over itself must start from the end.
        let is_upwards = overlapping.map(|from| {
            let [to, from] = [to, from].map(|operand| operand.address.offset.emit(builder, 1));
            builder.compare(IntPredicate::UGt, to, from)
        });
        let (zero, is_any) = (builder.u32(0), builder.compare_to(IntPredicate::Ne, count, 0));
        let mut outcome = Ok(());
        builder.when(is_any, |builder| {
            builder.repeat(&[zero], |builder, state| {
                let next = builder.binary_by(Binary::Add, state[0], 1);
                let index = is_upwards.map_or(state[0], |is_upwards| {
                    let backwards = builder.binary(Binary::Sub, count, next);
                    builder.select(is_upwards, backwards, state[0])
                });
                let value = self.read_piece(builder, from, run, index);
                outcome = value.and_then(|value| self.write_piece(builder, to, run, index, value));
                (smallvec![next], builder.compare(IntPredicate::ULt, next, count))
            });
        });
        outcome
    }

    fn read_piece(
        &self,
        builder: &mut Builder,
        from: Source,
        run: &Run,
        index: Value,
    ) -> Result<Value> {
        match from {
            Source::Byte(byte) => Ok(builder.repeat_byte(byte, run.ty)),
            Source::Memory(operand) => {
                let address = &run.address(operand.address, index);
                self.load(
                    builder,
                    MemoryOperand { address, align: piece_align(operand, run), ..operand },
                    run.ty,
                )
            }
        }
    }

    fn write_piece(
        &self,
        builder: &mut Builder,
        to: MemoryOperand,
        run: &Run,
        index: Value,
        value: Value,
    ) -> Result<()> {
        let address = &run.address(to.address, index);
        self.store(builder, MemoryOperand { address, align: piece_align(to, run), ..to }, value)
    }
}

fn piece_align(operand: MemoryOperand, run: &Run) -> u64 {
    gcd(gcd(operand.align, run.start), if run.looped.is_some() { run.stride } else { 0 })
}
