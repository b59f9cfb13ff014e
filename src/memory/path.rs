//! Finds the access-chain indices that lead to a byte offset in a type.
//!
//! The search descends one level at a time, and enters a part only if every value that the offset
//! can take stays in it. The constant alone must never pick a member: with `float a[4], b[4]`,
//! clang turns `b[i - 1]` into `4 * i + 12`, and 12 lies in `a`.
//!
//! ```text
//! { [4 x float], [4 x float] }    4 * i + 12, 1 <= i <= 4    .1[i - 1]
//! [2 x [3 x float]]               4 * i                      [i / 3][i % 3]
//! { [4 x float], [4 x float] }    4 * i                      no path
//! ```
//!
//! The bounds are the offset's own, narrowed by the fact that an access lies inside its object.
//! Where the source language allows it, [subscripts] are also taken to stay in their arrays.

use smallvec::SmallVec;

use super::address::{Address, Root};
use super::object::Object;
use super::offset::{Offset, Span, gcd, remainder};
use super::subscripts;
use crate::ir::{Builder, Qualifiers, Type, TypeKind, Types, Value};

/// One level of a path.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Index {
    value: IndexValue,
    /// The type that it leads to.
    pub ty: Type,
}

#[derive(Clone, Debug, PartialEq)]
enum IndexValue {
    Constant(u32),
    /// Boxed, as it is large and most indices are constant.
    Quotient(Box<Quotient>),
}

/// `offset / stride`, modulo `len` if there is one.
#[derive(Clone, Debug, PartialEq)]
struct Quotient {
    offset: Offset,
    stride: u64,
    len: Option<u32>,
}

impl Index {
    fn member(index: u32, ty: Type) -> Self {
        Self { value: IndexValue::Constant(index), ty }
    }

    fn element(offset: Offset, stride: u64, len: Option<u32>, ty: Type) -> Self {
        match (offset.as_constant(), len) {
            (Some(bytes), None) => Self::member(bytes.div_euclid(stride as i64) as u32, ty),
            _ => Self { value: IndexValue::Quotient(Quotient { offset, stride, len }.into()), ty },
        }
    }

    pub fn emit(&self, builder: &mut Builder) -> Value {
        match &self.value {
            IndexValue::Constant(index) => builder.u32(*index),
            IndexValue::Quotient(quotient) => {
                let index = quotient.offset.emit(builder, quotient.stride);
                quotient.len.map_or(index, |len| remainder(builder, index, len.into()))
            }
        }
    }
}

pub(super) type Path = SmallVec<[Index; 3]>;

/// What lies at an offset.
#[derive(Debug)]
pub(super) enum Location {
    Part(Part),
    /// So many bytes that belong to no leaf.
    Padding(u64),
    /// Past either end of the object.
    Outside,
}

#[derive(Debug)]
pub(super) struct Part {
    pub path: Path,
    pub ty: Type,
    /// How far into the part the offset lies. Only for a leaf can it be more than 0.
    pub within: u64,
    /// If the part is an element or lane: the stride, and how many may follow, itself included.
    pub repeats: Option<(u64, u64)>,
}

/// How many bytes of an access lie before the offset asked about, and how many from it on. All are
/// inside the object, which keeps the offset that far from its ends.
pub(super) type Margins = (u64, u64);

/// Descends to the outermost part that starts at `address` and that `accept` takes, or else to the
/// scalar around it. `None` if no one path serves every value of the offset.
pub(super) fn locate(
    types: &Types,
    object: &Object,
    address: &Address,
    (before, after): Margins,
    accept: impl Fn(Type) -> bool,
) -> Option<Location> {
    let mut path = Path::new();
    let (ty, size) = extent(types, object, address.root);
    if let Root::Member(_, member) = address.root {
        path.push(Index::member(member, ty));
    }
    let clip = (before as i64, size as i64 - after.max(1) as i64);
    if address.offset.as_constant().is_some_and(|at| at < 0 || (at > 0 && at >= size as i64)) {
        return Some(Location::Outside);
    }
    let offset = subscripts::bounded(types, ty, address);
    Descent { types, path, ty, offset, clip, repeats: None }.run(accept)
}

/// The type and size of the part of `object` that offsets from `root` stay in.
pub(super) fn extent(types: &Types, object: &Object, root: Root) -> (Type, u64) {
    match root {
        Root::Member(_, member) => {
            let (ty, _) = types.part(object.shape, member);
            (ty, types.size(ty))
        }
        _ => (object.shape, object.size),
    }
}

/// Those of the innermost member on a path from `ty`.
pub(super) fn qualifiers(types: &Types, ty: Type, path: &[Index]) -> Qualifiers {
    let wholes = std::iter::once(ty).chain(path.iter().map(|index| index.ty));
    let members =
        wholes.zip(path).filter_map(|(whole, index)| match (types.kind(whole), &index.value) {
            (TypeKind::Struct(id), &IndexValue::Constant(member)) => {
                Some(types.struct_type(id).members[member as usize].qualifiers)
            }
            _ => None,
        });
    members.last().unwrap_or_default()
}

/// The element type, length and stride of an array or vector.
pub(super) fn sequence(types: &Types, ty: Type) -> Option<(Type, u32, u64)> {
    match types.kind(ty) {
        TypeKind::Array { element, len, stride } if stride > 0 => {
            Some((element, len, stride.into()))
        }
        TypeKind::Vector { element, lanes } => Some((element, lanes, types.size(element))),
        _ => None,
    }
}

