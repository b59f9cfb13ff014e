//! Why a compilation failed.

use std::fmt;

use crate::diagnostic::{Code, Diagnostic, Note, Position, Severity};
pub(crate) use crate::diagnostic::{Origin, Site};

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

/// What follows the message of an internal error.
pub const PLEASE_REPORT: &str = "This is a bug in llspv. Please report it, and attach the input.";

/// A failed compilation. Its `Display` form is a complete message for a user.
#[derive(Clone, Debug)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    kind: ErrorKind,
    diagnostic: Diagnostic,
}

impl Error {
    /// An error with the general code of its kind.
    pub(crate) fn new(kind: ErrorKind, message: String) -> Self {
        let code = match kind {
            ErrorKind::Invalid => Code::Invalid,
            ErrorKind::Unsupported => Code::Unsupported,
            ErrorKind::Limit => Code::Limit,
            ErrorKind::Internal => Code::Internal,
        };
        let mut diagnostic = Diagnostic::new(Severity::Error, code, message);
        let plea = || Note::new(PLEASE_REPORT.to_owned(), None);
        diagnostic.notes.extend((kind == ErrorKind::Internal).then(plea));
        Self(Box::new(Details { kind, diagnostic }))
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

    /// Gives a finer code than that of the kind.
    pub(crate) fn with_code(mut self, code: Code) -> Self {
        self.0.diagnostic.code = code;
        self
    }

    /// Blames an input instruction, unless a more specific one is blamed already.
    pub(crate) fn at(mut self, origin: Origin) -> Self {
        if !self.0.diagnostic.origin.is_known() {
            self.0.diagnostic.origin = origin;
        }
        self
    }

    pub(crate) fn with_site(mut self, site: Site) -> Self {
        self.0.diagnostic.site = site;
        self
    }

    pub(crate) fn diagnostic_mut(&mut self) -> &mut Diagnostic {
        &mut self.0.diagnostic
    }

    /// Whose problem this is.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The error in the form that it shares with warnings, which has its code and its span.
    pub fn diagnostic(&self) -> &Diagnostic {
        &self.0.diagnostic
    }

    /// What went wrong, without the place.
    pub fn message(&self) -> &str {
        self.0.diagnostic.message()
    }

    /// The position of a parse error, or the source line that debug information gives.
    pub fn position(&self) -> Option<&Position> {
        match self.function() {
            Some(_) => self.0.diagnostic.site.source.as_ref(),
            None => self.0.diagnostic.position(),
        }
    }

    /// The name of the LLVM function that holds the offending instruction.
    pub fn function(&self) -> Option<&str> {
        self.0.diagnostic.site.function.as_deref()
    }

    /// The offending LLVM instruction, as text.
    pub fn instruction(&self) -> Option<&str> {
        self.0.diagnostic.site.instruction.as_deref()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.diagnostic.write_headline(f)?;
        self.0.diagnostic.write_details(f)
    }
}

impl std::error::Error for Error {}
