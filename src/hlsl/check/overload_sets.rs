//! The functions that share a name in a scope, with an index by the types of their parameters.
//!
//! Without the index, each declaration and each call would look at every overload. A call that fits
//! a function exactly costs nothing, so no other function can beat that one. Another can only tie
//! with it through a default argument, or a free conversion to an array or from an object. A set
//! that has no such parameter gives an exact call just its exact functions.

use std::hash::{Hash, Hasher};

use rustc_hash::{FxHashMap, FxHasher};
use smallvec::{SmallVec, smallvec};

use super::overloads::Call;
use super::templates::TemplateId;
use crate::hlsl::tree::{Function, Parameter};
use crate::hlsl::types::Type;

#[derive(Clone, Copy)]
pub(super) enum Callee<'a> {
    Function(&'a Function<'a>),
    Template(TemplateId),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct OverloadSet(usize);

#[derive(Default)]
pub(super) struct OverloadSets<'a> {
    sets: Vec<Members<'a>>,
    /// By the hash of their parameters' types.
    functions: FxHashMap<(OverloadSet, u64), SmallVec<[&'a Function<'a>; 1]>>,
}

struct Members<'a> {
    callees: SmallVec<[Callee<'a>; 1]>,
    can_tie: bool,
}

impl<'a> OverloadSets<'a> {
    pub fn open(&mut self) -> OverloadSet {
        self.sets.push(Members { callees: smallvec![], can_tie: false });
        OverloadSet(self.sets.len() - 1)
    }

    pub fn add(&mut self, set: OverloadSet, callee: Callee<'a>) {
        self.sets[set.0].callees.push(callee);
        if let Callee::Function(function) = callee {
            self.functions.entry((set, hash(types_of(function)))).or_default().push(function);
            self.note_parameters(set, function);
        }
    }

    /// Takes account of `function` in `set`, to which any declaration can add default arguments.
    pub fn note_parameters(&mut self, set: OverloadSet, function: &Function) {
        let can_tie = |it: &Parameter| {
            it.default.get().is_some() || matches!(it.ty, Type::Array(..) | Type::Object(_))
        };
        self.sets[set.0].can_tie |= function.stated_parameters().iter().any(can_tie);
    }

    /// From the last that was declared.
    pub fn all(&self, set: OverloadSet) -> impl Iterator<Item = Callee<'a>> {
        self.sets[set.0].callees.iter().rev().copied()
    }

    /// The functions whose parameters have the types of those of `function`.
    pub fn like(
        &self,
        set: OverloadSet,
        function: &'a Function<'a>,
    ) -> impl Iterator<Item = &'a Function<'a>> {
        self.taking(set, types_of(function))
    }

    /// Some of `set`, among which are all that suit `call` best.
    pub fn candidates(&self, set: OverloadSet, call: Call<'a, '_>) -> Vec<Callee<'a>> {
        let Members { callees, can_tie } = &self.sets[set.0];
        if callees.len() > 1 && !can_tie && call.template.is_none() {
            let types = call.arguments.iter().map(|argument| argument.ty);
            let exact: Vec<_> = self.taking(set, types).map(Callee::Function).collect();
            if !exact.is_empty() {
                return exact;
            }
        }
        self.all(set).collect()
    }

    fn taking(
        &self,
        set: OverloadSet,
        types: impl Iterator<Item = Type<'a>> + Clone,
    ) -> impl Iterator<Item = &'a Function<'a>> {
        let alike = self.functions.get(&(set, hash(types.clone()))).into_iter().flatten();
        alike.rev().copied().filter(move |&function| types_of(function).eq(types.clone()))
    }
}

fn types_of<'a>(function: &'a Function<'a>) -> impl Iterator<Item = Type<'a>> + Clone {
    function.stated_parameters().iter().map(|parameter| parameter.ty)
}

fn hash<'a>(types: impl Iterator<Item = Type<'a>>) -> u64 {
    let mut hasher = FxHasher::default();
    types.for_each(|ty| ty.hash(&mut hasher));
    hasher.finish()
}
