//! Replaces loads from constant tables by the values that they find.
//!
//! A table is a private global that has an initialiser and is never written. Its entries often
//! become the offsets of samples, which must be constants.

use cranelift_entity::SecondaryMap;

use super::places::{Place, Places, Variable};
use crate::error::Result;
use crate::ir::{
    Constant, Edit, Flags, Function, Global, Inst, InstData, Module, Op, Pool, Type, TypeKind,
    Value, rewrite,
};

/// The contents of each table.
pub(super) struct Tables(SecondaryMap<Global, Option<Constant>>);

impl Tables {
    pub fn new(module: &Module) -> Self {
        let mut tables = Self(SecondaryMap::new());
        let mut is_in_doubt = false;
        for (global, data) in module.globals.iter().filter(|(_, it)| it.initializer.is_some()) {
            tables.0[global] = data.initializer;
            is_in_doubt |= !data.is_constant;
        }
        if is_in_doubt {
            module.definitions().for_each(|(_, function)| tables.remove_written(module, function));
        }
        tables
    }

    /// Removes the variables whose address a function uses for anything but reading.
    fn remove_written(&mut self, module: &Module, function: &Function) {
        let mut roots = function.per_inst::<Option<Global>>();
        for block in function.reverse_post_order().into_iter().map(|it| &function.blocks[it]) {
            let mut escaping: Vec<Value> = block.terminator.operands().collect();
            let root = |roots: &SecondaryMap<Inst, _>, pointer: Value| {
                pointer.as_inst().map_or_else(|| module.pool.as_address(pointer), |it| roots[it])
            };
            for &inst in &block.insts {
                let data = &function.insts[inst];
                match data.op {
                    Op::Gep(_) => roots[inst] = root(&roots, data.args[0]),
                    Op::Load { .. } => {}
                    Op::Copy { .. } => escaping.push(data.args[0]),
                    _ => escaping.extend(&data.args),
                }
            }
            for global in escaping.into_iter().filter_map(|value| root(&roots, value)) {
                if !module.globals[global].is_constant {
                    self.0[global] = None;
                }
            }
        }
    }

    /// Folds the loads at constant offsets, those through a GEP only if `indexed`. Returns whether
    /// there were any.
    pub fn fold_loads(
        &self,
        pool: &mut Pool,
        function: &mut Function,
        indexed: bool,
    ) -> Result<bool> {
        let is_table = |pointer| pool.as_address(pointer).is_some_and(|it| self.0[it].is_some());
        let reads_table = |(_, data): (_, &InstData)| match data.op {
            Op::Load { .. } => is_table(data.args[0]),
            Op::Gep(_) => indexed && is_table(data.args[0]),
            _ => false,
        };
        if self.0.is_empty() || !function.instructions().any(reads_table) {
            return Ok(false);
        }
        let (places, mut has_folded) = (Places::scan(pool, function, |_, _, _| {}), false);
        rewrite(pool, function, |builder, inst| {
            let entry = self.entry(builder.pool, &places, &builder.function.insts[inst], indexed);
            has_folded |= entry.is_some();
            Ok(entry.map_or(Edit::Keep, |entry| Edit::Replace(entry.into())))
        })?;
        Ok(has_folded)
    }

    fn entry(
        &self,
        pool: &mut Pool,
        places: &Places,
        data: &InstData,
        indexed: bool,
    ) -> Option<Constant> {
        let (Op::Load { .. }, &[pointer]) = (data.op, &data.args[..]) else { return None };
        let Place { variable: Variable::Global(global), offset } = places.of(pool, pointer)? else {
            return None;
        };
        let is_wanted = indexed || pointer.as_constant().is_some();
        let is_plain = !data.flags.contains(Flags::VOLATILE) && pool.types.bits(data.ty) > 0;
        read(pool, self.0[global].filter(|_| is_wanted && is_plain)?, offset, data.ty)
    }
}

/// The scalar or vector at `offset` in a constant, if its lanes are leaves or lanes there.
fn read(pool: &mut Pool, whole: Constant, offset: u64, ty: Type) -> Option<Constant> {
    part_at(pool, whole, offset, ty).or_else(|| {
        let (lane, lanes) = (pool.types.scalar(ty), pool.types.lanes(ty));
        let size = Some(pool.types.size(lane))
            .filter(|_| lanes > 1 && !pool.types.has_spare_bits(lane))?;
        let lanes = (0..lanes).map(|at| part_at(pool, whole, offset + u64::from(at) * size, lane));
        let lanes = lanes.collect::<Option<_>>()?;
        Some(pool.composite(ty, lanes))
    })
}

fn part_at(
    pool: &mut Pool,
    mut whole: Constant,
    mut offset: u64,
    wanted: Type,
) -> Option<Constant> {
    loop {
        let (types, ty) = (&pool.types, pool.constants.ty(whole));
        let index = match types.kind(ty) {
            _ if (ty, offset) == (wanted, 0) => return Some(whole),
            TypeKind::Array { stride, .. } => offset.checked_div(stride.into())?,
            TypeKind::Vector { element, .. } if !types.has_spare_bits(element) => {
                offset / types.size(element)
            }
            TypeKind::Struct(id) => {
                let members = &types.struct_type(id).members;
                members.partition_point(|member| member.offset <= offset).checked_sub(1)? as u64
            }
            _ => return None,
        };
        let index = u32::try_from(index).ok().filter(|&index| index < types.part_count(ty))?;
        offset -= types.part(ty, index).1;
        whole = pool.part(whole, index);
    }
}
