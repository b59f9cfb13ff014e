//! Checks the uses of resources, samplers and the other opaque types.
//!
//! A use of an object that is not [supported](Object::is_supported) is checked like any other, so
//! that a function for another stage does not stop a file. It is refused if an entry point reaches it.

mod instances;
mod methods;
mod pointers;
mod signatures;

use super::Checker;
use crate::hlsl::source::Span;
use crate::hlsl::tree::{Argument, Expression, Kind, Node};
use crate::hlsl::types::object::{self, Class, Family, Method, Object};
use crate::hlsl::types::{Scalar, Type};

impl<'a> Checker<'a, '_> {
    /// The objects that every program has.
    pub(in crate::hlsl::check) fn object_variable(
        &mut self,
        name: &str,
        span: Span,
    ) -> Option<Node<'a>> {
        let class = [&object::RESOURCE_HEAP, &object::SAMPLER_HEAP]
            .into_iter()
            .find(|it| it.name == name)?;
        let ty = self.plain_object(class);
        Some(self.node(Kind::Heap, ty, span))
    }

    /// `object[index]`
    pub(in crate::hlsl::check) fn object_subscript(
        &mut self,
        object: Node<'a>,
        index: Node<'a>,
        span: Span,
    ) -> Node<'a> {
        let of = object_of(object);
        let (ty, lanes) = match of.family() {
            Family::Image(image) if image.dim != spirv::Dim::DimCube => {
                (of.element, image.coordinates())
            }
            Family::Structured | Family::Patch => (of.element, 1),
            Family::Heap { has_samplers } => {
                let class =
                    if has_samplers { &object::HEAP_SAMPLER } else { &object::HEAP_RESOURCE };
                let (index, ty) = (self.convert(index, Type::UINT), self.plain_object(class));
                return self.node(Kind::Convert(index), ty, span);
            }
            Family::Slices => (self.object(Object::new(&object::SLICE, of.element)), 1),
            Family::Slice => return self.slice_subscript(object, index, span),
            _ => return self.fail(span, format!("'{of}' has no subscript")),
        };
        if !self.complete(ty, span) {
            return self.poisoned(span);
        }
        let object = self.usable(object);
        let index = self.convert(index, Type::vector(Scalar::Uint, lanes));
        self.node(Kind::Subscript(object, index), ty, span)
    }

    /// `texture.mips[level][position]` or `texture.sample[sample][position]`
    fn slice_subscript(&mut self, slice: Node<'a>, position: Node<'a>, span: Span) -> Node<'a> {
        let Kind::Subscript(&Expression { kind: Kind::Convert(texture), .. }, level) = slice.kind
        else {
            return self.fail(span, "'mips' and 'sample' need both of their subscripts at once");
        };
        let of = object_of(texture);
        let lanes = of.image().map_or(1, |image| image.coordinates());
        let position = self.convert(position, Type::vector(Scalar::Uint, lanes));
        if of.is_writable() {
            return self.node(Kind::Subscript(slice, position), of.element, span);
        }
        let arguments =
            self.arena.alloc_slice_copy(&[texture, position, level].map(Argument::Value));
        self.node(Kind::Method(Method::Fetch, arguments), of.element, span)
    }

    /// `object.name`, where that is not a call.
    pub(in crate::hlsl::check) fn object_member(
        &mut self,
        object: Node<'a>,
        name: &str,
        span: Span,
    ) -> Node<'a> {
        let of = object_of(object);
        let has_slices = of.image().is_some_and(|image| match name {
            "mips" => of.has_levels() && image.dim != spirv::Dim::DimCube,
            "sample" => image.is_multisampled,
            _ => false,
        });
        if has_slices {
            let ty = self.object(Object::new(&object::SLICES, object.ty));
            self.node(Kind::Convert(object), ty, span)
        } else if of.family() == Family::Patch && name == "Length" {
            self.integer(of.count.into(), Scalar::Uint, span)
        } else if signatures::of(of, name).next().is_some() {
            self.fail(span, format!("the method '{name}' must be called"))
        } else {
            self.fail(span, format!("'{of}' has no member '{name}'"))
        }
    }

    /// `object`, or a refusal of its type if that is not supported.
    fn usable(&mut self, object: Node<'a>) -> Node<'a> {
        let of = object_of(object);
        if of.is_supported()
            || of.is_of_stage()
            || of.family() == Family::Slices
            || matches!(object.kind, Kind::Error)
        {
            return object;
        }
        self.refuse(object.span, format!("'{of}' is not supported"), object.ty)
    }

    fn object(&self, object: Object<'a>) -> Type<'a> {
        Type::Object(self.arena.alloc(object))
    }

    fn plain_object(&self, class: &'static Class) -> Type<'a> {
        self.object(Object::new(class, Type::Void))
    }
}

fn object_of<'a>(node: Node<'a>) -> &'a Object<'a> {
    let Type::Object(object) = node.ty else { unreachable!("only objects come here") };
    object
}
