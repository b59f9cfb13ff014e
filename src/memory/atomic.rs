//! Atomic operations that SPIR-V lacks, or that are on part of a word.
//!
//! Each becomes a compare-and-swap loop on the word around it:
//!
//! ```text
//! %old = atomicrmw nand ptr %p, i32 %x
//!
//! seen = atomic_load p
//! do { old = seen; seen = compare_exchange p, old, ~(old & x) } while seen != old
//! ```
//!
//! The exchange that succeeds is the whole operation, and has its ordering. Words are compared as
//! integers, so a NaN cannot keep the loop going.

use smallvec::smallvec;

use super::word_array::{read_field, write_field};
use crate::ir::{
    Atomic, AtomicOp, Binary, Builder, Flags, IntPredicate, Math, Op, Operands, Ordering, Type,
    Types, Value,
};

/// An atomic operation, less its pointer.
#[derive(Clone, Copy)]
pub(super) struct AtomicOperation<'a> {
    pub atomic: Atomic,
    /// The type in memory.
    pub ty: Type,
    pub operands: &'a [Value],
    pub flags: Flags,
}

impl AtomicOperation<'_> {
    /// Whether it can work on a leaf of its own type, by one instruction or by a loop. If not, it
    /// needs words.
    pub fn works_on_own_type(&self, types: &Types) -> bool {
        matches!(types.bits(self.ty), 32 | 64)
            && !types.is_vector(self.ty)
            && (types.is_int(self.ty) || (self.is_move() && self.ty == Type::F32))
    }

    fn is_move(&self) -> bool {
        matches!(self.atomic.op, AtomicOp::Load | AtomicOp::Store | AtomicOp::Exchange)
    }

    fn is_native(&self) -> bool {
        use AtomicOp::{Add, And, CompareExchange, Or, SMax, SMin, Sub, UMax, UMin, Xor};
        self.is_move()
            || matches!(
                self.atomic.op,
                CompareExchange | Add | Sub | And | Or | Xor | SMin | SMax | UMin | UMax
            )
    }

    /// Emits the operation as it stands, on a reference to its type or to an integer as wide.
    pub fn emit_native(
        &self,
        builder: &mut Builder,
        reference: Value,
        word: Type,
    ) -> Option<Value> {
        let mut args: Operands = smallvec![reference];
        args.extend(self.operands.iter().map(|&operand| builder.bitcast(operand, word)));
        if self.atomic.op == AtomicOp::Store {
            builder.emit_with(Op::Atomic(self.atomic), Type::VOID, &args, self.flags);
            return None;
        }
        let old = builder.emit_with(Op::Atomic(self.atomic), word, &args, self.flags);
        Some(builder.bitcast(old, self.ty))
    }

    /// Emits the operation on the bits from `shift` on of a shared word. Gives the old value.
    pub fn emit(&self, builder: &mut Builder, reference: Value, shift: Value) -> Option<Value> {
        let (_, word) = builder.types().referent(builder.ty(reference)).expect("it is a reference");
        if self.is_native() && builder.types().bits(word) == builder.types().bits(self.ty) {
            return self.emit_native(builder, reference, word);
        }
        let field = builder.integer_of_size(builder.types().size(self.ty));
        let value_in = |builder: &mut Builder, word| {
            let bits = read_field(builder, word, shift, field);
            builder.reinterpret(bits, self.ty)
        };
        let is_load = self.atomic.op == AtomicOp::Load;
        let ordering = if is_load { self.atomic.ordering } else { Ordering::Relaxed };
        let load = Atomic { op: AtomicOp::Load, ordering, ..self.atomic };
        let mut seen = builder.emit_with(Op::Atomic(load), word, &[reference], self.flags);
        if !is_load {
            let exchange = Op::Atomic(Atomic { op: AtomicOp::CompareExchange, ..self.atomic });
            seen = builder.repeat(&[seen], |builder, state| {
                let old = value_in(builder, state[0]);
                let new = self.apply(builder, old);
                let bits = builder.as_integer(new);
                let updated = write_field(builder, state[0], shift, bits);
                let args = [reference, state[0], updated];
                let seen = builder.emit_with(exchange, word, &args, self.flags);
                (smallvec![seen], builder.compare(IntPredicate::Ne, seen, state[0]))
            })[0];
        }
        Some(value_in(builder, seen))
    }

    /// The value that the operation leaves in memory that held `old`.
    pub fn apply(&self, builder: &mut Builder, old: Value) -> Value {
        let Some(&operand) = self.operands.first() else { return old };
        let binary = |builder: &mut Builder, op| builder.binary(op, old, operand);
        let math = |builder: &mut Builder, op| builder.math(op, &[old, operand]);
        match self.atomic.op {
            AtomicOp::Load => old,
            AtomicOp::Store | AtomicOp::Exchange => operand,
            AtomicOp::CompareExchange => {
                let matches = builder.compare(IntPredicate::Eq, old, operand);
                builder.select(matches, self.operands[1], old)
            }
            AtomicOp::Add => binary(builder, Binary::Add),
            AtomicOp::Sub => binary(builder, Binary::Sub),
            AtomicOp::And => binary(builder, Binary::And),
            AtomicOp::Or => binary(builder, Binary::Or),
            AtomicOp::Xor => binary(builder, Binary::Xor),
            AtomicOp::FAdd => binary(builder, Binary::FAdd),
            AtomicOp::FSub => binary(builder, Binary::FSub),
            AtomicOp::SMin => math(builder, Math::SMin),
            AtomicOp::SMax => math(builder, Math::SMax),
            AtomicOp::UMin => math(builder, Math::UMin),
            AtomicOp::UMax => math(builder, Math::UMax),
            AtomicOp::FMin => math(builder, Math::NMin),
            AtomicOp::FMax => math(builder, Math::NMax),
            AtomicOp::Minimum => math(builder, Math::Minimum),
            AtomicOp::Maximum => math(builder, Math::Maximum),
            AtomicOp::SubSaturating => {
                math(builder, Math::Saturating { op: Binary::Sub, signed: false })
            }
            AtomicOp::Nand => {
                let both = binary(builder, Binary::And);
                builder.not(both)
            }
            AtomicOp::SubIfNoBorrow => {
                let fits = builder.compare(IntPredicate::UGe, old, operand);
                let difference = binary(builder, Binary::Sub);
                builder.select(fits, difference, old)
            }
            AtomicOp::IncrementWrap => {
                let wraps = builder.compare(IntPredicate::UGe, old, operand);
                let (zero, next) = (builder.zero(self.ty), builder.binary_by(Binary::Add, old, 1));
                builder.select(wraps, zero, next)
            }
            AtomicOp::DecrementWrap => {
                // Zero wraps to the greatest value, so one comparison covers both cases.
                let previous = builder.binary_by(Binary::Sub, old, 1);
                builder.math(Math::UMin, &[previous, operand])
            }
        }
    }
}
