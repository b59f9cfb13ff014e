//! The LLVM types of HLSL's types, and the declarations that tell the back end what those lack.

use std::fmt::Write;

use rustc_hash::FxHashMap;

use super::{Emitter, Name, Quoted, inline_spirv};
use crate::hlsl::syntax::Order;
use crate::hlsl::types::{Field, Scalar, Shape, Struct, Type};

/// The order of all matrices that the host does not see. It is that of a matrix as a value.
pub(super) const BY_ROWS: Order = Order::RowMajor;

#[derive(Default)]
pub(super) struct Table<'a> {
    /// By the type, and its order in memory if it is not a value.
    spellings: FxHashMap<(Type<'a>, Option<Order>), &'a str>,
}

impl<'a> Emitter<'a, '_> {
    pub(super) fn value_type(&mut self, ty: Type<'a>) -> &'a str {
        self.spell(ty, None)
    }

    /// The type in which a value is stored, if its own matrices, but not its structs', have `order`.
    pub(super) fn memory_type(&mut self, ty: Type<'a>, order: Order) -> &'a str {
        self.spell(ty, Some(if is_transposed(ty, order) { order } else { BY_ROWS }))
    }

    fn spell(&mut self, ty: Type<'a>, stored: Option<Order>) -> &'a str {
        let stored = stored.filter(|&order| order != BY_ROWS || ty.is_bool());
        if let Some(known) = self.types.spellings.get(&(ty, stored)) {
            return known;
        }
        self.require_for_type(ty);
        let spelling = match ty {
            Type::Void | Type::Error => "void",
            Type::String => "{}",
            Type::Enum(definition) => scalar_type(definition.underlying),
            Type::Numeric(scalar, shape) if stored == Some(Order::ByElements) => {
                self.value_type(self.as_elements(scalar, shape))
            }
            Type::Numeric(..) => self.numeric_type(stored.map_or(ty, |it| stored_as(ty, it))),
            // Any of its handles leads to the others.
            Type::Array(&element @ Type::Object(_), 0) => self.value_type(element),
            Type::Array(&element, length) => {
                let element = self.memory_type(element, stored.unwrap_or(BY_ROWS));
                self.text(format_args!("[{length} x {element}]"))
            }
            Type::Struct(definition) => self.define_struct(definition),
            Type::Object(object) => self.object_type(object),
        };
        self.types.spellings.insert((ty, stored), spelling);
        spelling
    }

    /// The array that holds a matrix [by elements](Order::ByElements).
    pub(super) fn as_elements(&self, scalar: Scalar, shape: Shape) -> Type<'a> {
        Type::Array(self.arena.alloc(Type::of(scalar)), shape.count())
    }

    fn numeric_type(&self, ty: Type) -> &'a str {
        let (lane, shape) = (ty.scalar().map_or("void", scalar_type), ty.shape());
        match (shape.extents(), shape.count()) {
            ((rows, columns), _) if shape.is_grid() => {
                self.text(format_args!("[{rows} x <{columns} x {lane}>]"))
            }
            (_, 1) => lane,
            (_, lanes) => self.text(format_args!("<{lanes} x {lane}>")),
        }
    }

    fn define_struct(&mut self, definition: &'a Struct<'a>) -> &'a str {
        let (mut members, mut declarations) = (Vec::new(), String::new());
        for field in definition.slots() {
            let order = field_order(definition, field);
            members.push(self.memory_type(field.ty, order));
            let name = if field.is_base { "" } else { field.declared.name };
            _ = write!(declarations, ", !{{!{}", Quoted(name));
            if definition.is_exposed.get() {
                declarations += self.member_words(field, order);
            }
            self.require(field.declared.attributes);
            let decorations = inline_spirv::decorations(field.declared.attributes);
            // Those of a member with a semantic are for its stage variable.
            if !decorations.is_empty() && field.declared.annotations.semantic.is_none() {
                _ = write!(declarations, ", !\"decorations\", !{{{}}}", decorations.join(", "));
            }
            if definition.is_exchanged.get()
                && field.bits.is_none()
                && field.ty.innermost().is_bool()
            {
                declarations += ", !\"boolean\"";
            }
            declarations.push('}');
        }
        let name = format!("{}.{}", definition.name, definition.id);
        let name = self.text(format_args!("%{}", Name(&name)));
        _ = writeln!(self.module.types, "{name} = type {{ {} }}", members.join(", "));
        let node = self.metadata(|_| {
            format!("!{{{name} poison, !{}{declarations}}}", Quoted(definition.name))
        });
        self.module.struct_nodes.push(node);
        name
    }

    /// The words of a member's declaration, each after a comma.
    fn member_words(&self, field: &Field, order: Order) -> &'a str {
        let mut words = type_words(field.ty, order);
        if field.ty.innermost().scalar().is_some_and(Scalar::is_relaxed) {
            words += ", !\"relaxed_precision\"";
        }
        let explicit = field.declared.attribute("vk::offset").and_then(|it| it.integer(0));
        if let Some(offset) = explicit.or(field.declared.annotations.pack_offset.map(|it| it.bytes))
        {
            _ = write!(words, ", !\"offset\", i32 {offset}");
        }
        self.arena.alloc_str(&words)
    }
}

/// The words that declare the sign and the matrices of `ty`, each after a comma.
pub(super) fn type_words(ty: Type, order: Order) -> String {
    let ty = ty.innermost();
    // HLSL's rows are SPIR-V's columns.
    let word = match order {
        _ if ty.is_signed() => "signed",
        _ if !ty.is_float() || !ty.shape().is_grid() => return String::new(),
        Order::RowMajor => "column_major",
        Order::ColumnMajor | Order::ByElements => "row_major",
    };
    format!(", !\"{word}\"")
}

/// The order in which `field` stores its matrices.
pub(super) fn field_order(owner: &Struct, field: &Field) -> Order {
    if owner.is_exposed.get() { field.declared.order } else { BY_ROWS }
}

/// Whether `ty` is a matrix that is stored otherwise than by rows, or an array of such.
pub(super) fn is_transposed(ty: Type, order: Order) -> bool {
    order == Order::ByElements || order != BY_ROWS && ty.innermost().shape().is_grid()
}

/// The type whose values look as a numeric type does in memory.
pub(super) fn stored_as(ty: Type, order: Order) -> Type {
    let Type::Numeric(scalar, shape) = ty else { return ty };
    let scalar = if scalar == Scalar::Bool { Scalar::Uint } else { scalar };
    match shape {
        Shape::Matrix(rows, columns) if is_transposed(ty, order) => {
            Type::Numeric(scalar, Shape::Matrix(columns, rows))
        }
        _ => Type::Numeric(scalar, shape),
    }
}

fn scalar_type(scalar: Scalar) -> &'static str {
    match (scalar.is_float(), scalar.bits()) {
        _ if scalar == Scalar::Bool => "i1",
        (true, 16) => "half",
        (true, 32) => "float",
        (true, _) => "double",
        (false, 16) => "i16",
        (false, 32) => "i32",
        (false, _) => "i64",
    }
}
