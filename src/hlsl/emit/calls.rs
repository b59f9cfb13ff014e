//! Calls, and the copies that `out` and `inout` arguments need.

use super::Emitter;
use super::instructions::{List, Value};
use super::places::{Memory, Place};
use super::types::is_transposed;
use crate::hlsl::tree::{Argument, Direction, Function, Node, Storage, Variable};
use crate::hlsl::types::Type;

impl<'a> Emitter<'a, '_> {
    /// Arguments are evaluated, and copied back, from left to right.
    pub(super) fn call(
        &mut self,
        function: &'a Function<'a>,
        arguments: &[Argument<'a>],
    ) -> Value<'a> {
        if let Some(attribute) = function.declared.attribute("vk::ext_instruction") {
            return self.spirv_call((function, attribute), arguments);
        }
        let variables = function.definition.get().map_or(&[][..], |it| it.parameters);
        let mut copies = Vec::new();
        let mut values = Vec::with_capacity(arguments.len());
        for (index, &argument) in arguments.iter().enumerate() {
            let variable = variables.get(index);
            let is_precise = variable.is_some_and(|it| it.is_precise.get());
            let (place, ty, is_read) = match argument {
                Argument::Value(node) if variable.is_some_and(|it| self.is_alias(it)) => {
                    values.push(self.first_handle(node));
                    continue;
                }
                Argument::Value(node) => {
                    values.push(self.precisely(is_precise, |emitter| emitter.value(node)));
                    continue;
                }
                Argument::Copied { place, ty, is_read } => (self.place(place), ty, is_read),
                Argument::Reference(node) => {
                    let place = self.place(node);
                    if let Some(memory) =
                        self.memory(place).filter(|it| !is_transposed(it.ty, it.order))
                    {
                        values.push(self.generic_pointer(memory));
                        continue;
                    }
                    // A copy of a texel would make the callee's atomic operations ordinary ones.
                    if let Some(texel) = place.texel()
                        && variable.is_some_and(|it| it.needs_address.get())
                    {
                        let pointer = self.texel_pointer(texel);
                        values.push(self.generic_pointer(Memory::private(pointer, node.ty)));
                        continue;
                    }
                    (place, node.ty, true)
                }
            };
            let copy = self.allocate("", ty);
            if is_read {
                self.transfer(place, Place::Memory(copy));
            }
            values.push(copy.pointer);
            // Even if the callee leaves the copy alone, a conversion there and back changes the
            // argument, and so does undoing what was written to it in another way.
            let is_written = ty != place.ty()
                || variable.is_none_or(|it| it.is_written.get() || restores(it, argument.node()));
            copies.push((copy, place, is_written));
        }
        let result = self.call_function(function, &values);
        for (copy, place, is_written) in copies {
            if is_written {
                self.transfer(Place::Memory(copy), place);
            }
        }
        result
    }

    /// Calls `function` with a value or a pointer for each parameter.
    pub(super) fn call_function(
        &mut self,
        function: &'a Function<'a>,
        arguments: &[Value<'a>],
    ) -> Value<'a> {
        let (symbol, llvm) = (self.function_symbol(function), self.value_type(function.result));
        let (arguments, bundle) = (List(arguments), self.body.token_bundle);
        let call = format_args!("{llvm} {symbol}({arguments}){bundle}");
        if function.result == Type::Void {
            self.effect(format_args!("call {call}"));
            return Value::VOID;
        }
        self.operation(function.result, function.result, "call", call)
    }

    /// Converts `value` and stores it in an intrinsic's `out` argument.
    pub(super) fn give(&mut self, argument: Argument<'a>, value: Value<'a>) {
        let place = self.place(argument.node());
        self.transfer(Place::Value(value), place);
    }

    /// Copies one place to another, with any conversion.
    pub(super) fn transfer(&mut self, from: Place<'a>, to: Place<'a>) {
        let value = self.load(from);
        let value = self.convert(value, to.ty());
        self.store(to, value);
    }

    fn generic_pointer(&mut self, Memory { pointer, .. }: Memory<'a>) -> Value<'a> {
        if pointer.llvm == "ptr" {
            pointer
        } else {
            self.raw("ptr", format_args!("addrspacecast {pointer} to ptr"))
        }
    }
}

/// Whether `parameter` is copied back to `argument` although the callee never writes it. That is left
/// out where it could undo the writes of other invocations, and for resources.
fn restores<'a>(parameter: &Variable, argument: Node<'a>) -> bool {
    parameter.storage == Storage::Parameter(Direction::InOut)
        && !parameter.ty.holds_object()
        && argument.variable().is_some_and(|it| !it.may_be_shared())
}
