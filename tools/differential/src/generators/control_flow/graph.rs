//! Makes functions with random control flow over a few variables.
//!
//! Blocks stand in a row, and loops are nested ranges of it. An edge goes forward to a block
//! without entering a loop but at its header, or back to the header of any loop around it. That
//! gives every reducible graph, and a token for each loop as a front end would place it. Without
//! wave operations an edge may also go anywhere. Each block burns fuel, and a lane that has none
//! left takes the shortest way out, so every run ends. In a counted loop that way leads to the
//! latch, so the test of the counter needs no fuel and can be the loop's only exit.

use std::ops::Range;

use super::loops::{self, Counter, Hint, Loop};
use crate::dice::Dice;
use crate::generators::frame::INPUT_WORDS;

/// The first variables, which start as the function's arguments. Any statement may write them.
pub const ARGUMENTS: usize = INPUT_WORDS;

/// The variables that count loops.
pub const COUNTERS: Range<usize> = ARGUMENTS..STEADY;

/// A variable that only [`Statement::Keep`] writes.
pub const STEADY: usize = ARGUMENTS + 3;

pub const VARIABLES: usize = STEADY + 1;

/// What the variables that are no arguments start as.
pub const INITIAL_VALUE: u32 = 3;

/// A constant table, and what each function's local array starts as.
pub const TABLE: [u32; 4] = [0x9e37_79b9, 2, 0x7f4a_7c15, 0x1234_5678];

/// The blocks that a lane may run freely in each call.
pub const FUEL: i32 = 24;

pub struct Function {
    pub blocks: Vec<Block>,
    /// Whether variables stay in allocas, as in unoptimised IR.
    pub uses_allocas: bool,
    pub is_noinline: bool,
}

pub struct Block {
    /// The header of the innermost loop that holds the block. A header holds itself.
    pub header: Option<usize>,
    /// The header of the loop around that one.
    pub outer_header: Option<usize>,
    pub statements: Vec<Statement>,
    /// A last statement that belongs to the outer loop, as when an exit is merged with its target.
    pub after_loop: Option<Statement>,
    /// The successors, by the value of the selector. A block with none returns.
    pub targets: Vec<usize>,
    /// The selector is `(variable >> shift) % targets.len()`.
    pub selector: (usize, u32),
    /// A counter that selects instead: the first target until it reaches its limit.
    pub test: Option<Counter>,
    /// The header and the hint of a loop that the block closes.
    pub hint: Option<(usize, Hint)>,
    /// For a block in a cycle, the selector of a lane that has no fuel.
    pub way_out: Option<usize>,
    pub is_switch: bool,
    /// Whether a switch lists every value, and has an unreachable default.
    pub is_exhaustive: bool,
}

#[derive(Clone, Copy)]
pub enum Operand {
    Variable(usize),
    Constant(u32),
}

#[derive(Clone, Copy)]
pub enum Statement {
    /// `to = from * factor + other`
    Mix {
        to: usize,
        from: usize,
        factor: u32,
        other: usize,
    },
    /// `to = from`, which makes phis of phis.
    Copy {
        to: usize,
        from: Operand,
    },
    Step {
        counter: usize,
        step: i32,
    },
    /// Sets [`STEADY`] to `other` if it has changed, which only optimistic propagation rules out.
    Keep {
        other: usize,
    },
    /// `to += TABLE[index % 4]`
    Look {
        to: usize,
        index: usize,
    },
    /// Exchanges `to` with the element `index % 4` of the local array.
    Swap {
        to: usize,
        index: usize,
    },
    /// `to += dividend / (divisor % 4)` behind a branch that skips a zero. The operands are the
    /// arguments as they were passed, so they are invariant in every loop.
    Divide {
        to: usize,
        dividend: usize,
        divisor: usize,
    },
    /// Adds a variable and a constant to the hash, which is a private global.
    Record {
        from: usize,
        tag: u32,
    },
    /// Adds a wave operation's result to the hash, on which no branch or operand depends.
    Wave {
        from: usize,
        operation: Wave,
    },
    Call {
        to: usize,
        callee: usize,
    },
}

#[derive(Clone, Copy)]
pub enum Wave {
    Sum,
    Maximum,
    IsFirstLane,
}

/// Functions that call only earlier ones. The entry point calls the last.
pub fn functions(dice: &Dice, has_waves: bool) -> Vec<Function> {
    let callees = dice.pick(&[0, 0, 1]);
    let size = |index| if index == callees { dice.range(3..=14) } else { dice.range(1..=5) };
    (0..=callees).map(|index| Shape::new(dice, size(index), index, has_waves).function()).collect()
}

struct Shape<'a> {
    dice: &'a Dice,
    size: usize,
    /// Outer loops come first.
    loops: Vec<Loop>,
    callees: usize,
    has_waves: bool,
    /// The chance in percent that an edge ignores the loops.
    wildness: usize,
}

