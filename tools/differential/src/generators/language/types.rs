//! The types of a program, and the conversions between their values.

use std::fmt;
use std::rc::Rc;

use super::Language;
use super::model::{Undefined, Value};
use super::numbers::{Kind, Number};

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Scalar,
    Vector(usize),
    /// Rows and columns.
    Matrix(usize, usize),
}

impl Shape {
    pub fn of_length(length: usize) -> Self {
        if length == 1 { Self::Scalar } else { Self::Vector(length) }
    }

    /// Whether it is a vector or a matrix of one element. Beside a scalar, either may give way.
    pub fn is_like_scalar(self) -> bool {
        self != Self::Scalar && self.len() == 1
    }

    pub fn len(self) -> usize {
        match self {
            Self::Scalar => 1,
            Self::Vector(length) => length,
            Self::Matrix(rows, columns) => rows * columns,
        }
    }
}

#[derive(Clone, PartialEq)]
pub enum Type {
    Numeric(Kind, Shape),
    Enum(Rc<Enum>),
    Array(Rc<Array>),
    Struct(Rc<Struct>),
}

#[derive(PartialEq)]
pub struct Enum {
    pub name: String,
    /// Each as it is written outside the enum, with its value.
    pub enumerators: Vec<(String, i128)>,
}

#[derive(PartialEq)]
pub struct Array {
    /// That of a typedef.
    pub name: String,
    pub element: Type,
    pub length: usize,
}

#[derive(PartialEq)]
pub struct Struct {
    pub name: String,
    pub base: Option<Type>,
    /// Those of the base come first.
    pub fields: Vec<Field>,
}

#[derive(Clone, PartialEq)]
pub struct Field {
    pub name: String,
    pub ty: Type,
    /// That of a bitfield.
    pub width: Option<u32>,
}

/// One scalar of a type.
pub struct Leaf {
    /// What selects it, such as `.a[1].y`.
    pub path: String,
    pub kind: Kind,
    pub width: Option<u32>,
}

impl Type {
    pub const BOOL: Self = Self::Numeric(Kind::Bool, Shape::Scalar);
    pub const INT: Self = Self::Numeric(Kind::INT, Shape::Scalar);
    pub const UINT: Self = Self::Numeric(Kind::UINT, Shape::Scalar);

    pub fn numeric(&self) -> Option<(Kind, Shape)> {
        if let Self::Numeric(kind, shape) = *self { Some((kind, shape)) } else { None }
    }

    pub fn kind(&self) -> Kind {
        self.numeric().expect("the type is numeric").0
    }

    pub fn shape(&self) -> Shape {
        self.numeric().expect("the type is numeric").1
    }

    pub fn is_aggregate(&self) -> bool {
        matches!(self, Self::Array(_) | Self::Struct(_))
    }

    /// Whether it is `other`, or derived from it.
    pub fn is_a(&self, other: &Self) -> bool {
        self == other
            || matches!(self, Self::Struct(own) if own.base.as_ref().is_some_and(|base| base.is_a(other)))
    }

    pub fn len(&self) -> usize {
        match self {
            Self::Numeric(_, shape) => shape.len(),
            Self::Enum(_) => 1,
            Self::Array(array) => array.length * array.element.len(),
            Self::Struct(record) => record.fields.iter().map(|field| field.ty.len()).sum(),
        }
    }

    pub fn leaves(&self) -> Vec<Leaf> {
        let within = |path: String, ty: &Self, width: Option<u32>| {
            let outer = move |leaf: Leaf| Leaf {
                path: format!("{path}{}", leaf.path),
                width: leaf.width.or(width),
                ..leaf
            };
            ty.leaves().into_iter().map(outer)
        };
        match self {
            Self::Numeric(kind, shape) => {
                let path = |at: usize| match *shape {
                    Shape::Scalar => String::new(),
                    Shape::Vector(_) => format!(".{}", &"xyzw"[at..=at]),
                    Shape::Matrix(_, columns) => format!("[{}][{}]", at / columns, at % columns),
                };
                (0..shape.len())
                    .map(|at| Leaf { path: path(at), kind: *kind, width: None })
                    .collect()
            }
            Self::Enum(_) => Self::INT.leaves(),
            Self::Array(array) => (0..array.length)
                .flat_map(|index| within(format!("[{index}]"), &array.element, None))
                .collect(),
            Self::Struct(record) => (record.fields.iter())
                .flat_map(|field| within(format!(".{}", field.name), &field.ty, field.width))
                .collect(),
        }
    }

