//! Function definitions.
//!
//! An `in` parameter is passed as a value. An `out` or `inout` one, and a method's object, are passed
//! as pointers.

use std::fmt::{self, Write};

use rustc_hash::FxHashMap;

use super::instructions::{Block, List, Value};
use super::places::{Memory, Place};
use super::variables::is_just_a_value;
use super::{Emitter, Name, Pending};
use crate::hlsl::interface::Resource;
use crate::hlsl::source::Span;
use crate::hlsl::syntax::Modifiers;
use crate::hlsl::tree::{Direction, Function, Parameter};
use crate::hlsl::types::Type;

/// The function that is being written.
#[derive(Default)]
pub(super) struct Body<'a> {
    /// What comes before the code: the allocas, and what [`Emitter::in_prologue`] writes.
    pub prologue: String,
    pub is_in_prologue: bool,
    /// Where the contents of each constant buffer lie.
    pub buffers: FxHashMap<*const Resource<'a>, Place<'a>>,
    pub code: String,
    parameters: Vec<Value<'a>>,
    pub register_count: u32,
    pub block_count: u32,
    local_count: u32,
    /// The block that is being written, and whether it has its terminator.
    pub block: Block,
    pub has_ended: bool,
    pub variables: FxHashMap<u32, Place<'a>>,
    /// Where `break` and `continue` lead.
    pub exit: Block,
    pub latch: Block,
    /// The first label of the innermost switch, which the others follow.
    pub first_label: Option<Block>,
    /// The operand bundle that ties a convergent call to the innermost loop, if one is needed.
    pub token_bundle: &'a str,
    /// Whether the value that is being computed flows into something `precise`.
    pub is_precise: bool,
    pub has_precise_result: bool,
    /// What follows each instruction to give its line.
    pub location: &'a str,
}

impl Body<'_> {
    fn swap_sections(&mut self) {
        std::mem::swap(&mut self.code, &mut self.prologue);
        self.is_in_prologue = !self.is_in_prologue;
    }
}

impl<'a> Emitter<'a, '_> {
    /// The name of `function`, which will be defined or declared.
    pub(super) fn function_symbol(&mut self, function: &'a Function<'a>) -> &'a str {
        if let Some(symbol) = self.module.function_symbols.get(&function.id) {
            return symbol;
        }
        let symbol = self.symbol(function.declared.name);
        self.module.function_symbols.insert(function.id, symbol);
        self.module.pending.push_back(Pending::Function(function));
        symbol
    }

    pub(super) fn define_pending(&mut self) {
        while let Some(pending) = self.module.pending.pop_front() {
            match pending {
                Pending::Function(function) => self.define_function(function),
                Pending::Initializer(variable) => self.define_initializer(variable),
            }
        }
    }

    fn parameter_type(&mut self, function: &Function<'a>, index: usize) -> &'a str {
        let Parameter { ty, direction, .. } = function.parameters[index];
        let variable = function.definition.get().map(|it| it.parameters[index]);
        match direction {
            _ if variable.is_some_and(|it| self.is_alias(it)) => self.value_type(ty.innermost()),
            Direction::In => self.value_type(ty),
            _ => "ptr",
        }
    }

    fn define_function(&mut self, function: &'a Function<'a>) {
        let (symbol, result) = (self.function_symbol(function), self.value_type(function.result));
        let types: Vec<_> =
            (0..function.parameters.len()).map(|it| self.parameter_type(function, it)).collect();
        let Some(definition) = function.definition.get() else {
            _ = writeln!(
                self.module.declarations,
                "declare {result} {symbol}({})",
                types.join(", ")
            );
            return;
        };
        let declared = &definition.declared;
        let values = self.begin_function(declared.name, declared.span, Some(function), &types);
        self.body.has_precise_result = function.is_precise.get();
        for (((variable, parameter), value), number) in
            definition.parameters.iter().zip(function.parameters).zip(values).zip(1..)
        {
            let place = match parameter.direction {
                _ if self.is_alias(variable) => self.alias_place(variable, value),
                Direction::In if is_just_a_value(variable) => {
                    Place::Value(value.retyped(variable.ty))
                }
                Direction::In => {
                    let place = self.variable_place(variable);
                    self.store(place, value.retyped(variable.ty));
                    place
                }
                // The argument may lie in shared memory.
                _ => {
                    Place::Memory(Memory { is_shared: true, ..Memory::private(value, variable.ty) })
                }
            };
            let place = self.mesh_parameter(function, variable, place);
            self.body.variables.insert(variable.id, place);
            self.describe_variable(variable, Some(number), place);
        }
        self.statement(definition.body);
        if function.result != Type::Void {
            self.terminate(format_args!("ret {result} poison"));
        }
        let is_exported =
            self.program.interface.is_library() && declared.modifiers.contains(Modifiers::EXPORT);
        let linkage = if is_exported { "" } else { "internal " };
        let attributes = match declared.attribute("noinline") {
            Some(_) => " noinline",
            None if self.must_be_inlined(function) => " alwaysinline",
            None => "",
        };
        self.end_function(format_args!("{linkage}{result} {symbol}"), attributes);
    }

    /// Starts a function whose parameters have these LLVM types, and gives them. The compiler's
    /// own have no `source`.
    pub(super) fn begin_function(
        &mut self,
        name: &str,
        span: Span,
        source: Option<&Function<'a>>,
        types: &[&'a str],
    ) -> Vec<Value<'a>> {
        let mut code = std::mem::take(&mut self.body.code);
        code.clear();
        self.body = Body { code, ..Body::default() };
        self.body.parameters = types.iter().map(|llvm| Value::raw(llvm, self.register())).collect();
        self.begin_scope(name, span, source);
        self.take_token("entry");
        self.body.parameters.clone()
    }

    /// Ends it. `head` is its linkage, result type and name, and each attribute follows a space.
    pub(super) fn end_function(&mut self, head: fmt::Arguments, attributes: &str) {
        self.terminate(format_args!("ret void"));
        self.allocate_unused();
        let (scope, Body { parameters, prologue, code, .. }) =
            (self.scope_attachment(), &self.body);
        let parameters = List(parameters);
        _ = writeln!(
            self.module.functions,
            "define {head}({parameters}) convergent{attributes}{scope} {{\nb0:\n{prologue}{code}}}\n"
        );
    }

    /// Runs `emit` at the start of the function, so that all code can use what it gives.
    pub(super) fn in_prologue<T>(&mut self, emit: impl FnOnce(&mut Self) -> T) -> T {
        let has_ended = std::mem::take(&mut self.body.has_ended);
        self.body.swap_sections();
        let result = emit(self);
        self.body.swap_sections();
        self.body.has_ended = has_ended;
        result
    }

    /// Ties the convergent calls that follow to the function's `entry` or to this `loop`.
    pub(super) fn take_token(&mut self, kind: &str) {
        if self.program.features.has_wave_operations {
            let symbol =
                self.declare(&format!("llvm.experimental.convergence.{kind}"), "token", &[]);
            let outer = self.body.token_bundle;
            let token = self.raw("token", format_args!("call token {symbol}(){outer}"));
            self.body.token_bundle = self.text(format_args!(" [ \"convergencectrl\"({token}) ]"));
        }
    }

    pub(super) fn local_name(&mut self, name: &str) -> &'a str {
        self.body.local_count += 1;
        let name = format!("{name}.{}", self.body.local_count);
        self.text(format_args!("%{}", Name(&name)))
    }
}
