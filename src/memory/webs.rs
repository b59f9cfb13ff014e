//! Finds what the merged pointers and handles of a function can refer to.
//!
//! A pointer or handle is *merged* if it comes from a block parameter, a select or a load. Merged
//! values that flow into each other form a *web*, and all share its list of origins. Memory counts
//! as one more value for each type. That is coarser than a set for each value, but linear.

use cranelift_entity::{EntityRef, SecondaryMap};
use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::address::element_stride;
use super::descriptors::{Choices, Descriptors, constant_index};
use super::offset::{Decoder, Offset, gcd};
use crate::graph::{Components, Graph};
use crate::ir::{
    Block, Cast, Function, Global, Inst, InstData, Local, Op, Pool, Resource, Type, TypeKind, Value,
};

/// A longer chain of GEPs is cut by treating a link as merged. Chains are replayed at each use of a
/// merged pointer, and dynamic ones are copied into each address, so both would be quadratic.
const MAX_CHAIN: u32 = 16;

/// What a pointer or handle starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Origin {
    Local(Local),
    Parameter(Inst),
    Global(Global),
    Resource(Resource),
}

/// An origin, and what is known about the values of a web that start from it.
#[derive(Clone, Debug)]
pub(super) struct Candidate {
    pub origin: Origin,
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

/// What a pointer or handle is derived from by GEPs and resource pointers alone.
#[derive(Clone, Copy, Debug)]
struct Lineage {
    base: Base,
    texel: Option<Inst>,
    phase: i64,
    step: u64,
    /// The links that count towards [`MAX_CHAIN`].
    chain: u32,
}

#[derive(Clone, Copy, Debug)]
enum Base {
    /// With the descriptor index, if it is a resource and that is constant.
    Origin(Origin, Option<u32>),
    Merged(Inst),
}

impl Lineage {
    fn new(base: Base) -> Self {
        Self { base, texel: None, phase: 0, step: 0, chain: 0 }
    }
}

pub(super) struct Webs {
    lineages: SecondaryMap<Inst, Option<Lineage>>,
    components: Components,
    candidates: FxHashMap<usize, Vec<Candidate>>,
}

impl Webs {
    pub fn new(pool: &Pool, function: &Function, order: &[Block], choices: &Choices) -> Self {
        let mut finder = Finder {
            pool,
            function,
            choices,
            decoder: Decoder::new(pool, function),
            loads_pointers: function
                .instructions()
                .any(|(_, data)| matches!(data.op, Op::Load { .. }) && data.ty == Type::POINTER),
            lineages: SecondaryMap::new(),
            flows: Vec::new(),
            stored_types: IndexSet::default(),
        };
        order.iter().for_each(|&block| finder.block(block));
        finder.finish()
    }

    /// The merged value that `value` is or derives from.
    pub fn merged_base(&self, value: Value) -> Option<Inst> {
        match self.lineages[value.as_inst()?]?.base {
            Base::Merged(base) => Some(base),
            Base::Origin(..) => None,
        }
    }

    /// Whether `pointer` can only point into the function's own variables.
    pub fn is_local(&self, pointer: Value) -> bool {
        let is_local = |origin| matches!(origin, Origin::Local(_));
        match pointer.as_inst().and_then(|inst| self.lineages[inst]).map(|lineage| lineage.base) {
            Some(Base::Origin(origin, _)) => is_local(origin),
            Some(Base::Merged(base)) => {
                self.candidates(base).iter().all(|each| is_local(each.origin))
            }
            None => false,
        }
    }

    pub fn may_be_texel(&self, value: Value) -> bool {
        let lineage = value.as_inst().and_then(|inst| self.lineages[inst]);
        let merged = self.merged_base(value).map_or(&[][..], |base| self.candidates(base));
        lineage.is_some_and(|own| own.texel.is_some())
            || merged.iter().any(|each| each.texel.is_some())
    }

