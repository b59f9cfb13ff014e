//! Many inputs in one command.

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::Command;
use std::thread;

use crate::sandbox::{SHADER, Sandbox, shader_with};

/// A sandbox with `count` different shaders in `in/`.
fn shaders(count: usize) -> Sandbox {
    let sandbox = Sandbox::new();
    for number in 0..count {
        sandbox.write(format!("in/{number}.ll"), shader_with("1234", &number.to_string()));
    }
    sandbox
}

#[test]
fn bytes_do_not_depend_on_the_batch_or_the_directory() {
    let sandbox = shaders(12);
    let script = "set -e
        mkdir alone; for input in in/*; do llspv $input -o alone/$(basename $input .ll).spv; done
        llspv in/*.ll --out-dir one -j1
        llspv $PWD/in/*.ll --out-dir deep/many -j 5
        (cd in; llspv $(ls -r) --out-dir ../reversed)
        for batch in one deep/many reversed; do diff -r alone $batch; done";
    sandbox.run(script).succeeds();
    assert_eq!(sandbox.list("one").len(), 12);
    assert_ne!(sandbox.read("one/1.spv"), sandbox.read("one/2.spv"));
}

#[test]
fn options_reach_every_input() {
    let sandbox = shaders(2);
    sandbox.run("llspv -S -fspv-entrypoint-name=renamed in/*.ll").succeeds();
    for name in ["in/0.spvasm", "in/1.spvasm"] {
        assert!(String::from_utf8(sandbox.read(name)).unwrap().contains("\"renamed\""));
    }
}

#[test]
fn bad_inputs_do_not_stop_the_rest() {
    let sandbox = shaders(2);
    sandbox.write("text.ll", "nonsense");
    sandbox.write("binary.bc", b"BC\xC0\xDE\xFF\xFE");
    let outcome =
        sandbox.run("llspv text.ll in/0.ll absent.ll binary.bc in/1.ll -j1 --out-dir out");
    outcome
        .fails(1, &["text.ll:1:1", "cannot read absent.ll", "binary.bc:", "3 of 5 inputs failed"]);
    assert_eq!(sandbox.list("out"), ["0.spv", "1.spv"]);
}

#[test]
fn two_inputs_never_share_an_output() {
    let sandbox = Sandbox::new();
    sandbox.write("other/shader.ll", SHADER);
    let outcome = sandbox.run("llspv shader.ll other/shader.ll --out-dir out");
    outcome.fails(2, &["shader.ll and other/shader.ll would both be written to out/shader.spv"]);
    sandbox.run("llspv shader.ll $PWD/shader.bc").fails(2, &["would both be written"]);
    assert_eq!(sandbox.list("."), ["other", "shader.ll"]);
}

#[test]
fn a_terminal_shows_progress() {
    let script = "TERM=xterm script --quiet --return --command 'llspv in/*.ll' typescript";
    let screen = shaders(3).run(script).prints();
    assert!(screen.contains("/3 shaders"), "{screen}");
}

#[test]
fn an_interruption_leaves_only_whole_outputs() {
    let sandbox = Sandbox::new();
    let module = sandbox.module();
    // The batch cannot end by itself: its last input is a pipe that nothing writes to.
    sandbox.run("mkdir in; for n in {1..200}; do cp shader.ll in/$n.ll; done; mkfifo z").succeeds();
    for (signal, number) in [("INT", 2), ("TERM", 15), ("HUP", 1)] {
        let script = format!("exec env --default-signal llspv in/* z --out-dir {signal} -j4");
        let batch = sandbox.command(&script).process_group(0).spawn().unwrap();
        while !sandbox.path(format!("{signal}/10.spv")).exists() {
            thread::yield_now();
        }
        let kill = format!("kill -s {signal} -- -{}", batch.id());
        assert!(Command::new("bash").args(["-c", &kill]).status().unwrap().success());
        // The workers share standard output, so this waits for them too.
        assert_eq!(batch.wait_with_output().unwrap().status.signal(), Some(number));
        for name in sandbox.list(signal) {
            assert!(name.ends_with(".spv"), "{name} was left behind");
            assert_eq!(sandbox.read(format!("{signal}/{name}")), module);
        }
    }
}
