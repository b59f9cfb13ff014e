//! What pointer arguments need: copies for `byval`, and care where they cross between modules.

use cranelift_entity::SecondaryMap;

use super::calls::calls;
use crate::error::{Error, Result};
use crate::ir::{
    Block, Builder, Edit, Flags, Func, Function, Inst, Linkage, LocalData, Module, Op, Pointee,
    Pool, Storage, Type, Value, rewrite,
};

/// Makes a function copy its `byval` arguments itself, so that they are ordinary pointers.
pub(super) fn copy_by_value(pool: &mut Pool, function: &mut Function) {
    for position in 0..function.pointees.len() {
        let Some(Pointee { by_value: true, ty: Some(ty), size: Some(size), .. }) =
            function.pointees[position].filter(|_| function.has_body())
        else {
            continue;
        };
        // The old parameter becomes the copy's address, so its users need no change.
        let copy = function.parameters()[position];
        function.add_parameter(Block::ENTRY, Type::POINTER);
        function.blocks[Block::ENTRY].parameters.swap_remove(position);
        let original = function.parameters()[position];
        function.insts[copy].op =
            Op::Local(function.locals.push(LocalData { ty, size, name: None }));
        let body = std::mem::replace(&mut function.blocks[Block::ENTRY].insts, vec![copy]);
        emit_copy(
            &mut Builder::new(pool, function, Block::ENTRY),
            copy.into(),
            original.into(),
            size,
        );
        function.blocks[Block::ENTRY].insts.extend(body);
    }
}

/// An exported function's pointer parameters get their types from their uses. Its signature must
/// not depend on which of those are dead.
pub(super) fn retain_uses(function: &mut Function) {
    if function.linkage == Linkage::Export && function.pointees.iter().any(Option::is_some) {
        for load in function.insts.values_mut().filter(|data| matches!(data.op, Op::Load { .. })) {
            load.flags |= Flags::RETAINED;
        }
    }
}

/// Passes each pointer to an imported function as a whole variable, which is a copy if need be.
/// The first call decides the type of a parameter that declares none.
pub(super) fn pass_to_imports(module: &mut Module) -> Result<()> {
    let mut imports: SecondaryMap<Func, Vec<Option<Pointee>>> = SecondaryMap::new();
    for (id, function) in module.functions.iter().filter(|(_, f)| f.linkage == Linkage::Import) {
        imports[id].clone_from(&function.pointees);
    }
    if imports.is_empty() {
        return Ok(());
    }
    for function in module.functions.values_mut() {
        if calls(function).any(|(callee, _)| imports[callee].iter().any(Option::is_some)) {
            rewrite(&mut module.pool, function, |builder, inst| {
                match builder.function.insts[inst].op {
                    Op::Call(callee) => call_through_copies(builder, inst, &mut imports[callee]),
                    _ => Ok(Edit::Keep),
                }
            })?;
        }
    }
    for (id, function) in module.functions.iter_mut().filter(|(_, f)| f.linkage == Linkage::Import)
    {
        function.pointees = std::mem::take(&mut imports[id]);
    }
    Ok(())
}

fn call_through_copies(
    builder: &mut Builder,
    call: Inst,
    pointees: &mut [Option<Pointee>],
) -> Result<Edit> {
    let mut data = builder.function.insts[call].clone();
    let mut copies = Vec::new();
    for (arg, pointee) in data.args.iter_mut().zip(pointees) {
        let Some(pointee) = pointee else { continue };
        let local = match builder.function.definition(*arg).map(|data| data.op) {
            Some(Op::Local(local)) => Some(builder.function.locals[local].ty),
            _ => None,
        };
        let ty = pointee.ty.or(local).or_else(|| apparent_type(builder, *arg, pointee));
        let Some(ty) = ty.filter(|_| pointee.storage == Storage::Function) else {
            return Err(Error::unsupported(
                "a pointer for a function of another module must be in address space 0, and what \
                 it points to must be known; mark the parameter `dereferenceable`",
            ));
        };
        let size = builder.types().size(ty);
        (pointee.ty, pointee.size) = (Some(ty), Some(size));
        if local != Some(ty) || pointee.by_value {
            let temporary = builder.add_local(ty);
            let temporary = builder.emit(Op::Local(temporary), Type::POINTER, &[]);
            emit_copy(builder, temporary, *arg, size);
            copies.extend((!pointee.by_value).then_some((*arg, temporary, size)));
            *arg = temporary;
        }
    }
    let result = builder.emit(data.op, data.ty, &data.args);
    for (original, temporary, size) in copies {
        emit_copy(builder, original, temporary, size);
    }
    Ok(Edit::Replace(result))
}

/// The type that a GEP arrived at, or else as many words as the parameter may touch.
fn apparent_type(builder: &mut Builder, pointer: Value, pointee: &Pointee) -> Option<Type> {
    if let Some(Op::Gep(gep)) = builder.function.definition(pointer).map(|data| data.op)
        && let Some((_, result)) = builder.pool.geps[gep].types
        && pointee.size.is_none_or(|size| size == builder.types().size(result))
    {
        return Some(result);
    }
    let size = u32::try_from(pointee.size?).ok().filter(|&size| size > 0)?;
    let (unit, len) = if size.is_multiple_of(4) { (Type::I32, size / 4) } else { (Type::I8, size) };
    Some(if len == 1 { unit } else { builder.pool.types.array(unit, len) })
}

fn emit_copy(builder: &mut Builder, destination: Value, source: Value, size: u64) {
    let size = builder.u32(size as u32);
    builder.emit(
        Op::Copy { align: 1, may_overlap: false },
        Type::VOID,
        &[destination, source, size],
    );
}
