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
