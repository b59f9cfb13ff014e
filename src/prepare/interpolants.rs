//! Finds the inputs behind the values that `InterpolateAtCentroid` and its kin are given.
//!
//! SPIR-V wants a pointer to the input, but HLSL passes a value, which may have gone through calls,
//! variables and swizzles. So the value is built again from the same parts, with each load of an
//! input replaced by an interpolation of it.

use cranelift_entity::PrimaryMap;
use rustc_hash::FxHashMap;
use spirv::GlslStd450Op::{InterpolateAtCentroid, InterpolateAtOffset};

use crate::error::{Error, Result};
use crate::ir::{
    Builder, Cast, Edit, Global, GlobalData, InstData, Module, Op, Pool, Storage, Type, Value,
    Verbatim, VerbatimOperand, remove_dead_code, rewrite,
};
use crate::limits::MAX_NESTING;

pub(super) fn resolve(module: &mut Module) -> Result<()> {
    let Module { pool, functions, globals, .. } = module;
    if pool.verbatim.is_empty() {
        return Ok(());
    }
    for function in functions.values_mut() {
        if !function.instructions().any(|(_, data)| takes_value(pool, data.op)) {
            continue;
        }
        rewrite(pool, function, |builder, inst| {
            let call = builder.function.insts[inst].clone();
            let (Op::Spirv(op), true) = (call.op, takes_value(builder.pool, call.op)) else {
                return Ok(Edit::Keep);
            };
            let mut tracer = Tracer { globals, op, call: &call, known: FxHashMap::default() };
            tracer.value(builder, call.args[0], 0).map(Edit::Replace)
        })?;
        remove_dead_code(function);
    }
    Ok(())
}

/// Whether `op` is an interpolation that has yet to find its input.
pub(super) fn takes_value(pool: &Pool, op: Op) -> bool {
    let Op::Spirv(verbatim) = op else { return false };
    let data = &pool.verbatim[verbatim.id];
    data.set.as_deref() == Some("GLSL.std.450")
        && (InterpolateAtCentroid as u32..=InterpolateAtOffset as u32).contains(&data.opcode)
        && matches!(data.operands.first(), Some(VerbatimOperand::Value))
}

struct Tracer<'a> {
    globals: &'a PrimaryMap<Global, GlobalData>,
    op: Verbatim,
    call: &'a InstData,
    known: FxHashMap<Value, Value>,
}

impl Tracer<'_> {
    fn value(&mut self, builder: &mut Builder, value: Value, depth: usize) -> Result<Value> {
        // An integer is flat, or is an index. Either way it is the same all over the pixel.
        let is_int = builder.types().is_int(builder.ty(value));
        let Some(data) = builder.function.definition(value).filter(|_| !is_int).cloned() else {
            return Ok(value);
        };
        if let Some(&known) = self.known.get(&value) {
            return Ok(known);
        }
        let new = match data.op {
            Op::Load { .. } if self.is_input(builder, data.args[0]) => {
                self.input(builder, data.args[0], data.ty)?
            }
            Op::Construct
            | Op::Extract(_)
            | Op::Insert(_)
            | Op::ExtractLane
            | Op::InsertLane
            | Op::Shuffle
            | Op::Select
            | Op::Cast(Cast::FloatResize | Cast::SignedToFloat | Cast::UnsignedToFloat)
                if depth < MAX_NESTING =>
            {
                let args = data.args.iter().map(|&arg| self.value(builder, arg, depth + 1));
                let args = args.collect::<Result<Vec<_>>>()?;
                builder.emit_with(data.op, data.ty, &args, data.flags)
            }
            _ => {
                return Err(Error::invalid(
                    "only an input of a pixel shader, or a part of one, can be interpolated",
                ));
            }
        };
        self.known.insert(value, new);
        Ok(new)
    }

    fn is_input(&self, builder: &Builder, mut pointer: Value) -> bool {
        while let Some(InstData { op: Op::Gep(_), args, .. }) = builder.function.definition(pointer)
        {
            pointer = args[0];
        }
        builder
            .pool
            .as_address(pointer)
            .is_some_and(|it| self.globals[it].storage == Storage::Input)
    }

    /// The interpolation of the `ty` at `pointer`, leaf by leaf.
    fn input(&mut self, builder: &mut Builder, pointer: Value, ty: Type) -> Result<Value> {
        if builder.types().is_aggregate(ty) {
            let parts: Vec<_> = builder.types().parts(ty).collect();
            let parts = parts.into_iter().map(|(part, offset)| {
                let pointer = builder.offset(pointer, offset);
                self.input(builder, pointer, part)
            });
            let parts = parts.collect::<Result<Vec<_>>>()?;
            return Ok(builder.construct(ty, &parts));
        }
        match builder.types().scalar(ty) {
            Type::F32 => {}
            Type::F16 => {
                return Err(Error::unsupported("Vulkan interpolates only 32-bit floats on demand"));
            }
            _ => return Ok(builder.load(pointer, ty)),
        }
        let mut spelled = builder.pool.verbatim[self.op.id].clone();
        spelled.operands[0] = VerbatimOperand::Pointer(Some(ty));
        let op =
            Op::Spirv(Verbatim { id: builder.pool.verbatim.push(spelled), is_removable: true });
        Ok(builder.emit(op, ty, &[&[pointer], &self.call.args[1..]].concat()))
    }
}
