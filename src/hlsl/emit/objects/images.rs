//! Textures and typed buffers.
//!
//! The back end reads and writes a texel as a vector of its channels, whatever their width. Only a
//! `bool`, a matrix or a struct is converted here.

use std::ops::Range;

use super::{SAMPLER, STORAGE_POINTER, object_of};
use crate::hlsl::constant::Number;
use crate::hlsl::emit::Emitter;
use crate::hlsl::emit::constants::POISON;
use crate::hlsl::emit::instructions::{List, Value};
use crate::hlsl::emit::places::Place;
use crate::hlsl::syntax::Binary;
use crate::hlsl::tree::{Argument, Kind, Node};
use crate::hlsl::types::object::{Family, Image, Object};
use crate::hlsl::types::{Field, Scalar, Struct, Type};

const IS_RESIDENT: &str = "__spirv_ImageSparseTexelsResident";

/// A texel, or a field of one.
#[derive(Clone, Copy)]
pub(in crate::hlsl::emit) struct Texel<'a> {
    pub ty: Type<'a>,
    first_channel: u8,
    image: Value<'a>,
    position: Value<'a>,
    /// Exactly a multisampled image has one.
    sample: Option<Value<'a>>,
}

impl<'a> Texel<'a> {
    pub fn field(self, owner: &Struct<'a>, field: &Field<'a>) -> Self {
        let first_channel = self.first_channel + owner.leaves_before(field.slot as usize) as u8;
        Self { ty: field.ty, first_channel, ..self }
    }

    fn channels(&self) -> Range<u8> {
        self.first_channel..self.first_channel + self.ty.leaf_count() as u8
    }
}

/// What was read from an image, and its residency code if that was asked for.
#[derive(Clone, Copy)]
pub(super) struct Read<'a> {
    value: Value<'a>,
    status: Option<Value<'a>>,
}

/// The standard positions of samples, in sixteenths of a pixel from its centre. Those of `n`
/// samples start at index `n`.
#[rustfmt::skip]
const SAMPLE_POSITIONS: [[i8; 2]; 32] = [
    [0, 0],
    [0, 0],
    [4, 4], [-4, -4],
    [-2, -6], [6, -2], [-6, 2], [2, 6],
    [1, -3], [-1, 3], [5, 1], [-3, -5], [-5, 5], [-7, -1], [3, 7], [7, -7],
    [1, 1], [-1, -3], [-3, 2], [4, -1], [-5, -2], [2, 5], [5, 3], [3, -5],
    [-2, 6], [0, -7], [-4, -6], [-6, 4], [-8, 0], [7, -4], [6, 7], [-7, -8],
];

