//! The methods of all objects, as tables.
//!
//! A row serves every class that it suits: its parameters take their types from the object, and
//! those that the object has no use for drop out, as a cube's offset does. No two rows for an object
//! have the same name and number of arguments, so there is no overload to choose.

use spirv::{Dim, Op};

use self::Parameter::*;
use crate::hlsl::intrinsics::Atomic;
use crate::hlsl::types::object::{Family, Hit, Method, Object};
use crate::hlsl::types::{Scalar, Shape};

pub(super) struct Signature {
    pub name: &'static str,
    pub parameters: &'static [Parameter],
    pub result: Parameter,
    /// `None` if it is not supported.
    pub method: Option<Method>,
}

/// A parameter or a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Parameter {
    /// Not a parameter: a call may stop here, or after any that follows.
    Optional,
    Void,
    Number(Scalar, Shape),
    /// An integer of this width, with the sign of its argument.
    Integer(u32),
    Out(Scalar),
    /// A built-in class or struct.
    Named(&'static str),
    /// The object's element.
    Element,
    /// The method's template argument. Without one, the argument's type or else `uint`.
    Template,
    /// Four of a texel's scalar.
    Gathered,
    /// A sampler of this class, or of either, unless the image has its own.
    Sampler(Option<&'static str>),
    /// Floats that locate a point and its layer.
    Coordinate,
    /// The same without the layer.
    Direction,
    /// Integers that locate a texel, with its level if the image has levels.
    Position,
    /// Zero if it is left out.
    Offset,
    /// The least level of detail.
    Clamp,
    /// Not written in the call: the channel that a gather reads.
    Channel(u8),
    /// A place for each extent of an image, and one for its samples if it has several.
    Extents,
    /// A place for a size, as an integer or a float.
    Size,
    /// A place for whether a sparse resource had the data.
    Status,
    /// The texture that a feedback map is about.
    Paired,
}

const fn scalar(scalar: Scalar) -> Parameter {
    Number(scalar, Shape::Scalar)
}

const fn vector(scalar: Scalar, lanes: u8) -> Parameter {
    Number(scalar, Shape::Vector(lanes))
}

const BOOL: Parameter = scalar(Scalar::Bool);
const INT: Parameter = scalar(Scalar::Int);
const UINT: Parameter = scalar(Scalar::Uint);
const UINT2: Parameter = vector(Scalar::Uint, 2);
const UINT3: Parameter = vector(Scalar::Uint, 3);
const UINT4: Parameter = vector(Scalar::Uint, 4);
const LONG: Parameter = scalar(Scalar::Uint64);
const FLOAT: Parameter = scalar(Scalar::Float);
const FLOAT2: Parameter = vector(Scalar::Float, 2);
const FLOAT3: Parameter = vector(Scalar::Float, 3);
const FLOAT3X4: Parameter = Number(Scalar::Float, Shape::Matrix(3, 4));
const FLOAT4X3: Parameter = Number(Scalar::Float, Shape::Matrix(4, 3));
const SAMPLER: Parameter = Sampler(Some("SamplerState"));
const COMPARER: Parameter = Sampler(Some("SamplerComparisonState"));

/// The rows called `name` that `object` has.
pub(super) fn of(object: &Object, name: &str) -> impl Iterator<Item = &'static Signature> {
    let when = |holds, table| if holds { table } else { &[] as &[_] };
    let is_writable = object.is_writable();
    let tables: [&'static [Signature]; 6] = match object.family() {
        Family::Image(image) if object.has_levels() => [
            SAMPLED,
            when(image.dim != Dim::Dim3D, COMPARED),
            when(image.dim != Dim::DimCube, FETCHED),
            when(matches!(image.dim, Dim::Dim2D | Dim::DimCube), GATHERED),
            when(image.dim == Dim::Dim2D, GATHERED_AT_OFFSETS),
            IMAGE,
        ],
        family => {
            let (common, special) = match family {
                Family::Image(image) if !image.is_multisampled => (IMAGE, UNFILTERED),
                Family::Image(_) if is_writable => (MULTISAMPLED, WRITABLE_MULTISAMPLED),
                Family::Image(_) => (MULTISAMPLED, FETCHED_MULTISAMPLED),
                Family::Bytes => (BYTES, when(is_writable, WRITABLE_BYTES)),
                Family::Structured => (STRUCTURED, when(is_writable, COUNTED)),
                Family::Append => (&STRUCTURED[..1], APPEND),
                Family::Consume => (&STRUCTURED[..1], CONSUME),
                Family::Stream => (STREAM, NONE),
                Family::Feedback(_) => (FEEDBACK, NONE),
                Family::Subpass(image) if image.is_multisampled => (MULTISAMPLED_SUBPASS, NONE),
                Family::Subpass(_) => (SUBPASS, NONE),
                Family::RayQuery => (RAY_QUERY, NONE),
                Family::BufferPointer => (POINTER, NONE),
                _ => (NONE, NONE),
            };
            [common, special, NONE, NONE, NONE, NONE]
        }
    };
    tables.into_iter().flatten().filter(move |row| row.name == name)
}

