//! The system values, and the built-ins that `vk::builtin` can name.
//!
//! Each row lists the signatures in which its name means something. A new stage is a further pair
//! of [`Point`]s in those lists.

use spirv::{BuiltIn, Decoration, ExecutionMode};

use crate::hlsl::profile::Stage;
use crate::hlsl::types::{Scalar, Type};

/// The inputs or the outputs of a stage.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Point {
    pub stage: Stage,
    pub is_input: bool,
    pub part: Part,
}

/// What some of a stage's inputs or outputs describe.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    Invocation,
    Vertices,
    Patch,
    Primitives,
}

impl Part {
    /// The one that its variables with locations have.
    pub fn decoration(self) -> Option<Decoration> {
        match self {
            Self::Invocation | Self::Vertices => None,
            Self::Patch => Some(Decoration::Patch),
            Self::Primitives => Some(Decoration::PerPrimitiveEXT),
        }
    }
}

impl Point {
    pub const fn new(stage: Stage, is_input: bool) -> Self {
        Self { stage, is_input, part: Part::Invocation }
    }

    const fn of(self, part: Part) -> Self {
        Self { part, ..self }
    }

    /// The point whose meanings hold here too, where a row has none for this one.
    fn model(self) -> Self {
        match self {
            MESH_IN | TASK_IN => COMPUTE_IN,
            DOMAIN_OUT | GEOMETRY_OUT => VERTEX_OUT,
            Self {
                stage: Stage::Hull | Stage::Domain | Stage::Geometry,
                part: Part::Vertices,
                ..
            } => RELAYED,
            _ => self,
        }
    }

    /// Whether another shader stands on the other side.
    pub fn is_between_stages(self) -> bool {
        !matches!(self, VERTEX_IN | PIXEL_OUT)
    }

    /// Whether its variables say how they are interpolated.
    pub fn is_interpolated(self) -> bool {
        matches!(self, VERTEX_OUT | MESH_VERTEX | MESH_PRIMITIVE | PIXEL_IN)
    }

    /// Whether it can hold semantics of the program's own.
    pub fn has_locations(self) -> bool {
        matches!(self, VERTEX_IN | VERTEX_OUT | DOMAIN_OUT | PIXEL_IN)
            || self.part != Part::Invocation
    }

    pub fn direction(self) -> &'static str {
        if self.is_input { "input" } else { "output" }
    }
}

const VERTEX_IN: Point = Point::new(Stage::Vertex, true);
const VERTEX_OUT: Point = Point::new(Stage::Vertex, false);
const PIXEL_IN: Point = Point::new(Stage::Pixel, true);
const PIXEL_OUT: Point = Point::new(Stage::Pixel, false);
const COMPUTE_IN: Point = Point::new(Stage::Compute, true);
const HULL_IN: Point = Point::new(Stage::Hull, true);
/// It stands for all the vertices that a hull, domain or geometry shader reads, and those between
/// the first two.
const RELAYED: Point = HULL_IN.of(Part::Vertices);
const PATCH_OUT: Point = Point::new(Stage::Hull, false).of(Part::Patch);
const DOMAIN_IN: Point = Point::new(Stage::Domain, true).of(Part::Patch);
const DOMAIN_OUT: Point = Point::new(Stage::Domain, false);
const GEOMETRY_IN: Point = Point::new(Stage::Geometry, true);
const GEOMETRY_OUT: Point = Point::new(Stage::Geometry, false).of(Part::Vertices);
const TASK_IN: Point = Point::new(Stage::Amplification, true);
const MESH_IN: Point = Point::new(Stage::Mesh, true);
const MESH_VERTEX: Point = Point::new(Stage::Mesh, false).of(Part::Vertices);
const MESH_PRIMITIVE: Point = Point::new(Stage::Mesh, false).of(Part::Primitives);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Meaning {
    /// It takes a location, like any other semantic.
    Plain,
    /// Its index is its location.
    Target,
    Whole(BuiltIn, Form),
    /// All that have this meaning share an array of such scalars, in the order of their indices.
    Packed(BuiltIn, Form),
}

/// The types that an element may have.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    /// From the first number of lanes to the second, which the built-in has.
    Floats(u32, u32),
    Integers(u32, u32),
    /// A `bool` or an integer.
    Flag,
    /// Any scalar, vector or array of floats.
    Distances,
}

impl Form {
    pub fn admits(self, ty: Type) -> bool {
        let scalar = ty.innermost().scalar();
        let has = |least: u32, most: u32| (least.into()..=most.into()).contains(&ty.leaf_count());
        let is_flat = scalar.is_some() && !ty.innermost().shape().is_grid();
        is_flat
            && match self {
                Self::Floats(least, most) => ty.innermost().is_float() && has(least, most),
                Self::Integers(least, most) => {
                    scalar.is_some_and(Scalar::is_integer) && has(least, most)
                }
                Self::Flag => !ty.innermost().is_float() && has(1, 1),
                Self::Distances => ty.innermost().is_float() && has(1, u16::MAX.into()),
            }
    }

