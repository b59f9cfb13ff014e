//! The command line of `llspv dxc`, and the options of both ends that it stands for.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::{Args, CommandFactory, FromArgMatches, Parser};
use llspv::flags::{BackendArgs, DebugForm, usage_error};
use llspv::hlsl::{self, Profile};
use llspv::{Options, TargetEnv};

use super::front_end::FrontEndArgs;
use super::ignored::IgnoredArgs;
use super::{formats, words};
use crate::cli::files;
use crate::cli::reports::ReportArgs;

const EXAMPLES: &str = "\
Every flag may be written as DXC writes it: -Fo FILE, -FoFILE or /Fo FILE. @FILE stands for the
arguments in that file. As with DXC, the defaults are Vulkan 1.0 and --layout relaxed.

Examples:
  llspv dxc -T cs_6_0 -E main -Fo blur.spv blur.hlsl
  llspv dxc -T ps_6_0 -fvk-t-shift 16 all -fvk-s-shift 32 all -MD -MF lit.d -Fo lit.spv lit.hlsl";

/// Compile HLSL to Vulkan SPIR-V, with DXC's flags
#[derive(Parser, Debug)]
#[command(name = "llspv dxc", version, after_help = EXAMPLES)]
pub struct Arguments {
    /// The shader, or - for standard input
    input: Option<PathBuf>,
    /// The stage and shader model: cs_6_0, vs_6_0, ps_6_0, lib_6_3 and the like
    #[arg(short = 'T')]
    profile: Option<Profile>,
    /// The entry point
    #[arg(short = 'E', value_name = "NAME", default_value = "main")]
    entry_point: String,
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
    pub no_warnings: bool,
    /// Add debug information: source text, lines and names
    #[arg(long = "Zi")]
    debug_info: bool,
    #[command(flatten)]
    pub outputs: OutputArgs,
    #[command(flatten)]
    front_end: FrontEndArgs,
    #[command(flatten)]
    backend: BackendArgs,
    #[command(flatten)]
    pub reports: ReportArgs,
    #[command(flatten)]
    _ignored: IgnoredArgs,
}

/// What is written. If nothing is named, the assembly goes to standard output.
#[derive(Args, Debug)]
#[command(about = None, long_about = None, next_help_heading = "Outputs")]
pub struct OutputArgs {
    /// Write the module
    #[arg(long = "Fo", value_name = "FILE")]
    pub module: Option<PathBuf>,
    /// Write the module as assembly, which goes to standard output if no output is named
    #[arg(long = "Fc", value_name = "FILE")]
    pub assembly: Option<PathBuf>,
    /// Write the module as an array in a C header
    #[arg(long = "Fh", value_name = "FILE")]
    pub header: Option<PathBuf>,
    /// The name of that array [default: g_ and the entry point]
    #[arg(long = "Vn", value_name = "NAME")]
    variable: Option<String>,
    /// Only preprocess [default: the file of -Fi or -Fo, or the input with .i]
    #[arg(short = 'P', alias = "Po", value_name = "FILE")]
    preprocess: Option<Option<PathBuf>>,
    /// The file for -P
    #[arg(long = "Fi", value_name = "FILE")]
    preprocessed: Option<PathBuf>,
    /// Only list the files that the shader is made of, as a rule for Make or Ninja
    #[arg(short = 'M')]
    pub only_dependencies: bool,
    /// Write that rule too [default: the input with .d]
    #[arg(long = "MD")]
    dependencies: bool,
    /// The file for that rule
    #[arg(long = "MF", value_name = "FILE")]
    dependency_file: Option<PathBuf>,
    /// Write the errors and warnings to a file too
    #[arg(long = "Fe", value_name = "FILE")]
    pub messages: Option<PathBuf>,
    /// Refuse a module with more ids than this, in hexadecimal
    #[arg(long = "fspv-max-id", value_name = "ID", value_parser = |id: &str| u32::from_str_radix(id, 16))]
    pub max_id: Option<u32>,
    /// Write the front end's LLVM IR in place of the module
    #[arg(long)]
    pub emit_llvm: bool,
}

impl OutputArgs {
    /// Whether nothing is compiled.
    pub fn only_preprocesses(&self) -> bool {
        self.preprocess.is_some() || self.only_dependencies
    }

    /// The file that a dependency rule is for.
    pub fn main(&self) -> Option<&Path> {
        self.module.as_deref().or(self.header.as_deref()).or(self.assembly.as_deref())
    }
}

impl Arguments {
    /// Parses a command line that lacks the program's name.
    pub fn read(words: Vec<OsString>) -> Result<Self> {
        let mut command = Self::command().no_binary_name(true).args_override_self(true);
        command.build();
        let words = words::translate(&command, words)?;
        let mut arguments = Self::from_arg_matches_mut(&mut command.try_get_matches_from(words)?)?;
        // In `-P shader.hlsl`, what looks like the output is the input.
        if let (None, Some(path)) = (&arguments.input, &mut arguments.outputs.preprocess) {
            arguments.input = path.take();
        }
        let name = arguments.variable_name();
        if arguments.outputs.header.is_some() && !formats::is_identifier(&name) {
            return Err(usage_error(format!(
                "'{name}' is not a C identifier; choose one with -Vn"
            )));
        }
        Ok(arguments)
    }

    /// The options of the front end and of the back end.
    pub fn options(&self) -> Result<(hlsl::Options, Options)> {
        let mut front = hlsl::Options::default();
        let input = self.input()?;
        let is_piped = files::is_standard_stream(input);
        front.path = if is_piped { files::input_name(input).into() } else { input.to_owned() };
        let profile = self.profile.or(self.outputs.only_preprocesses().then(Profile::default));
        front.profile =
            profile.ok_or_else(|| usage_error("a profile is needed, such as -T cs_6_0"))?;
        front.entry_point.clone_from(&self.entry_point);
        let flag = |name: &String| if name == "X" { "error".to_owned() } else { name.clone() };
        front.warnings = self.warnings.iter().map(flag).collect();
        front.warnings.extend(self.no_warnings.then(|| "no-warnings".to_owned()));
        self.front_end.apply(&mut front)?;
        self.choose_debug_info(&mut front);

        let mut back = front.back_end();
        back.skip_teardown = true;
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
        Ok((front, back))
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
        }
    }

    /// The shader's path.
    pub fn input(&self) -> Result<&Path> {
        self.input.as_deref().ok_or_else(|| usage_error("name a shader to compile"))
    }

    /// The name of the array in a C header.
    pub fn variable_name(&self) -> String {
        self.outputs.variable.clone().unwrap_or_else(|| format!("g_{}", self.entry_point))
    }

    /// Where the preprocessed text goes, if that is all that is asked for.
    pub fn preprocessed_path(&self, input: &Path) -> Option<PathBuf> {
        let OutputArgs { preprocess, preprocessed, module, .. } = &self.outputs;
        let attached = preprocess.as_ref()?;
        let named = preprocessed.as_ref().or(attached.as_ref()).or(module.as_ref());
        Some(named.cloned().unwrap_or_else(|| beside(input, "i")))
    }

    /// Where the dependency rule goes, if one is asked for.
    pub fn dependency_path(&self, input: &Path) -> Option<PathBuf> {
        let outputs = &self.outputs;
        let printed = outputs.only_dependencies.then(|| "-".into());
        outputs
            .dependency_file
            .clone()
            .or(printed)
            .or(outputs.dependencies.then(|| beside(input, "d")))
    }
}

fn beside(input: &Path, extension: &str) -> PathBuf {
    if files::is_standard_stream(input) {
        input.to_owned()
    } else {
        input.with_extension(extension)
    }
}
