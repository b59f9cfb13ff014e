//! Finds what is live, starting from the entry points and exports.
//!
//! In a live function every instruction with an effect is live, with two exceptions that wait. A
//! store to a variable that only the shader can read waits for the variable. A branch waits for its
//! construct, which comes alive with anything in it, or with a phi that tells its paths apart.
//!
//! A function is swept backwards, which meets most uses before their definitions and reads memory
//! in order. Only what comes alive behind the sweep needs the worklist.
//!
//! Debug information keeps no code alive, no variable, and no type that could need a capability.

use rspirv::dr::Instruction;
use spirv::{Decoration, Op, StorageClass, Word};

use super::control::Control;
use crate::opt::roots::{self, Roots};
use crate::spv::debug::VALUE;
use crate::spv::{Body, Effect, IdMap, Index, Inspect, Place, Program, Set, Site};

pub(super) struct Liveness {
    /// For a label, this is about the construct that the block heads.
    pub live: IdMap<bool>,
    pub control: Control,
    /// The bindings of live functions, each with its function.
    pub bindings: Vec<(usize, Site)>,
    waiting: Vec<Waiting>,
}

impl Liveness {
    /// Each with its function.
    pub fn dead_stores(&self) -> impl Iterator<Item = (usize, Site)> {
        let dead = self.waiting.iter().filter(|each| each.is_store && !self.live[each.awaited]);
        dead.map(|store| (store.function, store.site))
    }
}

pub(super) fn run(Program { index, bodies }: &Program, preserve_bindings: bool) -> Liveness {
    let mut marker = Marker {
        index,
        bodies,
        roots: Roots::new(index),
        live: IdMap::default(),
        control: Control::default(),
        pending: Vec::new(),
        unswept: Vec::new(),
        sweep: None,
        bindings: Vec::new(),
        waiting: Vec::new(),
        last_waiting: IdMap::default(),
    };
    marker.live[0] = true;
    marker.mark_module(preserve_bindings);
    marker.propagate();
    while let Some(function) = marker.unswept.pop() {
        marker.sweep(function);
    }
    marker.mark_shown_constants();
    let Marker { live, control, bindings, waiting, .. } = marker;
    Liveness { live, control, bindings, waiting }
}

/// A store or branch that is live if `awaited` is.
struct Waiting {
    awaited: Word,
    function: usize,
    site: Site,
    is_store: bool,
    /// The one before it that waits for the same.
    previous: Option<u32>,
}

struct Marker<'a> {
    index: &'a Index,
    bodies: &'a [Body],
    roots: Roots,
    live: IdMap<bool>,
    control: Control,
    /// Live ids whose definitions are yet to be visited, each with the function that used it.
    pending: Vec<(Word, u32)>,
    /// Live functions that are yet to be swept.
    unswept: Vec<usize>,
    /// The function that is being swept, and the site that the sweep has reached.
    sweep: Option<(usize, Site)>,
    bindings: Vec<(usize, Site)>,
    waiting: Vec<Waiting>,
    last_waiting: IdMap<Option<u32>>,
}

