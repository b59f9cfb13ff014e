//! SPIR-V's universal limits, and those of `llspv opt`'s inliner.

use super::{LIBRARY, list};
use crate::sandbox::{CAPS, Outcome, Sandbox, shader_ending_with};

/// A library with these functions. `%f0` is exported.
fn library(functions: &str) -> Vec<u8> {
    let text = format!(
        "OpCapability Shader\nOpCapability Linkage\nOpMemoryModel Logical GLSL450
         OpDecorate %f0 LinkageAttributes \"top\" Export
         %void = OpTypeVoid\n%bool = OpTypeBool\n%c = OpSpecConstantTrue %bool
         %type = OpTypeFunction %void\n{functions}"
    );
    let mut assembler = tools::command("spirv-as").unwrap();
    tools::run(assembler.args(["--target-env", "spv1.3", "-", "-o", "-"]), text.as_bytes()).unwrap()
}

fn function(number: usize, code: &str) -> String {
    format!(
        "%f{number} = OpFunction %void None %type\n%entry{number} = OpLabel
         {code}\nOpReturn\nOpFunctionEnd"
    )
}

fn optimize(module: &[u8], flags: &str) -> Outcome {
    let sandbox = Sandbox::new();
    sandbox.write("a.spv", module);
    sandbox.run(&format!("{CAPS}; llspv opt a.spv {flags}"))
}

/// Asserts that a library with this IR compiles at the size `limit`, and is refused just past it.
#[track_caller]
fn has_limit(limit: usize, what: &str, ir: impl Fn(usize) -> String) {
    let compile = |size| {
        let sandbox = Sandbox::new();
        sandbox.write("a.ll", LIBRARY.to_owned() + &ir(size));
        sandbox.run(&format!("{CAPS}; llspv -O0 a.ll"))
    };
    compile(limit).succeeds();
    compile(limit + 1).fails(1, &[what, &format!("allows {limit}"), "[limit]"]);
}

/// A function that returns its argument, of type `ty`.
fn identity(ty: &str) -> String {
    format!("define {ty} @f({ty} %value) {{ ret {ty} %value }}")
}

#[test]
fn ids() {
    let mut module = library(&function(0, ""));
    module[12..16].copy_from_slice(&u32::MAX.to_le_bytes());
    optimize(&module, "-o out.spv").fails(1, &["4194303", "[limit]"]);
}

#[test]
fn words_in_an_instruction() {
    let numbers = list(70_000, ", ", |i| format!("i32 {i}"));
    let lookup = "%entry.at = getelementptr [70000 x i32], ptr @table, i32 0, i32 %thread
        %found = load i32, ptr %entry.at
        store i32 %found, ptr addrspace(11) %slot";
    let ir = shader_ending_with(lookup)
        + &format!("@table = private constant [70000 x i32] [{numbers}]");
    Sandbox::refuses(ir, &["words in one", "65535", "[limit]"]);
}

#[test]
fn global_variables() {
    has_limit(65_535, "global variables", |size| {
        let globals = list(size, "\n", |i| format!("@g{i} = internal global i32 0"));
        let stores = list(size, "\n", |i| format!("store volatile i32 1, ptr @g{i}"));
        format!("{globals}\ndefine void @f() {{ {stores} ret void }}")
    });
}

#[test]
fn local_variables() {
    let local = |i| format!("%v{i} = alloca i32\nstore volatile i32 1, ptr %v{i}");
    let ir = shader_ending_with(&list(524_288, "\n", local));
    Sandbox::refuses(ir, &["local variables", "allows 524287", "[limit]"]);
}

#[test]
fn members_of_a_struct() {
    has_limit(16_383, "members", |size| {
        identity(&format!("{{ {} }}", vec!["i32"; size].join(",")))
    });
}

/// Structs in structs and the indices of an access are kept within their limits by that on types.
#[test]
fn the_deepest_access() {
    let access = |depth| {
        let ty = format!("{}i32{}", "{".repeat(depth), "}".repeat(depth));
        let path = ", 0".repeat(depth);
        format!("{LIBRARY}define i32 @f({ty} %a) {{ %b = extractvalue {ty} %a{path} ret i32 %b }}")
    };
    let sandbox = Sandbox::new();
    sandbox.write("a.ll", access(254));
    sandbox.run(&format!("{CAPS}; llspv a.ll")).succeeds();
    Sandbox::refuses(access(256), &["255", "[limit]"]);
}

#[test]
fn parameters_of_a_function() {
    has_limit(255, "parameters", |size| {
        format!("define void @f({}) {{ ret void }}", vec!["i32"; size].join(","))
    });
}

/// The text before and after code that runs under a condition.
fn selection(number: usize) -> [String; 2] {
    [
        format!(
            "OpSelectionMerge %end{number} None\nOpBranchConditional %c %then{number} %end{number}
             %then{number} = OpLabel\n"
        ),
        format!("\nOpBranch %end{number}\n%end{number} = OpLabel"),
    ]
}

#[test]
fn nested_loops() {
    let open = list(20_000, "\n", |i| format!("br label %head{i}\nhead{i}:"));
    let close = list(20_000, "\n", |i| {
        format!("br i1 %again, label %head{}, label %exit{i}\nexit{i}:", 19_999 - i)
    });
    let loops = format!("%again = icmp eq i32 %thread, 9\n{open}\n{close}");
    Sandbox::refuses(shader_ending_with(&loops), &["loops nest deeper", "1023", "[limit]"]);
}

/// The assembly of `count` functions after inlining. `code` places the call that each makes of the next.
fn inlined(count: usize, code: impl Fn(usize, &str) -> String) -> String {
    let caller = |i| function(i, &code(i, &format!("OpFunctionCall %void %f{}", i + 1)));
    let functions = list(count, "\n", caller) + "\n" + &function(count, "");
    optimize(&library(&functions), "--inline -o -").prints()
}

#[test]
fn growth_by_inlining() {
    let twice =
        |i, call: &str| format!("%a{i} = {call}\n%n{i} = OpLogicalNot %bool %c\n%b{i} = {call}");
    let assembly = inlined(80, twice);
    assert!((10_000..501_000).contains(&assembly.lines().count()));
    assert!(assembly.contains("OpFunctionCall"));
}

#[test]
fn nesting_by_inlining() {
    let assembly = inlined(1100, |i, call| selection(i).join(&format!("%a{i} = {call}")));
    let depths =
        assembly.split("OpFunctionEnd").map(|code| code.matches("OpSelectionMerge").count());
    let depths: Vec<_> = depths.filter(|&depth| depth > 0).collect();
    assert!(depths.len() == 2 && depths.iter().all(|&depth| depth <= 1023), "{depths:?}");
}
