//! The command never dies by a signal, even where LLVM's reader faults or aborts.

use crate::sandbox::{CAPS, Sandbox, bitcode, shader_ending_with};

#[test]
fn a_fault_becomes_an_internal_error() {
    let sandbox = Sandbox::new();
    for signal in ["SEGV", "ABRT", "BUS", "ILL", "FPE"] {
        // Opening the pipe waits until llspv has started and opened its end.
        let script = format!("mkfifo {signal}; llspv {signal} & exec 3> {signal}");
        let outcome = sandbox.run(&format!("{script}; kill -s {signal} $!; wait $!"));
        outcome.fails(1, &["internal error", "attach the input"]);
    }
}

#[test]
fn corrupt_bitcode_costs_a_batch_only_that_input() {
    let sandbox = Sandbox::new();
    let bitcode = bitcode();
    let mut random = fastrand::Rng::with_seed(1);
    for number in 0..600 {
        let mut corrupt = bitcode.clone();
        corrupt[random.usize(4..bitcode.len())] ^= 1 << random.u8(..8);
        sandbox.write(format!("in/{number}.bc"), corrupt);
    }
    let outcome = sandbox.run(&format!("{CAPS}; llspv in/*.bc shader.ll --out-dir out -j2"));
    let messages = outcome.fails(1, &["probably corrupt", "of 601 inputs failed"]);
    assert_eq!(sandbox.read("out/shader.spv"), sandbox.module());
    for number in 0..600 {
        let is_blamed = messages.contains(&format!("error: in/{number}.bc:"));
        assert_ne!(is_blamed, sandbox.path(format!("out/{number}.spv")).exists(), "{number}.bc");
    }

    let crash = messages.lines().find(|line| line.contains("probably corrupt")).unwrap();
    let input = crash.split(": ").nth(2).unwrap();
    sandbox.run(&format!("{CAPS}; llspv {input}")).fails(1, &[input]);
}

#[test]
fn invalid_ir_with_debug_information_does_not_abort() {
    let flag = "!llvm.module.flags = !{!0}\n!0 = !{i32 2, !\"Debug Info Version\", i32 3}\n";
    let ir = shader_ending_with("%a = add i32 %b, 1\n%b = add i32 %a, 1") + flag;
    Sandbox::refuses(ir, &["dominate"]);
}
