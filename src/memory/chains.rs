//! Emits the references that paths lead to.
//!
//! Each input GEP that lands on a part of its object becomes an *anchor*: one step, at the GEP's
//! place. An access starts from the nearest anchor that lies on its own path. So the output keeps
//! the input's sharing, and lowering can coalesce steps by how often they are used.

use cranelift_entity::SecondaryMap;

use super::address::{Address, Root};
use super::object::Object;
use super::path::{Found, Index, Path, locate};
use crate::ir::{Builder, Flags, Inst, Op, Operands, Resource, Type, TypeKind, Value};

struct Anchor {
    path: Path,
    reference: Value,
    /// An anchor with a shorter path, from which this one was reached.
    parent: Option<usize>,
}

#[derive(Default)]
pub(super) struct Anchors {
    anchors: Vec<Anchor>,
    /// For each pointer, the last anchor on the way to it.
    nearest: SecondaryMap<Inst, Option<usize>>,
}

impl Anchors {
    /// Where to access through `pointer`.
    pub fn target<'a>(
        &'a self,
        object: &'a Object,
        pointer: Value,
        address: &Address,
        flags: Flags,
    ) -> Target<'a> {
        let nearest = pointer.as_inst().and_then(|inst| self.nearest[inst]);
        let bounds = if address.in_bounds { Flags::IN_BOUNDS } else { Flags::empty() };
        let flags = flags & (Flags::VOLATILE | Flags::RETAINED);
        Target { anchors: &self.anchors, nearest, object, root: address.root, bounds, flags }
    }

    /// Emits the step for a GEP or a buffer's subscript, which was meant to arrive at type `meant`.
    pub fn add(
        &mut self,
        builder: &mut Builder,
        pointer: Inst,
        (object, address): (&Object, &Address),
        meant: Option<Type>,
    ) {
        let types = builder.types();
        let find = |size, accept: &dyn Fn(Type) -> bool| match locate(
            types,
            object,
            address,
            (0, size),
            accept,
        ) {
            Some(Found::Part(part)) if part.within == 0 && accept(part.ty) => Some(part.path),
            _ => None,
        };
        let is_sized = |part| !matches!(types.kind(part), TypeKind::Array { len: 0, .. });
        let find_meant = |meant, size| find(size, &|part| part == meant);
        // The last guess is that all of `meant` is in the object. A wrong one only goes unused.
        let path = (meant.and_then(|meant| find_meant(meant, 0)))
            .or_else(|| find(0, &is_sized))
            .or_else(|| meant.and_then(|meant| find_meant(meant, types.size(meant))));

        let base = builder.function.insts[pointer].args[0];
        let target = self.target(object, base, address, Flags::empty());
        let Some(path) = path.filter(|path| !path.is_empty()) else {
            self.nearest[pointer] = target.nearest;
            return;
        };
        let parent = target.anchor_on(&path);
        if parent.is_some_and(|parent| self.anchors[parent].path.len() == path.len()) {
            self.nearest[pointer] = parent;
            return;
        }
        let reference = target.reference(builder, &path);
        self.nearest[pointer] = Some(self.anchors.len());
        self.anchors.push(Anchor { path, reference, parent });
    }
}

/// An object, as one access reaches it.
pub(super) struct Target<'a> {
    anchors: &'a [Anchor],
    nearest: Option<usize>,
    pub object: &'a Object,
    root: Root,
    bounds: Flags,
    /// For each load, store or atomic operation that the access becomes.
    pub flags: Flags,
}

impl Target<'_> {
    pub fn reference(&self, builder: &mut Builder, path: &[Index]) -> Value {
        let anchor = self.anchor_on(path).map(|anchor| &self.anchors[anchor]);
        let rest = &path[anchor.map_or(0, |anchor| anchor.path.len())..];
        let steps = rest.iter().map(|index| {
            (index.emit(builder), self.object.held_as(&mut builder.pool.types, index.ty))
        });
        let steps: smallvec::SmallVec<[_; 4]> = steps.collect();
        match anchor {
            Some(anchor) => self.step(builder, anchor.reference, &steps),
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

    fn anchor_on(&self, path: &[Index]) -> Option<usize> {
        let mut ancestors =
            std::iter::successors(self.nearest, |&anchor| self.anchors[anchor].parent);
        ancestors.find(|&anchor| path.starts_with(&self.anchors[anchor].path))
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
