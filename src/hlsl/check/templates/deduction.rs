//! Deduces the arguments of a template, by matching the syntax of types against types.
//!
//! A match only proposes arguments. The caller substitutes them and compares, or converts, so what
//! a pattern says besides its parameters need not be looked at here.

use crate::hlsl::check::functions::parameters_of;
use crate::hlsl::check::overloads::Call;
use crate::hlsl::check::scopes::{Entity, Found, Wanted};
use crate::hlsl::check::{Checker, Qualified, TemplateArgument};
use crate::hlsl::source::Span;
use crate::hlsl::syntax::{
    self, BaseType, Declaration, Dimensions, Expression, ExpressionKind, Modifiers, Path,
    Specifier, TemplateParameter,
};
use crate::hlsl::types::{Scalar, Shape, Type, object};

struct Deduction<'a> {
    parameters: &'a [TemplateParameter<'a>],
    found: Vec<Option<TemplateArgument<'a>>>,
    /// How many arguments the call states, which are not deduced.
    stated: usize,
    /// Whether a parameter that is found keeps its argument even if another is proposed.
    is_yielding: bool,
}

impl<'a> Deduction<'a> {
    fn new(parameters: &'a [TemplateParameter<'a>], stated: &[TemplateArgument<'a>]) -> Self {
        let mut found: Vec<_> = stated.iter().copied().map(Some).collect();
        found.resize(parameters.len().max(stated.len()), None);
        Self { parameters, found, stated: stated.len(), is_yielding: false }
    }

    /// `None` if that contradicts an earlier proposal.
    fn propose(&mut self, index: usize, argument: TemplateArgument<'a>) -> Option<()> {
        let agrees = match (*self.found[index].get_or_insert(argument), argument) {
            (TemplateArgument::Type(a), TemplateArgument::Type(b)) => a.ty == b.ty,
            (TemplateArgument::Value(a, _), TemplateArgument::Value(b, _)) => a == b,
            _ => false,
        };
        (agrees || index < self.stated || self.is_yielding).then_some(())
    }

    fn value(&mut self, pattern: &Expression, value: i64, ty: Type<'a>) -> Option<()> {
        match pattern.kind {
            ExpressionKind::Path(path) if let Some(index) = position(self.parameters, path) => {
                self.propose(index, TemplateArgument::Value(value, ty))
            }
            _ => Some(()),
        }
    }
}

/// The number of the parameter that `path` is.
fn position(parameters: &[TemplateParameter], path: &Path) -> Option<usize> {
    let is_plain = path.qualifiers.is_empty() && path.last.arguments.is_none();
    parameters.iter().position(|it| is_plain && it.name.text == path.last.name.text)
}

