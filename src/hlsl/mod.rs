//! The HLSL front end: HLSL as DXC defines it, to LLVM IR that [`compile`](crate::compile) takes.
//!
//! The IR is the whole contract. No stage of the back end knows of this module. A [`Compiler`]
//! runs one after the other, and [`translate`] stops at the IR.
//!
//! ```
//! let source = "
//!     RWBuffer<uint> squares;
//!     [numthreads(64, 1, 1)]
//!     void main(uint id : SV_DispatchThreadID) { squares[id] = id * id; }
//! ";
//! let compiler = llspv::hlsl::Compiler::from_flags("squares.hlsl", ["-T", "cs_6_0"])?;
//! let shader = compiler.compile(source.as_bytes())?;
//! assert!(shader.output.to_assembly()?.contains("LocalSize 64 1 1"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod check;
mod compiler;
mod constant;
mod diagnostics;
mod emit;
mod files;
mod includes;
mod interface;
mod intrinsics;
mod layout;
mod options;
mod parse;
mod preprocess;
mod profile;
mod source;
mod syntax;
mod token;
mod tree;
mod types;
mod warnings;

use std::cell::Cell;
use std::fmt;
use std::path::PathBuf;

use bumpalo::Bump;

pub use self::compiler::{Compilation, Compiler};
use self::diagnostics::Diagnostics;
#[doc(hidden)]
pub use self::files::{decode, suggest_file};
pub use self::includes::Includes;
pub use self::options::{Options, RegisterBinding, StageIoOrder};
use self::preprocess::Preprocessed;
pub use self::profile::{Profile, Stage};
use crate::{Diagnostic, Severity};

/// What the front end makes of a shader.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Translation {
    /// LLVM IR from [`translate`], or HLSL from [`preprocess`](preprocess()).
    pub text: String,
    /// What the author of the shader should know.
    pub warnings: Vec<Diagnostic>,
    /// The files that the shader is made of, starting with [`Options::path`].
    pub dependencies: Vec<PathBuf>,
}

/// A shader that was refused. Its `Display` form is a complete message for a user.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Failure {
    /// The errors, of which there is at least one, and the warnings among them.
    pub diagnostics: Vec<Diagnostic>,
    /// The files that were read. A change to any of them may mend the shader.
    pub dependencies: Vec<PathBuf>,
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines = self.diagnostics.iter().map(|it| format!("{}: {it}", it.severity()));
        f.write_str(&lines.collect::<Vec<_>>().join("\n"))
    }
}

impl std::error::Error for Failure {}

/// Translates the shader whose main file holds `source` to LLVM IR, as text.
///
/// The files that it includes come from [`Options::includes`].
pub fn translate(source: &[u8], options: &Options) -> Result<Translation, Failure> {
    run(source, options, |arena, preprocessed, diagnostics| {
        let declarations = parse::run(arena, &preprocessed.tokens, options, diagnostics);
        if diagnostics.error_count() > 0 {
            return None;
        }
        let program = check::run(arena, declarations, options, diagnostics);
        if diagnostics.error_count() > 0 {
            return None;
        }
        Some(emit::run(arena, &program, &preprocessed.sources, options))
    })
}

/// Only preprocesses the shader. `#line` directives keep each token's file and line.
pub fn preprocess(source: &[u8], options: &Options) -> Result<Translation, Failure> {
    run(source, options, |_, preprocessed, _| Some(preprocessed.print()))
}

/// Preprocesses `source`, and runs `stages` if that went well. They give `None` after an error.
fn run(
    source: &[u8],
    options: &Options,
    stages: impl for<'a> FnOnce(&'a Bump, &Preprocessed<'a>, &mut Diagnostics) -> Option<String>,
) -> Result<Translation, Failure> {
    let arena = Bump::new();
    let mut diagnostics = Diagnostics::default();
    let preprocessed = preprocess::run(&arena, source, options, &mut diagnostics);
    let is_sound = diagnostics.error_count() == 0;
    let text = is_sound.then(|| stages(&arena, &preprocessed, &mut diagnostics)).flatten();

    let Preprocessed { sources, warnings, .. } = &preprocessed;
    let diagnostics = diagnostics.render(sources, warnings);
    let dependencies = sources.files().iter().filter_map(|it| it.path.clone()).collect();
    match text {
        Some(text) if diagnostics.iter().all(|it| it.severity() != Severity::Error) => {
            Ok(Translation { text, warnings: diagnostics, dependencies })
        }
        _ => Err(Failure { diagnostics, dependencies }),
    }
}

/// Runs one step of a recursion, on a new stack if little is left of this one.
fn grow<T>(step: impl FnOnce() -> T) -> T {
    const RED_ZONE: usize = 256 << 10;
    const NEW_STACK: usize = 4 << 20;
    // The first look at the stack reads `/proc`, which takes a thirtieth of a small compilation.
    const SHALLOW: u32 = 40;
    thread_local!(static DEPTH: Cell<u32> = const { Cell::new(0) });
    let depth = DEPTH.replace(DEPTH.get() + 1);
    let result =
        if depth < SHALLOW { step() } else { stacker::maybe_grow(RED_ZONE, NEW_STACK, step) };
    DEPTH.set(depth);
    result
}
