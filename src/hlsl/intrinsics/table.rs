//! The one table of intrinsic functions.
//!
//! A row reads `Class(parameters) -> result: meaning`. A call takes the first that it fits.

use spirv::GlslStd450Op::{InterpolateAtCentroid, InterpolateAtOffset, InterpolateAtSample};

use super::Atomic::{Add, And, CompareExchange, Exchange, Or, Xor};
use super::ByAddress::{Load, ReinterpretCast, StaticCast, Store};
use super::Intrinsic::*;
use super::Meaning::{ExecutionMode, FlaggedBarrier, Operator, Refused, Select};
use super::Ray::{AcceptHit, CallShader, IgnoreHit, Read, ReportHit, Trace};
use super::patterns::Class::*;
use super::patterns::{Element, Form, Passing, Pattern, Size};
use super::{FloatFunction, Meaning, Signature};
use crate::hlsl::syntax::Binary;
use crate::hlsl::types::Scalar::{
    self, Bool, Double, Float, Float16, Int, Int16, Uint, Uint16, Uint64,
};

const R: Size = Size::Variable(0);
const N: Size = Size::Variable(1);
const C: Size = Size::Variable(2);

// The scalar variable in the shape variable, alone, and in vectors.
const T: Pattern = Pattern::new(Element::Variable, Form::Any);
const S: Pattern = Pattern::new(Element::Variable, Form::Scalar);
const V: Pattern = vector(N);
const V3: Pattern = vector(Size::Exactly(3));
const V4: Pattern = vector(Size::Exactly(4));

// The target of an atomic operation, an operand, and the place for the old value.
const TARGET: Pattern = S.passed(Passing::Reference);
const VALUE: Pattern = Pattern::new(Element::Follower, Form::Scalar);
const OLD: Pattern = out(VALUE);

const BOOL: Pattern = one(Bool);
const INT: Pattern = one(Int);
const UINT: Pattern = one(Uint);
const UINT4: Pattern = lanes(Uint, 4);
const FLOAT: Pattern = one(Float);
const FLOAT2: Pattern = lanes(Float, 2);
const FLOAT3: Pattern = lanes(Float, 3);
const FLOAT4: Pattern = lanes(Float, 4);
const VOID: Pattern = Pattern::new(Element::Void, Form::Scalar);
const ANY: Pattern = Pattern::new(Element::Anything, Form::Scalar);
const REST: Pattern = Pattern::new(Element::Rest, Form::Scalar);
const ALIKE: Pattern = Pattern::new(Element::Alike, Form::Scalar);
const GIVEN: Pattern = Pattern::new(Element::Given, Form::Scalar);
const POINTER: Pattern = Pattern::new(Element::PointerToGiven, Form::Scalar);

const UNSUPPORTED: Meaning = Refused("is not supported");
const DIRECT3D: Meaning = Refused("has no equivalent in Vulkan");
const LEGACY: Meaning = Refused("belongs to Direct3D 9; use a method of a texture");

const fn vector(lanes: Size) -> Pattern {
    Pattern::new(Element::Variable, Form::Vector(lanes))
}

const fn matrix(rows: Size, columns: Size) -> Pattern {
    Pattern::new(Element::Variable, Form::Matrix(rows, columns))
}

const fn one(scalar: Scalar) -> Pattern {
    Pattern::new(Element::Fixed(scalar), Form::Scalar)
}

/// `scalar` in the shape variable.
const fn each(scalar: Scalar) -> Pattern {
    Pattern::new(Element::Fixed(scalar), Form::Any)
}

const fn lanes(scalar: Scalar, count: u8) -> Pattern {
    Pattern::new(Element::Fixed(scalar), Form::Vector(Size::Exactly(count)))
}

const fn floats(rows: u8, columns: u8) -> Pattern {
    Pattern::new(Element::Fixed(Float), Form::Matrix(Size::Exactly(rows), Size::Exactly(columns)))
}

const fn out(pattern: Pattern) -> Pattern {
    pattern.passed(Passing::Out)
}

macro_rules! map {
    ($llvm:literal, $evaluate:expr) => {
        Map(&FloatFunction { llvm: $llvm, evaluate: $evaluate })
    };
}

