//! Calls: finds the functions that a callee names, and passes the arguments to the one that wins.

use super::overload_sets::Callee;
use super::overloads::Call;
use super::scopes::{Entity, Found, Wanted};
use super::{Checker, TemplateArgument};
use crate::hlsl::intrinsics;
use crate::hlsl::source::Span;
use crate::hlsl::syntax::{Expression, ExpressionKind, Path};
use crate::hlsl::tree::{Argument, Direction, Function, Kind, Node};
use crate::hlsl::types::Type;

impl<'a> Checker<'a, '_> {
    pub(super) fn call(
        &mut self,
        callee: &Expression<'a>,
        arguments: &[Expression<'a>],
        span: Span,
    ) -> Node<'a> {
        let (object, path) = match callee.kind {
            ExpressionKind::Parenthesized(inner) => return self.call(inner, arguments, span),
            ExpressionKind::Path(path) => (None, path),
            ExpressionKind::Member(object, path) => (Some(self.expression(object)), path),
            _ => return self.call_value(callee, arguments, span),
        };
        let object = object.map(|object| self.contents(object));
        let found = match object {
            None => self.find(path, Wanted::Anything, intrinsics::is_named),
            Some(object) if matches!(object.ty, Type::Object(_)) => {
                Found::BuiltIn(path.last.name.text)
            }
            Some(object) if object.ty == Type::Error => Found::Error,
            Some(object) => self.struct_member(object, path).map_or(Found::Error, Found::Entity),
        };
        match found {
            Found::Entity(entity @ (Entity::Type(_) | Entity::Template(_))) => {
                let ty = self.type_named(entity, &path.last).ty;
                return self.constructor(ty, arguments, span);
            }
            Found::Entity(Entity::Functions(_)) | Found::BuiltIn(_) | Found::Error => {}
            Found::Entity(_) => return self.call_value(callee, arguments, span),
        }
        let template = path.last.arguments.map(|it| self.template_arguments(it));
        let arguments: Vec<_> =
            arguments.iter().map(|argument| self.expression(argument)).collect();
        if matches!(template, Some(None)) || arguments.iter().any(|it| it.ty == Type::Error) {
            return self.poisoned(span);
        }
        let (name, template) = (path.last.name.text, template.flatten());
        let call =
            Call { name, template: template.as_deref(), object, arguments: &arguments, span };
        match (found, object) {
            (Found::Error, _) => self.poisoned(span),
            (Found::Entity(Entity::Functions(all)), Some(_)) => {
                self.resolve(&self.overloads.candidates(all, call), call)
            }
            (_, Some(object)) => self.method_call(object, name, explicit(call), &arguments, span),
            (found, None) => self.free_call(found, path, call),
        }
    }

    /// `value(arguments)`.
    fn call_value(
        &mut self,
        callee: &Expression<'a>,
        arguments: &[Expression<'a>],
        span: Span,
    ) -> Node<'a> {
        let operands: Vec<_> =
            [callee].into_iter().chain(arguments).map(|it| self.expression(it)).collect();
        self.operator_call("()", &operands, span)
    }

    /// A call without an object. The program's functions compete with the intrinsics, and win a tie.
    fn free_call(&mut self, found: Found<'a>, path: &Path<'a>, call: Call<'a, '_>) -> Node<'a> {
        let (is_plain, mut callees) = (path.qualifiers.is_empty(), Vec::new());
        let built_in = match found {
            Found::Entity(Entity::Functions(overloads)) => {
                callees = self.overloads.candidates(overloads, call);
                Some(call.name).filter(|_| is_plain)
            }
            Found::BuiltIn(name) => Some(name),
            _ => None,
        };
        if is_plain && !path.is_global {
            callees.extend(self.further_overloads(call));
        }
        let Some(name) = built_in.filter(|name| intrinsics::is_named(name)) else {
            return match callees[..] {
                [] => self.fail(
                    path.span,
                    format!("use of undeclared function '{}'", built_in.unwrap_or(call.name)),
                ),
                _ => self.resolve(&callees, call),
            };
        };
        let own = self.best_overloads(&callees, call).first().map(|(rank, _)| rank.cost);
        let is_intrinsic = callees.is_empty()
            || self
                .intrinsic_cost(name, call.arguments)
                .is_some_and(|cost| own.is_none_or(|own| cost < own));
        if is_intrinsic {
            self.intrinsic_call(name, explicit(call), call.arguments, call.span)
        } else {
            self.resolve(&callees, call)
        }
    }

    /// Those that `using namespace` brings in, and those beside the structs among the arguments.
    fn further_overloads(&self, call: Call<'a, '_>) -> Vec<Callee<'a>> {
        let Call { name, arguments, .. } = call;
        let innermost = self
            .scopes
            .outwards(self.scope)
            .find(|&it| self.scopes.member(it, name, Wanted::Anything).is_some());
        let imported = innermost
            .into_iter()
            .flat_map(|it| self.scopes.outwards(it))
            .flat_map(|it| self.scopes.imported(it));
        let associated = arguments.iter().filter_map(|argument| match argument.ty.innermost() {
            Type::Struct(it) => self.scopes.parent(self.structs[it.id as usize].scope),
            Type::Enum(it) => self.scopes.parent(self.enum_scopes[it.id as usize]),
            _ => None,
        });
        let scopes = imported.chain(associated).filter(|&scope| Some(scope) != innermost);
        let is_free = |callee: &Callee| self.owner_of(*callee).is_none();
        let overloads =
            scopes.filter_map(|scope| match self.scopes.own(scope, name, Wanted::Anything)? {
                Entity::Functions(overloads) => Some(self.overloads.candidates(overloads, call)),
                _ => None,
            });
        overloads.flatten().filter(is_free).collect()
    }

    /// An operator with an operand that is not a number.
    pub(super) fn operator_call(
        &mut self,
        symbol: &str,
        operands: &[Node<'a>],
        span: Span,
    ) -> Node<'a> {
        let name = &*self.arena.alloc_str(&format!("operator{symbol}"));
        let first = self.contents(operands[0]);
        if operands.iter().any(|it| it.ty == Type::Error) {
            return self.poisoned(span);
        }
        self.instantiate_struct(first.ty, span);
        let call = Call { name, template: None, object: None, arguments: operands, span };
        if let Type::Struct(owner) = first.ty
            && let Some(methods) = self.methods_named(owner, name)
        {
            let call = Call { object: Some(first), arguments: &operands[1..], ..call };
            return self.resolve(&self.overloads.candidates(methods, call), call);
        }
        let mut callees = self.further_overloads(call);
        if let Some(Entity::Functions(overloads)) = self.find_unqualified(name, Wanted::Anything) {
            let candidates = self.overloads.candidates(overloads, call).into_iter();
            callees.extend(candidates.filter(|&callee| self.owner_of(callee).is_none()));
        }
        if !callees.is_empty() {
            return self.resolve(&callees, call);
        }
        let types: Vec<_> = operands.iter().map(|operand| format!("'{}'", operand.ty)).collect();
        match symbol {
            "()" => self.fail(first.span, format!("a {} cannot be called", types[0])),
            _ => self
                .fail(span, format!("there is no operator '{symbol}' for {}", types.join(" and "))),
        }
    }

    fn resolve(&mut self, callees: &[Callee<'a>], call: Call<'a, '_>) -> Node<'a> {
        match self.best_overloads(callees, call)[..] {
            [(_, function)] => self.invoke(function, call),
            ref tied => self.report_overloads(callees, tied, call),
        }
    }

    fn invoke(&mut self, function: &'a Function<'a>, call: Call<'a, '_>) -> Node<'a> {
        self.define_pending(function, call.span);
        self.instantiate_struct(function.result, call.span);
        if let Some(node) = self.spirv_call(function, call.arguments, call.span) {
            return node;
        }
        let mut variables = function.parameter_variables().iter().copied();
        let mut arguments = Vec::with_capacity(function.parameters.len());
        let mut places = call.arguments.to_vec();
        if function.is_method
            && let Type::Struct(owner) = function.parameters[0].ty
        {
            let object = call.object.unwrap_or_else(|| self.this(call.span));
            let Some(object) = self.as_base(object, owner) else {
                let message = format!(
                    "the method '{}' needs an object of the type '{}'",
                    call.name, owner.full_name
                );
                return if object.ty == Type::Error {
                    object
                } else {
                    self.fail(call.span, message)
                };
            };
            places.push(object);
            arguments.push(self.object_argument(
                object,
                variables.next(),
                self.functions[function.id as usize].is_const,
            ));
        }
        for (index, parameter) in function.stated_parameters().iter().enumerate() {
            let variable = variables.next();
            let given = call.arguments.get(index).or(parameter.default.get());
            let given = given.copied().unwrap_or_else(|| self.poisoned(call.span));
            arguments.push(match parameter.direction {
                Direction::In => Argument::Value(self.convert(given, parameter.ty)),
                direction => {
                    self.written_argument(given, parameter.ty, direction, variable, &places)
                }
            });
        }
        let node = self.node(
            Kind::Call(function, self.arena.alloc_slice_copy(&arguments)),
            function.result,
            call.span,
        );
        // The object of a static method is still evaluated.
        call.object
            .filter(|_| !function.is_method)
            .map_or(node, |it| self.node(Kind::Comma(it, node), node.ty, call.span))
    }
}

fn explicit<'a, 'c>(call: Call<'a, 'c>) -> &'c [TemplateArgument<'a>] {
    call.template.unwrap_or_default()
}
