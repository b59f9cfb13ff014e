//! The loops of a function: nested ranges of its blocks, with counters and unroll hints.
//!
//! A counted loop is entered only at its header. Its last block is its one latch, which steps the
//! counter, and its test leaves for the block after that.

use std::ops::Range;

use super::graph::{COUNTERS, Operand};
use crate::dice::Dice;

pub struct Loop {
    pub blocks: Range<usize>,
    pub counter: Option<Counter>,
    pub hint: Option<Hint>,
}

/// A variable that goes from `start` towards `limit`. Each is a constant or an outer counter.
#[derive(Clone, Copy)]
pub struct Counter {
    pub variable: usize,
    pub start: Operand,
    pub limit: Operand,
    pub step: i32,
    /// The block that tests it: the header or the latch.
    pub tester: usize,
}

#[derive(Clone, Copy)]
pub enum Hint {
    Enable,
    Full,
    Count(usize),
    Disable,
}

impl Loop {
    pub fn header(&self) -> usize {
        self.blocks.start
    }

    pub fn latch(&self) -> usize {
        self.blocks.end - 1
    }

    /// Where an edge that is aimed at `to` must go instead, if the loop is counted.
    pub fn diversion(&self, from: usize, to: usize) -> Option<usize> {
        match self.blocks.contains(&from) {
            _ if self.counter.is_none() || !self.blocks.contains(&to) => None,
            true => (to == self.header()).then(|| self.latch()),
            false => Some(self.header()),
        }
    }
}

/// Loops over `size` blocks, outer ones first.
pub fn random(dice: &Dice, size: usize) -> Vec<Loop> {
    let mut loops = Vec::<Loop>::new();
    for header in 1..size {
        let outer = loops.iter().rfind(|outer| outer.blocks.contains(&header));
        let room = outer.map_or(size, |it| it.blocks.end - usize::from(it.counter.is_some()));
        let chance =
            if header == 1 || outer.is_some_and(|it| it.counter.is_some()) { 50 } else { 25 };
        let make = || {
            (header < room && dice.percent(chance)).then(|| {
                let blocks =
                    header..dice.range(header + 1..=room).max(dice.range(header..=room - 1));
                let can_count = blocks.end < size && dice.percent(65);
                let counter = can_count.then(|| counter(dice, &blocks, &loops)).flatten();
                let is_marked = dice.percent(if counter.is_some() { 85 } else { 30 });
                Loop { blocks, counter, hint: dice.step(|| hint(dice)).filter(|_| is_marked) }
            })
        };
        loops.extend(dice.step(make).flatten());
    }
    loops
}

fn counter(dice: &Dice, blocks: &Range<usize>, earlier: &[Loop]) -> Option<Counter> {
    let variable = COUNTERS.clone().nth(earlier.iter().filter_map(|it| it.counter).count())?;
    let around = earlier.iter().filter(|outer| outer.blocks.contains(&blocks.start));
    let high = match around.filter_map(|outer| outer.counter).next_back() {
        Some(outer) if dice.percent(50) => Operand::Variable(outer.variable),
        _ => Operand::Constant(dice.pick(&[0, 1, 2, 3, 3, 4, 5])),
    };
    let (low, step) = (Operand::Constant(0), dice.pick(&[1, 1, 1, 2, -1, -1, -2]));
    let (start, limit) = if step > 0 { (low, high) } else { (high, low) };
    Some(Counter {
        variable,
        start,
        limit,
        step,
        tester: dice.pick(&[blocks.start, blocks.end - 1]),
    })
}

fn hint(dice: &Dice) -> Hint {
    let count = Hint::Count(dice.range(1..=6));
    dice.pick(&[Hint::Enable, Hint::Enable, Hint::Full, Hint::Full, count, count, Hint::Disable])
}
