//! What the stages that work on whole primitives share: geometry, hull, domain and mesh.
//!
//! Each has its execution modes from attributes that take a word or a number, which this reads.

use spirv::ExecutionMode;

use crate::hlsl::check::Checker;
use crate::hlsl::profile::Stage;
use crate::hlsl::tree::{Definition, Function};
use crate::hlsl::types::Declared;

/// The words that an attribute takes.
pub(super) type Choices = &'static [(&'static str, Option<ExecutionMode>)];

/// The execution modes that take a number.
pub(super) type Counts = Vec<(ExecutionMode, u32)>;

impl<'a> Checker<'a, '_> {
    /// Adds the stage's modes to `modes`, and gives those that take a number. `None` after an error.
    pub(super) fn describe_primitives(
        &mut self,
        function: &'a Function<'a>,
        definition: &'a Definition<'a>,
        stage: Stage,
        modes: &mut Vec<ExecutionMode>,
    ) -> Option<Counts> {
        let errors = self.diagnostics.error_count();
        let counts = match stage {
            Stage::Geometry => self.describe_geometry(definition, modes),
            Stage::Hull => self.describe_hull(function, definition, modes),
            Stage::Domain => self.describe_domain(definition, modes),
            Stage::Mesh => self.describe_mesh(definition, modes),
            _ => Some(Vec::new()),
        };
        counts.filter(|_| self.diagnostics.error_count() == errors)
    }

    pub(super) fn required(&mut self, declared: &Declared, name: &str) {
        if declared.attribute(name).is_none() {
            self.diagnostics
                .error(declared.span, format!("'{}' needs the attribute '{name}'", declared.name));
        }
    }

    pub(super) fn count(&mut self, declared: &Declared, name: &str, most: u32) -> Option<u32> {
        let attribute = declared.attribute(name)?;
        let count = attribute.integer(0).filter(|it| (1..=most).contains(it));
        if count.is_none() {
            self.diagnostics.error(attribute.span, format!("'{name}' must be from 1 to {most}"));
        }
        count
    }

    /// Adds the mode that an attribute chooses, and gives the position of its word.
    pub(super) fn choice(
        &mut self,
        declared: &Declared,
        name: &str,
        choices: Choices,
        modes: &mut Vec<ExecutionMode>,
    ) -> Option<usize> {
        let attribute = declared.attribute(name)?;
        let word = attribute.text(0)?;
        let position = choices.iter().position(|it| it.0.eq_ignore_ascii_case(word));
        match position {
            Some(position) => modes.extend(choices[position].1),
            None => {
                let words: Vec<_> = choices.iter().map(|it| it.0).collect();
                let message =
                    format!("in Vulkan '{name}' is one of {}, not '{word}'", words.join(", "));
                self.diagnostics.error(attribute.span, message);
            }
        }
        position
    }
}
