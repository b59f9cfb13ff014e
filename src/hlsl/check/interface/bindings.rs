//! Gives each resource its set and binding, as DXC does.
//!
//! `vk::binding` and registers claim their numbers first. All else then takes the lowest numbers
//! that are free, in order. A resource holds its numbers whether or not any code uses it.

use std::collections::BTreeMap;

use super::heaps::Heap;
use super::resources::can_combine;
use crate::Register;
use crate::hlsl::Options;
use crate::hlsl::diagnostics::Diagnostics;
use crate::hlsl::interface::{Binding, Numbering, Resource};
use crate::hlsl::types::Declared;

/// A run of binding numbers that a declaration needs.
pub(super) struct Request<'a> {
    pub declared: Declared<'a>,
    /// The id of the global whose resources these are.
    pub variable: Option<u32>,
    /// The class of register that its type implies.
    pub class: Register,
    pub width: u32,
    /// Each with its position in the run.
    pub resources: Vec<(&'a Resource<'a>, u32)>,
    /// Whether the numbers are for the resources' counters.
    pub is_counter: bool,
    pub is_globals: bool,
    pub heap: Option<Heap>,
}

impl<'a> Request<'a> {
    pub fn new(declared: Declared<'a>, class: Register) -> Self {
        Self {
            declared,
            variable: None,
            class,
            width: 1,
            resources: Vec::new(),
            is_counter: false,
            is_globals: false,
            heap: None,
        }
    }

    /// What the counter of one of its resources needs.
    pub fn for_counter(&self, resource: &'a Resource<'a>) -> Self {
        // An explicit number is that of the first of several counters.
        let earlier = self.resources.iter().take_while(|it| !std::ptr::eq(it.0, resource));
        let position = if self.declared.attribute("vk::counter_binding").is_some() {
            earlier.count() as u32
        } else {
            0
        };
        let resources = vec![(resource, position)];
        Self {
            resources,
            width: position + 1,
            is_counter: true,
            ..Self::new(self.declared, self.class)
        }
    }

    /// Whether a further member of this class in the same struct continues this run.
    pub fn shares_numbers(&self, class: Register) -> bool {
        self.class == class || self.declared.attribute("vk::binding").is_some()
    }

    /// The class and number of its register.
    fn register(&self) -> Option<(Register, u32)> {
        let (letter, number) = self.declared.annotations.registers.first()?.slot?;
        Some((Register::of_letter(letter)?, number))
    }

    fn space(&self, options: &Options) -> u32 {
        self.declared
            .annotations
            .registers
            .first()
            .and_then(|it| it.space)
            .unwrap_or(options.auto_binding_space)
    }

    fn set(&self, options: &Options) -> u32 {
        match self.declared.attribute("vk::binding") {
            Some(attribute) => attribute.integer(1).unwrap_or(options.auto_binding_space),
            None => self.space(options),
        }
    }

    /// The binding that its declaration states.
    fn stated(&self, options: &Options) -> Option<Binding> {
        let set = self.set(options);
        let attribute = self.declared.attribute(if self.is_counter {
            "vk::counter_binding"
        } else {
            "vk::binding"
        });
        if let Some(number) = attribute.and_then(|it| it.integer(0)) {
            return Some(Binding { set, number, numbering: Numbering::Explicit });
        }
        let (class, number) = self.register().filter(|_| !self.is_counter)?;
        // A sampler must land on its texture's binding.
        let class =
            if self.resources.iter().any(|it| it.0.is_combined) { Register::T } else { class };
        Some(Binding { set, number, numbering: Numbering::Register(class) })
    }

    fn grant(&self, first: Binding) {
        for &(resource, position) in &self.resources {
            let numbering = match first.numbering {
                Numbering::Mapped(class, number) => {
                    Numbering::Mapped(class, number.saturating_add(position))
                }
                other => other,
            };
            let binding =
                Binding { number: first.number.saturating_add(position), numbering, ..first };
            if self.is_counter {
                resource.counter.set(Some(binding))
            } else {
                resource.binding.set(binding)
            }
        }
    }
}