    /// The type of the built-in, or of each scalar in its array.
    pub fn ty<'a>(self) -> Type<'a> {
        match self {
            Self::Floats(_, lanes) => Type::vector(Scalar::Float, lanes),
            Self::Integers(_, lanes) => Type::vector(Scalar::Uint, lanes),
            Self::Flag => Type::BOOL,
            Self::Distances => Type::FLOAT,
        }
    }

    pub fn description(self) -> String {
        match self {
            Self::Floats(least, most) | Self::Integers(least, most) if least < most => {
                format!("a '{}' or its first lanes", self.ty())
            }
            Self::Distances => "a scalar, vector or array of 'float'".to_owned(),
            _ => format!("a '{}'", self.ty()),
        }
    }
}

pub(super) struct Row {
    pub name: &'static str,
    meanings: &'static [(Point, Meaning)],
    /// The minor version of the first shader model 6 that has it.
    pub since: u8,
    pub mode: Option<ExecutionMode>,
}

impl Row {
    pub fn meaning(&self, point: Point) -> Option<Meaning> {
        let at = |point| self.meanings.iter().find(|(at, _)| *at == point);
        at(point).or_else(|| at(point.model())).map(|&(_, meaning)| meaning)
    }

    const fn since(self, since: u8) -> Self {
        Self { since, ..self }
    }

    const fn with_mode(self, mode: ExecutionMode) -> Self {
        Self { mode: Some(mode), ..self }
    }
}

/// `name` has no index.
pub(super) fn system_value(name: &str) -> Option<&'static Row> {
    SYSTEM_VALUES.iter().find(|row| row.name.eq_ignore_ascii_case(name))
}

pub(super) fn built_in(name: &str) -> Option<&'static Row> {
    BUILT_INS.iter().find(|row| row.name == name)
}

const fn row(name: &'static str, meanings: &'static [(Point, Meaning)]) -> Row {
    Row { name, meanings, since: 0, mode: None }
}

const fn integer(built_in: BuiltIn) -> Meaning {
    Whole(built_in, Integers(1, 1))
}

use BuiltIn::*;
use Form::{Distances, Flag, Floats, Integers};
use Meaning::{Packed, Plain, Target, Whole};

const DEPTH: &[(Point, Meaning)] = &[(PIXEL_OUT, Whole(FragDepth, Floats(1, 1)))];
const COVERAGE: Meaning = Packed(SampleMask, Integers(1, 1));
const VIEW: Meaning = integer(ViewIndex);
const PRIMITIVE: Meaning = integer(PrimitiveId);
const POSITION: Meaning = Whole(Position, Floats(4, 4));
const OUTER: Meaning = Packed(TessLevelOuter, Distances);
const INNER: Meaning = Packed(TessLevelInner, Distances);
const CLIP: Meaning = Packed(ClipDistance, Distances);
const CULL: Meaning = Packed(CullDistance, Distances);

