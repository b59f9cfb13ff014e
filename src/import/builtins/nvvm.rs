//! CUDA's device functions: NVVM's intrinsics, and those of libdevice that a module leaves undefined.

use spirv::{BuiltIn, Scope};

use super::conversions::{Conversion, Rounding, to_half};
use super::integers::high_product;
use super::work_items::{self, ALL_FENCES, emit_barrier, memory_barrier, synchronize};
use super::{Call, atomics, c_library, maths, warps};
use crate::import::formula::Term;
use crate::import::libm::Accuracy;
use crate::ir::{Atomic, AtomicOp, Flags, Math, MemoryKind, Ordering, Type};

pub(super) fn intrinsic<'w>(call: Call<'_, 'w>) -> Option<Term<'w>> {
    let writer = call.writer;
    let name = match call.name {
        "__nvvm_reflect" => "reflect",
        name => name.strip_prefix("llvm.nvvm.")?,
    };
    // Any result may be flushed to zero on Vulkan.
    let words: Vec<_> =
        name.split('.').filter(|word| !matches!(*word, "ftz" | "aligned")).collect();
    let fence = |scope| emit_barrier(writer, memory_barrier(ALL_FENCES, scope));
    Some(match (&words[..], call.args) {
        (["read", "ptx", "sreg", register, axis @ ("x" | "y" | "z")], []) => {
            let built_in = match *register {
                "tid" => BuiltIn::LocalInvocationId,
                "ntid" => BuiltIn::WorkgroupSize,
                "ctaid" => BuiltIn::WorkgroupId,
                "nctaid" => BuiltIn::NumWorkgroups,
                _ => return None,
            };
            work_items::extents(writer, built_in).lane((axis.as_bytes()[0] - b'x').into())
        }
        (["barrier", "cta", "sync", "all"], [_]) => {
            synchronize(writer, ALL_FENCES, Scope::Workgroup)
        }
        (["barrier", "cta", "red", operation, "all"], &[_, holds]) => match *operation {
            "popc" => count_in_workgroup(holds),
            "or" => count_in_workgroup(holds).ne(0),
            _ => count_in_workgroup(!holds).eq(0),
        },
        (["membar", "cta"], []) => fence(Scope::Workgroup),
        (["membar", "gl" | "sys"], []) => fence(Scope::Device),
        (["atomic", operation, "gen", _, extent, ..], &[pointer, ref operands @ ..]) => {
            let op = match *operation {
                "exch" => AtomicOp::Exchange,
                "cas" => AtomicOp::CompareExchange,
                "inc" => AtomicOp::IncrementWrap,
                "dec" => AtomicOp::DecrementWrap,
                // NVPTX reads these as signed.
                name => atomics::operation(name, operands.first()?.signed())?,
            };
            let scope = (*extent == "cta").then_some(Scope::Workgroup);
            atomics::emit(
                Atomic { op, ordering: Ordering::Relaxed, scope },
                pointer,
                operands,
                call.result,
            )
        }
        (["ldu", "global", ..], &[pointer, _]) => pointer.load(call.result),
        (["isspacep", "global"], &[pointer]) => work_items::is_in(pointer, MemoryKind::Global),
        (["isspacep", "shared"], &[pointer]) => work_items::is_in(pointer, MemoryKind::Workgroup),
        (["isspacep", "local"], &[pointer]) => work_items::is_in(pointer, MemoryKind::Private),
        (["reflect"], [_]) => writer.u32(0),
        (["nanosleep"], [_]) => writer.nothing(),
        (words, _) => return arithmetic(call, words).or_else(|| warps::build(call, words)),
    })
}

/// Waits for the workgroup, and counts the invocations for which a condition holds.
fn count_in_workgroup(holds: Term) -> Term {
    let writer = holds.writer;
    let count = writer.term(writer.body(|body| body.importer.workgroup_scratch(Type::I32, 1)));
    let steps = [
        (AtomicOp::Store, Some(writer.u32(0))),
        (AtomicOp::Add, Some(holds.resize(32))),
        (AtomicOp::Load, None),
    ];
    let [.., total] = steps.map(|(op, operand)| {
        synchronize(writer, ALL_FENCES, Scope::Workgroup);
        let ty = if op == AtomicOp::Store { Type::VOID } else { Type::I32 };
        atomics::emit(
            Atomic { op, ordering: Ordering::Relaxed, scope: None },
            count,
            operand.as_slice(),
            ty,
        )
    });
    total
}

