//! What the input allows a driver to do with a float operation.
//!
//! LLVM permits nothing unless a fast-math flag says so, whereas Vulkan permits everything unless
//! it is told otherwise. So the absence of LLVM's flags becomes the presence of ours.

use std::cell::OnceCell;

use super::Importer;
use super::body::Body;
use super::language::Language;
use super::libm::Accuracy;
use super::llvm::{self, FastMath, Operation};
use crate::ir::{Binary, Flags, Op, Type, Value};

/// What has been found out about the floats of the whole module.
#[derive(Default)]
pub(super) struct Findings {
    /// Some `llvm.arithmetic.fence` is of a value whose operation is not in view.
    fences_everything: bool,
    has_lost_flags: OnceCell<bool>,
}

impl<'m> Body<'_, 'm> {
    /// The [strictness](Flags::STRICTNESS) of an instruction whose result has the type `ty`.
    pub fn strictness_of(&self, user: llvm::User<'m>, operation: &Operation, ty: Type) -> Flags {
        let gives_floats = || self.importer.module.pool.types.is_float(ty);
        let has_floats = match *operation {
            Operation::Plain(Op::FloatCompare(_), _) => true,
            Operation::Plain(op, _) => op.is_arithmetic() && gives_floats(),
            Operation::Call(call) | Operation::Invoke(call) => {
                gives_floats() || call.arguments().next().is_some_and(|it| it.ty().is_float())
            }
            _ => false,
        };
        if !has_floats {
            return Flags::empty();
        }
        let is_division = matches!(operation, Operation::Plain(Op::Binary(Binary::FDiv), _));
        let options = self.importer.options;
        let of_input = match user.fast_math() {
            _ if options.fast_math => Flags::empty(),
            Some(allowed) => without(allowed, is_division),
            // LLVM has no place for flags on it, as on a test for NaN.
            None if self.importer.language.is_hlsl() => Flags::empty(),
            None => Flags::STRICTNESS,
        };
        let is_loss = !of_input.is_empty() && self.importer.has_lost_flags();
        let of_input = if is_loss { Flags::empty() } else { of_input };
        if options.exact_floats { of_input | Flags::PRECISE } else { of_input }
    }

    /// How exact the result must be, if the instruction is a mathematical function.
    pub fn accuracy_of(&self, user: llvm::User<'m>) -> Accuracy {
        let is_approximate =
            || user.fast_math().is_some_and(|it| it.contains(FastMath::APPROXIMATE));
        match self.importer.has_kernels {
            false => Accuracy::Native,
            true if self.importer.options.fast_math || is_approximate() => Accuracy::Relaxed,
            true => Accuracy::Full,
        }
    }

    /// `llvm.arithmetic.fence`: what computes `value` must not be merged with what uses it.
    ///
    /// SPIR-V has no such barrier, but a precise operation is one. If the operation is not in
    /// view, as when the value comes from memory, it may be any in the module.
    pub fn fence(&mut self, value: Value) {
        let Some(inst) = value.as_inst().filter(|_| !self.importer.options.fast_math) else {
            return;
        };
        let data = &mut self.function.insts[inst];
        match data.op {
            Op::Binary(_) => data.flags |= Flags::PRECISE,
            _ => self.importer.floats.fences_everything = true,
        }
    }
}

impl Importer<'_> {
    /// Whether missing flags were lost, rather than withheld.
    ///
    /// clang gives the flags to all of a shader's operations or to none, and its optimiser drops
    /// a few, mostly from comparisons and conversions. Only arithmetic shows that there were none.
    fn has_lost_flags(&self) -> bool {
        let users = || {
            let blocks = self.input.functions().flat_map(llvm::Function::blocks);
            blocks.flat_map(llvm::Block::instructions).map(llvm::Instruction::user)
        };
        let is_fast = |user: llvm::User| {
            user.fast_math().is_some_and(|it| it.contains(FastMath::REASSOCIATE))
        };
        let is_arithmetic = |user: llvm::User| {
            user.ty().is_float() && matches!(user.operation(), Operation::Plain(Op::Binary(_), _))
        };
        self.language == Language::Hlsl { by_clang: true }
            && *self
                .floats
                .has_lost_flags
                .get_or_init(|| users().any(is_fast) || !users().any(is_arithmetic))
    }

    /// Honours the fences whose operations were not in view.
    pub fn complete_fences(&mut self) {
        if self.floats.fences_everything {
            let all = self.module.functions.values_mut().flat_map(|it| it.insts.values_mut());
            all.filter(|data| data.op.is_arithmetic()).for_each(|it| it.flags |= Flags::PRECISE);
        }
    }
}

/// What must be forbidden to an operation that has only the `allowed` flags.
fn without(allowed: FastMath, is_division: bool) -> Flags {
    // `NoContraction` forbids all rewrites at once, so it goes only if all are allowed. clang gives
    // HLSL every flag but `contract`, and `afn` is taken to cover the rounding that fusing saves.
    let may_rewrite = allowed.contains(FastMath::REASSOCIATE)
        && allowed.intersects(FastMath::CONTRACT | FastMath::APPROXIMATE)
        && (!is_division || allowed.contains(FastMath::RECIPROCAL));
    let ordinary = FastMath::NO_NANS | FastMath::NO_INFINITIES | FastMath::NO_SIGNED_ZEROS;
    let mut flags = Flags::empty();
    flags.set(Flags::PRECISE, !may_rewrite);
    flags.set(Flags::SPECIAL_VALUES, !allowed.contains(ordinary));
    flags
}