#[rustfmt::skip]
static SYSTEM_VALUES: &[Row] = &[
    row("SV_DispatchThreadID", &[(COMPUTE_IN, Whole(GlobalInvocationId, Integers(1, 3)))]),
    row("SV_GroupID", &[(COMPUTE_IN, Whole(WorkgroupId, Integers(1, 3)))]),
    row("SV_GroupThreadID", &[(COMPUTE_IN, Whole(LocalInvocationId, Integers(1, 3)))]),
    row("SV_GroupIndex", &[(COMPUTE_IN, integer(LocalInvocationIndex))]),

    row("SV_VertexID", &[(VERTEX_IN, integer(VertexIndex))]),
    row("SV_InstanceID",
        &[(VERTEX_IN, integer(InstanceIndex)), (VERTEX_OUT, Plain), (RELAYED, Plain),
          (PIXEL_IN, Plain)]),
    row("SV_StartVertexLocation", &[(VERTEX_IN, integer(BaseVertex))]).since(8),
    row("SV_StartInstanceLocation", &[(VERTEX_IN, integer(BaseInstance))]).since(8),
    row("SV_ViewID", &[
        (VERTEX_IN, VIEW), (HULL_IN, VIEW), (DOMAIN_IN, VIEW), (GEOMETRY_IN, VIEW), (MESH_IN, VIEW),
        (PIXEL_IN, VIEW),
    ]).since(1),

    row("SV_Position", &[
        (VERTEX_IN, Plain), (PATCH_OUT, Plain), (DOMAIN_IN, Plain),
        (VERTEX_OUT, POSITION), (RELAYED, POSITION), (MESH_VERTEX, POSITION),
        (PIXEL_IN, Whole(FragCoord, Floats(1, 4))),
    ]),
    row("SV_ClipDistance", &[
        (VERTEX_IN, Plain), (PATCH_OUT, Plain), (DOMAIN_IN, Plain),
        (VERTEX_OUT, CLIP), (RELAYED, CLIP), (MESH_VERTEX, CLIP), (PIXEL_IN, CLIP),
    ]),
    row("SV_CullDistance", &[
        (VERTEX_IN, Plain), (PATCH_OUT, Plain), (DOMAIN_IN, Plain),
        (VERTEX_OUT, CULL), (RELAYED, CULL), (MESH_VERTEX, CULL), (PIXEL_IN, CULL),
    ]),
    row("SV_RenderTargetArrayIndex", &[
        (VERTEX_IN, Plain), (RELAYED, Plain), (PATCH_OUT, Plain), (DOMAIN_IN, Plain),
        (VERTEX_OUT, integer(Layer)), (MESH_PRIMITIVE, integer(Layer)), (PIXEL_IN, integer(Layer)),
    ]),
    row("SV_ViewportArrayIndex", &[
        (VERTEX_IN, Plain), (RELAYED, Plain), (PATCH_OUT, Plain), (DOMAIN_IN, Plain),
        (VERTEX_OUT, integer(ViewportIndex)), (MESH_PRIMITIVE, integer(ViewportIndex)),
        (PIXEL_IN, integer(ViewportIndex)),
    ]),
    row("SV_ShadingRate", &[
        (VERTEX_OUT, integer(PrimitiveShadingRateKHR)),
        (MESH_PRIMITIVE, integer(PrimitiveShadingRateKHR)),
        (PIXEL_IN, integer(ShadingRateKHR)),
    ]).since(4),

    row("SV_PrimitiveID", &[
        (HULL_IN, PRIMITIVE), (DOMAIN_IN, PRIMITIVE), (GEOMETRY_IN, PRIMITIVE),
        (GEOMETRY_OUT, PRIMITIVE), (MESH_PRIMITIVE, PRIMITIVE), (PIXEL_IN, PRIMITIVE),
    ]),
    row("SV_SampleIndex", &[(PIXEL_IN, integer(SampleId))]),
    row("SV_IsFrontFace", &[(GEOMETRY_OUT, Plain), (PIXEL_IN, Whole(FrontFacing, Flag))]),
    row("SV_InnerCoverage", &[(PIXEL_IN, Whole(FullyCoveredEXT, Integers(1, 1)))]),
    row("SV_Barycentrics", &[(PIXEL_IN, Whole(BaryCoordKHR, Floats(3, 3)))]).since(1),
    row("SV_Coverage", &[(PIXEL_IN, COVERAGE), (PIXEL_OUT, COVERAGE)]),

    row("SV_Target", &[(PIXEL_OUT, Target)]),
    row("SV_Depth", DEPTH),
    row("SV_DepthGreaterEqual", DEPTH).with_mode(ExecutionMode::DepthGreater),
    row("SV_DepthLessEqual", DEPTH).with_mode(ExecutionMode::DepthLess),
    row("SV_StencilRef", &[(PIXEL_OUT, integer(FragStencilRefEXT))]),

    row("SV_CullPrimitive", &[(MESH_PRIMITIVE, Whole(CullPrimitiveEXT, Flag))]),
    row("SV_DomainLocation", &[(DOMAIN_IN, Whole(TessCoord, Floats(1, 3)))]),
    row("SV_GSInstanceID", &[(GEOMETRY_IN, integer(InvocationId))]),
    row("SV_InsideTessFactor", &[(PATCH_OUT, INNER), (DOMAIN_IN, INNER)]),
    row("SV_OutputControlPointID", &[(HULL_IN, integer(InvocationId))]),
    row("SV_TessFactor", &[(PATCH_OUT, OUTER), (DOMAIN_IN, OUTER)]),
];

const POINT_SIZE: Meaning = Whole(PointSize, Floats(1, 1));
const DEVICE: Meaning = integer(DeviceIndex);

static BUILT_INS: &[Row] = &[
    // A pixel shader may share the vertex shader's struct, as long as it does not read the size.
    row(
        "PointSize",
        &[
            (VERTEX_OUT, POINT_SIZE),
            (RELAYED, POINT_SIZE),
            (MESH_VERTEX, POINT_SIZE),
            (PIXEL_IN, POINT_SIZE),
        ],
    ),
    row("HelperInvocation", &[(PIXEL_IN, Whole(HelperInvocation, Flag))]),
    row("BaseVertex", &[(VERTEX_IN, integer(BaseVertex))]),
    row("BaseInstance", &[(VERTEX_IN, integer(BaseInstance))]),
    row(
        "DrawIndex",
        &[
            (VERTEX_IN, integer(DrawIndex)),
            (TASK_IN, integer(DrawIndex)),
            (MESH_IN, integer(DrawIndex)),
        ],
    ),
    row(
        "DeviceIndex",
        &[
            (VERTEX_IN, DEVICE),
            (HULL_IN, DEVICE),
            (DOMAIN_IN, DEVICE),
            (GEOMETRY_IN, DEVICE),
            (PIXEL_IN, DEVICE),
            (COMPUTE_IN, DEVICE),
        ],
    ),
    row("ViewportMaskNV", &[]),
];
