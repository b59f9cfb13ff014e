//! The one form that errors and warnings have, and how it is shown.
//!
//! ```text
//! shader.ll:10:3: the definition of an operand does not dominate this use [invalid]
//!    |
//! 10 |   %scaled = mul i32 %value, 3
//!    |   ^^^^^^^^^^^^^^^^^^^^^^^^^^^ in function @main
//! ```
//!
//! The first line is ours, since editors and build tools parse it. annotate-snippets draws the rest.
//! A stage gives only a code, a message and an [`Origin`]. The pipeline turns that into a [`Site`]
//! afterwards, so a compilation that has nothing to say keeps no positions.

mod code;
mod span;

use std::fmt;

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Renderer, Snippet};

pub use self::code::Code;
pub(crate) use self::span::Source;
pub use self::span::{Position, Span};

/// Whether a [`Diagnostic`] stops a compilation. Its `Display` form is `error` or `warning`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Severity {
    /// There is no module.
    Error,
    /// There is a module, but perhaps not the one that its author meant.
    Warning,
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Error => "error",
            Self::Warning => "warning",
        })
    }
}

/// The input instruction that something derives from, counted through the whole LLVM module.
///
/// Stages carry only this number; it is turned into text if a diagnostic names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Origin {
    pub instruction: u32,
    /// Tells its inlined copies apart, if scopes are described: see `ir::debug::DebugInfo::calls`.
    pub call: u32,
}

impl Origin {
    /// For code that no input instruction accounts for.
    pub const NONE: Self = Self::at(u32::MAX);

    pub const fn at(instruction: u32) -> Self {
        Self { instruction, call: u32::MAX }
    }

    pub fn is_known(self) -> bool {
        self.instruction != Self::NONE.instruction
    }
}

/// Where a diagnostic lies, as far as that is known.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Site {
    /// In the input's own text.
    pub span: Option<Span>,
    /// In the source that the input was made from, by its debug information.
    pub source: Option<Position>,
    pub function: Option<String>,
    pub instruction: Option<String>,
}

/// A remark that belongs to a [`Diagnostic`], such as where a name was first declared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    message: String,
    span: Option<Span>,
}

impl Note {
    pub(crate) fn new(message: String, span: Option<Span>) -> Self {
        Self { message, span }
    }

    /// What it says, without the place.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The text that it is about.
    pub fn span(&self) -> Option<&Span> {
        self.span.as_ref()
    }
}

/// What an [`Error`](crate::Error) or a [`Warning`](crate::Warning) says, and where.
///
/// Its `Display` form is what the `llspv` command prints after the severity: a line with any
/// position, the message and the code, and then any excerpt and notes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    severity: Severity,
    pub(crate) code: Code,
    message: String,
    pub(crate) origin: Origin,
    pub(crate) site: Site,
    pub(crate) notes: Vec<Note>,
    pub(crate) flag: Option<&'static str>,
}

impl Diagnostic {
    pub(crate) fn new(severity: Severity, code: Code, message: String) -> Self {
        let (origin, site, notes) = (Origin::NONE, Site::default(), Vec::new());
        Self { severity, code, message, origin, site, notes, flag: None }
    }

    /// Whether this is an error or a warning.
    pub fn severity(&self) -> Severity {
        self.severity
    }

    /// What it is about, for a program to test.
    pub fn code(&self) -> Code {
        self.code
    }

    /// What it says, without the place.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The offending text of the input. Bitcode and modules in memory have none.
    pub fn span(&self) -> Option<&Span> {
        self.site.span.as_ref()
    }

    /// Where to send a user: the source line that debug information gives, or else the span.
    pub fn position(&self) -> Option<&Position> {
        self.site.source.as_ref().or(self.span().map(Span::start))
    }

    /// The remarks that follow it.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// For a warning about HLSL, its name in `-Wno-NAME`, if it has one.
    pub fn flag(&self) -> Option<&str> {
        self.flag
    }

    /// Whether it names something in the input that may have a span.
    pub(crate) fn can_be_located(&self) -> bool {
        self.origin.is_known() || self.site.function.is_some()
    }

    /// Writes the position and the message.
    pub(crate) fn write_headline(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(position) = self.position() {
            write!(f, "{position}: ")?;
        }
        if self.code == Code::Internal {
            f.write_str("internal error: ")?;
        }
        f.write_str(&self.message)
    }

    /// Writes the lines after the first, each with the newline before it.
    pub(crate) fn write_details(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Site { span, source, function, instruction } = &self.site;
        let function = function.as_ref().map(|name| format!("in function @{name}"));
        let mut group = Group::with_level(match self.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
        });
        let mut notes = Vec::new();
        if let Some(span) = span {
            // Where the first line names the original source, this names the IR.
            notes.extend(source.as_ref().map(|_| format!("this IR is at {}", span.start())));
            group = group.element(excerpt(span, function));
        } else {
            notes.extend(function);
            notes.extend(instruction.as_ref().map(|text| format!("at {text}")));
        }
        group = group.elements(notes.iter().map(|it| Level::NOTE.message(it)));
        for Note { message, span } in &self.notes {
            let Some(span) = span else {
                group = group.element(Level::NOTE.message(message));
                continue;
            };
            draw(f, group)?;
            write!(f, "\n{}: note: {message}", span.start())?;
            group = Group::with_level(Level::NOTE).element(excerpt(span, None));
        }
        draw(f, group)
    }
}

fn excerpt(span: &Span, label: Option<String>) -> Snippet<'_, Annotation<'_>> {
    let mark = AnnotationKind::Primary.span(span.marked.clone()).label(label);
    Snippet::source(span.excerpt()).line_start(span.start().line as usize).annotation(mark)
}

/// Writes `group` on new lines.
fn draw(f: &mut fmt::Formatter<'_>, group: Group<'_>) -> fmt::Result {
    if group.is_empty() {
        return Ok(());
    }
    // A span has cut its excerpt already, so the renderer need not.
    let renderer = Renderer::plain().term_width(u16::MAX.into());
    write!(f, "\n{}", renderer.render(&[group]))
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_headline(f)?;
        match self.flag {
            Some(flag) => write!(f, " [-W{flag}]")?,
            None => write!(f, " [{}]", self.code)?,
        }
        self.write_details(f)
    }
}