pub(super) fn assign(requests: &[Request], options: &Options, diagnostics: &mut Diagnostics) {
    if !options.register_bindings.is_empty() {
        for request in requests {
            match mapped(request, options) {
                Ok(binding) => request.grant(binding),
                Err(message) => _ = diagnostics.error(request.declared.span, message),
            }
        }
        return;
    }
    let mut taken = Taken::default();
    for slot in Heap::ALL.into_iter().filter_map(|heap| heap.flag(options).1) {
        taken.add(slot.set, slot.binding.into(), 1);
    }
    let mut unstated = Vec::new();
    for request in requests {
        let Some(binding) = request.stated(options) else {
            unstated.push(request);
            continue;
        };
        let shift = match binding.numbering {
            Numbering::Register(class) => options.shift(class, binding.set),
            _ => 0,
        };
        taken.add(binding.set, u64::from(binding.number) + u64::from(shift), request.width);
        request.grant(binding);
    }
    for request in unstated {
        let slot = match request.heap {
            Some(heap) => heap.flag(options).1,
            None => options.globals.filter(|_| request.is_globals),
        };
        let set = slot.map_or_else(|| request.set(options), |slot| slot.set);
        let is_shifted =
            options.shifts_auto_bindings && !request.is_counter && request.heap.is_none();
        let shift = u64::from(if is_shifted { options.shift(request.class, set) } else { 0 });
        let (number, numbering) = match slot {
            Some(slot) => (u64::from(slot.binding) + shift, Numbering::Explicit),
            None => (taken.add_lowest(set, shift, request.width), Numbering::Automatic),
        };
        match u32::try_from(number) {
            Ok(number) => request.grant(Binding { set, number, numbering }),
            Err(_) => {
                let message =
                    format!("the binding of '{}' does not fit in 32 bits", request.declared.name);
                diagnostics.limit(request.declared.span, message);
            }
        }
    }
}

/// Reports a texture and a sampler of one number, of which only one asks to be combined.
pub(super) fn check_combined(requests: &[Request], diagnostics: &mut Diagnostics) {
    let halves = || {
        let all = requests.iter().filter(|it| !it.is_counter).flat_map(|request| {
            request.resources.iter().map(|&(resource, _)| (resource, request.declared.span))
        });
        all.filter(|(it, _)| can_combine(it.object) && !it.object.is_combined())
    };
    let slot = |it: &Resource| (it.binding.get().set, it.binding.get().number);
    for (half, _) in halves().filter(|(it, _)| it.is_combined) {
        let partners = halves().filter(|(it, _)| {
            slot(it) == slot(half) && it.object.is_sampler() != half.object.is_sampler()
        });
        if let Some((partner, span)) = partners.max_by_key(|(it, _)| it.is_combined)
            && !partner.is_combined
        {
            let message = format!(
                "'{}' needs 'vk::combinedImageSampler', since '{}' has it at the same binding",
                partner.name, half.name
            );
            diagnostics.error(span, message);
        }
    }
}

/// The binding that `-fvk-bind-register` gives.
fn mapped(request: &Request, options: &Options) -> Result<Binding, String> {
    let name = request.declared.name;
    let globals = request.is_globals.then_some(("-fvk-bind-globals", options.globals));
    if let Some((flag, slot)) = request.heap.map(|heap| heap.flag(options)).or(globals) {
        let slot = slot.ok_or_else(|| format!("with -fvk-bind-register, {name} needs {flag}"))?;
        return Ok(Binding { set: slot.set, number: slot.binding, numbering: Numbering::Explicit });
    }
    let (class, number) = request
        .register()
        .ok_or_else(|| format!("with -fvk-bind-register, '{name}' needs a register"))?;
    let space = request.space(options);
    let mut mappings = options.register_bindings.iter();
    let mapping = mappings.rfind(|it| (it.register, it.number, it.space) == (class, number, space));
    let slot = mapping.map(|it| it.slot).ok_or_else(|| {
        format!(
            "no -fvk-bind-register is given for '{name}', at {}{number} in space {space}",
            class.letter()
        )
    })?;
    if !request.is_counter {
        return Ok(Binding {
            set: slot.set,
            number: slot.binding,
            numbering: Numbering::Mapped(class, number),
        });
    }
    let counter = request.stated(options).map(|counter| Binding { set: slot.set, ..counter });
    counter.ok_or_else(|| {
        format!("with -fvk-bind-register, the counter of '{name}' needs vk::counter_binding")
    })
}

/// The end of each run of numbers in use, by its set and its start. No two runs touch.
#[derive(Default)]
struct Taken(BTreeMap<(u32, u64), u64>);

impl Taken {
    fn add(&mut self, set: u32, mut start: u64, width: u32) {
        let mut end = start + u64::from(width);
        while let Some((&key, &other_end)) =
            self.0.range((set, 0)..=(set, end)).next_back().filter(|(_, it)| **it >= start)
        {
            self.0.remove(&key);
            (start, end) = (start.min(key.1), end.max(other_end));
        }
        self.0.insert((set, start), end);
    }

    /// Takes the first free run of `width` numbers from `least` on, and gives its start.
    fn add_lowest(&mut self, set: u32, least: u64, width: u32) -> u64 {
        let mut start = least;
        for (&(_, other_start), &other_end) in self.0.range((set, 0)..=(set, u64::MAX)) {
            if other_start >= start + u64::from(width) {
                break;
            }
            start = start.max(other_end);
        }
        self.add(set, start, width);
        start
    }
}
