//! Skips the syntax of Direct3D's effect framework, which DXC accepts and ignores with a warning.

use super::lexemes::Symbol;
use super::{Parsed, Parser};

impl Parser<'_, '_> {
    fn warn_of_effect(&mut self, message: &str) {
        self.diagnostics.warn("effects-syntax", self.next().span, message);
    }

    /// `technique Name <annotations> { passes }`.
    pub(super) fn skip_technique(&mut self) -> Parsed<()> {
        self.warn_of_effect("the effect's technique is ignored");
        self.skip_through_braces()
    }

    /// `sampler_state { states }`.
    pub(super) fn skip_sampler_state(&mut self) -> Parsed<()> {
        self.warn_of_effect("the effect's 'sampler_state' is ignored");
        self.skip_through_braces()
    }

    /// The value of an effect's object, such as `compile vs_2_0 main()`.
    pub(super) fn skip_effect_initializer(&mut self) -> Parsed<()> {
        self.warn_of_effect("the effect's object is ignored");
        loop {
            match self.peek() {
                Symbol::Semicolon | Symbol::CloseBrace | Symbol::End => return Ok(()),
                Symbol::OpenBrace => self.skip_braces()?,
                _ => self.position += 1,
            }
        }
    }

    /// Braces right after the name of a variable.
    pub(super) fn skip_state_block(&mut self) -> Parsed<()> {
        self.warn_of_effect("the effect's state block is ignored; an initialiser needs '='");
        self.skip_braces()
    }

    /// `< string label = "Fog"; >`, if it comes next.
    pub(super) fn skip_effect_annotations(&mut self) -> Parsed<()> {
        if !self.at(Symbol::LESS) {
            return Ok(());
        }
        self.warn_of_effect("the effect's annotations are ignored");
        self.skip_angles()
    }

    fn skip_angles(&mut self) -> Parsed<()> {
        let opening = self.advance();
        while !self.peek().closes_angle() && !self.at(Symbol::End) {
            while !matches!(self.advance().symbol, Symbol::Semicolon | Symbol::End) {}
        }
        self.close(opening)
    }

    fn skip_through_braces(&mut self) -> Parsed<()> {
        while !self.at(Symbol::OpenBrace) {
            match self.peek() {
                Symbol::LESS => self.skip_angles()?,
                Symbol::Semicolon | Symbol::CloseBrace | Symbol::End => {
                    return self.expected("'{'");
                }
                _ => self.position += 1,
            }
        }
        self.skip_braces()
    }
}
