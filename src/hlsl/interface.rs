//! What a program shows to the host and to the other stages.
//!
//! The checker has decided every name, binding and location here as DXC does. Offsets are left to
//! the back end's layout rules.

use std::cell::Cell;

use rustc_hash::{FxHashMap, FxHashSet};
use spirv::{BuiltIn, Decoration, ExecutionMode, StorageClass};

use super::profile::Stage;
use super::tree::Function;
use super::types::{Attribute, Field, Object, Type};
use crate::{Register, quads};

#[derive(Default)]
pub struct Interface<'a> {
    pub entry_points: Vec<EntryPoint<'a>>,
    /// `None` unless the program is a library.
    pub exports: Option<Vec<&'a Function<'a>>>,
    /// Where each uniform global that is in use comes from, by its id.
    pub sources: FxHashMap<u32, Source<'a>>,
    /// The ids of the parameters that take a bound array of resources itself, and not a copy.
    pub aliases: FxHashSet<u32>,
    /// The resources that the module keeps even if no code uses them.
    pub preserved: Vec<&'a Resource<'a>>,
    /// The id of the `groupshared` variable that is itself the payload of an amplification shader.
    pub task_payload: Option<u32>,
}

impl<'a> Interface<'a> {
    /// The resources of the globals that are in use, in no order.
    pub fn resources(&self) -> Vec<&'a Resource<'a>> {
        let (mut found, mut pending) = (Vec::new(), Vec::new());
        for source in self.sources.values() {
            if let Source::Bound { member, resources } = *source {
                found.extend(member.map(|it| it.buffer));
                pending.push(resources);
            }
        }
        while let Some(resources) = pending.pop() {
            match resources {
                Resources::Nothing => {}
                Resources::Descriptors(resource) => found.push(resource),
                Resources::Parts(parts) => pending.extend(parts),
            }
        }
        found
    }

    pub fn is_library(&self) -> bool {
        self.exports.is_some()
    }
}

#[derive(Clone, Copy)]
pub enum Source<'a> {
    /// Its numbers are a member of a constant buffer, and its resources have descriptors.
    Bound {
        member: Option<Member<'a>>,
        resources: Resources<'a>,
    },
    PushConstants {
        block_name: &'a str,
    },
    /// It is a shader record, or this field of one.
    Record {
        record: &'a Record<'a>,
        field: Option<&'a Field<'a>>,
    },
    /// Its initialiser is its default.
    SpecConstant {
        id: u32,
    },
}

/// The data that follows a shader's handle in the shader binding table.
pub struct Record<'a> {
    pub name: &'a str,
    pub block_name: &'a str,
    pub ty: Type<'a>,
}

#[derive(Clone, Copy)]
pub struct Member<'a> {
    pub buffer: &'a Resource<'a>,
    /// A field of the buffer's contents. Its type is the global's without any resources.
    pub field: &'a Field<'a>,
}

/// The resources in a global, or in a part of one.
#[derive(Clone, Copy)]
pub enum Resources<'a> {
    Nothing,
    /// One resource, or an array of any dimensions whose elements are numbered in a row.
    Descriptors(&'a Resource<'a>),
    /// Those of each field of a struct, or of each element of an array that has been split.
    Parts(&'a [Resources<'a>]),
}

/// One binding: a descriptor, or an array of them.
pub struct Resource<'a> {
    pub name: &'a str,
    /// A `cbuffer` is a `ConstantBuffer` of a struct of its members.
    pub object: &'a Object<'a>,
    /// That of a `cbuffer` or a `tbuffer`.
    pub block_name: Option<&'a str>,
    /// How many descriptors it has, or 0 if the host decides that.
    pub count: u32,
    pub binding: Cell<Binding>,
    /// That of its counters, if it has any.
    pub counter: Cell<Option<Binding>>,
    pub is_coherent: bool,
    /// Whether an image and a sampler on its binding are one descriptor.
    pub is_combined: bool,
    /// The number of the format that an attribute gives it.
    pub format: Option<u32>,
    /// The index of a subpass input.
    pub attachment: Option<u32>,
    /// Those of its own declaration, for their inline SPIR-V.
    pub attributes: &'a [Attribute<'a>],
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Binding {
    pub set: u32,
    pub number: u32,
    pub numbering: Numbering,
}

/// Where the number of a [`Binding`] comes from.
#[derive(Clone, Copy, Debug, Default)]
pub enum Numbering {
    /// It was the lowest that was free.
    #[default]
    Automatic,
    /// An attribute or a flag gives it.
    Explicit,
    /// It is that of a register, to which the back end adds the shift of this class.
    Register(Register),
    /// A flag gives it to this register.
    Mapped(Register, u32),
}

