//! Inline SPIR-V: functions that stand for instructions, types that are spelled out, and attributes
//! that ask for capabilities, extensions and execution modes.
//!
//! Only HLSL's side of these is checked here. The back end holds them against SPIR-V's grammar.

use super::deferred::Deferred;
use super::{Checker, TemplateArgument};
use crate::hlsl::intrinsics::Intrinsic;
use crate::hlsl::source::Span;
use crate::hlsl::syntax::{self, Modifiers};
use crate::hlsl::tree::{Argument, Direction, Expression, Function, Kind, Node, Role, Storage};
use crate::hlsl::types::object::{self, Class, Object, Spelling, Spirv, TypeOperand};
use crate::hlsl::types::{Attribute, AttributeArgument, Declared, Scalar, Type};
use crate::hlsl::warnings::IGNORED_FEATURES;

const MODE: &str = "vk::spvexecutionmode";
/// DXC's cooperative matrix header declares this, and leaves its meaning to the compiler.
const MATRIX_LENGTH: &str = "__builtin_spv_CooperativeMatrixLengthKHR";

/// What a parameter's attributes make of its argument, if the function stands for an instruction.
pub(super) fn role(attributes: &[syntax::Attribute], direction: Direction) -> Role {
    let has = |name| attributes.iter().any(|it| it.scope == Some("vk") && it.name.text == name);
    match direction {
        _ if has("ext_literal") => Role::Literal,
        Direction::In if !has("ext_reference") => Role::Value,
        _ => Role::Reference,
    }
}

/// Whether Vulkan has this built-in as an input and also as an output.
fn has_both_directions(built_in: spirv::BuiltIn) -> bool {
    use spirv::BuiltIn::*;
    matches!(
        built_in,
        Position
            | PointSize
            | ClipDistance
            | CullDistance
            | PositionPerViewNV
            | SecondaryPositionNV
            | PrimitiveId
            | Layer
            | ViewportIndex
            | TessLevelOuter
            | TessLevelInner
            | SampleMask
    )
}

