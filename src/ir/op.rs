//! The operations. Each variant's comment gives its arguments in brackets.

use super::debug::{Fragment, Held};
use super::{Channel, Func, Gep, Global, Local, Math, Refusal, Resource, Verbatim};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Op {
    /// A parameter of a block, which lists it apart from its instructions.
    Parameter,

    /// `[a, b]`, both of the result's type.
    Binary(Binary),
    /// `[a, b]`: integers, or pointers until memory is logical.
    IntCompare(IntPredicate),
    /// `[a, b]`
    FloatCompare(FloatPredicate),
    /// `[value]`
    Cast(Cast),
    /// `[condition, then, otherwise]`
    Select,
    /// `[value]`
    Freeze,
    Math(Math),

    /// `[parts...]`: one for each member, element or lane.
    Construct,
    /// `[composite]`
    Extract(u32),
    /// `[composite, part]`
    Insert(u32),
    /// `[vector, index]`
    ExtractLane,
    /// `[vector, part, index]`
    InsertLane,
    /// `[a, b, mask]`. The mask is a constant vector of `i32`, whose undefined lanes give undefined
    /// ones. The result and both sources are vectors, of any lengths.
    Shuffle,

    /// A pointer or reference to a local. It allocates nothing, so it can be repeated anywhere.
    Local(Local),
    /// `[pointer]`. `align` is what the input promises, in bytes.
    Load {
        align: u8,
    },
    /// `[pointer, value]`
    Store {
        align: u8,
    },
    /// `[pointer, operands...]`. All but a store give the old value, and nothing else.
    Atomic(Atomic),

    /// `[address]`, an `i64`: a pointer into physical storage, which is a multiple of `align`. In
    /// logical memory it is a reference to a scalar or vector.
    FromAddress {
        align: u8,
    },

    /// `[pointer]`: the address of a pointer that must be physical. Gone once memory is logical.
    ToAddress,
    /// `[pointer]`: whether it points into such memory. Gone once memory is logical.
    PointsInto(MemoryKind),
    /// `[pointer, indices...]`. Gone once memory is logical, like the next four.
    Gep(Gep),
    /// `[destination, source, length]`. `align` holds for both pointers.
    Copy {
        align: u8,
        may_overlap: bool,
    },
    /// `[destination, byte, length]`
    Fill {
        align: u8,
    },
    /// `[handle]` points to a buffer's contents; `[handle, index]` to an element of them, or to a
    /// texel, which in a multisampled image has a sample after it. `size` is the bytes that the
    /// input calls dereferenceable, at most 255, or else 0.
    ResourcePointer {
        size: u8,
    },
    /// `[handle]`: the number of elements of a buffer, which for a byte address buffer are bytes.
    BufferLength,

    /// A reference to a global. Only in logical memory, like the next four.
    Global(Global),
    /// `[descriptor index]`: a reference to a buffer's contents. The index is 0 outside an array.
    Contents(Resource),
    /// `[descriptor index, index]`: a reference to an element of a buffer's unbounded array.
    Element(Resource),
    /// `[descriptor index]`: the length of that array.
    ElementCount(Resource),
    /// `[reference, indices...]`, with at least one `i32` index. Each comes from one input GEP, or
    /// completes the path of one access.
    Step,

    /// `[set, binding or rank, array size, index, name]`. An array size of 1 means no array, and 0
    /// or -1 an unbounded one. The name points to a string. Gone once the module is prepared, like
    /// the next two.
    Bind {
        implicit: bool,
    },
    /// `[buffer handle, binding or rank, set]`
    BindCounter {
        implicit: bool,
    },
    /// `[handle, index]`: another descriptor of the handle's array.
    BindElement,
    /// `[index]`: the same index, with a warning that it differs between invocations.
    NonUniform,
    /// `[descriptor index]`: a handle. The index is an `i32`, and 0 outside an array.
    Handle(Resource),
    /// The arguments of the [`ImageOp`], then those of the operands, in SPIR-V's order.
    Image(ImageOp, spirv::ImageOperands),
    /// `[image]`: something about the format of a kernel's image. Gone once memory is logical.
    ChannelQuery(Channel),

    /// A built-in input that is an `i32` or a vector of three.
    BuiltIn(spirv::BuiltIn),
    /// `[default]`, a constant: the specialisation constant with this id.
    SpecConstant(u32),
    Wave(Wave),
    /// `[value]`
    Derivative(Derivative),
    /// `[value, vertex]`: what the flat inputs in `value` hold at one vertex of the primitive.
    AtVertex,
    Barrier(Barrier),
    /// Turns the invocation into a helper, and goes on.
    Discard,
    /// Ends the invocation. Gone once the module is prepared.
    Trap,
    /// Stands for what Vulkan cannot express. It is an error if it is left once the module is
    /// prepared.
    Refuse(Refusal),
    Token(Token),
    /// `[arguments...]`: an instruction that the input spells out.
    Spirv(Verbatim),
    /// `[arguments...]`
    Call(Func),
    /// `[]` or `[value]`: tells a debugger where a part of a source variable is from here on.
    Watch(Fragment, Held),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Binary {
    Add,
    Sub,
    Mul,
    UDiv,
    SDiv,
    URem,
    SRem,
    Shl,
    LShr,
    AShr,
    And,
    Or,
    Xor,
    FAdd,
    FSub,
    FMul,
    FDiv,
    FRem,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum IntPredicate {
    Eq,
    Ne,
    ULt,
    ULe,
    UGt,
    UGe,
    SLt,
    SLe,
    SGt,
    SGe,
}

/// LLVM's predicates, less the two constant ones. `O` fails on a NaN, and `U` holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum FloatPredicate {
    OEq,
    ONe,
    OLt,
    OLe,
    OGt,
    OGe,
    UEq,
    UNe,
    ULt,
    ULe,
    UGt,
    UGe,
    Ordered,
    Unordered,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Cast {
    Truncate,
    ZeroExtend,
    SignExtend,
    /// To a float of another width.
    FloatResize,
    FloatToUnsigned,
    FloatToSigned,
    UnsignedToFloat,
    SignedToFloat,
    /// Between scalars and vectors of one total width.
    Bitcast,
    /// Only to compare or subtract pointers into one object. Gone once memory is logical.
    PointerToInt,
    /// From an `i64` that a pointer was cast to, a device address, or a constant that points to
    /// nothing. Gone once memory is logical.
    IntToPointer,
}

/// Where a generic pointer may point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum MemoryKind {
    Private,
    Workgroup,
    /// A buffer.
    Global,
}

/// A way to combine the lanes of a vector or the invocations of a wave.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Reduction {
    Add,
    Mul,
    And,
    Or,
    Xor,
    SMin,
    SMax,
    UMin,
    UMax,
    FAdd,
    FMul,
    FMin,
    FMax,
    /// Like [`Math::Minimum`]. Only for vectors.
    Minimum,
    Maximum,
}

