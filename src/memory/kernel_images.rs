//! Settles what OpenCL leaves open about images and samplers, now that each use has its own handle.
//!
//! - An image gets the sampled type of its accesses.
//! - A question about its format becomes a specialisation constant.
//! - Vulkan has unnormalised coordinates only for single 1D and 2D images
//!   (VUID-vkCmdDispatch-None-08609). A sampler that needs them for any other is made a normalised
//!   one, and all its coordinates are divided by their images' sizes.

use cranelift_entity::SecondaryMap;
use spirv::{Dim, ImageOperands};

use super::address::bound_handle;
use crate::error::{Error, Result};
use crate::ir::{
    Binary, Binding, Builder, Cast, Channel, Edit, Filter, Flags, Function, ImageOp, ImageType,
    InstData, KernelId, LiteralSampler, Math, Module, Op, Place, Resource, Type, TypeKind, Value,
    rewrite,
};

pub(super) fn resolve(module: &mut Module) -> Result<()> {
    let is_untyped = |kind| matches!(kind, TypeKind::Image(image) if image.sampled == Type::VOID);
    if !module.resources.values().any(|it| is_untyped(module.pool.types.kind(it.ty))) {
        return Ok(());
    }
    let mut findings = Findings::default();
    for (_, function) in module.definitions() {
        for (_, data) in function.instructions() {
            findings.note(module, function, data).map_err(|error| error.at(data.origin))?;
        }
    }
    for (resource, data) in &mut module.resources {
        if let kind @ TypeKind::Image(image) = module.pool.types.kind(data.ty)
            && is_untyped(kind)
        {
            let (sampled, signed) = findings.texels[resource].unwrap_or((Type::F32, false));
            data.ty =
                module.pool.types.intern(TypeKind::Image(ImageType { sampled, signed, ..image }));
        }
    }
    let mut channels = SecondaryMap::<Resource, [u32; 2]>::new();
    let mut scaled = SecondaryMap::<Resource, Option<Filter>>::new();
    for (resource, channel) in findings.queries {
        channels[resource][channel as usize] = channel_id(module, resource, channel)?;
    }
    for sampler in findings.scaled {
        scaled[sampler] = Some(normalize(module, sampler));
    }
    let Module { pool, functions, resources, .. } = module;
    for function in functions.values_mut().filter(|function| function.has_body()) {
        rewrite(pool, function, |builder, inst| {
            let InstData { op, args, .. } = builder.function.insts[inst].clone();
            let resource = |at: usize| bound_handle(builder.function, args[at]).map(|it| it.0);
            match op {
                Op::Handle(resource)
                    if is_untyped(builder.types().kind(builder.ty(inst.into()))) =>
                {
                    builder.function.insts[inst].ty = resources[resource].ty;
                }
                Op::ChannelQuery(channel) => {
                    let (id, unset) = (channels[resource(0)?][channel as usize], builder.u32(0));
                    return Ok(Edit::Replace(builder.emit(
                        Op::SpecConstant(id),
                        Type::I32,
                        &[unset],
                    )));
                }
                Op::Image(ImageOp::Sample, _) if let Some(filter) = scaled[resource(1)?] => {
                    builder.function.insts[inst].args[2] =
                        normalized(builder, args[0], args[2], filter);
                }
                _ => {}
            }
            Ok(Edit::Keep)
        })?;
    }
    Ok(())
}

#[derive(Default)]
struct Findings {
    /// The lane type of each image's texels, and whether it is signed.
    texels: SecondaryMap<Resource, Option<(Type, bool)>>,
    queries: Vec<(Resource, Channel)>,
    /// The samplers that must be normalised.
    scaled: Vec<Resource>,
}