    pub fn candidates(&self, merged: Inst) -> &[Candidate] {
        self.candidates.get(&self.components.of(merged.index())).map_or(&[], Vec::as_slice)
    }
}

/// Whether the function merges, compares or stores any pointer or handle.
pub(super) fn may_merge(pool: &Pool, function: &Function) -> bool {
    let is_opaque = |value: Value| pool.types.is_opaque(function.type_of(pool, value));
    let mut parameters = function.blocks.values().skip(1).flat_map(|block| &block.parameters);
    parameters.any(|&parameter| is_opaque(parameter.into()))
        || function.instructions().any(|(inst, data)| match data.op {
            Op::Select | Op::Freeze | Op::Load { .. } => is_opaque(inst.into()),
            Op::IntCompare(_) | Op::Cast(_) => is_opaque(data.args[0]),
            Op::Store { .. } => is_opaque(data.args[1]),
            Op::Gep(_) => data.args.len() > 1 && is_deep(function, data),
            _ => false,
        })
}

/// Whether a GEP ends a chain that is too long.
fn is_deep(function: &Function, gep: &InstData) -> bool {
    let base = |link: &&InstData| {
        function.definition(link.args[0]).filter(|base| matches!(base.op, Op::Gep(_)))
    };
    std::iter::successors(Some(gep), base).nth(MAX_CHAIN as usize).is_some()
}

struct Finder<'a> {
    pool: &'a Pool,
    function: &'a Function,
    choices: &'a Choices,
    decoder: Decoder<'a>,
    loads_pointers: bool,
    lineages: SecondaryMap<Inst, Option<Lineage>>,
    /// Each value that flows into a node, which is an instruction or the memory of a type.
    flows: Vec<(Lineage, usize)>,
    stored_types: IndexSet<Type, FxBuildHasher>,
}

