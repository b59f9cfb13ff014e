//! The functions of floats that C and OpenCL C share, and those that OpenCL C adds.

use super::Call;
use crate::import::formula::Term;
use crate::import::intrinsics;
use crate::import::libm::{self, Accuracy};
use crate::ir::{Math, Type};

pub(super) fn common<'w>(call: Call<'_, 'w>) -> Option<Term<'w>> {
    call.args.first().filter(|first| first.is_float())?;
    Some(match (call.name, call.args) {
        ("fmin", &[x, y]) => x.min(y),
        ("fmax", &[x, y]) => x.max(y),
        ("fdim", &[x, y]) => (x - y).but(x.le(y), 0),
        ("nextafter", &[x, y]) => next_after(x, y),
        ("rsqrt", &[x]) => x.math(Math::InverseSqrt, &[]),
        ("scalbn" | "scalbln", &[x, exponent]) => x.scale(exponent),
        ("logb", &[x]) => {
            let exponent = (x.split()[1] - 1).convert(x.ty);
            exponent.but(!x.is_finite(), x.abs()).but(x.eq(0), f64::NEG_INFINITY)
        }
        ("ilogb", &[x]) => {
            let exponent = (x.split()[1] - 1).but(!x.is_finite(), i64::from(i32::MAX));
            exponent.but(x.eq(0), i64::from(i32::MIN))
        }
        ("frexp", &[x, exponent]) => {
            let [significand, power] = x.split();
            exponent.store(power.but(!x.is_finite(), 0));
            significand
        }
        ("modf", &[x, whole]) => {
            let truncated = x.math(Math::Trunc, &[]);
            whole.store(truncated);
            (x - truncated).but(x.is_infinite(), 0).copy_sign(x)
        }
        ("remquo", &[x, y, quotient]) => {
            quotient.store(libm::call("remainder.quotient", &[x, y])?.convert(Type::I32));
            libm::call("remainder", &[x, y])?
        }
        ("lgamma_r" | "lgammaf_r", &[x, sign]) => {
            let is_negative = x.lt(0) & libm::is_odd(x.floor()) | x.eq(0) & x.has_sign();
            sign.store(x.of(1).but(is_negative, -1).convert(Type::I32));
            libm::call("lgamma", &[x])?
        }
        (name, args) => match intrinsics::libm_operation(name) {
            Some(op) => libm::apply(op, args, call.accuracy)?,
            None => libm::call(name, args)?,
        },
    })
}

pub(super) fn opencl<'w>(call: Call<'_, 'w>) -> Option<Term<'w>> {
    if let Some(name) = call.name.strip_prefix("native_").or(call.name.strip_prefix("half_")) {
        return native(call.named(name));
    }
    let is_float = call.args.last().is_some_and(|last| last.is_float());
    Some(match (call.name, call.args) {
        ("nan", [_]) => call.writer.undef(call.result).of(f64::NAN),
        ("sincos", &[x, cosine]) => {
            cosine.store(common(Call { name: "cos", args: &[x], ..call })?);
            common(Call { name: "sin", args: &[x], ..call })?
        }
        ("fract", &[x, whole]) => {
            whole.store(x.floor());
            let fraction = (x - x.floor()).min(1.0 - 2f64.powi(-x.precision()));
            fraction.but(x.is_infinite(), x.of(0).copy_sign(x)).but(x.is_nan() | x.eq(0), x)
        }
        ("powr", &[x, y]) if call.accuracy == Accuracy::Relaxed && x.width() < 64 => {
            x.math(Math::Pow, &[y])
        }
        ("mad", &[a, b, c]) => a.math(Math::Fma, &[b, c]),
        ("maxmag", &[x, y]) => x.max(y).but(x.abs().gt(y.abs()), x).but(y.abs().gt(x.abs()), y),
        ("minmag", &[x, y]) => x.min(y).but(x.abs().lt(y.abs()), x).but(y.abs().lt(x.abs()), y),
        ("min", &[x, y]) => x.min(y),
        ("max", &[x, y]) => x.max(y),
        ("clamp", &[x, low, high]) if is_float => x.math(Math::NClamp, &[low, high]),
        ("clamp", &[x, low, high]) => x.clamp(low, high),
        ("degrees", &[x]) => x * 1f64.to_degrees(),
        ("radians", &[x]) => x * 1f64.to_radians(),
        ("mix", &[x, y, share]) => x + (y - x) * share,
        ("step", &[edge, x]) => x.of(1).but(x.lt(edge), 0),
        ("smoothstep", &[low, high, x]) => {
            let t = ((x - low) / (high - low)).clamp(0, 1);
            t * t * (3.0 - t * 2)
        }
        ("sign", &[x]) => x.of(1).copy_sign(x).but(x.eq(0), x).but(x.is_nan(), 0),
        _ => return common(call),
    })
}

/// A function whose accuracy is the device's.
pub(super) fn native<'w>(call: Call<'_, 'w>) -> Option<Term<'w>> {
    match (call.name, call.args) {
        ("divide", &[x, y]) => Some(x / y),
        ("recip", &[x]) => Some(1.0 / x),
        ("powr", _) => common(Call { name: "pow", accuracy: Accuracy::Native, ..call }),
        _ => common(Call { accuracy: Accuracy::Native, ..call }),
    }
}

/// Compares bits, as a device may take a subnormal number for zero.
fn next_after<'w>(x: Term<'w>, y: Term<'w>) -> Term<'w> {
    let rank = |x: Term<'w>| {
        let magnitude = (x.to_bits() << 1 >> 1).signed();
        magnitude.but(x.has_sign(), -magnitude)
    };
    let (from, to) = (rank(x), rank(y));
    let next = (from + 1).but(to.lt(from), from - 1);
    let sign = x.but(from.eq(0), y);
    next.abs()
        .bitcast(x.ty)
        .copy_sign(sign)
        .but(from.eq(to), y)
        .but(x.is_nan() | y.is_nan(), f64::NAN)
}
