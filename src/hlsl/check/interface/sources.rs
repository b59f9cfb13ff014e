//! Finds what the inputs and outputs of an entry point come from.
//!
//! In the stages that work on whole primitives, those are arrays, patches and streams of vertices.

use spirv::BuiltIn;

use super::geometry::INPUTS;
use super::semantics::{Part, Point};
use super::signatures::built_in_variable;
use crate::hlsl::check::Checker;
use crate::hlsl::interface::{Element, Signature, StageVariable};
use crate::hlsl::profile::Stage;
use crate::hlsl::syntax::Modifiers;
use crate::hlsl::tree::{Definition, Direction, Function};
use crate::hlsl::types::{Declared, Type};

/// A parameter or a result that belongs to a signature.
pub(super) struct Source<'a> {
    pub declared: &'a Declared<'a>,
    pub parameter: Option<usize>,
    pub is_of_patch: bool,
    /// That of one vertex or primitive, if it has a count.
    pub ty: Type<'a>,
    pub part: Part,
    pub count: Option<u32>,
}

/// The sources of an entry point's inputs or outputs, in the order of their locations.
pub(super) fn find<'a>(
    function: &'a Function<'a>,
    patch_function: Option<&'a Function<'a>>,
    point: Point,
) -> Vec<Source<'a>> {
    let attribute =
        function.definition.get().and_then(|it| it.declared.attribute("outputcontrolpoints"));
    let points = attribute.and_then(|it| it.integer(0));
    let has_patch = function.parameters.iter().any(|it| it.ty.patch().is_some());
    let mut found = Vec::new();
    for (function, is_of_patch) in
        [(function, false)].into_iter().chain(patch_function.map(|it| (it, true)))
    {
        let Some(definition) = function.definition.get() else { continue };
        let result = (None, &definition.declared, function.result, Direction::Out);
        let parameters = definition.parameters.iter().zip(function.parameters).enumerate();
        let parameters = parameters
            .map(|(index, (variable, it))| (Some(index), &variable.declared, it.ty, it.direction));
        for (parameter, declared, ty, direction) in [result].into_iter().chain(parameters) {
            let is = |modifiers| declared.modifiers.intersects(modifiers);
            let each = |part| match ty {
                Type::Array(&element, count) => (element, part, Some(count)),
                _ => (Type::Error, part, None),
            };
            let (ty, part, count) = match (point.stage, point.is_input, ty.patch()) {
                (Stage::Geometry, ..) if let Some(stream) = ty.stream() => match point.is_input {
                    true => continue,
                    false => (stream.element, Part::Vertices, None),
                },
                _ if direction == if point.is_input { Direction::Out } else { Direction::In } => {
                    continue;
                }
                // The entry point has read it or written it.
                (.., Some(patch)) if is_of_patch && (has_patch || patch.is_output_patch()) => {
                    continue;
                }
                (Stage::Hull | Stage::Domain | Stage::Geometry, true, Some(patch)) => {
                    (patch.element, Part::Vertices, Some(patch.count))
                }
                (Stage::Geometry, true, _) if INPUTS.iter().any(|it| is(it.0)) => {
                    each(Part::Vertices)
                }
                (Stage::Hull, false, _) if !is_of_patch => (ty, Part::Vertices, points),
                (Stage::Hull, false, _) | (Stage::Domain, true, _) => (ty, Part::Patch, None),
                (Stage::Mesh, ..) if is(Modifiers::INDICES | Modifiers::PAYLOAD) => continue,
                (Stage::Mesh, false, _) if is(Modifiers::VERTICES) => each(Part::Vertices),
                (Stage::Mesh, false, _) if is(Modifiers::PRIMITIVES) => each(Part::Primitives),
                _ => (ty, Part::Invocation, None),
            };
            found.push(Source { declared, parameter, is_of_patch, ty, part, count });
        }
    }
    found
}

impl<'a> Checker<'a, '_> {
    /// Adds the variables that no semantic names.
    pub(super) fn add_implicit_variables(
        &self,
        definition: &Definition<'a>,
        stage: Stage,
        [inputs, outputs]: [&mut Signature<'a>; 2],
    ) {
        if stage == Stage::Hull {
            inputs.variables.push(built_in_variable(
                BuiltIn::InvocationId,
                "",
                Type::UINT,
                Vec::new(),
            ));
        }
        let indices = definition
            .parameters
            .iter()
            .position(|it| it.declared.modifiers.contains(Modifiers::INDICES));
        if let (Stage::Mesh, Some(index)) = (stage, indices)
            && let Type::Array(&ty, count) = definition.parameters[index].ty
        {
            let built_in = match ty.shape().count() {
                1 => BuiltIn::PrimitivePointIndicesEXT,
                2 => BuiltIn::PrimitiveLineIndicesEXT,
                _ => BuiltIn::PrimitiveTriangleIndicesEXT,
            };
            let variable = outputs.variables.len();
            outputs.elements.push(Element {
                parameter: indices,
                is_of_patch: false,
                path: &[],
                variable,
                first: None,
                base: None,
            });
            outputs.variables.push(StageVariable {
                count: Some(count),
                ..built_in_variable(built_in, "", ty, Vec::new())
            });
        }
    }

    /// A function of another module cannot know which variables these stand for.
    pub(super) fn refuse_exported_outputs(&mut self, function: &Function<'a>) {
        let parameters = function.parameter_variables();
        for parameter in
            parameters.iter().filter(|it| it.ty.stream().is_some() || it.is_mesh_output())
        {
            let message = "an exported function cannot take a stream or a mesh's output";
            self.diagnostics.unsupported(parameter.declared.span, message);
        }
    }
}
