//! The HLSL standard library, cut down to what one shader needs.
//!
//! The library is a list of sections, each of which declares some names and uses only those of
//! earlier sections. So one sweep from the last to the first finds all that a shader's words lead
//! to. The regular functions are rows of a table. The rest is HLSL in the files beside this one,
//! where a line `//@ NAME...` starts a section. One that ends in `in CLASS` is part of that class,
//! and `//@ *` is always needed.

mod functions;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::fmt::Write;

use rustc_hash::FxHashSet;

use super::Settings;
use super::token::{Token, text_at};

/// The classes that stand in for DXC's, in the namespace `llspv` or `vk`. clang lacks most of them,
/// and many methods of the others.
pub const CLASSES: [&str; 19] = [
    "ByteAddressBuffer",
    "RWByteAddressBuffer",
    "SamplerState",
    "SamplerComparisonState",
    "Texture1D",
    "Texture1DArray",
    "Texture2D",
    "Texture2DArray",
    "Texture2DMS",
    "Texture2DMSArray",
    "Texture3D",
    "TextureCube",
    "TextureCubeArray",
    "RWTexture1D",
    "RWTexture1DArray",
    "RWTexture2D",
    "RWTexture2DArray",
    "RWTexture3D",
    "SampledTexture2D",
];

/// The library gives no warnings, and a debugger stays on the line that calls it.
const PREAMBLE: &str = r#"#line 1 "<llspv library>"
#if __clang_major__ < 22
#error "llspv needs clang 22 or 23"
#endif
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Weverything"
#pragma clang attribute push(__attribute__((nodebug)), apply_to = hasType(functionType))
"#;
const POSTAMBLE: &str = "}\n#pragma clang attribute pop\n#pragma clang diagnostic pop\n";

const BEFORE_TABLE: &str = include_str!("operands.hlsl");
const AFTER_TABLE: [&str; 5] = [
    include_str!("functions.hlsl"),
    include_str!("handles.hlsl"),
    include_str!("atomics.hlsl"),
    include_str!("textures.hlsl"),
    include_str!("buffers.hlsl"),
];

/// The names of scalar types, and what they mean without and with 16-bit types.
const SCALARS: [(&str, &str, &str); 23] = [
    ("bool", "bool", "bool"),
    ("int", "int", "int"),
    ("half", "half", "half"),
    ("float", "float", "float"),
    ("double", "double", "double"),
    ("uint", "unsigned", "unsigned"),
    ("dword", "unsigned", "unsigned"),
    ("int16_t", "", "short"),
    ("int32_t", "int", "int"),
    ("int64_t", "long", "long"),
    ("uint16_t", "", "unsigned short"),
    ("uint32_t", "unsigned", "unsigned"),
    ("uint64_t", "unsigned long", "unsigned long"),
    ("float16_t", "", "half"),
    ("float32_t", "float", "float"),
    ("float64_t", "double", "double"),
    ("min10float", "half", "half"),
    ("min16float", "half", "half"),
    ("min12int", "int", "short"),
    ("min16int", "int", "short"),
    ("min16uint", "unsigned", "unsigned short"),
    ("int8_t4_packed", "unsigned", "unsigned"),
    ("uint8_t4_packed", "unsigned", "unsigned"),
];

/// Whether `word` names a scalar, a vector or a matrix.
pub fn is_type(word: &str) -> bool {
    meaning(word, true).is_some()
}

/// Whether `word` names a vector of integers.
pub fn is_integer_vector(word: &str) -> bool {
    let is_vector = || meaning(word, true).is_some_and(|meaning| meaning.starts_with("vector"));
    (word.contains("int") || word.starts_with("dword")) && is_vector()
}

/// The type that `word` names, in words that clang knows by itself.
fn meaning(word: &str, has_16_bit_types: bool) -> Option<String> {
    SCALARS.iter().find_map(|&(name, wide, narrow)| {
        let element = if has_16_bit_types { narrow } else { wide };
        match *word.strip_prefix(name).filter(|_| !element.is_empty())?.as_bytes() {
            [] => Some(element.to_owned()),
            [lanes @ b'1'..=b'4'] => Some(format!("vector<{element}, {}>", char::from(lanes))),
            [rows @ b'1'..=b'4', b'x', columns @ b'1'..=b'4'] => {
                Some(format!("matrix<{element}, {}, {}>", char::from(rows), char::from(columns)))
            }
            _ => None,
        }
    })
}

