//! The functions that concern an invocation's place among its neighbours.

use std::fmt::Write;

use spirv::GlslStd450Op;

use super::{Emitter, Value};
use crate::hlsl::Stage;
use crate::hlsl::syntax::Binary;
use crate::hlsl::tree::Argument;
use crate::hlsl::types::{Scalar, Type};

impl<'a> Emitter<'a, '_> {
    pub(super) fn clip(&mut self, value: Value<'a>) -> Value<'a> {
        let are_negative = self.with_constant(Binary::Less, value, 0.0);
        let is_clipped = self.vote(Binary::LogicalOr, are_negative);
        let (then, end) = (self.new_block(), self.new_block());
        self.branch(is_clipped, then, end);
        self.start(then);
        self.discard();
        self.start(end);
        Value::VOID
    }

    pub(super) fn is_helper_lane(&mut self) -> Value<'a> {
        // No name in HLSL has a dot.
        const SYMBOL: &str = "@built.in.HelperInvocation";
        if !matches!(self.options.profile.stage, Stage::Pixel | Stage::Library) {
            return self.zero(Type::BOOL);
        }
        if self.module.symbols.insert(SYMBOL) {
            let (decoration, built_in) =
                (spirv::Decoration::BuiltIn as u32, spirv::BuiltIn::HelperInvocation as u32);
            let node = self.metadata(|_| format!("!{{!{{i32 {decoration}, i32 {built_in}}}}}"));
            _ = writeln!(
                self.module.globals,
                "{SYMBOL} = external addrspace(7) global i32, !spirv.Decorations !{node}"
            );
        }
        // A discard changes it.
        let flag = self
            .instruction(Type::UINT, format_args!("load volatile i32, ptr addrspace(7) {SYMBOL}"));
        self.convert(flag, Type::BOOL)
    }

    /// The back end follows the mark from a word through all that is computed from it, so a scalar
    /// of another type passes through words.
    pub(super) fn mark_non_uniform(&mut self, value: Value<'a>) -> Value<'a> {
        let bits = value.ty.scalar().map_or(32, Scalar::bits);
        let carrier = match value.ty {
            ty if bits == 64 => ty,
            ty if ty.is_float() => Type::FLOAT,
            _ => Type::UINT,
        };
        let (wide, ty) =
            (self.convert(value, carrier), Type::vector(Scalar::Uint, bits.div_ceil(32)));
        let words = self.bitcast(wide, ty);
        let marked = self.by_elements(ty, &[words], |emitter, word| {
            emitter.intrinsic_call("llvm.spv.resource.nonuniformindex", Type::UINT, word)
        });
        let wide = self.bitcast(marked, carrier);
        self.convert(wide, value.ty)
    }

    /// The back end finds the input that `value` was read from.
    pub(super) fn evaluate_attribute(
        &mut self,
        op: GlslStd450Op,
        value: Value<'a>,
        place: Option<Value<'a>>,
    ) -> Value<'a> {
        let place = place.map(|place| match op {
            // The low four bits count sixteenths of a pixel, with a sign.
            GlslStd450Op::InterpolateAtOffset => {
                let high = self.with_constant(Binary::ShiftLeft, place, 28.0);
                let steps = self.with_constant(Binary::ShiftRight, high, 28.0);
                let steps = self.convert(steps, Type::vector(Scalar::Float, 2));
                self.with_constant(Binary::Multiply, steps, 1.0 / 16.0)
            }
            _ => place,
        });
        let instruction = format!("{},GLSL.std.450", op as u32);
        self.by_rows(value.ty, &[value], |emitter, ty, row| {
            emitter.spirv_instruction(&instruction, "", ty, &[row, place.as_slice()].concat())
        })
    }

    /// `printf` or `DebugBreak`. A debugger reads a `bool` as an integer.
    pub(super) fn debug_instruction(&mut self, set: &str, arguments: &[Argument<'a>]) -> Value<'a> {
        let operands = arguments.iter().map(|argument| match self.spirv_operand(argument.node()) {
            value if value.ty.is_bool() => self.convert(value, value.ty.with_scalar(Scalar::Uint)),
            value => value,
        });
        let operands: Vec<_> = operands.collect();
        self.spirv_instruction(&format!("1,{set}"), "", Type::Void, &operands)
    }

    /// Two swaps reach all four lanes, and need no extension.
    pub(super) fn quad_vote(&mut self, operator: Binary, vote: Value<'a>) -> Value<'a> {
        ["llvm.spv.quad.read.across.x", "llvm.spv.quad.read.across.y"].into_iter().fold(
            vote,
            |own, swap| {
                let other = self.convergent_call(swap, Type::BOOL, &[own]);
                self.binary(operator, own, other)
            },
        )
    }
}
