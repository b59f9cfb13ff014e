//! Reading, writing, inspecting and editing rspirv modules.
//!
//! A [`Program`] is a module opened for work: an [`Index`], which holds everything outside the
//! functions and knows every id, and a [`Body`] for each function. The two are borrowed apart, so
//! a pass can make a constant while it looks at an instruction.

mod body;
mod cfg;
mod check;
mod constants;
pub(crate) mod debug;
mod decorations;
mod effects;
mod grammar;
mod ids;
mod index;
mod operands;
mod parse;
mod read;
mod text;
mod types;

pub(crate) use body::{Body, Site};
pub(crate) use cfg::{
    Cfg, Constructs, MAX_NESTING, Nesting, block, loop_merge, merge_instruction, targets,
    terminator,
};
pub(crate) use constants::Lanes;
pub(crate) use effects::{Effect, is_access_chain, is_atomic, is_commutative, needs_derivatives};
pub(crate) use grammar::{class, instruction, is_stand_in, numbered_instruction, opcode_named};
pub(crate) use ids::{IdMap, Inspect, MAX_BOUND, id_operands};
pub(crate) use index::{Index, Place, Set};
pub(crate) use operands::{Argument, match_operands};
pub(crate) use read::read;
use rspirv::dr;
pub(crate) use text::disassemble;
pub(crate) use types::Type;

/// A module that is open for inspection and editing.
pub(crate) struct Program {
    pub index: Index,
    pub bodies: Vec<Body>,
}

impl Program {
    pub fn open(mut module: dr::Module) -> Self {
        let functions = std::mem::take(&mut module.functions);
        let mut index = Index::new(module);
        let bodies = functions.into_iter().enumerate();
        let bodies = bodies.map(|(number, function)| Body::new(&mut index, number, function));
        Self { bodies: bodies.collect(), index }
    }

    /// All instructions, in the order of a binary.
    pub fn instructions(&self) -> impl Iterator<Item = &dr::Instruction> {
        let code = self.bodies.iter().flat_map(|body| body.function.all_inst_iter());
        self.index.module.global_inst_iter().chain(code)
    }

    /// Runs `pass` on each function that has blocks, and says whether it changed any.
    pub fn edit_bodies(&mut self, mut pass: impl FnMut(&mut Index, &mut Body)) -> bool {
        let mut changed = false;
        for body in self.bodies.iter_mut().filter(|body| !body.blocks().is_empty()) {
            pass(&mut self.index, body);
            changed |= body.commit(&mut self.index);
        }
        changed
    }

    /// Removes the functions that `keep` refuses.
    pub fn retain_bodies(&mut self, keep: impl Fn(&Body) -> bool) {
        for body in self.bodies.extract_if(.., |body| !keep(body)) {
            body.function.all_inst_iter().for_each(|instruction| self.index.forget(instruction));
        }
        for (number, body) in self.bodies.iter().enumerate() {
            self.index.set_place(body.id(), Place::Function(number as u32));
        }
    }

    /// The number of instructions, in time proportional to the number of blocks.
    pub fn len(&self) -> usize {
        let (outside, _) = self.index.module.global_inst_iter().size_hint();
        outside + self.bodies.iter().map(Body::len).sum::<usize>()
    }
}
