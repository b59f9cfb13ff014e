//! `ResourceDescriptorHeap` and `SamplerDescriptorHeap`.
//!
//! As in DXC, each type that is taken from a heap is an array of descriptors without a length, and
//! all of a heap's arrays share one binding. Here each is a global that the source does not declare.

use rustc_hash::FxHashSet;

use super::bindings::Request;
use crate::hlsl::Options;
use crate::hlsl::check::Checker;
use crate::hlsl::interface::{Interface, Resource, Resources, Source};
use crate::hlsl::syntax::Modifiers;
use crate::hlsl::tree::{Kind, Node, Storage, Variable};
use crate::hlsl::types::object::{self, Family};
use crate::hlsl::types::{Declared, Object, Type};
use crate::{Register, Slot};

/// The bindings that heaps may take, in the order that they get their numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Heap {
    Resources,
    Samplers,
    Counters,
}

impl Heap {
    pub const ALL: [Self; 3] = [Self::Resources, Self::Samplers, Self::Counters];

    /// The flag that binds it, and what that says.
    pub fn flag(self, options: &Options) -> (&'static str, Option<Slot>) {
        match self {
            Self::Resources => ("-fvk-bind-resource-heap", options.resource_heap),
            Self::Samplers => ("-fvk-bind-sampler-heap", options.sampler_heap),
            Self::Counters => ("-fvk-bind-counter-heap", options.counter_heap),
        }
    }
}

#[derive(Default)]
pub(super) struct Heaps<'a> {
    arrays: Vec<(&'a Variable<'a>, &'a Object<'a>)>,
    /// The types that some declaration makes `globallycoherent`. Any descriptor may end up there.
    coherent: FxHashSet<&'a Object<'a>>,
}

impl<'a> Checker<'a, '_> {
    /// The conversion of a heap's element to a resource, if this is one.
    pub(in crate::hlsl::check) fn take_from_heap(
        &mut self,
        element: Node<'a>,
        to: Type<'a>,
    ) -> Option<Node<'a>> {
        let (Type::Object(from), Type::Object(object)) = (element.ty, to) else { return None };
        let (Family::Descriptor { is_sampler }, span) = (from.family(), element.span) else {
            return None;
        };
        if !object.is_supported() || object.is_subpass() {
            return Some(self.refuse(span, format!("a heap cannot hold a '{object}'"), to));
        }
        let known = self.interface.heaps.arrays.iter().find(|it| it.1 == object).map(|it| it.0);
        let variable = known.unwrap_or_else(|| {
            let heap = if is_sampler { &object::SAMPLER_HEAP } else { &object::RESOURCE_HEAP };
            let declared = Declared { name: heap.name, span, ..Declared::default() };
            let (id, ty) = (self.next_variable_id(), Type::Array(self.arena.alloc(to), 0));
            let variable = self.new_variable(id, declared, ty, Storage::Uniform);
            self.interface.heaps.arrays.push((variable, object));
            variable
        });
        let array = self.node(Kind::Variable(variable), variable.ty, span);
        let index = self.node(Kind::Convert(element), Type::UINT, span);
        Some(self.node(Kind::Element(array, index), to, span))
    }

    pub(in crate::hlsl::check) fn note_coherence(&mut self, modifiers: Modifiers, ty: Type<'a>) {
        if let Type::Object(object) = ty.innermost()
            && modifiers.contains(Modifiers::GLOBALLY_COHERENT)
        {
            self.interface.heaps.coherent.insert(object);
        }
    }

    /// Gives each array in use its source. Returns what needs a binding.
    pub(super) fn gather_heaps(
        &self,
        used: &FxHashSet<u32>,
        interface: &mut Interface<'a>,
    ) -> Vec<Request<'a>> {
        let Heaps { arrays, coherent } = &self.interface.heaps;
        let mut requests = Heap::ALL.map(|_| None);
        for &(variable, object) in arrays.iter().filter(|it| used.contains(&it.0.id)) {
            let plain = self.new_resource(variable.declared.name, object, &[]);
            let is_coherent =
                plain.is_coherent || object.is_writable() && coherent.contains(object);
            let resource = &*self.arena.alloc(Resource { count: 0, is_coherent, ..plain });
            let resources = Resources::Descriptors(resource);
            interface.sources.insert(variable.id, Source::Bound { member: None, resources });
            let own = if object.is_sampler() { Heap::Samplers } else { Heap::Resources };
            let counts = object.has_counter() && self.features.has_counters;
            for heap in [own].into_iter().chain(counts.then_some(Heap::Counters)) {
                let request = requests[heap as usize].get_or_insert_with(|| Request {
                    heap: Some(heap),
                    is_counter: heap == Heap::Counters,
                    ..Request::new(variable.declared, Register::T)
                });
                request.resources.push((resource, 0));
            }
        }
        requests.into_iter().flatten().collect()
    }
}
