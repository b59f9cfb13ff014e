//! The limits on LLVM IR.

use std::fmt::Write;

use super::{LIBRARY, list};
use crate::sandbox::{CAPS, SHADER, Sandbox, shader_ending_with, shader_with};

/// A shader that stores into and loads from a variable of type `ty`, at dynamic offsets.
fn shader_with_variable(ty: &str) -> String {
    shader_ending_with(&format!(
        "%variable = alloca {ty}
         store {ty} zeroinitializer, ptr %variable
         %word = getelementptr i32, ptr %variable, i32 %thread
         %loaded = load i32, ptr %word
         store i32 %loaded, ptr addrspace(11) %slot"
    ))
}

#[test]
fn an_endless_input() {
    let sandbox = Sandbox::new();
    for command in ["llspv", "llspv opt"] {
        let outcome = sandbox.run(&format!("{CAPS}; {command} /dev/zero -o out.spv"));
        outcome.fails(1, &["/dev/zero", "limit"]);
    }
}

#[test]
fn deeply_nested_types() {
    let ty = format!("{}i32{}", "[1 x ".repeat(100_000), "]".repeat(100_000));
    Sandbox::refuses(shader_with_variable(&ty), &["nest", "limit"]);
}

#[test]
fn deeply_nested_named_types() {
    let mut ir = "%t0 = type { i32 }\n".to_owned();
    for depth in 1..=100_000 {
        writeln!(ir, "%t{depth} = type {{ %t{} }}", depth - 1).unwrap();
    }
    Sandbox::refuses(ir + &shader_with_variable("%t100000"), &["nest", "limit"]);
}

#[test]
fn deeply_nested_constants() {
    let (open, close) = ("getelementptr (i8, ptr ".repeat(100_000), ", i32 1)".repeat(100_000));
    let ir = format!("{SHADER}@deep = constant ptr {open}@Out.str{close}\n");
    Sandbox::refuses(ir, &["nest", "limit"]);
}

#[test]
fn a_very_wide_integer() {
    let wide = "%wide = zext i32 %thread to i8388608
        %square = mul i8388608 %wide, %wide
        %scaled = trunc i8388608 %square to i32";
    Sandbox::refuses(shader_with("%scaled = mul i32 %thread, 3", wide), &["8388608", "limit"]);
}

#[test]
fn a_very_long_vector() {
    Sandbox::refuses(shader_with_variable("<100000000 x i32>"), &["100000000", "limit"]);
}

#[test]
fn a_splat_that_the_parser_would_write_out() {
    let ir = format!("{SHADER}@lanes = constant <2147483648 x i32> splat (i32 2)\n");
    Sandbox::refuses(ir, &["2147483648", "limit"]);
}

#[test]
fn operations_on_the_longest_vectors_of_the_widest_integers() {
    const TYPE: &str = "<4096 x i4096>";
    let reverse = format!("call {TYPE} @llvm.bitreverse({TYPE} %value)");
    for operation in [format!("mul {TYPE} %value, %value"), reverse] {
        let ir = format!(
            "{LIBRARY}define {TYPE} @f({TYPE} %value) {{
               %result = {operation}
               ret {TYPE} %result
             }}"
        );
        Sandbox::refuses(ir, &["wide integers, long vectors", "limit", "%result ="]);
    }
}

#[test]
fn many_updates_of_a_large_aggregate_of_pointers() {
    const TYPE: &str = "[60000 x ptr]";
    let mut ir = format!("{LIBRARY}define void @f(ptr %p) {{\n%v0 = load {TYPE}, ptr %p\n");
    for step in 0..20_000 {
        writeln!(ir, "%v{} = insertvalue {TYPE} %v{step}, ptr %p, {step}", step + 1).unwrap();
    }
    writeln!(ir, "store {TYPE} %v20000, ptr %p\nret void }}").unwrap();
    Sandbox::refuses(ir, &["large aggregates", "limit", "insertvalue"]);
}

#[test]
fn many_copies_of_a_large_aggregate_in_words() {
    let copy = "store volatile [60000 x i32] zeroinitializer, ptr %unaligned\n".repeat(1000);
    let body = format!(
        "%bytes = alloca [250000 x i8]
         %unaligned = getelementptr i8, ptr %bytes, i32 %thread
         {copy}"
    );
    Sandbox::refuses(shader_ending_with(&body), &["large aggregates", "limit", "store volatile"]);
}

#[test]
fn a_very_long_array() {
    Sandbox::refuses(shader_with_variable("[1000000000 x i32]"), &["limit"]);
}

#[test]
fn a_call_tree_that_doubles_when_inlined() {
    // The callers pass pointers into different places, so no function can be kept.
    let mut ir = shader_ending_with("call void @f60(ptr addrspace(11) %slot)");
    ir +=
        "define void @f0(ptr addrspace(11) %p) { store i32 1, ptr addrspace(11) %p\n ret void }\n";
    for level in 1..=60 {
        let call = format!("call void @f{}(ptr addrspace(11) %p)\n", level - 1);
        writeln!(ir, "define void @f{level}(ptr addrspace(11) %p) {{ {call}{call} ret void }}")
            .unwrap();
    }
    Sandbox::refuses(ir, &["inlining", "more than"]);
}

#[test]
fn a_constant_of_many_expressions() {
    let address = "ptrtoint (ptr @Out.str to i32)".to_owned();
    let sum = (0..17).fold(address, |sum, _| format!("add (i32 {sum}, i32 {sum})"));
    let store = format!("store i32 {sum}, ptr addrspace(11) %slot");
    Sandbox::refuses(shader_ending_with(&store), &["65536 expressions", "[limit]"]);
}

#[test]
fn a_large_initial_value_that_must_become_words() {
    let table =
        "@table = private global { i8, [5000000 x float] } { i8 1, [5000000 x float] undef }";
    let punned = "%byte = getelementptr i8, ptr @table, i32 %thread
        %word = load volatile i32, ptr %byte, align 1
        store i32 %word, ptr addrspace(11) %slot";
    Sandbox::refuses(shader_ending_with(punned) + table, &["16777216 bytes", "[limit]"]);
}

#[test]
fn pointers_to_many_variables_in_memory() {
    let keep = |i| {
        format!(
            "%v{i} = alloca i32
             %at{i} = getelementptr ptr, ptr %pointers, i32 {i}
             store ptr %v{i}, ptr %at{i}"
        )
    };
    let body = format!(
        "%pointers = alloca [4096 x ptr]
         {}
         %chosen = getelementptr ptr, ptr %pointers, i32 %thread
         %pointer = load ptr, ptr %chosen
         %loaded = load i32, ptr %pointer
         store i32 %loaded, ptr addrspace(11) %slot",
        list(4096, "\n", keep)
    );
    Sandbox::refuses(shader_ending_with(&body), &["4095 variables", "[limit]"]);
}
