//! Arithmetic on integers that fill a whole number of limbs.
//!
//! The formulas are general. Limbs that are constants fold away as they are built, so shifting and
//! joining words costs nothing, and the product of two extended words is one instruction.

use super::convert::from_bool;
use crate::ir::{Binary, Builder, IntPredicate, Math, Op, Operands, Value};
use crate::widths::formulas::{combine, unsigned};

/// Lowest first. All are `i32`, or the same vector of `i32`.
pub(super) type Limbs = Operands;

pub(super) fn limbwise(builder: &mut Builder, op: Binary, a: &[Value], b: &[Value]) -> Limbs {
    a.iter().zip(b).map(|(&a, &b)| builder.binary(op, a, b)).collect()
}

pub(super) fn select(builder: &mut Builder, condition: Value, a: &[Value], b: &[Value]) -> Limbs {
    a.iter().zip(b).map(|(&a, &b)| builder.select(condition, a, b)).collect()
}

/// The limb that continues an integer upwards.
pub(super) fn filler(builder: &mut Builder, limbs: &[Value], signed: bool) -> Value {
    let top = limbs[limbs.len() - 1];
    if signed { builder.binary_by(Binary::AShr, top, 31) } else { builder.zero(builder.ty(top)) }
}

/// The low and high halves of the sum, difference or product of two limbs. A borrow counts as one.
fn extended(builder: &mut Builder, op: Binary, a: Value, b: Value) -> (Value, Value) {
    let ty = builder.ty(a);
    let never_carries = |value| {
        builder.pool.as_bits(value).is_some_and(|bits| bits <= u64::from(op == Binary::Mul))
    };
    if never_carries(b) || op != Binary::Sub && never_carries(a) {
        return (builder.binary(op, a, b), builder.zero(ty));
    }
    let math = match op {
        Binary::Add => Math::AddCarry,
        Binary::Sub => Math::SubBorrow,
        _ => Math::UMulExtended,
    };
    let pair_type = builder.pool.types.tuple(&[ty, ty]);
    let pair = builder.emit(Op::Math(math), pair_type, &[a, b]);
    (builder.extract(pair, 0), builder.extract(pair, 1))
}

/// One column of a sum or difference, and what it carries, which is not computed for the last.
fn column(builder: &mut Builder, op: Binary, terms: [Value; 3], is_last: bool) -> (Value, Value) {
    let [a, b, carry] = terms;
    if is_last {
        return (combine(&terms, |a, b| builder.binary(op, a, b)), builder.zero(builder.ty(a)));
    }
    let (partial, first) = extended(builder, op, a, b);
    let (result, second) = extended(builder, op, partial, carry);
    (result, builder.binary(Binary::Add, first, second))
}

pub(super) fn add_or_subtract(
    builder: &mut Builder,
    op: Binary,
    a: &[Value],
    b: &[Value],
) -> Limbs {
    let mut carry = filler(builder, a, false);
    let limbs = (0..a.len()).map(|at| {
        let limb;
        (limb, carry) = column(builder, op, [a[at], b[at], carry], at + 1 == a.len());
        limb
    });
    limbs.collect()
}

/// Long multiplication, without the columns above the last limb.
pub(super) fn multiply(builder: &mut Builder, a: &[Value], b: &[Value]) -> Limbs {
    let zero = filler(builder, a, false);
    let mut product = Limbs::from_elem(zero, a.len());
    for (row, &factor) in b.iter().enumerate() {
        let mut carry = zero;
        for at in row..a.len() {
            let is_last = at + 1 == a.len();
            let (low, high) = if is_last {
                (builder.binary(Binary::Mul, a[at - row], factor), zero)
            } else {
                extended(builder, Binary::Mul, a[at - row], factor)
            };
            (product[at], carry) = column(builder, Binary::Add, [product[at], low, carry], is_last);
            carry = builder.binary(Binary::Add, high, carry);
        }
    }
    product
}

