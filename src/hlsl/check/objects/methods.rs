//! Checks a call of an object's method against its [signature](super::signatures).

use std::ops::RangeInclusive;

use spirv::Dim;

use super::object_of;
use super::signatures::{self, Parameter, Signature};
use crate::hlsl::check::{Checker, TemplateArgument};
use crate::hlsl::diagnostics::describe_count;
use crate::hlsl::layout;
use crate::hlsl::profile::Stage;
use crate::hlsl::source::Span;
use crate::hlsl::tree::{Argument, Kind, Node};
use crate::hlsl::types::object::{Family, Method, Object};
use crate::hlsl::types::{Scalar, Type};
use crate::hlsl::warnings::IGNORED_FEATURES;
use crate::{Layout, TargetEnv};

/// Each number of a value in a byte address buffer takes instructions of its own.
const MAX_NUMBERS_IN_BYTES: u64 = 1 << 16;

impl<'a> Checker<'a, '_> {
    pub(in crate::hlsl::check) fn method_call(
        &mut self,
        object: Node<'a>,
        name: &str,
        template: &[TemplateArgument<'a>],
        arguments: &[Node<'a>],
        span: Span,
    ) -> Node<'a> {
        let of = object_of(object);
        let fits = |row: &&Signature| counts(of, row).contains(&arguments.len());
        let Some(signature) = signatures::of(of, name).find(fits) else {
            return self.no_method(of, name, arguments.len(), span);
        };
        let call = Call { object, signature, arguments, span };
        match self.template_type(&call, template) {
            Ok(Type::Error) => self.poisoned(span),
            Ok(template) => self.apply_method(&call, template),
            Err(message) => self.fail(span, message),
        }
    }

    fn no_method(&mut self, of: &'a Object<'a>, name: &str, given: usize, span: Span) -> Node<'a> {
        let rows: Vec<_> = signatures::of(of, name).collect();
        if rows.is_empty() {
            return self.fail(span, format!("'{of}' has no method '{name}'"));
        }
        let expected: Vec<_> =
            rows.iter().map(|row| describe_count(&counts(of, row), "argument")).collect();
        let notes: Vec<_> = rows.iter().map(|row| self.describe_signature(of, row, span)).collect();
        let message = format!("'{name}' of '{of}' takes {}, not {given}", expected.join(" or "));
        let entry = self.diagnostics.error(span, message);
        notes.into_iter().for_each(|note| _ = entry.note(span, note));
        self.poisoned(span)
    }

    fn describe_signature(
        &mut self,
        of: &'a Object<'a>,
        signature: &Signature,
        span: Span,
    ) -> String {
        let required = *counts(of, signature).start();
        let mut text = format!("candidate: {}(", signature.name);
        for (index, parameter) in written(of, signature).enumerate() {
            let comma = if index == 0 { "" } else { ", " };
            let is_out =
                matches!(parameter, Parameter::Out(_) | Parameter::Size | Parameter::Status);
            let ty = match parameter {
                Parameter::Template => "T".to_owned(),
                Parameter::Paired => "texture".to_owned(),
                _ => format!(
                    "{}{}",
                    if is_out { "out " } else { "" },
                    self.parameter_type(of, parameter, span)
                ),
            };
            text +=
                &if index < required { format!("{comma}{ty}") } else { format!("[{comma}{ty}]") };
        }
        text + ")"
    }

    /// What [`Parameter::Template`] stands for.
    fn template_type(
        &mut self,
        call: &Call<'_, 'a>,
        template: &[TemplateArgument<'a>],
    ) -> Result<Type<'a>, String> {
        let Signature { name, parameters, result, .. } = *call.signature;
        let is_stored = parameters.contains(&Parameter::Template);
        let ty = match template {
            // Before 2018, only words were stored.
            [] if is_stored && self.options.year >= 2018 => {
                let value = self.contents(call.arguments[1]);
                self.concrete(value).ty
            }
            [] => return Ok(Type::UINT),
            _ if !is_stored && result != Parameter::Template => {
                return Err(format!("'{name}' is not a template"));
            }
            [TemplateArgument::Type(qualified)] => qualified.ty,
            _ => return Err(format!("'{name}' takes one type as its template argument")),
        };
        if ty == Type::Error || ty != Type::Void && !self.complete(ty, call.span) {
            Ok(Type::Error)
        } else if ty.holds_object() || layout::size_of(ty).is_none() {
            Err(format!("a byte address buffer cannot hold '{ty}'"))
        } else if ty.leaf_count() > MAX_NUMBERS_IN_BYTES {
            self.diagnostics.limit(
                call.span,
                format!("'{name}' moves at most {MAX_NUMBERS_IN_BYTES} numbers at once"),
            );
            Ok(Type::Error)
        } else {
            self.compare_layouts(ty, call.span);
            Ok(ty)
        }
    }

    /// DXC lays out a struct here by the rules for storage buffers, although its `sizeof`
    /// does not. The name is that of a warning that `-WX` spares, as DXC compiles the shader.
    fn compare_layouts(&mut self, ty: Type<'a>, span: Span) {
        let rules = self.options.layout;
        if matches!(rules, Layout::Std | Layout::Relaxed)
            && !layout::agrees_with_std430(ty, rules == Layout::Relaxed)
        {
            let message = format!(
                "'{ty}' is packed in a byte address buffer, as in Direct3D and for 'sizeof'; \
                 DXC pads it unless it is given -fvk-use-dx-layout or -fvk-use-scalar-layout"
            );
            self.diagnostics.warn(IGNORED_FEATURES, span, message);
        }
    }

    fn apply_method(&mut self, call: &Call<'_, 'a>, template: Type<'a>) -> Node<'a> {
        let Call { object, signature, span, .. } = *call;
        let (of, name) = (object_of(object), signature.name);
        let given: Vec<_> = written(of, signature).take(call.arguments.len()).collect();
        let arguments = self.method_arguments(call, template);
        let result = match signature.result {
            Parameter::Template => template,
            other => self.parameter_type(of, other, span),
        };
        if of.is_pointer() {
            return self.pointee(object, span);
        } else if !of.is_supported() && !of.is_of_stage() {
            return self.refuse(span, format!("'{of}' is not supported"), result);
        } else if given.contains(&Parameter::Status) && !of.is_image() {
            let message = "Vulkan has a residency status only for textures and typed buffers";
            return self.refuse(span, message, result);
        }
        let Some(mut method) = signature.method else {
            return self.refuse(span, format!("'{name}' has no equivalent in Vulkan"), result);
        };
        match &mut method {
            Method::Sample { intrinsic, .. } | Method::GatherAtOffsets(intrinsic)
                if !can_sample(of, intrinsic) =>
            {
                return self
                    .fail(span, format!("'{name}' cannot read texels of type '{}'", of.element));
            }
            Method::Sample { intrinsic, is_clamped } => {
                *is_clamped = given.contains(&Parameter::Clamp);
                if takes_derivatives(intrinsic) {
                    self.require_stage(
                        span,
                        name,
                        &[Stage::Pixel, Stage::Compute, Stage::Mesh, Stage::Amplification],
                    );
                }
            }
            Method::EmitVertex | Method::RestartStrip => {
                self.require_stage(span, name, &[Stage::Geometry])
            }
            Method::LoadSubpass => self.require_stage(span, name, &[Stage::Pixel]),
            // Only the members that are used need be read, and nothing can write the buffer.
            Method::LoadElement if !of.is_writable() => {
                return self.node(Kind::Subscript(object, arguments[1].node()), result, span);
            }
            Method::RayQuery(spirv::Op::RayQueryInitializeKHR, _)
                if self.options.target_env < TargetEnv::Vulkan1_2 =>
            {
                return self.refuse(
                    span,
                    "a ray query needs -fspv-target-env=vulkan1.2 or later",
                    result,
                );
            }
            Method::Count(_) | Method::Append | Method::Consume => {
                self.features.has_counters = true
            }
            _ => {}
        }
        self.node(Kind::Method(method, self.arena.alloc_slice_copy(&arguments)), result, span)
    }

    /// The object, the converted arguments, and those that a call leaves out.
    fn method_arguments(&mut self, call: &Call<'_, 'a>, template: Type<'a>) -> Vec<Argument<'a>> {
        let (of, span) = (object_of(call.object), call.span);
        let mut arguments = vec![Argument::Value(call.object)];
        let mut given = call.arguments.iter().copied();
        for parameter in parameters(of, call.signature) {
            let node = match parameter {
                Parameter::Optional => continue,
                Parameter::Channel(channel) => {
                    Some(self.integer(channel.into(), Scalar::Uint, span))
                }
                _ if is_written(of, parameter) => given.next(),
                _ => None,
            };
            if let Some(node) = node {
                let argument = self.method_argument(of, parameter, node, template);
                arguments.push(argument);
            } else if parameter == Parameter::Offset {
                let zero = self.integer(0, Scalar::Int, span);
                let ty = self.parameter_type(of, parameter, span);
                arguments.push(Argument::Value(self.cast(zero, ty)));
            }
        }
        arguments
    }

    fn method_argument(
        &mut self,
        of: &'a Object<'a>,
        parameter: Parameter,
        node: Node<'a>,
        template: Type<'a>,
    ) -> Argument<'a> {
        let given = node.ty.scalar();
        let ty = match (parameter, node.ty) {
            (Parameter::Template, _) => template,
            (Parameter::Sampler(None), Type::Object(sampler)) if sampler.is_sampler() => node.ty,
            (Parameter::Paired, Type::Object(texture)) if texture.has_levels() => node.ty,
            (Parameter::Integer(bits), _) => {
                // The words of the buffer are unsigned, and a literal follows them unless it is negative.
                let is_literal = given == Some(Scalar::LiteralInt) && bits == 32;
                let is_negative = node.integer().is_some_and(|it| it < 0);
                let given = if is_literal && !is_negative { Some(Scalar::Uint) } else { given };
                Type::of(Scalar::integer(bits, !given.is_some_and(Scalar::is_unsigned)))
            }
            // Any number can take a size, and neither sign matters to an old value.
            (Parameter::Size, _) => Type::of(given.unwrap_or(Scalar::Uint)),
            (Parameter::Out(old), _) if old.is_integer() => {
                Type::of(Scalar::integer(old.bits(), node.ty.is_signed()))
            }
            _ => self.parameter_type(of, parameter, node.span),
        };
        match parameter {
            Parameter::Out(_) | Parameter::Size | Parameter::Status => {
                self.out_argument(node, ty, false)
            }
            _ => Argument::Value(self.convert(node, ty)),
        }
    }

    /// The type of a parameter or a result, where no argument decides it.
    fn parameter_type(&mut self, of: &'a Object<'a>, parameter: Parameter, span: Span) -> Type<'a> {
        let (axes, coordinates) = match of.family() {
            Family::Image(image) | Family::Feedback(image) => (image.axes(), image.coordinates()),
            _ => (1, 1),
        };
        match parameter {
            Parameter::Optional | Parameter::Void => Type::Void,
            Parameter::Number(scalar, shape) => Type::Numeric(scalar, shape),
            Parameter::Integer(bits) => Type::of(Scalar::integer(bits, true)),
            Parameter::Out(scalar) => Type::of(scalar),
            Parameter::Named(name) | Parameter::Sampler(Some(name)) => {
                self.object_type(name, None, span)
            }
            Parameter::Sampler(None) => self.object_type("SamplerState", None, span),
            Parameter::Paired => self.object_type("Texture2D", None, span),
            Parameter::Element => of.element,
            Parameter::Gathered => Type::vector(of.element.scalar().unwrap_or(of.channels().0), 4),
            Parameter::Coordinate => Type::vector(Scalar::Float, coordinates),
            Parameter::Direction => Type::vector(Scalar::Float, axes),
            Parameter::Position => {
                Type::vector(Scalar::Int, coordinates + u32::from(of.has_levels()))
            }
            Parameter::Offset => Type::vector(Scalar::Int, axes),
            Parameter::Clamp => Type::FLOAT,
            Parameter::Template
            | Parameter::Channel(_)
            | Parameter::Extents
            | Parameter::Size
            | Parameter::Status => Type::UINT,
        }
    }
}

