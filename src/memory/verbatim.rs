//! The pointer operands of instructions that the input spells out in SPIR-V.
//!
//! Nothing is known of what such an instruction does through a pointer, so it cannot be split or
//! done on words. The pointer must lead to one part of its object, and the object keep its type.

use super::address::Address;
use super::object::Object;
use super::path::{Location, Path, locate};
use crate::error::{Error, Result};
use crate::ir::{
    Builder, ForeignOperand, ForeignType, Function, InstData, Op, Pool, Type, TypeKind, Value,
    Verbatim, VerbatimData, VerbatimOperand,
};

/// Each pointer argument of `data`: its position, and the type of the part that it leads to. That
/// is the one that the instruction states, or else the one that a GEP arrived at.
pub(super) fn pointers(
    pool: &Pool,
    function: &Function,
    data: &InstData,
) -> Vec<(usize, Option<Type>)> {
    let Op::Spirv(verbatim) = data.op else { return Vec::new() };
    let intended = |pointer: Value| match function.definition(pointer)?.op {
        Op::Gep(gep) => pool.geps[gep].types.map(|(_, intended)| intended),
        _ => None,
    };
    let pointers = pool.verbatim[verbatim.id].pointers();
    pointers.map(|(at, stated)| (at, stated.or_else(|| intended(data.args[at])))).collect()
}

/// The path to the part of `object` that starts at `address`, and is a `pointee` if there is one.
pub(super) fn path(
    pool: &Pool,
    object: Option<&Object>,
    address: &Address,
    pointee: Option<Type>,
) -> Result<Path> {
    let types = &pool.types;
    let accept = |part| match pointee {
        Some(pointee) => part == pointee,
        None => !matches!(types.kind(part), TypeKind::Array { len: 0, .. }),
    };
    let size = pointee.map_or(0, |pointee| types.size(pointee));
    match object.and_then(|object| locate(types, object, address, (0, size), accept)) {
        Some(Location::Part(part)) if part.within == 0 && accept(part.ty) => Ok(part.path),
        _ => Err(Error::unsupported(format!(
            "a pointer that a SPIR-V instruction takes must lead to one part of a variable or \
             buffer{}",
            pointee.map_or(String::new(), |ty| format!(" that has the type {}", pool.show(ty)))
        ))),
    }
}

/// Builds `data` with a pointer of SPIR-V's for each that has a device `address`. None may lead to
/// an aggregate, which would get the host's layout and not the input's.
pub(super) fn with_addresses(
    builder: &mut Builder,
    op: Verbatim,
    data: &InstData,
    address: impl Fn(Value) -> Option<Value>,
) -> Result<Value> {
    let (mut spelled, mut args) = (builder.pool.verbatim[op.id].clone(), data.args.clone());
    let operands = spelled.operands.iter_mut().filter(|it| !matches!(it, VerbatimOperand::Text(_)));
    for (operand, arg) in operands.zip(&mut args) {
        let Some(address) = address(*arg) else { continue };
        let types = &builder.pool.types;
        let pointee = match *operand {
            VerbatimOperand::Pointer(Some(ty))
                if matches!(types.scalar_bits(ty), 16 | 32 | 64) && types.lanes(ty) <= 4 =>
            {
                ty
            }
            _ => {
                return Err(Error::unsupported(
                    "a device address that a SPIR-V instruction takes must be 'byref' a scalar or a vector",
                ));
            }
        };
        (*operand, *arg) = (VerbatimOperand::Value, physical_pointer(builder, address, pointee));
    }
    let op = Op::Spirv(Verbatim { id: builder.pool.verbatim.push(spelled), ..op });
    Ok(builder.emit_with(op, data.ty, &args, data.flags))
}

fn physical_pointer(builder: &mut Builder, address: Value, pointee: Type) -> Value {
    let class = ForeignOperand::Number(spirv::StorageClass::PhysicalStorageBuffer as u32);
    let (opcode, operands) =
        (spirv::Op::TypePointer as u32, [class, ForeignOperand::Type(pointee)].into());
    let ty = builder.pool.types.foreign(ForeignType { opcode, operands, size: 8, align: 8 });
    let (opcode, operands) = (spirv::Op::ConvertUToPtr as u32, vec![VerbatimOperand::Value]);
    let id = builder.pool.verbatim.push(VerbatimData {
        set: None,
        opcode,
        operands,
        decorations: Vec::new(),
    });
    builder.emit(Op::Spirv(Verbatim { id, is_removable: true }), ty, &[address])
}
