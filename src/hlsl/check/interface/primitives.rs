//! The interfaces of the stages that work on whole primitives: geometry, hull, domain and mesh.
//!
//! Their parameters are arrays, patches and streams of vertices. This finds what each describes,
//! checks them against each other and against the attributes, and gives the execution modes.

use spirv::BuiltIn;
use spirv::ExecutionMode::{self, *};

use super::semantics::{Part, Point};
use super::signatures::built_in_variable;
use crate::hlsl::check::Checker;
use crate::hlsl::interface::{Element, Signature, StageVariable};
use crate::hlsl::intrinsics::Intrinsic;
use crate::hlsl::profile::Stage;
use crate::hlsl::source::Span;
use crate::hlsl::syntax::Modifiers;
use crate::hlsl::tree::{Definition, Direction, Function, Kind, Storage, Variable};
use crate::hlsl::types::{Declared, Scalar, Type};

/// The most vertices of a patch, and the most vertices or primitives of a mesh, in Direct3D.
const MAX_PATCH: u32 = 32;
const MAX_MESH: u32 = 256;
/// The most vertices of a geometry shader there. No device runs more instances either.
const MAX_GEOMETRY: u32 = 1024;

/// What a geometry shader may read, with the number of its vertices.
const INPUTS: [(Modifiers, ExecutionMode, u32); 5] = [
    (Modifiers::POINT, InputPoints, 1),
    (Modifiers::LINE, InputLines, 2),
    (Modifiers::TRIANGLE, Triangles, 3),
    (Modifiers::LINE_ADJACENCY, InputLinesAdjacency, 4),
    (Modifiers::TRIANGLE_ADJACENCY, InputTrianglesAdjacency, 6),
];

/// The words that an attribute takes.
type Choices = &'static [(&'static str, Option<ExecutionMode>)];

const DOMAINS: Choices =
    &[("tri", Some(Triangles)), ("quad", Some(Quads)), ("isoline", Some(Isolines))];
const SPACINGS: Choices = &[
    ("integer", Some(SpacingEqual)),
    ("fractional_even", Some(SpacingFractionalEven)),
    ("fractional_odd", Some(SpacingFractionalOdd)),
];
const TESSELLATIONS: Choices = &[
    ("point", Some(PointMode)),
    ("line", None),
    ("triangle_cw", Some(VertexOrderCw)),
    ("triangle_ccw", Some(VertexOrderCcw)),
];
/// By their number of vertices.
const MESHES: Choices = &[
    ("point", Some(OutputPoints)),
    ("line", Some(OutputLinesEXT)),
    ("triangle", Some(OutputTrianglesEXT)),
];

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
pub(super) fn sources<'a>(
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

