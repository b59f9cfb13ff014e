//! Gives HLSL's meaning to three operators that clang compiles with OpenCL's or C's.
//!
//! | Operator | clang | HLSL |
//! |---|---|---|
//! | A comparison of vectors, where it holds | -1 | 1 |
//! | `?:` on a vector of integers tests | the sign | for zero |
//! | `*` on square matrices | the matrix product | element by element |
//!
//! Only clang knows the operands' types, so this works on its IR. That must be unoptimised and have
//! its values' names, which tell these instructions from all others.

/// The mangled names of the library's functions that only test their first operand for zero.
const TESTS: [&str; 5] =
    ["@_ZN4hlsl3any", "@_ZN4hlsl3all", "@_ZN4hlsl3and", "@_ZN4hlsl2or", "@_ZN4hlsl6select"];

/// Whether [`correct`] could change what `ir` computes.
pub fn need_correction(ir: &str) -> bool {
    // Each comparison is used once, so all are harmless if as many are tested as are made.
    let count = |belongs: fn(&str) -> bool| ir.lines().filter(|line| belongs(line)).count();
    let tests_number =
        |line| is_condition(line) && !line.contains("i1>") && !line.contains("%sext");
    count(is_comparison) > count(tests_comparison)
        || ir.lines().any(|line| tests_number(line) || elementwise_product(line).is_some())
}

/// `ir` with the operators as HLSL means them.
pub fn correct(ir: &str) -> String {
    let mut corrected = String::with_capacity(ir.len());
    for line in ir.lines() {
        if is_comparison(line) {
            corrected.push_str(&line.replace("= sext ", "= zext "));
        } else if is_condition(line) {
            corrected.push_str(&line.replace("= icmp slt ", "= icmp ne "));
        } else {
            corrected.push_str(elementwise_product(line).as_deref().unwrap_or(line));
        }
        corrected.push('\n');
    }
    corrected
}

fn is_comparison(line: &str) -> bool {
    line.starts_with("  %sext") && line.contains("= sext <") && line.contains(" x i1> ")
}

fn is_condition(line: &str) -> bool {
    line.starts_with("  %vector_cond") && line.contains("= icmp slt ")
}

/// Whether `line` asks of a comparison only whether it holds.
fn tests_comparison(line: &str) -> bool {
    let Some((before, after)) = line.split_once("%sext") else { return false };
    let is_test = if before.contains("= icmp ne ") || is_condition(line) {
        after.contains(", zeroinitializer")
    } else {
        TESTS.iter().any(|name| before.contains(name))
    };
    is_test && !before.contains(',')
}

/// What should stand for `line`, if that is `*` on square matrices.
fn elementwise_product(line: &str) -> Option<String> {
    let (result, call) = line.split_once(" = call ").filter(|it| !it.0.contains("%hlsl.mul"))?;
    let (_, arguments) = call.split_once("@llvm.matrix.multiply.")?.1.split_once('(')?;
    let (operands, rest) =
        (1..=4).find_map(|n| arguments.rsplit_once(&format!(", i32 {n}, i32 {n}, i32 {n})")))?;
    let ty = &operands[..=operands.find('>')?];
    let opcode = if ty.contains(" x i") { "mul" } else { "fmul" };
    let operands = operands.replacen(&format!(", {ty} "), ", ", 1);
    let metadata = rest.find(", !").map_or("", |start| &rest[start..]);
    Some(format!("{result} = {opcode} {operands}{metadata}"))
}