type Parameters = &'static [Parameter];
type Table = &'static [Signature];

const fn row(
    name: &'static str,
    parameters: Parameters,
    result: Parameter,
    method: Method,
) -> Signature {
    Signature { name, parameters, result, method: Some(method) }
}

const fn refused(name: &'static str, parameters: Parameters, result: Parameter) -> Signature {
    Signature { name, parameters, result, method: None }
}

const fn sample(
    name: &'static str,
    parameters: Parameters,
    result: Parameter,
    intrinsic: &'static str,
) -> Signature {
    row(name, parameters, result, Method::Sample { intrinsic, is_clamped: false })
}

const fn dimensions(parameters: Parameters) -> Signature {
    row("GetDimensions", parameters, Void, Method::Dimensions)
}

const fn atomic(name: &'static str, parameters: Parameters, operation: Atomic) -> Signature {
    row(name, parameters, Void, Method::Atomic(operation))
}

const NONE: Table = &[];

const IMAGE: Table = &[dimensions(&[Extents])];

#[rustfmt::skip]
const SAMPLED: Table = &[
    sample("Sample", &[SAMPLER, Coordinate, Optional, Offset, Clamp, Status], Element, "sample"),
    sample("SampleLevel", &[SAMPLER, Coordinate, FLOAT, Optional, Offset, Status], Element, "samplelevel"),
    sample("SampleBias", &[SAMPLER, Coordinate, FLOAT, Optional, Offset, Clamp, Status], Element, "samplebias"),
    sample("SampleGrad", &[SAMPLER, Coordinate, Direction, Direction, Optional, Offset, Clamp, Status], Element, "samplegrad"),
    sample("CalculateLevelOfDetail", &[Sampler(None), Direction], FLOAT, "calculate.lod"),
    sample("CalculateLevelOfDetailUnclamped", &[Sampler(None), Direction], FLOAT, "calculate.lod.unclamped"),
    dimensions(&[UINT, Extents, Size]),
];

#[rustfmt::skip]
const COMPARED: Table = &[
    sample("SampleCmp", &[COMPARER, Coordinate, FLOAT, Optional, Offset, Clamp, Status], FLOAT, "samplecmp"),
    sample("SampleCmpLevelZero", &[COMPARER, Coordinate, FLOAT, Optional, Offset, Status], FLOAT, "samplecmplevelzero"),
    sample("SampleCmpLevel", &[COMPARER, Coordinate, FLOAT, FLOAT, Optional, Offset, Status], FLOAT, "samplecmplevel"),
    sample("SampleCmpBias", &[COMPARER, Coordinate, FLOAT, FLOAT, Optional, Offset, Clamp, Status], FLOAT, "samplecmpbias"),
    sample("SampleCmpGrad", &[COMPARER, Coordinate, FLOAT, Direction, Direction, Optional, Offset, Clamp, Status], FLOAT, "samplecmpgrad"),
];

const FETCHED: Table =
    &[row("Load", &[Position, Optional, Offset, Status], Element, Method::Fetch)];

const UNFILTERED: Table = &[row("Load", &[Position, Optional, Status], Element, Method::Fetch)];

const MULTISAMPLED: Table =
    &[dimensions(&[Extents]), row("GetSamplePosition", &[INT], FLOAT2, Method::SamplePosition)];

