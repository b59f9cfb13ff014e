//! Many compilations of HLSL in one command.

#[expect(dead_code, reason = "the rest of it is for LLVM IR")]
#[path = "command_line/sandbox.rs"]
mod sandbox;

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::Command;
use std::thread;

use crate::sandbox::Sandbox;

const SHADER: &str = r#"#include "common.h"
RWStructuredBuffer<uint> data;
[numthreads(1, 1, 1)] void main() { data[0] = MODE + BASE; }
[numthreads(2, 1, 1)] void other() { data[1] = MODE; }
"#;
const HEADER: &str = "#ifndef MODE\n#define MODE 9\n#endif\n#define BASE 10\n";

/// A sandbox with `a.hlsl` and `b.hlsl`, and with `list` as a batch file.
fn shaders(list: impl AsRef<[u8]>) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("a.hlsl", SHADER);
    sandbox.write("b.hlsl", SHADER.replace("data[0]", "data[7]"));
    sandbox.write("common.h", HEADER);
    sandbox.write("list", list);
    sandbox
}

const BATCH: &str = "llspv dxc -T cs_6_0 --batch list --out-dir out";

#[test]
fn every_file_is_that_of_a_separate_run() {
    let list = "a.hlsl -D MODE={0,1} {,-Zi} -Fo x.spv -Fh x.h --reflect x.json -MD";
    let script = "set -e; mkdir out
        for mode in 0 1; do for debug in '' -Zi; do x=out/x.MODE_$mode${debug:+.Zi}
          llspv dxc -T cs_6_0 a.hlsl -D MODE=$mode $debug -Fo $x.spv -Fh $x.h --reflect $x.json -MF $x.d
        done; done; mv out alone";
    let sandbox = shaders(list);
    sandbox.run(script).succeeds();
    for jobs in [1, 3] {
        sandbox.run(&format!("{BATCH} -j{jobs} && diff -r alone out && rm -r out")).succeeds();
    }
    assert_eq!(sandbox.list("alone").len(), 16);
    assert_ne!(sandbox.read("alone/x.MODE_0.spv"), sandbox.read("alone/x.MODE_1.spv"));
}

#[test]
fn outputs_are_named_after_inputs_entry_points_and_choices() {
    for (list, names) in [
        ("{a,b}.hlsl", &["a.spv", "b.spv"][..]),
        ("a.hlsl\na.hlsl -E other -MD", &["a.other.d", "a.other.spv", "a.spv"]),
        ("a.hlsl -E {main,other}", &["a.main.spv", "a.other.spv"]),
        ("a.hlsl -DMODE={1,2}{0} -O{d}", &["a.MODE_10.Od.spv", "a.MODE_20.Od.spv"]),
        ("a.hlsl -D MODE={-1,1}", &["a.MODE_-1.spv", "a.MODE_1.spv"]),
        ("a.hlsl -D \"LIST={1, 2}\" -Fo \"deep er/a.spv\"", &["deep er"]),
        ("a.hlsl -P\nb.hlsl --emit-llvm", &["a.i", "b.ll"]),
        ("a.hlsl -Fo {x,y}.spv", &["x.spv", "y.spv"]),
    ] {
        let sandbox = shaders(list);
        sandbox.run(BATCH).succeeds();
        assert_eq!(sandbox.list("out"), names, "{list}");
    }
}

#[test]
fn a_batch_needs_no_file() {
    let sandbox = shaders("");
    sandbox.run("llspv -T cs_6_0 a.hlsl b.hlsl -MD").succeeds();
    sandbox.run("echo a.hlsl -T cs_6_0 -Fo - | llspv --batch - | cmp - a.spv").succeeds();
    sandbox.run("llspv -T cs_6_0 b.hlsl -Fo alone.spv && cmp alone.spv b.spv").succeeds();
    assert_eq!(sandbox.read("a.d"), b"a.spv: \\\n  a.hlsl \\\n  common.h\n");
}

#[test]
fn a_failure_costs_only_its_own_outputs() {
    let list = "a.hlsl -D MODE={1,gain,2}\n# A comment.\nabsent.hlsl\nb.hlsl -what -O{1,2}
        b.hlsl -D X={0, 1}\nb.hlsl \"open\n-Zi\nb.hlsl --batch list\n-\nb.hlsl";
    let sandbox = shaders(list);
    let messages = sandbox.run(BATCH).fails(
        1,
        &[
            "error: a.hlsl:3:47: use of undeclared identifier 'gain'",
            "error: list:1: a.hlsl (MODE=gain): the input has errors",
            "error: list:3: absent.hlsl: cannot read absent.hlsl",
            "error: list:5: the braces of 'X={0,' do not make a list",
            "error: list:6: a quote is never closed",
            "error: list:7: name a shader",
            "error: list:8: --batch and -j belong on the command line",
            "error: list:9: standard input",
            "9 of 12 compilations failed",
        ],
    );
    assert_eq!(messages.matches("error: list:4: the flag '-what' is not supported\n").count(), 1);
    assert_eq!(sandbox.list("out"), ["a.MODE_1.spv", "a.MODE_2.spv", "b.spv"]);
}