pub struct EntryPoint<'a> {
    pub function: &'a Function<'a>,
    pub stage: Stage,
    pub workgroup_size: Option<[u32; 3]>,
    /// The least, the greatest and the preferred one, as far as they are given.
    pub wave_sizes: Vec<u32>,
    pub modes: Vec<ExecutionMode>,
    /// The modes that take one number.
    pub counts: Vec<(ExecutionMode, u32)>,
    /// That of a hull shader.
    pub patch_function: Option<&'a Function<'a>>,
    pub inputs: Signature<'a>,
    pub outputs: Signature<'a>,
    /// Where each parameter of a ray tracing stage lies.
    pub ray_parameters: &'static [StorageClass],
}

/// The modes of a pixel shader that runs in the order of the primitives, with the input that asks
/// for each.
const INTERLOCKS: [(ExecutionMode, Option<BuiltIn>); 3] = [
    (ExecutionMode::SampleInterlockOrderedEXT, Some(BuiltIn::SampleId)),
    (ExecutionMode::ShadingRateInterlockOrderedEXT, Some(BuiltIn::ShadingRateKHR)),
    (ExecutionMode::PixelInterlockOrderedEXT, None),
];

impl<'a> EntryPoint<'a> {
    /// One without attributes or an interface.
    pub fn new(function: &'a Function<'a>, stage: Stage) -> Self {
        Self {
            function,
            stage,
            workgroup_size: None,
            wave_sizes: Vec::new(),
            modes: Vec::new(),
            counts: Vec::new(),
            patch_function: None,
            inputs: Signature::default(),
            outputs: Signature::default(),
            ray_parameters: &[],
        }
    }

    /// Makes a pixel shader a critical section, which rasterizer-ordered views need.
    pub fn interlock(&mut self) {
        let reads = |it| self.inputs.variables.iter().any(|input| input.slot == Slot::BuiltIn(it));
        let mode = INTERLOCKS.iter().find(|(_, input)| input.is_none_or(reads));
        self.modes.extend(mode.map(|it| it.0).filter(|_| self.stage == Stage::Pixel));
    }

    /// Makes each quad a square of a two-dimensional workgroup. In a row of invocations a quad is four
    /// neighbours, which needs no mode.
    pub fn form_quads(&mut self) {
        let mode = self.workgroup_size.and_then(quads::mode);
        self.modes.extend(mode.filter(|&it| it == ExecutionMode::DerivativeGroupQuadsKHR));
    }

    pub fn is_interlocked(&self) -> bool {
        INTERLOCKS.iter().any(|(mode, _)| self.modes.contains(mode))
    }
}

/// The inputs or the outputs of an entry point.
#[derive(Default)]
pub struct Signature<'a> {
    pub variables: Vec<StageVariable<'a>>,
    pub elements: Vec<Element<'a>>,
}

pub struct StageVariable<'a> {
    /// With its index. It is empty if no element has the variable for its own.
    pub semantic: &'a str,
    pub ty: Type<'a>,
    /// The number of vertices or primitives, if it is an array with a `ty` for each.
    pub count: Option<u32>,
    pub slot: Slot,
    /// None of them has operands.
    pub decorations: Vec<Decoration>,
    /// Those of its own declaration, for their inline SPIR-V.
    pub attributes: &'a [Attribute<'a>],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    BuiltIn(BuiltIn),
    /// A location, and perhaps an input of the blend equation.
    Location(u32, Option<u32>),
    /// A location that an earlier variable has too, and the first of its components.
    Shared(u32, u32),
}

/// A part of a parameter or of the result that has a semantic, and holds no struct.
#[derive(Clone, Copy)]
pub struct Element<'a> {
    /// The number of the parameter, or `None` for the result.
    pub parameter: Option<usize>,
    /// Whether that is the patch constant function's, and not the entry point's.
    pub is_of_patch: bool,
    /// For a variable with a count, this starts at each element of the parameter.
    pub path: &'a [Step<'a>],
    /// Its variable among those of the signature. Their types need only convert.
    pub variable: usize,
    /// If the variable is an array that several elements share: where this one's scalars start.
    pub first: Option<u32>,
    /// A variable to subtract from it.
    pub base: Option<usize>,
}

#[derive(Clone, Copy)]
pub enum Step<'a> {
    /// For bitfields, the whole word that they share.
    Field(&'a Field<'a>),
    Index(u32),
}
