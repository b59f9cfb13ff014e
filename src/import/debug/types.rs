//! The source's types.
//!
//! Typedefs and qualifiers are seen through, as RenderDoc finds no members or sign behind them. A
//! struct behind a pointer has only its name, because SPIR-V's debug types cannot form a cycle.

use super::Reader;
use crate::import::llvm::{Metadata, Node};
use crate::ir::debug::{Encoding, Field, Part, SourceType, SourceTypeData, SourceTypeKind as Kind};
use crate::limits::{MAX_NESTING, MAX_OBJECT_BYTES};

/// The positions of operands.
const FILE: usize = 0;
const NAME: usize = 2;
const BASE: usize = 5;
const ELEMENTS: usize = 6;
const ANNOTATIONS: usize = 15;
const SIGNATURE_TYPES: usize = 5;
const ENUMERATOR_NAME: usize = 0;

const MAX_BITS: u64 = 8 * MAX_OBJECT_BYTES;

fn tag<'n>(node: &'n Node) -> &'n str {
    node.field("tag").and_then(|tag| tag.strip_prefix("DW_TAG_")).unwrap_or_default()
}

fn is_record(node: &Node) -> bool {
    matches!(tag(node), "structure_type" | "class_type" | "union_type")
}

fn is_transparent(node: &Node) -> bool {
    matches!(
        tag(node),
        "typedef" | "const_type" | "volatile_type" | "restrict_type" | "atomic_type"
    )
}

/// A type without its typedefs and qualifiers.
fn resolved(ty: Metadata) -> Option<Node> {
    let inwards = std::iter::successors(Node::new(ty), |node| Node::new(node.operand(BASE)?));
    inwards.take(MAX_NESTING).find(|node| !is_transparent(node))
}

/// What a reference refers to, or a pointer if it `is_this`.
pub(super) fn referent(ty: Metadata, is_this: bool) -> Option<Metadata> {
    let node = resolved(ty)?;
    let is_reference =
        tag(&node).ends_with("reference_type") || is_this && tag(&node) == "pointer_type";
    node.operand(BASE).filter(|_| is_reference)
}

