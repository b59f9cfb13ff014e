//! Gives HLSL's meaning to code that clang compiles with OpenCL's or C's, or with none.
//!
//! | Source | clang | HLSL |
//! |---|---|---|
//! | A comparison of vectors, where it holds | -1 | 1 |
//! | `?:` on a vector of integers tests | the sign | for zero |
//! | `*` on square matrices | the matrix product | element by element |
//! | A `bool` from the host is true | if its lowest bit is set | unless it is zero |
//! | The copy of an `out` or `inout` argument of `bool` has | one bit, and is overrun | 32 bits |
//!
//! Only clang knows the operands' types, so this works on its IR. That must be unoptimised and have
//! its values' names, which tell these instructions from all others.

use super::outline::Outline;

/// The mangled names of the library's functions that only test their first operand for zero.
const TESTS: [&str; 5] =
    ["@_ZN4hlsl3any", "@_ZN4hlsl3all", "@_ZN4hlsl3and", "@_ZN4hlsl2or", "@_ZN4hlsl6select"];

/// Whether [`apply`] could change what `ir`, which clang made of `outline`'s shader, computes.
pub fn are_needed(ir: &str, outline: &Outline) -> bool {
    // Each comparison is used once, so all are harmless if as many are tested as are made.
    let count = |belongs: fn(&str) -> bool| ir.lines().filter(|line| belongs(line)).count();
    let tests_number =
        |line| is_condition(line) && !line.contains("i1>") && !line.contains("%sext");
    let is_wrong = |line| {
        tests_number(line) || elementwise_product(line).is_some() || widened_copy(line).is_some()
    };
    let trusts_bool = |line| test_for_zero(line).is_some() || without_range(line).is_some();
    count(is_comparison) > count(tests_comparison)
        || ir.lines().any(is_wrong)
        || takes_bools_from_host(outline) && ir.lines().any(trusts_bool)
}

/// `ir` as HLSL means it.
pub fn apply(ir: &str) -> String {
    let mut corrected = String::with_capacity(ir.len());
    for line in ir.lines() {
        corrected.push_str(correct(line).as_deref().unwrap_or(line));
        corrected.push('\n');
    }
    corrected
}

/// What should stand for `line`, if it is wrong.
fn correct(line: &str) -> Option<String> {
    if is_comparison(line) {
        return Some(line.replace("= sext ", "= zext "));
    }
    if is_condition(line) {
        return Some(line.replace("= icmp slt ", "= icmp ne "));
    }
    let corrections = [elementwise_product, test_for_zero, without_range, widened_copy];
    corrections.into_iter().find_map(|correction| correction(line))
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

/// Whether `line` is `*` on matrices that are not square. Its result has the wrong shape.
pub fn is_oblong_product(line: &str) -> bool {
    matrix_product(line).is_some() && elementwise_product(line).is_none()
}

/// The result and the arguments of `line`, if that is `*` on matrices. The library's `mul` is not.
fn matrix_product(line: &str) -> Option<(&str, &str)> {
    let (result, call) = line.split_once(" = call ")?;
    let (_, arguments) = call.split_once("@llvm.matrix.multiply.")?.1.split_once('(')?;
    (!result.contains("%hlsl.mul")).then_some((result, arguments))
}

/// What should stand for `line`, if that is `*` on square matrices.
fn elementwise_product(line: &str) -> Option<String> {
    let (result, arguments) = matrix_product(line)?;
    let (operands, rest) =
        (1..=4).find_map(|n| arguments.rsplit_once(&format!(", i32 {n}, i32 {n}, i32 {n})")))?;
    let ty = &operands[..=operands.find('>')?];
    let opcode = if ty.contains(" x i") { "mul" } else { "fmul" };
    let operands = operands.replacen(&format!(", {ty} "), ", ", 1);
    let metadata = rest.find(", !").map_or("", |start| &rest[start..]);
    Some(format!("{result} = {opcode} {operands}{metadata}"))
}

/// Whether a `bool` can come from a buffer. All others are 0 or 1.
fn takes_bools_from_host(outline: &Outline) -> bool {
    let is_bool = |word: &str| word.starts_with("bool");
    let holds_bool = outline.holders(is_bool);
    let names_holder =
        |at| is_bool(outline.text(at)) || outline.type_at(at).is_some_and(|ty| holds_bool[ty]);
    let mut declarations = outline.declarations.iter().zip(&holds_bool);
    declarations.any(|(declaration, &holds)| holds && outline.is_external(declaration))
        || outline.raw_accesses().any(|(_, mut words)| words.any(names_holder))
}

/// What should stand for `line`, if that reads a `bool` by its lowest bit.
fn test_for_zero(line: &str) -> Option<String> {
    let (result, cast) = line.split_once(" = trunc ")?;
    let (operand, rest) = cast.rsplit_once(" to ")?;
    let (ty, metadata) = rest.split_at(rest.find(',').unwrap_or(rest.len()));
    let is_bool = ty == "i1" || ty.ends_with(" x i1>");
    is_bool.then(|| format!("{result} = icmp ne {operand}, zeroinitializer{metadata}"))
}

/// What should stand for `line`, if that is a load which promises to give 0 or 1.
fn without_range(line: &str) -> Option<String> {
    let (load, rest) = line.split_once(", !range !").filter(|_| line.contains(" = load "))?;
    Some([load, rest.trim_start_matches(|next: char| next.is_ascii_digit())].concat())
}

/// What should stand for `line`, if that makes room for the copy of an argument of `bool`.
fn widened_copy(line: &str) -> Option<String> {
    let (_, ty) = line.strip_prefix("  %tmp")?.split_once(" = alloca ")?;
    let holds_bits = ty.starts_with("i1,") || ty.starts_with('<') && ty.contains(" x i1>");
    holds_bits.then(|| line.replacen(" i1", " i32", 1))
}
