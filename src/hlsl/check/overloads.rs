//! Chooses among overloads, by DXC's rule and not by that of C++.
//!
//! Each argument has a cost, and an `out` one another for the way back. The function with the least
//! sum wins, and only a tie is ambiguous.

use super::overload_sets::Callee;
use super::{Checker, TemplateArgument, conversions};
use crate::hlsl::source::Span;
use crate::hlsl::tree::{Direction, Function, Node};
use crate::hlsl::types::{Scalar, Type};

/// A conversion is judged in two steps: from its source to the [common](Scalar::common) type, and
/// from there to its target. Each of these outweighs any number of those before it.
#[derive(Clone, Copy)]
enum Cost {
    Splat,
    TargetPromotion,
    SourcePromotion,
    TargetSign,
    SourceSign,
    TargetConversion,
    SourceConversion,
    Truncation,
}

impl Cost {
    fn weight(self) -> u64 {
        1 << (7 * self as u32)
    }
}

/// What an implicit conversion costs.
pub(super) fn cost<'a>(from: Type<'a>, to: Type<'a>) -> u64 {
    if from == to {
        return 0;
    }
    let size = match from.leaf_count().cmp(&to.leaf_count()) {
        std::cmp::Ordering::Less => Cost::Splat.weight(),
        std::cmp::Ordering::Equal => 0,
        std::cmp::Ordering::Greater => Cost::Truncation.weight(),
    };
    let elements = match (from, to) {
        (Type::Numeric(a, _), Type::Numeric(b, _)) => {
            let common = a.common(b);
            step(a, common, [Cost::SourcePromotion, Cost::SourceSign, Cost::SourceConversion])
                + step(common, b, [Cost::TargetPromotion, Cost::TargetSign, Cost::TargetConversion])
        }
        (Type::Enum(it), Type::Numeric(..)) => {
            Cost::SourceSign.weight()
                + cost(Type::of(it.underlying), Type::of(to.scalar().unwrap_or(it.underlying)))
        }
        // The nearer of two bases wins.
        (Type::Struct(_), Type::Struct(_)) => {
            return 1 + from.leaf_count().abs_diff(to.leaf_count());
        }
        _ => 0,
    };
    // Between a scalar and a vector of one, the same shape wins.
    (size + elements) * 2 + u64::from(from.shape() != to.shape() && size == 0)
}

fn step(from: Scalar, to: Scalar, [promotion, sign, conversion]: [Cost; 3]) -> u64 {
    let is_same_kind = from.is_float() == to.is_float() && from.is_integer() == to.is_integer();
    let widens = to.precision() > from.precision()
        || from.is_relaxed() && !to.is_relaxed()
        || (from, to) == (Scalar::Half, Scalar::Float);
    let cost = match is_same_kind {
        _ if from == to => return 0,
        true if from.is_literal() && !to.is_relaxed() => return 0,
        true if from.is_literal() => conversion,
        true if widens
            && (from.is_float() || !from.is_relaxed() || from.is_signed() == to.is_signed()) =>
        {
            promotion
        }
        true if from.is_integer()
            && from.bits() == to.bits()
            && !from.is_relaxed()
            && !to.is_relaxed() =>
        {
            sign
        }
        _ => conversion,
    };
    cost.weight()
}

/// A call whose function is yet to be chosen.
#[derive(Clone, Copy)]
pub(super) struct Call<'a, 'c> {
    pub name: &'a str,
    pub template: Option<&'c [TemplateArgument<'a>]>,
    pub object: Option<Node<'a>>,
    pub arguments: &'c [Node<'a>],
    pub span: Span,
}

/// What decides between two functions, from the weightiest. Less is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    pub cost: u64,
    /// An unsuffixed literal prefers `int` or `float`.
    unusual_literals: usize,
    /// A plain function is 0, and a template the less the more specific it is.
    generality: u32,
    differs_in_const: bool,
}

