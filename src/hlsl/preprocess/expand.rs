//! Replaces macros, by C's rules.
//!
//! A replacement is pushed on a stack of tokens, from which it is read again together with what
//! follows it. Its macro is active until a token below it is taken. A name that is read while its
//! macro is active is never replaced.

use std::ops::Range;

use smallvec::{SmallVec, smallvec};

use super::conditionals::truth;
use super::lexer::measure;
use super::macros::{BuiltIn, Macro};
use super::print::{quote, spell};
use super::{Preprocessor, Result, text_at};
use crate::hlsl::grow;
use crate::hlsl::source::Span;
use crate::hlsl::token::{Kind, Token};

/// How deep macro calls may lie in the arguments of others.
const MAX_DEPTH: u32 = 256;
/// The length of a token that `#` or `##` makes. Either can double it at each level of calls.
const MAX_TOKEN_BYTES: usize = 1 << 20;

/// The replacements that are being read.
#[derive(Default)]
pub struct Replacements<'a> {
    /// Last first.
    pending: Vec<Token<'a>>,
    /// Each with the number of pending tokens below its replacement, outermost first.
    active: Vec<(usize, &'a Macro<'a>)>,
    /// Set while an argument or a directive is expanded by itself.
    floor: Option<Floor>,
    depth: u32,
    pub is_in_condition: bool,
}

/// The lengths of the two stacks, below which nothing is taken.
#[derive(Clone, Copy, Default)]
struct Floor {
    pending: usize,
    active: usize,
}

/// The arguments of a call, as ranges of one list.
#[derive(Default)]
struct Arguments<'a> {
    tokens: Vec<Token<'a>>,
    ranges: SmallVec<[Range<usize>; 4]>,
}

impl<'a> Arguments<'a> {
    fn get(&self, index: u16) -> &[Token<'a>] {
        &self.tokens[self.ranges[usize::from(index)].clone()]
    }
}

