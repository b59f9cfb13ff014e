//! DXC's flags, and the options of both ends that they stand for.

mod front_end;
mod ignored;
mod words;

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, Command, FromArgMatches};

use self::front_end::FrontEndArgs;
use self::ignored::IgnoredArgs;
use super::backend::{BackendArgs, DebugForm};
use super::{command_for, refusal, usage_error};
use crate::hlsl::{self, Compiler, Profile};
use crate::{Error, TargetEnv};

impl Compiler {
    /// The compiler that `llspv dxc` is with these flags, for the shader called `path`.
    ///
    /// They are DXC's, such as `-T`, `-D` and `-fspv-target-env`. One that names an output or asks
    /// for a report is an error.
    pub fn from_flags(
        path: impl Into<PathBuf>,
        flags: impl IntoIterator<Item: Into<OsString>>,
    ) -> Result<Self, Error> {
        let flags = flags.into_iter().map(Into::into).collect();
        let parsed = Parser::new(command_for::<DxcArgs>()).parse::<DxcArgs>(flags);
        parsed.and_then(|parsed| parsed.compiler(path.into())).map_err(refusal)
    }
}

/// Reads command lines as DXC spells them. To build one costs more than to use it.
pub struct Parser(Command);

impl Parser {
    /// A parser for the flags of `command`.
    pub fn new(command: Command) -> Self {
        let mut command = command.no_binary_name(true).args_override_self(true);
        command.build();
        Self(command)
    }

    /// Parses `words`, which lack the program's name.
    pub fn parse<A: FromArgMatches>(&mut self, words: Vec<OsString>) -> Result<A> {
        let words = words::translate(&self.0, words)?;
        Ok(A::from_arg_matches_mut(&mut self.0.try_get_matches_from_mut(words)?)?)
    }
}

/// The flags that bear on the module.
#[derive(Args, Debug)]
#[group(skip)]
#[command(about = None, long_about = None, next_help_heading = None)]
pub struct DxcArgs {
    /// The stage and shader model: cs_6_0, vs_6_0, ps_6_0, lib_6_3 and the like
    #[arg(short = 'T')]
    pub profile: Option<Profile>,
    /// The entry point
    #[arg(short = 'E', value_name = "NAME", default_value = "main")]
    pub entry_point: String,
    /// 0 and d turn optimisation off
    #[arg(short = 'O', default_value = "3", value_parser = ["0", "1", "2", "3", "d"])]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "3")]
    level: String,
    #[arg(long = "fcgl", hide = true)]
    skips_optimisation: bool,
    /// Turn a warning off with no-NAME, or make it an error with error=NAME. -WX does so for all
    #[arg(short = 'W', value_name = "NAME")]
    warnings: Vec<String>,
    /// Hide all warnings
    #[arg(long)]
    no_warnings: bool,
    /// Add debug information: source text, lines and names
    #[arg(long = "Zi")]
    debug_info: bool,
    #[command(flatten)]
    front_end: FrontEndArgs,
    #[command(flatten)]
    backend: BackendArgs,
    #[command(flatten)]
    _ignored: IgnoredArgs,
}

impl DxcArgs {
    /// The compiler that these flags stand for, for the shader called `path`.
    pub fn compiler(&self, path: PathBuf) -> Result<Compiler> {
        let flag = |name: &String| if name == "X" { "error".to_owned() } else { name.clone() };
        let no_profile = || usage_error("a profile is needed, such as -T cs_6_0");
        let mut front = hlsl::Options {
            path,
            profile: self.profile.ok_or_else(no_profile)?,
            entry_point: self.entry_point.clone(),
            warnings: self.warnings.iter().map(flag).collect(),
            ..hlsl::Options::default()
        };
        front.warnings.extend(self.no_warnings.then(|| "no-warnings".to_owned()));
        self.front_end.apply(&mut front)?;
        self.choose_debug_info(&mut front);

        let mut back = front.back_end();
        if matches!(&*self.level, "0" | "d") || self.skips_optimisation {
            back.passes.clear();
        }
        self.backend.apply(&mut back)?;

        // The flags that both ends read.
        front.target_env = back.target_env.unwrap_or(TargetEnv::Vulkan1_0);
        front.extensions = self.backend.extensions().to_vec();
        front.layout = back.layout;
        front.shifts.clone_from(&back.bindings.shifts);
        front.globals = back.bindings.globals;
        front.preserves_bindings = back.bindings.preserve;
        Ok(Compiler { front_end: front, back_end: back })
    }

    /// As in DXC, any `-fspv-debug` replaces what `-Zi` stands for.
    fn choose_debug_info(&self, options: &mut hlsl::Options) {
        use DebugForm::*;
        let forms = match self.backend.debug_forms() {
            [] if self.debug_info => &[Line],
            forms => forms,
        };
        for form in forms {
            options.names_sources |= *form != Tool;
            options.embeds_sources |= matches!(form, Source | Line | VulkanWithSource);
            options.has_debug_info |= matches!(form, Line | Vulkan | VulkanWithSource);
            options.describes_variables |= matches!(form, Vulkan | VulkanWithSource);
        }
    }
}
