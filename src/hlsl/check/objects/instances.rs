//! Makes the type that a built-in name and its template arguments stand for.

use std::ops::RangeInclusive;

use crate::hlsl::check::{Checker, TemplateArgument};
use crate::hlsl::diagnostics::describe_count;
use crate::hlsl::source::Span;
use crate::hlsl::syntax::Modifiers;
use crate::hlsl::types::object::{Class, Family, Object};
use crate::hlsl::types::{Scalar, Type};

impl<'a> Checker<'a, '_> {
    /// `name` is one that [`is_named`](crate::hlsl::types::object::is_named) knows.
    pub(in crate::hlsl::check) fn object_type(
        &mut self,
        name: &str,
        arguments: Option<&[TemplateArgument<'a>]>,
        span: Span,
    ) -> Type<'a> {
        let arguments = arguments.unwrap_or_default();
        let instance = match Class::named(name) {
            Some(class) => self.instance(class, arguments, span),
            None if arguments.is_empty() => Ok(self.language_struct(name)),
            None => Err(format!("'{name}' is not a template")),
        };
        instance.unwrap_or_else(|message| self.fail(span, message).ty)
    }

    /// One of [`STRUCTS`](crate::hlsl::types::object::STRUCTS).
    fn language_struct(&mut self, name: &str) -> Type<'a> {
        let (float, point) = (Type::FLOAT, Type::vector(Scalar::Float, 3));
        match name {
            "RayDesc" => self.built_in_struct(
                "RayDesc",
                &[("Origin", point), ("TMin", float), ("Direction", point), ("TMax", float)],
            ),
            "BuiltInTrianglePositions" => self.built_in_struct(
                "BuiltInTrianglePositions",
                &[("p0", point), ("p1", point), ("p2", point)],
            ),
            _ => self.built_in_struct(
                "BuiltInTriangleIntersectionAttributes",
                &[("barycentrics", Type::vector(Scalar::Float, 2))],
            ),
        }
    }

    fn instance(
        &mut self,
        class: &'static Class,
        arguments: &[TemplateArgument<'a>],
        span: Span,
    ) -> Result<Type<'a>, String> {
        let (name, mut object) = (class.name, Object::new(class, Type::Void));
        if arguments
            .iter()
            .any(|it| matches!(it, TemplateArgument::Type(it) if it.ty == Type::Error))
        {
            return Ok(Type::Error);
        } else if let Family::Spirv(template) = class.family {
            return self.spirv_type(class, template, arguments, span);
        }
        let (has_element, counts) = parameters(class);
        if !counts.contains(&arguments.len()) {
            let expected = describe_count(&counts, "template argument");
            return Err(format!("'{name}' takes {expected}, not {}", arguments.len()));
        }
        let (element, numbers) = arguments.split_at(arguments.len().min(has_element.into()));
        for number in numbers.iter().rev() {
            let &TemplateArgument::Value(value, _) = number else {
                return Err(format!("'{name}' needs an integer for its last template argument"));
            };
            object.count = u32::try_from(value)
                .map_err(|_| format!("{value} is out of range for '{name}'"))?;
        }
        match element {
            [TemplateArgument::Value(..)] => {
                return Err(format!("'{name}' needs a type for its first template argument"));
            }
            [TemplateArgument::Type(element)] => {
                object.element = element.ty;
                if element.ty.innermost().shape().is_grid() {
                    object.order = element.order.unwrap_or(self.default_order());
                }
                if object.is_image() && element.modifiers.contains(Modifiers::UNORM) {
                    object.range = "unorm ";
                } else if object.is_image() && element.modifiers.contains(Modifiers::SNORM) {
                    object.range = "snorm ";
                }
            }
            _ if has_element => object.element = Type::vector(Scalar::Float, 4),
            _ => {}
        }
        // A struct may hold a pointer to itself.
        if has_element && class.family != Family::BufferPointer {
            if object.element != Type::Void && !self.complete(object.element, span) {
                return Ok(Type::Error);
            }
            check_element(&object).map_err(|need| {
                format!("'{name}' cannot hold '{}': it needs {need}", object.element)
            })?;
        }
        if object.is_buffer() {
            object.element.expose();
        }
        Ok(self.object(object))
    }
}

/// Whether the first template argument is a type, and how many there may be. The rest are integers.
fn parameters(class: &Class) -> (bool, RangeInclusive<usize>) {
    match class.family {
        _ if !class.is_template() => (false, 0..=0),
        Family::Image(image) if image.is_multisampled => (true, 0..=2),
        Family::Image(_) | Family::Subpass(_) => (true, 0..=1),
        Family::Patch => (true, 2..=2),
        Family::BufferPointer => (true, 1..=2),
        Family::RayQuery => (false, 1..=2),
        Family::Feedback(_) => (false, 1..=1),
        _ => (true, 1..=1),
    }
}

/// Says what kind of element the object needs, if it has another.
fn check_element(object: &Object) -> Result<(), &'static str> {
    let element = object.element;
    let (holds, need) = match object.family() {
        Family::Subpass(_) => {
            (is_texel(element) && !element.is_aggregate(), "a scalar or a vector")
        }
        Family::Image(_) => (
            is_texel(element),
            "up to four numbers of one type, as scalars or vectors, in at most 16 bytes",
        ),
        Family::ConstantBuffer | Family::TextureBuffer => {
            (matches!(element, Type::Struct(_)) && is_data(element), "a struct without resources")
        }
        _ => (is_data(element), "data of a known size, without resources"),
    };
    if holds { Ok(()) } else { Err(need) }
}

fn is_texel(ty: Type) -> bool {
    let first = ty.leaves().next().and_then(Type::scalar);
    let fits =
        |scalar: Scalar| (1..=(128 / scalar.bits()).min(4).into()).contains(&ty.leaf_count());
    first.is_some_and(|scalar| fits(scalar) && is_made_of(ty, scalar))
}

/// Whether it is a scalar or a vector of `scalar`, or a struct of nothing else.
fn is_made_of(ty: Type, scalar: Scalar) -> bool {
    match ty {
        Type::Struct(definition) => {
            definition.fields().iter().all(|it| it.bits.is_none() && is_made_of(it.ty, scalar))
        }
        _ => ty.scalar() == Some(scalar) && !ty.shape().is_grid(),
    }
}

/// Whether a value of this type can lie in a buffer.
pub(super) fn is_data(ty: Type) -> bool {
    match ty {
        Type::Void | Type::String | Type::Array(_, 0) => false,
        Type::Array(&element, _) => is_data(element),
        Type::Struct(definition) if ty.holds_object() => {
            definition.fields().iter().all(|it| is_data(it.ty))
        }
        Type::Object(object) => {
            object.family() == Family::BufferPointer || object.is_spelled_data()
        }
        Type::Numeric(..) | Type::Enum(_) | Type::Struct(_) | Type::Error => true,
    }
}