const FETCHED_MULTISAMPLED: Table =
    &[row("Load", &[Position, INT, Optional, Offset, Status], Element, Method::Fetch)];

const WRITABLE_MULTISAMPLED: Table =
    &[row("Load", &[Position, INT, Optional, Status], Element, Method::Fetch)];

const COMPARISON: Parameters = &[COMPARER, Coordinate, FLOAT, Optional, Offset, Status];

#[rustfmt::skip]
const GATHERED: Table = &[
    sample("Gather", &[SAMPLER, Coordinate, Channel(0), Optional, Offset, Status], Gathered, "gather"),
    sample("GatherRed", &[SAMPLER, Coordinate, Channel(0), Optional, Offset, Status], Gathered, "gather"),
    sample("GatherGreen", &[SAMPLER, Coordinate, Channel(1), Optional, Offset, Status], Gathered, "gather"),
    sample("GatherBlue", &[SAMPLER, Coordinate, Channel(2), Optional, Offset, Status], Gathered, "gather"),
    sample("GatherAlpha", &[SAMPLER, Coordinate, Channel(3), Optional, Offset, Status], Gathered, "gather"),
    sample("GatherCmp", COMPARISON, Gathered, "gather.cmp"),
    sample("GatherCmpRed", COMPARISON, Gathered, "gather.cmp"),
    // Vulkan compares only the first channel.
    refused("GatherCmpGreen", COMPARISON, Gathered),
    refused("GatherCmpBlue", COMPARISON, Gathered),
    refused("GatherCmpAlpha", COMPARISON, Gathered),
];

const COMPARISON_AT_OFFSETS: Parameters =
    &[COMPARER, Coordinate, FLOAT, Offset, Offset, Offset, Offset, Optional, Status];
const AT_OFFSETS: Method = Method::GatherAtOffsets("gather");

#[rustfmt::skip]
const GATHERED_AT_OFFSETS: Table = &[
    row("GatherRed", &[SAMPLER, Coordinate, Channel(0), Offset, Offset, Offset, Offset, Optional, Status], Gathered, AT_OFFSETS),
    row("GatherGreen", &[SAMPLER, Coordinate, Channel(1), Offset, Offset, Offset, Offset, Optional, Status], Gathered, AT_OFFSETS),
    row("GatherBlue", &[SAMPLER, Coordinate, Channel(2), Offset, Offset, Offset, Offset, Optional, Status], Gathered, AT_OFFSETS),
    row("GatherAlpha", &[SAMPLER, Coordinate, Channel(3), Offset, Offset, Offset, Offset, Optional, Status], Gathered, AT_OFFSETS),
    row("GatherCmpRed", COMPARISON_AT_OFFSETS, Gathered, Method::GatherAtOffsets("gather.cmp")),
    refused("GatherCmpGreen", COMPARISON_AT_OFFSETS, Gathered),
    refused("GatherCmpBlue", COMPARISON_AT_OFFSETS, Gathered),
    refused("GatherCmpAlpha", COMPARISON_AT_OFFSETS, Gathered),
    refused("GatherRaw", &[SAMPLER, Coordinate, Optional, Offset, Status], Gathered),
];

const STRUCTURED: Table = &[
    dimensions(&[Size, Size]),
    row("Load", &[INT, Optional, Status], Element, Method::LoadElement),
];

const COUNTED: Table = &[
    row("IncrementCounter", &[], UINT, Method::Count(1)),
    row("DecrementCounter", &[], UINT, Method::Count(-1)),
];

const APPEND: Table = &[row("Append", &[Element], Void, Method::Append)];

const CONSUME: Table = &[row("Consume", &[], Element, Method::Consume)];

const BYTES: Table = &[
    dimensions(&[Size]),
    row("Load", &[UINT, Optional, Status], Template, Method::LoadBytes),
    row("Load2", &[UINT, Optional, Status], UINT2, Method::LoadBytes),
    row("Load3", &[UINT, Optional, Status], UINT3, Method::LoadBytes),
    row("Load4", &[UINT, Optional, Status], UINT4, Method::LoadBytes),
];

const OLD: Parameter = Out(Scalar::Uint);
const OLD_LONG: Parameter = Out(Scalar::Uint64);
const OLD_FLOAT: Parameter = Out(Scalar::Float);

