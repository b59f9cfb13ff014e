//! Splits a global into its resources, and asks for their bindings.
//!
//! A struct of resources is split into its members, which are named like `lights[1].shadow` and
//! take consecutive bindings. DXC refuses a struct that also holds buffers or numbers. In such a
//! one, as in Direct3D, each member counts from the register of its own class.

use std::cell::Cell;

use super::bindings::Request;
use super::formats;
use crate::Register;
use crate::hlsl::check::Checker;
use crate::hlsl::interface::{Resource, Resources};
use crate::hlsl::profile::Stage;
use crate::hlsl::syntax::{self, Modifiers};
use crate::hlsl::tree::Variable;
use crate::hlsl::types::object::Access;
use crate::hlsl::types::{Declared, Field, Object, Type};

/// The resources that one global may be split into.
const MAX_PARTS: u64 = 1 << 16;

impl<'a> Checker<'a, '_> {
    /// Whether an array takes a binding number for each element. In DXC, one struct of resources
    /// makes that so for all arrays.
    pub(super) fn spreads_arrays(&self, uniforms: &[(&'a Variable<'a>, Option<u32>)]) -> bool {
        self.options.flattens_resource_arrays
            || uniforms.iter().any(|(it, _)| is_consecutive_struct(it.ty))
    }

    /// Adds what the resources of a global need to `requests`.
    pub(super) fn request_resources(
        &mut self,
        variable @ Variable { declared, ty, .. }: &'a Variable<'a>,
        spreads_arrays: bool,
        requests: &mut Vec<Request<'a>>,
    ) -> Resources<'a> {
        let is_absent = declared.attribute("vk::input_attachment_index").is_some()
            && !matches!(self.options.profile.stage, Stage::Pixel | Stage::Library);
        if is_absent || !holds_resource(*ty) {
            return Resources::Nothing;
        }
        let is_struct = matches!(ty.innermost(), Type::Struct(_));
        if is_struct && matches!(ty, Type::Array(_, 0)) {
            self.diagnostics
                .unsupported(declared.span, "an array of structs of resources needs a length");
            return Resources::Nothing;
        } else if self.part_count(*ty) > MAX_PARTS {
            let message =
                format!("'{}' would be split into more than {MAX_PARTS} resources", declared.name);
            self.diagnostics.limit(declared.span, message);
            return Resources::Nothing;
        }
        let mut found = Vec::new();
        let resources = self.split_resources(declared.name, *ty, &mut vec![declared], &mut found);
        let is_by_class = is_struct && !is_consecutive_struct(*ty);
        let mut own: Vec<Request> = Vec::new();
        for &resource in &found {
            let class = resource.object.register().unwrap_or(Register::T);
            let by_class = is_by_class.then(|| for_class(declared, class)).flatten();
            let joined = own
                .iter()
                .position(|it| !is_by_class || by_class.is_some() && it.shares_numbers(class));
            let position = joined.unwrap_or_else(|| {
                let mut unnumbered = *declared;
                unnumbered.annotations.registers =
                    if is_by_class { &[] } else { declared.annotations.registers };
                own.push(Request {
                    width: 0,
                    ..Request::new(by_class.unwrap_or(unnumbered), class)
                });
                own.len() - 1
            });
            let request = &mut own[position];
            request.resources.push((resource, request.width));
            let width = if spreads_arrays || is_struct { resource.count.max(1) } else { 1 };
            request.width = request.width.saturating_add(width);
        }
        for request in own {
            let counted =
                request.resources.iter().map(|it| it.0).filter(|it| it.object.always_has_counter());
            let counters: Vec<_> = counted.map(|resource| request.for_counter(resource)).collect();
            requests.push(Request { variable: Some(variable.id), ..request });
            requests.extend(counters);
        }
        resources
    }

    /// Whether each element of this array is a resource of its own.
    fn splits(&self, ty: Type) -> bool {
        matches!(ty, Type::Array(_, 1..))
            && (self.options.flattens_resource_arrays || matches!(ty.innermost(), Type::Struct(_)))
    }

    fn part_count(&self, ty: Type) -> u64 {
        match ty {
            _ if !ty.holds_object() => 1,
            Type::Struct(it) => {
                it.fields().iter().map(|it| self.part_count(it.ty)).fold(0, u64::saturating_add)
            }
            Type::Array(element, length) if self.splits(ty) => {
                self.part_count(*element).saturating_mul(length.into())
            }
            _ => 1,
        }
    }

    /// `path` has the declarations from the global's to this part's.
    fn split_resources(
        &mut self,
        name: &'a str,
        ty: Type<'a>,
        path: &mut Vec<&'a Declared<'a>>,
        found: &mut Vec<&'a Resource<'a>>,
    ) -> Resources<'a> {
        let arena = self.arena;
        let parts: Vec<_> = match (ty, ty.innermost()) {
            _ if !holds_resource(ty) => return Resources::Nothing,
            (Type::Struct(definition), _) => {
                let fields = definition.fields().iter().map(|field| {
                    let name = if field.is_base {
                        name
                    } else {
                        arena.alloc_str(&format!("{name}.{}", field.declared.name))
                    };
                    path.push(&field.declared);
                    let part = self.split_resources(name, field.ty, path, found);
                    path.pop();
                    part
                });
                fields.collect()
            }
            (Type::Array(&element, length), _) if self.splits(ty) => (0..length)
                .map(|index| {
                    self.split_resources(
                        arena.alloc_str(&format!("{name}[{index}]")),
                        element,
                        path,
                        found,
                    )
                })
                .collect(),
            (_, Type::Object(object)) => {
                let count = u32::try_from(ty.leaf_count()).unwrap_or(0);
                let resource =
                    &*arena.alloc(Resource { count, ..self.new_resource(name, object, path) });
                found.push(resource);
                return Resources::Descriptors(resource);
            }
            _ => return Resources::Nothing,
        };
        Resources::Parts(arena.alloc_slice_copy(&parts))
    }

    /// One descriptor, with what any of these declarations says of it.
    pub(super) fn new_resource(
        &self,
        name: &'a str,
        object: &'a Object<'a>,
        path: &[&Declared<'a>],
    ) -> Resource<'a> {
        let attribute = |name| path.iter().find_map(|it| it.attribute(name));
        let format = attribute("vk::image_format").and_then(|it| formats::number(it.text(0)?));
        Resource {
            name,
            object,
            block_name: None,
            count: 1,
            binding: Cell::default(),
            counter: Cell::default(),
            // An interlock orders only coherent accesses.
            is_coherent: object.class.access == Access::Ordered
                || object.is_writable()
                    && path.iter().any(|it| it.modifiers.contains(Modifiers::GLOBALLY_COHERENT)),
            is_combined: can_combine(object) && attribute("vk::combinedimagesampler").is_some(),
            format: format.filter(|_| object.is_image()),
            attachment: attribute("vk::input_attachment_index").and_then(|it| it.integer(0)),
            attributes: path.last().map_or(&[], |it| it.attributes),
        }
    }

    /// The part of `ty` that a constant buffer holds.
    pub(super) fn without_resources(&mut self, ty: Type<'a>) -> Type<'a> {
        match ty {
            _ if !holds_resource(ty) => ty,
            Type::Array(&element, length) => {
                Type::Array(self.arena.alloc(self.without_resources(element)), length)
            }
            Type::Struct(definition) => {
                let kept = definition.fields().iter().filter(|it| holds_numbers(it.ty));
                let fields: Vec<_> =
                    kept.map(|it| Field { ty: self.without_resources(it.ty), ..*it }).collect();
                Type::Struct(self.new_struct(definition.name, &fields))
            }
            _ => ty,
        }
    }
}

