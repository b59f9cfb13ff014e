//! Where the module goes, and what is left when it cannot go there.

use std::io;
use std::os::unix::fs::{FileTypeExt, MetadataExt};

use crate::sandbox::{Outcome, Sandbox};

#[test]
fn output_goes_beside_the_input_by_default() {
    let sandbox = Sandbox::new();
    sandbox
        .run("mkdir in; cp shader.ll in/a.b.ll; llspv in/a.b.ll && llspv -S in/a.b.ll")
        .succeeds();
    assert_eq!(sandbox.list("in"), ["a.b.ll", "a.b.spv", "a.b.spvasm"]);
    assert_eq!(sandbox.read("in/a.b.spv"), sandbox.module());
    assert_eq!(sandbox.read("in/a.b.spvasm"), sandbox.run("llspv < shader.ll").succeeds());
}

#[test]
fn filetype_null_writes_nothing() {
    let sandbox = Sandbox::new();
    sandbox.run("llspv -filetype=null shader.ll").succeeds();
    assert_eq!(sandbox.list("."), ["shader.ll"]);
}

#[test]
fn the_output_has_the_usual_permissions() {
    let sandbox = Sandbox::new();
    sandbox.run("umask 027; llspv shader.ll").succeeds();
    assert_eq!(sandbox.path("shader.spv").metadata().unwrap().mode() & 0o777, 0o640);
}

#[test]
fn a_symbolic_link_is_followed() {
    let sandbox = Sandbox::new();
    sandbox.run("mkdir a b; ln -s ../b/real a/link; llspv shader.ll -o a/link").succeeds();
    assert!(sandbox.path("a/link").is_symlink());
    assert_eq!(sandbox.read("b/real"), sandbox.module());
}

#[test]
fn a_named_pipe_is_written_to_and_not_replaced() {
    let sandbox = Sandbox::new();
    let module = sandbox.run("mkfifo pipe; llspv shader.ll -o pipe & cat pipe; wait $!").succeeds();
    assert_eq!(module, sandbox.module());
    assert!(sandbox.path("pipe").metadata().unwrap().file_type().is_fifo());
}

#[test]
fn a_descriptor_is_written_to_even_if_it_is_a_file() {
    let sandbox = Sandbox::new();
    sandbox.run("printf head > log; llspv shader.ll -o /dev/fd/1 >> log").succeeds();
    assert_eq!(sandbox.read("log"), [b"head", &sandbox.module()[..]].concat());
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let (reader, writer) = io::pipe().unwrap();
    drop(reader);
    let sandbox = Sandbox::new();
    for script in ["llspv shader.ll -o -", "llspv --help", "llspv man"] {
        let writer = writer.try_clone().unwrap();
        Outcome(sandbox.command(script).stdout(writer).output().unwrap()).succeeds();
    }
}

#[test]
fn a_full_disk_is_reported() {
    let outcome = Sandbox::new().run("llspv shader.ll -o - > /dev/full");
    outcome.fails(1, &["cannot write to standard output", "No space left on device"]);
}

#[test]
fn unwritable_outputs_name_the_cause() {
    let sandbox = Sandbox::new();
    sandbox.run("mkdir folder; touch locked; chmod a-w locked; ln -s loop loop").succeeds();
    for (output, phrase) in [
        ("absent/out.spv", "the directory absent does not exist"),
        ("folder", "it is a directory"),
        ("locked", "it is read-only"),
        ("loop", "symbolic links"),
        ("shader.ll/out.spv", "Not a directory"),
    ] {
        let outcome = sandbox.run(&format!("llspv shader.ll -o {output}"));
        outcome.fails(1, &[&format!("cannot write {output}: "), phrase]);
    }
    assert_eq!(sandbox.list("."), ["folder", "locked", "loop", "shader.ll"]);
}

#[test]
fn a_failure_leaves_an_earlier_output_whole() {
    let sandbox = Sandbox::new();
    sandbox.write("out.spv", "earlier");
    for (script, phrase) in [
        ("echo nonsense | llspv -o out.spv", "<stdin>:1:1"),
        ("ulimit -f 0; llspv shader.ll -o out.spv", "File too large"),
        ("llspv shader.ll -o out.spv --reflect absent/out.json", "absent"),
    ] {
        sandbox.run(script).fails(1, &[phrase]);
        assert_eq!(sandbox.read("out.spv"), b"earlier");
        assert_eq!(sandbox.list("."), ["out.spv", "shader.ll"]);
    }
}
