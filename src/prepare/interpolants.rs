//! Finds the inputs behind the values that `InterpolateAtCentroid` and its kin are given.
//!
//! SPIR-V wants a pointer to the input, but HLSL passes a value, which may have gone through calls,
//! variables and swizzles. So the value is built again from the same parts, with each load of an
//! input replaced by an interpolation of it. A local that an index has kept in memory is copied
//! likewise, if it is only written by the stores that initialise it.
//!
//! [`Op::AtVertex`] finds its inputs in the same way.

use std::ops::Range;

use cranelift_entity::{PrimaryMap, SecondaryMap};
use rustc_hash::{FxHashMap, FxHashSet};
use spirv::GlslStd450Op::{InterpolateAtCentroid, InterpolateAtOffset};

use super::per_vertex;
use crate::error::{Error, Result};
use crate::ir::{
    Block, Builder, Cast, Cfg, Edit, Function, Global, GlobalData, Inst, InstData, Local, Module,
    Op, Pool, Storage, Type, Value, Verbatim, VerbatimOperand, remove_dead_code, rewrite,
};
use crate::limits::MAX_NESTING;

pub(super) fn resolve(module: &mut Module) -> Result<()> {
    let Module { pool, functions, globals, .. } = module;
    let mut widened = FxHashSet::default();
    for function in functions.values_mut() {
        if !function.instructions().any(|(_, data)| takes_value(pool, data.op)) {
            continue;
        }
        let initializers = initializers(pool, function);
        rewrite(pool, function, |builder, inst| {
            let call = builder.function.insts[inst].clone();
            if !takes_value(builder.pool, call.op) {
                return Ok(Edit::Keep);
            }
            let mut tracer = Tracer {
                globals,
                initializers: &initializers,
                widened: &mut widened,
                call: &call,
                known: FxHashMap::default(),
            };
            tracer.value(builder, call.args[0], 0).map(Edit::Replace)
        })?;
        remove_dead_code(function);
    }
    Ok(())
}

/// Whether `op` is an interpolation that has yet to find its input.
pub(super) fn takes_value(pool: &Pool, op: Op) -> bool {
    let Op::Spirv(verbatim) = op else { return matches!(op, Op::AtVertex) };
    let data = &pool.verbatim[verbatim.id];
    data.set.as_deref() == Some("GLSL.std.450")
        && (InterpolateAtCentroid as u32..=InterpolateAtOffset as u32).contains(&data.opcode)
        && matches!(data.operands.first(), Some(VerbatimOperand::Value))
}

/// The local that `pointer` is in, and the offsets that it may have there.
fn extent(pool: &Pool, function: &Function, pointer: Value) -> Option<(Local, Range<i64>)> {
    let (mut data, mut offsets) = (function.definition(pointer)?, 0..1_i64);
    while let Op::Gep(gep) = data.op {
        let gep = &pool.geps[gep];
        let (mut least, mut most) = (gep.offset, gep.offset);
        for (subscript, &index) in gep.subscripts.iter().zip(&data.args[1..]) {
            let last = subscript.len.filter(|&len| len > 0).map(|len| i64::from(len) - 1);
            let (low, high) = pool.as_signed(index).map(|it| (it, it)).or(last.map(|it| (0, it)))?;
            least = least.checked_add(low.checked_mul(subscript.stride)?)?;
            most = most.checked_add(high.checked_mul(subscript.stride)?)?;
        }
        offsets = offsets.start.checked_add(least)?..offsets.end.checked_add(most)?;
        data = function.definition(data.args[0])?;
    }
    let Op::Local(local) = data.op else { return None };
    Some((local, offsets))
}

/// The stores to a local, each with its offset, if all come before all of its loads.
#[derive(Clone, Default)]
struct Initializer {
    stores: Vec<(Inst, u64)>,
    block: Option<Block>,
    is_read: bool,
    is_spoilt: bool,
}

fn initializers(pool: &Pool, function: &Function) -> SecondaryMap<Local, Initializer> {
    let (cfg, mut all) = (Cfg::new(function), SecondaryMap::<Local, Initializer>::new());
    let mut roots = function.per_inst::<Option<Local>>();
    for block in function.reverse_post_order() {
        for &inst in &function.blocks[block].insts {
            let data = &function.insts[inst];
            if let Op::Local(local) = data.op {
                roots[inst] = Some(local);
            }
            for (position, arg) in data.args.iter().enumerate() {
                let Some(local) = arg.as_inst().and_then(|arg| roots[arg]) else { continue };
                let own = &mut all[local];
                match (data.op, position, extent(pool, function, *arg)) {
                    (Op::Gep(_), 0, _) => roots[inst] = Some(local),
                    (Op::Load { .. }, 0, _) => {
                        own.is_read = true;
                        own.is_spoilt |= !own.block.is_some_and(|it| cfg.dominates(it, block));
                    }
                    (Op::Store { .. }, 0, Some((_, at)))
                        if at.start >= 0 && at.end == at.start + 1 =>
                    {
                        own.is_spoilt |= own.is_read || *own.block.get_or_insert(block) != block;
                        own.stores.push((inst, at.start as u64));
                    }
                    _ => own.is_spoilt = true,
                }
            }
        }
        let passed =
            function.blocks[block].terminator.operands().filter_map(|it| roots[it.as_inst()?]);
        passed.for_each(|local| all[local].is_spoilt = true);
    }
    all
}

