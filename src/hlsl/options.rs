//! What a caller can ask of the HLSL front end. Each field names its flag in DXC.

use std::path::PathBuf;

use super::includes::Includes;
use super::profile::Profile;
use crate::{Layout, Register, Shift, Slot, TargetEnv};

/// Options for [`translate`](super::translate) and [`preprocess`](super::preprocess()).
///
/// Start from [`Options::default`], which has DXC's defaults, and set the fields that you need.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// What messages call the shader. Its folder is where a quoted `#include` looks first.
    pub path: PathBuf,
    /// The stage and the shader model (`-T`).
    pub profile: Profile,
    /// The name of the entry point (`-E`).
    pub entry_point: String,

    /// Macros, each `NAME` or `NAME=VALUE` (`-D`).
    pub defines: Vec<String>,
    /// Where else `#include` looks (`-I`).
    pub include_directories: Vec<PathBuf>,
    /// Expands the operands of `##` first, as FXC does (`-flegacy-macro-expansion`).
    pub has_legacy_macro_expansion: bool,
    /// Leaves positions as they are after `#line` (`-ignore-line-directives`).
    pub ignores_line_directives: bool,
    /// What `#include` reads: the file system, or a callback.
    pub includes: Includes,

    /// The version of the language: 2016, 2017, 2018, 2021, or 2028 for 202x (`-HV`).
    pub year: u32,
    /// Makes `half` 16 bits wide, and adds `int16_t` and the like (`-enable-16bit-types`).
    pub has_16_bit_types: bool,
    /// Stores matrices by rows unless they say otherwise (`-Zpr`).
    pub is_row_major: bool,
    /// Rounds after every float operation, and keeps NaN, infinity and signed zero (`-Gis`).
    pub is_ieee_strict: bool,
    /// What follows `-W` in each warning flag, in order: `no-conversion`, `error` and the like.
    pub warnings: Vec<String>,
    /// Gives instructions their lines (`-Zi`, `-fspv-debug=line`).
    pub has_debug_info: bool,
    /// Describes scopes, types and variables too (`-fspv-debug=vulkan`).
    pub describes_variables: bool,
    /// Lists the source files, even those that no line names (`-Zi`, `-fspv-debug=file`).
    pub names_sources: bool,
    /// Gives the text of the source files too (`-Zi`, `-fspv-debug=source`).
    pub embeds_sources: bool,

    /// The Vulkan version (`-fspv-target-env`).
    pub target_env: TargetEnv,
    /// The SPIR-V extensions that were asked for by name (`-fspv-extension`).
    pub extensions: Vec<String>,
    /// The rules that place data in buffers (`-fvk-use-dx-layout` and its kin).
    pub layout: Layout,
    /// Stores matrices in byte address buffers by rows (`-fspv-use-legacy-buffer-matrix-order`).
    pub has_legacy_matrix_order: bool,
    /// Gives storage images no format by default (`-fspv-use-unknown-image-format`).
    pub has_unknown_image_formats: bool,

    /// Amounts to add to register numbers (`-fvk-b-shift` and its kin). The last that applies wins.
    pub shifts: Vec<Shift>,
    /// The set of resources that name no space (`-auto-binding-space`).
    pub auto_binding_space: u32,
    /// Shifts resources that have no register too (`-fvk-auto-shift-bindings`).
    pub shifts_auto_bindings: bool,
    /// The slot of each register (`-fvk-bind-register`). If there are any, every resource needs one.
    pub register_bindings: Vec<RegisterBinding>,
    /// The slot of `$Globals` (`-fvk-bind-globals`).
    pub globals: Option<Slot>,
    /// The slot of `ResourceDescriptorHeap` (`-fvk-bind-resource-heap`).
    pub resource_heap: Option<Slot>,
    /// The slot of `SamplerDescriptorHeap` (`-fvk-bind-sampler-heap`).
    pub sampler_heap: Option<Slot>,
    /// The slot of the counters of the resource heap's buffers (`-fvk-bind-counter-heap`).
    pub counter_heap: Option<Slot>,
    /// Gives each element of an array of resources a binding (`-fspv-flatten-resource-arrays`).
    pub flattens_resource_arrays: bool,
    /// Keeps resources that no code uses (`-fspv-preserve-bindings`).
    pub preserves_bindings: bool,

    /// Keeps stage variables that no code uses (`-fspv-preserve-interface`).
    pub preserves_interface: bool,
    /// Decorates variables with their semantics, types and counters (`-fspv-reflect`).
    pub has_reflection: bool,
    /// The order in which stage variables get locations (`-fvk-stage-io-order`).
    pub stage_io_order: StageIoOrder,
    /// Lets the variables between two stages share locations (`-pack-optimized`).
    pub packs_signatures: bool,
    /// Counts `SV_InstanceID` from the first instance (`-fvk-support-nonzero-base-instance`).
    pub supports_nonzero_base_instance: bool,
    /// Counts `SV_VertexID` from the base vertex (`-fvk-support-nonzero-base-vertex`).
    pub supports_nonzero_base_vertex: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            path: "<input>".into(),
            profile: Profile::default(),
            entry_point: "main".to_owned(),
            defines: Vec::new(),
            include_directories: Vec::new(),
            has_legacy_macro_expansion: false,
            ignores_line_directives: false,
            includes: Includes::default(),
            year: 2021,
            has_16_bit_types: false,
            is_row_major: false,
            is_ieee_strict: false,
            warnings: Vec::new(),
            has_debug_info: false,
            describes_variables: false,
            names_sources: false,
            embeds_sources: false,
            target_env: TargetEnv::Vulkan1_0,
            extensions: Vec::new(),
            layout: Layout::Relaxed,
            has_legacy_matrix_order: false,
            has_unknown_image_formats: false,
            shifts: Vec::new(),
            auto_binding_space: 0,
            shifts_auto_bindings: false,
            register_bindings: Vec::new(),
            globals: None,
            resource_heap: None,
            sampler_heap: None,
            counter_heap: None,
            flattens_resource_arrays: false,
            preserves_bindings: false,
            preserves_interface: false,
            has_reflection: false,
            stage_io_order: StageIoOrder::default(),
            packs_signatures: false,
            supports_nonzero_base_instance: false,
            supports_nonzero_base_vertex: false,
        }
    }
}

