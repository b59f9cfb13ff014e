//! What a compilation leaves, in forms that C can read until it frees them all at once.

use std::ffi::{CString, c_char, c_int};
use std::os::unix::ffi::OsStrExt;
use std::ptr::NonNull;
use std::sync::OnceLock;

use llspv::hlsl::{Compilation, Failure};
use llspv::{Code, Error, Output, Severity};

/// `llspv_result`.
#[derive(Default)]
pub struct Compiled {
    output: Option<Output>,
    pub diagnostics: Vec<Diagnostic>,
    pub dependencies: Vec<Text>,
    /// Made when it is first asked for, as most hosts never ask.
    reflection: OnceLock<Option<Text>>,
}

impl Compiled {
    pub fn of_hlsl(name: &str, result: Result<Compilation, Failure>) -> Self {
        let (output, diagnostics, paths) = match result {
            Ok(it) => (Some(it.output), it.warnings, it.dependencies),
            Err(it) => (None, it.diagnostics, it.dependencies),
        };
        Self {
            output,
            diagnostics: diagnostics.iter().map(|it| Diagnostic::new(name, it)).collect(),
            dependencies: paths.iter().map(|it| Text::new(it.as_os_str().as_bytes())).collect(),
            ..Self::default()
        }
    }

    pub fn of_output(name: &str, output: Output) -> Self {
        let warnings = output.report().warnings.iter();
        let diagnostics = warnings.map(|it| Diagnostic::new(name, it.diagnostic())).collect();
        Self { output: Some(output), diagnostics, ..Self::default() }
    }

    pub fn of_error(name: &str, error: &Error) -> Self {
        Self { diagnostics: vec![Diagnostic::new(name, error.diagnostic())], ..Self::default() }
    }

    /// A failure that arose outside the library.
    pub fn of_message(name: &str, code: Code, message: &str) -> Self {
        let diagnostic = Diagnostic {
            severity: ERROR,
            code: Text::new(code.name()),
            message: Text::new(message),
            file: Text::new(name),
            line: 0,
            column: 0,
            text: Text::new(format!("error: {name}: {message} [{code}]")),
        };
        Self { diagnostics: vec![diagnostic], ..Self::default() }
    }

    pub fn words(&self) -> Option<&[u32]> {
        self.output.as_ref().map(Output::words)
    }

    pub fn reflection(&self) -> Option<&Text> {
        let json = || self.output.as_ref()?.reflection().ok().map(Text::new);
        self.reflection.get_or_init(json).as_ref()
    }
}

const ERROR: c_int = 0;
const WARNING: c_int = 1;

/// `llspv_diagnostic`.
#[repr(C)]
pub struct Diagnostic {
    severity: c_int,
    pub code: Text,
    message: Text,
    file: Text,
    line: u32,
    column: u32,
    pub text: Text,
}

impl Diagnostic {
    /// One that has no position is about the input called `name` as a whole.
    fn new(name: &str, diagnostic: &llspv::Diagnostic) -> Self {
        let (severity, position) = (diagnostic.severity(), diagnostic.position());
        let place = if position.is_none() { format!("{name}: ") } else { String::new() };
        Self {
            severity: if severity == Severity::Error { ERROR } else { WARNING },
            code: Text::new(diagnostic.code().name()),
            message: Text::new(diagnostic.message()),
            file: Text::new(position.map_or(name, |it| &it.file)),
            line: position.map_or(0, |it| it.line),
            column: position.map_or(0, |it| it.column),
            text: Text::new(format!("{severity}: {place}{diagnostic}")),
        }
    }
}

/// An owned string that C sees as a `const char *`.
#[repr(transparent)]
pub struct Text(NonNull<c_char>);

impl Text {
    /// A message may quote a NUL of its input, which would cut it short. That becomes a blank.
    fn new(text: impl Into<Vec<u8>>) -> Self {
        let mut bytes = text.into();
        bytes.iter_mut().filter(|byte| **byte == 0).for_each(|byte| *byte = b' ');
        let text = CString::new(bytes).expect("no NUL is left");
        Self(NonNull::new(text.into_raw()).expect("an allocation is not null"))
    }

    #[cfg(test)]
    pub fn as_c_str(&self) -> &std::ffi::CStr {
        // SAFETY: this is the string of `new`, which nothing changes.
        unsafe { std::ffi::CStr::from_ptr(self.0.as_ptr()) }
    }

    pub fn as_ptr(&self) -> *const c_char {
        self.0.as_ptr()
    }
}

impl Drop for Text {
    fn drop(&mut self) {
        // SAFETY: the pointer is from `into_raw`, and nothing else owns it.
        drop(unsafe { CString::from_raw(self.0.as_ptr()) });
    }
}