/// Shifts by `amount`, a single limb.
pub(super) fn shift(builder: &mut Builder, op: Binary, value: &[Value], amount: Value) -> Limbs {
    let filler = filler(builder, value, op == Binary::AShr);
    // In this order every limb receives bits from the next one, whichever way the shift goes.
    let mut limbs = Limbs::from_slice(value);
    let (towards, away) = if op == Binary::Shl {
        limbs.reverse();
        (Binary::Shl, Binary::LShr)
    } else {
        (Binary::LShr, Binary::Shl)
    };
    let bits = builder.binary_by(Binary::And, amount, 31);
    let last = limbs.len() - 1;
    for at in 0..last {
        let kept = builder.binary(towards, limbs[at], bits);
        let received = shift_by_rest(builder, away, limbs[at + 1], bits);
        limbs[at] = builder.binary(Binary::Or, kept, received);
    }
    limbs[last] = builder.binary(op, limbs[last], bits);
    // Whole limbs move in one step for each further bit of the amount.
    for distance in (0..usize::BITS).map(|bit| 1 << bit).take_while(|&distance| distance <= last) {
        let bit = builder.binary_by(Binary::And, amount, 32 * distance as u64);
        let moves = builder.compare_to(IntPredicate::Ne, bit, 0);
        for at in 0..=last {
            let source = limbs.get(at + distance).copied().unwrap_or(filler);
            limbs[at] = builder.select(moves, source, limbs[at]);
        }
    }
    if op == Binary::Shl {
        limbs.reverse();
    }
    limbs
}

/// Shifts a limb by 32 less `bits`. SPIR-V does not define a shift by all 32.
fn shift_by_rest(builder: &mut Builder, op: Binary, limb: Value, bits: Value) -> Value {
    match builder.pool.as_bits(bits) {
        Some(0) => bits,
        Some(bits) => builder.binary_by(op, limb, 32 - bits),
        None => {
            let (once, rest) =
                (builder.binary_by(op, limb, 1), builder.binary_by(Binary::Xor, bits, 31));
            builder.binary(op, once, rest)
        }
    }
}

pub(super) fn compare(
    builder: &mut Builder,
    test: IntPredicate,
    a: &[Value],
    b: &[Value],
) -> Value {
    let last = a.len() - 1;
    // Only the top limb has a sign.
    let test_at = |at| if at == last { test } else { unsigned(test) };
    let lowest = compare_limbs(builder, test_at(0), a[0], b[0]);
    (1..=last).fold(lowest, |lower, at| {
        let here = compare_limbs(builder, test_at(at), a[at], b[at]);
        match (test, builder.pool.as_bits(lower)) {
            (IntPredicate::Eq, _) => builder.binary(Binary::And, lower, here),
            (IntPredicate::Ne, _) => builder.binary(Binary::Or, lower, here),
            // The lower limbs say what equal limbs would say anyway.
            (_, Some(holds)) if (holds != 0) == allows_equal(test) => here,
            _ => {
                let equal = builder.compare(IntPredicate::Eq, a[at], b[at]);
                builder.select(equal, lower, here)
            }
        }
    })
}

/// Compares two limbs, and knows that none lies beyond the extremes. Tests of a sign rely on that.
fn compare_limbs(builder: &mut Builder, test: IntPredicate, a: Value, b: Value) -> Value {
    let is_decided = match test {
        IntPredicate::ULt | IntPredicate::UGe => builder.pool.is_zero(b),
        IntPredicate::UGt | IntPredicate::ULe => builder.pool.as_bits(b) == Some(u32::MAX.into()),
        _ => false,
    };
    builder.compare(test, if is_decided { b } else { a }, b)
}

fn allows_equal(test: IntPredicate) -> bool {
    matches!(unsigned(test), IntPredicate::ULe | IntPredicate::UGe)
}

/// Negates `value` where the limb `sign` is all ones, and keeps it where that is zero.
pub(super) fn apply_sign(builder: &mut Builder, value: &[Value], sign: Value) -> Limbs {
    let signs = Limbs::from_elem(sign, value.len());
    let flipped = limbwise(builder, Binary::Xor, value, &signs);
    add_or_subtract(builder, Binary::Sub, &flipped, &signs)
}

/// The absolute value, and a limb that is all ones where `value` is negative.
pub(super) fn magnitude(builder: &mut Builder, value: &[Value]) -> (Limbs, Value) {
    let sign = filler(builder, value, true);
    (apply_sign(builder, value, sign), sign)
}

/// Minus one, zero or one.
pub(super) fn signum(builder: &mut Builder, value: &[Value]) -> Limbs {
    let sign = filler(builder, value, true);
    let any_bits = combine(value, |a, b| builder.binary(Binary::Or, a, b));
    let is_nonzero = builder.compare_to(IntPredicate::Ne, any_bits, 0);
    let one = from_bool(builder, is_nonzero, builder.ty(sign), false);
    let mut limbs = Limbs::from_elem(sign, value.len());
    limbs[0] = builder.binary(Binary::Or, sign, one);
    limbs
}
