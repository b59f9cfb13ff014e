//! The decorations that say who else may touch a resource: `Aliased`, `Coherent` and `Volatile`.
//!
//! In the GLSL450 memory model, a barrier or an ordered atomic makes a plain access visible to other
//! invocations only if its variable is `Coherent`; otherwise it may stay in a cache. LLVM's
//! orderings cover all memory, so one of them makes every resource coherent that a shader can
//! change. Groupshared memory is coherent as it is.

use rustc_hash::FxHashMap;
use spirv::Decoration;

use super::Lowering;
use crate::ir::{Flags, Resource, ResourceData, Storage, TypeKind};

impl Lowering<'_> {
    /// Sees to it that a volatile access reaches memory. `has_operand` says whether the instruction
    /// has a `Volatile` operand, which atomics and image instructions lack in this model.
    pub(super) fn note_volatility(
        &mut self,
        resource: Option<Resource>,
        flags: Flags,
        has_operand: bool,
    ) {
        if let Some(resource) =
            resource.filter(|&it| flags.contains(Flags::VOLATILE) && self.is_storage(it))
        {
            let decorations = &mut self.variables.decorations;
            decorations.insert((resource, Decoration::Coherent));
            decorations.extend((!has_operand).then_some((resource, Decoration::Volatile)));
        }
    }

    pub(super) fn decorate_resources(&mut self) {
        let mut decorations = std::mem::take(&mut self.variables.decorations);
        let declared = self.variables.resources.iter().filter(|(_, variable)| variable.is_some());
        let declared: Vec<_> = declared.map(|(resource, _)| resource).collect();
        // Unless they are `Aliased`, a driver may move a read of one across a write of another.
        decorations.extend(self.aliases(&declared).into_iter().map(|it| (it, Decoration::Aliased)));
        for resource in declared {
            let data = &self.ir.resources[resource];
            for decoration in &data.decorations {
                if decoration.strings.is_empty() && decoration.literals.is_empty() {
                    decorations.insert((resource, decoration.kind));
                } else if let Some(variable) = self.variables.resources[resource] {
                    self.copy_decoration(variable.id, decoration);
                }
            }
            let can_change = self.pool.types.is_writable(data.ty)
                || decorations.contains(&(resource, Decoration::Aliased));
            let is_shared = self.ir.orders_plain_accesses
                || self.options.bindings.coherent.contains(&data.name);
            decorations
                .extend((can_change && is_shared).then_some((resource, Decoration::Coherent)));
        }
        for (resource, decoration) in decorations {
            let variable = self.variables.resources[resource].expect("an access declares it");
            self.out.decorate(variable.id, decoration, &[]);
        }
    }

    /// The resources that share a binding, or are a kernel's and may alias, where one can write.
    fn aliases(&self, resources: &[Resource]) -> Vec<Resource> {
        let all = &self.ir.resources;
        let mut by_slot = FxHashMap::<_, Vec<Resource>>::default();
        for &resource in resources.iter().filter(|&&it| self.is_storage(it)) {
            let ResourceData { set, binding, ref declaration, .. } = all[resource];
            let slot = (!declaration.may_alias).then_some((set, binding));
            by_slot.entry((declaration.kernel, slot)).or_default().push(resource);
        }
        let overlap = |sharers: &Vec<Resource>| {
            sharers.len() > 1 && sharers.iter().any(|&it| self.pool.types.is_writable(all[it].ty))
        };
        by_slot.into_values().filter(overlap).flatten().collect()
    }

    /// Whether a resource is a storage buffer or a storage image.
    fn is_storage(&self, resource: Resource) -> bool {
        match self.pool.types.kind(self.ir.resources[resource].ty) {
            TypeKind::Buffer(buffer) => buffer.storage == Storage::StorageBuffer,
            TypeKind::Image(image) => image.writable,
            _ => false,
        }
    }
}