/// `declared` as it bears on a member of this class, if it gives that a number or a space.
fn for_class<'a>(declared: &Declared<'a>, class: Register) -> Option<Declared<'a>> {
    let (mut declared, registers) = (*declared, declared.annotations.registers);
    if declared.attribute("vk::binding").is_none() {
        let suits = |it: &&syntax::Register| it.slot.is_none_or(|(own, _)| own == class.letter());
        declared.annotations.registers = std::slice::from_ref(registers.iter().find(suits)?);
    }
    Some(declared)
}

/// The first object in `ty` that `is_wanted`.
pub(super) fn find_object<'a>(
    ty: Type<'a>,
    is_wanted: &dyn Fn(&Object) -> bool,
) -> Option<&'a Object<'a>> {
    match ty.innermost() {
        Type::Object(object) if !object.is_pointer() => is_wanted(object).then_some(object),
        Type::Struct(it) if ty.holds_object() => {
            it.fields().iter().find_map(|it| find_object(it.ty, is_wanted))
        }
        _ => None,
    }
}

fn holds_resource(ty: Type) -> bool {
    find_object(ty, &|it| it.register().is_some()).is_some()
}

/// Whether some part of `ty` takes room in a constant buffer.
pub(super) fn holds_numbers(ty: Type) -> bool {
    match ty.innermost() {
        Type::Object(object) => object.register().is_none() && !object.is_ignored(),
        Type::Struct(it) if ty.holds_object() => it.fields().iter().any(|it| holds_numbers(it.ty)),
        _ => ty.leaf_count() > 0,
    }
}

/// Whether `ty` is a struct of images and samplers, or an array of such.
fn is_consecutive_struct(ty: Type) -> bool {
    matches!(ty.innermost(), Type::Struct(_))
        && holds_resource(ty)
        && !holds_numbers(ty)
        && find_object(ty, &|it| it.is_buffer()).is_none()
}

pub(super) fn can_combine(object: &Object) -> bool {
    object.is_sampler()
        || !object.is_writable() && object.image().is_some_and(|it| it.dim != spirv::Dim::DimBuffer)
}
