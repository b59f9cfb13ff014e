//! Finds what the variable pointers and handles of a function can refer to.
//!
//! As in SPIR-V, a pointer is *variable* if it comes from a phi, a select, a load or an integer. This is a
//! unification-based points-to analysis in the manner of Steensgaard's: variable pointers that flow
//! into each other form one class, and share its set of targets. All memory counts as one more
//! value for each type. That is coarser than a set for each value, but linear.
//!
//! ```text
//! %p = select i1 %c, ptr @a, ptr @b
//! %q = getelementptr i8, ptr %p, i32 8
//! %r = phi ptr [ %p, ... ], [ %q, ... ]      ; {p, r} -> { @a + 8 * n, @b + 8 * n }
//! ```
//!
//! For each target it also finds a congruence that the offset obeys, so that a pointer which walks
//! an array can still be a subscript of it. Every flow is an edge and no edge is ever removed, so
//! the sets hold all that can happen. Functions that leave pointers in memory have been inlined, so
//! no other function adds to them.

use cranelift_entity::{EntityRef, SecondaryMap};
use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::address::element_stride;
use super::descriptors::{Choices, Descriptors, constant_index};
use super::exposure;
use super::offset::{Decoder, Offset, gcd};
use crate::graph::{Components, Graph};
use crate::ir::{
    Block, Cast, Function, Global, Inst, InstData, Local, Op, Pool, Resource, Type, TypeKind, Value,
};

/// A longer chain of GEPs is cut by treating a link as variable. Chains are replayed at each use of
/// a variable pointer, and dynamic ones are copied into each address, so both would be quadratic.
pub(super) const MAX_CHAIN: u32 = 16;

/// The object that a pointer is based on, or the resource of a handle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Target {
    Local(Local),
    Parameter(Inst),
    Global(Global),
    Resource(Resource),
}

/// A target, and what is known about the values of a class that refer to it.
#[derive(Clone, Debug)]
pub(super) struct Candidate {
    pub target: Target,
    /// Of a resource.
    pub descriptors: Descriptors,
    /// For a pointer to a texel: the [`Op::ResourcePointer`] of some such pointer.
    pub texel: Option<Inst>,
    /// The offset is `phase` plus a multiple of `step`, which is 0 if it is constant.
    pub phase: i64,
    pub step: u64,
}

impl Candidate {
    /// The offset that its steps are counted from.
    pub fn first_offset(&self) -> i64 {
        self.phase.checked_rem_euclid(self.step as i64).unwrap_or(self.phase)
    }

    fn join(&mut self, other: Self) {
        self.step = gcd(gcd(self.step, other.step), self.phase.abs_diff(other.phase));
        self.descriptors.join(other.descriptors);
    }
}

/// How a pointer or handle follows from its base, by GEPs and resource pointers alone.
#[derive(Clone, Copy, Debug)]
struct Derivation {
    base: Base,
    /// This and the next two are as in [`Candidate`], but counted from the base.
    texel: Option<Inst>,
    phase: i64,
    step: u64,
    /// The links that count towards [`MAX_CHAIN`].
    chain: u32,
}

#[derive(Clone, Copy, Debug)]
enum Base {
    /// With the descriptor index, if it is a resource and that is constant.
    Target(Target, Option<u32>),
    Variable(Inst),
}

impl Derivation {
    fn new(base: Base) -> Self {
        Self { base, texel: None, phase: 0, step: 0, chain: 0 }
    }
}

pub(super) struct PointsTo {
    derivations: SecondaryMap<Inst, Option<Derivation>>,
    components: Components,
    candidates: FxHashMap<usize, Vec<Candidate>>,
}

impl PointsTo {
    pub fn new(pool: &Pool, function: &Function, order: &[Block], choices: &Choices) -> Self {
        let has = |test: fn(&InstData) -> bool| function.instructions().any(|(_, data)| test(data));
        let may_expose = has(reads_pointer) && has(|data| data.op == Op::Cast(Cast::PointerToInt));
        let mut analysis = Analysis {
            pool,
            function,
            choices,
            decoder: Decoder::new(pool, function),
            escapes: if may_expose { exposure::escaping(function) } else { SecondaryMap::new() },
            derivations: SecondaryMap::new(),
            flows: Vec::new(),
            stored_types: IndexSet::default(),
        };
        order.iter().for_each(|&block| analysis.block(block));
        analysis.finish()
    }

    /// The variable pointer or handle that `value` is or derives from.
    pub fn variable_base(&self, value: Value) -> Option<Inst> {
        match self.derivations[value.as_inst()?]?.base {
            Base::Variable(base) => Some(base),
            Base::Target(..) => None,
        }
    }

    /// Whether `pointer` can only point into the function's own variables.
    pub fn is_local(&self, pointer: Value) -> bool {
        let is_local = |target| matches!(target, Target::Local(_));
        match pointer
            .as_inst()
            .and_then(|inst| self.derivations[inst])
            .map(|derivation| derivation.base)
        {
            Some(Base::Target(target, _)) => is_local(target),
            Some(Base::Variable(base)) => {
                self.candidates(base).iter().all(|each| is_local(each.target))
            }
            None => false,
        }
    }

