//! Disjoint sets of indices.

/// A union-find forest with path halving, in which the caller chooses the leaders.
pub(super) struct Partition(Vec<usize>);

impl Partition {
    /// Every index below `len` in a set of its own.
    pub fn new(len: usize) -> Self {
        Self((0..len).collect())
    }

    pub fn leader(&mut self, mut index: usize) -> usize {
        while self.0[index] != index {
            self.0[index] = self.0[self.0[index]];
            index = self.0[index];
        }
        index
    }

    /// Adds the set of `other` to that of `index`, whose leader stays.
    pub fn unite(&mut self, index: usize, other: usize) {
        let (leader, follower) = (self.leader(index), self.leader(other));
        self.0[follower] = leader;
    }
}
