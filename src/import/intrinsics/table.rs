//! The one table of intrinsics, by name without `llvm.` and without type suffixes.

use spirv::{BuiltIn, ImageOperands, Scope};

use crate::ir::{
    Atomic, AtomicOp, Barrier, Binary, Derivative, ImageOp, Math, Op, Ordering, Reduction, Scan,
    Token, Wave,
};

/// How a call becomes our IR.
#[derive(Clone, Copy)]
pub(crate) enum Intrinsic {
    /// One operation on the same arguments.
    Direct(Op),
    /// The same, less a last argument that only permits poison.
    Flagged(Math),
    /// One of two operations: for integers, and for floats.
    ByType(Op, Op),
    /// Has no effect on a shader, and its result, if any, is never looked at.
    Ignored,
    /// Gives its first argument.
    Identity,
    /// The same, but no float operation is merged across it.
    ArithmeticFence,
    Constant(u64),
    /// Its argument, if any, only says why.
    Trap,
    /// Rounds a float, then converts it to a signed integer.
    RoundToInteger(Math),
    /// A struct of two functions of the argument.
    Pair(Math, Math),
    /// `modf`: the fraction with the argument's sign, then the whole part.
    SplitWhole,
    /// `is.fpclass`, whose mask is an argument.
    Classify,
    MatrixMultiply,
    MatrixTranspose,
    /// An operation on matrices, which are given as arrays of their columns.
    OnColumns(Math),
    ReverseLanes,
    Copy {
        may_overlap: bool,
    },
    Fill,
    /// `structured.gep`: an `inbounds` GEP without its first index.
    StructuredGep,
    StructuredAlloca,
    LoadRelative,
    MaskPointer,
    /// The argument chooses a component of the built-in.
    Component(BuiltIn),
    SpecConstant,
    Resource(Resource),
}

#[derive(Clone, Copy)]
pub(crate) enum Resource {
    /// `handlefromimplicitbinding`, which has its rank before its set.
    BindImplicitly,
    Pointer,
    UpdateCounter,
    /// The length of a buffer, or the width of an image.
    Length,
    /// The distance between a buffer's elements, in the host's layout.
    Stride,
    /// An image's extents, and then the result of this query.
    SizeAnd(ImageOp),
    /// This component of [`ImageOp::LevelOfDetail`].
    LevelOfDetail(u32),
    /// A comparison at level 0.
    CompareAtBase,
    /// A fetch that has its sample before its offset.
    ReadSample,
}

pub(super) fn lookup(name: &str) -> Option<Intrinsic> {
    match name.strip_prefix("spv.") {
        Some(name) => match name.strip_prefix("resource.") {
            Some(name) => resource(name),
            None => shader(name).or_else(|| wave(name)).or_else(|| shader_math(name).map(math)),
        },
        None => generic(name).or_else(|| generic_math(name).map(math)),
    }
}

/// A function of the C library that the optimiser may introduce, by its name for `double`.
pub(super) fn libm(name: &str) -> Option<Intrinsic> {
    match name {
        "asinh" => Some(math(Math::Asinh)),
        "acosh" => Some(math(Math::Acosh)),
        "atanh" => Some(math(Math::Atanh)),
        "fmin" => lookup("minnum"),
        "fmax" => lookup("maxnum"),
        "fmod" => Some(Intrinsic::Direct(Op::Binary(Binary::FRem))),
        "acos" | "asin" | "atan" | "atan2" | "ceil" | "copysign" | "cos" | "cosh" | "exp"
        | "exp10" | "exp2" | "fabs" | "floor" | "fma" | "ldexp" | "log" | "log10" | "log2"
        | "nearbyint" | "pow" | "rint" | "round" | "roundeven" | "sin" | "sinh" | "sqrt"
        | "tan" | "tanh" | "trunc" => lookup(name),
        _ => None,
    }
}

fn math(op: Math) -> Intrinsic {
    Intrinsic::Direct(Op::Math(op))
}

