//! Writes the program's [interface](crate::hlsl::interface): entry points and uniform globals.
//!
//! What LLVM's types cannot say goes into `!llspv.declaration`, so the IR is all that the back end
//! needs.

mod entry_points;
mod handles;
mod meshes;
mod primitives;
mod rays;
mod uniforms;

use rustc_hash::FxHashMap;

pub(super) use self::meshes::MeshOutput;
pub(super) use self::uniforms::Uniform;
use super::Emitter;
use super::places::Place;
use crate::hlsl::interface::Resource;
use crate::hlsl::types::Type;

/// What has been written.
#[derive(Default)]
pub(super) struct State<'a> {
    /// The global that holds the name of each resource, or of its counter.
    names: FxHashMap<(*const Resource<'a>, bool), &'a str>,
    push_constants: Option<&'a str>,
    rays: rays::Variables<'a>,
    /// The output variables of each entry point.
    outputs: Vec<&'a [Place<'a>]>,
    /// The variable for each type of payload between an amplification and a mesh shader.
    task_payloads: FxHashMap<Type<'a>, &'a str>,
    /// How many globals have a number for their name, as they need none in the module.
    unnamed_count: u32,
}

impl Emitter<'_, '_> {
    pub(super) fn triple(&self) -> String {
        format!("spirv-unknown-{}-{}", self.options.target_env, self.options.profile.stage.name())
    }
}
