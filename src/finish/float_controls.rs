//! Drops the float controls for widths that the module no longer has.
//!
//! Each mode asks for a property of the device at its width, which dead code must not do.

use rspirv::dr::{Module, Operand};
use spirv::ExecutionMode::{
    DenormFlushToZero, DenormPreserve, RoundingModeRTE, RoundingModeRTZ, SignedZeroInfNanPreserve,
};
use spirv::Op;

use crate::spv::Inspect;

pub(super) fn drop_unused(module: &mut Module) {
    let floats = module.types_global_values.iter().filter(|it| it.op() == Op::TypeFloat);
    module.execution_modes.retain(|mode| match mode.operands[..] {
        [
            _,
            Operand::ExecutionMode(
                DenormPreserve
                | DenormFlushToZero
                | SignedZeroInfNanPreserve
                | RoundingModeRTE
                | RoundingModeRTZ,
            ),
            Operand::LiteralBit32(width),
        ] => floats.clone().any(|float| float.literal(0) == Some(width)),
        _ => true,
    });
}

#[cfg(test)]
mod tests {
    use rspirv::dr::Builder;
    use spirv::{AddressingModel, ExecutionModel, FunctionControl, MemoryModel};

    use super::*;
    use crate::spv::{Program, disassemble};
    use crate::target::TargetEnv;

    /// Finishes a module that has floats of `width` bits, and a mode for those of 32.
    fn finished(width: u32) -> String {
        let mut builder = Builder::new();
        builder.set_version(1, 3);
        builder.memory_model(AddressingModel::Logical, MemoryModel::GLSL450);
        builder.type_float(width, None);
        let void = builder.type_void();
        let signature = builder.type_function(void, []);
        let main = builder.begin_function(void, None, FunctionControl::NONE, signature).unwrap();
        builder.begin_block(None).unwrap();
        builder.ret().unwrap();
        builder.end_function().unwrap();
        builder.entry_point(ExecutionModel::Vertex, main, "main", []);
        builder.execution_mode(main, SignedZeroInfNanPreserve, [32]);
        let mut program = Program::open(builder.module());
        let words = crate::finish::lowered(
            &mut program,
            TargetEnv::Vulkan1_1,
            &Default::default(),
            &Default::default(),
        );
        disassemble(&words.unwrap()).unwrap()
    }

    #[test]
    fn a_mode_for_a_width_in_use_gets_its_capability() {
        let text = finished(32);
        assert!(text.contains("SignedZeroInfNanPreserve 32"), "{text}");
        assert!(text.contains("OpCapability SignedZeroInfNanPreserve"), "{text}");
        assert!(text.contains("SPV_KHR_float_controls"), "{text}");
    }

    #[test]
    fn a_mode_for_an_absent_width_leaves_no_trace() {
        let text = finished(64);
        assert!(!text.contains("SignedZero") && !text.contains("float_controls"), "{text}");
    }
}
