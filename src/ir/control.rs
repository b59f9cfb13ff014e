//! Branches and loops in the middle of a block that is being built.
//!
//! Each method splits the current block. Its terminator moves to the continuation, which becomes
//! the current block, so callers go on as if they had emitted one instruction.

use super::{Block, Builder, Edge, Operands, Terminator, Transfer, Type, Value};
use crate::error::Result;

impl Builder<'_> {
    /// Runs `arm` number `i` where `selector` equals `cases[i]`, and the last where it equals none.
    /// Each arm gives a value of type `ty`, unless that is void.
    pub fn switch(
        &mut self,
        selector: Value,
        cases: &[u32],
        ty: Type,
        mut arm: impl FnMut(&mut Self, usize) -> Result<Option<Value>>,
    ) -> Result<Option<Value>> {
        let head = self.block;
        let join = self.split(if ty == Type::VOID { &[] } else { std::slice::from_ref(&ty) });
        let mut edges = smallvec::SmallVec::new();
        for index in 0..cases.len() {
            self.block = self.function.add_block();
            edges.push(Edge::new(self.block, &[]));
            let result = arm(self, index)?.filter(|_| ty != Type::VOID);
            self.terminate(Terminator::jump(Edge::new(join, result.as_slice())));
        }
        edges.rotate_right(1);
        let labels = &cases[..cases.len() - 1];
        let labels = labels.iter().map(|&case| self.pool.bits(Type::I32, case.into())).collect();
        self.block = head;
        self.terminate(Terminator::new(Transfer::Switch(selector, labels), edges));
        self.block = join;
        Ok(self.block_parameters(join).first().copied())
    }

    /// Runs `body` only where `condition` holds.
    pub fn when(&mut self, condition: Value, body: impl FnOnce(&mut Self)) {
        match self.pool.as_bits(condition) {
            Some(0) => return,
            Some(_) => return body(self),
            None => {}
        }
        let (then, join) = (self.function.add_block(), self.split(&[]));
        self.terminate(Terminator::branch(condition, Edge::new(then, &[]), Edge::new(join, &[])));
        self.block = then;
        body(self);
        self.terminate(Terminator::jump(Edge::new(join, &[])));
        self.block = join;
    }

    /// A `do`-`while` loop. `body` maps the state to the next one and whether to go on.
    /// The result is the last state.
    pub fn repeat(
        &mut self,
        initial: &[Value],
        body: impl FnOnce(&mut Self, &[Value]) -> (Operands, Value),
    ) -> Operands {
        let (header, exit) = (self.function.add_block(), self.split(&[]));
        for &value in initial {
            self.function.add_parameter(header, self.function.type_of(self.pool, value));
        }
        self.terminate(Terminator::jump(Edge::new(header, initial)));
        self.block = header;
        let state = self.block_parameters(header);
        let (next, again) = body(self, &state);
        self.terminate(Terminator::branch(again, Edge::new(header, &next), Edge::new(exit, &[])));
        self.block = exit;
        next
    }

    /// Moves the current block's terminator to a new block with these parameters.
    pub fn split(&mut self, parameters: &[Type]) -> Block {
        let rest = self.function.add_block();
        for &ty in parameters {
            self.function.add_parameter(rest, ty);
        }
        let terminator = std::mem::take(&mut self.function.blocks[self.block].terminator);
        self.function.blocks[rest].terminator = terminator;
        rest
    }

    pub fn terminate(&mut self, terminator: Terminator) {
        let origin = self.origin;
        self.function.blocks[self.block].terminator = Terminator { origin, ..terminator };
    }

    fn block_parameters(&self, block: Block) -> Operands {
        self.function.blocks[block].parameters.iter().map(|&inst| Value::from(inst)).collect()
    }
}
