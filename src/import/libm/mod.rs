//! The mathematical functions that Vulkan lacks, or has only roughly, for all languages.
//!
//! Vulkan has no transcendental function of doubles, and those of floats are accurate only near
//! zero and undefined outside their domains. These are each written once for both widths, as an
//! exact reduction to a short interval and a Taylor series whose length suits the width. They
//! handle every special value as C does, and use no fused operation. `docs/kernels.md` gives their
//! errors.

mod exponential;
mod pair;
mod power;
mod remainder;
mod special;
mod trigonometric;

pub(super) use power::range_scale;

use super::formula::{Routine, Term};
use crate::ir::{Binary, Math, Op, Type};

/// Each function's name, as OpenCL C has it, with its number of parameters and its body.
const ROUTINES: &[(&str, usize, Routine)] = &[
    ("exp", 1, |it| exponential::exp(it[0])),
    ("exp2", 1, |it| exponential::exp2(it[0])),
    ("exp10", 1, |it| exponential::exp10(it[0])),
    ("expm1", 1, |it| exponential::expm1(it[0])),
    ("log", 1, |it| exponential::log(it[0])),
    ("log2", 1, |it| exponential::log2(it[0])),
    ("log10", 1, |it| exponential::log10(it[0])),
    ("log1p", 1, |it| exponential::log1p(it[0])),
    ("sinh", 1, |it| exponential::sinh(it[0])),
    ("cosh", 1, |it| exponential::cosh(it[0])),
    ("tanh", 1, |it| exponential::tanh(it[0])),
    ("asinh", 1, |it| exponential::asinh(it[0])),
    ("acosh", 1, |it| exponential::acosh(it[0])),
    ("atanh", 1, |it| exponential::atanh(it[0])),
    ("pow", 2, |it| power::pow(it[0], it[1])),
    ("pow.approximate", 2, |it| power::approximate_pow(it[0], it[1])),
    ("powr", 2, |it| power::powr(it[0], it[1])),
    ("pown", 2, |it| power::pown(it[0], it[1].signed())),
    ("rootn", 2, |it| power::rootn(it[0], it[1].signed())),
    ("cbrt", 1, |it| power::cbrt(it[0])),
    ("hypot", 2, |it| power::hypot(it[0], it[1])),
    ("sin", 1, |it| trigonometric::sin(it[0])),
    ("cos", 1, |it| trigonometric::cos(it[0])),
    ("tan", 1, |it| trigonometric::tan(it[0])),
    ("sinpi", 1, |it| trigonometric::sinpi(it[0])),
    ("cospi", 1, |it| trigonometric::cospi(it[0])),
    ("tanpi", 1, |it| trigonometric::sinpi(it[0]) / trigonometric::cospi(it[0])),
    ("asin", 1, |it| trigonometric::asin(it[0]).radians()),
    ("acos", 1, |it| trigonometric::acos(it[0]).radians()),
    ("atan", 1, |it| trigonometric::atan2(it[0], it[0].of(1)).radians()),
    ("atan2", 2, |it| trigonometric::atan2(it[0], it[1]).radians()),
    ("asinpi", 1, |it| trigonometric::asin(it[0]).half_turns()),
    ("acospi", 1, |it| trigonometric::acos(it[0]).half_turns()),
    ("atanpi", 1, |it| trigonometric::atan2(it[0], it[0].of(1)).half_turns()),
    ("atan2pi", 2, |it| trigonometric::atan2(it[0], it[1]).half_turns()),
    ("erf", 1, |it| special::erf(it[0])),
    ("erfc", 1, |it| special::erfc(it[0])),
    ("tgamma", 1, |it| special::tgamma(it[0])),
    ("lgamma", 1, |it| special::lgamma(it[0])),
    ("fmod", 2, |it| remainder::fmod(it[0], it[1])),
    ("remainder", 2, |it| remainder::nearest(it[0], it[1])[0]),
    ("remainder.quotient", 2, |it| remainder::nearest(it[0], it[1])[1]),
];

