//! The places of uniform globals.
//!
//! Numbers lie in a constant buffer or in the push constants. Resources lie nowhere: a [`Uniform`]
//! follows members and subscripts down to one descriptor, whose handle is made where it is used.

use std::fmt::Write;

use crate::hlsl::emit::instructions::{List, Operand, Value};
use crate::hlsl::emit::places::{Memory, Place};
use crate::hlsl::emit::types::{BY_ROWS, type_words};
use crate::hlsl::emit::{Emitter, Quoted};
use crate::hlsl::interface::{Member, Resources, Source};
use crate::hlsl::syntax::Binary;
use crate::hlsl::tree::{Node, Variable};
use crate::hlsl::types::{Field, Type};

/// A global that holds resources, or a part of one.
#[derive(Clone, Copy)]
pub(in crate::hlsl::emit) struct Uniform<'a> {
    pub ty: Type<'a>,
    resources: Resources<'a>,
    /// In an array of descriptors, which of the parts of this type it is.
    index: Option<Value<'a>>,
    /// Where its numbers lie, if it has any.
    numbers: Option<Place<'a>>,
    /// For a parameter that stands for an array of descriptors, one of them.
    sibling: Option<Value<'a>>,
}

impl<'a> Uniform<'a> {
    fn new(ty: Type<'a>, resources: Resources<'a>, numbers: Option<Place<'a>>) -> Self {
        Self { ty, resources, index: None, numbers, sibling: None }
    }
}

