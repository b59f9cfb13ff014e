//! Gives every resource its final set and binding.
//!
//! Only resources that are still used claim a number: an unused `register(u2)` leaves 2 free for an
//! implicit binding.

use std::collections::BTreeMap;

use cranelift_entity::{PrimaryMap, SecondaryMap};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::diagnostic::{Code, Origin};
use crate::error::{Error, Result};
use crate::ir::{Binding, Module, Numbering, Op, Resource, ResourceData, Storage, TypeKind, Types};
use crate::options::{Bindings, Options, Register, Slot};
use crate::report::{Report, Request};

/// The name that clang gives the constant buffer of loose global variables.
const GLOBALS: &str = "$Globals";

pub(crate) fn run(module: &mut Module, options: &Options, report: &mut Report) -> Result<()> {
    let options = &options.bindings;
    let used = used_resources(module, options.preserve);
    let (types, resources) = (&module.pool.types, &mut module.resources);
    let mut taken: FxHashSet<Slot> = options.reserved.iter().copied().collect();
    let mut holders: FxHashMap<Slot, Resource> = FxHashMap::default();
    let mut implicit = Implicit::new();
    for id in used {
        let resource = &mut resources[id];
        let (set, numbering) = (resource.set, resource.declaration.numbering);
        let is_movable = resource.name == GLOBALS && numbering != Numbering::Fixed;
        let chosen = options.globals.filter(|_| is_movable);
        let (slot, register) = match (chosen, resource.binding) {
            (Some(slot), _) => (slot, None),
            (None, Binding::Explicit(binding)) if let Numbering::Mapped(class, at) = numbering => {
                (Slot { set, binding }, Some((class, at)))
            }
            (None, Binding::Explicit(number)) => {
                let register = register(types, resource, options);
                let binding = shifted(resource, register, number, options)?;
                (Slot { set, binding }, register.map(|register| (register, number)))
            }
            (None, Binding::Implicit { rank }) => {
                implicit.entry((rank, set)).or_default().push(id);
                continue;
            }
        };
        (resource.set, resource.binding) = (slot.set, Binding::Explicit(slot.binding));
        taken.extend(slots(slot, span(resource)));
        let name = resource.name.clone();
        let is_explicit = chosen.is_some() || numbering != Numbering::Automatic;
        report.requests.push(Request { slot, name, is_explicit, register });
        let first = *holders.entry(slot).or_insert(id);
        if let Some(message) = collision(types, &resources[first], &resources[id], slot) {
            report.warn(Code::BindingCollision, Origin::NONE, message);
        }
    }
    bind_implicitly(resources, implicit, taken, report);
    Ok(())
}

/// The resources that share each rank and set, lowest rank first.
type Implicit = BTreeMap<(u32, u32), Vec<Resource>>;

/// Gives each rank the first run of free numbers that is long enough.
fn bind_implicitly(
    resources: &mut PrimaryMap<Resource, ResourceData>,
    implicit: Implicit,
    mut taken: FxHashSet<Slot>,
    report: &mut Report,
) {
    let mut lowest_free: FxHashMap<u32, Slot> = FxHashMap::default();
    for ((_, set), sharers) in implicit {
        let lowest = lowest_free.entry(set).or_insert(Slot { set, binding: 0 });
        while taken.contains(lowest) {
            lowest.binding += 1;
        }
        let (mut first, span) = (*lowest, span(&resources[sharers[0]]));
        while let Some(obstacle) = slots(first, span).rfind(|slot| taken.contains(slot)) {
            first.binding = obstacle.binding + 1;
        }
        taken.extend(slots(first, span));
        for id in sharers {
            resources[id].binding = Binding::Explicit(first.binding);
            let name = resources[id].name.clone();
            report.requests.push(Request { slot: first, name, is_explicit: false, register: None });
        }
    }
}

/// How many binding numbers a resource uses up. As in DXC, an array takes one, unless it is a
/// member of a struct, which clang names `owner.member`: then each element has a number.
fn span(resource: &ResourceData) -> u32 {
    let is_member = resource.name.contains('.') && resource.counter_of.is_none();
    resource.count.filter(|_| is_member).map_or(1, |count| count.clamp(1, u16::MAX.into()))
}

fn slots(first: Slot, span: u32) -> impl DoubleEndedIterator<Item = Slot> {
    let numbers = first.binding..=first.binding.saturating_add(span - 1);
    numbers.map(move |binding| Slot { binding, ..first })
}

/// A counter is never preserved for its own sake, as every writable structured buffer declares one.
fn used_resources(module: &Module, preserve: bool) -> Vec<Resource> {
    let mut is_used = SecondaryMap::new();
    for (_, data) in module.functions.values().flat_map(|function| function.instructions()) {
        if let Op::Handle(id) | Op::Contents(id) | Op::Element(id) | Op::ElementCount(id) = data.op
        {
            is_used[id] = true;
            // A buffer that is only counted in is bound all the same.
            is_used[module.resources[id].counter_of.unwrap_or(id)] = true;
        }
    }
    let resources = module.resources.iter();
    let used =
        resources.filter(|&(id, data)| is_used[id] || (preserve && data.counter_of.is_none()));
    used.map(|(id, _)| id).collect()
}

fn shifted(
    resource: &ResourceData,
    register: Option<Register>,
    number: u32,
    options: &Bindings,
) -> Result<u32> {
    let amount = register.map_or(0, |it| options.shift(it, resource.set));
    number.checked_add(amount).ok_or_else(|| {
        Error::limit(format!("the shifted binding of '{}' does not fit in 32 bits", resource.name))
    })
}

/// The class of register that an explicit number is in, unless it is a Vulkan binding.
fn register(types: &Types, resource: &ResourceData, options: &Bindings) -> Option<Register> {
    match resource.declaration.numbering {
        _ if options.unshifted.contains(&resource.name) => None,
        Numbering::Fixed | Numbering::Automatic | Numbering::Mapped(..) => None,
        Numbering::Register(register) => Some(register),
        Numbering::Unstated => Some(implied_register(types, resource)),
    }
}

fn implied_register(types: &Types, resource: &ResourceData) -> Register {
    match types.kind(resource.ty) {
        TypeKind::Sampler => Register::S,
        TypeKind::Buffer(buffer) if buffer.storage == Storage::Uniform => Register::B,
        _ if types.is_writable(resource.ty) => Register::U,
        _ => Register::T,
    }
}

/// A warning, unless the two are one resource, aliases, or a texture and its sampler.
fn collision(
    types: &Types,
    a: &ResourceData,
    b: &ResourceData,
    Slot { set, binding }: Slot,
) -> Option<String> {
    let samples = |image: &ResourceData, sampler: &ResourceData| {
        let is_shared = image.declaration.is_combined;
        matches!(types.kind(image.ty), TypeKind::Image(it)
            if !it.writable && (!it.has_sampler || is_shared))
            && types.kind(sampler.ty) == TypeKind::Sampler
    };
    // No shift would part these, so they are views of one descriptor, as in a bindless heap.
    let numbering = a.declaration.numbering;
    let are_aliases = numbering == b.declaration.numbering && numbering != Numbering::Unstated;
    (a.name != b.name && !are_aliases && !samples(a, b) && !samples(b, a)).then(|| {
        format!(
            "'{}' and '{}' are both at binding {binding} of set {set}; if they are meant to be \
             apart, use -fvk-b-shift, -fvk-t-shift, -fvk-u-shift or -fvk-s-shift",
            a.name, b.name
        )
    })
}
