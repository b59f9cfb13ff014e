//! Division of integers that fill a whole number of limbs.

use super::arithmetic::{
    Limbs, add_or_subtract, apply_sign, compare, filler, magnitude, select, shift,
};
use super::convert::from_bool;
use crate::ir::{Binary, Builder, IntPredicate, Value};

pub(super) struct Division {
    pub quotient: Limbs,
    pub remainder: Limbs,
}

/// The quotient, rounded towards zero.
pub(super) fn signed(builder: &mut Builder, a: &[Value], b: &[Value]) -> Limbs {
    let ((a, a_sign), (b, b_sign)) = (magnitude(builder, a), magnitude(builder, b));
    let quotient = unsigned(builder, &a, &b).quotient;
    let sign = builder.binary(Binary::Xor, a_sign, b_sign);
    apply_sign(builder, &quotient, sign)
}

pub(super) fn unsigned(builder: &mut Builder, a: &[Value], b: &[Value]) -> Division {
    let used = |limbs: &[Value]| {
        limbs.iter().rposition(|&limb| !builder.pool.is_zero(limb)).unwrap_or(0) + 1
    };
    let count = used(a).max(used(b));
    let is_short = used(b) == 1 && builder.pool.as_bits(b[0]).is_some_and(|bits| bits <= 1 << 16);
    let mut division = if count == 1 {
        let [quotient, remainder] = [Binary::UDiv, Binary::URem]
            .map(|op| Limbs::from_elem(builder.binary(op, a[0], b[0]), 1));
        Division { quotient, remainder }
    } else if is_short {
        by_digits(builder, &a[..count], b[0])
    } else {
        by_bits(builder, &a[..count], &b[..count])
    };
    let zero = filler(builder, a, false);
    division.quotient.resize(a.len(), zero);
    division.remainder.resize(a.len(), zero);
    division
}

/// Short division in base 2^16. A remainder and the next digit fit one limb together.
fn by_digits(builder: &mut Builder, dividend: &[Value], divisor: Value) -> Division {
    let mut quotient = Limbs::from_slice(dividend);
    let mut remainder = filler(builder, dividend, false);
    let join = |builder: &mut Builder, high, low| {
        let high = builder.binary_by(Binary::Shl, high, 16);
        builder.binary(Binary::Or, high, low)
    };
    for limb in quotient.iter_mut().rev() {
        let digits = [(Binary::LShr, 16), (Binary::And, 0xffff)];
        let [high, low] = digits.map(|(op, constant)| {
            let digit = builder.binary_by(op, *limb, constant);
            let partial = join(builder, remainder, digit);
            remainder = builder.binary(Binary::URem, partial, divisor);
            builder.binary(Binary::UDiv, partial, divisor)
        });
        *limb = join(builder, high, low);
    }
    Division { quotient, remainder: Limbs::from_elem(remainder, 1) }
}

/// Long division in base 2, as a loop. The dividend is shifted into the remainder bit by bit, and
/// the quotient takes its place.
fn by_bits(builder: &mut Builder, dividend: &[Value], divisor: &[Value]) -> Division {
    let (count, ty) = (dividend.len(), builder.ty(dividend[0]));
    let mut initial = Limbs::from_slice(dividend);
    initial.resize(2 * count, builder.zero(ty));
    initial.push(builder.u32(32 * count as u32));
    let last = builder.repeat(&initial, |builder, state| {
        let one = builder.bits(ty, 1);
        let mut next = shift(builder, Binary::Shl, &state[..2 * count], one);
        let (quotient, remainder) = next.split_at_mut(count);
        let fits = compare(builder, IntPredicate::UGe, remainder, divisor);
        let reduced = add_or_subtract(builder, Binary::Sub, remainder, divisor);
        let reduced = select(builder, fits, &reduced, remainder);
        remainder.copy_from_slice(&reduced);
        let bit = from_bool(builder, fits, ty, false);
        quotient[0] = builder.binary(Binary::Or, quotient[0], bit);
        let steps_left = builder.binary_by(Binary::Sub, state[2 * count], 1);
        next.push(steps_left);
        (next, builder.compare_to(IntPredicate::Ne, steps_left, 0))
    });
    Division { quotient: last[..count].into(), remainder: last[count..2 * count].into() }
}
