//! C's complex numbers, on which C++'s `std::complex` rests too.
//!
//! Products and quotients treat infinities as Annex G says. The other functions are the usual
//! formulas for finite numbers.

use super::Call;
use crate::import::formula::Term;
use crate::import::libm;
use crate::ir::Op;

type Complex<'w> = [Term<'w>; 2];

/// The helpers that a compiler calls for `*` and `/`.
pub(super) fn helper<'w>(call: Call<'_, 'w>) -> Option<Term<'w>> {
    Some(match (call.name, call.args) {
        ("__mulsc3" | "__muldc3", &[a, b, c, d]) => result(call, multiply([a, b], [c, d])),
        ("__divsc3" | "__divdc3", &[a, b, c, d]) => result(call, divide([a, b], [c, d])),
        _ => return None,
    })
}

/// A function of `<complex.h>`, by its name for `double`.
pub(super) fn function<'w>(call: Call<'_, 'w>) -> Option<Term<'w>> {
    let first = || parts(call.args);
    // The circular functions are the hyperbolic ones, a quarter turn on.
    let (times_i, over_i) = (|[x, y]: Complex<'w>| [-y, x], |[x, y]: Complex<'w>| [y, -x]);
    let value = match call.name {
        "creal" => return Some(first()?[0]),
        "cimag" => return Some(first()?[1]),
        "cabs" => return libm::call("hypot", &first()?),
        "carg" => return argument(first()?),
        "conj" => first().map(|[x, y]| [x, -y])?,
        "cexp" => exp(first()?)?,
        "clog" => log(first()?)?,
        "csqrt" => sqrt(first()?)?,
        "csinh" => sinh(first()?)?,
        "ccosh" => cosh(first()?)?,
        "ctanh" => tanh(first()?)?,
        "csin" => over_i(sinh(times_i(first()?))?),
        "ccos" => cosh(times_i(first()?))?,
        "ctan" => over_i(tanh(times_i(first()?))?),
        "cpow" => {
            let (base, exponent) = call.args.split_at(call.args.len() / 2);
            pow(parts(base)?, parts(exponent)?)?
        }
        _ => return None,
    };
    Some(result(call, value))
}

/// A calling convention passes a complex number as two floats, or as a vector or array of them.
fn parts<'w>(args: &[Term<'w>]) -> Option<Complex<'w>> {
    match *args {
        [real, imaginary] => Some([real, imaginary]),
        [both] => {
            let (part, _) = both.writer.types(|types| types.parts(both.ty).next())?;
            Some([0, 1].map(|index| both.part(index, part)))
        }
        _ => None,
    }
}

fn result<'w>(call: Call<'_, 'w>, parts: Complex<'w>) -> Term<'w> {
    call.writer.emit(Op::Construct, call.result, &parts)
}

fn is_infinite<'w>([x, y]: Complex<'w>) -> Term<'w> {
    x.is_infinite() | y.is_infinite()
}

/// The direction of an infinite number, in parts that are 0 or 1, with their signs.
fn direction(z: Complex) -> Complex {
    z.map(|part| part.is_infinite().convert(part.ty).copy_sign(part))
}

/// Each part of `z`, but that of `exception` where `condition` holds.
fn but<'w>(z: Complex<'w>, condition: Term<'w>, exception: Complex<'w>) -> Complex<'w> {
    [0, 1].map(|part| z[part].but(condition, exception[part]))
}

fn plain_product<'w>([a, b]: Complex<'w>, [c, d]: Complex<'w>) -> Complex<'w> {
    [a * c - b * d, a * d + b * c]
}

/// C's Annex G wants an infinite product of an infinite factor, where the plain one is all NaN.
fn multiply<'w>(z: Complex<'w>, w: Complex<'w>) -> Complex<'w> {
    let [x, y] = plain_product(z, w);
    let tame =
        |z: Complex<'w>| but(z.map(|it| it.but(it.is_nan(), 0)), is_infinite(z), direction(z));
    let recovered = plain_product(tame(z), tame(w)).map(|part| part * f64::INFINITY);
    but([x, y], x.is_nan() & y.is_nan() & (is_infinite(z) | is_infinite(w)), recovered)
}

