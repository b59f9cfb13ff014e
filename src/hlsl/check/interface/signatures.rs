//! Gives each [element](super::elements) of a signature its variable: a built-in, a part of one, or
//! a variable with a location.

use rustc_hash::FxHashMap;
use spirv::{BuiltIn, Decoration, ExecutionMode};

use super::elements::{INTERPOLATIONS, Leaf, Semantic, interpolation_of};
use super::locations::{self, Claim};
use super::semantics::{self, Form, Meaning, Point, Row};
use crate::hlsl::check::Checker;
use crate::hlsl::interface::{Element, Signature, Slot, StageVariable};
use crate::hlsl::syntax::Modifiers;
use crate::hlsl::types::{Scalar, Shape, Type};
use crate::hlsl::warnings::IGNORED_FEATURES;

impl<'a> Checker<'a, '_> {
    /// Adds the execution modes that its semantics imply to `modes`.
    pub(super) fn signature_of(
        &mut self,
        leaves: &[Leaf<'a>],
        point: Point,
        modes: &mut Vec<ExecutionMode>,
    ) -> Signature<'a> {
        let mut signature = Signature::default();
        let (mut claims, mut packed) = (Vec::new(), Vec::new());
        let mut seen = FxHashMap::default();
        for leaf in leaves {
            let Some((meaning, row)) = self.meaning_of(leaf, leaf.point) else { continue };
            modes.extend(row.and_then(|row| row.mode));
            let Semantic { written, name, index, span } = leaf.semantic;
            let semantic =
                if index == 0 { written } else { self.arena.alloc_str(&format!("{name}{index}")) };
            let key = match meaning {
                // Reading a built-in twice does no harm.
                Meaning::Whole(..) if point.is_input => None,
                Meaning::Whole(built_in, _) => Some((Some(built_in), "", 0)),
                Meaning::Packed(built_in, form) => {
                    Some((Some(built_in), "", if form == Form::Distances { index } else { 0 }))
                }
                Meaning::Plain | Meaning::Target => Some((None, semantic, leaf.point.part as u32)),
            };
            if let Some(first) = key.and_then(|key| seen.insert(key, span)) {
                let message = format!(
                    "the {} semantic '{semantic}' is used more than once",
                    point.direction()
                );
                self.diagnostics.error(span, message).note(first, "the other use is here");
                continue;
            }
            let (mut decorations, count) = (self.stage_decorations(leaf, leaf.point), leaf.count);
            let mut element = Element {
                parameter: leaf.parameter,
                is_of_patch: leaf.is_of_patch,
                path: leaf.path,
                variable: signature.variables.len(),
                first: None,
                base: None,
            };
            match meaning {
                Meaning::Plain | Meaning::Target => {
                    let target = (meaning == Meaning::Target).then_some(index);
                    claims.push(Claim {
                        variable: element.variable,
                        declared: leaf.declared,
                        target,
                    });
                    let (ty, slot) = (self.stage_type(leaf.ty), Slot::Location(0, None));
                    decorations.extend(leaf.point.part.decoration());
                    signature.variables.push(StageVariable {
                        semantic,
                        ty,
                        count,
                        slot,
                        decorations,
                        attributes: &[],
                    });
                }
                Meaning::Whole(built_in, form) => {
                    let variable = built_in_variable(built_in, semantic, form.ty(), decorations);
                    signature.variables.push(StageVariable { count, ..variable });
                    element.base = self.base_of(built_in).map(|base| {
                        signature.variables.push(built_in_variable(
                            base,
                            "",
                            Type::UINT,
                            Vec::new(),
                        ));
                        element.variable + 1
                    });
                }
                Meaning::Packed(built_in, form) => {
                    let shared = signature
                        .variables
                        .iter()
                        .position(|it| it.slot == Slot::BuiltIn(built_in));
                    let variable = built_in_variable(
                        built_in,
                        semantic,
                        Type::Array(self.arena.alloc(form.ty()), 0),
                        Vec::new(),
                    );
                    match shared {
                        Some(shared) => {
                            signature.variables[shared].semantic = row.map_or(name, |row| row.name)
                        }
                        None => signature.variables.push(StageVariable { count, ..variable }),
                    }
                    element.variable = shared.unwrap_or(element.variable);
                    packed.push((index, signature.elements.len(), leaf.ty.leaf_count() as u32));
                }
            }
            if !leaf.declared.attributes.is_empty() {
                signature.variables[element.variable].attributes = leaf.declared.attributes;
            }
            signature.elements.push(element);
        }
        pack(&mut signature, packed);
        self.pad_factors(&mut signature, leaves);
        locations::assign(&mut signature.variables, claims, point, self.options, self.diagnostics);
        signature
    }

    /// Vulkan has four outer and two inner tessellation factors, whatever the domain.
    fn pad_factors(&mut self, signature: &mut Signature<'a>, leaves: &[Leaf<'a>]) {
        for variable in &mut signature.variables {
            let (room, length) = match (variable.slot, &mut variable.ty) {
                (Slot::BuiltIn(BuiltIn::TessLevelOuter), Type::Array(_, length)) => (4, length),
                (Slot::BuiltIn(BuiltIn::TessLevelInner), Type::Array(_, length)) => (2, length),
                _ => continue,
            };
            if std::mem::replace(length, room) > room {
                let leaf = leaves
                    .iter()
                    .find(|it| it.semantic.name.eq_ignore_ascii_case(variable.semantic));
                let message = format!("'{}' has at most {room} factors", variable.semantic);
                self.diagnostics.error(leaf.unwrap_or(&leaves[0]).semantic.span, message);
            }
        }
    }

    /// `None` after an error.
    fn meaning_of(
        &mut self,
        leaf: &Leaf<'a>,
        point: Point,
    ) -> Option<(Meaning, Option<&'static Row>)> {
        let Semantic { written, name, span, .. } = leaf.semantic;
        let is_system_value = name.get(..3).is_some_and(|it| it.eq_ignore_ascii_case("SV_"));
        let (written, span, row) = match leaf.declared.attribute("vk::builtin") {
            Some(attribute) => {
                let name = attribute.text(0).unwrap_or_default();
                if let Some(location) = leaf.declared.attribute("vk::location") {
                    self.diagnostics.error(location.span, "a built-in has no location");
                }
                (name, attribute.span, semantics::built_in(name).ok_or("built-in").map(Some))
            }
            None if is_system_value => {
                (written, span, semantics::system_value(name).ok_or("system value").map(Some))
            }
            None => (written, span, Ok(None)),
        };
        let meaning = |row: Option<&Row>| {
            row.map_or(point.has_locations().then_some(Meaning::Plain), |it| it.meaning(point))
        };
        let message = match row.map(|row| (row, meaning(row))) {
            Err(kind) => format!("there is no {kind} called '{written}'"),
            Ok((_, None)) => format!(
                "'{written}' cannot be an {} of a {} shader",
                point.direction(),
                point.stage.name()
            ),
            Ok((Some(row), _)) if self.options.profile.model < (6, row.since) => {
                format!("'{written}' needs shader model 6.{} or later", row.since)
            }
            Ok((_, Some(Meaning::Whole(_, form) | Meaning::Packed(_, form))))
                if !form.admits(leaf.ty) =>
            {
                format!("'{written}' must be {}, not a '{}'", form.description(), leaf.ty)
            }
            Ok((_, Some(Meaning::Whole(BuiltIn::Position, _))))
                if !matches!(leaf.ty.innermost().shape(), Shape::Vector(4)) =>
            {
                format!("'{written}' must be a vector of four floats, not a '{}'", leaf.ty)
            }
            Ok((_, Some(Meaning::Whole(BuiltIn::BaryCoordKHR, _))))
                if leaf.interpolation.contains(Modifiers::NO_INTERPOLATION) =>
            {
                format!("'{written}' cannot be 'nointerpolation'")
            }
            Ok((row, Some(meaning))) => return Some((meaning, row)),
        };
        self.diagnostics.error(span, message);
        None
    }

    fn stage_decorations(&mut self, leaf: &Leaf<'a>, point: Point) -> Vec<Decoration> {
        let scalar = leaf.ty.innermost().scalar().unwrap_or(Scalar::Float);
        let mut interpolation = leaf.interpolation;
        if !point.is_interpolated() {
            interpolation = Modifiers::empty();
        } else if !scalar.is_float() {
            interpolation = Modifiers::NO_INTERPOLATION;
            if !interpolation.contains(interpolation_of(leaf.declared)) {
                let span = leaf.declared.span;
                let message = format!("a '{}' cannot be interpolated", leaf.ty);
                // Only the pixel shader's modifier has an effect.
                if point.is_input {
                    self.diagnostics.error(span, message)
                } else {
                    self.diagnostics.warn(IGNORED_FEATURES, span, message)
                };
            }
        }
        let given = INTERPOLATIONS.iter().filter(|(modifier, _)| interpolation.contains(*modifier));
        given
            .filter_map(|it| it.1)
            .chain(scalar.is_relaxed().then_some(Decoration::RelaxedPrecision))
            .collect()
    }

    /// The built-in that Direct3D counts this one from, if the options ask for that.
    fn base_of(&self, built_in: BuiltIn) -> Option<BuiltIn> {
        match built_in {
            BuiltIn::VertexIndex if self.options.supports_nonzero_base_vertex => {
                Some(BuiltIn::BaseVertex)
            }
            BuiltIn::InstanceIndex if self.options.supports_nonzero_base_instance => {
                Some(BuiltIn::BaseInstance)
            }
            _ => None,
        }
    }

    /// Between stages, a matrix of one row or one column is a vector.
    fn stage_type(&self, ty: Type<'a>) -> Type<'a> {
        match ty {
            Type::Array(&element, length) => {
                Type::Array(self.arena.alloc(self.stage_type(element)), length)
            }
            Type::Numeric(scalar, shape @ Shape::Matrix(..)) if !shape.is_grid() => {
                Type::vector(scalar, shape.count())
            }
            _ => ty,
        }
    }
}

pub(super) fn built_in_variable<'a>(
    built_in: BuiltIn,
    semantic: &'a str,
    ty: Type<'a>,
    mut decorations: Vec<Decoration>,
) -> StageVariable<'a> {
    let is_linear =
        built_in == BuiltIn::BaryCoordKHR && decorations.contains(&Decoration::NoPerspective);
    decorations.retain(|&it| {
        it != Decoration::RelaxedPrecision && !(is_linear && it == Decoration::NoPerspective)
    });
    let slot = Slot::BuiltIn(if is_linear { BuiltIn::BaryCoordNoPerspKHR } else { built_in });
    StageVariable { semantic, ty, count: None, slot, decorations, attributes: &[] }
}

/// Gives elements their places in the arrays that they share. `packed` has the semantic index, the
/// number and the scalar count of each.
fn pack(signature: &mut Signature, mut packed: Vec<(u32, usize, u32)>) {
    packed.sort_unstable();
    for (_, element, count) in packed {
        let element = &mut signature.elements[element];
        if let Type::Array(_, length) = &mut signature.variables[element.variable].ty {
            element.first = Some(*length);
            *length += count;
        }
    }
}
