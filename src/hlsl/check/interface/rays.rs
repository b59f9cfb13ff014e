//! What the ray tracing stages exchange: payloads, hit attributes, callable data and shader records.

use rustc_hash::FxHashSet;
use spirv::StorageClass::{self, HitAttributeKHR, IncomingCallableDataKHR, IncomingRayPayloadKHR};

use super::resources::find_object;
use crate::hlsl::check::Checker;
use crate::hlsl::interface::{EntryPoint, Interface, Record, Source};
use crate::hlsl::intrinsics::{Intrinsic, Ray};
use crate::hlsl::profile::Stage;
use crate::hlsl::source::Span;
use crate::hlsl::tree::{Argument, Direction, Function, Kind, Node, Variable};
use crate::hlsl::types::{Attribute, Declared, Type};

/// Both have the same storage class.
pub(super) fn record_attribute<'a>(declared: &Declared<'a>) -> Option<&'a Attribute<'a>> {
    ["vk::shader_record_ext", "vk::shader_record_nv"].iter().find_map(|it| declared.attribute(it))
}

impl<'a> Checker<'a, '_> {
    /// The parameters of a ray tracing stage are known by their positions, and not by semantics.
    pub(super) fn describe_ray_stage(
        &mut self,
        function: &'a Function<'a>,
        stage: Stage,
    ) -> Option<EntryPoint<'a>> {
        let definition = function.definition.get()?;
        let (classes, expected): (&[StorageClass], _) = match stage {
            Stage::AnyHit | Stage::ClosestHit => (
                &[IncomingRayPayloadKHR, HitAttributeKHR],
                "an 'inout' payload and 'in' attributes",
            ),
            Stage::Miss => (&[IncomingRayPayloadKHR], "only an 'inout' payload"),
            Stage::Callable => (&[IncomingCallableDataKHR], "one 'inout' parameter"),
            _ => (&[], "no parameters"),
        };
        let directions = classes.iter().map(|&class| match class {
            HitAttributeKHR => Direction::In,
            _ => Direction::InOut,
        });
        if function.result != Type::Void
            || !function.parameters.iter().map(|it| it.direction).eq(directions)
        {
            let Declared { name, span, .. } = definition.declared;
            let stage = stage.name();
            let message =
                format!("the {stage} shader '{name}' must return void and take {expected}");
            self.diagnostics.error(span, message);
            return None;
        }
        for parameter in definition.parameters {
            self.check_exchanged(parameter.ty, parameter.declared.span);
        }
        Some(EntryPoint { ray_parameters: classes, ..EntryPoint::new(function, stage) })
    }

    /// A call whose numeric arguments have been converted.
    pub(in crate::hlsl::check) fn ray_call(
        &mut self,
        name: &str,
        operation: Ray,
        nodes: &[Node<'a>],
        ty: Type<'a>,
        span: Span,
    ) -> Node<'a> {
        self.require_stage(span, self.arena.alloc_str(name), operation.stages());
        let mut arguments: Vec<_> = nodes.iter().map(|&node| Argument::Value(node)).collect();
        if operation == Ray::Trace {
            for (index, name) in [(0, "RaytracingAccelerationStructure"), (6, "RayDesc")] {
                let ty = self.object_type(name, None, span);
                arguments[index] = Argument::Value(self.convert(nodes[index], ty));
            }
        }
        if let Some(&data) = nodes.last() {
            self.check_exchanged(data.ty, data.span);
            if operation != Ray::ReportHit {
                arguments[nodes.len() - 1] = self.out_argument(data, data.ty, true);
            }
        }
        let arguments = self.arena.alloc_slice_copy(&arguments);
        self.node(Kind::Intrinsic(Intrinsic::Ray(operation), arguments), ty, span)
    }

    fn check_exchanged(&mut self, ty: Type<'a>, span: Span) {
        if !matches!(ty, Type::Struct(_)) || find_object(ty, &|it| !it.is_spelled_data()).is_some()
        {
            let message =
                format!("ray tracing shaders exchange structs without resources, not a '{ty}'");
            self.diagnostics.error(span, message);
        }
        // It must be stored alike in every shader, whether or not that has it in a buffer too.
        ty.expose();
        ty.exchange();
    }

    /// The type that code sees in a global with the attribute of a shader record.
    pub(super) fn record_type(&mut self, declared: &Declared<'a>, ty: Type<'a>) -> Type<'a> {
        self.check_record(declared);
        match ty {
            Type::Object(object) if let Some(contents) = object.contents() => contents,
            Type::Error => ty,
            _ => {
                let message = "a shader record must be a 'cbuffer' or one 'ConstantBuffer'";
                self.fail(declared.span, message).ty
            }
        }
    }

    pub(super) fn check_record(&mut self, declared: &Declared<'a>) {
        if let Some(attribute) = declared.attribute("vk::binding") {
            self.diagnostics.error(attribute.span, "a shader record has no binding");
        }
    }

    /// Gives a source to the globals that lie in shader records, and returns the other uniforms.
    pub(super) fn gather_records(
        &mut self,
        used: &FxHashSet<u32>,
        interface: &mut Interface<'a>,
    ) -> Vec<(&'a Variable<'a>, Option<u32>)> {
        let buffers = self.interface.buffers.clone();
        let (mut others, mut members) = (Vec::new(), vec![Vec::new(); buffers.len()]);
        for (variable, buffer) in std::mem::take(&mut self.interface.uniforms) {
            let Variable { id, ty, ref declared, .. } = *variable;
            match (ty, buffer.map(|it| it as usize)) {
                (Type::Struct(definition), _) if record_attribute(declared).is_some() => {
                    if used.contains(&id) {
                        self.refuse_objects_in_block(ty, declared.span, "a shader record");
                        let block_name = format!("type.ConstantBuffer.{}", definition.name);
                        let record = self.new_record(declared.name, &block_name, ty);
                        interface.sources.insert(id, Source::Record { record, field: None });
                    }
                }
                (_, Some(buffer))
                    if record_attribute(&buffers[buffer].declared).is_some()
                        && !matches!(ty.innermost(), Type::Object(it) if !it.is_pointer()) =>
                {
                    members[buffer].push(variable)
                }
                _ => others.push((variable, buffer)),
            }
        }
        for (buffer, members) in buffers.iter().zip(members) {
            if !members.iter().any(|it| used.contains(&it.id)) {
                continue;
            }
            for member in &members {
                self.refuse_objects_in_block(member.ty, member.declared.span, "a shader record");
            }
            let fields: Vec<_> = members.iter().map(|it| self.member_field(it, false)).collect();
            let name = buffer.declared.name;
            let block_name = &*self.arena.alloc_str(&format!("type.ShaderRecordBufferKHR.{name}"));
            let contents = self.new_struct(block_name, &fields);
            let record = self.new_record(name, block_name, Type::Struct(contents));
            for (variable, field) in members.iter().zip(contents.fields()) {
                interface
                    .sources
                    .insert(variable.id, Source::Record { record, field: Some(field) });
            }
        }
        others
    }

    fn new_record(&self, name: &'a str, block_name: &str, ty: Type<'a>) -> &'a Record<'a> {
        ty.expose();
        self.arena.alloc(Record { name, block_name: self.arena.alloc_str(block_name), ty })
    }
}
