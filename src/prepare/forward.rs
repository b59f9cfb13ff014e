//! Replaces loads of handles from globals by the handles themselves.
//!
//! A resource declaration is a global that starts as poison and is given one handle by a
//! constructor. If every store to a place is of that one handle and the global's address goes
//! nowhere else, then a load gives either that handle or poison, in any function.

use cranelift_entity::SecondaryMap;
use rustc_hash::FxHashMap;

use super::places::{Place, Places, Use, Variable};
use crate::error::Result;
use crate::ir::{Edit, Function, Global, Module, Op, Pool, Resource, Type, Value, rewrite};

/// A resource and a constant index into it.
type Descriptor = (Resource, Value);

pub(super) fn handles(module: &mut Module) -> Result<()> {
    let mut is_candidate: SecondaryMap<Global, bool> = SecondaryMap::new();
    let mut any = false;
    for (global, data) in &module.globals {
        is_candidate[global] = module.pool.types.holds_opaque(data.ty);
        any |= is_candidate[global];
    }
    if !any {
        return Ok(());
    }

    let mut stored: FxHashMap<Place, Descriptor> = FxHashMap::default();
    let mut loaded: Vec<(Place, Type)> = Vec::new();
    let mut scans = Vec::new();
    let Module { pool, functions, cbuffers, resources, .. } = module;
    for (id, function) in functions.iter().filter(|(_, function)| function.has_body()) {
        let mut is_involved = false;
        let places =
            Places::scan(pool, function, function.reverse_post_order(), |_, place, used| {
                let Variable::Global(global) = place.variable else { return };
                let is_plain = match used {
                    Use::Store(value) if let Some(descriptor) = descriptor(function, value) => {
                        cbuffers[global] = Some(descriptor.0);
                        *stored.entry(place).or_insert(descriptor) == descriptor
                    }
                    Use::Store(value) => pool.is_undef(value),
                    Use::Load(ty) if is_candidate[global] => {
                        loaded.push((place, ty));
                        true
                    }
                    Use::Load(_) | Use::CopyFrom(_) | Use::CopyTo(_) | Use::Escape => false,
                };
                is_candidate[global] &= is_plain;
                is_involved |= is_candidate[global];
            });
        if is_involved {
            scans.push((id, places));
        }
    }
    for (place, ty) in loaded {
        let fits = stored
            .get(&place)
            .map_or(pool.types.is_opaque(ty) && ty != Type::POINTER, |&(resource, _)| {
                resources[resource].ty == ty
            });
        if let (false, Variable::Global(global)) = (fits, place.variable) {
            is_candidate[global] = false;
        }
    }
    for (id, places) in scans {
        let forwarded = |pool: &Pool, pointer| {
            let place = places.of(pool, pointer)?;
            matches!(place.variable, Variable::Global(global) if is_candidate[global])
                .then_some(place)
        };
        rewrite(pool, &mut functions[id], |builder, inst| {
            let data = &builder.function.insts[inst];
            Ok(match (data.op, data.ty) {
                (Op::Store { .. }, _) if forwarded(builder.pool, data.args[0]).is_some() => {
                    Edit::Remove
                }
                (Op::Load { .. }, ty)
                    if let Some(place) = forwarded(builder.pool, data.args[0]) =>
                {
                    Edit::Replace(match stored.get(&place) {
                        Some(&(resource, index)) => {
                            builder.emit(Op::Handle(resource), ty, &[index])
                        }
                        None => builder.undef(ty),
                    })
                }
                _ => Edit::Keep,
            })
        })?;
    }
    Ok(())
}

fn descriptor(function: &Function, value: Value) -> Option<Descriptor> {
    let data = function.definition(value)?;
    let Op::Handle(resource) = data.op else { return None };
    data.args[0].as_constant().map(|index| (resource, index.into()))
}
