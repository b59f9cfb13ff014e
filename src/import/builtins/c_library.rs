//! What C, C++ and Rust take from their run-time libraries: maths, bytes, complex numbers, panics.

use super::{Call, maths};
use crate::import::formula::Term;
use crate::import::{libm, llvm};
use crate::ir::{Math, Op, Type};

/// Parts of the names of Rust's and Zig's panic machinery, which link-time optimisation defines.
const PANICS: [&str; 6] = [
    "4core9panicking",
    "3std9panicking",
    "rust_begin_unwind",
    "debug.defaultPanic",
    "debug.FullPanic",
    "debug.panicExtra",
];

/// Whether a call of `function` is a failure, such as a panic, `abort` or a failed assertion.
/// Any other function with a body may write its results before it traps.
pub(in crate::import) fn ends_invocation(function: llvm::Function) -> bool {
    let name = function.name();
    if function.has_body() {
        return function.has_attribute("noreturn") && PANICS.iter().any(|part| name.contains(part));
    }
    function.has_attribute("noreturn")
        || matches!(&*name, "abort" | "__assert_fail" | "__assertfail")
}

pub(super) fn build<'w>(call: Call<'_, 'w>) -> Option<Term<'w>> {
    let of_floats = || mathematical(call.named(call.name.strip_suffix('f')?));
    helper(call).or_else(|| mathematical(call)).or_else(of_floats)
}

/// By its name for `double`.
fn mathematical<'w>(call: Call<'_, 'w>) -> Option<Term<'w>> {
    Some(match (call.name, call.args) {
        ("lround" | "llround", &[x]) => x.math(Math::Round, &[]).convert(call.result),
        ("lrint" | "llrint", &[x]) => x.round().convert(call.result),
        ("sincos" | "sincospi", &[x, sine, cosine]) => {
            let names = if call.name == "sincos" { ["sin", "cos"] } else { ["sinpi", "cospi"] };
            let [sin, cos] = names.map(|name| maths::common(Call { name, args: &[x], ..call }));
            sine.store(sin?);
            cosine.store(cos?)
        }
        ("creal", args) => complex_parts(args)?[0],
        ("cimag", args) => complex_parts(args)?[1],
        ("conj", args) => complex_parts(args).map(|[x, y]| complex(call, [x, -y]))?,
        ("cabs", args) => libm::call("hypot", &complex_parts(args)?)?,
        ("carg", args) => complex_parts(args).and_then(|[x, y]| libm::call("atan2", &[y, x]))?,
        _ => return maths::common(call),
    })
}

fn helper<'w>(call: Call<'_, 'w>) -> Option<Term<'w>> {
    let writer = call.writer;
    let transfer = |op, args: &[Term<'w>]| {
        writer.emit(op, Type::VOID, args);
        args[0]
    };
    Some(match (call.name, call.args) {
        ("abs" | "labs" | "llabs", &[x]) => x.signed().abs(),
        ("__powisf2" | "__powidf2", &[x, n]) => x.math(Math::PowInt, &[n]),
        ("__mulsc3" | "__muldc3", &[a, b, c, d]) => complex(call, multiply([a, b], [c, d])),
        ("__divsc3" | "__divdc3", &[a, b, c, d]) => complex(call, divide([a, b], [c, d])),
        ("memcpy", args @ [_, _, _]) => transfer(Op::Copy { align: 1, may_overlap: false }, args),
        ("memmove", args @ [_, _, _]) => transfer(Op::Copy { align: 1, may_overlap: true }, args),
        ("memset", &[to, byte, length]) => {
            transfer(Op::Fill { align: 1 }, &[to, byte.convert(Type::I8), length])
        }
        ("memcmp" | "bcmp", args @ [_, _, _]) => writer.call("memcmp", compare_bytes, args),
        ("strlen", args @ [_]) => writer.call("strlen", string_length, args).convert(call.result),
        _ => return None,
    })
}

fn compare_bytes<'w>(parameters: &[Term<'w>]) -> Term<'w> {
    let (writer, length) = (parameters[0].writer, parameters[2].convert(Type::I32));
    let byte = |side: usize, at| parameters[side].advance(at, 1).load(Type::I8).convert(Type::I32);
    let [_, difference] = writer.repeat(
        [writer.u32(0); 2],
        |[at, difference]| at.lt(length) & difference.eq(0),
        |[at, _]| [at + 1, byte(0, at) - byte(1, at)],
    );
    difference
}

fn string_length<'w>(parameters: &[Term<'w>]) -> Term<'w> {
    let (text, writer) = (parameters[0], parameters[0].writer);
    writer.repeat([writer.u32(0)], |[at]| text.advance(at, 1).load(Type::I8).ne(0), |[at]| [at + 1])
        [0]
}

type Complex<'w> = [Term<'w>; 2];

/// A calling convention passes a complex number as two floats, or as a vector or array of them.
fn complex_parts<'w>(args: &[Term<'w>]) -> Option<Complex<'w>> {
    match *args {
        [real, imaginary] => Some([real, imaginary]),
        [both] => {
            let (part, _) = both.writer.types(|types| types.parts(both.ty).next())?;
            Some([0, 1].map(|index| both.part(index, part)))
        }
        _ => None,
    }
}

fn complex<'w>(call: Call<'_, 'w>, parts: Complex<'w>) -> Term<'w> {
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
