//! DXC's flags, and what they mean for the front end and the back end.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::{Args, CommandFactory, FromArgMatches, Parser};
use llspv::{Layout, Options, TargetEnv};

use super::{formats, words};
use crate::cli::backend::BackendArgs;
use crate::cli::files;
use crate::cli::messages::usage_error;
use crate::hlsl::{AutoBinding, Profile, Settings};

const EXAMPLES: &str = "\
Every flag may be written as DXC writes it: -Fo FILE, -FoFILE or /Fo FILE. @FILE stands for the
arguments in that file. As with DXC, the defaults are Vulkan 1.0 and --layout relaxed.

Examples:
  llspv dxc -T cs_6_0 -E main -Fo blur.spv blur.hlsl
  llspv dxc -T ps_6_0 -fvk-t-shift 16 all -fvk-s-shift 32 all -MD -MF lit.d -Fo lit.spv lit.hlsl";

/// Compile HLSL to Vulkan SPIR-V, with DXC's flags and clang as the front end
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
    /// Define a macro
    #[arg(short = 'D', value_name = "NAME[=VALUE]")]
    defines: Vec<String>,
    /// Look for included files here too
    #[arg(short = 'I', value_name = "DIR")]
    include_directories: Vec<PathBuf>,
    /// 0 and d turn optimisation off
    #[arg(short = 'O', default_value = "3", value_parser = ["0", "1", "2", "3", "d"])]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "3")]
    level: String,
    /// The clang to run [default: LLSPV_CLANG, or the newest of 22 and 23 on PATH]
    #[arg(long, value_name = "PROGRAM")]
    clang: Option<OsString>,
    /// Turn one of clang's warnings on, or off with no-NAME. -WX makes all warnings errors
    #[arg(short = 'W', value_name = "NAME")]
    warnings: Vec<String>,
    /// Hide all warnings
    #[arg(long)]
    pub no_warnings: bool,
    /// Add debug information: source text, lines and names
    #[arg(long = "Zi")]
    debug_info: bool,
    /// Accepted, and without effect on SPIR-V
    #[arg(long = "spirv", visible_aliases = ["nologo", "Vd", "Ges", "Qembed_debug"])]
    #[arg(visible_aliases = ["Qstrip_reflect", "Qstrip_rootsignature", "all-resources-bound"])]
    #[arg(alias = "all_resources_bound")]
    _ignored: bool,
    #[command(flatten)]
    language: LanguageArgs,
    #[command(flatten)]
    pub outputs: OutputArgs,
    #[command(flatten)]
    pub backend: BackendArgs,
}

#[derive(Args, Debug)]
#[command(next_help_heading = "Language")]
struct LanguageArgs {
    /// The version of the language
    #[arg(long = "HV", value_name = "YEAR", default_value = "2021")]
    #[arg(value_parser = ["2016", "2017", "2018", "2021", "202x"])]
    year: String,
    /// Make half 16 bits wide, and add int16_t and the like
    #[arg(long = "enable-16bit-types")]
    has_16_bit_types: bool,
    /// Store matrices by rows
    #[arg(long = "Zpr", conflicts_with = "_by_columns")]
    by_rows: bool,
    /// Store matrices by columns, which is the default
    #[arg(long = "Zpc")]
    _by_columns: bool,
    /// Round after every floating-point operation
    #[arg(long = "Gis")]
    is_exact: bool,
    /// Store matrices in byte address buffers by rows
    #[arg(long = "fspv-use-legacy-buffer-matrix-order")]
    has_legacy_matrix_order: bool,
    /// Give storage images no format, unless vk::image_format does
    #[arg(long = "fspv-use-unknown-image-format")]
    has_unknown_image_formats: bool,
    /// The set of resources that have no register
    #[arg(long, value_name = "SET", default_value_t = 0)]
    auto_binding_space: u32,
    /// Apply the shifts to resources that have no register too
    #[arg(long = "fvk-auto-shift-bindings")]
    shifts_auto_bindings: bool,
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
    #[arg(short = 'P', value_name = "FILE")]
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
    /// Write the front end's LLVM IR in place of the module
    #[arg(long)]
    pub emit_llvm: bool,
}

impl OutputArgs {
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
        let asks_for_debug_info =
            words.iter().any(|word| word.as_encoded_bytes().starts_with(b"--fspv-debug"));
        let mut arguments = Self::from_arg_matches_mut(&mut command.try_get_matches_from(words)?)?;
        arguments.debug_info |= asks_for_debug_info;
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

    /// The back end's options, before the source adds to them.
    pub fn options(&self) -> Result<Options> {
        let mut options = Options::default();
        options.input_name = files::input_name(self.input()?);
        options.layout = Layout::Relaxed;
        options.target_env = Some(TargetEnv::Vulkan1_0);
        // HLSL's floats are relaxed, but the flags would let clang delete code that makes a NaN.
        options.fast_math = true;
        if self.level() == 0 {
            options.passes.clear();
        }
        self.backend.apply(&mut options)?;
        Ok(options)
    }

    /// The front end's settings.
    pub fn settings(&self, options: &Options) -> Result<Settings> {
        let Self { language, outputs, .. } = self;
        let only_reads = outputs.preprocess.is_some() || outputs.only_dependencies;
        let profile = self.profile.or(only_reads.then(Profile::default));
        let profile =
            profile.ok_or_else(|| usage_error("a profile is needed, such as -T cs_6_0"))?;
        let spirv = options.target_env.unwrap_or_default().spirv_version();
        // clang's number for 202x.
        let year = language.year.parse().unwrap_or(2028);
        let mut defines = profile.macros(year, spirv, language.has_16_bit_types);
        defines.extend(self.defines.iter().cloned());
        Ok(Settings {
            path: self.input()?.to_owned(),
            name: options.input_name.clone(),
            profile,
            entry_point: self.entry_point.clone(),
            defines,
            year,
            include_directories: self.include_directories.clone(),
            // clang's optimiser deletes the resources that no code uses.
            level: if options.bindings.preserve { 0 } else { self.level() },
            is_row_major: language.by_rows,
            is_exact: language.is_exact,
            has_16_bit_types: language.has_16_bit_types,
            has_debug_info: self.debug_info,
            has_unknown_image_formats: language.has_unknown_image_formats,
            has_legacy_matrix_order: language.has_legacy_matrix_order,
            auto_binding: AutoBinding {
                space: language.auto_binding_space,
                is_shifted: language.shifts_auto_bindings,
            },
            warning_flags: self.warning_flags(),
            clang: self.clang.clone(),
        })
    }

    fn input(&self) -> Result<&Path> {
        self.input.as_deref().ok_or_else(|| usage_error("name a shader to compile"))
    }

    /// The optimisation level, where `d` is 0.
    fn level(&self) -> u8 {
        self.level.parse().unwrap_or(0)
    }

    fn warning_flags(&self) -> Vec<String> {
        let flag = |name: &String| format!("-W{}", if name == "X" { "error" } else { name });
        self.warnings.iter().map(flag).chain(self.no_warnings.then(|| "-w".to_owned())).collect()
    }

    /// Whether `-WX` was given.
    pub fn warnings_are_errors(&self) -> bool {
        self.warnings.iter().any(|name| name == "X" || name == "error")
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
