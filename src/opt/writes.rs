//! Knows when each root may last have been written, as a walk passes through a function.
//!
//! Distinct variables do not overlap, as SPIR-V promises, unless they are `Aliased` or share a
//! writable descriptor. A pointer of unknown origin may overlap anything in its space.

use rspirv::dr::{Instruction, Operand};
use rustc_hash::FxHashMap;
use spirv::{BuiltIn, Capability, Decoration, ExecutionModel, Op, StorageClass, Word};

use super::roots::{self, Roots};
use crate::spv::{Body, IdMap, Index, Inspect};

/// A count of the writes seen so far.
pub(super) type Time = u32;

#[derive(Clone, Copy)]
pub(super) enum Space {
    /// Function and private variables, which no other invocation can touch.
    Own,
    Shared,
}

#[derive(Clone, Copy)]
enum Kind {
    /// Nothing changes it while the shader runs.
    Constant,
    /// A variable that overlaps no other.
    Distinct(Space),
    Overlapping(Space),
    /// It may change between any two reads.
    Volatile(Space),
}

pub(super) struct Writes {
    pub roots: Roots,
    kinds: IdMap<Option<Kind>>,
    shares_binding: IdMap<bool>,
    may_trace_rays: bool,
    now: Time,
    /// The last write to each distinct variable.
    to_variable: IdMap<Time>,
    /// By space, the last write to something in it, and the last that may have been to anything.
    to_some: [Time; 2],
    to_all: [Time; 2],
}

impl Writes {
    pub fn new(index: &Index) -> Self {
        let mut shares_binding = IdMap::default();
        let mut bound = FxHashMap::default();
        for id in index.module.types_global_values.iter().map(Inspect::result) {
            if let Some(binding) = index.decoration_value(id, Decoration::Binding)
                && let set = index.decoration_value(id, Decoration::DescriptorSet)
                && let Some(other) = bound.insert((set, binding), id)
            {
                (shares_binding[id], shares_binding[other]) = (true, true);
            }
        }
        let (kinds, now, to_variable, to_some, to_all) = Default::default();
        let (roots, may_trace_rays) = (Roots::new(index), may_trace_rays(index));
        Self { roots, kinds, shares_binding, may_trace_rays, now, to_variable, to_some, to_all }
    }

    pub fn now(&self) -> Time {
        self.now
    }

    /// When what `source` points to or depicts may last have changed; `None` if at any moment.
    pub fn last_change(&mut self, index: &Index, body: &Body, source: Word) -> Option<Time> {
        let root = self.roots.of(source);
        match self.kind(index, body, root) {
            Kind::Constant => Some(0),
            Kind::Distinct(space) => Some(self.to_variable[root].max(self.to_all[space as usize])),
            Kind::Overlapping(space) => Some(self.to_some[space as usize]),
            Kind::Volatile(_) => None,
        }
    }

    /// Notes a write through a pointer or to an image.
    pub fn write(&mut self, index: &Index, body: &Body, target: Word) {
        let root = self.roots.of(target);
        match self.kind(index, body, root) {
            Kind::Distinct(space) => {
                self.now += 1;
                (self.to_variable[root], self.to_some[space as usize]) = (self.now, self.now);
            }
            Kind::Overlapping(space) | Kind::Volatile(space) => self.clobber(space),
            Kind::Constant => self.clobber(Space::Shared),
        }
    }

    /// Notes that anything in `space` may have changed.
    pub fn clobber(&mut self, space: Space) {
        self.now += 1;
        (self.to_some[space as usize], self.to_all[space as usize]) = (self.now, self.now);
    }

    fn kind(&mut self, index: &Index, body: &Body, root: Word) -> Kind {
        let kind = self.kinds[root].unwrap_or_else(|| self.classify(index, body, root));
        *self.kinds[root].insert(kind)
    }

    fn classify(&self, index: &Index, body: &Body, root: Word) -> Kind {
        let space = match index.pointer(root) {
            Some((StorageClass::Function | StorageClass::Private, _)) => Space::Own,
            _ => Space::Shared,
        };
        if self.roots.is_volatile(index, root) {
            return Kind::Volatile(space);
        }
        let Some((class, ty)) = roots::variable(index, body, root) else {
            // Shared memory of unknown origin may belong to a volatile variable.
            return match space {
                Space::Own => Kind::Overlapping(space),
                Space::Shared => Kind::Volatile(space),
            };
        };
        let is_read_only = is_read_only_descriptor(index, class, ty);
        if index.has(root, Decoration::Aliased) || self.shares_binding[root] && !is_read_only {
            return Kind::Overlapping(space);
        }
        let is_constant = match class {
            StorageClass::Input if index.built_in(root) == Some(BuiltIn::HelperInvocation) => {
                return Kind::Volatile(space);
            }
            // Tracing a ray can move an invocation to another subgroup, and shorten its own ray.
            StorageClass::Input => !self.may_trace_rays,
            StorageClass::PushConstant => true,
            StorageClass::Uniform | StorageClass::UniformConstant | StorageClass::StorageBuffer => {
                is_read_only || index.has(root, Decoration::NonWritable)
            }
            _ => false,
        };
        if is_constant { Kind::Constant } else { Kind::Distinct(space) }
    }
}

/// A module of ours has no capabilities yet, so its stages must tell.
fn may_trace_rays(index: &Index) -> bool {
    let stages = ExecutionModel::RayGenerationKHR as Word..=ExecutionModel::CallableKHR as Word;
    let traces = |entry: &Instruction| matches!(entry.operands[0], Operand::ExecutionModel(it) if stages.contains(&(it as Word)));
    index.declares(Capability::RayTracingKHR)
        || index.declares(Capability::RayTracingNV)
        || index.module.entry_points.iter().any(traces)
}

/// Whether a variable is bound to a kind of descriptor that no shader can write through.
fn is_read_only_descriptor(index: &Index, class: StorageClass, ty: Word) -> bool {
    let ty = index.without_arrays(ty);
    match class {
        StorageClass::Uniform => index.has(ty, Decoration::Block),
        StorageClass::UniformConstant => index.global(ty).is_some_and(is_read_only_image),
        _ => false,
    }
}

fn is_read_only_image(ty: &Instruction) -> bool {
    const SAMPLED: usize = 5;
    ty.op() == Op::TypeSampledImage || ty.op() == Op::TypeImage && ty.literal(SAMPLED) == Some(1)
}
