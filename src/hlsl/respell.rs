//! Respells the words of DXC's HLSL that clang lacks, wherever they stand.
//!
//! Each rule looks at a token and its neighbours, and fires only on text that clang would refuse
//! or get wrong.

use std::ops::Range;

use super::edits::Edits;
use super::library;
use super::matrices::is_matrix_type;
use super::outline::{Outline, Scope};
use super::token::{Kind, is_word_at};

/// Qualifiers that need nothing from clang. The caller acts on `precise` and `globallycoherent`.
const QUALIFIERS: [&str; 5] = ["uniform", "shared", "volatile", "precise", "globallycoherent"];

/// Attributes of statements that only Direct3D's old compiler acted on.
const HINTS: [&str; 4] = ["fastopt", "allow_uav_condition", "forcecase", "call"];

/// Applies the rules, and says whether anything is `precise`.
pub fn words(outline: &Outline, edits: &mut Edits) -> bool {
    let mut all_words = outline.tokens.iter().map(|token| token.text);
    let has_structured_buffers = all_words.any(|word| word.ends_with("StructuredBuffer"));
    let mut is_precise = false;
    for (index, token) in outline.tokens.iter().enumerate() {
        let is_member = outline.text(index.wrapping_sub(1)) == ".";
        match (token.kind, token.text) {
            (Kind::Number, _) => infinity(outline, index, edits),
            (Kind::Word, "GetDimensions") if is_member && has_structured_buffers => {
                structured_dimensions(outline, index, edits);
            }
            (Kind::Word, "mips" | "sample") if is_member => slice(outline, index, edits),
            _ if is_member => {}
            (Kind::Word, word) if QUALIFIERS.contains(&word) && is_modifier(outline, index) => {
                is_precise |= word == "precise";
                edits.delete(index..index + 1);
            }
            (Kind::Word, "discard") if outline.text(index + 1) == ";" => {
                edits.replace(index, "__llspv_discard<void>()");
            }
            (Kind::Word, word) if word.starts_with("Interlocked") => {
                lane(outline, index + 1, edits)
            }
            (Kind::Word, word) if word == "noinline" || HINTS.contains(&word) => {
                attribute(outline, index, edits);
            }
            (Kind::Word, _) => type_name(outline, index, edits),
            _ => {}
        }
    }
    is_precise
}

/// `[noinline]` before a function, and a hint before a statement.
fn attribute(outline: &Outline, name: usize, edits: &mut Edits) {
    if outline.text(name.wrapping_sub(1)) != "[" || outline.text(name + 1) != "]" {
        return;
    }
    let next = outline.text(name + 2);
    if outline.text(name) != "noinline" {
        if matches!(next, "for" | "while" | "do" | "switch") {
            edits.delete(name - 1..name + 2);
        }
    } else if is_word_at(outline.tokens, name + 2) || next == "[" {
        edits.delete(name - 1..name + 2);
        edits.replace(name, "__attribute__((noinline))");
    }
}

/// The words of types.
fn type_name(outline: &Outline, index: usize, edits: &mut Edits) {
    let [previous, word, next] =
        [index.wrapping_sub(1), index, index + 1].map(|at| outline.text(at));
    let declares = is_word_at(outline.tokens, index + 1);
    let is_passed =
        declares && (matches!(previous, "(" | "," | "in") || outline.text(index + 2) == "(");
    match word {
        "unorm" | "snorm" if declares => edits.delete(index..index + 1),
        "unsigned" if next != "int" && next.starts_with("int") && library::is_type(next) => {
            edits.delete(index..index + 1);
            edits.prepend(index + 1, "u");
        }
        "matrix" | "vector" if declares || previous == "(" && is_cast(outline, index) => {
            edits.append(index, "<>");
        }
        // clang garbles a matrix of `bool` that is passed to a function or returned.
        _ if is_passed && word.starts_with("bool") && is_matrix_type(word) => {
            edits.replace(index, &word.replace("bool", "int"));
        }
        _ if previous == "(" && next == ")" && is_matrix_type(word) => {
            filled_matrix(outline, index, edits);
        }
        "sampler" if declares => edits.replace(index, "llspv::SamplerState"),
        _ if library::CLASSES.contains(&word) => {
            let lacks_arguments = word.contains("Texture") && next != "<";
            edits.prepend(index, if previous == "::" { "" } else { "llspv::" });
            edits.append(index, if lacks_arguments { "<>" } else { "" });
        }
        _ => {}
    }
}

/// Whether the word at `index` stands before a type, and so is not itself the name of one.
pub fn is_modifier(outline: &Outline, index: usize) -> bool {
    is_word_at(outline.tokens, index + 1)
        && (is_word_at(outline.tokens, index + 2) || matches!(outline.text(index + 2), "<" | "::"))
}

