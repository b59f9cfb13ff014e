//! The comparisons that must have held for control to reach an edge.

use std::iter;

use cranelift_entity::EntityRef;

use super::{Block, Function, IntPredicate, Op, Transfer, Value};
use crate::graph::{Dominators, Graph};

/// How many dominators a question looks at, which keeps it constant in time.
const SEARCH_DEPTH: usize = 32;

/// A comparison of integers that holds.
#[derive(Clone, Copy, Debug)]
pub(super) struct Guard {
    pub left: Value,
    pub predicate: IntPredicate,
    pub right: Value,
}

/// A block, and the position of an edge in its terminator.
pub(super) type Exit = (Block, usize);

pub(super) struct Guards<'a> {
    function: &'a Function,
    cfg: Graph,
    dominators: Dominators,
}

impl<'a> Guards<'a> {
    pub fn new(function: &'a Function) -> Self {
        let cfg = function.cfg();
        Self { function, dominators: Dominators::new(&cfg, 0), cfg }
    }

    /// The nearest guards of an edge, each both ways round.
    pub fn of(&self, exit: Exit) -> impl Iterator<Item = Guard> {
        let above = iter::successors(Some(exit.0.index()), |&node| self.dominators.parent(node));
        let taken = above.take(SEARCH_DEPTH).filter_map(|node| {
            let &[only] = self.cfg.predecessors(node) else { return None };
            let position = self.cfg.successors(only).iter().take(2).position(|&next| next == node);
            Some((Block::new(only), position?))
        });
        iter::once(exit).chain(taken).filter_map(|exit| self.condition(exit)).flat_map(|guard| {
            let Guard { left, predicate, right } = guard;
            [guard, Guard { left: right, predicate: swapped(predicate), right: left }]
        })
    }

    fn condition(&self, (block, edge): Exit) -> Option<Guard> {
        let Transfer::Branch(condition) = self.function.blocks[block].terminator.transfer else {
            return None;
        };
        let test = self.function.definition(condition)?;
        let (Op::IntCompare(predicate), &[left, right]) = (test.op, &test.args[..]) else {
            return None;
        };
        Some(Guard {
            left,
            predicate: if edge == 0 { predicate } else { negated(predicate) },
            right,
        })
    }
}

fn negated(predicate: IntPredicate) -> IntPredicate {
    use IntPredicate::*;
    match predicate {
        Eq => Ne,
        Ne => Eq,
        ULt => UGe,
        ULe => UGt,
        UGt => ULe,
        UGe => ULt,
        SLt => SGe,
        SLe => SGt,
        SGt => SLe,
        SGe => SLt,
    }
}

/// The predicate that says the same of the operands in the other order.
fn swapped(predicate: IntPredicate) -> IntPredicate {
    use IntPredicate::*;
    match predicate {
        Eq | Ne => predicate,
        ULt => UGt,
        ULe => UGe,
        UGt => ULt,
        UGe => ULe,
        SLt => SGt,
        SLe => SGe,
        SGt => SLt,
        SGe => SLe,
    }
}