impl<'a> Shape<'a> {
    fn new(dice: &'a Dice, size: usize, callees: usize, has_waves: bool) -> Self {
        let loops = loops::random(dice, size);
        let wildness = if has_waves { 0 } else { dice.pick(&[0, 15, 30, 80]) };
        Self { dice, size, loops, callees, has_waves, wildness }
    }

    fn function(&self) -> Function {
        let dice = self.dice;
        let mut blocks: Vec<_> = (0..self.size).map(|index| self.block(index)).collect();
        self.loops.iter().for_each(|it| self.lead_to_latch(it, &mut blocks));
        add_ways_out(&mut blocks);
        let hints: Vec<_> =
            self.loops.iter().map(|it| it.hint.filter(|_| can_be_unrolled(it, &blocks))).collect();
        for (index, block) in blocks.iter_mut().enumerate() {
            let loops = self.loops.iter().zip(&hints);
            for (it, hint) in loops.filter(|(it, _)| block.targets.contains(&it.header())) {
                if it.blocks.contains(&index) {
                    block.hint = hint.map(|hint| (it.header(), hint));
                } else if let Some(Counter { variable, start, .. }) = it.counter {
                    block.statements.push(Statement::Copy { to: variable, from: start });
                }
            }
            let own = self.around(index).next().map(|own| &own.blocks);
            let leaves = own.is_some_and(|own| !block.targets.iter().any(|to| own.contains(to)));
            let statement = || (leaves && dice.percent(50)).then(|| self.statement(index));
            block.after_loop = dice.step(statement).flatten();
        }
        let uses_allocas = dice.step(|| dice.percent(15)).unwrap_or(false);
        Function { blocks, uses_allocas, is_noinline: dice.percent(60) }
    }

    /// Gives a counted loop its test, its latch, and a path from the header to the latch for lanes
    /// that have no fuel. Some blocks beside that path become `break` or `return` statements.
    fn lead_to_latch(&self, subject: &Loop, blocks: &mut [Block]) {
        let Some(counter) = subject.counter else { return };
        let (dice, header, latch) = (self.dice, subject.header(), subject.latch());
        let is_own = |&block: &usize| {
            self.around(block).find(|it| it.counter.is_some()).map(Loop::header) == Some(header)
        };
        let mut path = (header..latch).filter(is_own);
        while let Some(index) = path.next() {
            let mut onward = index + 1;
            let is_plain = onward < latch && self.headers(onward).next() == Some(header);
            let breaks = || is_plain && index != counter.tester && dice.percent(50);
            if dice.step(breaks).unwrap_or(false) {
                let exits = [vec![], vec![latch + 1], vec![latch + 1], vec![self.target(onward)]];
                blocks[onward].targets = dice.pick(&exits);
                blocks[onward].targets.retain(|&target| target < self.size);
                blocks[index].targets.push(onward);
                path.next();
                onward += 1;
            }
            let Block { targets, way_out, .. } = &mut blocks[index];
            if !targets.contains(&onward) {
                targets.push(onward);
            }
            *way_out = targets.iter().position(|&target| target == onward);
        }
        let step = Statement::Step { counter: counter.variable, step: counter.step };
        blocks[latch].statements.push(step);
        (blocks[latch].targets, blocks[latch].way_out) = (vec![header], Some(0));
        let tester = &mut blocks[counter.tester];
        tester.targets = vec![if counter.tester == latch { header } else { header + 1 }, latch + 1];
        (tester.test, tester.way_out) = (Some(counter), Some(1));
    }

    /// The loops around a block, innermost first.
    fn around(&self, block: usize) -> impl Iterator<Item = &Loop> {
        self.loops.iter().rev().filter(move |it| it.blocks.contains(&block))
    }

    fn headers(&self, block: usize) -> impl Iterator<Item = usize> {
        self.around(block).map(Loop::header)
    }

    fn block(&self, index: usize) -> Block {
        let dice = self.dice;
        let next = index + 1;
        let closes_loop = self.loops.iter().find(|it| it.latch() == index).map(Loop::header);
        let usual = if dice.percent(60) { closes_loop.unwrap_or(next) } else { next };
        let first = dice.step(|| (dice.percent(25) && index > 0).then(|| self.target(index)));
        let mut targets = vec![first.flatten().unwrap_or(usual)];
        let more = dice.pick(&[0, 0, 1, 1, 1, 1, 2, 4]);
        targets.extend(dice.steps(more..=more, || self.target(index)));
        targets.retain(|&target| target < self.size);
        if dice.step(|| dice.percent(8) && index > 1).unwrap_or(false) {
            targets.clear();
        }
        let rotation = dice.below(targets.len().max(1));
        targets.rotate_left(rotation);
        let selector = match self.variable(index) {
            argument @ ..ARGUMENTS => (argument, dice.range(4..=28) as u32),
            small => (small, 0),
        };
        Block {
            header: self.headers(index).next(),
            outer_header: self.headers(index).nth(1),
            statements: dice.steps(1..=2, || self.statement(index)),
            after_loop: None,
            is_switch: dice.percent(15),
            is_exhaustive: dice.percent(30),
            targets,
            selector,
            test: None,
            hint: None,
            way_out: None,
        }
    }

