//! Makes a compound assignment compute in the type of both operands, as DXC does.
//!
//! clang converts the right operand to the left one's type first, if that is a vector, so
//! `uint2 v; v *= 0.5` gives zero. The assignment becomes a call of the library:
//!
//! ```text
//! v *= 0.5    =>    __multiply_into(0.5, v)
//! ```
//!
//! The call is right for every type, and evaluates the right operand first and the left once, as
//! the operator does. So it is enough to guess from the declarations which variables may be vectors
//! of integers. The rest are left alone, to keep clang's messages and its speed.

use rustc_hash::FxHashSet;

use super::edits::Edits;
use super::library;
use super::outline::{Form, Outline};
use super::token::is_word_at;

/// The operators that take floats, and the library's function for each.
const FUNCTIONS: [(&str, &str); 5] = [
    ("+=", "__add_into"),
    ("-=", "__subtract_into"),
    ("*=", "__multiply_into"),
    ("/=", "__divide_into"),
    ("%=", "__remainder_into"),
];

/// Respells the assignments. The left operand is moved, so edits within it must be made first.
pub fn respell(outline: &Outline, edits: &mut Edits) {
    let suspects = suspects(outline);
    // A macro puts its operands in parentheses.
    let is_suspect = |at| outline.text(at) == "(" || suspects.contains(outline.text(at));
    for (index, token) in outline.tokens.iter().enumerate() {
        if let Some((_, function)) = FUNCTIONS.iter().find(|(operator, _)| *operator == token.text)
            && let Some(start) = outline.start_of_place(index)
            && outline.outer(start..index).any(is_suspect)
            && let Some(end) = end_of_operand(outline, index + 1)
        {
            let left: Vec<_> = edits.tokens()[start..index].iter().map(|it| it.text).collect();
            edits.delete(start..index);
            edits.replace(index, &format!("{function}("));
            edits.prepend(end, &format!(", {})", left.join(" ")));
        }
    }
}

/// The token after the right operand of an assignment, which starts at `start`.
fn end_of_operand(outline: &Outline, start: usize) -> Option<usize> {
    let (mut open_conditions, mut open_templates) = (0, 0);
    outline.outer(start..outline.tokens.len()).find(|&at| {
        match outline.text(at) {
            "?" => open_conditions += 1,
            ":" if open_conditions > 0 => open_conditions -= 1,
            "<" => open_templates += 1,
            ">" => open_templates -= 1,
            ">>" => open_templates -= 2,
            "," if open_conditions > 0 || open_templates > 0 => {}
            "," | ":" | ";" | ")" | "]" | "}" => return true,
            _ => {}
        }
        false
    })
}

/// The names that are declared anywhere with a type that may be a vector of integers, or with a
/// resource of such a type.
fn suspects<'a>(outline: &Outline<'_, 'a>) -> FxHashSet<&'a str> {
    let aliases = outline.declarations.iter().filter(|it| it.form == Form::Alias);
    let mut types: FxHashSet<_> = aliases.map(|alias| outline.text(alias.name)).collect();
    let mut names = FxHashSet::default();
    for (index, token) in outline.tokens.iter().enumerate() {
        match token.text {
            "typename" | "class" => _ = types.insert(outline.text(index + 1)),
            word if matches!(word, "vector" | "auto")
                || types.contains(word)
                || library::is_integer_vector(word) =>
            {
                let declared = declared_after(outline, index);
                if outline.text(index.wrapping_sub(1)) == "typedef" {
                    types.extend(declared);
                } else {
                    names.extend(declared);
                }
            }
            _ => {}
        }
    }
    names
}

/// The names that the type whose first word is at `ty` declares, as in `uint2 a = b, c;`.
fn declared_after<'a>(outline: &Outline<'_, 'a>, ty: usize) -> Vec<&'a str> {
    let rest = outline.outer(ty + 1..outline.tokens.len());
    let mut rest = rest.take_while(|&at| !matches!(outline.text(at), ";" | ")" | "]" | "}"));
    if outline.text(ty + 1) == "<" {
        rest.find(|&at| outline.text(at).starts_with('>'));
    }
    let first = rest.find(|&at| !matches!(outline.text(at), ">" | ">>" | "const"));
    let is_variable = |&at: &usize| is_word_at(outline.tokens, at) && outline.text(at + 1) != "(";
    let Some(first) = first.filter(is_variable) else { return Vec::new() };
    // In a list of parameters, a comma is followed by a type.
    let after_commas = rest.filter(|&at| outline.text(at) == ",").map(|comma| comma + 1);
    let others = after_commas.take_while(|&at| !is_word_at(outline.tokens, at + 1));
    [first].into_iter().chain(others).map(|at| outline.text(at)).collect()
}
