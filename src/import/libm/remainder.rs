//! Exact remainders, by binary long division. Vulkan's `OpFRem` rounds the quotient first.

use crate::import::formula::Term;

/// The remainder of the magnitudes, and the low bits of their quotient. Each subtraction is of
/// numbers within a factor of two, and so exact.
fn divide<'w>(x: Term<'w>, y: Term<'w>) -> [Term<'w>; 2] {
    let (dividend, divisor) = (x.abs(), y.abs());
    let places = dividend.split()[1] - divisor.split()[1];
    let is_defined = dividend.is_finite() & divisor.gt(0);
    let places = places.but(!(is_defined & dividend.ge(divisor)), -1);
    let [rest, quotient, ..] = x.writer.repeat(
        [dividend, places.of(0), divisor.scale(places), places],
        |[.., left]| left.ge(0),
        |[rest, quotient, step, left]| {
            let fits = rest.ge(step);
            [rest.but(fits, rest - step), quotient << 1 | fits.resize(32), step * 0.5, left - 1]
        },
    );
    [rest.but(!is_defined, f64::NAN), quotient]
}

pub(super) fn fmod<'w>(x: Term<'w>, y: Term<'w>) -> Term<'w> {
    divide(x, y)[0].copy_sign(x)
}

/// The remainder for the nearest quotient, and that quotient's sign and low seven bits as a float.
pub(super) fn nearest<'w>(x: Term<'w>, y: Term<'w>) -> [Term<'w>; 2] {
    let [rest, quotient] = divide(x, y);
    let beyond = y.abs() - rest;
    let rounds_up = beyond.lt(rest) | beyond.eq(rest) & (quotient & 1).ne(0);
    let rest = rest.but(rounds_up, -beyond);
    let quotient = (quotient.but(rounds_up, quotient + 1) & 0x7F).convert(x.ty);
    [rest.but(x.has_sign(), -rest), quotient.but(x.has_sign().ne(y.has_sign()), -quotient)]
}