impl<'a> Emitter<'a, '_> {
    pub(super) fn image_type(&mut self, object: &Object<'a>, image: Image) -> &'a str {
        let (scalar, _) = object.channels();
        let sampled = self.value_type(Type::of(scalar));
        let name = if scalar.is_signed() { "SignedImage" } else { "Image" };
        let format =
            if self.options.has_unknown_image_formats { 0 } else { object.default_format() as u32 };
        // DXC leaves it open whether a texture holds depths, unless it has its own sampler.
        let depth = if object.is_combined() { 0 } else { 2 };
        let [is_array, is_multisampled] = [image.is_array, image.is_multisampled].map(u32::from);
        let (dim, usage) =
            (image.dim as u32, 1 + u32::from(object.is_writable() || object.is_subpass()));
        let ty = self.text(format_args!(
            "target(\"spirv.{name}\", {sampled}, {dim}, {depth}, {is_array}, {is_multisampled}, {usage}, {format})"
        ));
        if object.is_combined() {
            self.text(format_args!("target(\"spirv.SampledImage\", {ty})"))
        } else {
            ty
        }
    }

    /// `object[position]`, if that is a texel.
    pub(super) fn texel(&mut self, object: Node<'a>, position: Node<'a>) -> Option<Texel<'a>> {
        let Type::Object(of) = object.ty else { return None };
        let (image, sample) = match (of.family(), object.kind) {
            (Family::Image(image), _) => {
                (self.value(object), image.is_multisampled.then_some(Value::uint(0)))
            }
            (Family::Slice, Kind::Subscript(slices, sample)) => {
                (self.value(slices).retyped(of.element), Some(self.value(sample)))
            }
            _ => return None,
        };
        let (ty, position) = (object_of(image).element, self.value(position));
        Some(Texel { ty, first_channel: 0, image, position, sample })
    }

    pub(in crate::hlsl::emit) fn load_texel(&mut self, texel: &Texel<'a>) -> Value<'a> {
        let mut channels =
            self.fetch(texel.image, texel.position, texel.sample.as_slice(), false).value;
        if texel.first_channel > 0 && texel.ty.leaf_count() > 0 {
            channels = self.swizzle(channels, &texel.channels().collect::<Vec<_>>());
        }
        self.assemble(texel.ty, [channels].into())
    }

    pub(in crate::hlsl::emit) fn store_texel(&mut self, texel: &Texel<'a>, value: Value<'a>) {
        let ty = channel_type(object_of(texel.image));
        let mut inputs = vec![value];
        // Vulkan writes whole texels.
        if texel.ty.leaf_count() < ty.leaf_count() {
            let old = self.fetch(texel.image, texel.position, texel.sample.as_slice(), false).value;
            let Range { start, end } = texel.channels();
            inputs = self.parts(old);
            inputs.splice(usize::from(start)..end.into(), [value]);
        }
        let channels = self.assemble(ty, inputs.into());
        if texel.sample.is_some() {
            let pointer = self.texel_pointer(texel);
            self.effect(format_args!("store {channels}, {pointer}"));
        } else {
            self.resource_call(
                "store.typedbuffer",
                Type::Void,
                &[texel.image, texel.position, channels],
            );
        }
    }

    pub(in crate::hlsl::emit) fn texel_pointer(&mut self, texel: &Texel<'a>) -> Value<'a> {
        let arguments: Vec<_> =
            [texel.image, texel.position].into_iter().chain(texel.sample).collect();
        // The size tells the back end how many channels an image without a format has.
        let (scalar, channels) = object_of(texel.image).channels();
        self.resource_pointer(
            &arguments,
            format_args!("dereferenceable({})", channels * scalar.bits() / 8),
        )
    }

    /// `getpointer`, with an attribute on its result.
    pub(super) fn resource_pointer(
        &mut self,
        arguments: &[Value<'a>],
        attribute: std::fmt::Arguments,
    ) -> Value<'a> {
        let symbol = self.declare("llvm.spv.resource.getpointer", STORAGE_POINTER, arguments);
        let arguments = List(arguments);
        self.raw(
            STORAGE_POINTER,
            format_args!("call {attribute} {STORAGE_POINTER} {symbol}({arguments})"),
        )
    }

    /// The channels of a texel. `rest` is a level or a sample and then an offset, each 0 if missing.
    pub(super) fn fetch(
        &mut self,
        image: Value<'a>,
        position: Value<'a>,
        rest: &[Value<'a>],
        has_status: bool,
    ) -> Read<'a> {
        let of = object_of(image);
        let Some(shape) = of.image() else { unreachable!("only an image has texels") };
        let (lanes, mut rest) = (shape.coordinates(), rest.iter().copied());
        let (position, level) = if position.ty.shape().count() > lanes {
            (self.swizzle(position, &[0, 1, 2][..lanes as usize]), self.part(position, lanes))
        } else {
            (position, rest.next().unwrap_or(Value::uint(0)))
        };
        let offset =
            rest.next().unwrap_or_else(|| self.zero(Type::vector(Scalar::Int, shape.axes())));
        let arguments = [image, position, level, offset];
        let (intrinsic, arguments) = match shape.is_multisampled {
            true => ("load.sample", &arguments[..]),
            false if of.has_levels() => ("load.level", &arguments[..]),
            false => ("load.typedbuffer", &arguments[..2]),
        };
        self.read_image(intrinsic, arguments, (channel_type(of), has_status))
    }

    pub(super) fn load_subpass(
        &mut self,
        input: Value<'a>,
        sample: Option<Value<'a>>,
    ) -> Value<'a> {
        let (of, here) = (object_of(input), self.zero(Type::vector(Scalar::Int, 2)));
        let channels = match sample {
            Some(sample) => {
                self.resource_call("load.sample", channel_type(of), &[input, here, sample, here])
            }
            None => self.resource_call("load.typedbuffer", channel_type(of), &[input, here]),
        };
        self.assemble(of.element, [channels].into())
    }

    fn read_image(
        &mut self,
        intrinsic: &str,
        arguments: &[Value<'a>],
        (ty, has_status): (Type<'a>, bool),
    ) -> Read<'a> {
        if !has_status {
            return Read { value: self.resource_call(intrinsic, ty, arguments), status: None };
        }
        let llvm = self.value_type(ty);
        let llvm = self.text(format_args!("{{ {llvm}, i32 }}"));
        let pair = self.raw_call(&["llvm.spv.resource.", intrinsic].concat(), llvm, arguments);
        let [value, status] = [(ty, 0), (Type::UINT, 1)].map(|(ty, member)| {
            self.instruction(ty, format_args!("extractvalue {pair}, {member}"))
        });
        Read { value, status: Some(status) }
    }

    /// Stores the status in the only output, if there is one, and gives the value.
    pub(super) fn give_status(&mut self, read: Read<'a>, outputs: &[Argument<'a>]) -> Value<'a> {
        outputs.iter().zip(read.status).for_each(|(&output, status)| self.give(output, status));
        read.value
    }

    /// Calls the intrinsic whose name has these parts.
    pub(super) fn sample(
        &mut self,
        name: [&str; 2],
        image: Value<'a>,
        operands: &[Value<'a>],
        (result, has_status): (Type<'a>, bool),
    ) -> Read<'a> {
        let of = object_of(image);
        let own_sampler = of.is_combined().then_some(Value::raw(SAMPLER, POISON));
        let arguments: Vec<_> =
            [image].into_iter().chain(own_sampler).chain(operands.iter().copied()).collect();
        let scalar = if result == Type::FLOAT { Scalar::Float } else { of.channels().0 };
        let ty = Type::vector(scalar, result.leaf_count() as u32);
        let read = self.read_image(&name.concat(), &arguments, (ty, has_status));
        Read { value: self.assemble(result, [read.value].into()), ..read }
    }

    /// As in DXC, constant offsets give one instruction, and others four gathers. The status is
    /// then that of the first which missed its data.
    pub(super) fn gather_at_offsets(
        &mut self,
        intrinsic: &str,
        image: Value<'a>,
        operands: &[Value<'a>],
        wanted @ (result, _): (Type<'a>, bool),
    ) -> Read<'a> {
        let (common, offsets) = operands.split_at(operands.len() - 4);
        if offsets.iter().all(|offset| offset.is_constant()) {
            return self.sample([intrinsic, ".offsets"], image, operands, wanted);
        }
        let (mut lanes, mut status) = (Vec::new(), None);
        for (&offset, lane) in offsets.iter().zip(0..) {
            let read = self.sample([intrinsic, ""], image, &[common, &[offset]].concat(), wanted);
            lanes.push(self.part(read.value, lane));
            status = match status.zip(read.status) {
                Some((earlier, new)) => {
                    let is_mapped = self.intrinsic_call(IS_RESIDENT, Type::BOOL, &[earlier]);
                    Some(self.select(is_mapped, new, earlier))
                }
                None => read.status,
            };
        }
        Read { value: self.compose(result, &lanes), status }
    }

    /// Its extents, then its number of samples, or of levels if it is asked about one.
    pub(super) fn image_sizes(
        &mut self,
        handle: Value<'a>,
        image: Image,
        level: Option<Value<'a>>,
    ) -> Vec<Value<'a>> {
        let ty = Type::vector(Scalar::Uint, image.extents());
        let size = match level {
            Some(level) => self.resource_call("query.size.lod", ty, &[handle, level]),
            None => self.resource_call("query.size", ty, &[handle]),
        };
        let mut sizes = self.parts(size);
        let last = if image.is_multisampled {
            Some("query.samples")
        } else {
            level.map(|_| "query.levels")
        };
        sizes.extend(last.map(|query| self.resource_call(query, Type::UINT, &[handle])));
        sizes
    }

    /// Vulkan has no such query, so this assumes the standard positions. A sample that the image
    /// lacks is at the centre, as in Direct3D.
    pub(super) fn sample_position(&mut self, image: Value<'a>, sample: Value<'a>) -> Value<'a> {
        let count = self.resource_call("query.samples", Type::UINT, &[image]);
        let (sample, length) = (sample.retyped(Type::UINT), SAMPLE_POSITIONS.len() as u32);
        let index = self.binary(Binary::Add, count, sample);
        let exists = self.binary(Binary::Less, sample, count);
        let is_standard = self.binary(Binary::Less, index, Value::uint(length));
        let is_known = self.binary(Binary::And, exists, is_standard);
        let index = self.select(is_known, index, Value::uint(0));
        let numbers =
            SAMPLE_POSITIONS.as_flattened().iter().map(|&it| Number::Float(f64::from(it) / 16.0));
        let ty = Type::Array(self.arena.alloc(Type::vector(Scalar::Float, 2)), length);
        let table = self.constant(ty, &numbers.collect::<Vec<_>>());
        let position = self.element_place(Place::Value(table), index);
        self.load(position)
    }
}

fn channel_type<'a>(image: &Object<'a>) -> Type<'a> {
    let (scalar, channels) = image.channels();
    Type::vector(scalar, channels)
}
