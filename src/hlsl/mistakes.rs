//! Finds the code that clang compiles with another meaning than HLSL's, beyond correction.
//!
//! Like `corrections`, this reads unoptimised IR that has its values' names.

use rustc_hash::FxHashMap;

use super::corrections;

/// Whether [`warnings`] has anything to say about `ir`.
pub fn are_in(ir: &str) -> bool {
    ir.lines().any(|line| mistake(line).is_some())
}

/// A warning for each mistake, at its line if `ir` has debug information and else for `shader`.
pub fn warnings(ir: &str, shader: &str) -> Vec<String> {
    let metadata = ir.lines().filter(|line| line.starts_with('!'));
    let nodes = metadata.filter_map(|line| line.split_once(" = ")).collect();
    let warning = |line| {
        let message = mistake(line)?;
        Some(format!("{}: {message}", place(line, &nodes).as_deref().unwrap_or(shader)))
    };
    let mut warnings: Vec<_> = ir.lines().filter_map(warning).collect();
    warnings.dedup();
    warnings
}

/// What is wrong with `line`.
fn mistake(line: &str) -> Option<&'static str> {
    let (opcode, operands) =
        line.split_once(" = ").map_or(line.trim_start(), |(_, it)| it).split_once(' ')?;
    let is_on_bools = operands.split_once(" x ").is_some_and(|(_, rest)| rest.starts_with("i1> "));
    let is_arithmetic = matches!(opcode, "add" | "sub") || line.starts_with("  %not");
    let is_conditional = line.starts_with("  %cond") || operands.contains("label %cond.true");
    if is_arithmetic && is_on_bools {
        Some("clang makes this a vector of bool, but DXC one of int; convert an operand to int")
    } else if is_conditional && operands.starts_with("i1 %cast.vtrunc") {
        Some("clang tests only the first lane of this condition; use select")
    } else if corrections::is_oblong_product(line) {
        Some("clang takes this for the matrix product, but DXC works element by element; use mul")
    } else {
        None
    }
}

/// The file, line and column that debug information gives the instruction `line`.
fn place(line: &str, nodes: &FxHashMap<&str, &str>) -> Option<String> {
    let location = nodes.get(value_after(line, "!dbg ")?)?;
    let scope = nodes.get(value_after(location, "scope: ")?)?;
    let file = nodes.get(value_after(scope, "file: ")?)?;
    let name = file.split('"').nth(1)?;
    Some(format!(
        "{name}:{}:{}",
        value_after(location, "line: ")?,
        value_after(location, "column: ")?
    ))
}

fn value_after<'t>(text: &'t str, key: &str) -> Option<&'t str> {
    text.split_once(key)?.1.split([',', ')']).next()
}