macro_rules! read {
    ($built_in:ident) => {
        Ray(Read(spirv::BuiltIn::$built_in))
    };
}

/// After `:` comes an [`Intrinsic`](super::Intrinsic), and after `=` any other [`Meaning`].
macro_rules! table {
    ($name:ident; $($($names:literal)|+ =>
        $($class:ident($($parameter:expr),*) -> $result:ident $(($($size:expr),*))?
            $(: $operation:expr;)? $(= $meaning:expr;)?)+
    )*) => {
        match $name {
            $($($names)|+ => const { &[$(Signature {
                class: $class,
                parameters: &const { [$($parameter),*] },
                result: $result $(($($size),*))?,
                meaning: $(Meaning::Operation($operation))? $($meaning)?,
            }),+] },)*
            _ => &[],
        }
    };
}

/// The signatures of the function called `name`, with its namespace.
pub fn signatures(name: &str) -> &'static [Signature] {
    table! { name;
        // Functions of each element.
        "acos" => Singles(T) -> T: map!("llvm.acos", |[x, ..]| x.acos());
        "asin" => Singles(T) -> T: map!("llvm.asin", |[x, ..]| x.asin());
        "atan" => Singles(T) -> T: map!("llvm.atan", |[x, ..]| x.atan());
        "atan2" => Singles(T, T) -> T: map!("llvm.atan2", |[y, x, _]| y.atan2(x));
        "ceil" => Singles(T) -> T: map!("llvm.ceil", |[x, ..]| x.ceil());
        "cos" => Singles(T) -> T: map!("llvm.cos", |[x, ..]| x.cos());
        "cosh" => Singles(T) -> T: map!("llvm.cosh", |[x, ..]| x.cosh());
        "degrees" => Singles(T) -> T: map!("llvm.spv.degrees", |[x, ..]| x.to_degrees());
        "exp" => Singles(T) -> T: map!("llvm.exp", |[x, ..]| x.exp());
        "exp2" => Singles(T) -> T: map!("llvm.exp2", |[x, ..]| x.exp2());
        "floor" => Singles(T) -> T: map!("llvm.floor", |[x, ..]| x.floor());
        "fma" => OnlyDouble(T, T, T) -> T: map!("llvm.fma", |[a, b, c]| a.mul_add(b, c));
        "frac" => Singles(T) -> T: map!("llvm.spv.frac", |[x, ..]| x - x.floor());
        "lerp" => Singles(T, T, T) -> T: map!("llvm.spv.lerp", |[a, b, t]| a * (1.0 - t) + b * t);
        "log" => Singles(T) -> T: map!("llvm.log", |[x, ..]| x.ln());
        "log10" => Singles(T) -> T: map!("llvm.log10", |[x, ..]| x.log10());
        "log2" => Singles(T) -> T: map!("llvm.log2", |[x, ..]| x.log2());
        "pow" => Singles(T, T) -> T: map!("llvm.pow", |[x, y, _]| x.powf(y));
        "radians" => Singles(T) -> T: map!("llvm.spv.radians", |[x, ..]| x.to_radians());
        "round" => Singles(T) -> T: map!("llvm.roundeven", |[x, ..]| x.round_ties_even());
        "rsqrt" => Singles(T) -> T: map!("llvm.spv.rsqrt", |[x, ..]| x.sqrt().recip());
        "saturate" => Floats(T) -> T: map!("llvm.spv.saturate", |[x, ..]| x.clamp(0.0, 1.0));
        "sin" => Singles(T) -> T: map!("llvm.sin", |[x, ..]| x.sin());
        "sinh" => Singles(T) -> T: map!("llvm.sinh", |[x, ..]| x.sinh());
        "smoothstep" => Singles(T, T, T) -> T: map!("llvm.spv.smoothstep", smoothstep);
        "sqrt" => Singles(T) -> T: map!("llvm.sqrt", |[x, ..]| x.sqrt());
        "step" => Singles(T, T) -> T: map!("llvm.spv.step", |[edge, x, _]| (x >= edge).into());
        "tan" => Singles(T) -> T: map!("llvm.tan", |[x, ..]| x.tan());
        "tanh" => Singles(T) -> T: map!("llvm.tanh", |[x, ..]| x.tanh());
        "trunc" => Singles(T) -> T: map!("llvm.trunc", |[x, ..]| x.trunc());
        "abs" => Numbers(T) -> T: Abs;
        "clamp" => Numbers(T, T, T) -> T: Clamp;
        "fmod" => Singles(T, T) -> T = Operator(Binary::Remainder);
        "frexp" => Floats32(T, out(T)) -> T: Frexp;
        "isfinite" => Singles(T) -> each(Bool): Call("llvm.spv.isfinite");
        "isinf" => Singles(T) -> each(Bool): Call("llvm.spv.isinf");
        "isnan" => Singles(T) -> each(Bool): Call("llvm.spv.isnan");
        "isnormal" => Singles(T) -> each(Bool): Call("llvm.spv.isnormal");
        "ldexp" => Singles(T, T) -> T: Ldexp;
        "mad" => Numbers(T, T, T) -> T: MultiplyAdd;
        "max" => Numbers(T, T) -> T: Max;
        "min" => Numbers(T, T) -> T: Min;
        "modf" => Singles(T, out(T)) -> T: Modf;
        "rcp" => Floats(T) -> T: Reciprocal;
        "sign" => Numbers(T) -> each(Int): Sign;
        "sincos" => Singles(T, out(T), out(T)) -> VOID: SinCos;

        // Logic.
        "all" => Scalars(T) -> BOOL: All;
        "any" => Scalars(T) -> BOOL: Any;
        "and" => Plain(each(Bool), each(Bool)) -> each(Bool) = Operator(Binary::LogicalAnd);
        "or" => Plain(each(Bool), each(Bool)) -> each(Bool) = Operator(Binary::LogicalOr);
        "select" =>
            Scalars(each(Bool), T, T) -> T = Select;
            Plain(BOOL, ALIKE, ALIKE) -> ALIKE = Select;

        // Geometry and linear algebra.
        "cross" => Singles(V3, V3) -> V3: Call("llvm.spv.cross");
        "determinant" => Singles(matrix(N, N)) -> S: Determinant;
        "distance" => Singles(V, V) -> S: Call("llvm.spv.distance");
        "dot" => Numbers(V, V) -> S: Dot;
        "dot2add" => Plain(lanes(Float16, 2), lanes(Float16, 2), FLOAT) -> FLOAT: Dot2Add;
        "dst" => Numbers(V4, V4) -> V4: DistanceVector;
        "faceforward" => Singles(V, V, V) -> V: Call("llvm.spv.faceforward");
        "length" => Singles(V) -> S: Call("llvm.spv.length");
        "lit" => Singles(S, S, S) -> V4: Lit;
        "mul" =>
            Numbers(S, T) -> T = Operator(Binary::Multiply);
            Numbers(T, S) -> T = Operator(Binary::Multiply);
            Numbers(V, V) -> S: Dot;
            Numbers(V, matrix(N, C)) -> vector(C): Product;
            Numbers(matrix(R, N), V) -> vector(R): Product;
            Numbers(matrix(R, N), matrix(N, C)) -> matrix(R, C): Product;
        "normalize" => Singles(V) -> V: Call("llvm.spv.normalize");
        "reflect" => Singles(V, V) -> V: Call("llvm.spv.reflect");
        "refract" => Singles(V, V, S) -> V: Call("llvm.spv.refract");
        "transpose" => Scalars(matrix(R, C)) -> matrix(C, R): Transpose;

        // Bits and bytes.
        "asdouble" => Plain(each(Uint), each(Uint)) -> each(Double): JoinDouble;
        "asfloat" => Only32Bits(T) -> each(Float): Reinterpret;
        "asfloat16" => Only16Bits(T) -> each(Float16): Reinterpret;
        "asint" => Only32Bits(T) -> each(Int): Reinterpret;
        "asint16" => Only16Bits(T) -> each(Int16): Reinterpret;
        "asuint" =>
            Only32Bits(T) -> each(Uint): Reinterpret;
            Plain(each(Double), out(each(Uint)), out(each(Uint))) -> VOID: SplitDouble;
        "asuint16" => Only16Bits(T) -> each(Uint16): Reinterpret;
        "f16tof32" => Plain(each(Uint)) -> each(Float): HalfToFloat;
        "f32tof16" => Plain(each(Float)) -> each(Uint): FloatToHalf;
        "countbits" => Integers(T) -> each(Uint): CountBits;
        "firstbithigh" => Integers(T) -> each(Uint): FirstBitHigh;
        "firstbitlow" => Integers(T) -> each(Uint): Call("llvm.spv.firstbitlow");
        "reversebits" => Integers(T) -> T: Call("llvm.bitreverse");
        "AddUint64" =>
            Plain(UINT4, UINT4) -> UINT4: AddUint64;
            Plain(lanes(Uint, 2), lanes(Uint, 2)) -> lanes(Uint, 2): AddUint64;
        "pack_s8" | "pack_u8" => Shorts(V4) -> UINT: Pack;
        "pack_clamp_s8" => OnlySignedShorts(V4) -> UINT: PackClamped { is_signed: true };
        "pack_clamp_u8" => OnlySignedShorts(V4) -> UINT: PackClamped { is_signed: false };
        "unpack_s8s16" => Plain(UINT) -> lanes(Int16, 4): Unpack;
        "unpack_s8s32" => Plain(UINT) -> lanes(Int, 4): Unpack;
        "unpack_u8u16" => Plain(UINT) -> lanes(Uint16, 4): Unpack;
        "unpack_u8u32" => Plain(UINT) -> UINT4: Unpack;
        "dot4add_i8packed" => Plain(UINT, UINT, INT) -> INT: Dot4Add;
        "dot4add_u8packed" => Plain(UINT, UINT, UINT) -> UINT: Dot4Add;
        "msad4" => Plain(UINT, lanes(Uint, 2), UINT4) -> UINT4: MaskedDifferences;
        "D3DCOLORtoUBYTE4" => Plain(FLOAT4) -> lanes(Int, 4): ColorToBytes;

        // Pixels and resources.
        "clip" => Floats32(T) -> VOID: Clip;
        "ddx" => Singles(T) -> T: Convergent("llvm.spv.ddx");
        "ddx_coarse" => Singles(T) -> T: Convergent("llvm.spv.ddx.coarse");
        "ddx_fine" => Singles(T) -> T: Convergent("llvm.spv.ddx.fine");
        "ddy" => Singles(T) -> T: Convergent("llvm.spv.ddy");
        "ddy_coarse" => Singles(T) -> T: Convergent("llvm.spv.ddy.coarse");
        "ddy_fine" => Singles(T) -> T: Convergent("llvm.spv.ddy.fine");
        "fwidth" => Singles(T) -> T: Convergent("llvm.spv.fwidth");
        "IsHelperLane" => Plain() -> BOOL: IsHelperLane;
        "CheckAccessFullyMapped" => OnlyUnsigned(S) -> BOOL: Call("__spirv_ImageSparseTexelsResident");
        "NonUniformResourceIndex" => Scalars(T) -> T: NonUniform;

        // Barriers and atomics.
        "AllMemoryBarrier" => Plain() -> VOID: Convergent("llvm.spv.all.memory.barrier");
        "DeviceMemoryBarrier" => Plain() -> VOID: Convergent("llvm.spv.device.memory.barrier");
        "GroupMemoryBarrier" => Plain() -> VOID: Convergent("llvm.spv.group.memory.barrier");
        "AllMemoryBarrierWithGroupSync" =>
            Plain() -> VOID: Convergent("llvm.spv.all.memory.barrier.with.group.sync");
        "DeviceMemoryBarrierWithGroupSync" =>
            Plain() -> VOID: Convergent("llvm.spv.device.memory.barrier.with.group.sync");
        "GroupMemoryBarrierWithGroupSync" =>
            Plain() -> VOID: Convergent("llvm.spv.group.memory.barrier.with.group.sync");
        "Barrier" =>
            Plain(UINT, UINT) -> VOID = FlaggedBarrier;
            Plain(ANY, UINT) -> VOID = FlaggedBarrier;
        "InterlockedAdd" =>
            OnlyIntegers(TARGET, VALUE) -> VOID: Atomic(Add);
            OnlyIntegers(TARGET, VALUE, OLD) -> VOID: Atomic(Add);
        "InterlockedAnd" =>
            OnlyIntegers(TARGET, VALUE) -> VOID: Atomic(And);
            OnlyIntegers(TARGET, VALUE, OLD) -> VOID: Atomic(And);
        "InterlockedOr" =>
            OnlyIntegers(TARGET, VALUE) -> VOID: Atomic(Or);
            OnlyIntegers(TARGET, VALUE, OLD) -> VOID: Atomic(Or);
        "InterlockedXor" =>
            OnlyIntegers(TARGET, VALUE) -> VOID: Atomic(Xor);
            OnlyIntegers(TARGET, VALUE, OLD) -> VOID: Atomic(Xor);
        "InterlockedMin" =>
            OnlyIntegers(TARGET, VALUE) -> VOID: Atomic(super::Atomic::Min);
            OnlyIntegers(TARGET, VALUE, OLD) -> VOID: Atomic(super::Atomic::Min);
        "InterlockedMax" =>
            OnlyIntegers(TARGET, VALUE) -> VOID: Atomic(super::Atomic::Max);
            OnlyIntegers(TARGET, VALUE, OLD) -> VOID: Atomic(super::Atomic::Max);
        "InterlockedExchange" => OnlyWords(TARGET, VALUE, OLD) -> VOID: Atomic(Exchange);
        "InterlockedCompareStore" =>
            OnlyIntegers(TARGET, VALUE, VALUE) -> VOID: Atomic(CompareExchange);
        "InterlockedCompareExchange" =>
            OnlyIntegers(TARGET, VALUE, VALUE, OLD) -> VOID: Atomic(CompareExchange);
        "InterlockedCompareStoreFloatBitwise" =>
            OnlyFloat(TARGET, VALUE, VALUE) -> VOID: Atomic(CompareExchange);
        "InterlockedCompareExchangeFloatBitwise" =>
            OnlyFloat(TARGET, VALUE, VALUE, OLD) -> VOID: Atomic(CompareExchange);

        // Waves and quads.
        "GetGroupWaveCount" => Plain() -> UINT: Call("llvm.spv.num.subgroups");
        "GetGroupWaveIndex" => Plain() -> UINT: Call("llvm.spv.subgroup.id");
        "WaveGetLaneCount" => Plain() -> UINT: Call("llvm.spv.subgroup.size");
        "WaveGetLaneIndex" => Plain() -> UINT: Call("llvm.spv.subgroup.local.invocation.id");
        "WaveIsFirstLane" => Plain() -> BOOL: Wave("llvm.spv.wave.is.first.lane");
        "WaveActiveAllEqual" => Scalars(T) -> each(Bool): Wave("llvm.spv.wave.all.equal");
        "WaveActiveAllTrue" => Plain(BOOL) -> BOOL: Wave("llvm.spv.wave.all");
        "WaveActiveAnyTrue" => Plain(BOOL) -> BOOL: Wave("llvm.spv.wave.any");
        "WaveActiveBallot" => Plain(BOOL) -> UINT4: Wave("llvm.spv.subgroup.ballot");
        "WaveActiveBitAnd" => OnlyUnsigned(T) -> T: Wave("llvm.spv.wave.reduce.and");
        "WaveActiveBitOr" => OnlyUnsigned(T) -> T: Wave("llvm.spv.wave.reduce.or");
        "WaveActiveBitXor" => OnlyUnsigned(T) -> T: Wave("llvm.spv.wave.reduce.xor");
        "WaveActiveCountBits" => Plain(BOOL) -> UINT: Wave("llvm.spv.wave.active.countbits");
        "WaveActiveMax" => Numbers(T) -> T: WaveMax;
        "WaveActiveMin" => Numbers(T) -> T: WaveMin;
        "WaveActiveProduct" => Numbers(T) -> T: Wave("llvm.spv.wave.product");
        "WaveActiveSum" => Numbers(T) -> T: Wave("llvm.spv.wave.reduce.sum");
        "WavePrefixCountBits" => Plain(BOOL) -> UINT: Wave("llvm.spv.subgroup.prefix.bit.count");
        "WavePrefixProduct" => Numbers(T) -> T: Wave("llvm.spv.wave.prefix.product");
        "WavePrefixSum" => Numbers(T) -> T: Wave("llvm.spv.wave.prefix.sum");
        "WaveReadLaneAt" => Scalars(T, UINT) -> T: Wave("llvm.spv.wave.readlane");
        "WaveReadLaneFirst" => Scalars(T) -> T: Wave("llvm.spv.wave.read.first");
        "QuadAll" => Plain(BOOL) -> BOOL: QuadVote(Binary::LogicalAnd);
        "QuadAny" => Plain(BOOL) -> BOOL: QuadVote(Binary::LogicalOr);
        "QuadReadAcrossDiagonal" => Numbers(T) -> T: Wave("llvm.spv.quad.read.across.diagonal");
        "QuadReadAcrossX" => Numbers(T) -> T: Wave("llvm.spv.quad.read.across.x");
        "QuadReadAcrossY" => Numbers(T) -> T: Wave("llvm.spv.quad.read.across.y");
        "QuadReadLaneAt" => Numbers(T, UINT) -> T: Wave("llvm.spv.quad.read.lane");
        "WaveMatch" => Numbers(T) -> UINT4: WaveMatch;
        "WaveMultiPrefixBitAnd" => Integers(T, UINT4) -> T: MultiPrefix(Binary::And);
        "WaveMultiPrefixBitOr" => Integers(T, UINT4) -> T: MultiPrefix(Binary::Or);
        "WaveMultiPrefixBitXor" => Integers(T, UINT4) -> T: MultiPrefix(Binary::Xor);
        "WaveMultiPrefixCountBits" => Plain(BOOL, UINT4) -> UINT: MultiPrefix(Binary::Add);
        "WaveMultiPrefixProduct" => Numbers(T, UINT4) -> T: MultiPrefix(Binary::Multiply);
        "WaveMultiPrefixSum" => Numbers(T, UINT4) -> T: MultiPrefix(Binary::Add);

        // Interpolation, tessellation and meshes.
        "EvaluateAttributeAtSample" => Numbers(T, UINT) -> T: Evaluate(InterpolateAtSample);
        "GetAttributeAtVertex" => Numbers(T, UINT) -> T: AtVertex;
        "EvaluateAttributeCentroid" => Numbers(T) -> T: Evaluate(InterpolateAtCentroid);
        "EvaluateAttributeSnapped" => Numbers(T, lanes(Int, 2)) -> T: Evaluate(InterpolateAtOffset);
        "Process2DQuadTessFactorsAvg" | "Process2DQuadTessFactorsMax"
        | "Process2DQuadTessFactorsMin" =>
            Plain(FLOAT4, FLOAT2, out(FLOAT4), out(FLOAT2), out(FLOAT2)) -> VOID = UNSUPPORTED;
        "ProcessQuadTessFactorsAvg" | "ProcessQuadTessFactorsMax" | "ProcessQuadTessFactorsMin" =>
            Plain(FLOAT4, FLOAT, out(FLOAT4), out(FLOAT2), out(FLOAT2)) -> VOID = UNSUPPORTED;
        "ProcessTriTessFactorsAvg" | "ProcessTriTessFactorsMax" | "ProcessTriTessFactorsMin" =>
            Plain(FLOAT3, FLOAT, out(FLOAT3), out(FLOAT), out(FLOAT)) -> VOID = UNSUPPORTED;
        "ProcessIsolineTessFactors" =>
            Plain(FLOAT, FLOAT, out(FLOAT), out(FLOAT)) -> VOID = UNSUPPORTED;
        "DispatchMesh" => Plain(UINT, UINT, UINT, ANY) -> VOID: DispatchMesh;
        "SetMeshOutputCounts" => Plain(UINT, UINT) -> VOID: SetMeshOutputCounts;
        "GetRemainingRecursionLevels" => Plain() -> UINT = UNSUPPORTED;

        // Ray tracing.
        "TraceRay" => Plain(ANY, UINT, UINT, UINT, UINT, UINT, ANY, ANY) -> VOID: Ray(Trace);
        "ReportHit" => Plain(FLOAT, UINT, ANY) -> BOOL: Ray(ReportHit);
        "CallShader" => Plain(UINT, ANY) -> VOID: Ray(CallShader);
        "AcceptHitAndEndSearch" => Plain() -> VOID: Ray(AcceptHit);
        "IgnoreHit" => Plain() -> VOID: Ray(IgnoreHit);
        "DispatchRaysIndex" => Plain() -> lanes(Uint, 3): read!(LaunchIdKHR);
        "DispatchRaysDimensions" => Plain() -> lanes(Uint, 3): read!(LaunchSizeKHR);
        "WorldRayOrigin" => Plain() -> FLOAT3: read!(WorldRayOriginKHR);
        "WorldRayDirection" => Plain() -> FLOAT3: read!(WorldRayDirectionKHR);
        "ObjectRayOrigin" => Plain() -> FLOAT3: read!(ObjectRayOriginKHR);
        "ObjectRayDirection" => Plain() -> FLOAT3: read!(ObjectRayDirectionKHR);
        "RayTMin" => Plain() -> FLOAT: read!(RayTminKHR);
        "RayTCurrent" => Plain() -> FLOAT: read!(RayTmaxKHR);
        "RayFlags" => Plain() -> UINT: read!(IncomingRayFlagsKHR);
        "HitKind" => Plain() -> UINT: read!(HitKindKHR);
        "InstanceID" => Plain() -> UINT: read!(InstanceCustomIndexKHR);
        "InstanceIndex" => Plain() -> UINT: read!(InstanceId);
        "GeometryIndex" => Plain() -> UINT: read!(RayGeometryIndexKHR);
        "PrimitiveIndex" => Plain() -> UINT: read!(PrimitiveId);
        "ObjectToWorld" | "ObjectToWorld3x4" => Plain() -> floats(3, 4): read!(ObjectToWorldKHR);
        "ObjectToWorld4x3" => Plain() -> floats(4, 3): read!(ObjectToWorldKHR);
        "WorldToObject" | "WorldToObject3x4" => Plain() -> floats(3, 4): read!(WorldToObjectKHR);
        "WorldToObject4x3" => Plain() -> floats(4, 3): read!(WorldToObjectKHR);

        // Vulkan's own.
        "DebugBreak" => Plain() -> VOID: Debug("NonSemantic.DebugBreak");
        "printf" => Plain(ANY, REST) -> VOID: Debug("NonSemantic.DebugPrintf");
        "vk::ReadClock" => Plain(UINT) -> one(Uint64): Call("__spirv_ReadClockKHR");
        "vk::RawBufferLoad" =>
            Plain(one(Uint64)) -> GIVEN = Meaning::ByAddress(Load);
            Plain(one(Uint64), UINT) -> GIVEN = Meaning::ByAddress(Load);
        "vk::RawBufferStore" =>
            Plain(one(Uint64), ANY) -> VOID = Meaning::ByAddress(Store);
            Plain(one(Uint64), ANY, UINT) -> VOID = Meaning::ByAddress(Store);
        "vk::ext_execution_mode" | "vk::ext_execution_mode_id" =>
            Plain(UINT, REST) -> VOID = ExecutionMode;
        "vk::reinterpret_pointer_cast" => Plain(ANY) -> POINTER = Meaning::ByAddress(ReinterpretCast);
        "vk::static_pointer_cast" => Plain(ANY) -> POINTER = Meaning::ByAddress(StaticCast);

        // Direct3D's own.
        "abort" => Plain() -> VOID = DIRECT3D;
        "GetRenderTargetSampleCount" => Plain() -> UINT = DIRECT3D;
        "GetRenderTargetSamplePosition" => Plain(INT) -> FLOAT2 = DIRECT3D;
        "tex1D" | "tex1Dbias" | "tex1Dgrad" | "tex1Dlod" | "tex1Dproj"
        | "tex2D" | "tex2Dbias" | "tex2Dgrad" | "tex2Dlod" | "tex2Dproj"
        | "tex3D" | "tex3Dbias" | "tex3Dgrad" | "tex3Dlod" | "tex3Dproj"
        | "texCUBE" | "texCUBEbias" | "texCUBEgrad" | "texCUBElod" | "texCUBEproj" =>
            Plain(ANY, ANY, REST) -> FLOAT4 = LEGACY;
    }
}

fn smoothstep([low, high, x]: [f64; 3]) -> f64 {
    let t = ((x - low) / (high - low)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}
