//! The debug types of HLSL's types, with the offsets that they have in [memory](super::super::types).

use super::super::types::{field_order, is_transposed};
use super::super::{Emitter, Quoted};
use crate::hlsl::grow;
use crate::hlsl::syntax::Order;
use crate::hlsl::types::object::Family;
use crate::hlsl::types::{Enum, Object, Scalar, Shape, Struct, Type};

/// The number of a type's node, and its size and alignment in bits.
#[derive(Clone, Copy)]
pub(super) struct Described {
    pub node: u32,
    /// `None` if inline SPIR-V decides it.
    layout: Option<(u64, u64)>,
}

const HANDLE_BITS: u64 = 64;

impl<'a> Emitter<'a, '_> {
    /// A type whose own matrices are stored in `order`.
    pub(super) fn debug_type(&mut self, ty: Type<'a>, order: Order) -> Described {
        let key = (ty, is_transposed(ty, order).then_some(order));
        if let Some(&known) = self.info().types.get(&key) {
            return known;
        }
        let described = grow(|| match ty {
            Type::Numeric(scalar, shape) if order == Order::ByElements => {
                self.debug_type(self.as_elements(scalar, shape), Order::RowMajor)
            }
            Type::Numeric(scalar, shape) => self.debug_number(scalar, shape, order),
            Type::Enum(definition) => self.debug_enum(definition),
            Type::Array(&element @ Type::Object(_), 0) => self.debug_type(element, order),
            Type::Array(&element, length) => {
                let element = self.debug_type(element, order);
                self.debug_array(element, length, "")
            }
            Type::Struct(definition) => self.debug_struct(definition),
            Type::Object(object) => self.debug_object(object),
            Type::Void | Type::String | Type::Error => self.debug_opaque(ty, Some((0, 8))),
        });
        self.info().types.insert(key, described);
        described
    }

    fn debug_number(&mut self, scalar: Scalar, shape: Shape, order: Order) -> Described {
        if shape.is_grid() {
            let (rows, columns) = shape.extents();
            let (count, lanes, order) = match order {
                Order::RowMajor => (rows, columns, "row_major"),
                _ => (columns, rows, "column_major"),
            };
            let vector = self.debug_type(Type::vector(scalar, lanes), Order::RowMajor);
            let fields = format!(", annotations: !{{!{{!\"llspv.matrix\", !\"{order}\"}}}}");
            return self.debug_array(vector, count, &fields);
        } else if shape.count() > 1 {
            let lane = self.debug_type(Type::of(scalar), Order::RowMajor);
            return self.debug_array(lane, shape.count(), ", flags: DIFlagVector");
        }
        let encoding = match scalar {
            Scalar::Bool => "boolean",
            _ if scalar.is_float() => "float",
            _ if scalar.is_signed() => "signed",
            _ => "unsigned",
        };
        let (name, bits) = (Quoted(scalar.name()), u64::from(scalar.bits()));
        let node = format!("!DIBasicType(name: {name}, size: {bits}, encoding: DW_ATE_{encoding})");
        Described { node: self.metadata(|_| node), layout: Some((bits, bits)) }
    }

    /// Each of `fields` follows a comma.
    fn debug_array(&mut self, element: Described, count: u32, fields: &str) -> Described {
        let layout = element.layout.map(|(bits, align)| (bits.saturating_mul(count.into()), align));
        let node = format!(
            "!DICompositeType(tag: DW_TAG_array_type, baseType: !{}, size: {}, \
             elements: !{{!DISubrange(count: {count})}}{fields})",
            element.node,
            layout.map_or(0, |(bits, _)| bits)
        );
        Described { node: self.metadata(|_| node), layout }
    }

    fn debug_enum(&mut self, definition: &Enum<'a>) -> Described {
        let Described { node: base, layout } =
            self.debug_type(Type::of(definition.underlying), Order::RowMajor);
        let enumerators = definition.enumerators.get().copied().unwrap_or_default().iter();
        let enumerators: Vec<_> = enumerators
            .map(|(name, value)| format!("!DIEnumerator(name: {}, value: {value})", Quoted(name)))
            .collect();
        let node = format!(
            "!DICompositeType(tag: DW_TAG_enumeration_type, name: {}, {}, baseType: !{base}, \
             size: {}, elements: !{{{}}})",
            Quoted(definition.name),
            self.declared_at(definition.span),
            definition.underlying.bits(),
            enumerators.join(", ")
        );
        Described { node: self.metadata(|_| node), layout }
    }

    fn debug_struct(&mut self, definition: &'a Struct<'a>) -> Described {
        let (mut members, mut end, mut alignment) = (Vec::new(), 0_u64, 8);
        for sharers in definition.fields().chunk_by(|a, b| a.slot == b.slot) {
            let slot = self.debug_type(sharers[0].ty, field_order(definition, &sharers[0]));
            let Some((bits, align)) = slot.layout else {
                return self.debug_opaque(Type::Struct(definition), None);
            };
            let start = end.checked_next_multiple_of(align).unwrap_or(u64::MAX);
            (end, alignment) = (start.saturating_add(bits), alignment.max(align));
            for field in sharers {
                let base = self.debug_type(field.ty, field_order(definition, field)).node;
                let (name, at) =
                    (Quoted(field.declared.name), self.declared_at(field.declared.span));
                let own = match field.bits {
                    _ if field.is_base => format!("inheritance, offset: {start}"),
                    None => format!("member, name: {name}, size: {bits}, offset: {start}"),
                    Some(it) => format!(
                        "member, name: {name}, size: {}, offset: {}, flags: DIFlagBitField",
                        it.width,
                        start.saturating_add(it.offset.into())
                    ),
                };
                members.push(format!("!DIDerivedType(tag: DW_TAG_{own}, {at}, baseType: !{base})"));
            }
        }
        let bits = end.checked_next_multiple_of(alignment).unwrap_or(u64::MAX);
        let node = format!(
            "distinct !DICompositeType(tag: DW_TAG_structure_type, name: {}, {}, size: {bits}, \
             elements: !{{{}}})",
            Quoted(definition.full_name),
            self.declared_at(definition.span),
            members.join(", ")
        );
        Described { node: self.metadata(|_| node), layout: Some((bits, alignment)) }
    }

    fn debug_object(&mut self, object: &'a Object<'a>) -> Described {
        let bits = match object.family() {
            Family::Patch => return self.debug_type(self.points_of(object), Order::RowMajor),
            Family::Slices | Family::Slice => {
                return self.debug_type(object.element, Order::RowMajor);
            }
            Family::BufferPointer => {
                return self.debug_type(Type::of(Scalar::Uint64), Order::RowMajor);
            }
            Family::Descriptor { .. } | Family::Stream => Some((32, 32)),
            Family::Spirv(_) => None,
            _ if !object.is_supported() => Some((0, 8)),
            _ if self.brings_counter(object) => Some((2 * HANDLE_BITS, HANDLE_BITS)),
            _ => Some((HANDLE_BITS, HANDLE_BITS)),
        };
        self.debug_opaque(Type::Object(object), bits)
    }

    fn debug_opaque(&mut self, ty: Type, layout: Option<(u64, u64)>) -> Described {
        let node = format!(
            "!DICompositeType(tag: DW_TAG_structure_type, name: {}, size: {}, flags: DIFlagFwdDecl)",
            Quoted(&ty.to_string()),
            layout.map_or(0, |(bits, _)| bits)
        );
        Described { node: self.metadata(|_| node), layout }
    }
}