/// The declarations that `tokens` need, as HLSL.
pub fn needed_by(tokens: &[Token], settings: &Settings) -> String {
    let mut wanted: FxHashSet<Cow<str>> = used_names(tokens).chain(["*"]).map(Cow::from).collect();
    let pieces = choose_all(&mut wanted);
    let mut wanted: Vec<_> = wanted.iter().map(Cow::as_ref).collect();
    wanted.sort_unstable();
    let mut text = PREAMBLE.to_owned();
    text.extend(wanted.iter().filter_map(|word| primitive(word)));
    _ = writeln!(
        text,
        "namespace hlsl {{\nenum {{ __has_unknown_formats = {}, __has_legacy_order = {} }};",
        settings.has_unknown_image_formats, settings.has_legacy_matrix_order,
    );
    for word in wanted {
        if let Some(meaning) = meaning(word, settings.has_16_bit_types).filter(|it| it != word) {
            _ = writeln!(text, "typedef {meaning} {word};");
        }
    }
    text.extend(pieces.into_iter().rev());
    text + POSTAMBLE
}

/// The words in `tokens` that may name something in the library.
fn used_names<'a>(tokens: &[Token<'a>]) -> impl Iterator<Item = &'a str> {
    // A variable may have the name of a function that is not called.
    let counts = |&(index, token): &(usize, &Token)| {
        let next = text_at(tokens, index + 1);
        let is_edited = words(token.text).next() != Some(token.text);
        next == "("
            || next == "<" && token.text.starts_with(char::is_uppercase)
            || is_type(token.text)
            || CLASSES.contains(&token.text)
            || is_edited
    };
    tokens.iter().enumerate().filter(counts).flat_map(|(_, token)| words(token.text))
}

/// The sections that `wanted` leads to, last first. The words in them become wanted too.
fn choose_all<'l>(wanted: &mut FxHashSet<Cow<'l, str>>) -> Vec<Cow<'l, str>> {
    let mut pieces = Vec::new();
    for file in AFTER_TABLE.iter().rev() {
        choose(file, wanted, &mut pieces);
    }
    for function in functions::all().rev() {
        if wanted.contains(function.name) {
            let definition = function.definition();
            wanted.extend(words(&definition).map(|word| word.to_owned().into()));
            pieces.push(definition.into());
        }
    }
    choose(BEFORE_TABLE, wanted, &mut pieces);
    pieces
}

/// Replaces each buffer of images in `ir` by the image type, which `textures.hlsl` hid in it.
pub fn unwrap_images(ir: &str) -> String {
    const OPENING: &str = r#"target("spirv.VulkanBuffer", [0 x "#;
    const END_OF_IMAGE: &str = ", 25, 8, 8)";
    const CLOSING: &str = ", 25, 8, 8)], 12, 0)";
    let mut unwrapped = String::with_capacity(ir.len());
    for piece in ir.split_inclusive(CLOSING) {
        match piece.strip_suffix(CLOSING).and_then(|piece| piece.rsplit_once(OPENING)) {
            Some((before, image)) => unwrapped.extend([before, image, END_OF_IMAGE]),
            None => unwrapped.push_str(piece),
        }
    }
    unwrapped
}

/// Declares `word` if it is a primitive. Those accept any arguments, and a call names the result's
/// type. The back end takes `__llspv_NAME` for the intrinsic `llvm.spv.NAME`. `__clang_NAME` is
/// `__builtin_NAME` with a prototype, without which a `float` would be passed as a `double`.
fn primitive(word: &str) -> Option<String> {
    let attribute = match word.strip_prefix("__")?.split_once('_')? {
        (_, name) if name.ends_with('_') => return None,
        ("clang", name) => format!("clang_builtin_alias(__builtin_{name}), convergent"),
        // Only sampled images are read this way, and nothing writes to those.
        ("llspv", name) if name.starts_with("resource") || name.starts_with("pack") => {
            "const".into()
        }
        ("llspv", _) => "convergent".into(),
        _ => return None,
    };
    Some(format!("template <class R, class... A> __attribute__(({attribute})) R {word}(A...);\n"))
}

/// Adds the wanted sections of `file` to `pieces`, last first.
fn choose<'l>(file: &'l str, wanted: &mut FxHashSet<Cow<'l, str>>, pieces: &mut Vec<Cow<'l, str>>) {
    for (heading, text) in sections(file) {
        let (names, class) = heading.split_once(" in ").unwrap_or((heading, "*"));
        if wanted.contains(class) && names.split(' ').any(|name| wanted.contains(name)) {
            wanted.extend(code_words(text).map(Cow::from));
            pieces.push(text.into());
        }
    }
}

/// The heading and the text of each section, last first.
fn sections(file: &str) -> impl Iterator<Item = (&str, &str)> {
    let start = file.find("//@ ").unwrap_or(file.len());
    file[start..].rsplit("//@ ").filter_map(|section| section.split_once('\n'))
}

fn code_words(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !line.trim_start().starts_with("//")).flat_map(words)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|next: char| !next.is_alphanumeric() && next != '_').filter(|word| !word.is_empty())
}
