//! Finds the intrinsic that an undefined function's name stands for.

use super::table::{self, Intrinsic};
use crate::ir::Op;

/// A function called this and `a_b`, mangled or not, is the intrinsic `llvm.spv.a.b`. It lets a
/// header reach what clang has no built-in for.
const HEADER_PREFIX: &str = "__llspv_";

pub(crate) fn find(name: &str) -> Option<Intrinsic> {
    if let Some(name) = name.strip_prefix("llvm.") {
        return without_types(name).find_map(table::lookup);
    }
    match unmangled(name) {
        base if without_types(base).any(|it| it == "__spirv_SpecConstant") => {
            Some(Intrinsic::SpecConstant)
        }
        "__hlsl_wave_get_lane_index" => table::lookup("spv.subgroup.local.invocation.id"),
        base => match base.strip_prefix(HEADER_PREFIX) {
            Some(rest) => table::lookup(&format!("spv.{}", rest.replace('_', "."))),
            None => table::libm(name).or_else(|| table::libm(name.strip_suffix('f')?)),
        },
    }
}

/// The one operation that a function of the C library is, by its name for `double`.
pub(crate) fn libm_operation(name: &str) -> Option<Op> {
    if let Intrinsic::Direct(op) = table::libm(name)? { Some(op) } else { None }
}

/// Whether no other module could define a function of this name.
pub(crate) fn is_reserved(name: &str) -> bool {
    name.starts_with("llvm.") || unmangled(name).starts_with(HEADER_PREFIX)
}

/// Whether the mangled name of `__spirv_SpecConstant` says that its type is a signed integer.
pub(crate) fn has_signed_default(name: &str) -> bool {
    unmangled(name) != name && name.ends_with(['a', 's', 'i', 'l', 'x'])
}

/// `name`, and then each prefix of it that a type suffix follows, longest first.
fn without_types(name: &str) -> impl Iterator<Item = &str> {
    let ends = name.rmatch_indices('.').filter(|&(dot, _)| match &name.as_bytes()[dot + 1..] {
        [b'a' | b'f' | b'i' | b'p' | b'v', b'0'..=b'9', ..] => true,
        suffix => {
            suffix.starts_with(b"tspirv.")
                || suffix.starts_with(b"s_")
                || suffix.starts_with(b"sl_")
        }
    });
    std::iter::once(name).chain(ends.map(|(dot, _)| &name[..dot]))
}

/// The identifier in an Itanium-mangled name at global scope, or else `name` itself.
pub(crate) fn unmangled(name: &str) -> &str {
    let identifier = name.strip_prefix("_Z").and_then(|rest| {
        let (len, rest) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit())?);
        rest.get(..len.parse().ok()?)
    });
    identifier.unwrap_or(name)
}
