//! Which of HLSL's system values are built-ins in Vulkan, and where.

use spirv::{BuiltIn, ExecutionMode};

use super::semantics::Port::{self, PixelIn, PixelOut, VertexIn, VertexOut};
use super::semantics::Semantic;

/// The semantics and the arguments of `vk::builtin` that are built-ins, where they are, and the
/// types that they may have. Elsewhere they are plain variables.
#[rustfmt::skip]
const BUILT_INS: [(&str, &[Port], BuiltIn, &[&str]); 28] = [
    ("SV_Position", &[VertexOut], BuiltIn::Position, &["<4 x float>"]),
    ("SV_Position", &[PixelIn], BuiltIn::FragCoord, &["<4 x float>"]),
    ("SV_ClipDistance", &[VertexOut, PixelIn], BuiltIn::ClipDistance, FLOATS),
    ("SV_CullDistance", &[VertexOut, PixelIn], BuiltIn::CullDistance, FLOATS),
    ("SV_VertexID", &[VertexIn], BuiltIn::VertexIndex, INTEGER),
    ("SV_InstanceID", &[VertexIn], BuiltIn::InstanceIndex, INTEGER),
    ("SV_StartVertexLocation", &[VertexIn], BuiltIn::BaseVertex, INTEGER),
    ("SV_StartInstanceLocation", &[VertexIn], BuiltIn::BaseInstance, INTEGER),
    ("SV_ViewID", &[VertexIn, PixelIn], BuiltIn::ViewIndex, INTEGER),
    ("SV_RenderTargetArrayIndex", &[VertexOut, PixelIn], BuiltIn::Layer, INTEGER),
    ("SV_ViewportArrayIndex", &[VertexOut, PixelIn], BuiltIn::ViewportIndex, INTEGER),
    ("SV_ShadingRate", &[VertexOut], BuiltIn::PrimitiveShadingRateKHR, INTEGER),
    ("SV_ShadingRate", &[PixelIn], BuiltIn::ShadingRateKHR, INTEGER),
    ("SV_PrimitiveID", &[PixelIn], BuiltIn::PrimitiveId, INTEGER),
    ("SV_SampleIndex", &[PixelIn], BuiltIn::SampleId, INTEGER),
    ("SV_IsFrontFace", &[PixelIn], BuiltIn::FrontFacing, TRUTH),
    ("SV_InnerCoverage", &[PixelIn], BuiltIn::FullyCoveredEXT, TRUTH),
    ("SV_Coverage", &[PixelIn, PixelOut], BuiltIn::SampleMask, INTEGER),
    ("SV_Depth", &[PixelOut], BuiltIn::FragDepth, &["float"]),
    ("SV_DepthGreaterEqual", &[PixelOut], BuiltIn::FragDepth, &["float"]),
    ("SV_DepthLessEqual", &[PixelOut], BuiltIn::FragDepth, &["float"]),
    ("SV_StencilRef", &[PixelOut], BuiltIn::FragStencilRefEXT, INTEGER),
    ("PointSize", &[VertexOut], BuiltIn::PointSize, &["float"]),
    ("HelperInvocation", &[PixelIn], BuiltIn::HelperInvocation, TRUTH),
    ("BaseVertex", &[VertexIn], BuiltIn::BaseVertex, INTEGER),
    ("BaseInstance", &[VertexIn], BuiltIn::BaseInstance, INTEGER),
    ("DrawIndex", &[VertexIn], BuiltIn::DrawIndex, INTEGER),
    ("DeviceIndex", &[VertexIn, PixelIn], BuiltIn::DeviceIndex, INTEGER),
];
const INTEGER: &[&str] = &["i32"];
const TRUTH: &[&str] = &["i1", "i32"];
/// By their number of lanes.
const FLOATS: &[&str] = &["float", "<2 x float>", "<3 x float>", "<4 x float>"];

const MODES: [(&str, ExecutionMode); 2] = [
    ("SV_DepthGreaterEqual", ExecutionMode::DepthGreater),
    ("SV_DepthLessEqual", ExecutionMode::DepthLess),
];

/// The built-in that `semantic` is at `port`, and the types that it may have in LLVM's IR.
pub fn find(semantic: &Semantic, port: Port) -> Option<(BuiltIn, &'static [&'static str])> {
    let is_named = |name: &str| match semantic.built_in {
        Some(built_in) => name == built_in,
        None => name.starts_with("SV_") && name.eq_ignore_ascii_case(semantic.name),
    };
    let mut rows = BUILT_INS.into_iter();
    let (.., built_in, types) =
        rows.find(|(name, ports, ..)| is_named(name) && ports.contains(&port))?;
    if is_distance(built_in) {
        // Its place in the array was worked out from the width, so only that type will do.
        let lanes = semantic.width.clamp(1, 4) as usize;
        return Some((built_in, &types[lanes - 1..lanes]));
    }
    Some((built_in, types))
}

/// Whether the semantic `name` is a built-in at any port.
pub fn is_known(name: &str) -> bool {
    BUILT_INS.iter().any(|(known, ..)| known.eq_ignore_ascii_case(name))
}

/// Whether `built_in` is one array that all variables with its semantic share.
pub fn is_distance(built_in: BuiltIn) -> bool {
    matches!(built_in, BuiltIn::ClipDistance | BuiltIn::CullDistance)
}

/// The execution mode that an output with the semantic `name` asks for.
pub fn mode(name: &str) -> Option<ExecutionMode> {
    MODES.into_iter().find_map(|(known, mode)| known.eq_ignore_ascii_case(name).then_some(mode))
}