fn is_cast(outline: &Outline, index: usize) -> bool {
    let operand = outline.tokens.get(index + 2);
    let is_called =
        is_word_at(outline.tokens, index.wrapping_sub(2)) && outline.text(index - 2) != "return";
    outline.text(index + 1) == ")"
        && !is_called
        && operand.is_some_and(|operand| operand.kind != Kind::Punctuation)
}

/// `1.#INF`
fn infinity(outline: &Outline, index: usize, edits: &mut Edits) {
    if outline.text(index + 1) == "#" && outline.text(index + 2).starts_with("INF") {
        edits.replace(index, "__builtin_inff()");
        edits.delete(index + 1..index + 3);
    }
}

/// `(float3x3)1`: clang fills the matrix with the number's bits, whatever their type.
fn filled_matrix(outline: &Outline, ty: usize, edits: &mut Edits) {
    let number = ty + 2 + usize::from(outline.text(ty + 2) == "-");
    if outline.tokens.get(number).is_some_and(|token| token.kind == Kind::Number) {
        let word = outline.text(ty);
        let element = if word == "matrix" { "float" } else { &word[..word.len() - "3x3".len()] };
        edits.append(ty + 1, &format!("({element})"));
    }
}

/// Whether some struct has a field called `name`. Only clang knows which type is before a dot.
fn is_field(outline: &Outline, name: &str) -> bool {
    let mut members = outline.declarations.iter().filter(|it| it.scope == Scope::Member);
    members.any(|member| outline.text(member.name) == name)
}

/// `texture.mips[level][position]`
fn slice(outline: &Outline, name: usize, edits: &mut Edits) {
    let close = outline.partner(name + 1);
    let has_subscripts = outline.text(name + 1) == "[" && outline.text(close + 1) == "[";
    if has_subscripts && !is_field(outline, outline.text(name)) {
        edits.replace(name, "__level");
        edits.replace(name + 1, "(");
        edits.replace(close, ")");
    }
}

/// `InterlockedAdd(v.y, ...)` and `InterlockedAdd(v[i], ...)`: clang makes no reference to a lane.
fn lane(outline: &Outline, open: usize, edits: &mut Edits) {
    if outline.text(open) != "(" {
        return;
    }
    let mut arguments = outline.outer(open + 1..outline.partner(open));
    let Some(comma) = arguments.find(|&index| outline.text(index) == ",") else { return };
    let name = outline.text(comma - 1);
    let lane = ["xyzw", "rgba"].iter().find_map(|names| names.find(name));
    if let Some(lane) = lane.filter(|_| name.len() == 1 && outline.text(comma - 2) == ".") {
        if is_field(outline, name) {
            return;
        }
        edits.replace(comma - 2, "))");
        edits.replace(comma - 1, &format!("[{lane}]"));
    } else if name == "]" && subscripts_vector(outline, open + 1..comma) {
        edits.prepend(outline.partner(comma - 1), "))");
    } else {
        return;
    }
    edits.append(open, "__lanes(__builtin_addressof(");
}

/// Whether `place` is a variable of vectors, with one subscript more than it has dimensions.
fn subscripts_vector(outline: &Outline, place: Range<usize>) -> bool {
    let mut subscripts = outline.outer(place.start + 1..place.end).map(|index| outline.text(index));
    let count = subscripts.clone().count();
    let variable = outline.declarations.iter().rfind(|declaration| {
        declaration.scope == Scope::Global
            && outline.text(declaration.name) == outline.text(place.start)
    });
    subscripts.all(|subscript| subscript == "[")
        && variable.is_some_and(|variable| {
            let is_buffer = outline.words(variable).any(|word| word.starts_with("RW"));
            let after_name = outline.outer(variable.name + 1..variable.end);
            let dimensions = after_name.filter(|&index| outline.text(index) == "[").count();
            variable.types.is_empty() && count == dimensions + usize::from(is_buffer) + 1
        })
}

/// `buffer.GetDimensions(count, stride)`: clang loses the stride of a structured buffer.
fn structured_dimensions(outline: &Outline, method: usize, edits: &mut Edits) {
    let open = method + 1;
    let arguments = outline.outer(open + 1..outline.partner(open));
    if arguments.filter(|&index| outline.text(index) == ",").count() != 1 {
        return;
    }
    let Some(start) = outline.start_of_place(method - 1) else { return };
    edits.prepend(start, "__two_dimensions(");
    edits.delete(method - 1..open);
    edits.replace(open, ",");
}
