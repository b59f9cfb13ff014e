//! Evaluates attributes, and holds each against the arguments that it takes.

use super::Checker;
use crate::hlsl::constant::Number;
use crate::hlsl::diagnostics::describe_count;
use crate::hlsl::syntax::{self, Expression};
use crate::hlsl::tree::Kind;
use crate::hlsl::types::{Attribute, AttributeArgument, Type};

/// Each attribute, with a letter for each argument: `i` for an integer, `f` for any number and `s`
/// for a string. Those in upper case may be left out, and a `*` repeats the last.
const KNOWN: &[(&str, &str)] = &[
    ("allow_uav_condition", ""),
    ("branch", ""),
    ("call", ""),
    ("clipplanes", ""),
    ("domain", "s"),
    ("earlydepthstencil", ""),
    ("experimental", "ss"),
    ("fastopt", ""),
    ("flatten", ""),
    ("forcecase", ""),
    ("instance", "i"),
    ("loop", ""),
    ("maxtessfactor", "f"),
    ("maxvertexcount", "i"),
    ("noinline", ""),
    ("numthreads", "iii"),
    ("outputcontrolpoints", "i"),
    ("outputtopology", "s"),
    ("partitioning", "s"),
    ("patchconstantfunc", "s"),
    ("raypayload", ""),
    ("rootsignature", "s"),
    ("shader", "s"),
    ("unroll", "I"),
    ("waveopsincludehelperlanes", ""),
    ("wavesize", "iII"),
    ("vk::binding", "iI"),
    ("vk::builtin", "s"),
    ("vk::combinedimagesampler", ""),
    ("vk::constant_id", "i"),
    ("vk::counter_binding", "i"),
    ("vk::depth_unchanged", ""),
    ("vk::early_and_late_tests", ""),
    ("vk::ext_builtin_input", "i"),
    ("vk::ext_builtin_output", "i"),
    ("vk::ext_capability", "i"),
    ("vk::ext_decorate", "iI*"),
    ("vk::ext_decorate_id", "iI*"),
    ("vk::ext_decorate_string", "isS*"),
    ("vk::ext_extension", "s"),
    ("vk::ext_instruction", "iS"),
    ("vk::ext_literal", ""),
    ("vk::ext_reference", ""),
    ("vk::ext_storage_class", "i"),
    ("vk::ext_type_def", "ii"),
    ("vk::image_format", "s"),
    ("vk::index", "i"),
    ("vk::input_attachment_index", "i"),
    // Any two pointers may alias already.
    ("vk::aliased_pointer", ""),
    ("vk::location", "i"),
    ("vk::offset", "i"),
    ("vk::post_depth_coverage", ""),
    ("vk::push_constant", ""),
    ("vk::shader_record_ext", ""),
    ("vk::shader_record_nv", ""),
    ("vk::spvexecutionmode", "i"),
    ("vk::stencil_ref_greater_equal_back", ""),
    ("vk::stencil_ref_greater_equal_front", ""),
    ("vk::stencil_ref_less_equal_back", ""),
    ("vk::stencil_ref_less_equal_front", ""),
    ("vk::stencil_ref_unchanged_back", ""),
    ("vk::stencil_ref_unchanged_front", ""),
];

/// The starts of the names of attributes that change a module, and that cannot be compiled.
const UNSUPPORTED: [&str; 1] = ["node"];

impl<'a> Checker<'a, '_> {
    pub(super) fn attributes(
        &mut self,
        attributes: &[syntax::Attribute<'a>],
    ) -> &'a [Attribute<'a>] {
        let evaluated: Vec<_> = attributes.iter().filter_map(|it| self.attribute(it)).collect();
        evaluated.iter().for_each(|&it| self.note_requirement(it));
        self.arena.alloc_slice_copy(&evaluated)
    }

    fn attribute(&mut self, attribute: &syntax::Attribute<'a>) -> Option<Attribute<'a>> {
        let syntax::Attribute { scope, name, arguments, span } = *attribute;
        let written =
            scope.map_or_else(|| name.text.to_owned(), |scope| format!("{scope}::{}", name.text));
        let lower = written.to_ascii_lowercase();
        let Some(&(name, letters)) = KNOWN.iter().find(|(name, _)| *name == lower) else {
            if UNSUPPORTED.iter().any(|start| lower.starts_with(start)) {
                self.refuse(
                    span,
                    format!("the attribute '{written}' is not supported"),
                    Type::Void,
                );
            } else {
                self.diagnostics.warn(
                    "unknown-attributes",
                    span,
                    format!("unknown attribute '{written}' ignored"),
                );
            }
            return None;
        };
        let repeated = letters.strip_suffix('*').map(|own| {
            let extra = arguments.len().saturating_sub(own.len());
            own.to_owned() + &own[own.len() - 1..].repeat(extra)
        });
        let letters = repeated.as_deref().unwrap_or(letters);
        let counts = letters.bytes().filter(u8::is_ascii_lowercase).count()..=letters.len();
        // The planes of Direct3D 9 have no meaning in Vulkan.
        if !counts.contains(&arguments.len()) && name != "clipplanes" {
            let expected = describe_count(&counts, "argument");
            self.diagnostics.error(span, format!("the attribute '{written}' takes {expected}"));
            return None;
        }
        let values = arguments.iter().zip(letters.bytes());
        let values = values.map(|(argument, letter)| {
            self.attribute_argument(argument, letter.to_ascii_lowercase(), &written)
        });
        let values: Vec<_> = values.collect::<Option<_>>()?;
        Some(Attribute { name, arguments: self.arena.alloc_slice_copy(&values), span })
    }

    fn attribute_argument(
        &mut self,
        argument: &Expression<'a>,
        letter: u8,
        name: &str,
    ) -> Option<AttributeArgument<'a>> {
        let node = self.expression(argument);
        let initial = node.variable().and_then(|it| it.initializer.get()).unwrap_or(&node);
        let expected = match (letter, initial.kind, node.constant()) {
            _ if node.ty == Type::Error => return None,
            (b's', Kind::String(text), _) => return Some(AttributeArgument::Text(text)),
            (b's', ..) => "a string",
            (b'f', _, Some(&[Number::Float(value)])) => {
                return Some(AttributeArgument::Integer(value as i64));
            }
            (_, _, Some(&[Number::Int(value @ 0..=0xFFFF_FFFF)])) => {
                return Some(AttributeArgument::Integer(value));
            }
            (b'i', _, Some(&[Number::Float(value @ 0.0..)])) if value.fract() == 0.0 => {
                return Some(AttributeArgument::Integer((value as u32).into()));
            }
            (b'f', ..) => "a constant number",
            _ => "a constant integer that is not negative",
        };
        self.diagnostics
            .error(argument.span, format!("the attribute '{name}' needs {expected} here"));
        None
    }
}
