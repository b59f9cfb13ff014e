//! OpenCL's literal samplers, which the host must create from their state.
//!
//! Two kernels may bind one literal differently, and share the function that uses it. So a private
//! variable holds each, and every entry point that reaches it stores its own handle there.

use super::arguments::Bindings;
use crate::error::{Error, Result};
use crate::import::Importer;
use crate::import::body::Body;
use crate::ir::{
    AddressMode, Filter, GlobalData, InstData, LiteralSampler, Op, Storage, TypeKind, Value,
};

impl Importer<'_> {
    /// The variable that holds the sampler with this `sampler_t` value.
    pub fn literal_sampler(&mut self, state: u64) -> Value {
        let module = &mut self.module;
        *self.literal_samplers.entry(state).or_insert_with(|| {
            let ty = module.pool.types.intern(TypeKind::Sampler);
            let holder = GlobalData::new(
                "sampler".to_owned(),
                Storage::Private,
                ty,
                module.pool.types.size(ty),
            );
            module.pool.address(module.globals.push(holder)).into()
        })
    }

    /// The states of the literal samplers that `instructions` use, in the order of first use.
    pub(super) fn samplers_among(&self, instructions: &[&InstData]) -> Vec<u64> {
        let loads = instructions.iter().filter(|data| matches!(data.op, Op::Load { .. }));
        let state =
            |data: &&InstData| self.literal_samplers.iter().find(|it| *it.1 == data.args[0]);
        let states: indexmap::IndexSet<u64> = loads.filter_map(state).map(|it| *it.0).collect();
        states.into_iter().collect()
    }
}

impl Body<'_, '_> {
    pub(super) fn bind_literal_samplers(
        &mut self,
        states: &[u64],
        bindings: &mut Bindings,
    ) -> Result<()> {
        for &state in states {
            let sampler = decode(state, bindings.next).ok_or_else(|| {
                Error::invalid(format!("{state:#x} is not the value of a sampler"))
            })?;
            self.kernel(bindings.kernel).literal_samplers.push(sampler);
            let ty = self.importer.module.pool.types.intern(TypeKind::Sampler);
            let (handle, holder) =
                (self.bind(bindings, "sampler", ty, false), self.importer.literal_sampler(state));
            self.builder().store(holder, handle);
        }
        Ok(())
    }
}

/// Reads the bits of clang's `CLK_` constants.
fn decode(state: u64, binding: u32) -> Option<LiteralSampler> {
    let address_mode = match state & 0xE {
        // `CLK_ADDRESS_NONE` promises coordinates inside the image.
        0 | 2 => AddressMode::ClampToEdge,
        4 => AddressMode::ClampToBorder,
        6 => AddressMode::Repeat,
        8 => AddressMode::MirroredRepeat,
        _ => return None,
    };
    let filter = if state & 0x20 == 0 { Filter::Nearest } else { Filter::Linear };
    Some(LiteralSampler { binding, normalized_coordinates: state & 1 != 0, address_mode, filter })
}
