//! HLSL's types.
//!
//! A type is a small value that is compared by its structure, or by identity if it was declared.
//! So there is no table of types, and no question about one needs a context. `const` and the order
//! of a matrix are not part of a type: they belong to the [declaration](Declared) that stores it.

pub mod names;
pub mod object;
mod records;
mod scalar;

use std::fmt;

pub use self::names::{is_built_in, is_built_in_template};
pub use self::object::{Object, is_of_effects};
pub use self::records::{Attribute, AttributeArgument, Bits, Declared, Enum, Field, Struct};
pub use self::scalar::Scalar;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    Scalar,
    Vector(u8),
    /// Rows and columns.
    Matrix(u8, u8),
}

impl Shape {
    /// A scalar for one lane, and otherwise a vector.
    pub fn of_lanes(lanes: u32) -> Self {
        if lanes == 1 { Self::Scalar } else { Self::Vector(lanes as u8) }
    }

    /// Its rows and columns. A vector is one row.
    pub fn extents(self) -> (u32, u32) {
        match self {
            Self::Scalar => (1, 1),
            Self::Vector(lanes) => (1, lanes.into()),
            Self::Matrix(rows, columns) => (rows.into(), columns.into()),
        }
    }

    pub fn count(self) -> u32 {
        let (rows, columns) = self.extents();
        rows * columns
    }

    /// Whether it has several rows and several columns. Any other matrix is held as a vector.
    pub fn is_grid(self) -> bool {
        matches!(self, Self::Matrix(2.., 2..))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Type<'a> {
    Void,
    /// A scalar, a vector or a matrix.
    Numeric(Scalar, Shape),
    Enum(&'a Enum<'a>),
    /// A length of 0 stands for `[]`.
    Array(&'a Type<'a>, u32),
    Struct(&'a Struct<'a>),
    /// A resource, a sampler, or another of the language's opaque types.
    Object(&'a Object<'a>),
    String,
    /// That of something whose fault has been reported. It converts to and from any type.
    Error,
}

impl<'a> Type<'a> {
    pub const BOOL: Self = Self::of(Scalar::Bool);
    pub const INT: Self = Self::of(Scalar::Int);
    pub const UINT: Self = Self::of(Scalar::Uint);
    pub const FLOAT: Self = Self::of(Scalar::Float);

    pub const fn of(scalar: Scalar) -> Self {
        Self::Numeric(scalar, Shape::Scalar)
    }

    /// A vector, or for one lane a scalar.
    pub fn vector(scalar: Scalar, lanes: u32) -> Self {
        Self::Numeric(scalar, Shape::of_lanes(lanes))
    }

    /// The scalar and the shape of a numeric type, or of an enum's underlying type.
    pub fn numeric(self) -> Option<(Scalar, Shape)> {
        match self {
            Self::Numeric(scalar, shape) => Some((scalar, shape)),
            Self::Enum(definition) => Some((definition.underlying, Shape::Scalar)),
            _ => None,
        }
    }

    pub fn scalar(self) -> Option<Scalar> {
        self.numeric().map(|(scalar, _)| scalar)
    }

    /// Anything but a vector or a matrix has the shape of a scalar.
    pub fn shape(self) -> Shape {
        self.numeric().map_or(Shape::Scalar, |(_, shape)| shape)
    }

    /// The numeric type of the same shape.
    pub fn with_scalar(self, scalar: Scalar) -> Self {
        Self::Numeric(scalar, self.shape())
    }

    pub fn patch(self) -> Option<&'a Object<'a>> {
        self.object_of(object::Family::Patch)
    }

    pub fn stream(self) -> Option<&'a Object<'a>> {
        self.object_of(object::Family::Stream)
    }

    fn object_of(self, family: object::Family) -> Option<&'a Object<'a>> {
        match self {
            Self::Object(object) if object.family() == family => Some(object),
            _ => None,
        }
    }

    pub fn is_float(self) -> bool {
        self.scalar().is_some_and(Scalar::is_float)
    }

    pub fn is_signed(self) -> bool {
        self.scalar().is_some_and(Scalar::is_signed)
    }

    pub fn is_bool(self) -> bool {
        self.scalar() == Some(Scalar::Bool)
    }

