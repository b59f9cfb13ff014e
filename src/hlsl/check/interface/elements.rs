//! Splits the parameters and the result of an entry point into the parts that have a semantic.
//!
//! A struct's semantic replaces those of its members, and its index rises by one for each. An
//! interpolation modifier holds for all members that have none of their own.

use spirv::Decoration;

use super::semantics::Point;
use super::sources::{self, Source};
use crate::hlsl::check::Checker;
use crate::hlsl::grow;
use crate::hlsl::interface::Step;
use crate::hlsl::source::Span;
use crate::hlsl::syntax::Modifiers;
use crate::hlsl::tree::Function;
use crate::hlsl::types::{Declared, Field, Type};
use crate::hlsl::warnings::IGNORED_FEATURES;

/// The elements of one signature. No device has nearly as many locations.
const MAX_ELEMENTS: usize = 4096;

pub(super) const INTERPOLATIONS: [(Modifiers, Option<Decoration>); 5] = [
    (Modifiers::LINEAR, None),
    (Modifiers::CENTROID, Some(Decoration::Centroid)),
    (Modifiers::NO_INTERPOLATION, Some(Decoration::Flat)),
    (Modifiers::NO_PERSPECTIVE, Some(Decoration::NoPerspective)),
    (Modifiers::SAMPLE, Some(Decoration::Sample)),
];

#[derive(Clone, Copy)]
pub(super) struct Semantic<'a> {
    pub written: &'a str,
    /// Without the index.
    pub name: &'a str,
    pub index: u32,
    pub span: Span,
}

/// An element that has no variable yet.
#[derive(Clone, Copy)]
pub(super) struct Leaf<'a> {
    pub declared: &'a Declared<'a>,
    pub ty: Type<'a>,
    pub semantic: Semantic<'a>,
    pub interpolation: Modifiers,
    pub point: Point,
    /// The number of vertices or primitives, if it exists for each.
    pub count: Option<u32>,
    pub parameter: Option<usize>,
    pub is_of_patch: bool,
    pub path: &'a [Step<'a>],
}

/// The state of the walk through a signature.
struct Walk<'a> {
    point: Point,
    count: Option<u32>,
    parameter: Option<usize>,
    is_of_patch: bool,
    path: Vec<Step<'a>>,
    /// The semantic of an enclosing declaration, with the index of the next element.
    inherited: Option<Semantic<'a>>,
    leaves: Vec<Leaf<'a>>,
}

impl<'a> Checker<'a, '_> {
    /// The inputs or the outputs of an entry point, in the order of their locations.
    pub(super) fn leaves_of(
        &mut self,
        function: &'a Function<'a>,
        patch_function: Option<&'a Function<'a>>,
        point: Point,
    ) -> Vec<Leaf<'a>> {
        let mut walk = Walk {
            point,
            count: None,
            parameter: None,
            is_of_patch: false,
            path: Vec::new(),
            inherited: None,
            leaves: Vec::new(),
        };
        for Source { declared, parameter, is_of_patch, ty, part, count } in
            sources::find(function, patch_function, point)
        {
            (walk.point, walk.count) = (Point { part, ..point }, count);
            (walk.parameter, walk.is_of_patch) = (parameter, is_of_patch);
            self.walk_declaration(&mut walk, declared, ty, Modifiers::empty());
        }
        if walk.leaves.len() > MAX_ELEMENTS {
            let message =
                format!("an entry point can have at most {MAX_ELEMENTS} {}s", point.direction());
            self.diagnostics.limit(function.declared.span, message);
            return Vec::new();
        }
        walk.leaves
    }

    fn walk_declaration(
        &mut self,
        walk: &mut Walk<'a>,
        declared: &'a Declared<'a>,
        ty: Type<'a>,
        outer: Modifiers,
    ) {
        let own = declared.annotations.semantic.map(|it| Semantic::new(it.text, it.span));
        let is_inherited = walk.inherited.is_some();
        if let (Some(own), Some(enclosing)) = (own, walk.inherited) {
            let message = format!(
                "the enclosing semantic '{}' replaces '{}'",
                enclosing.written, own.written
            );
            self.diagnostics.warn("semantic-override", own.span, message);
        }
        walk.inherited = walk.inherited.or(own);
        let interpolation =
            Some(interpolation_of(declared)).filter(|it| !it.is_empty()).unwrap_or(outer);
        if matches!(ty.innermost(), Type::Struct(_)) {
            for attribute in ["vk::location", "vk::index", "vk::builtin"]
                .iter()
                .filter_map(|it| declared.attribute(it))
            {
                let message = format!(
                    "'{}' has no effect on a struct; put it on the members",
                    attribute.name
                );
                self.diagnostics.warn(IGNORED_FEATURES, attribute.span, message);
            }
        }
        grow(|| self.walk_type(walk, declared, ty, interpolation));
        walk.inherited = walk.inherited.filter(|_| is_inherited);
    }

    fn walk_type(
        &mut self,
        walk: &mut Walk<'a>,
        declared: &'a Declared<'a>,
        ty: Type<'a>,
        interpolation: Modifiers,
    ) {
        let direction = walk.point.direction();
        match (ty, ty.innermost(), &mut walk.inherited) {
            (Type::Array(_, 0), ..) | (_, Type::Object(_) | Type::String, _) => {
                self.diagnostics
                    .error(declared.span, format!("a shader's {direction} cannot be a '{ty}'"));
            }
            _ if ty == Type::Error || ty.leaf_count() == 0 || walk.leaves.len() > MAX_ELEMENTS => {}
            (Type::Struct(definition), ..) => {
                for field in definition.slots() {
                    let word =
                        if field.bits.is_some() { self.arena.alloc(word_of(field)) } else { field };
                    walk.path.push(Step::Field(word));
                    self.walk_declaration(walk, &field.declared, word.ty, interpolation);
                    walk.path.pop();
                }
            }
            (.., None) => {
                let subject = match (walk.parameter, &walk.path[..]) {
                    (None, []) => format!("the result of '{}'", declared.name),
                    _ => format!("the {direction} '{}'", declared.name),
                };
                self.diagnostics.error(declared.span, format!("{subject} needs a semantic"));
            }
            (Type::Array(&element, length), Type::Struct(_), _) => {
                for index in 0..length.min(MAX_ELEMENTS as u32 + 1) {
                    walk.path.push(Step::Index(index));
                    self.walk_type(walk, declared, element, interpolation);
                    walk.path.pop();
                }
            }
            (.., Some(semantic)) => {
                let (parameter, path) = (walk.parameter, self.arena.alloc_slice_copy(&walk.path));
                walk.leaves.push(Leaf {
                    declared,
                    ty,
                    semantic: *semantic,
                    interpolation,
                    point: walk.point,
                    count: walk.count,
                    parameter,
                    is_of_patch: walk.is_of_patch,
                    path,
                });
                semantic.index = semantic.index.saturating_add(1);
            }
        }
    }
}

impl<'a> Semantic<'a> {
    fn new(written: &'a str, span: Span) -> Self {
        let name = written.trim_end_matches(|it: char| it.is_ascii_digit());
        Self { written, name, index: written[name.len()..].parse().unwrap_or(0), span }
    }
}

pub(super) fn interpolation_of(declared: &Declared) -> Modifiers {
    INTERPOLATIONS.iter().map(|&(modifier, _)| modifier & declared.modifiers).collect()
}

/// The word in which a bitfield lies.
fn word_of<'a>(field: &Field<'a>) -> Field<'a> {
    Field { bits: None, ty: if field.ty.is_bool() { Type::UINT } else { field.ty }, ..*field }
}