#[rustfmt::skip]
const WRITABLE_BYTES: Table = &[
    row("Store", &[UINT, Template], Void, Method::StoreBytes),
    row("Store2", &[UINT, UINT2], Void, Method::StoreBytes),
    row("Store3", &[UINT, UINT3], Void, Method::StoreBytes),
    row("Store4", &[UINT, UINT4], Void, Method::StoreBytes),
    atomic("InterlockedAdd", &[UINT, UINT, Optional, OLD], Atomic::Add),
    atomic("InterlockedAnd", &[UINT, UINT, Optional, OLD], Atomic::And),
    atomic("InterlockedOr", &[UINT, UINT, Optional, OLD], Atomic::Or),
    atomic("InterlockedXor", &[UINT, UINT, Optional, OLD], Atomic::Xor),
    atomic("InterlockedMin", &[UINT, Integer(32), Optional, OLD], Atomic::Min),
    atomic("InterlockedMax", &[UINT, Integer(32), Optional, OLD], Atomic::Max),
    atomic("InterlockedExchange", &[UINT, UINT, Optional, OLD], Atomic::Exchange),
    atomic("InterlockedCompareExchange", &[UINT, UINT, UINT, OLD], Atomic::CompareExchange),
    atomic("InterlockedCompareStore", &[UINT, UINT, UINT], Atomic::CompareExchange),
    atomic("InterlockedAdd64", &[UINT, LONG, Optional, OLD_LONG], Atomic::Add),
    atomic("InterlockedAnd64", &[UINT, LONG, Optional, OLD_LONG], Atomic::And),
    atomic("InterlockedOr64", &[UINT, LONG, Optional, OLD_LONG], Atomic::Or),
    atomic("InterlockedXor64", &[UINT, LONG, Optional, OLD_LONG], Atomic::Xor),
    atomic("InterlockedMin64", &[UINT, Integer(64), Optional, OLD_LONG], Atomic::Min),
    atomic("InterlockedMax64", &[UINT, Integer(64), Optional, OLD_LONG], Atomic::Max),
    atomic("InterlockedExchange64", &[UINT, Integer(64), Optional, OLD_LONG], Atomic::Exchange),
    atomic("InterlockedCompareExchange64", &[UINT, LONG, LONG, OLD_LONG], Atomic::CompareExchange),
    atomic("InterlockedCompareStore64", &[UINT, LONG, LONG], Atomic::CompareExchange),
    atomic("InterlockedExchangeFloat", &[UINT, FLOAT, Optional, OLD_FLOAT], Atomic::Exchange),
    atomic("InterlockedCompareExchangeFloatBitwise", &[UINT, FLOAT, FLOAT, OLD_FLOAT], Atomic::CompareExchange),
    atomic("InterlockedCompareStoreFloatBitwise", &[UINT, FLOAT, FLOAT], Atomic::CompareExchange),
];

const STREAM: Table = &[
    row("Append", &[Element], Void, Method::EmitVertex),
    row("RestartStrip", &[], Void, Method::RestartStrip),
];

const SUBPASS: Table = &[row("SubpassLoad", &[], Element, Method::LoadSubpass)];

const MULTISAMPLED_SUBPASS: Table = &[row("SubpassLoad", &[INT], Element, Method::LoadSubpass)];

/// `Get` is no operation: the checker makes a place of it, and never asks for its method.
const POINTER: Table = &[refused("Get", &[], Element)];

#[rustfmt::skip]
const FEEDBACK: Table = &[
    refused("WriteSamplerFeedback", &[Paired, SAMPLER, Coordinate, Optional, Clamp], Void),
    refused("WriteSamplerFeedbackBias", &[Paired, SAMPLER, Coordinate, FLOAT, Optional, Clamp], Void),
    refused("WriteSamplerFeedbackGrad", &[Paired, SAMPLER, Coordinate, Direction, Direction, Optional, Clamp], Void),
    refused("WriteSamplerFeedbackLevel", &[Paired, SAMPLER, Coordinate, FLOAT], Void),
];

