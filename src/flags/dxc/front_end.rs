//! The flags that only the HLSL front end reads.

use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, ValueEnum};

use crate::flags::usage_error;
use crate::hlsl::{Options, RegisterBinding, StageIoOrder};
use crate::{Register, Slot};

/// What DXC defines `__HLSL_VERSION` as under `-HV 202x`.
const YEAR_202X: u32 = 2028;

/// The flags that are not for the back end too.
#[derive(Args, Debug)]
#[group(skip)]
#[command(about = None, long_about = None)]
pub struct FrontEndArgs {
    #[command(flatten)]
    language: LanguageArgs,
    #[command(flatten)]
    interface: InterfaceArgs,
}

impl FrontEndArgs {
    /// Sets the options that these flags stand for.
    pub fn apply(&self, options: &mut Options) -> Result<()> {
        self.language.apply(options);
        self.interface.apply(options)
    }
}

#[derive(Args, Debug)]
#[group(skip)]
#[command(next_help_heading = "Language")]
struct LanguageArgs {
    /// Define a macro
    #[arg(short = 'D', value_name = "NAME[=VALUE]")]
    defines: Vec<String>,
    /// Look for included files here too
    #[arg(short = 'I', value_name = "DIR")]
    include_directories: Vec<PathBuf>,
    /// Expand the operands of ## before pasting them, as FXC does
    #[arg(long = "flegacy-macro-expansion")]
    has_legacy_macro_expansion: bool,
    /// Give positions in the files as they are, whatever #line says
    #[arg(long = "ignore-line-directives")]
    ignores_line_directives: bool,
    /// The version of the language
    #[arg(long = "HV", value_name = "YEAR", default_value = "2021")]
    #[arg(value_parser = ["2016", "2017", "2018", "2021", "202x"])]
    year: String,
    /// Make half 16 bits wide, and add int16_t and the like
    #[arg(long = "enable-16bit-types")]
    has_16_bit_types: bool,
    /// Store matrices by rows
    #[arg(long = "Zpr", conflicts_with = "_by_columns")]
    by_rows: bool,
    /// Store matrices by columns, which is the default
    #[arg(long = "Zpc")]
    _by_columns: bool,
    /// Round after every float operation, and keep NaN, infinity and signed zero
    #[arg(long = "Gis")]
    is_ieee_strict: bool,
}

impl LanguageArgs {
    fn apply(&self, options: &mut Options) {
        options.defines.clone_from(&self.defines);
        options.include_directories.clone_from(&self.include_directories);
        options.has_legacy_macro_expansion = self.has_legacy_macro_expansion;
        options.ignores_line_directives = self.ignores_line_directives;
        options.year = self.year.parse().unwrap_or(YEAR_202X);
        options.has_16_bit_types = self.has_16_bit_types;
        options.is_row_major = self.by_rows;
        options.is_ieee_strict = self.is_ieee_strict;
    }
}