fn generic(name: &str) -> Option<Intrinsic> {
    use Intrinsic::*;
    Some(match name {
        "abs" => Flagged(Math::SAbs),
        "ctlz" => Flagged(Math::LeadingZeros),
        "cttz" => Flagged(Math::TrailingZeros),
        "lround" | "llround" => RoundToInteger(Math::Round),
        "lrint" | "llrint" => RoundToInteger(Math::RoundEven),
        "sincos" => Pair(Math::Sin, Math::Cos),
        "modf" => SplitWhole,
        "is.fpclass" => Classify,
        "matrix.multiply" => MatrixMultiply,
        "matrix.transpose" => MatrixTranspose,
        "vector.reverse" => ReverseLanes,
        "memcpy" | "memcpy.inline" => Copy { may_overlap: false },
        "memmove" => Copy { may_overlap: true },
        "memset" | "memset.inline" => Fill,
        "ptrmask" => MaskPointer,
        "load.relative" => LoadRelative,
        "structured.gep" => StructuredGep,
        "structured.alloca" => StructuredAlloca,
        "experimental.convergence.entry" => Direct(Op::Token(Token::Entry)),
        "experimental.convergence.loop" => Direct(Op::Token(Token::Loop)),
        "experimental.convergence.anchor" => Direct(Op::Token(Token::Anchor)),
        "is.constant" => Constant(0),
        "arithmetic.fence" => ArithmeticFence,
        "trap" | "ubsantrap" => Trap,
        "canonicalize"
        | "expect"
        | "expect.with.probability"
        | "launder.invariant.group"
        | "ptr.annotation"
        | "ssa.copy"
        | "strip.invariant.group"
        | "threadlocal.address" => Identity,
        "assume"
        | "dbg.assign"
        | "dbg.declare"
        | "dbg.label"
        | "dbg.value"
        | "debugtrap"
        | "donothing"
        | "experimental.noalias.scope.decl"
        | "fake.use"
        | "invariant.end"
        | "invariant.start"
        | "lifetime.end"
        | "lifetime.start"
        | "prefetch"
        | "sideeffect"
        | "stackrestore"
        | "stacksave"
        | "var.annotation" => Ignored,
        _ => return None,
    })
}

fn generic_math(name: &str) -> Option<Math> {
    use Binary::{Add, Mul, Shl, Sub};
    let overflowing = |op, signed| Math::Overflowing { op, signed };
    let saturating = |op, signed| Math::Saturating { op, signed };
    Some(match name {
        "fabs" => Math::FAbs,
        "floor" => Math::Floor,
        "ceil" => Math::Ceil,
        "trunc" => Math::Trunc,
        "round" => Math::Round,
        "roundeven" | "rint" | "nearbyint" => Math::RoundEven,
        "sqrt" => Math::Sqrt,
        "sin" => Math::Sin,
        "cos" => Math::Cos,
        "tan" => Math::Tan,
        "asin" => Math::Asin,
        "acos" => Math::Acos,
        "atan" => Math::Atan,
        "atan2" => Math::Atan2,
        "sinh" => Math::Sinh,
        "cosh" => Math::Cosh,
        "tanh" => Math::Tanh,
        "exp" => Math::Exp,
        "exp2" => Math::Exp2,
        "exp10" => Math::Exp10,
        "log" => Math::Log,
        "log2" => Math::Log2,
        "log10" => Math::Log10,
        "pow" => Math::Pow,
        "powi" => Math::PowInt,
        "fma" => Math::Fma,
        "fmuladd" => Math::MulAdd,
        "minnum" | "minimumnum" => Math::NMin,
        "maxnum" | "maximumnum" => Math::NMax,
        "minimum" => Math::Minimum,
        "maximum" => Math::Maximum,
        "copysign" => Math::CopySign,
        "ldexp" => Math::Ldexp,
        "frexp" => Math::Frexp,
        "fptosi.sat" => Math::SaturatingToSigned,
        "fptoui.sat" => Math::SaturatingToUnsigned,
        "smin" => Math::SMin,
        "smax" => Math::SMax,
        "umin" => Math::UMin,
        "umax" => Math::UMax,
        "scmp" => Math::ThreeWay { signed: true },
        "ucmp" => Math::ThreeWay { signed: false },
        "ctpop" => Math::BitCount,
        "bitreverse" => Math::BitReverse,
        "bswap" => Math::ByteSwap,
        "fshl" => Math::FunnelLeft,
        "fshr" => Math::FunnelRight,
        "sadd.with.overflow" => overflowing(Add, true),
        "uadd.with.overflow" => overflowing(Add, false),
        "ssub.with.overflow" => overflowing(Sub, true),
        "usub.with.overflow" => overflowing(Sub, false),
        "smul.with.overflow" => overflowing(Mul, true),
        "umul.with.overflow" => overflowing(Mul, false),
        "sadd.sat" => saturating(Add, true),
        "uadd.sat" => saturating(Add, false),
        "ssub.sat" => saturating(Sub, true),
        "usub.sat" => saturating(Sub, false),
        "sshl.sat" => saturating(Shl, true),
        "ushl.sat" => saturating(Shl, false),
        _ => Math::Reduce(vector_reduction(name.strip_prefix("vector.reduce.")?)?),
    })
}