    fn target(&self, from: usize) -> usize {
        let to = self.aim(from);
        self.loops.iter().find_map(|it| it.diversion(from, to)).unwrap_or(to)
    }

    fn aim(&self, from: usize) -> usize {
        let dice = self.dice;
        if dice.percent(self.wildness) && self.size > 1 {
            return dice.range(1..=self.size - 1);
        }
        let around: Vec<_> = self.headers(from).collect();
        if !around.is_empty() && dice.percent(15) {
            return around[0];
        }
        let can_enter = |&to: &usize| self.headers(to).all(|it| it == to || around.contains(&it));
        let forward: Vec<_> = (from + 1..self.size).filter(can_enter).collect();
        match dice.below(5) {
            0 if !around.is_empty() => dice.pick(&around),
            _ if forward.is_empty() => self.size,
            1 | 2 => dice.pick(&forward),
            _ => dice.pick(&forward[..forward.len().min(3)]),
        }
    }

    /// A variable for a block to read.
    fn variable(&self, block: usize) -> usize {
        let dice = self.dice;
        match self.around(block).find_map(|it| it.counter) {
            Some(counter) if dice.percent(25) => counter.variable,
            _ => dice.below(dice.pick(&[ARGUMENTS, ARGUMENTS, VARIABLES])),
        }
    }

    fn statement(&self, block: usize) -> Statement {
        let dice = self.dice;
        let [to, dividend, divisor] = [ARGUMENTS; 3].map(|count| dice.below(count));
        let [from, other] = [block; 2].map(|block| self.variable(block));
        let index = self.around(block).find_map(|it| it.counter).map_or(from, |it| it.variable);
        match dice.below(25) {
            0..=9 if self.has_waves => {
                let operation =
                    dice.pick(&[Wave::Sum, Wave::Sum, Wave::Maximum, Wave::IsFirstLane]);
                Statement::Wave { from, operation }
            }
            0..=5 => Statement::Record { from, tag: dice.word() >> 16 },
            6 | 10 => Statement::Copy { to, from: Operand::Variable(from) },
            11 => Statement::Copy { to, from: Operand::Constant(dice.word()) },
            12..=13 if self.callees > 0 => Statement::Call { to, callee: dice.below(self.callees) },
            20 => Statement::Keep { other },
            21 => Statement::Look { to, index },
            22..=23 => Statement::Swap { to, index },
            24 => Statement::Divide { to, dividend, divisor },
            _ => Statement::Mix { to, from, factor: dice.word() | 1, other },
        }
    }
}

/// Lavapipe nests what follows an exit by one level, and ignores conditions deeper than 80 levels.
/// A loop without a counter can unroll to [`FUEL`] copies, so it may have only a few exits.
fn can_be_unrolled(subject: &Loop, blocks: &[Block]) -> bool {
    let exits = |Block { targets, is_exhaustive, .. }: &Block| {
        let leaving = targets.iter().filter(|to| !subject.blocks.contains(to)).count();
        leaving + usize::from(targets.is_empty() || *is_exhaustive)
    };
    subject.counter.is_some() || blocks[subject.blocks.clone()].iter().map(exits).sum::<usize>() < 3
}

/// Gives every block a path to a return, and tells each block in a cycle where that starts.
fn add_ways_out(blocks: &mut [Block]) {
    let mut distances = distances_to_return(blocks);
    while let Some(trapped) = distances.iter().rposition(Option::is_none) {
        match trapped + 1 < blocks.len() {
            true => blocks[trapped].targets.push(trapped + 1),
            false => blocks[trapped].targets.clear(),
        }
        distances = distances_to_return(blocks);
    }
    for index in 0..blocks.len() {
        let targets = &blocks[index].targets;
        if blocks[index].way_out.is_none() && reachable(blocks, targets)[index] {
            blocks[index].way_out = (0..targets.len()).min_by_key(|&way| distances[targets[way]]);
        }
    }
}

/// A block that already has a way out counts only that edge.
fn distances_to_return(blocks: &[Block]) -> Vec<Option<usize>> {
    let mut distances = vec![None; blocks.len()];
    for distance in 0..blocks.len() {
        for (index, Block { targets, way_out, .. }) in blocks.iter().enumerate() {
            let targets = way_out.map_or(&targets[..], |way| &targets[way..=way]);
            let is_nearer = |&target: &usize| distances[target].is_some_and(|it| it < distance);
            if distances[index].is_none() && (targets.is_empty() || targets.iter().any(is_nearer)) {
                distances[index] = Some(distance);
            }
        }
    }
    distances
}

/// Marks `starts` and the blocks that follow them.
pub fn reachable(blocks: &[Block], starts: &[usize]) -> Vec<bool> {
    let (mut seen, mut pending) = (vec![false; blocks.len()], starts.to_vec());
    while let Some(block) = pending.pop() {
        if !std::mem::replace(&mut seen[block], true) {
            pending.extend(&blocks[block].targets);
        }
    }
    seen
}
