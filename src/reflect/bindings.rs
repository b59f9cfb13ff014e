//! The descriptors that a module's resources take.

use std::ops::Not;

use rustc_hash::FxHashMap;
use serde::Serialize;
use spirv::{Decoration, Word};

use super::types::{Describer, Shape};
use crate::error::Result;
use crate::finish::{Descriptor, Image, slot};
use crate::report::Request;
use crate::spv::Type;

#[derive(Serialize)]
pub(super) struct Binding<'m> {
    set: u32,
    binding: u32,
    name: Option<&'m str>,
    kind: Option<Descriptor>,
    /// `None` for an array whose length the pipeline sets.
    count: Option<u32>,
    writable: bool,
    #[serde(flatten)]
    image: Option<ImageKeys>,
    #[serde(flatten)]
    shape: Option<Shape<'m>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sampler_name: Option<&'m str>,
    #[serde(skip_serializing_if = "Not::not")]
    coherent: bool,
    #[serde(skip_serializing_if = "Not::not")]
    relaxed_precision: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    explicit: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    register: Option<String>,
}

#[derive(Serialize)]
struct ImageKeys {
    dimension: String,
    arrayed: bool,
    multisampled: bool,
    format: String,
    sampled_type: String,
}

/// The bindings of `variables`, in the order of their numbers.
pub(super) fn of<'m>(
    describer: &Describer<'m>,
    variables: impl Iterator<Item = Word>,
    requests: &[Request],
) -> Result<Vec<Binding<'m>>> {
    let bindings = variables.filter_map(|variable| binding(describer, variable).transpose());
    let mut bindings: Vec<_> = bindings.collect::<Result<_>>()?;
    bindings.sort_by_key(Binding::slot);
    add_requests(&mut bindings, requests);
    let mut merged = Vec::new();
    let mut bindings = bindings.into_iter().peekable();
    while let Some(first) = bindings.next() {
        let slot = first.slot();
        let others = std::iter::from_fn(|| bindings.next_if(|next| next.slot() == slot));
        merged.extend(combine(std::iter::once(first).chain(others).collect()));
    }
    Ok(merged)
}

impl Binding<'_> {
    fn slot(&self) -> (u32, u32) {
        (self.set, self.binding)
    }
}

/// Adds what the input asked for. Names tell apart the resources of one slot, unless stripped.
fn add_requests(bindings: &mut [Binding], requests: &[Request]) {
    let mut by_name = FxHashMap::default();
    for request in requests.iter().rev() {
        let slot = (request.slot.set, request.slot.binding);
        by_name.extend([Some(&*request.name), None].map(|name| ((slot, name), request)));
    }
    for binding in bindings {
        let request =
            [binding.name, None].iter().find_map(|&it| by_name.get(&(binding.slot(), it)));
        binding.explicit = request.map(|request| request.is_explicit);
        let register = request.and_then(|request| request.register);
        binding.register =
            register.map(|(class, number)| format!("{class:?}{number}").to_lowercase());
    }
}

/// Merges the samplers of one slot into its sampled images. Only a combined image sampler can
/// serve both kinds of variable.
fn combine(mut sharers: Vec<Binding>) -> Vec<Binding> {
    use Descriptor::{CombinedImageSampler, SampledImage, Sampler};
    let has_image = |it: &Binding| matches!(it.kind, Some(SampledImage | CombinedImageSampler));
    let has_sampler = |it: &Binding| matches!(it.kind, Some(Sampler | CombinedImageSampler));
    if !sharers.iter().any(has_image) || !sharers.iter().any(has_sampler) {
        return sharers;
    }
    let samplers: Vec<_> = sharers.extract_if(.., |it| it.kind == Some(Sampler)).collect();
    let sampler_name = samplers.iter().find_map(|sampler| sampler.name);
    let sampler_count = samplers.iter().try_fold(0, |most, it| Some(it.count?.max(most)));
    for image in sharers.iter_mut().filter(|it| has_image(it)) {
        image.kind = Some(CombinedImageSampler);
        image.sampler_name = sampler_name;
        image.count = image.count.zip(sampler_count).map(|(own, other)| own.max(other));
    }
    sharers
}

fn binding<'m>(describer: &Describer<'m>, variable: Word) -> Result<Option<Binding<'m>>> {
    let index = describer.index;
    let (Some((set, binding)), Some((_, whole))) = (slot(index, variable), index.pointer(variable))
    else {
        return Ok(None);
    };
    let ty = index.without_arrays(whole);
    let is_block = matches!(index.kind(ty), Type::Struct { .. });
    let image = Image::of(index, ty);
    // `writable` tells how the source declared a resource. On an image without a format,
    // `NonWritable` does not show that, as `finish` adds it wherever it can.
    let is_formatless = image.as_ref().is_some_and(Image::is_formatless);
    Ok(Some(Binding {
        set,
        binding,
        name: describer.name(variable),
        kind: Descriptor::of(index, variable),
        count: if whole == ty { Some(1) } else { index.member_count(whole) },
        writable: is_formatless || may_be_written(describer, variable),
        image: image.map(|image| ImageKeys {
            dimension: format!("{:?}", image.dim).replace("Dim", ""),
            arrayed: image.is_arrayed,
            multisampled: image.is_multisampled,
            format: format!("{:?}", image.format),
            sampled_type: describer.spelling(image.texel),
        }),
        shape: is_block.then(|| describer.shape(ty)).transpose()?,
        sampler_name: None,
        coherent: index.has(variable, Decoration::Coherent)
            || describer.members(ty).any(|(_, facts)| facts.is_coherent),
        relaxed_precision: index.has(variable, Decoration::RelaxedPrecision),
        explicit: None,
        register: None,
    }))
}

/// Whether `variable` is a storage resource that no decoration makes read-only.
pub(super) fn may_be_written(describer: &Describer, variable: Word) -> bool {
    let index = describer.index;
    let ty = index.pointer(variable).map_or(0, |(_, whole)| index.without_arrays(whole));
    let is_block = matches!(index.kind(ty), Type::Struct { .. });
    Descriptor::of(index, variable).is_some_and(Descriptor::is_storage)
        && !index.has(variable, Decoration::NonWritable)
        && !(is_block && describer.members(ty).all(|(_, facts)| facts.is_read_only))
}
