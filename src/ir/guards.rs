//! The comparisons that must have held for control to reach an edge or a block.

use std::iter;

use cranelift_entity::EntityRef;
use smallvec::{SmallVec, smallvec};

use super::{Binary, Block, Function, IntPredicate, Op, Pool, Transfer, Value};
use crate::graph::{Dominators, Graph};

/// How many dominators a question looks at, which keeps it constant in time.
const SEARCH_DEPTH: usize = 32;

/// How many terms of one condition it looks at.
const MAX_TERMS: usize = 8;

/// A comparison of integers that holds.
#[derive(Clone, Copy, Debug)]
pub(super) struct Guard {
    pub left: Value,
    pub predicate: IntPredicate,
    pub right: Value,
}

/// A block, and the position of an edge in its terminator.
pub(super) type Exit = (Block, usize);

/// Finds the edges that every path to a block takes.
pub(super) struct DominatingEdges {
    cfg: Graph,
    dominators: Dominators,
}

impl DominatingEdges {
    pub fn new(function: &Function) -> Self {
        let cfg = function.cfg();
        Self { dominators: Dominators::new(&cfg, 0), cfg }
    }

    /// The nearest ones first.
    pub fn of(&self, block: Block) -> impl Iterator<Item = Exit> {
        let above = iter::successors(Some(block.index()), |&node| self.dominators.parent(node));
        above.take(SEARCH_DEPTH).filter_map(|node| {
            let &[only] = self.cfg.predecessors(node) else { return None };
            let position = self.cfg.successors(only).iter().take(2).position(|&next| next == node);
            Some((Block::new(only), position?))
        })
    }
}

impl Guard {
    /// What taking an edge implies: its branch's comparison, or each one in a conjunction. Each is
    /// listed both ways round.
    pub fn on_edge(pool: &Pool, function: &Function, (block, edge): Exit) -> SmallVec<[Self; 2]> {
        let mut guards = SmallVec::new();
        let Transfer::Branch(condition) = function.blocks[block].terminator.transfer else {
            return guards;
        };
        // Every term has the value of the whole condition.
        let holds = edge == 0;
        let mut terms: SmallVec<[Value; 4]> = smallvec![condition];
        let is_opposite = |arm| pool.as_bits(arm) == Some(u64::from(!holds));
        for _ in 0..MAX_TERMS {
            let Some(term) = terms.pop() else { break };
            let Some(data) = function.definition(term) else { continue };
            match (data.op, &data.args[..], holds) {
                (Op::IntCompare(predicate), &[left, right], _) => {
                    let predicate = if holds { predicate } else { negated(predicate) };
                    guards.push(Self { left, predicate, right });
                    guards.push(Self { left: right, predicate: swapped(predicate), right: left });
                }
                (Op::Binary(Binary::And), &[a, b], true)
                | (Op::Binary(Binary::Or), &[a, b], false) => {
                    terms.extend([a, b]);
                }
                (Op::Select, &[a, b, other], true) | (Op::Select, &[a, other, b], false)
                    if is_opposite(other) =>
                {
                    terms.extend([a, b]);
                }
                _ => {}
            }
        }
        guards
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
