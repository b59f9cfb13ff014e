//! Collects the front end's errors and warnings, and turns them into the library's [`Diagnostic`]s.
//!
//! A stage records only a span and a message, and reports every warning. Which warnings are shown,
//! and all lines, excerpts and chains, are worked out at the end.

use std::ops::RangeInclusive;

use rustc_hash::FxHashSet;

use super::source::{Sources, Span};
use super::warnings::{Level, Warnings};
use crate::diagnostic::{Code, Diagnostic, Note, Severity};

/// Later errors mostly follow from earlier ones.
const MAX_ERRORS: usize = 20;
const MAX_WARNINGS: usize = 1000;
/// Of a longer chain of macros or includes, only both ends are shown.
const MAX_CHAIN: usize = 8;

/// An error or a warning.
#[derive(Clone, Debug)]
pub struct Entry {
    pub span: Span,
    pub message: String,
    code: Code,
    /// For a warning, its name in `-Wno-NAME`.
    warning: Option<&'static str>,
    notes: Vec<(Span, String)>,
}

impl Entry {
    /// Adds a remark. Its span may be the default one.
    pub fn note(&mut self, span: Span, message: impl Into<String>) -> &mut Self {
        self.notes.push((span, message.into()));
        self
    }

    pub fn is_error(&self) -> bool {
        self.warning.is_none()
    }

    fn render(&self, severity: Severity, sources: &Sources) -> Diagnostic {
        let mut diagnostic = Diagnostic::new(severity, self.code, self.message.clone());
        diagnostic.flag = self.warning.filter(|name| !name.is_empty());
        diagnostic.site.span = sources.excerpt(self.span);

        let includes = sources.include_chain(self.span).map(|directive| {
            let (file, line, _) = sources.position(directive);
            Note::new(format!("included from {file}:{line}"), None)
        });
        diagnostic.notes.extend(abridge(includes.collect(), |note| note));
        let mut macros: Vec<_> = sources.macro_chain(self.span).collect();
        macros.reverse();
        diagnostic.notes.extend(abridge(macros, |(name, span)| {
            Note::new(format!("expanded from macro '{name}'"), sources.excerpt(span))
        }));
        for (span, message) in &self.notes {
            diagnostic.notes.push(Note::new(message.clone(), sources.excerpt(*span)));
        }
        diagnostic
    }
}

fn abridge<T>(mut chain: Vec<T>, note: impl Fn(T) -> Note) -> Vec<Note> {
    let skipped = chain.len().saturating_sub(MAX_CHAIN);
    if skipped == 0 {
        return chain.into_iter().map(note).collect();
    }
    chain.drain(MAX_CHAIN / 2..MAX_CHAIN / 2 + skipped);
    let mut notes: Vec<_> = chain.into_iter().map(note).collect();
    notes.insert(MAX_CHAIN / 2, Note::new(format!("and so on, {skipped} more times"), None));
    notes
}

/// What the stages have reported. Messages start in lower case and quote names as 'name'.
#[derive(Debug, Default)]
pub struct Diagnostics {
    entries: Vec<Entry>,
    error_count: usize,
}

impl Diagnostics {
    pub fn error(&mut self, span: Span, message: impl Into<String>) -> &mut Entry {
        self.add(Code::Invalid, None, span, message.into())
    }

    /// An error for a program that is past one of our limits.
    pub fn limit(&mut self, span: Span, message: impl Into<String>) -> &mut Entry {
        self.add(Code::Limit, None, span, message.into())
    }

    /// An error for a valid program that we cannot compile.
    pub fn unsupported(&mut self, span: Span, message: impl Into<String>) -> &mut Entry {
        self.add(Code::Unsupported, None, span, message.into())
    }

    /// `name` is as in DXC's `-Wno-NAME`, or empty for a warning that has no flag.
    pub fn warn(
        &mut self,
        name: &'static str,
        span: Span,
        message: impl Into<String>,
    ) -> &mut Entry {
        self.add(Code::SourceWarning, Some(name), span, message.into())
    }

    fn add(
        &mut self,
        code: Code,
        warning: Option<&'static str>,
        span: Span,
        message: String,
    ) -> &mut Entry {
        self.error_count += usize::from(warning.is_none());
        self.entries.push_mut(Entry { span, message, code, warning, notes: Vec::new() })
    }

    pub fn error_count(&self) -> usize {
        self.error_count
    }

    /// Whether there are so many errors that a stage should stop.
    pub fn is_full(&self) -> bool {
        self.error_count >= MAX_ERRORS
    }

    /// A mark for [`truncate`](Self::truncate) and [`since`](Self::since).
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Forgets what a failed trial reported.
    pub fn truncate(&mut self, len: usize) {
        self.error_count -= self.since(len).iter().filter(|entry| entry.is_error()).count();
        self.entries.truncate(len);
    }

    pub fn since(&mut self, len: usize) -> &mut [Entry] {
        self.entries.get_mut(len..).unwrap_or_default()
    }

    /// What the user gets to see. A template's instances often say the same; that is shown once.
    pub(super) fn render(&self, sources: &Sources, warnings: &Warnings) -> Vec<Diagnostic> {
        let mut seen = FxHashSet::default();
        let mut rendered = Vec::new();
        let (mut errors_left, mut warnings_left) = (MAX_ERRORS, MAX_WARNINGS);
        for entry in &self.entries {
            let level = |name| warnings.level(name, sources.rank(entry.span));
            let (severity, left) = match entry.warning.map_or(Level::Error, level) {
                Level::Ignored => continue,
                Level::Warning => (Severity::Warning, &mut warnings_left),
                Level::Error => (Severity::Error, &mut errors_left),
            };
            if *left > 0 && seen.insert((entry.span, &entry.message)) {
                *left -= 1;
                rendered.push(entry.render(severity, sources));
            }
        }
        if let (0, Some(last)) = (errors_left, rendered.last_mut()) {
            last.notes.push(Note::new(format!("stopping after {MAX_ERRORS} errors"), None));
        }
        rendered
    }
}

/// Such as "1 argument" or "2 to 3 arguments".
pub fn describe_count(counts: &RangeInclusive<usize>, noun: &str) -> String {
    match (counts.start(), counts.end()) {
        (1, 1) => format!("1 {noun}"),
        (least, most) if least == most => format!("{most} {noun}s"),
        (least, most) => format!("{least} to {most} {noun}s"),
    }
}
