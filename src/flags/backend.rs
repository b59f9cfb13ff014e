//! The back end's options, which `llspv` and `llspv dxc` share.

use anyhow::Result;
use clap::{Args, ValueEnum};

use super::usage_error;
use crate::{Layout, Options, Register, Shift, Slot, TargetEnv};

/// Options that mean the same for LLVM IR and for HLSL.
#[derive(Args, Debug)]
#[group(skip)]
#[command(about = None, long_about = None)]
pub struct BackendArgs {
    #[command(flatten)]
    target: TargetArgs,
    #[command(flatten)]
    resources: ResourceArgs,
    #[command(flatten)]
    testing: TestingArgs,
}

impl BackendArgs {
    /// Overrides the options that were given, and leaves the rest.
    pub fn apply(&self, options: &mut Options) -> Result<()> {
        self.target.apply(options);
        self.testing.apply(options);
        self.resources.apply(options)
    }

    /// The operands of `-fspv-extension`.
    pub fn extensions(&self) -> &[String] {
        &self.target.extensions
    }

    /// The operands of `-fspv-debug`.
    pub fn debug_forms(&self) -> &[DebugForm] {
        &self.target.debug
    }
}

#[derive(Args, Debug)]
#[group(skip)]
#[command(next_help_heading = "Target")]
struct TargetArgs {
    /// The Vulkan version: vulkan1.0 to vulkan1.4
    #[arg(long, visible_alias = "fspv-target-env", value_name = "ENV", value_parser = target_env)]
    target_env: Option<TargetEnv>,
    /// Allow only the SPIR-V extensions named this way; KHR stands for all of Khronos's
    #[arg(long = "fspv-extension", value_name = "NAME")]
    extensions: Vec<String>,
    /// Rename the entry point
    #[arg(long = "fspv-entrypoint-name", value_name = "NAME")]
    entry_point_name: Option<String>,
    /// Give entry points the MaximallyReconvergesKHR execution mode
    #[arg(long = "fspv-enable-maximal-reconvergence")]
    maximal_reconvergence: bool,
    /// Use the Vulkan memory model in place of GLSL450
    #[arg(long = "fspv-use-vulkan-memory-model")]
    vulkan_memory_model: bool,
    /// Let the driver fuse and reorder all float operations, and assume no NaN or infinity
    #[arg(long)]
    fast_math: bool,
    /// Negate the y of the position that a vertex, domain, geometry or mesh shader writes
    #[arg(long = "fvk-invert-y")]
    invert_y: bool,
    /// Make the w of a pixel shader's position its reciprocal, as in Direct3D
    #[arg(long = "fvk-use-dx-position-w")]
    dx_position_w: bool,
    /// What debug information holds
    #[arg(long = "fspv-debug", value_name = "FORM")]
    debug: Vec<DebugForm>,
}

/// A form of `-fspv-debug`. Files, text and lines are in the IR, so there only HLSL tells them apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum DebugForm {
    /// The names of the source files
    File,
    /// Their text too
    Source,
    /// Their text and OpLine
    Line,
    /// The compiler's name and version, from Vulkan 1.1 on
    Tool,
    /// Files, lines, scopes and variables, in NonSemantic.Shader.DebugInfo.100
    #[value(alias = "rich")]
    Vulkan,
    /// The same with their text
    #[value(alias = "rich-with-source")]
    VulkanWithSource,
}

/// Takes DXC's two further names as the newest environment whose modules they accept.
fn target_env(name: &str) -> Result<TargetEnv, crate::Error> {
    match name {
        "vulkan1.1spirv1.4" => Ok(TargetEnv::Vulkan1_1),
        "universal1.5" => Ok(TargetEnv::Vulkan1_2),
        _ => name.parse(),
    }
}

impl TargetArgs {
    fn apply(&self, options: &mut Options) {
        options.target_env = self.target_env.or(options.target_env);
        // `DXC` is clang's word for every extension that DXC knows.
        if !self.extensions.is_empty() && !self.extensions.iter().any(|name| name == "DXC") {
            options.extensions = Some(self.extensions.clone());
        }
        if self.entry_point_name.is_some() {
            options.entry_point_name.clone_from(&self.entry_point_name);
        }
        options.maximal_reconvergence |= self.maximal_reconvergence;
        options.vulkan_memory_model |= self.vulkan_memory_model;
        options.fast_math |= self.fast_math;
        options.invert_y |= self.invert_y;
        options.dx_position_w |= self.dx_position_w;
        for form in &self.debug {
            options.debug_info.non_semantic |=
                matches!(form, DebugForm::Vulkan | DebugForm::VulkanWithSource);
            options.debug_info.names_compiler |= *form == DebugForm::Tool;
        }
    }
}

