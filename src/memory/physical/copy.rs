//! Copies and fills of which one side or both are physical.
//!
//! They move the widest pieces that the physical side's alignment allows. A logical side is left
//! with loads and stores of those pieces, which the rest of the stage takes like any others.

use smallvec::smallvec;

use super::access::WORD;
use crate::ir::{Binary, Builder, Cast, Flags, GepData, IntPredicate, Op, Subscript, Type, Value};
use crate::memory::offset::gcd;

/// The longest transfer without a loop, in words or, if it is not aligned, in bytes.
const MAX_UNROLLED_UNITS: u64 = 64;

/// One side of a transfer.
#[derive(Clone, Copy)]
pub(super) struct Operand {
    /// An `i64` address, or a logical pointer.
    pub pointer: Value,
    pub align: u64,
    pub flags: Flags,
}

impl Operand {
    fn is_physical(self, builder: &Builder) -> bool {
        builder.ty(self.pointer) == Type::I64
    }

    fn advanced(self, builder: &mut Builder, offset: u64) -> Self {
        let pointer = match self.is_physical(builder) {
            true => builder.binary_by(Binary::Add, self.pointer, offset),
            false => builder.offset(self.pointer, offset),
        };
        Self { pointer, align: gcd(self.align, offset), ..self }
    }

    pub fn load(self, builder: &mut Builder, ty: Type) -> Value {
        builder.emit_with(Op::Load { align: self.align as u8 }, ty, &[self.pointer], self.flags)
    }

    pub fn store(self, builder: &mut Builder, value: Value) {
        let store = Op::Store { align: self.align as u8 };
        builder.emit_with(store, Type::VOID, &[self.pointer, value], self.flags);
    }
}

#[derive(Clone, Copy)]
pub(super) enum Source {
    Memory { operand: Operand, may_overlap: bool },
    Byte(Value),
}

pub(super) fn transfer(builder: &mut Builder, to: Operand, from: Source, length: Value) {
    let (source, may_overlap) = match from {
        Source::Memory { operand, may_overlap } => (Some(operand), may_overlap),
        Source::Byte(_) => (None, false),
    };
    let sides = source.into_iter().chain([to]);
    let unit = sides.filter(|it| it.is_physical(builder)).map(|it| it.align).fold(WORD, gcd);
    let constant = builder.pool.as_bits(length);
    if let Some(length) = constant.filter(|length| length / unit <= MAX_UNROLLED_UNITS) {
        return unrolled(builder, to, from, length);
    }
    let overlapping =
        source.filter(|it| may_overlap && it.is_physical(builder) && to.is_physical(builder));
    let length = builder.resize(length, Type::I64, Cast::ZeroExtend);
    // Copying upwards over itself must start from the end.
    let is_upwards =
        overlapping.map(|from| builder.compare(IntPredicate::UGt, to.pointer, from.pointer));
    let (start, whole) =
        (builder.zero(Type::I64), builder.binary_by(Binary::And, length, !(unit - 1)));
    let (units, bytes) =
        (Span { start, end: whole, unit }, Span { start: whole, end: length, unit: 1 });
    let has_bytes = unit > 1 && constant.is_none_or(|length| !length.is_multiple_of(unit));
    let spans = &[units, bytes][..1 + usize::from(has_bytes)];
    let Some(is_upwards) = is_upwards else {
        return spans.iter().for_each(|span| span.emit(builder, to, from, false));
    };
    builder.when(is_upwards, |builder| {
        spans.iter().rev().for_each(|span| span.emit(builder, to, from, true));
    });
    let is_downwards = builder.not(is_upwards);
    builder.when(is_downwards, |builder| {
        spans.iter().for_each(|span| span.emit(builder, to, from, false));
    });
}

/// Everything is read before anything is written, so the sides may overlap.
fn unrolled(builder: &mut Builder, to: Operand, from: Source, length: u64) {
    let (mut pieces, mut at) = (Vec::new(), 0);
    while at < length {
        let ty = match length - at {
            left @ WORD.. => builder.pool.types.vector(Type::I32, (left / WORD).min(4) as u32),
            _ => Type::I8,
        };
        pieces.push((from.read(builder, ty, |builder, it| it.advanced(builder, at)), at));
        at += builder.types().size(ty);
    }
    pieces.into_iter().for_each(|(value, at)| to.advanced(builder, at).store(builder, value));
}

impl Source {
    fn read(
        self,
        builder: &mut Builder,
        ty: Type,
        locate: impl Fn(&mut Builder, Operand) -> Operand,
    ) -> Value {
        match self {
            Self::Memory { operand, .. } => locate(builder, operand).load(builder, ty),
            Self::Byte(byte) => builder.repeat_byte(byte, ty),
        }
    }
}

/// A range of offsets that a loop moves, `unit` bytes at a time. Both ends are multiples of that.
#[derive(Clone, Copy)]
struct Span {
    start: Value,
    end: Value,
    unit: u64,
}

impl Span {
    fn emit(self, builder: &mut Builder, to: Operand, from: Source, is_backwards: bool) {
        // Two bytes are a vector, as an `i16` would need a capability.
        let ty = match self.unit {
            WORD => Type::I32,
            bytes => builder.pool.types.vector(Type::I8, bytes as u32),
        };
        let shift = self.unit.trailing_zeros().into();
        let [start, end] =
            [self.start, self.end].map(|it| builder.binary_by(Binary::LShr, it, shift));
        let (first, last) = if is_backwards { (end, start) } else { (start, end) };
        let is_any = builder.compare(IntPredicate::Ne, first, last);
        builder.when(is_any, |builder| {
            builder.repeat(&[first], |builder, state| {
                let step = if is_backwards { Binary::Sub } else { Binary::Add };
                let next = builder.binary_by(step, state[0], 1);
                let index = if is_backwards { next } else { state[0] };
                let locate = |builder: &mut Builder, side| self.element(builder, side, index);
                let value = from.read(builder, ty, locate);
                locate(builder, to).store(builder, value);
                (smallvec![next], builder.compare(IntPredicate::Ne, next, last))
            });
        });
    }

    fn element(self, builder: &mut Builder, side: Operand, index: Value) -> Operand {
        let pointer = if side.is_physical(builder) {
            let offset = builder.binary_by(Binary::Mul, index, self.unit);
            builder.binary(Binary::Add, side.pointer, offset)
        } else {
            let subscript = Subscript { stride: self.unit.cast_signed(), len: None };
            let gep = GepData { subscripts: smallvec![subscript], ..GepData::default() };
            let gep = builder.pool.geps.push(gep);
            builder.emit(Op::Gep(gep), Type::POINTER, &[side.pointer, index])
        };
        Operand { pointer, align: gcd(side.align, self.unit), ..side }
    }
}
