//! Takes a kernel in OpenCL C and one in Rust from source to results, and checks those on the CPU.
//!
//! `cargo run --example kernels` needs `clang-22`, `rustc` and a Vulkan device.

#[path = "../gpu/mod.rs"]
mod gpu;

use std::process::{Command, Stdio};

use gpu::{Gpu, Launch, Result};
use llspv::{Options, TargetEnv};

const COUNT: usize = 1000;
const WORKGROUP_SIZE: usize = 64;
const GROUPS: usize = COUNT.div_ceil(WORKGROUP_SIZE);

fn main() -> Result<()> {
    let gpu = Gpu::open()?;
    let values: Vec<f32> = (0..COUNT).map(|i| (i * i % 97) as f32).collect();

    let clang = "clang-22 -x cl -target spir64 -S -emit-llvm blur.cl -o -";
    let (count, radius) = (COUNT as i32, 3);
    let arguments = [
        Argument::Buffer(&values),
        Argument::Buffer(&[0.0; COUNT]),
        Argument::Value(&count.to_le_bytes()),
        Argument::Value(&i32::to_le_bytes(radius)),
    ];
    let blurred = run(&gpu, &compile(clang, "blur")?, &arguments)?;
    let near = |i: i32| (i - radius..=i + radius).map(|at| values[at.clamp(0, count - 1) as usize]);
    check("blur", &blurred[1], (0..count).map(|i| near(i).sum::<f32>() / near(i).count() as f32))?;

    // A slice is two arguments: a pointer and a length.
    let rustc = "rustc --edition 2024 --crate-type lib -O --emit=llvm-ir sums.rs -o -";
    let arguments = [
        Argument::Buffer(&values),
        Argument::Value(&COUNT.to_le_bytes()),
        Argument::Buffer(&[0.0; GROUPS]),
        Argument::Value(&GROUPS.to_le_bytes()),
    ];
    let sums = run(&gpu, &compile(rustc, "sums")?, &arguments)?;
    check("sums", &sums[1], values.chunks(WORKGROUP_SIZE).map(|run| run.iter().sum()))
}

/// Compiles the IR that `front_end` prints.
fn compile(front_end: &str, entry: &str) -> Result<llspv::Output> {
    let mut words = front_end.split(' ');
    let ir = Command::new(words.next().ok_or("no command")?)
        .args(words)
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/kernels"))
        .stderr(Stdio::inherit())
        .output()
        .map_err(|error| format!("{front_end}: {error}"))?;
    if !ir.status.success() {
        return Err(format!("{front_end}: {}", ir.status).into());
    }
    let mut options = Options::default();
    options.target_env = Some(TargetEnv::Vulkan1_2);
    options.entries.push(entry.into());
    options.workgroup_size = Some([WORKGROUP_SIZE as u32, 1, 1]);
    let output = llspv::compile(&ir.stdout, &options)?;
    for warning in &output.report().warnings {
        eprintln!("warning: {warning}");
    }
    Ok(output)
}

enum Argument<'a> {
    Buffer(&'a [f32]),
    Value(&'a [u8]),
}

/// Puts each argument where the reflection says, and returns the buffers afterwards.
fn run(gpu: &Gpu, module: &llspv::Output, arguments: &[Argument]) -> Result<Vec<Vec<f32>>> {
    let reflection: serde_json::Value = serde_json::from_str(&module.reflection()?)?;
    let kernel = &reflection["entry_points"][0]["kernel"];
    let number = |it: &serde_json::Value| it.as_u64().ok_or("the kernel has other arguments");
    let mut launch = Launch { groups: GROUPS as u32, ..Launch::default() };
    launch.push_constants.resize(number(&kernel["block_size"])? as usize, 0);
    for (index, argument) in arguments.iter().enumerate() {
        let place = &kernel["arguments"][index];
        match argument {
            Argument::Buffer(values) => {
                let words = values.iter().map(|value| value.to_bits()).collect();
                launch.buffers.push((number(&place["binding"])? as u32, words));
            }
            Argument::Value(bytes) => {
                let offset = number(&place["offset"])? as usize;
                launch.push_constants[offset..][..bytes.len()].copy_from_slice(bytes);
            }
        }
    }
    let to_floats = |words: Vec<u32>| words.into_iter().map(f32::from_bits).collect();
    Ok(gpu.run(module, &launch)?.into_iter().map(to_floats).collect())
}

fn check(name: &str, actual: &[f32], expected: impl Iterator<Item = f32>) -> Result<()> {
    for (index, (actual, expected)) in actual.iter().zip(expected).enumerate() {
        if actual.is_nan() || (actual - expected).abs() > 1e-6 * expected {
            return Err(format!("{name}[{index}] is {actual}, not {expected}").into());
        }
    }
    println!("{name}: all {} values are right", actual.len());
    Ok(())
}
