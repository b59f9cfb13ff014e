//! Finds the types that a signature's patterns stand for in one call.
//!
//! As in DXC, the scalars of the arguments combine as they do in arithmetic. A scalar is spread to
//! any shape, and the least size wins among vectors or among matrices, but the two do not mix.

use crate::hlsl::constant::Number;
use crate::hlsl::intrinsics::Signature;
use crate::hlsl::intrinsics::patterns::{Class, Element, Form, Pattern, Size};
use crate::hlsl::tree::Node;
use crate::hlsl::types::{Scalar, Shape, Type};

/// The values of a signature's variables.
#[derive(Clone, Copy)]
pub(super) struct Bindings {
    /// A literal type if only literals had a say, until it is [settled](Self::settle).
    pub scalar: Scalar,
    shape: Shape,
    sizes: [Option<u8>; 3],
    has_16_bit_types: bool,
}

pub(super) enum Mismatch {
    Count,
    /// The first argument that does not fit.
    Argument(usize),
}

/// The pattern of the argument at `index`, in a call that has a fitting number of them.
pub(super) fn pattern_at(signature: &Signature, index: usize) -> Pattern {
    signature.parameters[index.min(signature.parameters.len() - 1)]
}

pub(super) fn bind(
    signature: &Signature,
    arguments: &[Node],
    has_16_bit_types: bool,
) -> Result<Bindings, Mismatch> {
    let count = signature.parameters.len();
    let is_variadic = signature.parameters.last().is_some_and(|it| it.element == Element::Rest);
    let has_count =
        if is_variadic { arguments.len() >= count - 1 } else { arguments.len() == count };
    if !has_count {
        return Err(Mismatch::Count);
    }
    let class = signature.class;
    let mut bindings =
        Bindings { scalar: Scalar::Uint, shape: Shape::Scalar, sizes: [None; 3], has_16_bit_types };
    let mut common: Option<Scalar> = None;
    for (index, (pattern, argument)) in signature.parameters.iter().zip(arguments).enumerate() {
        let fits = match (pattern.element, argument.ty.numeric()) {
            (Element::Anything | Element::Rest, _) => argument.ty != Type::Void,
            (Element::Alike, numeric) => {
                numeric.is_none()
                    && argument.ty != Type::Void
                    && argument.ty == arguments[count - 1].ty
            }
            (Element::Variable, Some((scalar, shape))) => {
                common = Some(common.map_or(scalar, |it| it.common(scalar)));
                let is_possible = if scalar.is_literal() {
                    has_16_bit_types || class != Class::Only16Bits
                } else {
                    class.contains(scalar) || class.substitute().is_some()
                };
                is_possible && bindings.narrow(pattern.form, shape)
            }
            (_, Some((_, shape))) => bindings.narrow(pattern.form, shape),
            (_, None) => false,
        };
        if !fits {
            return Err(Mismatch::Argument(index));
        }
    }
    if let Some(common) = common {
        bindings.scalar = class.substitute().filter(|_| !class.contains(common)).unwrap_or(common);
    }
    Ok(bindings)
}

impl Bindings {
    /// Takes in the shape of an argument, if `form` allows it.
    fn narrow(&mut self, form: Form, shape: Shape) -> bool {
        match (form, shape) {
            (_, Shape::Scalar) => true,
            (Form::Vector(size), Shape::Vector(lanes)) => self.narrow_size(size, lanes),
            (Form::Matrix(height, width), Shape::Matrix(rows, columns)) => {
                self.narrow_size(height, rows) && self.narrow_size(width, columns)
            }
            (Form::Any, _) => {
                self.shape = match (self.shape, shape) {
                    (Shape::Scalar, _) => shape,
                    (Shape::Vector(a), Shape::Vector(b)) => Shape::Vector(a.min(b)),
                    (Shape::Matrix(a, b), Shape::Matrix(c, d)) => Shape::Matrix(a.min(c), b.min(d)),
                    _ => return false,
                };
                true
            }
            _ => false,
        }
    }

    fn narrow_size(&mut self, size: Size, actual: u8) -> bool {
        match size {
            Size::Exactly(needed) => actual >= needed,
            Size::Variable(number) => {
                let known = &mut self.sizes[usize::from(number)];
                *known = Some(known.map_or(actual, |it| it.min(actual)));
                true
            }
        }
    }

    /// Replaces a literal type with the first scalar of `class` that holds the arguments.
    pub fn settle(mut self, class: Class, arguments: &[Node]) -> Self {
        use Scalar::*;
        let preferences: &[Scalar] = match self.scalar {
            LiteralInt => &[Int, Uint, Int64, Uint64, Int16, Uint16, Float, Double],
            LiteralFloat => &[Float, Double, Float16, Int, Uint, Int16],
            _ => return self,
        };
        let holds = |scalar: Scalar| {
            let mut values =
                arguments.iter().filter(|it| it.ty.is_literal()).filter_map(|it| it.integer());
            values.all(|value| scalar.is_float() || Number::of(value, scalar) == Number::Int(value))
        };
        let mut members = preferences.iter().copied().filter(|&it| class.contains(it));
        let first = members.clone().next();
        // An integer that is too wide for the class wraps, rather than become a float.
        let exact = members
            .find(|&it| holds(it) && first.is_some_and(|first| first.is_float() == it.is_float()));
        self.scalar = exact.or(first).expect("every class has one of these scalars");
        self
    }

    /// The numeric type that `pattern` stands for, if it stands for one.
    pub fn numeric_type<'a>(&self, pattern: Pattern) -> Option<Type<'a>> {
        let scalar = match pattern.element {
            Element::Variable | Element::Follower => self.scalar,
            Element::Fixed(Scalar::Float16) if !self.has_16_bit_types => Scalar::Half,
            Element::Fixed(Scalar::Int16) if !self.has_16_bit_types => Scalar::Min16Int,
            Element::Fixed(Scalar::Uint16) if !self.has_16_bit_types => Scalar::Min16Uint,
            Element::Fixed(scalar) => scalar,
            _ => return None,
        };
        let size = |size| match size {
            Size::Exactly(size) => size,
            Size::Variable(number) => self.sizes[usize::from(number)].unwrap_or(1),
        };
        let shape = match pattern.form {
            Form::Scalar => Shape::Scalar,
            Form::Any => self.shape,
            Form::Vector(lanes) => Shape::Vector(size(lanes)),
            Form::Matrix(rows, columns) => Shape::Matrix(size(rows), size(columns)),
        };
        Some(Type::Numeric(scalar, shape))
    }
}