impl<'a> Checker<'a, '_> {
    /// Notes an attribute that the module must honour if the current code is reached.
    pub(super) fn note_requirement(&mut self, attribute: Attribute<'a>) {
        if attribute.name == MODE {
            let number = attribute.integer(0).unwrap_or_default();
            if spirv::ExecutionMode::from_u32(number).is_none() {
                self.diagnostics
                    .error(attribute.span, format!("{number} is not an execution mode"));
            }
        } else if !attribute.is_requirement() {
            return;
        }
        let owner = self.context.owner;
        self.deferred.extend(owner.map(|it| (it, attribute.span, Deferred::Requires(attribute))));
    }

    /// Notes the requirements on an alias, which hold if its type is used.
    pub(super) fn note_alias(&mut self, ty: Type<'a>, attributes: &[Attribute<'a>]) {
        let requirements = attributes.iter().filter(|it| it.is_requirement());
        self.inline_spirv.of_types.extend(requirements.map(|&it| (ty, it)));
    }

    /// `vk::ext_execution_mode(mode, operands...)`. The grammar says which operands are ids.
    pub(super) fn execution_mode(&mut self, arguments: &[Node<'a>], span: Span) -> Node<'a> {
        let words =
            arguments.iter().map(|it| self.require_integer(it, "an operand of an execution mode"));
        let words: Option<Vec<_>> = words.map(|it| it.map(AttributeArgument::Integer)).collect();
        let Some(words) = words else { return self.poisoned(span) };
        self.note_requirement(Attribute {
            name: MODE,
            arguments: self.arena.alloc_slice_copy(&words),
            span,
        });
        self.cast(arguments[0], Type::Void)
    }

    /// An instance of one of the templates.
    pub(super) fn spirv_type(
        &mut self,
        class: &'static Class,
        template: Spirv,
        given: &[TemplateArgument<'a>],
        span: Span,
    ) -> Result<Type<'a>, String> {
        let arguments = given.iter().map(|argument| match *argument {
            TemplateArgument::Type(qualified) => object::Argument::Type(qualified.ty),
            TemplateArgument::Value(value, _) => object::Argument::Value(value),
        });
        let arguments = self.arena.alloc_slice_fill_iter(arguments);
        let object = Object { arguments, ..Object::new(class, Type::Void) };
        let (fits, form) = match (template, object.arguments) {
            (Spirv::Result, &[object::Argument::Type(ty)]) => return Ok(ty),
            (Spirv::Result, _) => (false, "one type"),
            (Spirv::Numbered, &[object::Argument::Value(number)]) => {
                self.numbered_types.push((number, span));
                (true, "")
            }
            (Spirv::Numbered, _) => (false, "one number"),
            (Spirv::Constant, _) => (object.as_operand().is_some(), "an integer type and a value"),
            (Spirv::Literal, _) => {
                (object.as_operand().is_some(), "a 'vk::integral_constant' of 32 bits")
            }
            (Spirv::Opaque, _) => (object.spelling().is_some(), "an opcode, and then types"),
            (Spirv::Sized, _) => {
                (object.spelling().is_some(), "an opcode, a size, an alignment, and then types")
            }
        };
        if !fits {
            return Err(format!("'{}' takes {form}", class.name));
        }
        for operand in object.spelling().into_iter().flat_map(|it| it.operands) {
            if let TypeOperand::Type(ty) = operand {
                self.instantiate_struct(ty, span);
            }
        }
        Ok(Type::Object(self.arena.alloc(object)))
    }

    pub(super) fn check_numbered_types(&mut self) {
        for (number, span) in std::mem::take(&mut self.numbered_types) {
            if !self.inline_spirv.definitions.contains_key(&number) {
                let message =
                    format!("no call of a 'vk::ext_type_def' function defines the type {number}");
                self.diagnostics.error(span, message);
            }
        }
    }

    /// A call of `function`, if that stands for something in SPIR-V.
    pub(super) fn spirv_call(
        &mut self,
        function: &'a Function<'a>,
        given: &[Node<'a>],
        span: Span,
    ) -> Option<Node<'a>> {
        let declared = &function.declared;
        let instance = self.functions[function.id as usize].instance;
        if let (MATRIX_LENGTH, Some([TemplateArgument::Type(matrix)])) = (declared.name, instance) {
            let arguments =
                self.arena.alloc([Argument::Value(self.node(Kind::Error, matrix.ty, span))]);
            let length = Intrinsic::Call("__spirv_CooperativeMatrixLengthKHR");
            return Some(self.node(Kind::Intrinsic(length, arguments), function.result, span));
        }
        let definition = declared.attribute("vk::ext_type_def");
        definition.or(declared.attribute("vk::ext_instruction"))?;
        if function.is_method {
            return Some(
                self.fail(span, "a method that stands for an instruction must be 'static'"),
            );
        }
        let arguments = function.parameters.iter().enumerate().map(|(index, parameter)| {
            let node = given.get(index).or(parameter.default.get()).copied();
            let node = node.unwrap_or_else(|| self.poisoned(span));
            match parameter.role {
                Role::Reference if definition.is_none() => {
                    self.reference_operand(node, parameter.ty, parameter.direction)
                }
                Role::Literal
                    if node.walk().any(|it| it.variable().is_some_and(|it| !it.is_const)) =>
                {
                    Argument::Value(
                        self.fail(node.span, "an operand that is a literal must be a constant"),
                    )
                }
                _ => Argument::Value(self.convert(node, parameter.ty)),
            }
        });
        let arguments: Vec<_> = arguments.collect();
        if let Some(definition) = definition {
            self.define_numbered_type(function, definition, &arguments);
            return Some(self.cast(self.integer(0, Scalar::Int, span), Type::Void));
        }
        // It may involve other invocations.
        self.features.has_wave_operations = true;
        Some(self.node(
            Kind::Call(function, self.arena.alloc_slice_copy(&arguments)),
            function.result,
            span,
        ))
    }

    fn reference_operand(
        &mut self,
        node: Node<'a>,
        ty: Type<'a>,
        direction: Direction,
    ) -> Argument<'a> {
        // A row may lie across a buffer's matrix. Only where nothing is written will a copy do.
        let is_row = matches!(node.kind, Kind::Element(whole, _) if whole.ty.shape().is_grid());
        let is_place = match node.root().kind {
            Kind::Variable(_) | Kind::Contents(_) => true,
            Kind::Subscript(&Expression { ty: Type::Object(of), .. }, _) => {
                of.is_buffer() && !(is_row && of.is_writable())
            }
            Kind::Pointee(_) => !is_row,
            _ => false,
        };
        let is_scattered = matches!(node.kind, Kind::Swizzle(_, [_, _, ..]))
            || matches!(node.kind, Kind::Field(_, field, _) if field.bits.is_some());
        if node.ty != Type::Error && (node.ty != ty || !is_place || is_scattered) {
            let message = format!(
                "an operand that is a reference needs a variable of the type '{ty}', or a part of one"
            );
            self.diagnostics.error(node.span, message);
        } else if direction != Direction::In {
            self.require_writable(node);
        }
        if let Some(variable) = node.variable() {
            variable.is_written.set(true);
            variable.needs_address.set(matches!(
                variable.storage,
                Storage::Parameter(Direction::Out | Direction::InOut)
            ));
        }
        Argument::Reference(node)
    }

    fn define_numbered_type(
        &mut self,
        function: &Function<'a>,
        attribute: &Attribute,
        arguments: &[Argument<'a>],
    ) {
        let operands = function.parameters.iter().zip(arguments).map(|(parameter, argument)| {
            let mut number = || self.require_integer(argument.node(), "an operand of a type");
            Some(match parameter.role {
                Role::Reference => TypeOperand::Type(parameter.ty),
                Role::Literal => TypeOperand::Literal(number()? as u32),
                Role::Value => TypeOperand::Constant(parameter.ty, number()?),
            })
        });
        let operands = operands.collect::<Option<_>>().unwrap_or_default();
        let [number, opcode] = [0, 1].map(|at| attribute.integer(at).unwrap_or_default());
        let spelling = Spelling { opcode, size: 0, alignment: 0, operands };
        self.inline_spirv.definitions.insert(number.into(), spelling);
        function.declared.attributes.iter().for_each(|&it| self.note_requirement(it));
    }

    /// Where a variable lives that is declared for `storage`, given its attributes.
    pub(super) fn spirv_storage(&mut self, declared: &Declared<'a>, storage: Storage) -> Storage {
        let [input, output] =
            ["vk::ext_builtin_input", "vk::ext_builtin_output"].map(|it| declared.attribute(it));
        let is_const = declared.modifiers.contains(Modifiers::CONST);
        if let Some(&Attribute { name, span, .. }) = input.or(output) {
            let number = |it: &Attribute| it.integer(0);
            let mut all = declared.attributes.iter().filter(|it| it.name == name);
            let built_in = input.or(output).and_then(number).and_then(spirv::BuiltIn::from_u32);
            let is_opposed = built_in.is_some_and(|it| {
                !has_both_directions(it) && self.built_ins.contains(&(it, input.is_none()))
            });
            self.built_ins.extend(built_in.map(|it| (it, input.is_some())));
            let fault = match storage {
                _ if input.is_some() && output.is_some() => {
                    Some("cannot be both an input and an output")
                }
                _ if all.any(|it| number(it) != input.or(output).and_then(number)) => {
                    Some("cannot be two built-ins")
                }
                _ if is_opposed => Some("makes one built-in both an input and an output"),
                Storage::Static | Storage::StaticLocal if input.is_some() == is_const => None,
                _ if input.is_some() => Some("must be 'static' and 'const' to be a built-in input"),
                _ => Some("must be 'static', and not 'const', to be a built-in output"),
            };
            if let Some(fault) = fault {
                self.diagnostics.error(span, format!("'{}' {fault}", declared.name));
            }
        }
        match storage {
            Storage::Uniform | Storage::GroupShared if declared.has_own_storage() => {
                Storage::Static
            }
            Storage::Local if !declared.has_own_storage() => {
                self.ignore_decorations(declared.attributes, "a local variable");
                storage
            }
            _ => storage,
        }
    }

    /// As in DXC, a function may have only the decorations whose operands are numbers.
    pub(super) fn check_function_decorations(&mut self, attributes: &[Attribute]) {
        for attribute in
            attributes.iter().filter(|it| it.is_decoration() && it.name != "vk::ext_decorate")
        {
            self.diagnostics
                .error(attribute.span, format!("a function cannot have '{}'", attribute.name));
        }
        self.ignore_decorations(attributes, "a function");
    }

    /// Warns of decorations on what has no id in the module once it is inlined and promoted.
    pub(super) fn ignore_decorations(&mut self, attributes: &[Attribute], subject: &str) {
        for attribute in attributes.iter().filter(|it| it.is_decoration()) {
            let message = format!("'{}' has no effect on {subject}", attribute.name);
            self.diagnostics.warn(IGNORED_FEATURES, attribute.span, message);
        }
    }
}
