//! Resources and samplers: their handles, subscripts and methods.
//!
//! An object's value is its handle, which has one of LLVM's `target` types. In a program that uses
//! counters, a buffer that may have one is the pair of its own handle and the counter's.

mod bytes;
mod images;
mod pointers;
mod ray_queries;

pub(super) use self::images::Texel;
pub(super) use self::ray_queries::holds_ray_query;
use super::Emitter;
use super::instructions::{Operand, Value};
use super::places::{Memory, Place};
use crate::hlsl::tree::{Argument, Node};
use crate::hlsl::types::object::{Family, Image, Method, Object};
use crate::hlsl::types::{Scalar, Type};

const SAMPLER: &str = "target(\"spirv.Sampler\")";
const COUNTER: &str = "target(\"spirv.VulkanBuffer\", i32, 12, 1)";
const STORAGE_POINTER: &str = "ptr addrspace(11)";
const UNIFORM_POINTER: &str = "ptr addrspace(12)";

impl<'a> Emitter<'a, '_> {
    pub(super) fn object_type(&mut self, object: &'a Object<'a>) -> &'a str {
        match self.handle_types(object) {
            (buffer, Some(counter)) => self.text(format_args!("{{ {buffer}, {counter} }}")),
            (handle, None) => handle,
        }
    }

    /// The type of its descriptor, and that of its counter if its value has one.
    pub(super) fn handle_types(&mut self, object: &'a Object<'a>) -> (&'a str, Option<&'a str>) {
        let is_writable = u32::from(object.is_writable());
        let handle = match object.family() {
            Family::Slices | Family::Slice => self.value_type(object.element),
            Family::BufferPointer => "i64",
            // It is the index, until a conversion says what lies there.
            Family::Descriptor { .. } => "i32",
            // It is the number of its entry point.
            Family::Stream => "i32",
            Family::Patch => self.value_type(self.points_of(object)),
            // Such a value can be declared and copied, but any use has been refused.
            _ if !object.is_supported() => return ("{}", None),
            Family::AccelerationStructure => "target(\"spirv.AccelerationStructureKHR\")",
            Family::RayQuery => "ptr",
            Family::Spirv(_) => self.spelled_type(object),
            Family::Image(image) => self.image_type(object, image),
            Family::Subpass(image) => {
                self.image_type(object, Image { dim: spirv::Dim::DimSubpassData, ..image })
            }
            Family::Sampler | Family::ComparisonSampler => SAMPLER,
            Family::Bytes => self
                .text(format_args!("target(\"spirv.VulkanBuffer\", [0 x i8], 12, {is_writable})")),
            family @ (Family::ConstantBuffer | Family::TextureBuffer) => {
                let contents = self.value_type(object.element);
                let class = if family == Family::ConstantBuffer { 2 } else { 12 };
                self.text(format_args!("target(\"spirv.VulkanBuffer\", {contents}, {class}, 0)"))
            }
            _ => {
                let element = self.memory_type(object.element, object.order);
                self.text(format_args!(
                    "target(\"spirv.VulkanBuffer\", [0 x {element}], 12, {is_writable})"
                ))
            }
        };
        (handle, self.brings_counter(object).then_some(COUNTER))
    }

    pub(super) fn brings_counter(&self, object: &Object) -> bool {
        object.has_counter() && self.program.features.has_counters
    }

    /// Objects that convert to each other have the same handles, and a pointer is its address.
    pub(super) fn convert_object(&mut self, value: Value<'a>, to: Type<'a>) -> Value<'a> {
        let address = Type::of(Scalar::Uint64);
        match (value.ty, to) {
            (Type::Numeric(..), Type::Object(pointer)) if pointer.is_pointer() => {
                self.convert(value, address).retyped(to)
            }
            (Type::Object(pointer), Type::Numeric(..)) if pointer.is_pointer() => {
                self.convert(value.retyped(address), to)
            }
            _ => value.retyped(to),
        }
    }

    /// `object[index]`, which has the type `ty`.
    pub(super) fn subscript(
        &mut self,
        object: Node<'a>,
        index: Node<'a>,
        ty: Type<'a>,
    ) -> Place<'a> {
        if object.ty.patch().is_some() {
            let (patch, index) = (self.place(object), self.value(index));
            return self.vertex_place(patch, index);
        } else if let Some(texel) = self.texel(object, index) {
            return Place::Texel(self.arena.alloc(texel));
        }
        let (object, index) = (self.value(object), self.value(index));
        match object_of(object).family() {
            // Without its second subscript, nothing reads it.
            Family::Slices => Place::Value(object.retyped(ty)),
            _ => self.buffer_element(object, index),
        }
    }

    /// The struct in a `ConstantBuffer` or a `TextureBuffer`.
    pub(super) fn contents(&mut self, buffer: Value<'a>) -> Place<'a> {
        let of = object_of(buffer);
        let is_uniform = of.family() == Family::ConstantBuffer;
        let llvm = if is_uniform { UNIFORM_POINTER } else { STORAGE_POINTER };
        let pointer = self.raw_call("llvm.spv.resource.getbasepointer", llvm, &[buffer]);
        Place::Memory(Memory::private(pointer, of.element))
    }

    pub(super) fn method(
        &mut self,
        method: Method,
        arguments: &[Argument<'a>],
        result: Type<'a>,
    ) -> Value<'a> {
        let inputs = arguments.iter().take_while(|it| matches!(it, Argument::Value(_)));
        let values: Vec<_> = inputs.map(|it| self.value(it.node())).collect();
        let (object, operands, outputs) = (values[0], &values[1..], &arguments[values.len()..]);
        let has_status = !outputs.is_empty();
        match method {
            Method::Sample { intrinsic, is_clamped } => {
                let name = [intrinsic, if is_clamped { ".clamp" } else { "" }];
                let read = self.sample(name, object, operands, (result, has_status));
                self.give_status(read, outputs)
            }
            Method::GatherAtOffsets(intrinsic) => {
                let read =
                    self.gather_at_offsets(intrinsic, object, operands, (result, has_status));
                self.give_status(read, outputs)
            }
            Method::Fetch => {
                let read = self.fetch(object, operands[0], &operands[1..], has_status);
                let channels = self.give_status(read, outputs);
                self.assemble(result, [channels].into())
            }
            Method::LoadSubpass => self.load_subpass(object, operands.first().copied()),
            Method::SamplePosition => self.sample_position(object, operands[0]),
            Method::Dimensions => {
                let sizes = match object_of(object).image() {
                    Some(image) => self.image_sizes(object, image, operands.first().copied()),
                    None => self.buffer_sizes(object),
                };
                outputs.iter().zip(sizes).for_each(|(&output, size)| self.give(output, size));
                Value::VOID
            }
            Method::LoadBytes => self.load_bytes(object, operands[0], result),
            Method::StoreBytes => {
                self.store_bytes(object, operands[0], operands[1]);
                Value::VOID
            }
            Method::Atomic(operation) => {
                let pointer = self.byte_pointer(
                    object,
                    operands[0],
                    operands[1].ty.scalar().map_or(32, Scalar::bits) / 8,
                );
                let old = self.atomic(operation, pointer, &operands[1..]);
                if let [output @ Argument::Copied { ty, .. }] = *outputs {
                    self.give(output, old.retyped(ty));
                }
                Value::VOID
            }
            Method::LoadElement => {
                let element = self.buffer_element(object, operands[0]);
                self.load(element)
            }
            Method::RayQuery(op, hit) => self.ray_query((op, hit), &values, result),
            Method::EmitVertex => self.emit_vertex(object, operands[0]),
            Method::RestartStrip => self.intrinsic_call("__spirv_EndPrimitive", Type::Void, &[]),
            Method::Count(step) => self.count(object, step),
            Method::Append => {
                let index = self.count(object, 1);
                let element = self.buffer_element(object, index);
                self.store(element, operands[0]);
                Value::VOID
            }
            Method::Consume => {
                let index = self.count(object, -1);
                let element = self.buffer_element(object, index);
                self.load(element)
            }
        }
    }

    /// A buffer's own handle, without its counter.
    fn buffer_handle(&mut self, buffer: Value<'a>) -> Value<'a> {
        let of = object_of(buffer);
        if !self.brings_counter(of) {
            return buffer;
        }
        let (llvm, _) = self.handle_types(of);
        self.raw(llvm, format_args!("extractvalue {buffer}, 0"))
    }

    fn buffer_element(&mut self, buffer: Value<'a>, index: Value<'a>) -> Place<'a> {
        let (of, handle) = (object_of(buffer), self.buffer_handle(buffer));
        let pointer =
            self.raw_call("llvm.spv.resource.getpointer", STORAGE_POINTER, &[handle, index]);
        Place::Memory(Memory {
            pointer,
            ty: of.element,
            order: of.order,
            is_shared: of.is_writable(),
        })
    }

    /// Its length, and the stride of its elements unless those are bytes.
    fn buffer_sizes(&mut self, buffer: Value<'a>) -> Vec<Value<'a>> {
        let queries = ["getdimensions.x", "getstride"];
        let count = if object_of(buffer).family() == Family::Bytes { 1 } else { 2 };
        let handle = self.buffer_handle(buffer);
        queries[..count]
            .iter()
            .map(|query| self.resource_call(query, Type::UINT, &[handle]))
            .collect()
    }

    /// Gives the index of the element that is added or removed.
    fn count(&mut self, buffer: Value<'a>, step: i8) -> Value<'a> {
        let counter = self.raw(COUNTER, format_args!("extractvalue {buffer}, 1"));
        self.resource_call(
            "updatecounter",
            Type::UINT,
            &[counter, Value::raw("i8", Operand::Integer(step.into()))],
        )
    }

    fn resource_call(
        &mut self,
        name: &str,
        result: Type<'a>,
        arguments: &[Value<'a>],
    ) -> Value<'a> {
        self.intrinsic_call(&["llvm.spv.resource.", name].concat(), result, arguments)
    }
}

fn object_of<'a>(value: Value<'a>) -> &'a Object<'a> {
    let Type::Object(object) = value.ty else { unreachable!("the checker found an object") };
    object
}
