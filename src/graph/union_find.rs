//! Disjoint sets of indices.

/// A union-find forest with path halving, in which the caller chooses the representatives.
pub(crate) struct UnionFind(Vec<usize>);

impl UnionFind {
    /// Every index below `len` in a set of its own.
    pub fn new(len: usize) -> Self {
        Self((0..len).collect())
    }

    /// The representative of the set that holds `index`.
    pub fn find(&mut self, mut index: usize) -> usize {
        while self.0[index] != index {
            self.0[index] = self.0[self.0[index]];
            index = self.0[index];
        }
        index
    }

    /// Adds the set of `other` to that of `index`, whose representative stays.
    pub fn union(&mut self, index: usize, other: usize) {
        let (root, child) = (self.find(index), self.find(other));
        self.0[child] = root;
    }
}