impl<'a> Preprocessor<'a, '_> {
    /// Appends all tokens that are left to `output`, with their macros replaced.
    pub(super) fn expand_all(&mut self, output: &mut Vec<Token<'a>>) -> Result {
        loop {
            if self.replacements.floor.is_none() && self.replacements.active.is_empty() {
                self.take_plain_tokens(output);
            }
            let Some(mut token) = self.next_unexpanded()? else { return Ok(()) };
            if token.kind != Kind::Word || token.is_inert {
                output.push(token);
                continue;
            }
            match self.macros.get(token.text) {
                Some(definition) if definition.is_active.get() => token.is_inert = true,
                Some(&definition) if definition.parameter_count.is_none() || self.opens_call() => {
                    self.replace(token, definition)?;
                    continue;
                }
                None if self.replacements.is_in_condition
                    && self.replacements.depth == 1
                    && token.text == "defined" =>
                {
                    token = self.answer_defined(token)?;
                }
                _ => {}
            }
            output.push(token);
        }
    }

    /// `tokens` with their macros replaced, as if nothing followed them.
    pub(super) fn expand_alone(&mut self, tokens: &[Token<'a>]) -> Result<Vec<Token<'a>>> {
        if self.replacements.depth == MAX_DEPTH {
            let span = tokens.first().map(|first| first.span).unwrap_or_default();
            return self.limit(span, format!("macro calls nest more than {MAX_DEPTH} deep"));
        }
        let Replacements { pending, active, floor, depth, .. } = &mut self.replacements;
        let outer = floor.replace(Floor { pending: pending.len(), active: active.len() });
        pending.extend(tokens.iter().rev());
        *depth += 1;
        let mut output = Vec::with_capacity(tokens.len());
        grow(|| self.expand_all(&mut output))?;
        self.replacements.depth -= 1;
        self.replacements.floor = outer;
        Ok(output)
    }

    pub(super) fn next_unexpanded(&mut self) -> Result<Option<Token<'a>>> {
        let Replacements { pending, active, floor, .. } = &mut self.replacements;
        let bottom = floor.unwrap_or_default();
        while let Some(&(height, definition)) = active[bottom.active..].last()
            && height >= pending.len()
        {
            definition.is_active.set(false);
            active.pop();
        }
        match floor {
            _ if pending.len() > bottom.pending => Ok(pending.pop()),
            Some(_) => Ok(None),
            None => self.next_in_files(),
        }
    }

    fn opens_call(&self) -> bool {
        let Replacements { pending, floor, .. } = &self.replacements;
        match pending[floor.unwrap_or_default().pending..].last() {
            Some(next) => next.text == "(",
            None if floor.is_some() => false,
            None => self.frames.last().is_some_and(|frame| frame.lexer.peek() == Some(b'(')),
        }
    }

    /// Takes any arguments after `name`, and pushes the replacement.
    fn replace(&mut self, mut name: Token<'a>, definition: &'a Macro<'a>) -> Result {
        let Some(arguments) = self.arguments(&mut name, definition)? else { return Ok(()) };
        let mut replacement = match definition.built_in {
            Some(built_in) => Vec::from_iter(self.compute(built_in, name, &arguments.tokens)?),
            None => self.substitute(name, definition, &arguments)?,
        };
        self.charge(name.span, 1, 0)?;
        if let Some(first) = replacement.first_mut() {
            first.follows_space = name.follows_space;
        }
        let Replacements { pending, active, .. } = &mut self.replacements;
        definition.is_active.set(true);
        active.push((pending.len(), definition));
        pending.extend(replacement.iter().rev());
        Ok(())
    }

    /// Extends the span of `name` over its arguments. `None` means that their number is wrong.
    fn arguments(
        &mut self,
        name: &mut Token<'a>,
        definition: &Macro<'a>,
    ) -> Result<Option<Arguments<'a>>> {
        let mut arguments = Arguments::default();
        let Some(count) = definition.parameter_count else { return Ok(Some(arguments)) };
        let Arguments { tokens, ranges } = &mut arguments;
        self.next_unexpanded()?;
        let (mut start, mut depth) = (0, 0_usize);
        let close = loop {
            let Some(mut token) = self.next_unexpanded()? else {
                let message = format!("the call of macro '{}' is never closed", name.text);
                return self.fatal(name.span, message);
            };
            let takes_the_rest = definition.is_variadic && ranges.len() + 1 == count;
            match token.text {
                ")" if depth == 0 => break token.span,
                "," if depth == 0 && !takes_the_rest => {
                    ranges.push(std::mem::replace(&mut start, tokens.len())..tokens.len());
                    continue;
                }
                "(" => depth += 1,
                ")" => depth -= 1,
                text if token.kind == Kind::Word && !self.replacements.active.is_empty() => {
                    token.is_inert |= self.macros.get(text).is_some_and(|it| it.is_active.get());
                }
                _ => {}
            }
            tokens.push(token);
        };
        name.span = name.span.to(close);
        self.charge(name.span, tokens.len(), 0)?;
        if count > 0 || !tokens.is_empty() || !ranges.is_empty() {
            ranges.push(start..tokens.len());
        }
        if definition.is_variadic && ranges.len() + 1 == count {
            ranges.push(0..0);
        }
        if ranges.len() == count {
            return Ok(Some(arguments));
        }
        let (how, given) = (if ranges.len() < count { "few" } else { "many" }, ranges.len());
        let message = format!("too {how} arguments for macro '{}': {given} for {count}", name.text);
        self.diagnostics.error(name.span, message).note(definition.span, "it is defined here");
        if self.diagnostics.is_full() { Err(super::Stop) } else { Ok(None) }
    }

    /// The body of the macro with `arguments` put in, and `#` and `##` applied.
    fn substitute(
        &mut self,
        name: Token<'a>,
        definition: &Macro<'a>,
        arguments: &Arguments<'a>,
    ) -> Result<Vec<Token<'a>>> {
        let Macro { body, parameters, .. } = *definition;
        let places = self.sources.expand(name.text, body, name.span);
        let mut expanded: SmallVec<[Option<Vec<Token>>; 4]> =
            smallvec![None; arguments.ranges.len()];
        let mut output = Vec::with_capacity(body.len());
        // Where the operands of the current chain of `##` start in the output.
        let mut chain_start = 0;
        let (mut index, mut is_pasted) = (0, false);
        while let Some(&token) = body.get(index) {
            let token = Token { span: places.token(index), ..token };
            let is_quoted = token.text == "#" && definition.parameter_count.is_some();
            index += usize::from(is_quoted);
            let parameter = parameters[index];
            let pastes_next = text_at(body, index + 1) == "##";
            index += 1 + usize::from(pastes_next);

            let start = output.len();
            let is_verbatim =
                (is_pasted || pastes_next) && !self.options.has_legacy_macro_expansion;
            match parameter {
                Some(parameter) if is_quoted => {
                    let text =
                        self.make_text(name.span, &quote(&spell(arguments.get(parameter))))?;
                    output.push(Token { kind: Kind::String, text, ..token });
                }
                Some(parameter) if is_verbatim => output.extend(arguments.get(parameter)),
                Some(parameter) => match &mut expanded[usize::from(parameter)] {
                    Some(tokens) => output.extend(&*tokens),
                    slot => {
                        output.extend(&*slot.insert(self.expand_alone(arguments.get(parameter))?))
                    }
                },
                None => output.push(token),
            }
            let bytes = output[start..].iter().map(|token| token.text.len()).sum();
            self.charge(name.span, (output.len() - start).max(1), bytes)?;
            if let Some(first) = output.get_mut(start) {
                first.follows_space = token.follows_space;
            }

            if !is_pasted {
                chain_start = start;
            } else if chain_start < start {
                let is_last = |parameter| usize::from(parameter) + 1 == arguments.ranges.len();
                let is_rest = definition.is_variadic && parameter.is_some_and(is_last);
                self.paste(&mut output, start, is_rest, token.span)?;
            }
            is_pasted = pastes_next;
        }
        Ok(output)
    }

    /// Joins the token at `right` to the one before it. Two that make no single token stay apart,
    /// as with Microsoft's compilers, and `, ## __VA_ARGS__` loses its comma if nothing follows.
    fn paste(
        &mut self,
        tokens: &mut Vec<Token<'a>>,
        right: usize,
        is_rest: bool,
        span: Span,
    ) -> Result {
        let left = tokens[right - 1];
        let Some(&Token { text, .. }) = tokens.get(right) else {
            tokens.truncate(right - usize::from(is_rest && left.text == ","));
            return Ok(());
        };
        let text = self.make_text(span, &[left.text, text].concat())?;
        let (kind, length) = measure(text.as_bytes());
        if length == text.len() {
            tokens[right - 1] = Token { kind, text, span, is_inert: false, ..left };
            tokens.remove(right);
        }
        Ok(())
    }

    fn make_text(&mut self, span: Span, text: &str) -> Result<&'a str> {
        if text.len() > MAX_TOKEN_BYTES {
            let most = MAX_TOKEN_BYTES >> 20;
            return self.limit(span, format!("a macro makes a token of more than {most} MiB"));
        }
        self.charge(span, 0, text.len())?;
        Ok(self.arena.alloc_str(text))
    }

    fn compute(
        &mut self,
        built_in: BuiltIn,
        name: Token<'a>,
        operand: &[Token<'a>],
    ) -> Result<Option<Token<'a>>> {
        let (kind, text) = match built_in {
            BuiltIn::Line => (Kind::Number, self.sources.position(name.span).1.to_string()),
            BuiltIn::File => (Kind::String, quote(self.sources.position(name.span).0)),
            BuiltIn::Counter => {
                self.counter += 1;
                (Kind::Number, (self.counter - 1).to_string())
            }
            BuiltIn::Pragma => return self.pragma_operator(name, operand),
            BuiltIn::HasInclude => return Ok(Some(truth(name, self.has_include(name, operand)?))),
            BuiltIn::HasExtension => {
                let is_pointers =
                    matches!(operand, [only] if only.text == "hlsl_vk_buffer_pointer");
                let asks_feature = matches!(name.text, "__has_feature" | "__has_extension");
                return Ok(Some(truth(name, asks_feature && is_pointers)));
            }
        };
        Ok(Some(Token { kind, text: self.make_text(name.span, &text)?, ..name }))
    }
}
