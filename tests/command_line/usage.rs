//! Help, generated documents, and arguments that make no sense.

use crate::sandbox::Sandbox;

#[test]
fn version_names_llvm() {
    let version = Sandbox::new().run("llspv --version").prints();
    let major = if cfg!(feature = "llvm23") { 23 } else { 22 };
    let expected = format!("llspv {} (LLVM {major}.", env!("CARGO_PKG_VERSION"));
    assert!(version.starts_with(&expected), "{version}");
}

#[test]
fn wrong_usage_has_status_2_and_writes_nothing() {
    let sandbox = Sandbox::new();
    for (arguments, phrase) in [
        ("", "no input"),
        ("shader.ll --frobnicate", "--frobnicate"),
        ("shader.ll -optimize-regalloc", "-optimize-regalloc"),
        ("shader.ll -O7", "7"),
        ("shader.ll -o", "a value is required"),
        ("shader.ll -filetype=exe", "obj, asm, null"),
        ("shader.ll --target-env vulkan9", "vulkan1.3"),
        ("shader.ll --passes=vectorize", "unknown pass 'vectorize'"),
        ("shader.ll --spirv-ext=-SPV_KHR_multiview", "-fspv-extension"),
        ("shader.ll --layout std -fvk-use-dx-layout", "cannot be used with"),
        ("shader.ll -fvk-b-shift 1 every", "'1 every'"),
        ("shader.ll -j0", "--jobs"),
        ("shader.ll -o shader.ll", "would overwrite the input"),
        ("shader.ll b.ll -o out.spv", "--out-dir"),
        ("shader.ll b.ll --reflect out.json", "--reflect takes one input"),
        ("shader.ll - --out-dir out", "standard input"),
        ("opt", "<INPUT>"),
        ("opt in.spv --loop-unroll", "--loop-unroll"),
    ] {
        sandbox.run(&format!("llspv {arguments}")).fails(2, &[phrase]);
        assert_eq!(sandbox.list("."), ["shader.ll"], "{arguments}");
    }
}

#[test]
fn a_file_after_two_dashes_may_look_like_an_option() {
    let sandbox = Sandbox::new();
    sandbox.run("cp shader.ll ./-stats; llspv -o out.spv -- -stats").succeeds();
    assert_eq!(sandbox.read("out.spv"), sandbox.module());
}

#[test]
fn bash_completes_options() {
    let script = "source <(llspv completions bash)
        COMP_WORDS=(llspv opt --private); COMP_CWORD=2
        _llspv llspv --private opt; echo $COMPREPLY";
    assert_eq!(Sandbox::new().run(script).prints(), "--private-to-local\n");
}

#[test]
fn manual_pages_list_the_options() {
    let sandbox = Sandbox::new();
    for (command, option) in [("", r"\-\-out\-dir"), ("opt", r"\-\-private\-to\-local")] {
        let page = sandbox.run(&format!("llspv man {command}")).prints();
        assert!(page.contains(".TH llspv") && page.contains(option), "{page}");
    }
}
