//! What a caller can ask of a compilation.

use std::collections::BTreeMap;

use crate::opt::Pass;
use crate::target::TargetEnv;

/// Options for [`compile`](crate::compile) and [`compile_module`](crate::compile_module).
///
/// Start from [`Options::default`] and set the fields that you need.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// What messages call the input.
    pub input_name: String,
    /// A target triple to use in place of the module's own.
    pub triple: Option<String>,
    /// The Vulkan version, in place of the triple's.
    pub target_env: Option<TargetEnv>,
    /// The SPIR-V passes to run after lowering. Empty means `-O0`.
    pub passes: Vec<Pass>,
    /// Whether the input is inlined and simplified where that pays, and not only where Vulkan
    /// demands it. The default is to do so if `passes` has one that optimises.
    pub optimize: Option<bool>,
    /// The rules that place data in buffers.
    pub layout: Layout,
    /// How HLSL registers become Vulkan bindings.
    pub bindings: Bindings,
    /// Functions that become kernels, besides those that are by their calling convention.
    pub entries: Vec<String>,
    /// The workgroup size of each kernel whose source fixes none. Without one, specialisation
    /// constants 0 to 2 give it.
    pub workgroup_size: Option<[u32; 3]>,
    /// Passes the pointer arguments of kernels as buffer device addresses, and not as bindings.
    pub buffer_addresses: bool,
    /// A new name for the entry point, if there is only one.
    pub entry_point_name: Option<String>,
    /// The only SPIR-V extensions that the module may use, if there is such a limit.
    ///
    /// `KHR` stands for all of Khronos's.
    pub extensions: Option<Vec<String>>,
    /// Gives every entry point the `MaximallyReconvergesKHR` execution mode.
    pub maximal_reconvergence: bool,
    /// Uses Vulkan's memory model in place of GLSL450, even if nothing in the module needs it.
    pub vulkan_memory_model: bool,
    /// Negates the `y` of the position that a vertex, domain, geometry or mesh shader writes.
    pub invert_y: bool,
    /// Makes the `w` of a pixel shader's position its reciprocal, as in Direct3D.
    pub dx_position_w: bool,
    /// Lets the driver treat every float operation as if it had all of LLVM's fast-math flags.
    pub fast_math: bool,
    /// Forbids the driver to fuse float operations, whatever their flags and `fast_math` say.
    pub exact_floats: bool,
    /// How the input's debug information is carried over.
    pub debug_info: DebugInfo,
    /// Leaks the largest structures, which saves time in a process that is about to exit.
    pub skip_teardown: bool,
    /// Switches for testing the compiler. They may change in any release.
    #[doc(hidden)]
    pub testing: Testing,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            input_name: "<input>".to_owned(),
            triple: None,
            target_env: None,
            passes: vec![Pass::All],
            optimize: None,
            layout: Layout::default(),
            bindings: Bindings::default(),
            entries: Vec::new(),
            workgroup_size: None,
            buffer_addresses: false,
            entry_point_name: None,
            extensions: None,
            maximal_reconvergence: false,
            vulkan_memory_model: false,
            invert_y: false,
            dx_position_w: false,
            fast_math: false,
            exact_floats: false,
            debug_info: DebugInfo::default(),
            skip_teardown: false,
            testing: Testing::default(),
        }
    }
}

impl Options {
    pub(crate) fn optimizes(&self) -> bool {
        self.optimize.unwrap_or_else(|| self.passes.iter().any(|&pass| pass != Pass::StripDebug))
    }

    /// Whether [`extensions`](Self::extensions) lets the module use this one.
    pub(crate) fn allows(&self, extension: &str) -> bool {
        let covers =
            |name: &String| name == extension || name == "KHR" && extension.starts_with("SPV_KHR_");
        self.extensions.as_ref().is_none_or(|names| names.iter().any(covers))
    }
}

/// The rules that place data in buffers and push constants.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Layout {
    /// Direct3D's: 16-byte rows in constant buffers, scalar elsewhere. Needs `scalarBlockLayout`.
    #[default]
    Direct3D,
    /// Everything is aligned like its scalars. Needs `scalarBlockLayout`.
    Scalar,
    /// OpenGL's std140 in constant buffers, and std430 elsewhere.
    Std,
    /// DXC's default: like `Std`, but a vector is aligned like its scalars unless it would then
    /// straddle 16 bytes.
    Relaxed,
}

