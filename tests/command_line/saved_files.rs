//! Files as people save them give the same bytes as clean ones.

use crate::sandbox::{SHADER, Sandbox, bitcode};

const HLSL: &str = "// Größe: 世界
RWStructuredBuffer<uint> Out;
[numthreads(4, 1, 1)]
void main(uint thread : SV_DispatchThreadID) { Out[thread] = thread * 3; }
";

/// `text` as editors and shells save it, each under a name as people choose them.
fn saved_forms(text: &str) -> [(&'static str, Vec<u8>); 6] {
    let marked = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
    [
        ("bom", format!("\u{FEFF}{text}").into()),
        ("crlf", text.replace('\n', "\r\n").into()),
        ("no final newline", text.trim_end().into()),
        ("utf-16", marked.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("utf-16 big-endian", marked.encode_utf16().flat_map(u16::to_be_bytes).collect()),
        ("my shaders/größe 世界", text.into()),
    ]
}

#[test]
fn llvm_ir() {
    let sandbox = Sandbox::new();
    let expected = sandbox.module();
    for (name, contents) in saved_forms(&format!("; Größe: 世界\n{SHADER}")) {
        sandbox.write(format!("{name}.ll"), contents);
        sandbox.run(&format!("llspv '{name}.ll'")).succeeds();
        assert_eq!(sandbox.read(format!("{name}.spv")), expected, "{name}");
    }
}

#[test]
fn hlsl() {
    let sandbox = Sandbox::new();
    let compile = |name: &str, contents: &[u8]| {
        sandbox.write(format!("{name}.hlsl"), contents);
        sandbox.run(&format!("llspv '{name}.hlsl' -T cs_6_0 -Fo '{name}.spv'")).succeeds();
        sandbox.read(format!("{name}.spv"))
    };
    let expected = compile("clean", HLSL.as_bytes());
    tools::validate(&expected).unwrap();
    for (name, contents) in saved_forms(HLSL) {
        assert_eq!(compile(name, &contents), expected, "{name}");
    }
}

#[test]
fn headers() {
    let sandbox = Sandbox::new();
    let compile = |name: &str, contents: &[u8]| {
        sandbox.write(format!("{name}.h"), contents);
        sandbox.write("main.hlsl", format!("#include \"{name}.h\"\n#include \"{name}.h\""));
        sandbox.run("llspv main.hlsl -T cs_6_0 -Fo -").succeeds()
    };
    let header = format!("#ifndef GUARD\n#define GUARD \\\n 1\n{HLSL}#endif\n");
    let expected = compile("clean", header.as_bytes());
    for (name, contents) in saved_forms(&header) {
        assert_eq!(compile(name, &contents), expected, "{name}");
    }
}

#[test]
fn source_that_the_module_holds() {
    let sandbox = Sandbox::new();
    let compile = |contents: &[u8]| {
        sandbox.write("main.hlsl", contents);
        sandbox.run("llspv main.hlsl -T cs_6_0 -Zi -Fo -").succeeds()
    };
    let expected = compile(HLSL.as_bytes());
    for (name, contents) in saved_forms(HLSL).iter().filter(|it| it.0 != "no final newline") {
        assert_eq!(compile(contents), expected, "{name}");
    }
}

#[test]
fn a_header_in_the_wrong_case_is_named() {
    let sandbox = Sandbox::new();
    sandbox.write("include/Common/größe.hlsli", HLSL);
    sandbox.write("main.hlsl", "#include <common\\GRÖßE.hlsli>");
    let outcome = sandbox.run("llspv main.hlsl -T cs_6_0 -I include");
    outcome.fails(1, &["did you mean 'include/Common/größe.hlsli'?"]);
}

#[test]
fn a_path_that_is_not_utf_8() {
    let sandbox = Sandbox::new();
    let script = r"cp shader.ll $'\xE9.ll'; llspv $'\xE9.ll' shader.ll && cat $'\xE9.spv'";
    assert_eq!(sandbox.run(script).succeeds(), sandbox.module());
}

#[test]
fn bitcode_gives_the_same_module_as_text() {
    let sandbox = Sandbox::new();
    sandbox.write("binary.bc", bitcode());
    sandbox.run("llspv binary.bc").succeeds();
    assert_eq!(sandbox.read("binary.spv"), sandbox.module());
}