/// The `groupshared` variable that every `DispatchMesh` in `functions` passes, if there is one.
pub(in crate::hlsl::check) fn task_payload(functions: &[&Function]) -> Option<u32> {
    let statements =
        functions.iter().filter_map(|it| it.definition.get()).flat_map(|it| it.body.walk());
    let nodes = statements.flat_map(|it| it.expressions()).flat_map(|it| it.walk());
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

type Counts = Vec<(ExecutionMode, u32)>;

impl<'a> Checker<'a, '_> {
    /// The function that a hull shader names. Of overloads, the last that gives the factors.
    pub(in crate::hlsl::check) fn patch_function(
        &self,
        function: &Function<'a>,
        stage: Stage,
    ) -> Option<&'a Function<'a>> {
        let definition = function.definition.get().filter(|_| stage == Stage::Hull)?;
        let name = definition.declared.attribute("patchconstantfunc")?.text(0)?;
        let free = self.functions.iter().filter(|it| it.owner.is_none() && it.instance.is_none());
        let named = free.map(|it| it.function).filter(|it| it.declared.name == name);
        let defined = named.filter_map(|it| Some((it, it.definition.get()?)));
        let best = defined.max_by_key(|(it, definition)| {
            has_factors(&definition.declared, it.result)
                || definition.parameters.iter().any(|it| has_factors(&it.declared, it.ty))
        });
        best.map(|(function, _)| function)
    }

    /// Adds the stage's modes to `modes`, and gives those that take a number. `None` after an error.
    pub(super) fn describe_primitives(
        &mut self,
        function: &'a Function<'a>,
        definition: &'a Definition<'a>,
        stage: Stage,
        modes: &mut Vec<ExecutionMode>,
    ) -> Option<Counts> {
        let (declared, errors) = (&definition.declared, self.diagnostics.error_count());
        let counts = match stage {
            Stage::Geometry => self.describe_geometry(definition, modes),
            Stage::Hull => self.describe_hull(function, definition, modes),
            Stage::Domain => {
                self.required(declared, "domain");
                self.choice(declared, "domain", DOMAINS, modes);
                self.check_patches(definition, "OutputPatch");
                Some(Vec::new())
            }
            Stage::Mesh => self.describe_mesh(definition, modes),
            _ => Some(Vec::new()),
        };
        counts.filter(|_| self.diagnostics.error_count() == errors)
    }

    fn describe_geometry(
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

    fn describe_hull(
        &mut self,
        function: &Function<'a>,
        definition: &Definition<'a>,
        modes: &mut Vec<ExecutionMode>,
    ) -> Option<Counts> {
        let declared = &definition.declared;
        self.choice(declared, "domain", DOMAINS, modes);
        self.choice(declared, "partitioning", SPACINGS, modes);
        self.choice(declared, "outputtopology", TESSELLATIONS, modes);
        self.check_patches(definition, "InputPatch");
        self.required(declared, "outputcontrolpoints");
        self.required(declared, "patchconstantfunc");
        let points = self.count(declared, "outputcontrolpoints", MAX_PATCH)?;
        let attribute = declared.attribute("patchconstantfunc")?;
        let Some(patch_function) = self.patch_function(function, Stage::Hull) else {
            let name = attribute.text(0).unwrap_or_default();
            self.diagnostics
                .error(attribute.span, format!("no function called '{name}' is defined"));
            return None;
        };
        let input = function.parameters.iter().find_map(|it| it.ty.patch());
        for parameter in patch_function.definition.get()?.parameters {
            let Some(patch) = parameter.ty.patch() else { continue };
            let (element, count) = match input {
                _ if patch.is_output_patch() => (function.result, points),
                Some(input) => (input.element, input.count),
                None => (patch.element, patch.count.clamp(1, MAX_PATCH)),
            };
            if (patch.element, patch.count) != (element, count) {
                let message = format!(
                    "the hull shader's '{}' has {count} points of '{element}'",
                    patch.class.name
                );
                self.diagnostics.error(parameter.declared.span, message);
            }
        }
        Some(vec![(OutputVertices, points)])
    }

    /// An entry point takes at most one patch, of this class.
    fn check_patches(&mut self, definition: &Definition<'a>, class: &str) {
        let patches = definition.parameters.iter().filter_map(|it| Some((it, it.ty.patch()?)));
        for (index, (parameter, patch)) in patches.enumerate() {
            if index > 0 || patch.class.name != class || !(1..=MAX_PATCH).contains(&patch.count) {
                let message =
                    format!("this shader takes one '{class}', of 1 to {MAX_PATCH} points");
                self.diagnostics.error(parameter.declared.span, message);
            }
        }
    }

    fn describe_mesh(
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
        let parameters = function.definition.get().map_or(&[][..], |it| it.parameters);
        for parameter in
            parameters.iter().filter(|it| it.ty.stream().is_some() || it.is_mesh_output())
        {
            let message = "an exported function cannot take a stream or a mesh's output";
            self.diagnostics.unsupported(parameter.declared.span, message);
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

    fn required(&mut self, declared: &Declared, name: &str) {
        if declared.attribute(name).is_none() {
            self.diagnostics
                .error(declared.span, format!("'{}' needs the attribute '{name}'", declared.name));
        }
    }

    fn count(&mut self, declared: &Declared, name: &str, most: u32) -> Option<u32> {
        let attribute = declared.attribute(name)?;
        let count = attribute.integer(0).filter(|it| (1..=most).contains(it));
        if count.is_none() {
            self.diagnostics.error(attribute.span, format!("'{name}' must be from 1 to {most}"));
        }
        count
    }

    /// Adds the mode that an attribute chooses, and gives the position of its word.
    fn choice(
        &mut self,
        declared: &Declared,
        name: &str,
        choices: Choices,
        modes: &mut Vec<ExecutionMode>,
    ) -> Option<usize> {
        let attribute = declared.attribute(name)?;
        let word = attribute.text(0)?;
        let position = choices.iter().position(|it| it.0.eq_ignore_ascii_case(word));
        match position {
            Some(position) => modes.extend(choices[position].1),
            None => {
                let words: Vec<_> = choices.iter().map(|it| it.0).collect();
                let message =
                    format!("in Vulkan '{name}' is one of {}, not '{word}'", words.join(", "));
                self.diagnostics.error(attribute.span, message);
            }
        }
        position
    }
}

fn has_factors(declared: &Declared, ty: Type) -> bool {
    declared
        .annotations
        .semantic
        .is_some_and(|it| it.text.to_ascii_lowercase().starts_with("sv_tessfactor"))
        || matches!(ty, Type::Struct(it) if it.fields().iter().any(|it| has_factors(&it.declared, it.ty)))
}