/// The divisor is scaled to about 1, so that its square is in range.
fn divide<'w>(z: Complex<'w>, [c, d]: Complex<'w>) -> Complex<'w> {
    let (greatest, conjugate) = (c.abs().max(d.abs()), [c, -d]);
    let exponent = (-greatest.split()[1]).but(!greatest.is_finite(), 0);
    let scaled = conjugate.map(|part| part.scale(exponent));
    let norm = scaled[0] * scaled[0] + scaled[1] * scaled[1];
    let [x, y] = plain_product(z, scaled).map(|part| (part / norm).scale(exponent));

    let is_finite = |[x, y]: Complex<'w>| x.is_finite() & y.is_finite();
    let by_zero = z.map(|part| part * c.of(f64::INFINITY).copy_sign(c));
    let of_infinity = plain_product(direction(z), conjugate).map(|part| part * f64::INFINITY);
    let by_infinity = plain_product(z, direction(conjugate)).map(|part| part * 0.0);
    let recovered = but([x, y], is_infinite(conjugate) & is_finite(z), by_infinity);
    let recovered = but(recovered, is_infinite(z) & is_finite(conjugate), of_infinity);
    but([x, y], x.is_nan() & y.is_nan(), but(recovered, norm.eq(0), by_zero))
}

fn real<'w>(name: &str, x: Term<'w>) -> Option<Term<'w>> {
    libm::call(name, &[x])
}

fn argument([x, y]: Complex) -> Option<Term> {
    libm::call("atan2", &[y, x])
}

/// A real argument gives a real result, even an infinite one.
fn exp([x, y]: Complex) -> Option<Complex> {
    let radius = real("exp", x)?;
    Some([radius * real("cos", y)?, (radius * real("sin", y)?).but(y.eq(0), y)])
}

fn log(z: Complex) -> Option<Complex> {
    Some([real("log", libm::call("hypot", &z)?)?, argument(z)?])
}

fn pow<'w>(z: Complex<'w>, w: Complex<'w>) -> Option<Complex<'w>> {
    let is_zero = |[x, y]: Complex<'w>| x.eq(0) & y.eq(0);
    let [zero, one] = [0, 1].map(|number| z[0].of(number));
    let power = but(exp(plain_product(w, log(z)?))?, is_zero(z) & w[0].gt(0), [zero; 2]);
    Some(but(power, is_zero(w), [one, zero]))
}

/// The greater part comes from a sum, and the lesser from that, so nothing cancels.
fn sqrt(z @ [x, y]: Complex) -> Option<Complex> {
    let greater = (x.abs() * 0.5 + libm::call("hypot", &z)? * 0.5).sqrt();
    let lesser = (y.abs() / (greater * 2)).but(greater.eq(0), 0);
    let [real, imaginary] = but([greater, lesser], x.lt(0), [lesser, greater]);
    Some([real, imaginary.copy_sign(y)])
}

fn sinh([x, y]: Complex) -> Option<Complex> {
    Some([real("sinh", x)? * real("cos", y)?, real("cosh", x)? * real("sin", y)?])
}

fn cosh([x, y]: Complex) -> Option<Complex> {
    Some([real("cosh", x)? * real("cos", y)?, real("sinh", x)? * real("sin", y)?])
}

/// Kahan's formula. Past the limit on `x` the result is 1 or -1, and a square would overflow.
fn tanh([x, y]: Complex) -> Option<Complex> {
    let x = x.but(x.abs().gt(20), x.of(20).copy_sign(x));
    let (sinh, tan) = (real("sinh", x)?, real("tan", y)?);
    let secant_squared = 1.0 + tan * tan;
    let divisor = 1.0 + secant_squared * sinh * sinh;
    Some([secant_squared * real("cosh", x)? * sinh / divisor, tan / divisor])
}
