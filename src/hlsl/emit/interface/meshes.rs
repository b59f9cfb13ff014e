//! The outputs of a mesh shader, and the payload that an amplification shader gives it.
//!
//! The source sees an array of structs, and Vulkan an array for each member. All invocations write
//! those together and none may read them, so each store goes straight to its variable. It goes to a
//! private copy too, which serves any load, and which the back end removes if there is none.

use std::fmt::Write;

use spirv::{BuiltIn, StorageClass};

use crate::hlsl::emit::instructions::{Operand, Value};
use crate::hlsl::emit::places::{Memory, Place};
use crate::hlsl::emit::types::BY_ROWS;
use crate::hlsl::emit::variables::PRIVATE;
use crate::hlsl::emit::{Emitter, Quoted};
use crate::hlsl::interface::{Element, Slot, Step};
use crate::hlsl::profile::Stage;
use crate::hlsl::syntax::Modifiers;
use crate::hlsl::tree::{Function, Node, Variable};
use crate::hlsl::types::{Field, Type};

#[derive(Clone, Copy)]
pub(in crate::hlsl::emit) struct MeshOutput<'a> {
    pub copy: Place<'a>,
    /// The same place in a variable, if one has it in the same type.
    direct: Option<Place<'a>>,
    /// Otherwise a store writes all of this, which holds the place.
    enclosing: Group<'a>,
    /// Whether the place is only a part of that.
    is_inside: bool,
}

/// A part of the copy that consists of whole elements of the signature.
#[derive(Clone, Copy)]
struct Group<'a> {
    copy: Place<'a>,
    /// Their paths start at `copy`, or at each of its elements if there is no index.
    targets: &'a [Target<'a>],
    /// That of the vertex or the primitive.
    index: Option<Value<'a>>,
}

#[derive(Clone, Copy)]
struct Target<'a> {
    element: Element<'a>,
    variable: Place<'a>,
    /// Whether it is `CullPrimitiveEXT`, which holds real booleans.
    is_boolean: bool,
}

impl MeshOutput<'_> {
    pub fn is_whole(&self) -> bool {
        self.enclosing.index.is_none()
    }
}

