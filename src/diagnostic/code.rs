//! The stable names of errors and warnings. `docs/diagnostics.md` lists them.

use std::fmt;

macro_rules! codes {
    ($($(#[$documentation:meta])+ $variant:ident = $name:literal,)*) => {
        /// What a [`Diagnostic`](super::Diagnostic) is about. Its `Display` form is its name.
        ///
        /// A code keeps its name and its meaning. A fault that has a general code today may get a
        /// finer one in a later release.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Code {
            $($(#[$documentation])+ $variant,)*
        }

        impl Code {
            #[cfg(test)]
            const ALL: &[Self] = &[$(Self::$variant),*];

            /// The name that messages show, such as `binding-collision`.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

codes! {
    /// The general code of [`ErrorKind::Invalid`](crate::ErrorKind::Invalid).
    Invalid = "invalid",
    /// The general code of [`ErrorKind::Unsupported`](crate::ErrorKind::Unsupported).
    Unsupported = "unsupported",
    /// The general code of [`ErrorKind::Limit`](crate::ErrorKind::Limit).
    Limit = "limit",
    /// The general code of [`ErrorKind::Internal`](crate::ErrorKind::Internal).
    Internal = "internal",
    /// The input is empty, or is another kind of file.
    WrongFormat = "wrong-format",
    /// LLVM's parser refuses the text.
    Syntax = "syntax",
    /// LLVM's reader refuses the bitcode.
    CorruptBitcode = "corrupt-bitcode",
    /// The bitcode is from a newer LLVM than llspv was built with.
    NewerBitcode = "newer-bitcode",
    /// A SPIR-V module is truncated or malformed.
    MalformedSpirv = "malformed-spirv",
    /// A function is called but never defined, in a module that is no library.
    UndefinedFunction = "undefined-function",
    /// The module needs a later version of Vulkan than the target.
    TargetTooOld = "target-too-old",
    /// The module needs an extension that the options do not allow.
    ExtensionNotAllowed = "extension-not-allowed",
    /// A shader takes derivatives, but its invocations form no quads.
    DerivativesWithoutQuads = "derivatives-without-quads",

    /// Two resources have one binding.
    BindingCollision = "binding-collision",
    /// A new name was given for the entry point, but there is not exactly one.
    EntryPointNotRenamed = "entry-point-not-renamed",
    /// An entry point asks for a wave size, which only the pipeline can set.
    WaveSize = "wave-size",
    /// NaN, infinity and signed zero may be lost, as the extension that keeps them is not allowed.
    FloatsNotPreserved = "floats-not-preserved",
    /// A trap in an exported function cannot end the invocation.
    TrapInExport = "trap-in-export",
    /// A matrix is declared as an array of vectors, as a member lies in its padding.
    MatrixAsArray = "matrix-as-array",
    /// A decoration of an instruction has no effect.
    IgnoredDecoration = "ignored-decoration",
    /// A private variable is declared but never defined.
    UndefinedVariable = "undefined-variable",
    /// A kernel writes a global variable, of which each invocation has a copy of its own.
    PrivateGlobal = "private-global",
    /// Only some invocations may reach a barrier that the front end was free to copy.
    DivergentBarrier = "divergent-barrier",
    /// clang 22 pads a constant buffer in a way that would hide `packoffset`.
    HiddenPackOffset = "hidden-packoffset",
    /// clang 22 does not give the shape of a matrix in a constant buffer.
    GuessedMatrixShape = "guessed-matrix-shape",
    /// clang 22 misnumbers the members of a padded struct.
    MisnumberedMembers = "misnumbered-members",
    /// HLSL is valid but doubtful. [`Diagnostic::flag`](super::Diagnostic::flag) says how.
    SourceWarning = "source-warning",
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_manual_lists_exactly_the_codes() {
        let (_, tables) = include_str!("../../docs/diagnostics.md").split_once("## Codes").unwrap();
        let rows = tables.lines().filter_map(|line| line.strip_prefix("| `")?.split('`').next());
        let names: Vec<_> = Code::ALL.iter().map(|code| code.name()).collect();
        assert_eq!(rows.collect::<Vec<_>>(), names);
    }
}