impl<'a> Checker<'a, '_> {
    /// The functions that suit `call` best, all equally.
    pub(super) fn best_overloads(
        &mut self,
        callees: &[Callee<'a>],
        call: Call<'a, '_>,
    ) -> Vec<(Rank, &'a Function<'a>)> {
        let mut best: Vec<(Rank, &Function)> = Vec::new();
        for &callee in callees {
            let (function, generality) = match callee {
                Callee::Function(function) if call.template.is_none() => (function, 0),
                Callee::Function(_) => continue,
                Callee::Template(template) => match self.deduced_instance(template, call) {
                    Some(function) => (function, self.generality(template)),
                    None => continue,
                },
            };
            let Some(rank) = self.rank(function, generality, call) else { continue };
            best.retain(|&(other, it)| other <= rank && it.id != function.id);
            if best.first().is_none_or(|&(other, _)| other == rank) {
                best.push((rank, function));
            }
        }
        best
    }

    /// `None` if `function` cannot take the arguments.
    fn rank(
        &mut self,
        function: &'a Function<'a>,
        generality: u32,
        call: Call<'a, '_>,
    ) -> Option<Rank> {
        let (parameters, year) = (function.stated_parameters(), self.options.year);
        let omitted = parameters.get(call.arguments.len()..)?;
        omitted.iter().all(|parameter| parameter.default.get().is_some()).then_some(())?;
        let (mut total, mut unusual_literals) = (0u64, 0);
        for (argument, parameter) in call.arguments.iter().zip(parameters) {
            let (given, taken) = (argument.ty, parameter.ty);
            let is_base = matches!((given, taken), (Type::Struct(a), Type::Struct(b)) if a.is_or_derives_from(b));
            let way_in =
                (parameter.direction != Direction::Out || is_base).then_some((given, taken));
            let way_out =
                (parameter.direction != Direction::In && !is_base).then_some((taken, given));
            for (from, to) in way_in.into_iter().chain(way_out) {
                conversions::is_implicit(from, to, year).then_some(())?;
                total = total.saturating_add(cost(from, to));
            }
            unusual_literals += usize::from(
                given.is_literal() && given.scalar().map(Scalar::concrete) != taken.scalar(),
            );
        }
        let is_const = call.object.and_then(|it| it.variable()).is_some_and(|it| it.is_const);
        let differs_in_const = is_const != self.functions[function.id as usize].is_const;
        Some(Rank { cost: total, unusual_literals, generality, differs_in_const })
    }

    /// Reports that no function suits `call`, or that those in `tied` suit it equally.
    pub(super) fn report_overloads(
        &mut self,
        callees: &[Callee<'a>],
        tied: &[(Rank, &'a Function<'a>)],
        call: Call<'a, '_>,
    ) -> Node<'a> {
        const MAX_SHOWN: usize = 8;
        let types: Vec<_> = call.arguments.iter().map(|argument| argument.ty.to_string()).collect();
        let shown = format!("{}({})", call.name, types.join(", "));
        let (message, candidates) = match tied {
            [] => (format!("no matching function for the call '{shown}'"), callees.to_vec()),
            _ => (
                format!("the call '{shown}' is ambiguous"),
                tied.iter().map(|&(_, it)| Callee::Function(it)).collect(),
            ),
        };
        let notes: Vec<_> = candidates
            .iter()
            .rev()
            .take(MAX_SHOWN)
            .map(|&callee| self.describe_candidate(callee))
            .collect();
        let error = self.diagnostics.error(call.span, message);
        notes.into_iter().for_each(|(span, note)| _ = error.note(span, note));
        self.poisoned(call.span)
    }

    fn describe_candidate(&self, callee: Callee<'a>) -> (Span, String) {
        let function = match callee {
            Callee::Function(function) => function,
            Callee::Template(template) => {
                return (
                    self.template_span(template),
                    "candidate: this template, with these arguments".to_owned(),
                );
            }
        };
        let parameters =
            function.stated_parameters().iter().map(|parameter| match parameter.direction {
                Direction::In => parameter.ty.to_string(),
                Direction::Out => format!("out {}", parameter.ty),
                Direction::InOut => format!("inout {}", parameter.ty),
            });
        let parameters = parameters.collect::<Vec<_>>().join(", ");
        (
            function.declared.span,
            format!("candidate: {} {}({parameters})", function.result, function.declared.name),
        )
    }
}
