//! The one table of what instructions do besides computing a result.
//!
//! An opcode or extended instruction that is not listed may do anything.

use rspirv::dr::{Instruction, Operand};
use spirv::{GlslStd450Op, ImageOperands, MemoryAccess, Op};

use super::{Index, Inspect, Set};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    /// The result depends on the operands alone, and is harmless to compute for any of them.
    Pure,
    /// The result depends on the operands alone, but it must not be computed where the program
    /// would not: that could be undefined behaviour, or separate a handle from its users.
    Guarded,
    /// The result depends on which other invocations execute the instruction too.
    Tangled,
    /// Reads through the pointer, or from the image, that is its first operand.
    Reads,
    /// Reads the image that is its first operand, at a level that depends on other invocations.
    ReadsTangled,
    /// Writes through the pointer, or to the image, that is its first operand.
    Writes,
    /// An atomic or a barrier: other invocations' writes may become visible.
    Synchronizes,
    /// Declares a variable, joins values, or branches.
    Structural,
    /// Describes the source.
    Debug,
    /// A call, an access that is volatile or ordered, or something that we do not know.
    Unknown,
}

pub(crate) fn is_access_chain(op: Op) -> bool {
    use Op::*;
    matches!(op, AccessChain | InBoundsAccessChain | PtrAccessChain | InBoundsPtrAccessChain)
}

pub(crate) fn is_atomic(op: Op) -> bool {
    use Op::*;
    is_within(op, AtomicLoad, AtomicXor)
        || matches!(op, AtomicFAddEXT | AtomicFMinEXT | AtomicFMaxEXT)
}

fn is_within(op: Op, first: Op, last: Op) -> bool {
    (first as u32..=last as u32).contains(&(op as u32))
}

#[rustfmt::skip]
pub(crate) fn is_commutative(op: Op) -> bool {
    use Op::*;
    matches!(
        op,
        IAdd | IMul | FAdd | FMul | BitwiseAnd | BitwiseOr | BitwiseXor | LogicalAnd | LogicalOr
            | LogicalEqual | LogicalNotEqual | IEqual | INotEqual | FOrdEqual | FUnordEqual
            | FOrdNotEqual | FUnordNotEqual
    )
}

/// Whether an instruction takes differences between the invocations of a quad.
#[rustfmt::skip]
pub(crate) fn needs_derivatives(op: Op) -> bool {
    use Op::*;
    matches!(
        op,
        DPdx | DPdy | Fwidth | DPdxFine | DPdyFine | FwidthFine | DPdxCoarse | DPdyCoarse
            | FwidthCoarse | ImageQueryLod | ImageSampleImplicitLod | ImageSampleDrefImplicitLod
            | ImageSampleProjImplicitLod | ImageSampleProjDrefImplicitLod
            | ImageSparseSampleImplicitLod | ImageSparseSampleDrefImplicitLod
    )
}

impl Index {
    pub fn effect(&self, instruction: &Instruction) -> Effect {
        match self.set(instruction) {
            Some(Set::Glsl) => glsl_effect(instruction),
            Some(Set::DebugInfo) => Effect::Debug,
            Some(Set::Unknown) => Effect::Unknown,
            None => match core_effect(instruction.op()) {
                Effect::Reads | Effect::ReadsTangled | Effect::Writes
                    if instruction.operands.iter().any(is_ordered) =>
                {
                    Effect::Unknown
                }
                effect => effect,
            },
        }
    }
}

/// Whether an operand makes an access volatile, or visible to other invocations.
fn is_ordered(operand: &Operand) -> bool {
    match operand {
        Operand::MemoryAccess(access) => {
            !(MemoryAccess::ALIGNED | MemoryAccess::NONTEMPORAL).contains(*access)
        }
        Operand::ImageOperands(operands) => operands.intersects(
            ImageOperands::MAKE_TEXEL_AVAILABLE
                | ImageOperands::MAKE_TEXEL_VISIBLE
                | ImageOperands::NON_PRIVATE_TEXEL
                | ImageOperands::VOLATILE_TEXEL,
        ),
        _ => false,
    }
}

