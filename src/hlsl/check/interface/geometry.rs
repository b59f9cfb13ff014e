//! Checks a geometry shader's primitive, stream and attributes, and gives its execution modes.

use spirv::ExecutionMode::{self, *};

use super::primitives::Counts;
use crate::hlsl::check::Checker;
use crate::hlsl::syntax::Modifiers;
use crate::hlsl::tree::{Definition, Direction, Storage};
use crate::hlsl::types::Type;

/// The most vertices of a geometry shader in Direct3D. No device runs more instances either.
const MAX_GEOMETRY: u32 = 1024;

/// What a geometry shader may read, with the number of its vertices.
pub(super) const INPUTS: [(Modifiers, ExecutionMode, u32); 5] = [
    (Modifiers::POINT, InputPoints, 1),
    (Modifiers::LINE, InputLines, 2),
    (Modifiers::TRIANGLE, Triangles, 3),
    (Modifiers::LINE_ADJACENCY, InputLinesAdjacency, 4),
    (Modifiers::TRIANGLE_ADJACENCY, InputTrianglesAdjacency, 6),
];

impl<'a> Checker<'a, '_> {
    pub(super) fn describe_geometry(
        &mut self,
        definition: &Definition<'a>,
        modes: &mut Vec<ExecutionMode>,
    ) -> Option<Counts> {
        let (declared, mut input) = (&definition.declared, None);
        for parameter in definition.parameters {
            for &(_, mode, count) in
                INPUTS.iter().filter(|it| parameter.declared.modifiers.contains(it.0))
            {
                let span = parameter.declared.span;
                if *input.get_or_insert(mode) != mode {
                    self.diagnostics
                        .error(span, "a geometry shader reads only one kind of primitive");
                } else if !matches!(parameter.ty, Type::Array(_, length) if length == count) {
                    self.diagnostics
                        .error(span, format!("this primitive must be an array of {count}"));
                }
            }
        }
        let streams = definition.parameters.iter().filter_map(|it| Some((it, it.ty.stream()?)));
        match (input, &streams.collect::<Vec<_>>()[..]) {
            (None, _) => {
                _ = self.diagnostics.error(
                    declared.span,
                    "a geometry shader needs an input primitive, such as 'triangle'",
                )
            }
            (_, []) => {
                _ = self
                    .diagnostics
                    .error(declared.span, "a geometry shader needs an output stream")
            }
            (_, [(parameter, _)]) if parameter.storage != Storage::Parameter(Direction::InOut) => {
                self.diagnostics.error(parameter.declared.span, "a stream must be 'inout'");
            }
            (Some(input), [(_, stream)]) => modes.extend([
                input,
                match stream.class.name {
                    "PointStream" => OutputPoints,
                    "LineStream" => OutputLineStrip,
                    _ => OutputTriangleStrip,
                },
            ]),
            (_, [_, (second, _), ..]) => {
                _ = self
                    .diagnostics
                    .unsupported(second.declared.span, "a second stream is not supported")
            }
        }
        let instances = self.count(declared, "instance", MAX_GEOMETRY).unwrap_or(1);
        self.required(declared, "maxvertexcount");
        Some(vec![
            (OutputVertices, self.count(declared, "maxvertexcount", MAX_GEOMETRY)?),
            (Invocations, instances),
        ])
    }
}
