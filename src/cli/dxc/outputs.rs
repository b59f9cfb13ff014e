//! Which files a compilation of `llspv dxc` writes, and what they are called.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;
use llspv::flags::usage_error;

use super::formats;
use crate::cli::files;

/// What is written. If nothing is named, the assembly goes to standard output.
#[derive(Args, Debug)]
#[group(skip)]
#[command(about = None, long_about = None, next_help_heading = "Outputs")]
pub struct OutputArgs {
    /// Write the module
    #[arg(long = "Fo", value_name = "FILE")]
    module: Option<PathBuf>,
    /// Write the module as assembly, which goes to standard output if no output is named
    #[arg(long = "Fc", value_name = "FILE")]
    assembly: Option<PathBuf>,
    /// Write the module as an array in a C header
    #[arg(long = "Fh", value_name = "FILE")]
    header: Option<PathBuf>,
    /// The name of that array [default: g_ and the entry point]
    #[arg(long = "Vn", value_name = "NAME")]
    variable: Option<String>,
    /// Only preprocess [default: the file of -Fi or -Fo, or the input with .i]
    #[arg(short = 'P', alias = "Po", value_name = "FILE")]
    pub preprocess: Option<Option<PathBuf>>,
    /// The file for -P
    #[arg(long = "Fi", value_name = "FILE")]
    preprocessed: Option<PathBuf>,
    /// Only list the files that the shader is made of, as a rule for Make or Ninja
    #[arg(short = 'M')]
    only_dependencies: bool,
    /// Write that rule too [default: the input with .d; in a batch, the module]
    #[arg(long = "MD")]
    dependencies: bool,
    /// The file for that rule
    #[arg(long = "MF", value_name = "FILE")]
    dependency_file: Option<PathBuf>,
    /// Write the errors and warnings to a file too
    #[arg(long = "Fe", value_name = "FILE")]
    messages: Option<PathBuf>,
    /// Refuse a module with more ids than this, in hexadecimal
    #[arg(long = "fspv-max-id", value_name = "ID", value_parser = |id: &str| u32::from_str_radix(id, 16))]
    max_id: Option<u32>,
    /// Write the front end's LLVM IR in place of the module
    #[arg(long)]
    emit_llvm: bool,
}

/// What a file holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Module,
    Header,
    Assembly,
    Reflection,
    /// What the front end leaves: preprocessed HLSL, or LLVM IR.
    Text,
    /// The dependencies, as a rule for Make or Ninja.
    Rule,
    Messages,
}

/// The files of one compilation, with every default filled in.
pub struct Outputs {
    files: Vec<(Form, PathBuf)>,
    /// The file that a dependency rule is for, unless that is the input.
    pub target: Option<PathBuf>,
    /// The name of the array in a C header.
    pub variable: String,
    pub max_id: Option<u32>,
    pub only_preprocesses: bool,
}

impl Outputs {
    pub fn path(&self, form: Form) -> Option<&Path> {
        self.files.iter().find(|(other, _)| *other == form).map(|(_, path)| path.as_path())
    }

    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.files.iter().map(|(_, path)| path.as_path())
    }

    /// Whether the back end has to run.
    pub fn has_module(&self) -> bool {
        [Form::Module, Form::Header, Form::Assembly].iter().any(|&form| self.path(form).is_some())
    }
}

impl OutputArgs {
    /// Whether nothing is compiled.
    pub fn only_preprocesses(&self) -> bool {
        self.preprocess.is_some() || self.only_dependencies
    }

