//! Nests the blocks of a [`BlockOrder`] into selections, switches and loops.
//!
//! One walk keeps a stack of open constructs, each of which covers a range of positions. An edge to
//! a block beyond that range takes the furthest [`Exit`] that SPIR-V allows, and is
//! [pending](super::pending_edges) there until the construct closes. If the edges at a merge block
//! have different targets, a guard splits off the first, and is then treated like any other branch:
//!
//! ```text
//! a: branch p, b, c              a;
//! b: branch q, c, d              if (p) { b; selector = q; } else { selector = true; }
//! c: jump d                      if (selector) c;
//! d: return                      d;
//! ```
//!
//! No other edges are made, so the result obeys SPIR-V's rules by construction. And all edges to a
//! block have gathered before it is emitted, so it runs once for all the lanes that reach it.

use std::mem::take;

use smallvec::{SmallVec, smallvec};

use super::order::{BlockOrder, Loop, Position};
use super::pending_edges::{PendingEdges, Router};
use super::regions::RegionNode;
use super::selectors::Selectors;
use crate::ir::{Block, Edge, Function, Merge, Pool, Terminator, Transfer, Type};

/// The forward edges of a terminator, grouped by target, in order of position.
type Sides = SmallVec<[PendingEdges; 2]>;

#[derive(Clone, Copy)]
enum Kind {
    Selection,
    Switch,
    Loop(Loop),
}

struct Construct {
    kind: Kind,
    header: Block,
    /// The first position after it.
    end: Position,
    /// The edges to the arms that are yet to be emitted, last first. A loop's one arm is its latch.
    arms: Sides,
    /// The edges to its merge block.
    exits: PendingEdges,
    /// The depth of the nearest loop, which may be this.
    nearest_loop: Option<usize>,
    /// How many more loops may nest inside it.
    inner_loops: usize,
    /// The depth of the nearest switch inside that loop.
    nearest_switch: Option<usize>,
}

/// A way out of the construct at some depth.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Exit {
    Merge(usize),
    Continue(usize),
}

struct ConstructBuilder<'a> {
    router: Router<'a>,
    order: &'a BlockOrder,
    constructs: Vec<Construct>,
    /// The position to be emitted next.
    next: Position,
    /// The depth of the function's deepest loop.
    loop_depth: usize,
    flat_depth: usize,
}

/// Sets the function's order and merges. The guards get their conditions from [`Selectors::emit`].
///
/// Where the constructs could otherwise nest deeper than `flat_depth`, an arm holds only one block or
/// loop, so selections nest no further.
pub(super) fn run(
    pool: &mut Pool,
    function: &mut Function,
    order: &BlockOrder,
    loop_depth: usize,
    flat_depth: usize,
) -> Selectors {
    function.order = Vec::with_capacity(order.blocks.len());
    let router = Router::new(pool, function, order);
    let mut builder =
        ConstructBuilder { router, order, constructs: Vec::new(), next: 0, loop_depth, flat_depth };
    let mut onward = builder.emit(0);
    loop {
        onward = match onward {
            Some(pending) => {
                let position = builder.router.arrive(pending);
                builder.emit(position)
            }
            None if builder.constructs.is_empty() => return builder.router.selectors,
            None => builder.resume(),
        };
    }
}

