//! Expressions without side effects: constants, reads, conversions, constructors and swizzles.

use super::Language;
use super::model::{Expression, POSTFIX, PREFIX};
use super::numbers::{Kind, Number};
use super::types::{Shape, Type};

impl Language<'_> {
    /// An expression of `shape`, with whatever kind of element comes out.
    pub(super) fn numeric(&mut self, shape: Shape, depth: usize) -> Expression {
        let full =
            if depth == 0 { None } else { self.dice.step(|| self.operation(shape, depth - 1)) };
        let expression = self.dice.repeatable(self.dice.bits(), || match full.flatten() {
            Some(expression) => expression,
            None => self.operand(shape, depth.min(1)),
        });
        self.guard(expression)
    }

    fn operation(&mut self, shape: Shape, depth: usize) -> Option<Expression> {
        Some(match self.dice.below(100) {
            0..32 => self.binary(shape, depth),
            32..40 => self.unary(shape, depth),
            // DXC's `?:` turns a single row into a vector or a scalar.
            40..46 if matches!(shape, Shape::Matrix(1, _) | Shape::Vector(1)) => return None,
            40..46 => self.choice(shape, depth),
            46..50 => self.logical(shape, depth),
            92..96 => self.matrix_function(shape, depth)?,
            50..58 => self.conversion(shape, depth),
            58..64 => self.constructor(shape, depth),
            64..70 => {
                let source = self.numeric(self.some_shape(), depth);
                self.swizzled(source, shape)?
            }
            70..80 => {
                self.pure_call(|ty| ty.numeric().is_some_and(|(_, own)| own == shape), depth)?
            }
            80..84 if self.is_2021() => self.template_call(shape, depth),
            84..88 if shape == Shape::Scalar => self.overloaded_call(depth),
            88..92 if shape == Shape::Scalar => self.enum_number()?,
            _ => return None,
        })
    }

    /// A read, made to fit `shape`, or a constant.
    fn operand(&mut self, shape: Shape, depth: usize) -> Expression {
        let constant = self.constant(&Type::Numeric(self.some_kind(), shape));
        if self.dice.percent(15) {
            return constant;
        }
        let has_shape = |ty: &Type| ty.numeric().is_some_and(|(_, own)| own == shape);
        if self.dice.percent(60)
            && let Some(place) = self.find_place(depth, |place| has_shape(&place.ty))
        {
            return place.read();
        }
        let Some(mut place) = self.find_place(depth, |place| place.ty.numeric().is_some()) else {
            return constant;
        };
        if self.dice.percent(40) && place.width.is_none() {
            place = self.part_of(place, depth);
        }
        if has_shape(&place.ty) {
            return place.read();
        }
        self.swizzled(place.read(), shape).unwrap_or_else(|| self.constructor(shape, 0))
    }

    /// An expression that is converted to `ty` where one is needed.
    pub(super) fn convertible(&mut self, ty: &Type, depth: usize) -> Expression {
        let Some((kind, shape)) = ty.numeric() else { return self.named_value(ty, depth) };
        let source = match self.dice.below(10) {
            0 => self.numeric(Shape::Scalar, depth),
            1 => self.numeric(self.wider_shape(shape), depth),
            2 if depth > 0 && self.dice.percent(40) => {
                self.conditional(self.literal(kind), self.literal(kind), depth - 1)
            }
            2 => self.literal(kind),
            _ => self.numeric(shape, depth),
        };
        self.guard(source.converted(ty))
    }

    pub(super) fn exactly(&mut self, ty: &Type, depth: usize) -> Expression {
        let Some((_, shape)) = ty.numeric() else { return self.named_value(ty, depth).cast(ty) };
        let source = self.numeric(shape, depth);
        if source.ty == *ty { source } else { self.guard(source.cast(ty)) }
    }

    /// A cast from a scalar, from something larger, or between a vector and a matrix.
    fn conversion(&mut self, shape: Shape, depth: usize) -> Expression {
        let ty = Type::Numeric(self.some_kind(), shape);
        let from = match (self.dice.below(5), shape) {
            (0, _) => Shape::Scalar,
            (1, _) => self.wider_shape(shape),
            (2, Shape::Vector(4)) => Shape::Matrix(2, 2),
            (2, Shape::Vector(length)) => {
                self.dice.pick(&[Shape::Matrix(1, length), Shape::Matrix(length, 1)])
            }
            (2, Shape::Matrix(..)) if shape.len() <= 4 => Shape::Vector(shape.len()),
            (3, _) => match self.aggregate_with(shape.len()) {
                Some(aggregate) => return aggregate.cast(&ty),
                None => shape,
            },
            _ => shape,
        };
        self.numeric(from, depth).cast(&ty)
    }

    fn constructor(&mut self, shape: Shape, depth: usize) -> Expression {
        let ty = Type::Numeric(self.some_kind(), shape);
        let (mut parts, mut missing) = (Vec::new(), shape.len());
        while missing > 0 {
            let length = self.dice.range(1..=missing.min(4));
            parts.push(self.numeric(Shape::of_length(length), depth.min(1)));
            missing -= length;
        }
        let texts: Vec<_> = parts.iter().map(|part| part.text.as_str()).collect();
        Self::flattened(format!("{ty}({})", texts.join(", ")), &ty, parts)
    }

    /// A value of `ty` from all the scalars of `parts`.
    pub(super) fn flattened(text: String, ty: &Type, parts: Vec<Expression>) -> Expression {
        let own = ty.clone();
        Expression::new(text, POSTFIX, ty.clone(), move |machine| {
            let values = parts.iter().map(|part| (part.value)(machine));
            own.fill(values.collect::<Result<Vec<_>, _>>()?.concat())
        })
    }

    /// Any elements of `source`, if a swizzle can have that `shape`.
    fn swizzled(&self, source: Expression, shape: Shape) -> Option<Expression> {
        if shape != Shape::of_length(shape.len()) {
            return None;
        }
        let (kind, from) = source.ty.numeric()?;
        let offsets: Vec<_> = (0..shape.len()).map(|_| self.dice.below(from.len())).collect();
        let text = source.operand(POSTFIX) + &self.swizzle(from, &offsets);
        let select = move |value: Vec<Number>| Ok(offsets.iter().map(|&at| value[at]).collect());
        Some(source.map(text, POSTFIX, Type::Numeric(kind, shape), select))
    }

    fn some_number(&self, kind: Kind) -> Number {
        let small = self.dice.below(17) as i128 - 5;
        let raw = match kind {
            Kind::Bool => small & 1,
            Kind::Float(_) => small * self.dice.pick(&[4, 8, 16, 16]),
            _ if self.dice.percent(85) => {
                if matches!(kind, Kind::Signed(_)) {
                    small
                } else {
                    small.abs()
                }
            }
            _ => i128::from(self.dice.edgy_word()) << self.dice.pick(&[0, 0, 31]),
        };
        Number::new(kind, raw).ok().expect("a small float is exact")
    }

    /// A small literal without a suffix, which before HLSL 202x takes on the `kind` beside it.
    pub(super) fn literal(&self, kind: Kind) -> Expression {
        let value = self.dice.range(1..=9) as i128;
        let is_fraction = kind.is_float() && self.dice.percent(50);
        let written =
            if is_fraction { Number { kind, raw: value * 8 } } else { Number::int(value) };
        let kind = match (self.year > 2021, is_fraction) {
            (true, true) => Kind::FLOAT,
            (true, false) => Kind::INT,
            (false, _) => kind.promoted(),
        };
        let number = written.to(kind).ok().expect("every kind holds it");
        let ty = Type::Numeric(number.kind, Shape::Scalar);
        Expression::new(written.digits(), POSTFIX, ty, move |_| Ok(vec![number]))
    }

    pub(super) fn constant(&self, ty: &Type) -> Expression {
        let (kind, shape) = match ty {
            Type::Numeric(kind, shape) => (*kind, *shape),
            Type::Enum(named) => {
                let (text, value) = self.dice.pick(&named.enumerators);
                return Expression::new(text, POSTFIX, ty.clone(), move |_| {
                    Ok(vec![Number::int(value)])
                });
            }
            Type::Array(_) | Type::Struct(_) => return self.literal(Kind::INT).cast(ty),
        };
        let value: Vec<_> = (0..shape.len()).map(|_| self.some_number(kind)).collect();
        let texts: Vec<_> = value.iter().map(|&number| typed_literal(number)).collect();
        let text = match shape {
            Shape::Scalar => texts.concat(),
            _ => format!("{ty}({})", texts.join(", ")),
        };
        // A swizzle after a suffix would be hard to read.
        Expression::new(text, PREFIX, ty.clone(), move |_| Ok(value.clone()))
    }
}

fn typed_literal(number: Number) -> String {
    let digits = number.digits();
    match number.kind {
        Kind::Bool => digits,
        Kind::UINT => digits + "u",
        Kind::Signed(64) => digits + "ll",
        Kind::Unsigned(64) => format!("{:#x}ull", number.raw),
        Kind::Float(16) => digits + "h",
        Kind::FLOAT => digits + "f",
        Kind::Float(_) => digits + "l",
        kind => format!("{}({digits})", kind.name()),
    }
}
