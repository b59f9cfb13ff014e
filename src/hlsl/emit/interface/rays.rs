//! The variables and the instructions of the ray tracing stages.
//!
//! A shader works on its incoming payload in place, so a function that ends the invocation loses no
//! write. What it sends goes through one variable for each class and type.

use std::fmt::Write;

use rustc_hash::FxHashMap;
use spirv::{BuiltIn, Decoration, StorageClass};

use crate::hlsl::emit::instructions::{Operand, Value};
use crate::hlsl::emit::places::{Memory, Place};
use crate::hlsl::emit::types::{BY_ROWS, type_words};
use crate::hlsl::emit::{Emitter, Quoted};
use crate::hlsl::interface::{EntryPoint, Record};
use crate::hlsl::intrinsics::Ray;
use crate::hlsl::tree::Direction;
use crate::hlsl::types::{Scalar, Shape, Type};

/// The variables that have been written.
#[derive(Default)]
pub(super) struct Variables<'a> {
    outgoing: FxHashMap<(StorageClass, Type<'a>), Memory<'a>>,
    records: FxHashMap<*const Record<'a>, Memory<'a>>,
}

impl<'a> Emitter<'a, '_> {
    /// Calls the source's function for a ray tracing stage.
    pub(super) fn call_ray_stage(&mut self, entry_point: &EntryPoint<'a>) {
        let function = entry_point.function;
        let variables = function.definition.get().map_or(&[][..], |it| it.parameters);
        let parameters = variables.iter().zip(function.parameters).zip(entry_point.ray_parameters);
        let arguments = parameters.map(|((variable, parameter), &class)| {
            let memory = self.ray_variable(variable.declared.name, class, parameter.ty, "", "");
            match parameter.direction {
                Direction::In => self.load(Place::Memory(memory)),
                _ => memory.pointer,
            }
        });
        let arguments: Vec<_> = arguments.collect();
        self.call_function(function, &arguments);
    }

    /// `data` is the payload or the callable data, and `values` are the other arguments.
    pub(in crate::hlsl::emit) fn ray_operation(
        &mut self,
        operation: Ray,
        values: &[Value<'a>],
        data: Option<Place<'a>>,
        ty: Type<'a>,
    ) -> Value<'a> {
        let (instruction, class, mut operands) = match operation {
            Ray::Read(built_in) => return self.ray_value(built_in, ty),
            Ray::IgnoreHit => return self.end_invocation("__spirv_IgnoreIntersectionKHR"),
            Ray::AcceptHit => return self.end_invocation("__spirv_TerminateRayKHR"),
            Ray::ReportHit => {
                let attributes = self.outgoing(StorageClass::HitAttributeKHR, values[2].ty);
                self.store(Place::Memory(attributes), values[2]);
                return self.intrinsic_call("__spirv_ReportIntersectionKHR", ty, &values[..2]);
            }
            Ray::Trace => {
                let operands = [&values[..6], &self.parts(values[6])].concat();
                ("__spirv_TraceRayKHR", StorageClass::RayPayloadKHR, operands)
            }
            Ray::CallShader => {
                ("__spirv_ExecuteCallableKHR", StorageClass::CallableDataKHR, values.to_vec())
            }
        };
        let data = data.expect("both take data");
        let variable = self.outgoing(class, data.ty());
        self.transfer(data, Place::Memory(variable));
        operands.push(variable.pointer);
        self.intrinsic_call(instruction, Type::Void, &operands);
        self.transfer(Place::Memory(variable), data);
        Value::VOID
    }

    fn end_invocation(&mut self, instruction: &str) -> Value<'a> {
        self.intrinsic_call(instruction, Type::Void, &[]);
        self.terminate(format_args!("unreachable"));
        self.reopen();
        Value::VOID
    }

    fn ray_value(&mut self, built_in: BuiltIn, ty: Type<'a>) -> Value<'a> {
        let is_matrix = ty.shape().is_grid();
        let stored = if is_matrix { Type::Numeric(Scalar::Float, Shape::Matrix(4, 3)) } else { ty };
        // No name in HLSL has a dot.
        let symbol = self.text(format_args!("@ray.{built_in:?}"));
        let llvm = self.value_type(stored);
        if self.module.symbols.insert(symbol) {
            _ = writeln!(
                self.module.globals,
                "{symbol} = external addrspace(7) global {llvm}, \
                 !spirv.Decorations !{{!{{i32 {}, i32 {}}}}}, !llspv.declaration !{{!\"\"{}}}",
                Decoration::BuiltIn as u32,
                built_in as u32,
                type_words(stored, BY_ROWS),
            );
        }
        let value =
            self.instruction(stored, format_args!("load {llvm}, ptr addrspace(7) {symbol}"));
        if stored == ty { value } else { self.transpose(value) }
    }

    fn outgoing(&mut self, class: StorageClass, ty: Type<'a>) -> Memory<'a> {
        if let Some(&memory) = self.interface.rays.outgoing.get(&(class, ty)) {
            return memory;
        }
        // Vulkan ignores these locations, but DXC gives them.
        let location = format!(
            "!{{i32 {}, i32 {}}}",
            Decoration::Location as u32,
            self.interface.rays.outgoing.keys().filter(|it| it.0 == class).count()
        );
        let (name, decorations) = match class {
            StorageClass::HitAttributeKHR => ("attributes", ""),
            StorageClass::CallableDataKHR => ("data", &*location),
            _ => ("payload", &*location),
        };
        let memory = self.ray_variable(&format!("{name}.{ty}"), class, ty, "", decorations);
        self.interface.rays.outgoing.insert((class, ty), memory);
        memory
    }

    pub(super) fn record_place(&mut self, record: &'a Record<'a>) -> Place<'a> {
        let key = std::ptr::from_ref(record);
        let memory = self.interface.rays.records.get(&key).copied().unwrap_or_else(|| {
            let words = format!(", !\"block\", !{}", Quoted(record.block_name));
            let class = StorageClass::ShaderRecordBufferKHR;
            self.ray_variable(record.name, class, record.ty, &words, "")
        });
        self.interface.rays.records.insert(key, memory);
        Place::Memory(memory)
    }

    /// Defines a variable. Each of the `words` of its declaration follows a comma.
    fn ray_variable(
        &mut self,
        name: &str,
        class: StorageClass,
        ty: Type<'a>,
        words: &str,
        decorations: &str,
    ) -> Memory<'a> {
        let (symbol, llvm) = (self.symbol(&format!("{name}.ray")), self.memory_type(ty, BY_ROWS));
        _ = writeln!(
            self.module.globals,
            "{symbol} = external global {llvm}, !spirv.Decorations !{{{decorations}}}, \
             !llspv.declaration !{{!{}, !\"storage_class\", i32 {}{words}}}",
            Quoted(name),
            class as u32,
        );
        Memory::private(Value::raw("ptr", Operand::Named(symbol)), ty)
    }
}
