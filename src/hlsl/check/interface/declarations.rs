//! Checks each uniform global and constant buffer as it is declared, and notes it for later.

use super::rays::record_attribute;
use super::uniforms::{GLOBALS, REGISTER_BYTES};
use super::{Buffer, formats};
use crate::hlsl::check::{Checker, Qualified};
use crate::hlsl::syntax::{Order, PackOffset};
use crate::hlsl::tree::{Storage, Variable};
use crate::hlsl::types::object::Family;
use crate::hlsl::types::{Declared, Object, Shape, Type};
use crate::hlsl::warnings::IGNORED_FEATURES;
use crate::{Layout, Register};

impl<'a> Checker<'a, '_> {
    /// The type that code sees in a uniform global that is declared as `ty`.
    pub(in crate::hlsl::check) fn uniform_type(
        &mut self,
        declared: &Declared<'a>,
        ty: Type<'a>,
    ) -> Type<'a> {
        if record_attribute(declared).is_some() {
            return self.record_type(declared, ty);
        }
        let Some(attribute) = declared.attribute("vk::push_constant") else { return ty };
        let contents = match ty {
            Type::Object(object) if object.family() == Family::ConstantBuffer => object.contents(),
            _ => None,
        };
        if let Some((first, _)) =
            self.interface.push_constants.replace((declared.span, contents.is_some()))
        {
            let error = self
                .diagnostics
                .error(attribute.span, "a shader can have only one block of push constants");
            error.note(first, "the other one is here");
        }
        contents.unwrap_or(ty)
    }

    /// The order in which a member holds its matrices. Direct3D's constant buffers start a row for
    /// each column of a `column_major float1x3`, where the other layouts have one vector.
    pub(in crate::hlsl::check) fn stored_order(&self, qualified: Qualified) -> Order {
        match (qualified.ty.innermost().shape(), qualified.order.unwrap_or(self.default_order())) {
            (Shape::Matrix(1, 2..), Order::ColumnMajor)
            | (Shape::Matrix(2.., 1), Order::RowMajor)
                if self.options.layout == Layout::Direct3D =>
            {
                Order::ByElements
            }
            (_, order) => order,
        }
    }

    /// Starts a `cbuffer` or a `tbuffer`, and gives its number.
    pub(in crate::hlsl::check) fn declare_buffer(
        &mut self,
        declared: Declared<'a>,
        is_texture_buffer: bool,
    ) -> u32 {
        self.check_register(
            &declared,
            &[if is_texture_buffer { Register::T } else { Register::B }],
        );
        if record_attribute(&declared).is_some() {
            self.check_record(&declared);
        }
        self.interface.buffers.push(Buffer { declared, is_texture_buffer });
        self.interface.buffers.len() as u32 - 1
    }

    pub(in crate::hlsl::check) fn declare_uniform(
        &mut self,
        variable: &'a Variable<'a>,
        buffer: Option<u32>,
    ) {
        let Variable { declared, ty, .. } = variable;
        match ty.innermost() {
            Type::Error | Type::String => return,
            Type::Object(object) if object.is_ignored() => return,
            _ if variable.storage != Storage::Uniform => return self.check_unseen(declared),
            _ if declared.attribute("vk::constant_id").is_some() => {
                self.check_spec_constant(variable)
            }
            _ if declared.attribute("vk::push_constant").is_some() => {
                self.check_push_constants(variable)
            }
            _ if record_attribute(declared).is_some() => self.ignore_initializer(variable),
            _ => self.check_bound(variable, buffer),
        }
        self.interface.uniforms.push((variable, buffer));
    }

    /// A global that the host does not see can have none of the attributes that concern it.
    fn check_unseen(&mut self, declared: &Declared) {
        let concerns_host = |name: &str| name.starts_with("vk::") && !name.starts_with("vk::ext_");
        for attribute in declared.attributes.iter().filter(|it| concerns_host(it.name)) {
            let (name, span) = (attribute.name, attribute.span);
            if matches!(
                name,
                "vk::constant_id" | "vk::push_constant" | "vk::input_attachment_index"
            ) {
                self.diagnostics.error(
                    span,
                    format!("a global with '{name}' cannot be 'static' or 'groupshared'"),
                );
            } else {
                self.diagnostics.warn(
                    IGNORED_FEATURES,
                    span,
                    format!("'{name}' has no effect on a global that the host does not see"),
                );
            }
        }
    }

    fn check_spec_constant(&mut self, Variable { declared, ty, initializer, .. }: &Variable<'a>) {
        let name = declared.name;
        let (span, message) = match initializer.get() {
            _ if !matches!(ty.numeric(), Some((_, Shape::Scalar))) => (
                declared.span,
                format!("a specialisation constant must be a scalar, but '{name}' is a '{ty}'"),
            ),
            None => (
                declared.span,
                format!("the specialisation constant '{name}' needs a default value"),
            ),
            Some(value) if value.ty != Type::Error && value.constant().is_none() => {
                (value.span, format!("the default value of '{name}' must be a constant"))
            }
            Some(_) => return,
        };
        self.diagnostics.error(span, message);
    }

    fn check_push_constants(&mut self, variable @ Variable { declared, ty, .. }: &Variable<'a>) {
        if !matches!(ty, Type::Struct(_)) {
            let message =
                format!("push constants must be a struct, but '{}' is a '{ty}'", declared.name);
            self.diagnostics.error(declared.span, message);
        }
        if let Some(attribute) = declared.attribute("vk::binding") {
            self.diagnostics.error(attribute.span, "push constants have no binding");
        }
        self.ignore_initializer(variable);
    }

    fn check_bound(
        &mut self,
        variable @ Variable { declared, ty, .. }: &Variable<'a>,
        buffer: Option<u32>,
    ) {
        let name = declared.name;
        self.check_resource_attributes(declared, *ty);
        self.ignore_initializer(variable);
        if ty.holds_object() {
            return;
        }
        if let (Some(attribute), None) = (declared.attribute("vk::binding"), buffer) {
            let message =
                format!("'{name}' is a member of {GLOBALS}, and so has no binding of its own");
            self.diagnostics.error(attribute.span, message);
        }
        if let Some(PackOffset { bytes, span }) = declared.annotations.pack_offset {
            let start = bytes % REGISTER_BYTES;
            let size = ty.scalar().map_or(0, |it| it.bits() / 8 * ty.shape().count());
            if buffer.is_none() {
                self.diagnostics.error(span, "'packoffset' is only allowed in a constant buffer");
            } else if start > 0
                && start + size > REGISTER_BYTES
                && self.options.layout != Layout::Scalar
            {
                self.diagnostics.error(
                    span,
                    format!("at this offset, '{name}' would cross into the next register"),
                );
            }
        }
        if matches!(ty, Type::Array(_, 0)) {
            self.diagnostics.error(declared.span, format!("the array '{name}' needs a length"));
        }
    }

    /// Checks that the registers and attributes of a global suit its type.
    fn check_resource_attributes(&mut self, declared: &Declared<'a>, ty: Type<'a>) {
        let object = match ty.innermost() {
            Type::Struct(_) if ty.holds_object() => return,
            Type::Object(object) => Some(object),
            _ => None,
        };
        match object.and_then(|it| Some((it, it.register()?))) {
            // Direct3D 9 had one register for a texture and its sampler.
            Some((object, _)) if object.is_sampler() => {
                self.check_register(declared, &[Register::S, Register::T])
            }
            Some((object, Register::T)) if object.is_image() => {
                self.check_register(declared, &[Register::T, Register::S])
            }
            Some((_, class)) => self.check_register(declared, &[class]),
            None => {}
        }
        let suits = [
            (
                "vk::input_attachment_index",
                object.is_some_and(Object::is_subpass),
                "a subpass input",
            ),
            (
                "vk::counter_binding",
                object.is_some_and(Object::has_counter),
                "a writable structured buffer",
            ),
            (
                "vk::image_format",
                object.is_some_and(Object::is_image),
                "a texture or a typed buffer",
            ),
            (
                "vk::combinedimagesampler",
                object.is_some_and(|it| it.is_image() || it.is_sampler()),
                "a texture or a sampler",
            ),
        ];
        for (name, _, subject) in suits.into_iter().filter(|(_, suits, _)| !suits) {
            if let Some(attribute) = declared.attribute(name) {
                self.diagnostics.error(
                    attribute.span,
                    format!("this attribute needs {subject}, but '{}' is a '{ty}'", declared.name),
                );
            }
        }
        if let (Some(attribute), Some(object)) =
            (declared.attribute("vk::image_format"), object.filter(|it| it.is_image()))
        {
            let name = attribute.text(0).unwrap_or_default();
            if formats::number(name).is_none() {
                self.diagnostics
                    .error(attribute.span, format!("there is no image format called '{name}'"));
            } else if !formats::suits(name, object, ty.is_aggregate()) {
                self.diagnostics.error(
                    attribute.span,
                    format!("the format '{name}' does not suit texels of '{}'", object.element),
                );
            }
        }
    }

    /// `classes` are those that are allowed, with the usual one first.
    fn check_register(&mut self, declared: &Declared<'a>, classes: &[Register]) {
        for register in declared.annotations.registers {
            if let Some((letter, _)) = register.slot
                && classes.iter().all(|class| class.letter() != letter)
            {
                let message = format!(
                    "'{}' needs a register of the class '{}', not '{letter}'",
                    declared.name,
                    classes[0].letter()
                );
                self.diagnostics.error(register.span, message);
            }
        }
    }

    fn ignore_initializer(&mut self, Variable { declared, initializer, .. }: &Variable<'a>) {
        if let Some(value) = initializer.get() {
            let message = format!(
                "the initialiser is ignored, as the host provides '{}'; make it 'static' to keep it",
                declared.name
            );
            self.diagnostics.warn(IGNORED_FEATURES, value.span, message);
        }
    }
}
