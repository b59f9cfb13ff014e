//! Strings the blocks of an [`Outline`] together into constructs.
//!
//! The walk keeps a stack of open constructs, each of which covers a range of positions. An edge to
//! a block beyond that range takes the furthest [`Exit`] that SPIR-V allows, and waits there until
//! the construct closes. If the edges at a merge block have different targets, a guard splits off
//! the first, and is then treated like any other branch.
//!
//! No other edges are made, so the result obeys SPIR-V's rules by construction. And all edges to a
//! block have gathered before it is emitted, so it runs once for all the lanes that reach it.

use std::mem::take;

use smallvec::{SmallVec, smallvec};

use super::flow::{Flow, Wiring};
use super::loops::Site;
use super::outline::{Loop, Outline, Position};
use super::selectors::Selectors;
use crate::ir::{Block, Edge, Function, Merge, Pool, Terminator, Transfer, Type};

/// The edges of a terminator, one flow for each target, in order of position.
type Sides = SmallVec<[Flow; 2]>;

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
    exits: Flow,
    /// The depth of the nearest loop, which may be this.
    nearest_loop: Option<usize>,
    /// The depth of the nearest switch inside that loop.
    nearest_switch: Option<usize>,
}

/// A way out of the construct at some depth.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Exit {
    Merge(usize),
    Continue(usize),
}

struct Sequencer<'a> {
    wiring: Wiring<'a>,
    outline: &'a Outline,
    constructs: Vec<Construct>,
    /// The position to be emitted next.
    next: Position,
    flat_depth: usize,
}

/// Sets the function's order and merges. The guards have no conditions until the result is emitted.
///
/// From `flat_depth` on, an arm holds only one block or loop, so selections nest no further.
pub(super) fn run(
    pool: &mut Pool,
    function: &mut Function,
    outline: &Outline,
    flat_depth: usize,
) -> Selectors {
    function.order = Vec::with_capacity(outline.nodes.len());
    let wiring = Wiring::new(pool, function, outline);
    let mut sequencer = Sequencer { wiring, outline, constructs: Vec::new(), next: 0, flat_depth };
    let mut onward = sequencer.emit(0);
    loop {
        onward = match onward {
            Some(flow) => {
                let position = sequencer.wiring.arrive(flow);
                sequencer.emit(position)
            }
            None if sequencer.constructs.is_empty() => return sequencer.wiring.selectors,
            None => sequencer.resume(),
        };
    }
}

