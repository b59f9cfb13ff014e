//! Checks the patches and attributes of hull and domain shaders, and gives their execution modes.

use spirv::ExecutionMode::{self, *};

use super::primitives::{Choices, Counts};
use crate::hlsl::check::Checker;
use crate::hlsl::profile::Stage;
use crate::hlsl::tree::{Definition, Function};
use crate::hlsl::types::{Declared, Type};

/// The most vertices of a patch in Direct3D.
const MAX_PATCH: u32 = 32;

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

impl<'a> Checker<'a, '_> {
    /// The function that a hull shader names. Of overloads, the last that gives the factors.
    pub(in crate::hlsl::check) fn patch_function(
        &self,
        function: &Function<'a>,
        stage: Stage,
    ) -> Option<&'a Function<'a>> {
        let definition = function.definition.get().filter(|_| stage == Stage::Hull)?;
        let name = definition.declared.attribute("patchconstantfunc")?.text(0)?;
        let named = self.free_functions.iter().copied().filter(|it| it.declared.name == name);
        let defined = named.filter_map(|it| Some((it, it.definition.get()?)));
        let best = defined.max_by_key(|(it, definition)| {
            has_factors(&definition.declared, it.result)
                || definition.parameters.iter().any(|it| has_factors(&it.declared, it.ty))
        });
        best.map(|(function, _)| function)
    }

    pub(super) fn describe_hull(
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

    pub(super) fn describe_domain(
        &mut self,
        definition: &Definition<'a>,
        modes: &mut Vec<ExecutionMode>,
    ) -> Option<Counts> {
        self.required(&definition.declared, "domain");
        self.choice(&definition.declared, "domain", DOMAINS, modes);
        self.check_patches(definition, "OutputPatch");
        Some(Vec::new())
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
}

fn has_factors(declared: &Declared, ty: Type) -> bool {
    declared
        .annotations
        .semantic
        .is_some_and(|it| it.text.to_ascii_lowercase().starts_with("sv_tessfactor"))
        || matches!(ty, Type::Struct(it) if it.fields().iter().any(|it| has_factors(&it.declared, it.ty)))
}
