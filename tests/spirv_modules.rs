//! Seeded properties of the SPIR-V reader, the passes and the printer.
//!
//! `LLSPV_MUTATIONS` sets how many damaged modules are tried.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs, panic};

use anyhow::{Context, Result, anyhow, ensure};
use fastrand::Rng;
use llspv::{Error, ErrorKind, OptimizeOptions, Output, Pass};

const HEADER_WORDS: usize = 5;
const PREAMBLE: &str = "OpCapability Shader\nOpMemoryModel Logical GLSL450\n";

fn optimize(module: &[u8], passes: &[Pass]) -> Result<Output, Error> {
    let mut options = OptimizeOptions::default();
    options.passes = passes.to_vec();
    llspv::optimize(module, &options)
}

fn assemble(text: &[u8]) -> Result<Vec<u8>> {
    tools::run(tools::command("spirv-as")?.args(["-", "-o", "-"]), text)
}

fn to_words(bytes: &[u8]) -> Vec<u32> {
    bytes.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)).collect()
}

/// The modules of the passes' lit tests, which between them hold what each pass looks for.
fn corpus() -> Result<Vec<Vec<u8>>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("lit-tests/opt");
    let mut paths: Vec<_> = fs::read_dir(&folder)?.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "spvasm"));
    paths.sort();
    ensure!(paths.len() > 10, "the lit tests have moved");
    let modules = paths.iter().map(|path| {
        let mut complete = tools::command("python3")?;
        assemble(&tools::run(complete.arg(folder.join("Inputs/complete.py")).arg(path), &[])?)
    });
    modules.collect()
}

/// Reading, printing and assembling must each give the same words again.
fn check_round_trip(module: &[u8]) -> Result<()> {
    let output = optimize(module, &[])?;
    ensure!(output.to_bytes() == module, "reading changed the module");
    let text = output.to_assembly()?;
    ensure!(assemble(text.as_bytes())? == module, "this does not come back:\n{text}");
    Ok(())
}

#[test]
fn modules_round_trip_in_either_byte_order() -> Result<()> {
    for module in corpus()? {
        check_round_trip(&module)?;
        let swapped: Vec<u8> = to_words(&module).into_iter().flat_map(u32::to_be_bytes).collect();
        assert_eq!(optimize(&swapped, &[])?.to_bytes(), module);
    }
    Ok(())
}

#[test]
fn numbers_round_trip() -> Result<()> {
    let mut rng = Rng::with_seed(1);
    let mut text = PREAMBLE.to_owned();
    for width in [16, 32, 64] {
        for (name, ty) in [("f", "Float #"), ("u", "Int # 0"), ("s", "Int # 1")] {
            writeln!(text, "%{name}{width} = OpType{}", ty.replace('#', &width.to_string()))?;
            for number in 0..400 {
                // Runs of equal bits make zeros, subnormals, infinities and NaNs common.
                let runs = [0, u64::MAX].map(|bits| bits << rng.u32(..64) >> rng.u32(..2));
                let noise = rng.u64(..).checked_shr(rng.u32(..80)).unwrap_or(0);
                let bits = (runs[rng.usize(..2)] ^ noise).cast_signed() >> (64 - width);
                let low = if width == 16 && name != "s" { bits as u16 as u32 } else { bits as u32 };
                let op = if rng.bool() { "Constant" } else { "SpecConstant" };
                write!(text, "%{name}{width}_{number} = Op{op} %{name}{width} !{low}")?;
                if width == 64 {
                    write!(text, " !{}", (bits >> 32) as u32)?;
                }
                text.push('\n');
            }
        }
    }
    check_round_trip(&assemble(text.as_bytes())?)
}

#[test]
fn strings_round_trip() -> Result<()> {
    let pieces = ["a", "n", " ", "\n", "\r", "\t", ";", "%1", "!", "\\\"", "\\\\", "é", "語", "🦀"];
    let mut rng = Rng::with_seed(2);
    let mut text = PREAMBLE.to_owned();
    for number in 0..500 {
        let string: String = (0..rng.usize(..9)).filter_map(|_| rng.choice(pieces)).collect();
        writeln!(text, "%{number}_ = OpString \"{string}\"")?;
    }
    check_round_trip(&assemble(text.as_bytes())?)
}