#[test]
fn a_warning_is_printed_once_and_logged_for_each() {
    let sandbox = shaders("a.hlsl -D MODE={1,2} -Fe a.log");
    sandbox.write("common.h", format!("{HEADER}#pragma message(\"hello\")"));
    assert_eq!(sandbox.run(BATCH).fails(0, &[]).matches("llspv: warning:").count(), 1);
    sandbox.run("grep -q hello out/a.MODE_1.log && grep -q hello out/a.MODE_2.log").succeeds();
}

#[test]
fn nothing_is_compiled_if_an_output_would_be_lost() {
    for (list, phrase) in [
        ("a.hlsl\na.hlsl -Zi", "list:1: a.hlsl and list:2: a.hlsl would both be written to a.spv"),
        ("a.hlsl b.hlsl -MF all.d", "would both be written to all.d"),
        ("a.hlsl -Fo b.hlsl\nb.hlsl", "would overwrite the input b.hlsl"),
    ] {
        let sandbox = shaders(list);
        sandbox.run("llspv dxc -T cs_6_0 --batch list").fails(2, &[phrase]);
        assert_eq!(sandbox.list("."), ["a.hlsl", "b.hlsl", "common.h", "list", "shader.ll"]);
    }
}

#[test]
fn a_line_cannot_exhaust_the_memory() {
    let sandbox = shaders(format!("a.hlsl -DX={}", "{0,1}".repeat(64)));
    let outcome = sandbox.run(&format!("{}; {BATCH} -j2", sandbox::CAPS));
    outcome.fails(1, &["list:1: the line has more than 100000 permutations"]);
}

#[test]
fn a_comment_starts_where_a_word_would() {
    let sandbox = shaders("a.hlsl -Fo c#.spv # b.hlsl's \"turn\nb.hlsl -Fo \"#1.spv\"\t#-O{1,2}\n");
    sandbox.run(BATCH).succeeds();
    assert_eq!(sandbox.list("out"), ["#1.spv", "c#.spv"]);
}

#[test]
fn a_batch_file_may_be_saved_in_any_way() {
    let list = "# Größe\n\na.hlsl -D MODE={0,1} \t\n  \nb.hlsl -Fo größe.spv\n";
    let sandbox = shaders(list);
    sandbox.run(&format!("{BATCH} && mv out clean")).succeeds();
    assert_eq!(sandbox.list("clean"), ["a.MODE_0.spv", "a.MODE_1.spv", "größe.spv"]);
    let windows = format!("\u{FEFF}{}", list.replace('\n', "\r\n"));
    let forms: [Vec<u8>; 8] = [
        format!("\u{FEFF}# One file.\n{windows}").into(),
        format!("{list}\x1A").into(),
        [b"# Gr\xF6\xDFe\n", list.as_bytes()].concat(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        windows.into(),
        list.replace('\n', "\r").into(),
        list.trim_end().into(),
    ];
    for contents in forms {
        sandbox.write("list", contents);
        sandbox.run(&format!("{BATCH} && diff -r clean out && rm -r out")).succeeds();
    }
    sandbox.write("list", list.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    sandbox.run(BATCH).fails(1, &["cannot read list", "UTF-16 with a byte-order mark"]);
    sandbox.write("list", b"\na.hlsl -Fo gr\xF6\xDFe.spv");
    sandbox.run(BATCH).fails(1, &["list:2: this line is not UTF-8"]);
    sandbox.write("list", "");
    sandbox.run(BATCH).fails(0, &["warning: the batch lists no compilation"]);
}

#[test]
fn a_header_is_read_once() {
    // The second shader comes through a pipe, which opens when the first has been compiled.
    let script = "set -e; mkfifo late.hlsl; llspv dxc -T cs_6_0 a.hlsl late.hlsl -j1 &
        exec 3> late.hlsl; echo nonsense > common.h; cat a.hlsl >&3; exec 3>&-
        wait $!; cmp a.spv late.spv";
    shaders("").run(script).succeeds();
}

#[test]
fn a_terminal_shows_progress() {
    let script = format!("TERM=xterm script --quiet --return --command '{BATCH}' typescript");
    let screen = shaders("a.hlsl -D MODE={0,1,2}").run(&script).prints();
    assert!(screen.contains("/3 shaders"), "{screen}");
}

#[test]
fn an_interruption_leaves_only_whole_outputs() {
    // The batch cannot end by itself: its last input is a pipe that nothing writes to.
    let digit = "{0,1,2,3,4,5,6,7,8,9}";
    let sandbox = shaders(format!("a.hlsl -DX={digit}{digit}\npipe.hlsl"));
    sandbox.run("mkfifo pipe.hlsl; llspv dxc -T cs_6_0 a.hlsl -Fo alone.spv").succeeds();
    let script = format!("exec env --default-signal {BATCH} -j4");
    let batch = sandbox.command(&script).process_group(0).spawn().unwrap();
    while !sandbox.path("out/a.X_10.spv").exists() {
        thread::yield_now();
    }
    let kill = format!("kill -s INT {}", batch.id());
    assert!(Command::new("bash").args(["-c", &kill]).status().unwrap().success());
    assert_eq!(batch.wait_with_output().unwrap().status.signal(), Some(2));
    for name in sandbox.list("out") {
        assert!(name.ends_with(".spv"), "{name} was left behind");
        assert_eq!(sandbox.read(format!("out/{name}")), sandbox.read("alone.spv"));
    }
}
