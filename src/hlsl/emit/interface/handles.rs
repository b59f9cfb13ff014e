//! The handles of resources, and the globals that hold their names and declarations.

use std::fmt::Write;

use spirv::Decoration;

use crate::hlsl::emit::instructions::{Operand, Value};
use crate::hlsl::emit::types::type_words;
use crate::hlsl::emit::{Emitter, Quoted, inline_spirv};
use crate::hlsl::interface::{Binding, Numbering, Resource};
use crate::hlsl::types::object::Family;
use crate::hlsl::types::{Object, Scalar, Type};

const COUNTER_WORDS: &str =
    r#", !"signed", !"block", !"type.ACSBuffer.counter", !"member", !"counter""#;

impl<'a> Emitter<'a, '_> {
    /// One descriptor of `resource` as a value of its type, which may include a counter.
    pub(super) fn resource_value(
        &mut self,
        resource: &'a Resource<'a>,
        index: Value<'a>,
    ) -> Value<'a> {
        let (handle, counter) =
            (self.descriptor_handle(resource, index), self.counter_handle(resource, index));
        self.with_counter(resource.object, handle, counter)
    }

    /// Another element of the array of descriptors that `known` is in.
    pub(in crate::hlsl::emit) fn sibling_handle(
        &mut self,
        known: Value<'a>,
        object: &'a Object<'a>,
        index: Value<'a>,
    ) -> Value<'a> {
        let (own, counter) = self.handle_types(object);
        let mut element = |llvm, member: Option<u32>| {
            let first = member.map_or(known, |member| {
                self.raw(llvm, format_args!("extractvalue {known}, {member}"))
            });
            self.raw_call("llvm.spv.resource.handlefromarray", llvm, &[first, index])
        };
        let (handle, counter) =
            (element(own, counter.map(|_| 0)), counter.map(|llvm| element(llvm, Some(1))));
        self.with_counter(object, handle, counter)
    }

    fn with_counter(
        &mut self,
        object: &'a Object<'a>,
        handle: Value<'a>,
        counter: Option<Value<'a>>,
    ) -> Value<'a> {
        let ty = Type::Object(object);
        let Some(counter) = counter else { return handle.retyped(ty) };
        let pair = self.poison(ty);
        let pair = self.instruction(ty, format_args!("insertvalue {pair}, {handle}, 0"));
        self.instruction(ty, format_args!("insertvalue {pair}, {counter}, 1"))
    }

    pub(super) fn descriptor_handle(
        &mut self,
        resource: &'a Resource<'a>,
        index: Value<'a>,
    ) -> Value<'a> {
        let (llvm, _) = self.handle_types(resource.object);
        self.bind_handle(resource, false, llvm, index)
    }

    fn counter_handle(
        &mut self,
        resource: &'a Resource<'a>,
        index: Value<'a>,
    ) -> Option<Value<'a>> {
        let llvm = self.handle_types(resource.object).1?;
        Some(match resource.counter.get() {
            Some(_) => self.bind_handle(resource, true, llvm, index),
            // No use of this buffer counts.
            None => Value::raw(llvm, Operand::Constant("poison")),
        })
    }

    fn bind_handle(
        &mut self,
        resource: &'a Resource<'a>,
        is_counter: bool,
        llvm: &'a str,
        index: Value<'a>,
    ) -> Value<'a> {
        let binding =
            resource.counter.get().filter(|_| is_counter).unwrap_or(resource.binding.get());
        let key = (std::ptr::from_ref(resource), is_counter);
        let name = self
            .interface
            .names
            .get(&key)
            .copied()
            .unwrap_or_else(|| self.declare_resource(resource, is_counter, binding));
        self.interface.names.insert(key, name);
        let [set, number, count] = [binding.set, binding.number, resource.count].map(Value::uint);
        let name = Value::raw("ptr", Operand::Named(name));
        self.raw_call(
            "llvm.spv.resource.handlefrombinding",
            llvm,
            &[set, number, count, index, name],
        )
    }

    /// Defines the global that holds the name of a resource, or of its counter.
    fn declare_resource(
        &mut self,
        resource: &Resource<'a>,
        is_counter: bool,
        binding: Binding,
    ) -> &'a str {
        let object = resource.object;
        let (name, words) = match is_counter {
            true => (counter_name(resource), COUNTER_WORDS.to_owned()),
            false => (resource.name.to_owned(), self.resource_words(resource)),
        };
        let is_relaxed =
            object.is_image() && object.element.scalar().is_some_and(Scalar::is_relaxed);
        let decorations = [
            (resource.is_coherent && !is_counter, Decoration::Coherent),
            (is_relaxed, Decoration::RelaxedPrecision),
        ];
        let attachment = resource.attachment.map(|index| {
            format!("!{{i32 {}, i32 {index}}}", Decoration::InputAttachmentIndex as u32)
        });
        let mut decorations: Vec<_> = decorations
            .iter()
            .filter(|it| it.0)
            .map(|it| format!("!{{i32 {}}}", it.1 as u32))
            .chain(attachment)
            .collect();
        if !is_counter {
            decorations.extend(inline_spirv::decorations(resource.attributes));
        }
        let (symbol, text) = (self.symbol(&format!("{name}.name")), format!("{name}\0"));
        _ = writeln!(
            self.module.globals,
            "{symbol} = private constant [{} x i8] c{}, !spirv.Decorations !{{{}}}, \
             !llspv.declaration !{{!\"\", {}{words}}}",
            text.len(),
            Quoted(&text),
            decorations.join(", "),
            numbering_words(binding.numbering),
        );
        symbol
    }

    /// Each follows a comma.
    fn resource_words(&self, resource: &Resource<'a>) -> String {
        let (object, mut words) = (resource.object, String::new());
        if object.is_buffer() {
            let name = resource.block_name.map_or_else(|| object.block_name(), str::to_owned);
            _ = write!(
                words,
                "{}, !\"block\", !{}",
                type_words(object.element, object.order),
                Quoted(&name)
            );
        }
        if let Some(format) = resource.format {
            _ = write!(words, ", !\"format\", i32 {format}");
        }
        if resource.is_combined {
            words += ", !\"combined\"";
        }
        if self.options.has_reflection && !object.is_sampler() {
            _ = write!(words, ", !\"user_type\", !{}", Quoted(&user_type(resource)));
            if resource.counter.get().is_some() {
                _ = write!(words, ", !\"counter\", !{}", Quoted(&counter_name(resource)));
            }
        }
        words
    }

    /// Stores the handle of each resource that must stay, so that the back end learns of it.
    pub(super) fn preserve_resources(&mut self) {
        for &resource in &self.program.interface.preserved {
            let index = Value::uint(0);
            let counter = self.counter_handle(resource, index).filter(|it| !it.is_constant());
            for handle in [self.descriptor_handle(resource, index)].into_iter().chain(counter) {
                let symbol = self.unnamed_symbol();
                _ = writeln!(
                    self.module.globals,
                    "{symbol} = internal global {} poison",
                    handle.llvm
                );
                self.effect(format_args!("store {handle}, ptr {symbol}"));
            }
        }
    }
}

fn counter_name(resource: &Resource) -> String {
    format!("counter.var.{}", resource.name)
}

fn numbering_words(numbering: Numbering) -> String {
    let letter = |class| format!("{class:?}").to_lowercase();
    match numbering {
        Numbering::Automatic => "!\"automatic\"".to_owned(),
        Numbering::Explicit => "!\"binding\"".to_owned(),
        Numbering::Register(class) => format!("!\"register\", !\"{}\"", letter(class)),
        Numbering::Mapped(class, number) => {
            format!("!\"binding_of\", !\"{}\", i32 {number}", letter(class))
        }
    }
}

/// How `-fspv-reflect` spells the type: `texture2dms:<float4,8>`.
fn user_type(resource: &Resource) -> String {
    let object = resource.object;
    match (resource.block_name, object.family(), object.to_string().split_once('<')) {
        (Some(_), Family::ConstantBuffer, _) => "cbuffer".to_owned(),
        (Some(_), ..) => "tbuffer".to_owned(),
        (.., Some((name, arguments))) => {
            format!("{}:<{}", name.to_lowercase(), arguments.replace(", ", ","))
        }
        (.., None) => object.class.name.to_lowercase(),
    }
}
