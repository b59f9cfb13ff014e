//! Decides the program's [interface](crate::hlsl::interface).
//!
//! Uniform globals are only noted as they are declared. Their bindings depend on each other and on
//! the code that is reached, so they are settled last, together with the entry points.

pub(super) mod aliases;
mod bindings;
mod counters;
mod declarations;
mod elements;
mod entry_points;
mod formats;
mod geometry;
mod heaps;
mod locations;
mod meshes;
mod primitives;
mod rays;
mod resources;
mod semantics;
mod signatures;
mod sources;
mod tessellation;
mod uniforms;

use rustc_hash::FxHashSet;

use self::bindings::Request;
pub(super) use self::meshes::task_payload;
use super::Checker;
use crate::Layout;
use crate::hlsl::interface::{EntryPoint, Interface, Resource};
use crate::hlsl::profile::Stage;
use crate::hlsl::source::Span;
use crate::hlsl::tree::{Function, Variable};
use crate::hlsl::types::Declared;
use crate::hlsl::types::object::{Access, Family};

/// The declarations that have been seen.
#[derive(Default)]
pub(super) struct Pending<'a> {
    /// The uniform globals in the order of the source, each with the number of its buffer.
    uniforms: Vec<(&'a Variable<'a>, Option<u32>)>,
    buffers: Vec<Buffer<'a>>,
    heaps: heaps::Heaps<'a>,
    /// Where the push constants are declared, and whether as a `ConstantBuffer`.
    push_constants: Option<(Span, bool)>,
}

/// A `cbuffer` or a `tbuffer`.
#[derive(Clone, Copy)]
struct Buffer<'a> {
    declared: Declared<'a>,
    is_texture_buffer: bool,
}

impl<'a> Checker<'a, '_> {
    /// `used` has the ids of the globals that the entry points and the exports reach.
    pub(super) fn finish_interface(
        &mut self,
        entry_points: &[(&'a Function<'a>, Stage)],
        exports: &[&'a Function<'a>],
        used: &FxHashSet<u32>,
    ) -> Interface<'a> {
        let is_library = self.options.profile.stage == Stage::Library;
        let mut interface =
            Interface { exports: is_library.then(|| exports.to_vec()), ..Interface::default() };
        let mut requests = self.gather_uniforms(used, &mut interface);
        if self.features.has_counters {
            let roots = entry_points.iter().map(|&(function, _)| function);
            let patches =
                entry_points.iter().filter_map(|&(it, stage)| self.patch_function(it, stage));
            counters::request(&mut requests, roots.chain(patches).chain(exports.iter().copied()));
        }
        self.features.has_counters |=
            interface.preserved.iter().any(|it| it.object.always_has_counter());
        requests.extend(self.gather_heaps(used, &mut interface));
        let in_use = interface.resources();
        let is_ordered = in_use.iter().any(|it| it.object.class.access == Access::Ordered);
        self.refuse_packed_texture_buffers(&requests, &in_use);
        bindings::assign(&requests, self.options, self.diagnostics);
        bindings::check_combined(&requests, self.diagnostics);
        for &(function, stage) in entry_points {
            interface.entry_points.extend(self.describe_entry_point(function, stage));
        }
        exports.iter().for_each(|function| self.refuse_exported_outputs(function));
        if is_ordered {
            interface.entry_points.iter_mut().for_each(EntryPoint::interlock);
        }
        interface
    }

    /// The back end has the packing of Direct3D's constant buffers only for uniform buffers.
    fn refuse_packed_texture_buffers(
        &mut self,
        requests: &[Request<'a>],
        in_use: &[&Resource<'a>],
    ) {
        let is_packed = |&(resource, _): &(&Resource<'a>, u32)| {
            self.options.layout == Layout::Direct3D
                && resource.object.family() == Family::TextureBuffer
                && in_use.iter().any(|&it| std::ptr::eq(it, resource))
        };
        if let Some(request) = requests.iter().find(|it| it.resources.iter().any(is_packed)) {
            let message = "a tbuffer or a TextureBuffer in Direct3D's layout is not supported";
            self.diagnostics.unsupported(request.declared.span, message);
        }
    }
}
