//! The renaming half of SSA construction (Cytron et al., 1991).

/// The definition of each variable that reaches the current point of a dominator tree walk.
pub(crate) struct Definitions<T> {
    current: Vec<T>,
    shadowed: Vec<(usize, T)>,
    scopes: Vec<usize>,
}

impl<T: Copy> Definitions<T> {
    /// Starts from each variable's value on entry.
    pub fn new(initial: Vec<T>) -> Self {
        Self { current: initial, shadowed: Vec::new(), scopes: Vec::new() }
    }

    pub fn enter(&mut self) {
        self.scopes.push(self.shadowed.len());
    }

    /// Forgets what was defined since the matching [`Self::enter`].
    pub fn leave(&mut self) {
        let start = self.scopes.pop().expect("a scope is left only after it was entered");
        for (variable, value) in self.shadowed.drain(start..).rev() {
            self.current[variable] = value;
        }
    }

    pub fn get(&self, variable: usize) -> T {
        self.current[variable]
    }

    pub fn set(&mut self, variable: usize, value: T) {
        self.shadowed.push((variable, std::mem::replace(&mut self.current[variable], value)));
    }
}
