//! The ways in which each kind of input is made into a module.

use std::fs;
use std::path::Path;

use anyhow::{Result, bail};

const FALLBACKS: [&str; 3] = ["--force-word-arrays", "--force-limbs", "--force-flat-guards"];
const CLANGS: [&str; 2] = ["clang-22", "clang-23"];

/// A command line that writes a module to the file named after it.
pub struct Build(pub Vec<String>);

impl Build {
    fn new(parts: &[&[&str]]) -> Self {
        Self(parts.concat().into_iter().map(str::to_owned).collect())
    }

    /// Runs the command, and returns the module.
    pub fn run(&self, output: &Path) -> Result<Vec<u8>> {
        tools::run(tools::command(&self.0[0])?.args(&self.0[1..]).arg(output), &[])?;
        Ok(fs::read(output)?)
    }
}

/// Every build of `input`. `flags` go to llspv, and `scratch` is a file that may be written.
pub fn all(input: &str, flags: &[&str], scratch: &str) -> Result<Vec<Build>> {
    let translate = match Path::new(input).extension().and_then(|suffix| suffix.to_str()) {
        Some("ll" | "bc") => return Ok(of_ir(input, flags)),
        Some("hlsl") => return Ok(of_hlsl(input, flags)),
        Some("spv") => return Ok(vec![Build::new(&[&["cp", input]])]),
        Some("spvasm") => Build::new(&[&["spirv-as", "--target-env", "vulkan1.3", input, "-o"]]),
        Some("comp") => Build::new(&[&["glslang", "--target-env", "vulkan1.3", input, "-o"]]),
        _ => bail!("{input} does not end in .ll, .bc, .hlsl, .spv, .spvasm or .comp"),
    };
    translate.run(Path::new(scratch))?;
    let optimize = |passes| Build::new(&[&["llspv", "opt", scratch], passes, &["-o"]]);
    Ok(vec![translate, optimize(flags), optimize(&["-O"])])
}

fn of_ir(input: &str, flags: &[&str]) -> Vec<Build> {
    let forced = FALLBACKS.iter().map(std::slice::from_ref);
    let fallbacks = [&[][..]].into_iter().chain(forced).chain([&FALLBACKS[..]]);
    let build = |fallback, level| {
        Build::new(&[&["llspv", input, "--verify-each"], fallback, level, flags, &["-o"]])
    };
    fallbacks.flat_map(|fallback| [build(fallback, &["-O0"]), build(fallback, &[])]).collect()
}

fn of_hlsl(input: &str, flags: &[&str]) -> Vec<Build> {
    let dxc = ["llspv", "dxc", "-spirv", "-fspv-target-env=vulkan1.3", "--verify-each", input];
    let names_clang = flags.iter().any(|flag| flag.starts_with("--clang"));
    let choices = CLANGS.map(|clang| ["--clang", clang]);
    let clangs =
        if names_clang { vec![&[][..]] } else { choices.iter().map(|it| &it[..]).collect() };
    let variants = [("-Od", &[][..]), ("-O3", &[]), ("-O3", &FALLBACKS)];
    let of_clang = |clang| {
        variants
            .map(|(level, forced)| Build::new(&[&dxc, clang, &[level], forced, flags, &["-Fo"]]))
    };
    clangs.into_iter().flat_map(of_clang).collect()
}