    pub fn may_be_texel(&self, value: Value) -> bool {
        let derivation = value.as_inst().and_then(|inst| self.derivations[inst]);
        let variable = self.variable_base(value).map_or(&[][..], |base| self.candidates(base));
        derivation.is_some_and(|own| own.texel.is_some())
            || variable.iter().any(|each| each.texel.is_some())
    }

    /// What the class of a variable pointer or handle can refer to.
    pub fn candidates(&self, variable: Inst) -> &[Candidate] {
        self.candidates.get(&self.components.of(variable.index())).map_or(&[], Vec::as_slice)
    }
}

/// Whether the function has a variable pointer or handle, or compares or stores any. Those need an
/// encoding too.
pub(super) fn has_variable_pointers(pool: &Pool, function: &Function) -> bool {
    let is_opaque = |value: Value| pool.types.is_opaque(function.type_of(pool, value));
    let mut parameters = function.blocks.values().skip(1).flat_map(|block| &block.parameters);
    parameters.any(|&parameter| is_opaque(parameter.into()))
        || function.instructions().any(|(inst, data)| match data.op {
            Op::Select | Op::Freeze | Op::Load { .. } => is_opaque(inst.into()),
            Op::IntCompare(_) | Op::Cast(_) => is_opaque(data.args[0]) || is_opaque(inst.into()),
            Op::Store { .. } => is_opaque(data.args[1]),
            Op::Gep(_) => data.args.len() > 1 && is_deep(function, data),
            _ => false,
        })
}

/// Whether an instruction makes a pointer of bits that some other one left. A constant address
/// points to nothing.
pub(super) fn reads_pointer(data: &InstData) -> bool {
    match data.op {
        Op::Load { .. } => data.ty == Type::POINTER,
        Op::Cast(Cast::IntToPointer) => data.args[0].as_constant().is_none(),
        _ => false,
    }
}

/// Whether a GEP ends a chain that is too long.
fn is_deep(function: &Function, gep: &InstData) -> bool {
    let base = |link: &&InstData| {
        function.definition(link.args[0]).filter(|base| matches!(base.op, Op::Gep(_)))
    };
    std::iter::successors(Some(gep), base).nth(MAX_CHAIN as usize).is_some()
}

struct Analysis<'a> {
    pool: &'a Pool,
    function: &'a Function,
    choices: &'a Choices,
    decoder: Decoder<'a>,
    /// The integers that a pointer may be made of.
    escapes: SecondaryMap<Inst, bool>,
    derivations: SecondaryMap<Inst, Option<Derivation>>,
    /// Each value that flows into a node, which is an instruction or the memory of a type.
    flows: Vec<(Derivation, usize)>,
    stored_types: IndexSet<Type, FxBuildHasher>,
}

