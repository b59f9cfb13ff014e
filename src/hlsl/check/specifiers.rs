//! Works out the types that specifiers and declarators spell.

use super::scopes::{Entity, Found, Wanted};
use super::{Checker, Qualified, TemplateArgument};
use crate::hlsl::source::Span;
use crate::hlsl::syntax::{
    self, Annotations, BaseType, Dimensions, Modifiers, Name, Order, Path, Segment, Specifier,
    TypeName,
};
use crate::hlsl::types::{self, Declared, Scalar, Shape, Type, names, object};

/// The scalars and objects in one type.
const MAX_LEAVES: u64 = 1 << 24;
/// Of arrays and structs in each other.
const MAX_DEPTH: u32 = 200;

/// The modifiers that a typedef or a template argument carries along.
const OF_TYPES: Modifiers = Modifiers::CONST
    .union(Modifiers::UNORM)
    .union(Modifiers::SNORM)
    .union(Modifiers::GLOBALLY_COHERENT)
    .union(Modifiers::PRECISE);

impl<'a> Checker<'a, '_> {
    /// Also defines any struct or enum that the specifier holds.
    pub(super) fn specifier(&mut self, specifier: &Specifier<'a>) -> Qualified<'a> {
        let Specifier { modifiers, span, .. } = *specifier;
        let mut qualified = match specifier.base {
            BaseType::Named(ref path) => self.path_type(path),
            BaseType::Struct(definition) => self.struct_specifier(definition).into(),
            BaseType::Enum(definition) => self.enum_specifier(definition).into(),
            BaseType::Of(expression) => self.unevaluated(expression).ty.into(),
        };
        if modifiers.intersects(Modifiers::UNSIGNED | Modifiers::SIGNED) {
            qualified.ty =
                self.with_sign(qualified.ty, modifiers.contains(Modifiers::SIGNED), span);
        }
        let innermost = qualified.ty.innermost();
        let is_matrix = matches!(innermost.shape(), Shape::Matrix(..));
        let stated = match (
            modifiers.contains(Modifiers::ROW_MAJOR),
            modifiers.contains(Modifiers::COLUMN_MAJOR),
        ) {
            (false, false) => None,
            (by_rows, by_columns) => {
                if by_rows && by_columns {
                    self.diagnostics
                        .error(span, "a matrix cannot be both 'row_major' and 'column_major'");
                } else if !is_matrix && innermost != Type::Error {
                    self.diagnostics.error(
                        span,
                        format!("only a matrix has an order, and '{innermost}' is none"),
                    );
                }
                Some(if by_rows { Order::RowMajor } else { Order::ColumnMajor })
            }
        };
        qualified.order = stated.or(qualified.order).or(specifier.packing).filter(|_| is_matrix);
        qualified.modifiers |= modifiers & OF_TYPES;
        self.has_precise |= modifiers.contains(Modifiers::PRECISE);
        qualified
    }

    fn with_sign(&mut self, ty: Type<'a>, is_signed: bool, span: Span) -> Type<'a> {
        match ty {
            Type::Numeric(scalar, _) if scalar.is_integer() && scalar.is_signed() == is_signed => {
                ty
            }
            Type::Numeric(Scalar::Min16Int, _) => ty.with_scalar(Scalar::Min16Uint),
            Type::Numeric(scalar, _) if scalar.is_integer() => {
                ty.with_scalar(Scalar::integer(scalar.bits(), is_signed))
            }
            Type::Error => ty,
            _ => self.fail(span, format!("'{ty}' cannot be signed or unsigned")).ty,
        }
    }

    pub(super) fn type_name(&mut self, name: &TypeName<'a>) -> Qualified<'a> {
        let base = self.specifier(&name.specifier);
        Qualified { ty: self.with_dimensions(base.ty, name.dimensions, name.span), ..base }
    }

    pub(super) fn path_type(&mut self, path: &Path<'a>) -> Qualified<'a> {
        match self.find(path, Wanted::Type, types::is_built_in) {
            Found::Entity(entity) => self.type_named(entity, &path.last),
            Found::BuiltIn(name) => self.built_in_type(name, &path.last),
            Found::Error => Type::Error.into(),
        }
    }

    /// The type that `segment` spells, whose name means `entity`.
    pub(super) fn type_named(
        &mut self,
        entity: Entity<'a>,
        segment: &Segment<'a>,
    ) -> Qualified<'a> {
        let Name { text, span } = segment.name;
        match (self.template_of(entity), entity, segment.arguments) {
            (_, Entity::Type(qualified), None) => qualified,
            (Some(template), _, Some(arguments)) => match self.template_arguments(arguments) {
                Some(arguments) => self.type_instance(template, &arguments, span),
                None => Type::Error.into(),
            },
            (Some(_), ..) => {
                self.fail(span, format!("the template '{text}' needs arguments")).ty.into()
            }
            (None, _, Some(_)) => self.fail(span, format!("'{text}' is not a template")).ty.into(),
            (None, ..) => self.fail(span, format!("'{text}' is not a type")).ty.into(),
        }
    }

    fn built_in_type(&mut self, name: &'a str, segment: &Segment<'a>) -> Qualified<'a> {
        let span = segment.name.span;
        if let (Some((scalar, shape)), None) =
            (names::numeric(name, self.options.has_16_bit_types), segment.arguments)
        {
            return Type::Numeric(scalar, shape).into();
        }
        let arguments = match segment.arguments.map(|it| self.template_arguments(it)) {
            Some(None) => return Type::Error.into(),
            arguments => arguments.flatten(),
        };
        let ty = match name {
            "vector" | "matrix" => {
                return self.vector_or_matrix(name, &arguments.unwrap_or_default(), span);
            }
            _ if object::is_named(name) => {
                for argument in arguments.iter().flatten() {
                    if let TemplateArgument::Type(element) = argument {
                        self.instantiate_struct(element.ty, span);
                    }
                }
                self.object_type(name, arguments.as_deref(), span)
            }
            _ if arguments.is_some() && types::is_built_in(name) => {
                self.fail(span, format!("'{name}' is not a template")).ty
            }
            "void" => Type::Void,
            "string" => Type::String,
            "auto" => self.fail(span, "'auto' needs an initialiser to take the type from").ty,
            _ if types::is_built_in(name) => {
                self.fail(span, format!("'{name}' needs -enable-16bit-types")).ty
            }
            _ => self.fail(span, format!("unknown type name '{name}'")).ty,
        };
        ty.into()
    }

    fn vector_or_matrix(
        &mut self,
        name: &str,
        arguments: &[TemplateArgument<'a>],
        span: Span,
    ) -> Qualified<'a> {
        let (element, sizes) = match arguments {
            [] => (Type::FLOAT.into(), arguments),
            [TemplateArgument::Type(element), sizes @ ..] => (*element, sizes),
            _ => (Type::Void.into(), arguments),
        };
        let size = |index: usize| match sizes.get(index) {
            None => Some(4),
            Some(&TemplateArgument::Value(size @ 1..=4, _)) => Some(size as u8),
            Some(_) => None,
        };
        let shape = match name {
            "vector" if sizes.len() <= 1 => size(0).map(Shape::Vector),
            "matrix" if sizes.len() <= 2 => {
                size(0).zip(size(1)).map(|(rows, columns)| Shape::Matrix(rows, columns))
            }
            _ => None,
        };
        match (element.ty, shape) {
            (Type::Numeric(scalar, Shape::Scalar), Some(shape)) => {
                Qualified { ty: Type::Numeric(scalar, shape), ..element }
            }
            _ => self
                .fail(span, format!("'{name}' takes a scalar type and sizes from 1 to 4"))
                .ty
                .into(),
        }
    }

    /// `None` if one is at fault, which has been reported.
    pub(super) fn template_arguments(
        &mut self,
        arguments: &[syntax::TemplateArgument<'a>],
    ) -> Option<Vec<TemplateArgument<'a>>> {
        arguments.iter().map(|argument| self.template_argument(argument)).collect()
    }

    pub(super) fn template_argument(
        &mut self,
        argument: &syntax::TemplateArgument<'a>,
    ) -> Option<TemplateArgument<'a>> {
        match *argument {
            syntax::TemplateArgument::Type(name) => Some(self.type_name(name))
                .filter(|it| it.ty != Type::Error)
                .map(TemplateArgument::Type),
            syntax::TemplateArgument::Value(expression) => {
                let node = self.expression(expression);
                Some(TemplateArgument::Value(
                    self.require_integer(node, "a template argument")?,
                    node.ty,
                ))
            }
        }
    }

    pub(super) fn with_dimensions(
        &mut self,
        mut ty: Type<'a>,
        dimensions: Dimensions<'a>,
        span: Span,
    ) -> Type<'a> {
        for dimension in dimensions.iter().rev() {
            let length = match dimension {
                Some(expression) => self.array_length(expression),
                None => Some(0),
            };
            ty = length.map_or(Type::Error, |length| self.array_of(ty, length, span));
        }
        ty
    }

    fn array_length(&mut self, expression: &syntax::Expression<'a>) -> Option<u32> {
        let node = self.expression(expression);
        let length = self.require_integer(node, "the length of an array")?;
        let valid = u32::try_from(length).ok().filter(|&length| length > 0);
        if valid.is_none() {
            self.diagnostics.error(node.span, format!("an array cannot have {length} elements"));
        }
        valid
    }

    pub(super) fn array_of(&mut self, element: Type<'a>, length: u32, span: Span) -> Type<'a> {
        match element {
            Type::Array(_, 0) => {
                self.fail(span, "only the first length of an array may be left out").ty
            }
            Type::String => self.fail(span, "there are no arrays of strings").ty,
            _ if !self.complete(element, span) => Type::Error,
            _ => self.within_limits(Type::Array(self.arena.alloc(element), length), span),
        }
    }

    pub(super) fn within_limits(&mut self, ty: Type<'a>, span: Span) -> Type<'a> {
        let message = match ty {
            _ if ty.leaf_count() > MAX_LEAVES => {
                format!("a type may hold at most {MAX_LEAVES} scalars")
            }
            _ if self.depth_of(ty) > MAX_DEPTH => {
                format!("types may be nested at most {MAX_DEPTH} deep")
            }
            _ => return ty,
        };
        self.diagnostics.limit(span, message);
        Type::Error
    }

    pub(super) fn depth_of(&self, ty: Type) -> u32 {
        match ty {
            Type::Array(element, _) => 1 + self.depth_of(*element),
            Type::Struct(definition) => self.structs[definition.id as usize].depth,
            Type::Object(object) => 1 + self.depth_of(object.element),
            _ => 0,
        }
    }

    /// All that is said of `name`, besides its type.
    pub(super) fn declared(
        &mut self,
        name: Name<'a>,
        specifier: &Specifier,
        qualified: Qualified<'a>,
        attributes: &'a [types::Attribute<'a>],
        annotations: Annotations<'a>,
    ) -> Declared<'a> {
        self.note_coherence(specifier.modifiers | qualified.modifiers, qualified.ty);
        Declared {
            name: name.text,
            span: name.span,
            modifiers: specifier.modifiers | qualified.modifiers,
            order: self.stored_order(qualified),
            attributes,
            annotations,
        }
    }
}
