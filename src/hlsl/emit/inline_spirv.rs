//! Inline SPIR-V, in the spellings of `docs/any-spirv.md`.

use std::collections::BTreeSet;
use std::fmt::Write;

use super::instructions::{List, Operand, Value};
use super::types::BY_ROWS;
use super::variables::PRIVATE;
use super::{Emitter, Quoted};
use crate::hlsl::tree::{Argument, Function, Node, Role};
use crate::hlsl::types::object::{self, Object, TypeOperand};
use crate::hlsl::types::{Attribute, AttributeArgument, Declared, Type};

/// What the module's named metadata will ask for.
#[derive(Default)]
pub(super) struct Requirements<'a> {
    capabilities: BTreeSet<u32>,
    extensions: BTreeSet<&'a str>,
    /// The nodes of `!spirv.ExecutionMode`.
    pub modes: Vec<u32>,
}

impl<'a> Emitter<'a, '_> {
    /// Takes the capabilities and extensions among `attributes`.
    pub(super) fn require(&mut self, attributes: &[Attribute<'a>]) {
        for attribute in attributes.iter().filter(|it| it.is_requirement()) {
            self.requirements.capabilities.extend(attribute.integer(0));
            self.requirements.extensions.extend(attribute.text(0));
        }
    }

    /// Takes those of the aliases for `ty`, which is in use.
    pub(super) fn require_for_type(&mut self, ty: Type<'a>) {
        for (_, attribute) in self.program.inline_spirv.of_types.iter().filter(|it| it.0 == ty) {
            self.require(&[*attribute]);
        }
    }

    /// Gives the entry point `symbol` the execution modes that the code of `function` asks for.
    pub(super) fn require_modes(&mut self, function: &Function, symbol: &str) {
        let reached = self.program.inline_spirv.reached.iter().filter(|it| it.0 == function.id);
        for (_, mode) in reached.filter(|(_, it)| !it.is_requirement()) {
            let node = self.metadata(|_| format!("!{{ptr {symbol}, {}}}", operands(mode)));
            self.requirements.modes.push(node);
        }
    }

    pub(super) fn declare_requirements(&mut self) {
        self.program.inline_spirv.reached.iter().for_each(|(_, it)| self.require(&[*it]));
        let Requirements { capabilities, extensions, modes } =
            std::mem::take(&mut self.requirements);
        let capabilities =
            capabilities.iter().map(|it| self.metadata(|_| format!("!{{i32 {it}}}"))).collect();
        let extensions = extensions
            .iter()
            .map(|it| self.metadata(|_| format!("!{{!{}}}", Quoted(it))))
            .collect();
        let lists: [(_, Vec<u32>); 3] =
            [("Capability", capabilities), ("Extension", extensions), ("ExecutionMode", modes)];
        for (name, nodes) in lists.iter().filter(|(_, nodes)| !nodes.is_empty()) {
            let nodes: Vec<_> = nodes.iter().map(|number| format!("!{number}")).collect();
            _ = writeln!(self.module.metadata, "!spirv.{name} = !{{{}}}", nodes.join(", "));
        }
    }

    /// A call of a function that stands for the instruction in `attribute`.
    pub(super) fn spirv_call(
        &mut self,
        (function, attribute): (&Function<'a>, &Attribute),
        arguments: &[Argument<'a>],
    ) -> Value<'a> {
        let operands = arguments.iter().map(|&argument| match argument {
            Argument::Value(node) => self.spirv_operand(node),
            _ => self.pointer_operand(argument.node()),
        });
        let operands: Vec<_> = operands.collect();
        let literals = (0..).zip(function.parameters).filter(|(_, it)| it.role == Role::Literal);
        let literals: Vec<_> =
            literals.map(|(position, _): (u32, _)| position.to_string()).collect();
        let instruction =
            format!("{},{}", attribute.integer(0).unwrap_or(0), attribute.text(1).unwrap_or(""));
        let result =
            self.spirv_instruction(&instruction, &literals.join(","), function.result, &operands);
        let decorations = decorations(function.declared.attributes);
        if !decorations.is_empty() && function.result != Type::Void {
            self.attach_to_call(format_args!(
                ", !spirv.Decorations !{{{}}}",
                decorations.join(", ")
            ));
        }
        self.matrix_as_rows(result, function.result)
    }

    /// Appends to the instruction that was just written.
    fn attach_to_call(&mut self, text: std::fmt::Arguments) {
        self.body.code.pop();
        _ = writeln!(self.body.code, "{text}");
    }

    /// Calls `instruction`, which is an opcode, a comma and any set. A matrix comes as SPIR-V's.
    pub(super) fn spirv_instruction(
        &mut self,
        instruction: &str,
        literals: &str,
        result: Type<'a>,
        operands: &[Value<'a>],
    ) -> Value<'a> {
        let llvm = self.operand_type(result);
        let types = operands.iter().map(|it| it.llvm).collect::<Vec<_>>().join(", ");
        let mut attributes = format!("\"spv.ext_instruction\"={}", Quoted(instruction));
        if !literals.is_empty() {
            _ = write!(attributes, " \"llspv.literals\"=\"{literals}\"");
        }
        let key = self.text(format_args!("{llvm} {types} {attributes}"));
        let symbol = self.module.intrinsics.get(key).copied().unwrap_or_else(|| {
            let symbol = self.symbol(&format!("spirv.{instruction}"));
            _ = writeln!(self.module.declarations, "declare {llvm} {symbol}({types}) {attributes}");
            self.module.intrinsics.insert(key, symbol);
            symbol
        });
        let (operands, bundle) = (List(operands), self.body.token_bundle);
        let call = format_args!("call {llvm} {symbol}({operands}){bundle}");
        if result == Type::Void {
            self.effect(call);
            return Value::VOID;
        }
        self.raw(llvm, call).retyped(result)
    }

    /// A value as an instruction takes it: a string as a constant global, and a matrix as SPIR-V's.
    pub(super) fn spirv_operand(&mut self, node: Node<'a>) -> Value<'a> {
        if let Some(text) = node.text() {
            let (symbol, text) = (self.symbol("string"), format!("{text}\0"));
            _ = writeln!(
                self.module.globals,
                "{symbol} = private constant [{} x i8] c{}",
                text.len(),
                Quoted(&text)
            );
            return Value::raw("ptr", Operand::Named(symbol));
        }
        let value = self.value(node);
        if !is_spirv_matrix(value.ty) {
            return value;
        }
        let (llvm, rows) = (self.operand_type(value.ty), self.parts(value));
        self.raw_call("__spirv_CompositeConstruct", llvm, &rows)
    }

    /// A place that does not lie in memory as it is can only be read, and so is copied.
    fn pointer_operand(&mut self, node: Node<'a>) -> Value<'a> {
        let place = self.place(node);
        let memory = self.memory(place).unwrap_or_else(|| {
            let value = self.load(place);
            self.spill(value)
        });
        let pointee = self.memory_type(memory.ty, memory.order);
        Value {
            llvm: self.text(format_args!("{} byref({pointee})", memory.pointer.llvm)),
            ..memory.pointer
        }
    }

    /// The type of an instruction's operand or result. HLSL's rows are SPIR-V's columns.
    fn operand_type(&mut self, ty: Type<'a>) -> &'a str {
        match ty.element().filter(|_| is_spirv_matrix(ty)) {
            Some((row, count)) => {
                let row = self.value_type(row);
                self.text(format_args!("target(\"spirv.Matrix\", {row}, {count})"))
            }
            None => self.value_type(ty),
        }
    }

    /// The value of the type `ty` that an instruction's result stands for.
    pub(super) fn matrix_as_rows(&mut self, result: Value<'a>, ty: Type<'a>) -> Value<'a> {
        let Some((row, count)) = ty.element().filter(|_| is_spirv_matrix(ty)) else {
            return result;
        };
        let llvm = self.value_type(row);
        let rows = (0..count).map(|at| {
            self.raw_call("__spirv_CompositeExtract", llvm, &[result, Value::uint(at)]).retyped(row)
        });
        let rows: Vec<_> = rows.collect();
        self.compose(ty, &rows)
    }

    pub(super) fn spelled_type(&mut self, object: &'a Object<'a>) -> &'a str {
        let spelling = match object.arguments {
            [object::Argument::Value(number)] if object.spelling().is_none() => {
                self.program.inline_spirv.definitions.get(number).cloned()
            }
            _ => object.spelling(),
        };
        // An operand has no values to speak of.
        let Some(spelling) = spelling else { return "{}" };
        let mut text = String::from("target(\"spirv.Type\"");
        for operand in spelling.operands {
            _ = match operand {
                TypeOperand::Type(ty) => write!(text, ", {}", self.operand_type(ty)),
                TypeOperand::Literal(word) => write!(text, ", target(\"spirv.Literal\", {word})"),
                TypeOperand::Constant(ty, value) => {
                    let (llvm, low, high) =
                        (self.value_type(ty), value as u32, (value >> 32) as u32);
                    let high = if llvm == "i64" { format!(", {high}") } else { String::new() };
                    write!(text, ", target(\"spirv.IntegralConstant\", {llvm}, {low}{high})")
                }
            };
        }
        self.text(format_args!(
            "{text}, {}, {}, {})",
            spelling.opcode, spelling.size, spelling.alignment
        ))
    }

    /// Defines a variable whose attributes give it a built-in or a storage class.
    pub(super) fn define_spirv_variable(
        &mut self,
        symbol: &str,
        declared: &Declared,
        ty: Type<'a>,
    ) {
        let number = |name| declared.attribute(name).and_then(|it| it.integer(0));
        let mut decorations = decorations(declared.attributes);
        let built_in = number("vk::ext_builtin_input").or(number("vk::ext_builtin_output"));
        decorations.extend(
            built_in.map(|it| format!("!{{i32 {}, i32 {it}}}", spirv::Decoration::BuiltIn as u32)),
        );
        let class = number("vk::ext_storage_class").filter(|_| built_in.is_none());
        let words = class.map(|it| format!(", !\"storage_class\", i32 {it}")).unwrap_or_default();
        let (llvm, space) =
            (self.memory_type(ty, BY_ROWS), &pointer_type(declared)["ptr ".len()..]);
        let (linkage, value) =
            if built_in.is_some() { ("external", "") } else { ("internal", " poison") };
        _ = writeln!(
            self.module.globals,
            "{symbol} = {linkage} {space} global {llvm}{value}, !spirv.Decorations !{{{}}}, !llspv.declaration !{{!\"\"{words}}}",
            decorations.join(", ")
        );
    }
}

/// The type of the address of a variable that [has its own storage](Declared::has_own_storage).
pub(super) fn pointer_type(declared: &Declared) -> &'static str {
    match ["vk::ext_builtin_input", "vk::ext_builtin_output"].map(|it| declared.attribute(it)) {
        [Some(_), _] => "ptr addrspace(7)",
        [_, Some(_)] => "ptr addrspace(8)",
        _ => PRIVATE,
    }
}

/// The nodes of `!spirv.Decorations` for those among `attributes`.
pub(super) fn decorations(attributes: &[Attribute]) -> Vec<String> {
    let decorations = attributes.iter().filter(|it| it.is_decoration());
    decorations.map(|it| format!("!{{{}}}", operands(it))).collect()
}

/// An attribute's arguments as those of a node.
fn operands(attribute: &Attribute) -> String {
    let operands = attribute.arguments.iter().map(|argument| match *argument {
        AttributeArgument::Integer(value) => format!("i32 {}", value as u32),
        AttributeArgument::Text(text) => format!("!{}", Quoted(text)),
    });
    operands.collect::<Vec<_>>().join(", ")
}

/// SPIR-V has matrices of floats only.
fn is_spirv_matrix(ty: Type) -> bool {
    ty.is_float() && ty.shape().is_grid()
}