fn glsl_effect(instruction: &Instruction) -> Effect {
    use GlslStd450Op::*;
    match instruction.literal(1).and_then(GlslStd450Op::from_u32) {
        // These write through a pointer.
        Some(Modf | Frexp) | None => Effect::Unknown,
        Some(InterpolateAtCentroid | InterpolateAtSample | InterpolateAtOffset) => Effect::Tangled,
        Some(_) => Effect::Pure,
    }
}

#[rustfmt::skip]
fn core_effect(op: Op) -> Effect {
    use Op::*;
    match op {
        Undef | CopyObject | CopyLogical | VectorShuffle | CompositeConstruct | CompositeExtract
        | CompositeInsert | Transpose | ConvertSToF | ConvertUToF | UConvert | SConvert | FConvert
        | QuantizeToF16 | Bitcast | SNegate | FNegate | IAdd | FAdd | ISub | FSub | IMul | FMul
        | FDiv | FRem | FMod | VectorTimesScalar | MatrixTimesScalar | VectorTimesMatrix
        | MatrixTimesVector | MatrixTimesMatrix | OuterProduct | Dot | IAddCarry | ISubBorrow
        | UMulExtended | SMulExtended | Any | All | IsNan | IsInf | LogicalEqual | LogicalNotEqual
        | LogicalOr | LogicalAnd | LogicalNot | Select | ShiftRightLogical | ShiftRightArithmetic
        | ShiftLeftLogical | BitwiseOr | BitwiseXor | BitwiseAnd | Not | BitFieldInsert
        | BitFieldSExtract | BitFieldUExtract | BitReverse | BitCount | SDot | UDot | SUDot
        | FmaKHR | ImageSparseTexelsResident => Effect::Pure,
        _ if is_within(op, IEqual, FUnordGreaterThanEqual) => Effect::Pure,

        UDiv | SDiv | UMod | SRem | SMod | ConvertFToU | ConvertFToS | VectorExtractDynamic
        | VectorInsertDynamic | SDotAccSat | UDotAccSat | SUDotAccSat | AccessChain
        | InBoundsAccessChain | PtrAccessChain | InBoundsPtrAccessChain | ArrayLength
        | ImageTexelPointer | ConvertPtrToU | ConvertUToPtr | PtrEqual | PtrNotEqual | PtrDiff
        | SampledImage | Image | ImageQuerySize | ImageQuerySizeLod | ImageQueryLevels
        | ImageQuerySamples => Effect::Guarded,

        Load | ImageFetch | ImageRead | ImageGather | ImageDrefGather | ImageSampleExplicitLod
        | ImageSampleDrefExplicitLod | ImageSampleProjExplicitLod | ImageSampleProjDrefExplicitLod
        | ImageSparseFetch | ImageSparseRead | ImageSparseGather | ImageSparseDrefGather
        | ImageSparseSampleExplicitLod | ImageSparseSampleDrefExplicitLod => Effect::Reads,
        Store | CopyMemory | ImageWrite => Effect::Writes,

        ControlBarrier | MemoryBarrier => Effect::Synchronizes,
        _ if is_atomic(op) => Effect::Synchronizes,

        Variable | Phi | LoopMerge | SelectionMerge | Branch | BranchConditional | Switch | Return
        | ReturnValue | Unreachable => Effect::Structural,
        Nop | Line | NoLine => Effect::Debug,

        GroupNonUniformRotateKHR | GroupNonUniformQuadAllKHR | GroupNonUniformQuadAnyKHR
        | GroupNonUniformPartitionEXT => Effect::Tangled,
        _ if is_within(op, GroupNonUniformElect, GroupNonUniformQuadSwap) => Effect::Tangled,
        _ if is_within(op, DPdx, FwidthCoarse) => Effect::Tangled,
        _ if needs_derivatives(op) => Effect::ReadsTangled,
        _ => Effect::Unknown,
    }
}