impl<'a> Checker<'a, '_> {
    /// What the arguments of `call` say of each parameter. `None` if they contradict each other.
    pub(super) fn deduce_from_call(
        &mut self,
        parameters: &'a [TemplateParameter<'a>],
        function: &syntax::Function<'a>,
        call: Call<'a, '_>,
    ) -> Option<Vec<Option<TemplateArgument<'a>>>> {
        let mut deduction = Deduction::new(parameters, call.template.unwrap_or_default());
        let mut pairs: Vec<_> = parameters_of(function).iter().zip(call.arguments).collect();
        // A literal takes the type that the other arguments give.
        pairs.sort_by_key(|(_, argument)| (argument.ty.is_literal(), !argument.ty.is_float()));
        for (parameter, argument) in pairs {
            deduction.is_yielding = argument.ty.is_literal();
            let ty = self.concrete(argument).ty;
            self.match_type(
                &mut deduction,
                &parameter.specifier,
                parameter.declarator.dimensions,
                ty.into(),
            )?;
        }
        Some(deduction.found)
    }

    /// The arguments for a specialisation's `parameters`, under which its `patterns` may be `arguments`.
    pub(super) fn deduce_from_arguments(
        &mut self,
        parameters: &'a [TemplateParameter<'a>],
        patterns: &[syntax::TemplateArgument<'a>],
        arguments: &[TemplateArgument<'a>],
        span: Span,
    ) -> Option<&'a [TemplateArgument<'a>]> {
        let mut deduction = Deduction::new(parameters, &[]);
        self.match_all(&mut deduction, patterns, arguments)?;
        self.attempt(|checker| checker.complete_arguments(parameters, &[], &deduction.found, span))?
    }

    fn match_all(
        &mut self,
        deduction: &mut Deduction<'a>,
        patterns: &[syntax::TemplateArgument<'a>],
        arguments: &[TemplateArgument<'a>],
    ) -> Option<()> {
        patterns.iter().zip(arguments).try_for_each(|pair| match pair {
            (syntax::TemplateArgument::Type(name), &TemplateArgument::Type(ty)) => {
                self.match_type(deduction, &name.specifier, name.dimensions, ty)
            }
            (syntax::TemplateArgument::Value(pattern), &TemplateArgument::Value(value, ty)) => {
                deduction.value(pattern, value, ty)
            }
            _ => None,
        })
    }

    fn match_type(
        &mut self,
        deduction: &mut Deduction<'a>,
        specifier: &Specifier<'a>,
        dimensions: Dimensions<'a>,
        mut given: Qualified<'a>,
    ) -> Option<()> {
        for dimension in dimensions {
            let Type::Array(&element, length) = given.ty else { return None };
            dimension
                .iter()
                .try_for_each(|pattern| deduction.value(pattern, length.into(), Type::UINT))?;
            given.ty = element;
        }
        let BaseType::Named(path) = specifier.base else { return Some(()) };
        if let Some(index) = position(deduction.parameters, &path) {
            given.modifiers -= specifier.modifiers & Modifiers::CONST;
            return deduction.propose(index, TemplateArgument::Type(given));
        }
        let is_dependent = path.qualifiers.iter().any(|it| {
            it.arguments.is_some()
                || deduction.parameters.iter().any(|p| p.name.text == it.name.text)
        });
        let Some(patterns) = path.last.arguments.filter(|_| !is_dependent) else { return Some(()) };
        let (of, size) = (
            |scalar: Scalar| TemplateArgument::Type(Type::of(scalar).into()),
            |size: u8| TemplateArgument::Value(size.into(), Type::INT),
        );
        let arguments = match (
            self.attempt(|it| it.find(&path, Wanted::Type, crate::hlsl::types::is_built_in))?,
            given.ty,
        ) {
            (Found::BuiltIn("vector"), Type::Numeric(scalar, Shape::Vector(lanes))) => {
                vec![of(scalar), size(lanes)]
            }
            (Found::BuiltIn("matrix"), Type::Numeric(scalar, Shape::Matrix(rows, columns))) => {
                vec![of(scalar), size(rows), size(columns)]
            }
            (Found::BuiltIn(_), Type::Object(object)) if !object.arguments.is_empty() => {
                let arguments = object.arguments.iter().map(|argument| match *argument {
                    object::Argument::Type(ty) => TemplateArgument::Type(ty.into()),
                    object::Argument::Value(value) => TemplateArgument::Value(value, Type::UINT),
                });
                arguments.collect()
            }
            (Found::Entity(entity), _) if let Some(found) = self.through_alias(entity, given) => {
                let mut pairs = patterns.iter().zip(found);
                return pairs.try_for_each(|(&pattern, found)| {
                    self.match_all(deduction, &[pattern], found.as_slice())
                });
            }
            (Found::BuiltIn(_), Type::Object(object)) => {
                vec![TemplateArgument::Type(object.element.into())]
            }
            (Found::Entity(entity), Type::Struct(definition)) => {
                let wanted = self.template_of(entity);
                let mut ancestors =
                    std::iter::successors(Some(definition), |it| Some(it.bases().next()?.1));
                let instance = ancestors.find_map(|it| {
                    self.structs[it.id as usize].instance.filter(|it| Some(it.0) == wanted)
                });
                instance.map(|(_, arguments)| arguments.to_vec()).unwrap_or_default()
            }
            _ => Vec::new(),
        };
        self.match_all(deduction, patterns, &arguments)
    }

    /// What `given` says of each parameter of `entity`, if that is an alias template.
    fn through_alias(
        &mut self,
        entity: Entity<'a>,
        given: Qualified<'a>,
    ) -> Option<Vec<Option<TemplateArgument<'a>>>> {
        let super::Template { syntax, scope, .. } = self.templates.all[self.template_of(entity)?];
        let Declaration::Typedef(syntax::Variables { specifier, declarators: [alias], .. }) =
            syntax.declaration
        else {
            return None;
        };
        let mut deduction = Deduction::new(syntax.parameters, &[]);
        self.within(scope, |it| it.match_type(&mut deduction, specifier, alias.dimensions, given))?;
        Some(deduction.found)
    }

    /// Whether `later` declares the function template that `earlier` declared without a body.
    pub(super) fn is_same_template(
        &self,
        earlier: &syntax::Template<'a>,
        later: &syntax::Template<'a>,
    ) -> bool {
        let outline = |template: &syntax::Template<'a>| {
            let Declaration::Function(function) = template.declaration else { return Vec::new() };
            let types =
                function.parameters.iter().map(|parameter| match parameter.specifier.base {
                    BaseType::Named(path) => {
                        position(template.parameters, &path).ok_or(path.last.name.text)
                    }
                    _ => Err(""),
                });
            types.zip(function.parameters.iter().map(|it| it.declarator.dimensions.len())).collect()
        };
        !super::is_defined(earlier)
            && earlier.parameters.len() == later.parameters.len()
            && outline(earlier) == outline(later)
    }
}

/// Ranks a template by its patterns: the more they spell out, and the fewer parameters there are,
/// the less general it is. This agrees with C++'s partial order wherever that decides.
pub(super) fn generality<'a>(
    template: &syntax::Template,
    patterns: impl Iterator<Item = syntax::TemplateArgument<'a>>,
) -> u32 {
    let (mut pending, mut spelled): (Vec<_>, u32) = (patterns.collect(), 0);
    while let Some(pattern) = pending.pop() {
        let path = match pattern {
            syntax::TemplateArgument::Value(Expression {
                kind: ExpressionKind::Path(path),
                ..
            }) => Some(**path),
            syntax::TemplateArgument::Value(_) => None,
            syntax::TemplateArgument::Type(name) => {
                spelled += name.dimensions.len() as u32;
                pending.extend(
                    name.dimensions.iter().flatten().map(|it| syntax::TemplateArgument::Value(it)),
                );
                if let BaseType::Named(path) = name.specifier.base { Some(path) } else { None }
            }
        };
        spelled +=
            u32::from(path.is_none_or(|path| position(template.parameters, &path).is_none()));
        pending.extend(path.and_then(|path| path.last.arguments).unwrap_or_default());
    }
    ((u32::from(u16::MAX).saturating_sub(spelled)) << 8) + template.parameters.len() as u32 + 1
}