impl<'a> Emitter<'a, '_> {
    /// What a parameter of `function` stands for, given the place that holds its argument.
    pub(in crate::hlsl::emit) fn mesh_parameter(
        &mut self,
        function: &Function<'a>,
        parameter: &Variable<'a>,
        copy: Place<'a>,
    ) -> Place<'a> {
        let is_payload = parameter.declared.modifiers.contains(Modifiers::PAYLOAD);
        if !is_payload && !parameter.is_mesh_output() {
            return copy;
        }
        let interface = &self.program.interface;
        // Outside a library, the checker lets an output be passed on.
        let owner = interface.entry_points.iter().enumerate().find(|(_, it)| {
            it.stage == Stage::Mesh
                && (it.function.id == function.id || !is_payload && !interface.is_library())
        });
        let Some((number, owner)) = owner else { return copy };
        if is_payload {
            let payload = Place::Memory(self.task_payload(parameter.declared.name, parameter.ty));
            if !parameter.is_written.get() {
                return payload;
            }
            self.transfer(payload, copy);
            return copy;
        }
        let parameters = owner.function.definition.get().map_or(&[][..], |it| it.parameters);
        let position = parameters.iter().position(|it| it.mesh_output() == parameter.mesh_output());
        let elements = owner.outputs.elements.iter().filter(|it| it.parameter == position);
        let targets = elements.map(|&element| Target {
            element,
            variable: self.interface.outputs[number][element.variable],
            is_boolean: owner.outputs.variables[element.variable].slot
                == Slot::BuiltIn(BuiltIn::CullPrimitiveEXT),
        });
        let targets = self.arena.alloc_slice_copy(&targets.collect::<Vec<_>>());
        self.mesh_group(Group { copy, targets, index: None })
    }

    fn mesh_group(&mut self, group: Group<'a>) -> Place<'a> {
        let direct = match (group.targets, group.index) {
            (
                &[
                    Target {
                        element: Element { path: [], first: None, .. },
                        variable: Place::Memory(all),
                        is_boolean: false,
                    },
                ],
                Some(index),
            ) => Some(self.element_place(Place::Memory(Memory { is_shared: true, ..all }), index)),
            _ => None,
        };
        let direct = direct.filter(|it| it.ty() == group.copy.ty());
        Place::MeshOutput(self.arena.alloc(MeshOutput {
            copy: group.copy,
            direct,
            enclosing: group,
            is_inside: false,
        }))
    }

    pub(in crate::hlsl::emit) fn mesh_field(
        &mut self,
        whole: &MeshOutput<'a>,
        field: &'a Field<'a>,
    ) -> Place<'a> {
        if whole.is_inside || field.bits.is_some() {
            return self.mesh_part(whole, |emitter, it| emitter.field_place(it, field));
        }
        let targets =
            whole.enclosing.targets.iter().filter_map(|&target| match target.element.path {
                [Step::Field(first), path @ ..] if first.slot == field.slot => {
                    Some(Target { element: Element { path, ..target.element }, ..target })
                }
                _ => None,
            });
        let targets = self.arena.alloc_slice_copy(&targets.collect::<Vec<_>>());
        let copy = self.field_place(whole.copy, field);
        self.mesh_group(Group { copy, targets, ..whole.enclosing })
    }

    pub(in crate::hlsl::emit) fn mesh_element(
        &mut self,
        whole: &MeshOutput<'a>,
        index: Value<'a>,
    ) -> Place<'a> {
        if !whole.is_whole() {
            return self.mesh_part(whole, |emitter, it| emitter.element_place(it, index));
        }
        let copy = self.element_place(whole.copy, index);
        self.mesh_group(Group { copy, index: Some(index), ..whole.enclosing })
    }

    /// The part of `whole` that `step` leads to.
    pub(in crate::hlsl::emit) fn mesh_part(
        &mut self,
        whole: &MeshOutput<'a>,
        step: impl Fn(&mut Self, Place<'a>) -> Place<'a>,
    ) -> Place<'a> {
        let (copy, direct) = (step(self, whole.copy), whole.direct.map(|it| step(self, it)));
        Place::MeshOutput(self.arena.alloc(MeshOutput { copy, direct, is_inside: true, ..*whole }))
    }

    pub(in crate::hlsl::emit) fn store_mesh_output(
        &mut self,
        output: &MeshOutput<'a>,
        value: Value<'a>,
    ) {
        self.store(output.copy, value);
        let Group { copy, targets, index } = output.enclosing;
        let source = if output.is_inside { copy } else { Place::Value(value) };
        match (output.direct, index) {
            (Some(direct), _) => self.store(direct, value),
            (None, Some(index)) => self.write_targets(source, targets, index),
            (None, None) => {
                for index in (0..copy.ty().element().map_or(0, |it| it.1)).map(Value::uint) {
                    let element = self.element_place(source, index);
                    self.write_targets(element, targets, index);
                }
            }
        }
    }

    fn write_targets(&mut self, source: Place<'a>, targets: &[Target<'a>], index: Value<'a>) {
        for target in targets {
            let place = self.follow_path(source, target.element.path);
            if let (true, Place::Memory(Memory { pointer, .. })) =
                (target.is_boolean, target.variable)
            {
                let value = self.load(place);
                let flag = self.convert(value, Type::BOOL);
                let pointer = self.raw(
                    pointer.llvm,
                    format_args!("getelementptr inbounds i1, {pointer}, {index}"),
                );
                self.effect(format_args!("store {flag}, {pointer}"));
            } else {
                let variable = self.element_place(target.variable, index);
                self.write_output(place, &target.element, variable);
            }
        }
    }

    /// The variable that holds a payload of this type.
    pub(in crate::hlsl::emit) fn task_payload(&mut self, name: &str, ty: Type<'a>) -> Memory<'a> {
        let symbol = self.interface.task_payloads.get(&ty).copied().unwrap_or_else(|| {
            let (symbol, llvm) = (self.symbol(name), self.memory_type(ty, BY_ROWS));
            _ = writeln!(
                self.module.globals,
                "{symbol} = external addrspace(10) global {llvm}, \
                 !llspv.declaration !{{!{}, !\"storage_class\", i32 {}}}",
                Quoted(name),
                StorageClass::TaskPayloadWorkgroupEXT as u32
            );
            self.interface.task_payloads.insert(ty, symbol);
            symbol
        });
        let pointer = Value::raw(PRIVATE, Operand::Named(symbol));
        Memory { is_shared: true, ..Memory::private(pointer, ty) }
    }

    pub(in crate::hlsl::emit) fn dispatch_mesh(
        &mut self,
        [x, y, z]: [Value<'a>; 3],
        payload: Node<'a>,
    ) -> Value<'a> {
        const BARRIER: &str = "llvm.spv.group.memory.barrier.with.group.sync";
        let source = self.place(payload);
        let variable = self.task_payload("payload", payload.ty);
        self.convergent_call(BARRIER, Type::Void, &[]);
        // Every invocation has the same payload, so it does not matter whose copy is last.
        if self.program.interface.task_payload.is_none() {
            self.transfer(source, Place::Memory(variable));
            self.convergent_call(BARRIER, Type::Void, &[]);
        }
        self.convergent_call("__spirv_EmitMeshTasksEXT", Type::Void, &[x, y, z, variable.pointer])
    }
}
