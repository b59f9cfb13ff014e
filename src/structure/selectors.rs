//! Emits the selectors: the variables that tell a guard which block a lane is bound for.
//!
//! Targets whose [pending edges](super::pending_edges) ever meet form a group. Each group has one
//! variable, and a number for each target. Most groups have two targets and get a boolean, which
//! needs no comparison, and can often take a branch's own condition:
//!
//! ```text
//! branch c, x, y                 selector = c;  jump merge
//!                                merge: branch selector, x, y
//! ```
//!
//! The size of a group is only known at the end, so stores and tests are first recorded, and then
//! emitted together. Every edge stores its number before it meets another, so a guard never reads a
//! stale one.

use super::order::Position;
use super::{normalize, spill};
use crate::graph::UnionFind;
use crate::ir::{Block, Builder, Function, IntPredicate, Pool, Transfer, Type, Value};

/// Taking this edge means going to `target`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Choice {
    block: Block,
    edge: usize,
    target: Position,
}

pub(super) struct Selectors {
    len: usize,
    groups: UnionFind,
    choices: Vec<Choice>,
    guards: Vec<(Block, Position)>,
}

/// The selector of a target, and the value that stands for the target in it.
#[derive(Clone, Copy)]
struct Code {
    variable: Value,
    value: Value,
}

impl Selectors {
    pub fn new(len: usize) -> Self {
        Self { len, groups: UnionFind::new(len), choices: Vec::new(), guards: Vec::new() }
    }

    /// Records that edges to the two targets meet, so that one selector must tell them apart.
    pub fn distinguish(&mut self, target: Position, other: Position) {
        self.groups.union(target, other);
    }

    /// Records that an edge stores `target` in its selector. At most one edge of a switch may.
    pub fn choose(&mut self, block: Block, edge: usize, target: Position) {
        self.choices.push(Choice { block, edge, target });
    }

    /// Records that `block` ends in a guard for `target`, the earliest target of the edges to it.
    pub fn test(&mut self, block: Block, target: Position) {
        self.guards.push((block, target));
    }

    pub fn has_guards(&self) -> bool {
        !self.guards.is_empty()
    }

    /// Emits all the recorded stores and tests.
    pub fn emit(mut self, pool: &mut Pool, function: &mut Function) {
        let codes = self.codes(pool, function);
        let code = |target: Position| codes[target].expect("its edges have met others");
        for (block, target) in self.guards {
            let Code { variable, value } = code(target);
            let mut builder = Builder::new(pool, function, block);
            let ty = builder.ty(value);
            let mut condition = builder.load(variable, ty);
            if ty != Type::BOOL {
                condition = builder.compare(IntPredicate::Eq, condition, value);
            }
            function.blocks[block].terminator.transfer = Transfer::Branch(condition);
        }

        self.choices.sort_unstable();
        for choices in self.choices.chunk_by(|a, b| a.block == b.block) {
            let mut builder = Builder::new(pool, function, choices[0].block);
            match *choices {
                [a, b] if code(a.target).variable == code(b.target).variable => {
                    store_either(&mut builder, code(a.target), code(b.target));
                }
                _ => {
                    for Code { variable, value } in choices.iter().map(|choice| code(choice.target))
                    {
                        builder.store(variable, value);
                    }
                }
            }
        }
    }

    /// The code of each target in a group. In a group of two, the earlier one is `true`.
    fn codes(&mut self, pool: &mut Pool, function: &mut Function) -> Vec<Option<Code>> {
        let mut members: Vec<_> = (0..self.len).map(|at| (self.groups.find(at), at)).collect();
        members.sort_unstable();
        let mut codes = vec![None; self.len];
        for group in members.chunk_by(|a, b| a.0 == b.0).filter(|group| group.len() > 1) {
            let ty = if group.len() == 2 { Type::BOOL } else { Type::I32 };
            let variable = spill::variable(pool, function, ty);
            for (number, &(_, target)) in (0..).zip(group.iter().rev()) {
                codes[target] = Some(Code { variable, value: pool.bits(ty, number).into() });
            }
        }
        codes
    }
}

/// Stores the code of the edge that the block's branch takes.
fn store_either(builder: &mut Builder, then: Code, otherwise: Code) {
    let terminator = &mut builder.function.blocks[builder.block].terminator;
    let condition = terminator.operand().expect("two edges belong to a branch");
    normalize::jump_if_one_target(terminator);
    let value = match (builder.ty(then.value), builder.pool.is_zero(then.value)) {
        (Type::BOOL, false) => condition,
        (Type::BOOL, true) => builder.not(condition),
        _ => builder.select(condition, then.value, otherwise.value),
    };
    builder.store(then.variable, value);
}