struct Tracer<'a> {
    initializers: &'a SecondaryMap<Local, Initializer>,
    globals: &'a mut PrimaryMap<Global, GlobalData>,
    /// The inputs that have an element for each vertex by now.
    widened: &'a mut FxHashSet<Global>,
    call: &'a InstData,
    known: FxHashMap<Value, Value>,
}

impl Tracer<'_> {
    fn value(&mut self, builder: &mut Builder, value: Value, depth: usize) -> Result<Value> {
        let is_at_vertex = matches!(self.call.op, Op::AtVertex);
        // An integer is the same all over the pixel.
        let is_same = !is_at_vertex && builder.types().is_int(builder.ty(value));
        let Some(mut data) = builder.function.definition(value).filter(|_| !is_same).cloned()
        else {
            return Ok(value);
        };
        if let Some(&known) = self.known.get(&value) {
            return Ok(known);
        }
        let new = match data.op {
            Op::Load { .. } if let Some(input) = self.input_behind(builder, data.args[0]) => {
                match self.call.op {
                    Op::Spirv(op) => self.input(builder, op, data.args[0], data.ty)?,
                    _ => self.at_vertex(builder, input, &data)?,
                }
            }
            Op::Load { .. }
                if depth < MAX_NESTING
                    && let Some(extent) = extent(builder.pool, builder.function, data.args[0])
                    && !self.initializers[extent.0].is_spoilt =>
            {
                self.through_local(builder, &data, extent, depth)?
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
                // The other operands only choose among the parts.
                let parts = match data.op {
                    Op::ExtractLane => 0..1,
                    Op::InsertLane | Op::Shuffle => 0..2,
                    Op::Select => 1..3,
                    _ => 0..data.args.len(),
                };
                for part in &mut data.args[parts] {
                    *part = self.value(builder, *part, depth + 1)?;
                }
                builder.emit_with(data.op, data.ty, &data.args, data.flags)
            }
            _ if is_at_vertex => return Err(per_vertex::not_an_input()),
            _ => {
                return Err(Error::invalid(
                    "only an input of a pixel shader, or a part of one, can be interpolated",
                ));
            }
        };
        self.known.insert(value, new);
        Ok(new)
    }

    /// Repeats `load` on a copy of its local, in which all that it may read is interpolated.
    fn through_local(
        &mut self,
        builder: &mut Builder,
        load: &InstData,
        (local, offsets): (Local, Range<i64>),
        depth: usize,
    ) -> Result<Value> {
        let end = offsets.end.saturating_add(builder.types().size(load.ty) as i64 - 1);
        let copy = builder.function.locals.push(builder.function.locals[local].clone());
        let base = builder.emit(Op::Local(copy), Type::POINTER, &[]);
        let mut leaves = Vec::new();
        for &(store, offset) in &self.initializers[local].stores {
            let value = builder.function.insts[store].args[1];
            builder.for_each_leaf(value, offset, &mut |_, leaf, at| leaves.push((leaf, at)));
        }
        for (leaf, at) in leaves {
            let size = builder.types().size(builder.ty(leaf));
            if (at as i64) < end && (at + size) as i64 > offsets.start {
                let (value, pointer) =
                    (self.value(builder, leaf, depth + 1)?, builder.offset(base, at));
                builder.store(pointer, value);
            }
        }
        let geps = std::iter::successors(builder.function.definition(load.args[0]), |gep| {
            builder.function.definition(*gep.args.first()?)
        });
        let geps: Vec<_> = geps.filter(|it| matches!(it.op, Op::Gep(_))).cloned().collect();
        let pointer = geps.into_iter().rfold(base, |pointer, mut gep| {
            gep.args[0] = pointer;
            builder.emit_with(gep.op, gep.ty, &gep.args, gep.flags)
        });
        Ok(builder.load(pointer, load.ty))
    }

    fn input_behind(&self, builder: &Builder, mut pointer: Value) -> Option<Global> {
        while let Some(InstData { op: Op::Gep(_), args, .. }) = builder.function.definition(pointer)
        {
            pointer = args[0];
        }
        builder.pool.as_address(pointer).filter(|&it| self.globals[it].storage == Storage::Input)
    }

    /// Repeats a `load` from `input` at the call's vertex.
    fn at_vertex(
        &mut self,
        builder: &mut Builder,
        input: Global,
        load: &InstData,
    ) -> Result<Value> {
        let data = &mut self.globals[input];
        if self.widened.insert(input) {
            per_vertex::widen(builder, data)?;
        }
        let pointer = per_vertex::pointer(builder, data, load.args[0], self.call.args[1]);
        Ok(builder.load(pointer, load.ty))
    }

    /// The interpolation of the `ty` at `pointer`, leaf by leaf.
    fn input(
        &mut self,
        builder: &mut Builder,
        op: Verbatim,
        pointer: Value,
        ty: Type,
    ) -> Result<Value> {
        if builder.types().is_aggregate(ty) {
            let parts: Vec<_> = builder.types().parts(ty).collect();
            let parts = parts.into_iter().map(|(part, offset)| {
                let pointer = builder.offset(pointer, offset);
                self.input(builder, op, pointer, part)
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
        let mut spelled = builder.pool.verbatim[op.id].clone();
        spelled.operands[0] = VerbatimOperand::Pointer(Some(ty));
        let op =
            Op::Spirv(Verbatim { id: builder.pool.verbatim.push(spelled), is_removable: true });
        Ok(builder.emit(op, ty, &[&[pointer], &self.call.args[1..]].concat()))
    }
}
