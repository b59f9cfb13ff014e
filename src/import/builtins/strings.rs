//! The functions of `<string.h>` that libraries use, and that optimisers make of loops.

use super::Call;
use crate::import::body::Body;
use crate::import::formula::Term;
use crate::ir::{Op, Type};

pub(super) fn build<'w>(call: Call<'_, 'w>) -> Option<Term<'w>> {
    let writer = call.writer;
    let copy = |may_overlap, args: [Term<'w>; 3]| {
        writer.emit(Op::Copy { align: 1, may_overlap }, Type::VOID, &args);
        args[0]
    };
    // No object is this long.
    let unlimited = || writer.u32(u32::MAX);
    // The type of `wanted` is that of the elements.
    let search = |start, wanted, limit| writer.call("search", search, &[start, wanted, limit]);
    let length = |text, ty| search(text, writer.bits(ty, 0), unlimited());
    let find = |start: Term<'w>, wanted: Term<'w>, limit: Term<'w>| {
        let at = search(start, wanted.convert(Type::I8), limit);
        at.lt(limit).select(start.advance(at, 1), writer.build(|it| it.zero(Type::POINTER)))
    };
    let compare = |a, b, limit, are_strings: bool| {
        writer.call("compare", compare, &[a, b, limit, writer.bits(Type::BOOL, are_strings.into())])
    };
    let count = |size: Term<'w>| size.resize(64).min(i64::from(u32::MAX)).convert(Type::I32);
    let copy_string = |to, from| copy(false, [to, from, length(from, Type::I8) + 1]);
    Some(match (call.name, call.args) {
        ("memcpy", &[to, from, size]) => copy(false, [to, from, size]),
        ("memmove", &[to, from, size]) => copy(true, [to, from, size]),
        ("memset", &[to, byte, size]) => {
            writer.emit(Op::Fill { align: 1 }, Type::VOID, &[to, byte.convert(Type::I8), size]);
            to
        }
        ("memcmp" | "bcmp", &[a, b, size]) => compare(a, b, size.convert(Type::I32), false),
        ("memchr", &[start, byte, size]) => find(start, byte, count(size)),
        ("strlen", &[text]) => length(text, Type::I8).convert(call.result),
        ("wcslen", &[text]) => length(text, writer.body(wide_character)).convert(call.result),
        ("strcmp", &[a, b]) => compare(a, b, unlimited(), true),
        ("strncmp", &[a, b, size]) => compare(a, b, count(size), true),
        ("strchr", &[text, byte]) => find(text, byte, length(text, Type::I8) + 1),
        ("strcpy", &[to, from]) => copy_string(to, from),
        ("stpcpy", &[to, from]) => copy_string(to, from).advance(length(from, Type::I8), 1),
        ("strcat", &[to, from]) => {
            copy_string(to.advance(length(to, Type::I8), 1), from);
            to
        }
        _ => return None,
    })
}

/// The type of `wchar_t`.
fn wide_character(body: &mut Body) -> Type {
    if body.importer.input.triple().contains("windows") { Type::I16 } else { Type::I32 }
}

/// The index of the first element that is `wanted`, or else `limit`.
fn search<'w>(parameters: &[Term<'w>]) -> Term<'w> {
    let ([start, wanted, limit], writer) =
        ([0, 1, 2].map(|at| parameters[at]), parameters[0].writer);
    let stride = u64::from(wanted.width() / 8);
    // Finding it lowers the limit, so that nothing past the limit is read.
    let [_, end] = writer.repeat(
        [writer.u32(0), limit],
        |[at, end]| at.lt(end),
        |[at, end]| [at + 1, end.but(start.advance(at, stride).load(wanted.ty).eq(wanted), at)],
    );
    end
}

/// The difference of the first bytes that differ, before `limit` and before the end of a string.
fn compare<'w>(parameters: &[Term<'w>]) -> Term<'w> {
    let ([a, b, limit, are_strings], writer) =
        ([0, 1, 2, 3].map(|at| parameters[at]), parameters[0].writer);
    let [.., difference] = writer.repeat(
        [writer.u32(0), limit, writer.u32(0)],
        |[at, end, difference]| at.lt(end) & difference.eq(0),
        |[at, end, _]| {
            let [x, y] = [a, b].map(|side| side.advance(at, 1).load(Type::I8).convert(Type::I32));
            [at + 1, end.but(are_strings & x.eq(0), at), x - y]
        },
    );
    difference
}
