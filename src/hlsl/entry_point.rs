//! Wraps an entry point whose parameters clang cannot take.
//!
//! clang mistakes an `out` parameter for an input, and refuses a thread's id in any type but `uint`.
//!
//! ```text
//! float f(uint i : A, out float4 p : B) : C { ... }
//! ```
//!
//! is renamed, and followed by
//!
//! ```text
//! struct __Outputs_f { float __result : C; float4 p : B; };
//! __Outputs_f f(uint i : A) { __Outputs_f __o; __o.__result = __wrapped_f(i, __o.p); return __o; }
//! ```

use std::fmt::Write;
use std::ops::Range;

use super::edits::Edits;
use super::outline::{Declaration, Outline};
use super::semantics::THREAD_IDS;

/// The pieces of a wrapper's text.
#[derive(Default)]
struct Wrapper {
    fields: String,
    attributes: String,
    inputs: Vec<String>,
    /// What comes before the call.
    statements: String,
    arguments: Vec<String>,
}

/// Wraps `function` if it needs that. The text is copied, so all other edits must be made first.
pub fn wrap(outline: &Outline, function: &Declaration, edits: &mut Edits) {
    let parameters = function.children.iter().map(|&child| &outline.declarations[child]);
    let is_awkward = |parameter| {
        let (_, is_output) = outline.directions(parameter);
        is_output || odd_id(outline, parameter).is_some()
    };
    if outline.text(function.end - 1) != "}" || !parameters.clone().any(is_awkward) {
        return;
    }
    let mut wrapper = Wrapper::default();
    for attribute in &function.attributes {
        let is_of_result = outline.text(attribute.name) == "location";
        let owner = if is_of_result { &mut wrapper.fields } else { &mut wrapper.attributes };
        owner.push_str(&text(edits, attribute.extent.clone()));
        edits.delete(attribute.extent.clone());
    }
    let has_result = !outline.has_word(function, "void");
    if has_result {
        let semantics = function.annotations.iter().map(|note| text(edits, note.extent.clone()));
        let ty = text(edits, function.specifiers.clone());
        _ = write!(wrapper.fields, "{ty} __result {};", semantics.collect::<String>());
    }
    parameters.for_each(|parameter| wrapper.add(outline, parameter, edits));
    wrapper.statements.push_str(if has_result { "__o.__result =" } else { "" });
    let name = outline.text(function.name);
    edits.replace(function.name, &format!("__wrapped_{name}"));
    edits.append(function.end - 1, &wrapper.finish(name));
}

/// The semantic of `parameter`, if it is a thread's id in a type that clang refuses.
fn odd_id(outline: &Outline, parameter: &Declaration) -> Option<&'static str> {
    let semantic =
        THREAD_IDS.into_iter().find(|id| outline.find_note(&parameter.annotations, id).is_some());
    let is_uint = |word| matches!(word, "uint" | "uint2" | "uint3");
    semantic.filter(|_| !outline.words(parameter).any(is_uint))
}

/// The edited text of `range`, without the directions of parameters.
fn text(edits: &Edits, range: Range<usize>) -> String {
    let words = edits.tokens()[range].iter().map(|token| token.text);
    words.filter(|word| !matches!(*word, "in" | "out" | "inout")).collect::<Vec<_>>().join(" ")
}

impl Wrapper {
    fn add(&mut self, outline: &Outline, parameter: &Declaration, edits: &mut Edits) {
        let name = outline.text(parameter.name);
        if let Some(semantic) = odd_id(outline, parameter) {
            let ty = if semantic == "SV_GroupIndex" { "uint" } else { "uint3" };
            self.inputs.push(format!("{ty} {name} : {semantic}"));
            self.arguments.push(format!("({}){name}", text(edits, parameter.specifiers.clone())));
            return edits.delete(parameter.name + 1..parameter.end);
        }
        let declaration = text(edits, parameter.specifiers.start..parameter.end);
        let (is_input, is_output) = outline.directions(parameter);
        if is_output {
            _ = write!(self.fields, "{declaration};");
        }
        if is_input && is_output {
            _ = write!(self.statements, "__o.{name} = {name};");
        }
        self.inputs.extend(is_input.then_some(declaration));
        self.arguments.push(if is_output { format!("__o.{name}") } else { name.to_owned() });
    }

    fn finish(self, name: &str) -> String {
        let Self { fields, attributes, statements, .. } = &self;
        let (inputs, arguments) = (self.inputs.join(", "), self.arguments.join(", "));
        let call = format!("__wrapped_{name}({arguments});");
        if fields.is_empty() {
            return format!(" {attributes} void {name}({inputs}) {{ {call} }}");
        }
        format!(
            " struct __Outputs_{name} {{ {fields} }}; {attributes} __Outputs_{name} {name}({inputs}) \
             {{ __Outputs_{name} __o; {statements} {call} return __o; }}"
        )
    }
}
