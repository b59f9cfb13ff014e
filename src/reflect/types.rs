//! Names, and the description of a type with its members' offsets.

use std::cell::Cell;
use std::ops::Not;

use rspirv::dr::Operand;
use rustc_hash::FxHashMap;
use serde::Serialize;
use spirv::{BuiltIn, Decoration, Op, StorageClass, Word};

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
    /// The name of a struct.
    #[serde(skip_serializing_if = "Option::is_none")]
    type_name: Option<&'m str>,
    #[serde(flatten)]
    matrix: Option<MatrixLayout>,
}

/// Where the scalars of a matrix lie in memory.
#[derive(Serialize)]
struct MatrixLayout {
    /// In HLSL's terms, like the type's spelling: a row is what SPIR-V calls a column.
    matrix_order: &'static str,
    matrix_stride: u32,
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
    #[serde(skip_serializing_if = "Not::not")]
    relaxed_precision: bool,
}

/// What the module says about one member of a struct.
#[derive(Clone, Copy, Default)]
pub(super) struct MemberFacts<'m> {
    name: Option<&'m str>,
    pub offset: Option<u32>,
    pub matrix_stride: Option<u32>,
    /// In SPIR-V's terms.
    is_row_major: bool,
    is_relaxed: bool,
    pub built_in: Option<BuiltIn>,
    pub is_coherent: bool,
    pub is_read_only: bool,
}

/// A matrix has several vectors, and a scalar is one vector of one lane.
pub(super) struct Vectors {
    pub count: u32,
    pub lanes: u32,
    pub lane_size: u64,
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
                Some(Operand::Decoration(decoration)) => match decoration {
                    Decoration::Offset => facts.offset = note.literal(3),
                    Decoration::MatrixStride => facts.matrix_stride = note.literal(3),
                    Decoration::BuiltIn
                        if let Some(Operand::BuiltIn(it)) = note.operands.get(3) =>
                    {
                        facts.built_in = Some(*it);
                    }
                    Decoration::RowMajor => facts.is_row_major = true,
                    Decoration::RelaxedPrecision => facts.is_relaxed = true,
                    Decoration::Coherent => facts.is_coherent = true,
                    Decoration::NonWritable => facts.is_read_only = true,
                    _ => {}
                },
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
            Ok(Member {
                name: facts.name,
                offset: facts.offset,
                shape,
                relaxed_precision: facts.is_relaxed,
            })
        });
        let members: Vec<_> = members.collect::<Result<_>>()?;
        let end =
            |member: &Member| member.shape.size.saturating_add(member.offset.unwrap_or(0).into());
        let element_size = members.iter().map(end).max().unwrap_or_else(|| self.size(ty, facts));
        let size = array
            .iter()
            .rfold(element_size, |size, layer| span(layer.length.unwrap_or(0), layer.stride, size));
        let kind = self.index.kind(ty);
        let type_name = self.name(ty).filter(|_| matches!(kind, Type::Struct { .. }));
        let matrix_stride = facts.matrix_stride.filter(|_| matches!(kind, Type::Matrix { .. }));
        let matrix_order = if facts.is_row_major { "column_major" } else { "row_major" };
        let matrix =
            matrix_stride.map(|matrix_stride| MatrixLayout { matrix_order, matrix_stride });
        Ok(Shape { element: self.spelling(ty), array, size, members, type_name, matrix })
    }

    /// The size of a type that is neither an array nor a struct.
    fn size(&self, ty: Word, facts: MemberFacts) -> u64 {
        let Vectors { count, lanes, lane_size } = self.vectors(ty, facts);
        span(count, facts.matrix_stride, u64::from(lanes) * lane_size)
    }

    /// A type that is neither an array nor a struct, as the vectors that memory holds of it.
    pub fn vectors(&self, ty: Word, facts: MemberFacts) -> Vectors {
        let (column, columns, is_transposed) = match self.index.kind(ty) {
            Type::Matrix { element, count } => (element, count, facts.is_row_major),
            _ => (ty, 1, false),
        };
        let (scalar, rows) = self.index.shape(column);
        let lane_size = match self.index.kind(scalar) {
            // The host gives a bool as a `VkBool32`.
            Type::Bool => 4,
            Type::Pointer { class: StorageClass::PhysicalStorageBuffer, .. } => 8,
            _ => self.index.width(scalar).map_or(0, |bits| u64::from(bits / 8)),
        };
        let (count, lanes) = if is_transposed { (rows, columns) } else { (columns, rows) };
        Vectors { count, lanes, lane_size }
    }

    /// The name that HLSL has for a type.
    pub fn spelling(&self, ty: Word) -> String {
        match self.index.kind(ty) {
            Type::Vector { element, count } => format!("{}{count}", self.scalar_spelling(element)),
            Type::Matrix { element, count } => {
                let (scalar, lanes) = self.index.shape(element);
                format!("{}{count}x{lanes}", self.scalar_spelling(scalar))
            }
            Type::Struct { .. } => "struct".to_owned(),
            _ => self.scalar_spelling(ty),
        }
    }

    fn scalar_spelling(&self, ty: Word) -> String {
        match self.index.kind(ty) {
            Type::Bool => "bool".to_owned(),
            Type::Int { width, is_signed } => {
                let name = if is_signed { "int" } else { "uint" };
                if width == 32 { name.to_owned() } else { format!("{name}{width}_t") }
            }
            Type::Float { width: 16 } => "half".to_owned(),
            Type::Float { width: 32 } => "float".to_owned(),
            Type::Float { .. } => "double".to_owned(),
            _ => "opaque".to_owned(),
        }
    }
}

/// The distance from the start of the first of `count` things to the end of the last.
pub(super) fn span(count: u32, stride: Option<u32>, size: u64) -> u64 {
    let before_last = |others: u32| stride.map_or(size, u64::from).saturating_mul(others.into());
    count.checked_sub(1).map_or(0, |others| before_last(others).saturating_add(size))
}