impl Marker<'_> {
    fn mark(&mut self, id: Word, function: usize) {
        if !std::mem::replace(&mut self.live[id], true) {
            self.pending.push((id, function as u32));
        }
    }

    fn mark_operands(&mut self, instruction: &Instruction, function: usize) {
        self.mark(instruction.ty(), function);
        instruction.ids().for_each(|id| self.mark(id, function));
    }

    /// Makes an instruction in a block live, with all that it needs.
    fn keep(&mut self, function: usize, site: Site) {
        let body = &self.bodies[function];
        let instruction = body.get(site);
        self.live[instruction.result()] = true;
        self.mark(self.control.guard(body.label(site.block())), function);
        match instruction.op() {
            Op::BranchConditional | Op::Switch => self.mark(instruction.id(0), function),
            Op::Phi => {
                self.mark(instruction.ty(), function);
                for (position, id) in instruction.ids().enumerate() {
                    self.mark(
                        if position % 2 == 0 { id } else { self.control.decider(id) },
                        function,
                    );
                }
            }
            _ => self.mark_operands(instruction, function),
        }
    }

    fn wait(&mut self, awaited: Word, function: usize, site: Site, is_store: bool) {
        if self.live[awaited] {
            return self.keep(function, site);
        }
        let previous = self.last_waiting[awaited].replace(self.waiting.len() as u32);
        self.waiting.push(Waiting { awaited, function, site, is_store, previous });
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
                Op::ExtInst if index.set(global) == Some(Set::DebugInfo) => {
                    self.keep_debug(global, 0);
                    false
                }
                // A constant may be the built-in that sets the size of the workgroup.
                op if op.is_constant() => index.built_in(id).is_some(),
                op => !op.is_type() || id == 0,
            };
            if is_needed {
                self.mark(id, 0);
                self.mark_operands(global, 0);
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
            let function = function as usize;
            let is_ahead = |site| self.sweep.is_some_and(|at| at.0 == function && site < at.1);
            match index.place(id) {
                Place::Function(number) => self.unswept.push(number as usize),
                Place::Local(site) if is_ahead(site) => {}
                Place::Local(site) => self.keep(function, site),
                Place::Block(_) => self.mark(self.control.around(id), function),
                _ => index.global(id).into_iter().for_each(|global| self.mark_operands(global, 0)),
            }
            let operands = index.annotations(id).flat_map(|annotation| annotation.ids().skip(1));
            operands.filter(|&id| index.global(id).is_some()).for_each(|id| self.mark(id, 0));
            let mut next = self.last_waiting[id];
            while let Some(waiting) = next {
                let Waiting { function, site, previous, .. } = self.waiting[waiting as usize];
                self.keep(function, site);
                next = previous;
            }
        }
    }

    fn sweep(&mut self, function: usize) {
        let (index, body) = (self.index, &self.bodies[function]);
        for signature in body.function().def.iter().chain(&body.function().parameters) {
            self.mark_operands(signature, function);
        }
        for construct in self.control.add(index, body) {
            self.mark(construct, function);
        }
        body.instructions().for_each(|(_, instruction)| self.roots.trace(index, instruction));
        for (site, instruction) in body.instructions().rev() {
            self.sweep = Some((function, site));
            if instruction.result_id.is_some_and(|id| self.live[id]) {
                self.keep(function, site);
            } else {
                self.weigh(function, site, instruction);
            }
            self.propagate();
        }
        self.sweep = None;
        self.propagate();
    }

    /// Decides about an instruction that nothing is known to use.
    fn weigh(&mut self, function: usize, site: Site, instruction: &Instruction) {
        let (index, body) = (self.index, &self.bodies[function]);
        let root = || self.roots.of(instruction.id(0));
        match (index.effect(instruction), instruction.op()) {
            (Effect::Pure | Effect::Guarded | Effect::Tangled, _) => {}
            (Effect::Reads | Effect::ReadsTangled, _) if !self.roots.is_volatile(index, root()) => {
            }
            (Effect::Writes, Op::Store) if self.is_unread(body, root()) => {
                self.wait(root(), function, site, true);
            }
            (_, Op::BranchConditional | Op::Switch) => {
                let construct = self.control.decider(body.label(site.block()));
                self.wait(construct, function, site, false);
            }
            (Effect::Structural, op) if op != Op::ReturnValue => {}
            (Effect::Debug, _) => {
                self.bindings.extend(index.is_binding(instruction).then_some((function, site)));
                self.keep_debug(instruction, function);
            }
            _ => self.keep(function, site),
        }
    }

    fn keep_debug(&mut self, instruction: &Instruction, function: usize) {
        let index = self.index;
        self.live[instruction.result()] = true;
        let shown = index.is_binding(instruction).then(|| instruction.id(VALUE));
        let description =
            instruction.operands.iter().enumerate().filter(|it| shown.is_none() || it.0 != VALUE);
        for id in description
            .filter_map(|(_, operand)| operand.id_ref_any())
            .chain(instruction.result_type)
        {
            if !matches!(index.place(id), Place::Local(_)) && !is_variable(index, id) {
                self.mark(id, function);
            }
        }
    }

    /// Keeps the constants that only bindings use, if their types cost nothing.
    fn mark_shown_constants(&mut self) {
        let index = self.index;
        for position in 0..self.bindings.len() {
            let (function, site) = self.bindings[position];
            let value = self.bodies[function].get(site).id(VALUE);
            let (lane, _) = index.shape(index.type_of(value));
            let is_free = self.live[lane] || matches!(index.width(lane), Some(1 | 32));
            if is_free && index.is_constant(value) || index.place(value) == Place::Elsewhere {
                self.mark(value, function);
            }
        }
        self.propagate();
    }

    /// Whether `root` is a variable that only this shader could read, and that none does so far.
    fn is_unread(&self, body: &Body, root: Word) -> bool {
        let is_own = || match roots::variable(self.index, body, root) {
            Some((StorageClass::Function | StorageClass::Private, _)) => true,
            // Workgroup blocks all share their memory.
            Some((StorageClass::Workgroup, ty)) => {
                !self.index.has(self.index.without_arrays(ty), Decoration::Block)
            }
            _ => false,
        };
        !self.live[root] && is_own() && !self.roots.is_volatile(self.index, root)
    }
}

fn is_linked(index: &Index, id: Word) -> bool {
    index.has(id, Decoration::LinkageAttributes)
}

pub(super) fn is_variable(index: &Index, id: Word) -> bool {
    index.global(id).is_some_and(|global| global.op() == Op::Variable)
}