/// A module of `levels` functions above an empty one, each with `code`, in which `%callee` is the
/// one below and `#` makes a name its own. The last is exported.
fn tower(levels: usize, code: &str) -> Result<Vec<u8>> {
    let mut text = format!(
        "OpCapability Linkage\n{PREAMBLE}OpDecorate %f{levels} LinkageAttributes \"top\" Export
        %void = OpTypeVoid\n%bool = OpTypeBool\n%c = OpSpecConstantTrue %bool
        %type = OpTypeFunction %void\n"
    );
    for level in 0..=levels {
        let code = match level.checked_sub(1) {
            Some(below) => code.replace("%callee", &format!("%f{below}")),
            None => "OpNoLine".to_owned(),
        };
        let code = code.replace('#', &level.to_string());
        writeln!(text, "%f{level} = OpFunction %void None %type\n%entry{level} = OpLabel")?;
        writeln!(text, "{code}\nOpReturn\nOpFunctionEnd")?;
    }
    assemble(text.as_bytes())
}

/// The number of instructions and of calls that inlining leaves, in a module that must be valid.
fn inlined(module: &[u8], pass: Pass) -> Result<(usize, usize)> {
    let output = optimize(module, &[pass])?;
    tools::run(tools::command("spirv-val")?.arg("-"), &output.to_bytes())?;
    let text = output.to_assembly()?;
    Ok((text.lines().count(), text.matches("OpFunctionCall").count()))
}

#[test]
fn inlining_that_stops_at_its_limit_leaves_a_valid_module() -> Result<()> {
    let twice = "%a# = OpFunctionCall %void %callee\n%not# = OpLogicalNot %bool %c
        %b# = OpFunctionCall %void %callee";
    let (size, calls) = inlined(&tower(80, twice)?, Pass::Inline)?;
    ensure!((10_000..501_000).contains(&size) && calls > 0, "{size} instructions, {calls} calls");
    Ok(())
}

#[test]
fn a_long_chain_of_calls_is_inlined() -> Result<()> {
    let (_, calls) = inlined(&tower(20_000, "%a# = OpFunctionCall %void %callee")?, Pass::All)?;
    ensure!(calls == 0, "{calls} calls are left");
    Ok(())
}

/// Most edits keep the instructions apart and their ids in range, so that they reach the passes.
fn damage(words: &mut Vec<u32>, rng: &mut Rng) {
    let next = |&start: &usize| Some(start + (*words.get(start)? >> 16).max(1) as usize);
    let starts: Vec<usize> = std::iter::successors(Some(HEADER_WORDS), next).collect();
    // The functions are at the end, and matter most.
    let number = rng.usize(..starts.len() - 1).max(rng.usize(..starts.len() - 1));
    let (start, end) = (starts[number], starts[number + 1].min(words.len()));
    let (word, bound) = (rng.usize(start..end), words[3]);
    let other = starts[rng.usize(..starts.len() - 1)];
    match rng.u32(..20) {
        0 => words[word] ^= 1 << rng.u32(..32),
        1 => words[word] = u32::MAX - rng.u32(..2),
        2..=4 => words[start] = words[start] & !0xffff | words[other] & 0xffff,
        5..=6 => drop(words.drain(start..end)),
        7..=8 => words[other.min(start)..end].rotate_right(end - start),
        9..=13 => words[word] = words[word].wrapping_add_signed(rng.i32(-3..=3)),
        _ => words[word] = rng.u32(..bound),
    }
}

#[test]
fn damaged_modules_give_an_error_or_a_module() -> Result<()> {
    let corpus = corpus()?;
    let count = env::var("LLSPV_MUTATIONS").map_or(Ok(3_000), |count| count.parse())?;
    let mut accepted = 0;
    for seed in 0..count {
        let mut rng = Rng::with_seed(seed);
        let mut words = to_words(&corpus[rng.usize(..corpus.len())]);
        (0..rng.usize(1..=2)).for_each(|_| damage(&mut words, &mut rng));
        let mut bytes: Vec<u8> = words.into_iter().flat_map(u32::to_le_bytes).collect();
        if rng.u32(..20) == 0 {
            bytes.truncate(rng.usize(..bytes.len()));
        }
        let passes: Vec<Pass> = (0..3).filter_map(|_| rng.choice(Pass::LIST).copied()).collect();
        let print = |output: &Output| drop(output.to_assembly());
        let outcome = panic::catch_unwind(|| optimize(&bytes, &passes).inspect(print));
        match outcome.map_err(|_| anyhow!("panic")).with_context(|| format!("seed {seed}"))? {
            Ok(output) => {
                // No pass may lose a definition or break a block, however odd its input.
                optimize(&output.to_bytes(), &[]).with_context(|| format!("seed {seed}"))?;
                accepted += 1;
            }
            Err(error) => ensure!(error.kind() != ErrorKind::Internal, "seed {seed}: {error}"),
        }
    }
    ensure!(accepted > count / 20, "only {accepted} of the mutations reached the passes");
    Ok(())
}
