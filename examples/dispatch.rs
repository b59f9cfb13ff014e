//! Compiles LLVM IR with the library, and dispatches the result on Vulkan.
//!
//! `cargo run --example dispatch -- 1 2 3` squares the numbers on the device. To start a program
//! from this file and `gpu`, add the crates `llspv`, `ash` and `serde_json`.

mod gpu;

use std::env;

use gpu::{Gpu, Launch, Result};
use llspv::{Options, TargetEnv};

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
    let numbers = env::args().skip(1).map(|word| Ok(word.parse()?));
    let numbers = numbers.collect::<Result<Vec<u32>>>()?;
    if numbers.is_empty() {
        return Err("give some numbers to square".into());
    }
    let mut options = Options::default();
    options.target_env = Some(TargetEnv::Vulkan1_2);
    let module = llspv::compile(SHADER.as_bytes(), &options)?;
    for warning in &module.report().warnings {
        eprintln!("warning: {warning}");
    }

    let reflection: serde_json::Value = serde_json::from_str(&module.reflection()?)?;
    let binding = reflection["bindings"][0]["binding"].as_u64().ok_or("no buffer")?;
    let launch = Launch {
        buffers: vec![(binding.try_into()?, numbers.clone())],
        groups: numbers.len().try_into()?,
        ..Launch::default()
    };
    let buffers = Gpu::open()?.run(&module, &launch)?;
    for (number, square) in numbers.iter().zip(&buffers[0]) {
        println!("{number} squared is {square}");
    }
    Ok(())
}