fn vector_reduction(name: &str) -> Option<Reduction> {
    Some(match name {
        "add" => Reduction::Add,
        "mul" => Reduction::Mul,
        "and" => Reduction::And,
        "or" => Reduction::Or,
        "xor" => Reduction::Xor,
        "smin" => Reduction::SMin,
        "smax" => Reduction::SMax,
        "umin" => Reduction::UMin,
        "umax" => Reduction::UMax,
        "fadd" => Reduction::FAdd,
        "fmul" => Reduction::FMul,
        "fmin" => Reduction::FMin,
        "fmax" => Reduction::FMax,
        "fminimum" => Reduction::Minimum,
        "fmaximum" => Reduction::Maximum,
        _ => return None,
    })
}

fn shader_math(name: &str) -> Option<Math> {
    Some(match name {
        "all" => Math::All,
        "any" => Math::Any,
        "cross" => Math::Cross,
        "degrees" => Math::Degrees,
        "radians" => Math::Radians,
        "distance" => Math::Distance,
        "length" => Math::Length,
        "normalize" => Math::Normalize,
        "faceforward" => Math::FaceForward,
        "reflect" => Math::Reflect,
        "refract" => Math::Refract,
        "frac" => Math::Fract,
        "rsqrt" => Math::InverseSqrt,
        "lerp" => Math::Mix,
        "step" => Math::Step,
        "smoothstep" => Math::SmoothStep,
        "saturate" => Math::Saturate,
        "nclamp" => Math::NClamp,
        "sclamp" => Math::SClamp,
        "uclamp" => Math::UClamp,
        "sign" => Math::Sign,
        "isinf" => Math::IsInf,
        "isnan" => Math::IsNan,
        "isfinite" => Math::IS_FINITE,
        "isnormal" => Math::IS_NORMAL,
        "fdot" => Math::FDot,
        "sdot" | "udot" => Math::IntDot,
        "dot4add.i8packed" => Math::PackedDot { signed: true },
        "dot4add.u8packed" => Math::PackedDot { signed: false },
        "firstbitlow" => Math::FindLsb,
        "firstbituhigh" => Math::FindUMsb,
        "firstbitshigh" => Math::FindSMsb,
        "packhalf2x16" => Math::PackHalf,
        "unpackhalf2x16" => Math::UnpackHalf,
        _ => return None,
    })
}