/// How HLSL registers become Vulkan bindings.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Bindings {
    /// Amounts to add to register numbers. The last one that applies to a resource is used.
    pub shifts: Vec<Shift>,
    /// The names of resources that no shift applies to, because `vk::binding` placed them.
    pub unshifted: Vec<String>,
    /// The slots that no implicit binding may take, besides those in use.
    pub reserved: Vec<Slot>,
    /// The names of resources whose writes other workgroups must see (`globallycoherent`).
    pub coherent: Vec<String>,
    /// The slot of `$Globals`, the constant buffer of loose global variables.
    pub globals: Option<Slot>,
    /// Keeps resources in the module even if no code uses them.
    pub preserve: bool,
}

impl Bindings {
    /// What [`shifts`](Self::shifts) adds to the number of a register in `space`.
    pub fn shift(&self, register: Register, space: u32) -> u32 {
        Shift::amount_for(&self.shifts, register, space)
    }
}

/// Where a resource is bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slot {
    /// The descriptor set.
    pub set: u32,
    /// The binding in that set.
    pub binding: u32,
}

/// An amount to add to the numbers of one kind of register.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Shift {
    /// The kind of register.
    pub register: Register,
    /// The register space, or `None` for all spaces.
    pub space: Option<u32>,
    /// What is added.
    pub amount: u32,
}

impl Shift {
    /// A shift for all spaces. Set [`space`](Self::space) to confine it to one.
    pub fn new(register: Register, amount: u32) -> Self {
        Self { register, space: None, amount }
    }

    /// The amount of the last of `shifts` that applies to a register in `space`.
    pub(crate) fn amount_for(shifts: &[Self], register: Register, space: u32) -> u32 {
        let applies = |shift: &&Shift| {
            shift.register == register && shift.space.is_none_or(|only| only == space)
        };
        shifts.iter().rfind(applies).map_or(0, |shift| shift.amount)
    }
}

/// The kinds of HLSL register.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Register {
    /// Constant buffers.
    B,
    /// Read-only buffers and textures.
    T,
    /// Writable buffers and textures.
    U,
    /// Samplers.
    S,
}

impl Register {
    /// The letter of its class, as in `t3`.
    pub(crate) fn letter(self) -> char {
        match self {
            Self::B => 'b',
            Self::T => 't',
            Self::U => 'u',
            Self::S => 's',
        }
    }

    /// The class with this letter, in lower case.
    pub(crate) fn of_letter(letter: char) -> Option<Self> {
        [Self::B, Self::T, Self::U, Self::S].into_iter().find(|it| it.letter() == letter)
    }
}

/// The form that the input's debug information takes in the output.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct DebugInfo {
    /// Adds lines, scopes, types and variables in `NonSemantic.Shader.DebugInfo.100` to `OpLine`
    /// and `OpSource`. Without optimisation, the values of variables are then always computed.
    pub non_semantic: bool,
    /// Records llspv's version in an `OpModuleProcessed`, which needs Vulkan 1.1.
    pub names_compiler: bool,
    /// The text of source files to embed, by the file name that the debug information uses. It
    /// takes the place of any that the IR holds.
    pub sources: BTreeMap<String, String>,
}

/// Switches that make the compiler take its rare paths, or show its work.
#[doc(hidden)]
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Testing {
    /// Retypes every variable that can be retyped as an array of words.
    pub force_word_arrays: bool,
    /// Splits every integer wider than 32 bits into limbs, unless an operation has no such form.
    pub force_limbs: bool,
    /// Emits all control flow as a flat sequence of guards.
    pub force_flat_guards: bool,
    /// Checks our IR after every stage, not only after import.
    pub verify_each: bool,
}

/// Options for [`optimize`](crate::optimize).
///
/// Start from [`OptimizeOptions::default`] and set the fields that you need.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct OptimizeOptions {
    /// The passes to run, in order.
    pub passes: Vec<Pass>,
    /// Keeps resources in the module even if no code uses them.
    pub preserve_bindings: bool,
}

impl Default for OptimizeOptions {
    fn default() -> Self {
        Self { passes: vec![Pass::All], preserve_bindings: false }
    }
}
