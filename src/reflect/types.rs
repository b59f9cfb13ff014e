//! Names, and the description of a type with its members' offsets.

use std::cell::Cell;

use rspirv::dr::Operand;
use rustc_hash::FxHashMap;
use serde::Serialize;
use spirv::{Decoration, Op, Word};

use crate::error::{Error, Result};
use crate::spv::{Index, Inspect, Type};

/// SPIR-V's own limit. It keeps the recursion short.
const MAX_DEPTH: u32 = 255;
/// A struct is written out at each use, so a few nested ones can ask for any number of members.
const MAX_MEMBERS: u32 = 1 << 20;

/// A type: an element, inside any layers of arrays.
#[derive(Serialize)]
pub(super) struct Shape<'m> {
    #[serde(rename = "type")]
    element: String,
    /// Outermost first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    array: Vec<Layer>,
    /// Up to the end of the last scalar, where an array of unknown length counts as empty.
    size: u64,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    members: Vec<Member<'m>>,
}

#[derive(Serialize)]
struct Layer {
    length: Option<u32>,
    stride: Option<u32>,
}

#[derive(Serialize)]
struct Member<'m> {
    name: Option<&'m str>,
    offset: Option<u32>,
    #[serde(flatten)]
    shape: Shape<'m>,
}

/// What the module says about one member of a struct.
#[derive(Clone, Copy, Default)]
pub(super) struct MemberFacts<'m> {
    name: Option<&'m str>,
    pub offset: Option<u32>,
    matrix_stride: Option<u32>,
    is_row_major: bool,
}

pub(super) struct Describer<'m> {
    pub index: &'m Index,
    names: FxHashMap<Word, &'m str>,
    members: FxHashMap<(Word, u32), MemberFacts<'m>>,
    members_described: Cell<u32>,
}

impl<'m> Describer<'m> {
    pub fn new(index: &'m Index) -> Self {
        let mut names = FxHashMap::default();
        let mut members = FxHashMap::<_, MemberFacts>::default();
        for note in index.module.debug_names.iter().chain(&index.module.annotations) {
            let Some(member) = note.literal(1) else {
                names.extend((note.op() == Op::Name).then(|| (note.id(0), note.string(1))));
                continue;
            };
            let facts = members.entry((note.id(0), member)).or_default();
            match note.operands.get(2) {
                Some(Operand::LiteralString(name)) => facts.name = Some(name),
                Some(Operand::Decoration(Decoration::Offset)) => facts.offset = note.literal(3),
                Some(Operand::Decoration(Decoration::RowMajor)) => facts.is_row_major = true,
                Some(Operand::Decoration(Decoration::MatrixStride)) => {
                    facts.matrix_stride = note.literal(3);
                }
                _ => {}
            }
        }
        Self { index, names, members, members_described: Cell::new(0) }
    }

    pub fn name(&self, id: Word) -> Option<&'m str> {
        self.names.get(&id).copied()
    }

    /// The type and the facts of each member of `ty`, if it is a struct.
    pub fn members(&self, ty: Word) -> impl Iterator<Item = (Word, MemberFacts<'m>)> {
        let definition = self.index.global(ty).filter(|it| it.op() == Op::TypeStruct);
        let facts = (0..).map(move |member| self.members.get(&(ty, member)).copied());
        definition.into_iter().flat_map(Inspect::ids).zip(facts.map(Option::unwrap_or_default))
    }

    pub fn shape(&self, ty: Word) -> Result<Shape<'m>> {
        self.nested_shape(ty, MemberFacts::default(), 0)
    }

    fn nested_shape(&self, mut ty: Word, facts: MemberFacts, depth: u32) -> Result<Shape<'m>> {
        self.members_described.update(|count| count + 1);
        if depth > MAX_DEPTH || self.members_described.get() > MAX_MEMBERS {
            return Err(Error::limit("the module's structs are too deeply nested to describe"));
        }
        let mut array = Vec::new();
        while let Type::Array { element, length } = self.index.kind(ty) {
            let stride = self.index.decoration_value(ty, Decoration::ArrayStride);
            array.push(Layer { length, stride });
            ty = element;
        }
        let members = self.members(ty).map(|(member, facts)| {
            let shape = self.nested_shape(member, facts, depth + 1)?;
            Ok(Member { name: facts.name, offset: facts.offset, shape })
        });
        let members: Vec<_> = members.collect::<Result<_>>()?;
        let end =
            |member: &Member| member.shape.size.saturating_add(member.offset.unwrap_or(0).into());
        let element_size = members.iter().map(end).max().unwrap_or_else(|| self.size(ty, facts));
        let size = array
            .iter()
            .rfold(element_size, |size, layer| span(layer.length.unwrap_or(0), layer.stride, size));
        Ok(Shape { element: self.spelling(ty), array, size, members })
    }

    /// The size of a scalar, a vector or a matrix.
    pub fn size(&self, ty: Word, facts: MemberFacts) -> u64 {
        let (column, columns) = match self.index.kind(ty) {
            Type::Matrix { element, count } => (element, count),
            _ => (ty, 1),
        };
        let (scalar, rows) = self.index.shape(column);
        // The host gives a bool as a `VkBool32`.
        let bytes = self.index.width(scalar).map_or(0, |bits| if bits == 1 { 4 } else { bits / 8 });
        let (count, lanes) = if facts.is_row_major { (rows, columns) } else { (columns, rows) };
        span(count, facts.matrix_stride, u64::from(lanes) * u64::from(bytes))
    }

    /// The name that HLSL has for a type.
    fn spelling(&self, ty: Word) -> String {
        match self.index.kind(ty) {
            Type::Bool => "bool".to_owned(),
            Type::Int { width, is_signed } => {
                let name = if is_signed { "int" } else { "uint" };
                if width == 32 { name.to_owned() } else { format!("{name}{width}_t") }
            }
            Type::Float { width: 16 } => "half".to_owned(),
            Type::Float { width: 32 } => "float".to_owned(),
            Type::Float { .. } => "double".to_owned(),
            Type::Vector { element, count } => format!("{}{count}", self.spelling(element)),
            Type::Matrix { element, count } => {
                let (scalar, lanes) = self.index.shape(element);
                format!("{}{count}x{lanes}", self.spelling(scalar))
            }
            Type::Struct { .. } => "struct".to_owned(),
            Type::Array { .. } | Type::Pointer { .. } | Type::Handle | Type::Other => {
                "opaque".to_owned()
            }
        }
    }
}

/// The distance from the start of the first of `count` things to the end of the last.
pub(super) fn span(count: u32, stride: Option<u32>, size: u64) -> u64 {
    let before_last = |others: u32| stride.map_or(size, u64::from).saturating_mul(others.into());
    count.checked_sub(1).map_or(0, |others| before_last(others).saturating_add(size))
}
