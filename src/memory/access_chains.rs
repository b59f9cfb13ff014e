//! Emits the access chains for paths, and shares their prefixes as the input did.
//!
//! Each GEP that lands on a part of its object becomes a *shared chain*: one [`Op::Step`] in the
//! GEP's place. An access starts from the longest shared chain that is a prefix of its own path:
//!
//! ```text
//! %item = getelementptr %Item, ptr @items, i32 %i      item = step items, i
//! %p = getelementptr i8, ptr %item, i32 4              p = step item, 1
//! load i32, ptr %item                                  load (step item, 0)
//! load i32, ptr %p                                     load p
//! ```
//!
//! Only the GEPs that a pointer derives from are considered, so the chain dominates the access.
//! Lowering then coalesces the steps that have one use.

use cranelift_entity::SecondaryMap;

use super::address::{Address, Root};
use super::object::Object;
use super::path::{Index, Location, Path, locate};
use crate::ir::{Builder, Flags, Inst, Op, Operands, Resource, Type, TypeKind, Value};

struct SharedChain {
    path: Path,
    reference: Value,
    /// The shared chain that this one extends.
    parent: Option<usize>,
}

#[derive(Default)]
pub(super) struct SharedChains {
    shared: Vec<SharedChain>,
    /// For each pointer, the last shared chain on the way to it.
    nearest: SecondaryMap<Inst, Option<usize>>,
}

impl SharedChains {
    /// The builder for an access through `pointer` that has these flags.
    pub fn builder_for<'a>(
        &'a self,
        object: &'a Object,
        pointer: Value,
        address: &Address,
        flags: Flags,
    ) -> ChainBuilder<'a> {
        let nearest = pointer.as_inst().and_then(|inst| self.nearest[inst]);
        let bounds = if address.in_bounds { Flags::IN_BOUNDS } else { Flags::empty() };
        let flags = flags & (Flags::VOLATILE | Flags::RETAINED);
        ChainBuilder { shared: &self.shared, nearest, object, root: address.root, bounds, flags }
    }

    /// Emits the shared chain for a GEP or a buffer's subscript. Several nested parts may start at
    /// its address, and `intended` is the one that the input named.
    pub fn add(
        &mut self,
        builder: &mut Builder,
        pointer: Inst,
        (object, address): (&Object, &Address),
        intended: Option<Type>,
    ) {
        let types = builder.types();
        let find = |size, accept: &dyn Fn(Type) -> bool| {
            let Location::Part(part) = locate(types, object, address, (0, size), accept)? else {
                return None;
            };
            (part.within == 0 && accept(part.ty)).then_some(part.path)
        };
        let is_intended = |part| Some(part) == intended;
        let is_sized = |part| !matches!(types.kind(part), TypeKind::Array { len: 0, .. });
        // The last guess is that all of `intended` is in the object. A wrong one only goes unused.
        let path = intended
            .and_then(|_| find(0, &is_intended))
            .or_else(|| find(0, &is_sized))
            .or_else(|| find(types.size(intended?), &is_intended));

        let base = builder.function.insts[pointer].args[0];
        let chains = self.builder_for(object, base, address, Flags::empty());
        let Some(path) = path.filter(|path| !path.is_empty()) else {
            self.nearest[pointer] = chains.nearest;
            return;
        };
        let parent = chains.longest_prefix(&path);
        if parent.is_some_and(|parent| self.shared[parent].path.len() == path.len()) {
            self.nearest[pointer] = parent;
            return;
        }
        let reference = chains.reference(builder, &path);
        self.nearest[pointer] = Some(self.shared.len());
        self.shared.push(SharedChain { path, reference, parent });
    }
}

/// Emits the chains, loads and stores of one access to an object.
pub(super) struct ChainBuilder<'a> {
    shared: &'a [SharedChain],
    nearest: Option<usize>,
    pub object: &'a Object,
    root: Root,
    /// [`Flags::IN_BOUNDS`], if the steps are.
    bounds: Flags,
    /// For each load, store or atomic operation that the access becomes.
    pub flags: Flags,
}

