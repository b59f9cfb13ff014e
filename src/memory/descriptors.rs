//! Finds the descriptor indices that are a choice between constants.
//!
//! A constant index into an array of resources needs nothing of a device. A dynamic one needs a
//! feature, and another if it can differ between invocations. An optimiser that merges the two arms
//! of `c ? b[0][i] : b[1][i]` makes the one into the other without saying so:
//!
//! ```text
//! %k = select i1 %c, i32 0, i32 1
//! %h = handle @b[%k]
//! %v = load through %h
//!
//! switch %k { 0: %v = load through @b[0]; default: %v = load through @b[1] }
//! ```
//!
//! Such a handle is treated as a select between constant handles, which
//! [`super::variable_pointers`] turns into branches. An index that involves arithmetic, or that the
//! source marked as non-uniform, is the source's own and stays as it is.

use std::cell::OnceCell;
use std::collections::BTreeSet;

use cranelift_entity::SecondaryMap;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::ir::{Cast, Flags, Function, Inst, Op, Pool, Type, Value};

/// The phis and selects that one index is followed through, which keeps the search linear.
const MAX_VISITS: usize = 256;

/// What the descriptor index of a handle can be.
#[derive(Clone, Debug)]
pub(super) enum Descriptors {
    Constant(BTreeSet<u32>),
    Dynamic,
}

impl From<Option<u32>> for Descriptors {
    fn from(constant: Option<u32>) -> Self {
        constant.map_or(Self::Dynamic, |index| Self::Constant([index].into()))
    }
}

impl Descriptors {
    pub fn join(&mut self, other: Self) {
        match (&mut *self, other) {
            (Self::Constant(own), Self::Constant(other)) => own.extend(other),
            _ => *self = Self::Dynamic,
        }
    }
}

/// The value of a constant index. An undefined one may be any, so it is 0.
pub(super) fn constant_index(pool: &Pool, index: Value) -> Option<u32> {
    index.as_constant().map(|_| pool.as_bits(index).unwrap_or(0) as u32)
}

/// The constants that each [`Op::Handle`] of a function chooses between, if it does.
pub(super) struct Choices(FxHashMap<Inst, BTreeSet<u32>>);

impl Choices {
    pub fn new(pool: &Pool, function: &Function) -> Self {
        let search = Search { pool, function, incoming: OnceCell::new() };
        let handles = function.instructions().filter(|(_, data)| {
            matches!(data.op, Op::Handle(_))
                && data.args[0].as_inst().is_some()
                && !data.flags.contains(Flags::NON_UNIFORM)
                && pool.types.is_opaque(data.ty)
        });
        let choices = handles.filter_map(|(inst, data)| Some((inst, search.run(data.args[0])?)));
        Self(choices.collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn of(&self, handle: Inst) -> Option<&BTreeSet<u32>> {
        self.0.get(&handle)
    }
}

struct Search<'a> {
    pool: &'a Pool,
    function: &'a Function,
    /// What the edges pass to each block parameter.
    incoming: OnceCell<SecondaryMap<Inst, Vec<Value>>>,
}

impl Search<'_> {
    /// The values of `index`, if it only chooses between constants.
    fn run(&self, index: Value) -> Option<BTreeSet<u32>> {
        let (mut constants, mut visited) = (BTreeSet::new(), FxHashSet::default());
        let mut pending = vec![index];
        while let Some(value) = pending.pop() {
            let Some(inst) = value.as_inst() else {
                constants.extend(self.pool.as_bits(value).map(|bits| bits as u32));
                continue;
            };
            if !visited.insert(inst) {
                continue;
            } else if visited.len() > MAX_VISITS {
                return None;
            }
            let data = &self.function.insts[inst];
            match data.op {
                // This is how LLVM spells `select %c, 1, 0`.
                _ if data.ty == Type::BOOL => constants.extend([0, 1]),
                Op::Select => pending.extend(&data.args[1..]),
                Op::Freeze | Op::Cast(Cast::ZeroExtend) => pending.push(data.args[0]),
                Op::Parameter if !self.incoming()[inst].is_empty() => {
                    pending.extend(&self.incoming()[inst]);
                }
                _ => return None,
            }
        }
        (!constants.is_empty()).then_some(constants)
    }

    fn incoming(&self) -> &SecondaryMap<Inst, Vec<Value>> {
        self.incoming.get_or_init(|| {
            let mut incoming: SecondaryMap<Inst, Vec<Value>> = SecondaryMap::new();
            let blocks = &self.function.blocks;
            for edge in blocks.values().flat_map(|block| &block.terminator.edges) {
                for (&parameter, &arg) in blocks[edge.target].parameters.iter().zip(&edge.args) {
                    incoming[parameter].push(arg);
                }
            }
            incoming
        })
    }
}