/// A method of a ray query that is the instruction `op`.
const fn query(
    name: &'static str,
    parameters: Parameters,
    result: Parameter,
    op: Op,
    hit: Option<Hit>,
) -> Signature {
    row(name, parameters, result, Method::RayQuery(op, hit))
}

/// Some rows, and then those of the methods that a ray query has for both kinds of hit.
macro_rules! ray_query {
    ($($row:expr),*; $($part:literal: $result:ident = $op:ident),*) => {
        &[
            $($row,)*
            $(
                query(concat!("Candidate", $part), &[], $result, Op::$op, Some(Hit::Candidate)),
                query(concat!("Committed", $part), &[], $result, Op::$op, Some(Hit::Committed)),
            )*
        ]
    };
}

const TRACE: Parameters = &[Named("RaytracingAccelerationStructure"), UINT, UINT, Named("RayDesc")];

const RAY_QUERY: Table = ray_query! {
    query("TraceRayInline", TRACE, Void, Op::RayQueryInitializeKHR, None),
    query("Proceed", &[], BOOL, Op::RayQueryProceedKHR, None),
    query("Abort", &[], Void, Op::RayQueryTerminateKHR, None),
    query("CommitNonOpaqueTriangleHit", &[], Void, Op::RayQueryConfirmIntersectionKHR, None),
    query("CommitProceduralPrimitiveHit", &[FLOAT], Void, Op::RayQueryGenerateIntersectionKHR, None),
    query("CandidateType", &[], UINT, Op::RayQueryGetIntersectionTypeKHR, Some(Hit::Candidate)),
    query("CommittedStatus", &[], UINT, Op::RayQueryGetIntersectionTypeKHR, Some(Hit::Committed)),
    query("CandidateTriangleRayT", &[], FLOAT, Op::RayQueryGetIntersectionTKHR, Some(Hit::Candidate)),
    query("CommittedRayT", &[], FLOAT, Op::RayQueryGetIntersectionTKHR, Some(Hit::Committed)),
    query("CandidateProceduralPrimitiveNonOpaque", &[], BOOL, Op::RayQueryGetIntersectionCandidateAABBOpaqueKHR, None),
    query("RayFlags", &[], UINT, Op::RayQueryGetRayFlagsKHR, None),
    query("RayTMin", &[], FLOAT, Op::RayQueryGetRayTMinKHR, None),
    query("WorldRayOrigin", &[], FLOAT3, Op::RayQueryGetWorldRayOriginKHR, None),
    query("WorldRayDirection", &[], FLOAT3, Op::RayQueryGetWorldRayDirectionKHR, None),
    refused("CandidateClusterID", &[], UINT),
    refused("CommittedClusterID", &[], UINT),
    refused("CandidateTriangleObjectPositions", &[], Named("BuiltInTrianglePositions")),
    refused("CommittedTriangleObjectPositions", &[], Named("BuiltInTrianglePositions"));

    "ObjectToWorld3x4": FLOAT3X4 = RayQueryGetIntersectionObjectToWorldKHR,
    "ObjectToWorld4x3": FLOAT4X3 = RayQueryGetIntersectionObjectToWorldKHR,
    "WorldToObject3x4": FLOAT3X4 = RayQueryGetIntersectionWorldToObjectKHR,
    "WorldToObject4x3": FLOAT4X3 = RayQueryGetIntersectionWorldToObjectKHR,
    "TriangleFrontFace": BOOL = RayQueryGetIntersectionFrontFaceKHR,
    "TriangleBarycentrics": FLOAT2 = RayQueryGetIntersectionBarycentricsKHR,
    "InstanceIndex": UINT = RayQueryGetIntersectionInstanceIdKHR,
    "InstanceID": UINT = RayQueryGetIntersectionInstanceCustomIndexKHR,
    "GeometryIndex": UINT = RayQueryGetIntersectionGeometryIndexKHR,
    "PrimitiveIndex": UINT = RayQueryGetIntersectionPrimitiveIndexKHR,
    "ObjectRayOrigin": FLOAT3 = RayQueryGetIntersectionObjectRayOriginKHR,
    "ObjectRayDirection": FLOAT3 = RayQueryGetIntersectionObjectRayDirectionKHR,
    "InstanceContributionToHitGroupIndex": UINT = RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR
};
