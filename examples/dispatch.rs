//! Compiles LLVM IR with the library, and dispatches the result on Vulkan.
//!
//! `cargo run --example dispatch -- 1 2 3` squares the numbers on the device. The Vulkan calls are
//! the usual ones, made through ash; this program borrows them from the test runner.

#[path = "../tests/support/tools.rs"]
pub mod tools;
#[path = "../tests/support/vulkan/mod.rs"]
pub mod vulkan;

use anyhow::{Context, Result, ensure};
use llspv::{Options, TargetEnv};
use vulkan::{Device, Job, Resource};

/// What a front end would emit for `Numbers[id] *= Numbers[id]`.
const SHADER: &str = r#"
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%buffer = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@name = private constant [8 x i8] c"Numbers\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %id = call i32 @llvm.spv.thread.id(i32 0)
  %numbers = call %buffer @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %element = call ptr addrspace(11) @llvm.spv.resource.getpointer(%buffer %numbers, i32 %id)
  %number = load i32, ptr addrspace(11) %element
  %square = mul i32 %number, %number
  store i32 %square, ptr addrspace(11) %element
  ret void
}
"#;

fn main() -> Result<()> {
    let numbers = std::env::args().skip(1).map(|word| word.parse::<u32>());
    let numbers = numbers.collect::<Result<Vec<_>, _>>().context("the arguments are numbers")?;
    ensure!(!numbers.is_empty(), "give some numbers to square");

    let mut options = Options::default();
    options.target_env = Some(TargetEnv::Vulkan1_1);
    let output = llspv::compile(SHADER.as_bytes(), &options)?;
    for warning in &output.report().warnings {
        eprintln!("warning: {warning}");
    }

    let bytes = numbers.iter().flat_map(|number| number.to_le_bytes()).collect();
    let mut job = Job::new(vec![Resource::storage(0, bytes)]);
    job.groups[0] = numbers.len().try_into()?;
    let buffers = Device::open()?.run(output.words(), &job)?;

    for (number, &square) in numbers.iter().zip(buffers[0].as_chunks().0) {
        println!("{number} squared is {}", u32::from_le_bytes(square));
    }
    Ok(())
}