impl ChainBuilder<'_> {
    /// The reference that `path` leads to.
    pub fn reference(&self, builder: &mut Builder, path: &[Index]) -> Value {
        let chain = self.longest_prefix(path).map(|chain| &self.shared[chain]);
        let rest = &path[chain.map_or(0, |chain| chain.path.len())..];
        let steps = rest.iter().map(|index| {
            (index.emit(builder), self.object.output_type(&mut builder.pool.types, index.ty))
        });
        let steps: smallvec::SmallVec<[_; 4]> = steps.collect();
        match chain {
            Some(chain) => self.step(builder, chain.reference, &steps),
            None => self.reference_from_root(builder, &steps),
        }
    }

    /// The reference that these indices lead to. Each comes with the type that it arrives at.
    pub fn reference_from_root(&self, builder: &mut Builder, steps: &[(Value, Type)]) -> Value {
        let ty = self.object.reference_type(builder.pool);
        let base = match self.root {
            Root::Local(_, local) => builder.emit(Op::Local(local), ty, &[]),
            Root::Global(global) => builder.emit(Op::Global(global), ty, &[]),
            Root::Parameter(_, position) => builder.function.parameters()[position].into(),
            Root::Member(resource, _) => return self.in_buffer(builder, resource, None, steps),
            Root::Buffer(resource, handle) => {
                return self.in_buffer(builder, resource, Some(handle), steps);
            }
            Root::Texel(_) | Root::Nowhere => unreachable!("such a root has no object"),
        };
        self.step(builder, base, steps)
    }

    pub fn load(&self, builder: &mut Builder, reference: Value) -> Value {
        let (_, ty) = builder.types().referent(builder.ty(reference)).expect("it is a reference");
        builder.emit_with(Op::Load { align: 1 }, ty, &[reference], self.flags)
    }

    pub fn store(&self, builder: &mut Builder, reference: Value, value: Value) {
        builder.emit_with(Op::Store { align: 1 }, Type::VOID, &[reference, value], self.flags);
    }

    /// The longest shared chain on the way to the pointer that `path` starts with.
    fn longest_prefix(&self, path: &[Index]) -> Option<usize> {
        let mut ancestors = std::iter::successors(self.nearest, |&chain| self.shared[chain].parent);
        ancestors.find(|&chain| path.starts_with(&self.shared[chain].path))
    }

    fn in_buffer(
        &self,
        builder: &mut Builder,
        resource: Resource,
        handle: Option<Inst>,
        steps: &[(Value, Type)],
    ) -> Value {
        let (descriptor, flags) = match handle.map(|handle| &builder.function.insts[handle]) {
            Some(handle) => (handle.args[0], handle.flags),
            None => (builder.u32(0), Flags::empty()),
        };
        let contents = self.object.declared_type(&mut builder.pool.types);
        let (op, pointee, args, rest) = match (builder.types().kind(contents), steps) {
            (TypeKind::Array { len: 0, .. }, [(index, element), rest @ ..]) => {
                (Op::Element(resource), *element, &[descriptor, *index][..], rest)
            }
            _ => (Op::Contents(resource), contents, &[descriptor][..], steps),
        };
        let ty = builder.pool.types.reference(self.object.storage, pointee);
        let base = builder.emit_with(op, ty, args, flags);
        self.step(builder, base, rest)
    }

    fn step(&self, builder: &mut Builder, base: Value, steps: &[(Value, Type)]) -> Value {
        let Some(&(_, pointee)) = steps.last() else { return base };
        let args: Operands = std::iter::once(base).chain(steps.iter().map(|step| step.0)).collect();
        let ty = builder.pool.types.reference(self.object.storage, pointee);
        builder.emit_with(Op::Step, ty, &args, self.bounds)
    }
}
