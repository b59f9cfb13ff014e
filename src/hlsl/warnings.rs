//! Which warnings are shown, and which are errors: `-W` flags and `#pragma dxc diagnostic`.
//!
//! The settings form a tree, in which each refines its parent, so that `push` and `pop` only move a
//! cursor. The preprocessor marks which setting is in force wherever that changes in a file.

use std::collections::BTreeMap;

/// The groups of DXC's that hold others.
const GROUPS: [(&str, &[&str]); 4] = [
    (
        "conversion",
        &[
            "bool-conversion",
            "constant-conversion",
            "enum-conversion",
            "float-conversion",
            "literal-conversion",
            "shorten-64-to-32",
            "sign-conversion",
        ],
    ),
    ("unused", &["unused-value", "unused-comparison", "unused-result"]),
    ("unused-value", &["unused-comparison", "unused-result"]),
    (
        "parentheses",
        &[
            "bitwise-op-parentheses",
            "dangling-else",
            "logical-not-parentheses",
            "logical-op-parentheses",
            "parentheses-equality",
            "shift-op-parentheses",
        ],
    ),
];

/// The warning for what is accepted and has no effect.
pub const IGNORED_FEATURES: &str = "vk-ignored-features";

/// The warnings that DXC's `-WX` leaves as they are.
const NEVER_ERRORS: [&str; 3] = ["#pragma-messages", "vk-emulated-features", IGNORED_FEATURES];

/// Those that are errors unless a flag or a pragma names them.
const ERRORS_BY_DEFAULT: [&str; 1] = ["return-type"];

/// What becomes of a warning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Ignored,
    Warning,
    Error,
}

/// An index into [`Warnings::settings`]. `None` leaves every warning as it is.
type Cursor = Option<usize>;

struct Setting<'a> {
    parent: Cursor,
    group: &'a str,
    /// `None` shows the group, at the level that `-WX` decides.
    level: Option<Level>,
}

#[derive(Default)]
pub struct Warnings<'a> {
    settings: Vec<Setting<'a>>,
    current: Cursor,
    pushed: Vec<Cursor>,
    /// What is in force from each place on.
    marks: BTreeMap<u32, Cursor>,
    are_errors: bool,
    are_hidden: bool,
}

impl<'a> Warnings<'a> {
    /// Each of `flags` is what follows a `-W`.
    pub fn new(flags: impl Iterator<Item = &'a str>) -> Self {
        let mut warnings = Self::default();
        for flag in flags {
            let (is_on, name) = flag.strip_prefix("no-").map_or((true, flag), |name| (false, name));
            match (name, name.strip_prefix("error=")) {
                ("error", _) => warnings.are_errors = is_on,
                ("warnings", _) => warnings.are_hidden = !is_on,
                (_, Some(group)) if is_on => warnings.set(group, Some(Level::Error)),
                (_, Some(group)) => warnings.set(group, Some(Level::Warning)),
                (group, None) => warnings.set(group, (!is_on).then_some(Level::Ignored)),
            }
        }
        warnings.mark(0);
        warnings
    }

    pub fn set(&mut self, group: &'a str, level: Option<Level>) {
        self.settings.push(Setting { parent: self.current, group, level });
        self.current = Some(self.settings.len() - 1);
    }

    pub fn push(&mut self) {
        self.pushed.push(self.current);
    }

    /// Returns whether there was a `push` to undo.
    pub fn pop(&mut self) -> bool {
        self.pushed.pop().map(|cursor| self.current = cursor).is_some()
    }

    /// Puts the current setting in force from `place` on.
    pub fn mark(&mut self, place: u32) {
        self.marks.insert(place, self.current);
    }

    /// What becomes of the warning called `name` at `place`.
    pub fn level(&self, name: &str, place: u32) -> Level {
        let cursor = self.marks.range(..=place).next_back().and_then(|(_, &cursor)| cursor);
        let chain = std::iter::successors(cursor, |&index| self.settings[index].parent);
        let setting = chain.map(|index| &self.settings[index]).find(|it| holds(it.group, name));
        match setting.and_then(|setting| setting.level) {
            None if ERRORS_BY_DEFAULT.contains(&name) => Level::Error,
            _ if self.are_hidden => Level::Ignored,
            Some(level) => level,
            None if self.are_errors && !NEVER_ERRORS.contains(&name) => Level::Error,
            None => Level::Warning,
        }
    }
}

fn holds(group: &str, name: &str) -> bool {
    group == name
        || group == "everything"
        || GROUPS.iter().any(|(outer, inner)| *outer == group && inner.contains(&name))
}