    /// The files to make of `input`. Only a batch has a `naming`.
    pub fn resolve(
        &self,
        input: &Path,
        entry_point: &str,
        reflection: Option<&Path>,
        naming: Option<&Naming>,
    ) -> Result<Outputs> {
        let variable = self.variable.clone().unwrap_or_else(|| format!("g_{entry_point}"));
        if self.header.is_some() && !formats::is_identifier(&variable) {
            let mistake = format!("'{variable}' is not a C identifier; choose one with -Vn");
            return Err(usage_error(mistake));
        }
        let named = |path: Option<&Path>| match naming {
            Some(naming) => path.map(|path| naming.place(path)),
            None => path.map(Path::to_owned),
        };
        let standard_output = || PathBuf::from("-");
        let main = self.module.as_deref().or(self.header.as_deref()).or(self.assembly.as_deref());
        let extension = if self.emit_llvm { "ll" } else { "spv" };
        let target = named(main).or_else(|| Some(naming?.after(input, extension)));

        let mut files = Vec::new();
        let mut add = |form, path: Option<PathBuf>| files.extend(path.map(|path| (form, path)));
        if let Some(attached) = &self.preprocess {
            let path = [&self.preprocessed, attached, &self.module].into_iter().flatten().next();
            let default = || naming.map_or_else(|| beside(input, "i"), |it| it.after(input, "i"));
            add(Form::Text, Some(named(path.map(PathBuf::as_path)).unwrap_or_else(default)));
        } else if self.only_dependencies {
            let path = named(self.dependency_file.as_deref());
            add(Form::Rule, Some(path.unwrap_or_else(standard_output)));
        } else {
            // The compilations of a batch share their inputs, but not their outputs.
            let default = || beside(naming.and(target.as_deref()).unwrap_or(input), "d");
            let path = named(self.dependency_file.as_deref());
            add(Form::Rule, path.or_else(|| self.dependencies.then(default)));
            if self.emit_llvm {
                add(Form::Text, Some(target.clone().unwrap_or_else(standard_output)));
            } else {
                let unnamed = target.clone().filter(|_| main.is_none());
                let printed = target.is_none().then(standard_output);
                add(Form::Module, named(self.module.as_deref()).or(unnamed));
                add(Form::Header, named(self.header.as_deref()));
                add(Form::Assembly, named(self.assembly.as_deref()).or(printed));
                add(Form::Reflection, named(reflection));
            }
        }
        add(Form::Messages, named(self.messages.as_deref()));
        let (max_id, only_preprocesses) = (self.max_id, self.only_preprocesses());
        Ok(Outputs { files, target, variable, max_id, only_preprocesses })
    }
}

fn beside(path: &Path, extension: &str) -> PathBuf {
    if files::is_standard_stream(path) { path.to_owned() } else { path.with_extension(extension) }
}

/// How a batch keeps the outputs of its compilations apart.
pub struct Naming<'a> {
    /// What relative paths start from.
    pub folder: Option<&'a Path>,
    /// For a name that is made from the input's.
    pub entry_point: Option<&'a str>,
    /// The words of a permutation, such as `MODE=1`.
    pub choices: &'a [String],
}

impl Naming<'_> {
    /// Where a file goes that a flag names: `blur.spv` may become `out/blur.MODE_1.spv`.
    fn place(&self, path: &Path) -> PathBuf {
        if files::is_shared(path) {
            return path.to_owned();
        }
        let name = self.file_name(path, None, path.extension().unwrap_or_default());
        self.folder.unwrap_or(Path::new("")).join(path.with_file_name(name))
    }

    /// Where a file goes that no flag names.
    fn after(&self, input: &Path, extension: &str) -> PathBuf {
        let name = self.file_name(input, self.entry_point, extension.as_ref());
        self.folder.map_or_else(|| input.with_file_name(&name), |folder| folder.join(&name))
    }

    fn file_name(&self, path: &Path, entry_point: Option<&str>, extension: &OsStr) -> OsString {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        // A path that was itself chosen needs no label to say so.
        let choices = self.choices.iter().map(String::as_str).filter(|it| path.as_os_str() != *it);
        let labels = entry_point.into_iter().chain(choices).map(|word| label(word).into());
        for part in labels.chain([extension.to_owned()]).filter(|part| !part.is_empty()) {
            name.extend([OsStr::new("."), &part]);
        }
        name
    }
}

/// A word as a part of a file's name. Make would take a rule with a `=` for an assignment.
fn label(word: &str) -> String {
    let word = word.strip_prefix("-D").unwrap_or(word.trim_start_matches('-'));
    word.replace(|character: char| !character.is_alphanumeric() && character != '-', "_")
}
