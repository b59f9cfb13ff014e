//! What the input says of its source: lines, scopes, types and variables.
//!
//! An instruction finds its [`Location`] through its [`Origin`]. A variable gets its values from
//! [watches](watch), which stand among the instructions. Only the lines are filled in unless the
//! options ask for more.

mod types;
mod watch;

use cranelift_entity::{PrimaryMap, entity_impl};
pub(crate) use types::{Encoding, Field, Part, SourceType, SourceTypeData, SourceTypeKind};
pub(crate) use watch::{Fragment, FragmentData, Held};

use super::Global;
use crate::error::Origin;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Scope(u32);
entity_impl!(Scope, "scope");

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Variable(u32);
entity_impl!(Variable, "variable");

#[derive(Debug, Default)]
pub(crate) struct DebugInfo {
    /// That of each input instruction, and then those of debug records and of the calls that the
    /// input has inlined. Empty without debug information.
    pub locations: Vec<Location>,
    /// The calls that we have inlined, by [`Origin::call`].
    pub calls: Vec<Origin>,
    /// Each follows its parent.
    pub scopes: PrimaryMap<Scope, ScopeData>,
    pub types: PrimaryMap<SourceType, SourceTypeData>,
    pub variables: PrimaryMap<Variable, VariableData>,
    pub fragments: PrimaryMap<Fragment, FragmentData>,
    /// The variables that are globals. `None` if the global no longer has the variable's value.
    pub globals: Vec<(Variable, Option<Global>)>,
    /// The main file. `None` unless more than lines are described.
    pub unit: Option<u32>,
    /// The language of a kernel. A shader's is HLSL, which clang describes as C++.
    pub kernel_language: Option<spirv::SourceLanguage>,
    /// A value is computed even if only a variable holds it, as befits unoptimised code.
    pub keeps_values: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SourceLine {
    /// An index into [`Module::files`](super::Module::files).
    pub file: u32,
    pub line: u32,
    pub column: u32,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Location {
    pub line: Option<SourceLine>,
    pub scope: Option<Scope>,
    /// If the input has inlined the scope's function, the number of that call's location.
    pub inlined_at: Option<u32>,
}

#[derive(Clone, Debug)]
pub(crate) struct ScopeData {
    pub position: Option<SourceLine>,
    pub kind: ScopeKind,
}

impl ScopeData {
    pub fn parent(&self) -> Option<Scope> {
        match self.kind {
            ScopeKind::Block { parent } => Some(parent),
            ScopeKind::Function(_) => None,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) enum ScopeKind {
    Function(Subprogram),
    Block { parent: Scope },
}

#[derive(Clone, Debug)]
pub(crate) struct Subprogram {
    pub name: String,
    pub linkage_name: Option<String>,
    pub result: Option<SourceType>,
    pub parameters: Vec<SourceType>,
    /// The compiler made it.
    pub is_artificial: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct VariableData {
    pub name: String,
    pub ty: SourceType,
    /// `None` for the whole unit.
    pub scope: Option<Scope>,
    pub position: Option<SourceLine>,
    /// A parameter's number, from 1.
    pub argument: Option<u32>,
}

impl DebugInfo {
    pub fn location(&self, origin: Origin) -> Location {
        self.locations.get(origin.instruction as usize).copied().unwrap_or_default()
    }

    /// Whether any function may have watches.
    pub fn has_watches(&self) -> bool {
        !self.fragments.is_empty()
    }

    /// Notes that a call is being inlined, and gives the [`Origin::call`] of the copy.
    pub fn add_call(&mut self, origin: Origin) -> u32 {
        self.calls.push(origin);
        self.calls.len() as u32 - 1
    }

    /// The innermost call that some code was inlined at: the input's own, or else ours.
    pub fn caller(&self, inlined_at: Option<u32>, call: u32) -> Option<Origin> {
        match inlined_at {
            Some(instruction) => Some(Origin { instruction, call }),
            None => self.calls.get(call as usize).copied(),
        }
    }
}
