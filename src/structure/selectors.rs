//! The variables that tell a guard where a lane is going.
//!
//! Targets whose edges ever meet form a group, and each group has one variable. Most groups have
//! two targets and get a boolean, which needs no comparison. That is only known at the end, so the
//! stores and tests are first noted, and then emitted together.

use super::outline::Position;
use super::partition::Partition;
use super::{normalize, spill};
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
    groups: Partition,
    choices: Vec<Choice>,
    guards: Vec<(Block, Position)>,
}

/// How a target is written down.
#[derive(Clone, Copy)]
struct Code {
    variable: Value,
    value: Value,
}

impl Selectors {
    pub fn new(len: usize) -> Self {
        Self { len, groups: Partition::new(len), choices: Vec::new(), guards: Vec::new() }
    }

    pub fn tell_apart(&mut self, target: Position, other: Position) {
        self.groups.unite(target, other);
    }

    /// Of a switch, at most one edge may be noted.
    pub fn choose(&mut self, block: Block, edge: usize, target: Position) {
        self.choices.push(Choice { block, edge, target });
    }

    /// Notes that the branch of `block` asks for `target`, the earliest of those that reach it.
    pub fn test(&mut self, block: Block, target: Position) {
        self.guards.push((block, target));
    }

    pub fn has_guards(&self) -> bool {
        !self.guards.is_empty()
    }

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
        let mut members: Vec<_> = (0..self.len).map(|at| (self.groups.leader(at), at)).collect();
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
