//! A module: its functions, and the objects that they share.

use cranelift_entity::{PrimaryMap, SecondaryMap, entity_impl};
use rspirv::dr::Operand;
use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

use super::debug::DebugInfo;
use super::{
    Constant, Constants, Declaration, Function, Kernel, KernelId, PhysicalLayout, SpecDeclaration,
    Storage, Type, Types, VerbatimData, VerbatimId,
};
use crate::error::Error;
use crate::spv::{Argument, match_operands};
use crate::target::TargetEnv;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Func(u32);
entity_impl!(Func, "func");

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Refusal(u32);
entity_impl!(Refusal, "refusal");

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Global(u32);
entity_impl!(Global, "global");

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Resource(u32);
entity_impl!(Resource, "resource");

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Gep(u32);
entity_impl!(Gep, "gep");

#[derive(Debug, Default)]
pub(crate) struct Module {
    pub target: TargetEnv,
    /// The source language forbids a subscript to leave its array, which LLVM IR alone allows.
    pub subscripts_stay_in_arrays: bool,
    /// A loop with a count is unrolled fully, as DXC does with `[unroll(n)]`. To LLVM it is a factor.
    pub ignores_unroll_counts: bool,
    /// A discard ends the invocation, even where it could go on as a helper.
    pub discard_kills: bool,
    /// Some atomic or barrier orders other invocations' plain accesses to buffers and images.
    pub orders_plain_accesses: bool,
    /// A pointer that is loaded, or made from an integer, may be a device address.
    pub has_host_pointers: bool,
    pub requirements: Requirements,
    pub physical_layout: PhysicalLayout,
    pub pool: Pool,
    pub functions: PrimaryMap<Func, Function>,
    /// Those that no instruction mentions are dead, unless they are stage outputs.
    pub globals: PrimaryMap<Global, GlobalData>,
    /// Those that no instruction mentions are dead, unless bindings are preserved.
    pub resources: PrimaryMap<Resource, ResourceData>,
    /// The resource whose handle each global holds, once the module is prepared. It tells which
    /// buffer a [member](GlobalData::member_of) lies in.
    pub cbuffers: SecondaryMap<Global, Option<Resource>>,
    pub kernels: PrimaryMap<KernelId, Kernel>,
    /// By id.
    pub spec_constants: FxHashMap<u32, SpecDeclaration>,
    /// Functions that initialise globals, in order. The entry points call them already; they are
    /// listed because they also say which resources a library's exported functions use.
    pub constructors: Vec<Func>,
    /// The error of each [`Op::Refuse`](super::Op::Refuse).
    pub refusals: PrimaryMap<Refusal, Error>,
    /// The source files, among them those that [`Pool::debug`] refers to.
    pub files: Vec<SourceFile>,
}

#[derive(Clone, Debug)]
pub(crate) struct SourceFile {
    pub name: String,
    pub text: Option<String>,
}

impl Module {
    /// The functions that have a body.
    pub fn definitions(&self) -> impl Iterator<Item = (Func, &Function)> {
        self.functions.iter().filter(|(_, function)| function.has_body())
    }

    /// Whether it has a stage whose invocations write their outputs together.
    pub fn shares_outputs(&self) -> bool {
        self.functions.values().any(|function| {
            matches!(&function.linkage, Linkage::EntryPoint(entry)
                if matches!(entry.stage, Stage::Hull | Stage::Mesh { .. }))
        })
    }
}

/// What the input asks the module to declare, whether or not its code shows the need.
#[derive(Clone, Debug, Default)]
pub(crate) struct Requirements {
    /// The grammar need not know them.
    pub capabilities: Vec<u32>,
    pub extensions: Vec<String>,
}

/// What instructions refer to by id, and any stage may add to while it edits a function.
#[derive(Debug, Default)]
pub(crate) struct Pool {
    pub types: Types,
    pub constants: Constants,
    pub geps: PrimaryMap<Gep, GepData>,
    pub verbatim: PrimaryMap<VerbatimId, VerbatimData>,
    pub debug: DebugInfo,
    /// The instructions, operands and parts of constants that have been built or folded away since
    /// import. A [`Rewriter`](super::Rewriter) holds it to a limit.
    pub expansion: usize,
}

impl Pool {
    /// A GEP whose one index counts steps of this many bytes.
    pub fn stride(&mut self, bytes: u64) -> Gep {
        let subscripts = smallvec![Subscript { stride: bytes.cast_signed(), len: None }];
        self.geps.push(GepData { subscripts, ..GepData::default() })
    }
}

/// A `getelementptr`, reduced to bytes: `offset`, plus each dynamic index times its stride.
#[derive(Clone, Debug, Default)]
pub(crate) struct GepData {
    pub offset: i64,
    /// One for each operand after the base. Those are signed integers of any width.
    pub subscripts: SmallVec<[Subscript; 1]>,
    /// The type that the input indexed and the type that it arrived at, unless it counted bytes
    /// (in `i8` or `[N x i8]`). They name what the input meant; the address never depends on them.
    pub types: Option<(Type, Type)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Subscript {
    pub stride: i64,
    /// The length of the array or vector indexed. A GEP's first index has none.
    pub len: Option<u32>,
}

#[derive(Clone, Debug)]
pub(crate) struct GlobalData {
    pub name: String,
    pub storage: Storage,
    pub ty: Type,
    /// The bytes allocated, which may include padding after the end of `ty`.
    pub size: u64,
    /// Only private variables have one. It holds no address: constructors store those.
    pub initializer: Option<Constant>,
    /// The input promises never to write it.
    pub is_constant: bool,
    pub decorations: Vec<Decoration>,
    pub declaration: Declaration,
    /// For a member of a constant buffer: the global that holds the buffer's handle, and the index
    /// of this member in the buffer's contents. No such global is used once memory is logical.
    pub member_of: Option<(Global, u32)>,
    /// For an array without a length: the specialisation constant that gives its size in bytes.
    pub size_id: Option<u32>,
    pub sharing: Sharing,
}

/// Which invocations the source expects to see a write to a private variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sharing {
    /// Those that its storage class implies.
    AsStored,
    /// All of them, as with any global on a CPU.
    Implied,
    /// All of them: it is declared to be in the device's memory.
    Declared,
}