    /// A value of this type from the first of `numbers`.
    pub fn fill(&self, numbers: impl IntoIterator<Item = Number>) -> Result<Value, Undefined> {
        let pairs = self.leaves().into_iter().zip(numbers);
        pairs.map(|(leaf, number)| number.to(leaf.kind)?.cut(leaf.width)).collect()
    }

    /// A scalar is repeated, a matrix keeps its upper left corner, and all else its first scalars.
    pub fn convert(&self, value: &[Number], to: &Self) -> Result<Value, Undefined> {
        match (self, to) {
            (
                Self::Numeric(_, Shape::Matrix(_, wide)),
                Self::Numeric(_, Shape::Matrix(_, narrow)),
            ) => to.fill(value.chunks(*wide).flat_map(|row| &row[..*narrow]).copied()),
            _ => to.fill(value.iter().copied().cycle()),
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Numeric(kind, Shape::Scalar) => f.write_str(kind.name()),
            Self::Numeric(kind, Shape::Vector(length)) => write!(f, "{}{length}", kind.name()),
            Self::Numeric(kind, Shape::Matrix(rows, columns)) => {
                write!(f, "{}{rows}x{columns}", kind.name())
            }
            Self::Enum(named) => f.write_str(&named.name),
            Self::Array(named) => f.write_str(&named.name),
            Self::Struct(named) => f.write_str(&named.name),
        }
    }
}

impl Language<'_> {
    pub(super) fn some_shape(&self) -> Shape {
        let (rows, columns) =
            self.dice.pick(&[(2, 2), (2, 3), (3, 2), (1, 3), (2, 1), (3, 3), (2, 4), (1, 1)]);
        let vector = Shape::Vector(self.dice.pick(&[1, 2, 2, 3, 3, 4, 4]));
        self.dice.pick(&[
            Shape::Scalar,
            Shape::Scalar,
            vector,
            vector,
            Shape::Matrix(rows, columns),
        ])
    }

    /// A shape that is converted to `shape` by leaving out elements, or `shape` itself.
    pub(super) fn wider_shape(&self, shape: Shape) -> Shape {
        let grow = |length: usize| self.dice.range(length..=4.min(length + 1));
        match shape {
            Shape::Scalar => self.some_shape(),
            Shape::Vector(length) => Shape::Vector(grow(length)),
            Shape::Matrix(rows, columns) => Shape::Matrix(grow(rows), grow(columns)),
        }
    }

    pub(super) fn some_numeric_type(&self) -> Type {
        Type::Numeric(self.some_kind(), self.some_shape())
    }

    pub(super) fn some_type(&self) -> Type {
        let (named, numeric) = (self.dice.pick_keyed(self.types.clone()), self.some_numeric_type());
        let is_named = self.dice.percent(35);
        named.filter(|_| is_named).unwrap_or(numeric)
    }

    /// Declares `name` with one of the spellings of `ty`.
    pub(super) fn declaration(&self, ty: &Type, name: &str) -> String {
        let is_long = self.dice.percent(30);
        let order = self.dice.pick(&["", "row_major ", "column_major "]);
        match *ty {
            Type::Array(ref array) if is_long => {
                format!("{} {name}[{}]", array.element, array.length)
            }
            Type::Numeric(kind, Shape::Vector(length)) if is_long => {
                format!("vector<{}, {length}> {name}", kind.name())
            }
            Type::Numeric(kind, Shape::Matrix(rows, columns)) if is_long => {
                format!("{order}matrix<{}, {rows}, {columns}> {name}", kind.name())
            }
            Type::Numeric(_, Shape::Matrix(..)) => format!("{order}{ty} {name}"),
            _ => format!("{ty} {name}"),
        }
    }
}