#[derive(Args, Debug)]
#[group(skip)]
#[command(next_help_heading = "Interface")]
struct InterfaceArgs {
    /// The set of resources that name no space
    #[arg(long, value_name = "SET", default_value_t = 0)]
    auto_binding_space: u32,
    /// Apply the shifts to resources that have no register too
    #[arg(long = "fvk-auto-shift-bindings")]
    shifts_auto_bindings: bool,
    /// Bind one register, such as t3. Every resource then needs this
    #[arg(long = "fvk-bind-register", alias = "vkbr")]
    #[arg(value_names = ["REGISTER", "SPACE", "BINDING", "SET"])]
    #[arg(conflicts_with_all = ["b_shifts", "t_shifts", "u_shifts", "s_shifts"])]
    register_bindings: Vec<String>,
    /// Bind ResourceDescriptorHeap
    #[arg(long = "fvk-bind-resource-heap", value_names = ["BINDING", "SET"])]
    resource_heap: Vec<u32>,
    /// Bind SamplerDescriptorHeap
    #[arg(long = "fvk-bind-sampler-heap", value_names = ["BINDING", "SET"])]
    sampler_heap: Vec<u32>,
    /// Bind the counters of the buffers in ResourceDescriptorHeap
    #[arg(long = "fvk-bind-counter-heap", value_names = ["BINDING", "SET"])]
    counter_heap: Vec<u32>,
    /// Give each element of an array of resources its own binding
    #[arg(long = "fspv-flatten-resource-arrays")]
    flattens_resource_arrays: bool,
    /// Store matrices in byte address buffers by rows
    #[arg(long = "fspv-use-legacy-buffer-matrix-order")]
    has_legacy_matrix_order: bool,
    /// Give storage images no format, unless vk::image_format does
    #[arg(long = "fspv-use-unknown-image-format")]
    has_unknown_image_formats: bool,
    /// Keep stage variables that no code uses
    #[arg(long = "fspv-preserve-interface")]
    preserves_interface: bool,
    /// Decorate variables with their semantics, HLSL types and counters
    #[arg(long = "fspv-reflect")]
    has_reflection: bool,
    /// The order in which stage variables get locations
    #[arg(long = "fvk-stage-io-order", value_name = "ORDER", default_value = "decl")]
    stage_io_order: Order,
    /// Let the variables between two stages share locations
    #[arg(long = "pack-optimized", alias = "pack_optimized")]
    packs_signatures: bool,
    /// Count SV_InstanceID from the first instance of the draw, as in Direct3D
    #[arg(long = "fvk-support-nonzero-base-instance")]
    supports_nonzero_base_instance: bool,
    /// Count SV_VertexID from the base vertex of the draw, as in Direct3D
    #[arg(long = "fvk-support-nonzero-base-vertex")]
    supports_nonzero_base_vertex: bool,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Order {
    Decl,
    Alpha,
}

impl InterfaceArgs {
    fn apply(&self, options: &mut Options) -> Result<()> {
        options.auto_binding_space = self.auto_binding_space;
        options.shifts_auto_bindings = self.shifts_auto_bindings;
        for values in self.register_bindings.as_chunks().0 {
            options.register_bindings.push(register_binding(values).ok_or_else(|| {
                usage_error(format!(
                    "invalid -fvk-bind-register '{}'; expected a register such as t3, its space, \
                     a binding and a set",
                    values.join(" ")
                ))
            })?);
        }
        let slot =
            |values: &[u32]| values.last_chunk().map(|&[binding, set]| Slot { set, binding });
        options.resource_heap = slot(&self.resource_heap);
        options.sampler_heap = slot(&self.sampler_heap);
        options.counter_heap = slot(&self.counter_heap);
        options.flattens_resource_arrays = self.flattens_resource_arrays;
        options.has_legacy_matrix_order = self.has_legacy_matrix_order;
        options.has_unknown_image_formats = self.has_unknown_image_formats;
        options.preserves_interface = self.preserves_interface;
        options.packs_signatures = self.packs_signatures;
        options.has_reflection = self.has_reflection;
        options.stage_io_order = match self.stage_io_order {
            Order::Decl => StageIoOrder::Declaration,
            Order::Alpha => StageIoOrder::Alphabetical,
        };
        options.supports_nonzero_base_instance = self.supports_nonzero_base_instance;
        options.supports_nonzero_base_vertex = self.supports_nonzero_base_vertex;
        Ok(())
    }
}

fn register_binding([register, space, binding, set]: &[String; 4]) -> Option<RegisterBinding> {
    let mut characters = register.chars();
    let register = Register::of_letter(characters.next()?.to_ascii_lowercase())?;
    let number = characters.as_str().parse().ok()?;
    let slot = Slot { set: set.parse().ok()?, binding: binding.parse().ok()? };
    Some(RegisterBinding::new(register, number, space.parse().ok()?, slot))
}
