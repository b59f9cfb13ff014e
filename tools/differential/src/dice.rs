//! Seeded randomness from which parts can be left out, which is how a failure is shrunk.
//!
//! A generator wraps each part that it can do without in [`Dice::step`]. A step rolls from a
//! stream of its own, so leaving one out changes no roll of another, and a shrunk program is as
//! well defined as any other.

use std::cell::RefCell;
use std::collections::HashSet;
use std::ops::RangeInclusive;

use fastrand::Rng;

/// The source of all of a program's random choices.
pub struct Dice {
    rng: RefCell<Rng>,
    skipped: Vec<u64>,
    taken: RefCell<Vec<u64>>,
}

impl Dice {
    pub fn new(seed: u64, skipped: &[u64]) -> Self {
        let rng = RefCell::new(Rng::with_seed(scramble(seed)));
        Self { rng, skipped: skipped.to_vec(), taken: RefCell::default() }
    }

    /// Makes a part of the program, unless it is to be left out.
    pub fn step<T>(&self, part: impl FnOnce() -> T) -> Option<T> {
        self.named_step(self.bits(), part)
    }

    /// A step whose random `id` the caller has, as their number depends on earlier steps.
    pub fn named_step<T>(&self, id: u64, part: impl FnOnce() -> T) -> Option<T> {
        if self.skipped.contains(&id) {
            return None;
        }
        self.taken.borrow_mut().push(id);
        Some(self.repeatable(id, part))
    }

    /// Makes a part with the rolls that belong to `id`, and leaves all other rolls as they are.
    pub fn repeatable<T>(&self, id: u64, part: impl FnOnce() -> T) -> T {
        let outer = self.rng.replace(Rng::with_seed(id));
        let result = part();
        self.rng.replace(outer);
        result
    }

    /// Makes a random number of parts.
    pub fn steps<T>(&self, count: RangeInclusive<usize>, mut part: impl FnMut() -> T) -> Vec<T> {
        (0..self.range(count)).filter_map(|_| self.step(&mut part)).collect()
    }

    /// The steps that were not left out, outer ones first.
    pub fn into_steps(self) -> Vec<u64> {
        let mut seen = HashSet::new();
        self.taken.into_inner().into_iter().filter(|&id| seen.insert(id)).collect()
    }

    pub fn bits(&self) -> u64 {
        self.rng.borrow_mut().u64(..)
    }

    pub fn word(&self) -> u32 {
        self.bits() as u32
    }

    /// A word that is often at the edge of some range.
    pub fn edgy_word(&self) -> u32 {
        let bit = 1 << self.below(32);
        let edges = [0, 1, u32::MAX, 1 << 31, u32::MAX >> 1, bit, bit - 1, !(bit - 1)];
        let (edge, any) = (self.pick(&edges), self.word());
        self.pick(&[edge, edge, any, any, any % 64])
    }

    pub fn range(&self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    pub fn below(&self, limit: usize) -> usize {
        (self.bits() % limit as u64) as usize
    }

    pub fn percent(&self, chance: usize) -> bool {
        self.below(100) < chance
    }

    pub fn pick<T: Clone>(&self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    /// Picks among things that earlier steps made, each with a random key of its own. The choice
    /// stays the same when some of the others are left out.
    pub fn pick_keyed<T>(&self, choices: impl IntoIterator<Item = (u64, T)>) -> Option<T> {
        let salt = self.bits();
        choices.into_iter().max_by_key(|(key, _)| scramble(key ^ salt)).map(|(_, choice)| choice)
    }
}

fn scramble(bits: u64) -> u64 {
    Rng::with_seed(bits).u64(..)
}
