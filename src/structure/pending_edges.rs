//! Routes the edges that cannot go straight to their targets.
//!
//! An edge that leaves a construct must pass its merge block, and perhaps those of outer
//! constructs. Until it reaches its target it is *pending*, and edges that wait for the same merge
//! block form a set. If all have one target, the merge block just passes that target's arguments
//! on. Otherwise each edge stores its arguments in variables, and its target in a
//! [selector](super::selectors):
//!
//! ```text
//! a: jump x(1)                   a: argument = 1;  selector = x;  jump merge
//! b: jump y                      b: selector = y;  jump merge
//!                                merge: branch selector == x, x(argument), y
//! ```
//!
//! A lane runs no block of the input while its edge is pending, so nothing overwrites those
//! variables before they are read. Sets are joined small into large, which keeps the work
//! near-linear.

use std::collections::BTreeSet;
use std::mem::{swap, take};

use cranelift_entity::SecondaryMap;
use smallvec::{SmallVec, smallvec};

use super::order::{BlockOrder, Position};
use super::selectors::Selectors;
use super::{normalize, spill};
use crate::ir::{Block, Builder, Edge, Function, Inst, Operands, Pool, Terminator, Type, Value};

/// An edge of the output whose target is not yet set.
#[derive(Clone, Copy)]
struct PendingEdge {
    block: Block,
    edge: usize,
    /// The target whose arguments it carries, or `None` once a selector holds the target.
    target: Option<Position>,
}

/// Edges that will meet in one block, and the blocks of the input that they are bound for.
#[derive(Default)]
pub(super) struct PendingEdges {
    edges: SmallVec<[PendingEdge; 2]>,
    first: Option<Position>,
    /// Kept apart from the first, so that the usual set with one target allocates nothing.
    later: BTreeSet<Position>,
}

impl PendingEdges {
    /// An edge of the input.
    pub fn edge(block: Block, edge: usize, target: Position) -> Self {
        let edges = smallvec![PendingEdge { block, edge, target: Some(target) }];
        Self { edges, first: Some(target), later: BTreeSet::new() }
    }

    /// The earliest target, unless there are no edges.
    pub fn first(&self) -> Option<Position> {
        self.first
    }

    /// The other targets, in order.
    pub fn later(&self) -> &BTreeSet<Position> {
        &self.later
    }

    /// The target, if there is exactly one.
    pub fn only(&self) -> Option<Position> {
        self.first.filter(|_| self.later.is_empty())
    }

    /// Notes that the edges, which are all of one terminator, have moved with it to `block`.
    pub fn move_to(&mut self, block: Block) {
        self.edges.iter_mut().for_each(|each| each.block = block);
    }
}

/// Points pending edges at their next blocks, and makes the blocks in which they meet.
pub(super) struct Router<'a> {
    pub pool: &'a mut Pool,
    pub function: &'a mut Function,
    pub selectors: Selectors,
    order: &'a BlockOrder,
    /// The variable that holds each parameter's argument on the way.
    variables: SecondaryMap<Inst, Option<Value>>,
}

impl<'a> Router<'a> {
    pub fn new(pool: &'a mut Pool, function: &'a mut Function, order: &'a BlockOrder) -> Self {
        let selectors = Selectors::new(order.blocks.len());
        Self { pool, function, selectors, order, variables: SecondaryMap::new() }
    }

    /// A new block, which is next in the order.
    pub fn add_block(&mut self, terminator: Terminator) -> Block {
        let block = normalize::add_block(self.function, terminator);
        self.function.order.push(block);
        block
    }

    /// Adds `other` to `pending`. Of their two sets of targets, only the smaller is walked.
    pub fn join(&mut self, pending: &mut PendingEdges, mut other: PendingEdges) {
        let (Some(first), Some(second)) = (pending.first, other.first) else {
            if pending.first.is_none() {
                *pending = other;
            }
            return;
        };
        pending.edges.extend(other.edges);
        if pending.later.len() < other.later.len() {
            swap(&mut pending.later, &mut other.later);
        }
        pending.later.extend(other.later);
        if first != second {
            self.selectors.distinguish(first, second);
            pending.first = Some(first.min(second));
            pending.later.insert(first.max(second));
        }
    }

