//! Chooses one storage order for all matrices, where the shader allows that.
//!
//! clang 22 has no `row_major`, and both versions ignore `#pragma pack_matrix`. clang 23 has the
//! keyword, but forgets it when such a matrix is copied or passed. The order matters only in
//! buffers, so if all matrices there agree, it is given to clang as the default for the whole
//! shader and the keywords are deleted.

use super::edits::Edits;
use super::outline::{Declaration, Form, Outline};
use super::token::{self, Kind};

/// An order that holds at a token: a matrix's type, or a pragma.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Order {
    at: usize,
    is_row_major: bool,
}

/// Whether `word` is `matrix`, or a name like `float3x4`.
pub fn is_matrix_type(word: &str) -> bool {
    let is_sized = matches!(word.as_bytes(), [_, .., b'1'..=b'4', b'x', b'1'..=b'4']);
    word == "matrix" || is_sized && super::library::is_type(word)
}

/// Says whether clang's default is to be row-major. `by_rows` is the command line's default.
pub fn choose_order(outline: &Outline, by_rows: bool, edits: &mut Edits) -> bool {
    let stored = stored_matrices(outline, &pragmas(outline, by_rows, edits));
    for matrix in stored.iter().filter(|matrix| is_one_line(outline.text(matrix.at))) {
        edits.warn(
            matrix.at,
            "DXC's default layout takes this matrix for a vector, but clang for an array; \
             declare it as a vector",
        );
    }
    let is_row_major = stored.first().map_or(by_rows, |matrix| matrix.is_row_major);
    if stored.iter().all(|matrix| matrix.is_row_major == is_row_major) {
        let keywords =
            (0..outline.tokens.len()).filter(|&at| names_rows(outline.text(at)).is_some());
        keywords.for_each(|keyword| edits.delete(keyword..keyword + 1));
        return is_row_major;
    }
    for &matrix in stored.iter().filter(|matrix| matrix.is_row_major != by_rows) {
        spell_out(outline, matrix, edits);
    }
    by_rows
}

/// Gives its keyword to a matrix that does not have the default order.
fn spell_out(outline: &Outline, matrix: Order, edits: &mut Edits) {
    let keyword = if matrix.is_row_major { "row_major" } else { "column_major" };
    let mut modifiers =
        (0..matrix.at).rev().take_while(|&at| token::is_word_at(outline.tokens, at));
    if !modifiers.any(|at| outline.text(at) == keyword) {
        edits.prepend(matrix.at, &format!("{keyword} "));
    }
    edits.warn(
        matrix.at,
        format_args!(
            "buffers hold matrices in both orders, so clang reads this {keyword} one correctly \
             only in a subscript, mul or transpose, or when copied to a {keyword} one; \
             use one order throughout"
        ),
    );
}

/// For a shader whose order is not that of byte address buffers. The library puts a matrix right
/// that is loaded or stored by itself, but cannot reach those in a struct.
pub fn warn_of_raw_structs(outline: &Outline, edits: &mut Edits) {
    let holds_matrix = outline.holders(is_matrix_type);
    for (method, words) in outline.raw_accesses() {
        let mut types = words.filter_map(|at| outline.type_at(at));
        if types.any(|ty| outline.declarations[ty].form == Form::Struct && holds_matrix[ty]) {
            edits.warn(
                method,
                "the matrices in this struct are stored in the shader's order, which is not that \
                 of byte address buffers; load and store them one by one",
            );
        }
    }
}

/// Whether the matrix type `word` has one row or one column.
fn is_one_line(word: &str) -> bool {
    matches!(word.as_bytes(), [.., b'1', b'x', _] | [.., b'x', b'1']) && is_matrix_type(word)
}

/// If `word` is the keyword of an order, whether that is by rows.
fn names_rows(word: &str) -> Option<bool> {
    match word {
        "row_major" => Some(true),
        "column_major" => Some(false),
        _ => None,
    }
}

/// The default order from each token index on. The pragmas are deleted.
fn pragmas(outline: &Outline, by_rows: bool, edits: &mut Edits) -> Vec<Order> {
    let mut defaults = vec![Order { at: 0, is_row_major: by_rows }];
    for (index, line) in outline.tokens.iter().enumerate() {
        if line.kind == Kind::Directive
            && let [_, _, name, _, argument, ..] = token::lex(line.text, "")[..]
            && name.text == "pack_matrix"
        {
            let is_row_major = names_rows(argument.text).unwrap_or(by_rows);
            defaults.push(Order { at: index, is_row_major });
            edits.delete(index..index + 1);
        }
    }
    defaults
}

/// The orders of the matrices in buffers.
fn stored_matrices(outline: &Outline, defaults: &[Order]) -> Vec<Order> {
    let mut is_stored = vec![false; outline.declarations.len()];
    let mut matrices = Vec::new();
    for (index, declaration) in outline.declarations.iter().enumerate().rev() {
        if !is_stored[index] && !outline.is_external(declaration) {
            continue;
        }
        let keyword = outline.words(declaration).find_map(names_rows);
        let default = defaults[defaults.partition_point(|it| it.at <= declaration.name) - 1];
        let is_row_major = keyword.unwrap_or(default.is_row_major);
        // A keyword on the use of an alias overrides the alias.
        let is_type = |word| keyword.is_some() && names_alias(outline, declaration, word);
        let mut specifiers = outline.outer(declaration.specifiers.clone());
        match specifiers.find(|&at| is_matrix_type(outline.text(at)) || is_type(outline.text(at))) {
            Some(at) => matrices.push(Order { at, is_row_major }),
            None => outline.parts(declaration).for_each(|part| is_stored[part] = true),
        }
    }
    matrices.sort_unstable();
    matrices.dedup();
    matrices
}

fn names_alias(outline: &Outline, declaration: &Declaration, word: &str) -> bool {
    let mut types = declaration.types.iter().map(|&named| &outline.declarations[named]);
    types.any(|named| named.form == Form::Alias && outline.text(named.name) == word)
}