impl<'a> Emitter<'a, '_> {
    pub(in crate::hlsl::emit) fn uniform_place(&mut self, variable: &'a Variable<'a>) -> Place<'a> {
        match self.program.interface.sources.get(&variable.id).copied() {
            Some(Source::Bound { member, resources }) => {
                let numbers = member.map(|member| self.member_place(member));
                self.part_place(Uniform::new(variable.ty, resources, numbers))
            }
            Some(Source::PushConstants { block_name }) => self.push_constants(variable, block_name),
            Some(Source::Record { record, field }) => {
                let whole = self.record_place(record);
                field.map_or(whole, |field| self.field_place(whole, field))
            }
            Some(Source::SpecConstant { id }) => Place::Value(self.spec_constant(variable, id)),
            // A string, or an object of the effects framework.
            None => Place::Value(self.poison(variable.ty)),
        }
    }

    /// Whether a parameter takes the first handle of a bound array, in place of a copy of them all.
    pub(in crate::hlsl::emit) fn is_alias(&self, parameter: &Variable) -> bool {
        self.program.interface.aliases.contains(&parameter.id)
    }

    /// What stands for a bound array of resources where that is not copied.
    pub(in crate::hlsl::emit) fn first_handle(&mut self, array: Node<'a>) -> Value<'a> {
        let array = self.place(array);
        let first = self.element_place(array, Value::uint(0));
        self.load(first)
    }

    pub(in crate::hlsl::emit) fn alias_place(
        &self,
        parameter: &Variable<'a>,
        first: Value<'a>,
    ) -> Place<'a> {
        let array = Uniform::new(parameter.ty, Resources::Nothing, None);
        Place::Uniform(self.arena.alloc(Uniform { sibling: Some(first), ..array }))
    }

    fn part_place(&mut self, part: Uniform<'a>) -> Place<'a> {
        match (part.resources, part.numbers) {
            (Resources::Nothing, Some(numbers)) => numbers,
            (Resources::Nothing, None) => Place::Value(self.poison(part.ty)),
            _ => Place::Uniform(self.arena.alloc(part)),
        }
    }

    fn member_place(&mut self, Member { buffer, field }: Member<'a>) -> Place<'a> {
        let key = std::ptr::from_ref(buffer);
        let whole = self.body.buffers.get(&key).copied().unwrap_or_else(|| {
            self.in_prologue(|emitter| {
                let handle = emitter.descriptor_handle(buffer, Value::uint(0));
                emitter.contents(handle.retyped(Type::Object(buffer.object)))
            })
        });
        self.body.buffers.insert(key, whole);
        self.field_place(whole, field)
    }

    fn push_constants(&mut self, variable: &'a Variable<'a>, block_name: &str) -> Place<'a> {
        let symbol = self.interface.push_constants.unwrap_or_else(|| {
            let (symbol, llvm) =
                (self.symbol(variable.declared.name), self.memory_type(variable.ty, BY_ROWS));
            let (name, block_name) = (Quoted(variable.declared.name), Quoted(block_name));
            _ = writeln!(
                self.module.globals,
                "{symbol} = external addrspace(13) global {llvm}, \
                 !llspv.declaration !{{!{name}, !\"block\", !{block_name}}}"
            );
            symbol
        });
        self.interface.push_constants = Some(symbol);
        Place::Memory(Memory::private(
            Value::raw("ptr addrspace(13)", Operand::Named(symbol)),
            variable.ty,
        ))
    }

    fn spec_constant(&mut self, variable: &'a Variable<'a>, id: u32) -> Value<'a> {
        let (ty, default) = (variable.ty, variable.initializer.get().and_then(|it| it.constant()));
        let arguments = [Value::uint(id), self.constant(ty, default.unwrap_or_default())];
        let llvm = arguments[1].llvm;
        let symbol = self.declare("__spirv_SpecConstant", llvm, &arguments);
        let (arguments, name, words) =
            (List(&arguments), Quoted(variable.declared.name), type_words(ty, BY_ROWS));
        self.instruction(
            ty,
            format_args!(
                "call {llvm} {symbol}({arguments}), !llspv.declaration !{{!{name}{words}}}"
            ),
        )
    }

    pub(in crate::hlsl::emit) fn uniform_field(
        &mut self,
        whole: &'a Uniform<'a>,
        field: &'a Field<'a>,
    ) -> Place<'a> {
        let fields = |ty| if let Type::Struct(definition) = ty { definition.fields() } else { &[] };
        let is_same =
            |it: &Field| (it.declared.name, it.is_base) == (field.declared.name, field.is_base);
        let resources = match (whole.resources, fields(whole.ty).iter().position(is_same)) {
            (Resources::Parts(parts), Some(position)) => parts[position],
            _ => Resources::Nothing,
        };
        let numbers = whole.numbers.and_then(|place| {
            let field = fields(place.ty()).iter().find(|it| is_same(it))?;
            Some(self.field_place(place, field))
        });
        self.part_place(Uniform::new(field.ty, resources, numbers))
    }

    pub(in crate::hlsl::emit) fn uniform_element(
        &mut self,
        whole: &'a Uniform<'a>,
        index: Value<'a>,
    ) -> Place<'a> {
        let Type::Array(&ty, length) = whole.ty else {
            unreachable!("only an array of resources has elements")
        };
        if let (Some(sibling), Type::Object(object)) = (whole.sibling, ty) {
            return Place::Value(self.sibling_handle(sibling, object, index));
        }
        let Resources::Parts(parts) = whole.resources else {
            let mut index = index.retyped(Type::UINT);
            if let Some(outer) = whole.index {
                let start = self.binary(Binary::Multiply, outer, Value::uint(length));
                index = self.binary(Binary::Add, start, index);
            }
            return self.part_place(Uniform { ty, index: Some(index), ..*whole });
        };
        let Some(&resources) = index.integer().and_then(|it| parts.get(usize::try_from(it).ok()?))
        else {
            // Each element has its own binding, so the back end must choose between their handles.
            let all = self.load_uniform(whole);
            let copy = self.spill(all);
            return self.element_place(Place::Memory(copy), index);
        };
        let numbers = whole.numbers.map(|place| self.element_place(place, index));
        self.part_place(Uniform::new(ty, resources, numbers))
    }

    pub(in crate::hlsl::emit) fn load_uniform(&mut self, uniform: &'a Uniform<'a>) -> Value<'a> {
        let places: Vec<_> = match (uniform.ty, uniform.resources) {
            (
                Type::Object(_) | Type::Array(Type::Object(_), 0),
                Resources::Descriptors(resource),
            ) => {
                let index = uniform.index.unwrap_or(Value::uint(0));
                return self.resource_value(resource, index).retyped(uniform.ty);
            }
            (Type::Struct(definition), _) => {
                definition.fields().iter().map(|it| self.uniform_field(uniform, it)).collect()
            }
            (Type::Array(_, length), _) => {
                (0..length).map(|index| self.uniform_element(uniform, Value::uint(index))).collect()
            }
            _ => unreachable!("only these hold resources"),
        };
        let parts: Vec<_> = places.into_iter().map(|place| self.load(place)).collect();
        self.compose(uniform.ty, &parts)
    }
}
