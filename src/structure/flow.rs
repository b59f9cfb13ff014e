//! Edges that are on their way to their targets.
//!
//! While all the edges that meet in a block have one target, they simply pass its arguments along.
//! Where edges with different targets meet, each stores its arguments in variables, and its target
//! in a [selector](super::selectors).

use std::collections::BTreeSet;
use std::mem::{swap, take};

use cranelift_entity::SecondaryMap;
use smallvec::{SmallVec, smallvec};

use super::outline::{Outline, Position};
use super::selectors::Selectors;
use super::{normalize, spill};
use crate::ir::{Block, Builder, Edge, Function, Inst, Operands, Pool, Terminator, Type, Value};

/// An edge of the output whose target is not yet set.
#[derive(Clone, Copy)]
struct End {
    block: Block,
    edge: usize,
    /// The target whose arguments it carries, or `None` once a selector holds the target.
    target: Option<Position>,
}

/// Loose ends that will meet in one block, and the blocks that they are bound for.
#[derive(Default)]
pub(super) struct Flow {
    ends: SmallVec<[End; 2]>,
    first: Option<Position>,
    /// Kept apart from the first, so that the usual flow allocates nothing.
    later: BTreeSet<Position>,
}

impl Flow {
    /// An edge of the input.
    pub fn edge(block: Block, edge: usize, target: Position) -> Self {
        let ends = smallvec![End { block, edge, target: Some(target) }];
        Self { ends, first: Some(target), later: BTreeSet::new() }
    }

    /// The earliest target, unless the flow is empty.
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

    /// Notes that the terminator that all the ends belong to is now that of `block`.
    pub fn move_to(&mut self, block: Block) {
        self.ends.iter_mut().for_each(|end| end.block = block);
    }
}

/// Makes the edges and the blocks through which flows pass.
pub(super) struct Wiring<'a> {
    pub pool: &'a mut Pool,
    pub function: &'a mut Function,
    pub selectors: Selectors,
    outline: &'a Outline,
    /// The variable that holds each parameter's argument on the way.
    variables: SecondaryMap<Inst, Option<Value>>,
}

impl<'a> Wiring<'a> {
    pub fn new(pool: &'a mut Pool, function: &'a mut Function, outline: &'a Outline) -> Self {
        let selectors = Selectors::new(outline.nodes.len());
        Self { pool, function, selectors, outline, variables: SecondaryMap::new() }
    }

    /// A new block, which is next in the order.
    pub fn add_block(&mut self, terminator: Terminator) -> Block {
        let block = normalize::add_block(self.function, terminator);
        self.function.order.push(block);
        block
    }

    /// Adds `other` to `flow`. Of their two sets of targets, only the smaller is walked.
    pub fn join(&mut self, flow: &mut Flow, mut other: Flow) {
        let (Some(first), Some(second)) = (flow.first, other.first) else {
            if flow.first.is_none() {
                *flow = other;
            }
            return;
        };
        flow.ends.extend(other.ends);
        if flow.later.len() < other.later.len() {
            swap(&mut flow.later, &mut other.later);
        }
        flow.later.extend(other.later);
        if first != second {
            self.selectors.tell_apart(first, second);
            flow.first = Some(first.min(second));
            flow.later.insert(first.max(second));
        }
    }

    /// Ends a flow with one target at that target, and returns its position.
    pub fn arrive(&mut self, flow: Flow) -> Position {
        let target = flow.only().expect("a guard has singled out the target");
        self.pass_arguments(&flow, target, self.outline.nodes[target].block);
        target
    }

    /// Lets the ends meet in a new block, whose jump is then the only end.
    pub fn gather(&mut self, flow: &mut Flow) -> Block {
        let End { block: source, edge, target: carried } = flow.ends[0];
        let (block, target) = match flow.only() {
            Some(target) if flow.ends.iter().any(|end| end.block != source) => {
                let block =
                    normalize::add_forwarder(self.function, self.outline.nodes[target].block);
                self.function.order.push(block);
                self.pass_arguments(flow, target, block);
                (block, Some(target))
            }
            only => {
                if only.is_none() {
                    self.store_targets(flow);
                }
                let onward = self.function.blocks[source].terminator.edges[edge].clone();
                let block = self.add_block(Terminator::jump(onward));
                flow.ends.iter().for_each(|&end| *self.edge(end) = Edge::new(block, &[]));
                (block, only.and(carried))
            }
        };
        flow.ends = smallvec![End { block, edge: 0, target }];
        block
    }

    /// Ends `block`, where `flow` has just gathered, with a branch that splits off its first target.
    pub fn guard(&mut self, block: Block, mut flow: Flow) -> [Flow; 2] {
        let first = flow.first.expect("there are several targets");
        self.selectors.test(block, first);
        let (unknown, edge) = (self.pool.undef(Type::BOOL).into(), Edge::new(block, &[]));
        self.function.blocks[block].terminator = Terminator::branch(unknown, edge.clone(), edge);
        let ends = |edge| smallvec![End { block, edge, target: None }];
        [
            Flow { ends: ends(0), first: Some(first), later: BTreeSet::new() },
            Flow { ends: ends(1), first: flow.later.pop_first(), later: flow.later },
        ]
    }

    /// Points the ends at `block`, which takes the same arguments as `target`.
    fn pass_arguments(&mut self, flow: &Flow, target: Position, block: Block) {
        for &end in &flow.ends {
            self.edge(end).target = block;
            if end.target.is_none() {
                let loads = self.parameters(target).into_iter().map(|parameter| {
                    let (variable, ty) =
                        (self.variable(parameter), self.function.insts[parameter].ty);
                    Builder::new(self.pool, self.function, end.block).load(variable, ty)
                });
                self.edge(end).args = loads.collect::<Operands>();
            }
        }
    }

    /// The stores run even if another edge of their block is taken. That is harmless: only a lane
    /// that is on its way reads the variables, and such a lane runs no block of the input.
    fn store_targets(&mut self, flow: &Flow) {
        let mut previous = None;
        for &end in &flow.ends {
            let Some(target) = end.target else { continue };
            let args = take(&mut self.edge(end).args);
            if previous.replace((end.block, target)) == Some((end.block, target)) {
                continue;
            }
            self.selectors.choose(end.block, end.edge, target);
            for (parameter, arg) in self.parameters(target).into_iter().zip(args) {
                if !self.pool.is_undef(arg) {
                    let variable = self.variable(parameter);
                    Builder::new(self.pool, self.function, end.block).store(variable, arg);
                }
            }
        }
    }

    fn edge(&mut self, end: End) -> &mut Edge {
        &mut self.function.blocks[end.block].terminator.edges[end.edge]
    }

    fn parameters(&self, target: Position) -> SmallVec<[Inst; 4]> {
        SmallVec::from_slice(&self.function.blocks[self.outline.nodes[target].block].parameters)
    }

    fn variable(&mut self, parameter: Inst) -> Value {
        let ty = self.function.insts[parameter].ty;
        *self.variables[parameter]
            .get_or_insert_with(|| spill::variable(self.pool, self.function, ty))
    }
}
