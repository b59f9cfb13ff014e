//! The function that Vulkan starts for each entry point.
//!
//! It initialises the globals, reads the inputs into the parameters, calls the source's function,
//! and writes the outputs.

use std::fmt::Write;

use spirv::{BuiltIn, Decoration};

use crate::hlsl::emit::instructions::{Operand, Value};
use crate::hlsl::emit::places::{Memory, Place};
use crate::hlsl::emit::types::{BY_ROWS, type_words};
use crate::hlsl::emit::{Emitter, Quoted, inline_spirv};
use crate::hlsl::interface::{Element, EntryPoint, Signature, Slot, StageVariable, Step};
use crate::hlsl::profile::Stage;
use crate::hlsl::syntax::Binary;
use crate::hlsl::tree::{Direction, Function};
use crate::hlsl::types::Type;

impl<'a> Emitter<'a, '_> {
    pub(in crate::hlsl::emit) fn entry_points(&mut self) {
        let interface = &self.program.interface;
        // These names are seen from outside, so no other function may get them first.
        let names: Vec<_> =
            interface.entry_points.iter().map(|it| self.claim(it.function.declared.name)).collect();
        interface.exports.iter().flatten().for_each(|function| _ = self.function_symbol(function));
        for (entry_point, (name, symbol)) in interface.entry_points.iter().zip(names) {
            self.define_entry_point(entry_point, &name, symbol);
        }
    }

    fn define_entry_point(&mut self, entry_point: &EntryPoint<'a>, name: &str, symbol: &str) {
        let EntryPoint { function, inputs, outputs, .. } = entry_point;
        let declared = function.definition.get().map_or(&function.declared, |it| &it.declared);
        self.begin_function(declared.name, declared.span, None, &[]);
        self.require_modes(function, symbol);
        self.preserve_resources();
        // Each of the two must run exactly once, whatever path the source takes.
        let mark = |emitter: &mut Self, instruction| {
            if entry_point.is_interlocked() {
                emitter.intrinsic_call(instruction, Type::Void, &[]);
            }
        };
        mark(self, "__spirv_BeginInvocationInterlockEXT");
        self.initialize_globals();
        if !entry_point.ray_parameters.is_empty() {
            self.call_ray_stage(entry_point);
            self.interface.outputs.push(&[]);
            return self.end_function(format_args!("void {symbol}"), &attributes(entry_point));
        }

        let input_variables = self.stage_variables(inputs, true, name);
        let parameters = self.read_parameters(function, inputs, &input_variables, false);
        let result = self.call_with(function, &parameters);
        mark(self, "__spirv_EndInvocationInterlockEXT");
        let variables = self.stage_variables(outputs, false, name);
        self.interface.outputs.push(self.arena.alloc_slice_copy(&variables));
        match entry_point.stage {
            // They write their outputs as they run.
            Stage::Geometry | Stage::Mesh => {}
            Stage::Hull => {
                self.finish_patch(entry_point, &input_variables, &variables, (&parameters, result))
            }
            _ => self.write_outputs(&outputs.elements, &variables, (&parameters, result)),
        }
        self.end_function(format_args!("void {symbol}"), &attributes(entry_point));
        self.declare_counts(entry_point, symbol);
    }

    /// Variables for the parameters of the entry point or of its patch constant function, which
    /// hold their inputs.
    pub(super) fn read_parameters(
        &mut self,
        function: &Function<'a>,
        inputs: &Signature<'a>,
        variables: &[Place<'a>],
        is_of_patch: bool,
    ) -> Vec<Memory<'a>> {
        let parameters: Vec<_> =
            function.parameters.iter().map(|it| self.allocate("", it.ty)).collect();
        for element in inputs.elements.iter().filter(|it| it.is_of_patch == is_of_patch) {
            if let Some(index) = element.parameter {
                self.read_element(element, inputs, variables, parameters[index]);
            }
        }
        self.open_streams(&parameters);
        parameters
    }

    /// Copies an element of `signature` into `root`, for each vertex if it has a count.
    pub(super) fn read_element(
        &mut self,
        element: &Element<'a>,
        signature: &Signature<'a>,
        variables: &[Place<'a>],
        root: Memory<'a>,
    ) {
        let (count, base) =
            (signature.variables[element.variable].count, element.base.map(|it| variables[it]));
        for vertex in 0..count.unwrap_or(1) {
            let [root, variable] = [Place::Memory(root), variables[element.variable]]
                .map(|it| count.map_or(it, |_| self.vertex_place(it, Value::uint(vertex))));
            let place = self.follow_path(root, element.path);
            let value = self.read_input(element, variable, base, place.ty());
            self.store(place, value);
        }
    }

    pub(super) fn call_with(
        &mut self,
        function: &'a Function<'a>,
        parameters: &[Memory<'a>],
    ) -> Value<'a> {
        let arguments = function.parameters.iter().zip(parameters).map(|(parameter, &memory)| {
            if parameter.direction == Direction::In {
                self.load(Place::Memory(memory))
            } else {
                memory.pointer
            }
        });
        let arguments: Vec<_> = arguments.collect();
        self.call_function(function, &arguments)
    }

    /// Writes these elements of the parameters and the result of a call.
    pub(super) fn write_outputs(
        &mut self,
        elements: &[Element<'a>],
        variables: &[Place<'a>],
        (parameters, result): (&[Memory<'a>], Value<'a>),
    ) {
        for element in elements {
            let root =
                element.parameter.map_or(Place::Value(result), |it| Place::Memory(parameters[it]));
            let place = self.follow_path(root, element.path);
            self.write_output(place, element, variables[element.variable]);
        }
    }

    /// Whether a parameter is a stream, or a struct of an entry point's inputs. A call would count as
    /// a use of each input, and one that is in use asks for a vertex attribute or a device feature.
    pub(in crate::hlsl::emit) fn must_be_inlined(&self, function: &Function<'a>) -> bool {
        // Only a constant tells which entry point's outputs a stream stands for.
        if function.parameters.iter().any(|it| it.ty.stream().is_some()) {
            return true;
        }
        let mut structs =
            function.parameters.iter().map(|it| it.ty).filter(|it| matches!(it, Type::Struct(_)));
        structs.any(|ty| {
            self.program.interface.entry_points.iter().any(|entry_point| {
                entry_point.inputs.elements.iter().filter(|it| !it.is_of_patch).any(|element| {
                    let parameter =
                        element.parameter.map(|it| entry_point.function.parameters[it].ty);
                    parameter == Some(ty)
                        || element
                            .path
                            .iter()
                            .any(|it| matches!(it, Step::Field(field) if field.ty == ty))
                })
            })
        })
    }

    pub(super) fn follow_path(&mut self, root: Place<'a>, path: &[Step<'a>]) -> Place<'a> {
        path.iter().fold(root, |place, step| match *step {
            Step::Field(field) => self.field_place(place, field),
            Step::Index(index) => self.element_place(place, Value::uint(index)),
        })
    }

    fn read_input(
        &mut self,
        element: &Element<'a>,
        variable: Place<'a>,
        base: Option<Place<'a>>,
        ty: Type<'a>,
    ) -> Value<'a> {
        if let Some(first) = element.first {
            let scalars = (first..first + ty.leaf_count() as u32).map(|index| {
                let place = self.element_place(variable, Value::uint(index));
                self.load(place)
            });
            let scalars = scalars.collect();
            return self.assemble(ty, scalars);
        }
        let mut value = self.load(variable);
        if let Some(base) = base {
            let base = self.load(base);
            value = self.binary(Binary::Subtract, value, base);
        }
        self.convert(value, ty)
    }

    pub(super) fn write_output(
        &mut self,
        source: Place<'a>,
        element: &Element<'a>,
        variable: Place<'a>,
    ) {
        let (Some(first), Type::Array(scalar, _)) = (element.first, variable.ty()) else {
            return self.transfer(source, variable);
        };
        let value = self.load(source);
        let scalars =
            self.assemble(Type::Array(scalar, value.ty.leaf_count() as u32), [value].into());
        for (index, scalar) in (first..).zip(self.parts(scalars)) {
            let place = self.element_place(variable, Value::uint(index));
            self.store(place, scalar);
        }
    }

    /// Defines the variables of a signature of the entry point called `owner`.
    fn stage_variables(
        &mut self,
        signature: &Signature<'a>,
        is_input: bool,
        owner: &str,
    ) -> Vec<Place<'a>> {
        signature
            .variables
            .iter()
            .map(|it| Place::Memory(self.stage_variable(it, is_input, owner)))
            .collect()
    }

    fn stage_variable(
        &mut self,
        variable: &StageVariable<'a>,
        is_input: bool,
        owner: &str,
    ) -> Memory<'a> {
        let &StageVariable { semantic, ty, count, slot, .. } = variable;
        let ty = count.map_or(ty, |count| Type::Array(self.arena.alloc(ty), count));
        let (prefix, pointer) =
            if is_input { ("in", "ptr addrspace(7)") } else { ("out", "ptr addrspace(8)") };
        let node =
            |kind: Decoration, operand: u32| format!("!{{i32 {}, i32 {operand}}}", kind as u32);
        let (mut decorations, name, mut words) = match slot {
            Slot::BuiltIn(built_in) => {
                (vec![node(Decoration::BuiltIn, built_in as u32)], String::new(), String::new())
            }
            Slot::Location(location, index) => {
                let nodes = [node(Decoration::Location, location)].into_iter();
                let nodes = nodes.chain(index.map(|index| node(Decoration::Index, index)));
                (nodes.collect(), format!("{prefix}.var.{semantic}"), type_words(ty, BY_ROWS))
            }
            // A matrix cannot have a component, but an array of its rows can.
            Slot::Shared(location, first) => (
                vec![node(Decoration::Location, location), node(Decoration::Component, first)],
                format!("{prefix}.var.{semantic}"),
                type_words(ty.innermost().scalar().map_or(ty, Type::of), BY_ROWS),
            ),
        };
        decorations
            .extend(variable.decorations.iter().map(|&kind| format!("!{{i32 {}}}", kind as u32)));
        // Inline SPIR-V may move it to another location, or make it a built-in.
        let is_placing = |node: &String| {
            [Decoration::BuiltIn, Decoration::Location]
                .iter()
                .any(|&it| node.starts_with(&format!("!{{i32 {},", it as u32)))
        };
        let inline = inline_spirv::decorations(variable.attributes);
        if inline.iter().any(is_placing) {
            decorations.retain(|node| !is_placing(node));
        }
        decorations.extend(inline);
        self.require(variable.attributes);
        if self.options.has_reflection && !semantic.is_empty() {
            _ = write!(words, ", !\"semantic\", !{}", Quoted(semantic));
        }
        // The next stage may read an output that this one leaves undefined.
        if self.options.preserves_interface || !is_input && !name.is_empty() {
            _ = write!(words, ", !\"interface_of\", !{}", Quoted(owner));
        }
        let symbol = if name.is_empty() { self.unnamed_symbol() } else { self.symbol(&name) };
        let llvm = match (slot, count) {
            (Slot::BuiltIn(BuiltIn::CullPrimitiveEXT), Some(count)) => {
                self.text(format_args!("[{count} x i1]"))
            }
            _ => self.memory_type(ty, BY_ROWS),
        };
        let space = &pointer["ptr ".len()..];
        _ = writeln!(
            self.module.globals,
            "{symbol} = external {space} global {llvm}, !spirv.Decorations !{{{}}}, \
             !llspv.declaration !{{!{}{words}}}",
            decorations.join(", "),
            Quoted(&name),
        );
        Memory::private(Value::raw(pointer, Operand::Named(symbol)), ty)
    }

    /// The name of a global that is written next, and that SPIR-V gives no name.
    pub(super) fn unnamed_symbol(&mut self) -> &'a str {
        self.interface.unnamed_count += 1;
        self.text(format_args!("@{}", self.interface.unnamed_count - 1))
    }
}

/// Each follows a space.
fn attributes(entry_point: &EntryPoint) -> String {
    let mut text = format!(" \"hlsl.shader\"=\"{}\"", entry_point.stage.name());
    let lists = [
        ("hlsl.numthreads", entry_point.workgroup_size.into_iter().flatten().collect()),
        ("hlsl.wavesize", entry_point.wave_sizes.clone()),
        (
            "llspv.execution-modes",
            entry_point.modes.iter().map(|&mode| mode as u32).collect::<Vec<_>>(),
        ),
    ];
    for (key, numbers) in lists.iter().filter(|(_, numbers)| !numbers.is_empty()) {
        let numbers: Vec<_> = numbers.iter().map(u32::to_string).collect();
        _ = write!(text, " \"{key}\"=\"{}\"", numbers.join(","));
    }
    text
}
