//! Wraps an entry point that has `out` parameters, which clang takes for inputs.
//!
//! ```text
//! float f(uint i : A, out float4 p : B) : C { ... }
//! ```
//!
//! is renamed, and followed by
//!
//! ```text
//! struct __Outputs { float __result : C; float4 p : B; };
//! __Outputs f(uint i : A) { __Outputs __o; __o.__result = __wrapped_f(i, __o.p); return __o; }
//! ```

use std::fmt::Write;
use std::ops::Range;

use super::declarations::{Declaration, Outline};
use super::edits::Edits;

/// Wraps `function` if it needs that. The text is copied, so all other edits must be made first.
pub fn wrap(outline: &Outline, function: &Declaration, edits: &mut Edits) {
    let parameters = function.children.iter().map(|&child| &outline.declarations[child]);
    let has_body = outline.text(function.end - 1) == "}";
    if !has_body || !parameters.clone().any(|parameter| outline.directions(parameter).1) {
        return;
    }
    let text = |edits: &Edits, range: Range<usize>| {
        let words = edits.tokens()[range].iter().map(|token| token.text);
        words.filter(|word| !matches!(*word, "in" | "out" | "inout")).collect::<Vec<_>>().join(" ")
    };
    let (mut fields, mut attributes, mut call) = (String::new(), String::new(), String::new());
    for attribute in &function.attributes {
        let is_results = outline.text(attribute.name) == "location";
        *(if is_results { &mut fields } else { &mut attributes }) +=
            &text(edits, attribute.extent.clone());
        edits.delete(attribute.extent.clone());
    }
    if !outline.has_word(function, "void") {
        let semantics = function.annotations.iter().map(|note| text(edits, note.extent.clone()));
        let ty = text(edits, function.specifiers.clone());
        _ = write!(fields, "{ty} __result {};", semantics.collect::<String>());
        call.push_str("__o.__result = ");
    }
    let (mut inputs, mut arguments, mut copies) = (Vec::new(), Vec::new(), String::new());
    for parameter in parameters {
        let name = outline.text(parameter.name);
        let declaration = text(edits, parameter.specifiers.start..parameter.end);
        let (is_input, is_output) = outline.directions(parameter);
        if is_output {
            _ = write!(fields, "{declaration};");
        }
        if is_input && is_output {
            _ = write!(copies, "__o.{name} = {name};");
        }
        inputs.extend(is_input.then_some(declaration));
        arguments.push(if is_output { format!("__o.{name}") } else { name.to_owned() });
    }
    let (name, inputs, arguments) =
        (outline.text(function.name), inputs.join(","), arguments.join(","));
    edits.replace(function.name, &format!("__wrapped_{name}"));
    edits.append(
        function.end - 1,
        &format!(
            " struct __Outputs_{name} {{ {fields} }}; {attributes} __Outputs_{name} {name}({inputs}) {{ \
             __Outputs_{name} __o; {copies} {call} __wrapped_{name}({arguments}); return __o; }}"
        ),
    );
}
