//! The nodes that describe variables, and the records that say where each one is.
//!
//! They add no instruction and move none, so that the code is the same without them. A local gets
//! its `alloca` at its first use, so its record only reserves the name.

use std::fmt::Write;

use super::super::places::Place;
use super::super::types::BY_ROWS;
use super::super::{Emitter, Quoted};
use crate::hlsl::tree::Variable;

impl<'a> Emitter<'a, '_> {
    /// Describes a local or the parameter with this `number`, which is at `place`.
    pub(in crate::hlsl::emit) fn describe_variable(
        &mut self,
        variable: &Variable<'a>,
        number: Option<usize>,
        place: Place<'a>,
    ) {
        if !self.options.describes_variables || self.body.has_ended {
            return;
        }
        let (record, operand) = match place {
            Place::Memory(memory) => ("declare", memory.pointer.to_string()),
            Place::Value(value) => ("value", value.to_string()),
            // A mesh's outputs and a bound array of resources are not in the shader's memory.
            _ => ("value", "i32 poison".to_owned()),
        };
        self.write_record(variable, number, record, &operand);
    }

    /// Describes a local that will be in memory.
    pub(in crate::hlsl::emit) fn describe_local(&mut self, variable: &Variable<'a>) {
        if self.options.describes_variables && !self.body.has_ended {
            let name = self.local_name(variable.declared.name);
            self.info().reserved.insert(variable.id, name);
            self.write_record(variable, None, "declare", &format!("ptr {name}"));
        }
    }

    /// The name that the record of a local has given its `alloca`.
    pub(in crate::hlsl::emit) fn take_reserved_name(
        &mut self,
        variable: &Variable,
    ) -> Option<&'a str> {
        self.debug.as_mut()?.reserved.remove(&variable.id)
    }

    /// Defines the names that no code has taken.
    pub(in crate::hlsl::emit) fn allocate_unused(&mut self) {
        let reserved = self.debug.as_mut().map(|info| std::mem::take(&mut info.reserved));
        for name in reserved.unwrap_or_default().into_values() {
            self.body.prologue.extend(["  ", name, " = alloca i32\n"]);
        }
    }

    fn write_record(
        &mut self,
        variable: &Variable<'a>,
        number: Option<usize>,
        record: &str,
        operand: &str,
    ) {
        let argument =
            number.map(|it| format!(", arg: {}", it.min(u16::MAX.into()))).unwrap_or_default();
        let (fields, scope) = (self.variable_fields(variable), self.info().scope);
        let node = self.metadata(|_| {
            format!("distinct !DILocalVariable({fields}, scope: !{scope}{argument})")
        });
        let location = self.location(variable.declared.span);
        _ = writeln!(
            self.body.code,
            "    #dbg_{record}({operand}, !{node}, !DIExpression(), {location})"
        );
    }

    /// What ties the definition of a global to its description.
    pub(in crate::hlsl::emit) fn global_attachment(&mut self, variable: &Variable<'a>) -> String {
        if !self.options.describes_variables {
            return String::new();
        }
        let (fields, unit) = (self.variable_fields(variable), self.unit(variable.declared.span));
        let node = self.metadata(|_| {
            format!("distinct !DIGlobalVariable({fields}, scope: !{unit}, isLocal: true)")
        });
        let node = self.metadata(|_| {
            format!("!DIGlobalVariableExpression(var: !{node}, expr: !DIExpression())")
        });
        format!(", !dbg !{node}")
    }

    fn variable_fields(&mut self, variable: &Variable<'a>) -> String {
        let (ty, at) =
            (self.debug_type(variable.ty, BY_ROWS).node, self.declared_at(variable.declared.span));
        format!("name: {}, {at}, type: !{ty}", Quoted(variable.declared.name))
    }
}
