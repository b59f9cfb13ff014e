//! The GEP-chain coalescer.
//!
//! Memory legalisation leaves one [`Op::Step`] for each GEP of the input. A step is *absorbed* by
//! the step that uses it if that is its only use and both have only constant indices. An absorbed
//! step emits nothing and hands its indices on, so a chain of any depth becomes one instruction:
//!
//! ```text
//! %a = getelementptr inbounds %Outer, ptr %p, i32 0, i32 0, i32 2
//! %b = getelementptr inbounds %Inner, ptr %a, i32 0, i32 1
//! %c = getelementptr inbounds <4 x float>, ptr %b, i32 0, i32 1
//!
//! %c = OpInBoundsAccessChain %ptr_float %p %0 %2 %1 %1
//! ```
//!
//! A step with several uses keeps a chain of its own for them to build on, and so does one next to
//! a dynamic index. The merged chain is in bounds only if all of its steps were. It is sound to
//! emit it in place of the last step: the base dominates the first, and constants are global.

use cranelift_entity::SecondaryMap;
use smallvec::SmallVec;
use spirv::Word;

use crate::ir::{Function, Inst, InstData, Op};

/// The uses that have been seen of a step.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Uses {
    #[default]
    None,
    OneConstantStep,
    Other,
}

/// Decides, before anything is emitted, which steps of a function are absorbed.
pub(super) struct Coalescer(SecondaryMap<Inst, Uses>);

impl Coalescer {
    pub fn new(function: &Function) -> Self {
        let mut uses = SecondaryMap::new();
        let insts = function.order.iter().flat_map(|&block| &function.blocks[block].insts);
        for user in insts.map(|&inst| &function.insts[inst]) {
            if let Op::Spirv(_) = user.op {
                user.args
                    .iter()
                    .filter_map(|arg| arg.as_inst())
                    .for_each(|arg| uses[arg] = Uses::Other);
            }
            // Otherwise a step is only used as a first argument: the base, or the place accessed.
            let Some(base) = user.args.first().and_then(|arg| arg.as_inst()) else { continue };
            if is_constant_step(&function.insts[base]) {
                let is_only = uses[base] == Uses::None && is_constant_step(user);
                uses[base] = if is_only { Uses::OneConstantStep } else { Uses::Other };
            }
        }
        Self(uses)
    }

    pub fn is_absorbed(&self, step: Inst) -> bool {
        self.0[step] == Uses::OneConstantStep
    }
}

fn is_constant_step(data: &InstData) -> bool {
    matches!(data.op, Op::Step) && data.args[1..].iter().all(|index| index.as_constant().is_some())
}

/// A pointer, and the indices that have yet to be applied to it.
#[derive(Clone)]
pub(super) struct Chain {
    pub base: Word,
    pub indices: SmallVec<[Word; 4]>,
    in_bounds: bool,
}

impl Chain {
    pub fn new(base: Word) -> Self {
        Self { base, indices: SmallVec::new(), in_bounds: true }
    }

    pub fn extend(&mut self, indices: &[Word], in_bounds: bool) {
        self.indices.extend_from_slice(indices);
        self.in_bounds &= in_bounds;
    }

    /// The opcode and operands that apply the indices, unless there are none.
    pub fn instruction(&self) -> Option<(spirv::Op, impl Iterator<Item = Word>)> {
        let op =
            if self.in_bounds { spirv::Op::InBoundsAccessChain } else { spirv::Op::AccessChain };
        let operands = [self.base].into_iter().chain(self.indices.iter().copied());
        (!self.indices.is_empty()).then_some((op, operands))
    }
}
