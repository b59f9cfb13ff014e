//! Feeds llspv seeded mutations of real inputs, and checks that every run ends cleanly.
//!
//! A clean end is status 0, or status 1 with a message that is not an internal error, within caps on
//! memory and time. A module made from HLSL or LLVM IR must be valid, and so must one optimised from
//! valid SPIR-V. Each mutation depends only on the seed, its number and the list of inputs.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use fastrand::Rng;
use mutate::edits;

/// Runs `llspv`, from `PATH`, on mutations of .ll, .bc and .spv files, and of any other as HLSL.
#[derive(Parser)]
struct Arguments {
    /// How many mutations to try.
    #[arg(long, default_value_t = 100)]
    count: u64,
    /// Which sequence of mutations to take them from.
    #[arg(long, default_value_t = 0)]
    seed: u32,
    /// The directory that gets each mutation that fails.
    #[arg(long)]
    keep: PathBuf,
    /// A file with more inputs. Each line has a path, and then the flags that llspv needs for it.
    #[arg(long)]
    list: Option<PathBuf>,
    /// The files to mutate.
    #[arg(required_unless_present = "list")]
    files: Vec<PathBuf>,
}

struct Input {
    path: PathBuf,
    flags: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    Text,
    Bitcode,
    Spirv,
    Hlsl,
}

const CAPPED: &str = r#"ulimit -v 2000000; ulimit -t 20; exec "$@""#;

enum Outcome {
    Compiled,
    Refused,
    /// Holds the first line of the evidence.
    Fault(String),
}

fn main() -> Result<()> {
    let Arguments { count, seed, keep, list, files } = Arguments::parse();
    let mut inputs: Vec<_> = files.into_iter().map(|path| Input { path, flags: vec![] }).collect();
    if let Some(list) = list {
        inputs.extend(String::from_utf8(read(&list)?)?.lines().filter_map(Input::of_line));
    }
    fs::create_dir_all(&keep)?;
    let llspv = tools::find("llspv")?;
    let (mut compiled, mut refused) = (0, 0);
    for number in 0..count {
        let mut random = Rng::with_seed(u64::from(seed) << 32 | number);
        let input = random.choice(&inputs).context("the list is empty")?;
        let edit = match input.format() {
            Format::Text => edits::ir,
            Format::Bitcode => edits::bytes,
            Format::Spirv => edits::spirv,
            Format::Hlsl => edits::hlsl,
        };
        let path = keep.join(format!("{seed}-{number}.{}", input.extension()));
        fs::write(&path, edit(&read(&input.path)?, &mut random))?;
        match run(&llspv, input, &path)? {
            Outcome::Compiled => compiled += 1,
            Outcome::Refused => refused += 1,
            Outcome::Fault(evidence) => {
                println!("{} (from {}): {evidence}", path.display(), input.path.display());
                continue;
            }
        }
        fs::remove_file(&path)?;
    }
    let faults = count - compiled - refused;
    println!("{compiled} compiled, {refused} refused, {faults} faults");
    ensure!(faults == 0, "the inputs that failed are in {}", keep.display());
    Ok(())
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

impl Input {
    fn of_line(line: &str) -> Option<Self> {
        let mut words = line.split_whitespace();
        Some(Self { path: words.next()?.into(), flags: words.map(Into::into).collect() })
    }

    fn extension(&self) -> &str {
        self.path.extension().and_then(OsStr::to_str).unwrap_or_default()
    }

    fn format(&self) -> Format {
        match self.extension() {
            "ll" => Format::Text,
            "bc" => Format::Bitcode,
            "spv" => Format::Spirv,
            _ => Format::Hlsl,
        }
    }
}

/// Compiles or optimises the mutation of `input` that lies at `path`.
fn run(llspv: &Path, input: &Input, path: &Path) -> Result<Outcome> {
    let mut command = Command::new("sh");
    command.args(["-c", CAPPED, "sh"]).arg(llspv);
    match input.format() {
        Format::Text | Format::Bitcode => {
            command.args(["--target-env", "vulkan1.3", "-filetype=obj", "-o", "-"])
        }
        Format::Spirv => command.args(["opt", "-O", "-filetype=obj", "-o", "-"]),
        // The headers lie beside the original.
        Format::Hlsl => command.args(["dxc", "-Fo", "-", "-I"]).arg(input.path.with_file_name(".")),
    };
    let output = command.args(&input.flags).arg(path).output()?;
    let messages = String::from_utf8_lossy(&output.stderr);
    let fault = |evidence: &str| Outcome::Fault(evidence.lines().next().unwrap_or("").to_owned());
    Ok(match output.status.code() {
        Some(0) => match validate(&output.stdout) {
            Err(error) if input.format() != Format::Spirv || validate(&read(path)?).is_ok() => {
                fault(&format!("invalid module: {error}"))
            }
            _ => Outcome::Compiled,
        },
        Some(1) => match messages.lines().find(|line| line.starts_with("llspv: error: ")) {
            Some(line) if line.contains("internal error") || line.ends_with("[internal]") => {
                fault(line)
            }
            Some(_) => Outcome::Refused,
            None => fault(&format!("no error message: {messages}")),
        },
        _ => fault(&output.status.to_string()),
    })
}

fn validate(module: &[u8]) -> Result<()> {
    // Vulkan has no linking, so a library is held to SPIR-V's own rules.
    const CAPABILITY_LINKAGE: [u8; 8] = [17, 0, 2, 0, 5, 0, 0, 0];
    if !module.windows(8).step_by(4).any(|words| words == CAPABILITY_LINKAGE) {
        return tools::validate(module);
    }
    tools::run(tools::command("spirv-val")?.args(["--scalar-block-layout", "-"]), module).map(drop)
}
