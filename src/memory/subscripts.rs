//! Bounds subscripts by HLSL's promise that each stays inside its array.
//!
//! The difficulty is to tell which array that is. LLVM forgets the types in GEPs, and gathers the
//! constants of a chain at its end, so with `float a[4], b[4]` both `a[i + 3]` and `b[i - 1]` become
//! `4 * i + 12`. There are three ways to know:
//!
//! | If | The array is | Because |
//! |---|---|---|
//! | Every GEP is `inbounds` | The one that the constant lands in | Moving a constant out of its array drops the flag |
//! | It is in a `cbuffer`, right after a constant `inbounds` GEP | The one that starts there | clang leaves the flag off such subscripts. A merged constant would lack it too, and no function takes such a pointer |
//! | Only one array has its stride | That one | It subscripts some array |
//!
//! A mask or the like that lets an index run further overrules all three. What is still open is
//! [decided at run time](super::cases).

use super::address::Address;
use super::offset::{Offset, Span, Term};
use super::path::{member_at, sequence};
use crate::ir::{Type, TypeKind, Types};

/// How many parts of a type the search for an array looks at, which keeps it constant in time.
const SEARCH_LIMIT: usize = 1024;

/// The offset of an address in `ty`, with its subscripts bounded.
pub(super) fn bounded(types: &Types, ty: Type, address: &Address) -> Offset {
    let mut offset = address.offset.clone();
    if address.in_bounds && offset.terms.iter().any(Term::is_open) {
        bound_where_constant_lands(types, ty, &mut offset);
    }
    let mut rest = (offset.constant, offset.constant);
    for term in offset.terms.iter_mut().rev() {
        term.stay_in_array(rest);
        let (low, high) = term.span();
        rest = (rest.0 + low, rest.1 + high);
    }
    offset
}

/// The subscript may lead either way from the element that the constant lands in.
fn bound_where_constant_lands(types: &Types, ty: Type, offset: &mut Offset) {
    for (array, at) in enclosing(types, ty, offset.constant) {
        let Some((_, len @ 1.., stride)) = sequence(types, array) else { continue };
        let index = (at / stride) as u32;
        let steps = |term: &Term| term.is_open().then(|| term.elements_per_step(stride)).flatten();
        if let Some((steps, term)) = offset.terms.iter_mut().find_map(|it| Some((steps(it)?, it))) {
            term.assume_below((len - index).div_ceil(steps));
            term.behind = index / steps;
        }
    }
}

/// The bytes of the outermost array that starts at `start` in `ty`, if one with this stride does.
pub(super) fn array_at(types: &Types, ty: Type, start: i64, stride: i64) -> Option<Span> {
    let starting = enclosing(types, ty, start).filter(|&(_, at)| at == 0);
    let mut arrays = starting.filter_map(|(part, _)| sequence(types, part)).peekable();
    let &(_, len @ 1.., outer_stride) = arrays.peek()? else { return None };
    let span = (start, start + i64::from(len) * outer_stride as i64 - 1);
    arrays.any(|(.., each)| each as i64 == stride).then_some(span)
}

/// The bytes of the only array or vector with this stride in a `ty` that lies at `start`.
pub(super) fn only_array(types: &Types, ty: Type, start: i64, stride: i64) -> Option<Span> {
    // A part of an array's element has no one place.
    let (mut pending, mut found) = (vec![(ty, Some(start))], None);
    for _ in 0..SEARCH_LIMIT {
        let Some((part, start)) = pending.pop() else { return found };
        match (sequence(types, part), types.kind(part)) {
            (Some((element, len, each)), _) => {
                if each as i64 == stride {
                    let start = start.filter(|_| found.is_none() && len > 0)?;
                    found = Some((start, start + i64::from(len) * stride - 1));
                }
                pending.push((element, None));
            }
            (None, TypeKind::Struct(_)) => {
                let members = types.parts(part).take(SEARCH_LIMIT);
                pending.extend(members.map(|(ty, at)| (ty, start.map(|start| start + at as i64))));
            }
            (None, _) => {}
        }
    }
    None
}

/// The parts of `ty` that hold a byte, outermost first, each with the byte's offset in it.
fn enclosing(types: &Types, ty: Type, byte: i64) -> impl Iterator<Item = (Type, u64)> {
    let is_inside = |&(ty, at): &(Type, u64)| {
        sequence(types, ty).is_none_or(|(_, len, stride)| len == 0 || at / stride < len.into())
    };
    let whole = u64::try_from(byte).ok().map(|at| (ty, at)).filter(is_inside);
    std::iter::successors(whole, move |&(ty, at)| {
        let part = match sequence(types, ty) {
            Some((element, _, stride)) => (element, at % stride),
            None => {
                let (member, start) = types.part(ty, member_at(types, ty, at).ok()?);
                (member, at - start)
            }
        };
        Some(part).filter(is_inside)
    })
}
