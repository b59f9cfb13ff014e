//! Why a compilation failed, and where.

use std::fmt;

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// The kind of an [`Error`], which says whose problem it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input is malformed, or is not a shader.
    Invalid,
    /// The input is well formed, but the target environment cannot express it.
    Unsupported,
    /// The input exceeds a documented limit of llspv or of SPIR-V.
    Limit,
    /// A bug in llspv.
    Internal,
}

/// A position in a text file. Lines and columns count from 1; column 0 means unknown.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Position {
    /// The name of the file.
    pub file: String,
    /// The line in that file.
    pub line: u32,
    /// The column in that line.
    pub column: u32,
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)?;
        if self.column == 0 { Ok(()) } else { write!(f, ":{}", self.column) }
    }
}

/// The input instruction that something derives from, counted through the whole LLVM module.
///
/// Stages carry only this number; it is turned into text if an error names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Origin(pub u32);

impl Origin {
    /// For code that no input instruction accounts for.
    pub const NONE: Self = Self(u32::MAX);
}

/// Where in the input an error lies, as far as that is known.
#[derive(Clone, Debug, Default)]
pub(crate) struct Site {
    pub position: Option<Position>,
    pub function: Option<String>,
    pub instruction: Option<String>,
    /// The offending line of text and a caret under it.
    pub excerpt: Option<String>,
}

/// A failed compilation. Its `Display` form is a complete message for a user.
#[derive(Clone, Debug)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    kind: ErrorKind,
    message: String,
    origin: Origin,
    site: Site,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: String) -> Self {
        Self(Box::new(Details { kind, message, origin: Origin::NONE, site: Site::default() }))
    }

    pub(crate) fn invalid(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Invalid, message.into())
    }

    pub(crate) fn unsupported(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Unsupported, message.into())
    }

    pub(crate) fn limit(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Limit, message.into())
    }

    pub(crate) fn internal(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Internal, message.into())
    }

    /// Blames an input instruction, unless a more specific one is blamed already.
    pub(crate) fn at(mut self, origin: Origin) -> Self {
        if self.0.origin == Origin::NONE {
            self.0.origin = origin;
        }
        self
    }

    pub(crate) fn origin(&self) -> Origin {
        self.0.origin
    }

    pub(crate) fn with_site(mut self, site: Site) -> Self {
        self.0.site = site;
        self
    }

    /// Whose problem this is.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// What went wrong, without the place.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The position of a parse error, or the source line that debug information gives.
    pub fn position(&self) -> Option<&Position> {
        self.0.site.position.as_ref()
    }

    /// The name of the LLVM function that holds the offending instruction.
    pub fn function(&self) -> Option<&str> {
        self.0.site.function.as_deref()
    }

    /// The offending LLVM instruction, as text.
    pub fn instruction(&self) -> Option<&str> {
        self.0.site.instruction.as_deref()
    }
}

/// What follows the message of an internal error.
pub const PLEASE_REPORT: &str = "This is a bug in llspv. Please report it, and attach the input.";

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { kind, message, site, .. } = &*self.0;
        if let Some(position) = &site.position {
            write!(f, "{position}: ")?;
        }
        if *kind == ErrorKind::Internal {
            write!(f, "internal error: ")?;
        }
        write!(f, "{message}")?;
        if let Some(excerpt) = &site.excerpt {
            write!(f, "\n{excerpt}")?;
        }
        if let Some(function) = &site.function {
            write!(f, "\n  in function @{function}")?;
        }
        if let Some(instruction) = &site.instruction {
            write!(f, "\n  at {instruction}")?;
        }
        if *kind == ErrorKind::Internal {
            write!(f, "\n{PLEASE_REPORT}")?;
        }
        Ok(())
    }
}

impl std::error::Error for Error {}
