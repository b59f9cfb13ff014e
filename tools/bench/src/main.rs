//! The benchmarks: llspv side by side with parsing alone, llc and spirv-opt.

mod batch;
mod growth;
mod measure;
mod process;
mod table;

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use clap::{Args, Parser, Subcommand, ValueEnum};
use tempfile::TempDir;

use measure::{Bench, Peer};
use shapes::Shape;
use table::Table;

/// Times llspv beside other tools. docs/performance.md gives the method.
#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    benchmark: Benchmark,
    /// The compiler to measure [default: the one built with this program].
    #[arg(long, global = true)]
    llspv: Option<PathBuf>,
    /// What to compare it with. Without a value, nothing.
    #[arg(long, global = true, value_delimiter = ',', num_args = 0..=1)]
    #[arg(default_value = "parse,llc,llc-opt")]
    peers: Vec<Peer>,
    /// Timed runs of each tool on each input.
    #[arg(long, global = true, default_value_t = 7, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    /// The seconds after which a tool is stopped. A slow tool gets as many runs as fit in them.
    #[arg(long, global = true, default_value_t = 60)]
    timeout: u64,
}

#[derive(Subcommand)]
enum Benchmark {
    /// Generated LLVM IR, at one size and at ten times that.
    Shapes(Selection),
    /// Instructions and memory on generated HLSL and LLVM IR, at those two sizes. Needs Valgrind.
    Growth(Selection),
    /// The .ll files under a folder, one process for each.
    Files { folder: PathBuf },
    /// The .ll files under a folder in one process, with one job and with several.
    Batch {
        folder: PathBuf,
        /// The number of inputs. The files are repeated to reach it.
        #[arg(long, default_value_t = 1000)]
        count: usize,
        #[arg(long, short, default_value_t = 2)]
        jobs: usize,
    },
    /// Write one generated input to a file.
    Generate { shape: Shape, size: u32, output: PathBuf },
}

#[derive(Args)]
struct Selection {
    /// [default: all]
    shapes: Vec<Shape>,
    /// Divide every size by this.
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    shrink: u32,
}

impl Selection {
    /// The shapes that were named, or else all that `fit`.
    fn shapes(&self, fit: fn(&Shape) -> bool) -> Vec<Shape> {
        match self.shapes[..] {
            [] => Shape::value_variants().iter().copied().filter(fit).collect(),
            _ => self.shapes.clone(),
        }
    }
}

fn main() -> Result<()> {
    let Arguments { benchmark, llspv, peers, runs, timeout } = Arguments::parse();
    let program = env::current_exe()?;
    let bench = Bench {
        llspv: llspv.unwrap_or_else(|| program.with_file_name("llspv")),
        parser: program.with_file_name("parse-only"),
        peers,
        runs,
        timeout: Duration::from_secs(timeout),
        scratch: TempDir::new()?,
    };
    match benchmark {
        Benchmark::Shapes(it) => compare_shapes(&bench, &it.shapes(|it| !it.is_hlsl()), it.shrink),
        Benchmark::Growth(it) => growth::compare(&bench, &it.shapes(|_| true), it.shrink),
        Benchmark::Files { folder } => compare_files(&bench, &folder),
        Benchmark::Batch { folder, count, jobs } => {
            batch::compare(&bench, &files_under(&folder)?, count, jobs)
        }
        Benchmark::Generate { shape, size, output } => Ok(fs::write(output, shape.generate(size))?),
    }
}

fn compare_shapes(bench: &Bench, shapes: &[Shape], shrink: u32) -> Result<()> {
    ensure!(!shapes.iter().any(|it| it.is_hlsl()), "the peers read no HLSL; use `growth`");
    let mut table = Table::new(&bench.peers);
    for &shape in shapes {
        let (sizes, inputs): (Vec<_>, Vec<_>) = bench.generate(shape, shrink)?.into_iter().unzip();
        // The sizes take turns too, or a change of load would pass for growth.
        for (size, outcomes) in sizes.iter().zip(bench.measure(&inputs)?) {
            table.add(format!("{} {size}", shape.name()), outcomes);
        }
    }
    table.print_growth();
    table.finish()
}

fn compare_files(bench: &Bench, folder: &Path) -> Result<()> {
    let mut table = Table::new(&bench.peers);
    for file in files_under(folder)? {
        let name = file.strip_prefix(folder)?.display().to_string();
        table.add(name, bench.measure(&[file])?.concat());
    }
    table.finish()
}

fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let (mut files, mut folders) = (Vec::new(), vec![folder.to_owned()]);
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(&folder).with_context(|| folder.display().to_string())? {
            let path = entry?.path();
            if path.is_dir() {
                folders.push(path);
            } else if path.extension().is_some_and(|extension| extension == "ll") {
                files.push(path);
            }
        }
    }
    ensure!(!files.is_empty(), "there is no .ll file under {}", folder.display());
    files.sort();
    Ok(files)
}
