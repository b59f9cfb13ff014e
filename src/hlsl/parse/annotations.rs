//! Parses attributes, and what follows a colon after a declarator: semantics, `register` and
//! `packoffset`.

use super::lexemes::Symbol;
use super::scopes::{Meaning, Wanted};
use super::{List, Parsed, Parser};
use crate::hlsl::syntax::{Annotations, Attribute, Name, PackOffset, Register};

impl<'a> Parser<'a, '_> {
    pub(super) fn attributes(&mut self) -> Parsed<&'a [Attribute<'a>]> {
        self.more_attributes(&[])
    }

    /// `earlier`, and the attributes that come next.
    pub(super) fn more_attributes(
        &mut self,
        earlier: &'a [Attribute<'a>],
    ) -> Parsed<&'a [Attribute<'a>]> {
        if !self.at(Symbol::OpenBracket) {
            return Ok(earlier);
        }
        let mut attributes = List::from_slice(earlier);
        while self.at(Symbol::OpenBracket) {
            self.bracketed(|parser| match parser.peek() {
                Symbol::CloseBracket => Ok(()),
                Symbol::OpenBracket => parser.bracketed(|parser| {
                    loop {
                        if parser.next().is_word {
                            attributes.push(parser.attribute()?);
                        }
                        if !parser.eat(Symbol::Comma) {
                            return Ok(());
                        }
                    }
                }),
                _ => parser.attribute().map(|attribute| attributes.push(attribute)),
            })?;
        }
        Ok(self.keep_all(&attributes))
    }

    /// Likewise after a name, where single brackets are an array's.
    pub(super) fn trailing_attributes(
        &mut self,
        earlier: &'a [Attribute<'a>],
    ) -> Parsed<&'a [Attribute<'a>]> {
        match self.ahead(1).symbol {
            Symbol::OpenBracket => self.more_attributes(earlier),
            _ => Ok(earlier),
        }
    }

    fn attribute(&mut self) -> Parsed<Attribute<'a>> {
        let first = self.attribute_name()?;
        let (scope, name) = match self.eat(Symbol::Scope) {
            true => (Some(first.text), self.attribute_name()?),
            false => (None, first),
        };
        let arguments = if self.at(Symbol::OpenParenthesis) { self.arguments()? } else { &[] };
        Ok(Attribute { scope, name, arguments, span: self.span_from(first.span) })
    }

    /// It may be a keyword.
    fn attribute_name(&mut self) -> Parsed<Name<'a>> {
        if self.next().is_word { Ok(self.advance().name()) } else { self.expected("an attribute") }
    }

    /// It stops before a colon that starts anything else, such as the width of a bitfield.
    pub(super) fn annotations(&mut self) -> Parsed<Annotations<'a>> {
        let mut annotations = Annotations::default();
        let mut registers = List::new();
        while self.at(Symbol::Colon) {
            let word = *self.ahead(1);
            if !matches!(word.symbol, Symbol::Register | Symbol::PackOffset | Symbol::Word) {
                break;
            }
            self.position += 2;
            match word.symbol {
                Symbol::Register => {
                    let register = self.parenthesized(word.text, Self::register)?;
                    registers.push(Register { span: self.span_from(word.span), ..register });
                }
                Symbol::PackOffset => {
                    let bytes = self.parenthesized(word.text, Self::pack_offset)?;
                    let span = self.span_from(word.span);
                    if annotations.pack_offset.get_or_insert(PackOffset { bytes, span }).bytes
                        != bytes
                    {
                        let message = "only the first 'packoffset' is used";
                        self.diagnostics.warn("packoffset-override", span, message);
                    }
                }
                _ if matches!(word.text, "read" | "write") => {
                    self.parenthesized(word.text, Self::skip_payload_stages)?;
                }
                _ => {
                    self.check_semantic(word.name())?;
                    annotations.semantic.get_or_insert(word.name());
                }
            }
        }
        annotations.registers = self.keep_all(&registers);
        Ok(annotations)
    }

    fn check_semantic(&mut self, Name { text, span }: Name<'a>) -> Parsed<()> {
        if self.at(Symbol::OpenParenthesis) {
            return self.fail(span, format!("expected 'register' or 'packoffset', found '{text}'"));
        }
        if self.scopes.look_up(text, Wanted::Anything) == Meaning::Integer {
            let message = format!(
                "'{text}' is read as a semantic; the width of a bitfield would be '({text})'"
            );
            self.diagnostics.warn("semantic-identifier-collision", span, message);
        }
        Ok(())
    }

    /// The stages that may access a field of a ray's payload, which only matter to DXIL.
    fn skip_payload_stages(&mut self) -> Parsed<()> {
        while self.at(Symbol::Word) {
            if !matches!(self.next().text, "caller" | "anyhit" | "closesthit" | "miss") {
                return self.expected("'caller', 'anyhit', 'closesthit' or 'miss'");
            }
            self.advance();
            self.eat(Symbol::Comma);
        }
        Ok(())
    }

    fn register(&mut self) -> Parsed<Register> {
        let mut word = self.name("a register")?;
        let mut register = Register { slot: None, space: None, span: word.span };
        if is_profile(word.text) {
            self.expect(Symbol::Comma, "',' after the profile")?;
            word = self.name("a register")?;
        }
        if !word.text.starts_with("space") {
            register.slot = Some(self.slot(word, "bcistu", "'b', 'c', 'i', 's', 't' or 'u'")?);
            // DXC leaves the offset in `t0[2]` out of a Vulkan binding.
            if self.at(Symbol::OpenBracket) {
                self.bracketed(Self::conditional)?;
            }
            if !self.eat(Symbol::Comma) {
                return Ok(register);
            }
            word = self.name("a space")?;
        }
        register.space = word.text.strip_prefix("space").and_then(|number| number.parse().ok());
        if register.space.is_none() {
            return self.fail(
                word.span,
                format!("expected a space such as 'space1', found '{}'", word.text),
            );
        }
        Ok(register)
    }

    /// The class and number in a word such as `t3`. `classes` are allowed, and `listed` in messages.
    fn slot(&mut self, word: Name, classes: &str, listed: &str) -> Parsed<(char, u32)> {
        let mut characters = word.text.chars();
        let class = characters.next().unwrap_or_default().to_ascii_lowercase();
        if !classes.contains(class) {
            return self
                .fail(word.span, format!("the register '{}' must start with {listed}", word.text));
        }
        match characters.as_str() {
            "" => Ok((class, 0)),
            digits => digits.parse().map(|number| (class, number)).or_else(|_| {
                self.fail(word.span, format!("'{digits}' is not the number of a register"))
            }),
        }
    }

    /// The offset in bytes.
    fn pack_offset(&mut self) -> Parsed<u32> {
        let word = self.name("a register such as 'c0'")?;
        let (_, register) = self.slot(word, "c", "'c'")?;
        let mut component = 0;
        if self.eat(Symbol::Dot) {
            component = match self.next().text {
                "x" | "r" => 0,
                "y" | "g" => 1,
                "z" | "b" => 2,
                "w" | "a" => 3,
                _ => return self.expected("'x', 'y', 'z' or 'w'"),
            };
            self.advance();
        }
        match register.checked_mul(16) {
            Some(bytes) => Ok(bytes + 4 * component),
            None => self.fail(word.span, "the offset is too large"),
        }
    }
}

/// Whether `word` looks like `ps` or `ps_5_0`.
fn is_profile(word: &str) -> bool {
    matches!(word, "vs" | "ps" | "gs" | "hs" | "ds" | "cs")
        || (word.contains('_')
            && word.contains(|digit: char| digit.is_ascii_digit())
            && !word.contains(|letter: char| letter.is_ascii_uppercase()))
}
