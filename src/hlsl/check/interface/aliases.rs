//! Finds the parameters that only ever stand for a bound array of resources.
//!
//! An array argument is a copy, and a subscript on a copy must choose between all its handles. No
//! code can tell the copy from the array if it is never written, and then the subscript can stay
//! one index into the descriptors.

use rustc_hash::FxHashSet;

use crate::hlsl::interface::{Interface, Resources, Source};
use crate::hlsl::syntax::Modifiers;
use crate::hlsl::tree::{Direction, Function, Kind, Storage, Variable};
use crate::hlsl::types::Type;

/// Their ids. `functions` and `globals` are all that the program reaches.
pub(in crate::hlsl::check) fn find<'a>(
    interface: &Interface,
    functions: &[&Function<'a>],
    globals: &[&Variable<'a>],
) -> FxHashSet<u32> {
    let definitions = || functions.iter().filter_map(|it| it.definition.get());
    let internal = definitions().filter(|it| !it.declared.modifiers.contains(Modifiers::EXPORT));
    let candidates = internal.flat_map(|it| it.parameters).filter(|it| {
        matches!(it.ty, Type::Array(Type::Object(_), 1..))
            && it.storage == Storage::Parameter(Direction::In)
            && !it.is_written.get()
    });
    let mut aliases: FxHashSet<_> = candidates.map(|it| it.id).collect();
    if aliases.is_empty() {
        return aliases;
    }
    // Each parameter, and the variable that some call gives it.
    let mut passed = Vec::new();
    let code = definitions().flat_map(|it| it.body.expressions());
    let initializers = globals.iter().filter_map(|it| it.initializer.get().copied());
    for node in code.chain(initializers).flat_map(|it| it.walk()) {
        let Kind::Call(callee, arguments) = node.kind else { continue };
        let parameters = callee.parameter_variables();
        for (parameter, argument) in
            parameters.iter().zip(arguments).filter(|(it, _)| aliases.contains(&it.id))
        {
            let given = if let Kind::Variable(variable) = argument.node().kind {
                Some(variable.id)
            } else {
                None
            };
            passed.push((parameter.id, given));
        }
    }
    let is_bound = |id| {
        matches!(
            interface.sources.get(&id),
            Some(Source::Bound { resources: Resources::Descriptors(_), .. })
        )
    };
    loop {
        let count = aliases.len();
        for &(parameter, given) in &passed {
            if !given.is_some_and(|id| is_bound(id) || aliases.contains(&id)) {
                aliases.remove(&parameter);
            }
        }
        if aliases.len() == count {
            return aliases;
        }
    }
}
