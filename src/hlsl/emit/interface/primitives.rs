//! Streams and patches.
//!
//! A patch is the array of its points. A stream is the number of its entry point, so that a function
//! which appends to it can serve several.

use spirv::BuiltIn;

use crate::hlsl::emit::Emitter;
use crate::hlsl::emit::instructions::Value;
use crate::hlsl::emit::places::{Memory, Place};
use crate::hlsl::interface::{EntryPoint, Slot};
use crate::hlsl::syntax::Binary;
use crate::hlsl::types::{Object, Type};

impl<'a> Emitter<'a, '_> {
    pub(in crate::hlsl::emit) fn points_of(&self, patch: &'a Object<'a>) -> Type<'a> {
        Type::Array(&patch.element, patch.count)
    }

    /// An element of a patch or of an array.
    pub(in crate::hlsl::emit) fn vertex_place(
        &mut self,
        whole: Place<'a>,
        index: Value<'a>,
    ) -> Place<'a> {
        let array = match (whole.ty().patch().map(|it| self.points_of(it)), whole) {
            (None, _) => whole,
            (Some(ty), Place::Memory(memory)) => Place::Memory(Memory { ty, ..memory }),
            (Some(ty), _) => Place::Value(self.load(whole).retyped(ty)),
        };
        self.element_place(array, index)
    }

    /// Ties the streams among `parameters` to the entry point that is being written.
    pub(super) fn open_streams(&mut self, parameters: &[Memory<'a>]) {
        let number = Value::uint(self.interface.outputs.len() as u32);
        for &stream in parameters.iter().filter(|it| it.ty.stream().is_some()) {
            self.store(Place::Memory(stream), number.retyped(stream.ty));
        }
    }

    pub(in crate::hlsl::emit) fn emit_vertex(
        &mut self,
        stream: Value<'a>,
        vertex: Value<'a>,
    ) -> Value<'a> {
        let entry_points = self.program.interface.entry_points.iter().enumerate();
        let owners = entry_points
            .filter(|(_, it)| it.function.parameters.iter().any(|it| it.ty == stream.ty));
        for (number, owner) in owners {
            let is_its =
                self.binary(Binary::Equal, stream.retyped(Type::UINT), Value::uint(number as u32));
            let (then, end) = (self.new_block(), self.new_block());
            self.branch(is_its, then, end);
            self.start(then);
            for element in &owner.outputs.elements {
                let place = self.follow_path(Place::Value(vertex), element.path);
                self.write_output(place, element, self.interface.outputs[number][element.variable]);
            }
            self.start(end);
        }
        self.intrinsic_call("__spirv_EmitVertex", Type::Void, &[])
    }

    /// Writes the control point that a hull shader's `call` gave. When all have done so, the first
    /// invocation runs the patch constant function.
    pub(super) fn finish_patch(
        &mut self,
        entry_point: &EntryPoint<'a>,
        input_variables: &[Place<'a>],
        variables: &[Place<'a>],
        call: (&[Memory<'a>], Value<'a>),
    ) {
        let EntryPoint { inputs, outputs, patch_function, .. } = entry_point;
        let id =
            inputs.variables.iter().position(|it| it.slot == Slot::BuiltIn(BuiltIn::InvocationId));
        let (id, function) = id.zip(*patch_function).expect("every hull shader has both");
        let id = self.load(input_variables[id]);
        let own = outputs.variables.iter().zip(variables);
        let own: Vec<_> = own
            .map(|(it, &place)| it.count.map_or(place, |_| self.element_place(place, id)))
            .collect();
        let (of_patch, of_point): (Vec<_>, Vec<_>) =
            outputs.elements.iter().copied().partition(|it| it.is_of_patch);
        self.write_outputs(&of_point, &own, call);
        self.convergent_call("llvm.spv.group.memory.barrier.with.group.sync", Type::Void, &[]);

        let is_first = self.binary(Binary::Equal, id, Value::uint(0));
        let (then, end) = (self.new_block(), self.new_block());
        self.branch(is_first, then, end);
        self.start(then);
        let parameters = self.read_parameters(function, inputs, input_variables, true);
        for (index, &parameter) in parameters.iter().enumerate() {
            let Some(patch) = parameter.ty.patch() else { continue };
            let (signature, places) = if patch.is_output_patch() {
                (outputs, variables)
            } else {
                (inputs, input_variables)
            };
            // An input patch of its own has been read. Any other is the entry point's.
            let source = call
                .0
                .iter()
                .position(|it| it.ty == parameter.ty)
                .filter(|_| !patch.is_output_patch());
            let is_read =
                inputs.elements.iter().any(|it| it.is_of_patch && it.parameter == Some(index));
            for element in signature
                .elements
                .iter()
                .filter(|it| !is_read && !it.is_of_patch && it.parameter == source)
            {
                self.read_element(element, signature, places, parameter);
            }
        }
        let result = self.call_with(function, &parameters);
        self.write_outputs(&of_patch, variables, (&parameters, result));
        self.start(end);
    }

    /// Declares the modes that take a number, for the entry point called `symbol`.
    pub(super) fn declare_counts(&mut self, entry_point: &EntryPoint, symbol: &str) {
        for &(mode, count) in &entry_point.counts {
            let node =
                self.metadata(|_| format!("!{{ptr {symbol}, i32 {}, i32 {count}}}", mode as u32));
            self.requirements.modes.push(node);
        }
    }
}
