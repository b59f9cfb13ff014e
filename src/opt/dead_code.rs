//! Removes the instructions, functions and globals that no effect depends on.
//!
//! Marking starts from the entry points and exports. In a live function every instruction with an
//! effect is live, and so is all control flow. The exception is a store to a variable that only
//! the shader can read: it comes alive when something else makes the variable live.
//!
//! Debug information keeps globals alive but not code; an instruction that describes a dead value
//! goes with it.

use rspirv::dr::Instruction;
use spirv::{Decoration, Op, StorageClass, Word};

use super::roots::{self, Roots};
use crate::spv::{Body, Effect, IdMap, Index, Inspect, Place, Program, Site};

pub(super) fn run(program: &mut Program, preserve_bindings: bool) -> bool {
    let mut marker = Marker::new(program);
    marker.mark_module(preserve_bindings);
    marker.propagate();
    let Marker { live, stores, .. } = marker;

    for store in stores.iter().filter(|store| !live[store.variable]) {
        program.bodies[store.function].remove(&mut program.index, store.site);
    }
    let is_dead = |instruction: &Instruction| instruction.result_id.is_some_and(|id| !live[id]);
    let functions = program.bodies.len();
    program.retain_bodies(|body| live[body.id()]);
    let changed = program.edit_bodies(|index, body| {
        for block in 0..body.blocks().len() {
            for site in body.sites(block) {
                if is_dead(body.get(site)) {
                    body.remove(index, site);
                }
            }
        }
    });
    let removed_globals = program.index.retain_globals(|global| !is_dead(global));
    changed || removed_globals || program.bodies.len() != functions
}

/// A store that waits for its variable to come alive.
struct Store {
    variable: Word,
    function: usize,
    site: Site,
    /// The variable's previous store.
    previous: Option<u32>,
}

struct Marker<'a> {
    index: &'a Index,
    bodies: &'a [Body],
    roots: Roots,
    live: IdMap<bool>,
    /// Live ids whose definitions are yet to be visited, each with the function that used it.
    pending: Vec<(Word, usize)>,
    stores: Vec<Store>,
    last_stores: IdMap<Option<u32>>,
}

impl<'a> Marker<'a> {
    fn new(Program { index, bodies }: &'a Program) -> Self {
        let (live, pending, stores, last_stores) = Default::default();
        Self { index, bodies, roots: Roots::new(index), live, pending, stores, last_stores }
    }

    fn mark(&mut self, id: Word, function: usize) {
        if !std::mem::replace(&mut self.live[id], true) {
            self.pending.push((id, function));
        }
    }

    fn mark_operands(&mut self, instruction: &Instruction, function: usize) {
        self.mark(instruction.ty(), function);
        instruction.ids().for_each(|id| self.mark(id, function));
    }

    fn keep(&mut self, instruction: &Instruction, function: usize) {
        match instruction.result_id {
            Some(id) => self.mark(id, function),
            None => self.mark_operands(instruction, function),
        }
    }

    /// Marks what the world outside the module can see.
    fn mark_module(&mut self, preserve_bindings: bool) {
        use StorageClass::*;
        let (index, module) = (self.index, &self.index.module);
        let is_resource = |id| {
            let class = index.pointer(id).map(|(class, _)| class);
            matches!(class, Some(Uniform | UniformConstant | StorageBuffer | PushConstant))
        };
        for id in module.entry_points.iter().flat_map(Inspect::ids) {
            if !is_resource(id) && !matches!(index.pointer(id), Some((Private | Workgroup, _))) {
                self.mark(id, 0);
            }
        }
        for instruction in module.execution_modes.iter().chain(&module.debug_string_source) {
            self.mark_operands(instruction, 0);
        }
        for global in &module.types_global_values {
            let id = global.result();
            let is_needed = match global.op() {
                Op::Variable => is_linked(index, id) || preserve_bindings && is_resource(id),
                Op::Undef => false,
                // A constant may be the built-in that sets the size of the workgroup.
                op if op.is_constant() => index.built_in(id).is_some(),
                op => !op.is_type() || id == 0,
            };
            if is_needed {
                self.keep(global, 0);
            }
        }
        for body in self.bodies {
            if is_linked(index, body.id()) && !body.blocks().is_empty() {
                self.mark(body.id(), 0);
            }
        }
    }

    fn propagate(&mut self) {
        let index = self.index;
        while let Some((id, function)) = self.pending.pop() {
            match index.place(id) {
                Place::Function(number) => self.mark_function(number as usize),
                Place::Local(site) => self.mark_operands(self.bodies[function].get(site), function),
                _ => index.global(id).into_iter().for_each(|global| self.mark_operands(global, 0)),
            }
            let operands = index.annotations(id).flat_map(|annotation| annotation.ids().skip(1));
            operands.filter(|&id| index.global(id).is_some()).for_each(|id| self.mark(id, 0));
            let mut next = self.last_stores[id];
            while let Some(store) = next {
                let Store { function, site, previous, .. } = self.stores[store as usize];
                self.mark_operands(self.bodies[function].get(site), function);
                next = previous;
            }
        }
    }

    fn mark_function(&mut self, function: usize) {
        let (index, body) = (self.index, &self.bodies[function]);
        for signature in body.function().def.iter().chain(&body.function().parameters) {
            self.mark_operands(signature, function);
        }
        for (site, instruction) in body.instructions() {
            self.roots.trace(index, instruction);
            let root = || self.roots.of(instruction.id(0));
            match index.effect(instruction) {
                Effect::Pure | Effect::Guarded | Effect::Tangled => {}
                Effect::Reads | Effect::ReadsTangled if !self.roots.is_volatile(index, root()) => {}
                Effect::Structural if instruction.result_id.is_some() => {}
                Effect::Writes if instruction.op() == Op::Store && self.is_unread(body, root()) => {
                    let variable = root();
                    let previous = self.last_stores[variable].replace(self.stores.len() as u32);
                    self.stores.push(Store { variable, function, site, previous });
                }
                Effect::Debug => {
                    self.live[instruction.result()] = true;
                    let operands = instruction.ids().chain(instruction.result_type);
                    let globals =
                        operands.filter(|&id| !matches!(index.place(id), Place::Local(_)));
                    globals.for_each(|id| self.mark(id, function));
                }
                _ => self.keep(instruction, function),
            }
        }
    }

    /// Whether `root` is a variable that only this shader could read, and that none does so far.
    fn is_unread(&self, body: &Body, root: Word) -> bool {
        let is_own = || match roots::variable(self.index, body, root) {
            Some((StorageClass::Function | StorageClass::Private, _)) => true,
            // Workgroup blocks all share their memory.
            Some((StorageClass::Workgroup, ty)) => !self.index.has(ty, Decoration::Block),
            _ => false,
        };
        !self.live[root] && is_own() && !self.roots.is_volatile(self.index, root)
    }
}

fn is_linked(index: &Index, id: Word) -> bool {
    index.has(id, Decoration::LinkageAttributes)
}