impl Options {
    /// The options with which [`compile`](crate::compile) should take the shader's IR.
    pub fn back_end(&self) -> crate::Options {
        let mut options = crate::Options {
            input_name: self.path.display().to_string(),
            target_env: Some(self.target_env),
            layout: self.layout,
            ..crate::Options::default()
        };
        options.bindings.shifts.clone_from(&self.shifts);
        options.bindings.globals = self.globals;
        options.bindings.preserve = self.preserves_bindings;
        options.debug_info.non_semantic = self.describes_variables;
        options
    }

    /// What [`shifts`](Self::shifts) adds to the number of a register in `space`.
    pub(crate) fn shift(&self, register: Register, space: u32) -> u32 {
        Shift::amount_for(&self.shifts, register, space)
    }

    /// Whether `discard` leaves a helper invocation, or else ends the invocation.
    pub(crate) fn discard_demotes(&self) -> bool {
        self.target_env >= TargetEnv::Vulkan1_3
            || self.extensions.iter().any(|name| name == "SPV_EXT_demote_to_helper_invocation")
    }
}

/// Where one HLSL register is bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct RegisterBinding {
    /// The kind of register.
    pub register: Register,
    /// Its number.
    pub number: u32,
    /// Its space.
    pub space: u32,
    /// Where it is bound.
    pub slot: Slot,
}

impl RegisterBinding {
    /// Binds `register(t3, space1)`, for instance, to `slot`.
    pub fn new(register: Register, number: u32, space: u32, slot: Slot) -> Self {
        Self { register, number, space, slot }
    }
}

/// The order in which stage variables without `vk::location` get their locations.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum StageIoOrder {
    /// That of their declarations.
    #[default]
    Declaration,
    /// That of their semantics.
    Alphabetical,
}