fn arithmetic<'w>(call: Call<'_, 'w>, words: &[&str]) -> Option<Term<'w>> {
    let native = |name| maths::native(call.named(name));
    let signed = |x: Term<'w>, kind: &str| x.with_sign(!kind.starts_with('u'));
    let low_24 = |x| x << 8 >> 8;
    Some(match (words, call.args) {
        ([name @ ("sin" | "cos" | "rsqrt"), "approx", ..], _) => native(name)?,
        (["ex2", "approx", ..], _) => native("exp2")?,
        (["lg2", "approx", ..], _) => native("log2")?,
        (["sqrt", "approx" | "rn" | "f", ..], &[x]) => x.sqrt(),
        (["rcp", "approx" | "rn", ..], &[x]) => 1.0 / x,
        (["div", "approx" | "full" | "rn", ..], &[x, y]) => x / y,
        // These are never fused.
        (["add", "rn", _], &[x, y]) => (x + y).flagged(Flags::PRECISE),
        (["sub", "rn", _], &[x, y]) => (x - y).flagged(Flags::PRECISE),
        (["mul", "rn", _], &[x, y]) => (x * y).flagged(Flags::PRECISE),
        (["fma", "rn", _], &[a, b, c]) => a.math(Math::Fma, &[b, c]),
        ([name @ ("floor" | "ceil" | "trunc" | "fabs" | "fmin" | "fmax"), _], _) => native(name)?,
        (["round", _], &[x]) => x.round(),
        (["saturate", _], &[x]) => x.clamp(0, 1),
        (["mulhi", kind], &[x, y]) => high_product(signed(x, kind), y),
        (["mul24", kind], &[x, y]) => low_24(signed(x, kind)) * low_24(signed(y, kind)),
        (["sad", kind], &[x, y, sum]) => signed(x, kind).max(y) - signed(x, kind).min(y) + sum,
        (["prmt"], &[low, high, selector]) => permute_bytes(low, high, selector),
        (["f2h", "rn"], &[x]) => to_half(x, Rounding::Nearest),
        (["d2i", "lo"], &[x]) => x.to_bits().convert(Type::I32),
        (["d2i", "hi"], &[x]) => (x.to_bits() >> 32).convert(Type::I32),
        (["lohi", "i2d"], &[low, high]) => call.writer.vector([low, high]).bitcast(Type::F64),
        ([types, rounding], &[x]) => {
            let (from, to) =
                types.split_once('2').filter(|(_, to)| !matches!(*to, "h" | "half" | "tf32"))?;
            let rounding = Some(Rounding::named(rounding)?);
            Conversion { gives_signed: !to.starts_with('u'), saturates: true, rounding }
                .apply(signed(x, from), call.result)
        }
        _ => return None,
    })
}

/// Each of four nibbles names one of eight bytes, and its top bit asks for that byte's sign instead.
fn permute_bytes<'w>(low: Term<'w>, high: Term<'w>, selector: Term<'w>) -> Term<'w> {
    (0..4).fold(low.of(0), |result, position: i64| {
        let nibble = selector >> (4 * position);
        let byte = low.but((nibble & 4).ne(0), high) >> ((nibble & 3) << 3);
        let byte = byte.but((nibble & 8).ne(0), (byte << 24).signed() >> 31);
        result | (byte & 0xFF) << (8 * position)
    })
}

/// `__nv_NAME`, and the overloads of `min` and `max` that CUDA's headers declare.
pub(super) fn libdevice<'w>(call: Call<'_, 'w>) -> Option<Term<'w>> {
    let Some(name) = call.name.strip_prefix("__nv_") else {
        return matches!(call.name, "min" | "max").then(|| maths::opencl(call))?;
    };
    let (call, is_signed) = (call.named(name), !name.starts_with('u'));
    let count = |x: Term<'w>, op| x.math(op, &[]).convert(call.result);
    let truth = |holds: Term<'w>| holds.convert(call.result);
    Some(match (name, call.args) {
        ("fast_fdividef", &[x, y]) => x / y,
        ("byte_perm", &[low, high, selector]) => permute_bytes(low, high, selector & 0x7777),
        ("saturatef", &[x]) => x.clamp(0, 1),
        ("min" | "umin" | "llmin" | "ullmin", &[x, y]) => x.with_sign(is_signed).min(y),
        ("max" | "umax" | "llmax" | "ullmax", &[x, y]) => x.with_sign(is_signed).max(y),
        ("mulhi" | "umulhi" | "mul64hi" | "umul64hi", &[x, y]) => {
            high_product(x.with_sign(is_signed), y)
        }
        ("mul24" | "umul24" | "sad" | "usad", _) => {
            arithmetic(call, &[name.trim_start_matches('u'), name])?
        }
        ("clz" | "clzll", &[x]) => count(x, Math::LeadingZeros),
        ("popc" | "popcll", &[x]) => count(x, Math::BitCount),
        ("brev" | "brevll", &[x]) => count(x, Math::BitReverse),
        ("ffs" | "ffsll", &[x]) => (count(x, Math::TrailingZeros) + 1).but(x.eq(0), 0),
        ("isnanf" | "isnand", &[x]) => truth(x.is_nan()),
        ("isinff" | "isinfd", &[x]) => truth(x.is_infinite()),
        ("finitef" | "isfinited", &[x]) => truth(x.is_finite()),
        ("signbitf" | "signbitd", &[x]) => truth(x.has_sign()),
        (_, &[x]) if name.contains("_as_") => x.bitcast(call.result),
        _ if let Some(name) = name.strip_prefix("fast_") => {
            c_library::build(Call { name, accuracy: Accuracy::Native, ..call })?
        }
        // `fadd_rn`, `float2int_rz` and their kin.
        _ if let Some((operation, rounding)) = name.split_once('_') => match operation {
            _ if operation.contains('2') => arithmetic(call, &[operation, rounding])?,
            "fma" | "fmaf" => arithmetic(call, &["fma", rounding, ""])?,
            _ => arithmetic(call, &[operation.strip_prefix(['f', 'd'])?, rounding, ""])?,
        },
        _ => return c_library::build(call),
    })
}
