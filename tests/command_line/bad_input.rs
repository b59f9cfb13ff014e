//! The wrong thing gets a message that names the cause, and status 1.

use crate::sandbox::{SHADER, Sandbox, bitcode, shader_ending_with, shader_with};

#[test]
fn a_missing_file() {
    Sandbox::new().run("llspv absent.ll").fails(1, &["cannot read absent.ll", "No such file"]);
}

#[test]
fn a_directory() {
    Sandbox::new().run("mkdir in; llspv in").fails(1, &["cannot read in", "it is a directory"]);
}

#[test]
fn an_empty_file() {
    Sandbox::refuses("", &["empty"]);
}

#[test]
fn truncated_text() {
    Sandbox::refuses(&SHADER[..SHADER.find("  ret void").unwrap()], &["truncated"]);
}

#[test]
fn truncated_bitcode() {
    Sandbox::refuses(&bitcode()[..400], &["bitcode", "truncated"]);
}

#[test]
fn spirv_given_as_ir() {
    Sandbox::refuses(Sandbox::new().module(), &["SPIR-V", "llspv opt"]);
}

#[test]
fn dxil_given_as_ir() {
    Sandbox::refuses([&b"DXBC"[..], &[0; 28]].concat(), &["DXIL"]);
}

#[test]
fn bitcode_from_a_newer_llvm() {
    let sandbox = Sandbox::new();
    let clang = tools::find("clang-23").unwrap();
    sandbox.write("new.ll", shader_with("target triple", NEWER_LAYOUT));
    let flags =
        "-cc1 -triple spirv1.6-unknown-vulkan1.3-compute -disable-llvm-passes -emit-llvm-bc";
    sandbox.run(&format!("'{}' {flags} new.ll -o new.bc", clang.display())).succeeds();
    if cfg!(feature = "llvm23") {
        sandbox.run("llspv new.bc").succeeds();
    } else {
        Sandbox::refuses(sandbox.read("new.bc"), &["newer", "text"]);
    }
}

const NEWER_LAYOUT: &str = "target datalayout = \"e-ve-i64:64-n8:16:32:64-G10\"\ntarget triple";

#[test]
fn a_triple_for_something_else() {
    for triple in ["i686-unknown-linux-gnu", "s390x-ibm-linux", "dxil-pc-shadermodel6.0-compute"] {
        let ir = shader_with("spirv1.6-unknown-vulkan1.3-compute", triple);
        Sandbox::refuses(ir, &[triple, "vulkan"]);
    }
}

#[test]
fn a_triple_for_kernels_without_one() {
    for triple in ["x86_64-unknown-linux-gnu", "spirv64-unknown-unknown", "spir-unknown-unknown"] {
        Sandbox::refuses(shader_with("spirv1.6-unknown-vulkan1.3-compute", triple), &["--entry"]);
    }
}

#[test]
fn a_shader_without_an_entry_point() {
    Sandbox::refuses(shader_with("@main() #0", "@main()"), &["entry point", "hlsl.shader"]);
}

#[test]
fn a_parse_error_shows_its_place() {
    let caret = "10 |   %scaled = mult i32 %thread, 3\n   |             ^^^^\n";
    Sandbox::refuses(shader_with("mul i32", "mult i32"), &["bad.ll:10:13: ", " [syntax]\n", caret]);
}

#[test]
fn a_use_that_its_definition_does_not_dominate() {
    Sandbox::refuses(shader_with("mul i32 %thread", "mul i32 %value"), &["dominate", "%value"]);
}

#[test]
fn a_phi_that_misses_a_predecessor() {
    let ir = shader_ending_with("br label %next\nnext:\n%phi = phi i32 [ 0, %next ]");
    Sandbox::refuses(ir, &["%phi"]);
}

#[test]
fn an_intrinsic_with_the_wrong_signature() {
    let ir = shader_ending_with("call void @llvm.spv.group.id.i32(float 0.0)")
        + "declare void @llvm.spv.group.id.i32(float)\n";
    Sandbox::refuses(ir, &["llvm.spv.group.id"]);
}

#[test]
fn bad_decoration_metadata() {
    let ir =
        shader_with("%scaled = mul i32 %thread, 3", "%scaled = load i32, ptr addrspace(7) @in")
            + "@in = external addrspace(7) global i32, !spirv.Decorations !0\n\
           !0 = !{!1}\n!1 = !{!\"Location\", null}\n";
    Sandbox::refuses(ir, &["spirv.Decorations", "@in"]);
}

#[test]
fn an_unsupported_instruction_is_named_with_its_function() {
    let ir = shader_ending_with("call void asm sideeffect \"nop\", \"\"()");
    Sandbox::refuses(ir, &["in function @main", "call void asm"]);
}

#[test]
fn the_optimiser_refuses_what_is_not_spirv() {
    let sandbox = Sandbox::new();
    sandbox.write("empty.spv", "");
    sandbox.write("cut.spv", &sandbox.module()[..102]);
    for (input, phrase) in
        [("shader.ll", "SPIR-V"), ("empty.spv", "empty"), ("cut.spv", "cut short")]
    {
        let outcome = sandbox.run(&format!("llspv opt {input} -o out.spv"));
        outcome.fails(1, &[&format!("llspv: error: {input}: "), phrase]);
    }
    assert_eq!(sandbox.list("."), ["cut.spv", "empty.spv", "shader.ll"]);
}
