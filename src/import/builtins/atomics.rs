//! OpenCL's atomic functions: the relaxed ones of 1.x, and those of 2.0, which follow C11.

use super::{Call, work_items};
use crate::import::formula::Term;
use crate::ir::{Atomic, AtomicOp, Op, Ordering, Type};

pub(super) fn build<'w>(call: Call<'_, 'w>) -> Option<Term<'w>> {
    let name = call.name.strip_prefix("atomic_").or(call.name.strip_prefix("atom_"))?;
    let (name, (&pointer, rest)) = (name.trim_end_matches("_explicit"), call.args.split_first()?);
    let (writer, result) = (call.writer, call.result);
    let relaxed = |op, operands: &[Term<'w>]| {
        emit(Atomic { op, ordering: Ordering::Relaxed, scope: None }, pointer, operands, result)
    };
    // The orders follow the operands, and any scope follows them.
    let ordered = |op, operands: &[Term<'w>], options: &[Term<'w>], ty| {
        let orders = if op == AtomicOp::CompareExchange { 2 } else { 1 };
        let ordering =
            options.first().map_or(Ordering::AcquireRelease, |&it| work_items::ordering(it));
        // A failure may acquire where a success only releases.
        let is_mixed = orders == 2 && ordering == Ordering::Release;
        let ordering = if is_mixed { Ordering::AcquireRelease } else { ordering };
        let scope = options.get(orders).map(|&it| work_items::scope(it));
        emit(Atomic { op, ordering, scope }, pointer, operands, ty)
    };
    Some(match (name, rest) {
        ("inc", []) => relaxed(AtomicOp::Add, &[writer.bits(result, 1)]),
        ("dec", []) => relaxed(AtomicOp::Sub, &[writer.bits(result, 1)]),
        ("xchg", [_]) => relaxed(AtomicOp::Exchange, rest),
        ("cmpxchg", [_, _]) => relaxed(AtomicOp::CompareExchange, rest),
        ("init", &[value]) => pointer.store(value),
        ("load", options) => ordered(AtomicOp::Load, &[], options, result),
        ("store", [value, options @ ..]) => ordered(AtomicOp::Store, &[*value], options, result),
        ("exchange", [value, options @ ..]) => {
            ordered(AtomicOp::Exchange, &[*value], options, result)
        }
        ("flag_clear", options) => ordered(AtomicOp::Store, &[writer.u32(0)], options, result),
        ("flag_test_and_set", options) => {
            ordered(AtomicOp::Exchange, &[writer.u32(1)], options, Type::I32).ne(0)
        }
        ("compare_exchange_strong" | "compare_exchange_weak", [expected, new, options @ ..]) => {
            let new = new.to_bits();
            let guess = expected.load(new.ty);
            let old = ordered(AtomicOp::CompareExchange, &[guess, new], options, new.ty);
            expected.store(old);
            old.eq(guess)
        }
        (_, &[value, ref options @ ..]) => match name.strip_prefix("fetch_") {
            Some(name) => ordered(operation(name, value)?, &[value], options, result),
            None => relaxed(operation(name, value)?, rest),
        },
        _ => return None,
    })
}

/// The operation that combines memory with `value`.
pub(super) fn operation(name: &str, value: Term) -> Option<AtomicOp> {
    use AtomicOp::*;
    Some(value.choose(match name {
        "add" => [Add, Add, FAdd],
        "sub" => [Sub, Sub, FSub],
        "min" => [UMin, SMin, FMin],
        "max" => [UMax, SMax, FMax],
        "and" => [And; 3],
        "or" => [Or; 3],
        "xor" => [Xor; 3],
        _ => return None,
    }))
}

pub(super) fn emit<'w>(
    atomic: Atomic,
    pointer: Term<'w>,
    operands: &[Term<'w>],
    ty: Type,
) -> Term<'w> {
    let orders_others = atomic.ordering != Ordering::Relaxed;
    pointer.writer.body(|body| body.importer.module.orders_plain_accesses |= orders_others);
    pointer.writer.emit(Op::Atomic(atomic), ty, &[&[pointer], operands].concat())
}