#[derive(Clone, Copy)]
struct Call<'c, 'a> {
    object: Node<'a>,
    signature: &'static Signature,
    arguments: &'c [Node<'a>],
    span: Span,
}

/// The parameters of a signature, with a size for each of the object's extents.
fn parameters(of: &Object, signature: &Signature) -> impl Iterator<Item = Parameter> + use<> {
    let extents = of.image().map_or(0, |image| image.extents() + u32::from(image.is_multisampled));
    signature.parameters.iter().flat_map(move |&parameter| match parameter {
        Parameter::Extents => std::iter::repeat_n(Parameter::Size, extents as usize),
        other => std::iter::repeat_n(other, 1),
    })
}

/// Those that a call can have an argument for.
fn written(of: &Object, signature: &Signature) -> impl Iterator<Item = Parameter> {
    parameters(of, signature).filter(|&parameter| is_written(of, parameter))
}

fn is_written(of: &Object, parameter: Parameter) -> bool {
    match parameter {
        Parameter::Optional | Parameter::Channel(_) => false,
        Parameter::Sampler(_) => !of.is_combined(),
        Parameter::Offset => of.image().is_none_or(|image| image.dim != Dim::DimCube),
        _ => true,
    }
}

/// How many arguments a call may have.
fn counts(of: &Object, signature: &Signature) -> RangeInclusive<usize> {
    let required = parameters(of, signature).take_while(|&it| it != Parameter::Optional);
    required.filter(|&it| is_written(of, it)).count()..=written(of, signature).count()
}

/// The result of a comparison is a float, and no sampler reads 64-bit channels.
fn can_sample(of: &Object, intrinsic: &str) -> bool {
    let (scalar, _) = of.channels();
    intrinsic.starts_with("calculate")
        || scalar.bits() < 64 && (scalar.is_float() || !intrinsic.starts_with("samplecmp"))
}

fn takes_derivatives(intrinsic: &str) -> bool {
    matches!(intrinsic, "sample" | "samplebias" | "samplecmp" | "samplecmpbias")
        || intrinsic.starts_with("calculate")
}