/// Methods that return a flow give the edges to the next block, or `None` if the current arm ends.
impl Sequencer<'_> {
    fn emit(&mut self, position: Position) -> Option<Flow> {
        debug_assert_eq!(position, self.next);
        self.next = position + 1;
        let node = &self.outline.nodes[position];
        self.wiring.function.order.push(node.block);
        self.terminator(node.block).hints.unroll = None;
        if let Some(own) = node.heads {
            self.open(Kind::Loop(own), node.block, own.latch + 1);
        }
        let block = self.enclose(Site::block(node.block), node.block);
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
        let edges = self.wiring.function.blocks[block].terminator.edges.iter();
        let targets = edges.map(|edge| self.outline.positions[edge.target]).zip(0..);
        let mut targets: SmallVec<[(Position, usize); 2]> = targets.collect();
        targets.retain(|&mut (target, _)| target >= self.next);
        targets.sort_unstable();
        let mut sides = Sides::new();
        for (target, edge) in targets {
            let flow = Flow::edge(block, edge, target);
            match sides.last_mut() {
                Some(last) if last.first() == Some(target) => self.wiring.join(last, flow),
                _ => sides.push(flow),
            }
        }
        sides
    }

    /// A branch needs no construct of its own if a side leaves one that is open.
    fn branch(&mut self, block: Block, sides: Sides) -> Option<Flow> {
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

    /// Opens a construct whose arms are the sides that lead to the next positions.
    fn fork(&mut self, kind: Kind, block: Block, sides: Sides) -> Option<Flow> {
        let header = self.free_terminator(block);
        let (mut arms, mut others, mut end) = (Sides::new(), Sides::new(), self.next);
        for mut side in sides {
            side.move_to(header);
            let is_guarded = matches!(kind, Kind::Selection) && end == self.next;
            if side.only() == Some(end)
                && self.exit_for(&side).is_none()
                && (is_guarded || self.outline.nodes[end].is_arm)
            {
                end = self.end_of_arm(end);
                arms.push(side);
            } else {
                others.push(side);
            }
        }
        arms.reverse();
        self.open(kind, header, end).arms = arms;

        // A header leads only to its arms and its merge, and can name one target in a selector.
        let mut direct = Some(Exit::Merge(self.constructs.len() - 1));
        for mut side in others {
            let exit = self.exit_for(&side).expect("a side that is no arm lies beyond the arms");
            if direct.take_if(|direct| *direct == exit).is_none() {
                self.wiring.gather(&mut side);
            }
            self.leave(exit, side);
        }
        None
    }

    fn end_of_arm(&self, position: Position) -> Position {
        let node = &self.outline.nodes[position];
        if self.is_flat() { node.heads.map_or(position, |own| own.latch) + 1 } else { node.end }
    }

    /// Goes on with the innermost construct's next arm, or else closes it.
    fn resume(&mut self) -> Option<Flow> {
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
            let merge = self.wiring.add_block(Terminator::default());
            self.close(kind, header, merge);
            return None;
        }
        if let (Some(target), None) = (exits.only(), self.exit_for(&exits)) {
            self.close(kind, header, self.outline.nodes[target].block);
            return Some(exits);
        }
        let mut merge = self.wiring.gather(&mut exits);
        self.close(kind, header, merge);
        if matches!(kind, Kind::Loop(_)) {
            merge = self.enclose(Site::whole_loop(header), merge);
            exits.move_to(merge);
        }
        self.dispatch(merge, exits)
    }

    /// Sends on a flow that has gathered in `block`.
    fn dispatch(&mut self, block: Block, flow: Flow) -> Option<Flow> {
        let exit = self.exit_to(flow.first()?, true);
        let later = flow.later();
        let exit_of_rest = later.first().map_or(exit, |&next| self.exit_to(next, later.len() == 1));
        if let Some(exit) = exit.filter(|_| exit == exit_of_rest) {
            self.leave(exit, flow);
            return None;
        }
        let sides = self.wiring.guard(block, flow);
        self.branch(block, sides.into())
    }

    fn exit_for(&self, flow: &Flow) -> Option<Exit> {
        self.exit_to(flow.first()?, flow.later().is_empty())
    }

    /// The furthest exit that does not pass `target`, if that lies outside the current arm.
    /// Unless it `is_alone`, later targets take the same way.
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

    fn leave(&mut self, exit: Exit, flow: Flow) {
        match exit {
            Exit::Merge(depth) => self.wiring.join(&mut self.constructs[depth].exits, flow),
            Exit::Continue(depth) => match self.constructs[depth].arms.first_mut() {
                Some(latch) => self.wiring.join(latch, flow),
                None => self.constructs[depth].arms.push(flow),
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
        let (arms, exits) = (Sides::new(), Flow::default());
        let construct = Construct { kind, header, end, arms, exits, nearest_loop, nearest_switch };
        self.constructs.push(construct);
        &mut self.constructs[depth]
    }

    fn close(&mut self, kind: Kind, header: Block, merge: Block) {
        let header = &mut self.wiring.function.blocks[header];
        header.merge = Some(match kind {
            Kind::Selection | Kind::Switch => Merge::Selection { merge },
            Kind::Loop(Loop { latch, unroll }) => {
                header.terminator.hints.unroll = unroll;
                Merge::Loop { merge, continue_target: self.outline.nodes[latch].block }
            }
        });
    }

    /// Opens the [shortcut](super::shortcuts) of `site`, if it has one, before the terminator of
    /// `block`. Returns the block that then has that terminator.
    fn enclose(&mut self, site: Site, block: Block) -> Block {
        let Some(join) = self.outline.shortcuts[site].filter(|_| !self.is_flat()) else {
            return block;
        };
        let header = self.free_terminator(block);
        let transfer = Transfer::Switch(self.wiring.pool.zero(Type::I32).into(), Vec::new());
        self.open(Kind::Switch, header, self.outline.positions[join]);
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
        let moved = self.wiring.add_block(terminator);
        let link = Terminator::new(transfer, smallvec![Edge::new(moved, &[])]);
        *self.terminator(block) = Terminator { origin, ..link };
        moved
    }

    fn terminator(&mut self, block: Block) -> &mut Terminator {
        &mut self.wiring.function.blocks[block].terminator
    }

    fn is_flat(&self) -> bool {
        self.constructs.len() >= self.flat_depth
    }
}
