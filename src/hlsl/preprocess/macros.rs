//! `#define`: what a macro is, in a form that is quick to expand.

use std::cell::Cell;

use super::{Preprocessor, Result};
use crate::hlsl::source::Span;
use crate::hlsl::token::{Kind, Token};

const MAX_PARAMETERS: usize = 1024;

/// A macro whose replacement is computed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BuiltIn {
    Line,
    File,
    Counter,
    Pragma,
    HasInclude,
    /// Asks after an extension of clang's, of which we have only `hlsl_vk_buffer_pointer`.
    HasExtension,
}

const BUILT_INS: [(&str, BuiltIn); 11] = [
    ("__LINE__", BuiltIn::Line),
    ("__FILE__", BuiltIn::File),
    ("__COUNTER__", BuiltIn::Counter),
    ("_Pragma", BuiltIn::Pragma),
    ("__has_include", BuiltIn::HasInclude),
    ("__has_attribute", BuiltIn::HasExtension),
    ("__has_builtin", BuiltIn::HasExtension),
    ("__has_cpp_attribute", BuiltIn::HasExtension),
    ("__has_extension", BuiltIn::HasExtension),
    ("__has_feature", BuiltIn::HasExtension),
    ("__has_warning", BuiltIn::HasExtension),
];

#[derive(Default)]
pub struct Macro<'a> {
    /// The name in its definition.
    pub span: Span,
    /// `None` for a macro that is used without parentheses.
    pub parameter_count: Option<usize>,
    pub is_variadic: bool,
    pub body: &'a [Token<'a>],
    /// For each token of the body, the parameter that it names.
    pub parameters: &'a [Option<u16>],
    pub built_in: Option<BuiltIn>,
    /// Whether its replacement is being read, in which its name is not replaced.
    pub is_active: Cell<bool>,
}

impl Macro<'_> {
    /// Whether C allows the one to be defined after the other.
    fn is_like(&self, other: &Self) -> bool {
        let pairs = self.body.iter().zip(other.body).zip(self.parameters).enumerate();
        (self.parameter_count, self.is_variadic) == (other.parameter_count, other.is_variadic)
            && (self.parameters, self.built_in) == (other.parameters, other.built_in)
            && pairs.into_iter().all(|(index, ((a, b), parameter))| {
                (a.text == b.text || parameter.is_some())
                    && (a.follows_space == b.follows_space || index == 0)
            })
    }

    /// A `#` or `##` that lacks an operand, and what is wrong with it.
    fn stray_operator(&self) -> Option<(Span, &'static str)> {
        let mut ends = self.body.first().into_iter().chain(self.body.last());
        if let Some(paste) = ends.find(|token| token.text == "##") {
            return Some((paste.span, "'##' cannot start or end a macro"));
        }
        self.parameter_count?;
        let is_parameter = |index| matches!(self.parameters.get(index), Some(Some(_)));
        let mut tokens = self.body.iter().enumerate();
        let (_, hash) = tokens.find(|(index, it)| it.text == "#" && !is_parameter(index + 1))?;
        Some((hash.span, "'#' is not followed by a parameter of the macro"))
    }
}

impl<'a> Preprocessor<'a, '_> {
    pub(super) fn define_built_in_macros(&mut self) {
        for (name, built_in) in BUILT_INS {
            let is_call = !matches!(built_in, BuiltIn::Line | BuiltIn::File | BuiltIn::Counter);
            let definition = Macro {
                parameter_count: is_call.then_some(1),
                is_variadic: is_call,
                built_in: Some(built_in),
                ..Macro::default()
            };
            self.macros.insert(name, self.arena.alloc(definition));
        }
    }

    pub(super) fn define(&mut self, directive: Span) -> Result {
        let Some(name) = self.macro_name(directive)? else { return Ok(()) };
        let line = self.line()?;
        if name.text == "defined" {
            return self.error(name.span, "'defined' cannot be the name of a macro");
        }
        let (list, body) = match line.first() {
            Some(open) if open.text == "(" && !open.follows_space => {
                let Some(close) = line.iter().position(|token| token.text == ")") else {
                    return self.error(open.span, "this list of macro parameters is never closed");
                };
                (Some(&line[1..close]), &line[close + 1..])
            }
            _ => (None, &line[..]),
        };
        let Some(names) = self.parameter_names(list.unwrap_or_default(), name.span)? else {
            return Ok(());
        };
        let index = |token: &Token| names.iter().position(|&name| name == token.text);
        let parameters = body.iter().map(|token| index(token).map(|index| index as u16));
        let definition: &Macro = self.arena.alloc(Macro {
            span: name.span,
            parameter_count: list.map(|_| names.len()),
            is_variadic: list.and_then(<[_]>::last).is_some_and(|last| last.text == "..."),
            body: self.arena.alloc_slice_copy(body),
            parameters: self.arena.alloc_slice_fill_iter(parameters),
            ..Macro::default()
        });
        if let Some((span, message)) = definition.stray_operator() {
            return self.error(span, message);
        }
        if let Some(old) = self.macros.insert(name.text, definition)
            && !old.is_like(definition)
        {
            let message = format!("macro '{}' is redefined", name.text);
            match old.built_in {
                Some(_) => self.diagnostics.warn("builtin-macro-redefined", name.span, message),
                None => self
                    .diagnostics
                    .warn("macro-redefined", name.span, message)
                    .note(old.span, "the previous definition is here"),
            };
        }
        Ok(())
    }

    /// The names in a list of parameters, or `None` if it has been reported as wrong.
    fn parameter_names(&mut self, list: &[Token<'a>], span: Span) -> Result<Option<Vec<&'a str>>> {
        let mut names = Vec::new();
        let mut pieces = list.split(|it| it.text == ",").filter(|_| !list.is_empty()).peekable();
        while let Some(piece) = pieces.next() {
            let is_last = pieces.peek().is_none();
            let span = piece.first().map_or(span, |first| first.span);
            let name = match *piece {
                [Token { kind: Kind::Word, text, .. }] => text,
                [Token { text: "...", .. }] if is_last => "__VA_ARGS__",
                [Token { kind: Kind::Word, text, .. }, Token { text: "...", .. }] if is_last => {
                    text
                }
                _ => return self.error(span, "malformed list of macro parameters").map(|()| None),
            };
            if names.contains(&name) {
                let message = format!("the macro has two parameters called '{name}'");
                return self.error(span, message).map(|()| None);
            }
            if names.len() == MAX_PARAMETERS {
                return self
                    .limit(span, format!("a macro has more than {MAX_PARAMETERS} parameters"));
            }
            names.push(name);
        }
        Ok(Some(names))
    }
}
