//! The variables of the module: globals, and the descriptors behind resources.

use std::collections::BTreeSet;

use cranelift_entity::SecondaryMap;
use rspirv::dr::Operand;
use rustc_hash::FxHashMap;
use spirv::{BuiltIn, Decoration, Op, StorageClass, Word};

use super::interface::{built_in_of, is_matrix};
use super::types::View;
use super::writer::statement;
use super::{Lowering, image};
use crate::error::{Error, Result};
use crate::ir::{Binding, BufferType, Global, GlobalData, Resource, Storage, TypeKind};

/// A declared variable.
#[derive(Clone, Copy)]
pub(super) struct Variable {
    pub id: Word,
    pub class: StorageClass,
    /// The type that it holds. For an array of descriptors, that of one.
    pub pointee: Word,
}

#[derive(Default)]
pub(super) struct Cache {
    pub globals: SecondaryMap<Global, Option<Variable>>,
    /// By built-in, direction, whether a pixel shader reads it, and type.
    pub built_ins: FxHashMap<(BuiltIn, Storage, bool, Word), Variable>,
    /// The built-ins that some stage has made `Volatile`.
    pub volatile: BTreeSet<Word>,
    pub resources: SecondaryMap<Resource, Option<Variable>>,
    /// What resources need besides their bindings, which is known once all code is lowered.
    pub decorations: BTreeSet<(Resource, Decoration)>,
}

impl Lowering<'_> {
    /// The variable of a global that is not a built-in.
    pub(super) fn global(&mut self, global: Global) -> Result<Variable> {
        if let Some(variable) = self.variables.globals[global] {
            return Ok(variable);
        }
        let data @ &GlobalData { ref name, storage, ty, initializer, .. } =
            &self.ir.globals[global];
        let pointee = if storage.is_laid_out() {
            self.block(BufferType { contents: ty, storage, writable: true }, &data.declaration)?
        } else if let Some(size_id) = data.size_id {
            self.specialised_array(ty, size_id)
        } else if self.is_unbounded(ty) && storage != Storage::Private {
            return Err(Error::unsupported(format!("the array '{name}' needs a length")));
        } else {
            self.memory_type(ty, self.global_view(data))
        };
        let initializer = initializer.filter(|&value| !self.pool.is_undef(value.into()));
        let initializer = initializer.map(|value| self.constant(value));
        let variable = self.declare_variable(name, self.class(storage), pointee, initializer);
        if !storage.is_stage_variable() {
            for decoration in &data.decorations {
                self.copy_decoration(variable.id, decoration);
            }
        }
        self.variables.globals[global] = Some(variable);
        Ok(variable)
    }

    /// A built-in has the type that Vulkan gives it, in which either sign will do.
    pub(super) fn global_view(&self, global: &GlobalData) -> View {
        match built_in_of(global) {
            Some(built_in) if !is_matrix(built_in) => View::Plain,
            _ => self.view(global.storage, global.declaration.qualifiers),
        }
    }

    pub(super) fn declare_variable(
        &mut self,
        name: &str,
        class: StorageClass,
        pointee: Word,
        initializer: Option<Word>,
    ) -> Variable {
        let pointer = self.out.pointer(class, pointee);
        let operands = [class.into()].into_iter().chain(initializer.map(Operand::IdRef));
        let id = self.out.declare(Op::Variable, Some(pointer), operands.collect());
        self.out.name(id, name);
        Variable { id, class, pointee }
    }

    pub(super) fn resource(&mut self, resource: Resource) -> Result<Variable> {
        if let Some(variable) = self.variables.resources[resource] {
            return Ok(variable);
        }
        let data = &self.ir.resources[resource];
        let Binding::Explicit(binding) = data.binding else {
            return Err(Error::internal(format!("the resource '{}' has no binding", data.name)));
        };
        let (class, pointee) = match self.pool.types.kind(data.ty) {
            TypeKind::Buffer(buffer) => {
                (self.class(buffer.storage), self.block(buffer, &data.declaration)?)
            }
            kind => {
                if let TypeKind::Image(image) = kind {
                    image::check_type(image)?;
                }
                (StorageClass::UniformConstant, self.ty(data.ty))
            }
        };
        let whole = data.count.map_or(pointee, |len| self.array(pointee, len));
        let Variable { id, .. } = self.declare_variable(&data.name, class, whole, None);
        self.out.decorate(id, Decoration::DescriptorSet, &[data.set.into()]);
        self.out.decorate(id, Decoration::Binding, &[binding.into()]);
        let user_type = data.declaration.user_type.as_deref();
        self.out.decorate_string(id, Decoration::UserTypeGOOGLE, user_type);
        let variable = Variable { id, class, pointee };
        self.variables.resources[resource] = Some(variable);
        Ok(variable)
    }

    /// Declares the resources that are to be preserved, and says how all of them are shared.
    pub(super) fn complete_resources(&mut self) -> Result<()> {
        if self.options.bindings.preserve {
            for (resource, data) in &self.ir.resources {
                if matches!(data.binding, Binding::Explicit(_)) {
                    self.resource(resource)?;
                }
            }
        }
        self.decorate_resources();
        self.link_counters();
        Ok(())
    }

    /// Ties each buffer to the counter that it names, if both are in use.
    fn link_counters(&mut self) {
        let declared = self.ir.resources.iter().filter_map(|(resource, data)| {
            self.variables.resources[resource].map(|variable| (data, variable.id))
        });
        let declared: Vec<_> = declared.collect();
        let ids: FxHashMap<_, _> = declared.iter().map(|&(data, id)| (&*data.name, id)).collect();
        for (data, buffer) in declared {
            if let Some(&counter) = data.declaration.counter.as_deref().and_then(|it| ids.get(it)) {
                let kind = Decoration::CounterBuffer.into();
                let operands = vec![Operand::IdRef(buffer), kind, Operand::IdRef(counter)];
                self.out.module.annotations.push(statement(Op::DecorateId, operands));
            }
        }
    }
}
