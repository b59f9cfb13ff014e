//! Feeds llspv seeded mutations of real inputs, and checks that every run ends cleanly.
//!
//! A clean end is status 0, or status 1 with a message that is not an internal error, within caps on
//! memory and time. A module made from LLVM IR must be valid, and so must one optimised from valid
//! SPIR-V. Each mutation depends only on the seed, its number and the list of inputs.

mod edits;

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use fastrand::Rng;

/// Runs `llspv`, from `PATH`, on mutations of .ll, .bc and .spv files.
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
    /// The files to mutate.
    #[arg(required = true)]
    inputs: Vec<PathBuf>,
}

const CAPPED: &str = r#"ulimit -v 2000000; ulimit -t 20; exec "$@""#;

enum Outcome {
    Compiled,
    Refused,
    /// Holds the first line of the evidence.
    Fault(String),
}

fn main() -> Result<()> {
    let Arguments { count, seed, keep, inputs } = Arguments::parse();
    fs::create_dir_all(&keep)?;
    let llspv = tools::find("llspv")?;
    let (mut compiled, mut refused) = (0, 0);
    for number in 0..count {
        let mut random = Rng::with_seed(u64::from(seed) << 32 | number);
        let input = random.choice(&inputs).expect("clap requires an input");
        let original =
            fs::read(input).with_context(|| format!("cannot read {}", input.display()))?;
        let extension = input.extension().and_then(OsStr::to_str).unwrap_or_default();
        let mutation = match extension {
            "ll" => edits::text(&original, &mut random),
            "spv" => edits::spirv(&original, &mut random),
            _ => edits::bytes(&original, &mut random),
        };
        let path = keep.join(format!("{seed}-{number}.{extension}"));
        fs::write(&path, &mutation)?;
        match run(&llspv, &path, (extension == "spv").then_some(&mutation))? {
            Outcome::Compiled => compiled += 1,
            Outcome::Refused => refused += 1,
            Outcome::Fault(evidence) => {
                println!("{} (from {}): {evidence}", path.display(), input.display());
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

/// Compiles the file at `path`, or optimises it if it holds the module `spirv`.
fn run(llspv: &Path, path: &Path, spirv: Option<&[u8]>) -> Result<Outcome> {
    let mut command = Command::new("sh");
    command.args(["-c", CAPPED, "sh"]).arg(llspv);
    command.args(if spirv.is_some() { ["opt", "-O"] } else { ["--target-env", "vulkan1.3"] });
    let output = command.arg(path).args(["-filetype=obj", "-o", "-"]).output()?;
    let messages = String::from_utf8_lossy(&output.stderr);
    let fault = |evidence: &str| Outcome::Fault(evidence.lines().next().unwrap_or("").to_owned());
    Ok(match output.status.code() {
        Some(0) => match validate(&output.stdout) {
            Err(error) if spirv.is_none_or(|input| validate(input).is_ok()) => {
                fault(&format!("invalid module: {error}"))
            }
            _ => Outcome::Compiled,
        },
        Some(1) => match messages.lines().find(|line| line.starts_with("llspv: error: ")) {
            Some(line) if line.contains("internal error") => fault(line),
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