    /// Points the edges at their only target, and returns its position.
    pub fn arrive(&mut self, pending: PendingEdges) -> Position {
        let target = pending.only().expect("a guard has singled out the target");
        self.pass_arguments(&pending, target, self.order.blocks[target].block);
        target
    }

    /// Lets the edges meet in a new block, whose jump is then the only pending edge.
    pub fn gather(&mut self, pending: &mut PendingEdges) -> Block {
        let PendingEdge { block: source, edge, target: carried } = pending.edges[0];
        let (block, target) = match pending.only() {
            Some(target) if pending.edges.iter().any(|each| each.block != source) => {
                let block = self.function.add_forwarder(self.order.blocks[target].block);
                self.function.order.push(block);
                self.pass_arguments(pending, target, block);
                (block, Some(target))
            }
            only => {
                if only.is_none() {
                    self.store_targets(pending);
                }
                let onward = self.function.blocks[source].terminator.edges[edge].clone();
                let block = self.add_block(Terminator::jump(onward));
                pending.edges.iter().for_each(|&each| *self.edge(each) = Edge::new(block, &[]));
                (block, only.and(carried))
            }
        };
        pending.edges = smallvec![PendingEdge { block, edge: 0, target }];
        block
    }

    /// Ends `block`, where the edges have just gathered, with a branch that splits off its first
    /// target.
    pub fn guard(&mut self, block: Block, mut pending: PendingEdges) -> [PendingEdges; 2] {
        let first = pending.first.expect("there are several targets");
        self.selectors.test(block, first);
        let (unknown, edge) = (self.pool.undef(Type::BOOL).into(), Edge::new(block, &[]));
        self.function.blocks[block].terminator = Terminator::branch(unknown, edge.clone(), edge);
        let edges = |edge| smallvec![PendingEdge { block, edge, target: None }];
        [
            PendingEdges { edges: edges(0), first: Some(first), later: BTreeSet::new() },
            PendingEdges {
                edges: edges(1),
                first: pending.later.pop_first(),
                later: pending.later,
            },
        ]
    }

    /// Points the edges at `block`, which takes the same arguments as `target`.
    fn pass_arguments(&mut self, pending: &PendingEdges, target: Position, block: Block) {
        for &each in &pending.edges {
            self.edge(each).target = block;
            if each.target.is_none() {
                let loads = self.parameters(target).into_iter().map(|parameter| {
                    let (variable, ty) =
                        (self.variable(parameter), self.function.insts[parameter].ty);
                    Builder::new(self.pool, self.function, each.block).load(variable, ty)
                });
                self.edge(each).args = loads.collect::<Operands>();
            }
        }
    }

    /// Moves each edge's arguments and target into variables.
    ///
    /// The stores run even if another edge of their block is taken. That is harmless: a lane reads
    /// the variables only while its own edge is pending, and has then stored them last.
    fn store_targets(&mut self, pending: &PendingEdges) {
        let mut previous = None;
        for &each in &pending.edges {
            let Some(target) = each.target else { continue };
            let args = take(&mut self.edge(each).args);
            if previous.replace((each.block, target)) == Some((each.block, target)) {
                continue;
            }
            self.selectors.choose(each.block, each.edge, target);
            for (parameter, arg) in self.parameters(target).into_iter().zip(args) {
                if !self.pool.is_undef(arg) {
                    let variable = self.variable(parameter);
                    Builder::new(self.pool, self.function, each.block).store(variable, arg);
                }
            }
        }
    }

    fn edge(&mut self, each: PendingEdge) -> &mut Edge {
        &mut self.function.blocks[each.block].terminator.edges[each.edge]
    }

    fn parameters(&self, target: Position) -> SmallVec<[Inst; 4]> {
        SmallVec::from_slice(&self.function.blocks[self.order.blocks[target].block].parameters)
    }

    fn variable(&mut self, parameter: Inst) -> Value {
        let ty = self.function.insts[parameter].ty;
        *self.variables[parameter]
            .get_or_insert_with(|| spill::variable(self.pool, self.function, ty))
    }
}