impl Analysis<'_> {
    fn block(&mut self, block: Block) {
        let data = &self.function.blocks[block];
        for &parameter in &data.parameters {
            if self.pool.types.is_opaque(self.function.insts[parameter].ty) {
                let own = Base::Target(Target::Parameter(parameter), None);
                let base = if block == Block::ENTRY { own } else { Base::Variable(parameter) };
                self.derivations[parameter] = Some(Derivation::new(base));
            }
        }
        for &inst in &data.insts {
            self.derivations[inst] = self.instruction(inst, &self.function.insts[inst]);
        }
        for edge in &data.terminator.edges {
            for (&arg, parameter) in
                edge.args.iter().zip(&self.function.blocks[edge.target].parameters)
            {
                self.flow(arg, parameter.index());
            }
        }
    }

    fn derivation(&self, value: Value) -> Option<Derivation> {
        match value.as_inst() {
            Some(inst) => self.derivations[inst],
            None => Some(Derivation::new(Base::Target(
                Target::Global(self.pool.as_address(value)?),
                None,
            ))),
        }
    }

    fn flow(&mut self, value: Value, node: usize) {
        self.flows.extend(self.derivation(value).map(|derivation| (derivation, node)));
    }

    /// The node for the memory that holds pointers or handles of one type.
    fn memory(&mut self, ty: Type) -> usize {
        self.function.insts.len() + self.stored_types.insert_full(ty).0
    }

    fn instruction(&mut self, inst: Inst, data: &InstData) -> Option<Derivation> {
        let variable = Derivation::new(Base::Variable(inst));
        match data.op {
            Op::Store { .. } => {
                let derivation = self.derivation(data.args[1])?;
                let memory = self.memory(self.function.type_of(self.pool, data.args[1]));
                self.flows.push((derivation, memory));
                None
            }
            // The integer may be changed by any amount, stored, and loaded as a pointer.
            Op::Cast(Cast::PointerToInt) if self.escapes[inst] => {
                let derivation = Derivation { step: 1, ..self.derivation(data.args[0])? };
                let memory = self.memory(Type::POINTER);
                self.flows.push((derivation, memory));
                None
            }
            _ if !self.pool.types.is_opaque(data.ty) => None,
            Op::Local(local) => Some(Derivation::new(Base::Target(Target::Local(local), None))),
            Op::Handle(resource) => {
                let handle =
                    |index| Derivation::new(Base::Target(Target::Resource(resource), index));
                let Some(indices) = self.choices.of(inst) else {
                    return Some(handle(constant_index(self.pool, data.args[0])));
                };
                self.flows.extend(indices.iter().map(|&index| (handle(Some(index)), inst.index())));
                Some(variable)
            }
            Op::Cast(_) if !reads_pointer(data) => Some(variable),
            Op::Load { .. } | Op::Cast(_) => {
                let memory = self.memory(data.ty);
                self.flows.push((variable, memory));
                Some(variable)
            }
            Op::Select | Op::Freeze => {
                data.args.iter().for_each(|&arg| self.flow(arg, inst.index()));
                Some(variable)
            }
            Op::Gep(_) | Op::ResourcePointer { .. } => {
                let derivation = self.derive(inst, data)?;
                if derivation.chain <= MAX_CHAIN {
                    return Some(derivation);
                }
                self.flows.push((derivation, inst.index()));
                Some(variable)
            }
            _ => None,
        }
    }

    fn derive(&self, inst: Inst, data: &InstData) -> Option<Derivation> {
        let mut derivation = self.derivation(data.args[0])?;
        let mut advance = |offset: Offset| {
            derivation.phase = derivation.phase.saturating_add(offset.constant);
            derivation.step = gcd(derivation.step, offset.granularity());
        };
        let base_kind = self.pool.types.kind(self.function.type_of(self.pool, data.args[0]));
        match (data.op, base_kind, data.args.get(1)) {
            (Op::Gep(gep), ..) => {
                let gep = &self.pool.geps[gep];
                advance(Offset::default().advanced(gep.offset));
                for (subscript, &index) in gep.subscripts.iter().zip(&data.args[1..]) {
                    advance(self.decoder.decode(index, subscript.stride, false));
                }
            }
            (_, TypeKind::Buffer(buffer), Some(&index)) => {
                let stride = element_stride(&self.pool.types, buffer.contents);
                advance(self.decoder.decode_element(index, stride));
            }
            (_, TypeKind::Image(_), _) => derivation.texel = Some(inst),
            _ => {}
        }
        derivation.chain +=
            u32::from(data.args.len() > 1 || matches!(derivation.base, Base::Variable(_)));
        Some(derivation)
    }

    /// Whether a node holds pointers, rather than handles.
    fn holds_pointers(&self, node: usize) -> bool {
        let ty = match node.checked_sub(self.function.insts.len()) {
            Some(memory) => self.stored_types[memory],
            None => self.function.insts[Inst::new(node)].ty,
        };
        ty == Type::POINTER
    }

    /// Whether a flow unifies two classes. A pointer into a variable handle only copies its
    /// targets.
    fn joins(&self, variable: Inst, node: usize) -> bool {
        self.holds_pointers(variable.index()) == self.holds_pointers(node)
    }

    fn components(&self) -> Components {
        let mut edges = Vec::new();
        for &(Derivation { base, .. }, node) in &self.flows {
            if let Base::Variable(base) = base
                && self.joins(base, node)
            {
                edges.extend([(base.index(), node), (node, base.index())]);
            }
        }
        Components::new(&Graph::new(self.function.insts.len() + self.stored_types.len(), &edges))
    }

    fn finish(self) -> PointsTo {
        let components = self.components();
        let mut candidates: FxHashMap<usize, Vec<Candidate>> = FxHashMap::default();
        let mut positions: FxHashMap<(usize, Target), usize> = FxHashMap::default();
        // For each class, the GCD of the amounts by which its members are advanced into each other.
        let mut drift: FxHashMap<usize, u64> = FxHashMap::default();
        let (pointers, handles): (Vec<_>, Vec<_>) =
            self.flows.iter().partition(|(_, node)| self.holds_pointers(*node));
        for &(Derivation { base, texel, phase, step, .. }, node) in
            handles.into_iter().chain(pointers)
        {
            let class = components.of(node);
            let targets = match base {
                Base::Target(target, descriptor) => vec![(target, descriptor.into())],
                Base::Variable(base) if self.joins(base, node) => {
                    let drift = drift.entry(class).or_default();
                    *drift = gcd(*drift, gcd(step, phase.unsigned_abs()));
                    continue;
                }
                Base::Variable(handle) => {
                    let known =
                        candidates.get(&components.of(handle.index())).into_iter().flatten();
                    known.map(|each| (each.target, each.descriptors.clone())).collect()
                }
            };
            let known = candidates.entry(class).or_default();
            for (target, descriptors) in targets {
                let candidate = Candidate { target, descriptors, texel, phase, step };
                let position = *positions.entry((class, target)).or_insert(known.len());
                match known.get_mut(position) {
                    Some(earlier) => earlier.join(candidate),
                    None => known.push(candidate),
                }
            }
        }
        for (class, drift) in drift {
            for candidate in candidates.entry(class).or_default() {
                candidate.step = gcd(candidate.step, drift);
            }
        }
        PointsTo { derivations: self.derivations, components, candidates }
    }
}