impl GlobalData {
    /// A writable variable of which nothing more is declared.
    pub fn new(name: String, storage: Storage, ty: Type, size: u64) -> Self {
        Self {
            name,
            storage,
            ty,
            size,
            initializer: None,
            is_constant: false,
            decorations: Vec::new(),
            declaration: Declaration::default(),
            member_of: None,
            size_id: None,
            sharing: Sharing::AsStored,
        }
    }

    /// Workgroup memory whose size is the specialisation constant `size_id`.
    pub fn shared_bytes(types: &mut Types, name: String, size_id: u32) -> Self {
        let bytes = types.array(Type::I8, 0);
        Self { size_id: Some(size_id), ..Self::new(name, Storage::Workgroup, bytes, 0) }
    }

    pub fn has(&self, kind: spirv::Decoration) -> bool {
        self.decorations.iter().any(|it| it.kind == kind)
    }

    pub fn is_built_in(&self, which: spirv::BuiltIn) -> bool {
        let mut decorations = self.decorations.iter();
        decorations.any(|it| it.kind == spirv::Decoration::BuiltIn && it.literals == [which as u32])
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Decoration {
    pub kind: spirv::Decoration,
    /// Its first operands.
    pub strings: Vec<String>,
    /// The others. Where the grammar has an id, it is that of this `i32`.
    pub literals: Vec<u32>,
}

impl Decoration {
    /// See [`match_operands`].
    pub fn operands(&self) -> Result<Vec<Operand>, String> {
        let strings = self.strings.iter().map(|text| Argument::Text(text));
        let arguments = strings.chain(self.literals.iter().copied().map(Argument::number));
        match_operands(&Operand::from(self.kind).additional_operands(), &Vec::from_iter(arguments))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mode {
    pub kind: spirv::ExecutionMode,
    /// Where the grammar has an id, it is that of this `i32`.
    pub literals: Vec<u32>,
}

impl Mode {
    /// See [`match_operands`].
    pub fn operands(&self) -> Result<Vec<Operand>, String> {
        let arguments = self.literals.iter().copied().map(Argument::number);
        match_operands(&Operand::from(self.kind).additional_operands(), &Vec::from_iter(arguments))
    }
}

/// A descriptor, or an array of them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ResourceData {
    pub name: String,
    /// A buffer, image, sampler or foreign type.
    pub ty: Type,
    pub set: u32,
    pub binding: Binding,
    /// The length, if it is an array. 0 means that the host decides it.
    pub count: Option<u32>,
    /// The buffer that this is the counter of.
    pub counter_of: Option<Resource>,
    pub declaration: Declaration,
    pub decorations: Vec<Decoration>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Binding {
    Explicit(u32),
    /// Takes a free number. Lower ranks choose first, and equal ranks share.
    Implicit {
        rank: u32,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Linkage {
    #[default]
    Internal,
    EntryPoint(EntryPoint),
    /// A library offers it to other modules.
    Export,
    /// A library expects it from another module, so it has no body.
    Import,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct EntryPoint {
    pub stage: Stage,
    /// Execution modes without operands, such as maximal reconvergence.
    pub modes: Vec<spirv::ExecutionMode>,
    /// Those that the input spells out.
    pub declared_modes: Vec<Mode>,
    /// The subgroup size that the source asks for.
    pub wave_size: Option<u32>,
    pub kernel: Option<KernelId>,
}

impl EntryPoint {
    pub fn new(stage: Stage) -> Self {
        Self { stage, modes: Vec::new(), declared_modes: Vec::new(), wave_size: None, kernel: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Compute {
        /// `None` if the pipeline chooses it.
        workgroup_size: Option<[u32; 3]>,
    },
    Vertex,
    Pixel,
    /// One of the six stages of ray tracing.
    Ray(spirv::ExecutionModel),
    Geometry,
    /// Tessellation control.
    Hull,
    /// Tessellation evaluation.
    Domain,
    Task {
        workgroup_size: [u32; 3],
    },
    Mesh {
        workgroup_size: [u32; 3],
    },
}

impl Stage {
    pub fn workgroup_size(mut self) -> Option<[u32; 3]> {
        self.workgroup_size_mut().copied()
    }

    pub fn workgroup_size_mut(&mut self) -> Option<&mut [u32; 3]> {
        match self {
            Self::Compute { workgroup_size } => workgroup_size.as_mut(),
            Self::Task { workgroup_size } | Self::Mesh { workgroup_size } => Some(workgroup_size),
            _ => None,
        }
    }
}

/// What the source says about inlining a function. Legality overrides it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Inlining {
    #[default]
    Unspecified,
    Always,
    Never,
}

/// What attributes say about the memory behind a pointer parameter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pointee {
    /// From the parameter's address space.
    pub storage: Storage,
    /// From `byval` or `sret`.
    pub ty: Option<Type>,
    /// The allocated size of `ty`, or else from `dereferenceable`.
    pub size: Option<u64>,
    /// `byval`: the callee works on a copy.
    pub by_value: bool,
}

impl Pointee {
    /// Of which nothing more is declared.
    pub fn new(storage: Storage) -> Self {
        Self { storage, ty: None, size: None, by_value: false }
    }
}