fn shader(name: &str) -> Option<Intrinsic> {
    use Intrinsic::{Component, Direct, Identity, Ignored};
    let input = |built_in| Direct(Op::BuiltIn(built_in));
    let derivative = |kind| Direct(Op::Derivative(kind));
    let interlocked =
        |op| Direct(Op::Atomic(Atomic { op, ordering: Ordering::Relaxed, scope: None }));
    Some(match name {
        "thread.id" => Component(BuiltIn::GlobalInvocationId),
        "thread.id.in.group" => Component(BuiltIn::LocalInvocationId),
        "group.id" => Component(BuiltIn::WorkgroupId),
        "num.workgroups" => Component(BuiltIn::NumWorkgroups),
        "workgroup.size" => Component(BuiltIn::WorkgroupSize),
        "flattened.thread.id.in.group" => input(BuiltIn::LocalInvocationIndex),
        "subgroup.size" | "subgroup.max.size" | "wave.get.lane.count" => {
            input(BuiltIn::SubgroupSize)
        }
        "subgroup.id" => input(BuiltIn::SubgroupId),
        "num.subgroups" => input(BuiltIn::NumSubgroups),
        "subgroup.local.invocation.id" => input(BuiltIn::SubgroupLocalInvocationId),
        "ddx" => derivative(Derivative::X),
        "ddy" => derivative(Derivative::Y),
        "ddx.coarse" => derivative(Derivative::CoarseX),
        "ddy.coarse" => derivative(Derivative::CoarseY),
        "ddx.fine" => derivative(Derivative::FineX),
        "ddy.fine" => derivative(Derivative::FineY),
        "fwidth" => derivative(Derivative::Width),
        "input.at.vertex" => Direct(Op::AtVertex),
        "matrix.product" => Intrinsic::OnColumns(Math::MatrixProduct),
        "matrix.transpose" => Intrinsic::OnColumns(Math::Transpose),
        "matrix.determinant" => Intrinsic::OnColumns(Math::Determinant),
        "discard" => Direct(Op::Discard),
        "interlocked.add" => interlocked(AtomicOp::Add),
        "interlocked.or" => interlocked(AtomicOp::Or),
        "group.memory.barrier" => barrier(Memory::Group, false),
        "device.memory.barrier" => barrier(Memory::Device, false),
        "all.memory.barrier" => barrier(Memory::All, false),
        "group.memory.barrier.with.group.sync" => barrier(Memory::Group, true),
        "device.memory.barrier.with.group.sync" => barrier(Memory::Device, true),
        "all.memory.barrier.with.group.sync" => barrier(Memory::All, true),
        "pushconstant.getpointer" | "expect" => Identity,
        "assume" => Ignored,
        _ => return None,
    })
}

#[derive(Clone, Copy, PartialEq)]
enum Memory {
    Group,
    Device,
    All,
}

fn barrier(memory: Memory, synchronizes: bool) -> Intrinsic {
    Intrinsic::Direct(Op::Barrier(Barrier {
        waits: synchronizes.then_some(Scope::Workgroup),
        orders_workgroup_memory: memory != Memory::Device,
        orders_device_memory: memory != Memory::Group,
        ordering: Ordering::AcquireRelease,
        scope: if memory == Memory::Group { Scope::Workgroup } else { Scope::Device },
    }))
}

fn wave(name: &str) -> Option<Intrinsic> {
    use Reduction::*;
    let direct = |op| Intrinsic::Direct(Op::Wave(op));
    let reduce = |int, float, scan| {
        Intrinsic::ByType(Op::Wave(Wave::Reduce(int, scan)), Op::Wave(Wave::Reduce(float, scan)))
    };
    Some(match name {
        "wave.is.first.lane" => direct(Wave::Elect),
        "wave.all" => direct(Wave::All),
        "wave.any" => direct(Wave::Any),
        "wave.all.equal" => direct(Wave::AllEqual),
        "wave.ballot" | "subgroup.ballot" => direct(Wave::Ballot),
        "wave.active.countbits" => direct(Wave::CountBits(Scan::All)),
        "subgroup.prefix.bit.count" => direct(Wave::CountBits(Scan::Exclusive)),
        "wave.reduce.sum" => reduce(Add, FAdd, Scan::All),
        "wave.product" => reduce(Mul, FMul, Scan::All),
        "wave.prefix.sum" => reduce(Add, FAdd, Scan::Exclusive),
        "wave.prefix.product" => reduce(Mul, FMul, Scan::Exclusive),
        "wave.reduce.min" => reduce(SMin, FMin, Scan::All),
        "wave.reduce.max" => reduce(SMax, FMax, Scan::All),
        "wave.reduce.umin" => reduce(UMin, FMin, Scan::All),
        "wave.reduce.umax" => reduce(UMax, FMax, Scan::All),
        "wave.reduce.and" => direct(Wave::Reduce(And, Scan::All)),
        "wave.reduce.or" => direct(Wave::Reduce(Or, Scan::All)),
        "wave.reduce.xor" => direct(Wave::Reduce(Xor, Scan::All)),
        "wave.readlane" => direct(Wave::ReadLane),
        "wave.read.first" => direct(Wave::ReadFirst),
        "quad.read.across.x" => direct(Wave::QuadSwap(0)),
        "quad.read.across.y" => direct(Wave::QuadSwap(1)),
        "quad.read.across.diagonal" => direct(Wave::QuadSwap(2)),
        "quad.read.lane" => direct(Wave::QuadRead),
        _ => return None,
    })
}