/// Methods that return edges give those to the next block, or `None` if the current arm ends.
impl ConstructBuilder<'_> {
    /// Appends the block at `position` to the function, and opens the constructs that it heads.
    fn emit(&mut self, position: Position) -> Option<PendingEdges> {
        debug_assert_eq!(position, self.next);
        self.next = position + 1;
        let ordered = &self.order.blocks[position];
        self.router.function.order.push(ordered.block);
        self.terminator(ordered.block).hints.unroll = None;
        if let Some(own) = ordered.heads {
            self.open(Kind::Loop(own), ordered.block, own.latch + 1);
        }
        let block = self.wrap(RegionNode::block(ordered.block), ordered.block);
        let sides = self.sides(block);
        let terminator = self.terminator(block);
        let is_hinted = terminator.hints.flatten.is_some();
        match terminator.transfer {
            Transfer::Switch(..) => self.fork(Kind::Switch, block, sides),
            // Only a header can carry a hint. A latch, whose back edge is no side, cannot be one.
            Transfer::Branch(_) if is_hinted && sides.len() == 2 => {
                self.fork(Kind::Selection, block, sides)
            }
            _ => self.branch(block, sides),
        }
    }

    /// The forward edges of `block`.
    fn sides(&mut self, block: Block) -> Sides {
        let edges = self.router.function.blocks[block].terminator.edges.iter();
        let targets = edges.map(|edge| self.order.positions[edge.target]).zip(0..);
        let mut targets: SmallVec<[(Position, usize); 2]> = targets.collect();
        targets.retain(|&mut (target, _)| target >= self.next);
        targets.sort_unstable();
        let mut sides = Sides::new();
        for (target, edge) in targets {
            let pending = PendingEdges::edge(block, edge, target);
            match sides.last_mut() {
                Some(last) if last.first() == Some(target) => self.router.join(last, pending),
                _ => sides.push(pending),
            }
        }
        sides
    }

    /// Routes a jump or a two-way branch. That needs no construct if one side leaves an open one.
    fn branch(&mut self, block: Block, sides: Sides) -> Option<PendingEdges> {
        if sides.len() == 2 && sides.iter().all(|side| self.exit_for(side).is_none()) {
            return self.fork(Kind::Selection, block, sides);
        }
        let mut onward = None;
        for side in sides {
            match self.exit_for(&side) {
                Some(exit) => self.leave(exit, side),
                None => onward = Some(side),
            }
        }
        onward
    }

    /// Opens a selection or switch. The sides that lead to the next positions become its arms, and
    /// the others leave it.
    fn fork(&mut self, kind: Kind, block: Block, sides: Sides) -> Option<PendingEdges> {
        let header = self.free_terminator(block);
        let (mut arms, mut others, mut end) = (Sides::new(), Sides::new(), self.next);
        for mut side in sides {
            side.move_to(header);
            let is_guarded = matches!(kind, Kind::Selection) && end == self.next;
            if side.only() == Some(end)
                && self.exit_for(&side).is_none()
                && (is_guarded || self.order.blocks[end].is_arm)
            {
                end = self.end_of_arm(end);
                arms.push(side);
            } else {
                others.push(side);
            }
        }
        arms.reverse();
        self.open(kind, header, end).arms = arms;

        // A header may lead only to its arms and its merge, and can store only one target in a
        // selector. So all other sides but one get a block of their own.
        let mut direct = Some(Exit::Merge(self.constructs.len() - 1));
        for mut side in others {
            let exit = self.exit_for(&side).expect("a side that is no arm lies beyond the arms");
            if direct.take_if(|direct| *direct == exit).is_none() {
                self.router.gather(&mut side);
            }
            self.leave(exit, side);
        }
        None
    }

    /// The position after the arm that starts at `position`.
    fn end_of_arm(&self, position: Position) -> Position {
        let ordered = &self.order.blocks[position];
        if self.is_flat() {
            ordered.heads.map_or(position, |own| own.latch) + 1
        } else {
            ordered.end
        }
    }

    /// Goes on with the innermost construct's next arm, or else closes it.
    fn resume(&mut self) -> Option<PendingEdges> {
        let construct = self.constructs.last_mut().expect("a construct is open");
        if let Some(arm) = construct.arms.pop() {
            let is_loop = matches!(construct.kind, Kind::Loop(_));
            if is_loop || !construct.arms.is_empty() || construct.exits.first().is_some() {
                return Some(arm);
            }
            // Nothing else reaches the merge block, so the last arm can be that.
            construct.exits = arm;
        }
        let Construct { kind, header, mut exits, .. } = self.constructs.pop()?;
        if exits.first().is_none() {
            let merge = self.router.add_block(Terminator::default());
            self.close(kind, header, merge);
            return None;
        }
        if let (Some(target), None) = (exits.only(), self.exit_for(&exits)) {
            self.close(kind, header, self.order.blocks[target].block);
            return Some(exits);
        }
        let mut merge = self.router.gather(&mut exits);
        self.close(kind, header, merge);
        if matches!(kind, Kind::Loop(_)) {
            merge = self.wrap(RegionNode::whole_loop(header), merge);
            exits.move_to(merge);
        }
        self.dispatch(merge, exits)
    }

    /// Routes the edges that have met in `block`: all by one exit if they agree, or else by a
    /// guard.
    fn dispatch(&mut self, block: Block, pending: PendingEdges) -> Option<PendingEdges> {
        let exit = self.exit_to(pending.first()?, true);
        let later = pending.later();
        let exit_of_rest = later.first().map_or(exit, |&next| self.exit_to(next, later.len() == 1));
        if let Some(exit) = exit.filter(|_| exit == exit_of_rest) {
            self.leave(exit, pending);
            return None;
        }
        let sides = self.router.guard(block, pending);
        self.branch(block, sides.into())
    }

    fn exit_for(&self, pending: &PendingEdges) -> Option<Exit> {
        self.exit_to(pending.first()?, pending.later().is_empty())
    }

    /// The furthest exit that does not pass `target`, if that lies outside the current arm.
    /// Unless the target `is_alone`, later ones share the exit, which rules out a `continue`.
    fn exit_to(&self, target: Position, is_alone: bool) -> Option<Exit> {
        let innermost = self.constructs.last()?;
        // SPIR-V allows a `continue` from inside a switch, but Mesa's drivers miscompile some.
        if let Some(depth) = innermost.nearest_loop
            && is_alone
            && innermost.nearest_switch.is_none()
            && target + 1 == self.constructs[depth].end
        {
            return Some(Exit::Continue(depth));
        }
        let depths =
            [innermost.nearest_loop, innermost.nearest_switch, Some(self.constructs.len() - 1)];
        depths.into_iter().flatten().find(|&at| target >= self.constructs[at].end).map(Exit::Merge)
    }

    /// Makes the edges wait at the merge block or the latch that `exit` leads to.
    fn leave(&mut self, exit: Exit, pending: PendingEdges) {
        match exit {
            Exit::Merge(depth) => self.router.join(&mut self.constructs[depth].exits, pending),
            Exit::Continue(depth) => match self.constructs[depth].arms.first_mut() {
                Some(latch) => self.router.join(latch, pending),
                None => self.constructs[depth].arms.push(pending),
            },
        }
    }

    fn open(&mut self, kind: Kind, header: Block, end: Position) -> &mut Construct {
        let depth = self.constructs.len();
        let outer = self.constructs.last();
        let outer_loop = outer.and_then(|outer| outer.nearest_loop);
        let (nearest_loop, nearest_switch) = match kind {
            Kind::Selection => (outer_loop, outer.and_then(|outer| outer.nearest_switch)),
            Kind::Switch => (outer_loop, Some(depth)),
            Kind::Loop(_) => (Some(depth), None),
        };
        let inner_loops = self.inner_loops() - usize::from(matches!(kind, Kind::Loop(_)));
        let (arms, exits) = (Sides::new(), PendingEdges::default());
        let construct =
            Construct { kind, header, end, arms, exits, nearest_loop, inner_loops, nearest_switch };
        self.constructs.push(construct);
        &mut self.constructs[depth]
    }

    fn close(&mut self, kind: Kind, header: Block, merge: Block) {
        let header = &mut self.router.function.blocks[header];
        header.merge = Some(match kind {
            Kind::Selection | Kind::Switch => Merge::Selection { merge },
            Kind::Loop(Loop { latch, unroll }) => {
                header.terminator.hints.unroll = unroll;
                Merge::Loop { merge, continue_target: self.order.blocks[latch].block }
            }
        });
    }

    /// Opens the [wrapper](super::wrappers) of `node`, if it has one, before the terminator of
    /// `block`. Returns the block that then has that terminator.
    fn wrap(&mut self, node: RegionNode, block: Block) -> Block {
        let Some(join) = self.order.wrappers[node].filter(|_| !self.is_flat()) else {
            return block;
        };
        let header = self.free_terminator(block);
        let transfer = Transfer::Switch(self.router.pool.zero(Type::I32).into(), Vec::new());
        self.open(Kind::Switch, header, self.order.positions[join]);
        self.move_terminator(header, transfer)
    }

    /// A block with the terminator of `block` that heads no construct yet.
    fn free_terminator(&mut self, block: Block) -> Block {
        let is_header = self.constructs.last().is_some_and(|construct| construct.header == block);
        if is_header { self.move_terminator(block, Transfer::Jump) } else { block }
    }

    /// Moves the terminator of `block` to a new block, to which `transfer` then leads.
    fn move_terminator(&mut self, block: Block, transfer: Transfer) -> Block {
        let terminator = take(self.terminator(block));
        let origin = terminator.origin;
        let moved = self.router.add_block(terminator);
        let link = Terminator::new(transfer, smallvec![Edge::new(moved, &[])]);
        *self.terminator(block) = Terminator { origin, ..link };
        moved
    }

    fn terminator(&mut self, block: Block) -> &mut Terminator {
        &mut self.router.function.blocks[block].terminator
    }

    fn inner_loops(&self) -> usize {
        self.constructs.last().map_or(self.loop_depth, |construct| construct.inner_loops)
    }

    /// Loops must nest, so each keeps a level for itself and one for its guard.
    fn is_flat(&self) -> bool {
        self.constructs.len() + 2 * self.inner_loops() >= self.flat_depth
    }
}