impl<'m> Reader<'_, 'm> {
    pub(super) fn ty(&mut self, ty: Option<Metadata<'m>>) -> SourceType {
        self.nested(ty, 0)
    }

    /// The result and the parameters of a `DISubroutineType`.
    pub(super) fn signature(
        &mut self,
        ty: Option<Metadata<'m>>,
    ) -> (Option<SourceType>, Vec<SourceType>) {
        let types = ty.and_then(Node::new).map(|it| it.list(SIGNATURE_TYPES)).unwrap_or_default();
        let result = types.first().copied().flatten().map(|ty| self.ty(Some(ty)));
        (result, types.iter().skip(1).map(|&ty| self.ty(ty)).collect())
    }

    fn nested(&mut self, ty: Option<Metadata<'m>>, depth: usize) -> SourceType {
        let Some(metadata) = ty.filter(|_| depth < MAX_NESTING) else { return self.opaque("void") };
        let known = self.nodes.types.get(&metadata).copied().unwrap_or_else(|| {
            self.nodes.types.insert(metadata, None);
            let ty = Node::new(metadata).map(|node| self.describe(&node, depth + 1));
            self.nodes.types.insert(metadata, ty);
            ty
        });
        known.unwrap_or_else(|| self.opaque("void"))
    }

    fn opaque(&mut self, name: &str) -> SourceType {
        *self.nodes.opaque_types.entry(name.to_owned()).or_insert_with_key(|name| {
            let (name, kind) = (name.clone(), Kind::Opaque);
            self.info.types.push(SourceTypeData { name, bits: 0, position: None, kind })
        })
    }

    fn describe(&mut self, node: &Node<'m>, depth: usize) -> SourceType {
        let (name, position) = (node.string(NAME).unwrap_or_default(), self.position(node, FILE));
        let bits = node.number("size").filter(|&bits| bits <= MAX_BITS).unwrap_or(0);
        if is_transparent(node) {
            let base = self.nested(node.operand(BASE), depth);
            if tag(node) == "typedef" {
                let data = &mut self.info.types[base];
                if data.name.is_empty() {
                    data.name.clone_from(&name);
                }
                self.info.types.push(SourceTypeData {
                    name,
                    bits,
                    position,
                    kind: Kind::Alias(base),
                });
            }
            return base;
        }
        let kind = match tag(node) {
            _ if node.class() == "DIBasicType" => basic(node, bits),
            _ if node.has_flag("DIFlagFwdDecl") => None,
            _ if is_record(node) => Some(self.record(node, depth)),
            "pointer_type" | "reference_type" | "rvalue_reference_type" => {
                Some(Kind::Pointer(self.pointee(node.operand(BASE), depth)))
            }
            "array_type" => self.array(node, depth),
            "enumeration_type" => self.enumeration(node, bits, depth),
            _ => None,
        };
        let kind = kind.unwrap_or(Kind::Opaque);
        self.info.types.push(SourceTypeData { name, bits, position, kind })
    }

    fn pointee(&mut self, ty: Option<Metadata<'m>>, depth: usize) -> SourceType {
        match ty.and_then(resolved).filter(is_record) {
            Some(record) => self.opaque(&record.string(NAME).unwrap_or_default()),
            None => self.nested(ty, depth),
        }
    }

    /// Its bases and the members that each object has. A Rust enum has neither.
    fn record(&mut self, node: &Node<'m>, depth: usize) -> Kind {
        let members = node.list(ELEMENTS).into_iter().flatten().filter_map(Node::new);
        let fields = members.filter_map(|member| {
            let is_own =
                !member.has_flag("DIFlagStaticMember") && !member.has_flag("DIFlagVirtual");
            (is_own && matches!(tag(&member), "member" | "inheritance")).then_some(())?;
            let offset = member.number("offset").unwrap_or(0).min(MAX_BITS);
            let ty = self.nested(member.operand(BASE), depth);
            let data = &self.info.types[ty];
            let is_integer = self.info.scalar(ty).is_some_and(|it| it.0 != Encoding::Float);
            let is_bitfield = is_integer && member.has_flag("DIFlagBitField");
            let width = member.number("size").filter(|&width| is_bitfield && width > 0);
            let part = Part { ty, offset, bits: width.unwrap_or(data.bits).min(data.bits) };
            let name = member.string(NAME).unwrap_or_else(|| data.name.clone());
            Some(Field { name, position: self.position(&member, FILE), part })
        });
        let fields: Vec<_> = fields.collect();
        let is_union = tag(node) == "union_type";
        if fields.is_empty() { Kind::Opaque } else { Kind::Record { fields, is_union } }
    }

    /// An array, a vector or a matrix. An array without a constant length has the length 0.
    fn array(&mut self, node: &Node<'m>, depth: usize) -> Option<Kind> {
        let ranges = node.list(ELEMENTS).into_iter().take(MAX_NESTING - depth);
        let counts = ranges.map(|range| Node::new(range?)?.number("count"));
        let counts: Vec<u32> = counts.map(Option::unwrap_or_default).collect();
        let (&count, inner) = counts.split_first()?;
        let mut element = self.nested(node.operand(BASE), depth + inner.len());
        for &count in inner.iter().rev() {
            let bits = self.info.types[element].bits.saturating_mul(count.into()).min(MAX_BITS);
            let (name, kind) = (String::new(), Kind::Array { element, count });
            element = self.info.types.push(SourceTypeData { name, bits, position: None, kind });
        }
        let data = &self.info.types[element];
        (data.bits.saturating_mul(count.into()) <= MAX_BITS).then_some(())?;
        Some(match (&data.kind, count) {
            (Kind::Basic { .. }, 2..=4) if node.has_flag("DIFlagVector") => {
                Kind::Vector { lane: element, count }
            }
            (Kind::Vector { .. }, 2..=4) if let Some(order) = matrix_order(node) => {
                Kind::Matrix { vector: element, count, is_column_major: order == "column_major" }
            }
            _ => Kind::Array { element, count },
        })
    }

    fn enumeration(&mut self, node: &Node<'m>, bits: u64, depth: usize) -> Option<Kind> {
        let underlying = match node.operand(BASE) {
            Some(base) => self.nested(Some(base), depth),
            None => {
                let (name, kind) = ("int".to_owned(), number(Encoding::Signed, bits)?);
                self.info.types.push(SourceTypeData { name, bits, position: None, kind })
            }
        };
        let enumerators = node.list(ELEMENTS).into_iter().flatten().filter_map(|enumerator| {
            let enumerator = Node::new(enumerator)?;
            Some((enumerator.string(ENUMERATOR_NAME)?, enumerator.number("value")?))
        });
        let data = &self.info.types[underlying];
        (matches!(data.kind, Kind::Basic { .. }) && data.bits == bits)
            .then(|| Kind::Enum { underlying, enumerators: enumerators.collect() })
    }
}

fn basic(node: &Node, bits: u64) -> Option<Kind> {
    let encoding = match node.field("encoding")?.strip_prefix("DW_ATE_")? {
        "boolean" => Encoding::Boolean,
        // No encoding tells bfloat16 from IEEE's half.
        "float" if bits > 8 && !node.string(NAME)?.contains("bf16") => Encoding::Float,
        "signed" | "signed_char" => Encoding::Signed,
        "unsigned" | "unsigned_char" | "UTF" => Encoding::Unsigned,
        _ => return None,
    };
    number(encoding, bits)
}

fn number(encoding: Encoding, bits: u64) -> Option<Kind> {
    matches!(bits, 8 | 16 | 32 | 64).then_some(Kind::Basic { encoding, held: bits as u32 })
}

/// DWARF has no matrices, so an annotation marks the arrays that are such.
fn matrix_order(array: &Node) -> Option<String> {
    array.list(ANNOTATIONS).into_iter().flatten().find_map(|annotation| {
        (annotation.operand(0)?.as_string()? == "llspv.matrix").then_some(())?;
        Some(annotation.operand(1)?.as_string()?.into_owned())
    })
}
