//! Gives a type to each pointer parameter that no attribute or caller has given one.
//!
//! A SPIR-V parameter points to a whole variable of one type, which an exported function's `ptr`
//! does not state. It is inferred from the uses:
//!
//! | The function | The parameter points to |
//! |---|---|
//! | stays within the widest type that it uses at offset 0 | that type |
//! | accesses disjoint fields at constant offsets | a struct of those |
//! | does anything else | an array that covers its furthest access |
//!
//! The type is part of the function's signature, so no caller can pass a larger object.

use super::address::{Addresses, Root};
use super::offset::UNBOUNDED;
use crate::error::{Error, Result};
use crate::ir::{Function, InstData, Member, Op, Pointee, Pool, Storage, StructType, Type};

/// The most bytes that a parameter is taken to point to when only its indices bound it.
const MAX_INFERRED: u64 = 1 << 16;

/// What a function does with one parameter.
#[derive(Clone, Default)]
struct Usage {
    /// The types that are indexed or accessed at offset 0.
    at_start: Vec<Type>,
    /// The accesses at constant offsets.
    fields: Vec<(u64, Type)>,
    /// The type of some access at a dynamic offset.
    indexed: Option<Type>,
    /// The end of the furthest access.
    extent: u64,
}

pub(super) fn infer(pool: &mut Pool, function: &mut Function, addresses: &Addresses) -> Result<()> {
    if function.pointees.iter().all(Option::is_none) {
        return Ok(());
    }
    let mut usages = vec![Usage::default(); function.pointees.len()];
    for (inst, data) in function.instructions() {
        for (position, &pointer) in data.args.iter().enumerate() {
            let address = addresses.of(pointer);
            let Root::Parameter(_, parameter) = address.root else { continue };
            let usage = &mut usages[parameter];
            let start = address.offset.as_constant().map(|start| start.max(0) as u64);
            let ty = type_used(pool, function, data, position);
            usage.at_start.extend(ty.filter(|_| start == Some(0)));
            let size = match (data.op, ty) {
                (Op::Copy { .. } | Op::Fill { .. }, _) => {
                    addresses.length(inst).span().1.max(0) as u64
                }
                (Op::Gep(_), _) | (_, None) => continue,
                (_, Some(ty)) => pool.types.size(ty),
            };
            usage.extent = usage.extent.max(address.offset.span().1.max(0) as u64 + size);
            match start.zip(ty) {
                Some(field) => usage.fields.push(field),
                None => usage.indexed = ty.or(usage.indexed).or(Some(Type::I32)),
            }
        }
    }
    for (position, (pointee, usage)) in function.pointees.iter_mut().zip(usages).enumerate() {
        let Some(pointee) = pointee else { continue };
        let refuse = |reason: &str| {
            Error::unsupported(format!("parameter {} of @{} {reason}", position + 1, function.name))
        };
        if !matches!(pointee.storage, Storage::Function | Storage::Private | Storage::Workgroup) {
            return Err(refuse("points into a buffer or stage variable, which Vulkan cannot pass"));
        }
        if pointee.ty.is_none() {
            let ty = choose(pool, pointee, usage).ok_or_else(|| {
                refuse("is indexed without a bound; mark it `dereferenceable` to give it a size")
            })?;
            (pointee.ty, pointee.size) = (Some(ty), Some(pool.types.size(ty)));
        }
    }
    Ok(())
}

/// The type that an instruction sees behind its argument at `position`.
fn type_used(pool: &Pool, function: &Function, data: &InstData, position: usize) -> Option<Type> {
    match data.op {
        Op::Spirv(verbatim) => pool.verbatim[verbatim.id].pointers().find(|it| it.0 == position)?.1,
        _ if position > 0 => None,
        Op::Gep(gep) => pool.geps[gep].types.map(|(source, _)| source),
        Op::Load { .. } | Op::Store { .. } | Op::Atomic(_) => {
            Some(data.args.get(1).map_or(data.ty, |&value| function.type_of(pool, value)))
        }
        _ => None,
    }
}

fn choose(pool: &mut Pool, pointee: &Pointee, mut usage: Usage) -> Option<Type> {
    let types = &mut pool.types;
    let rank = |&ty: &Type| (types.size(ty), types.is_aggregate(ty), ty);
    let widest = usage.at_start.iter().copied().filter(|&ty| types.size(ty) > 0).max_by_key(rank);
    let is_bounded =
        usage.extent <= MAX_INFERRED || usage.indexed.is_none() && usage.extent < UNBOUNDED as u64;
    let extent = match (is_bounded, pointee.size) {
        (true, _) => usage.extent,
        (false, Some(size)) => size,
        // An aggregate that is indexed from its start is taken to hold the subscript.
        (false, None) => {
            return widest.filter(|&ty| types.part_count(ty) > 0 && Some(ty) != usage.indexed);
        }
    };
    if extent == 0 || widest.is_some_and(|ty| types.size(ty) >= extent) {
        return widest.or(Some(Type::I32));
    }
    usage.fields.sort_unstable();
    usage.fields.dedup();
    let are_apart =
        usage.fields.windows(2).all(|pair| pair[0].0 + types.size(pair[0].1) <= pair[1].0);
    let is_repeated = widest.is_some_and(|ty| types.is_aggregate(ty));
    if usage.indexed.is_none() && are_apart && !is_repeated {
        let members = usage.fields.iter().map(|&(offset, ty)| Member::new(ty, offset)).collect();
        return Some(types.structure(StructType { name: None, members }));
    }
    let element = widest.or(usage.indexed).unwrap_or(Type::I32);
    let len = u32::try_from(extent.div_ceil(types.size(element).max(1))).ok()?;
    Some(types.array(element, len))
}
