//! Calls of intrinsic functions.
//!
//! A call takes the first signature that it [matches](matching). Its arguments are converted to
//! that signature's types, so the emitter needs no rules of its own.

mod folding;
mod matching;

use self::matching::{Bindings, Mismatch, pattern_at};
use super::{Checker, TemplateArgument, overloads};
use crate::hlsl::intrinsics::constants::{
    DEVICE_SCOPE, GROUP_SCOPE, GROUP_SHARED_MEMORY, GROUP_SYNC, UAV_MEMORY,
};
use crate::hlsl::intrinsics::patterns::{Class, Element, Passing};
use crate::hlsl::intrinsics::{self, Intrinsic, Meaning, Signature};
use crate::hlsl::profile::Stage;
use crate::hlsl::source::Span;
use crate::hlsl::syntax::Binary;
use crate::hlsl::tree::{Argument, Kind, Node};
use crate::hlsl::types::Type;

impl<'a> Checker<'a, '_> {
    /// What the conversions of this call would cost, if it fits a signature.
    pub(super) fn intrinsic_cost(&mut self, name: &str, arguments: &[Node<'a>]) -> Option<u64> {
        let (signature, bindings) = self.matching_signature(name, arguments)?;
        let bindings = bindings.settle(signature.class, arguments);
        let costs =
            signature.parameters.iter().zip(arguments).filter_map(|(&pattern, argument)| {
                let ty = bindings.numeric_type(pattern)?;
                Some(match pattern.passing {
                    Passing::Out => overloads::cost(ty, argument.ty),
                    Passing::In | Passing::Reference => overloads::cost(argument.ty, ty),
                })
            });
        Some(costs.sum())
    }

    pub(super) fn intrinsic_call(
        &mut self,
        name: &str,
        template: &[TemplateArgument<'a>],
        arguments: &[Node<'a>],
        span: Span,
    ) -> Node<'a> {
        let Some((signature, bindings)) = self.matching_signature(name, arguments) else {
            return self.unmatched_intrinsic(name, arguments, span);
        };
        if bindings.scalar.is_literal()
            && let Some(literal) = self.fold_intrinsic(signature, bindings, arguments, span)
        {
            return literal;
        }
        // An operator on literals gives a literal.
        let bindings = match signature.meaning {
            Meaning::Operator(_) | Meaning::Select => bindings,
            _ => bindings.settle(signature.class, arguments),
        };
        let ty = match (signature.result.element, template) {
            (Element::Void, _) => Type::Void,
            (Element::Alike, _) => arguments[arguments.len() - 1].ty,
            (Element::Given, [TemplateArgument::Type(given), ..]) => given.ty,
            (Element::PointerToGiven, _) => {
                self.object_type("vk::BufferPointer", Some(template), span)
            }
            _ => bindings.numeric_type(signature.result).unwrap_or(Type::UINT),
        };
        let passed = arguments.iter().enumerate().map(|(index, &node)| {
            let pattern = pattern_at(signature, index);
            match (pattern.passing, bindings.numeric_type(pattern)) {
                (Passing::In, Some(ty)) => Argument::Value(self.convert(node, ty)),
                (Passing::Out, Some(ty)) => self.out_argument(node, ty, false),
                (Passing::Reference, _) => self.atomic_argument(node),
                (_, None) => Argument::Value(self.concrete(node)),
            }
        });
        let passed: Vec<_> = passed.collect();
        let nodes: Vec<_> = passed.iter().map(|it| it.node()).collect();
        if nodes.iter().any(|node| node.ty == Type::Error) {
            return self.poisoned(span);
        }
        match signature.meaning {
            Meaning::Operation(Intrinsic::Debug(_)) if let Some(node) = unprintable(&nodes) => self
                .fail(node.span, format!("'{name}' takes a string, and then scalars and vectors")),
            Meaning::Operation(Intrinsic::Ray(ray)) => self.ray_call(name, ray, &nodes, ty, span),
            Meaning::Operation(intrinsic) => {
                if let Intrinsic::Evaluate(_) | Intrinsic::AtVertex = intrinsic {
                    self.require_stage(span, self.arena.alloc_str(name), &[Stage::Pixel]);
                }
                self.features.has_wave_operations |= intrinsic.is_wave_operation();
                if let Intrinsic::DispatchMesh = intrinsic {
                    self.require_stage(span, "DispatchMesh", &[Stage::Amplification]);
                    self.check_task_payload(nodes[3].ty, nodes[3].span);
                } else if let Intrinsic::SetMeshOutputCounts = intrinsic {
                    self.require_stage(span, "SetMeshOutputCounts", &[Stage::Mesh]);
                }
                self.fold_intrinsic(signature, bindings, &nodes, span).unwrap_or_else(|| {
                    self.node(
                        Kind::Intrinsic(intrinsic, self.arena.alloc_slice_copy(&passed)),
                        ty,
                        span,
                    )
                })
            }
            // As operators, these would skip their second operand.
            Meaning::Operator(operator @ (Binary::LogicalAnd | Binary::LogicalOr)) => self
                .fold_binary(operator, [nodes[0], nodes[1]], ty, span)
                .unwrap_or_else(|| self.node(Kind::Binary(operator, nodes[0], nodes[1]), ty, span)),
            Meaning::Operator(operator) => self.binary(operator, nodes[0], nodes[1], span),
            Meaning::Select => self
                .fold_select(nodes[0], [nodes[1], nodes[2]], span)
                .unwrap_or_else(|| self.node(Kind::Select(nodes[0], nodes[1], nodes[2]), ty, span)),
            Meaning::FlaggedBarrier => self.flagged_barrier(nodes[0], nodes[1], span),
            Meaning::ByAddress(function) => self.by_address(function, template, &nodes, ty, span),
            Meaning::ExecutionMode => self.execution_mode(&nodes, span),
            Meaning::Refused(reason) => self.refuse(span, format!("'{name}' {reason}"), ty),
        }
    }

    fn matching_signature(
        &self,
        name: &str,
        arguments: &[Node],
    ) -> Option<(&'static Signature, Bindings)> {
        intrinsics::signatures(name).iter().find_map(|signature| {
            Some((
                signature,
                matching::bind(signature, arguments, self.options.has_16_bit_types).ok()?,
            ))
        })
    }

    fn fold_intrinsic(
        &self,
        signature: &Signature,
        bindings: Bindings,
        arguments: &[Node<'a>],
        span: Span,
    ) -> Option<Node<'a>> {
        let Meaning::Operation(intrinsic) = signature.meaning else { return None };
        let ty = bindings.numeric_type(signature.result)?;
        if !signature.class.contains(bindings.scalar) {
            return None;
        }
        Some(self.constant(ty, &folding::fold(intrinsic, bindings.scalar, arguments, ty)?, span))
    }

    /// `Barrier(memory, semantics)` is the weakest of the six other barriers that does all that it
    /// asks. `memory` is flags, or a resource.
    fn flagged_barrier(&mut self, memory: Node<'a>, semantics: Node<'a>, span: Span) -> Node<'a> {
        let is_resource = matches!(memory.ty, Type::Object(_));
        let kinds = if is_resource { Some(UAV_MEMORY) } else { memory.integer() };
        let (Some(kinds), Some(semantics)) = (kinds, semantics.integer()) else {
            return self.fail(span, "the flags of 'Barrier' must be constants");
        };
        let kinds = if semantics & (GROUP_SCOPE | DEVICE_SCOPE) == 0 { 0 } else { kinds };
        let synchronizes = semantics & GROUP_SYNC != 0;
        let scope = match (kinds & UAV_MEMORY != 0, kinds & GROUP_SHARED_MEMORY != 0) {
            (true, true) => "All",
            (true, false) => "Device",
            (false, false) if !synchronizes => return self.cast(memory, Type::Void),
            (false, _) => "Group",
        };
        let name =
            format!("{scope}MemoryBarrier{}", if synchronizes { "WithGroupSync" } else { "" });
        let barrier = self.intrinsic_call(&name, &[], &[], span);
        if is_resource {
            self.node(Kind::Comma(memory, barrier), Type::Void, span)
        } else {
            barrier
        }
    }

    /// Reports a call that fits no signature, and why each does not.
    fn unmatched_intrinsic(&mut self, name: &str, arguments: &[Node<'a>], span: Span) -> Node<'a> {
        let types: Vec<_> = arguments.iter().map(|it| it.ty.to_string()).collect();
        let entry = self.diagnostics.error(
            span,
            format!("no matching function for call to '{name}({})'", types.join(", ")),
        );
        for signature in intrinsics::signatures(name) {
            let reason = match matching::bind(signature, arguments, self.options.has_16_bit_types) {
                Err(Mismatch::Argument(index)) => {
                    format!("does not take '{}' as argument {}", types[index], index + 1)
                }
                _ => "takes another number of arguments".to_owned(),
            };
            let parameters: Vec<_> = signature.parameters.iter().map(ToString::to_string).collect();
            let class = match signature.class {
                Class::Plain => String::new(),
                class => format!(", where T is {},", class.description()),
            };
            entry.note(
                span,
                format!(
                    "candidate '{} {name}({})'{class} {reason}",
                    signature.result,
                    parameters.join(", ")
                ),
            );
        }
        self.poisoned(span)
    }
}

/// The first argument that does not suit its place in a call of `printf`.
fn unprintable<'a>(arguments: &[Node<'a>]) -> Option<Node<'a>> {
    let (&format, values) = arguments.split_first()?;
    let is_printable = |node: &Node| node.ty.numeric().is_some_and(|(_, shape)| !shape.is_grid());
    let format = Some(format).filter(|it| it.text().is_none());
    format.or(values.iter().copied().find(|it| !is_printable(it)))
}
