//! Makes functions with random control flow over a few variables.
//!
//! Blocks stand in a row, and loops are nested ranges of it. An edge goes forward to a block
//! without entering a loop but at its header, or back to the header of any loop around it. That
//! gives every reducible graph, and a token for each loop as a front end would place it. Without
//! wave operations an edge may also go anywhere. Each block burns fuel, and a lane that has none
//! left takes the shortest way out, so every run ends.

use std::ops::Range;

use crate::dice::Dice;
use crate::generators::frame::INPUT_WORDS;

/// The variables that statements work on. They start as the function's arguments.
pub const VARIABLES: usize = INPUT_WORDS;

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
    /// For a block in a cycle, the selector of a lane that has no fuel.
    pub way_out: Option<usize>,
    pub is_switch: bool,
    /// Whether a switch lists every value, and has an unreachable default.
    pub is_exhaustive: bool,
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
        from: usize,
    },
    Set {
        to: usize,
        value: u32,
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
    loops: Vec<Range<usize>>,
    callees: usize,
    has_waves: bool,
    /// The chance in percent that an edge ignores the loops.
    wildness: usize,
}

impl<'a> Shape<'a> {
    fn new(dice: &'a Dice, size: usize, callees: usize, has_waves: bool) -> Self {
        let mut loops = Vec::<Range<usize>>::new();
        for header in 1..size {
            let outer = loops.iter().rfind(|outer| outer.contains(&header));
            let end = dice.range(header + 1..=outer.map_or(size, |outer| outer.end));
            loops.extend(dice.step(|| dice.percent(25).then_some(header..end)).flatten());
        }
        let wildness = if has_waves { 0 } else { dice.pick(&[0, 15, 30, 80]) };
        Self { dice, size, loops, callees, has_waves, wildness }
    }

    fn function(&self) -> Function {
        let dice = self.dice;
        let mut blocks: Vec<_> = (0..self.size).map(|index| self.block(index)).collect();
        add_ways_out(&mut blocks);
        for (index, block) in blocks.iter_mut().enumerate() {
            let own = self.loops.iter().rfind(|range| range.contains(&index));
            let leaves = own.is_some_and(|own| !block.targets.iter().any(|to| own.contains(to)));
            let statement = || (leaves && dice.percent(50)).then(|| self.statement());
            block.after_loop = dice.step(statement).flatten();
        }
        let uses_allocas = dice.step(|| dice.percent(15)).unwrap_or(false);
        Function { blocks, uses_allocas, is_noinline: dice.percent(60) }
    }

    /// The headers of the loops around a block, innermost first.
    fn headers(&self, block: usize) -> impl Iterator<Item = usize> {
        self.loops.iter().rev().filter(move |range| range.contains(&block)).map(|range| range.start)
    }

    fn block(&self, index: usize) -> Block {
        let dice = self.dice;
        let next = index + 1;
        let closes_loop =
            self.loops.iter().find(|range| range.end == next).map(|range| range.start);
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
        Block {
            header: self.headers(index).next(),
            outer_header: self.headers(index).nth(1),
            statements: dice.steps(1..=2, || self.statement()),
            after_loop: None,
            is_switch: dice.percent(15),
            is_exhaustive: dice.percent(30),
            targets,
            selector: (dice.below(VARIABLES), dice.range(4..=28) as u32),
            way_out: None,
        }
    }

    fn target(&self, from: usize) -> usize {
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

    fn statement(&self) -> Statement {
        let dice = self.dice;
        let [to, from, other] = [VARIABLES; 3].map(|count| dice.below(count));
        match dice.below(20) {
            0..=9 if self.has_waves => {
                let operation =
                    dice.pick(&[Wave::Sum, Wave::Sum, Wave::Maximum, Wave::IsFirstLane]);
                Statement::Wave { from, operation }
            }
            0..=5 => Statement::Record { from, tag: dice.word() >> 16 },
            6 | 10 => Statement::Copy { to, from },
            11 => Statement::Set { to, value: dice.word() },
            12..=13 if self.callees > 0 => Statement::Call { to, callee: dice.below(self.callees) },
            _ => Statement::Mix { to, from, factor: dice.word() | 1, other },
        }
    }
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
        if reachable(blocks, targets)[index] {
            blocks[index].way_out = (0..targets.len()).min_by_key(|&way| distances[targets[way]]);
        }
    }
}

fn distances_to_return(blocks: &[Block]) -> Vec<Option<usize>> {
    let mut distances = vec![None; blocks.len()];
    for distance in 0..blocks.len() {
        for (index, Block { targets, .. }) in blocks.iter().enumerate() {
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