#[derive(Args, Debug)]
#[group(skip)]
#[command(next_help_heading = "Resources")]
struct ResourceArgs {
    /// The rules that place data in buffers
    #[arg(long, value_name = "RULES", group = "layout rules")]
    layout: Option<LayoutName>,
    /// The same as --layout d3d
    #[arg(long = "fvk-use-dx-layout", group = "layout rules")]
    dx_layout: bool,
    /// The same as --layout std
    #[arg(long = "fvk-use-gl-layout", group = "layout rules")]
    gl_layout: bool,
    /// The same as --layout scalar
    #[arg(long = "fvk-use-scalar-layout", group = "layout rules")]
    scalar_layout: bool,
    /// Add SHIFT to the bindings of b registers in SPACE, a number or 'all'
    #[arg(long = "fvk-b-shift", value_names = ["SHIFT", "SPACE"])]
    b_shifts: Vec<String>,
    /// The same for t registers
    #[arg(long = "fvk-t-shift", value_names = ["SHIFT", "SPACE"])]
    t_shifts: Vec<String>,
    /// The same for u registers
    #[arg(long = "fvk-u-shift", value_names = ["SHIFT", "SPACE"])]
    u_shifts: Vec<String>,
    /// The same for s registers
    #[arg(long = "fvk-s-shift", value_names = ["SHIFT", "SPACE"])]
    s_shifts: Vec<String>,
    /// Bind $Globals, the constant buffer of loose global variables
    #[arg(long = "fvk-bind-globals", value_names = ["BINDING", "SET"])]
    globals: Vec<u32>,
    /// Keep resources that no code uses
    #[arg(long, visible_alias = "fspv-preserve-bindings")]
    preserve_bindings: bool,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum LayoutName {
    /// Direct3D's: 16-byte rows in constant buffers, scalar elsewhere
    D3d,
    /// Everything is aligned like its scalars
    Scalar,
    /// OpenGL's: std140 in constant buffers, std430 elsewhere
    Std,
    /// DXC's default: std, with vectors aligned like scalars unless they straddle 16 bytes
    Relaxed,
}

impl ResourceArgs {
    fn apply(&self, options: &mut Options) -> Result<()> {
        options.layout = self.layout().unwrap_or(options.layout);
        for (register, values) in [
            (Register::B, &self.b_shifts),
            (Register::T, &self.t_shifts),
            (Register::U, &self.u_shifts),
            (Register::S, &self.s_shifts),
        ] {
            for [amount, space] in values.as_chunks().0 {
                options.bindings.shifts.push(shift(register, amount, space)?);
            }
        }
        if let [.., binding, set] = self.globals[..] {
            options.bindings.globals = Some(Slot { set, binding });
        }
        options.bindings.preserve |= self.preserve_bindings;
        Ok(())
    }

    fn layout(&self) -> Option<Layout> {
        match self.layout {
            Some(LayoutName::D3d) => Some(Layout::Direct3D),
            Some(LayoutName::Scalar) => Some(Layout::Scalar),
            Some(LayoutName::Std) => Some(Layout::Std),
            Some(LayoutName::Relaxed) => Some(Layout::Relaxed),
            None if self.dx_layout => Some(Layout::Direct3D),
            None if self.gl_layout => Some(Layout::Std),
            None => self.scalar_layout.then_some(Layout::Scalar),
        }
    }
}

fn shift(register: Register, amount: &str, space: &str) -> Result<Shift> {
    let malformed = |_| {
        usage_error(format!(
            "invalid register shift '{amount} {space}'; expected a number, then a space or 'all'"
        ))
    };
    let mut shift = Shift::new(register, amount.parse().map_err(malformed)?);
    if !space.eq_ignore_ascii_case("all") {
        shift.space = Some(space.parse().map_err(malformed)?);
    }
    Ok(shift)
}

// Switches for the project's own tests, which may change in any release.
#[derive(Args, Debug)]
#[group(skip)]
struct TestingArgs {
    #[arg(long, hide = true)]
    force_word_arrays: bool,
    #[arg(long, hide = true)]
    force_limbs: bool,
    #[arg(long, hide = true)]
    force_flat_guards: bool,
    #[arg(long, hide = true, alias = "verify-machineinstrs")]
    verify_each: bool,
}

impl TestingArgs {
    fn apply(&self, options: &mut Options) {
        options.testing.force_word_arrays |= self.force_word_arrays;
        options.testing.force_limbs |= self.force_limbs;
        options.testing.force_flat_guards |= self.force_flat_guards;
        options.testing.verify_each |= self.verify_each;
    }
}
