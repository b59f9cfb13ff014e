//! The passes that a user can ask for, and their names.

use std::fmt;
use std::str::FromStr;

use crate::error::Error;

/// A transformation of a SPIR-V module. Each is sound alone and in any order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pass {
    /// The default pipeline, `-O`: every pass but [`StripDebug`](Self::StripDebug), with inlining
    /// only where it pays.
    All,
    /// Merges equal types, constants and decorations.
    DedupGlobals,
    /// Merges equal values and loads, and forwards stores to loads.
    DedupValues,
    /// Moves a private variable into the only function that uses it.
    PrivateToLocal,
    /// Splits local variables and turns them into values.
    PromoteLocals,
    /// Folds constants, identities, composites, phis and selects.
    Fold,
    /// Folds selects and nothing else.
    FoldSelect,
    /// Folds constant branches, merges blocks and turns small diamonds into selects.
    SimplifyBranches,
    /// Joins an access chain with the chain that it starts from.
    CombineAccessChains,
    /// Removes code and declarations that have no effect.
    DeadCode,
    /// Removes names, source text, line numbers and other debug information.
    StripDebug,
    /// Inlines every call that it can, up to a limit on growth.
    Inline,
    /// Gives each function a single return, outside all selections and loops.
    MergeReturn,
}

impl Pass {
    /// Every pass.
    pub const LIST: &[Self] = &[
        Self::All,
        Self::DedupGlobals,
        Self::DedupValues,
        Self::PrivateToLocal,
        Self::PromoteLocals,
        Self::Fold,
        Self::FoldSelect,
        Self::SimplifyBranches,
        Self::CombineAccessChains,
        Self::DeadCode,
        Self::StripDebug,
        Self::Inline,
        Self::MergeReturn,
    ];

    /// The name of the pass: its flag without the leading dashes.
    pub fn name(self) -> &'static str {
        self.facts().0
    }

    /// The names that spirv-opt has for the same work, which [`FromStr`] accepts too.
    #[doc(hidden)]
    pub fn aliases(self) -> &'static [&'static str] {
        self.facts().1
    }

    /// One line that says what the pass does.
    #[doc(hidden)]
    pub fn summary(self) -> &'static str {
        self.facts().2
    }

    fn facts(self) -> (&'static str, &'static [&'static str], &'static str) {
        match self {
            Self::All => ("O", &["Os"], "Run the default pipeline"),
            Self::DedupGlobals => (
                "dedup-globals",
                &["remove-duplicates", "unify-const"],
                "Merge equal types, constants and decorations",
            ),
            Self::DedupValues => (
                "dedup-values",
                &["redundancy-elimination", "local-redundancy-elimination"],
                "Merge equal values and loads, and forward stores to loads",
            ),
            Self::PrivateToLocal => (
                "private-to-local",
                &[],
                "Move a private variable into the only function that uses it",
            ),
            Self::PromoteLocals => (
                "promote-locals",
                &["ssa-rewrite", "scalar-replacement", "eliminate-local-multi-store"],
                "Split local variables and turn them into values",
            ),
            Self::Fold => (
                "fold",
                &["simplify-instructions", "ccp"],
                "Fold constants, identities, composites, phis and selects",
            ),
            Self::FoldSelect => ("fold-select", &[], "Fold selects and nothing else"),
            Self::SimplifyBranches => (
                "simplify-branches",
                &["eliminate-dead-branches", "merge-blocks", "if-conversion"],
                "Fold constant branches, merge blocks and turn small diamonds into selects",
            ),
            Self::CombineAccessChains => (
                "combine-access-chains",
                &[],
                "Join an access chain with the chain that it starts from",
            ),
            Self::DeadCode => (
                "dead-code",
                &["eliminate-dead-code-aggressive", "eliminate-dead-functions"],
                "Remove code and declarations that have no effect",
            ),
            Self::StripDebug => {
                ("strip-debug", &[], "Remove names, source text and other debug information")
            }
            Self::Inline => (
                "inline",
                &["inline-entry-points-exhaustive", "inline-entry-points-opaque"],
                "Inline every call that can be, up to a limit on growth",
            ),
            Self::MergeReturn => ("merge-return", &[], "Give each function a single return"),
        }
    }
}

impl fmt::Display for Pass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Pass {
    type Err = Error;

    /// Takes a name or an alias, with or without the leading dashes.
    fn from_str(flag: &str) -> Result<Self, Error> {
        let name = flag.trim_start_matches('-');
        let mut passes = Self::LIST.iter().copied();
        passes.find(|pass| pass.name() == name || pass.aliases().contains(&name)).ok_or_else(|| {
            let known: Vec<_> = Self::LIST.iter().map(|pass| pass.name()).collect();
            Error::invalid(format!("unknown pass '{flag}'; expected one of {}", known.join(", ")))
        })
    }
}