impl Findings {
    fn note(&mut self, module: &Module, function: &Function, data: &InstData) -> Result<()> {
        let resource = |at: usize| bound_handle(function, data.args[at]).map(|it| it.0);
        let texel = match data.op {
            Op::Image(ImageOp::Read | ImageOp::Sample, _) => data.ty,
            Op::Image(ImageOp::Write, _) => function.type_of(&module.pool, data.args[2]),
            Op::ChannelQuery(channel) => {
                return resource(0).map(|it| self.queries.push((it, channel)));
            }
            _ => return Ok(()),
        };
        let (types, image) = (&module.pool.types, resource(0)?);
        let texel = (types.scalar(texel), data.flags.contains(Flags::SIGNED_TEXEL));
        if *self.texels[image].get_or_insert(texel) != texel {
            return Err(Error::unsupported(format!(
                "the image '{}' is accessed with two types of texel, but Vulkan gives it one",
                module.resources[image].name
            )));
        }
        if let (Op::Image(ImageOp::Sample, _), TypeKind::Image(it)) =
            (data.op, types.kind(module.resources[image].ty))
            && (it.arrayed || it.dim == Dim::Dim3D)
        {
            let sampler = resource(1)?;
            let state = slot(module, sampler).and_then(|(kernel, binding)| {
                module.kernels[kernel].literal_samplers.iter().find(|it| it.binding == binding)
            });
            if state
                .map_or(data.flags.contains(Flags::COUNTS_TEXELS), |it| !it.normalized_coordinates)
            {
                self.scaled.push(sampler);
            }
        }
        Ok(())
    }
}

/// The kernel that a resource belongs to, and its binding there.
fn slot(module: &Module, resource: Resource) -> Option<(KernelId, u32)> {
    let data = &module.resources[resource];
    let Binding::Explicit(binding) = data.binding else { return None };
    Some((data.declaration.kernel?, binding))
}

fn channel_id(module: &mut Module, image: Resource, channel: Channel) -> Result<u32> {
    let unsupported = || Error::unsupported("only a kernel's argument can be asked for its format");
    let (kernel, binding) = slot(module, image).ok_or_else(unsupported)?;
    let kernel = &mut module.kernels[kernel];
    let free = kernel.next_id;
    let id = match (kernel.place_mut(binding), channel) {
        (Some(Place::Image { channel_order_id: id, .. }), Channel::Order)
        | (Some(Place::Image { channel_data_type_id: id, .. }), Channel::DataType) => {
            *id.get_or_insert(free)
        }
        _ => return Err(unsupported()),
    };
    kernel.next_id = free.max(id + 1);
    module.spec_constants.entry(id).or_default();
    Ok(id)
}

/// Tells the host to create `sampler` with normalised coordinates. Gives its filter, where that is
/// known to be nearest.
fn normalize(module: &mut Module, sampler: Resource) -> Filter {
    let Some((kernel, binding)) = slot(module, sampler) else { return Filter::Linear };
    let kernel = &mut module.kernels[kernel];
    if let Some(Place::Sampler { needs_normalized_coordinates, .. }) = kernel.place_mut(binding) {
        *needs_normalized_coordinates = true;
    }
    let literal = kernel.literal_samplers.iter_mut().find(|it| it.binding == binding);
    literal.map_or(Filter::Linear, |LiteralSampler { normalized_coordinates, filter, .. }| {
        *normalized_coordinates = true;
        *filter
    })
}

/// A coordinate in texels, as a fraction of the image's size. A layer stays as it is.
fn normalized(builder: &mut Builder, image: Value, coordinate: Value, filter: Filter) -> Value {
    let TypeKind::Image(kind) = builder.types().kind(builder.ty(image)) else { return coordinate };
    let ty = builder.pool.types.vector(Type::I32, kind.axes());
    let size = builder.emit(Op::Image(ImageOp::Size, ImageOperands::NONE), ty, &[image]);
    (0..kind.axes()).fold(coordinate, |coordinate, axis| {
        let (mut position, extent) =
            (builder.extract(coordinate, axis), builder.extract(size, axis));
        if filter == Filter::Nearest {
            // The division would move the edge of a texel into its neighbour.
            let (corner, half) =
                (builder.math(Math::Floor, &[position]), builder.pool.float(Type::F32, 0.5));
            position = builder.binary(Binary::FAdd, corner, half.into());
        }
        let extent = builder.cast(Cast::UnsignedToFloat, extent, Type::F32);
        let fraction = builder.binary(Binary::FDiv, position, extent);
        builder.insert(coordinate, axis, fraction)
    })
}
