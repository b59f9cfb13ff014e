//! A table that gives equal entries one id.

use std::hash::Hash;
use std::marker::PhantomData;
use std::ops::Index;

use cranelift_entity::EntityRef;
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

#[derive(Debug)]
pub(super) struct Interner<K, V>(IndexSet<V, FxBuildHasher>, PhantomData<K>);

impl<K, V> Default for Interner<K, V> {
    fn default() -> Self {
        Self(IndexSet::default(), PhantomData)
    }
}

impl<K: EntityRef, V: Eq + Hash> Interner<K, V> {
    /// Ids count up from 0, in the order that entries first arrive.
    pub fn intern(&mut self, entry: V) -> K {
        K::new(self.0.insert_full(entry).0)
    }
}

impl<K: EntityRef, V> Index<K> for Interner<K, V> {
    type Output = V;

    fn index(&self, id: K) -> &V {
        &self.0[id.index()]
    }
}
