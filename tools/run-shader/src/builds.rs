//! The ways in which each kind of input is made into a module.

use std::path::Path;
use std::process::Command;
use std::{fmt, fs};

use anyhow::{Result, bail};

const FALLBACKS: [&str; 3] = ["--force-word-arrays", "--force-limbs", "--force-flat-guards"];

/// A command line that writes a module to the file named after it.
#[derive(Clone)]
pub struct Build {
    words: Vec<String>,
    /// Whether the command takes `--reflect`.
    reflects: bool,
}

/// The results of a build.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Built {
    pub bytes: Vec<u8>,
    pub reflection: String,
}

impl Build {
    fn new(parts: &[&[&str]]) -> Self {
        Self { words: parts.concat().into_iter().map(str::to_owned).collect(), reflects: false }
    }

    fn compile(parts: &[&[&str]]) -> Self {
        Self { reflects: true, ..Self::new(parts) }
    }

    /// Runs the command, which may write in `folder`.
    pub fn run(&self, folder: &Path) -> Result<Built> {
        let (output, json) = (folder.join("out.spv"), folder.join("out.json"));
        let mut command = self.command(&output)?;
        if self.reflects {
            command.arg("--reflect").arg(&json);
        }
        tools::run(&mut command, &[])?;
        let bytes = fs::read(output)?;
        let reflection = if self.reflects { fs::read_to_string(json)? } else { reflect(&bytes)? };
        Ok(Built { bytes, reflection })
    }

    fn command(&self, output: &Path) -> Result<Command> {
        let mut command = tools::command(&self.words[0])?;
        command.args(&self.words[1..]).arg(output);
        Ok(command)
    }
}

impl fmt::Display for Build {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} out.spv", self.words.join(" "))
    }
}

/// The reflection of a module from any compiler.
fn reflect(module: &[u8]) -> Result<String> {
    let mut options = llspv::OptimizeOptions::default();
    options.passes.clear();
    Ok(llspv::optimize(module, &options)?.reflection()?)
}

/// Lists of one build of each input, among which is every build of each. `flags` go to llspv.
pub fn of_pipeline(
    inputs: &[String],
    flags: &[&str],
    also_clang: bool,
    folder: &Path,
) -> Result<Vec<Vec<Build>>> {
    let of_input = |(index, input): (usize, &String)| {
        let scratch = folder.join(index.to_string()).to_string_lossy().into_owned();
        let mut builds = of_file(input, flags, &format!("{scratch}.spv"))?;
        if also_clang {
            builds.extend(through_clang(input, flags, &scratch)?);
        }
        Ok(builds)
    };
    let lists = inputs.iter().enumerate().map(of_input).collect::<Result<Vec<_>>>()?;
    let nth = |index: usize| lists.iter().map(|list| list[index % list.len()].clone()).collect();
    Ok((0..lists.iter().map(Vec::len).max().unwrap_or(0)).map(nth).collect())
}

/// Every build of `input`. `scratch` is a file that may be written.
fn of_file(input: &str, flags: &[&str], scratch: &str) -> Result<Vec<Build>> {
    let translate = match Path::new(input).extension().and_then(|suffix| suffix.to_str()) {
        Some("ll" | "bc") => return Ok(of_ir(input, flags)),
        Some("hlsl") => return Ok(of_hlsl(input, flags)),
        Some(suffix) if tools::kernels::SUFFIXES.contains(&suffix) => {
            return of_kernel(input, flags, scratch);
        }
        Some("spv") => return Ok(vec![Build::new(&[&["cp", input]])]),
        Some("spvasm") => Build::new(&[&["spirv-as", "--target-env", "vulkan1.3", input, "-o"]]),
        Some("comp" | "vert" | "frag") => {
            Build::new(&[&["glslang", "--target-env", "vulkan1.3", input, "-o"]])
        }
        _ => bail!("the suffix of {input} is that of no language that the tests know"),
    };
    tools::run(&mut translate.command(Path::new(scratch))?, &[])?;
    let optimize = |passes| Build::new(&[&["llspv", "opt", scratch], passes, &["-o"]]);
    Ok(vec![translate, optimize(flags), optimize(&["-O"])])
}

fn of_ir(input: &str, flags: &[&str]) -> Vec<Build> {
    let forced = FALLBACKS.iter().map(std::slice::from_ref);
    let fallbacks = [&[][..]].into_iter().chain(forced).chain([&FALLBACKS[..]]);
    let build = |fallback, level| {
        Build::compile(&[&["llspv", input, "--verify-each"], fallback, level, flags, &["-o"]])
    };
    fallbacks.flat_map(|fallback| [build(fallback, &["-O0"]), build(fallback, &[])]).collect()
}

/// The builds of optimised and unoptimised IR. Flags that start with `-X` go to the front end.
fn of_kernel(input: &str, flags: &[&str], scratch: &str) -> Result<Vec<Build>> {
    let front = Vec::from_iter(flags.iter().filter_map(|it| it.strip_prefix("-X")).map(From::from));
    let back = Vec::from_iter(flags.iter().copied().filter(|it| !it.starts_with("-X")));
    let mut builds = Vec::new();
    for build @ (_, level) in tools::kernels::BUILDS {
        let ir = format!("{scratch}.O{level}.ll");
        fs::write(&ir, tools::kernels::emit_ir(Path::new(input), build, &front)?)?;
        let llspv = ["llspv", &ir, "--verify-each"];
        let variants = [&["-O0"][..], &[], &FALLBACKS];
        builds.extend(variants.map(|it| Build::compile(&[&llspv, it, &back, &["-o"]])));
    }
    Ok(builds)
}

fn of_hlsl(input: &str, flags: &[&str]) -> Vec<Build> {
    let dxc = ["llspv", "dxc", "-spirv", "-fspv-target-env=vulkan1.3", "--verify-each", input];
    let variants = [("-Od", &[][..]), ("-O3", &[]), ("-O3", &FALLBACKS)];
    variants
        .map(|(level, forced)| Build::compile(&[&dxc, &[level], forced, flags, &["-Fo"]]))
        .into()
}

/// The builds of each clang's IR for `input`, which goes in files whose names start with `scratch`.
fn through_clang(input: &str, flags: &[&str], scratch: &str) -> Result<Vec<Build>> {
    let (mut front, mut back) = (Vec::new(), Vec::new());
    let mut flags = flags.iter().copied();
    while let Some(flag) = flags.next() {
        match flag {
            "-T" | "-E" => front.extend([flag].into_iter().chain(flags.next())),
            "-enable-16bit-types" => front.push(flag),
            _ => back.push(flag),
        }
    }
    if !back.iter().any(|flag| flag.ends_with("-layout")) {
        back.push("--layout=relaxed");
    }
    let mut builds = Vec::new();
    for clang in tools::clang::NAMES {
        for (level, variants) in [("-Od", &[&["-O0"][..]][..]), ("-O3", &[&[], &FALLBACKS])] {
            let ir = format!("{scratch}.{clang}{level}.ll");
            let front = [&front[..], &[level]].concat();
            tools::clang::emit_ir(clang, Path::new(input), &front, Path::new(&ir))?;
            let llspv = ["llspv", &ir, "--verify-each"];
            builds.extend(variants.iter().map(|it| Build::compile(&[&llspv, it, &back, &["-o"]])));
        }
    }
    Ok(builds)
}