impl Finder<'_> {
    fn block(&mut self, block: Block) {
        let data = &self.function.blocks[block];
        for &parameter in &data.parameters {
            if self.pool.types.is_opaque(self.function.insts[parameter].ty) {
                let own = Base::Origin(Origin::Parameter(parameter), None);
                let base = if block == Block::ENTRY { own } else { Base::Merged(parameter) };
                self.lineages[parameter] = Some(Lineage::new(base));
            }
        }
        for &inst in &data.insts {
            self.lineages[inst] = self.instruction(inst, &self.function.insts[inst]);
        }
        for edge in &data.terminator.edges {
            for (&arg, parameter) in
                edge.args.iter().zip(&self.function.blocks[edge.target].parameters)
            {
                self.flow(arg, parameter.index());
            }
        }
    }

    fn lineage(&self, value: Value) -> Option<Lineage> {
        match value.as_inst() {
            Some(inst) => self.lineages[inst],
            None => {
                Some(Lineage::new(Base::Origin(Origin::Global(self.pool.as_address(value)?), None)))
            }
        }
    }

    fn flow(&mut self, value: Value, node: usize) {
        self.flows.extend(self.lineage(value).map(|lineage| (lineage, node)));
    }

    /// The node for the memory that holds pointers or handles of one type.
    fn memory(&mut self, ty: Type) -> usize {
        self.function.insts.len() + self.stored_types.insert_full(ty).0
    }

    fn instruction(&mut self, inst: Inst, data: &InstData) -> Option<Lineage> {
        let merged = Lineage::new(Base::Merged(inst));
        match data.op {
            Op::Store { .. } => {
                let lineage = self.lineage(data.args[1])?;
                let memory = self.memory(self.function.type_of(self.pool, data.args[1]));
                self.flows.push((lineage, memory));
                None
            }
            // The integer may be changed by any amount, stored, and loaded as a pointer.
            Op::Cast(Cast::PointerToInt) if self.loads_pointers => {
                let lineage = Lineage { step: 1, ..self.lineage(data.args[0])? };
                let memory = self.memory(Type::POINTER);
                self.flows.push((lineage, memory));
                None
            }
            _ if !self.pool.types.is_opaque(data.ty) => None,
            Op::Local(local) => Some(Lineage::new(Base::Origin(Origin::Local(local), None))),
            Op::Handle(resource) => {
                let handle = |index| Lineage::new(Base::Origin(Origin::Resource(resource), index));
                let Some(indices) = self.choices.of(inst) else {
                    return Some(handle(constant_index(self.pool, data.args[0])));
                };
                self.flows.extend(indices.iter().map(|&index| (handle(Some(index)), inst.index())));
                Some(merged)
            }
            Op::Load { .. } => {
                let memory = self.memory(data.ty);
                self.flows.push((merged, memory));
                Some(merged)
            }
            Op::Select | Op::Freeze => {
                data.args.iter().for_each(|&arg| self.flow(arg, inst.index()));
                Some(merged)
            }
            Op::Gep(_) | Op::ResourcePointer { .. } => {
                let lineage = self.derive(inst, data)?;
                if lineage.chain <= MAX_CHAIN {
                    return Some(lineage);
                }
                self.flows.push((lineage, inst.index()));
                Some(merged)
            }
            _ => None,
        }
    }

    fn derive(&self, inst: Inst, data: &InstData) -> Option<Lineage> {
        let mut lineage = self.lineage(data.args[0])?;
        let mut advance = |offset: Offset| {
            lineage.phase = lineage.phase.saturating_add(offset.constant);
            lineage.step = gcd(lineage.step, offset.granularity());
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
            (_, TypeKind::Image(_), _) => lineage.texel = Some(inst),
            _ => {}
        }
        lineage.chain += u32::from(data.args.len() > 1 || matches!(lineage.base, Base::Merged(_)));
        Some(lineage)
    }

    /// Whether a node holds pointers, rather than handles.
    fn holds_pointers(&self, node: usize) -> bool {
        let ty = match node.checked_sub(self.function.insts.len()) {
            Some(memory) => self.stored_types[memory],
            None => self.function.insts[Inst::new(node)].ty,
        };
        ty == Type::POINTER
    }

    /// A pointer into a merged handle does not join the handle's web, but takes its origins.
    fn joins(&self, merged: Inst, node: usize) -> bool {
        self.holds_pointers(merged.index()) == self.holds_pointers(node)
    }

    fn components(&self) -> Components {
        let mut edges = Vec::new();
        for &(Lineage { base, .. }, node) in &self.flows {
            if let Base::Merged(base) = base
                && self.joins(base, node)
            {
                edges.extend([(base.index(), node), (node, base.index())]);
            }
        }
        Components::new(&Graph::new(self.function.insts.len() + self.stored_types.len(), &edges))
    }

    fn finish(self) -> Webs {
        let components = self.components();
        let mut candidates: FxHashMap<usize, Vec<Candidate>> = FxHashMap::default();
        let mut positions: FxHashMap<(usize, Origin), usize> = FxHashMap::default();
        // By web, what its values can add to their own offsets.
        let mut drift: FxHashMap<usize, u64> = FxHashMap::default();
        let (pointers, handles): (Vec<_>, Vec<_>) =
            self.flows.iter().partition(|(_, node)| self.holds_pointers(*node));
        for &(Lineage { base, texel, phase, step, .. }, node) in handles.into_iter().chain(pointers)
        {
            let web = components.of(node);
            let origins = match base {
                Base::Origin(origin, descriptor) => vec![(origin, descriptor.into())],
                Base::Merged(base) if self.joins(base, node) => {
                    let drift = drift.entry(web).or_default();
                    *drift = gcd(*drift, gcd(step, phase.unsigned_abs()));
                    continue;
                }
                Base::Merged(handle) => {
                    let known =
                        candidates.get(&components.of(handle.index())).into_iter().flatten();
                    known.map(|each| (each.origin, each.descriptors.clone())).collect()
                }
            };
            let known = candidates.entry(web).or_default();
            for (origin, descriptors) in origins {
                let candidate = Candidate { origin, descriptors, texel, phase, step };
                let position = *positions.entry((web, origin)).or_insert(known.len());
                match known.get_mut(position) {
                    Some(earlier) => earlier.join(candidate),
                    None => known.push(candidate),
                }
            }
        }
        for (web, drift) in drift {
            for candidate in candidates.entry(web).or_default() {
                candidate.step = gcd(candidate.step, drift);
            }
        }
        Webs { lineages: self.lineages, components, candidates }
    }
}