fn resource(name: &str) -> Option<Intrinsic> {
    use ImageOp::*;
    use ImageOperands as With;
    use Intrinsic::Direct;
    let special = Intrinsic::Resource;
    let plain = |op| Direct(Op::Image(op, With::NONE));
    // Whether the offset is a constant shows only once the module is prepared.
    let offset = |op, operands| Direct(Op::Image(op, operands | With::OFFSET));
    Some(match name {
        "handlefrombinding" => Direct(Op::Bind { implicit: false }),
        "handlefromimplicitbinding" => special(Resource::BindImplicitly),
        "counterhandlefrombinding" => Direct(Op::BindCounter { implicit: false }),
        "counterhandlefromimplicitbinding" => Direct(Op::BindCounter { implicit: true }),
        "handlefromarray" => Direct(Op::BindElement),
        "nonuniformindex" => Direct(Op::NonUniform),
        "getpointer" | "getbasepointer" => special(Resource::Pointer),
        "updatecounter" => special(Resource::UpdateCounter),
        "getstride" => special(Resource::Stride),
        "getdimensions.x" => special(Resource::Length),
        "getdimensions.xy" | "getdimensions.xyz" | "query.size" | "query.size.lod" => plain(Size),
        "getdimensions.levels.x" | "getdimensions.levels.xy" | "getdimensions.levels.xyz" => {
            special(Resource::SizeAnd(Levels))
        }
        "getdimensions.ms.xy" | "getdimensions.ms.xyz" => special(Resource::SizeAnd(Samples)),
        "query.levels" => plain(Levels),
        "query.samples" => plain(Samples),
        "calculate.lod" => special(Resource::LevelOfDetail(0)),
        "calculate.lod.unclamped" => special(Resource::LevelOfDetail(1)),
        "load.typedbuffer" => plain(Read),
        "store.typedbuffer" => plain(Write),
        "load.level" => offset(Read, With::LOD),
        "load.ms" | "load.sample" => special(Resource::ReadSample),
        "sample" => offset(Sample, With::NONE),
        "sample.clamp" => offset(Sample, With::MIN_LOD),
        "samplebias" => offset(Sample, With::BIAS),
        "samplebias.clamp" => offset(Sample, With::BIAS | With::MIN_LOD),
        "samplegrad" => offset(Sample, With::GRAD),
        "samplegrad.clamp" => offset(Sample, With::GRAD | With::MIN_LOD),
        "samplelevel" => offset(Sample, With::LOD),
        "samplecmp" => offset(SampleCompare, With::NONE),
        "samplecmp.clamp" => offset(SampleCompare, With::MIN_LOD),
        "samplecmpbias" => offset(SampleCompare, With::BIAS),
        "samplecmpbias.clamp" => offset(SampleCompare, With::BIAS | With::MIN_LOD),
        "samplecmpgrad" => offset(SampleCompare, With::GRAD),
        "samplecmpgrad.clamp" => offset(SampleCompare, With::GRAD | With::MIN_LOD),
        "samplecmplevel" => offset(SampleCompare, With::LOD),
        "samplecmplevelzero" => special(Resource::CompareAtBase),
        "gather" => offset(Gather, With::NONE),
        "gather.cmp" => offset(GatherCompare, With::NONE),
        "gather.offsets" => Direct(Op::Image(Gather, With::CONST_OFFSETS)),
        "gather.cmp.offsets" => Direct(Op::Image(GatherCompare, With::CONST_OFFSETS)),
        _ => return None,
    })
}