/// Calls the function of this name on each lane. Halves are computed as floats.
pub(super) fn call<'w>(name: &str, args: &[Term<'w>]) -> Option<Term<'w>> {
    let &(name, _, routine) = ROUTINES.iter().find(|it| (it.0, it.1) == (name, args.len()))?;
    let first = Some(args[0]).filter(|it| it.is_float())?;
    let widen = |arg: Term<'w>| if arg.ty == Type::F16 { arg.convert(Type::F32) } else { arg };
    let lanes = (0..first.lanes()).map(|lane| {
        let args: Vec<_> = args.iter().map(|&arg| widen(first.of(arg).lane(lane))).collect();
        first.writer.call(name, routine, &args)
    });
    Some(first.writer.vector(lanes).convert(first.ty))
}

/// What the input asks of a function that Vulkan also has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Accuracy {
    /// A shader expects Vulkan's own instruction.
    Native,
    /// A call with `afn`, for which the errors of OpenCL's relaxed mode will do.
    Relaxed,
    Full,
}

/// Applies `op`, by one of our functions unless Vulkan's instruction is accurate enough.
pub(super) fn apply<'w>(op: Op, args: &[Term<'w>], accuracy: Accuracy) -> Option<Term<'w>> {
    let first = *args.first()?;
    // Such a power is multiplied out.
    let has_small_exponent = op == Op::Math(Math::Pow)
        && args.get(1).is_some_and(|exponent| {
            first
                .writer
                .body(|body| body.importer.module.pool.small_exponent(exponent.value).is_some())
        });
    let is_missing = first.scalar_type() == Type::F64 && op != Op::Binary(Binary::FRem);
    match replacement(op).filter(|_| !has_small_exponent) {
        Some((name, _)) if is_missing || accuracy == Accuracy::Full => call(name, args),
        Some((_, Some(relaxed))) if accuracy == Accuracy::Relaxed => call(relaxed, args),
        _ => Some(first.writer.emit(op, first.ty, args)),
    }
}

/// Whether [`apply`] may do anything but emit `op`.
pub(super) fn replaces(op: Op) -> bool {
    replacement(op).is_some()
}

/// Our function for `op`, and the one for relaxed accuracy if Vulkan's instruction falls short.
fn replacement(op: Op) -> Option<(&'static str, Option<&'static str>)> {
    let always = |name| (name, Some(name));
    let Op::Math(math) = op else {
        return (op == Op::Binary(Binary::FRem)).then(|| always("fmod"));
    };
    Some(match math {
        Math::Sin => ("sin", None),
        Math::Cos => ("cos", None),
        Math::Tan => ("tan", None),
        Math::Asin => ("asin", None),
        Math::Acos => ("acos", None),
        Math::Atan => ("atan", None),
        Math::Exp => ("exp", None),
        Math::Exp2 => ("exp2", None),
        Math::Exp10 => ("exp10", None),
        Math::Log => ("log", None),
        Math::Log2 => ("log2", None),
        Math::Log10 => ("log10", None),
        Math::Pow => ("pow", Some("pow.approximate")),
        Math::Atan2 => always("atan2"),
        Math::Sinh => always("sinh"),
        Math::Cosh => always("cosh"),
        Math::Tanh => always("tanh"),
        Math::Asinh => always("asinh"),
        Math::Acosh => always("acosh"),
        Math::Atanh => always("atanh"),
        _ => return None,
    })
}

/// `single` for a float, and `double` for a double.
fn by_width<T>(x: Term, single: T, double: T) -> T {
    if x.width() == 64 { double } else { single }
}

/// The sum of `coefficient(k) * x^k` over the first `count` values of `k`, by Horner's rule.
fn series(x: Term, count: u32, coefficient: impl Fn(u32) -> f64) -> Term {
    (0..count - 1).rev().fold(x.of(coefficient(count - 1)), |sum, k| sum * x + coefficient(k))
}

fn factorial(n: u32) -> f64 {
    (1..=n).map(f64::from).product()
}

/// 1 for an even `k`, and -1 for an odd one.
fn alternate(k: u32) -> f64 {
    if k.is_multiple_of(2) { 1.0 } else { -1.0 }
}

fn is_whole(x: Term) -> Term {
    x.floor().eq(x)
}

/// Whether a float is an odd whole number.
pub(super) fn is_odd(x: Term) -> Term {
    is_whole(x) & !is_whole(x * 0.5)
}
