//! Structs: their fields, bases, bitfields and methods.

use super::overload_sets::OverloadSet;
use super::scopes::{Entity, Scope, Wanted};
use super::templates::Instance;
use super::{Checker, Qualified};
use crate::hlsl::source::Span;
use crate::hlsl::syntax::{self, BaseType, Declaration, Declarator, Modifiers, Name, Variables};
use crate::hlsl::tree::{Function, Storage};
use crate::hlsl::types::{Bits, Declared, Field, Scalar, Shape, Struct, Type, is_built_in};

pub(super) struct StructInfo<'a> {
    /// That of its members.
    pub scope: Scope,
    /// If it comes from a template.
    pub instance: Option<Instance<'a>>,
    pub is_being_defined: bool,
    /// How many levels of types it is made of.
    pub depth: u32,
}

impl<'a> Checker<'a, '_> {
    /// The specifier of a declaration, where `struct S;` declares a new struct.
    pub(super) fn named_specifier(&mut self, variables: &Variables<'a>) -> Qualified<'a> {
        if let (BaseType::Struct(syntax::Struct { name: Some(path), members: None, .. }), []) =
            (variables.specifier.base, variables.declarators)
            && path.qualifiers.is_empty()
            && self.scopes.own(self.scope, path.last.name.text, Wanted::Type).is_none()
        {
            return Type::Struct(self.declare_struct(path.last.name)).into();
        }
        self.specifier(&variables.specifier)
    }

    pub(super) fn struct_specifier(&mut self, syntax: &'a syntax::Struct<'a>) -> Type<'a> {
        let definition = match (syntax.name, syntax.members) {
            (None, _) => self.blank_struct(
                Name { text: "anon", span: Span::default() },
                ANONYMOUS,
                self.scope,
            ),
            (Some(path), None) => {
                let is_plain = path.qualifiers.is_empty() && path.last.arguments.is_none();
                return match self.find_unqualified(path.last.name.text, Wanted::Type) {
                    None if is_plain && !is_built_in(path.last.name.text) => {
                        Type::Struct(self.declare_struct(path.last.name))
                    }
                    _ => self.path_type(&path).ty,
                };
            }
            (Some(path), Some(_)) => {
                let Some(scope) = self.qualifier_scope(&path) else { return Type::Error };
                match self.scopes.own(scope, path.last.name.text, Wanted::Type) {
                    Some(Entity::Type(Qualified { ty: Type::Struct(declared), .. }))
                        if !declared.is_complete()
                            && !self.structs[declared.id as usize].is_being_defined =>
                    {
                        declared
                    }
                    _ => self.declare_struct(path.last.name),
                }
            }
        };
        let methods = self.define_struct(definition, syntax);
        self.define_methods(methods);
        Type::Struct(definition)
    }

    fn declare_struct(&mut self, name: Name<'a>) -> &'a Struct<'a> {
        let definition = self.blank_struct(name, name.text, self.scope);
        self.declare(name, Entity::Type(Type::Struct(definition).into()));
        definition
    }

    pub(super) fn blank_struct(
        &mut self,
        name: Name<'a>,
        full_name: &'a str,
        parent: Scope,
    ) -> &'a Struct<'a> {
        let definition = &*self.arena.alloc(Struct::new(
            self.structs.len() as u32,
            name.text,
            full_name,
            name.span,
        ));
        let scope = self.scopes.open(parent);
        self.structs.push(StructInfo { scope, instance: None, is_being_defined: false, depth: 1 });
        definition
    }

    /// Declares the members, and returns the methods, with those of the structs inside it. Their
    /// bodies wait, as they may use members that follow.
    pub(super) fn define_struct(
        &mut self,
        definition: &'a Struct<'a>,
        syntax: &'a syntax::Struct<'a>,
    ) -> Vec<&'a Function<'a>> {
        let info = &mut self.structs[definition.id as usize];
        info.is_being_defined = true;
        let (scope, mut fields) = (info.scope, Vec::new());
        let outer = self.context.methods.replace(Vec::new());
        self.within(scope, |checker| {
            checker.attributes(syntax.attributes);
            fields.extend(syntax.bases.iter().filter_map(|base| checker.base(base)));
            for &member in syntax.members.unwrap_or_default() {
                match member {
                    Declaration::Variables(variables) => {
                        checker.fields(definition, variables, &mut fields)
                    }
                    Declaration::Function(function) => {
                        checker.function_declaration(function, Some(definition))
                    }
                    Declaration::Template(template) => {
                        checker.template_declaration(template, Some(definition))
                    }
                    _ => checker.common_declaration(member),
                }
            }
        });
        let methods = std::mem::replace(&mut self.context.methods, outer);
        self.set_fields(definition, fields);
        self.structs[definition.id as usize].is_being_defined = false;
        self.within_limits(Type::Struct(definition), syntax.span);
        methods.unwrap_or_default()
    }

    fn base(&mut self, path: &syntax::Path<'a>) -> Option<Field<'a>> {
        let ty = self.path_type(path).ty;
        let Type::Struct(base) = ty else {
            if ty != Type::Error {
                self.diagnostics
                    .error(path.span, format!("a base must be a struct, and '{ty}' is none"));
            }
            return None;
        };
        self.complete(ty, path.span).then_some(())?;
        self.scopes.import(self.scope, self.structs[base.id as usize].scope);
        // A base is known by its plain name, wherever it was declared.
        let name = Name { text: base.name, span: path.span };
        if self.scopes.own(self.scope, name.text, Wanted::Type).is_none() {
            self.declare(name, Entity::Type(ty.into()));
        }
        let declared = Declared { name: base.name, span: path.span, ..Declared::default() };
        Some(Field { is_base: true, ..Field::new(declared, ty) })
    }

    fn fields(
        &mut self,
        owner: &'a Struct<'a>,
        variables: &'a Variables<'a>,
        fields: &mut Vec<Field<'a>>,
    ) {
        let specifier = &variables.specifier;
        if specifier.modifiers.contains(Modifiers::STATIC) {
            let base = self.base_type(variables);
            for declarator in variables.declarators {
                let member = self.global(variables, base, declarator, Storage::Static);
                self.await_definition(owner, member);
            }
            return;
        } else if specifier
            .modifiers
            .intersects(Modifiers::GROUPSHARED | Modifiers::EXTERN | Modifiers::OUT)
        {
            self.diagnostics
                .error(specifier.span, "a field cannot be 'groupshared', 'extern' or 'out'");
        }
        let base = self.named_specifier(variables);
        let attributes = self.attributes(variables.attributes);
        for declarator in variables.declarators {
            let name = declarator.name.last.name;
            let ty = match self.with_dimensions(base.ty, declarator.dimensions, name.span) {
                Type::Array(_, 0) => self.fail(name.span, "an array in a struct needs a length").ty,
                ty => self.completed(ty, name.span),
            };
            if let Some(initializer) = declarator.initializer {
                self.diagnostics.error(initializer.span, "a field cannot have an initialiser");
            }
            let declared = self.declared(name, specifier, base, attributes, declarator.annotations);
            let bits = self.bit_width(declarator, ty).map(|width| Bits { offset: 0, width });
            self.declare(name, Entity::Field(owner, fields.len()));
            fields.push(Field { bits, ..Field::new(declared, ty) });
        }
    }

    fn bit_width(&mut self, declarator: &Declarator<'a>, ty: Type<'a>) -> Option<u32> {
        let node = self.expression(declarator.bits?);
        let width = self.require_integer(node, "the width of a bitfield")?;
        let message = match ty.numeric() {
            _ if ty == Type::Error => return None,
            _ if self.options.year < 2021 => "bitfields need HLSL 2021".to_owned(),
            Some((scalar, Shape::Scalar)) if !scalar.is_float() => match u32::try_from(width) {
                Ok(width @ 1..) if width <= scalar.bits() => return Some(width),
                _ => format!("a bitfield of '{ty}' must have 1 to {} bits", scalar.bits()),
            },
            _ => format!("a bitfield must be an integer, and '{ty}' is none"),
        };
        self.diagnostics.error(node.span, message);
        None
    }

    /// A bitfield shares the word of the one before it, if both have one type and there is room.
    fn set_fields(&mut self, definition: &'a Struct<'a>, mut fields: Vec<Field<'a>>) {
        let word =
            |field: &Field| field.ty.scalar().map(|it| Scalar::integer(it.bits(), it.is_signed()));
        for index in 1..fields.len() {
            let (previous, field) = (fields[index - 1], &mut fields[index]);
            let room =
                word(field).filter(|&it| Some(it) == word(&previous)).map_or(0, Scalar::bits);
            field.slot = previous.slot + 1;
            if let (Some(Bits { offset, width }), Some(bits)) = (previous.bits, &mut field.bits)
                && offset + width + bits.width <= room
            {
                (field.slot, bits.offset) = (previous.slot, offset + width);
            }
        }
        let depth = fields.iter().map(|field| self.depth_of(field.ty)).max().unwrap_or(0);
        self.structs[definition.id as usize].depth = depth + 1;
        definition.define(self.arena, &fields);
    }

    /// Checks the bodies of the methods of a struct that has just ended. Inside another struct they
    /// wait for its end, or, if a template is being instantiated, for a call.
    fn define_methods(&mut self, methods: Vec<&'a Function<'a>>) {
        match &mut self.context.methods {
            Some(_) if self.templates.is_instantiating() => {}
            Some(outer) => outer.extend(methods),
            None => {
                for method in methods {
                    self.define_pending(method, method.declared.span);
                }
            }
        }
    }

    /// A struct that the program did not write.
    pub(super) fn new_struct(&mut self, name: &'a str, fields: &[Field<'a>]) -> &'a Struct<'a> {
        let definition =
            self.blank_struct(Name { text: name, span: Span::default() }, name, Scope::GLOBAL);
        let scope = self.structs[definition.id as usize].scope;
        for (index, Field { declared, .. }) in fields.iter().enumerate() {
            self.scopes.insert(
                scope,
                Name { text: declared.name, span: declared.span },
                Entity::Field(definition, index),
            );
        }
        self.set_fields(
            definition,
            fields.iter().map(|field| Field { slot: 0, ..*field }).collect(),
        );
        definition
    }

    /// The same, made once for each name.
    pub(super) fn built_in_struct(
        &mut self,
        name: &'static str,
        fields: &[(&'static str, Type<'a>)],
    ) -> Type<'a> {
        if let Some(known) = self.built_in_structs.iter().find(|it| it.name == name) {
            return Type::Struct(known);
        }
        let field = |&(name, ty)| Field::new(Declared { name, ..Declared::default() }, ty);
        let definition = self.new_struct(name, &fields.iter().map(field).collect::<Vec<_>>());
        self.built_in_structs.push(definition);
        Type::Struct(definition)
    }

    /// Whether there can be values of `ty`. If not, that has been reported.
    pub(super) fn complete(&mut self, ty: Type<'a>, span: Span) -> bool {
        self.instantiate_struct(ty, span);
        match ty {
            Type::Error => return false,
            Type::Void => {}
            Type::Struct(definition) if !definition.is_complete() => {}
            _ => return true,
        }
        self.diagnostics.error(span, format!("the type '{ty}' is incomplete"));
        false
    }

    /// `ty` if it is [complete](Self::complete), and otherwise the type of errors.
    pub(super) fn completed(&mut self, ty: Type<'a>, span: Span) -> Type<'a> {
        if self.complete(ty, span) { ty } else { Type::Error }
    }

    /// The functions called `name` in a struct, or in the nearest base that has any.
    pub(super) fn methods_named(&self, owner: &Struct, name: &'a str) -> Option<OverloadSet> {
        match self.scopes.member(self.structs[owner.id as usize].scope, name, Wanted::Anything) {
            Some(Entity::Functions(overloads)) => Some(overloads),
            _ => None,
        }
    }
}

/// What messages call a struct without a name.
pub(super) const ANONYMOUS: &str = "(anonymous struct)";