/// The member of a struct that holds a byte, or else the bytes up to the next member.
pub(super) fn member_at(types: &Types, ty: Type, at: u64) -> Result<u32, u64> {
    let TypeKind::Struct(id) = types.kind(ty) else { return Err(1) };
    let members = &types.struct_type(id).members;
    let next = members.partition_point(|member| member.offset <= at);
    match next.checked_sub(1) {
        Some(index) if at < members[index].offset + types.size(members[index].ty) => {
            Ok(index as u32)
        }
        _ => Err(members.get(next).map_or(1, |member| member.offset - at)),
    }
}

/// The state of [`locate`], which has come down `path` to `ty`.
struct Descent<'a> {
    types: &'a Types,
    path: Path,
    ty: Type,
    /// From the start of `ty`.
    offset: Offset,
    /// What the levels above allow the offset to be.
    clip: Span,
    repeats: Option<(u64, u64)>,
}

impl Descent<'_> {
    fn run(mut self, accept: impl Fn(Type) -> bool) -> Option<Location> {
        while self.offset.as_constant() != Some(0) || !accept(self.ty) {
            let padding = match (sequence(self.types, self.ty), self.types.kind(self.ty)) {
                (Some(sequence), _) => self.enter_element(sequence)?,
                (None, TypeKind::Struct(_)) => self.enter_member()?,
                (None, _) => break,
            };
            if let Some(bytes) = padding {
                return Some(Location::Padding(bytes));
            }
        }
        let (first, last) = self.reachable();
        let within = u64::try_from(first).ok().filter(|_| first >= last)?;
        if within >= self.types.size(self.ty).max(1) {
            return Some(Location::Padding(1));
        }
        Some(Location::Part(Part { path: self.path, ty: self.ty, within, repeats: self.repeats }))
    }

    /// The least and greatest value that the offset can take.
    fn reachable(&self) -> Span {
        let Offset { constant, .. } = self.offset;
        let step = self.offset.granularity() as i64;
        if step == 0 {
            return (constant, constant);
        }
        let (low, high) = self.offset.span();
        let (low, high) = (low.max(self.clip.0), high.min(self.clip.1));
        (low + (constant - low).rem_euclid(step), high - (high - constant).rem_euclid(step))
    }

    /// `None` if the offset can reach several members. `Some(Some(_))` is the padding that it lies
    /// in.
    fn enter_member(&mut self) -> Option<Option<u64>> {
        let (first, last) = self.reachable();
        let index = match member_at(self.types, self.ty, u64::try_from(first).ok()?) {
            Ok(index) => index,
            Err(padding) => return (first >= last).then_some(Some(padding)),
        };
        let (member, start) = self.types.part(self.ty, index);
        let (start, size) = (start as i64, self.types.size(member) as i64);
        if last >= start + size {
            return None;
        }
        if first >= last {
            self.offset = Offset::constant(first);
        }
        self.offset.advance(-start);
        (self.clip, self.repeats) = ((first - start, last - start), None);
        self.enter(Index::member(index, member));
        Some(None)
    }

    /// Like [`Self::enter_member`]. The terms that are multiples of the stride become the index.
    fn enter_element(&mut self, (element, len, stride): (Type, u32, u64)) -> Option<Option<u64>> {
        let (_, last) = self.reachable();
        let is_constant = self.offset.terms.is_empty();
        if len > 0 && last >= i64::from(len) * stride as i64 {
            return is_constant.then_some(Some(1));
        }
        let mut inner = self.offset.clone();
        let terms = inner.take_multiples(stride);
        let (low, high) = inner.span();
        let whole = low.div_euclid(stride as i64) * stride as i64;
        if high - whole >= stride as i64 {
            return self.enter_by_division(element, stride).map(|()| None);
        }
        let left =
            if is_constant && len > 0 { u64::from(len) - whole as u64 / stride } else { u64::MAX };
        inner.advance(-whole);
        (self.offset, self.clip, self.repeats) = (inner, (0, high - whole), Some((stride, left)));
        self.enter(Index::element(Offset { constant: whole, terms }, stride, None, element));
        Some(None)
    }

    /// The inner subscripts may overrun their arrays, so every index is computed from the sum. That
    /// works through arrays without gaps, down to elements that the offset steps over whole.
    fn enter_by_division(&mut self, mut element: Type, mut stride: u64) -> Option<()> {
        let (offset, step) = (self.offset.clone(), self.offset.granularity());
        self.enter(Index::element(offset.clone(), stride, None, element));
        while gcd(step, stride) != stride {
            if let (TypeKind::Struct(_), 1) =
                (self.types.kind(element), self.types.part_count(element))
                && let (only, 0) = self.types.part(element, 0)
            {
                element = only;
                self.enter(Index::member(0, only));
                continue;
            }
            let (inner, len, inner_stride) = sequence(self.types, element)?;
            if u64::from(len) * inner_stride != stride {
                return None;
            }
            (element, stride) = (inner, inner_stride);
            self.enter(Index::element(offset.clone(), stride, Some(len), element));
        }
        self.offset = Offset::constant(offset.constant.rem_euclid(stride as i64));
        self.repeats = Some((stride, u64::MAX));
        Some(())
    }

    fn enter(&mut self, index: Index) {
        self.ty = index.ty;
        self.path.push(index);
    }
}
