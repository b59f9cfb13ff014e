//! Replaces loads of handles from globals by the handles themselves.
//!
//! A resource declaration is a global that starts as poison and is given one handle by a
//! constructor. If every store to a place is of that one handle and the global's address goes
//! nowhere else, then a load gives either that handle or poison, in any function.

use cranelift_entity::{PrimaryMap, SecondaryMap};
use rustc_hash::FxHashMap;

use super::places::{Place, Places, Use, Variable};
use crate::error::Result;
use crate::ir::{
    Builder, Edit, Function, Global, Inst, InstData, Module, Op, Pool, Resource, ResourceData,
    Type, Types, Value, remove_dead_code, rewrite,
};

/// A resource and a constant index into it.
type Descriptor = (Resource, Value);

pub(super) fn handles(module: &mut Module) -> Result<()> {
    let mut survey = Survey::default();
    for (global, data) in &module.globals {
        if module.pool.types.holds_opaque(data.ty) {
            survey.is_candidate[global] = true;
        }
    }
    if survey.is_candidate.is_empty() {
        return Ok(());
    }
    let Module { pool, functions, cbuffers, resources, .. } = module;
    let scans = functions.iter().filter_map(|(id, function)| {
        survey.scan(pool, function, cbuffers).map(|places| (id, places))
    });
    let scans: Vec<_> = scans.collect();
    survey.check_loads(&pool.types, resources);
    for (id, places) in scans {
        rewrite(pool, &mut functions[id], |builder, inst| Ok(survey.edit(builder, inst, &places)))?;
        remove_dead_code(&mut functions[id]);
    }
    Ok(())
}

/// What the module does with the globals that hold handles.
#[derive(Default)]
struct Survey {
    /// Whether nothing that was seen so far keeps a global's loads from being replaced.
    is_candidate: SecondaryMap<Global, bool>,
    stored: FxHashMap<Place, Descriptor>,
    loaded: Vec<(Place, Type)>,
}

impl Survey {
    /// Notes a function's uses of globals. Returns its places if it uses a candidate.
    fn scan(
        &mut self,
        pool: &Pool,
        function: &Function,
        cbuffers: &mut SecondaryMap<Global, Option<Resource>>,
    ) -> Option<Places> {
        let mut is_involved = false;
        let places = Places::scan(pool, function, |_, place, used| {
            let Variable::Global(global) = place.variable else { return };
            let is_plain = match used {
                Use::Store(value) if let Some(descriptor) = descriptor(function, value) => {
                    cbuffers[global] = Some(descriptor.0);
                    *self.stored.entry(place).or_insert(descriptor) == descriptor
                }
                Use::Store(value) => pool.is_undef(value),
                Use::Load(ty) if self.is_candidate[global] => {
                    self.loaded.push((place, ty));
                    true
                }
                Use::Load(_) | Use::CopyFrom(_) | Use::CopyTo(_) | Use::Escape => false,
            };
            self.is_candidate[global] &= is_plain;
            is_involved |= self.is_candidate[global];
        });
        is_involved.then_some(places)
    }

    /// Rules out the globals from which anything but the stored handle is loaded.
    fn check_loads(&mut self, types: &Types, resources: &PrimaryMap<Resource, ResourceData>) {
        for &(place, ty) in &self.loaded {
            let fits = match self.stored.get(&place) {
                Some(&(resource, _)) => resources[resource].ty == ty,
                None => types.is_opaque(ty) && ty != Type::POINTER,
            };
            if let (false, Variable::Global(global)) = (fits, place.variable) {
                self.is_candidate[global] = false;
            }
        }
    }

    fn edit(&self, builder: &mut Builder, inst: Inst, places: &Places) -> Edit {
        let InstData { op, ty, ref args, .. } = builder.function.insts[inst];
        let forwarded = || {
            let place = places.of(builder.pool, args[0])?;
            matches!(place.variable, Variable::Global(global) if self.is_candidate[global])
                .then_some(place)
        };
        match op {
            Op::Store { .. } if forwarded().is_some() => Edit::Remove,
            Op::Load { .. } if let Some(place) = forwarded() => {
                Edit::Replace(match self.stored.get(&place) {
                    Some(&(resource, index)) => builder.emit(Op::Handle(resource), ty, &[index]),
                    None => builder.undef(ty),
                })
            }
            _ => Edit::Keep,
        }
    }
}

fn descriptor(function: &Function, value: Value) -> Option<Descriptor> {
    let data = function.definition(value)?;
    let Op::Handle(resource) = data.op else { return None };
    data.args[0].as_constant().map(|index| (resource, index.into()))
}
