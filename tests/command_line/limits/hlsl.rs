//! The limits of the HLSL front end.

use super::list;
use crate::sandbox::{CAPS, Outcome, Sandbox};

const MAIN: &str = "[numthreads(1, 1, 1)] void main(uint id : SV_GroupIndex)";

fn compile(profile: &str, source: &str) -> Outcome {
    let sandbox = Sandbox::new();
    sandbox.write("a.hlsl", source);
    sandbox.run(&format!("{CAPS}; llspv dxc -T {profile} a.hlsl -Fo a.spv"))
}

/// Asserts that `source` compiles at the size `limit`, and is refused just past it and far past it.
#[track_caller]
fn has_limit(profile: &str, limit: usize, source: impl Fn(usize) -> String) {
    compile(profile, &source(limit)).succeeds();
    for size in [limit + 1, 16 * limit] {
        compile(profile, &source(size)).fails(1, &["a.hlsl:", &limit.to_string(), "[limit]"]);
    }
}

#[test]
fn macro_calls_in_arguments() {
    has_limit("cs_6_0", 256, |size| {
        format!("#define F(x) x\n{MAIN} {{ {}id{}; }}", "F(".repeat(size), ")".repeat(size))
    });
}

#[test]
fn parameters_of_a_macro() {
    has_limit("cs_6_0", 1024, |size| {
        format!("#define F({})\n{MAIN} {{}}", list(size, ",", |i| format!("p{i}")))
    });
}

#[test]
fn brackets_in_a_condition() {
    has_limit("cs_6_0", 256, |size| {
        format!("#if {}1{}\n{MAIN} {{}}\n#endif", "(".repeat(size), ")".repeat(size))
    });
}

#[test]
fn types_in_types() {
    has_limit("cs_6_0", 200, |size| {
        let structs = list(size, "\n", |i| format!("struct T{} {{ T{i} inner; }};", i + 1));
        format!(
            "typedef uint T0;\n{structs}\nRWStructuredBuffer<T{size}> b; {MAIN} {{ b[0] = b[id]; }}"
        )
    });
}

#[test]
fn instances_in_instances() {
    has_limit("cs_6_0", 256, |size| {
        format!(
            "template <int N> int down() {{ return down<N - 1>(); }}
             template <> int down<0>() {{ return 0; }}
             {MAIN} {{ down<{size}>(); }}"
        )
    });
}

#[test]
fn a_value_that_is_copied_whole() {
    for body in [
        "b[0] = (Big)id;",
        "b[0].v[0] = (uint)b[id];",
        "float all[] = { b[id] }; b[0].v[0] = all[id];",
        "Big big = b[id]; big.v[id] = 1; b[0] = big;",
    ] {
        let source = format!(
            "struct Big {{ uint v[16000000]; }}; RWStructuredBuffer<Big> b; {MAIN} {{ {body} }}"
        );
        compile("cs_6_0", &source).fails(1, &["a.hlsl:", "65536", "[limit]"]);
    }
}

#[test]
fn resources_in_one_variable() {
    has_limit("cs_6_0", 65_536, |size| {
        format!("struct S {{ SamplerState s; }}; S samplers[{size}]; {MAIN} {{}}")
    });
}

#[test]
fn inputs_of_an_entry_point() {
    has_limit("ps_6_0", 4096, |size| {
        format!("struct S {{ float v; }}; void main(S inputs[{size}] : INPUT) {{}}")
    });
}

#[test]
fn numbers_in_one_access_to_bytes() {
    let source = format!(
        "struct Big {{ uint4 v[16385]; }}; RWByteAddressBuffer b;
         {MAIN} {{ b.Store(0, b.Load<Big>(id)); }}"
    );
    compile("cs_6_0", &source).fails(1, &["a.hlsl:", "65536 numbers", "[limit]"]);
}

#[test]
fn warnings_that_are_reported() {
    let source = format!("{MAIN} {{ {} }}", "id = uint2(1, 2);\n".repeat(20_000));
    assert_eq!(compile("cs_6_0", &source).fails(0, &[]).matches("llspv: warning:").count(), 1000);
}