    pub fn is_literal(self) -> bool {
        self.scalar().is_some_and(Scalar::is_literal)
    }

    pub fn is_aggregate(self) -> bool {
        matches!(self, Self::Array(..) | Self::Struct(_))
    }

    /// What is left when all dimensions of an array are taken away.
    pub fn innermost(mut self) -> Self {
        while let Self::Array(element, _) = self {
            self = *element;
        }
        self
    }

    /// The type of `value[index]` for an array, a vector or a matrix, and how many there are.
    pub fn element(self) -> Option<(Self, u32)> {
        Some(match self {
            Self::Array(element, length) => (*element, length),
            Self::Numeric(scalar, Shape::Vector(lanes)) => (Self::of(scalar), lanes.into()),
            Self::Numeric(scalar, Shape::Matrix(rows, columns)) => {
                (Self::Numeric(scalar, Shape::Vector(columns)), rows.into())
            }
            _ => return None,
        })
    }

    /// How many scalars and objects it flattens to, as in a cast or an initialiser list.
    pub fn leaf_count(self) -> u64 {
        match self {
            Self::Void => 0,
            Self::Numeric(_, shape) => shape.count().into(),
            Self::Array(element, length) => element.leaf_count().saturating_mul(length.into()),
            Self::Struct(definition) => definition.leaf_count(),
            Self::Enum(_) | Self::Object(_) | Self::String | Self::Error => 1,
        }
    }

    /// The types of those, in order. A matrix gives them row by row, whatever its order in memory.
    pub fn leaves(self) -> impl Iterator<Item = Self> {
        let mut pending = vec![(self, 1)];
        std::iter::from_fn(move || {
            loop {
                let (ty, repeats) = pending.pop()?;
                pending.extend((repeats > 1).then(|| (ty, repeats - 1)));
                match ty {
                    _ if ty.leaf_count() == 0 => {}
                    Self::Struct(definition) => {
                        pending.extend(definition.fields().iter().rev().map(|it| (it.ty, 1)));
                    }
                    _ => match ty.element() {
                        Some(elements) => pending.push(elements),
                        None => return Some(ty),
                    },
                }
            }
        })
    }

    /// Whether it, or any part of it, is an object other than a pointer.
    pub fn holds_object(self) -> bool {
        match self.innermost() {
            Self::Object(object) => !object.is_pointer(),
            Self::Struct(definition) => definition.holds_object(),
            _ => false,
        }
    }

    /// Whether it, or any part of it, is an array.
    pub fn holds_array(self) -> bool {
        match self {
            Self::Struct(definition) => definition.holds_array(),
            _ => matches!(self, Self::Array(..)),
        }
    }

    /// Notes that the host reads or writes values of this type, so that the matrices in its structs
    /// are stored in their declared order.
    pub fn expose(self) {
        if let Self::Struct(definition) = self.innermost()
            && !definition.is_exposed.replace(true)
        {
            definition.fields().iter().for_each(|field| field.ty.expose());
        }
    }

    /// Marks the structs in it as passing between shaders as a payload.
    pub fn exchange(self) {
        if let Self::Struct(definition) = self.innermost()
            && !definition.is_exchanged.replace(true)
        {
            definition.fields().iter().for_each(|field| field.ty.exchange());
        }
    }
}

impl fmt::Display for Type<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Void => f.write_str("void"),
            Self::Numeric(scalar, Shape::Scalar) => f.write_str(scalar.name()),
            Self::Numeric(scalar, Shape::Vector(lanes)) => write!(f, "{}{lanes}", scalar.name()),
            Self::Numeric(scalar, Shape::Matrix(rows, columns)) => {
                write!(f, "{}{rows}x{columns}", scalar.name())
            }
            Self::Enum(definition) => f.write_str(definition.name),
            Self::Array(..) => {
                write!(f, "{}", self.innermost())?;
                let mut rest = self;
                while let Self::Array(element, length) = rest {
                    if *length == 0 { f.write_str("[]") } else { write!(f, "[{length}]") }?;
                    rest = element;
                }
                Ok(())
            }
            Self::Struct(definition) => f.write_str(definition.full_name),
            Self::Object(object) => write!(f, "{object}"),
            Self::String => f.write_str("string"),
            Self::Error => f.write_str("<error>"),
        }
    }
}
