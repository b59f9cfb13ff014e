//! Checks a mesh shader's outputs and a task's payload, and gives the execution modes.

use spirv::ExecutionMode::{self, *};

use super::primitives::{Choices, Counts};
use crate::hlsl::check::Checker;
use crate::hlsl::intrinsics::Intrinsic;
use crate::hlsl::source::Span;
use crate::hlsl::syntax::Modifiers;
use crate::hlsl::tree::{Definition, Direction, Function, Kind, Storage, Variable};
use crate::hlsl::types::{Scalar, Type};

/// The most vertices or primitives of a mesh in Direct3D.
const MAX_MESH: u32 = 256;

/// By their number of vertices.
const MESHES: Choices = &[
    ("point", Some(OutputPoints)),
    ("line", Some(OutputLinesEXT)),
    ("triangle", Some(OutputTrianglesEXT)),
];

/// The `groupshared` variable that every `DispatchMesh` in `functions` passes, if there is one.
pub(in crate::hlsl::check) fn task_payload(functions: &[&Function]) -> Option<u32> {
    let nodes =
        functions.iter().filter_map(|it| it.definition.get()).flat_map(|it| it.body.nodes());
    let mut payloads = nodes.filter_map(|node| match node.kind {
        Kind::Intrinsic(Intrinsic::DispatchMesh, [.., payload]) => {
            Some(match payload.node().kind {
                Kind::Variable(it) if it.storage == Storage::GroupShared => Some(it.id),
                _ => None,
            })
        }
        _ => None,
    });
    let first = payloads.next()?;
    first.filter(|_| payloads.all(|it| it == first))
}

impl<'a> Checker<'a, '_> {
    pub(super) fn describe_mesh(
        &mut self,
        definition: &Definition<'a>,
        modes: &mut Vec<ExecutionMode>,
    ) -> Option<Counts> {
        let declared = &definition.declared;
        self.required(declared, "outputtopology");
        let corners = self.choice(declared, "outputtopology", MESHES, modes)? as u32 + 1;
        if let Some(payload) = self.only_parameter(definition, Modifiers::PAYLOAD, "payload") {
            if payload.storage != Storage::Parameter(Direction::In) {
                self.diagnostics
                    .error(payload.declared.span, "a mesh shader cannot write its payload");
            }
            self.check_task_payload(payload.ty, payload.declared.span);
        }
        let kinds = [
            (Modifiers::VERTICES, "vertices"),
            (Modifiers::INDICES, "indices"),
            (Modifiers::PRIMITIVES, "primitives"),
        ];
        let [vertices, indices, primitives] = kinds.map(|(modifier, word)| {
            let parameter = self.only_parameter(definition, modifier, word)?;
            let index =
                (modifier == Modifiers::INDICES).then(|| Type::vector(Scalar::Uint, corners));
            match (parameter.ty, parameter.storage) {
                (
                    Type::Array(&element, count @ 1..=MAX_MESH),
                    Storage::Parameter(Direction::Out),
                ) if index.map_or(matches!(element, Type::Struct(_)), |it| it == element) => {
                    Some(count)
                }
                _ => {
                    let element = index.map_or("structs".to_owned(), |it| format!("'{it}'"));
                    let message =
                        format!("'{word}' must be an 'out' array of up to {MAX_MESH} {element}");
                    self.diagnostics.error(parameter.declared.span, message);
                    Some(0)
                }
            }
        });
        let message = match (vertices, indices) {
            (Some(vertices), Some(count)) if primitives.is_none_or(|it| it == count) => {
                return Some(vec![(OutputVertices, vertices), (OutputPrimitivesEXT, count)]);
            }
            (Some(_), Some(_)) => "'primitives' and 'indices' must have the same length",
            _ => "a mesh shader needs 'vertices' and 'indices'",
        };
        self.diagnostics.error(declared.span, message);
        None
    }

    /// Both stages must store a payload's matrices alike, so they have their declared order.
    pub(in crate::hlsl::check) fn check_task_payload(&mut self, ty: Type<'a>, span: Span) {
        if matches!(ty, Type::Struct(_)) && !ty.holds_object() {
            ty.expose();
            ty.exchange();
        } else {
            self.diagnostics
                .error(span, format!("a payload must be a struct of data, not a '{ty}'"));
        }
    }

    fn only_parameter(
        &mut self,
        definition: &Definition<'a>,
        modifier: Modifiers,
        word: &str,
    ) -> Option<&'a Variable<'a>> {
        let mut all =
            definition.parameters.iter().filter(|it| it.declared.modifiers.contains(modifier));
        let first = all.next();
        if let Some(second) = all.next() {
            self.diagnostics
                .error(second.declared.span, format!("only one parameter can be '{word}'"));
        }
        first.copied()
    }
}
