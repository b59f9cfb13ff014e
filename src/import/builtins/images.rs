//! OpenCL's image functions.
//!
//! An image's type does not say what its texels are, nor a sampler's how it counts coordinates.
//! Flags on each access tell the memory stage, which knows the resource behind every handle.

use spirv::{Dim, ImageOperands};

use super::Call;
use crate::import::formula::Term;
use crate::ir::{Channel, Flags, ImageOp, Op, Type, TypeKind};

pub(super) fn build<'w>(call: Call<'_, 'w>) -> Option<Term<'w>> {
    let (writer, (&handle, rest)) = (call.writer, call.args.split_first()?);
    if call.name == "__translate_sampler_initializer" {
        let state = handle.as_constant()?;
        let holder = writer.body(|body| body.importer.literal_sampler(state));
        return Some(writer.term(holder).load(call.result));
    }
    let TypeKind::Image(image) = writer.types(|types| types.kind(handle.ty)) else { return None };
    let size = || {
        let ty = writer.types(|types| types.vector(Type::I32, image.extents()));
        writer.emit(Op::Image(ImageOp::Size, ImageOperands::NONE), ty, &[handle])
    };
    let channel = |which| writer.emit(Op::ChannelQuery(which), Type::I32, &[handle]);
    let access = |op, operands, ty, args: &[Term<'w>], flags: Flags| {
        let is_signed = call.name.ends_with("imagei");
        let flags = if is_signed { flags | Flags::SIGNED_TEXEL } else { flags };
        writer.emit(Op::Image(op, operands), ty, args).flagged(flags)
    };
    let texel = || {
        let model = writer.undef(call.result);
        if model.is_float() { model.shaped(Type::F32) } else { model.ty }
    };
    let is_read =
        matches!(call.name, "read_imagef" | "read_imageh" | "read_imagei" | "read_imageui");
    Some(match (call.name, rest) {
        ("get_image_width", []) => size().lane(0),
        ("get_image_height", []) => size().lane(1),
        ("get_image_depth", []) => size().lane(2),
        ("get_image_array_size", []) => size().lane(image.extents() - 1).convert(call.result),
        ("get_image_dim", []) if image.dim == Dim::Dim3D => {
            writer.vector(size().each_lane().chain([writer.u32(0)]))
        }
        ("get_image_dim", []) => size().take(2),
        ("get_image_channel_order", []) => channel(Channel::Order),
        ("get_image_channel_data_type", []) => channel(Channel::DataType),
        ("write_imagef" | "write_imageh" | "write_imagei" | "write_imageui", &[at, value]) => {
            let value = if value.is_float() { value.convert(Type::F32) } else { value };
            let args = [handle, at.take(image.extents()), value];
            access(ImageOp::Write, ImageOperands::NONE, Type::VOID, &args, Flags::empty())
        }
        (_, &[at]) if is_read => {
            let args = [handle, at.take(image.extents()), writer.u32(0)];
            access(ImageOp::Read, ImageOperands::LOD, texel(), &args, Flags::empty())
                .convert(call.result)
        }
        (_, &[sampler, at]) if is_read => {
            let (mut at, mut flags) = (at.take(image.extents()), Flags::empty());
            if !at.is_float() {
                // The centre of a texel. A layer is rounded to the nearest.
                let lanes = at.signed().convert(Type::F32).each_lane().zip(0..);
                at = writer.vector(
                    lanes.map(|(it, lane)| if lane < image.axes() { it + 0.5 } else { it }),
                );
                flags = Flags::COUNTS_TEXELS;
            }
            let args = [handle, sampler, at, writer.bits(Type::F32, 0)];
            access(ImageOp::Sample, ImageOperands::LOD, texel(), &args, flags).convert(call.result)
        }
        _ => return None,
    })
}
