//! The types that a program declares, and what a declaration says besides a type.

use std::cell::{Cell, OnceCell};
use std::fmt;
use std::hash::{Hash, Hasher};

use bumpalo::Bump;

use super::{Scalar, Type};
use crate::hlsl::source::Span;
use crate::hlsl::syntax::{Annotations, Modifiers, Order};

/// All that is written around the type of a variable, a field, a parameter or a function's result.
#[derive(Clone, Copy, Debug, Default)]
pub struct Declared<'a> {
    /// Without any namespace.
    pub name: &'a str,
    pub span: Span,
    /// With those of a typedef.
    pub modifiers: Modifiers,
    /// That of a matrix or an array of matrices, after defaults. It matters only to the host.
    pub order: Order,
    pub attributes: &'a [Attribute<'a>],
    pub annotations: Annotations<'a>,
}

impl<'a> Declared<'a> {
    /// The first attribute called `name`.
    pub fn attribute(&self, name: &str) -> Option<&'a Attribute<'a>> {
        self.attributes.iter().find(|attribute| attribute.name == name)
    }

    /// Whether inline SPIR-V makes it a built-in, or gives it a storage class that a function lacks.
    pub fn has_own_storage(&self) -> bool {
        self.attributes.iter().any(|attribute| match attribute.name {
            "vk::ext_builtin_input" | "vk::ext_builtin_output" => true,
            "vk::ext_storage_class" => {
                attribute.integer(0) != Some(spirv::StorageClass::Function as u32)
            }
            _ => false,
        })
    }
}

/// An attribute whose arguments have been evaluated, and are of the number and kinds that it takes.
#[derive(Clone, Copy, Debug)]
pub struct Attribute<'a> {
    /// In lower case, and with its scope: `numthreads`, `vk::binding`.
    pub name: &'static str,
    pub arguments: &'a [AttributeArgument<'a>],
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub enum AttributeArgument<'a> {
    Integer(i64),
    Text(&'a str),
}

impl<'a> Attribute<'a> {
    /// Whether it asks for a capability or an extension.
    pub fn is_requirement(&self) -> bool {
        matches!(self.name, "vk::ext_capability" | "vk::ext_extension")
    }

    /// Whether its arguments are a decoration of SPIR-V's.
    pub fn is_decoration(&self) -> bool {
        self.name.starts_with("vk::ext_decorate")
    }

    pub fn integer(&self, index: usize) -> Option<u32> {
        match *self.arguments.get(index)? {
            AttributeArgument::Integer(value) => Some(value as u32),
            _ => None,
        }
    }

    pub fn text(&self, index: usize) -> Option<&'a str> {
        match *self.arguments.get(index)? {
            AttributeArgument::Text(text) => Some(text),
            _ => None,
        }
    }
}

/// A struct, a class, or an instance of a template for one.
pub struct Struct<'a> {
    /// Its number among the program's structs.
    pub id: u32,
    /// What engines look up: without namespaces and template arguments.
    pub name: &'a str,
    /// What messages call it.
    pub full_name: &'a str,
    pub span: Span,
    /// Whether it is part of a buffer's contents; see [`Type::expose`].
    pub is_exposed: Cell<bool>,
    /// Whether it passes between shaders as a payload.
    pub is_exchanged: Cell<bool>,
    body: OnceCell<Body<'a>>,
}

struct Body<'a> {
    fields: &'a [Field<'a>],
    /// The number of leaves before each field, and then that of all.
    leaf_starts: &'a [u64],
    holds_object: bool,
    holds_array: bool,
}

/// A field, or a base, which comes before all fields.
#[derive(Clone, Copy, Debug)]
pub struct Field<'a> {
    pub declared: Declared<'a>,
    pub ty: Type<'a>,
    /// The member that holds it in memory. Bitfields that share a word share a slot.
    pub slot: u32,
    pub bits: Option<Bits>,
    pub is_base: bool,
}

impl<'a> Field<'a> {
    /// A plain field, which gets its slot when its struct is defined.
    pub fn new(declared: Declared<'a>, ty: Type<'a>) -> Self {
        Self { declared, ty, slot: 0, bits: None, is_base: false }
    }
}

/// Where a bitfield lies in its slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bits {
    pub offset: u32,
    pub width: u32,
}

impl<'a> Struct<'a> {
    pub fn new(id: u32, name: &'a str, full_name: &'a str, span: Span) -> Self {
        let (is_exposed, is_exchanged) = Default::default();
        Self { id, name, full_name, span, is_exposed, is_exchanged, body: OnceCell::new() }
    }

    /// Gives it its fields, unless it has them.
    pub fn define(&self, arena: &'a Bump, fields: &[Field<'a>]) {
        let mut leaf_starts = vec![0u64];
        for (index, field) in fields.iter().enumerate() {
            leaf_starts.push(leaf_starts[index].saturating_add(field.ty.leaf_count()));
        }
        self.body.get_or_init(|| Body {
            fields: arena.alloc_slice_copy(fields),
            leaf_starts: arena.alloc_slice_copy(&leaf_starts),
            holds_object: fields.iter().any(|field| field.ty.holds_object()),
            holds_array: fields.iter().any(|field| field.ty.holds_array()),
        });
    }

    pub fn is_complete(&self) -> bool {
        self.body.get().is_some()
    }

    pub fn fields(&self) -> &'a [Field<'a>] {
        self.body.get().map_or(&[], |body| body.fields)
    }

    /// The first field in each slot, which has the slot's type.
    pub fn slots(&self) -> impl Iterator<Item = &'a Field<'a>> + use<'a> {
        self.fields().chunk_by(|a, b| a.slot == b.slot).map(|sharers| &sharers[0])
    }

    pub fn bases(&self) -> impl Iterator<Item = (&'a Field<'a>, &'a Self)> + use<'a> {
        self.fields().iter().map_while(|field| match field.ty {
            Type::Struct(base) if field.is_base => Some((field, base)),
            _ => None,
        })
    }

    pub fn is_or_derives_from(&self, base: &Self) -> bool {
        self == base || self.bases().any(|(_, it)| it.is_or_derives_from(base))
    }

    /// How many leaves the first `count` fields have.
    pub fn leaves_before(&self, count: usize) -> u64 {
        self.body.get().map_or(0, |body| body.leaf_starts[count])
    }

    pub(super) fn leaf_count(&self) -> u64 {
        self.leaves_before(self.fields().len())
    }

    pub(super) fn holds_array(&self) -> bool {
        self.body.get().is_some_and(|body| body.holds_array)
    }

    pub(super) fn holds_object(&self) -> bool {
        self.body.get().is_some_and(|body| body.holds_object)
    }
}

impl PartialEq for Struct<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Struct<'_> {}

impl Hash for Struct<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}

impl fmt::Debug for Struct<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.full_name)
    }
}

#[derive(Debug)]
pub struct Enum<'a> {
    /// Its number among the program's enums.
    pub id: u32,
    pub name: &'a str,
    pub underlying: Scalar,
    /// An `enum class`, which converts to a number only in a cast.
    pub is_scoped: bool,
    pub span: Span,
    /// The name and the value of each.
    pub enumerators: OnceCell<&'a [(&'a str, i64)]>,
}

impl PartialEq for Enum<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Enum<'_> {}

impl Hash for Enum<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}