/// Which active invocations of a wave take part in a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Scan {
    All,
    /// Those before this one.
    Exclusive,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Wave {
    Elect,
    /// `[condition]`, like the next three.
    All,
    Any,
    Ballot,
    CountBits(Scan),
    /// `[value]`: an `i1` for each lane of the value.
    AllEqual,
    /// `[value]`
    Reduce(Reduction, Scan),
    /// `[value, invocation]`
    ReadLane,
    /// `[value]`
    ReadFirst,
    /// `[value]`: across x (0), y (1) or the diagonal (2).
    QuadSwap(u8),
    /// `[value, invocation in the quad]`
    QuadRead,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Derivative {
    X,
    Y,
    Width,
    CoarseX,
    CoarseY,
    FineX,
    FineY,
}

/// How many arguments an image operand has.
pub(crate) fn image_operand_length(operand: spirv::ImageOperands) -> usize {
    match operand {
        spirv::ImageOperands::GRAD => 2,
        spirv::ImageOperands::CONST_OFFSETS => 4,
        _ => 1,
    }
}

/// A texel that is read or written is one to four lanes of the image's sampled type. An image that
/// [has a sampler](super::ImageType::has_sampler) may be given again as the sampler. A read, sample
/// or gather whose result is a [pair](super::Types::sparse_texel) also gives a residency code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum ImageOp {
    /// `[image, coordinate]`: a fetch from a sampled image, or a read of a storage image.
    Read,
    /// `[image, coordinate, texel]`
    Write,
    /// `[image, coordinate]`: a reference to the sampled type, for an atomic operation.
    TexelPointer,
    /// `[image, sampler, coordinate]`
    Sample,
    /// `[image, sampler, coordinate, reference]`
    SampleCompare,
    /// `[image, sampler, coordinate, component]`
    Gather,
    /// `[image, sampler, coordinate, reference]`
    GatherCompare,
    /// `[image, sampler, coordinate]`: the clamped level, then the unclamped one.
    LevelOfDetail,
    /// `[image]`, or `[image, level]`: as many of the extents as the result has lanes.
    Size,
    /// `[image]`
    Levels,
    /// `[image]`
    Samples,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Atomic {
    pub op: AtomicOp,
    pub ordering: Ordering,
    /// `None` means all invocations that can see the memory.
    pub scope: Option<spirv::Scope>,
}

/// In logical memory an atomic is on a 32- or 64-bit scalar in shared memory. The operations from
/// `FAdd` on are then left only on texels, and only the first three of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum AtomicOp {
    Load,
    Store,
    Exchange,
    /// `[pointer, expected, new]`
    CompareExchange,
    Add,
    Sub,
    And,
    Or,
    Xor,
    SMin,
    SMax,
    UMin,
    UMax,
    FAdd,
    FMin,
    FMax,
    FSub,
    Minimum,
    Maximum,
    Nand,
    IncrementWrap,
    DecrementWrap,
    SubIfNoBorrow,
    SubSaturating,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Ordering {
    Relaxed,
    Acquire,
    Release,
    /// Also `seq_cst`, as Vulkan has nothing stronger.
    AcquireRelease,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Barrier {
    /// The invocations that wait for each other here.
    pub waits: Option<spirv::Scope>,
    pub orders_workgroup_memory: bool,
    /// Buffers and images.
    pub orders_device_memory: bool,
    pub ordering: Ordering,
    /// The invocations for which memory is ordered.
    pub scope: spirv::Scope,
}

/// LLVM's convergence control intrinsics.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Token {
    Entry,
    /// Its own token is that of the enclosing loop or function. After unrolling, it may stand in a
    /// block that heads no loop.
    Loop,
    Anchor,
}
