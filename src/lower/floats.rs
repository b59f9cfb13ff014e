//! Holds a driver to the float semantics of the input.
//!
//! | The instruction must | Is told by |
//! |---|---|
//! | be neither fused nor reassociated | `NoContraction` on it |
//! | keep NaN, infinity and signed zero | `SignedZeroInfNanPreserve` on its entry points |
//! | do that, and is from `GLSL.std.450` | `FPFastMathMode` on it as well, from Vulkan 1.4 on |
//!
//! The execution mode does not bind extended instructions. Float controls 2, which does, is
//! optional before Vulkan 1.4, so there those are left to the device.

use spirv::{Decoration, FPFastMathMode, Word};

use super::body::Body;
use crate::ir::{Flags, InstData, Op};
use crate::target::TargetEnv;

/// What Vulkan assumes of an instruction without `NoContraction`.
const REWRITES: FPFastMathMode = FPFastMathMode::ALLOW_RECIP
    .union(FPFastMathMode::ALLOW_CONTRACT)
    .union(FPFastMathMode::ALLOW_REASSOC)
    .union(FPFastMathMode::ALLOW_TRANSFORM);

impl Body<'_, '_> {
    /// Notes the widths in which `data` needs its special values kept.
    pub(super) fn preserve_special_values(&mut self, data: &InstData) {
        // No mode binds the arithmetic of an atomic instruction.
        if !data.flags.contains(Flags::SPECIAL_VALUES) || matches!(data.op, Op::Atomic(_)) {
            return;
        }
        let source = data.args.first().map_or(data.ty, |&arg| self.type_of(arg));
        let types = &self.module.pool.types;
        for ty in [source, data.ty] {
            let lane = types.matrix_shape(ty).map_or(types.scalar(ty), |(lane, ..)| lane);
            if types.is_float(lane) {
                self.module.entries.preserve_special_values(self.func, types.bits(lane));
            }
        }
    }

    /// Decorates the core instruction that computes `data`.
    pub(super) fn constrain(&mut self, result: Word, data: &InstData) {
        if data.flags.contains(Flags::PRECISE) && self.gives_floats(data) {
            self.module.out.decorate(result, Decoration::NoContraction, &[]);
        }
    }

    /// Decorates the extended instruction that computes `data`.
    pub(super) fn constrain_extended(&mut self, result: Word, data: &InstData) {
        let has_controls = self.module.ir.target >= TargetEnv::Vulkan1_4
            && self.module.options.allows("SPV_KHR_float_controls2");
        if !(has_controls && data.flags.contains(Flags::SPECIAL_VALUES) && self.gives_floats(data))
        {
            return self.constrain(result, data);
        }
        // It must not be combined with `NoContraction`, and says the same.
        let is_precise = data.flags.contains(Flags::PRECISE);
        let allowed = if is_precise { FPFastMathMode::NONE } else { REWRITES };
        self.module.out.decorate(result, Decoration::FPFastMathMode, &[allowed.into()]);
    }

    pub(super) fn relax_precision(&mut self, result: Word, flags: Flags) {
        if flags.contains(Flags::RELAXED_PRECISION) {
            self.module.out.decorate(result, Decoration::RelaxedPrecision, &[]);
        }
    }

    fn gives_floats(&self, data: &InstData) -> bool {
        let types = &self.module.pool.types;
        types.is_float(data.ty) || types.is_matrix(data.ty)
    }
}
